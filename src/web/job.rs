//! The page's three jobs, and what goes along from one to another.

use super::fields::{EXAMPLE, Field, Fields, JOB, LANG, LEFT, RESERVE, SIDE, UNSWAPPED};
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

    /// The fields of another job, with the same battle and rules, and its own as they were left.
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
        let own = to.take_own_fields(&mut fields);
        self.leave(&mut fields);
        if to == Self::Roll {
            state_every_rule(&mut fields, site, lang);
        }
        if to != Self::Battle {
            fields.set(JOB, to.to_string());
        }
        let mut fields = Fields::parse(&format!("{}&{own}", fields.query()), &to.base_rules(site));
        fronts::drop_opened_battle(&mut fields);
        actions::tidy(&mut fields, lang);
        fields
    }

    /// The query of this job's own fields as they were left. Fronts that are new take the
    /// player's units and side from the job in hand.
    fn take_own_fields(self, fields: &mut Fields) -> String {
        let left = fields.remove(self.left_key());
        if left.is_empty() && self == Self::Fronts {
            return fields.query_of(|field| [SIDE, RESERVE].contains(&field.key.as_str()));
        }
        left
    }

    fn left_key(self) -> &'static str {
        LEFT[self as usize]
    }

    /// Puts this job's own fields away until it is returned to.
    pub fn leave(self, fields: &mut Fields) {
        let own = fields.query_of(Field::is_of_job);
        if !own.is_empty() {
            fields.set(self.left_key(), own);
        }
        fields.retain(|field| {
            !field.is_of_job() && ![JOB, EXAMPLE, UNSWAPPED].contains(&field.key.as_str())
        });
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
