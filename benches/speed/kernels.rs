//! The engines and searches, called as a library.

use kta::{
    Battle, Campaign, Explanation, Extremes, Goal, Need, Odds, Outcome, Outlook, Rules, Sampling,
    Scenario, Simulation,
};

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

fn battle(keys: &[(&str, &str)]) -> Battle {
    Scenario::new(keys.iter().copied()).unwrap().battle
}

fn exact(battle: &Battle, outcome: Outcome) -> f64 {
    let odds = Odds::of(battle, &Rules::default(), false).unwrap();
    odds.chances.outcomes[outcome].get()
}

/// The simulator, with the margin and both TCVs collected.
fn tuned(battle: Battle) -> impl Fn(u64) + Sync {
    let (rules, capture) = (Rules::default(), exact(&battle, Outcome::Capture));
    move |runs| {
        let simulation = Simulation::of(&battle, &rules, Sampling::new(runs, 1)).unwrap();
        let share = simulation.estimate(Outcome::Capture).share;
        assert_near(share.get(), capture, runs);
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

pub fn small_ranges(board: &mut Scoreboard) {
    let known = tuned(fortified("40jv", "30jv"));
    for (name, attacker, defender, percent) in [
        ("One range of two", "40jv", "30-31jv", 50.0),
        (
            "The same, 10,000 times larger",
            "400000jv",
            "300000-300001jv",
            50.0,
        ),
        (
            "Three small ranges",
            "24jv 4ty 2pa 2iv",
            "20-26jv 2-4ty 0-2pa 1iv",
            25.0,
        ),
    ] {
        let kta = tuned(battle(&[("attacker", attacker), ("defender", defender)]));
        let [speed, known] = board.race(name, [(2, 1 << 27, &kta), (2, 1 << 27, &known)]);
        let what = format!("{name}: % of the known battle's speed");
        board.note(&what, 100.0 * speed / known, AtLeast(percent));
    }
}

pub fn small_mix(board: &mut Scoreboard) {
    let battle = battle(&[
        ("attacker", "25jv 3pa 2iv"),
        ("defender", "18-22 of (6jv 2ty 1pa 1iv)"),
        ("fortified", "50%"),
    ]);
    let higher = exact(&battle, Outcome::AttackerHigher);
    let kta = tuned(battle.clone());
    let plain = |runs| assert_near(plain::mixed(runs), higher, runs);
    let [speed, plain] = board.race("mix of 20", [(2, 1 << 25, &kta), (2, 1 << 22, &plain)]);
    board.note("Mix of 20: plain loop, million/s", plain, Noted);
    board.note(
        "Mix of 20: times the plain loop",
        speed / plain,
        AtLeast(5.0),
    );

    let sampled = plain::mixed(1 << 20);
    let seconds = board.time("exact, mix of 20", || {
        assert_near(sampled, exact(&battle, Outcome::AttackerHigher), 1 << 20);
    });
    board.note("Mix of 20: exact odds, ms", seconds * 1e3, AtMost(20.0));
}

pub fn large_mixes(board: &mut Scoreboard) {
    let army = "1000 of (6jv 2ty 1pa 1iv)";
    let battle = battle(&[("attacker", army), ("defender", army)]);
    // Equal armies are equally likely to be higher.
    let simulate = || {
        let sampling = Sampling::new(1_000_000, 1);
        let simulation = Simulation::of(&battle, &Rules::default(), sampling).unwrap();
        let share = |outcome| simulation.estimate(outcome).share.get();
        let untied = 1.0 - share(Outcome::Tie);
        assert_near(share(Outcome::AttackerHigher), untied / 2.0, sampling.runs);
    };
    let seconds = board.time("mixes of 1,000", simulate);
    board.note(
        "Mixes of 1,000: a million simulated, s",
        seconds,
        AtMost(1.0),
    );

    let seconds = board.time("exact, mixes of 1,000", || {
        if let Ok(odds) = Odds::of(&battle, &Rules::default(), false) {
            let chance = |outcome| odds.chances.outcomes[outcome].get();
            let lead = chance(Outcome::AttackerHigher) - chance(Outcome::DefenderHigher);
            assert!(lead.abs() < 1e-9);
        }
    });
    board.note(
        "Mixes of 1,000: exact odds or a refusal, s",
        seconds,
        AtMost(1.0),
    );
}

pub fn eight_ranges(board: &mut Scoreboard) {
    for low in [0, 10] {
        let (battle, name) = (four_ranges(low), format!("Eight ranges from {low}"));
        let higher = exact(&battle, Outcome::AttackerHigher);
        let (kta, plain) = (tuned(battle), |runs| {
            assert_near(plain::eight_ranges(runs, low), higher, runs)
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
            AtLeast(5.0),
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
    let (rules, runs) = (Rules::default(), 1 << 24);
    let campaign = Campaign::from_toml(text, "", &rules).unwrap();
    let play = |runs| {
        let outlook = Outlook::of(&campaign, &rules, Sampling::new(runs, 1)).unwrap();
        assert_eq!(outlook.attacks.len(), 5);
        let (_, held) = outlook.owners[0][0];
        assert_near(held.simulated.share.get(), held.exact.unwrap().get(), runs);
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
        assert!(Explanation::of(&battle, &rules).unwrap().scouting.is_some());
        assert!(Extremes::of(&battle, &rules).unwrap().worst.capture < odds.chances.capture());
    });
    board.note(
        "Exact odds, four ranges of 50 a side from 0: ms",
        seconds * 1e3,
        AtMost(100.0),
    );
}

pub fn need(board: &mut Scoreboard) {
    // With these prices the arms are nearly equal buys, which is the hardest case.
    let prices = [(
        "prices",
        "{ infantry = 2, artillery = 3, armour = 7, air = 4 }",
    )];
    let rules = Rules::default().with(prices).unwrap();
    for (size, most) in [(100, 100.0), (100_000, 1000.0)] {
        let tenth = size / 10;
        let defender = format!("{} infantry, {tenth} armour, {tenth} air", 8 * tenth);
        let battle = fortified("none", &defender);
        let seconds = board.time(&format!("need, {size}"), || {
            let need = Need::of(&battle, &rules, Goal::default()).unwrap();
            assert!(
                need.reached
                    && need
                        .options()
                        .iter()
                        .all(|option| option.cost >= need.best.cost)
            );
        });
        board.note(
            &format!("Need against {size} units: ms"),
            seconds * 1e3,
            AtMost(most),
        );
    }
}
