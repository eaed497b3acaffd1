//! The rows that add up to a side's base, with the reasons for superiority.

use itertools::chain;

use super::{Length, Row, Sheet, reasons};
use crate::analysis::worksheet::{Excess, Line, Product, Superior};
use crate::rules::{Arm, Count, Group, Item, Multiplied, Side, Tenths};

impl Sheet<'_> {
    fn multiplier(&self) -> Tenths {
        self.words.rules.superiority.multiplier[self.side]
    }

    /// "3 × 4 × 2 = 24" for each weather, where `factor` is " × 2".
    fn products(&self, count: Count, by_weather: &[Product], factor: &str) -> Vec<String> {
        let (words, count) = (self.words, self.words.span(count));
        let written = |product: &Product| {
            let (value, points) = (
                words.tenths(product.value),
                words.base_points(product.points),
            );
            format!("{count} × {value}{factor} = {points}")
        };
        by_weather.iter().map(written).collect()
    }

    pub(super) fn units(&self, line: &Line) -> Row {
        let words = self.words;
        let times = words.tenths(self.multiplier());
        let factor = match line.superior {
            Superior::Yes => format!(" × {times}"),
            Superior::Maybe => format!(" (× {times})"),
            Superior::No => String::new(),
        };
        // Nearly any count can be drawn, so only what one unit adds is worth reading.
        let (units, figures) = if self.length == Length::Brief && self.is_drawn(line) {
            let each = |product: &Product| words.tenths(product.value) + &factor;
            (
                t!(words, "worksheet-drawn", arm = words.arm(line.arm)),
                line.by_weather.iter().map(each).collect(),
            )
        } else {
            (
                format!("{} {}", words.span(line.count), words.unit(line.arm)),
                self.products(line.count, &line.by_weather, &factor),
            )
        };
        Row {
            label: match line.group {
                Group::Flank => t!(words, "worksheet-flank", units = units),
                _ => units,
            },
            figures,
            reason: reasons([self.value_by_side(line.arm), self.superiority(line)]),
        }
    }

    /// Whether all the line's units come from mixes.
    fn is_drawn(&self, line: &Line) -> bool {
        let has_arm = |item: &&Item| match item {
            Item::Units(arm, _) => *arm == line.arm,
            Item::Mix(mix) => mix.parts.iter().any(|part| part.arm == Some(line.arm)),
            Item::Choice(ways) => ways.iter().any(|way| way.army.bounds(line.arm).high > 0),
        };
        let items = self.battle.armies[line.group].items().iter();
        items
            .filter(has_arm)
            .all(|item| matches!(item, Item::Mix(_)))
    }

    /// Empty if the arm is worth the same to both sides here.
    fn value_by_side(&self, arm: Arm) -> String {
        let (words, battle) = (self.words, self.battle);
        let differs = battle.weather.possible().any(|(weather, _)| {
            let value = |side| words.rules.unit_value(side, arm, battle.field(weather));
            value(Side::Attacker) != value(Side::Defender)
        });
        match self.side {
            _ if !differs => String::new(),
            Side::Attacker => t!(words, "worksheet-value-in-attack"),
            Side::Defender => t!(words, "worksheet-value-in-defence"),
        }
    }

    fn superiority(&self, line: &Line) -> String {
        let (words, rule) = (self.words, &self.words.rules.superiority);
        let decides = line.enemy.high > 0 && rule.counts == Multiplied::All;
        match (rule.ratio.filter(|_| decides), line.superior) {
            (Some(ratio), _) => self.superiority_by_ratio(line, ratio),
            (None, Superior::Yes) => t!(words, "worksheet-superior", arm = words.unit(line.arm)),
            (None, Superior::Maybe) => t!(
                words,
                "worksheet-maybe-superior",
                arm = words.unit(line.arm)
            ),
            (None, Superior::No) => String::new(),
        }
    }

    fn superiority_by_ratio(&self, line: &Line, ratio: Tenths) -> String {
        let (words, own) = (self.words, self.battle.bounds(self.side, line.arm));
        let falls_short = own.high > line.enemy.low && self.multiplier() != Tenths::ONE;
        let id = match line.superior {
            Superior::Yes => "worksheet-ratio-reached",
            Superior::Maybe => "worksheet-ratio-maybe",
            Superior::No if falls_short => "worksheet-ratio-missed",
            Superior::No => return String::new(),
        };
        t!(
            words,
            id,
            own = words.span(own),
            enemy = words.span(line.enemy),
            ratio = words.tenths(ratio)
        )
    }

    /// The units are counted once in their own row, so this one has only what superiority adds.
    pub(super) fn excess(&self, excess: &Excess) -> Row {
        let words = self.words;
        let ratio = words.tenths(words.rules.superiority.ratio.unwrap_or(Tenths::ONE));
        let extra = words.tenths(Tenths(self.multiplier().0 - Tenths::ONE.0));
        Row {
            label: t!(
                words,
                "worksheet-excess",
                count = words.span(excess.count),
                arm = words.unit(excess.arm)
            ),
            figures: self.products(excess.count, &excess.by_weather, &format!(" × {extra}")),
            reason: t!(
                words,
                "worksheet-excess-reason",
                own = words.span(self.battle.bounds(self.side, excess.arm)),
                enemy = words.span(excess.enemy),
                ratio = ratio,
                times = words.tenths(self.multiplier())
            ),
        }
    }

    pub(super) fn base(&self) -> Row {
        let (words, bases) = (self.words, &self.sums.bases);
        let adds_up = (0..bases.len()).all(|weather| self.rows_add_up(weather));
        let has_drawn_rows =
            self.length == Length::Brief && self.sums.lines.iter().any(|line| self.is_drawn(line));
        Row {
            label: t!(words, "worksheet-base"),
            figures: bases.iter().map(|&base| words.base_points(base)).collect(),
            reason: if has_drawn_rows {
                t!(words, "worksheet-any-draw")
            } else if adds_up {
                String::new()
            } else {
                t!(words, "worksheet-linked-rows")
            },
        }
    }

    /// They need not where a choice or a mix ties one arm's count to another's.
    fn rows_add_up(&self, weather: usize) -> bool {
        let rows = chain!(
            self.sums
                .lines
                .iter()
                .map(|line| line.by_weather[weather].points),
            self.sums
                .excess
                .iter()
                .map(|excess| excess.by_weather[weather].points)
        );
        let base = self.sums.bases[weather];
        rows.clone().map(|row| row.low).sum::<u64>() == base.low
            && rows.map(|row| row.high).sum::<u64>() == base.high
    }
}
