//! Whole commands, each as a process of its own.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::scoreboard::Scoreboard;
use crate::scoreboard::Target::{AtLeast, AtMost};

/// The median seconds and the peak megabytes of a command, whose output must hold `expected`.
pub fn time(
    board: &mut Scoreboard,
    folder: &Path,
    name: &str,
    args: &[&str],
    expected: &str,
) -> (f64, f64) {
    let (printed, mut peak) = (folder.join("printed"), f64::NAN);
    let seconds = board.time(name, || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kta"));
        command
            .args(args)
            .current_dir(folder)
            .stdout(File::create(&printed).unwrap())
            .stderr(Stdio::null());
        let end = command.spawn().unwrap().wait4().unwrap();
        assert!(end.status.success(), "{name} failed");
        peak = peak.max(end.rusage.maxrss as f64 / 1e6);
    });
    assert!(
        seconds.is_nan() || fs::read_to_string(&printed).unwrap().contains(expected),
        "{name} is wrong"
    );
    (seconds, peak)
}

/// Battles of mixed arms in unknown weather, ending with one whose odds are known.
fn sheet(rows: usize) -> String {
    let mut sheet = String::from("name,attacker,defender,fortified\n");
    for row in 1..rows {
        let (infantry, armour, air, defenders) = (10 + row % 47, row % 5, row % 3, 15 + row % 41);
        let attacker = format!("{infantry} infantry, {armour} armour, {air} air");
        writeln!(
            sheet,
            "Area {row},\"{attacker}\",\"{defenders} infantry, 1 armour\",{}",
            row % 2
        )
        .unwrap();
    }
    sheet + "Last,40 infantry,30 infantry,yes\n"
}

pub fn all(board: &mut Scoreboard) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for rows in [1000, 100_000] {
        fs::write(folder.join(format!("{rows}.csv")), sheet(rows)).unwrap();
    }
    let scenarios = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios");

    let (one, _) = time(
        board,
        folder,
        "odds, one",
        &["odds", "-a", "40jv", "-d", "30jv", "--fortified"],
        "52.8 %",
    );
    board.note("kta odds, one battle: ms", one * 1e3, AtMost(5.0));
    let args = ["odds", "-a", "1000000jv", "-d", "1000000jv"];
    let (million, _) = time(board, folder, "odds, a million", &args, "48.8 %");
    board.note(
        "kta odds, a million a side against 40 v 30: times as long",
        million / one,
        AtMost(1.25),
    );
    let (many, _) = time(
        board,
        folder,
        "odds, sheet",
        &["odds", "100000.csv", "--format", "csv"],
        "Last,0.5276",
    );
    board.note(
        "kta odds, a CSV: thousand battles/s",
        100.0 / many,
        AtLeast(300.0),
    );

    let [small, large] = ["1..100", "1..1000"].map(|attackers| {
        let attackers = format!("attacker.infantry={attackers}");
        let args = [
            "sweep",
            "--vary",
            &attackers,
            "--vary",
            "defender.infantry=1..1000",
            "--out",
            "sweep",
        ];
        time(
            board,
            folder,
            &format!("sweep, {attackers}"),
            &args,
            "points",
        )
    });
    board.note(
        "kta sweep 1000 × 1000, CSV and chart: million points/s",
        1.0 / large.0,
        AtLeast(1.0),
    );
    board.note("kta sweep 1000 × 1000: MB", large.1, AtMost(200.0));
    board.note(
        "kta sweep, ten times the points: times as long",
        large.0 / small.0,
        AtMost(10.5),
    );

    let (survey, _) = time(
        board,
        folder,
        "survey",
        &["effects", "--out", "survey"],
        "added on the flank",
    );
    board.note(
        "kta effects, the survey with its charts: s",
        survey,
        AtMost(1.0),
    );
    let (shipped, _) = time(
        board,
        folder,
        "report, shipped",
        &["report", scenarios, "--out", "shipped"],
        "Passed",
    );
    board.note("kta report, the shipped scenarios: s", shipped, AtMost(1.0));
    let args = ["report", "1000.csv", "--runs", "1M", "--out", "large"];
    let (seconds, megabytes) = time(board, folder, "report, 1000", &args, "1,000 scenarios");
    board.note(
        "kta report, 1000 scenarios at 1M runs: s",
        seconds,
        AtMost(10.0),
    );
    board.note("kta report, 1000 scenarios: MB", megabytes, AtMost(300.0));

    house_rules(board, folder, scenarios);
}

fn house_rules(board: &mut Scoreboard, folder: &Path, scenarios: &str) {
    for example in ["gentle-slopes", "marines"] {
        let rules = format!("--rules={scenarios}/rules/{example}.toml");
        let odds = [
            "odds",
            &rules,
            "-a",
            "20-29jv 0-9pa 2iv",
            "--flank",
            "0-9jv",
            "-d",
            "25-34jv 2pa",
            "--fortified",
        ];
        let (seconds, _) = time(
            board,
            folder,
            &format!("odds, {example}"),
            &odds,
            "Worst case",
        );
        board.note(
            &format!("kta odds, four ranges of ten, {example}: ms"),
            seconds * 1e3,
            AtMost(50.0),
        );

        let sweep = [
            "sweep",
            &rules,
            "-a",
            "3pa 2iv",
            "--flank",
            "4jv",
            "-d",
            "1pa",
            "--fortified",
            "--format",
            "csv",
            "--vary",
            "attacker.infantry=1..1000",
            "--vary",
            "defender.infantry=1..1000",
        ];
        let (seconds, _) = time(
            board,
            folder,
            &format!("sweep, {example}"),
            &sweep,
            "1000,1000,0.",
        );
        board.note(
            &format!("kta sweep, {example}: million points/s"),
            1.0 / seconds,
            AtLeast(1.0),
        );
    }
}
