//! The answer of `compare`.

mod chart;
mod figures;
mod headline;
mod records;

use itertools::{Itertools, chain, izip};

use super::Answer;
use super::survey::cliffs;
use crate::analysis::compare::{
    Capture, ComparedBattle, Finding, KeyDifference, Measure, RuleComparison, RuleSet, Setting,
};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table, Words};
use crate::rules::Condition;
use crate::scenario::RuleValue;

/// A comparison, and words for the terms of all its sets.
#[derive(Clone, Copy)]
struct Writer<'a> {
    comparison: &'a RuleComparison,
    words: Words<'a>,
}

pub fn answer(comparison: &RuleComparison, lang: Lang) -> Answer {
    let words = Words::new(lang, comparison.sets.vocabulary());
    let writer = Writer { comparison, words };
    let mut doc = Doc::new(lang);
    doc.section(writer.title(), |doc| writer.describe(doc));
    let csv = Csv::of(records::rows(comparison), lang);
    Answer::new(doc, csv, records::Json::of(comparison))
}

impl<'a> Writer<'a> {
    fn sets(self) -> &'a [RuleSet] {
        self.comparison.sets.all()
    }

    fn set_name(self, set: usize) -> String {
        match self.sets()[set].name.as_str() {
            name @ (STANDARD | CURRENT) => t!(self.words, &format!("compare-set-{name}")),
            name => name.into(),
        }
    }

    fn battle_name(self, battle: &ComparedBattle) -> String {
        if battle.is_anonymous {
            t!(self.words, "heading-battle")
        } else {
            battle.name.clone()
        }
    }

    fn title(self) -> String {
        let others = (1..self.sets().len()).map(|set| self.set_name(set));
        let others = self.words.list(others);
        t!(
            self.words,
            "compare-title",
            first = self.set_name(0),
            others = others
        )
    }

    fn describe(self, doc: &mut Doc) {
        let words = self.words;
        doc.lead(self.headline());
        doc.section(t!(words, "compare-keys"), |doc| doc.list(self.keys()));
        doc.section(t!(words, "compare-battles"), |doc| self.battles(doc));
        doc.section(t!(words, "compare-force"), |doc| {
            doc.paragraph(t!(words, "compare-force-key"));
            doc.table(self.findings(is_force_to_show));
            doc.chart(self.chart());
        });
        doc.section(t!(words, "survey-cliffs"), |doc| self.cliffs(doc));
        doc.section(t!(words, "compare-ties"), |doc| {
            doc.table(self.findings(|each| matches!(each.measure, Measure::Tie(_))));
        });
    }

    /// A line for each key that a set changes. A value can be too long for a column.
    fn keys(self) -> Vec<String> {
        let words = self.words;
        let shown = |value: &Option<RuleValue>| match value {
            Some(value) => words.rule_value(value),
            None => t!(words, "report-not-set"),
        };
        let mut lines = Vec::new();
        for set in 1..self.sets().len() {
            for KeyDifference { key, values } in &self.comparison.keys {
                if values[set] != values[0] {
                    let (from, to) = (shown(&values[0]), shown(&values[set]));
                    let (name, key) = (self.set_name(set), words.key(key));
                    lines.push(format!("{name}, {key}: {from} → {to}"));
                }
            }
        }
        lines
    }

    /// A table with a column for each set, a change after each other set, and remarks.
    fn table(self, first_heading: String) -> Table {
        let change = || t!(self.words, "heading-change");
        let others = (1..self.sets().len()).flat_map(|set| [self.set_name(set), change()]);
        let first = [first_heading, self.set_name(0)];
        Table::new(chain!(first, others, [String::new()]))
    }

    /// The cells of such a table between a row's name and its remark.
    fn cells(
        self,
        value: impl Fn(usize) -> Option<String>,
        change: impl Fn(usize) -> Option<String>,
    ) -> Vec<Cell<'static>> {
        let value = |set| Cell::figure(value(set).unwrap_or_else(|| "–".into()));
        let change = |set| change(set).map_or(Cell::Empty, Cell::figure);
        let others = (1..self.sets().len()).flat_map(|set| [value(set), change(set)]);
        chain!([value(0)], others).collect()
    }

    fn battles(self, doc: &mut Doc) {
        let words = self.words;
        let mut table = self.table(t!(words, "heading-battle"));
        for battle in &self.comparison.battles {
            let figures = self.cells(
                |set| Some(words.chance(battle.captures[set].chance()?)),
                |set| Some(words.points(battle.change(set)?)),
            );
            let name = cells![self.battle_name(battle)];
            table.row(chain!(name, figures, cells![self.remark(battle)]));
        }
        if !table.rows.is_empty() {
            doc.paragraph(t!(words, "compare-battles-key"));
        }
        doc.table(table);
    }

    /// Why some sets have no figure for the battle.
    fn remark(self, battle: &ComparedBattle) -> String {
        let words = self.words;
        let reason = |(set, capture): (usize, &Capture)| match capture {
            Capture::Chance(_) => None,
            Capture::Lacks(keys) => {
                let names = words.list(keys.iter().map(|key| words.key(key)));
                Some(t!(
                    words,
                    "compare-lacks",
                    set = self.set_name(set),
                    names = names
                ))
            }
            Capture::Impossible => Some(t!(words, "compare-impossible", set = self.set_name(set))),
        };
        let captures = battle.captures.iter().enumerate();
        captures.filter_map(reason).join("; ")
    }

    fn findings(self, is_shown: impl Fn(&Finding) -> bool) -> Table {
        let mut table = self.table(t!(self.words, "compare-figure"));
        for finding in self
            .comparison
            .findings
            .iter()
            .filter(|each| is_shown(each))
        {
            let figures = self.cells(
                |set| self.value(finding, set),
                |set| self.change(finding, set),
            );
            table.row(chain!(cells![self.label(finding.measure)], figures));
        }
        table
    }

    fn cliffs(self, doc: &mut Doc) {
        let words = self.words;
        doc.paragraph(cliffs::explanation(words));
        doc.table(self.findings(|each| {
            use Measure::{ArmCliff, FlankerCliff, HighestCliff};
            matches!(each.measure, HighestCliff | ArmCliff(_) | FlankerCliff(_))
        }));
        let surveyed = izip!(0.., self.sets(), &self.comparison.surveys);
        doc.list(surveyed.filter_map(|(at, set, survey)| {
            let own_words = Words::new(words.lang, &set.rules);
            let cliff = cliffs::sentence(survey.highest_cliff()?, own_words);
            Some(t!(
                words,
                "compare-highest-in",
                set = self.set_name(at),
                cliff = cliff
            ))
        }));
    }
}

/// The name of the game's own rules.
pub const STANDARD: &str = "standard";
/// The name of the rules in force, when no one file holds them.
pub const CURRENT: &str = "current";

/// The two settings that every designer asks about.
fn is_main(setting: Setting) -> bool {
    [Setting::Open, Setting::Condition(Condition::FORTIFIED)].contains(&setting)
}

fn is_force_to_show(finding: &Finding) -> bool {
    match finding.measure {
        Measure::Fortification => true,
        Measure::Force { setting, .. } => is_main(setting) || finding.differs(),
        _ => false,
    }
}
