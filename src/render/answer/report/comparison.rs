//! What has changed since the baseline, in words.

use itertools::{Itertools, chain};

use super::Report;
use super::decimals::Movement;
use crate::analysis::balance::{Comparison, Figures, GameCheck};
use crate::render::answer::sweep::labels::named_value;
use crate::render::{Doc, Lang};
use crate::scenario::{Key, RuleChange};

/// How much of each list is shown.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub items: usize,
    /// In one item.
    pub characters: usize,
}

impl Room {
    pub(super) const AMPLE: Self = Self {
        items: usize::MAX,
        characters: usize::MAX,
    };

    fn fit(self, item: &str) -> String {
        match item.char_indices().nth(self.characters) {
            Some((end, _)) => format!("{}…", &item[..end]),
            None => item.into(),
        }
    }
}

impl Report<'_> {
    /// Nothing if there is no baseline.
    pub(super) fn comparison(&self, doc: &mut Doc, room: Room) {
        let (words, Some(changes)) = (self.words, &self.balance.comparison) else {
            return;
        };
        let rules = changes.rules.iter().map(|each| self.key_change(each));
        let game = || changes.game.iter();
        let bounds = chain!(
            game().filter_map(|each| self.game_bounds_edit(each)),
            self.bounds_edits(changes)
        );
        let moved = chain!(
            game().filter_map(|each| self.game_movement(each)),
            Comparison::moved_among(&self.balance.checks).filter_map(|each| self.movement(each))
        );
        let name = |each| self.measure_name(each);
        let added = game().filter(|each| each.from.is_none()).map(name);
        let added = added.chain(changes.added.clone());
        let removed = game().filter(|each| each.to.is_none()).map(name);
        let removed = removed.chain(changes.removed.clone());
        let lists = [
            (t!(words, "report-rules-changed"), rules.collect_vec()),
            (t!(words, "gate-battles-edited"), self.battle_edits(changes)),
            (t!(words, "gate-bounds-edited"), bounds.collect()),
            (t!(words, "report-moved"), moved.collect()),
            (t!(words, "report-added"), added.collect()),
            (t!(words, "report-removed"), removed.collect()),
        ];
        if changes.unchanged {
            doc.paragraph(t!(words, "report-unchanged"));
        }
        if !changes.battles_compared {
            if lists.iter().all(|(_, items)| items.is_empty()) {
                doc.paragraph(t!(words, "gate-figures-unchanged"));
            }
            doc.paragraph(t!(words, "gate-battles-unknown"));
        }
        for (title, items) in lists {
            doc.section(title, |doc| doc.list(self.shortened(&items, room)));
        }
    }

    pub(super) fn shortened(&self, items: &[String], room: Room) -> Vec<String> {
        let shown = items.iter().take(room.items);
        let mut shown = shown.map(|item| room.fit(item)).collect_vec();
        if items.len() > room.items {
            let count = self.words.whole(items.len() - room.items);
            shown.push(t!(self.words, "report-and-more", count = count));
        }
        shown
    }

    fn arrow(&self, from: Option<String>, to: Option<String>) -> String {
        let shown = |value: Option<_>| value.unwrap_or_else(|| t!(self.words, "report-not-set"));
        format!("{} → {}", shown(from), shown(to))
    }

    fn key_change(&self, change: &RuleChange) -> String {
        let RuleChange { key, from, to } = change;
        let [from, to] = [from, to].map(|value| Some(self.key_value(key, value.as_deref()?)));
        format!("{}: {}", self.words.key(key), self.arrow(from, to))
    }

    /// In English a value stands as a file has it, and in other languages in their own words.
    fn key_value(&self, key: &str, value: &str) -> String {
        let words = self.words;
        if words.lang == Lang::En {
            return value.into();
        }
        let key = Key::parse(key, &words.rules.terms).ok();
        let named = key.and_then(|key| named_value(key, value, words));
        named.unwrap_or_else(|| words.value_text(value))
    }

    fn battle_edits(&self, changes: &Comparison) -> Vec<String> {
        let mut lines = Vec::new();
        for edited in &changes.edited {
            for change in &edited.edits.battle {
                lines.push(format!("{}, {}", edited.name, self.key_change(change)));
            }
        }
        lines
    }

    /// Those that were loosened come first.
    fn bounds_edits(&self, changes: &Comparison) -> Vec<String> {
        let (words, edited) = (self.words, changes.edited.iter());
        let edited = edited.sorted_by_key(|each| !each.edits.loosens_bounds());
        let lines = edited.filter_map(|each| {
            let change = each.edits.expect?;
            let [from, to] = [change.from, change.to].map(|bounds| Some(words.bounds(bounds?)));
            let line = format!("{}: {}", each.name, self.arrow(from, to));
            Some(self.marked(line, change.loosened))
        });
        lines.collect()
    }

    fn game_bounds_edit(&self, check: &GameCheck) -> Option<String> {
        let is_edited = check.from?.expect != check.to?.expect;
        let [from, to] = [check.from, check.to].map(|each| self.game_bounds(check, each));
        let line = format!("{}: {}", self.measure_name(check), self.arrow(from, to));
        is_edited.then(|| self.marked(line, check.loosens_bounds()))
    }

    fn marked(&self, edit: String, loosens: bool) -> String {
        if loosens {
            t!(self.words, "gate-edit-loosens", edit = edit)
        } else {
            edit
        }
    }

    pub(super) fn game_movement(&self, check: &GameCheck) -> Option<String> {
        let [from, to] = [check.from, check.to].map(|each| self.game_value(check, each));
        let line = format!("{}: {}", self.measure_name(check), self.arrow(from, to));
        check.has_moved().then(|| match self.game_change(check) {
            Some(change) => format!("{line} ({change})"),
            None => line,
        })
    }

    pub(super) fn movement(&self, figures: &Figures) -> Option<String> {
        let Movement { from, to, points } =
            Movement::of(figures, self.balance.tolerance(), self.words)?;
        Some(format!("{}: {from} → {to} ({points})", figures.name))
    }
}
