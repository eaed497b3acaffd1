//! The steps of the workflow that `kta init` writes, run on pull requests in a scratch repository.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::support::{Folder, assert_holds};

const WORKFLOW: &str = ".github/workflows/balance.yml";
const MARKER: &str = "<!-- kta-balance -->";
const BORDER: &str = "game/scenarios/border.toml";
const WRITE_REPORTS: &str = "kta report scenarios/ --out reports/ --runs 1k";

/// Keeps each comment in a file `ID.AUTHOR`, and refuses any call but the three that it knows.
const GH: &str = r#"#!/usr/bin/env bash
case "$*" in
  "api repos/me/game/issues/7/comments --paginate --jq .[] | [.id, .user.login, .body] | @tsv")
    cd "$COMMENTS"
    for file in *; do
      printf '%s\t%s\t%s\n' "${file%%.*}" "${file#*.}" "$(tr '\n' ' ' < "$file")"
    done ;;
  "api repos/me/game/issues/7/comments --method POST --field body=@comment.md --silent")
    cp comment.md "$COMMENTS/$(($(ls "$COMMENTS" | wc -l) + 1)).github-actions[bot]" ;;
  "api repos/me/game/issues/comments/"*" --method PATCH --field body=@comment.md --silent")
    cp comment.md "$COMMENTS/${2##*/}".* ;;
  *) exit 9 ;;
esac
"#;

/// The comments that are there from the start, and must never change.
const OTHERS: [(&str, &str); 2] = [
    ("comments/1.github-actions[bot]", "Another workflow's"),
    ("comments/2.player", "<!-- kta-balance --> quoted"),
];
const OWN: &str = "comments/3.github-actions[bot]";

struct Step {
    env: Vec<(String, String)>,
    script: String,
    runs_after_failure: bool,
}

/// The lines below `heading` that are indented further than it, without their indent.
fn block<'a>(yaml: &'a str, heading: &str) -> Vec<&'a str> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = yaml.lines().skip_while(|line| line.trim() != heading);
    let depth = lines.next().map_or(0, indent);
    let inner = lines.take_while(|line| indent(line) > depth);
    inner.map(str::trim).collect()
}

