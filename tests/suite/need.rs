//! `need` against trying every mix.

use itertools::Itertools;
use kta::{Battle, ByArm, Chance, Chances, Goal, Group, Need, Rules, Side, Tenths, Units};
use proptest::array::uniform6;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::random::{ARMS, Troops, houses, orders, seeded};
use crate::support::{Folder, assert_close, assert_holds, battle, list, number};

/// A goal with a price, in tenths, and a reserve of each of the `ARMS`.
#[derive(Clone, Copy, Debug)]
struct Market {
    side: Side,
    chance: f64,
    prices: [u64; 6],
    reserve: [u32; 6],
}

fn by_arm<T: Copy + Default>(values: &[T], rules: &Rules) -> ByArm<T> {
    let mut table = ByArm::default();
    for (name, &value) in ARMS.iter().zip(values) {
        rules
            .arm(name)
            .into_iter()
            .for_each(|arm| table[arm] = value);
    }
    table
}

/// The cost and chance of every mix, cheapest first and then best first.
fn every_mix(battle: &Battle, rules: &Rules, market: Market) -> Vec<(u64, Chance)> {
    let mixes = market
        .reserve
        .map(|most| 0..=most)
        .into_iter()
        .multi_cartesian_product();
    let priced = mixes.map(|mix| {
        let added: Units = by_arm(&mix, rules);
        let reinforced = battle.reinforced(Group::main(market.side), added).unwrap();
        let capture = Chances::of(&reinforced, rules).unwrap().capture();
        let cost: u64 = mix
            .iter()
            .zip(market.prices)
            .map(|(&count, price)| u64::from(count) * price)
            .sum();
        (
            cost,
            if market.side == Side::Attacker {
                capture
            } else {
                capture.complement()
            },
        )
    });
    priced
        .sorted_by(|a, b| a.0.cmp(&b.0).then(b.1.get().total_cmp(&a.1.get())))
        .collect()
}

fn assert_optimal(battle: &Battle, rules: &Rules, market: Market) {
    let goal = Goal {
        side: market.side,
        chance: Chance::new(market.chance).unwrap(),
        prices: by_arm(&market.prices.map(|tenths| Some(Tenths(tenths))), rules),
        reserve: Some(by_arm(&market.reserve, rules)),
    };
    let mixes = every_mix(battle, rules, market);
    let highest = mixes
        .iter()
        .map(|mix| mix.1)
        .max_by(|a, b| a.get().total_cmp(&b.get()))
        .unwrap();
    let reachable = highest.reaches(goal.chance);
    let wanted = if reachable { goal.chance } else { highest };
    let (cost, chance) = mixes.into_iter().find(|mix| mix.1.reaches(wanted)).unwrap();

    let need = Need::of(battle, rules, goal).unwrap();
    assert_eq!((need.reached, need.best.cost), (reachable, Tenths(cost)));
    assert_close(need.best.chance.get(), chance.get());
    assert!(
        need.best
            .add
            .present()
            .all(|(arm, added)| added <= goal.reserve.unwrap()[arm])
    );
}

fn markets(most: [u32; 6]) -> impl Strategy<Value = Market> {
    let side = select(&[Side::Attacker, Side::Attacker, Side::Defender][..]);
    let chance = select(&[0.0, 0.3, 0.5, 0.75, 0.9, 1.0][..]);
    let prices = uniform6(select(&[10, 10, 15, 20, 35][..]));
    (side, chance, prices, most.map(|most| 0..=most)).prop_map(|(side, chance, prices, reserve)| {
        Market {
            side,
            chance,
            prices,
            reserve,
        }
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_optimum_under_house_rules(orders in orders(6), house in houses(), market in markets([9, 3, 4, 2, 2, 1])) {
        let rules = house.rules();
        assert_optimal(&orders.battle(&rules), &rules, market);
    }

    #[test]
    fn the_optimum_beside_flankers(mut orders in orders(9), flankers in 1..4i64, house in houses(), market in markets([25, 6, 4, 3, 0, 0])) {
        let rules = house.rules();
        orders.flank = Troops::range(0, flankers, flankers);
        assert_optimal(&orders.battle(&rules), &rules, Market { side: Side::Attacker, ..market });
    }

    #[test]
    fn the_optimum_from_nothing(infantry in 5..40, armour in 0..3, air in 0..3, market in markets([14, 14, 14, 14, 0, 0])) {
        let defender = format!("{infantry} infantry, {armour} armour, {air} air");
        let battle = battle(&[("attacker", ""), ("defender", &defender)]);
        assert_optimal(&battle, &Rules::default(), Market { side: Side::Attacker, ..market });
    }
}

#[test]
fn the_optimum_among_many_unlikely_situations() {
    let defender = "0-14 infantry, 0-11 artillery, 0-4 armour";
    let battle = battle(&[("attacker", "3 infantry"), ("defender", defender)]);
    for chance in [0.35, 0.7, 1.0] {
        let market = Market {
            side: Side::Attacker,
            chance,
            prices: [20, 20, 70, 40, 10, 10],
            reserve: [9, 9, 4, 3, 0, 0],
        };
        assert_optimal(&battle, &Rules::default(), market);
    }
}

#[test]
fn one_more_unit_can_bring_a_fortification_back() {
    let rules = Rules::default().with([("flanking.share", "25")]).unwrap();
    let battle = battle(&[
        ("attacker", "20 jv"),
        ("flank", "10 jv"),
        ("defender", "35 jv"),
        ("fortified", "x"),
    ]);
    let reserve = Some(Units::of(kta::Arm::INFANTRY, 15));
    let need = Need::of(
        &battle,
        &rules,
        Goal {
            reserve,
            ..Goal::default()
        },
    )
    .unwrap();
    assert_eq!((need.reached, need.best.add.total()), (false, 10));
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
