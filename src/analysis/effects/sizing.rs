//! How large must the attacking army be, if all its arms grow alike?

use itertools::Itertools;
use num_integer::gcd;

use super::{TARGETS, curve};
use crate::analysis::rule::Trial;
use crate::analysis::search::least;
use crate::engine::Chance;
use crate::engine::exact::{self, Curve};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Army, Group, MAX_BASE, POINT, Side, Tenths, Units};

/// The size of the army as given, in thousandths.
const SAME_SIZE: u64 = 1000;

/// An attacking army that is large enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// How many times the given army's base it has.
    pub times: f64,
    /// How many units that takes, where the attackers are a known number of one arm.
    pub units: Option<u32>,
}

pub(super) struct Sizer<'a> {
    trial: &'a Trial,
    curve: Curve<'a>,
    /// A resized base is rounded down to a multiple of this, as every real base is one.
    grain: u64,
}

impl<'a> Sizer<'a> {
    pub fn new(trial: &'a Trial) -> Result<Self> {
        Ok(Self {
            trial,
            curve: curve(trial, Side::Attacker)?,
            grain: grain(trial),
        })
    }

    pub fn sizes(&self) -> [Option<Size>; 2] {
        TARGETS.map(|target| {
            let times = self.thousandths_for(target)? as f64 / SAME_SIZE as f64;
            Some(Size {
                times,
                units: self.units_for(target),
            })
        })
    }

    pub fn thousandths_for(&self, target: Chance) -> Option<u64> {
        least(SAME_SIZE, SAME_SIZE * MAX_BASE, |size| {
            self.curve.reaches(self.resized(size), target)
        })
    }

    pub fn capture_at(&self, thousandths: u64) -> Chance {
        self.curve.success(self.resized(thousandths)).chance()
    }

    fn resized(&self, thousandths: u64) -> impl Fn(u64) -> u64 {
        let grain = self.grain;
        move |base| base.saturating_mul(thousandths) / SAME_SIZE / grain * grain
    }

    /// By counting real battles, since a ratio of superiority may move with the number.
    fn units_for(&self, target: Chance) -> Option<u32> {
        let Trial { battle, rules } = self.trial;
        let (arm, given) = battle.armies[Group::Attacker]
            .known()?
            .present()
            .exactly_one()
            .ok()?;
        if !battle.is_known() || !battle.armies[Group::Flank].is_empty() {
            return None;
        }
        let enough = |count: u64| {
            let army = Army::of(Units::of(arm, count as u32));
            let tally = exact::tally(&battle.clone().with_army(Group::Attacker, army), rules);
            tally.is_ok_and(|tally| tally.capture().reaches(target))
        };
        least(given.into(), Limit::Units.max(), enough).map(|count| count as u32)
    }
}

/// The largest part of a point that every base of the attacker is a multiple of.
fn grain(Trial { battle, rules }: &Trial) -> u64 {
    let mut of_values = 0;
    for arm in rules.terms.arms() {
        for (weather, _) in battle.weather.possible() {
            let value = rules.unit_value(Side::Attacker, arm, battle.field(weather));
            of_values = gcd(of_values, value.0);
        }
    }
    let multiplier = rules.superiority.multiplier[Side::Attacker];
    let of_multipliers = gcd(Tenths::ONE.0, multiplier.0);
    gcd(POINT, of_values * of_multipliers)
}
