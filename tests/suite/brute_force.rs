//! The rules written out a second time, plainly, to check the engines against.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use crate::random::{ARMS, Counts, House, Orders};

/// Known armies, weather and conditions, with their chance.
pub struct Case {
    pub chance: f64,
    pub main: Counts,
    pub flank: Counts,
    pub defender: Counts,
    pub weather: usize,
    pub conditions: Vec<&'static str>,
}

#[derive(Default)]
pub struct Truth {
    /// Capture, attacker higher, tie, defender higher, no battle.
    pub outcomes: [f64; 5],
    /// The attacker's TCV, the defender's, and the margin.
    pub spreads: [BTreeMap<i64, f64>; 3],
    /// The chance of capture in each case.
    pub captures: Vec<f64>,
}

pub fn count(orders: &Orders, house: &House) -> Truth {
    let mut truth = Truth::default();
    for case in orders.cases() {
        let capture = add_case(&mut truth, &case, orders.terrain, house);
        truth.outcomes[0] += capture * case.chance;
        truth.captures.push(capture);
    }
    truth
}

fn add_case(truth: &mut Truth, case: &Case, terrain: &str, house: &House) -> f64 {
    let attacker: Counts = std::array::from_fn(|arm| case.main[arm] + case.flank[arm]);
    let can_take = ground(&attacker) > 0;
    if ground(&case.defender) == 0 || attacker.iter().sum::<i64>() == 0 {
        truth.outcomes[4] += case.chance;
        return can_take.into();
    }
    let base = |side, own: &Counts, enemy: &Counts| -> i64 {
        let points = |arm: usize| {
            let multiplied = multiplied(own[arm], enemy[arm], house);
            let tenths = 10 * (own[arm] - multiplied) + house.superiority * multiplied;
            tenths * house.value(arm, side, terrain, case.weather)
        };
        (0..ARMS.len()).map(points).sum()
    };
    let bases = [
        base(0, &attacker, &case.defender),
        base(1, &case.defender, &attacker),
    ];
    let mut sums = [0, 0];
    for &condition in &case.conditions {
        match condition {
            "fortified" => sums[1] += flanked(house.fortification, case, house),
            "bunkers" => sums[1] += flanked(house.bunkers, case, house),
            "encircled" => sums[1] += 100,
            "river" => sums[0] -= 150,
            _ => sums[0] += house.hopeless,
        }
    }

    let pairs = house.faces.len().pow(2) as f64;
    let mut captures = 0.0;
    for (&attacker_luck, &defender_luck) in iproduct!(&house.faces, &house.faces) {
        let a = tcv(bases[0], sums[0], attacker_luck, house);
        let d = tcv(bases[1], sums[1], defender_luck, house).max(1);
        truth.outcomes[(2 - (a - d).signum()) as usize] += case.chance / pairs;
        captures += f64::from(can_take && (a > d || (a == d && house.ties == "attacker")));
        for (spread, value) in truth.spreads.iter_mut().zip([a, d, a - d]) {
            *spread.entry(value).or_default() += case.chance / pairs;
        }
    }
    captures / pairs
}

fn ground(counts: &Counts) -> i64 {
    let arms = ARMS.iter().zip_eq(counts);
    arms.filter(|(arm, _)| !["air", "drones"].contains(arm))
        .map(|(_, count)| count)
        .sum()
}

fn multiplied(own: i64, enemy: i64, house: &House) -> i64 {
    match (house.ratio, house.counts) {
        _ if enemy == 0 => own,
        (Some(ratio), "all") if 10 * own >= ratio * enemy => own,
        (Some(ratio), "excess") => (own - (ratio * enemy + 9) / 10).max(0),
        _ => 0,
    }
}

fn flanked(bonus: i64, case: &Case, house: &House) -> i64 {
    let (flankers, main) = (ground(&case.flank), ground(&case.main));
    if flankers == 0 || 100 * flankers < house.share * (main + flankers) {
        bonus
    } else if house.effect == "cancels" {
        0
    } else {
        ((bonus * main) as f64 / (main + flankers) as f64).round() as i64
    }
}

/// The base is in hundredths, and the percents in tenths.
fn tcv(base: i64, others: i64, luck: i64, house: &House) -> i64 {
    const ONE: i64 = 100_000_000;
    let scaled = match house.applied {
        "last" => base * (1000 + others).max(0) * (1000 + luck).max(0),
        _ => base * (1000 + others + luck).max(0) * 1000,
    };
    let (whole, rest) = (scaled / ONE, scaled % ONE);
    let half_goes_up = house.halves == "up" || (house.halves == "even" && whole % 2 == 1);
    whole + i64::from(rest > ONE / 2 || (rest == ONE / 2 && half_goes_up))
}
