//! An army's fields: a count for each arm, and one text for what no count can say.

use itertools::chain;

use super::fields::Fields;
use super::totals;
use crate::error::Result;
use crate::render::Lang;
use crate::rules::{Alternative, Arm, Army, Count, Group, Item, Likelihood, Terms, Units, all};
use crate::scenario::{
    BattleKey, Canonical, Draft, Layer, Wording, parse_army, parse_count, write_army, write_count,
};

/// The keys of the group's fields.
pub fn keys(fields: &Fields, group: Group) -> Vec<String> {
    let counts = fields.terms.arms().map(|arm| BattleKey::Count(group, arm));
    let keys = chain!([BattleKey::Army(group)], counts);
    keys.map(|key| fields.name(key)).collect()
}

/// What the group's fields come to, unless one has a mistake.
pub fn read(fields: &Fields, group: Group) -> Option<Army> {
    let keys = keys(fields, group);
    let stated = fields.stated();
    let own = stated.filter(|(key, _)| keys.iter().any(|each| each == key));
    let layer = Layer::read(own, &fields.terms).strict().ok()?;
    let mut draft = Draft::default();
    layer.apply_to_draft(&mut draft, &fields.terms).ok()?;
    Some(draft.orders.setup().armies[group].clone())
}

pub fn clear(fields: &mut Fields, group: Group) {
    for key in keys(fields, group) {
        fields.remove(&key);
    }
}

/// Puts an army in the group's fields.
pub fn write(fields: &mut Fields, group: Group, army: &Army, lang: Lang) {
    clear(fields, group);
    let text = write_army(army, &Typed::new(&fields.terms, lang));
    fields.set(&group.to_string(), text);
    spread(fields, group, lang);
}

/// Puts each army whole in its text, where its fields have no mistake.
pub fn gather(fields: &mut Fields, lang: Lang) {
    for group in all::<Group>() {
        if let Some(army) = read(fields, group) {
            clear(fields, group);
            if !army.is_empty() {
                let text = write_army(&army, &Typed::new(&fields.terms, lang));
                fields.set(&group.to_string(), text);
            }
        }
    }
}

/// An army of the page's own, as it would be typed in this language.
pub fn in_language(text: &str, terms: &Terms, lang: Lang) -> String {
    let army = parse_army(text, terms).unwrap_or_default();
    write_army(&army, &Typed::new(terms, lang))
}

/// Adds units to a group. Fields that have a mistake stay as they are.
pub fn add(fields: &mut Fields, group: Group, units: Units, lang: Lang) -> Result<()> {
    // Units that were added to proportions would not be there for certain.
    if group != Group::Flank && fields.has(totals::key(group.side())) {
        totals::write_out(fields, lang);
    }
    if let Some(army) = read(fields, group) {
        write(fields, group, &army.plus(&Army::of(units))?, lang);
    }
    Ok(())
}

/// What an arm's field holds if the units are there at all, where they may not be.
pub fn if_there(fields: &Fields, group: Group, arm: Arm) -> Option<Army> {
    let text = fields.get(&fields.name(BattleKey::Count(group, arm)));
    let count = parse_count(text, arm, &fields.terms).ok()?;
    let [Item::Choice(alternatives)] = count.items() else {
        return None;
    };
    match &alternatives[..] {
        [none, some] | [some, none] if none.army.is_empty() => Some(some.army.clone()),
        _ => None,
    }
}

/// Makes an arm as likely to be absent as there, or else certain again.
pub fn toggle_maybe(fields: &mut Fields, group: Group, arm: Arm, lang: Lang) -> Result<()> {
    let key = fields.name(BattleKey::Count(group, arm));
    let mut count = parse_count(fields.get(&key), arm, &fields.terms)?;
    if count.is_empty() {
        count = Army::of(Units::of(arm, 1));
    }
    let toggled = match if_there(fields, group, arm) {
        Some(certain) => certain,
        None => Army::new([Item::maybe(count, Likelihood::MAYBE)])?,
    };
    let text = write_count(&toggled, arm, &Typed::new(&fields.terms, lang));
    fields.set(&key, text.unwrap_or_default());
    Ok(())
}

/// Moves each arm that stands alone in the group's text to its own field, unless that is filled.
pub fn spread(fields: &mut Fields, group: Group, lang: Lang) {
    let (key, terms) = (group.to_string(), fields.terms.clone());
    let wording = Typed::new(&terms, lang);
    let Ok(army) = parse_army(fields.get(&key), &terms) else {
        return;
    };
    if fields.is_repeated(&key) {
        return;
    }
    let mut rest = army.clone();
    for arm in terms.arms().filter(|&arm| army.bounds(arm).high > 0) {
        let Some(count) = write_count(&army, arm, &wording) else {
            continue;
        };
        rest = rest.without(arm);
        let count_key = fields.name(BattleKey::Count(group, arm));
        if !fields.has(&count_key) {
            fields.set(&count_key, count);
        }
    }
    if rest.is_empty() {
        fields.remove(&key);
    } else if rest != army {
        fields.set(&key, write_army(&rest, &wording));
    }
}

