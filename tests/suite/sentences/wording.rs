//! Sentences that must not say more, or less, than is true.

use crate::support::{Folder, assert_holds};

#[test]
fn a_case_names_the_units_that_were_known_too() {
    let folder = Folder::new();
    let worst = folder.capture("-a 30jv -d '14 infantry, 3 air' --weather good");
    let sentence = format!(
        "{:.1} %: the defender has 14 infantry, 3 air; good",
        100.0 * worst
    );
    assert_holds(&folder.ok("odds -a 30jv -d '10-14 jv, 3 iv'"), &[&sentence]);
}

#[test]
fn a_chat_post_says_all_that_was_asked() {
    let post = |line| Folder::new().ok(&format!("{line} --format chat"));
    assert_holds(
        &post("need -a 100jv -d 30jv"),
        &["90 % to take", "61 infantry (cost 61) can stay"],
    );
    assert_holds(
        &post("need -a 20jv -d 30jv --fortified --reserve 99jv"),
        &["add 29", "add 19"],
    );
    assert_holds(
        &post("odds -a 9jv -d 0-9jv"),
        &["no battle if the defender has no"],
    );
}

#[test]
fn a_cause_is_named_only_where_it_is_the_cause() {
    let folder = Folder::new();
    let survey = folder.ok("effects --set luck.range=0");
    assert!(survey.contains("There is no luck") && !survey.contains("Rounding leaves"));
    folder.refuses(
        "sweep -a 1pa -d 1pa --vary prices.armour=2..6",
        &["kta armies"],
    );
}

#[test]
fn a_chart_does_not_state_the_value_of_a_rule_that_it_varies() {
    let folder = Folder::new();
    let rules = "--set modifiers.fortification=45 --set luck.range=10";
    let battle = "-a 40jv -d 30jv --fortified --expect 40%..60%";
    for command in ["sweep", "tune"] {
        let vary = "--vary modifiers.fortification=0..60";
        folder.ok(&format!("{command} {battle} {rules} {vary} --out out"));
        let chart = folder.read(&format!("out/{command}.svg"));
        assert!(chart.contains("luck.range = 10") && !chart.contains("= 45"));
    }
}

#[test]
fn a_scenario_that_is_never_met_hides_no_conflict_among_the_rest() {
    let sheet = "name,attacker,defender,fortified,expect\nLow,40jv,30jv,x,..20%\n\
        High,40jv,30jv,x,80%..\nLost,1jv,30jv,x,50%..\nAny,40jv,30jv,x,0%..\n";
    let text =
        Folder::with(&[("a.csv", sheet)]).ok("tune a.csv --vary modifiers.fortification=0..60");
    assert_holds(&text, &["meets \"Lost\".", "between \"Low\" and \"High\"."]);
}

#[test]
fn a_finnish_report_tells_what_changed_in_finnish() {
    let folder = Folder::with(&[("a.toml", "attacker = '40jv'\ndefender = '30jv'")]);
    folder.ok("report a.toml --runs 1 --out old");
    let changes = "--set flanking.effect=proportional --set units.infantry=1.5 -a 41jv";
    let text = folder.ok(&format!(
        "report a.toml --runs 1 --out new --baseline old/balance.json {changes} --lang fi"
    ));
    assert_holds(
        &text,
        &[
            "kumoaa → suhteellinen",
            "1 → 1,5",
            "hyökkääjä: 40 JV → 41 JV",
        ],
    );
}

#[test]
fn sure_superiority_is_named_before_the_doubtful() {
    let text = Folder::new().ok("odds -a '9jv 1pa' -d '0-9jv 1ty' --weather good");
    assert_holds(&text, &["(superiority: armour, maybe infantry)"]);
}
