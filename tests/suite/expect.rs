//! The rules file's `[expect]` table, and the gate on the game as a whole.

use serde_json::json;

use crate::support::{Folder, Run, assert_holds, number};

/// No rule that these tests change moves this battle.
const REPORT: &str = "report --name Rout -a 90jv -d 9jv --runs 1";
const PRICES: &str = "[prices]\ninfantry = 1\narmour = 3\nbudget = 12\n";

fn with_rules(rules: &str) -> Folder {
    Folder::with(&[("kta-rules.toml", rules)])
}

#[test]
fn bounds_are_printed_back_in_whatever_language_they_were_given() {
    let finnish = "[odotus]\nlinnoitteet = '1,2–1,4'\nkynnys = 20.5\nriippuvuus = 0\n";
    let folder = with_rules(&format!("{PRICES}{finnish}"));
    let bounds = json!({"fortification": "1.2..1.4", "cliff": 20.5, "reliance": 0});
    assert_eq!(folder.json("rules")["expect"], bounds);
    assert_eq!(
        with_rules(&folder.ok("rules")).json("rules")["expect"],
        bounds
    );

    let changed = "rules --set expect.reliance=none --set 'expect={ fortification = \">= 1.1\" }'";
    let bounds = json!({"fortification": "1.1..", "cliff": 20.5});
    assert_eq!(folder.json(changed)["expect"], bounds);
}

#[test]
fn mistakes_are_refused_with_their_line_and_a_fix() {
    for (line, fix) in [
        ("clif = 20", "takes fortification, cliff and reliance"),
        ("cliff = 101", "from 0 to 100"),
        ("cliff = -1", "from 0 to 100"),
        ("cliff = '10..20'", "the most points allowed"),
        ("fortification = 1.3", "\"1.2..1.4\""),
        ("fortification = '..'", "\"1.2..1.4\""),
        ("fortification = '1.4..1.2'", "lowest first"),
        ("fortification = '20%..40%'", "attackers for each defender"),
        ("fortification = '1.234..'", "hundredths"),
        ("reliance = 15", "needs prices and a budget"),
    ] {
        with_rules(&format!("[expect]\n{line}")).refuses("rules", &["line 2", fix]);
    }
    let unbudgeted = "rules --set expect.reliance=15 --set prices.budget=none";
    with_rules(PRICES).refuses(unbudgeted, &["needs prices and a budget"]);
    let varied = "sweep -a 1jv -d 1jv --vary expect.cliff=1..3";
    Folder::new().refuses(varied, &["does not bear on the odds"]);
}

#[test]
fn bounds_change_no_other_answer() {
    for format in ["text", "json", "csv"] {
        let odds = format!("odds -a 10jv -d 9jv --set expect=10%.. --format {format}");
        let bounded = with_rules("expect.cliff = 20");
        assert_eq!(bounded.ok(&odds), Folder::new().ok(&odds));
    }
}

#[test]
fn each_bound_is_enforced_and_named() {
    let folder = with_rules(PRICES);
    let game = folder.json(REPORT)["game"].take();
    assert_eq!(game["fortification"]["value"], 1.31);
    let tenths = |measure: &str| (1000.0 * number(&game[measure]["value"])).ceil();
    let around = |measure| [0.0, 1.0].map(|less| ((tenths(measure) - less) / 10.0).to_string());
    let ratios = ["1.31..1.31", "..1.3"].map(String::from);
    for (measure, [met, missed], named) in [
        ("fortification", ratios, "- Fortification"),
        ("cliff", around("cliff"), "- Highest cliff"),
        ("reliance", around("reliance"), "- Highest reliance"),
    ] {
        let gate = format!("{REPORT} --format markdown --set expect.{measure}");
        folder.ok(&format!("{gate}={met}"));
        let failed = folder.run(&format!("{gate}={missed}"));
        assert_eq!(failed.status, 1, "{measure}");
        assert_holds(&failed.stdout, &["Failed: the game as a whole", named]);
    }
}

fn against_baseline(folder: &Folder, flags: &str) -> Run {
    folder.run(&format!("{REPORT} --baseline out/balance.json {flags}"))
}

#[test]
fn a_point_of_the_ratio_is_one_attacker_in_a_hundred() {
    let folder = Folder::new();
    folder.ok(&format!("{REPORT} --out out"));
    for (tolerance, status) in [(3.0, 0), (2.9, 1)] {
        let flags = format!("--set modifiers.fortification=33 --tolerance {tolerance}");
        let run = against_baseline(&folder, &flags);
        assert_eq!(run.status, status);
        assert_holds(&run.stdout, &["1.31 → 1.34 (+0.03)"]);
    }
}

#[test]
fn loosened_bounds_and_lost_figures_fail_under_a_tolerance() {
    let folder = with_rules(&format!("{PRICES}[expect]\nfortification = '1.2..1.4'"));
    folder.ok(&format!("{REPORT} --out out"));
    for (set, status, shown) in [
        ("expect.fortification=1.2..1.40", 0, "Nothing has changed"),
        ("expect.fortification=1.3..1.4", 0, "1.2–1.4 → 1.3–1.4\n"),
        ("expect.fortification=1.2..", 1, "→ ≥ 1.2 (loosened)"),
        ("expect.fortification=none", 1, "→ not set (loosened)"),
        ("expect.cliff=100", 0, "not set → ≤ 100"),
        ("prices.budget=none", 1, "reliance (points): gone"),
    ] {
        let run = against_baseline(&folder, &format!("--tolerance 1 --set {set}"));
        assert_eq!(run.status, status, "{set}");
        assert_holds(&run.stdout, &[shown]);
    }
    let untolerated = against_baseline(&folder, "--set expect.fortification=none");
    assert_eq!(untolerated.status, 0);
}

#[test]
fn too_many_armies_stop_only_a_report_that_bounds_reliance() {
    let folder = with_rules("prices = { infantry = 1, artillery = 1, air = 1, budget = 100000 }");
    folder.ok(&format!("{REPORT} --out out"));
    assert_holds(&folder.read("out/README.md"), &["were not worked out"]);
    let bounded = format!("{REPORT} --set expect.reliance=15");
    folder.refuses(&bounded, &["expect.reliance", "limit"]);
}
