//! Battle odds for a Finnish turn-based wargame, exact and simulated.
//!
//! A [`Scenario`] is written with the keys of a battle file. [`Odds`] counts every case, and a
//! [`Simulation`] fights the battle as many times as you like.
//!
//! ```
//! use kta::{Chances, Odds, Outcome, Rules, Sampling, Scenario, Simulation};
//!
//! let keys = [("attacker", "40 infantry"), ("defender", "30 infantry"), ("fortified", "true")];
//! let battle = Scenario::new(keys)?.battle;
//! let rules = Rules::default();
//!
//! let odds = Odds::of(&battle, &rules, true)?;
//! assert_eq!(odds.chances.capture().get(), 887.0 / 1681.0);
//!
//! let simulation = Simulation::of(&battle, &rules, Sampling::new(1_000_000, 1))?;
//! let share = simulation.estimate(Outcome::Capture).share.get();
//! assert!((share - 887.0 / 1681.0).abs() < 0.002);
//!
//! let stronger = rules.with([("modifiers.fortification", "50")])?;
//! assert!(Chances::of(&battle, &stronger)?.capture() < odds.chances.capture());
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! # Building a battle from its parts
//!
//! An [`Army`] is a sum of [`Item`]s, any of which may be uncertain. A [`Setup`] places the armies,
//! and [`Battle::new`] checks it against the rules.
//!
//! ```
//! use kta::{Arm, Army, Battle, Condition, Forecast, Group, Item, Likelihood, Rules, Scenario};
//! use kta::{Setup, Terrain, Weather};
//!
//! let attacker = Army::new([Item::units(Arm::INFANTRY, 30), Item::units(Arm::ARMOUR, 2..=4)])?;
//! let defender = Army::new([Item::mix(20, [(Arm::INFANTRY, 3), (Arm::ARTILLERY, 1)])])?;
//!
//! let mut setup = Setup::new(attacker, defender);
//! setup.armies[Group::Flank] = Army::new([Item::units(Arm::INFANTRY, 5)])?;
//! setup.terrain = Terrain::BROKEN;
//! setup.weather = Forecast::sure(Weather::Bad);
//! setup.conditions[Condition::FORTIFIED] = Likelihood::YES;
//! setup.conditions[Condition::ENCIRCLED] = Likelihood::MAYBE;
//! let battle = Battle::new(setup, Rules::standard())?;
//!
//! let written = Scenario::new([
//!     ("attacker", "30 infantry, 2-4 armour"),
//!     ("defender", "20 of (3 infantry, 1 artillery)"),
//!     ("flank", "5 infantry"),
//!     ("terrain", "broken"),
//!     ("weather", "bad"),
//!     ("fortified", "yes"),
//!     ("encircled", "50%"),
//! ])?;
//! assert_eq!(battle, written.battle);
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! What house rules add is found by name, with [`Rules::arm`], [`Rules::terrain`] and
//! [`Rules::condition`].
//!
//! # The questions
//!
//! | Question | Type |
//! |---|---|
//! | What are the odds? | [`Chances`], or [`Odds`] with the TCV distributions |
//! | How good or bad can it turn out, and why? | [`Extremes`], [`Explanation`] |
//! | What happens when it is fought many times? | [`Simulation`] |
//! | What would it take? | [`Need`] |
//! | How do I divide one reserve among several battles? | [`Division`] |
//! | What is each rule worth here, and in the game as a whole? | [`Effects`], [`Survey`] |
//! | How do the odds follow a key, and which value meets a goal? | [`Sweep`], [`Tuning`] |
//! | What would other rules change? | [`RuleComparison`] |
//! | What will players buy, and does an arm dominate? | [`BestArmies`], or only [`BestPlay`] |
//! | How does a plan of several attacks end? | [`Outlook`] |
//! | What did the dice say? | [`Roll`] |
//! | What battles do a turn's orders give, and what is the map afterwards? | [`Map`] |
//!
//! A player's questions:
//!
//! ```
//! use kta::{Chance, Explanation, Extremes, Goal, Need, Rules, Scenario, Side};
//!
//! let rules = Rules::standard();
//! let battle = Scenario::new([("attacker", "20 infantry"), ("defender", "18-22 infantry")])?.battle;
//!
//! let extremes = Extremes::of(&battle, rules)?;
//! assert!(extremes.worst.capture < extremes.best.capture);
//!
//! let sums = Explanation::of(&battle, rules)?.worksheet.sides.expect("a battle is fought");
//! assert_eq!(sums[Side::Defender].lines[0].count, (18..=22).into());
//!
//! let need = Need::of(&battle, rules, Goal { chance: Chance::LIKELY, ..Goal::default() })?;
//! assert!(need.reached && need.best.add.total() > 0);
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! A designer's:
//!
//! ```
//! use kta::effects::Rule;
//! use kta::labels::Bounds;
//! use kta::{Condition, Effects, Rules, Scenario, Survey, Sweep, Tuning};
//!
//! let rules = Rules::standard();
//! let keys = [("attacker", "40 infantry"), ("defender", "30 infantry"), ("fortified", "true")];
//! let mut scenario = Scenario::new(keys)?;
//!
//! let forts = &Effects::of(&scenario.battle, rules)?.effects[0];
//! assert_eq!(forts.rule, Rule::Condition(Condition::FORTIFIED));
//! assert!(forts.capture.with < forts.capture.without);
//! assert!(!Survey::of(rules).warnings.cliffs.is_empty());
//!
//! scenario.labels.expect = Some(Bounds { min: 0.2, max: 0.4 });
//! let scenarios = [scenario];
//! let sweep = Sweep::of(&scenarios, &["attacker.infantry=30..50:10"], rules)?;
//! for point in sweep.points() {
//!     let point = point?;
//!     println!("{:?}: {:?}", sweep.values(&point), point.capture());
//! }
//!
//! let tuning = Tuning::of(&scenarios, "modifiers.fortification=0..100:5", rules)?;
//! assert!(tuning.meeting_all().any(|value| value == tuning.chosen()));
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! A game master's:
//!
//! ```
//! use kta::{Campaign, Outlook, Roll, Rules, Sampling, Scenario, Seed};
//!
//! let rules = Rules::standard();
//! let battle = Scenario::new([("attacker", "60 infantry"), ("defender", "20 infantry")])?.battle;
//! let seed = Seed::new("turn 7").expect("the text is not blank");
//! assert!(Roll::of(&Scenario::named("Linna", battle)?, rules, &seed)?.captured);
//!
//! let file = r#"
//!     areas.Suo = { owner = "Green", borders = ["Linna"] }
//!     areas.Linna = { owner = "Red" }
//!
//!     [[turns]]
//!     [[turns.attacks]]
//!     target = "Linna"
//!     by = "Green"
//!     from = { Suo = "24 infantry" }
//!     defender = "20 infantry"
//! "#;
//! let campaign = Campaign::from_toml(file, "plan.toml", rules)?;
//! let outlook = Outlook::of(&campaign, rules, Sampling::new(10_000, 1))?;
//! assert!(outlook.attacks[0].won.best().get() > 0.5);
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! Without default features the library has no command line, server or PNG, and builds for
//! WebAssembly.

