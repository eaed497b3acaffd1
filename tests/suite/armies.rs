//! The best armies, against reference values and against the whole game written out.

mod words;

use itertools::Itertools;
use kta::armies::{Fielded, Market};
use kta::{Arm, Battle, BestArmies, BestPlay, Group, Rules, Scenario, Side, Tenths, Units};
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use proptest::prelude::*;
use serde_json::json;

use crate::random::{houses, seeded};
use crate::support::{Folder, assert_holds, capture, list, number};

const GAME: &str = "armies --budget 30 --cost '1 infantry, 1 artillery, 3 armour, 2 air'";
const SIDES: [Side; 2] = [Side::Attacker, Side::Defender];

#[test]
fn capture_matches_an_outside_solver() {
    for (flags, percent) in [
        ("--budget 30 --cost '1jv 1ty 3pa 2iv'", 46.54),
        ("--budget 30 --cost '1jv 1ty 3pa 2iv' --fortified", 3.26),
        (
            "--budget 36 --defender-budget 30 --cost '1jv 1ty 4pa 2iv' --fortified",
            33.43,
        ),
        (
            "--budget 30 --cost '1jv 2ty 5pa 4iv' --terrain broken",
            46.03,
        ),
    ] {
        let found = number(&Folder::new().json(&format!("armies {flags}"))["capture"]);
        assert!((100.0 * found - percent).abs() < 0.005, "{flags}: {found}");
    }
}

/// A game with every affordable army, those that leave money unspent included.
struct WholeGame<'a> {
    area: &'a Battle,
    market: Market,
    rules: &'a Rules,
}

impl WholeGame<'_> {
    fn armies(&self, side: Side) -> Vec<Units> {
        let mut armies = vec![(Units::default(), self.market.budgets[side].0)];
        for (arm, price) in self.market.prices.iter() {
            let Some(Tenths(price)) = *price else {
                continue;
            };
            let with_arm = |(army, left): (Units, u64)| {
                (0..=left / price)
                    .map(move |n| (army.plus(&Units::of(arm, n as u32)), left - n * price))
            };
            armies = armies.into_iter().flat_map(with_arm).collect();
        }
        armies.into_iter().map(|(army, _)| army).collect()
    }

    /// The chance that `side` ends up with the area.
    fn success(&self, side: Side, own: Units, enemy: Units) -> f64 {
        let battle = self.area.reinforced(Group::main(side), own).unwrap();
        let battle = battle.reinforced(Group::main(side.enemy()), enemy).unwrap();
        share_of(side, capture(&battle, self.rules))
    }

    /// What a mix is sure of, whatever the enemy buys.
    fn guarantee(&self, side: Side, mix: &[Fielded]) -> f64 {
        let against = |enemy| {
            let each = mix
                .iter()
                .map(|each| each.share * self.success(side, each.army, enemy));
            each.sum::<f64>()
        };
        self.armies(side.enemy())
            .into_iter()
            .map(against)
            .fold(1.0, f64::min)
    }

    /// What a side can be sure of with at most one unit of each `capped` arm, by one program.
    fn value(&self, side: Side, capped: &[Arm]) -> f64 {
        let mut armies = self.armies(side);
        armies.retain(|army| capped.iter().all(|&arm| army[arm] <= 1));
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let value = problem.add_var(1.0, (0.0, 1.0));
        let shares = armies
            .iter()
            .map(|_| problem.add_var(0.0, (0.0, 1.0)))
            .collect_vec();
        problem.add_constraint(
            shares.iter().map(|&share| (share, 1.0)),
            ComparisonOp::Eq,
            1.0,
        );
        for enemy in self.armies(side.enemy()) {
            let chances = armies.iter().map(|&own| self.success(side, own, enemy));
            let terms = shares.iter().copied().zip(chances).chain([(value, -1.0)]);
            problem.add_constraint(terms, ComparisonOp::Ge, 0.0);
        }
        problem.solve().unwrap().solution().unwrap()[value]
    }
}

fn share_of(side: Side, capture: f64) -> f64 {
    match side {
        Side::Attacker => capture,
        Side::Defender => 1.0 - capture,
    }
}

/// Prices, in tenths, for up to four arms of the random house rules.
fn prices() -> impl Strategy<Value = Vec<(&'static str, u64)>> {
    let arms = vec![
        "infantry",
        "artillery",
        "armour",
        "air",
        "marines",
        "drones",
    ];
    let arms = proptest::sample::subsequence(arms, 1..=4);
    (arms, [10..30u64, 10..30, 15..40, 15..40])
        .prop_map(|(arms, prices)| arms.into_iter().zip(prices).collect())
}

fn areas() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let keys = vec![
        ("fortified", "30%"),
        ("river", "maybe"),
        ("terrain", "broken"),
        ("weather", "good 2, bad 1"),
    ];
    proptest::sample::subsequence(keys, 0..=3)
}

