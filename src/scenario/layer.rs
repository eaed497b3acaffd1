//! The one way in: keys are read once into a layer of typed assignments, which is then applied.
//!
//! A later layer wins. Within a layer order never matters: a key may stand only once, and of two
//! keys that overlap the more specific wins.

use std::sync::Arc;

use super::battle_setting::BattleSetting;
use super::declarations::{Declaring, Refusal, declare};
use super::draft::Draft;
use super::entries::{Accepts, Entries, Entry};
use super::keys::BattleKey;
use super::rule_keys::RuleKey;
use super::rule_setting::RuleSetting;
use super::text::{excerpt, says_nothing};
use super::tree::Node;
use crate::error::{Cause, Error, FileKind, Place, Result};
use crate::rules::{Arm, HouseRules, Terms};

/// Reading stops here, because looking for what each mistyped key meant is slow.
const MOST_MISTAKES: usize = 200;

/// A key of a battle or of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Battle(BattleKey),
    Rule(RuleKey),
}

/// Keys are applied in this order, so the last wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// An empty value, or a dash, yields to anything that overlaps it.
    Blank,
    General,
    /// One side's hopelessness beats the key for both.
    Condition,
    /// Ordered by arm only so that the same counts always make the same army.
    Count(Arm),
    Unit {
        terrain: bool,
        weather: bool,
        side: bool,
    },
}

impl Key {
    pub fn parse(text: &str, terms: &Terms) -> Result<Self> {
        Self::parse_among(text, Accepts::Both, terms)
    }

    fn parse_among(text: &str, accepts: Accepts, terms: &Terms) -> Result<Self> {
        let as_rule = || RuleKey::parse(text, terms).map(Self::Rule);
        let as_battle = || BattleKey::parse(text, terms).map(Self::Battle);
        match accepts {
            Accepts::Battle => as_battle(),
            Accepts::Rules => as_rule(),
            Accepts::Both if RuleKey::find(text, terms).is_some() => as_rule(),
            Accepts::Both => match as_battle() {
                Err(error) if !error.suggests_key() => as_rule(),
                key_or_suggestion => key_or_suggestion,
            },
        }
    }

    /// Its usual spelling.
    pub fn name(self, terms: &Terms) -> String {
        match self {
            Self::Battle(key) => key.name(terms),
            Self::Rule(key) => key.name(terms),
        }
    }

    pub(super) fn rank(self) -> Rank {
        match self {
            Self::Battle(BattleKey::Condition(_)) => Rank::Condition,
            Self::Battle(BattleKey::Count(_, arm)) => Rank::Count(arm),
            Self::Rule(RuleKey::Unit(_, scope)) => Rank::Unit {
                terrain: scope.terrain.is_some(),
                weather: scope.weather.is_some(),
                side: scope.side.is_some(),
            },
            _ => Rank::General,
        }
    }

    /// Why the two cannot stand in one layer, if they cannot.
    pub(super) fn conflict(self, other: Self) -> Option<Cause> {
        use RuleKey::{LuckFaces, LuckRange, LuckStep};
        match (self, other) {
            (Self::Rule(LuckFaces), Self::Rule(LuckRange | LuckStep))
            | (Self::Rule(LuckRange | LuckStep), Self::Rule(LuckFaces)) => {
                Some(Cause::FacesAndRange)
            }
            _ => (self == other).then_some(Cause::RepeatedKey),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Setting {
    Battle(BattleSetting),
    Rule(RuleSetting),
}

/// A key, its typed value, and the line where it was written.
#[derive(Clone, Debug)]
pub(super) struct Assignment {
    pub key: Key,
    pub setting: Setting,
    pub rank: Rank,
    line: Option<usize>,
}

/// Keys that were given together, such as a file, a row, a URL or one `--set`.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    file: Option<Arc<str>>,
    /// The terms that it was read under with its own declarations added, if it has any.
    declared: Option<Arc<Terms>>,
    /// In order of rank.
    pub(super) assignments: Vec<Assignment>,
}

/// Something wrong with one key of a layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The key as it was given, or a cell's key in its usual spelling.
    pub key: String,
    pub error: Error,
}

/// The keys of a layer that could be read, and every mistake in the rest.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reading {
    pub layer: Layer,
    pub mistakes: Vec<Mistake>,
}

impl Reading {
    /// The layer, or else its first mistake.
    pub fn strict(self) -> Result<Layer> {
        match self.mistakes.into_iter().next() {
            Some(first) => Err(first.error),
            None => Ok(self.layer),
        }
    }

