//! Makes an army of a text's shape, and refuses whatever has no reading or two.

use itertools::Itertools;

use super::grammar::{self, Body, Counted, Entry, Tokens};
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Alternative, Arm, Army, Count, Item, Likelihood, Mix, MixPart, Terms};
use crate::scenario::number::{likelihood, unreadable};
use crate::scenario::text::{excerpt, excerpt_of};
use crate::scenario::tokens::{Kind, Token, tokens};

/// The most characters of an army that a message repeats.
const LONGEST_QUOTE: usize = 300;

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub terms: &'a Terms,
    /// The arm of a count key, whose text names none.
    pub implied: Option<Arm>,
}

impl Entry<'_> {
    /// The "or" that joins it to the entry before.
    pub fn or(&self) -> Option<&Token<'_>> {
        self.joint.iter().find(|token| token.kind == Kind::Or)
    }

    fn has_several_counts(&self) -> bool {
        matches!(self.body, Body::Units { counts, .. } if counts.len() > 1)
    }

    /// Its arm as it was typed, without any "maybe" or chance around it.
    fn arm_word(&self) -> &str {
        let arm = self
            .tokens
            .iter()
            .find(|token| matches!(token.kind, Kind::Arm(_)));
        arm.map_or("", |token| token.text)
    }

    fn is_bare_count(&self) -> bool {
        matches!(
            self.body,
            Body::Units {
                of: Counted::Unsaid,
                ..
            }
        )
    }

    fn is_none(&self) -> bool {
        matches!(
            self.body,
            Body::Units {
                counts: [],
                of: Counted::Nothing
            }
        )
    }
}

fn counts<'a>(tokens: Tokens<'a>) -> impl Iterator<Item = Result<Count>> + 'a {
    tokens.iter().filter_map(|token| match token.kind {
        Kind::Count(count) if count.low > count.high => Some(Err(Cause::BackwardRange {
            text: excerpt(token.text),
        }
        .into())),
        Kind::Count(count) => Some(Count::between(count.low, count.high)),
        _ => None,
    })
}