fn area(keys: &[(&str, &str)], rules: &Rules) -> Battle {
    let no_armies = [("attacker", "none"), ("defender", "none")];
    Scenario::under(rules, keys.iter().copied().chain(no_armies))
        .unwrap()
        .battle
}

fn market(prices: &[(&str, u64)], budgets: [u64; 2], rules: &Rules) -> Market {
    let mut market = Market {
        prices: Default::default(),
        budgets: Default::default(),
    };
    for &(arm, price) in prices {
        market.prices[rules.arm(arm).unwrap()] = Some(Tenths(price));
    }
    market
        .with_budget(Side::Attacker, Tenths(budgets[0]))
        .with_budget(Side::Defender, Tenths(budgets[1]))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_army_beats_a_best_mix(
        house in houses(), prices in prices(), keys in areas(), budgets in [5..100u64, 5..100],
    ) {
        let rules = &house.rules();
        let (area, market) = (&area(&keys, rules), market(&prices, budgets, rules));
        let whole = WholeGame { area, market, rules };
        let play = BestPlay::of(area, market, rules).unwrap();
        for side in SIDES {
            let mix = &play.sides[side].mix;
            prop_assert!(mix.iter().all(|each| whole.armies(side).contains(&each.army)));
            prop_assert!((mix.iter().map(|each| each.share).sum::<f64>() - 1.0).abs() < 1e-9);
            let promised = share_of(side, play.capture.get());
            prop_assert!((whole.guarantee(side, mix) - promised).abs() < 1e-8);
        }
    }

    #[test]
    fn reliance_and_even_odds_match_the_whole_game(
        house in houses(), prices in prices(), budgets in [30..55u64, 30..55],
    ) {
        let rules = &house.rules();
        let (open, market) = (&area(&[], rules), market(&prices, budgets, rules));
        let whole = WholeGame { area: open, market, rules };
        let best = BestArmies::of(open, market, rules).unwrap();
        for reliance in best.play.sides.values().flat_map(|side| &side.reliance) {
            let free = share_of(reliance.side, best.play.capture.get());
            let capped = whole.value(reliance.side, &reliance.arms);
            prop_assert!((free - capped - reliance.loss).abs() < 1e-7, "{reliance:?}");
        }
        let fortified = &area(&[("fortified", "yes")], rules);
        for (area, budget) in [(open, best.even_odds.open), (fortified, best.even_odds.fortified)] {
            let is_even = |tenths| {
                let market = market.with_budget(Side::Attacker, Tenths(tenths));
                BestPlay::of(area, market, rules).unwrap().capture.get() > 0.5 - 1e-9
            };
            match budget {
                Some(Tenths(least)) => prop_assert!(is_even(least) && !is_even(least - 1)),
                None => prop_assert!(!is_even(200)),
            }
        }
    }
}

#[test]
fn no_army_beats_a_mix_of_many_armies() {
    let rules = &Rules::default().with([("superiority.ratio", "2")]).unwrap();
    let prices = [("infantry", 10), ("artillery", 10), ("armour", 30)];
    let (area, market) = (&area(&[], rules), market(&prices, [200, 200], rules));
    let whole = WholeGame {
        area,
        market,
        rules,
    };
    let play = BestPlay::of(area, market, rules).unwrap();
    for side in SIDES {
        let mix = &play.sides[side].mix;
        assert!(mix.len() > 4, "{mix:?}");
        let promised = share_of(side, play.capture.get());
        assert!((whole.guarantee(side, mix) - promised).abs() < 1e-8);
    }
}

#[test]
fn cheap_armour_dominates_and_the_rest_only_deny() {
    let folder = Folder::new();
    let answer = folder.json(GAME);
    for side in ["attacker", "defender"].map(|side| &answer[side]) {
        assert!(
            list(&side["mix"])
                .iter()
                .all(|each| each["army"]["armour"] == 8)
        );
        assert_eq!(side["dominant"], json!(["armour"]));
        assert_eq!(
            side["only_to_deny"],
            json!(["infantry", "artillery", "air"])
        );
        assert_eq!(
            side["interchangeable"][0]["arms"],
            json!(["infantry", "artillery"])
        );
    }
    assert_eq!(
        answer["even_odds_budget"],
        json!({"open": 31, "fortified": 40})
    );
    assert_holds(
        &folder.ok(GAME),
        &["46.5 %", "Both sides: Armour dominates."],
    );
    assert_holds(
        &folder.ok(&format!("{GAME} --lang fi")),
        &["46,5 %", "Hallitseva aselaji on panssari."],
    );
}

#[test]
fn nothing_is_bought_to_deny_a_superiority_that_is_worth_nothing() {
    let answer = Folder::new().json(&format!("{GAME} --set modifiers.superiority=1"));
    assert_eq!(answer["attacker"]["only_to_deny"], json!([]));
}

