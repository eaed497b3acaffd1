//! Writes an army in the notation, with the fewest brackets that read back as the same army.

use itertools::Itertools;

use crate::rules::{Alternative, Arm, Army, Count, Item, Likelihood, MixPart, Terms};

/// The words and figures of one way to write armies.
pub trait Wording {
    /// The arm as it stands after a count.
    fn arm(&self, arm: Arm) -> String;
    /// A number or a range.
    fn count(&self, count: Count) -> String;
    /// A percentage, down to hundredths, with its sign.
    fn chance(&self, chance: Likelihood) -> String;
    /// Reads back as "or" or "tai".
    fn or(&self) -> String;
    /// Reads back as "of" or "suhteessa".
    fn of(&self) -> String;
    /// Reads back as "none", "no units", "ei mitään" or "ei joukkoja".
    fn none(&self) -> String;
}

/// The wording of files, JSON and addresses.
pub struct Canonical<'a>(pub &'a Terms);

impl Wording for Canonical<'_> {
    fn arm(&self, arm: Arm) -> String {
        self.0[arm].names.key.clone()
    }

    fn count(&self, Count { low, high }: Count) -> String {
        if low == high {
            low.to_string()
        } else {
            format!("{low}-{high}")
        }
    }

    fn chance(&self, chance: Likelihood) -> String {
        chance.to_string()
    }

    fn or(&self) -> String {
        "or".into()
    }

    fn of(&self) -> String {
        "of".into()
    }

    fn none(&self) -> String {
        "none".into()
    }
}

pub fn write_army(army: &Army, wording: &dyn Wording) -> String {
    Writer {
        wording,
        names_arms: true,
    }
    .army(army)
}

/// One arm's part of an army, as its count key takes it. Gives nothing if that arm shares a choice
/// with another, or is in a mix.
pub fn write_count(army: &Army, arm: Arm, wording: &dyn Wording) -> Option<String> {
    let mut own = Vec::new();
    for item in army.items() {
        let part = Army::new([item.clone()]).ok()?;
        if part.bounds(arm).high > 0 {
            let stands_alone = part.without(arm).is_empty() && part.mixed_units() == 0;
            if !stands_alone {
                return None;
            }
            own.push(item.clone());
        }
    }
    let writer = Writer {
        wording,
        names_arms: false,
    };
    Some(writer.army(&Army::new(own).ok()?))
}

struct Writer<'a> {
    wording: &'a dyn Wording,
    /// Whether a count is followed by its arm, which a count key leaves out.
    names_arms: bool,
}

/// What follows a count.
#[derive(Clone, Copy, PartialEq)]
enum Counted<'a> {
    Arm(Arm),
    Mix(&'a [MixPart]),
}

/// An army that is written as one count and what follows it.
fn simple(army: &Army) -> Option<(Count, Counted<'_>)> {
    match army.items() {
        [Item::Units(arm, count)] => Some((*count, Counted::Arm(*arm))),
        [Item::Mix(mix)] => Some((mix.total, Counted::Mix(&mix.parts))),
        _ => None,
    }
}

/// Each alternative's chance, if all are whole hundredths of a percent.
fn chances(alternatives: &[Alternative]) -> Option<Vec<Likelihood>> {
    let total: u32 = alternatives.iter().map(|each| u32::from(each.weight)).sum();
    let chance = |each: &Alternative| {
        let scaled = u32::from(each.weight) * u32::from(Likelihood::YES.hundredths());
        Likelihood::from_hundredths((scaled / total) as u16)
            .filter(|_| scaled.is_multiple_of(total))
    };
    alternatives.iter().map(chance).collect()
}

fn are_even(alternatives: &[Alternative]) -> bool {
    alternatives.iter().map(|each| each.weight).all_equal()
}

