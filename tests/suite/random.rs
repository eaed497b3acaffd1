//! Random battles and house rules from a fixed seed, as plain data that `kta` reads as text.

mod house;

pub use house::{House, houses};

use itertools::{Itertools, iproduct};
use kta::{Battle, Rules, Scenario};
use proptest::array::uniform5;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::brute_force::Case;

pub const ARMS: [&str; 6] = [
    "infantry",
    "artillery",
    "armour",
    "air",
    "marines",
    "drones",
];
const CONDITIONS: [&str; 5] = [
    "fortified",
    "bunkers",
    "encircled",
    "river",
    "attacker-hopeless",
];
const WEATHERS: [&str; 3] = ["good", "variable", "bad"];

pub type Counts = [i64; ARMS.len()];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1939),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Part of an army: its notation, and every way that it can be with the chance of each.
#[derive(Clone, Debug)]
pub struct Troops {
    pub text: String,
    ways: Vec<(f64, Counts)>,
}

impl Troops {
    fn none() -> Self {
        Self {
            text: "none".into(),
            ways: vec![(1.0, Counts::default())],
        }
    }

    pub fn range(arm: usize, low: i64, high: i64) -> Self {
        let only = |count| std::array::from_fn(|each| if each == arm { count } else { 0 });
        let ways = (low..=high).map(|count| (1.0 / (high - low + 1) as f64, only(count)));
        Self {
            text: format!("{low}-{high} {}", ARMS[arm]),
            ways: ways.collect(),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        let ways = iproduct!(&self.ways, &other.ways)
            .map(|((p, a), (q, b))| (p * q, std::array::from_fn(|arm| a[arm] + b[arm])));
        let text = match (&*self.text, &*other.text) {
            ("none", only) | (only, "none") => only.into(),
            (first, second) => format!("{first}, {second}"),
        };
        Self {
            text,
            ways: ways.collect(),
        }
    }

    fn scaled(&self, chance: f64) -> impl Iterator<Item = (f64, Counts)> {
        self.ways
            .iter()
            .map(move |&(own, counts)| (own * chance, counts))
    }

    fn either(self, other: Self, percent: u32) -> Self {
        let chance = f64::from(percent) / 100.0;
        Self {
            text: format!(
                "(({}) {percent}% or ({}) {}%)",
                self.text,
                other.text,
                100 - percent
            ),
            ways: self
                .scaled(chance)
                .chain(other.scaled(1.0 - chance))
                .collect(),
        }
    }

    fn maybe(self) -> Self {
        Self {
            text: format!("maybe {}", self.text),
            ways: self.scaled(0.5).chain(Self::none().scaled(0.5)).collect(),
        }
    }

    /// Two units in three are of the first arm.
    fn mix(low: usize, high: usize, [first, second]: [usize; 2]) -> Self {
        let one = Self::range(first, 1, 1)
            .scaled(2.0 / 3.0)
            .chain(Self::range(second, 1, 1).scaled(1.0 / 3.0))
            .collect();
        let one = Self {
            text: String::new(),
            ways: one,
        };
        let drawn = |total| std::iter::repeat_n(one.clone(), total).fold(Self::none(), Self::plus);
        let each = (low..=high).flat_map(|total| {
            drawn(total)
                .scaled(1.0 / (high - low + 1) as f64)
                .collect_vec()
        });
        Self {
            text: format!("{low}-{high} of (2 {}, 1 {})", ARMS[first], ARMS[second]),
            ways: each.collect(),
        }
    }
}

fn arms() -> impl Strategy<Value = usize> + Clone {
    select(&[0, 0, 0, 1, 2, 2, 3, 4, 5][..])
}

fn known(most: i64) -> impl Strategy<Value = Troops> + Clone {
    (arms(), 1..=most).prop_map(|(arm, count)| Troops::range(arm, count, count))
}

fn unknown() -> impl Strategy<Value = Troops> {
    let range =
        (arms(), 0..3i64, 1..4i64).prop_map(|(arm, low, more)| Troops::range(arm, low, low + more));
    prop_oneof![
        4 => range.clone(),
        1 => range.clone().prop_map(Troops::maybe),
        1 => (range, known(4), select(&[50, 30][..])).prop_map(|(a, b, percent)| a.either(b, percent)),
        1 => (0..3usize, 0..2usize, arms(), arms()).prop_map(|(low, more, a, b)| Troops::mix(low, low + more, [a, b])),
    ]
}

fn army(most: i64, knowns: usize, unknown_chance: f64) -> impl Strategy<Value = Troops> {
    let unknowns = vec(proptest::option::weighted(unknown_chance, unknown()), 2);
    (vec(known(most), 0..=knowns), unknowns).prop_map(|(known, unknowns)| {
        known
            .into_iter()
            .chain(unknowns.into_iter().flatten())
            .fold(Troops::none(), Troops::plus)
    })
}

#[derive(Clone, Debug)]
pub struct Orders {
    pub main: Troops,
    pub flank: Troops,
    pub defender: Troops,
    pub terrain: &'static str,
    weather: [u32; 3],
    /// The chance of each of the `CONDITIONS`, in percent.
    conditions: [u32; 5],
}

/// Up to about `most` units of an arm, with a few unknowns.
pub fn orders(most: i64) -> impl Strategy<Value = Orders> {
    let armies = (army(most, 4, 0.25), army(3, 1, 0.1), army(most, 4, 0.4));
    let terrain = select(&["normal", "broken", "mountain", "steppe"][..]);
    let weather = select(&[[1, 1, 1], [1, 0, 0], [0, 0, 1], [2, 0, 1], [0, 3, 7]][..]);
    let conditions = uniform5(select(&[0, 0, 0, 0, 100, 100, 100, 30][..]));
    let orders = (armies, terrain, weather, conditions).prop_map(
        |((main, flank, defender), terrain, weather, conditions)| Orders {
            main,
            flank,
            defender,
            terrain,
            weather,
            conditions,
        },
    );
    orders.prop_filter("too many cases", |orders| {
        orders.main.ways.len() * orders.flank.ways.len() * orders.defender.ways.len() < 2000
    })
}

impl Orders {
    pub fn keys(&self) -> Vec<(&'static str, String)> {
        let weather = WEATHERS
            .iter()
            .zip(self.weather)
            .filter(|&(_, weight)| weight > 0);
        let mut keys = vec![
            ("attacker", self.main.text.clone()),
            ("flank", self.flank.text.clone()),
            ("defender", self.defender.text.clone()),
            ("terrain", self.terrain.into()),
            (
                "weather",
                weather
                    .map(|(name, weight)| format!("{name} {weight}"))
                    .join(", "),
            ),
        ];
        keys.extend(
            CONDITIONS
                .into_iter()
                .zip(self.conditions.map(|percent| format!("{percent}%"))),
        );
        keys
    }

