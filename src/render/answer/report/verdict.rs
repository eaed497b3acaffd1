//! Whether the gate passes, and if not, why.

use itertools::Itertools;

use super::Report;
use crate::analysis::balance::Faults;
use crate::render::{Block, Doc, Tone};

impl Report<'_> {
    pub(super) fn verdict(&self, doc: &mut Doc) {
        let (words, count) = (self.words, self.balance.checks.len());
        let scenarios = t!(
            words,
            "report-scenarios",
            shown = words.whole(count),
            count = count
        );
        if self.balance.passed() {
            doc.blocks
                .push(Block::Lead(self.passed(scenarios), Tone::Good));
            return;
        }
        let faults = words.list(self.fault_counts());
        let failed = t!(
            words,
            "report-failed",
            scenarios = scenarios,
            faults = faults
        );
        doc.blocks.push(Block::Lead(failed, Tone::Bad));
        // A new baseline does not excuse a chance outside its bounds.
        if self.count(|faults| faults.outside) == 0 {
            doc.paragraph(t!(words, "gate-how-to-accept"));
        }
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
            ("report-count-gone", self.balance.gone()),
        ];
        let found = counts.into_iter().filter(|&(_, count)| count > 0);
        found
            .map(|(id, count)| t!(words, id, count = words.whole(count), points = &points))
            .collect()
    }

    /// The ways in which one scenario fails; nothing if it passes.
    pub(super) fn fault_remark(&self, faults: Faults) -> Option<String> {
        let remarks = [
            faults.outside.then(|| t!(self.words, "report-outside")),
            faults
                .moved_too_far
                .then(|| t!(self.words, "report-moved-too-far")),
            faults.loosened.then(|| t!(self.words, "gate-loosened")),
        ];
        let remarks = remarks.into_iter().flatten().collect_vec();
        (!remarks.is_empty()).then(|| self.words.list(remarks))
    }
}
