//! Whether the gate passes, and if not, why.

use itertools::{Itertools, chain};

use super::comparison::Room;
use super::{Report, decimals};
use crate::analysis::balance::{Check, Faults, GameCheck};
use crate::analysis::survey::CliffKind;
use crate::render::{Block, Doc, Tone};
use crate::rules::Measure;

const MOST_EXPLAINED: usize = 2;
const NAMES: Room = Room {
    items: 5,
    characters: 40,
};

impl Report<'_> {
    pub(super) fn verdict(&self, doc: &mut Doc) {
        let (words, count) = (self.words, self.balance.checks.len());
        let scenarios = t!(
            words,
            "report-scenarios",
            shown = words.whole(count),
            count = count
        );
        doc.blocks.push(if self.balance.passed() {
            Block::Lead(self.passed(scenarios), Tone::Good)
        } else {
            Block::Lead(self.failed(scenarios), Tone::Bad)
        });
    }

    fn failed(&self, scenarios: String) -> String {
        let (words, faults) = (self.words, self.fault_counts());
        let id = if faults.is_empty() {
            "gate-game-failed"
        } else if self.balance.failed_measures().next().is_some() {
            "gate-both-failed"
        } else {
            "report-failed"
        };
        t!(
            words,
            id,
            scenarios = scenarios,
            faults = words.list(faults)
        )
    }

    /// Said only where it would help: a new baseline excuses nothing that is outside its bounds.
    pub(super) fn how_to_accept(&self, doc: &mut Doc) {
        if !self.balance.passed() && self.balance.faults().all(|faults| !faults.outside) {
            doc.paragraph(t!(self.words, "gate-how-to-accept"));
        }
    }

    /// A few scenarios get a line each. More are only named, so that the chart stays in sight.
    pub(super) fn scenario_failures(&self) -> Vec<String> {
        let words = self.words;
        let failing = self.balance.by_urgency();
        let failing = failing.filter(|check| check.faults.any()).collect_vec();
        let gone = self.balance.gone().iter();
        if failing.len() + gone.len() <= MOST_EXPLAINED {
            let failing = failing
                .iter()
                .filter_map(|each| self.scenario_failure(each));
            let gone = gone.map(|name| format!("{name}: {}.", t!(words, "gate-gone")));
            return chain!(failing, gone).collect();
        }
        let names = chain!(failing.iter().map(|check| &check.figures.name), gone);
        let names = self.shortened(&names.cloned().collect_vec(), NAMES);
        vec![format!(
            "{}: {}.",
            t!(words, "gate-failing"),
            names.join("; ")
        )]
    }

    fn scenario_failure(&self, check: &Check) -> Option<String> {
        let (words, figures) = (self.words, &check.figures);
        let remark = self.fault_remark(check.faults)?;
        let moved = self.movement(figures);
        let state = moved.filter(|_| check.faults.moved_too_far);
        let state = state
            .unwrap_or_else(|| format!("{}: {}", figures.name, decimals::capture(figures, words)));
        let bounds = figures.expect.map(|bounds| words.bounds(bounds));
        Some(self.failure(state, remark, bounds))
    }

    pub(super) fn game_failures(&self) -> impl Iterator<Item = String> {
        let failed = self.balance.failed_measures();
        failed.filter_map(|check| self.game_failure(check))
    }

    fn game_failure(&self, check: &GameCheck) -> Option<String> {
        let faults = check.faults(self.balance.tolerance());
        let remark = self.fault_remark(faults)?;
        let name = self.measure_name(check);
        let Some(value) = self.game_value(check, check.to) else {
            return Some(format!("{name}: {remark}."));
        };
        let moved = self.game_movement(check).filter(|_| faults.moved_too_far);
        let state = moved.unwrap_or_else(|| format!("{name}: {value}"));
        let failure = self.failure(state, remark, self.game_bounds(check, check.to));
        let is_about_value = faults.outside || faults.moved_too_far;
        let source = self.source(check.measure).filter(|_| is_about_value);
        Some(chain!([failure], source).join(" "))
    }

    fn failure(&self, state: String, remark: String, bounds: Option<String>) -> String {
        let expected = bounds.map(|bounds| t!(self.words, "report-expected", bounds = bounds));
        chain!([format!("{state}, {remark}.")], expected).join(" ")
    }

    /// What makes the highest cliff, or who relies on what.
    fn source(&self, measure: Measure) -> Option<String> {
        let words = self.words;
        Some(match measure {
            Measure::Fortification => return None,
            Measure::Cliff => {
                let cliff = self.game.survey.highest_cliff()?;
                match cliff.kind {
                    CliffKind::Flanking(_) => t!(words, "gate-from-flanking"),
                    CliffKind::Superiority => {
                        t!(words, "gate-from-superiority", arm = words.arm(cliff.arm))
                    }
                }
            }
            Measure::Reliance => {
                let highest = self.game.best_armies()?.highest_reliance();
                let arms = words.list(highest.arms.iter().map(|&arm| words.arm(arm)));
                t!(words, &format!("gate-{}-relies", highest.side), arms = arms)
            }
        })
    }

    fn passed(&self, mut scenarios: String) -> String {
        let (words, checks) = (self.words, self.balance.checks.iter());
        let unbounded = checks.filter(|each| each.figures.expect.is_none()).count();
        if unbounded > 0 {
            let count = words.whole(unbounded);
            scenarios = t!(
                words,
                "report-unbounded",
                scenarios = scenarios,
                count = count
            );
        }
        match self.balance.tolerance().map(|points| words.brief(points)) {
            Some(points) => t!(
                words,
                "report-passed-still",
                scenarios = scenarios,
                points = points
            ),
            None => t!(words, "report-passed", scenarios = scenarios),
        }
    }

    fn count(&self, has_fault: impl Fn(Faults) -> bool) -> usize {
        let checks = self.balance.checks.iter();
        checks.filter(|check| has_fault(check.faults)).count()
    }

    /// How many scenarios fail in each way.
    fn fault_counts(&self) -> Vec<String> {
        let words = self.words;
        let points = words.brief(self.balance.tolerance().unwrap_or_default());
        let counts = [
            ("report-count-outside", self.count(|faults| faults.outside)),
            (
                "report-count-moved",
                self.count(|faults| faults.moved_too_far),
            ),
            ("gate-count-loosened", self.count(|faults| faults.loosened)),
            ("report-count-gone", self.balance.gone().len()),
        ];
        let found = counts.into_iter().filter(|&(_, count)| count > 0);
        found
            .map(|(id, count)| t!(words, id, count = words.whole(count), points = &points))
            .collect()
    }

    /// The ways in which one scenario or measure fails; nothing if it passes.
    pub(super) fn fault_remark(&self, faults: Faults) -> Option<String> {
        let remarks = [
            faults.outside.then(|| t!(self.words, "report-outside")),
            faults
                .moved_too_far
                .then(|| t!(self.words, "report-moved-too-far")),
            faults.loosened.then(|| t!(self.words, "gate-loosened")),
            faults.gone.then(|| t!(self.words, "gate-gone")),
        ];
        let remarks = remarks.into_iter().flatten().collect_vec();
        (!remarks.is_empty()).then(|| self.words.list(remarks))
    }
}
