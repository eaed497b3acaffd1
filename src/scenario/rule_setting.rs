//! What each key of the rules takes, and what it does.

use std::sync::Arc;

use super::declarations::Field;
use super::expect::parse_allowed;
use super::names::Term;
use super::number::{has_three_decimals, percent, percent_of, tenths, unreadable};
use super::rule_keys::RuleKey;
use super::text::fold;
use super::tokens::lone_whole;
use super::words::{NOTHING, Vocabulary};
use crate::error::{Result, Wanted};
use crate::limits::Limit;
use crate::rules::{
    Allowed, Arm, BySide, Condition, FlankEffect, Halves, HouseRules, LuckOrder, Measure,
    Multiplied, Percent, Side, Tenths, Terms, Terrain, UnitScope,
};

#[derive(Clone, Debug)]
pub(super) enum RuleSetting {
    /// The layer has added the names already.
    Names,
    Ground(Arm, bool),
    Like(Terrain, Terrain),
    Side(Condition, Side),
    Flankable(Condition, bool),
    ModifierName(Condition, String),
    Unit(Arm, UnitScope, Tenths),
    Superiority(Tenths),
    Modifier(Condition, Percent),
    SuperiorityRatio(Option<Tenths>),
    SuperiorityCounts(Multiplied),
    FlankEffect(FlankEffect),
    FlankShare(Percent),
    LuckRange(Percent),
    LuckStep(Percent),
    LuckFaces(Vec<Percent>),
    LuckOrder(LuckOrder),
    Halves(Halves),
    Ties(Side),
    Price(Arm, Option<Tenths>),
    Budget(Option<Tenths>),
    Expect(Measure, Option<Allowed>),
}

/// The least value of a key that takes an amount, in tenths.
fn least(key: RuleKey) -> Tenths {
    match key {
        RuleKey::Superiority | RuleKey::SuperiorityRatio => Tenths::ONE,
        RuleKey::Price(_) | RuleKey::Budget => Tenths(1),
        _ => Tenths(0),
    }
}

/// What a key that takes a number asks for.
fn wanted(key: RuleKey) -> Wanted {
    match key {
        RuleKey::Modifier(_) => Wanted::Percent,
        RuleKey::LuckRange | RuleKey::LuckStep => Wanted::Size,
        RuleKey::FlankShare => Wanted::Share,
        RuleKey::SuperiorityRatio => Wanted::Ratio,
        _ => Wanted::Tenths {
            least_tenths: least(key).0,
        },
    }
}

impl RuleSetting {
    pub fn parse(key: RuleKey, text: &str, terms: &Terms) -> Result<Self> {
        let is_none = tenths(text).is_none() && NOTHING.contains(&&*fold(text));
        Ok(match key {
            RuleKey::New(term, field) => Self::parse_field(term, field, text, terms)?,
            RuleKey::SuperiorityCounts => Self::SuperiorityCounts(Multiplied::parse(text)?),
            RuleKey::FlankEffect => Self::FlankEffect(FlankEffect::parse(text)?),
            RuleKey::LuckFaces => Self::LuckFaces(faces(text)?),
            RuleKey::LuckOrder => Self::LuckOrder(LuckOrder::parse(text)?),
            RuleKey::Halves => Self::Halves(Halves::parse(text)?),
            RuleKey::Ties => Self::Ties(Side::parse(text)?),
            RuleKey::SuperiorityRatio if is_none => Self::SuperiorityRatio(None),
            RuleKey::Price(arm) if is_none => Self::Price(arm, None),
            RuleKey::Budget if is_none => Self::Budget(None),
            RuleKey::Expect(measure) if is_none => Self::Expect(measure, None),
            RuleKey::Expect(measure) => Self::Expect(measure, Some(parse_allowed(measure, text)?)),
            _ => Self::parse_number(key, text)?,
        })
    }

    fn parse_field(term: Term, field: Option<Field>, text: &str, terms: &Terms) -> Result<Self> {
        Ok(match (term, field) {
            (_, None) if !text.trim().is_empty() => return Err(unreadable(text, Wanted::Table)),
            (Term::Arm(arm), Some(Field::Ground)) => Self::Ground(arm, bool::parse(text)?),
            (Term::Terrain(terrain), Some(Field::Like)) => {
                let standard = terms
                    .terrains()
                    .filter(|&each| Term::Terrain(each).is_standard());
                Self::Like(terrain, terms.parse_terrain_among(text, standard)?)
            }
            (Term::Condition(each), Some(Field::Side)) => Self::Side(each, Side::parse(text)?),
            (Term::Condition(each), Some(Field::Flankable)) => {
                Self::Flankable(each, bool::parse(text)?)
            }
            (Term::Condition(each), Some(Field::Modifier)) => Self::ModifierName(each, text.into()),
            _ => Self::Names,
        })
    }

