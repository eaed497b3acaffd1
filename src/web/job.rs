//! The page's three jobs, and what goes along from one to another.

use super::fields::{Fields, JOB, LANG};
use super::plan::Plan;
use super::{actions, fronts};
use crate::render::Lang;
use crate::rules::Rules;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, enum_map::Enum,
)]
#[strum(serialize_all = "lowercase")]
pub enum Job {
    #[default]
    Battle,
    Fronts,
    Roll,
}

impl Job {
    pub fn of_query(query: &str) -> Self {
        let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let job = pairs.find(|(key, _)| key == JOB);
        job.and_then(|(_, job)| job.parse().ok())
            .unwrap_or_default()
    }

    /// The rules that the fields change. A roll's link holds every house rule, so that it gives
    /// the same result on any site.
    pub fn base_rules(self, site: &Rules) -> Rules {
        match self {
            Self::Roll => Rules::default(),
            Self::Battle | Self::Fronts => site.clone(),
        }
    }

    /// The fields of another job, with the same battle and rules.
    pub fn switch(self, to: Self, mut fields: Fields, site: &Rules, lang: Lang) -> Fields {
        actions::tidy(&mut fields, lang);
        if self == to {
            return fields;
        }
        match self {
            Self::Battle => {}
            Self::Fronts => fronts::open_first(&mut fields, site, lang),
            Self::Roll => forget_rules_of(site, &mut fields),
        }
        if to == Self::Roll {
            state_every_rule(&mut fields, site, lang);
        }
        fields.retain(|field| !field.is_own() || field.key == LANG);
        if to != Self::Battle {
            fields.set(JOB, to.to_string());
        }
        let mut fields = Fields::parse(&fields.link(), &to.base_rules(site));
        actions::tidy(&mut fields, lang);
        fields
    }

    /// Fills in what this job's link must have.
    pub fn complete(self, fields: &mut Fields, lang: Lang) {
        match self {
            Self::Roll => fields.set(LANG, lang.to_string()),
            Self::Fronts => fronts::adopt_battle(fields, lang),
            Self::Battle => {}
        }
    }
}

fn forget_rules_of(site: &Rules, fields: &mut Fields) {
    for (key, text) in site.nonstandard() {
        fields.retain(|field| field.key != key || field.text != text);
    }
}

fn state_every_rule(fields: &mut Fields, site: &Rules, lang: Lang) {
    let plan = Plan::of(fields, site, lang);
    // While something has a mistake, the rules in force may lack what was typed, so that stays.
    if plan.scenario.is_some() {
        let terms = fields.terms.clone();
        fields.retain(|field| !field.is_of_rules(&terms));
    }
    for (key, text) in plan.rules.nonstandard() {
        if !fields.has(&key) {
            fields.set(&key, text);
        }
    }
}
