//! What the fields say, or what is wrong with each.

use super::fields::{EXAMPLE, Fields, GOAL};
use super::{examples, guesses};
use crate::analysis::need::Goal;
use crate::engine::Chance;
use crate::error::{Error, Result};
use crate::render::{Lang, Words};
use crate::rules::{Rules, Terms, all};
use crate::scenario::number::fraction;
use crate::scenario::{
    Draft, Layer, Mistake, Reading, Scenario, Vocabulary, fold, parse_prices, parse_reserve,
};

/// What a reserve without limit may be called.
const ANY: [&str; 3] = ["any", "all", "kaikki"];

pub struct Plan {
    /// Nothing while the battle or the rules have a mistake.
    pub scenario: Option<Scenario>,
    /// The site's rules, with those of the fields' changes that can be made.
    pub rules: Rules,
    /// Nothing while one of its fields has a mistake.
    pub goal: Option<Goal>,
    /// Those of the battle and the rules come first.
    pub mistakes: Vec<Mistake>,
    lang: Lang,
}

impl Plan {
    pub fn of(fields: &Fields, site: &Rules, lang: Lang) -> Self {
        let mut fields = fields.clone();
        let unwritten = guesses::write_out(&mut fields);
        let fields = &fields;
        let Reading {
            layer,
            mut mistakes,
        } = Layer::read(fields.stated(), &site.terms);
        mistakes.extend(unwritten);
        let rules = site.with_layer(&layer);
        let mut scenario = None;
        if mistakes.is_empty() && !fields.too_many {
            let checked = rules.as_ref().map_err(Error::clone);
            match checked.and_then(|rules| read_battle(&layer, &rules.terms, fields, lang)) {
                Ok(read) => scenario = Some(read),
                Err(error) => mistakes.push(Mistake {
                    key: error.place().key.clone().unwrap_or_default(),
                    error,
                }),
            }
        }

        let mut goal = Goal::default();
        let mistakes_before = mistakes.len();
        for key in GOAL.into_iter().filter(|key| fields.has(key)) {
            if let Err(error) = set_goal(&mut goal, key, fields.get(key), &fields.terms) {
                let key = key.into();
                mistakes.push(Mistake { key, error });
            }
        }
        Self {
            scenario,
            rules: rules.unwrap_or_else(|_| site.clone()),
            goal: (mistakes.len() == mistakes_before).then_some(goal),
            mistakes,
            lang,
        }
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.lang, &self.rules)
    }

    pub fn mistake(&self, key: &str) -> Option<&Error> {
        let found = self.mistakes.iter().find(|mistake| mistake.key == key);
        found.map(|mistake| &mistake.error)
    }
}

fn read_battle(layer: &Layer, terms: &Terms, fields: &Fields, lang: Lang) -> Result<Scenario> {
    let mut draft = Draft::default();
    for side in all() {
        draft.orders.allow_empty(side);
    }
    layer.apply_to_draft(&mut draft, terms)?;
    if draft.own_name().is_none() {
        draft.labels.name = examples::title(fields.get(EXAMPLE), lang);
    }
    draft.finish(terms)
}

fn set_goal(goal: &mut Goal, key: &str, text: &str, terms: &Terms) -> Result<()> {
    match key {
        "chance" => {
            // The field is labelled in percent, so 1 is 1 % here.
            let percent = format!("{}%", text.trim().trim_end_matches('%'));
            goal.chance = Chance::new(fraction(&percent)?).expect("a fraction is a chance");
        }
        "side" => goal.side = Vocabulary::parse(text)?,
        "reserve" if ANY.contains(&fold(text).as_str()) => goal.reserve = None,
        "reserve" => goal.reserve = Some(parse_reserve(text, terms)?),
        _ => goal.prices = parse_prices(text, terms)?,
    }
    Ok(())
}
