//! What is known of the weather.

use std::fmt;

use itertools::Itertools;

use super::{ByWeather, Weather};

/// How likely each weather is, as whole weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forecast(ByWeather<u32>);

impl Forecast {
    /// Gives nothing if no weather has any weight.
    pub fn new(weights: ByWeather<u16>) -> Option<Self> {
        let weights = weights.map(|_, weight| u32::from(weight));
        let common = weights.values().copied().fold(0, num_integer::gcd);
        (common > 0).then(|| Self(weights.map(|_, weight| weight / common)))
    }

    /// Only this weather can happen.
    pub fn sure(weather: Weather) -> Self {
        Self(ByWeather::from_fn(|other| (other == weather).into()))
    }

    /// The weathers that can happen, with their weights.
    pub fn possible(self) -> impl Iterator<Item = (Weather, u32)> + Clone {
        super::all()
            .map(move |weather| (weather, self.0[weather]))
            .filter(|&(_, weight)| weight > 0)
    }

    /// The weather, if only one can happen.
    pub fn known(self) -> Option<Weather> {
        self.possible()
            .exactly_one()
            .ok()
            .map(|(weather, _)| weather)
    }

    /// The sum of the weights.
    pub fn total(self) -> u32 {
        self.0.values().sum()
    }
}

/// Each weather is equally likely.
impl Default for Forecast {
    fn default() -> Self {
        Self(ByWeather::from_fn(|_| 1))
    }
}

/// The notation that users write.
impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.known() {
            Some(weather) => weather.fmt(out),
            None if *self == Self::default() => out.write_str("any"),
            None => self
                .possible()
                .map(|(sky, n)| format!("{sky} {n}"))
                .format(", ")
                .fmt(out),
        }
    }
}
