//! The worksheet: one table for each side.

use crate::analysis::roll::Rolled;
use crate::analysis::worksheet::{Line, Span, Sums, Worksheet};
use crate::render::{Cell, Doc, Table, Words, capitalised};
use crate::rules::{Battle, BySide, Condition, Group, LuckOrder, Percent, Reason, Side};
use crate::scenario::Scenario;

/// With `rolled`, each table ends in that luck and TCV instead of all that are possible.
pub fn describe(
    doc: &mut Doc,
    worksheet: &Worksheet,
    scenario: &Scenario,
    words: Words<'_>,
    rolled: Option<&BySide<Rolled>>,
) {
    for (side, sums) in worksheet.sides.iter().flatten() {
        let columns = match worksheet.weathers[..] {
            [_] => vec![t!(words, "worksheet-points")],
            ref weathers => weathers
                .iter()
                .map(|&each| capitalised(&words.weather(each)))
                .collect(),
        };
        let headings = [words.party(side, &scenario.labels)]
            .into_iter()
            .chain(columns)
            .chain([String::new()]);
        let mut sheet = Sheet {
            table: Table::new(headings),
            side,
            battle: &scenario.battle,
            words,
        };
        sums.lines.iter().for_each(|line| sheet.units(line));
        sheet.row(
            t!(words, "worksheet-base"),
            sums.bases.iter().map(|&b| words.span(b)),
            String::new(),
        );
        sums.conditions
            .iter()
            .for_each(|&(condition, reasons)| sheet.condition(condition, reasons));
        sheet.result(sums, rolled.map(|rolled| rolled[side]));
        doc.table(sheet.table);
    }
}

struct Sheet<'a> {
    table: Table,
    side: Side,
    battle: &'a Battle,
    words: Words<'a>,
}

impl Sheet<'_> {
    /// A single figure is repeated for each weather.
    fn row(
        &mut self,
        label: String,
        figures: impl Iterator<Item = String> + Clone,
        remark: String,
    ) {
        let figures = figures
            .cycle()
            .take(self.table.headings.len() - 2)
            .map(Cell::figure);
        self.table.row(
            [label.into()]
                .into_iter()
                .chain(figures)
                .chain([remark.into()]),
        );
    }

    fn units(&mut self, line: &Line) {
        let (words, times) = (self.words, self.words.rules.superiority[self.side]);
        let (count, arm) = (
            words.span((line.count.low(), line.count.high())),
            words.unit(line.arm),
        );
        let label = match line.group {
            Group::Flank => t!(words, "worksheet-flank", count = &count, arm = &arm),
            _ => format!("{count} {arm}"),
        };
        let (factor, remark) = match line.superior {
            _ if times == 1 => Default::default(),
            (true, _) => (
                format!(" × {times}"),
                t!(words, "worksheet-superior", arm = &arm),
            ),
            (false, true) => (
                format!(" (× {times})"),
                t!(words, "worksheet-maybe-superior", arm = &arm),
            ),
            (false, false) => Default::default(),
        };
        let sum = |(value, &points): (&u32, &Span<u64>)| {
            format!("{count} × {value}{factor} = {}", words.span(points))
        };
        self.row(label, line.values.iter().zip(&line.points).map(sum), remark);
    }

    fn condition(&mut self, condition: Condition, reasons: Span<Reason>) {
        let words = self.words;
        let size = words.signed(words.modifier(condition));
        let figure = match reasons {
            (Reason::Applies, Reason::Applies) => size,
            (Reason::Applies, _) => format!("({size})"),
            _ => "–".into(),
        };
        self.row(
            words.condition(condition),
            [figure].into_iter(),
            words.reason(condition, reasons, self.battle),
        );
    }

    fn result(&mut self, sums: &Sums, rolled: Option<Rolled>) {
        let (words, faces) = (self.words, self.words.rules.faces());
        let luck = rolled.map_or((faces[0], faces[faces.len() - 1]), |roll| {
            (roll.luck, roll.luck)
        });
        let count = faces.len();
        let remark = match rolled {
            Some(roll) if roll.by_hand => t!(words, "worksheet-by-hand"),
            Some(_) => t!(words, "worksheet-from-seed"),
            None => t!(words, "worksheet-faces", count = count),
        };
        self.row(
            t!(words, "heading-luck"),
            [words.signed_span(luck)].into_iter(),
            remark,
        );

        let factor = |parts: &[Span<Percent>]| {
            let end = |pick: fn(&Span<Percent>) -> Percent| {
                Percent::whole(100)
                    .0
                    .saturating_add(parts.iter().map(pick).sum::<Percent>().0)
                    .max(0)
            };
            let ends = (Percent(end(|part| part.0)), Percent(end(|part| part.1)));
            words.signed_span(ends).replace('+', "")
        };
        let factors = match self.words.rules.luck_order {
            LuckOrder::Summed => factor(&[sums.modifier, luck]),
            LuckOrder::Last => format!("{} × {}", factor(&[sums.modifier]), factor(&[luck])),
        };
        let remark = t!(words, "worksheet-formula", factors = &factors);
        let tcvs = sums
            .tcvs
            .iter()
            .map(|&all| words.span(rolled.map_or(all, |roll| (roll.tcv, roll.tcv))));
        self.row(t!(words, "heading-tcv"), tcvs, remark);
    }
}
