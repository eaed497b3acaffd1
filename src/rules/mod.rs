//! The game: what a battle is, and everything that decides it.

mod army;
mod battle;
mod house;
mod luck;
pub mod map;
mod percent;
mod situation;
mod tcv;
mod terms;

pub use army::{Army, Count};
pub use battle::{Battle, Condition, Forecast, Group, Setup};
pub use house::{Halves, HouseRules, LuckOrder, Rules};
pub use luck::Luck;
pub use percent::Percent;
pub use situation::{Matchup, Reason, Share, Situation, Stakes};
pub use tcv::{Die, Force, MAX_BASE, Multiplier};
pub use terms::{Arm, ByArm, BySide, ByWeather, Modifier, Side, Terrain, Weather, all};