#[test]
fn two_overpowered_arms_do_not_hide_each_other() {
    // The first is exactly as good as armour, and the second only nearly.
    for cavalry in ["{ good = 4, variable = 4, bad = 3 }", "3.6"] {
        let file = format!(
            "new.arms.cavalry = {{}}\nunits.cavalry = {cavalry}\n\
             prices = {{ infantry = 2, air = 4, armour = 2, cavalry = 2, budget = 24 }}"
        );
        let rules = Rules::from_toml(&file, "rules.toml").unwrap();
        let both = [Arm::ARMOUR, rules.arm("cavalry").unwrap()];
        let best = BestArmies::of_rules(&rules).unwrap().unwrap();
        assert!(
            best.play.sides[Side::Attacker]
                .loss(&[Arm::ARMOUR])
                .unwrap()
                < 0.1
        );
        assert_eq!(best.highest_reliance().arms, both);
        assert!(best.highest_reliance().loss > 0.4);
        assert_eq!(
            best.roles[Side::Defender].dominant.as_ref().unwrap().arms,
            both
        );
    }
}

#[test]
fn a_worthless_unit_is_still_bought_to_take_the_area() {
    let line = "armies --budget 10 --cost '1 infantry, 1 air' --set units.infantry=0";
    let answer = Folder::new().json(line);
    assert_eq!(
        answer["attacker"]["mix"],
        json!([{"army": {"infantry": 1, "air": 9}, "share": 1.0}])
    );
    assert_eq!(answer["attacker"]["only_to_deny"], json!([]));
}

#[test]
fn flags_override_the_rules_prices_one_arm_at_a_time() {
    let folder = Folder::with(&[(
        "kta-rules.toml",
        "[prices]\ninfantry = 1\narmour = 9\nbudget = 12",
    )]);
    assert_eq!(folder.json("armies")["defender"]["budget"], 12);
    let line = "armies --cost '3.5 armour' --budget 8 --defender-budget 7.5";
    let answer = folder.json(line);
    assert_eq!(answer["prices"], json!({"infantry": 1, "armour": 3.5}));
    assert_eq!(
        [&answer["attacker"]["budget"], &answer["defender"]["budget"]],
        [8.0, 7.5]
    );
    assert_holds(&folder.ok(line), &["Artillery and air have no price"]);
    assert_eq!(BestArmies::of_rules(&Rules::default()), Ok(None));
}

#[test]
fn each_varied_value_is_the_game_at_that_value() {
    let folder = Folder::new();
    let game = "armies --budget 12 --cost '1jv 1ty 2iv' --set prices.armour=3";
    for (key, values) in [
        ("prices.armour", ["2", "4.5"]),
        ("prices.budget", ["9", "14"]),
        ("fortified", ["no", "40%"]),
    ] {
        let series = folder.json(&format!("{game} --vary {key}={}", values.join(",")));
        for (point, value) in list(&series["points"]).iter().zip_eq(values) {
            let game = game.replace("--budget 12", "--set prices.budget=12");
            let alone = folder.json(&format!("{game} --set {key}={value}"));
            assert_eq!(point["capture"], alone["capture"]);
            assert_eq!(point["defender"]["reliance"], alone["defender"]["reliance"]);
        }
    }
}

#[test]
fn the_chart_speaks_the_readers_language_and_names_house_rules() {
    let folder = Folder::new();
    let game = "armies --budget 12 --cost '1jv 2iv' --set modifiers.superiority=1.5";
    folder.ok(&format!(
        "{game} --vary prices.armour=2..4 --lang fi --out chart"
    ));
    assert_holds(
        &folder.read("chart/armies.svg"),
        &["Hinta (panssari)", "Riippuvuus", "1,5"],
    );
    let flat = folder.ok(&format!("{game} --vary modifiers.homeland=0,50 --out flat"));
    assert_holds(&flat, &["the same at every value"]);
    assert!(!folder.path("flat/armies.svg").exists());
}

#[test]
fn what_cannot_be_answered_is_refused_with_the_fix() {
    let folder = Folder::new();
    folder.refuses("armies --budget 30", &["--cost", "[prices]"]);
    folder.refuses("armies --cost 1", &["--budget"]);
    folder.refuses("armies --cost 1 --budget 0", &["--budget", "0.1"]);
    folder.refuses("armies --cost 1 --budget 1000", &["1,000,000 armies"]);
    folder.refuses(
        "armies --cost 1 --vary prices.budget=100..110",
        &["1,000,000 armies"],
    );
    folder.refuses(
        "armies --cost 1jv --vary prices.budget=1..2000",
        &["1,000 values"],
    );
    for army in [
        "-a 3jv",
        "--flank 1jv",
        "--set defender.air=1",
        "--vary attacker.air=1..2",
    ] {
        folder.refuses(&format!("{GAME} {army}"), &["chooses its own army"]);
    }
}

#[test]
fn rules_that_bound_reliance_can_be_asked_about() {
    let rules = "prices = { infantry = 1, armour = 3, budget = 9 }\nexpect.reliance = 15";
    let folder = Folder::with(&[("kta-rules.toml", rules)]);
    let unbounded = folder.json("armies --set expect.reliance=none");
    assert_eq!(folder.json("armies"), unbounded);
    folder.ok("armies --vary prices.armour=2..4");
}
