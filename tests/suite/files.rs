//! Output folders under edits, failures and other runs.

use crate::support::Folder;

const THREE: &str = "name,attacker,defender\nA,5jv,5jv\nB,6jv,5jv\nC,7jv,5jv\n";

fn charts(folder: &Folder) -> Vec<String> {
    let mut names = folder.names("out");
    names.retain(|name| name.ends_with(".svg"));
    names
}

#[test]
fn outdated_files_go_unless_they_are_edited_or_another_commands() {
    let folder = Folder::with(&[("three.csv", THREE)]);
    folder.ok("effects three.csv --charts 1 --out out");
    folder.ok("odds three.csv --charts 3 --out out");
    folder.write("out/c.exact-tcv.svg", "mine");
    folder.ok("odds three.csv --charts 1 --out out");
    assert_eq!(
        charts(&folder),
        [
            "a.effects.svg",
            "a.exact-margin.svg",
            "a.exact-tcv.svg",
            "c.exact-tcv.svg"
        ]
    );
    assert!(!folder.read("out/.kta-manifest").contains("b.exact"));
    folder.refuses("odds three.csv --out out", &["has been edited"]);
}

#[test]
fn the_survey_and_a_battles_effects_do_not_outdate_each_other() {
    let folder = Folder::new();
    let battle = "effects -a 5jv -d 5jv --name 'Survey hill' --out out";
    folder.ok(battle);
    folder.ok("effects --out out");
    let both = folder.names("out");
    folder.ok(battle);
    assert_eq!(folder.names("out"), both);
    for name in ["effects.csv", "survey.csv", "survey-hill.effects.svg"] {
        assert!(both.contains(&name.into()), "{name}");
    }
}

#[test]
fn an_outdated_file_stays_if_it_is_an_input() {
    let folder = Folder::with(&[("out/old.csv", THREE)]);
    let checksum = crc32fast::hash(THREE.as_bytes());
    folder.write(
        "out/.kta-manifest",
        format!("{checksum:08x} odds old.csv\n"),
    );
    folder.ok("odds out/old.csv --charts 0 --out out");
    assert_eq!(folder.read("out/old.csv"), THREE);
    folder.ok("odds -a 1jv -d 1jv --charts 0 --out out");
    assert!(!folder.path("out/old.csv").exists());
}

#[cfg(unix)]
mod during_a_run {
    use std::io::Read;
    use std::process::{Child, Command, Output, Stdio};

    use super::*;
    use crate::support::assert_holds;

    const SHORT: &str = "sweep -d 5jv --vary attacker.infantry=1..3 --out out";
    /// Prints far more than kta holds back and a pipe takes.
    const LONG: &str = "sweep --vary attacker.infantry=1..300 --vary defender.infantry=1..300 \
        --format json --out out";

    /// A run that has begun its files, and cannot end until its output is read.
    struct Paused(Child);

    impl Paused {
        fn start(mut command: Command) -> Self {
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut child = command.spawn().unwrap();
            child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            Self(child)
        }

        fn signal(&self, name: &str) {
            let kill = format!("kill -{name} {}", self.0.id());
            let sent = Command::new("sh").args(["-c", &kill]).status().unwrap();
            assert!(sent.success());
        }

        fn resume(self) -> Output {
            self.0.wait_with_output().unwrap()
        }
    }

    fn staging_folders(folder: &Folder) -> Vec<String> {
        let mut names = folder.names("out");
        names.retain(|name| name.starts_with(".kta-staging-"));
        names
    }

    #[test]
    fn an_edit_is_kept() {
        let folder = Folder::new();
        folder.ok(SHORT);
        let chart = folder.read("out/sweep.svg");
        let run = Paused::start(folder.command(LONG));
        folder.write("out/sweep.csv", "my sums");
        let end = run.resume();
        assert_eq!(end.status.code(), Some(2));
        assert_holds(&String::from_utf8_lossy(&end.stderr), &["has been edited"]);
        assert_eq!(folder.read("out/sweep.csv"), "my sums");
        assert_eq!(folder.read("out/sweep.svg"), chart);
    }

    #[test]
    fn another_run_may_use_the_folder() {
        let folder = Folder::new();
        let run = Paused::start(folder.command(LONG));
        folder.ok(SHORT);
        assert_eq!(staging_folders(&folder).len(), 1);
        assert!(run.resume().status.success());
        assert_eq!(folder.read("out/sweep.csv").lines().count(), 90_001);
        folder.ok(SHORT);
    }

    #[test]
    fn the_next_run_tidies_up_after_a_killed_one() {
        let folder = Folder::new();
        let run = Paused::start(folder.command(LONG));
        run.signal("KILL");
        run.resume();
        assert_eq!(staging_folders(&folder).len(), 1);
        folder.ok(SHORT);
        assert!(staging_folders(&folder).is_empty());
    }

    #[test]
    fn a_failed_rename_does_not_jam_the_folder() {
        let sheet = "attacker,defender\n".to_owned() + &"40jv,30jv\n".repeat(5000);
        let folder = Folder::with(&[("many.csv", &sheet)]);
        let short = "odds -a 1jv -d 1jv --charts 0 --out out";
        folder.ok(short);
        let long = "odds many.csv --format json --charts 0 --out out";
        let run = Paused::start(folder.command(long));
        // With its staged file gone, the second of the two renames fails.
        let staged = format!("out/{}/odds.csv", staging_folders(&folder)[0]);
        std::fs::remove_file(folder.path(&staged)).unwrap();
        let end = run.resume();
        assert_holds(&String::from_utf8_lossy(&end.stderr), &["cannot replace"]);
        assert!(folder.read("out/odds-distribution.csv").lines().count() > 5000);
        folder.ok(short);
        assert_eq!(folder.read("out/.kta-manifest").lines().count(), 2);
    }

    #[test]
    fn a_hang_up_that_was_ignored_stays_ignored() {
        let folder = Folder::new();
        let mut nohup = Command::new("sh");
        let script = format!("trap '' HUP; exec \"$0\" {LONG}");
        nohup.args(["-c", &script, env!("CARGO_BIN_EXE_kta")]);
        nohup.current_dir(folder.path(""));
        let run = Paused::start(nohup);
        run.signal("HUP");
        assert!(run.resume().status.success());
        assert!(folder.path("out/sweep.csv").exists());
    }
}

#[test]
fn only_charts_that_stop_part_way_get_a_note() {
    let folder = Folder::with(&[("a.csv", "attacker,defender\n1jv,1jv\n2jv,1jv\n")]);
    let notes = |charts| {
        folder
            .run(&format!("odds a.csv --out out --charts {charts}"))
            .stderr
    };
    assert!(!notes(0).contains("--charts"));
    assert!(notes(1).contains("--charts"));
}
