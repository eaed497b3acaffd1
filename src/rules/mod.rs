//! The game: what a battle is, and everything that decides it.

mod army;
mod battle;
mod expect;
mod flanking;
mod forecast;
mod house;
mod ids;
mod item;
mod lineup;
mod luck;
pub mod map;
mod numbers;
mod superiority;
mod tcv;
mod terms;
mod unit_values;

pub use army::Army;
pub use battle::{Battle, Setup};
pub use expect::{Allowed, Expectations, Measure};
pub use flanking::{FlankEffect, Flanking, Kept};
pub use forecast::Forecast;
pub use house::{HouseRules, Prices, Rules};
pub use ids::{
    Arm, ByArm, ByCondition, ByGroup, BySide, ByWeather, Condition, Group, Side, Terrain, Units,
    Weather, all,
};
pub use item::{Alternative, Count, Item, Mix, MixPart};
pub use lineup::{Field, Lineup, Stakes, Strength};
pub use luck::{Luck, LuckOrder};
pub use numbers::{Fraction, Likelihood, Percent, Span, Tenths};
pub use superiority::{Multiplied, Superiority};
pub use tcv::{Halves, MAX_BASE, Multiplier, POINT};
pub use terms::{ArmTerm, ConditionTerm, Names, Terms, TerrainTerm};
pub use unit_values::{UnitScope, UnitValues};
