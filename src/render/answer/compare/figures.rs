//! How the survey's findings are named and written.

use super::Writer;
use crate::analysis::compare::{Finding, Measure, Setting};
use crate::analysis::rule::Rule;
use crate::engine::Chance;
use crate::render::answer::survey::cliffs::flanker_name;
use crate::render::capitalised;

impl Writer<'_> {
    pub(super) fn setting(self, setting: Setting) -> String {
        match setting {
            Setting::Open => t!(self.words, "compare-open"),
            Setting::Condition(condition) => self.words.condition(condition),
            Setting::Superiority(side) => self.words.rule(Rule::Superiority(side)),
        }
    }

    pub(super) fn label(self, measure: Measure) -> String {
        let words = self.words;
        match measure {
            Measure::Fortification => t!(words, "compare-fortification"),
            Measure::Force { setting, target } => {
                format!("{}, {}", self.setting(setting), words.target(target.get()))
            }
            Measure::HighestCliff => t!(words, "compare-highest"),
            Measure::ArmCliff(arm) => capitalised(&words.arm(arm)),
            Measure::FlankerCliff(condition) => flanker_name(&[condition], words),
            Measure::Tie(size) => t!(words, "compare-tie", size = words.whole(size)),
        }
    }

    pub(super) fn value(self, finding: &Finding, set: usize) -> Option<String> {
        let (words, value) = (self.words, finding.values[set]?);
        Some(match finding.measure {
            _ if value.is_infinite() => t!(words, "figure-never"),
            Measure::Fortification | Measure::Force { .. } => words.decimal(value, 2),
            Measure::Tie(_) => words.chance(Chance::new(value)?),
            _ => words.decimal(100.0 * value, 1),
        })
    }

    pub(super) fn change(self, finding: &Finding, set: usize) -> Option<String> {
        let (words, change) = (self.words, finding.change(set)?);
        Some(match finding.measure {
            Measure::Fortification | Measure::Force { .. } if change != 0.0 => {
                let sign = if change > 0.0 { "+" } else { "" };
                sign.to_owned() + &words.decimal(change, 2)
            }
            _ => words.points(100.0 * change),
        })
    }
}
