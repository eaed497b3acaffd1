//! A report is held against its baseline.

use super::*;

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
fn a_baseline_of_format_1_opens_but_vouches_for_no_battle() {
    let folder = Folder::with(&[
        ("in/turn.csv", SHEET),
        ("old.json", include_str!("../../data/baseline-1.json")),
    ]);
    let gate = "report in --runs 1 --baseline old.json --tolerance 0";
    let summary = folder.ok(&format!("{gate} --format markdown"));
    assert_holds(&summary, &["are as they were", "holds no battles"]);
    assert!(!summary.contains("Nothing has changed") && !summary.contains("Rules changed"));
    assert_eq!(folder.json(gate)["comparison"]["unchanged"], false);

    folder.write("in/turn.csv", SHEET.replace("45%", "40%"));
    assert_eq!(folder.run(gate).status, 1);
}

/// And this.
#[test]
fn a_baseline_of_format_2_opens() {
    let folder = Folder::with(&[
        ("in/turn.csv", VARIED),
        ("kta-rules.toml", HOUSE_RULES),
        ("old.json", include_str!("../../data/baseline-2.json")),
    ]);
    let summary = folder.ok("report in --runs 1 --baseline old.json --tolerance 0 --out out");
    assert_holds(&summary, &["Nothing has changed."]);
}

#[test]
fn a_recorded_battle_reads_back_with_the_same_chance() {
    let folder = Folder::with(&[("in/turn.csv", VARIED), ("kta-rules.toml", HOUSE_RULES)]);
    let report = folder.json("report in --runs 1");
    assert_eq!(report, folder.json("report in --runs 1 --lang fi"));
    for scenario in list(&report["battles"]) {
        let keys = scenario["battle"].as_object().unwrap().iter();
        let lines: Vec<_> = keys
            .map(|(key, value)| format!("{key} = {value}"))
            .collect();
        folder.write("again.toml", lines.join("\n"));
        assert_close(
            folder.capture("again.toml"),
            number(&scenario["exact"]["capture"]),
        );
    }
}

/// The summary of a gate with a tolerance, after `from` is replaced by `to` in the sheet.
pub fn after_edit(folder: &Folder, from: &str, to: &str) -> Run {
    folder.write("in/turn.csv", SHEET.replace(from, to));
    folder.run("report in --runs 1 --baseline out/balance.json --tolerance 50")
}

#[test]
fn edits_are_listed_even_where_no_chance_moves() {
    let folder = reported();
    let edited = after_edit(&folder, "Border,40jv", "Border,38jv 1ty");
    assert_eq!(edited.status, 0);
    assert_holds(
        &edited.stdout,
        &["Border, attacker: 40 infantry → 38 infantry, 1 artillery"],
    );
    assert!(!edited.stdout.contains("Moved") && !edited.stdout.contains("Nothing has"));
    assert_holds(
        &after_edit(&folder, "10jv,x", "10jv,").stdout,
        &["Small, fortified: true → not set"],
    );
    let respelt = after_edit(
        &folder,
        "40jv,30jv,x,45%..60%",
        "40 infantry,JV 30,yes,0.45..0.6",
    );
    assert_holds(&respelt.stdout, &["Nothing has changed."]);
}

#[test]
fn only_bounds_that_allow_more_fail() {
    let folder = reported();
    for (bounds, status, shown) in [
        ("44%..60%", 1, "45–60 % → 44–60 % (loosened)"),
        ("50%..61%", 1, "45–60 % → 50–61 % (loosened)"),
        ("", 1, "45–60 % → not set (loosened)"),
        ("50%..55%", 0, "45–60 % → 50–55 %\n"),
    ] {
        let run = after_edit(&folder, "45%..60%", bounds);
        assert_eq!(run.status, status, "{bounds}");
        assert_holds(&run.stdout, &[shown]);
        folder.ok("report in --runs 1 --baseline out/balance.json");
    }
    assert_eq!(after_edit(&folder, "10jv,x,", "10jv,x,10%..").status, 0);
}
