//! An army's fields: a count for each arm, and those of `guesses` for what no count can say.
//!
//! A link has each army in one key. When it is opened, that is spread over the fields.

use itertools::{Itertools, chain};

use super::fields::{Fields, RESERVE};
use super::guesses;
use crate::error::Result;
use crate::render::Lang;
use crate::rules::{Alternative, Arm, Army, Count, Group, Item, Likelihood, Terms, Units, all};
use crate::scenario::{
    BattleKey, Canonical, Draft, Layer, Wording, parse_army, parse_count, parse_reserve,
    write_army, write_count,
};

/// The group's keys that a file has too.
pub fn file_keys(fields: &Fields, group: Group) -> Vec<String> {
    let counts = fields.terms.arms().map(|arm| BattleKey::Count(group, arm));
    let keys = chain!([BattleKey::Army(group)], counts);
    keys.map(|key| fields.name(key)).collect()
}

/// The keys of all the group's fields.
pub fn keys(fields: &Fields, group: Group) -> Vec<String> {
    chain!(
        file_keys(fields, group),
        guesses::keys(group).map(String::from)
    )
    .collect()
}

/// What a file would make of the group's keys, unless one has a mistake.
pub fn counts(fields: &Fields, group: Group) -> Option<Army> {
    let keys = file_keys(fields, group);
    let stated = fields.stated();
    let own = stated.filter(|(key, _)| keys.iter().any(|each| each == key));
    let layer = Layer::read(own, &fields.terms).strict().ok()?;
    let mut draft = Draft::default();
    layer.apply_to_draft(&mut draft, &fields.terms).ok()?;
    Some(draft.orders.setup().armies[group].clone())
}

/// What all the group's fields come to, unless one has a mistake.
pub fn read(fields: &Fields, group: Group) -> Option<Army> {
    guesses::completed(fields, group, counts(fields, group)?).ok()
}

pub fn clear(fields: &mut Fields, group: Group) {
    for key in keys(fields, group) {
        fields.remove(&key);
    }
}

/// Puts each army whole in its key, where its fields have no mistake.
pub fn gather(fields: &mut Fields, lang: Lang) {
    for group in all::<Group>() {
        if let Some(army) = read(fields, group) {
            clear(fields, group);
            set_text(fields, &group.to_string(), &army, lang);
        }
    }
}

/// Writes an army in one field, or empties that.
fn set_text(fields: &mut Fields, key: &str, army: &Army, lang: Lang) {
    if army.is_empty() {
        fields.remove(key);
    } else {
        fields.set(key, write_army(army, &Typed::new(&fields.terms, lang)));
    }
}

/// An army of the page's own, as it would be typed in this language.
pub fn in_language(text: &str, terms: &Terms, lang: Lang) -> String {
    let army = parse_army(text, terms).unwrap_or_default();
    write_army(&army, &Typed::new(terms, lang))
}

/// Adds an army to a group. Gives false, and changes nothing, if its fields have a mistake.
pub fn add(fields: &mut Fields, group: Group, added: &Army, lang: Lang) -> Result<bool> {
    let Some(army) = read(fields, group) else {
        return Ok(false);
    };
    let sum = army.plus(added)?;
    if guesses::has_total(fields, group) {
        // Units that were added to proportions would not be there for certain.
        let key = guesses::words_key(group);
        let others = parse_army(fields.get(key), &fields.terms)?.plus(added)?;
        set_text(fields, key, &others, lang);
    } else {
        clear(fields, group);
        set_text(fields, &group.to_string(), &sum, lang);
        spread(fields, group, lang);
    }
    Ok(true)
}

/// Units that have been added cannot be advised again. A reserve without limit stays so.
pub fn take_from_reserve(fields: &mut Fields, units: Units, lang: Lang) {
    if fields.has(RESERVE)
        && let Ok(reserve) = parse_reserve(fields.get(RESERVE), &fields.terms)
    {
        let left = Army::of(Units::from_fn(|arm| {
            reserve[arm].saturating_sub(units[arm])
        }));
        fields.set(RESERVE, write_army(&left, &Typed::new(&fields.terms, lang)));
    }
}

/// What an item is if it is there, where it may not be.
pub fn if_there_at_all(item: &Item) -> Option<&Army> {
    let Item::Choice(alternatives) = item else {
        return None;
    };
    match &alternatives[..] {
        [none, some] | [some, none] if none.army.is_empty() => Some(&some.army),
        _ => None,
    }
}

/// The same for what an arm's field holds.
pub fn if_there(fields: &Fields, group: Group, arm: Arm) -> Option<Army> {
    let text = fields.get(&fields.name(BattleKey::Count(group, arm)));
    let count = parse_count(text, arm, &fields.terms).ok()?;
    if_there_at_all(count.items().iter().exactly_one().ok()?).cloned()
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

/// Moves what the group's own key holds to the counts, and what no count can say to the words.
/// Changes nothing where a field has a mistake.
pub fn spread(fields: &mut Fields, group: Group, lang: Lang) -> Option<()> {
    let (terms, words_key) = (fields.terms.clone(), guesses::words_key(group));
    let wording = Typed::new(&terms, lang);
    if !fields.has(&group.to_string()) {
        return None;
    }
    let mut rest = counts(fields, group)?.items().to_vec();
    let mut texts = Vec::new();
    for arm in terms.arms() {
        let own = Army::new(rest.extract_if(.., |item| is_only(item, arm))).ok()?;
        if !own.is_empty() {
            texts.push((
                BattleKey::Count(group, arm),
                write_count(&own, arm, &wording)?,
            ));
        }
    }
    if !rest.is_empty() {
        let others = parse_army(fields.get(words_key), &terms).ok()?;
        let text = write_army(&others.plus(&Army::new(rest).ok()?).ok()?, &wording);
        // Count keys may have made the army too deep for brackets.
        parse_army(&text, &terms).ok()?;
        fields.set(words_key, text);
    }
    for key in file_keys(fields, group) {
        fields.remove(&key);
    }
    for (key, text) in texts {
        fields.set(&fields.name(key), text);
    }
    Some(())
}

/// Adds or takes away a unit. A field that cannot be read, or would pass a limit, stays as it is.
pub fn step(fields: &mut Fields, group: Group, arm: Arm, by: i64, lang: Lang) -> Result<()> {
    let key = fields.name(BattleKey::Count(group, arm));
    let count = stepped(&parse_count(fields.get(&key), arm, &fields.terms)?, arm, by)?;
    let text = write_count(&count, arm, &Typed::new(&fields.terms, lang));
    fields.set(&key, text.filter(|_| !count.is_empty()).unwrap_or_default());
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
