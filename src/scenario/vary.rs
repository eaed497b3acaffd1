//! `KEY=VALUES`: keys of the battle or the rules, and the values that each takes in turn.

use std::borrow::Cow;

use itertools::Itertools;

use super::battle_setting::{BattleSetting, Order};
use super::declarations::Field;
use super::draft::Orders;
use super::forecast::{parse_forecast, weather_range};
use super::keys::BattleKey;
use super::layer::{Key, Layer, Rank, Setting};
use super::number::{tenths, unreadable};
use super::rule_keys::RuleKey;
use super::rule_setting::RuleSetting;
use super::text::clean;
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Army, Battle, HouseRules, Likelihood, Rules, Terms, Units};

/// Evenly spaced numbers, in tenths.
#[derive(Clone, Copy, Debug)]
struct Steps {
    first: i64,
    step: i64,
    count: usize,
    /// Whether they are a condition's chances, in percent.
    are_chances: bool,
}

#[derive(Clone, Debug)]
struct Listed {
    text: String,
    layer: Layer,
}

#[derive(Clone, Debug)]
enum Values {
    Steps(Steps),
    Listed(Vec<Listed>),
}

/// A key and its values.
#[derive(Clone, Debug)]
pub struct Axis {
    pub key: Key,
    /// The key's usual spelling.
    pub name: String,
    values: Values,
}

impl Axis {
    /// Reads `attacker.infantry=1..60`, `luck.range=0..50:5`, `fortified=0%..100%:10` or
    /// `weather=good,bad`.
    pub fn parse(text: &str, terms: &Terms) -> Result<Self> {
        let (typed, values) = text
            .split_once('=')
            .ok_or_else(|| unreadable(text, Wanted::Values))?;
        let key = Key::parse(typed, terms)?;
        let name = key.name(terms);
        if matches!(key, Key::Battle(key) if !key.shapes_battle())
            || matches!(key, Key::Rule(RuleKey::Expect(_)))
        {
            return Err(Cause::NotVariable.of(name));
        }
        // "fortification" is a battle's yes-or-no key too, but with numbers the rule was meant.
        let is_condition = matches!(key, Key::Battle(BattleKey::Condition(_)));
        let explained = |error: Error| match RuleKey::parse(typed, terms) {
            Err(rule) if is_condition && rule.suggests_key() && !values.contains('%') => rule,
            _ => error.of(&name),
        };
        let values = Values::parse(key, values, terms).map_err(explained)?;
        Ok(Self { key, name, values })
    }

    /// How many values there are; at least one.
    pub fn count(&self) -> usize {
        match &self.values {
            Values::Steps(steps) => steps.count,
            Values::Listed(values) => values.len(),
        }
    }

    /// The value as the key takes it.
    pub fn value(&self, at: usize) -> Cow<'_, str> {
        match &self.values {
            Values::Steps(steps) => steps.text(at).into(),
            Values::Listed(values) => values[at].text.as_str().into(),
        }
    }

    /// Whether the value is a condition's chance, such as `1%`. A bare `1` is yes.
    pub fn is_chance(&self, at: usize) -> bool {
        matches!(self.key, Key::Battle(BattleKey::Condition(_))) && self.value(at).ends_with('%')
    }

    /// The value, if it is a number on the same scale as the others.
    pub fn number(&self, at: usize) -> Option<f64> {
        let has_chances = || (0..self.count()).any(|each| self.is_chance(each));
        let is_condition = matches!(self.key, Key::Battle(BattleKey::Condition(_)));
        let tenths = match &self.values {
            Values::Steps(steps) => steps.tenths(at),
            Values::Listed(_) if is_condition && !self.is_chance(at) && has_chances() => {
                return None;
            }
            Values::Listed(values) => tenths(&values[at].text)?,
        };
        Some(tenths as f64 / 10.0)
    }

    /// Every key that it sets. An inline table sets several.
    fn keys(&self) -> Vec<Key> {
        match &self.values {
            Values::Steps(_) => vec![self.key],
            Values::Listed(values) => values
                .iter()
                .flat_map(|value| value.layer.keys())
                .unique()
                .collect(),
        }
    }

    /// The ranks of what it sets.
    fn ranks(&self) -> Vec<Rank> {
        match &self.values {
            Values::Steps(_) => vec![self.key.rank()],
            Values::Listed(values) => values
                .iter()
                .flat_map(|value| &value.layer.assignments)
                .map(|each| each.rank)
                .sorted()
                .dedup()
                .collect(),
        }
    }

    /// Applies what the value at `at` sets of one rank.
    fn apply(
        &self,
        at: usize,
        rank: Rank,
        orders: &mut Orders,
        house: &mut Cow<'_, HouseRules>,
    ) -> Result<()> {
        let mut apply = |setting: &Setting| {
            match setting {
                Setting::Battle(BattleSetting::Order(order)) => order.apply(orders)?,
                Setting::Battle(BattleSetting::Label(_)) => {}
                Setting::Rule(setting) => setting.apply(house.to_mut()),
            }
            Ok(())
        };
        let applied = match &self.values {
            Values::Steps(steps) => steps
                .setting(self.key, at)
                .and_then(|setting| apply(&setting)),
            Values::Listed(values) => values[at]
                .layer
                .assignments
                .iter()
                .filter(|each| each.rank == rank)
                .try_for_each(|each| apply(&each.setting)),
        };
        applied.map_err(|error| error.of(&self.name))
    }
}

