//! The Monte Carlo engine: every battle is drawn from ChaCha8, in parallel.

mod clash;
mod counter;
mod dice;
mod driver;
mod fight;

use clash::{Fought, Record};
use counter::Counter;
pub(super) use dice::Dice;
pub use driver::Sampling;
pub(super) use driver::{Trial, drive};
pub(super) use fight::Fight;

use super::{Spreads, Tally};
use crate::rules::{Battle, BySide, Rules, Side};

/// Fights the battle `plan.runs` times, and counts the TCVs in the bins that `layout` uses.
pub fn simulate(
    battle: &Battle,
    rules: &Rules,
    layout: &Spreads,
    plan: Sampling<'_>,
) -> (Tally, Spreads) {
    let blank = Histograms {
        tcv: BySide::from_fn(|side| Counter::shaped_like(&layout.tcv[side])),
        margin: layout.margin.as_ref().map(Counter::shaped_like),
    };
    let (tally, counts) = run(battle, rules, blank, 0, plan);
    let spreads = Spreads {
        tcv: counts.tcv.map(|_, counter| counter.distribution(plan.runs)),
        margin: counts.margin.map(|counter| counter.distribution(plan.runs)),
    };
    (tally, spreads)
}

/// Only the outcomes. Each `stream` has draws of its own.
pub fn tally(battle: &Battle, rules: &Rules, stream: u64, plan: Sampling<'_>) -> Tally {
    run(battle, rules, (), stream, plan).0
}

/// The draws are keyed by the battle itself: different battles share none, and a battle's counts
/// do not depend on what else is simulated with it.
fn run<R: Recorder>(
    battle: &Battle,
    rules: &Rules,
    blank: R,
    stream: u64,
    plan: Sampling<'_>,
) -> (Tally, R) {
    let counts = battle.armies.values().flat_map(|army| army.0.into_values());
    let subject = (counts.flat_map(|count| [count.low(), count.high()]))
        .chain(battle.conditions.values().map(|&holds| holds.into()))
        .chain([battle.terrain as u32])
        .chain(
            battle
                .weather
                .possible()
                .flat_map(|(weather, weight)| [weather as u32, weight]),
        )
        .flat_map(u32::to_le_bytes)
        .chain(stream.to_le_bytes());
    let known = !battle.has_range();
    let trial = Battles {
        fight: Fight::new(battle, rules),
        rules,
        blank,
        known,
    };
    drive(&trial, &subject.collect::<Vec<u8>>(), plan)
}

trait Recorder: Record + Clone + Send + Sync {
    fn merge(&mut self, _more: &Self) {}
}

impl Recorder for () {}

#[derive(Clone)]
struct Histograms {
    tcv: BySide<Counter>,
    margin: Option<Counter>,
}

impl Record for Histograms {
    #[inline(always)]
    fn record(&mut self, battles: impl Iterator<Item = Fought> + Clone) {
        self.tcv[Side::Attacker].add(battles.clone().map(|(tcv, _, count)| (tcv as i64, count)));
        self.tcv[Side::Defender].add(battles.clone().map(|(_, tcv, count)| (tcv as i64, count)));
        if let Some(margin) = &mut self.margin {
            margin.add(battles.map(|(a, d, count)| (a as i64 - d as i64, count)));
        }
    }
}

impl Recorder for Histograms {
    fn merge(&mut self, more: &Self) {
        let mine = self.tcv.values_mut().chain(&mut self.margin);
        mine.zip(more.tcv.values().chain(&more.margin))
            .for_each(|(mine, more)| mine.merge(more));
    }
}

struct Battles<'a, R> {
    fight: Fight,
    rules: &'a Rules,
    blank: R,
    known: bool,
}

impl<R: Recorder> Trial for Battles<'_, R> {
    type Counts = (Tally, R);

    fn batch(&self) -> u64 {
        let pairs = self.rules.faces().len().pow(2) as u64;
        if self.known {
            (pairs << 9).clamp(1 << 23, 1 << 27)
        } else {
            1 << 20
        }
    }

    fn empty(&self) -> Self::Counts {
        (Tally::default(), self.blank.clone())
    }

    fn run(&self, runs: u64, dice: &mut Dice, (tally, tcvs): &mut Self::Counts) {
        self.fight.run(runs, dice, self.rules, tally, tcvs);
    }

    fn merge(counts: &mut Self::Counts, more: Self::Counts) {
        counts.0 += more.0;
        counts.1.merge(&more.1);
    }
}
