//! The figures of the game as a whole, beside their bounds and their baseline.

use super::Report;
use crate::analysis::balance::{GAME_PLACES, GameCheck, Reading};
use crate::render::{Cell, Table};
use crate::rules::{Allowed, Measure};

/// The decimals of a value that give a ratio's hundredths, or a whole point.
const HUNDREDTHS: usize = 2;

impl Report<'_> {
    pub(super) fn game_table(&self, heading: String) -> Table {
        let words = self.words;
        let mut table = Table::new([
            heading,
            t!(words, "gate-heading-value"),
            t!(words, "heading-expected"),
            t!(words, "heading-change"),
            String::new(),
        ]);
        for check in &self.balance.game {
            let faults = check.faults(self.balance.tolerance());
            table.row(cells![
                self.measure_name(check),
                self.game_value(check, check.to).map(Cell::figure),
                self.game_bounds(check, check.to).map(Cell::figure),
                self.game_change(check).map(Cell::figure),
                self.fault_remark(faults).map(Cell::Alert),
            ]);
        }
        table
    }

    /// With its unit.
    pub(super) fn measure_name(&self, check: &GameCheck) -> String {
        t!(self.words, &format!("gate-measure-{}", check.measure))
    }

    /// One of the check's two readings.
    pub(super) fn game_value(&self, check: &GameCheck, reading: Option<Reading>) -> Option<String> {
        let words = self.words;
        let Some(value) = reading?.value else {
            return Some(t!(words, "figure-never"));
        };
        Some(match check.measure {
            Measure::Fortification => words.decimal(value, HUNDREDTHS),
            _ => words.decimal(100.0 * value, self.clear_places(check) - HUNDREDTHS),
        })
    }

    pub(super) fn game_bounds(
        &self,
        check: &GameCheck,
        reading: Option<Reading>,
    ) -> Option<String> {
        let Allowed { min, max } = reading?.expect?;
        let end = |end: f64| match check.measure {
            Measure::Fortification => self.words.brief(end),
            _ => self.words.brief(100.0 * end),
        };
        Some(match max {
            None => format!("≥ {}", end(min)),
            Some(max) if min == 0.0 => format!("≤ {}", end(max)),
            Some(max) => format!("{}–{}", end(min), end(max)),
        })
    }

    /// In the measure's own unit. Nothing if there is no baseline, or no number for it.
    pub(super) fn game_change(&self, check: &GameCheck) -> Option<String> {
        let words = self.words;
        if check.from.is_none() {
            let has_baseline = self.balance.comparison.is_some();
            return has_baseline.then(|| t!(words, "report-new"));
        }
        let places = self.clear_places(check);
        let points = check.rounded(places).change()?;
        let size = match check.measure {
            _ if !points.is_finite() => return None,
            _ if points == 0.0 => return Some(words.points(0.0)),
            Measure::Fortification => words.decimal(points / 100.0, HUNDREDTHS),
            _ => words.decimal(points, places - HUNDREDTHS),
        };
        Some(if points > 0.0 {
            format!("+{size}")
        } else {
            size
        })
    }

    /// The fewest decimals, from a tenth of a point, that show any move and give the same verdict.
    fn clear_places(&self, check: &GameCheck) -> usize {
        let tolerance = self.balance.tolerance();
        let is_clear = |&places: &usize| {
            let shown = check.rounded(places);
            shown.faults(tolerance) == check.faults(tolerance)
                && shown.has_moved() == check.has_moved()
        };
        let mut places = HUNDREDTHS + 1..GAME_PLACES;
        places.find(is_clear).unwrap_or(GAME_PLACES)
    }
}
