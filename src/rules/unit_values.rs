//! What one unit of an arm is worth to each side, in each terrain and weather.

use itertools::iproduct;

use super::{BySide, ByWeather, Field, Side, Tenths, Terms, Terrain, Weather, all};
use crate::limits::Limit;

/// Where a value holds. What it leaves out, it holds for all of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UnitScope {
    pub side: Option<Side>,
    pub terrain: Option<Terrain>,
    pub weather: Option<Weather>,
}

/// One arm's values, by terrain. A new terrain has only those that name it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnitValues([BySide<ByWeather<Option<u16>>>; Limit::Terrains.max() as usize]);

impl UnitValues {
    /// The caller keeps `value` within its limit.
    pub fn set(&mut self, scope: UnitScope, value: Tenths, terms: &Terms) {
        fn within<T: PartialEq + Clone>(only: Option<T>) -> impl Fn(&T) -> bool + Clone {
            move |each| only.as_ref().is_none_or(|only| only == each)
        }
        let terrains = terms.terrains().filter(within(scope.terrain));
        let sides = all().filter(within(scope.side));
        let weathers = all().filter(within(scope.weather));
        for (terrain, side, weather) in iproduct!(terrains, sides, weathers) {
            // A value for every terrain makes a new one follow its standard terrain again.
            let follows = scope.terrain.is_none() && terms[terrain].like != terrain;
            self.0[usize::from(terrain.0)][side][weather] = (!follows).then_some(value.0 as u16);
        }
    }

    /// The value that has been given for this very terrain.
    #[inline]
    pub fn stated(&self, side: Side, field: Field) -> Option<Tenths> {
        let value = self.0[usize::from(field.terrain.0)][side][field.weather];
        value.map(|tenths| Tenths(tenths.into()))
    }

    /// That, or else the value in the terrain that it is like.
    #[inline]
    pub fn get(&self, side: Side, field: Field, terms: &Terms) -> Option<Tenths> {
        let terrain = terms[field.terrain].like;
        self.stated(side, field)
            .or_else(|| self.stated(side, Field { terrain, ..field }))
    }
}
