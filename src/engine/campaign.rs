//! Plays a campaign's turns along every line that the battles can take.
//!
//! Both engines use one walk. It carries a weight down the tree of results: a probability that
//! exact odds divide, or a number of runs that each fight their own battles.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::monte_carlo::{Dice, Fight, Sampling, Trial, drive};
use super::{Outcome, Tally, exact};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::map::{AreaId, Campaign, Front, NationId, Position};
use crate::rules::{Battle, ByWeather, Forecast, Rules, Share};

/// Campaigns with up to this many attacks get exact figures.
pub const MOST_EXACT_ATTACKS: usize = 20;

/// The weight of each way that things can end.
#[derive(Clone, Debug, PartialEq)]
pub struct Endings {
    /// For each attack, the weight with which it does not happen, and how it ends otherwise.
    pub attacks: Vec<(f64, Tally)>,
    /// For each area, by nation.
    pub owners: Vec<Vec<f64>>,
    /// For each nation: not hopeless, and hopeless.
    pub hopeless: Vec<[f64; 2]>,
}

impl Endings {
    fn empty(campaign: &Campaign) -> Self {
        Self {
            attacks: vec![Default::default(); campaign.attacks.len()],
            owners: vec![vec![0.0; campaign.nations.len()]; campaign.areas.len()],
            hopeless: vec![[0.0; 2]; campaign.nations.len()],
        }
    }

    fn note(&mut self, position: &Position<'_>, subjects: &Subjects, weight: f64) {
        for &area in &subjects.areas {
            self.owners[area][position.owner(area)] += weight;
        }
        for &nation in &subjects.nations {
            self.hopeless[nation][usize::from(position.is_hopeless(nation))] += weight;
        }
    }
}

/// Gives nothing for a campaign with too many attacks, or too much work in their battles.
pub fn exact(campaign: &Campaign, rules: &Rules) -> Option<Endings> {
    let mut endings = Endings::empty(campaign);
    (campaign.attacks.len() <= MOST_EXACT_ATTACKS).then_some(())?;
    play(campaign, Counted { rules, work: 0 }, 1.0, &mut endings).ok()?;
    Some(endings)
}

pub fn simulate(campaign: &Campaign, rules: &Rules, plan: Sampling<'_>) -> Endings {
    drive(&Campaigns { campaign, rules }, b"campaign", plan)
}

/// How an engine divides a weight among what can happen.
trait Fate {
    type Prepared;

    fn prepare(&mut self, battle: &Battle) -> Result<Self::Prepared>;
    fn fight(&mut self, battle: &Self::Prepared, weight: f64, tally: &mut Tally);
    /// The weights of the first branch and of the second.
    fn fork(&mut self, weight: f64, odds: Share) -> (f64, f64);
}

struct Counted<'a> {
    rules: &'a Rules,
    work: u64,
}

impl Fate for Counted<'_> {
    type Prepared = Tally;

    fn prepare(&mut self, battle: &Battle) -> Result<Tally> {
        self.work = Limit::SearchWork.check(self.work + exact::work(battle, self.rules))?;
        exact::tally(battle, self.rules).map(|tally| tally.scaled(tally.total().recip()))
    }

    fn fight(&mut self, shares: &Tally, weight: f64, tally: &mut Tally) {
        *tally += shares.scaled(weight);
    }

    fn fork(&mut self, weight: f64, Share { first, of }: Share) -> (f64, f64) {
        let share = |part: u32| weight * f64::from(part) / f64::from(of);
        (share(first), share(of - first))
    }
}

struct Drawn<'a> {
    rules: &'a Rules,
    dice: &'a mut Dice,
}

impl Fate for Drawn<'_> {
    type Prepared = Fight;

    fn prepare(&mut self, battle: &Battle) -> Result<Fight> {
        Ok(Fight::new(battle, self.rules))
    }

    fn fight(&mut self, fight: &Fight, runs: f64, tally: &mut Tally) {
        fight.run(runs as u64, self.dice, self.rules, tally, &mut ());
    }

    fn fork(&mut self, runs: f64, odds: Share) -> (f64, f64) {
        let first = self.dice.fork(runs as u64, odds) as f64;
        (first, runs - first)
    }
}

struct Campaigns<'a> {
    campaign: &'a Campaign,
    rules: &'a Rules,
}

