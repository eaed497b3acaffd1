//! What users write, checked into the game's types.
//!
//! Every source of keys is read into a [`Layer`] of typed assignments, and layers are applied one
//! after another to a [`Draft`] and to the rules.

mod army;
mod battle_setting;
pub mod campaign;
mod canonical;
mod declarations;
mod draft;
mod entries;
mod expect;
mod forecast;
mod house;
mod keys;
mod labels;
mod layer;
pub mod library;
mod map;
mod names;
pub mod number;
mod roll_link;
mod rule_keys;
mod rule_setting;
mod rule_values;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod tree;
mod vary;
mod words;

pub use army::{
    Canonical, Wording, parse_army, parse_count, parse_prices, parse_reserve, write_army,
    write_count,
};
pub use battle_setting::parse_likelihood;
pub(crate) use draft::stem;
pub use draft::{Draft, Orders, Scenario};
pub use forecast::parse_forecast;
pub use house::Overrides;
pub use keys::BattleKey;
pub use labels::{Bounds, Details, Labels};
pub use layer::{Key, Layer, Mistake, Reading};
pub use map::Map;
pub use names::Term;
pub use roll_link::roll_query;
pub use rule_keys::RuleKey;
pub use rule_values::{RuleChange, RuleValue, RuleValues, toml_key};
pub use sheet::{Merges, Origin, Sheet};
pub use text::{clean, fold};
pub use vary::{Axes, Axis};
pub use words::Vocabulary;
