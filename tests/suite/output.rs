//! What the program writes, and what it leaves alone.

use crate::support::{Folder, assert_holds};

const MAIN_JOB: &str = "simulate scenarios/fortified-city.toml --runs 1M --out out/";

#[test]
fn the_main_job_runs_in_an_empty_folder_and_again() {
    let folder = Folder::new();
    assert_eq!(folder.ok(MAIN_JOB), folder.ok(MAIN_JOB));
    let charts = ["margin.png", "margin.svg", "tcv.png", "tcv.svg"]
        .map(|end| format!("fortified-city.{end}"));
    assert_eq!(
        folder.names("out")[..2],
        [".kta-manifest", "distribution.csv"]
    );
    assert_eq!(folder.names("out")[2..6], charts);
    assert_holds(
        &folder.read("out/summary.csv"),
        &[
            "name,capture,attacker_higher,tie,",
            "\nFortified city,0.3456",
        ],
    );
    assert_holds(
        &folder.read("out/distribution.csv"),
        &[
            "Fortified city,attacker,32,1,0.0487",
            "Fortified city,margin,-16,",
        ],
    );
    assert_holds(
        &folder.read("out/fortified-city.tcv.svg"),
        &[
            "total combat value",
            "Attacker",
            "Defender",
            "TCV",
            "Chance",
        ],
    );

    // The margin's bars take the colours of the winners, in proportion to their chances.
    let file = std::fs::read(folder.path("out/fortified-city.margin.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let leaning = |high: usize, low: usize| {
        pixels
            .chunks(3)
            .filter(|pixel| pixel[high] > 150 && pixel[low] < 60)
            .count() as f64
    };
    assert!((leaning(0, 2) / leaning(2, 0) - 581.0 / 999.0).abs() < 0.03);
}

#[test]
fn markup_and_characters_that_xml_forbids_can_be_in_a_charts_name() {
    let folder = Folder::new();
    folder.ok("odds -a 1jv -d 1jv --name 'a <&\u{ffff}>\u{1}' --out out");
    let names = folder.names("out");
    let chart = names.iter().find(|name| name.ends_with(".svg")).unwrap();
    assert_holds(&folder.read(&format!("out/{chart}")), &["a &lt;&amp;&gt;"]);
}

#[test]
fn every_command_speaks_every_format() {
    let folder = Folder::new();
    folder.ok("init");
    for command in [
        "odds scenarios",
        "simulate scenarios --runs 1k",
        "need scenarios",
        "roll scenarios/turn-7.csv",
        "effects scenarios",
        "effects",
        "campaign scenarios/campaigns/way-back.toml --runs 1k",
        "sweep scenarios --vary terrain=city,normal --runs 1k",
        "tune scenarios --vary luck.range=10..30:5",
        "report scenarios --runs 1k",
        "rules",
        "seed",
    ] {
        assert!(folder.json(command).is_object());
        let rows = folder.ok(&format!("{command} --format csv"));
        assert!(
            csv::Reader::from_reader(rows.as_bytes())
                .records()
                .map(Result::unwrap)
                .count()
                > 0,
            "{command}"
        );
        for format in ["text", "markdown", "bbcode"] {
            let text = folder.ok(&format!("{command} --format {format}"));
            assert!(
                text.len() > 100 && !text.contains('\x1b'),
                "{command} as {format}"
            );
        }
        assert_holds(
            &folder.ok(&format!("{} --help", command.split(' ').next().unwrap())),
            &["Examples:"],
        );
    }
    assert_holds(&folder.ok("completions bash"), &["--attacker-hopeless"]);
}

#[test]
fn colour_is_forced_or_forbidden_by_the_environment() {
    let folder = Folder::new();
    let coloured = |no_colour| {
        let output = folder
            .command("odds -a 1jv -d 1jv")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_colour)
            .output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(coloured("") && !coloured("1"));
}

#[test]
fn init_keeps_what_is_there() {
    let folder = Folder::with(&[("game/scenarios/pocket.toml", "mine")]);
    folder.ok("init game");
    assert_eq!(folder.read("game/scenarios/pocket.toml"), "mine");
    assert_eq!(
        folder.json("rules --rules game/kta-rules.toml")["modifiers"]["fortification"],
        30
    );
}

#[test]
fn nothing_of_the_users_is_replaced() {
    let sheet = "attacker,defender\n5jv,5jv\n";
    let folder = Folder::with(&[
        ("summary.csv", sheet),
        ("out/fortified-city.tcv.svg", "mine"),
    ]);
    folder.refuses(
        "simulate summary.csv --out .",
        &["summary.csv: it is an input"],
    );
    folder.refuses(MAIN_JOB, &["kta did not write it"]);
    assert_eq!(
        (folder.read("summary.csv"), folder.names("out")),
        (sheet.into(), vec!["fortified-city.tcv.svg".into()])
    );

    folder.ok("odds summary.csv --out edited");
    folder.write(
        "edited/odds.csv",
        folder.read("edited/odds.csv").replace('\n', "\r\n"),
    );
    folder.ok("odds summary.csv --out edited");
    folder.write(
        "edited/odds.csv",
        folder.read("edited/odds.csv") + "my sums\n",
    );
    folder.refuses("odds summary.csv --out edited", &["has been edited"]);
}

#[test]
fn help_speaks_the_language_of_the_flag_or_else_the_environment() {
    let folder = Folder::new();
    let under_finnish = |line| {
        let output = folder.command(line).env("KTA_LANG", "fi").output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let finnish = folder.ok("odds --help --lang fi");
    assert_holds(
        &finnish,
        &["Käyttö: kta odds", "--attacker <JOUKOT>", "[oletus: 100]"],
    );
    assert_eq!(folder.ok("--lang=fi help odds"), finnish);
    assert_eq!(under_finnish("odds --help"), finnish);
    assert_holds(
        &under_finnish("--help --lang en"),
        &["For players:\n  odds", "For the game master:\n  roll"],
    );
    assert_holds(&under_finnish("odds -a 1jv -d 1jv"), &["Hyökkääjä"]);
    assert_holds(
        &under_finnish("odds -a 1jv -d 1jv --lang en"),
        &["Attacker"],
    );
}

#[test]
fn mistakes_on_the_command_line_are_told_in_finnish() {
    let folder = Folder::new();
    for (line, message) in [
        ("odds --fortifed", "vinkki: tarkoititko '--fortified'?"),
        ("ods", "tuntematon komento 'ods'"),
        ("odds --out", "--out tarvitsee arvon"),
        ("odds --format pdf", "vaihtoehdot ovat text, json"),
        ("odds --charts x", "kirjoita kokonaisluku"),
        ("need --chance 200", "todennäköisyys väliltä"),
        ("simulate --runs 5 --precision 1%", "ei voi käyttää yhdessä"),
        ("simulate --runs 5 --runs 6", "vain kerran"),
        ("sweep", "puuttuu: --vary"),
        ("campaign", "puuttuu: TIEDOSTO"),
        ("odds lost.csv", "tiedostoa tai kansiota ei ole"),
    ] {
        folder.refuses(&format!("{line} --lang fi"), &["virhe: ", message]);
    }
}

#[test]
fn a_bare_number_that_may_be_a_percent_or_a_fraction_is_refused() {
    let folder = Folder::new();
    for number in ["0.5", "2"] {
        let line = format!("simulate -a 1jv -d 1jv --precision {number}");
        folder.refuses(&line, &["percent sign"]);
    }
    let battle = folder.first("simulate -a 1jv -d 1jv --precision 2%");
    assert_eq!(battle["simulated"]["runs"], 2401);
    folder.refuses("need -d 5jv --chance 1", &["1% or 100%"]);
}

#[cfg(unix)]
mod interruptions {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_disk_leaves_the_earlier_files_whole() {
        let folder = Folder::new();
        folder.ok(MAIN_JOB);
        let before = (folder.names("out"), folder.read("out/summary.csv"));
        let script = format!("trap '' XFSZ; ulimit -f 16; exec \"$0\" {MAIN_JOB} --seed 2");
        let mut shell = Command::new("sh");
        let end = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_kta")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert_eq!((end.status.code(), end.stdout.len()), (Some(2), 0));
        assert_holds(
            &String::from_utf8_lossy(&end.stderr),
            &["cannot write out/"],
        );
        assert_eq!(
            (folder.names("out"), folder.read("out/summary.csv")),
            before
        );
    }

    #[test]
    fn ctrl_c_leaves_nothing() {
        let folder = Folder::new();
        let mut child = folder
            .command("simulate -a 5jv -d 5jv --runs 1T --out new/out")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !folder.path("new/out").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        // Tests that run in the background pass on an ignored Ctrl-C, so a second signal follows.
        let signals = format!("kill -INT {0}; kill -TERM {0}", child.id());
        Command::new("sh").args(["-c", &signals]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(folder.names("").is_empty());
    }
}
