//! Every limit on input, chosen so that nothing below them overflows or hangs.

use serde::Serialize;

/// A stated bound on input. Each is worded by the message `limit-` and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    /// Units of one arm in one army.
    Units,
    /// Counts in one range.
    RangeCounts,
    /// Units of one side that are drawn from a mix.
    MixUnits,
    /// Ranges, mixes and alternatives in one army.
    Unknowns,
    /// Arms, the standard ones included.
    Arms,
    /// Terrains, the standard ones included.
    Terrains,
    /// Conditions, the standard ones included.
    Conditions,
    /// Other spellings of one arm, terrain or condition.
    Spellings,
    /// Bytes in one army, forecast or list of prices.
    ListLength,
    /// Brackets inside one another in an army.
    Brackets,
    /// How many times the enemy's units it takes to be superior.
    Ratio,
    /// The price of a unit, or a budget.
    Price,
    /// Equally likely luck results.
    LuckFaces,
    /// The value of one unit.
    UnitValue,
    /// The superiority multiplier.
    Superiority,
    /// The size of a modifier or a luck result, in percent.
    Percent,
    /// The weight of one weather in a forecast.
    WeatherWeight,
    /// Characters in a name.
    NameLength,
    /// Battles or campaigns fought by one command.
    Runs,
    /// Threads.
    Threads,
    /// Points in a sweep.
    SweepPoints,
    /// Armies that one side can choose from, over all the values of a key that is varied.
    Armies,
    /// Values of a key for which the best armies are found.
    ArmyValues,
    /// Scenarios in one report, which is put together in memory at some 60 kB for each.
    Scenarios,
    /// Bytes in an input file.
    FileBytes,
    /// Columns in a sheet.
    Columns,
    /// The signs in a TOML file that can each begin a value.
    TomlSigns,
    /// Areas on a campaign map.
    Areas,
    /// Attacks, or turns, in a campaign.
    Attacks,
    /// Areas that one attack starts from.
    Origins,
    /// Estimated steps for the exact odds of one battle.
    ExactWork,
    /// Estimated steps for one search or sweep, which asks for many exact odds.
    SearchWork,
    /// Estimated steps for one section of the page.
    PageWork,
    /// Estimated steps for explaining the odds of one battle.
    ExplanationWork,
    /// Estimated steps for what each rule is worth in one battle.
    EffectsWork,
    /// Estimated steps for all the runs of a campaign.
    CampaignWork,
    /// Fronts that one reserve is divided among.
    Fronts,
    /// The fronts times the different parts that their reserve has.
    Portions,
    /// Estimated steps for dividing one reserve.
    SplitWork,
}

impl Limit {
    /// The largest value that is allowed.
    pub const fn max(self) -> u64 {
        match self {
            Self::Units | Self::TomlSigns => 1_000_000,
            Self::RangeCounts | Self::UnitValue | Self::WeatherWeight | Self::Attacks => 1_000,
            Self::Areas | Self::Columns => 2_000,
            Self::MixUnits | Self::Unknowns => 1_000,
            Self::Arms => 8,
            Self::Spellings => 32,
            Self::Brackets => 2,
            Self::ListLength => 100_000,
            Self::Ratio => 1_000,
            Self::Terrains | Self::Conditions => 16,
            Self::Price => 1_000_000,
            Self::LuckFaces => 1_001,
            Self::Superiority => 10,
            Self::Percent => 500,
            Self::NameLength => 200,
            Self::Runs => 10_000_000_000_000,
            Self::Threads => 256,
            Self::SweepPoints => 10_000_000,
            Self::Armies => 1_000_000,
            Self::ArmyValues => 1_000,
            Self::Scenarios => 10_000,
            Self::FileBytes => 64 << 20,
            Self::Origins => 16,
            Self::ExactWork => 2_000_000_000,
            Self::SearchWork => 100_000_000_000,
            Self::PageWork => 150_000_000,
            Self::ExplanationWork => 500_000_000,
            Self::EffectsWork => 30_000_000_000,
            Self::Fronts => 100,
            Self::Portions => 10_000_000,
            Self::SplitWork => 150_000_000_000,
            Self::CampaignWork => 200_000_000_000,
        }
    }
}
