//! The one place that names an arm, terrain, condition, rule or army, for people and for programs.

use std::ops::Deref;

use fluent_bundle::FluentArgs;

use super::Lang;
use crate::analysis::rule::Rule;
use crate::rules::{Arm, Army, Battle, Condition, Count, Likelihood, Rules, Side, Terrain, Units};
use crate::scenario::{Canonical, Term, Wording, write_army};

/// A language, and the rules whose terms it names. It writes numbers and messages as `Lang` does.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub lang: Lang,
    pub rules: &'a Rules,
}

impl Deref for Words<'_> {
    type Target = Lang;

    fn deref(&self) -> &Lang {
        &self.lang
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

impl Lang {
    /// The message `id`, or `fallback` if there is none.
    pub fn message_or(self, id: &str, fallback: &str) -> String {
        self.find_message(id, &FluentArgs::new())
            .unwrap_or_else(|| fallback.into())
    }
}

/// What the rules hold, and the keys that files and programs know it by.
impl<'a> Words<'a> {
    pub fn new(lang: Lang, rules: &'a Rules) -> Self {
        Self { lang, rules }
    }

    pub fn arms(self) -> impl Iterator<Item = Arm> {
        self.rules.terms.arms()
    }

    pub fn conditions(self) -> impl Iterator<Item = Condition> {
        self.rules.terms.conditions()
    }

    /// The rules that can be switched on and off.
    pub fn switchable_rules(self) -> impl Iterator<Item = Rule> {
        Rule::all(&self.rules.terms)
    }

    pub fn is_usual_terrain(self, terrain: Terrain) -> bool {
        terrain == Terrain::NORMAL
    }

    pub fn arm_key(self, arm: Arm) -> String {
        self.rules.terms[arm].names.key.clone()
    }

    pub fn terrain_key(self, terrain: Terrain) -> String {
        self.rules.terms[terrain].names.key.clone()
    }

    pub fn condition_key(self, condition: Condition) -> String {
        self.rules.terms[condition].names.key.clone()
    }

    pub fn rule_key(self, rule: Rule) -> String {
        rule.key(&self.rules.terms).into()
    }

    /// Whose TCV the rule moves: `attacker`, `defender` or `both`.
    pub fn rule_sides(self, rule: Rule) -> String {
        let side = rule.side(&self.rules.terms);
        side.map_or("both".into(), |side| side.to_string())
    }

    /// The army as files write it.
    pub fn army_notation(self, army: &Army) -> String {
        write_army(army, &Canonical(&self.rules.terms))
    }

    /// Every arm with its count, in the order of `arms`.
    pub fn counts(self, counts: Units) -> impl Iterator<Item = (Arm, u32)> {
        self.arms().map(move |arm| (arm, counts[arm]))
    }
}

/// Names for people.
impl Words<'_> {
    /// A standard term has a message for each `form` of its name. One that house rules add is
    /// shown as declared, and in Finnish by its first other spelling.
    pub(super) fn name(self, term: Term, form: &str) -> String {
        let names = self.rules.terms.names(term);
        if !term.is_standard() {
            let finnish = names.also.first().filter(|_| self.lang == Lang::Fi);
            return finnish.unwrap_or(&names.key).clone();
        }
        let kind = match term {
            Term::Arm(_) => "arm",
            Term::Terrain(_) => "terrain",
            Term::Condition(_) => "condition",
        };
        t!(self, &format!("{kind}-{}{form}", names.key))
    }

    pub fn arm(self, arm: Arm) -> String {
        self.name(Term::Arm(arm), "")
    }

    /// The arm as it stands after a count.
    pub fn unit(self, arm: Arm) -> String {
        self.name(Term::Arm(arm), "-counted")
    }

    /// In the notation, so that it can be typed back.
    pub fn army(self, army: &Army) -> String {
        write_army(army, &self)
    }

    pub fn terrain(self, terrain: Terrain) -> String {
        self.name(Term::Terrain(terrain), "")
    }

    /// The terrain as it stands in a list of terrains.
    pub fn terrain_choice(self, terrain: Terrain) -> String {
        self.name(Term::Terrain(terrain), "-choice")
    }

    /// The name of its rule: "Fortification".
    pub fn condition(self, condition: Condition) -> String {
        capitalised(&self.name(Term::Condition(condition), ""))
    }

    /// What is said of a battle where it holds: "fortified".
    pub fn state(self, condition: Condition) -> String {
        self.name(Term::Condition(condition), "-state")
    }

    /// The conditions that hold or may, and a city's lack of the homeland bonus.
    pub fn states(self, battle: &Battle) -> Vec<String> {
        let state = |condition| self.state_in(battle, condition);
        self.conditions().filter_map(state).collect()
    }

    /// One of those; nothing if the condition is not worth a mention.
    pub fn state_in(self, battle: &Battle, condition: Condition) -> Option<String> {
        let in_city = self.rules.terms.is_city(battle.terrain);
        match battle.conditions[condition] {
            Likelihood::YES => Some(self.state(condition)),
            Likelihood::NO if condition == Condition::HOMELAND && in_city => {
                Some(t!(self, "state-not-homeland"))
            }
            Likelihood::NO => None,
            chance => Some(format!(
                "{} {}",
                self.state(condition),
                self.likelihood(chance)
            )),
        }
    }

    pub fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::Condition(condition) => self.condition(condition),
            Rule::Superiority(Side::Attacker) => t!(self, "superiority-attacker"),
            Rule::Superiority(Side::Defender) => t!(self, "superiority-defender"),
            Rule::Luck => t!(self, "heading-luck"),
        }
    }
}

impl Wording for Words<'_> {
    fn arm(&self, arm: Arm) -> String {
        self.unit(arm)
    }

    fn count(&self, count: Count) -> String {
        self.span(count)
    }

    fn chance(&self, chance: Likelihood) -> String {
        self.likelihood(chance)
    }

    fn or(&self) -> String {
        t!(self, "word-or")
    }

    fn of(&self) -> String {
        t!(self, "word-of")
    }

    fn none(&self) -> String {
        t!(self, "army-empty")
    }
}
