//! Remembers what a flankable bonus comes to, because working it out takes slow divisions.

use crate::rules::{Battle, ByGroup, Condition, Group, Percent, Rules};

/// The table should stay in the processor's cache.
const MOST_ENTRIES: u64 = 1 << 14;

/// The attacker's ground units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Attackers {
    pub main: u32,
    pub flankers: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    attackers: Attackers,
    modifier: Percent,
}

/// One condition's modifier, by the attackers. If there is no room for all, the latest is kept.
pub struct FlankTable {
    condition: Condition,
    /// How many different numbers of flankers there can be.
    row: usize,
    /// Their number is a power of two.
    entries: Vec<Option<Entry>>,
}

impl FlankTable {
    /// Gives nothing if no flanker can weaken the condition in this battle.
    pub fn new(condition: Condition, battle: &Battle, rules: &Rules) -> Option<Self> {
        let weakened = rules.terms[condition].flankable
            && battle.conditions[condition].is_possible()
            && !battle.armies[Group::Flank].is_empty();
        weakened.then(|| {
            let sizes = ByGroup::from_fn(|group| {
                let counts = rules
                    .terms
                    .arms()
                    .map(|arm| battle.armies[group].bounds(arm));
                1 + counts
                    .map(|each| u64::from(each.high - each.low))
                    .sum::<u64>()
            });
            let entries = (sizes[Group::Attacker] * sizes[Group::Flank]).min(MOST_ENTRIES);
            Self {
                condition,
                row: sizes[Group::Flank] as usize,
                entries: vec![None; entries.next_power_of_two() as usize],
            }
        })
    }

    #[inline(always)]
    pub fn modifier(&mut self, attackers: Attackers, rules: &Rules) -> Percent {
        let Attackers { main, flankers } = attackers;
        let cell = (main as usize)
            .wrapping_mul(self.row)
            .wrapping_add(flankers as usize);
        let at = cell & (self.entries.len() - 1);
        match self.entries[at] {
            Some(entry) if entry.attackers == attackers => entry.modifier,
            _ => {
                let modifier = rules.modifier(self.condition, rules.flanking.kept(main, flankers));
                self.entries[at] = Some(Entry {
                    attackers,
                    modifier,
                });
                modifier
            }
        }
    }
}
