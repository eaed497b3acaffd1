//! Several fronts. Each is a battle whose keys have its number before them: `front2.defender`.
//! The rules and the weather are the same for all.

mod form;

use itertools::Itertools;

pub use form::parts;

use super::fields::{Field, Fields, OBJECTIVE, RESERVE, SIDE};
use super::job::Job;
use super::plan::Plan;
use super::{actions, armies};
use crate::analysis::split::{self, Allotment, Division, Objective, Pool};
use crate::error::Result;
use crate::limits::Limit;
use crate::render::Lang;
use crate::rules::{Army, Rules, Terms};
use crate::scenario::{BattleKey, Mistake, Scenario, clean, parse_army};

const WEATHER: &str = "weather";
const OPENING_RESERVE: &str = "30 infantry";
const OPENING_DEFENDER: &str = "10 infantry";
/// The values of the field `goal`.
const OBJECTIVES: [(&str, Objective); 3] = [
    ("", Objective::Total),
    ("weakest", Objective::Weakest),
    ("total", Objective::Total),
];

fn prefix(number: u16) -> String {
    format!("front{number}.")
}

/// The front that a key belongs to.
pub fn number_in(key: &str) -> Option<u16> {
    let (number, _) = key.strip_prefix("front")?.split_once('.')?;
    let number = number.parse().ok()?;
    key.starts_with(&prefix(number)).then_some(number)
}

fn numbers(fields: &Fields) -> Vec<u16> {
    let numbers = fields.iter().filter_map(|field| number_in(&field.key));
    numbers.sorted().dedup().collect()
}

/// Adds a front with these keys after the others.
fn push(fields: &mut Fields, keys: &str) {
    let last = numbers(fields).pop().unwrap_or(0);
    let Some(number) = last.checked_add(1) else {
        return;
    };
    for (key, text) in form_urlencoded::parse(keys.as_bytes()) {
        fields.push(prefix(number) + &key, text);
    }
}

pub fn add(fields: &mut Fields, lang: Lang) {
    let army = armies::in_language(OPENING_DEFENDER, &fields.terms, lang);
    let mut keys = form_urlencoded::Serializer::new(String::new());
    push(fields, &keys.append_pair("defender", &army).finish());
}

pub fn remove(fields: &mut Fields, number: u16) {
    fields.retain(|field| number_in(&field.key) != Some(number));
}

/// Every key of a battle but the weather, which all the fronts share.
fn is_for_one_front(field: &Field, terms: &Terms) -> bool {
    field.is_of_battle(terms) && field.key != WEATHER
}

/// Makes a front of a battle that stands beside the fronts. If it is the first, it gets a
/// neighbour and a reserve to share with it.
pub fn adopt_battle(fields: &mut Fields, lang: Lang) {
    let terms = fields.terms.clone();
    let moves = |field: &Field| is_for_one_front(field, &terms);
    let mut battle = fields.clone();
    battle.retain(moves);
    if battle.filled().next().is_none() {
        return;
    }
    let is_first = numbers(fields).is_empty();
    fields.retain(|field| !moves(field));
    armies::gather(&mut battle, lang);
    push(fields, &battle.query());
    if is_first {
        add(fields, lang);
        if !fields.has(RESERVE) {
            fields.set(RESERVE, armies::in_language(OPENING_RESERVE, &terms, lang));
        }
    }
}

/// Whether the fronts are only one battle and the neighbour that it was given.
fn have_only_the_opening_neighbour(fields: &Fields) -> bool {
    let later = fields
        .filled()
        .filter(|field| number_in(&field.key) > Some(1));
    later.exactly_one().is_ok_and(|field| {
        let [given, opening] =
            [&field.text, OPENING_DEFENDER].map(|text| parse_army(text, &fields.terms));
        field.key == "front2.defender" && given == opening
    })
}

/// On returning to fronts, the battle is only a copy of one of them.
pub fn drop_opened_battle(fields: &mut Fields) {
    if !numbers(fields).is_empty() {
        let terms = fields.terms.clone();
        fields.retain(|field| !is_for_one_front(field, &terms));
    }
}

/// Makes the first front the battle, as it stands.
pub fn open_first(fields: &mut Fields, site: &Rules, lang: Lang) {
    let plan = Plan::of(fields, site, lang);
    if let Some(front) = Front::all(fields, &plan).first() {
        if have_only_the_opening_neighbour(fields) {
            // The battle will be the first front again, with whatever has become of it.
            fields.retain(|field| !field.is_of_front());
        }
        front.open(fields, &plan);
    }
}

