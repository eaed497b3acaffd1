//! Checks every battle before any is answered, without keeping them all.

use itertools::Itertools;

use super::Battles;
use crate::cli::failure::Done;
use crate::error::Result;
use crate::scenario::{Draft, Scenario};

/// Up to this many battles are kept from the check, rather than parsed again.
const MOST_KEPT: usize = 100_000;
/// How many battles, and their answers, are in memory at once.
const WAVE: usize = 1024;
/// Memory grows with work, so a battle of more steps than this is answered by itself.
const HEAVY: u32 = 100_000_000;
/// For the same reason, a wave ends once it has this many steps.
const WAVE_WORK: u64 = 500_000_000;

/// A battle, and an estimate of the steps that its answer takes.
struct Weighed {
    scenario: Scenario,
    /// Anything more than this can hold counts as its maximum.
    work: u32,
}

/// Battles that have passed the check, in order.
pub struct Stream<'a> {
    pub count: usize,
    battles: Box<dyn Iterator<Item = Weighed> + 'a>,
}

impl Stream<'_> {
    /// The battles to answer side by side: one heavy battle, or as many light ones as fit.
    pub fn waves(self) -> impl Iterator<Item = Vec<Scenario>> {
        let is_light = |battle: &Weighed| battle.work <= HEAVY;
        self.battles.peekable().batching(move |battles| {
            let (mut wave, mut work) = (Vec::new(), 0);
            while wave.len() < WAVE
                && work < WAVE_WORK
                && let Some(battle) = battles.next_if(is_light)
            {
                work += u64::from(battle.work);
                wave.push(battle.scenario);
            }
            if wave.is_empty() {
                wave.push(battles.next()?.scenario);
            }
            Some(wave)
        })
    }
}

impl Battles<'_> {
    /// Fails with all that is wrong with the battles.
    ///
    /// `weigh` estimates the steps for one battle, or refuses it. `review` then sees each in
    /// turn, to judge what depends on the others.
    pub fn checked(
        &self,
        weigh: impl Fn(&Scenario) -> Result<u64> + Sync,
        mut review: impl FnMut(&Scenario) -> Result<()>,
    ) -> Done<Stream<'_>> {
        let (count, terms) = (self.count(), self.terms);
        let finish = move |draft: Draft| draft.finish(terms);
        let finish_and_weigh = |draft| {
            let scenario = finish(draft)?;
            let work = weigh(&scenario).map_err(|error| error.at(&scenario.place))?;
            let work = u32::try_from(work).unwrap_or(u32::MAX);
            Ok(Weighed { scenario, work })
        };
        let keeps_all = count <= MOST_KEPT;
        let (mut kept, mut works) = (Vec::new(), Vec::new());
        self.for_each(finish_and_weigh, |battle| {
            let scenario = &battle.scenario;
            review(scenario).map_err(|error| error.at(&scenario.place))?;
            if keeps_all {
                kept.push(battle);
            } else {
                works.push(battle.work);
            }
            Ok(())
        })?;
        let battles: Box<dyn Iterator<Item = Weighed>> = if keeps_all {
            Box::new(kept.into_iter())
        } else {
            let again = self.parsed(finish).zip(works);
            Box::new(again.map(|(scenario, work)| Weighed {
                scenario: scenario.expect("the same text has been read once"),
                work,
            }))
        };
        Ok(Stream { count, battles })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wave_sizes(works: &[u32]) -> Vec<usize> {
        let scenario = Scenario::new([("attacker", "1 jv"), ("defender", "1 jv")]).unwrap();
        let battles = works.iter().map(|&work| Weighed {
            scenario: scenario.clone(),
            work,
        });
        let stream = Stream {
            count: works.len(),
            battles: Box::new(battles),
        };
        stream.waves().map(|wave| wave.len()).collect()
    }

    #[test]
    fn a_wave_is_bounded_by_its_battles_and_their_work() {
        assert_eq!(wave_sizes(&[1, 1, u32::MAX, HEAVY + 1, 1]), [2, 1, 1, 1]);
        assert_eq!(wave_sizes(&[HEAVY; 7]), [5, 2]);
        assert_eq!(wave_sizes(&[1; WAVE + 1]), [WAVE, 1]);
    }
}