impl Values {
    fn parse(key: Key, text: &str, terms: &Terms) -> Result<Self> {
        if let Some(steps) = Steps::parse(key, text)? {
            // Steps that start and end well, and take a good second value, are good throughout.
            for at in [0, 1.min(steps.count - 1), steps.count - 1] {
                Listed::parse(key, steps.text(at), terms)?;
                steps.setting(key, at)?;
            }
            return Ok(Self::Steps(steps));
        }
        let mut texts = Vec::new();
        for value in split(text)? {
            match weather_range(&value).filter(|_| key == Key::Battle(BattleKey::Weather)) {
                Some(range) => texts.extend(range.iter().map(ToString::to_string)),
                None => texts.push(value),
            }
        }
        texts
            .into_iter()
            .map(|text| Listed::parse(key, text, terms))
            .try_collect()
            .map(Self::Listed)
    }
}

impl Listed {
    fn parse(key: Key, text: String, terms: &Terms) -> Result<Self> {
        // Alone, "8..12" is five points; in a list it could be those or one uncertain count.
        if matches!(key, Key::Battle(BattleKey::Count(..))) && text.contains("..") {
            return Err(Cause::StepsInList { text }.into());
        }
        if is_part_of_value(key, &text) {
            return Err(Cause::PartOfValue { text }.into());
        }
        let layer = Layer::read([(&*key.name(terms), &*text)], terms).strict()?;
        let renames = |key| matches!(key, Key::Rule(RuleKey::New(_, Some(Field::Also))));
        if layer.keys().any(renames) {
            return Err(Cause::NotVariable.into());
        }
        Ok(Self { text, layer })
    }
}

/// Whether it is what a comma leaves of one value: "good 2" of a forecast, or one face of a die.
fn is_part_of_value(key: Key, text: &str) -> bool {
    match key {
        Key::Battle(BattleKey::Weather) => {
            let has_weight = text.contains(|c: char| c.is_ascii_digit());
            let is_sure = parse_forecast(text).is_ok_and(|forecast| forecast.known().is_some());
            has_weight && is_sure && !text.contains(['%', ','])
        }
        Key::Rule(RuleKey::LuckFaces) => !text.contains(['[', ',']) && text != "0",
        _ => false,
    }
}

impl Steps {
    /// Gives nothing if the text is a list instead.
    fn parse(key: Key, text: &str) -> Result<Option<Self>> {
        let refuse = || unreadable(text, Wanted::Values);
        let (span, step) = text.split_once(':').unwrap_or((text, "1"));
        let Some((first, last)) = span.split_once("..") else {
            return Ok(None);
        };
        let Some(first) = tenths(first) else {
            return Ok(None);
        };
        // An army may begin with a range.
        if matches!(key, Key::Battle(BattleKey::Army(_))) {
            return Ok(None);
        }
        let last = tenths(last.trim_start_matches('=')).ok_or_else(refuse)?;
        let step = tenths(step).ok_or_else(refuse)?;
        // A comma parts values, so "1,5..3" has two readings.
        if step <= 0 || last < first || text.contains(',') {
            return Err(refuse());
        }
        let count = Limit::SweepPoints.check(((last - first) / step + 1) as u64)? as usize;
        let are_chances = text.contains('%') && matches!(key, Key::Battle(BattleKey::Condition(_)));
        Ok(Some(Self {
            first,
            step,
            count,
            are_chances,
        }))
    }

    fn tenths(self, at: usize) -> i64 {
        self.first + self.step * at as i64
    }

