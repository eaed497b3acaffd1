use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::{assert_refused, marines, seeded};
use crate::error::Result;
use crate::rules::{Battle, Rules};
use crate::scenario::{Axes, Axis, BattleKey, Draft, Layer, Overrides, Scenario};

fn written(battle: &Battle, rules: &Rules) -> String {
    let keys = battle.keys(rules.terms()).into_iter();
    keys.map(|(key, text)| format!("{}={text}", key.name(rules.terms())))
        .join("&")
}

/// Every point of the axes on a hopeless attacker's battle, where all are at the same step.
fn points(axes: &[&str]) -> Result<Vec<String>> {
    let rules = Rules::standard();
    let draft = Draft::from_toml(
        "attacker = '9 jv'\ndefender = '5 jv'\nhopeless = 'attacker'",
        "",
        rules.terms(),
    )?;
    let axes = Axes::new(
        axes.iter()
            .map(|axis| Axis::parse(axis, rules.terms()))
            .try_collect()?,
    )?;
    let point = |at| {
        let (battle, rules) = axes.point(&draft.orders, rules, |_| at)?;
        Ok(format!(
            "{}{:?}",
            written(&battle, &rules),
            rules.nonstandard()
        ))
    };
    (0..axes[0].count()).map(point).collect()
}

#[test]
fn an_axis_takes_each_value_in_turn() {
    for (axes, last, count) in [
        (&["hopeless=attacker,no"][..], "defender=5 infantry[]", 2),
        (&["weather=good..bad"], "weather=bad", 3),
        (
            &["defender.infantry=8-12,10-14"],
            "defender=10-14 infantry",
            2,
        ),
        (&["defender.air=0..6:3"], "5 infantry, 6 air", 3),
        (&["fortified=0%..30%:10"], "fortified=30%", 4),
        (&["fortified=0..1"], "fortified=true", 2),
        (
            &["defender=3 jv,9 of (1 jv, 2 pa)"],
            "9 of (1 infantry, 2 armour)",
            2,
        ),
        (
            &["attacker.infantry=1..2", "attacker=7 jv;7 jv, 1 pa"],
            "attacker=2 infantry, 1 armour",
            2,
        ),
        (&["modifiers.superiority=1..1.5:0.1"], "\"1.5\"", 6),
        (
            &[
                "units.air.bad=7",
                "units.air={ city = 9, attacker = 8, defender = 8 }",
            ],
            "broken = { good = 8, variable = 8, bad = 7 }, city = 9",
            1,
        ),
        (&["superiority.ratio=none,2.5"], "\"2.5\"", 2),
    ] {
        let points = points(axes).unwrap();
        assert!(
            points.len() == count && points[count - 1].contains(last),
            "{points:?}"
        );
    }
    for (axes, message) in [
        (&["luck.faces=0", "luck.range=5"][..], "one or the other"),
        (&["weather=good", "sää=bad"], "given twice"),
        (&["fortification=0..50"], "modifiers.fortification"),
        (&["attacker.air=1..2:0.5"], "not a whole number"),
        (&["attacker.air=1,5..9"], "KEY=VALUES"),
        (&["attacker.air=1,3,5..9"], "several values or one range"),
        (&["name=a,b"], "does not bear"),
    ] {
        assert_refused(points(axes), message);
    }
}

#[test]
fn a_layer_reports_every_mistake_and_may_use_its_own_words() {
    let pairs = [
        ("attacker.spies", "3"),
        ("luck.range", "5"),
        ("luck.faces", "0"),
        ("terrain", "moon"),
        ("units.spies", "2"),
        ("new.arms.spies", "{}"),
        ("name", "{1}"),
    ];
    let reading = Layer::read(pairs, Rules::standard().terms());
    assert_eq!(
        reading
            .mistakes
            .iter()
            .map(|mistake| &mistake.key)
            .collect_vec(),
        ["luck.faces", "terrain"]
    );
    assert!(
        Rules::standard()
            .with_layer(&reading.layer)
            .unwrap()
            .arm("spies")
            .is_some()
    );
}

#[test]
fn each_set_is_a_layer_and_a_count_replaces_its_arm_everywhere() {
    let keys = [
        ("new.arms.spies", "{}"),
        ("units.spies", "2"),
        ("attacker", "(3 jv, 1 spies) or 9 of (1 pa, 2 spies)"),
        ("attacker.spies", "4"),
        ("defender", "{ jv = 1 }"),
        ("luck.faces", "0"),
        ("luck.range", "5"),
    ];
    let overrides = Overrides::read(Rules::standard(), keys).unwrap();
    let mut draft = Draft::default();
    for layer in overrides.layers() {
        layer
            .apply_to_draft(&mut draft, overrides.rules.terms())
            .unwrap();
    }
    let battle = draft.orders.battle(overrides.rules.terms()).unwrap();
    assert_eq!(
        written(&battle, &overrides.rules),
        "attacker=4 spies, (3 infantry or 9 of (1 armour, 2 none))&defender=1 infantry"
    );
    assert_eq!(overrides.rules.faces().len(), 11);
}

