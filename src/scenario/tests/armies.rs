use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_refused, seeded};
use crate::rules::{Arm, Count, Likelihood, Rules, Tenths, Terms};
use crate::scenario::{
    Canonical, Wording, parse_army, parse_count, parse_forecast, parse_prices, parse_reserve,
    write_army, write_count,
};

fn terms() -> &'static Terms {
    Rules::standard().terms()
}

fn rewritten(text: &str, terms: &Terms) -> String {
    let army = parse_army(text, terms).unwrap_or_else(|error| panic!("{text}: {error}"));
    write_army(&army, &Canonical(terms))
}

#[test]
fn armies_are_read_as_typed() {
    for (text, army) in [
        ("10jv 2pa 1iv", "10 infantry, 2 armour, 1 air"),
        ("10 inf + 2 tanks", "10 infantry, 2 armour"),
        ("JV: 10; PA=2", "10 infantry, 2 armour"),
        ("JV 10 yksikköä", "10 infantry"),
        ("3xTY ja 1×IV", "3 artillery, 1 air"),
        ("8 to 12 inf. and 2 armor", "8-12 infantry, 2 armour"),
        ("8..12 jalkava\u{308}ki\u{a0}", "8-12 infantry"),
        ("1\u{a0}200-1\u{a0}300\u{a0}jv", "1200-1300 infantry"),
        ("10 infantry,200 armour,", "10 infantry, 200 armour"),
        ("2 air force units", "2 air"),
        ("1\u{200b}0 jv", "10 infantry"),
        ("0 infantry", "none"),
        ("Ei mitään", "none"),
        ("–", "none"),
        ("1-2 jv, 3-4 jv", "1-2 infantry, 3-4 infantry"),
        ("10 jv tai 12 jv", "10 or 12 infantry"),
        ("20 jv, 0 or 3 air", "20 infantry, 0 or 3 air"),
        ("ehkä 3 IV, 2 PA", "2 armour, 3 air 50%"),
        ("1 or 3 air 12,5 %", "1 or 3 air 12.5%"),
        (
            "(10 jv, 2 iv) or (6 pa)",
            "(10 infantry, 2 air) or 6 armour",
        ),
        (
            "(10 jv) 70% or (6 pa) 30%",
            "10 infantry 70% or 6 armour 30%",
        ),
        ("20 jv, (2 iv or 3 pa)", "20 infantry, (2 air or 3 armour)"),
        (
            "18-22 yksikköä suhteessa (6jv 2ty)",
            "18-22 of (6 infantry, 2 artillery)",
        ),
        (
            "10 or 20 of (1 jv, 6 none)",
            "10 or 20 of (1 infantry, 6 none)",
        ),
    ] {
        assert_eq!(rewritten(text, terms()), army, "{text}");
    }
}

#[test]
fn what_has_no_reading_or_two_is_refused() {
    let deep = "(".repeat(40_000);
    let deep_mixes = "1 of (".repeat(10_000);
    for (text, message) in [
        (
            "20 infantry, 2 air or 3 armour",
            "\"20 infantry, (2 air or 3 armour)\" or \"(20 infantry, 2 air) or 3 armour\"",
        ),
        (
            "3 pa tai 1 tai 2 iv",
            "\"(3 pa) tai (1 tai 2 iv)\" or \"3 pa tai 1 iv tai 2 iv\"",
        ),
        (
            "maybe 2 iv or 3 pa",
            "\"(maybe 2 iv) or (3 pa)\" or \"maybe (2 iv or 3 pa)\"",
        ),
        ("20 units", "\"20 of (6 infantry"),
        ("noin 20", "18-22 of ("),
        ("maybe 3 air 30%", "two chances"),
        ("10 jv or 4 pa 30%", "only some"),
        ("10 jv 60% or 4 pa 30%", "add up to 100"),
        ("3 air 101%", "from 0% to 100%"),
        ("no 3 air", "cannot read"),
        ("10 jv or", "cannot read"),
        ("(10 jv", "without its pair"),
        ("(((1 jv)))", "limit of 2 brackets"),
        (&deep, "limit of 2 brackets"),
        (&deep_mixes, "limit of 2 brackets"),
        ("1001 of (1 jv, 1 pa)", "limit of 1,000"),
        ("20 of (1-2 jv, 1 pa)", "proportions"),
        ("-3 infantry", "negative count"),
        ("2,5 infantry", "2,5 is not a whole number"),
        ("1.000 infantry", "1.000 is not a whole number"),
        ("12-8 infantry", "12-8 runs backwards"),
        ("10 infantyr", "did you mean \"infantry\"?"),
        ("10", "10 of which arm?"),
        ("air", "has no count"),
    ] {
        assert_refused(parse_army(text, terms()), message);
    }
}

