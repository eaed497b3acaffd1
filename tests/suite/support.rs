//! Running the program in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use kta::{Battle, Chances, Rules, Scenario};
use serde_json::Value;

pub fn battle(keys: &[(&str, &str)]) -> Battle {
    Scenario::new(keys.iter().copied()).unwrap().battle
}

pub fn capture(battle: &Battle, rules: &Rules) -> f64 {
    Chances::of(battle, rules).unwrap().capture().get()
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() <= 1e-10 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        files
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The sorted names in a subfolder, hidden ones included.
    pub fn names(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kta"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("KTA_LANG");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}: {}", run.stderr);
        run.stdout
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json"))).unwrap()
    }

    /// The first battle of the JSON.
    #[track_caller]
    pub fn first(&self, line: &str) -> Value {
        self.json(line)["battles"][0].take()
    }

    #[track_caller]
    pub fn capture(&self, flags: &str) -> f64 {
        number(&self.first(&format!("odds {flags}"))["exact"]["capture"])
    }

    /// Asserts exit 2, no output, and a message with all these parts.
    #[track_caller]
    pub fn refuses(&self, line: &str, parts: &[&str]) {
        let run = self.run(line);
        assert_eq!(
            (run.status, &*run.stdout),
            (2, ""),
            "{line}: {}",
            run.stderr
        );
        assert_holds(&run.stderr, parts);
    }
}
