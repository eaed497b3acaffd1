//! What the fields say, or what is wrong with each.

use itertools::Itertools;

use super::fields::{Fields, GOAL};
use crate::analysis::need::Goal;
use crate::engine::exact;
use crate::error::{Error, Result};
use crate::limits::Limit;
use crate::rules::{HouseRules, Rules, all};
use crate::scenario::{Draft, Key, Scenario, Vocabulary, parse_prices, parse_reserve};

pub struct Plan {
    /// Nothing while the battle or the rules have a mistake.
    pub case: Option<(Scenario, Rules)>,
    pub goal: Option<Goal>,
    /// Each mistake with the key of its field. One that belongs to no field has an empty key.
    pub mistakes: Vec<(String, Error)>,
}

impl Plan {
    pub fn of(fields: &Fields, site: &Rules) -> Self {
        let (mut draft, mut house) = (Draft::default(), HouseRules::clone(site));
        all().for_each(|side| draft.orders.allow_empty(side));
        let mut mistakes = Vec::new();
        // General keys go first, so that a more specific one overrides them.
        for (name, text) in fields
            .stated()
            .sorted_by_key(|field| field.0.matches('.').count())
        {
            let set = Key::parse(name).and_then(|key| match key {
                Key::Battle(key) => draft.set(key, text),
                Key::Rule(_) => house.set(name, text),
            });
            mistakes.extend(set.err().map(|error| (name.to_owned(), error)));
        }
        let case = mistakes
            .is_empty()
            .then(|| checked(draft, house))
            .and_then(|case| {
                case.map_err(|error| {
                    mistakes.push((error.place().key.clone().unwrap_or_default(), error))
                })
                .ok()
            });

        let mut goal = Goal::default();
        let mut sound = true;
        for key in GOAL {
            if let Err(error) = set_goal(&mut goal, key, fields.get(key)) {
                mistakes.push((key.into(), error));
                sound = false;
            }
        }
        Self {
            case,
            goal: sound.then_some(goal),
            mistakes,
        }
    }

    pub fn mistake(&self, key: &str) -> Option<&Error> {
        self.mistakes
            .iter()
            .find(|mistake| mistake.0 == key)
            .map(|mistake| &mistake.1)
    }
}

fn checked(draft: Draft, house: HouseRules) -> Result<(Scenario, Rules)> {
    let (scenario, rules) = (draft.finish()?, house.check()?);
    Limit::PageWork.check(exact::work(&scenario.battle, &rules))?;
    Ok((scenario, rules))
}

fn set_goal(goal: &mut Goal, key: &str, text: &str) -> Result<()> {
    match key {
        _ if text.trim().is_empty() => {}
        // The field is labelled in percent, so 1 is 1 % here.
        "chance" => {
            goal.chance = Goal::parse_chance(&format!("{}%", text.trim().trim_end_matches('%')))?
        }
        "side" => goal.side = Vocabulary::parse(text)?,
        "reserve" => goal.reserve = Some(parse_reserve(text)?),
        _ => goal.prices = parse_prices(text)?,
    }
    Ok(())
}
