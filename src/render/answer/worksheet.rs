//! The worksheet: one table for each side.

use crate::analysis::roll::Rolled;
use crate::analysis::worksheet::{Line, Span, Sums, Worksheet};
use crate::render::{Cell, Doc, Lang, Table, capitalised};
use crate::rules::{BySide, Condition, Group, LuckOrder, Percent, Reason, Rules, Side};
use crate::scenario::Labels;

/// With `rolled`, each table ends in that luck and TCV instead of all that are possible.
pub fn describe(
    doc: &mut Doc,
    worksheet: &Worksheet,
    labels: &Labels,
    rules: &Rules,
    rolled: Option<&BySide<Rolled>>,
) {
    let lang = doc.lang;
    for (side, sums) in worksheet.sides.iter().flatten() {
        let columns = match worksheet.weathers[..] {
            [_] => vec![tr!(lang, "Points", "Pisteet")],
            ref weathers => weathers
                .iter()
                .map(|&each| capitalised(lang.weather(each)))
                .collect(),
        };
        let headings = [lang.party(side, labels)]
            .into_iter()
            .chain(columns)
            .chain([String::new()]);
        let mut sheet = Sheet {
            table: Table::new(headings),
            side,
            rules,
            lang,
        };
        sums.lines.iter().for_each(|line| sheet.units(line));
        sheet.row(
            tr!(lang, "Base", "Perusarvo"),
            sums.bases.iter().map(|&b| lang.span(b)),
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
    rules: &'a Rules,
    lang: Lang,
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
        let (lang, times) = (self.lang, self.rules.superiority[self.side]);
        let (count, arm) = (
            lang.span((line.count.low(), line.count.high())),
            lang.unit(line.arm),
        );
        let flank = if line.group == Group::Flank {
            lang.pick(" (flank)", " (sivusta)")
        } else {
            ""
        };
        let (factor, remark) = match line.superior {
            _ if times == 1 => Default::default(),
            (true, _) => (
                format!(" × {times}"),
                tr!(
                    lang,
                    "superiority: the enemy has no {arm}",
                    "ylivoima: viholliselta puuttuu {arm}"
                ),
            ),
            (false, true) => (
                format!(" (× {times})"),
                tr!(
                    lang,
                    "superiority if the enemy has no {arm}",
                    "ylivoima, jos viholliselta puuttuu {arm}"
                ),
            ),
            (false, false) => Default::default(),
        };
        let sum = |(value, &points): (&u32, &Span<u64>)| {
            format!("{count} × {value}{factor} = {}", lang.span(points))
        };
        self.row(
            format!("{count} {arm}{flank}"),
            line.values.iter().zip(&line.points).map(sum),
            remark,
        );
    }

    fn condition(&mut self, condition: Condition, reasons: Span<Reason>) {
        let lang = self.lang;
        let size = lang.signed(self.rules.modifiers[condition.modifier()]);
        let (figure, remark) = match reasons {
            (Reason::Applies, Reason::Applies) => (size, why(condition, true, lang)),
            (Reason::Applies, _) => (
                format!("({size})"),
                lang.pick(
                    "holds only if no ground unit comes over an open border",
                    "voimassa vain, jos maajoukkoja ei tule avoimen rajan yli",
                ),
            ),
            (Reason::Flanked, _) => (
                "–".into(),
                lang.pick(
                    "cancelled: a ground unit crosses an open border",
                    "kumoutuu: maayksikkö ylittää linnoittamattoman rajan",
                ),
            ),
            (Reason::Absent, _) => ("–".into(), why(condition, false, lang)),
        };
        self.row(
            lang.condition(condition).into(),
            [figure].into_iter(),
            remark.into(),
        );
    }

    fn result(&mut self, sums: &Sums, rolled: Option<Rolled>) {
        let (lang, faces) = (self.lang, self.rules.faces());
        let luck = rolled.map_or((faces[0], faces[faces.len() - 1]), |roll| {
            (roll.luck, roll.luck)
        });
        let count = faces.len();
        let remark = match rolled {
            Some(roll) if roll.by_hand => tr!(lang, "rolled by hand", "heitetty käsin"),
            Some(_) => tr!(lang, "rolled from the seed", "arvottu siemenestä"),
            None => tr!(
                lang,
                "{count} equally likely results",
                "{count} yhtä todennäköistä arvoa"
            ),
        };
        self.row(
            tr!(lang, "Luck", "Sattuma"),
            [lang.signed_span(luck)].into_iter(),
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
            lang.signed_span(ends).replace('+', "")
        };
        let factors = match self.rules.luck_order {
            LuckOrder::Summed => factor(&[sums.modifier, luck]),
            LuckOrder::Last => format!("{} × {}", factor(&[sums.modifier]), factor(&[luck])),
        };
        let remark = tr!(
            lang,
            "base × {factors}, rounded",
            "perusarvo × {factors}, pyöristettynä"
        );
        let tcvs = sums
            .tcvs
            .iter()
            .map(|&all| lang.span(rolled.map_or(all, |roll| (roll.tcv, roll.tcv))));
        self.row(tr!(lang, "TCV", "KTA"), tcvs, remark);
    }
}

fn why(condition: Condition, holds: bool, lang: Lang) -> &'static str {
    match (condition, holds) {
        (Condition::Fortified, true) => lang.pick(
            "no ground unit crosses an open border",
            "yksikään maayksikkö ei ylitä avointa rajaa",
        ),
        (Condition::Fortified, false) => {
            lang.pick("the border is not fortified", "rajaa ei ole linnoitettu")
        }
        (Condition::Encircled, true) => lang.pick("no way to retreat", "ei perääntymistietä"),
        (Condition::Encircled, false) => lang.pick("a retreat is open", "perääntymistie on auki"),
        (Condition::Homeland, true) => lang.pick(
            "a city held from the start",
            "alusta asti hallittu kaupunki",
        ),
        (Condition::Homeland, false) => lang.pick(
            "not a city held from the start",
            "ei alusta asti hallittu kaupunki",
        ),
        (_, true) => lang.pick(
            "the nation has lost all its cities",
            "valtio on menettänyt kaupunkinsa",
        ),
        (_, false) => lang.pick("the nation still has a city", "valtiolla on yhä kaupunki"),
    }
}
