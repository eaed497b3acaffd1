//! Every limit on input, chosen so that nothing below them overflows or hangs.

/// A stated bound on input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Units of one arm in one army.
    Units,
    /// Counts in one range.
    RangeCounts,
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
}

impl Limit {
    /// The largest value that is allowed.
    pub const fn max(self) -> u64 {
        match self {
            Self::Units | Self::TomlSigns => 1_000_000,
            Self::RangeCounts | Self::UnitValue | Self::WeatherWeight | Self::Attacks => 1_000,
            Self::Areas | Self::Columns => 2_000,
            Self::LuckFaces => 1_001,
            Self::Superiority => 10,
            Self::Percent => 500,
            Self::NameLength => 200,
            Self::Runs => 10_000_000_000_000,
            Self::Threads => 256,
            Self::SweepPoints => 10_000_000,
            Self::FileBytes => 64 << 20,
            Self::Origins => 16,
            Self::ExactWork => 2_000_000_000,
            Self::SearchWork => 100_000_000_000,
            Self::PageWork => 150_000_000,
        }
    }
}