    pub fn battle(&self, rules: &Rules) -> Battle {
        let keys = self.keys();
        let keys = keys.iter().map(|(key, text)| (*key, text.as_str()));
        Scenario::under(rules, keys)
            .unwrap_or_else(|error| panic!("{error}"))
            .battle
    }

    /// Every case that has any chance.
    pub fn cases(&self) -> Vec<Case> {
        let ways = |percent: u32| {
            [(true, percent), (false, 100 - percent)]
                .into_iter()
                .filter(|way| way.1 > 0)
        };
        let conditions = self
            .conditions
            .map(ways)
            .into_iter()
            .multi_cartesian_product();
        let weathers = (0..3).filter(|&weather| self.weather[weather] > 0);
        let all = iproduct!(
            conditions,
            weathers,
            &self.main.ways,
            &self.flank.ways,
            &self.defender.ways
        );
        all.map(|(conditions, weather, main, flank, defender)| {
            let of_weather =
                f64::from(self.weather[weather]) / f64::from(self.weather.iter().sum::<u32>());
            let of_conditions: f64 = conditions
                .iter()
                .map(|way| f64::from(way.1) / 100.0)
                .product();
            let holding = CONDITIONS
                .into_iter()
                .zip(conditions)
                .filter(|(_, way)| way.0);
            Case {
                chance: main.0 * flank.0 * defender.0 * of_weather * of_conditions,
                main: main.1,
                flank: flank.1,
                defender: defender.1,
                weather,
                conditions: holding.map(|(name, _)| name).collect(),
            }
        })
        .collect()
    }
}
