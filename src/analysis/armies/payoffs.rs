//! The chance of capture between two known armies, for millions of pairs.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::{Meter, exact};
use crate::error::Result;
use crate::rules::{
    Arm, Army, Battle, BySide, Forecast, Group, Rules, Side, Stakes, Units, Weather,
};

/// The steps that it takes to find one pair's bases in one weather, and to look them up.
const LOOKUP_WORK: f64 = 15.0;
/// How many results are remembered at a time.
const MOST_REMEMBERED: usize = 1_500_000;

/// All that capture depends on, in one area and without flankers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Standing {
    stakes: Stakes,
    attacker_base: u64,
    defender_base: u64,
}

/// Asks the exact engine once for each standing.
pub(super) struct Payoffs<'a> {
    /// The area, without armies.
    pub battle: Battle,
    pub rules: &'a Rules,
    pub meter: &'a Meter,
    captures: FxHashMap<Standing, f64>,
    /// The steps that one answer from the engine takes.
    work: f64,
}

/// What each count of one arm makes of both sides' points in that arm, against one enemy army.
struct ArmPoints {
    arm: Arm,
    by_count: Vec<BySide<u64>>,
}

impl<'a> Payoffs<'a> {
    pub fn new(battle: Battle, rules: &'a Rules, meter: &'a Meter) -> Self {
        let one_each = BySide::from_fn(|_| Units::of(Arm::INFANTRY, 1));
        Self {
            work: exact::work(&between(&battle, one_each, Weather::Good), rules) as f64,
            battle,
            rules,
            meter,
            captures: FxHashMap::default(),
        }
    }

    /// The chance of capture with each of a side's `armies`, against one of the `enemy`'s.
    pub fn against(&mut self, side: Side, armies: &[Units], enemy: &Units) -> Result<Vec<f64>> {
        let pair = |army: &Units| BySide::from_fn(|each| if each == side { *army } else { *enemy });
        let stakes = armies.iter().map(pair).map(|pair| {
            let terms = &self.rules.terms;
            Stakes::of(&pair[Side::Attacker], &pair[Side::Defender], terms)
        });
        let stakes = stakes.collect_vec();
        let most = armies.iter().fold(Units::default(), |most, army| {
            Units::from_fn(|arm| most[arm].max(army[arm]))
        });

        let forecast = self.battle.weather;
        let mut sums = vec![0.0; armies.len()];
        for (weather, weight) in forecast.possible() {
            self.meter.spend(LOOKUP_WORK * armies.len() as f64)?;
            let points = self.points(side, &most, enemy, weather);
            for ((army, &stakes), sum) in armies.iter().zip(&stakes).zip(&mut sums) {
                let standing = standing(army, stakes, &points);
                let capture = match self.captures.get(&standing) {
                    Some(&capture) => capture,
                    None => self.count(standing, pair(army), weather)?,
                };
                *sum += f64::from(weight) * capture;
            }
        }
        let total = f64::from(forecast.total());
        Ok(sums.into_iter().map(|sum| sum / total).collect())
    }

    fn points(&self, side: Side, most: &Units, enemy: &Units, weather: Weather) -> Vec<ArmPoints> {
        let (rules, field) = (self.rules, self.battle.field(weather));
        let of_count = |arm: Arm, count: u32| {
            let counts = BySide::from_fn(|each| if each == side { count } else { enemy[arm] });
            BySide::from_fn(|each| {
                rules.points(each, arm, field, counts[each], counts[each.enemy()])
            })
        };
        let of_arm = |arm| ArmPoints {
            arm,
            by_count: (0..=most[arm]).map(|count| of_count(arm, count)).collect(),
        };
        rules.terms.arms().map(of_arm).collect()
    }

    #[cold]
    fn count(&mut self, standing: Standing, pair: BySide<Units>, weather: Weather) -> Result<f64> {
        self.meter.spend(self.work)?;
        let tally = exact::tally(&between(&self.battle, pair, weather), self.rules)?;
        let capture = tally.capture().get();
        if self.captures.len() == MOST_REMEMBERED {
            self.captures.clear();
        }
        self.captures.insert(standing, capture);
        Ok(capture)
    }
}

#[inline]
fn standing(army: &Units, stakes: Stakes, points: &[ArmPoints]) -> Standing {
    let mut standing = Standing {
        stakes,
        attacker_base: 0,
        defender_base: 0,
    };
    for ArmPoints { arm, by_count } in points {
        let points = by_count[army[*arm] as usize];
        standing.attacker_base += points[Side::Attacker];
        standing.defender_base += points[Side::Defender];
    }
    standing
}

fn between(area: &Battle, pair: BySide<Units>, weather: Weather) -> Battle {
    area.clone()
        .with_weather(Forecast::sure(weather))
        .with_army(Group::Attacker, Army::of(pair[Side::Attacker]))
        .with_army(Group::Defender, Army::of(pair[Side::Defender]))
}
