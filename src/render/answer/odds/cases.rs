//! Particular ways that an uncertain battle may turn out, and which unknown is worth scouting.

use itertools::{Itertools, chain};
use serde::Serialize;

use super::OddsAnswer;
use crate::analysis::cases::{Case, Extremes, MixedDraws};
use crate::analysis::scouting::{Finding, Scouting};
use crate::engine::Chance;
use crate::render::format::json::Entries;
use crate::render::{Lang, Words, sentences};
use crate::rules::{Battle, Group, Side, all};

impl OddsAnswer<'_> {
    /// The best and the worst case, and each mix's weak and strong draw.
    pub(super) fn cases(&self) -> Vec<String> {
        let mut cases = Vec::new();
        // Where only the weather is unknown, the table of outcomes has every case already.
        if let Some(Extremes { best, worst }) = self.best_and_worst()
            && !self.scenario.battle.is_known()
            && (self.details || best.capture != worst.capture)
        {
            cases.push(self.case("odds-best-case", best));
            cases.push(self.case("odds-worst-case", worst));
        }
        for mix in self.explanation().into_iter().flat_map(|each| &each.mixes) {
            cases.push(self.case(&format!("odds-weak-{}", mix.side), &mix.weak));
            cases.push(self.case(&format!("odds-strong-{}", mix.side), &mix.strong));
        }
        cases
    }

    fn case(&self, id: &str, case: &Case) -> String {
        let words = self.words;
        let battle = if self.details {
            words.battle(&case.battle)
        } else {
            settled(&self.scenario.battle, &case.battle, words)
        };
        t!(
            words,
            id,
            capture = words.chance(case.capture),
            battle = battle
        )
    }
}

/// What the `case` settles that the battle as `given` leaves open. An army is named whole.
fn settled(given: &Battle, case: &Battle, words: Words<'_>) -> String {
    let army = |group: Group| {
        let (open, army) = (&given.armies[group], &case.armies[group]);
        (army != open).then(|| t!(words, &format!("case-{group}"), units = words.army(army)))
    };
    let conditions = words
        .conditions()
        .filter(|&each| case.conditions[each] != given.conditions[each])
        .map(|each| {
            if case.conditions[each].is_possible() {
                return words.state(each);
            }
            let condition = words.condition(each).to_lowercase();
            t!(words, "case-without", condition = condition)
        });
    let weather = (case.weather != given.weather).then(|| words.forecast(case.weather));
    chain!(all().filter_map(army), conditions, weather).join("; ")
}

pub(super) fn scouting(scouting: &Scouting, words: Words<'_>) -> String {
    let way = |(found, case): &(Finding, Case)| {
        format!("{}: {}", finding(found, words), words.chance(case.capture))
    };
    let id = if scouting.weather_matters_more {
        "scouting-after-weather"
    } else {
        "scouting"
    };
    sentences([
        t!(words, id, unknown = unknown(scouting, words)),
        t!(
            words,
            "scouting-ways",
            ways = scouting.ways.iter().map(way).join("; ")
        ),
    ])
}

/// What the findings are about.
fn unknown(scouting: &Scouting, words: Words<'_>) -> String {
    let part_of =
        |group: Group, part: String| t!(words, &format!("scouting-part-{group}"), part = part);
    let is_absence =
        |finding: &Finding| matches!(finding, Finding::Alternative(_, army) if army.is_empty());
    let is_there_or_not = matches!(&scouting.ways[..], [_, (second, _)] if is_absence(second));
    match scouting.ways[0].0 {
        Finding::Condition(condition, _) => words.condition(condition).to_lowercase(),
        Finding::Count(group, arm, _) => part_of(group, words.arm(arm)),
        Finding::Alternative(group, ref army) if is_there_or_not => {
            part_of(group, words.army(army))
        }
        Finding::Alternative(group, _) => t!(words, &format!("scouting-choice-{group}")),
        Finding::Weak(side) | Finding::Strong(side) => t!(words, &format!("scouting-mix-{side}")),
    }
}

fn finding(finding: &Finding, words: Words<'_>) -> String {
    match finding {
        Finding::Condition(condition, true) => words.state(*condition),
        Finding::Condition(_, false) => t!(words, "scouting-not"),
        Finding::Count(_, arm, count) => format!("{} {}", words.span(*count), words.unit(*arm)),
        Finding::Alternative(_, army) if army.is_empty() => t!(words, "scouting-absent"),
        Finding::Alternative(_, army) => words.army(army),
        Finding::Weak(_) => t!(words, "scouting-weak"),
        Finding::Strong(_) => t!(words, "scouting-strong"),
    }
}

#[derive(Serialize)]
pub(super) struct CaseJson {
    capture: Chance,
    /// The keys that give this battle.
    battle: Entries<String>,
}

impl CaseJson {
    pub(super) fn of(case: &Case, words: Words<'_>) -> Self {
        let terms = &words.rules.terms;
        let keys = case.battle.keys(terms).into_iter();
        Self {
            capture: case.capture,
            battle: keys.map(|(key, text)| (key.name(terms), text)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct BestAndWorst<T> {
    best: T,
    worst: T,
}

impl<T> BestAndWorst<T> {
    pub(super) fn of(extremes: &Extremes, each: impl Fn(&Case) -> T) -> Self {
        Self {
            best: each(&extremes.best),
            worst: each(&extremes.worst),
        }
    }
}

#[derive(Serialize)]
pub(super) struct MixJson {
    side: Side,
    weak: CaseJson,
    strong: CaseJson,
}

impl MixJson {
    pub(super) fn of(mix: &MixedDraws, words: Words<'_>) -> Self {
        Self {
            side: mix.side,
            weak: CaseJson::of(&mix.weak, words),
            strong: CaseJson::of(&mix.strong, words),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ScoutingJson {
    unknown: String,
    ways: Vec<WayJson>,
    weather_matters_more: bool,
}

#[derive(Serialize)]
struct WayJson {
    finding: String,
    #[serde(flatten)]
    case: CaseJson,
}

impl ScoutingJson {
    pub(super) fn of(scouting: &Scouting, words: Words<'_>) -> Self {
        let english = Words::new(Lang::En, words.rules);
        let way = |(found, case): &(Finding, Case)| WayJson {
            finding: finding(found, english),
            case: CaseJson::of(case, words),
        };
        Self {
            unknown: unknown(scouting, english),
            ways: scouting.ways.iter().map(way).collect(),
            weather_matters_more: scouting.weather_matters_more,
        }
    }
}