#[test]
fn a_count_is_an_army_without_its_arm() {
    for (count, army) in [
        ("30,0", "30 air"),
        ("0 or 3", "0 or 3 air"),
        ("maybe 3", "3 air 50%"),
        ("3 100%", "3 air"),
        ("2-4", "2-4 air"),
        ("", "none"),
    ] {
        assert_eq!(
            parse_count(count, Arm::AIR, terms()),
            parse_army(army, terms()),
            "{count}"
        );
    }
    assert_refused(parse_count("8, 12", Arm::AIR, terms()), "a count such as");
    for date in [
        "8.12.2026",
        "Aug-12",
        "8/12/2026",
        "2026-08-12 00:00:00",
        "8.12.",
        "12.elo",
    ] {
        assert_refused(parse_count(date, Arm::AIR, terms()), "turned into a date");
    }
}

#[test]
fn a_declared_arm_may_have_digits_and_several_words() {
    let keys = [
        ("new.arms.heavy-armour", "{}"),
        ("new.arms.t34", "{}"),
        ("units.heavy armour", "5"),
        ("units.T34", "4"),
    ];
    let rules = Rules::default().with(keys).unwrap();
    assert_eq!(
        rewritten("2 Heavy armour 1 armour t34 3", rules.terms()),
        "1 armour, 2 heavy-armour, 3 t34"
    );
}

#[test]
fn prices_reserves_and_forecasts_are_read_as_typed() {
    let prices = parse_prices("jv 1, 3,5 pa", terms()).unwrap();
    assert_eq!(
        [Arm::INFANTRY, Arm::ARMOUR, Arm::AIR].map(|arm| prices[arm]),
        [Some(Tenths(10)), Some(Tenths(35)), None]
    );
    assert_eq!(
        parse_prices("2", terms()).unwrap()[Arm::AIR],
        Some(Tenths(20))
    );
    assert_refused(parse_prices("0 jv", terms()), "at least 0.1");
    assert_refused(parse_reserve("maybe 3 pa", terms()), "not allowed");
    for (text, read) in [
        ("Huono sää", "bad"),
        ("good or bad", "good 1, bad 1"),
        ("good 75%, bad 25%", "good 3, bad 1"),
        ("good..bad", "any"),
    ] {
        assert_eq!(parse_forecast(text).unwrap().to_string(), read);
    }
    for text in [
        "good 70%",
        "good 2, bad",
        "good 0",
        "good, good",
        "2",
        "sunny",
        "good 1..bad 2",
    ] {
        assert!(parse_forecast(text).is_err(), "{text}");
    }
}

struct Finnish;

impl Wording for Finnish {
    fn arm(&self, arm: Arm) -> String {
        terms()[arm].names.also[0].clone()
    }

    fn count(&self, count: Count) -> String {
        Canonical(terms()).count(count).replace('-', "–")
    }

    fn chance(&self, chance: Likelihood) -> String {
        chance.to_string().replace('.', ",").replace('%', " %")
    }

    fn or(&self) -> String {
        "tai".into()
    }

    fn of(&self) -> String {
        "suhteessa".into()
    }

    fn none(&self) -> String {
        "ei joukkoja".into()
    }
}

/// Mostly well-formed armies, with brackets up to two deep.
fn armies() -> impl Strategy<Value = String> {
    let item =
        "(0|2|3|1-4|0 or 3|2 or 3 or 120) (jv|iv|of \\(2 jv, 1 (pa|none)\\))( 30%| 12\\.25%)?";
    item.prop_recursive(2, 12, 3, |inner| {
        let shapes = select(
            &[
                "A, B",
                "(A) or (B)",
                "(A) 70% or (B) 30%",
                "maybe (A), B",
                "((A) or none), B",
            ][..],
        );
        (shapes, inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn written_armies_read_back_the_same(text in armies()) {
        if let Ok(army) = parse_army(&text, terms()) {
            for wording in [&Canonical(terms()) as &dyn Wording, &Finnish] {
                let written = write_army(&army, wording);
                prop_assert_eq!(parse_army(&written, terms()), Ok(army.clone()), "{}", written);
                if let Some(count) = write_count(&army, Arm::AIR, wording) {
                    let air = army.without(Arm::INFANTRY).without(Arm::ARMOUR);
                    prop_assert_eq!(parse_count(&count, Arm::AIR, terms()), Ok(air), "{}", count);
                }
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_words(text in "(\\PC|[-(),.%+ ]|[0-9]{1,22}|[0-9] ?|jv |iv |or |of \\(|maybe |none |units ){0,12}") {
        let errors = [
            parse_army(&text, terms()).err(),
            parse_count(&text, Arm::AIR, terms()).err(),
            parse_prices(&text, terms()).err(),
            parse_forecast(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().is_empty());
        }
    }
}
