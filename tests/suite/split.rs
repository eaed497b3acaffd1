//! `split` against trying every division.

use std::cmp::Ordering;
use std::collections::HashMap;

use itertools::Itertools;
use kta::split::{Front, Objective, Pool};
use kta::{Arm, Battle, Chance, Chances, Division, Group, Rules, Side, Units};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::random::{ARMS, Troops, houses, orders, seeded};
use crate::support::{Folder, assert_close, assert_holds, battle, list, number};

fn units(counts: &[u32], rules: &Rules) -> Units {
    let each = ARMS.iter().zip(counts);
    let each = each.filter_map(|(name, &count)| Some(Units::of(rules.arm(name)?, count)));
    each.fold(Units::default(), |sum, units| sum.plus(&units))
}

fn portions(reserve: Units) -> Vec<Units> {
    let mut portions = vec![Units::default()];
    for (arm, most) in reserve.present() {
        let with_arm = portions.into_iter().cartesian_product(0..=most);
        portions = with_arm
            .map(|(rest, count)| rest.plus(&Units::of(arm, count)))
            .collect();
    }
    portions
}

fn divisions(reserve: Units, fronts: usize) -> Vec<Vec<Units>> {
    if fronts == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in portions(reserve) {
        let rest = divisions(Units::from_fn(|arm| reserve[arm] - first[arm]), fronts - 1);
        all.extend(rest.into_iter().map(|rest| [vec![first], rest].concat()));
    }
    all
}

fn chance(front: &Front, added: Units, side: Side, rules: &Rules) -> Chance {
    let group = front.joins.filter(|_| side == Side::Attacker);
    let battle = front
        .battle
        .reinforced(group.unwrap_or(Group::main(side)), added);
    let capture = Chances::of(&battle.unwrap(), rules).unwrap().capture();
    match side {
        Side::Attacker => capture,
        Side::Defender => capture.complement(),
    }
}

/// What divisions are compared by, in order.
#[derive(Debug)]
struct Merit {
    score: f64,
    weakest_first: Vec<f64>,
    units: u32,
}

impl Merit {
    fn of(division: &[Units], chances: Vec<f64>, fronts: &[Front], objective: Objective) -> Self {
        let total = fronts
            .iter()
            .zip(&chances)
            .map(|(front, chance)| front.worth * chance)
            .sum();
        let weakest_first = chances.into_iter().sorted_by(f64::total_cmp).collect_vec();
        Self {
            score: match objective {
                Objective::Total => total,
                Objective::Weakest => weakest_first[0],
            },
            weakest_first,
            units: division.iter().map(Units::total).sum(),
        }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let figures = self.weakest_first.iter().zip(&other.weakest_first);
        let mut figures = [(&self.score, &other.score)].into_iter().chain(figures);
        let differing = figures.find(|(a, b)| (*a - *b).abs() > 1e-13);
        differing.map_or(other.units.cmp(&self.units), |(a, b)| a.total_cmp(b))
    }
}

fn assert_optimal(fronts: &[Front], rules: &Rules, side: Side, reserve: Units) {
    let table = |front| -> HashMap<Units, f64> {
        let entry = |added| (added, chance(front, added, side, rules).get());
        portions(reserve).into_iter().map(entry).collect()
    };
    let tables = fronts.iter().map(table).collect_vec();
    let every_division = divisions(reserve, fronts.len());
    for objective in [Objective::Total, Objective::Weakest] {
        let merit = |division: &Vec<Units>| {
            let chances = tables
                .iter()
                .zip(division)
                .map(|(table, added)| table[added]);
            Merit::of(division, chances.collect(), fronts, objective)
        };
        let best = every_division
            .iter()
            .map(merit)
            .max_by(Merit::compare)
            .unwrap();
        let found = Division::of(
            fronts,
            rules,
            Pool {
                side,
                reserve,
                objective,
            },
        )
        .unwrap();
        let added = found.fronts.iter().map(|front| front.add).collect_vec();
        let own = merit(&added);
        assert!(
            own.compare(&best).is_eq(),
            "{objective:?}: {own:?} is not {best:?}"
        );
        assert_close(found.score, best.score);
        assert_eq!(
            added.iter().fold(found.left, |sum, add| sum.plus(add)),
            reserve
        );
    }
}

fn sides() -> impl Strategy<Value = Side> {
    select(&[Side::Attacker, Side::Defender][..])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_optimum_under_house_rules(
        fronts in vec((orders(4), select(&[1.0, 1.0, 0.0, 2.5][..]), any::<bool>(), any::<bool>()), 1..=4),
        house in houses(),
        side in sides(),
        reserve in [0..=5u32, 0..=1, 0..=2, 0..=1, 0..=1],
    ) {
        let rules = house.rules();
        let fronts = fronts.into_iter().map(|(mut orders, worth, joins_flank, starts_empty)| {
            match side {
                Side::Attacker if starts_empty => orders.main = Troops::range(0, 0, 0),
                Side::Defender if starts_empty => orders.defender = Troops::range(0, 0, 0),
                _ => {}
            }
            Front { battle: orders.battle(&rules), worth, joins: joins_flank.then_some(Group::Flank) }
        });
        assert_optimal(&fronts.collect_vec(), &rules, side, units(&reserve, &rules));
    }

    #[test]
    fn the_optimum_where_many_divisions_tie(
        enemies in vec((1..5, 0..2), 3..=5),
        side in sides(),
        reserve in [0..=11u32, 0..=0, 0..=1, 0..=1],
    ) {
        let rules = Rules::default();
        let front = |(infantry, air)| {
            let enemy = format!("{infantry} infantry, {air} air");
            Front::new(battle(&[(&side.to_string(), ""), (&side.enemy().to_string(), &enemy)]))
        };
        let fronts = enemies.into_iter().map(front).collect_vec();
        assert_optimal(&fronts, &rules, side, units(&reserve, &rules));
    }
}

