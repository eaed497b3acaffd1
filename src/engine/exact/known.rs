//! A battle in which only weather and luck are open. Counting it allocates nothing.

use itertools::iproduct;

use super::plan::Plan;
use super::spread;
use crate::engine::{Comparison, Outcome, Split, Tally, Weighted};
use crate::rules::{Battle, BySide, ByWeather, Percent, Rules, Side, Stakes, Strength, Weather};

pub fn work(rules: &Rules) -> u64 {
    400 + 10 * rules.faces().len() as u64
}

/// Gives nothing unless the armies and conditions are known.
pub fn by_weather(battle: &Battle, rules: &Rules) -> Option<ByWeather<Tally>> {
    let mut lineup = battle.lineup(Weather::Good)?;
    let stakes = lineup.stakes(rules);
    let mut tallies = ByWeather::default();
    for (weather, weight) in battle.weather_that_matters(rules).possible() {
        lineup.field.weather = weather;
        tallies[weather] = tally(lineup.strengths(rules), stakes, rules).scaled(weight.into());
    }
    Some(tallies)
}

/// Over every pair of luck faces.
pub fn tally(strengths: BySide<Strength>, stakes: Stakes, rules: &Rules) -> Tally {
    let mut tally = Tally::default();
    if stakes.fought {
        tally.add_fought(stakes, compare(strengths, rules), rules);
    } else {
        tally.add_unfought(stakes, pairs_of_faces(rules));
    }
    tally
}

fn pairs_of_faces(rules: &Rules) -> f64 {
    rules.faces().len().pow(2) as f64
}

fn compare(strengths: BySide<Strength>, rules: &Rules) -> Comparison {
    let tcvs = |side: Side| strengths[side].tcvs(side, rules);
    let always_above = |side: Side| tcvs(side).next() > tcvs(side.enemy()).next_back();
    let (all, none) = (pairs_of_faces(rules), Comparison::default());
    if always_above(Side::Attacker) {
        return Comparison {
            higher: all,
            ..none
        };
    } else if always_above(Side::Defender) {
        return Comparison { lower: all, ..none };
    }
    let once_each = |side| tcvs(side).map(|tcv| Weighted::new(tcv as i64, 1.0));
    spread::compare(once_each(Side::Attacker), once_each(Side::Defender))
}

/// The cases in which luck gives the area to the side that would not get it without luck, against
/// the rest. The plan's armies are known.
pub fn overturned(plan: &Plan, rules: &Rules) -> Split {
    let mut overturned = Split::default();
    for matchup in &plan.matchups {
        let [attacker, defender] =
            [Side::Attacker, Side::Defender].map(|side| plan.force(matchup, side).each_strength());
        for (attacker, defender) in iproduct!(attacker, defender) {
            let strengths = BySide::from_array([attacker.value, defender.value]);
            let luckless = |side: Side| strengths[side].tcv(side, Percent(0), rules);
            let winner = matchup.stakes.winner(
                luckless(Side::Attacker).cmp(&luckless(Side::Defender)),
                rules,
            );
            let captures = tally(strengths, matchup.stakes, rules).split(Outcome::Capture);
            let reversed = if matchup.stakes.captures(winner) {
                captures.opposite()
            } else {
                captures
            };
            overturned += reversed.scaled(matchup.weight * attacker.weight * defender.weight);
        }
    }
    overturned
}