impl Writer<'_> {
    fn army(&self, army: &Army) -> String {
        let plus = if self.names_arms { ", " } else { " + " };
        match army.items() {
            [] if self.names_arms => self.wording.none(),
            [] => self.wording.count(Count::default()),
            items => items
                .iter()
                .map(|item| self.item(item, items.len() == 1))
                .join(plus),
        }
    }

    fn item(&self, item: &Item, is_alone: bool) -> String {
        match item {
            Item::Units(arm, count) => self.counted(&[*count], Counted::Arm(*arm)),
            Item::Mix(mix) => self.counted(&[mix.total], Counted::Mix(&mix.parts)),
            Item::Choice(alternatives) => {
                let short = self
                    .maybe(alternatives)
                    .or_else(|| self.count_list(alternatives));
                match short {
                    Some(text) => text,
                    None if is_alone => self.choice(alternatives),
                    None => format!("({})", self.choice(alternatives)),
                }
            }
        }
    }

    fn or(&self) -> String {
        format!(" {} ", self.wording.or())
    }

    fn counted(&self, counts: &[Count], counted: Counted<'_>) -> String {
        let wording = self.wording;
        let counts = counts
            .iter()
            .map(|&count| wording.count(count))
            .join(&self.or());
        let part = |part: &MixPart| {
            let arm = part
                .arm
                .map_or_else(|| wording.none(), |arm| wording.arm(arm));
            format!("{} {arm}", wording.count(Count::at(part.weight)))
        };
        match counted {
            Counted::Arm(_) if !self.names_arms => counts,
            Counted::Arm(arm) => format!("{counts} {}", wording.arm(arm)),
            Counted::Mix(parts) => format!(
                "{counts} {} ({})",
                wording.of(),
                parts.iter().map(part).join(", ")
            ),
        }
    }

    /// `3 air 30%`, if the choice is between an army and none.
    fn maybe(&self, alternatives: &[Alternative]) -> Option<String> {
        let [there, absent] = alternatives else {
            return None;
        };
        if !absent.army.is_empty() {
            return None;
        }
        let chance = chances(alternatives)?[0];
        let list = match there.army.items() {
            [Item::Choice(inner)] => self.count_list(inner),
            _ => None,
        };
        let army = list.unwrap_or_else(|| self.operand(&there.army));
        Some(format!("{army} {}", self.wording.chance(chance)))
    }

    /// `0 or 3 air`, if the alternatives are equally likely and differ only in their counts.
    fn count_list(&self, alternatives: &[Alternative]) -> Option<String> {
        let (_, counted) = alternatives.iter().find_map(|each| simple(&each.army))?;
        let count = |each: &Alternative| match simple(&each.army) {
            Some((count, own)) => (own == counted).then_some(count),
            None => each.army.is_empty().then(Count::default),
        };
        let counts: Vec<_> = alternatives.iter().map(count).collect::<Option<_>>()?;
        are_even(alternatives).then(|| self.counted(&counts, counted))
    }

    fn choice(&self, alternatives: &[Alternative]) -> String {
        if !are_even(alternatives)
            && let Some(chances) = chances(alternatives)
        {
            let likely = |(each, chance): (&Alternative, _)| {
                format!(
                    "{} {}",
                    self.operand(&each.army),
                    self.wording.chance(chance)
                )
            };
            return alternatives
                .iter()
                .zip(chances)
                .map(likely)
                .join(&self.or());
        }
        // Bare counts side by side would read as a list of their own.
        let operand = |army| {
            if self.names_arms {
                self.operand(army)
            } else {
                format!("({})", self.army(army))
            }
        };
        // Weights that are no percentages are written by repeating alternatives.
        let armies = alternatives
            .iter()
            .flat_map(|each| std::iter::repeat_n(&each.army, each.weight.into()));
        armies.map(operand).join(&self.or())
    }

    /// An army as one alternative.
    fn operand(&self, army: &Army) -> String {
        if army.is_empty() || simple(army).is_some() {
            self.army(army)
        } else {
            format!("({})", self.army(army))
        }
    }
}