fn attack(battles: impl IntoIterator<Item = Battle>, rules: &Rules, infantry: u32) -> Division {
    let pool = Pool {
        side: Side::Attacker,
        reserve: Units::of(Arm::INFANTRY, infantry),
        objective: Objective::Total,
    };
    Division::of(
        &battles.into_iter().map(Front::new).collect_vec(),
        rules,
        pool,
    )
    .unwrap()
}

#[test]
fn the_optimum_where_some_fronts_must_stay_hopeless() {
    let rules = Rules::default();
    let front = |enemy| Front::new(battle(&[("attacker", ""), ("defender", enemy)]));
    let fronts = ["9jv", "6-8jv", "7jv 1iv", "8jv", "10jv"].map(front);
    for infantry in [6, 10, 14] {
        let reserve = units(&[infantry, 0, 1, 0], &rules);
        assert_optimal(&fronts, &rules, Side::Attacker, reserve);
    }
}

#[test]
fn units_that_would_bring_a_fortification_back_are_left() {
    let rules = Rules::default().with([("flanking.share", "25")]).unwrap();
    let keys = [
        ("attacker", "20 jv"),
        ("flank", "10 jv"),
        ("defender", "35 jv"),
        ("fortified", "x"),
    ];
    let division = attack([battle(&keys)], &rules, 15);
    assert_eq!(
        (division.fronts[0].add.total(), division.left.total()),
        (10, 5)
    );
}

#[test]
fn the_fronts_share_the_weather() {
    let front = |weather| {
        battle(&[
            ("attacker", "10 jv 4 iv"),
            ("defender", "24 jv"),
            ("weather", weather),
        ])
    };
    let all = |first, second| attack([front(first), front(second)], &Rules::default(), 0).all;
    let in_each = ["good", "variable", "bad"].map(|weather| all(weather, weather).unwrap().get());
    assert_close(
        all("any", "any").unwrap().get(),
        in_each.iter().sum::<f64>() / 3.0,
    );
    assert_eq!(all("any", "good 3, bad 1"), None);
}

const FRONTS: &str = "name,defender,worth\nNear,10 jv,2\nFar,10 jv,\nWall,90 jv,5\n";

#[test]
fn the_answer_names_what_is_given_up_and_what_is_left() {
    let (folder, question) = (
        Folder::with(&[("fronts.csv", FRONTS)]),
        "split fronts.csv --reserve 40jv",
    );
    assert_holds(
        &folder.ok(question),
        &[
            "3.00 out of 8",
            "Given up: Wall.",
            "at home: 8 infantry",
            "Added units join",
        ],
    );
    assert_holds(
        &folder.ok(&format!("{question} --lang fi")),
        &["3,00", "luovutaan: Wall"],
    );
    assert_holds(
        &folder.ok(&format!("{question} --format csv")),
        &["\nNear,2,16,0,0,0,1,"],
    );
    let answer = folder.json(question);
    assert_eq!(
        (number(&answer["score"]), number(&answer["all"])),
        (3.0, 0.0)
    );
    assert_eq!(answer["left"]["infantry"], 8);
    let given_up = list(&answer["fronts"])
        .iter()
        .map(|front| &front["given_up"]);
    assert_eq!(json!(given_up.collect_vec()), json!([false, false, true]));
    let even = 2.0 * folder.capture("-a 14jv -d 10jv") + folder.capture("-a 13jv -d 10jv");
    assert_close(number(&answer["gain"]), 3.0 - even);
}

#[test]
fn bad_input_and_sizes_past_a_limit_are_refused() {
    let many = "name,defender\n".to_owned() + &"Front,1 jv\n".repeat(101);
    let folder = Folder::with(&[
        ("fronts.csv", FRONTS),
        ("many.csv", &many),
        ("worth.csv", "name,defender,worth\nNear,10 jv,-1\n"),
    ]);
    folder.refuses("split worth.csv --reserve 5jv", &["worth.csv", "-1"]);
    folder.refuses("split fronts.csv --reserve 5-9jv", &["--reserve"]);
    folder.refuses("split many.csv --reserve 5jv", &["100 fronts"]);
    folder.refuses(
        "split fronts.csv --reserve '999jv 99ty 99pa'",
        &["portions"],
    );
    folder.refuses(
        "split fronts.csv --reserve '9999jv 299pa'",
        &["steps of work"],
    );
}
