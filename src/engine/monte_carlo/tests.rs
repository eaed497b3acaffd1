//! Goodness of fit of every kind of draw, by both methods, against the exact engine.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete};

use super::*;
use crate::engine::exact::{self, Model};
use crate::engine::{Distribution, Outcome};
use crate::rules::{
    Alternative, Arm, Army, Condition, Count, Fraction, Group, Item, Likelihood, Mix, MixPart,
    Setup, Side, all,
};
use crate::scenario::{Scenario, parse_army};

const RUNS: u64 = 40_000;

/// Pearson's test of runs against chances. Cells that expect few runs join the next.
#[track_caller]
pub(in crate::engine) fn assert_fits(runs: &[f64], chances: &[f64]) {
    let total: f64 = runs.iter().sum();
    let (mut statistic, mut cells) = (0.0, 0.0);
    let (mut seen, mut expected) = (0.0, 0.0);
    for (&runs, &chance) in runs.iter().zip(chances) {
        assert!(chance > 0.0 || runs == 0.0, "the impossible happened");
        seen += runs;
        expected += chance * total;
        if expected >= 20.0 {
            statistic += (seen - expected).powi(2) / expected;
            cells += 1.0;
            (seen, expected) = (0.0, 0.0);
        }
    }
    let tail = ChiSquared::new(f64::max(cells - 1.0, 1.0))
        .unwrap()
        .sf(statistic);
    assert!(tail > 1e-5, "chi-square {statistic} over {cells} cells");
}

fn assert_distribution_fits(mut simulated: Distribution, mut exact: Distribution) {
    assert!(exact.bounds.low <= simulated.bounds.low && simulated.bounds.high <= exact.bounds.high);
    simulated.align(&mut exact);
    let (runs, chances): (Vec<_>, Vec<_>) = (exact.cells.iter())
        .map(|cell| (simulated.weight_at(cell.value), cell.weight))
        .unzip();
    let all_runs: f64 = simulated.cells.iter().map(|cell| cell.weight).sum();
    assert_eq!(runs.iter().sum::<f64>(), all_runs);
    let fought: f64 = chances.iter().sum();
    assert_fits(
        &runs,
        &Vec::from_iter(chances.iter().map(|each| each / fought)),
    );
}

fn assert_battle_fits(battle: &Battle, rules: &Rules) {
    let chances = exact::tally(battle, rules).unwrap();
    let exact = Model::of(battle, rules).unwrap().spreads(true);
    for method in [Method::Crowds, Method::Blocks] {
        let trial = Battles {
            battle,
            rules,
            histograms: &|| Some(Histograms::new(battle, rules, true)),
            plan: Plan {
                method,
                batch: RUNS / 2,
                steps: 0.0,
            },
        };
        let record = drive(&trial, &subject::of(battle, 0), Sampling::new(RUNS, 1));
        assert_eq!(record.tally.total(), RUNS as f64);
        for outcome in all::<Outcome>() {
            let (runs, chance) = (record.tally.split(outcome), chances.chance(outcome).get());
            assert_fits(&[runs.hits, runs.misses], &[chance, 1.0 - chance]);
        }
        let spreads = record.histograms.unwrap().spreads(RUNS);
        assert_distribution_fits(spreads.margin.unwrap(), exact.margin.clone().unwrap());
        for (side, tcv) in spreads.tcv {
            assert_distribution_fits(tcv, exact.tcv[side].clone());
        }
    }
}

fn battle(attacker: &str, defender: &str) -> Battle {
    changed(attacker, defender, |_| {})
}

fn changed(attacker: &str, defender: &str, change: impl FnOnce(&mut Setup)) -> Battle {
    let scenario = Scenario::new([("attacker", attacker), ("defender", defender)]);
    let mut setup = Setup::clone(&scenario.unwrap().battle);
    change(&mut setup);
    Battle::new(setup, &Rules::default()).unwrap()
}

fn army(text: &str) -> Army {
    parse_army(text, Rules::default().terms()).unwrap()
}

fn percent(percent: u16) -> Likelihood {
    Likelihood::from_hundredths(100 * percent).unwrap()
}

fn mix(low: u32, high: u32) -> Army {
    let parts = [
        (Some(Arm::INFANTRY), 6),
        (None, 2),
        (Some(Arm::ARMOUR), 1),
        (Some(Arm::AIR), 2),
    ];
    let mix = Mix {
        total: Count { low, high },
        parts: parts.map(|(arm, weight)| MixPart { arm, weight }).to_vec(),
    };
    Army::new([Item::Mix(mix)]).unwrap()
}