impl Trial for Campaigns<'_> {
    type Counts = Endings;

    fn batch(&self) -> u64 {
        // In a long campaign the runs soon part ways, and each costs far more.
        if self.campaign.attacks.len() <= 12 {
            1 << 21
        } else {
            1 << 16
        }
    }

    fn empty(&self) -> Endings {
        Endings::empty(self.campaign)
    }

    fn run(&self, runs: u64, dice: &mut Dice, endings: &mut Endings) {
        play(
            self.campaign,
            Drawn {
                rules: self.rules,
                dice,
            },
            runs as f64,
            endings,
        )
        .expect("a checked campaign has only possible battles");
    }

    fn merge(endings: &mut Endings, more: Endings) {
        for (sum, (skipped, tally)) in endings.attacks.iter_mut().zip(more.attacks) {
            sum.0 += skipped;
            sum.1 += tally;
        }
        let sums = endings
            .owners
            .iter_mut()
            .flatten()
            .chain(endings.hopeless.iter_mut().flatten());
        let weights = more
            .owners
            .iter()
            .flatten()
            .chain(more.hopeless.iter().flatten());
        sums.zip(weights).for_each(|(sum, weight)| *sum += weight);
    }
}

/// Some of a map's areas and nations.
struct Subjects {
    areas: Vec<AreaId>,
    nations: Vec<NationId>,
}

fn play(campaign: &Campaign, fate: impl Fate, weight: f64, endings: &mut Endings) -> Result<()> {
    let attacks = campaign.attacks.iter();
    let areas: Vec<_> = attacks
        .clone()
        .map(|attack| attack.target)
        .unique()
        .collect();
    let defenders = areas.iter().map(|&area| campaign.areas[area].owner);
    let nations: Vec<_> = attacks
        .map(|attack| attack.by)
        .chain(defenders)
        .unique()
        .collect();
    let untouched = Subjects {
        areas: (0..campaign.areas.len())
            .filter(|area| !areas.contains(area))
            .collect(),
        nations: (0..campaign.nations.len())
            .filter(|nation| !nations.contains(nation))
            .collect(),
    };
    let position = Position::start(campaign);
    endings.note(&position, &untouched, weight);
    Walk {
        campaign,
        fate,
        position,
        contested: Subjects { areas, nations },
        fronts: vec![None; campaign.attacks.len()],
        battles: campaign
            .attacks
            .iter()
            .map(|_| FxHashMap::default())
            .collect(),
        endings,
    }
    .turn(0, weight)
}

struct Walk<'a, F: Fate> {
    campaign: &'a Campaign,
    fate: F,
    position: Position<'a>,
    contested: Subjects,
    /// Each attack's front, from the map as it stood when the attack's turn began.
    fronts: Vec<Option<Front>>,
    /// Each attack's battles so far, by front.
    battles: Vec<FxHashMap<u32, ByWeather<Option<F::Prepared>>>>,
    endings: &'a mut Endings,
}

impl<F: Fate> Walk<'_, F> {
    fn turn(&mut self, number: usize, mut weight: f64) -> Result<()> {
        let Some(turn) = self.campaign.turns.get(number) else {
            self.endings.note(&self.position, &self.contested, weight);
            return Ok(());
        };
        for at in turn.attacks.clone() {
            self.fronts[at] = self.position.front(&self.campaign.attacks[at]);
        }
        let (mut weights, mut of) = (ByWeather::default(), turn.weather.total());
        for (weather, first) in turn.weather.possible() {
            (weights[weather], weight) = if first == of {
                (weight, 0.0)
            } else {
                self.fate.fork(weight, Share { first, of })
            };
            of -= first;
        }
        self.attack(number, turn.attacks.start, weights)
    }

    /// A turn's attacks share its weather, so the weights stay apart by weather until it ends.
    fn attack(&mut self, turn: usize, at: usize, weights: ByWeather<f64>) -> Result<()> {
        let total = weights.values().sum();
        if total == 0.0 {
            return Ok(());
        } else if at == self.campaign.turns[turn].attacks.end {
            return self.turn(turn + 1, total);
        }
        let Some(front) = self.fronts[at] else {
            self.endings.attacks[at].0 += total;
            return self.attack(turn, at + 1, weights);
        };
        let attack = &self.campaign.attacks[at];
        let battles = self.battles[at].entry(front.id()).or_default();
        let (mut taken, mut held) = (ByWeather::default(), ByWeather::default());
        for (weather, weight) in weights.into_iter().filter(|&(_, weight)| weight > 0.0) {
            let prepared = match &mut battles[weather] {
                Some(prepared) => prepared,
                unseen => {
                    let battle = self.campaign.battle(attack, front)?;
                    unseen.insert(
                        self.fate
                            .prepare(&battle.with_weather(Forecast::sure(weather)))?,
                    )
                }
            };
            let mut tally = Tally::default();
            self.fate.fight(prepared, weight, &mut tally);
            (taken[weather], held[weather]) = tally.weights(Outcome::Capture);
            self.endings.attacks[at].1 += tally;
        }
        self.attack(turn, at + 1, held)?;
        let before = self.position.conquer(attack.target, attack.by);
        self.attack(turn, at + 1, taken)?;
        self.position.restore(attack.target, before);
        Ok(())
    }
}