/// The arms in the group's text that a count takes the place of.
pub fn replaced_arms(fields: &Fields, group: Group) -> Vec<Arm> {
    let army = parse_army(fields.get(&group.to_string()), &fields.terms).unwrap_or_default();
    let has_count = |arm| fields.has(&fields.name(BattleKey::Count(group, arm)));
    let arms = fields.terms.arms();
    arms.filter(|&arm| army.bounds(arm).high > 0 && has_count(arm))
        .collect()
}

/// Adds or takes away a unit. A field that cannot be read, or would pass a limit, stays as it is.
pub fn step(fields: &mut Fields, group: Group, arm: Arm, by: i64, lang: Lang) -> Result<()> {
    let terms = fields.terms.clone();
    let wording = Typed::new(&terms, lang);
    let (army_key, count_key) = (group.to_string(), fields.name(BattleKey::Count(group, arm)));
    let written = parse_army(fields.get(&army_key), &terms).unwrap_or_default();
    let is_in_text = written.bounds(arm).high > 0;
    if is_in_text && !fields.has(&count_key) {
        // A count would replace the arm's share of a mix, so the unit goes beside the mix.
        let army = stepped(&written, arm, by)?;
        fields.set(&army_key, write_army(&army, &wording));
        return Ok(());
    }
    let count = stepped(&parse_count(fields.get(&count_key), arm, &terms)?, arm, by)?;
    let text = write_count(&count, arm, &wording).filter(|_| is_in_text || !count.is_empty());
    fields.set(&count_key, text.unwrap_or_default());
    Ok(())
}

/// Moves the first item that has this arm alone, or else adds one.
fn stepped(army: &Army, arm: Arm, by: i64) -> Result<Army> {
    let mut items = army.items().to_vec();
    match items.iter_mut().find(|item| is_only(item, arm)) {
        Some(item) => *item = stepped_item(item, arm, by)?,
        None if by > 0 => items.push(Item::Units(arm, Count::at(1))),
        None => {}
    }
    Army::new(items)
}

fn is_only(item: &Item, arm: Arm) -> bool {
    match item {
        Item::Units(own, _) => *own == arm,
        Item::Choice(alternatives) => {
            let mut items = alternatives.iter().flat_map(|each| each.army.items());
            items.all(|item| is_only(item, arm))
        }
        Item::Mix(_) => false,
    }
}

/// Both ends of a range move, and so does each alternative but "none": `0 or 3` becomes `0 or 4`.
fn stepped_item(item: &Item, arm: Arm, by: i64) -> Result<Item> {
    let moved = |end: u32| u64::from(end).saturating_add_signed(by);
    let step_alternative = |each: &Alternative| {
        let by = if each.army.is_empty() { 0 } else { by };
        Ok(Alternative {
            weight: each.weight,
            army: stepped(&each.army, arm, by)?,
        })
    };
    Ok(match item {
        Item::Units(_, count) => {
            Item::Units(arm, Count::between(moved(count.low), moved(count.high))?)
        }
        Item::Choice(all) => Item::Choice(all.iter().map(step_alternative).collect::<Result<_>>()?),
        Item::Mix(_) => item.clone(),
    })
}

/// The page's language, with figures as a keyboard has them.
struct Typed<'a> {
    canonical: Canonical<'a>,
    lang: Lang,
}

impl<'a> Typed<'a> {
    fn new(terms: &'a Terms, lang: Lang) -> Self {
        let canonical = Canonical(terms);
        Self { canonical, lang }
    }
}

impl Wording for Typed<'_> {
    fn arm(&self, arm: Arm) -> String {
        let key = self.canonical.arm(arm);
        self.lang.message_or(&format!("arm-{key}-counted"), &key)
    }

    fn count(&self, count: Count) -> String {
        self.canonical.count(count)
    }

    fn chance(&self, chance: Likelihood) -> String {
        self.canonical.chance(chance)
    }

    fn or(&self) -> String {
        t!(self.lang, "page-typed-or")
    }

    fn of(&self) -> String {
        t!(self.lang, "page-typed-of")
    }

    fn none(&self) -> String {
        t!(self.lang, "page-typed-none")
    }
}
