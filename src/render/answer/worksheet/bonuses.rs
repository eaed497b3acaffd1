//! A row for each condition, with the reason why its modifier applies in full, in part or not at all.

use super::{Row, Sheet, reasons};
use crate::analysis::worksheet::Bonus;
use crate::rules::{Condition, Count, FlankEffect, Group, Kept, Likelihood, Percent, Span};

const NO_FIGURE: &str = "–";

impl Sheet<'_> {
    pub(super) fn bonus(&self, bonus: &Bonus) -> Row {
        Row {
            label: self.words.condition(bonus.condition),
            figures: vec![self.bonus_figure(bonus)],
            reason: self.bonus_reason(bonus),
        }
    }

    fn ground_units(&self, group: Group) -> Count {
        self.battle.ground_units(group, &self.words.rules.terms)
    }

    /// How much of the bonus is kept, if any flanker may bear on it.
    fn kept(&self, bonus: &Bonus) -> Option<Span<Kept>> {
        let rules = self.words.rules;
        let flanked =
            rules.terms[bonus.condition].flankable && self.ground_units(Group::Flank).high > 0;
        flanked.then(|| self.battle.kept(rules))
    }

    /// In brackets if it may not apply.
    fn bonus_figure(&self, bonus: &Bonus) -> String {
        let words = self.words;
        let kept = self.kept(bonus).unwrap_or(Span {
            low: Kept::ALL,
            high: Kept::ALL,
        });
        if bonus.likelihood == Likelihood::NO || kept.high == Kept::NOTHING {
            NO_FIGURE.into()
        } else if kept.low == Kept::NOTHING && words.rules.flanking.effect == FlankEffect::Cancels {
            format!("({})", words.signed(bonus.whole))
        } else if bonus.likelihood == Likelihood::YES {
            words.signed_span(bonus.kept)
        } else {
            format!("({})", words.signed_span(bonus.kept))
        }
    }

    fn bonus_reason(&self, bonus: &Bonus) -> String {
        let words = self.words;
        let flanking = self
            .kept(bonus)
            .map(|kept| self.flanking(bonus.whole, kept));
        match bonus.likelihood.known() {
            Some(false) => self.why_absent(bonus.condition),
            Some(true) => flanking.unwrap_or_else(|| self.circumstance(bonus.condition, "holds")),
            None => reasons([
                t!(
                    words,
                    "reason-may-hold",
                    chance = words.likelihood(bonus.likelihood)
                ),
                flanking.unwrap_or_default(),
            ]),
        }
    }

    fn why_absent(&self, condition: Condition) -> String {
        let in_city = self.words.rules.terms.is_city(self.battle.terrain);
        if condition == Condition::HOMELAND && !in_city {
            t!(self.words, "reason-not-a-city")
        } else {
            self.circumstance(condition, "absent")
        }
    }

    /// What it means that a condition `holds` or is `absent`. Only the standard ones have a story.
    fn circumstance(&self, condition: Condition, state: &str) -> String {
        let words = self.words;
        if condition.is_standard() {
            t!(
                words,
                &format!("condition-{}-{state}", words.condition_key(condition))
            )
        } else {
            t!(words, &format!("reason-{state}"))
        }
    }

    fn flanking(&self, whole: Percent, kept: Span<Kept>) -> String {
        let (words, rule) = (self.words, self.words.rules.flanking);
        let has_share = rule.share > Percent(0);
        let id = match rule.effect {
            _ if kept.low == Kept::ALL => "reason-too-few-flank",
            FlankEffect::Proportional if has_share => "reason-weakened-from-share",
            FlankEffect::Proportional => "reason-weakened",
            FlankEffect::Cancels => match (kept.high == Kept::NOTHING, has_share) {
                (true, true) => "reason-enough-flank",
                (true, false) => "reason-flanked",
                (false, true) => "reason-enough-may-flank",
                (false, false) => "reason-may-be-flanked",
            },
        };
        let flankers = self.ground_units(Group::Flank);
        t!(
            words,
            id,
            flankers = words.span(flankers),
            ground = words.span(flankers.plus(self.ground_units(Group::Attacker))),
            share = words.signed(rule.share).replace('+', ""),
            whole = words.signed(whole)
        )
    }
}