/// The variables of the first `env`.
fn env(yaml: &str) -> Vec<(String, String)> {
    let lines = block(yaml, "env:").join("\n").replace(">-\n", "");
    let entries = lines.lines().filter(|line| !line.starts_with('#'));
    let entries = entries.map(|line| line.split_once(": ").unwrap());
    entries
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

/// The steps that have a script of several lines.
fn steps(yaml: &str) -> Vec<Step> {
    let step = |text: &str| Step {
        env: env(text),
        script: block(text, "run: |").join("\n"),
        runs_after_failure: text.contains("if: ${{ !cancelled() }}"),
    };
    let all = yaml.split("\n      - ").skip(1).map(step);
    all.filter(|step| !step.script.is_empty()).collect()
}

/// A repository with the branch `main`, and a pull request from the branch `change`.
struct Game {
    folder: Folder,
    source: &'static str,
    is_fork: bool,
}

impl Game {
    fn without_reports(lang: &str) -> Self {
        let folder = Folder::with(&OTHERS);
        for (name, script) in [("gh", GH), ("cargo", "#!/bin/sh"), ("rustup", "#!/bin/sh")] {
            let name = format!("bin/{name}");
            folder.write(&name, script);
            fs::set_permissions(folder.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
        }
        symlink(env!("CARGO_BIN_EXE_kta"), folder.path("bin/kta")).unwrap();
        folder.ok(&format!("init game --lang {lang}"));
        let game = Self {
            folder,
            source: "../kta",
            is_fork: false,
        };
        // One small scenario keeps the many runs quick.
        game.sh("rm scenarios/*.toml scenarios/*.csv");
        game.set_border("40jv", "45%..60%");
        game.sh("git init -b main && git add . && git commit -m Start && git switch -c change");
        game
    }

    fn new() -> Self {
        let game = Self::without_reports("en");
        game.sh(&format!(
            "{WRITE_REPORTS} && git add . && git commit -m Report"
        ));
        game.sh("git branch -f main");
        game
    }

    fn set_border(&self, attacker: &str, expect: &str) {
        let battle = format!("attacker = '{attacker}'\ndefender = '30jv'\nfortified = true\n");
        self.folder
            .write(BORDER, format!("{battle}expect = '{expect}'\n"));
    }

    fn bash(&self, script: &str) -> Command {
        let path = |name| self.folder.path(name);
        let mut bash = Command::new("bash");
        bash.args(["-e", "-c", script])
            .current_dir(path("game"))
            .env_clear();
        bash.env(
            "PATH",
            format!("{}:{}", path("bin").display(), env!("PATH")),
        );
        bash.env("COMMENTS", path("comments"))
            .env("RUNNER_TEMP", path("temp"));
        bash.env("GITHUB_STEP_SUMMARY", path("temp/page.md"));
        for role in ["AUTHOR", "COMMITTER"] {
            bash.env(format!("GIT_{role}_NAME"), "Designer");
            bash.env(format!("GIT_{role}_EMAIL"), "designer@example.com");
        }
        bash
    }

    #[track_caller]
    fn sh(&self, script: &str) {
        let output = self.bash(script).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
    }

    /// What GitHub would put in place of an expression.
    fn evaluate(&self, value: &str) -> String {
        let is_own_branch = "github.event.pull_request.head.repo.full_name == github.repository";
        let context = [
            ("vars.KTA_SOURCE", self.source),
            ("github.token", "token"),
            ("github.repository", "me/game"),
            ("github.event.number", "7"),
            (is_own_branch, if self.is_fork { "false" } else { "true" }),
        ];
        let mut value = value.to_owned();
        for (expression, result) in context {
            value = value.replace(&format!("${{{{ {expression} }}}}"), result);
        }
        assert!(!value.contains("${{"), "{value}");
        value
    }

    /// Commits what has changed, runs the job on the merge, and says whether it passed.
    fn push(&self) -> bool {
        self.sh("git add . && git commit --allow-empty -m Change");
        self.sh("git switch --detach main && git merge --no-ff --no-edit change");
        self.sh("rm -rf ../temp && mkdir ../temp");
        let yaml = self.folder.read(&format!("game/{WORKFLOW}"));
        let mut passed = true;
        for step in steps(&yaml) {
            if passed || step.runs_after_failure {
                let variables = env(&yaml).into_iter().chain(step.env);
                let variables = variables.map(|(key, value)| (key, self.evaluate(&value)));
                let output = self.bash(&step.script).envs(variables).output().unwrap();
                assert!(
                    output.status.success() || !step.runs_after_failure,
                    "{output:?}"
                );
                passed &= output.status.success();
            }
        }
        self.sh("git switch change");
        passed
    }

    /// Checks the verdict of a push, and that the workflow's one comment holds these parts.
    #[track_caller]
    fn assert_push(&self, passes: bool, parts: &[&str]) {
        let passed = self.push();
        let comment = self.folder.read(OWN);
        assert_eq!(passed, passes, "{comment}");
        assert_holds(&comment, parts);
        assert!(comment.starts_with(MARKER) && (passes || !comment.contains("Passed")));
        assert_eq!(self.folder.names("comments").len(), 3);
        for (name, text) in OTHERS {
            assert_eq!(self.folder.read(name), text);
        }
    }
}

#[test]
fn a_first_run_needs_no_baseline() {
    let game = Game::without_reports("en");
    game.assert_push(true, &["Passed: 1 scenario"]);
    game.sh(WRITE_REPORTS);
    game.assert_push(true, &["Passed: 1 scenario"]);
    assert!(game.folder.path("temp/report/index.html").exists());
}

#[test]
fn a_regression_fails_even_with_new_reports() {
    let game = Game::new();
    game.set_border("30jv", "45%..60%");
    game.assert_push(false, &["1 outside the expected bounds", "52.8 % → "]);
    game.sh(&format!("{WRITE_REPORTS} || true"));
    game.assert_push(false, &["1 outside the expected bounds"]);
}

#[test]
fn bad_input_replaces_a_passing_comment() {
    let game = Game::new();
    game.assert_push(true, &["Passed", "Nothing has changed."]);
    game.set_border("40 dragons", "45%..60%");
    game.assert_push(
        false,
        &[
            "could not be checked",
            "\n    error: ",
            "border.toml",
            "dragons",
        ],
    );
}

#[test]
fn loosened_bounds_fail_until_they_are_accepted() {
    let game = Game::new();
    let edit = "45–60 % → 20–60 % (loosened)";
    game.set_border("40jv", "20%..60%");
    game.assert_push(false, &["1 with bounds loosened", edit, "To accept"]);
    game.sh(WRITE_REPORTS);
    game.assert_push(true, &["Passed", edit]);
}

#[test]
fn current_reports_accept_a_change_but_stale_ones_do_not() {
    let game = Game::new();
    let moved = ["attacker: 40 infantry → 41 infantry", "52.8 % → 58."];
    game.set_border("41jv", "45%..60%");
    game.assert_push(false, &["1 moved more than 2 points", moved[1]]);
    game.sh(WRITE_REPORTS);
    game.assert_push(true, &moved);

    // Even an edit that moves no chance leaves the reports behind.
    game.set_border("41jv", "46%..60%");
    game.assert_push(false, &["out of date"]);
    game.sh("rm -r reports");
    game.assert_push(false, &["out of date"]);
}

#[test]
fn a_missing_source_is_explained_in_the_language_of_init() {
    let mut game = Game::without_reports("fi");
    game.assert_push(true, &["Hyväksytty: 1 skenaario"]);
    game.source = "";
    game.assert_push(
        false,
        &["Hylätty", "Aseta repositorion muuttujaan KTA_SOURCE"],
    );
}

#[test]
fn a_fork_gets_its_summary_without_a_comment() {
    let mut game = Game::without_reports("en");
    game.is_fork = true;
    assert!(game.push());
    assert_holds(&game.folder.read("temp/page.md"), &["Passed"]);
    assert!(!game.folder.path(OWN).exists());
}

#[test]
fn this_repository_runs_the_same_steps_after_installing() {
    let folder = Folder::new();
    folder.ok("init .");
    let own = fs::read_to_string(format!("{}/{WORKFLOW}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let scripts = |yaml: &str| Vec::from_iter(steps(yaml).into_iter().map(|step| step.script));
    assert_eq!(scripts(&own), scripts(&folder.read(WORKFLOW))[1..]);
}
