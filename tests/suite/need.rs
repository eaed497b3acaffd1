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
    /// The group that added units join.
    group: Group,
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
        let reinforced = battle.reinforced(market.group, added).unwrap();
        let capture = Chances::of(&reinforced, rules).unwrap().capture();
        let cost: u64 = mix
            .iter()
            .zip(market.prices)
            .map(|(&count, price)| u64::from(count) * price)
            .sum();
        (
            cost,
            if market.group.side() == Side::Attacker {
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

impl Market {
    fn goal(self, rules: &Rules) -> Goal {
        Goal {
            side: self.group.side(),
            chance: Chance::new(self.chance).unwrap(),
            prices: by_arm(&self.prices.map(|tenths| Some(Tenths(tenths))), rules),
            reserve: Some(by_arm(&self.reserve, rules)),
            joins: Some(self.group),
        }
    }
}

/// Of mixes that are cheapest first, the one that reaches the target or else comes nearest.
fn optimum(mixes: Vec<(u64, Chance)>, target: Chance) -> (u64, Chance) {
    let chances = mixes.iter().map(|mix| mix.1);
    let highest = chances.max_by(|a, b| a.get().total_cmp(&b.get())).unwrap();
    let wanted = if highest.reaches(target) {
        target
    } else {
        highest
    };
    mixes.into_iter().find(|mix| mix.1.reaches(wanted)).unwrap()
}

fn assert_optimal(battle: &Battle, rules: &Rules, market: Market) {
    let goal = market.goal(rules);
    let (cost, chance) = optimum(every_mix(battle, rules, market), goal.chance);
    let reachable = chance.reaches(goal.chance);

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
    let group = select(
        &[
            Group::Attacker,
            Group::Attacker,
            Group::Flank,
            Group::Defender,
        ][..],
    );
    let chance = select(&[0.0, 0.3, 0.5, 0.75, 0.9, 1.0][..]);
    let prices = uniform6(select(&[10, 10, 15, 20, 35][..]));
    (group, chance, prices, most.map(|most| 0..=most)).prop_map(
        |(group, chance, prices, reserve)| Market {
            group,
            chance,
            prices,
            reserve,
        },
    )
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
        assert_optimal(&orders.battle(&rules), &rules, Market { group: Group::Attacker, ..market });
    }

    #[test]
    fn the_optimum_on_the_flank(orders in orders(9), house in houses(), market in markets([20, 4, 4, 2, 0, 0])) {
        let rules = house.rules();
        assert_optimal(&orders.battle(&rules), &rules, Market { group: Group::Flank, ..market });
    }

    #[test]
    fn the_costliest_units_stay_at_home(mut orders in orders(4), house in houses(), market in markets([16, 3, 4, 3, 0, 0])) {
        // The reserve stands in for the army, so that what is kept of it is a mix to be added.
        let rules = house.rules();
        *match market.group {
            Group::Attacker => &mut orders.main,
            Group::Flank => &mut orders.flank,
            Group::Defender => &mut orders.defender,
        } = Troops::range(0, 0, 2);
        let (bare, goal) = (orders.battle(&rules), market.goal(&rules));
        let army = goal.reserve.unwrap();
        let need = Need::of(&bare.reinforced(market.group, army).unwrap(), &rules, goal).unwrap();
        assert_eq!(need.spare.is_some(), need.now.reaches(goal.chance));
        if let Some(spare) = need.spare {
            let (kept, chance) = optimum(every_mix(&bare, &rules, market), goal.chance);
            let whole: u64 = market.reserve.iter().zip(market.prices).map(|(&count, price)| u64::from(count) * price).sum();
            // The other group of attackers may have units to spare too.
            let of_group = if market.group == Group::Flank { spare.flank } else { spare.main };
            if of_group == spare.units() {
                assert_eq!(spare.cost, Tenths(whole - kept));
                assert_close(spare.chance.get(), chance.get());
            }
            assert!(spare.cost >= Tenths(whole - kept) && spare.chance.reaches(goal.chance));
        }
    }

    #[test]
    fn the_optimum_with_an_open_border(mut orders in orders(6), infantry in 0..3i64, house in houses(), market in markets([12, 2, 3, 2, 0, 0])) {
        let (rules, market) = (house.rules(), Market { group: Group::Attacker, ..market });
        let goal = market.goal(&rules);
        orders.main = Troops::range(0, infantry, infantry);
        if let Some(found) = Need::of(&orders.battle(&rules), &rules, goal).unwrap().open_border {
            let mut mixes = Vec::new();
            for arm in (0..3).filter(|&arm| market.reserve[arm] > 0) {
                let (mut rest, flanker) = (market, Units::of(rules.arm(ARMS[arm]).unwrap(), 1));
                rest.reserve[arm] -= 1;
                let battle = orders.battle(&rules).reinforced(Group::Flank, flanker).unwrap();
                let with_bought_flanker = every_mix(&battle, &rules, rest).into_iter();
                mixes.extend(with_bought_flanker.map(|(cost, chance)| (cost + market.prices[arm], chance)));
            }
            if infantry > 0 {
                orders.main = Troops::range(0, infantry - 1, infantry - 1);
                let battle = orders.battle(&rules).reinforced(Group::Flank, Units::of(kta::Arm::INFANTRY, 1));
                mixes.extend(every_mix(&battle.unwrap(), &rules, market));
            }
            mixes.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.get().total_cmp(&a.1.get())));
            let (cost, chance) = optimum(mixes, goal.chance);
            assert_eq!(found.best.cost, Tenths(cost));
            assert_close(found.best.chance.get(), chance.get());
        }
    }

    #[test]
    fn the_optimum_from_nothing(infantry in 5..40, armour in 0..3, air in 0..3, market in markets([14, 14, 14, 14, 0, 0])) {
        let defender = format!("{infantry} infantry, {armour} armour, {air} air");
        let battle = battle(&[("attacker", ""), ("defender", &defender)]);
        assert_optimal(&battle, &Rules::default(), Market { group: Group::Attacker, ..market });
    }
}

