//! Plays a campaign's turns on many maps side by side.
//!
//! Both engines use one walk. In a simulation each map is a run that fights its own battles. For
//! exact odds there is a map for every way that the attacks can end, with its probability.

mod counted;
mod drawn;
#[cfg(test)]
mod tests;

pub use counted::{MOST_EXACT_ATTACKS, exact};
pub use drawn::{simulate, work};

use super::{Split, Tally, Weighted};
use crate::error::Result;
use crate::rules::Forecast;
use crate::rules::map::{Attack, Campaign, FrontRuns, NationId, Positions, RunSet};

/// The weight of each way that things can end.
#[derive(Clone, Debug, PartialEq)]
pub struct Endings {
    pub attacks: Vec<AttackEndings>,
    /// For each area: its first owner and every nation that attacks it.
    pub owners: Vec<Vec<Weighted<NationId>>>,
    /// For each nation.
    pub hopeless: Vec<Split>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackEndings {
    /// The weight with which the attack does not happen.
    pub skipped: f64,
    /// How it ends otherwise.
    pub tally: Tally,
}

/// How the battles on the maps are settled.
trait Engine {
    /// The number of maps.
    fn runs(&self) -> usize;
    /// A turn's attacks share its weather.
    fn begin_turn(&mut self, weather: Forecast);
    fn attack(&mut self, attack: &Attack, fronts: &[FrontRuns]) -> Result<Fought>;
    /// The weight of some runs, and of the others, once every attack has been made.
    fn weigh(&self, runs: &RunSet) -> Split;
}

/// What came of one attack.
struct Fought {
    endings: AttackEndings,
    captured: RunSet,
}

fn play(campaign: &Campaign, engine: &mut impl Engine) -> Result<Endings> {
    let mut positions = Positions::start(campaign, engine.runs());
    let mut attacks = Vec::new();
    for turn in campaign
        .turns
        .iter()
        .filter(|turn| !turn.attacks.is_empty())
    {
        engine.begin_turn(turn.weather);
        // Every attack sees the map as it stood when its turn began.
        let mut conquests = Vec::new();
        for attack in &campaign.attacks[turn.attacks.clone()] {
            let fought = engine.attack(attack, &positions.fronts(attack))?;
            attacks.push(fought.endings);
            conquests.push((attack, fought.captured));
        }
        for (attack, captured) in conquests {
            positions.conquer(attack, &captured);
        }
    }
    let everywhere = engine.weigh(&RunSet::all(engine.runs())).hits;
    let owners = |(area, claimants): (_, Vec<NationId>)| {
        let weight = |nation| match positions.held(area, nation) {
            _ if claimants.len() == 1 => everywhere,
            Some(runs) => engine.weigh(runs).hits,
            None => 0.0,
        };
        let weighted = |&nation| Weighted::new(nation, weight(nation));
        claimants.iter().map(weighted).collect()
    };
    let hopeless = |nation| engine.weigh(&positions.hopeless(nation));
    Ok(Endings {
        attacks,
        owners: campaign
            .claimants()
            .into_iter()
            .enumerate()
            .map(owners)
            .collect(),
        hopeless: (0..campaign.nations.len()).map(hopeless).collect(),
    })
}
