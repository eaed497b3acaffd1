//! Which unknown matters most? It is the one whose answer would spread the odds widest.

use rayon::prelude::*;

use super::cases::{Case, MixedDraws};
use super::odds::Chances;
use crate::engine::{Chance, Outcome, exact};
use crate::rules::{
    Alternative, Arm, Army, Battle, Condition, Count, Group, Item, Rules, Side, all,
};

/// Less variance than this is rounding noise.
const NOISE: f64 = 1e-15;

/// Something that a scout could report.
#[derive(Clone, Debug)]
pub enum Finding {
    /// Whether a condition holds.
    Condition(Condition, bool),
    /// In which part of its range a count lies.
    Count(Group, Arm, Count),
    /// Which of a choice's alternatives is there.
    Alternative(Group, Army),
    /// That a side's mix was drawn weak.
    Weak(Side),
    /// That it was drawn strong.
    Strong(Side),
}

/// The unknown, other than the weather, that is most worth finding out.
#[derive(Clone, Debug)]
pub struct Scouting {
    /// Each way that it can turn out.
    pub ways: Vec<(Finding, Case)>,
    /// Whether the weather matters more still.
    pub weather_matters_more: bool,
}

/// One answer to a question, with its relative chance and the battle that it leaves.
struct Answer {
    finding: Finding,
    weight: f64,
    battle: Battle,
}

/// One unknown, with how widely its answers spread the chance of capture.
struct Question {
    answers: Vec<Answer>,
    variance: f64,
}

impl Scouting {
    /// Gives nothing if that takes counting more battles than are `affordable`.
    pub(super) fn of(
        battle: &Battle,
        rules: &Rules,
        chances: &Chances,
        mixes: &[MixedDraws],
        affordable: u64,
    ) -> Option<Self> {
        if battle.is_known() {
            return None;
        }
        let mut left = affordable;
        let mut unknowns = Vec::new();
        for answers in questions_about(battle, rules) {
            left = left.checked_sub(answers.len() as u64 - 1)?;
            unknowns.push(answers);
        }
        let weigh = |answers| Question::new(answers, chances.capture(), rules);
        let mut questions: Vec<_> = unknowns.into_par_iter().map(weigh).collect::<Option<_>>()?;
        let of_mixes: Vec<_> = mixes
            .iter()
            .map(|mix| Question::of_mix(mix, &questions))
            .collect();
        questions.extend(of_mixes);

        let widest = questions
            .into_iter()
            .max_by(|a, b| a.variance.total_cmp(&b.variance))
            .filter(|question| question.variance > NOISE)?;
        let way = |answer: Answer| Some((answer.finding, Case::of(answer.battle, rules).ok()?));
        Some(Self {
            weather_matters_more: weather_variance(battle, chances) > widest.variance,
            ways: widest
                .answers
                .into_par_iter()
                .map(way)
                .collect::<Option<_>>()?,
        })
    }
}

impl Question {
    /// Gives nothing if an answer's battle is too large to count.
    fn new(answers: Vec<Answer>, overall: Chance, rules: &Rules) -> Option<Self> {
        let (last, others) = answers.split_last()?;
        let (mut deviations, mut squares) = (0.0, 0.0);
        for answer in others {
            let capture = exact::tally(&answer.battle, rules).ok()?.capture();
            let deviation = capture.get() - overall.get();
            deviations += answer.weight * deviation;
            squares += answer.weight * deviation * deviation;
        }
        // The weighted deviations add up to 0, so the last answer's follows without a count.
        squares += deviations * deviations / last.weight;
        let total: f64 = answers.iter().map(|answer| answer.weight).sum();
        Some(Self {
            variance: squares / total,
            answers,
        })
    }

    /// A side's draws also settle its choices, so what those explain is not the mix's doing.
    fn of_mix(mix: &MixedDraws, others: &[Self]) -> Self {
        let own_choices = others.iter().filter(|other| other.is_choice_of(mix.side));
        let explained: f64 = own_choices.map(|choice| choice.variance).sum();
        let answer = |finding, case: &Case| Answer {
            finding,
            weight: 1.0,
            battle: case.battle.clone(),
        };
        Self {
            answers: vec![
                answer(Finding::Weak(mix.side), &mix.weak),
                answer(Finding::Strong(mix.side), &mix.strong),
            ],
            variance: mix.variance - explained,
        }
    }

    fn is_choice_of(&self, side: Side) -> bool {
        matches!(self.answers[0].finding, Finding::Alternative(group, _) if group.side() == side)
    }
}

fn weather_variance(battle: &Battle, chances: &Chances) -> f64 {
    let captures = chances
        .by_weather
        .iter()
        .map(|(_, outcomes)| outcomes[Outcome::Capture]);
    let weights = battle
        .weather
        .possible()
        .map(|(_, weight)| f64::from(weight));
    Chance::variance(captures.zip(weights))
}

/// The answers to each question that a scout could be sent to settle.
fn questions_about<'a>(
    battle: &'a Battle,
    rules: &'a Rules,
) -> impl Iterator<Item = Vec<Answer>> + 'a {
    let conditions = rules
        .terms
        .conditions()
        .filter_map(|condition| about_condition(battle, condition, rules));
    let items = all::<Group>().flat_map(move |group| {
        (0..battle.armies[group].items().len()).flat_map(move |at| about_item(battle, group, at))
    });
    conditions.chain(items)
}

fn about_condition(battle: &Battle, condition: Condition, rules: &Rules) -> Option<Vec<Answer>> {
    let likelihood = battle.conditions[condition];
    if likelihood.known().is_some() {
        return None;
    }
    let chance = likelihood.fraction().get();
    let answer = |holds: bool, weight: f64| {
        let battle = battle.with_condition(condition, holds, &rules.terms)?;
        Some(Answer {
            finding: Finding::Condition(condition, holds),
            weight,
            battle,
        })
    };
    Some(vec![answer(true, chance)?, answer(false, 1.0 - chance)?])
}

/// The questions about the item at one position in a group's army.
fn about_item(battle: &Battle, group: Group, at: usize) -> Vec<Vec<Answer>> {
    let items = battle.armies[group].items();
    // The items that were `found` take its place.
    let answer = |finding: Finding, weight: u32, found: &[Item]| {
        let army = Army::new([&items[..at], found, &items[at + 1..]].concat()).ok()?;
        Some(Answer {
            finding,
            weight: weight.into(),
            battle: battle.clone().with_army(group, army),
        })
    };
    match &items[at] {
        &Item::Units(arm, count) if !count.is_known() => {
            let within = |part: Count| {
                let finding = Finding::Count(group, arm, part);
                answer(finding, part.choices(), &[Item::Units(arm, part)])
            };
            let cut_at = |cut: u32| {
                let lower = within(Count::from(count.low..=cut - 1))?;
                let upper = within(Count::from(cut..=count.high))?;
                Some(vec![lower, upper])
            };
            cuts(count).into_iter().filter_map(cut_at).collect()
        }
        Item::Choice(alternatives) => {
            let is_there = |each: &Alternative| {
                let finding = Finding::Alternative(group, each.army.clone());
                answer(finding, each.weight.into(), each.army.items())
            };
            let answers: Option<Vec<_>> = alternatives.iter().map(is_there).collect();
            answers.into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Where a range is cut in two: at its middle and, if it may well be 0, between none and some.
/// Each cut is the lowest count of the upper part.
fn cuts(range: Count) -> Vec<u32> {
    let middle = range.low + range.choices() / 2;
    if range.low == 0 && (3..8).contains(&range.high) {
        vec![middle, 1]
    } else {
        vec![middle]
    }
}
