//! The page's three jobs, and what goes along from one to another.

use super::fields::{Fields, JOB, LANG, LEFT_FRONTS, PIN, RESERVE, SIDE};
use super::plan::Plan;
use super::{actions, fronts, house_rules};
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
        if to == Self::Fronts && fields.has(LEFT_FRONTS) {
            let mut fronts = Fields::parse(fields.get(LEFT_FRONTS), site);
            fronts.set(LANG, fields.get(LANG));
            return fronts;
        }
        match self {
            Self::Battle => {}
            Self::Fronts => fronts::open_first(&mut fields, site, lang),
            Self::Roll => forget_rules_of(site, &mut fields),
        }
        if to == Self::Roll {
            state_every_rule(&mut fields, site, lang);
        }
        let left_fronts = fields.remove(LEFT_FRONTS);
        let kept: &[&str] = match to {
            Self::Roll => &[LANG, PIN],
            Self::Battle | Self::Fronts => &[LANG, PIN, SIDE, RESERVE],
        };
        fields.retain(|field| !field.is_own() || kept.contains(&field.key.as_str()));
        if to != Self::Battle {
            fields.set(JOB, to.to_string());
        }
        let mut fields = Fields::parse(&fields.link(), &to.base_rules(site));
        fields.set(LEFT_FRONTS, left_fronts);
        actions::tidy(&mut fields, lang);
        fields
    }

    /// Goes back to the site's rules, which a roll has to spell out.
    pub fn reset_rules(self, mut fields: Fields, site: &Rules, lang: Lang) -> Fields {
        house_rules::reset(&mut fields, site);
        if self == Self::Roll {
            state_every_rule(&mut fields, site, lang);
        }
        Fields::parse(&fields.query(), &self.base_rules(site))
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
