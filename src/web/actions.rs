//! What the form's buttons do to its fields.

use super::fields::{EDIT, FINISH, Fields, PIN, RESERVE};
use super::job::Job;
use super::{armies, examples, fronts, swap};
use crate::error::Result;
use crate::render::{Lang, capitalised};
use crate::rules::{Army, Condition, Rules, Side, all};
use crate::scenario::{BattleKey, Draft, Layer, parse_reserve};

/// The value of the query's `do`.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A link is opened.
    Open,
    /// The user is typing, so every field stays just as it is.
    Edit,
    /// The same, but no section is left for later.
    Finish,
    Step {
        key: String,
        by: i64,
    },
    /// Whether the units in a count's field are there is in doubt, or no longer is.
    Maybe(String),
    /// Advice is taken.
    Add {
        group: String,
        units: String,
    },
    Switch(Job),
    AddFront,
    RemoveFront(u16),
    OpenFront(u16),
    Swap,
    Pin,
    Unpin,
    LoadPin,
    Simulate,
    ResetRules,
    Language(Lang),
    Example(String),
}

impl Action {
    pub fn parse(text: &str) -> Self {
        let (verb, object) = text.split_once(':').unwrap_or((text, ""));
        let step = |by| Self::Step {
            key: object.into(),
            by,
        };
        match verb {
            EDIT => Self::Edit,
            "more" => step(1),
            "less" => step(-1),
            FINISH => Self::Finish,
            "maybe" => Self::Maybe(object.into()),
            "add" => object
                .split_once(':')
                .map_or(Self::Open, |(group, units)| Self::Add {
                    group: group.into(),
                    units: units.into(),
                }),
            "job" => object.parse().map_or(Self::Open, Self::Switch),
            "add-front" => Self::AddFront,
            "remove-front" => object.parse().map_or(Self::Open, Self::RemoveFront),
            "open-front" => object.parse().map_or(Self::Open, Self::OpenFront),
            "swap" => Self::Swap,
            "pin" => Self::Pin,
            "unpin" => Self::Unpin,
            "load-pin" => Self::LoadPin,
            "simulate" => Self::Simulate,
            "reset-rules" => Self::ResetRules,
            "lang" => object.parse().map_or(Self::Open, Self::Language),
            "example" => Self::Example(object.into()),
            _ => Self::Open,
        }
    }

    /// Whether it replaces what was typed, so that Back should undo it.
    pub fn is_undoable(&self) -> bool {
        matches!(
            self,
            Self::Swap
                | Self::LoadPin
                | Self::ResetRules
                | Self::Example(_)
                | Self::Add { .. }
                | Self::Switch(_)
                | Self::RemoveFront(_)
                | Self::OpenFront(_)
        )
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Edit | Self::Finish)
    }

    /// Changes the fields, and returns what the user must be told of that.
    pub fn apply(&self, fields: &mut Fields, site: &Rules, lang: Lang) -> Vec<String> {
        if !self.is_typing() {
            tidy(fields, lang);
        }
        let mut notices = Vec::new();
        let has_fronts = fields.job() == Job::Fronts;
        match self {
            // It was tapped before the fronts came into view.
            Self::Step { .. } | Self::Maybe(_) | Self::Add { .. } if has_fronts => {}
            Self::Step { .. } | Self::Maybe(_) | Self::Add { .. } => {
                notices.extend(refusal(self.change_army(fields, lang), lang));
            }
            Self::AddFront => fronts::add(fields, lang),
            Self::RemoveFront(number) => fronts::remove(fields, *number),
            Self::OpenFront(number) => {
                notices.extend(refusal(fronts::open(fields, *number, site, lang), lang));
            }
            Self::Swap => notices = swap::swap(fields, site, lang),
            Self::Pin => pin(fields),
            Self::Unpin => fields.set(PIN, ""),
            Self::LoadPin => load(fields, PIN, site, lang),
            Self::Example(name) => examples::open(fields, name, lang),
            Self::Open
            | Self::Edit
            | Self::Finish
            | Self::Switch(_)
            | Self::ResetRules
            | Self::Simulate
            | Self::Language(_) => {}
        }
        examples::forget_if_edited(fields, site, lang);
        swap::forget_if_edited(fields, site, lang);
        notices
    }

    fn change_army(&self, fields: &mut Fields, lang: Lang) -> Result<()> {
        let (Self::Step { key, .. } | Self::Maybe(key) | Self::Add { group: key, .. }) = self
        else {
            return Ok(());
        };
        match (self, BattleKey::find(key, &fields.terms)) {
            (Self::Step { by, .. }, Some(BattleKey::Count(group, arm))) => {
                armies::step(fields, group, arm, *by, lang)
            }
            (Self::Maybe(_), Some(BattleKey::Count(group, arm))) => {
                armies::toggle_maybe(fields, group, arm, lang)
            }
            (Self::Add { units, .. }, Some(BattleKey::Army(group))) => {
                let units = parse_reserve(units, &fields.terms)?;
                if armies::add(fields, group, &Army::of(units), lang)? {
                    armies::take_from_reserve(fields, units, lang);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

fn refusal(result: Result<()>, lang: Lang) -> Option<String> {
    Some(capitalised(&lang.error(&result.err()?)))
}

/// The query that the field `key` holds, if that says anything of a battle.
pub fn stored(fields: &Fields, key: &str, site: &Rules) -> Option<Fields> {
    let stored = Fields::parse(fields.get(key), site);
    let is_battle = stored.stated().next().is_some();
    is_battle.then_some(stored)
}

/// The reserve is pinned too, since advice that is taken uses it up.
fn pin(fields: &mut Fields) {
    let mut plan = fields.clone();
    plan.retain(|field| !field.is_own() || field.key == RESERVE);
    fields.set(PIN, plan.link());
}

/// Replaces the battle and its rules by those that the field `key` holds.
pub fn load(fields: &mut Fields, key: &str, site: &Rules, lang: Lang) {
    if let Some(stored) = stored(fields, key, site) {
        if stored.has(RESERVE) {
            fields.set(RESERVE, stored.get(RESERVE));
        }
        fields.load(stored);
        tidy(fields, lang);
    }
}

/// Moves what a link may say in one key to the form's own fields. The battle stays the same.
pub fn tidy(fields: &mut Fields, lang: Lang) {
    fields.drop_needless();
    for group in all() {
        armies::spread(fields, group, lang);
    }
    spread_hopelessness(fields);
}

fn spread_hopelessness(fields: &mut Fields) -> Option<()> {
    let key = fields.name(BattleKey::Hopeless);
    let given = fields.stated().filter(|(each, _)| *each == key);
    let layer = Layer::read(given, &fields.terms).strict().ok()?;
    let mut draft = Draft::default();
    layer.apply_to_draft(&mut draft, &fields.terms).ok()?;
    fields.remove(&key);
    for condition in all::<Side>().map(Condition::hopeless) {
        let own_key = fields.name(BattleKey::Condition(condition));
        if draft.orders.setup().conditions[condition].is_possible() && !fields.has(&own_key) {
            fields.set(&own_key, "true");
        }
    }
    Some(())
}