impl Reader<'_> {
    pub fn read(self) -> Result<Army> {
        let tokens = tokens(self.text, Some(self.terms))?;
        tokens
            .iter()
            .try_for_each(|token| self.check_token(token))?;
        // "30+" means at least 30.
        if let [.., count, plus] = &tokens[..]
            && matches!(count.kind, Kind::Count(_))
            && plus.text == "+"
        {
            return Err(Cause::About {
                text: excerpt(self.text),
            }
            .into());
        }
        self.check_brackets(&tokens)?;
        let entries = grammar::parse(&tokens).ok_or_else(|| self.misshapen(&tokens))?;
        self.list(&entries)
    }

    /// Shows how to write what the text seems to be after.
    fn misshapen(self, tokens: Tokens<'_>) -> Error {
        let has = |kind| tokens.iter().any(|token| token.kind == kind);
        if has(Kind::Of) {
            unreadable(self.text, Wanted::Mix)
        } else if self.implied.is_none() && (has(Kind::Maybe) || has(Kind::Percent)) {
            unreadable(self.text, Wanted::Doubt)
        } else {
            self.unreadable()
        }
    }

    fn unreadable(self) -> Error {
        match self.implied {
            Some(_) => unreadable(self.text, Wanted::Count),
            None => unreadable(self.text, Wanted::Army),
        }
    }

    /// The text that the tokens span.
    pub fn typed(self, tokens: Tokens<'_>) -> String {
        self.between(tokens.first(), tokens.last())
    }

    /// The text that the entries span.
    pub fn quote(self, entries: &[Entry<'_>]) -> String {
        let last = &entries[entries.len() - 1];
        self.between(entries[0].tokens.first(), last.tokens.last())
    }

    fn between(self, first: Option<&Token<'_>>, last: Option<&Token<'_>>) -> String {
        let (Some(first), Some(last)) = (first, last) else {
            return String::new();
        };
        excerpt_of(
            &self.text[first.at..last.at + last.text.len()],
            LONGEST_QUOTE,
        )
    }

    fn check_token(self, token: &Token<'_>) -> Result<()> {
        match token.kind {
            Kind::Fraction => Err(Cause::FractionalCount {
                text: excerpt(token.text),
            }
            .into()),
            Kind::About => Err(Cause::About {
                text: excerpt(self.text),
            }
            .into()),
            Kind::Word | Kind::Arm(_) | Kind::Of if self.implied.is_some() => {
                Err(self.unreadable())
            }
            Kind::Word if token.text == "?" => Err(unreadable(self.text, Wanted::Doubt)),
            Kind::Word => Err(self.terms.unknown_arm(token.text)),
            _ => Ok(()),
        }
    }

    fn check_brackets(self, tokens: Tokens<'_>) -> Result<()> {
        let unpaired = || {
            Error::from(Cause::UnpairedBracket {
                text: excerpt(self.text),
            })
        };
        let mut depth = 0u64;
        for (at, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Open => {
                    // A mix's own brackets group no alternatives, so they may stand innermost.
                    let opens_mix = at > 0 && tokens[at - 1].kind == Kind::Of;
                    depth += 1;
                    Limit::Brackets.check(depth - u64::from(opens_mix))?;
                }
                Kind::Close => depth = depth.checked_sub(1).ok_or_else(unpaired)?,
                _ => {}
            }
        }
        if depth == 0 { Ok(()) } else { Err(unpaired()) }
    }

    /// Either items that add up, or alternatives.
    fn list(self, entries: &[Entry<'_>]) -> Result<Army> {
        let later = match entries {
            [first, later @ ..] if first.or().is_none() => later,
            _ => return Err(self.unreadable()),
        };
        match later.iter().filter(|entry| entry.or().is_some()).count() {
            0 => self.sum(entries),
            ors if ors == later.len() => self.choice(entries),
            _ => Err(self.sum_or_choice(entries)),
        }
    }

    fn sum(self, entries: &[Entry<'_>]) -> Result<Army> {
        // "no 3 air" is not three air, and the count "8, 12" is not twenty.
        let has_plus = |entry: &Entry<'_>| entry.joint.iter().any(|token| token.text == "+");
        let is_unclear = entries.iter().any(Entry::is_none)
            || (self.implied.is_some() && !entries[1..].iter().all(has_plus));
        if entries.len() > 1 && is_unclear {
            return Err(self.unreadable());
        }
        let continues_list = |(first, next): (&Entry<'_>, &Entry<'_>)| {
            first.is_bare_count() && next.has_several_counts()
        };
        if self.implied.is_none() && entries.iter().tuple_windows().any(continues_list) {
            return Err(unreadable(self.text, Wanted::CountList));
        }
        let mut items = Vec::with_capacity(entries.len());
        for entry in entries {
            match self.chance(entry)? {
                Some(chance) => items.push(Item::maybe(self.army(entry)?, chance)),
                None => self.add_body(entry, &mut items)?,
            }
        }
        Army::new(items)
    }

    fn choice(self, entries: &[Entry<'_>]) -> Result<Army> {
        if entries
            .iter()
            .any(|entry| entry.maybe || entry.has_several_counts())
        {
            return Err(self.inner_or_outer(entries));
        }
        let chances: Vec<_> = entries
            .iter()
            .map(|entry| self.chance(entry))
            .try_collect()?;
        self.check_chances(entries, &chances)?;
        let alternatives = entries.iter().zip(chances).map(|(entry, chance)| {
            let weight = chance.map_or(1, Likelihood::hundredths);
            self.army(entry).map(|army| Alternative { weight, army })
        });
        Army::new([Item::Choice(alternatives.try_collect()?)])
    }

    /// Either no alternative has a chance, or they all have one and those add up to 100 %.
    fn check_chances(self, entries: &[Entry<'_>], chances: &[Option<Likelihood>]) -> Result<()> {
        if chances.iter().all(Option::is_none) {
            return Ok(());
        }
        let text = || self.quote(entries);
        if chances.contains(&None) {
            return Err(Cause::SomeChances { text: text() }.into());
        }
        let hundredths = |chance: &Likelihood| u32::from(chance.hundredths());
        let sum: u32 = chances.iter().flatten().map(hundredths).sum();
        if sum != hundredths(&Likelihood::YES) {
            return Err(Cause::ChancesDoNotAddUp { text: text() }.into());
        }
        Ok(())
    }

    fn chance(self, entry: &Entry<'_>) -> Result<Option<Likelihood>> {
        match (entry.maybe, entry.percents) {
            (maybe, []) => Ok(maybe.then_some(Likelihood::MAYBE)),
            (false, [percent]) => likelihood(percent.text)
                .map(Some)
                .ok_or_else(|| unreadable(percent.text, Wanted::ArmyChance)),
            _ => Err(Cause::TwoChances {
                text: self.typed(entry.tokens),
            }
            .into()),
        }
    }

    /// What is there if the entry is.
    fn army(self, entry: &Entry<'_>) -> Result<Army> {
        let mut items = Vec::new();
        self.add_body(entry, &mut items)?;
        Army::new(items)
    }

    fn add_body(self, entry: &Entry<'_>, items: &mut Vec<Item>) -> Result<()> {
        match &entry.body {
            Body::Bracket(entries) => items.extend_from_slice(self.list(entries)?.items()),
            Body::Units { counts, of } => items.extend(self.units(entry, counts, of)?),
        }
        Ok(())
    }

    fn units(
        self,
        entry: &Entry<'_>,
        tokens: Tokens<'_>,
        of: &Counted<'_>,
    ) -> Result<Option<Item>> {
        match (tokens, of, self.implied) {
            ([], Counted::Nothing, _) => Ok(None),
            ([], ..) => Err(Cause::ArmWithoutCount {
                word: excerpt_of(entry.arm_word(), LONGEST_QUOTE),
            }
            .into()),
            (_, &Counted::Arm(arm), _) | (_, Counted::Unsaid, Some(arm)) => {
                any_of(tokens, |count| Item::Units(arm, count))
            }
            (_, Counted::Mix(entries), _) => {
                let parts = self.mix_parts(entries)?;
                any_of(tokens, |total| {
                    Item::Mix(Mix {
                        total,
                        parts: parts.clone(),
                    })
                })
            }
            ([.., last], Counted::Unsaid, None) if last.before_units => Err(Cause::UnitsOfNoKind {
                count: self.typed(tokens),
            }
            .into()),
            (_, Counted::Unsaid, None) => Err(Cause::CountWithoutArm {
                count: self.typed(tokens),
            }
            .into()),
            (_, Counted::Nothing, _) => Err(self.unreadable()),
        }
    }

    fn mix_parts(self, entries: &[Entry<'_>]) -> Result<Vec<MixPart>> {
        let refuse = || unreadable(self.text, Wanted::Mix);
        let mut parts: Vec<MixPart> = Vec::new();
        for entry in entries {
            let is_plain = entry.or().is_none() && !entry.maybe && entry.percents.is_empty();
            let (arm, tokens) = match entry.body {
                Body::Units {
                    counts,
                    of: Counted::Arm(arm),
                } if is_plain => (Some(arm), counts),
                Body::Units {
                    counts,
                    of: Counted::Nothing,
                } if is_plain => (None, counts),
                _ => return Err(refuse()),
            };
            let count = counts(tokens).exactly_one().map_err(|_| refuse())??;
            let weight = count.is_known().then_some(count.low).ok_or_else(refuse)?;
            match parts.iter_mut().find(|earlier| earlier.arm == arm) {
                Some(earlier) => earlier.weight = earlier.weight.saturating_add(weight),
                None => parts.push(MixPart { arm, weight }),
            }
        }
        if parts.iter().any(|part| part.weight > 0) {
            Ok(parts)
        } else {
            Err(refuse())
        }
    }
}

/// The item of one count, or an even choice among those of several.
fn any_of(tokens: Tokens<'_>, item: impl Fn(Count) -> Item) -> Result<Option<Item>> {
    if tokens.len() == 1 {
        return counts(tokens).map_ok(item).next().transpose();
    }
    let alternative = |count: Result<Count>| {
        Army::new([item(count?)]).map(|army| Alternative { weight: 1, army })
    };
    Ok(Some(Item::Choice(
        counts(tokens).map(alternative).try_collect()?,
    )))
}