    fn text(self, at: usize) -> String {
        let number = match self.tenths(at) {
            tenths if tenths % 10 == 0 => itoa::Buffer::new().format(tenths / 10).to_owned(),
            tenths => (tenths as f64 / 10.0).to_string(),
        };
        if self.are_chances {
            number + "%"
        } else {
            number
        }
    }

    /// The value has been checked to be within the key's limits.
    fn setting(self, key: Key, at: usize) -> Result<Setting> {
        let tenths = self.tenths(at);
        let order = |order| Setting::Battle(BattleSetting::Order(order));
        let setting = match key {
            Key::Rule(key) => RuleSetting::of_number(key, tenths)?.map(Setting::Rule),
            Key::Battle(BattleKey::Count(group, arm)) => {
                let army = Army::of(Units::of(arm, (tenths / 10) as u32));
                Some(order(Order::Count(group, arm, army)))
            }
            Key::Battle(BattleKey::Condition(condition)) => {
                // Without a percent sign, 0 is no and 1 is yes.
                let hundredths = tenths * if self.are_chances { 10 } else { 1000 };
                Likelihood::from_hundredths(hundredths as u16)
                    .map(|chance| order(Order::Condition(condition, chance)))
            }
            Key::Battle(_) => None,
        };
        setting.ok_or_else(|| unreadable(&self.text(at), Wanted::Values))
    }
}

/// Parts a list at its semicolons, or else at its commas, but never inside brackets.
fn split(text: &str) -> Result<Vec<String>> {
    let split_at = |separator: char| {
        let mut depth = 0i64;
        let is_outermost = |c: char| {
            depth += i64::from("([{".contains(c)) - i64::from(")]}".contains(c));
            c == separator && depth <= 0
        };
        text.split(is_outermost).map(clean).collect_vec()
    };
    let mut values = split_at(';');
    if values.len() == 1 {
        values = split_at(',');
    }
    // "1,000" is a thousand with its digits grouped, not the values 1 and 0.
    let is_fragment = |value: &String| matches!(value.as_bytes(), [] | [b'0', b'0'..=b'9', ..]);
    if values.iter().any(is_fragment) {
        Err(unreadable(text, Wanted::Values))
    } else {
        Ok(values)
    }
}

/// All the `--vary` of one command, which together are one layer.
#[derive(Clone, Debug)]
pub struct Axes {
    axes: Vec<Axis>,
    /// The more specific key later.
    passes: Vec<Pass>,
}

/// An axis's turn to be applied. One whose values are tables has a turn for each rank in them.
#[derive(Clone, Copy, Debug)]
struct Pass {
    axis: usize,
    rank: Rank,
}

impl Axes {
    /// Refuses two axes that cannot stand in one layer.
    pub fn new(axes: Vec<Axis>) -> Result<Self> {
        let keys = axes.iter().map(Axis::keys).collect_vec();
        for (at, axis) in axes.iter().enumerate() {
            let mut pairs = keys[..at].iter().flatten().cartesian_product(&keys[at]);
            if let Some(conflict) = pairs.find_map(|(earlier, &key)| earlier.conflict(key)) {
                return Err(conflict.of(&axis.name));
            }
        }
        let passes_of = |axis: usize| {
            axes[axis]
                .ranks()
                .into_iter()
                .map(move |rank| Pass { axis, rank })
        };
        let passes = (0..axes.len())
            .flat_map(passes_of)
            .sorted_by_key(|pass| pass.rank)
            .collect();
        Ok(Self { axes, passes })
    }

    /// The battle and the rules where each axis, by its position, is at the value `step` gives.
    /// The rules are copied only if an axis changes them.
    pub fn point<'a>(
        &self,
        orders: &Orders,
        rules: &'a Rules,
        step: impl Fn(usize) -> usize,
    ) -> Result<(Battle, Cow<'a, Rules>)> {
        let mut orders = orders.clone();
        let mut house = Cow::<HouseRules>::Borrowed(rules);
        for &Pass { axis, rank } in &self.passes {
            self.axes[axis].apply(step(axis), rank, &mut orders, &mut house)?;
        }
        let rules = match house {
            Cow::Borrowed(_) => Cow::Borrowed(rules),
            Cow::Owned(house) => Cow::Owned(house.check()?),
        };
        Ok((orders.into_battle(&rules.terms)?, rules))
    }
}

/// In the order that they were given.
impl std::ops::Deref for Axes {
    type Target = [Axis];

    fn deref(&self) -> &[Axis] {
        &self.axes
    }
}
