//! The map as it stands in each of many runs. Every question is answered with a set of runs.

use super::{AreaId, Attack, Campaign, Front, NationId, RunList, RunSet};
use crate::rules::Condition;

#[derive(Clone, Debug)]
pub struct Positions<'a> {
    campaign: &'a Campaign,
    all: RunSet,
    none: RunSet,
    /// Nothing for an area that has not been attacked.
    contests: Vec<Option<Contest>>,
    /// For each nation, the cities that it may hold.
    cities: Vec<Vec<AreaId>>,
}

#[derive(Clone, Debug)]
struct Contest {
    holders: Vec<Holder>,
    /// Conquest destroys the fortifications and ends the homeland bonus for good.
    conquered: RunSet,
}

#[derive(Clone, Debug)]
struct Holder {
    nation: NationId,
    runs: RunSet,
}

/// The runs in which an attack has the same front.
#[derive(Clone, Debug)]
pub struct FrontRuns {
    pub front: Front,
    pub runs: RunList,
}

impl<'a> Positions<'a> {
    pub fn start(campaign: &'a Campaign, runs: usize) -> Self {
        let mut cities = vec![Vec::new(); campaign.nations.len()];
        for (id, area) in campaign.areas.iter().enumerate() {
            cities[area.owner].extend(area.city.then_some(id));
        }
        Self {
            campaign,
            all: RunSet::all(runs),
            none: RunSet::none(runs),
            contests: vec![None; campaign.areas.len()],
            cities,
        }
    }

    /// The runs in which the nation holds the area, unless there plainly are none.
    pub fn held(&self, area: AreaId, nation: NationId) -> Option<&RunSet> {
        match &self.contests[area] {
            None => (self.campaign.areas[area].owner == nation).then_some(&self.all),
            Some(contest) => {
                let holder = contest.holders.iter().find(|each| each.nation == nation);
                holder.map(|holder| &holder.runs)
            }
        }
    }

    /// The runs in which the nation holds none of these areas.
    fn holds_none(&self, areas: &[AreaId], nation: NationId) -> RunSet {
        let mut any = self.none.clone();
        for &area in areas {
            match self.held(area, nation) {
                Some(_) if self.contests[area].is_none() => return self.none.clone(),
                Some(runs) => any |= runs,
                None => {}
            }
        }
        &self.all - &any
    }

    pub fn hopeless(&self, nation: NationId) -> RunSet {
        match self.campaign.nations[nation].cities_elsewhere {
            true => self.none.clone(),
            false => self.holds_none(&self.cities[nation], nation),
        }
    }

    /// The runs in which something is true of whoever holds the area in that run.
    fn of_holder(&self, area: AreaId, is_true: impl Fn(NationId) -> RunSet) -> RunSet {
        let Some(contest) = &self.contests[area] else {
            return is_true(self.campaign.areas[area].owner);
        };
        let mut runs = self.none.clone();
        for holder in &contest.holders {
            runs |= &(&holder.runs & &is_true(holder.nation));
        }
        runs
    }

    /// The runs in which each standard condition holds.
    pub(super) fn conditions(&self, attack: &Attack) -> [(Condition, RunSet); 5] {
        let (target, area) = (attack.target, &self.campaign.areas[attack.target]);
        let until_conquered = |at_start: bool| match &self.contests[target] {
            _ if !at_start => self.none.clone(),
            Some(contest) => &self.all - &contest.conquered,
            None => self.all.clone(),
        };
        let encircled = self.of_holder(target, |owner| self.holds_none(&area.borders, owner));
        let hopeless = self.of_holder(target, |owner| self.hopeless(owner));
        [
            (
                Condition::FORTIFIED,
                until_conquered(!area.fortified.is_empty()),
            ),
            (Condition::ENCIRCLED, encircled),
            (Condition::HOMELAND, until_conquered(area.homeland)),
            (Condition::ATTACKER_HOPELESS, self.hopeless(attack.by)),
            (Condition::DEFENDER_HOPELESS, hopeless),
        ]
    }

    /// The runs in which the attack happens, by front. It does not if its target is the attacker's
    /// already, or none of its starting areas is.
    pub fn fronts(&self, attack: &Attack) -> Vec<FrontRuns> {
        let mut fronts = vec![FrontRuns {
            front: Front::default(),
            runs: self.holds_none(&[attack.target], attack.by).list(),
        }];
        for (bit, (origin, _)) in attack.from.iter().enumerate() {
            let held = self.held(*origin, attack.by).unwrap_or(&self.none);
            fronts = split(&fronts, held, |front| front.origins |= 1 << bit);
        }
        fronts.retain(|each| each.front.origins != 0);
        for (condition, runs) in self.conditions(attack) {
            fronts = split(&fronts, &runs, |front| front.conditions[condition] = true);
        }
        fronts
    }

    /// Hands the attack's target over in these runs.
    pub fn conquer(&mut self, attack: &Attack, runs: &RunSet) {
        let area = &self.campaign.areas[attack.target];
        let contest = self.contests[attack.target].get_or_insert_with(|| Contest {
            holders: vec![Holder {
                nation: area.owner,
                runs: self.all.clone(),
            }],
            conquered: self.none.clone(),
        });
        contest.conquered |= runs;
        for holder in &mut contest.holders {
            match holder.nation == attack.by {
                true => holder.runs |= runs,
                false => holder.runs = &holder.runs - runs,
            }
        }
        if contest.holders.iter().all(|each| each.nation != attack.by) {
            contest.holders.push(Holder {
                nation: attack.by,
                runs: runs.clone(),
            });
            self.cities[attack.by].extend(area.city.then_some(attack.target));
        }
    }
}

/// Parts each front's runs into those outside `set`, and those inside, whose front is marked.
fn split(fronts: &[FrontRuns], set: &RunSet, mark: impl Fn(&mut Front)) -> Vec<FrontRuns> {
    let mut parts = Vec::new();
    for each in fronts {
        let mut marked = each.front;
        mark(&mut marked);
        for (front, inside) in [(each.front, false), (marked, true)] {
            let runs = each.runs.part(set, inside);
            if !runs.is_empty() {
                parts.push(FrontRuns { front, runs });
            }
        }
    }
    parts
}
