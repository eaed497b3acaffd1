//! The engines and searches, called as a library.

use kta::analysis::need::{Goal, Need};
use kta::analysis::odds::Explanation;
use kta::engine::campaign;
use kta::limits::Limit;
use kta::scenario::parse_prices;
use kta::{Battle, Chances, Odds, Outcome, Rules, Sampling, Scenario, Simulation};

use crate::plain;
use crate::scoreboard::Scoreboard;
use crate::scoreboard::Target::{AtLeast, AtMost, Noted};

fn fortified(attacker: &str, defender: &str) -> Battle {
    Scenario::new([
        ("attacker", attacker),
        ("defender", defender),
        ("fortified", "true"),
    ])
    .unwrap()
    .battle
}

fn four_ranges(low: i32) -> Battle {
    let army =
        ["infantry", "artillery", "armour", "air"].map(|arm| format!("{low}-{} {arm}", low + 49));
    fortified(&army.join(", "), &army.join(", "))
}

fn assert_near(share: f64, exact: f64, runs: u64) {
    assert!(
        (share - exact).abs() < 2.5 / (runs as f64).sqrt(),
        "{share} is not {exact}"
    );
}

/// The simulator, with the margin and both TCVs collected.
fn tuned(battle: Battle) -> impl Fn(u64) + Sync {
    let rules = Rules::default();
    let odds = Odds::of(&battle, &rules, true).unwrap();
    move |runs| {
        let simulation = Simulation::of(&battle, &rules, &odds, Sampling::new(runs, 1));
        assert_near(
            simulation.estimate(Outcome::Capture).share.get(),
            odds.chances.capture().get(),
            runs,
        );
    }
}

pub fn known_battle(board: &mut Scoreboard) {
    let kta = tuned(fortified("40 infantry", "30 infantry"));
    let plain = |runs| assert_near(plain::known_battle(runs), 887.0 / 1681.0, runs);
    let [two, one, plain, generator] = board.race(
        "known battle",
        [
            (2, 1 << 28, &kta),
            (1, 1 << 27, &kta),
            (2, 1 << 25, &plain),
            (2, 1 << 28, &plain::bare_generator),
        ],
    );
    board.note("Known battle: plain loop, million/s", plain, Noted);
    board.note("Known battle: bare generator, million/s", generator, Noted);
    board.note("Known battle: kta, million/s", two, Noted);
    board.note(
        "Known battle: times the plain loop",
        two / plain,
        AtLeast(12.0),
    );
    board.note(
        "Known battle: 2 threads against 1",
        two / one,
        AtLeast(1.85),
    );
}

pub fn eight_ranges(board: &mut Scoreboard) {
    for low in [0, 10] {
        let (battle, name) = (four_ranges(low), format!("Eight ranges from {low}"));
        let exact =
            Chances::of(&battle, &Rules::default()).unwrap().outcomes[Outcome::AttackerHigher];
        let (kta, plain) = (tuned(battle), |runs| {
            assert_near(plain::eight_ranges(runs, low), exact.get(), runs)
        });
        let [two, one, plain, plain_alone] = board.race(
            &name,
            [
                (2, 1 << 25, &kta),
                (1, 1 << 24, &kta),
                (2, 1 << 23, &plain),
                (1, 1 << 22, &plain),
            ],
        );
        board.note(&format!("{name}: plain loop, million/s"), plain, Noted);
        board.note(
            &format!("{name}: times the plain loop"),
            two / plain,
            AtLeast(3.0),
        );
        board.note(
            &format!("{name}: 2 threads against 1"),
            two / one,
            AtLeast(1.85),
        );
        board.note(
            &format!("{name}: the same for the plain loop"),
            plain / plain_alone,
            Noted,
        );
    }
}

pub fn campaign(board: &mut Scoreboard) {
    let text = include_str!("../../scenarios/campaigns/cut-the-retreat.toml");
    let (plan, rules, runs) = (
        kta::scenario::campaign::read(text, "").unwrap(),
        Rules::default(),
        1 << 24,
    );
    assert_eq!(plan.attacks.len(), 5);
    let exact = campaign::exact(&plan, &rules).unwrap().owners[0][0];
    let play = |runs| {
        let held = campaign::simulate(&plan, &rules, Sampling::new(runs, 1)).owners[0][0];
        assert_near(held / runs as f64, exact, runs);
    };
    let [speed] = board.race("campaign", [(2, runs, &play)]);
    board.note(
        "Campaign of five attacks: million runs/s",
        speed,
        AtLeast(20.0),
    );
}

pub fn exact_odds(board: &mut Scoreboard) {
    let (rules, battle) = (Rules::default(), four_ranges(0));
    let sampled = plain::eight_ranges(1 << 20, 0);
    let seconds = board.time("exact, ranges", || {
        let odds = Odds::of(&battle, &rules, false).unwrap();
        assert_near(
            sampled,
            odds.chances.outcomes[Outcome::AttackerHigher].get(),
            1 << 20,
        );
        assert!(Explanation::of(&battle, &rules).unwrap().extremes.is_some());
    });
    board.note(
        "Exact odds, four ranges of 50 a side from 0: ms",
        seconds * 1e3,
        AtMost(100.0),
    );
}

pub fn need(board: &mut Scoreboard) {
    let rules = Rules::default();
    for (size, most) in [(100, 100.0), (100_000, 1000.0)] {
        let defender = format!(
            "{} infantry, {} armour, {} air",
            size * 8 / 10,
            size / 10,
            size / 10
        );
        let battle = fortified("none", &defender);
        // With these prices the arms are nearly equal buys, which is the hardest case.
        let goal = Goal {
            prices: parse_prices("2 infantry, 3 artillery, 7 armour, 4 air").unwrap(),
            ..Goal::default()
        };
        let seconds = board.time(&format!("need, {size}"), || {
            let need = Need::of(&battle, &rules, goal, Limit::SearchWork).unwrap();
            assert!(
                need.reached
                    && need
                        .single_arms
                        .iter()
                        .all(|single| single.1.cost >= need.best.cost
                            || single.1.chance < goal.chance)
            );
        });
        board.note(
            &format!("Need against {size} units: ms"),
            seconds * 1e3,
            AtMost(most),
        );
    }
}
