//! `need` against trying every mix.

use itertools::Itertools;
use kta::analysis::need::{Goal, Need};
use kta::engine::exact;
use kta::limits::Limit;
use kta::rules::{Army, ByArm, Count, Group};
use kta::{Battle, Chance, Rules, Side};
use proptest::prelude::*;
use serde_json::json;

use crate::strategies::{battles, house_rules, seeded};
use crate::support::{Folder, assert_close, assert_holds, battle, list, number};

fn assert_optimal(battle: &Battle, rules: &Rules, goal: Goal) {
    let mixes = goal
        .reserve
        .unwrap()
        .into_values()
        .map(|most| 0..=u64::from(most))
        .multi_cartesian_product();
    let priced = mixes.map(|mix| {
        let army = Army(ByArm::from_fn(|arm| {
            Count::between(mix[arm as usize], mix[arm as usize]).unwrap()
        }));
        let chance = exact::tally(
            &battle.reinforced(Group::main(goal.side), &army).unwrap(),
            rules,
        )
        .unwrap()
        .success(goal.side);
        (
            mix.iter()
                .zip(goal.prices.values())
                .map(|(count, &price)| count * u64::from(price))
                .sum::<u64>(),
            chance,
        )
    });
    let priced = priced
        .sorted_by(|a, b| a.0.cmp(&b.0).then(b.1.get().total_cmp(&a.1.get())))
        .collect_vec();
    let highest = priced
        .iter()
        .map(|mix| mix.1)
        .max_by(|a, b| a.get().total_cmp(&b.get()))
        .unwrap();
    let reachable = highest.reaches(goal.chance);
    let expected = priced
        .iter()
        .find(|mix| mix.1.reaches(if reachable { goal.chance } else { highest }))
        .unwrap();

    let need = Need::of(battle, rules, goal, Limit::SearchWork).unwrap();
    assert_eq!((need.reached, need.best.cost), (reachable, expected.0));
    assert_close(need.best.chance.get(), expected.1.get());
    assert!(
        need.best
            .add
            .values()
            .zip(goal.reserve.unwrap().values())
            .all(|(add, most)| add <= most)
    );
}

fn goals(most: u32) -> impl Strategy<Value = Goal> {
    let chance = proptest::sample::select(vec![0.0, 0.3, 0.5, 0.75, 0.9, 1.0]);
    let (prices, reserve) = (
        proptest::array::uniform4(1..5u32),
        proptest::array::uniform4(0..=most),
    );
    (any::<bool>(), chance, prices, reserve).prop_map(|(attacks, chance, prices, reserve)| Goal {
        side: if attacks {
            Side::Attacker
        } else {
            Side::Defender
        },
        chance: Chance::new(chance).unwrap(),
        prices: ByArm::from_array(prices),
        reserve: Some(ByArm::from_array(reserve)),
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_optimum_under_house_rules(battle in battles(6), rules in house_rules(), goal in goals(5)) {
        assert_optimal(&battle, &rules, goal);
    }

    #[test]
    fn the_optimum_from_nothing(infantry in 5..40, armour in 0..3, air in 0..3, goal in goals(14)) {
        let defender = format!("{infantry} infantry, {armour} armour, {air} air");
        assert_optimal(&battle(&[("attacker", ""), ("defender", &defender)]), &Rules::default(), Goal { side: Side::Attacker, ..goal });
    }
}

#[test]
fn one_unit_that_ends_a_doubling_beats_ten_others() {
    let need = Folder::new()
        .first("need -a 20jv -d '5jv 3pa' --weather good --cost '4 armour, 9 air, 9 artillery'");
    let options = list(&need["options"]);
    assert_eq!(
        options[0]["add"],
        json!({"infantry": 0, "artillery": 0, "armour": 1, "air": 0})
    );
    assert!(number(&need["single_arm"]["infantry"]["cost"]) > 10.0);
    assert!(
        options
            .iter()
            .map(|option| number(&option["cost"]))
            .is_sorted()
    );
    assert_eq!(
        format!(
            "{:.3} {:.3}",
            number(&need["now"]),
            number(&need["one_more"]["armour"])
        ),
        "0.004 0.971"
    );
}

#[test]
fn the_optimum_among_many_unlikely_situations() {
    let battle = battle(&[
        ("attacker", "3 infantry"),
        ("defender", "0-14 infantry, 0-11 artillery, 0-4 armour"),
    ]);
    for chance in ["35%", "70%", "100%"] {
        let (prices, reserve) = (
            ByArm::from_array([2, 2, 7, 4]),
            Some(ByArm::from_array([9, 9, 4, 3])),
        );
        assert_optimal(
            &battle,
            &Rules::default(),
            Goal {
                chance: Goal::parse_chance(chance).unwrap(),
                prices,
                reserve,
                ..Goal::default()
            },
        );
    }
}

#[test]
fn unknown_weather_is_shown_for_the_answer_too() {
    assert_holds(
        &Folder::new().ok("need -a '10jv 4iv' -d 20jv --chance 70%"),
        &["add nothing", "23.3 % in bad weather"],
    );
}

#[test]
fn what_cannot_be_reached_is_said_with_the_best_that_can() {
    let (folder, question) = (
        Folder::new(),
        "need -a 30jv -d 30jv --fortified --reserve '10 infantry'",
    );
    assert_holds(
        &folder.ok(question),
        &["cannot be reached", "52.8 %", "10 infantry"],
    );
    let need = folder.first(question);
    assert_eq!(
        (&need["options"], &need["reached"]),
        (&json!([]), &json!(false))
    );
    assert_close(
        number(&need["flanker"]["chance"]),
        folder.capture("-a 31jv -d 30jv"),
    );
}