#![warn(missing_docs, unnameable_types)]
// The page asks fewer questions than the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Data flows down this list: a module imports only from those above it.
mod limits;

mod error;

mod rules;

mod scenario;

mod engine;

mod analysis;

#[macro_use]
mod render;

mod web;

#[cfg(feature = "cli")]
mod cli;

#[cfg(test)]
mod fuzz;

pub use analysis::armies::{BestArmies, BestPlay};
pub use analysis::assessment::Explanation;
pub use analysis::campaign::Outlook;
pub use analysis::cases::Extremes;
pub use analysis::compare::RuleComparison;
pub use analysis::effects::Effects;
pub use analysis::need::{Goal, Need, OpenBorder, Reinforcement, Spare};
pub use analysis::odds::{Chances, Estimate, Odds, Simulation};
pub use analysis::roll::{Roll, Seed};
pub use analysis::split::Division;
pub use analysis::survey::Survey;
pub use analysis::sweep::{Point, Sweep};
pub use analysis::tune::Tuning;
#[cfg(feature = "cli")]
pub use cli::main as run_program;
pub use engine::monte_carlo::Sampling;
pub use engine::{Chance, Distribution, Outcome, Outcomes, Spreads};
pub use error::{Error, Place, Result};
pub use rules::map::Campaign;
pub use rules::{
    Arm, Army, Battle, ByArm, Condition, Forecast, Group, Item, Likelihood, Rules, Setup, Side,
    Tenths, Terrain, Units, Weather,
};
pub use scenario::{Map, Scenario};
pub use web::respond as page_reply;

/// The parts of [`BestArmies`], and what they are asked with.
pub mod armies {
    pub use crate::analysis::armies::{
        EvenOdds, Fielded, Market, Reliance, Roles, StandIns, Strategy,
    };
}

/// The parts of a [`Campaign`] and of its [`Outlook`].
pub mod campaign {
    pub use crate::analysis::campaign::{AttackFigures, Figure};
    pub use crate::rules::map::{Area, AreaId, Attack, Nation, NationId, Turn};
}

/// The parts of a [`RuleComparison`], and what it is asked with.
pub mod compare {
    pub use crate::analysis::compare::{
        Capture, ComparedBattle, Finding, Measure, RuleSet, RuleSets, Setting,
    };
}

/// The parts of [`Effects`].
pub mod effects {
    pub use crate::analysis::effects::{Effect, Role, Setting, Size};
    pub use crate::analysis::rule::{Rule, Toggled};
}

/// The parts of an [`Explanation`] and of [`Extremes`].
pub mod explanation {
    pub use crate::analysis::cases::{Case, MixedDraws};
    pub use crate::analysis::scouting::{Finding, Scouting};
    pub use crate::analysis::worksheet::{Bonus, Excess, Line, Product, Sums, Superior, Worksheet};
}

/// What a [`Scenario`] holds besides its battle.
pub mod labels {
    pub use crate::scenario::{Bounds, Details, Labels};
}

/// The parts of a [`Roll`].
pub mod roll {
    pub use crate::analysis::roll::{Aftermath, Rolled};
}

/// The parts of a [`Division`], and what it is asked with.
pub mod split {
    pub use crate::analysis::split::{Allotment, Front, Objective, Pool};
}

/// The parts of a [`Survey`].
pub mod survey {
    pub use crate::analysis::survey::{
        Cliff, CliffKind, Inert, RatioCurve, RuleSurvey, Ruling, Shift, Ties, Warnings,
    };
}

/// The numbers, tables and small parts that armies, rules and distributions are made of.
pub mod values {
    pub use crate::engine::{Grid, Weighted};
    pub use crate::rules::{
        Alternative, ByCondition, ByGroup, BySide, ByWeather, Count, HouseRules, Mix, MixPart,
        Percent, Span,
    };
}
