//! The one place that names an arm, terrain, condition, rule or army, for people and for programs.

use std::ops::Deref;
use std::sync::LazyLock;

use enum_map::EnumMap;
use fluent_bundle::FluentArgs;
use itertools::Itertools;

use super::Lang;
use crate::analysis::rule::Rule;
use crate::analysis::worksheet::Span;
use crate::rules::{
    Arm, Army, Battle, ByArm, Condition, Percent, Reason, Rules, Side, Terrain, all,
};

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

    /// For errors, which are worded without the rules at hand.
    pub(super) fn arm(self, arm: Arm) -> &'static str {
        static NAMES: LazyLock<EnumMap<Lang, ByArm<String>>> = LazyLock::new(|| {
            EnumMap::from_fn(|lang| {
                ByArm::from_fn(|arm| Words::new(lang, &Rules::default()).arm(arm))
            })
        });
        &NAMES[self][arm]
    }
}

/// What the rules hold, and the keys that files and programs know it by.
impl<'a> Words<'a> {
    pub fn new(lang: Lang, rules: &'a Rules) -> Self {
        Self { lang, rules }
    }

    pub fn arms(self) -> impl Iterator<Item = Arm> {
        all()
    }

    pub fn terrains(self) -> impl Iterator<Item = Terrain> {
        all()
    }

    pub fn conditions(self) -> impl Iterator<Item = Condition> {
        all()
    }

    /// The conditions of an area that hold only when they are stated.
    pub fn area_conditions(self) -> impl Iterator<Item = Condition> {
        [Condition::Fortified, Condition::Encircled].into_iter()
    }

    /// The rules that can be switched on and off.
    pub fn switchable_rules(self) -> impl Iterator<Item = Rule> {
        Rule::all()
    }

    pub fn is_usual_terrain(self, terrain: Terrain) -> bool {
        terrain == Terrain::default()
    }

    pub fn is_fortified(self, battle: &Battle) -> bool {
        battle.conditions[Condition::Fortified]
    }

    pub fn is_fortification(self, rule: Rule) -> bool {
        rule == Rule::Condition(Condition::Fortified)
    }

    /// What the condition adds to its side's TCV.
    pub fn modifier(self, condition: Condition) -> Percent {
        self.rules.modifiers[condition.modifier()]
    }

    pub fn arm_key(self, arm: Arm) -> String {
        arm.to_string()
    }

    pub fn terrain_key(self, terrain: Terrain) -> String {
        terrain.to_string()
    }

    pub fn condition_key(self, condition: Condition) -> String {
        condition.to_string()
    }

    pub fn rule_key(self, rule: Rule) -> String {
        rule.key()
    }

    /// Whose TCV the rule moves: `attacker`, `defender` or `both`.
    pub fn rule_sides(self, rule: Rule) -> String {
        rule.sides()
    }

    /// The army as users write it.
    pub fn army_notation(self, army: &Army) -> String {
        army.to_string()
    }

    /// Every arm with its count, in the order of `arms`.
    pub fn counts(self, counts: ByArm<u32>) -> impl Iterator<Item = (Arm, u32)> {
        counts.into_iter()
    }
}

/// Names for people.
impl Words<'_> {
    pub fn arm(self, arm: Arm) -> String {
        let key = self.arm_key(arm);
        self.message_or(&format!("arm-{key}"), &key)
    }

    /// The arm as it stands after a count.
    pub fn unit(self, arm: Arm) -> String {
        let key = self.arm_key(arm);
        self.message_or(&format!("arm-{key}-counted"), &key)
    }

    pub fn army(self, army: &Army) -> String {
        if army.is_empty() {
            return t!(self, "army-empty");
        }
        army.units()
            .map(|(arm, count)| {
                format!(
                    "{} {}",
                    self.span((count.low(), count.high())),
                    self.unit(arm)
                )
            })
            .join(", ")
    }

    pub fn terrain(self, terrain: Terrain) -> String {
        let key = self.terrain_key(terrain);
        self.message_or(&format!("terrain-{key}"), &key)
    }

    /// The terrain as it stands in a list of terrains.
    pub fn terrain_choice(self, terrain: Terrain) -> String {
        let key = self.terrain_key(terrain);
        self.message_or(&format!("terrain-{key}-choice"), &key)
    }

    /// The name of its rule: "Fortification".
    pub fn condition(self, condition: Condition) -> String {
        let key = self.condition_key(condition);
        self.message_or(&format!("condition-{key}"), &capitalised(&key))
    }

    /// What is said of a battle where it holds: "fortified".
    pub fn state(self, condition: Condition) -> String {
        let key = self.condition_key(condition);
        self.message_or(&format!("condition-{key}-state"), &key)
    }

    /// The conditions that hold, and a city's lack of the homeland bonus.
    pub fn states(self, battle: &Battle) -> Vec<String> {
        let state = |condition| {
            if battle.conditions[condition] {
                Some(self.state(condition))
            } else if condition == Condition::Homeland && battle.terrain == Terrain::City {
                Some(t!(self, "state-not-homeland"))
            } else {
                None
            }
        };
        self.conditions().filter_map(state).collect()
    }

    /// Why a condition's modifier does or does not apply.
    pub fn reason(self, condition: Condition, reasons: Span<Reason>, battle: &Battle) -> String {
        let key = self.condition_key(condition);
        let needs_city = condition == Condition::Homeland && battle.terrain != Terrain::City;
        match reasons {
            (Reason::Applies, Reason::Applies) => {
                self.message_or(&format!("condition-{key}-holds"), "")
            }
            (Reason::Applies, _) => t!(self, "reason-may-be-flanked"),
            (Reason::Flanked, _) => t!(self, "reason-flanked"),
            (Reason::Absent, _) if needs_city => t!(self, "reason-not-a-city"),
            (Reason::Absent, _) => self.message_or(&format!("condition-{key}-absent"), ""),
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