#[test]
fn a_contradiction_is_reported_at_its_line() {
    let terms = Rules::standard().terms();
    let draft = Draft::from_toml(
        "attacker = '1 jv'\nhomeland = '1%'\ndefender = ''",
        "b.toml",
        terms,
    )
    .unwrap();
    assert_refused(draft.finish(terms), "b.toml, line 2, homeland: only a city");
}

#[test]
fn a_count_beside_the_deepest_choice_is_written_back_apart() {
    let keys = [
        ("attacker", "(3 artillery, (1 air or 2 armour)) or 4 air"),
        ("attacker.infantry", "5"),
        ("defender", "none"),
    ];
    let battle = Scenario::new(keys).unwrap().battle;
    assert_eq!(
        written(&battle, Rules::standard()),
        keys.map(|(key, text)| format!("{key}={text}")).join("&")
    );
}

const BATTLE_KEYS: &[(&str, &str)] = &[
    ("attacker", "2 armour, 1 air"),
    ("attacker-infantry", "30"),
    ("attacker air", "0 or 3"),
    ("attacker MJV", "maybe 2"),
    ("defender", "9 of (2 jv, 1 pa)"),
    ("puolustajan PA", "1-2"),
    ("flank", "1 ty"),
    ("hopeless", "both"),
    ("defender-hopeless", "no"),
    ("terrain", "mountain"),
    ("weather", "good 2, bad 1"),
    ("river", "30%"),
];

const RULE_KEYS: &[(&str, &str)] = &[
    ("new.arms.spies.ground", "false"),
    ("new.arms.drones.also", "lennokit"),
    ("new.terrains.port.like", "city"),
    ("units.spies", "1"),
    ("units.lennokit", "0.5"),
    ("units.armour", "2"),
    ("units.armour.attacker", "3"),
    ("units.armour.bad", "4"),
    ("units.armour.city", "5"),
    ("units.armour.port.good", "6"),
    ("modifiers.Ylivertainen aseistus", "1.5"),
];

fn toml(keys: &[(&str, &str)]) -> String {
    keys.iter()
        .map(|(key, text)| format!("'{key}' = '{text}'"))
        .join("\n")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn keys_in_any_order_give_one_battle_from_any_source(
        (keys, shuffled) in subsequence(BATTLE_KEYS, 9..=12).prop_flat_map(|keys| (Just(keys.clone()), Just(keys).prop_shuffle()))
    ) {
        let rules = marines();
        let terms = rules.terms();
        let battle = Scenario::under(&rules, keys).map(|scenario| scenario.battle).ok();
        let file = Draft::from_toml(&toml(&shuffled), "", terms).unwrap();
        prop_assert_eq!(file.orders.battle(terms).ok(), battle.clone());
        let cells = shuffled.iter().map(|&(key, text)| (BattleKey::find(key, terms).unwrap(), text));
        for reading in [Layer::of_cells(cells, terms), Layer::read(shuffled.clone(), terms)] {
            let mut draft = Draft::default();
            reading.strict().unwrap().apply_to_draft(&mut draft, terms).unwrap();
            prop_assert_eq!(draft.orders.battle(terms).ok(), battle.clone());
        }
        if let Some(battle) = battle {
            let keys = battle.keys(terms).into_iter().map(|(key, text)| (key.name(terms), text)).collect_vec();
            let again = Scenario::under(&rules, keys.iter().map(|(key, text)| (&**key, &**text)));
            prop_assert_eq!(again.unwrap().battle, battle);
        }
    }

    #[test]
    fn keys_in_any_order_give_one_set_of_rules_from_any_source(shuffled in Just(RULE_KEYS.to_vec()).prop_shuffle()) {
        let rules = Rules::from_toml(&toml(RULE_KEYS), "").unwrap();
        prop_assert_eq!(&Rules::from_toml(&toml(&shuffled), "").unwrap(), &rules);
        let layer = Layer::read(shuffled, Rules::standard().terms()).strict().unwrap();
        prop_assert_eq!(Rules::standard().with_layer(&layer).unwrap(), rules);
    }
}
