//! What users write, checked into the game's types.

mod army;
pub mod campaign;
mod draft;
mod keys;
pub mod library;
pub mod number;
mod rule_keys;
mod sheet;
mod text;
mod tokens;
mod tree;
mod vary;
mod words;

pub use army::{parse_army, parse_count, parse_prices, parse_reserve};
pub use draft::{Bounds, Draft, Labels, Orders, Scenario};
pub use keys::BattleKey;
pub use rule_keys::{RuleChange, RuleKey, RuleValues};
pub use sheet::{Origin, Sheet};
pub use text::{clean, fold};
pub use vary::{Axis, Key};
pub use words::Vocabulary;
