//! The link that opens the page's check of one roll.
//!
//! It is the page's address, `?`, and a form-encoded query like that of the page's other links:
//!
//! ```text
//! job=roll&seed=turn+7&name=Harju&attacker-name=Red&attacker=22+infantry&defender=20+infantry
//!     &terrain=city&fortified=true&modifiers.fortification=40&lang=fi
//! ```
//!
//! | Keys, in this order | Hold |
//! |---|---|
//! | `job` | Always `roll` |
//! | `seed` | The seed, to be given to `Seed::new` as it is |
//! | `name` | The name that is hashed with it |
//! | `attacker-name`, `defender-name` | The nations, where they are known |
//! | `attacker-luck`, `defender-luck` | Luck that was rolled by hand, if any |
//! | The battle's other keys | All that are not at their default |
//! | Dotted keys of the rules | Every value that differs from the standard game's |
//! | `lang` | The language of the post. It is last, so a link without it has been cut |
//!
//! All but `job`, `seed` and `lang` are one layer, which gives the battle and its rules when it is
//! read under the standard rules.

use super::{BattleKey, Scenario};
use crate::rules::{Rules, Side, all};

/// The query of the link that checks this battle's roll. `lang` is a language's code.
pub fn roll_query(scenario: &Scenario, rules: &Rules, seed: &str, lang: &str) -> String {
    let (terms, labels) = (rules.terms(), &scenario.labels);
    let mut keys = vec![(BattleKey::Name, scenario.name().to_owned())];
    for side in all::<Side>().filter(|&side| !labels.nations[side].is_empty()) {
        keys.push((BattleKey::Nation(side), labels.nations[side].clone()));
    }
    for side in all::<Side>() {
        keys.extend(labels.luck[side].map(|luck| (BattleKey::Luck(side), luck.to_string())));
    }
    keys.extend(scenario.battle.keys(terms));

    form_urlencoded::Serializer::new(String::new())
        .append_pair("job", "roll")
        .append_pair("seed", seed)
        .extend_pairs(keys.iter().map(|(key, text)| (key.name(terms), text)))
        .extend_pairs(rules.nonstandard())
        .append_pair("lang", lang)
        .finish()
}