#[test]
fn luck_and_weather_fit() {
    assert_battle_fits(&battle("40jv", "38jv"), &Rules::default());
    assert_battle_fits(&battle("20jv 3iv", "24jv 2pa"), &Rules::default());
}

#[test]
fn ranges_fit_even_if_they_leave_no_battle_or_no_ground_unit() {
    assert_battle_fits(&battle("0-3jv 0-2iv", "0-4jv 0-1iv"), &Rules::default());
}

#[test]
fn huge_armies_fit() {
    for defender in ["400000-400001jv", "399500-400400jv"] {
        assert_battle_fits(&battle("400000jv", defender), &Rules::default());
    }
}

#[test]
fn choices_and_conditions_fit() {
    let inner = Army::new([Item::maybe(army("1-3iv"), percent(30))]).unwrap();
    let alternatives = [
        (7, army("10jv")),
        (2, army("3pa").plus(&inner).unwrap()),
        (4, mix(5, 6)),
    ];
    let choice = alternatives.map(|(weight, army)| Alternative { weight, army });
    let battle = changed("12jv 1iv", "1jv", |setup| {
        setup.armies[Group::Defender] = Army::new([Item::Choice(choice.to_vec())]).unwrap();
        setup.conditions[Condition::FORTIFIED] = percent(35);
        setup.conditions[Condition::ATTACKER_HOPELESS] = percent(80);
    });
    assert_battle_fits(&battle, &Rules::default());
}

#[test]
fn mixes_fit() {
    let battle = changed("15jv 1pa", "1jv", |setup| {
        setup.armies[Group::Defender] = mix(9, 12)
    });
    assert_battle_fits(&battle, &Rules::default());
}

#[test]
fn large_mixes_fit() {
    let parts = [(Some(Arm::INFANTRY), 5), (None, 3), (Some(Arm::AIR), 1)];
    let mix = Mix {
        total: Count::at(block_mix::MOST_ROLLED + 1),
        parts: parts.map(|(arm, weight)| MixPart { arm, weight }).to_vec(),
    };
    let defender = Army::new([Item::Mix(mix)]).unwrap();
    let battle = battle("120jv 2iv", "1jv").with_army(Group::Defender, defender);
    assert_battle_fits(&battle, &Rules::default());
}

#[test]
fn house_rules_fit() {
    let battle = changed("4-9jv 0-3pa", "6-12jv 1-2pa", |setup| {
        setup.armies[Group::Flank] = army("0-4jv");
        setup.conditions[Condition::FORTIFIED] = percent(70);
    });
    for keys in [
        [
            ("superiority.ratio", "1.5"),
            ("flanking.effect", "proportional"),
            ("luck.applied", "last"),
        ],
        [
            ("luck.faces", "-30, 0, 0, 25, 50"),
            ("outcome.halves", "even"),
            ("outcome.ties", "attacker"),
        ],
        [
            ("superiority.ratio", "1"),
            ("superiority.counts", "excess"),
            ("flanking.share", "25"),
        ],
    ] {
        assert_battle_fits(&battle, &Rules::default().with(keys).unwrap());
    }
}

#[test]
fn a_fork_of_a_thousand_is_binomial() {
    let (mut dice, mut runs) = (Dice::new([3; 32]), vec![0.0; 1001]);
    for _ in 0..10_000 {
        runs[dice.fork(1000, Fraction::new(3, 7)) as usize] += 1.0;
    }
    let binomial = Binomial::new(3.0 / 7.0, 1000).unwrap();
    assert_fits(
        &runs,
        &Vec::from_iter((0..=1000).map(|hits| binomial.pmf(hits))),
    );
}

#[test]
fn few_values_are_listed_however_far_apart() {
    let battle = battle("1000000jv", "1000000jv");
    let simulated = simulate(&battle, &Rules::default(), false, Sampling::new(RUNS, 1));
    let tcv = &simulated.spreads.tcv[Side::Attacker];
    let values: Vec<_> = tcv.cells.iter().map(|cell| cell.value).collect();
    assert_eq!(
        values,
        Vec::from_iter((80..=120).map(|percent| percent * 10_000))
    );
}

#[test]
fn counts_do_not_depend_on_the_threads() {
    let battle = battle("1-900jv 0-50iv", "5000-5900pa 0-2iv");
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let run = || simulate(&battle, &Rules::default(), true, Sampling::new(200_001, 1));
        pool.unwrap().install(run)
    };
    assert_eq!(on_threads(1), on_threads(3));
}
