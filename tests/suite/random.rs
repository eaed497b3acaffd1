//! Random battles and house rules from a fixed seed, as plain data that `kta` reads as text.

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

/// House rules with few luck faces, so that brute force is quick. Numbers are in tenths.
#[derive(Clone, Debug)]
pub struct House {
    infantry: i64,
    artillery_by_side: [i64; 2],
    marines: i64,
    pub superiority: i64,
    pub ratio: Option<i64>,
    pub counts: &'static str,
    pub effect: &'static str,
    /// In whole percent.
    pub share: i64,
    pub fortification: i64,
    pub bunkers: i64,
    pub hopeless: i64,
    pub faces: Vec<i64>,
    pub applied: &'static str,
    pub halves: &'static str,
    pub ties: &'static str,
}

impl House {
    pub fn value(&self, arm: usize, side: usize, terrain: &str, weather: usize) -> i64 {
        match (ARMS[arm], terrain) {
            ("infantry", _) => self.infantry,
            ("artillery", _) => self.artillery_by_side[side],
            ("armour", "normal" | "steppe") => [40, 40, 30][weather],
            ("armour", "mountain") => 5,
            ("armour", _) => 10,
            ("air", _) => [30, 20, 10][weather],
            ("marines", _) => self.marines,
            _ => [8, 8, 21][weather],
        }
    }

    pub fn toml(&self) -> String {
        let number = |tenths: i64| tenths as f64 / 10.0;
        let lines = [
            "new.arms = { marines = {}, drones = { ground = false } }".into(),
            "new.terrains = { mountain = { like = 'broken' }, steppe = { like = 'normal' } }"
                .into(),
            "new.conditions.river = { side = 'attacker' }".into(),
            "new.conditions.bunkers = { side = 'defender', flankable = true }".into(),
            format!("units.infantry = {}", number(self.infantry)),
            format!(
                "units.artillery.attacker = {}",
                number(self.artillery_by_side[0])
            ),
            format!(
                "units.artillery.defender = {}",
                number(self.artillery_by_side[1])
            ),
            "units.armour.mountain = 0.5".into(),
            format!("units.marines = {}", number(self.marines)),
            "units.drones = { good = 0.8, variable = 0.8, bad = 2.1 }".into(),
            format!("modifiers.superiority = {}", number(self.superiority)),
            format!("modifiers.fortification = {}", number(self.fortification)),
            format!("modifiers.bunkers = {}", number(self.bunkers)),
            format!("modifiers.hopeless = {}", number(self.hopeless)),
            "modifiers.river = -15".into(),
            format!(
                "superiority.ratio = {}",
                self.ratio
                    .map_or("'none'".into(), |ratio| number(ratio).to_string())
            ),
            format!("superiority.counts = '{}'", self.counts),
            format!(
                "flanking = {{ effect = '{}', share = {} }}",
                self.effect, self.share
            ),
            format!(
                "luck.faces = [{}]",
                self.faces.iter().map(|&face| number(face)).join(", ")
            ),
            format!("luck.applied = '{}'", self.applied),
            format!(
                "outcome = {{ halves = '{}', ties = '{}' }}",
                self.halves, self.ties
            ),
        ];
        lines.join("\n")
    }

    pub fn rules(&self) -> Rules {
        Rules::from_toml(&self.toml(), "random.toml").unwrap()
    }
}

pub fn houses() -> impl Strategy<Value = House> {
    let values = (
        select(&[10, 10, 0, 15][..]),
        select(&[[10, 10], [20, 7], [1, 30]][..]),
        select(&[10, 15][..]),
    );
    let superiority = (
        select(&[10, 15, 20, 32][..]),
        select(&[None, None, Some(10), Some(15), Some(30)][..]),
        select(&["all", "excess"][..]),
    );
    let flanking = (
        select(&["cancels", "proportional"][..]),
        select(&[0, 0, 10, 25][..]),
    );
    let modifiers = (
        select(&[300, 125, 900, -400][..]),
        select(&[250, -150][..]),
        select(&[-200, -950][..]),
    );
    let faces = vec![
        vec![0],
        vec![-200, -100, 0, 0, 100, 200],
        vec![-500, 25, 250],
        vec![100, -1100, 500],
    ];
    let rulings = (
        select(&["summed", "last"][..]),
        select(&["up", "down", "even"][..]),
        select(&["defender", "attacker"][..]),
    );
    (
        values,
        superiority,
        flanking,
        modifiers,
        select(faces),
        rulings,
    )
        .prop_map(|parts| {
            let (values, superiority, (effect, share), modifiers, faces, rulings) = parts;
            let (infantry, artillery_by_side, marines) = values;
            let (superiority, ratio, counts) = superiority;
            let (fortification, bunkers, hopeless) = modifiers;
            let (applied, halves, ties) = rulings;
            House {
                infantry,
                artillery_by_side,
                marines,
                superiority,
                ratio,
                counts,
                effect,
                share,
                fortification,
                bunkers,
                hopeless,
                faces,
                applied,
                halves,
                ties,
            }
        })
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
