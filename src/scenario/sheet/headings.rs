//! The key that one heading names, with the spellings that only sheets have.

use itertools::Itertools;

use super::cells::words;
use crate::error::{Cause, SheetFault};
use crate::rules::Terms;
use crate::scenario::BattleKey;
use crate::scenario::text::{fold, phrase};

/// In bytes.
const LONGEST_KEY: usize = 200;

/// Phrases of the rule text that keys do not have elsewhere.
const RULE_HEADINGS: [(&str, &str); 3] = [
    ("saarrostuksen uhka", "encircled"),
    ("kotimaan puolustus", "homeland"),
    ("hyokkayksen kohde", "target"),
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

/// Words for what is counted after a battle.
#[rustfmt::skip]
const RESULTS: [&str; 8] = [
    "losses", "lost", "casualties", "left", "tappiot", "tappio", "menetykset", "jaljella",
];

/// Words for units that stay out of it.
#[rustfmt::skip]
const RESERVES: [&str; 7] = [
    "reserve", "reserves", "reservi", "reservin", "reservit", "reservissa", "varalla",
];

/// Whether the units under this upper heading are not the ones that fight.
pub(super) fn sets_aside(heading: &str) -> bool {
    let folded = fold(heading);
    let is_aside = |word| RESULTS.contains(&word) || RESERVES.contains(&word);
    // Anything longer is the sheet's title, and a left wing fights.
    words(&folded).count() <= 2 && words(&folded).any(is_aside) && !folded.starts_with("left")
}

/// The heading in the words that keys have everywhere.
fn spelled_out(heading: &str, terms: &Terms) -> String {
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
    runs.map(|run| expansion(&run, terms).map_or(run, String::from))
        .collect()
}

/// What a word is short for, unless the rules give it a meaning of their own.
fn expansion(word: &str, terms: &Terms) -> Option<&'static str> {
    let (long, _) = ABBREVIATIONS
        .iter()
        .find(|(_, short)| short.contains(&word))?;
    let is_declared = terms.all().any(|term| terms.names(term).has(word));
    (!is_declared).then_some(long)
}

pub(super) fn key(heading: &str, terms: &Terms) -> Option<BattleKey> {
    let as_written = || BattleKey::find(heading, terms);
    match heading.trim().len() {
        // A letter by itself may be short for anything.
        ..3 => as_written(),
        3..LONGEST_KEY => BattleKey::find(&spelled_out(heading, terms), terms).or_else(as_written),
        _ => None,
    }
}

/// The key that two headings name together, such as "Hyökkääjä" and "JV".
pub(super) fn joint_key(first: &str, second: &str, terms: &Terms) -> Option<BattleKey> {
    // A remark in brackets after the first would hide the second.
    let first = key(first, terms).map_or(first.into(), |key| key.name(terms));
    key(&format!("{first} {second}"), terms)
}

/// Whether numbers under this heading, which is no key, would be units in the battle.
pub(super) fn counts_units(heading: &str, terms: &Terms) -> bool {
    // Without its digits, "PA2" names an arm too.
    let folded = fold(heading);
    let text = format!(" {} {} ", phrase(heading), words(&folded).join(" "));
    let has = |name: &str| text.contains(&format!(" {name} "));
    let mut arms = terms.arms().flat_map(|arm| &terms[arm].names.folded);
    arms.any(|name| has(name)) && !RESULTS.into_iter().any(has)
}

/// Why a heading that is no key cannot be passed over, whatever its cells hold.
pub(super) fn fault(heading: &str, column: &str, terms: &Terms) -> Option<Cause> {
    let column = column.into();
    let fault = match BattleKey::intended(heading, terms) {
        Some(key) => SheetFault::MistypedColumn {
            column,
            nearest: key.name(terms),
        },
        None if BattleKey::is_vague(&spelled_out(heading, terms), terms) => {
            SheetFault::VagueColumn { column }
        }
        None => return None,
    };
    Some(fault.into())
}
