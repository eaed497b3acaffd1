//! The balance report and its gate.

use serde_json::{Value, json};

use crate::support::{Folder, assert_holds};

const SHEET: &str = "name,attacker,defender,fortified,expect\nBorder,40jv,30jv,x,45%..60%\nSmall,13jv,10jv,x,\nField,40jv,30jv,,90%..\n";
const REPORT: &str = "report in --runs 10k --out out";

fn reported() -> Folder {
    let folder = Folder::with(&[("in/turn.csv", SHEET)]);
    folder.ok(REPORT);
    folder
}

fn figures(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(&folder.read(file)).unwrap()
}

#[test]
fn the_same_inputs_give_the_same_bytes() {
    let (first, second) = (reported(), reported());
    assert_eq!(
        first.read("out/.kta-manifest"),
        second.read("out/.kta-manifest")
    );
    let page = first.read("out/index.html");
    let order = [
        "Passed: 3 scenarios",
        "Survey of the rules",
        "<h3>Fortification",
        "<h2>Scenarios",
        "Rules, seed and runs",
    ];
    assert!(order.map(|part| page.find(part).unwrap()).is_sorted());
    assert!(!page.contains("src=") && !page.contains(first.path("").to_str().unwrap()));
    for link in first
        .read("out/README.md")
        .lines()
        .filter(|line| line.starts_with("!["))
    {
        assert!(
            first
                .path("out")
                .join(link.rsplit_once('(').unwrap().1.trim_end_matches(')'))
                .exists(),
            "{link}"
        );
    }
}

#[test]
fn a_scenario_outside_its_bounds_fails_whatever_the_seed() {
    let folder = Folder::with(&[("in/turn.csv", SHEET)]);
    for sampling in ["--runs 1 --seed 1", "--runs 1 --seed 2", "--runs 1M"] {
        assert_eq!(folder.run(&format!("report in {sampling}")).status, 0);
        let failed = folder.run(&format!(
            "report in {sampling} --set modifiers.fortification=35 --out out --format markdown"
        ));
        assert_eq!(failed.status, 1);
        assert_holds(
            &failed.stdout,
            &["**Failed: 3 scenarios, 1 outside", "**outside its bounds**"],
        );
    }
    assert_eq!(figures(&folder, "out/balance.json")["passed"], false);
}

#[test]
fn bounds_are_inclusive_but_certainty_is_exact() {
    let status = |battle: &str| {
        Folder::new()
            .run(&format!("report --name A --runs 1 {battle}"))
            .status
    };
    assert_eq!(
        status("-a 9jv -d 0-9jv --weather any --set luck.range=0 --expect 90%..90%"),
        0
    );
    assert_eq!(status("-a 151jv -d 100jv --expect 100%.."), 0);
    assert_eq!(status("-a 150-1149jv -d 100jv --expect 100%.."), 1);
}

#[test]
fn a_baseline_is_compared_by_name_and_value() {
    let folder = reported();
    folder.write(
        "base.json",
        format!(
            "\u{feff}{}",
            folder.read("out/balance.json").replace('\n', "\r\n")
        ),
    );
    folder.write("in/turn.csv", "name,attacker,defender,fortified\nNew,1jv,1jv,\nSmall,13jv,10jv,x\nBorder,40jv,30jv,x\nRenamed,40jv,30jv,\n");
    let changed = format!("{REPORT} --baseline base.json --set modifiers.fortification=33");
    assert_holds(
        &folder.ok(&changed),
        &[
            "modifiers.fortification: 30 → 33",
            "Border: 52.8 % → 47.2 %",
            "- Field",
        ],
    );
    let comparison = figures(&folder, "out/balance.json")["comparison"].take();
    assert_eq!(comparison["moved"], json!(["Border", "Small"]));
    assert_eq!(
        (&comparison["added"], &comparison["removed"]),
        (&json!(["New", "Renamed"]), &json!(["Field"]))
    );
    assert!(
        !folder.path("out/field-tcv.svg").exists() && folder.path("out/renamed-tcv.svg").exists()
    );
    let gone = folder.run(&format!("{changed} --tolerance 50"));
    assert_eq!(gone.status, 1);
    assert_holds(&gone.stdout, &["1 gone since the baseline"]);
}

