//! The survey's search for cliffs.

use itertools::iproduct;
use kta::Rules;
use serde_json::Value;

use crate::support::{Folder, assert_close, assert_holds, battle, capture, list, number};

const GENTLE: &str = include_str!("../../scenarios/rules/gentle-slopes.toml");
const MARINES: &str = include_str!("../../scenarios/rules/marines.toml");
const RATIO: &str = "superiority.ratio = 3";
const SHARE: &str = "flanking.share = 25";
/// Sappers count only in the defence of a fortress, and only bunkers can be flanked.
const SIEGE: &str = r#"
    new.arms.sappers = {}
    new.terrains.fortress = { like = "city" }
    new.conditions.bunkers = { side = "defender", flankable = true }
    modifiers = { bunkers = 20, fortification = 0 }
    units.sappers = { attacker = 0, defender = { normal = 0, broken = 0, city = 0, fortress = 5 } }
"#;

fn under(rules: &str) -> Folder {
    Folder::with(&[("kta-rules.toml", rules)])
}

fn cliffs(rules: &str) -> Vec<Value> {
    list(&under(rules).json("effects")["cliffs"]).to_vec()
}

fn flanker(rules: &str) -> Value {
    let found = cliffs(rules).into_iter().find(|each| each["to"] == "flank");
    found.expect("a flanker's cliff")
}

#[test]
fn every_cliff_can_be_pasted_into_odds() {
    for rules in ["", GENTLE, MARINES, RATIO, SHARE, SIEGE] {
        let folder = under(rules);
        let (survey, text) = (folder.json("effects"), folder.ok("effects"));
        assert!(list(&survey["cliffs"]).len() >= 5, "{rules}");
        for cliff in list(&survey["cliffs"]) {
            let field = |name: &str| cliff[name].as_str().unwrap();
            let flags = field("flags");
            assert_holds(&text, &[&format!("kta odds {flags}\n")]);
            assert_close(folder.capture(flags), number(&cliff["before"]));

            let (group, arm) = (field("to"), field("add"));
            let joined = format!("{flags} --set '{group}={}, 1 {arm}'", field(group));
            let joined = joined.replace("=none, ", "=");
            assert_close(folder.capture(&joined), number(&cliff["after"]));
        }
    }
}

/// Between plain infantry, a flanker's own point is what it would add in the main body.
#[test]
fn the_lone_flankers_cliff_is_the_highest_at_any_size() {
    let rules = Rules::default();
    let height = |(attackers, defenders): (u32, u32)| {
        let (attacker, defender) = (format!("{attackers}jv"), format!("{defenders}jv"));
        let odds = |fortified| {
            let keys = [
                ("attacker", &*attacker),
                ("defender", &defender),
                ("fortified", fortified),
            ];
            capture(&battle(&keys), &rules)
        };
        odds("no") - odds("yes")
    };
    let highest = iproduct!(21..=100, 20..=100)
        .map(height)
        .fold(0.0, f64::max);
    assert_close(number(&flanker("")["height"]), highest);
}

#[test]
fn a_share_or_a_ratio_only_moves_a_cliff() {
    let moved = flanker(SHARE);
    assert!(number(&moved["height"]) > number(&flanker("")["height"]) - 0.01);
    assert_holds(moved["flank"].as_str().unwrap(), &["infantry"]);
    assert!(number(&under(RATIO).json("effects")["highest_cliff"]) > 0.95);
}

#[test]
fn the_gentle_example_lowers_every_cliff() {
    let (standard, gentle) = (cliffs(""), cliffs(GENTLE));
    assert_eq!((standard.len(), gentle.len()), (5, 5));
    for (old, new) in standard.iter().zip(&gentle) {
        assert!(
            number(&new["height"]) < 0.6 * number(&old["height"]),
            "{new}"
        );
    }
}

#[test]
fn what_house_rules_add_is_searched_too() {
    let cliffs = cliffs(SIEGE);
    let flags_of = |key: &str, value: &str| {
        let found = cliffs.iter().find(|each| each[key] == value);
        found.expect(value)["flags"].as_str().unwrap()
    };
    assert_holds(flags_of("add", "sappers"), &["--terrain fortress"]);
    assert_holds(flags_of("to", "flank"), &["--with bunkers"]);
}

#[test]
fn a_strong_unit_is_no_cliff() {
    let rules = "units.armour = 50\nmodifiers = { superiority = 1, fortification = 0 }";
    let survey = under(rules).json("effects");
    assert_eq!(list(&survey["cliffs"]).len(), 0);
    assert_eq!(survey["highest_cliff"], 0.0);
}

#[test]
fn flat_curves_are_told_and_not_drawn() {
    let folder = under("modifiers = { homeland = 0, fortification = 300 }");
    assert_holds(&folder.ok("effects --out out"), &["changes none of these"]);
    let names = folder.names("out");
    assert!(names.contains(&"survey-cliffs.svg".into()));
    assert!(!names.contains(&"survey-homeland.svg".into()));
}
