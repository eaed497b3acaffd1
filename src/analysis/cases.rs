//! Particular ways that an uncertain battle may turn out: the best, the worst, weak and strong.

use crate::engine::Chance;
use crate::engine::exact::{self, Draw, Plan, Situations};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, Rules, Side, all};

/// A battle in which more is known than in the one that was asked about.
#[derive(Clone, Debug)]
pub struct Case {
    /// The battle itself, which gives this chance when asked about.
    pub battle: Battle,
    /// Its chance of capture.
    pub capture: Chance,
}

impl Case {
    pub(super) fn of(battle: Battle, rules: &Rules) -> Result<Self> {
        Ok(Self {
            capture: exact::tally(&battle, rules)?.capture(),
            battle,
        })
    }
}

/// The attacker's best and worst case, over every army, condition and weather that is possible.
#[derive(Clone, Debug)]
pub struct Extremes {
    /// Where capture is likeliest.
    pub best: Case,
    /// Where it is least likely.
    pub worst: Case,
}

impl Extremes {
    /// Refuses a battle that is too large to count.
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        let situations = Situations::of(battle, rules, Limit::ExactWork)?;
        Self::new(&situations, &Plan::of(&situations))
    }

    pub(super) fn new(situations: &Situations<'_>, plan: &Plan) -> Result<Self> {
        let (forecast, rules) = (situations.battle.weather, situations.rules);
        let best_for = |side| {
            let case = Battle::of_lineup(&exact::best_lineup(situations, plan, side));
            // A case names a weather only if that makes a difference to it.
            let in_any_weather = case.clone().with_weather(forecast);
            if in_any_weather.weather_matters(rules) {
                Case::of(case, rules)
            } else {
                Case::of(in_any_weather, rules)
            }
        };
        Ok(Self {
            best: best_for(Side::Attacker)?,
            worst: best_for(Side::Defender)?,
        })
    }
}

/// A side whose army is drawn from a mix, at two percentiles of how well the draw serves it.
#[derive(Clone, Debug)]
pub struct MixedDraws {
    /// Whose army it is.
    pub side: Side,
    /// The 5th percentile.
    pub weak: Case,
    /// The 95th.
    pub strong: Case,
    /// Of the chance, over all the side's draws.
    pub(super) variance: f64,
}

impl MixedDraws {
    pub(super) fn all(situations: &Situations<'_>) -> Result<Vec<Self>> {
        let has_mix = |&side: &Side| {
            situations
                .battle
                .armies_of(side)
                .any(|army| army.mixed_units() > 0)
        };
        all()
            .filter(has_mix)
            .map(|side| Self::of(situations, side))
            .collect()
    }

    fn of(situations: &Situations<'_>, side: Side) -> Result<Self> {
        let mut draws = exact::draws(situations, side);
        // The bits of positive floats are in the same order as their values.
        draws.sort_by_cached_key(|draw| (draw.success().get().to_bits(), draw.size()));
        let case = |share: f64| {
            let battle = percentile(&draws, share).battle(situations.battle)?;
            Case::of(battle, situations.rules)
        };
        let chances = draws.iter().map(|draw| (draw.success(), draw.weight()));
        Ok(Self {
            side,
            weak: case(0.05)?,
            strong: case(0.95)?,
            variance: Chance::variance(chances),
        })
    }
}

/// The first of the sorted draws at which this share of their weight is reached.
fn percentile<'a>(draws: &'a [Draw<'a>], share: f64) -> &'a Draw<'a> {
    let mut left = share * draws.iter().map(Draw::weight).sum::<f64>();
    let reached = draws.iter().find(|draw| {
        left -= draw.weight();
        left <= 0.0
    });
    reached.unwrap_or(&draws[draws.len() - 1])
}