#[test]
fn the_optimum_among_many_unlikely_situations() {
    let defender = "0-14 infantry, 0-11 artillery, 0-4 armour";
    let battle = battle(&[("attacker", "3 infantry"), ("defender", defender)]);
    for chance in [0.35, 0.7, 1.0] {
        let market = Market {
            group: Group::Attacker,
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

#[test]
fn an_open_border_lowers_the_cost_as_far_as_the_flanking_rules_allow() {
    let (folder, question) = (
        Folder::new(),
        "need -a 20jv -d 30jv --fortified --reserve 99jv",
    );
    assert_holds(
        &folder.ok(question),
        &[
            "add 29 infantry",
            "open border, add 19",
            "join the main body",
        ],
    );
    let with_any_arm = folder.first("need -a 20jv -d 30jv --fortified");
    assert_eq!(with_any_arm["open_border"]["single_arm"]["cost"], 19);
    let cost = |rule: &str| {
        number(&folder.first(&format!("{question} --set {rule}"))["open_border"]["cost"])
    };
    assert_eq!(cost("flanking.effect=cancels"), 19.0);
    assert_eq!(cost("flanking.share=25"), 29.0);
    assert_holds(
        &folder.ok(&format!("{question} --set flanking.share=25")),
        &["Sending one unit"],
    );
}

#[test]
fn an_army_that_is_larger_than_it_need_be_leaves_units_at_home() {
    let (folder, question) = (Folder::new(), "need -a 100jv -d 30jv");
    assert_holds(&folder.ok(question), &["61 infantry (cost 61) can stay"]);
    assert_eq!(folder.first(question)["spare"]["units"]["infantry"], 61);
    assert_holds(&folder.ok("need -a 39jv -d 30jv"), &["No unit"]);
}

#[test]
fn one_more_flanker_is_offered_where_added_units_would_dilute_the_flank() {
    let question = "need -a 20jv --flank 4jv -d 24jv --fortified --reserve 30jv";
    let answer = Folder::new().first(&format!("{question} --set flanking.share=15"));
    assert_eq!(answer["options"][0]["cost"], 16);
    assert_eq!(answer["open_border"]["cost"], 7);
    assert!(Folder::new().first(question)["open_border"].is_null());
}

#[test]
fn flankers_can_stay_at_home_too() {
    let folder = Folder::new();
    let needed = number(&folder.first("need -d 10jv --reserve 60jv")["options"][0]["cost"]);
    for armies in [
        "-a 10jv --flank 50jv",
        "-a none --flank 60jv",
        "-a 59jv --flank 1jv",
    ] {
        let spare = &folder.first(&format!("need {armies} -d 10jv --fortified"))["spare"];
        assert_eq!(number(&spare["cost"]), 60.0 - needed, "{armies}");
        let left = folder.capture(&format!("--flank {needed}jv -d 10jv --fortified"));
        assert_close(number(&spare["chance"]), left);
    }
    assert_holds(
        &folder.ok("need -a '60 of (3jv 1ty)' -d 10jv"),
        &["sure to be there"],
    );
}
