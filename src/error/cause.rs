//! Why a question has no answer. The fields of each cause are the variables of its message.

use serde::Serialize;
use strum::VariantNames;

use super::{MapFault, SheetFault};
use crate::limits::Limit;

/// The kind of value that a key takes. Each is worded by the message `wanted-` and its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Wanted {
    Army,
    Count,
    Mix,
    Doubt,
    CountList,
    Prices,
    YesOrNo,
    Likelihood,
    Side,
    Terrain { terrains: Vec<String> },
    Weather,
    Percent,
    Size,
    Share,
    Chance,
    ArmyChance,
    Bounds,
    Whole { least: u32 },
    Tenths { least_tenths: u64 },
    Ratio,
    Ratios,
    Points,
    Worth,
    Runs,
    Values,
    Assignment,
    LuckOrder,
    Halves,
    Multiplied,
    FlankEffect,
    Name,
    Text,
    Table,
    Neighbours,
}

/// What a TOML file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileKind {
    Battle,
    Rules,
    Campaign,
}

/// Why a question has no answer. Each is worded by the message `error-` and its name.
///
/// Fields called `nearest`, `arms`, `terrains`, `terrain`, `side` and `weather` hold the game's
/// own words, which are translated. All other text is the user's, and is quoted as it is.
#[derive(Clone, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    PastLimit {
        limit: Limit,
    },
    // Values
    Unreadable {
        text: String,
        wanted: Wanted,
        nearest: Option<String>,
    },
    UnknownArm {
        word: String,
        nearest: Option<String>,
        arms: Vec<String>,
    },
    NegativeCount {
        text: String,
    },
    FractionalCount {
        text: String,
    },
    BackwardRange {
        text: String,
    },
    Date {
        text: String,
    },
    CountWithoutArm {
        count: String,
    },
    ArmWithoutCount {
        word: String,
    },
    /// Anything uncertain, where only a known value will do.
    RangeNotAllowed,
    // Uncertain armies
    UncertainProportion,
    NoProportions,
    TwoReadings {
        text: String,
        first: String,
        second: String,
    },
    UnitsOfNoKind {
        count: String,
    },
    About {
        text: String,
    },
    TwoChances {
        text: String,
    },
    SomeChances {
        text: String,
    },
    ChancesDoNotAddUp {
        text: String,
    },
    UnpairedBracket {
        text: String,
    },
    // Keys and files
    UnknownKey {
        nearest: Option<String>,
    },
    RepeatedKey,
    RepeatedInToml,
    MissingKey,
    MissingArmy,
    HopelessWithoutSide,
    Toml {
        message: String,
    },
    WrongFile {
        kind: FileKind,
    },
    Baseline {
        message: String,
    },
    BaselineVersion {
        format: u64,
    },
    // The rules
    HomelandOutsideCity,
    HopelessInCity,
    StepDoesNotDivide,
    WordTaken {
        word: String,
    },
    /// `table` is the one under `new` that could declare it.
    Undeclared {
        word: String,
        table: &'static str,
    },
    UnknownDeclaration,
    MissingLike,
    MissingSide,
    MissingUnitValue {
        name: String,
        side: String,
        terrain: String,
        weather: String,
    },
    MissingModifier {
        name: String,
    },
    FlankableAttacker,
    UnknownMeasure,
    RelianceWithoutPrices,
    OtherRules,
    FacesAndRange,
    NotALuckFace,
    UnknownWeatherMatters,
    // Campaigns
    UnknownArea {
        name: String,
        similar: Option<String>,
    },
    UnknownNation {
        name: String,
        similar: Option<String>,
    },
    SimilarNations {
        name: String,
        other: String,
    },
    NoBorder {
        area: String,
        other: String,
    },
    AttackedTwice {
        area: String,
    },
    HopelessWithCity {
        nation: String,
    },
    FollowsFromMap,
    // Questions
    Unnamed,
    RepeatedName {
        name: String,
    },
    LinkTooLong,
    NotVariable,
    StepsInList {
        text: String,
    },
    PartOfValue {
        text: String,
    },
    Unused,
    NoExpectations,
    NoPrices,
    NoBudget,
    ArmyGiven,
    Unsolved,
    /// Worded by its own messages.
    #[serde(untagged)]
    Sheet(SheetFault),
    /// Worded by its own messages.
    #[serde(untagged)]
    Map(MapFault),
}