    pub(super) fn of_pairs<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        accepts: Accepts,
        terms: &Terms,
    ) -> Self {
        let mut reading = Self::default();
        let mut entries = Entries {
            accepts,
            terms,
            found: Vec::new(),
        };
        for (key, text) in pairs {
            // A name or a note may begin with a brace and still be no table.
            let is_label = BattleKey::find(key, terms)
                .is_some_and(|key| !key.shapes_battle() && key != BattleKey::Expect);
            let node = if is_label {
                Ok(Node::of_text(text))
            } else {
                Node::inline(text)
            };
            if let Err(error) = node.and_then(|node| entries.add(key, key, &node)) {
                reading.refuse(key, None, error.of(excerpt(key)));
            }
        }
        reading.read(entries);
        reading
    }

    /// Reads the declarations first, so that the other keys can use their names.
    fn read(&mut self, entries: Entries<'_>) {
        let Entries {
            accepts,
            terms,
            found,
        } = entries;
        let is_declaration = |entry: &&Entry<'_>| {
            accepts != Accepts::Battle && Declaring::find(&entry.key).is_some()
        };
        let (mut declarations, others): (Vec<_>, Vec<_>) = found.iter().partition(is_declaration);
        if !declarations.is_empty() {
            match declare(&declarations, terms) {
                Ok(declared) => self.layer.declared = Some(Arc::new(declared)),
                Err(Refusal { entry, error }) => {
                    self.refuse(entry.source, entry.line, error);
                    declarations.clear();
                }
            }
        }
        let declared = self.layer.declared.clone();
        let terms = declared.as_deref().unwrap_or(terms);
        for entry in declarations.into_iter().chain(others) {
            let added = Key::parse_among(&entry.key, accepts, terms)
                .and_then(|key| self.layer.add(key, &entry.text, entry.line, terms));
            if let Err(error) = added {
                self.refuse(entry.source, entry.line, error);
            }
            if self.mistakes.len() >= MOST_MISTAKES {
                break;
            }
        }
    }

    fn refuse(&mut self, key: &str, line: Option<usize>, error: Error) {
        let error = error.at(&self.layer.place(line));
        self.mistakes.push(Mistake {
            key: key.into(),
            error,
        });
    }
}

impl Layer {
    /// Reads keys of a battle or of the rules, as a URL, the flags or a `--set` gives them.
    /// A value may be an inline table, and a key may use what another declares.
    pub fn read<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>, terms: &Terms) -> Reading {
        Reading::of_pairs(pairs, Accepts::Both, terms)
    }

    /// Reads a row, whose keys are known from its headings.
    pub fn of_cells<'a>(
        cells: impl IntoIterator<Item = (BattleKey, &'a str)>,
        terms: &Terms,
    ) -> Reading {
        let mut reading = Reading::default();
        reading.layer.assignments.reserve(8);
        for (key, text) in cells {
            if let Err(error) = reading.layer.add(Key::Battle(key), text, None, terms) {
                reading.refuse(&key.name(terms), None, error);
            }
        }
        reading
    }

    /// Reads a battle file or a rules file.
    pub(super) fn from_toml(text: &str, file: &str, kind: FileKind, terms: &Terms) -> Result<Self> {
        let root = Node::parse(text, file, kind)?;
        let accepts = if kind == FileKind::Rules {
            Accepts::Rules
        } else {
            Accepts::Battle
        };
        let mut entries = Entries {
            accepts,
            terms,
            found: Vec::new(),
        };
        entries.add("", "", &root)?;
        let mut reading = Reading::default();
        reading.layer.file = root.place.file;
        reading.read(entries);
        reading.strict()
    }

    fn add(&mut self, key: Key, text: &str, line: Option<usize>, terms: &Terms) -> Result<()> {
        let named = |error: Error| error.of(key.name(terms));
        if let Some(conflict) = self.keys().find_map(|earlier| key.conflict(earlier)) {
            return Err(named(conflict.into()));
        }
        let setting = match key {
            Key::Battle(key) => BattleSetting::parse(key, text, terms).map(Setting::Battle),
            Key::Rule(key) => RuleSetting::parse(key, text, terms).map(Setting::Rule),
        };
        let setting = setting.map_err(named)?;
        let rank = if says_nothing(text) {
            Rank::Blank
        } else {
            key.rank()
        };
        let at = self
            .assignments
            .partition_point(|earlier| earlier.rank <= rank);
        self.assignments.insert(
            at,
            Assignment {
                key,
                setting,
                rank,
                line,
            },
        );
        Ok(())
    }

    /// The keys that it sets.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.assignments.iter().map(|assignment| assignment.key)
    }

    /// Applies its keys of a battle. `terms` are those of the rules in force.
    pub fn apply_to_draft(&self, draft: &mut Draft, terms: &Terms) -> Result<()> {
        for Assignment {
            key,
            setting,
            rank,
            line,
        } in &self.assignments
        {
            match setting {
                Setting::Battle(BattleSetting::Order(order)) => {
                    let placed = |error: Error| error.of(key.name(terms)).at(&self.place(*line));
                    order.apply(&mut draft.orders).map_err(placed)?;
                    if *rank != Rank::Blank {
                        order.mark(&mut draft.orders.stated);
                    }
                }
                Setting::Battle(BattleSetting::Label(label)) => label.apply(&mut draft.labels),
                Setting::Rule(_) => {}
            }
        }
        Ok(())
    }

    /// Applies its declarations and rule keys to the rules that it was read under.
    pub(crate) fn apply_to_house(&self, house: &mut HouseRules) {
        if let Some(declared) = &self.declared {
            house.terms = declared.clone();
        }
        for assignment in &self.assignments {
            if let Setting::Rule(setting) = &assignment.setting {
                setting.apply(house);
            }
        }
    }

    /// Gives an error that names one of its keys that key's line.
    pub(super) fn locate(&self, error: Error, terms: &Terms) -> Error {
        let line_of = |name: &str| {
            let mut named = self
                .assignments
                .iter()
                .filter(|each| each.key.name(terms).starts_with(name));
            named.find_map(|each| each.line)
        };
        let name = error.place().key.as_deref().unwrap_or_default();
        let mut line = line_of(name);
        // The standard step, which has no line, may not divide a new range.
        if line.is_none() && name.starts_with("luck.") {
            line = line_of("luck.");
        }
        error.at(&self.place(line))
    }

    fn place(&self, line: Option<usize>) -> Place {
        Place {
            file: self.file.clone(),
            line,
            key: None,
        }
    }
}
