//! A row for each condition, with the reason why its modifier applies in full, in part or not at all.

use super::{Row, Sheet, reasons};
use crate::analysis::worksheet::Bonus;
use crate::rules::{Condition, Count, FlankEffect, Group, Kept, Likelihood, Percent, Span};

const NO_FIGURE: &str = "–";

/// What a condition adds to the TCV. A figure is written out with its sign.
pub(super) enum Effect {
    Absent,
    /// By flankers.
    Cancelled,
    Possible(String),
    Certain(String),
}

impl Sheet<'_> {
    /// Whether a reader would look for the bonus: it was given, or a city might have had it.
    pub(super) fn is_expected(&self, bonus: &Bonus) -> bool {
        bonus.likelihood != Likelihood::NO
            || (bonus.condition == Condition::HOMELAND && self.is_in_city())
    }

    fn is_in_city(&self) -> bool {
        self.words.rules.terms.is_city(self.battle.terrain)
    }

    pub(super) fn bonus(&self, bonus: &Bonus) -> Row {
        let figure = match self.effect(bonus) {
            Effect::Absent | Effect::Cancelled => NO_FIGURE.into(),
            Effect::Possible(figure) => format!("({figure})"),
            Effect::Certain(figure) => figure,
        };
        Row {
            label: self.words.condition(bonus.condition),
            figures: vec![figure],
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

    pub(super) fn effect(&self, bonus: &Bonus) -> Effect {
        let words = self.words;
        let kept = self.kept(bonus).unwrap_or(Span {
            low: Kept::ALL,
            high: Kept::ALL,
        });
        if bonus.likelihood == Likelihood::NO {
            Effect::Absent
        } else if kept.high == Kept::NOTHING {
            Effect::Cancelled
        } else if kept.low == Kept::NOTHING && words.rules.flanking.effect == FlankEffect::Cancels {
            Effect::Possible(words.signed(bonus.whole))
        } else if bonus.likelihood == Likelihood::YES {
            Effect::Certain(words.signed_span(bonus.kept))
        } else {
            Effect::Possible(words.signed_span(bonus.kept))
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
        if condition == Condition::HOMELAND && !self.is_in_city() {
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
