//! The key that one heading names, with the spellings that only sheets have.

use itertools::Itertools;

use super::cells::{is_arm, words};
use crate::error::{Cause, SheetFault};
use crate::scenario::BattleKey;
use crate::scenario::text::fold;

/// The rule text's own headings.
const RULE_HEADINGS: [(&str, &str); 4] = [
    ("uhka saarrostuksesta", "encircled"),
    ("saarrostuksen uhka", "encircled"),
    ("kotimaan puolustus", "homeland"),
    ("toivoton taistelu", "hopeless"),
];

#[rustfmt::skip]
const ABBREVIATIONS: &[(&str, &[&str])] = &[
    ("attacker", &["h", "hy", "a"]),
    ("defender", &["p", "pu", "d"]),
    ("flank", &["siv"]),
    ("fortified", &["linn", "linnoit", "fortif"]),
    ("encircled", &["saarr", "saarrost", "encirc"]),
    ("homeland", &["kotim"]),
    ("hopeless", &["toiv"]),
    ("luck", &["satt"]),
    ("infantry", &["jalkav"]),
    ("artillery", &["tyk"]),
    ("armour", &["pans", "panss"]),
    ("air", &["ilmav"]),
    ("attacker infantry", &["hjv"]),
    ("attacker artillery", &["hty"]),
    ("attacker armour", &["hpa"]),
    ("attacker air", &["hiv"]),
    ("defender infantry", &["pjv"]),
    ("defender artillery", &["pty"]),
    ("defender armour", &["ppa"]),
    ("defender air", &["piv"]),
];

const TARGETS: [&str; 5] = [
    "target",
    "target area",
    "kohde",
    "kohdealue",
    "hyokkayksen kohde",
];

/// Words for what is counted after a battle.
#[rustfmt::skip]
const RESULTS: [&str; 8] = [
    "losses", "lost", "casualties", "left", "tappiot", "tappio", "menetykset", "jaljella",
];

/// The heading in the words that keys have everywhere.
fn spelled_out(heading: &str) -> String {
    let mut text = fold(heading);
    // The rule text numbers its headings.
    if let Some((number, rest)) = text.split_once(". ")
        && number.parse::<u8>().is_ok()
    {
        text = rest.into();
    }
    for (rule, key) in RULE_HEADINGS {
        text = text.replace(rule, key);
    }
    let runs = text.chars().chunk_by(|c| c.is_alphanumeric());
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>());
    runs.map(|run| {
        let known = ABBREVIATIONS
            .iter()
            .find(|(_, short)| short.contains(&&*run));
        known.map_or(run, |(word, _)| word.to_string())
    })
    .collect()
}

pub(super) fn key(heading: &str) -> Option<BattleKey> {
    // A letter by itself may stand for anything, and a long text is no key.
    if !(3..200).contains(&heading.trim().len()) {
        return None;
    }
    BattleKey::find(&spelled_out(heading)).or_else(|| BattleKey::find(heading))
}

/// The key that two headings name together, such as "Hyökkääjä" and "JV".
pub(super) fn joint_key(first: &str, second: &str) -> Option<BattleKey> {
    // A remark in brackets after the first would hide the second.
    let first = key(first).map_or(first.into(), |key| key.to_string());
    key(&format!("{first} {second}"))
}

/// Whether it names the area attacked, which is the battle's name where there is no other.
pub(super) fn is_target(heading: &str) -> bool {
    TARGETS.contains(&&*words(&fold(heading)).join(" "))
}

/// Whether numbers under this heading, which is no key, would be units in the battle.
pub(super) fn counts_units(heading: &str) -> bool {
    let folded = fold(heading);
    words(&folded).any(is_arm) && !words(&folded).any(|word| RESULTS.contains(&word))
}

/// Why a heading that is no key cannot be passed over, whatever its cells hold.
pub(super) fn fault(heading: &str, column: &str) -> Option<Cause> {
    match BattleKey::parse(heading) {
        Err(typo) if typo.suggests_key() => Some(typo.cause().clone()),
        _ if BattleKey::is_vague(&spelled_out(heading)) => {
            let column = column.into();
            Some(SheetFault::VagueColumn { column }.into())
        }
        _ => None,
    }
}
