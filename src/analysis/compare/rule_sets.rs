//! Sets of rules that may differ even in their arms, terrains and conditions.
//!
//! Battles are read once, in a vocabulary that has every set's words, and are then put into each
//! set's own terms.

use std::sync::Arc;

use itertools::{Itertools, chain};

use crate::analysis::odds::Chances;
use crate::engine::Chance;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, HouseRules, Names, Percent, Rules, Tenths, Terms, UnitScope};
use crate::scenario::{Scenario, Term};

/// A set of rules under a name.
#[derive(Clone, Debug)]
pub struct RuleSet {
    /// What the answer calls it.
    pub name: String,
    /// Its rules.
    pub rules: Rules,
}

impl RuleSet {
    /// These rules under this name.
    pub fn new(name: impl Into<String>, rules: Rules) -> Self {
        let name = name.into();
        Self { name, rules }
    }
}

/// How one battle goes under one set of rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Capture {
    /// The chance of capture.
    Chance(Chance),
    /// The keys of the battle's arms, terrain and conditions that the set does not declare.
    Lacks(Vec<String>),
    /// The set has the words, but gives them meanings that contradict each other here.
    Impossible,
}

impl Capture {
    /// Gives nothing where the set cannot express the battle.
    pub fn chance(&self) -> Option<Chance> {
        match self {
            Self::Chance(chance) => Some(*chance),
            _ => None,
        }
    }
}

/// One battle under every set.
#[derive(Clone, Debug)]
pub struct ComparedBattle {
    /// The battle's name.
    pub name: String,
    /// Whether it was given by its keys alone, with no name or file.
    pub is_anonymous: bool,
    /// The rules in force first.
    pub captures: Vec<Capture>,
}

impl ComparedBattle {
    /// How many percentage points a set moves capture, if both it and the rules in force have one.
    pub fn change(&self, set: usize) -> Option<f64> {
        let (now, then) = (self.captures[0].chance()?, self.captures[set].chance()?);
        Some(then.points_above(now))
    }

    pub(crate) fn biggest_move(&self) -> f64 {
        let changes = (1..self.captures.len()).filter_map(|set| self.change(set));
        changes.map(f64::abs).fold(0.0, f64::max)
    }
}

/// The rules in force, and the sets to compare them with.
#[derive(Clone, Debug)]
pub struct RuleSets {
    sets: Vec<RuleSet>,
    vocabulary: Rules,
}

impl RuleSets {
    /// Refuses sets that between them have more arms, terrains or conditions than one may.
    /// A name that is taken gets a number.
    pub fn new(in_force: RuleSet, others: impl IntoIterator<Item = RuleSet>) -> Result<Self> {
        let mut house = HouseRules::clone(&in_force.rules);
        let mut sets = vec![in_force];
        for mut other in others {
            add_words(&mut house, other.rules.terms())?;
            let own = other.name.clone();
            let mut number = 1;
            while sets.iter().any(|set| set.name == other.name) {
                number += 1;
                other.name = format!("{own} ({number})");
            }
            sets.push(other);
        }
        let vocabulary = house.check()?;
        Ok(Self { sets, vocabulary })
    }

    /// The rules in force first.
    pub fn all(&self) -> &[RuleSet] {
        &self.sets
    }

    /// The rules to read battles under. They have every set's words, but not their values.
    pub fn vocabulary(&self) -> &Rules {
        &self.vocabulary
    }

    /// A scenario that was read under the vocabulary, under each set.
    pub fn fight(&self, scenario: &Scenario) -> Result<ComparedBattle> {
        scenario.battle.check_terms(self.vocabulary.terms())?;
        let capture = |set: &RuleSet| self.capture(&scenario.battle, &set.rules);
        let captures: Result<_> = self.sets.iter().map(capture).collect();
        Ok(ComparedBattle {
            name: scenario.name().into(),
            is_anonymous: !scenario.named && scenario.place.file.is_none(),
            captures: captures.map_err(|error| error.at(&scenario.place))?,
        })
    }

    fn capture(&self, battle: &Battle, rules: &Rules) -> Result<Capture> {
        let chance = |battle| Ok(Capture::Chance(Chances::of(battle, rules)?.capture()));
        let terms = self.vocabulary.terms();
        if rules.terms() == terms {
            return chance(battle);
        }
        let lacking = terms_in(battle, terms).filter(|&term| self.own_term(term, rules).is_none());
        let lacking = lacking
            .map(|term| terms.names(term).key.clone())
            .collect_vec();
        if !lacking.is_empty() {
            return Ok(Capture::Lacks(lacking));
        }
        let keys = battle.keys(terms).into_iter();
        let keys = keys
            .map(|(key, text)| (key.name(terms), text))
            .collect_vec();
        match Scenario::under(rules, keys.iter().map(|(key, text)| (&**key, &**text))) {
            Ok(translated) => chance(&translated.battle),
            Err(_) => Ok(Capture::Impossible),
        }
    }

    /// A term of the vocabulary as one set numbers it, if that set declares it.
    pub(super) fn own_term(&self, term: Term, rules: &Rules) -> Option<Term> {
        let key = &self.vocabulary.terms().names(term).key;
        namesake(term, key, rules.terms())
    }
}

/// The term of the same kind that has this key.
fn namesake(term: Term, key: &str, terms: &Terms) -> Option<Term> {
    let same_kind = |other: &Term| std::mem::discriminant(other) == std::mem::discriminant(&term);
    let mut candidates = terms.all().filter(same_kind);
    candidates.find(|&other| terms.names(other).key == key)
}

fn terms_in(battle: &Battle, terms: &Terms) -> impl Iterator<Item = Term> {
    terms.all().filter(|&term| match term {
        Term::Arm(arm) => battle.may_have(arm),
        Term::Terrain(terrain) => battle.terrain == terrain,
        Term::Condition(condition) => battle.conditions[condition].is_possible(),
    })
}

/// Adds the words and spellings of `other` that the house lacks. New ones are worth nothing.
fn add_words(house: &mut HouseRules, other: &Terms) -> Result<()> {
    let terms = Arc::make_mut(&mut house.terms);
    for term in other.all().filter(|term| !term.is_standard()) {
        let names = other.names(term);
        match (namesake(term, &names.key, terms), term) {
            (Some(known), _) => add_spellings(names_mut(known, terms), names),
            (None, Term::Arm(arm)) => terms.arms.push(other[arm].clone()),
            (None, Term::Terrain(terrain)) => terms.terrains.push(other[terrain].clone()),
            (None, Term::Condition(each)) => terms.conditions.push(other[each].clone()),
        }
    }
    Limit::Arms.check(terms.arms.len() as u64)?;
    Limit::Terrains.check(terms.terrains.len() as u64)?;
    Limit::Conditions.check(terms.conditions.len() as u64)?;
    for arm in terms.arms() {
        house.units[arm].set(UnitScope::default(), Tenths(0), terms);
    }
    for condition in terms.conditions() {
        house.modifiers[condition] = Some(Percent(0));
    }
    Ok(())
}

fn names_mut(term: Term, terms: &mut Terms) -> &mut Names {
    match term {
        Term::Arm(arm) => &mut terms.arms[usize::from(arm.0)].names,
        Term::Terrain(terrain) => &mut terms.terrains[usize::from(terrain.0)].names,
        Term::Condition(condition) => &mut terms.conditions[usize::from(condition.0)].names,
    }
}

fn add_spellings(names: &mut Names, more: &Names) {
    let both = |own: &[String], more: &[String]| chain!(own, more).unique().cloned().collect();
    names.also = both(&names.also, &more.also);
    names.folded = both(&names.folded, &more.folded);
}