/// Makes a front the battle, with what the best split gives it.
pub fn open(fields: &mut Fields, number: u16, site: &Rules, lang: Lang) -> Result<()> {
    let plan = Plan::of(fields, site, lang);
    let fronts = Front::all(fields, &plan);
    let Some(front) = fronts.iter().find(|front| front.number == number) else {
        return Ok(());
    };
    let split = pool(fields, &plan).and_then(|pool| Split::of(&fronts, &plan.rules, pool)?.ok());
    let side = fields.get(SIDE).to_owned();
    front.open(fields, &plan);
    fields.set(SIDE, side);
    match split.and_then(|split| split.allotment(number)) {
        Some(allotment) => {
            armies::add(fields, allotment.group, &Army::of(allotment.add), lang).map(drop)
        }
        None => Ok(()),
    }
}

/// Nothing while a field of the pool is empty or has a mistake.
fn pool(fields: &Fields, plan: &Plan) -> Option<Pool> {
    let goal = plan.goal.filter(|_| plan.mistakes.is_empty())?;
    let mut objectives = OBJECTIVES.into_iter();
    let (_, objective) = objectives.find(|(word, _)| *word == fields.get(OBJECTIVE))?;
    Some(Pool {
        side: goal.side,
        reserve: goal.reserve?,
        objective,
    })
}

struct Front {
    number: u16,
    /// Its own, without their prefix.
    fields: Fields,
    /// With the weather of all the fronts.
    plan: Plan,
}

impl Front {
    fn all(fields: &Fields, shared: &Plan) -> Vec<Self> {
        let numbers = numbers(fields).into_iter();
        numbers
            .map(|number| Self::read(number, fields, shared))
            .collect()
    }

    fn read(number: u16, all: &Fields, shared: &Plan) -> Self {
        let fields = all.under(&prefix(number), shared.rules.terms.clone());
        let mut battle = fields.clone();
        if !battle.has(WEATHER) {
            battle.set(WEATHER, all.get(WEATHER));
        }
        let mut plan = Plan::of(&battle, &shared.rules, shared.words().lang);
        // A front has neither rules nor a goal of its own.
        let terms = &shared.rules.terms;
        for field in fields.filled() {
            if let Err(error) = BattleKey::parse(&field.key, terms) {
                let key = field.key.clone();
                plan.mistakes.push(Mistake { key, error });
                plan.scenario = None;
            }
        }
        Self {
            number,
            fields,
            plan,
        }
    }

    fn is_blank(&self) -> bool {
        self.fields.filled().next().is_none()
    }

    fn title(&self) -> String {
        match self.fields.get("name").trim() {
            "" => t!(
                self.plan.words(),
                "page-front",
                number = self.number.to_string()
            ),
            name => clean(name).to_string(),
        }
    }

    /// Leaves this front's battle in the fields, with the rules.
    fn open(&self, fields: &mut Fields, shared: &Plan) {
        Job::Fronts.leave(fields);
        fields.retain(|field| !self.fields.has(&field.key));
        for field in self.fields.filled().filter(|field| field.key != "worth") {
            fields.push(&field.key, &field.text);
        }
        actions::tidy(fields, shared.words().lang);
    }
}

/// The best split among the fronts that are not blank.
struct Split {
    numbers: Vec<u16>,
    names: Vec<String>,
    fronts: Vec<split::Front>,
    division: Division,
}

impl Split {
    fn allotment(&self, number: u16) -> Option<Allotment> {
        let at = self.numbers.iter().position(|&each| each == number)?;
        Some(self.division.fronts[at])
    }

    /// Nothing while a front has a mistake, or there is none.
    fn of(fronts: &[Front], rules: &Rules, pool: Pool) -> Option<Result<Self>> {
        let used = fronts.iter().filter(|front| !front.is_blank());
        let scenarios = used.clone().map(|front| front.plan.scenario.as_ref());
        let scenarios: Vec<&Scenario> = scenarios.collect::<Option<_>>()?;
        let weighed = |scenario: &&Scenario| {
            Ok(split::Front {
                worth: scenario.labels.worth()?,
                ..split::Front::new(scenario.battle.clone())
            })
        };
        let divide = || {
            let fronts = scenarios.iter().map(weighed).collect::<Result<Vec<_>>>()?;
            Ok(Self {
                numbers: used.clone().map(|front| front.number).collect(),
                names: used.clone().map(Front::title).collect(),
                division: Division::within(&fronts, rules, pool, Limit::PageWork)?,
                fronts,
            })
        };
        (!scenarios.is_empty()).then(divide)
    }
}
