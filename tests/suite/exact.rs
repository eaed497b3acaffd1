//! The exact engine against outside figures and brute force.

use std::collections::BTreeMap;

use kta::analysis::odds::Explanation;
use kta::rules::{Arm, Army, ByArm, Count, Group, all};
use kta::{Battle, Chances, Distribution, Odds, Outcome, Rules, Side, Spreads};
use proptest::prelude::*;

use crate::brute_force;
use crate::strategies::{battles, house_rules, seeded};
use crate::support::{Folder, assert_close, battle, capture};

/// The file's fractions were computed by a program outside the project.
#[test]
fn all_300_reference_cases() {
    let cases = include_str!("../data/odds.csv");
    let answers = Folder::with(&[("cases.csv", cases)]).ok("odds cases.csv --format csv");
    let rows = |text: &str| {
        csv::Reader::from_reader(text.as_bytes())
            .records()
            .map(Result::unwrap)
            .collect::<Vec<_>>()
    };
    let (cases, answers) = (rows(cases), rows(&answers));
    assert_eq!((cases.len(), answers.len()), (300, 300));
    for (case, answer) in cases.iter().zip(answers) {
        for (fraction, figure) in case.iter().skip(11).zip(answer.iter().skip(1)) {
            let (over, under) = fraction.split_once('/').unwrap_or((fraction, "1"));
            let expected = over.parse::<f64>().unwrap() / under.parse::<f64>().unwrap();
            assert_eq!(figure.parse::<f64>().unwrap(), expected, "{}", &case[0]);
        }
    }
}

pub fn three(spreads: &Spreads) -> [&Distribution; 3] {
    [
        &spreads.tcv[Side::Attacker],
        &spreads.tcv[Side::Defender],
        spreads.margin.as_ref().unwrap(),
    ]
}

fn assert_matches_brute_force(battle: &Battle, rules: &Rules) {
    let (truth, odds) = (
        brute_force::count(battle, rules),
        Odds::of(battle, rules, true).unwrap(),
    );
    assert_eq!(
        odds.chances.outcomes,
        Chances::of(battle, rules).unwrap().outcomes
    );
    for (chance, expected) in odds.chances.outcomes.into_values().zip(truth.outcomes) {
        assert_close(chance.get(), expected);
        assert_eq!(chance.get() == 0.0, expected == 0.0);
    }
    assert_close(
        odds.chances
            .outcomes
            .values()
            .skip(1)
            .map(|chance| chance.get())
            .sum(),
        1.0,
    );
    for (spread, expected) in three(&odds.spreads).into_iter().zip(&truth.spreads) {
        let mut binned = BTreeMap::from_iter(spread.chances().map(|(start, _)| (start, 0.0)));
        for (&value, &chance) in expected {
            let (start, sum) = binned.range_mut(..=value).next_back().unwrap();
            assert!(value < start + spread.grid.width());
            *sum += chance;
        }
        spread
            .chances()
            .for_each(|(start, chance)| assert_close(chance, binned[&start]));
        let fought: f64 = expected.values().sum::<f64>().max(f64::MIN_POSITIVE);
        let mean = expected
            .iter()
            .map(|(&value, chance)| value as f64 * chance)
            .sum::<f64>()
            / fought;
        let variance = expected
            .iter()
            .map(|(&value, chance)| (value as f64 - mean).powi(2) * chance)
            .sum::<f64>();
        assert!(
            (spread.mean - mean).abs() < 1e-6
                && (spread.deviation - (variance / fought).sqrt()).abs() < 1e-6
        );
    }
}

#[test]
fn binned_distributions_are_exact_in_their_bins() {
    for ties in ["defender", "attacker"] {
        let rules = Rules::default()
            .with([
                ("luck.range", "20"),
                ("luck.step", "2"),
                ("outcome.ties", ties),
            ])
            .unwrap();
        let battle = battle(&[
            ("attacker", "9000-9120 armour"),
            ("defender", "70000-70025 infantry"),
            ("weather", "good"),
        ]);
        let spreads = Odds::of(&battle, &rules, true).unwrap().spreads;
        assert!(
            spreads.tcv[Side::Attacker].grid.width() > 1
                && spreads.margin.unwrap().grid.width() > 1
        );
        assert_matches_brute_force(&battle, &rules);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn exact_equals_brute_force(battle in battles(9), rules in house_rules()) {
        assert_matches_brute_force(&battle, &rules);
    }

    #[test]
    fn a_verdict_reached_early_is_the_full_counts(battle in battles(9), rules in house_rules(), points in 0..20u64) {
        let model = kta::engine::exact::Model::of(&battle, &rules).unwrap();
        for side in all::<Side>() {
            let chance = model.tally_with(side, |base| base + points).success(side);
            for target in [0.0, 0.1, 0.5, 0.9, 1.0, chance.get()].map(|p| kta::Chance::new(p).unwrap()) {
                prop_assert_eq!(model.reaches_with(side, |base| base + points, target), chance.reaches(target));
            }
        }
    }

    #[test]
    fn one_more_unit_never_lowers_its_sides_odds(battle in battles(12)) {
        let rules = Rules::default();
        let before = capture(&battle, &rules);
        for (group, arm) in itertools::iproduct!(all::<Group>(), all::<Arm>()) {
            let one = Army(ByArm::from_fn(|each| Count::between((each == arm).into(), (each == arm).into()).unwrap()));
            let gain = capture(&battle.reinforced(group, &one).unwrap(), &rules) - before;
            let gain = if group == Group::Defender { -gain } else { gain };
            prop_assert!(gain >= -1e-12);
        }
    }

    #[test]
    fn the_worksheet_spans_exactly_the_tcvs_that_occur(battle in battles(9), rules in house_rules()) {
        let truth = brute_force::count(&battle, &rules);
        let sides = Explanation::of(&battle, &rules).unwrap().worksheet.sides;
        prop_assert_eq!(sides.is_none(), truth.spreads[0].is_empty());
        for ((_, sums), tcvs) in sides.iter().flatten().zip(&truth.spreads) {
            prop_assert_eq!(sums.tcvs.iter().map(|span| span.0 as i64).min(), tcvs.keys().copied().min());
            prop_assert_eq!(sums.tcvs.iter().map(|span| span.1 as i64).max(), tcvs.keys().copied().max());
        }
    }

    #[test]
    fn best_and_worst_case_are_the_extremes_of_all_counts(battle in battles(6), rules in house_rules()) {
        use itertools::Itertools;
        let ranges = battle.armies.values().flat_map(|army| army.0.into_values()).map(|n| n.low()..=n.high());
        let each = ranges.multi_cartesian_product().map(|counts| {
            let count = |group: Group, arm: Arm| u64::from(counts[4 * group as usize + arm as usize]);
            let army = |group| Army(ByArm::from_fn(|arm| Count::between(count(group, arm), count(group, arm)).unwrap()));
            Chances::of(&battle.with_armies(enum_map::EnumMap::from_fn(army)), &rules).unwrap().outcomes[Outcome::Capture].get()
        });
        let (worst, best) = each.minmax().into_option().unwrap();
        match Explanation::of(&battle, &rules).unwrap().extremes {
            Some(extremes) => prop_assert_eq!((extremes[Side::Defender].1.get(), extremes[Side::Attacker].1.get()), (worst, best)),
            None => prop_assert!(!battle.has_range()),
        }
    }
}
