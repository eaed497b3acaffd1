//! The worksheet: one table for each side.

mod bonuses;
mod summary;
mod units;

use itertools::{Itertools, chain};

pub use summary::summary;

use crate::analysis::roll::Rolled;
use crate::analysis::worksheet::{Sums, Worksheet};
use crate::render::{Cell, Doc, Table, Words, capitalised};
use crate::rules::{Battle, BySide, LuckOrder, Percent, Side, Span};
use crate::scenario::Scenario;

/// Leaves out the bonuses that nobody could have expected.
///
/// With `rolled`, each table ends in that luck and TCV instead of all that are possible.
pub fn describe(
    doc: &mut Doc,
    worksheet: &Worksheet,
    scenario: &Scenario,
    words: Words<'_>,
    rolled: Option<&BySide<Rolled>>,
) {
    tables(doc, worksheet, scenario, words, rolled, Length::Brief);
}

/// The same with a row for every bonus, and with all that a mix may come to.
pub fn describe_in_full(
    doc: &mut Doc,
    worksheet: &Worksheet,
    scenario: &Scenario,
    words: Words<'_>,
    rolled: Option<&BySide<Rolled>>,
) {
    tables(doc, worksheet, scenario, words, rolled, Length::Full);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    Brief,
    Full,
}

fn tables(
    doc: &mut Doc,
    worksheet: &Worksheet,
    scenario: &Scenario,
    words: Words<'_>,
    rolled: Option<&BySide<Rolled>>,
    length: Length,
) {
    let columns = match &worksheet.weathers[..] {
        [_] => vec![t!(words, "worksheet-points")],
        weathers => weathers
            .iter()
            .map(|&each| capitalised(&words.weather(each)))
            .collect(),
    };
    for (side, sums) in worksheet.sides.iter().flatten() {
        let sheet = Sheet {
            side,
            sums,
            battle: &scenario.battle,
            words,
            length,
        };
        let party = words.party(side, &scenario.labels);
        let mut table = Table::new(chain!([party], columns.clone(), [String::new()]));
        for row in sheet.rows(rolled.map(|rolled| rolled[side])) {
            let figures = row.figures.into_iter().cycle().take(columns.len());
            table.row(chain!(
                cells![row.label],
                figures.map(Cell::figure),
                cells![row.reason]
            ));
        }
        doc.table(table);
    }
}

struct Row {
    label: String,
    /// One for each weather, or one for all.
    figures: Vec<String>,
    reason: String,
}

/// The reasons that are not empty, as one remark.
fn reasons(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().filter(|each| !each.is_empty()).join("; ")
}

struct Sheet<'a> {
    side: Side,
    sums: &'a Sums,
    battle: &'a Battle,
    words: Words<'a>,
    length: Length,
}

impl Sheet<'_> {
    fn rows(&self, rolled: Option<Rolled>) -> Vec<Row> {
        let bonuses = self.sums.bonuses.iter();
        let bonuses =
            bonuses.filter(|bonus| self.length == Length::Full || self.is_expected(bonus));
        chain!(
            self.sums.lines.iter().map(|line| self.units(line)),
            self.sums.excess.iter().map(|excess| self.excess(excess)),
            [self.base()],
            bonuses.map(|bonus| self.bonus(bonus)),
            [self.luck(rolled), self.tcv(rolled)]
        )
        .collect()
    }

    fn luck_span(&self, rolled: Option<Rolled>) -> Span<Percent> {
        let faces = self.words.rules.faces();
        let any = Span {
            low: faces[0],
            high: faces[faces.len() - 1],
        };
        rolled.map_or(any, |roll| Span::at(roll.luck))
    }

    fn luck(&self, rolled: Option<Rolled>) -> Row {
        let words = self.words;
        Row {
            label: t!(words, "heading-luck"),
            figures: vec![words.signed_span(self.luck_span(rolled))],
            reason: match rolled {
                Some(roll) if roll.by_hand => t!(words, "worksheet-by-hand"),
                Some(_) => t!(words, "worksheet-from-seed"),
                None => t!(words, "worksheet-faces", count = words.rules.faces().len()),
            },
        }
    }

    fn tcv(&self, rolled: Option<Rolled>) -> Row {
        let (words, modifier, luck) = (self.words, self.sums.modifier, self.luck_span(rolled));
        let factor = |change: Span<Percent>| {
            let factor = change.map(|end| (Percent::whole(100) + end).max(Percent(0)));
            words.signed_span(factor).replace('+', "")
        };
        let factors = match words.rules.luck_order {
            LuckOrder::Summed => factor(Span {
                low: modifier.low + luck.low,
                high: modifier.high + luck.high,
            }),
            LuckOrder::Last => format!("{} × {}", factor(modifier), factor(luck)),
        };
        let figure = |&any| words.span(rolled.map_or(any, |roll| Span::at(roll.tcv)));
        Row {
            label: t!(words, "heading-tcv"),
            figures: self.sums.tcvs.iter().map(figure).collect(),
            reason: t!(words, "worksheet-formula", factors = factors),
        }
    }
}