    fn parse_number(key: RuleKey, text: &str) -> Result<Self> {
        let refuse = || unreadable(text, wanted(key));
        let is_amount = matches!(wanted(key), Wanted::Tenths { .. } | Wanted::Ratio);
        let bare = match key {
            RuleKey::LuckRange | RuleKey::LuckStep => text.trim_start_matches('±'),
            _ if is_amount && text.contains('%') => return Err(refuse()),
            _ => text,
        };
        let tenths = if is_amount {
            amount_in_tenths(text)
        } else {
            tenths(bare)
        };
        let tenths = tenths.ok_or_else(refuse)?;
        Self::of_number(key, tenths)?.ok_or_else(refuse)
    }

    /// The key set to so many tenths, or nothing if it takes no such number.
    pub fn of_number(key: RuleKey, tenths: i64) -> Result<Option<Self>> {
        let amount = |limit: Limit| {
            limit
                .check(tenths.unsigned_abs().div_ceil(10))
                .map(|_| Tenths(tenths.unsigned_abs()))
        };
        Ok(Some(match key {
            RuleKey::Modifier(condition) => Self::Modifier(condition, percent_of(tenths)?),
            _ if tenths < least(key).0 as i64 => return Ok(None),
            RuleKey::Unit(arm, scope) => Self::Unit(arm, scope, amount(Limit::UnitValue)?),
            RuleKey::Superiority => Self::Superiority(amount(Limit::Superiority)?),
            RuleKey::SuperiorityRatio => Self::SuperiorityRatio(Some(amount(Limit::Ratio)?)),
            RuleKey::Price(arm) => Self::Price(arm, Some(amount(Limit::Price)?)),
            RuleKey::Budget => Self::Budget(Some(amount(Limit::Price)?)),
            RuleKey::FlankShare if tenths <= Percent::whole(100).0.into() => {
                Self::FlankShare(percent_of(tenths)?)
            }
            RuleKey::LuckRange => Self::LuckRange(percent_of(tenths)?),
            RuleKey::LuckStep => Self::LuckStep(percent_of(tenths)?),
            RuleKey::LuckFaces => Self::LuckFaces(vec![percent_of(tenths)?]),
            _ => return Ok(None),
        }))
    }

    pub fn apply(&self, house: &mut HouseRules) {
        match *self {
            Self::Unit(arm, scope, value) => house.units[arm].set(scope, value, &house.terms),
            Self::Superiority(times) => house.superiority.multiplier = BySide::from_fn(|_| times),
            Self::Modifier(condition, size) => {
                let terms = &house.terms;
                let sharing = terms
                    .conditions()
                    .filter(|&each| terms[each].modifier == terms[condition].modifier);
                sharing.for_each(|each| house.modifiers[each] = Some(size));
            }
            Self::SuperiorityRatio(ratio) => house.superiority.ratio = ratio,
            Self::SuperiorityCounts(counts) => house.superiority.counts = counts,
            Self::FlankEffect(effect) => house.flanking.effect = effect,
            Self::FlankShare(share) => house.flanking.share = share,
            Self::LuckRange(range) => (house.luck.range, house.luck.listed) = (range, None),
            Self::LuckStep(step) => (house.luck.step, house.luck.listed) = (step, None),
            Self::LuckFaces(ref faces) => house.luck.listed = Some(faces.clone()),
            Self::LuckOrder(order) => house.luck_order = order,
            Self::Halves(halves) => house.halves = halves,
            Self::Ties(side) => house.ties = side,
            Self::Price(arm, price) => house.prices.units[arm] = price,
            Self::Budget(budget) => house.prices.budget = budget,
            Self::Expect(measure, allowed) => house.expect.0[measure] = allowed,
            Self::Names => {}
            Self::Ground(arm, ground) => terms_of(house)[arm].ground = ground,
            Self::Like(terrain, like) => terms_of(house)[terrain].like = like,
            Self::Side(each, side) => terms_of(house)[each].side = side,
            Self::Flankable(each, flankable) => terms_of(house)[each].flankable = flankable,
            Self::ModifierName(each, ref name) => terms_of(house)[each].modifier.clone_from(name),
        }
    }
}

fn terms_of(house: &mut HouseRules) -> &mut Terms {
    Arc::make_mut(&mut house.terms)
}

/// An amount's thousands may be grouped, as in a count.
fn amount_in_tenths(text: &str) -> Option<i64> {
    match lone_whole(text) {
        Some(whole) => i64::try_from(whole.saturating_mul(10)).ok(),
        None if has_three_decimals(text) => None,
        None => tenths(text),
    }
}

/// Reads `[-10, 0, 10]`. Where semicolons part the faces, a comma is a decimal comma.
fn faces(text: &str) -> Result<Vec<Percent>> {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    let separator = if inner.contains(';') { ';' } else { ',' };
    inner.split(separator).map(percent).collect()
}
