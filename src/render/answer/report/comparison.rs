//! What has changed since the baseline, in words.

use itertools::Itertools;

use super::Report;
use crate::render::Doc;
use crate::scenario::RuleChange;

impl Report<'_> {
    /// Each list is cut to its first `most` items.
    pub(super) fn comparison(&self, doc: &mut Doc, most: usize) {
        let (words, Some(changes)) = (self.words, &self.balance.comparison) else {
            return;
        };
        let rules = changes.rules.iter().map(|each| self.rule_change(each));
        let moved = changes.moved.iter().filter_map(|&at| self.movement(at));
        let added = changes.added.iter().map(|&at| self.name(at).into());
        let lists = [
            (t!(words, "report-rules-changed"), rules.collect_vec()),
            (t!(words, "report-moved"), moved.collect()),
            (t!(words, "report-added"), added.collect()),
            (t!(words, "report-removed"), changes.removed.clone()),
        ];
        doc.section(t!(words, "report-baseline"), |doc| {
            if lists.iter().all(|(_, items)| items.is_empty()) {
                doc.paragraph(t!(words, "report-unchanged"));
            }
            for (title, items) in lists {
                let more = (items.len() > most).then(|| {
                    t!(
                        words,
                        "report-and-more",
                        count = words.whole(items.len() - most)
                    )
                });
                doc.section(title, |doc| {
                    doc.list(items.into_iter().take(most).chain(more))
                });
            }
        });
    }

    fn rule_change(&self, change: &RuleChange) -> String {
        let unset = t!(self.words, "report-not-set");
        let [from, to] = [&change.from, &change.to].map(|value| value.as_ref().unwrap_or(&unset));
        format!("{}: {from} → {to}", change.key)
    }

    fn movement(&self, at: usize) -> Option<String> {
        let (words, check) = (self.words, &self.balance.checks[at]);
        let (was, change) = (words.chance(check.was?), words.points(check.change()?));
        Some(format!(
            "{}: {was} → {} ({change})",
            self.name(at),
            self.capture(at)
        ))
    }
}