#[test]
fn a_failed_gate_keeps_its_baseline_and_fails_again() {
    let folder = reported();
    let (baseline, gate) = (
        folder.read("out/balance.json"),
        format!("{REPORT} --baseline out/balance.json"),
    );
    for _ in 0..2 {
        assert_eq!(
            folder
                .run(&format!(
                    "{gate} --tolerance 1 --set modifiers.fortification=33"
                ))
                .status,
            1
        );
        assert_eq!(folder.read("out/balance.json"), baseline);
        assert_holds(&folder.read("out/README.md"), &["Failed"]);
    }
    assert!(folder.path("out/balance-failed.json").exists());
    folder.ok(&format!("{gate} --tolerance 0"));
    assert!(!folder.path("out/balance-failed.json").exists());
    folder.ok(&format!(
        "{gate} --tolerance 9 --set modifiers.fortification=33"
    ));
    assert_eq!(
        figures(&folder, "out/balance.json")["rules"]["modifiers.fortification"],
        "33"
    );
}

/// Whatever later versions write, they must still read this.
#[test]
fn a_baseline_of_format_1_opens() {
    let folder = Folder::with(&[
        ("in/turn.csv", SHEET),
        ("old.json", include_str!("../data/baseline-1.json")),
    ]);
    assert_holds(
        &folder.ok("report in --runs 1 --baseline old.json --tolerance 0"),
        &["Nothing has changed."],
    );
}

#[test]
fn what_is_missing_never_passes() {
    let folder = Folder::with(&[
        ("in/turn.csv", SHEET),
        ("empty/notes.txt", ""),
        ("new.json", "{\"format\": 2}"),
        ("README.md", "mine"),
    ]);
    folder.refuses("report empty", &["no scenarios"]);
    folder.refuses("report scenarios/", &["cannot read scenarios/"]);
    folder.refuses("report scenarios/pocket.toml", &["cannot read"]);
    folder.refuses(
        "report in --baseline missing.json",
        &["cannot read missing.json"],
    );
    folder.refuses("report in --baseline README.md", &["not a baseline"]);
    folder.refuses("report in --baseline new.json", &["upgrade kta"]);
    folder.refuses("report in --tolerance 1", &["--baseline"]);
    folder.refuses("report in in", &["used twice"]);
    folder.refuses("report in --out .", &["README.md: kta did not write it"]);
    folder.write("in/turn.csv", SHEET.replace("Small", ""));
    folder.refuses("report in", &["line 3: the battle has no name"]);
    assert_eq!(folder.names(""), ["README.md", "empty", "in", "new.json"]);
}

#[test]
fn only_its_own_outdated_charts_are_removed() {
    let folder = reported();
    folder.write("out/small-tcv.svg", "edited");
    folder.write("precious.txt", "");
    folder.write(
        "out/.kta-manifest",
        folder.read("out/.kta-manifest") + "00000000 report ../precious.txt\n",
    );
    folder.ok("odds in --out out");
    folder.ok("report --name Other -a 1jv -d 1jv --runs 1 --out out");
    assert!(
        ["out/small-tcv.svg", "out/odds.csv", "precious.txt"]
            .iter()
            .all(|file| folder.path(file).exists())
    );
    assert!(!folder.path("out/small-tcv.png").exists());
}

#[test]
fn the_summary_of_a_large_report_fits_a_comment() {
    let rows: String = (1..=300)
        .map(|row| format!("Area {row},{row}jv,9jv,1%..\n"))
        .rev()
        .collect();
    let folder = Folder::with(&[(
        "many.csv",
        &format!("name,attacker,defender,expect\n{rows}"),
    )]);
    let summary = folder
        .run("report many.csv --runs 1 --format markdown")
        .stdout;
    assert!(summary.len() < 10_000);
    assert_holds(&summary, &["| Area 1 |", "260 more scenarios"]);
}
