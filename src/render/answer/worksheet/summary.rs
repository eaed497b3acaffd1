//! The worksheet in a line for each side: its base, and the bonuses that apply.

use itertools::{Itertools, chain};

use super::bonuses::Effect;
use super::{Length, Sheet};
use crate::analysis::worksheet::{Bonus, Superior, Worksheet};
use crate::render::Words;
use crate::rules::{Arm, Side, Weather};
use crate::scenario::Scenario;

/// Gives nothing if no battle can be fought.
pub fn summary(
    worksheet: &Worksheet,
    side: Side,
    scenario: &Scenario,
    words: Words<'_>,
) -> Option<String> {
    let sheet = Sheet {
        side,
        sums: &worksheet.sides.as_ref()?[side],
        battle: &scenario.battle,
        words,
        length: Length::Brief,
    };
    let base = chain!([sheet.bases(&worksheet.weathers)], sheet.superior_arms()).join(" ");
    let bonuses = sheet.sums.bonuses.iter();
    let parts = chain!([base], bonuses.filter_map(|bonus| sheet.applied(bonus))).join(", ");
    Some(format!("{}: {parts}.", words.party(side, &scenario.labels)))
}

impl Sheet<'_> {
    /// Each weather's stands by itself, since one range over all would overlap the enemy's.
    fn bases(&self, weathers: &[Weather]) -> String {
        let (words, bases) = (self.words, &self.sums.bases);
        if bases.iter().all_equal() {
            return t!(words, "why-base", base = words.base_points(bases[0]));
        }
        let name = |weather| t!(words, &format!("key-word-{weather}"));
        t!(
            words,
            "why-base-by-weather",
            bases = bases
                .iter()
                .map(|&base| words.base_points(base))
                .join(" / "),
            weathers = weathers.iter().map(name).join(" / ")
        )
    }

    fn superior_arms(&self) -> Option<String> {
        let words = self.words;
        let named = |arm| match self.superior(arm) {
            Superior::Yes => Some(words.arm(arm)),
            Superior::Maybe => Some(t!(words, "why-maybe", what = words.arm(arm))),
            Superior::No => None,
        };
        // After a "maybe", a sure arm would read as in doubt too.
        let sure_first = words
            .arms()
            .sorted_by_key(|&arm| matches!(self.superior(arm), Superior::Maybe));
        let arms = sure_first.filter_map(named).join(", ");
        (!arms.is_empty()).then(|| t!(words, "why-superiority", arms = arms))
    }

    /// Whether superiority multiplies any of the arm's units.
    fn superior(&self, arm: Arm) -> Superior {
        let excess = self.sums.excess.iter().find(|excess| excess.arm == arm);
        let line = self.sums.lines.iter().find(|line| line.arm == arm);
        match (excess, line) {
            (Some(excess), _) if excess.count.low > 0 => Superior::Yes,
            (Some(_), _) => Superior::Maybe,
            (None, Some(line)) => line.superior,
            (None, None) => Superior::No,
        }
    }

    fn applied(&self, bonus: &Bonus) -> Option<String> {
        let words = self.words;
        let name = words.condition(bonus.condition).to_lowercase();
        Some(match self.effect(bonus) {
            Effect::Absent => return None,
            Effect::Cancelled => t!(words, "why-cancelled", bonus = name),
            Effect::Possible(figure) => t!(words, "why-maybe", what = format!("{name} {figure}")),
            Effect::Certain(figure) => format!("{name} {figure}"),
        })
    }
}
