//! The armies, conditions and weather that suit one side best.
//!
//! Within a situation a higher base or modifier always helps, so the best case is at a corner.

use super::known;
use super::plan::{Matchup, Plan};
use super::situations::{Situation, Situations};
use super::variants::Variant;
use crate::engine::Weighted;
use crate::rules::{ByCondition, ByGroup, BySide, Condition, Lineup, Side, Strength};

pub fn best_lineup(situations: &Situations<'_>, plan: &Plan, favoured: Side) -> Lineup {
    let merit = |matchup: &Matchup| {
        let strengths = BySide::from_fn(|side| corner(plan, matchup, side, favoured));
        let chance = known::tally(strengths, matchup.stakes, situations.rules).success(favoured);
        // Of cases with the same chance, the one with the widest lead is the clearest example.
        let lead = strengths[favoured].base as i64 - strengths[favoured.enemy()].base as i64;
        // The bits of positive floats are in the same order as their values.
        (chance.get().to_bits(), lead)
    };
    let best = plan.matchups.iter().max_by_key(|matchup| merit(matchup));
    let situation = best.expect("a battle has a situation").situation;

    let attacker = variant(situations, situation, Side::Attacker, favoured);
    let defender = variant(situations, situation, Side::Defender, favoured);
    Lineup {
        units: ByGroup::from_array([attacker.main, attacker.flank, defender.main]),
        field: situations.field(situation),
        conditions: ByCondition::from_fn(|condition| {
            holds(situations, situation, condition, favoured)
        }),
    }
}

/// The side at its strongest if it is the favoured one, and otherwise at its weakest.
fn corner(plan: &Plan, matchup: &Matchup, side: Side, favoured: Side) -> Strength {
    let strengths = plan.strengths(matchup, side);
    if side == favoured {
        strengths.high
    } else {
        strengths.low
    }
}

/// The side's strongest units if it is the favoured one, and otherwise its weakest.
fn variant(
    situations: &Situations<'_>,
    situation: Situation,
    side: Side,
    favoured: Side,
) -> Variant {
    let variants = situations.class(situation, side).variants.iter();
    let bases =
        |variant: &Weighted<Variant>| situations.sum(situation, side, variant).value.bounds();
    let chosen = if side == favoured {
        variants
            .max_by_key(|each| bases(each).high)
            .map(|each| each.value.highest())
    } else {
        variants
            .min_by_key(|each| bases(each).low)
            .map(|each| each.value.clone())
    };
    chosen.unwrap_or_default()
}

/// An uncertain condition holds if that helps the favoured side.
fn holds(
    situations: &Situations<'_>,
    situation: Situation,
    condition: Condition,
    favoured: Side,
) -> bool {
    if let Some(holds) = situations.battle.conditions[condition].known() {
        return holds;
    }
    let rules = situations.rules;
    let is_bonus = rules.modifier(condition, situations.kept(situation)).0 >= 0;
    let is_own = rules.terms[condition].side == favoured;
    is_bonus == is_own
}
