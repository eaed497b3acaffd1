//! The shape of an army's text. It lets through more than makes sense, so that `meaning` can say
//! just what is wrong.
//!
//! ```text
//! list   = { joint entry } { separator }
//! joint  = { separator | "or" }
//! entry  = [ "maybe" ] body { percent }
//! body   = "(" list ")" | counts [ arm | "none" | "of" "(" list ")" ] | arm [ counts ] | "none"
//! counts = count { "or" count }
//! ```

use winnow::combinator::{alt, delimited, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::TokenSlice;
use winnow::token::{any, one_of, take_while};

use crate::rules::Arm;
use crate::scenario::tokens::{Kind, Token};

pub(super) type Tokens<'a> = &'a [Token<'a>];
type Input<'a> = TokenSlice<'a, Token<'a>>;
type Parsed<T> = Result<T, EmptyError>;

/// One item of a list, or one of its alternatives.
pub(super) struct Entry<'a> {
    /// What stands between it and the entry before.
    pub joint: Tokens<'a>,
    /// All of it but the joint.
    pub tokens: Tokens<'a>,
    pub maybe: bool,
    pub body: Body<'a>,
    pub percents: Tokens<'a>,
}

pub(super) enum Body<'a> {
    Bracket(Vec<Entry<'a>>),
    /// `counts` has the "or"s too, and is empty if there is no count.
    Units {
        counts: Tokens<'a>,
        of: Counted<'a>,
    },
}

/// What a count is of.
pub(super) enum Counted<'a> {
    Arm(Arm),
    Nothing,
    Mix(Vec<Entry<'a>>),
    Unsaid,
}

/// The caller has checked that brackets are shallow.
pub(super) fn parse<'a>(tokens: Tokens<'a>) -> Option<Vec<Entry<'a>>> {
    list.parse(TokenSlice::new(tokens)).ok()
}

fn is(kind: Kind) -> impl Fn(&Token<'_>) -> bool {
    move |token| token.kind == kind
}

fn token<'a>(kind: Kind) -> impl Parser<Input<'a>, &'a Token<'a>, EmptyError> {
    one_of(is(kind))
}

fn list<'a>(input: &mut Input<'a>) -> Parsed<Vec<Entry<'a>>> {
    terminated(repeat(0.., entry), take_while(0.., is(Kind::Separator))).parse_next(input)
}

fn entry<'a>(input: &mut Input<'a>) -> Parsed<Entry<'a>> {
    let joins = |token: &Token<'_>| matches!(token.kind, Kind::Separator | Kind::Or);
    let joint = take_while(0.., joins).parse_next(input)?;
    let parts = (
        opt(token(Kind::Maybe)),
        body,
        take_while(0.., is(Kind::Percent)),
    );
    let ((maybe, body, percents), tokens) = parts.with_taken().parse_next(input)?;
    Ok(Entry {
        joint,
        tokens,
        maybe: maybe.is_some(),
        body,
        percents,
    })
}

fn body<'a>(input: &mut Input<'a>) -> Parsed<Body<'a>> {
    let nothing = || token(Kind::None).map(|_| Counted::Nothing);
    let mix = preceded(token(Kind::Of), bracket).map(Counted::Mix);
    alt((
        (counts, opt(alt((arm, nothing(), mix)))).map(|(counts, of)| Body::Units {
            counts,
            of: of.unwrap_or(Counted::Unsaid),
        }),
        (arm, opt(counts)).map(|(of, counts)| Body::Units {
            counts: counts.unwrap_or_default(),
            of,
        }),
        nothing().map(|of| Body::Units { counts: &[], of }),
        bracket.map(Body::Bracket),
    ))
    .parse_next(input)
}

fn bracket<'a>(input: &mut Input<'a>) -> Parsed<Vec<Entry<'a>>> {
    delimited(token(Kind::Open), list, token(Kind::Close)).parse_next(input)
}

fn counts<'a>(input: &mut Input<'a>) -> Parsed<Tokens<'a>> {
    let count = || one_of(|token: &Token<'_>| matches!(token.kind, Kind::Count(_)));
    let more = repeat::<_, _, (), _, _>(0.., (token(Kind::Or), count()));
    (count(), more).take().parse_next(input)
}

fn arm<'a>(input: &mut Input<'a>) -> Parsed<Counted<'a>> {
    any.verify_map(|token: &Token<'_>| match token.kind {
        Kind::Arm(arm) => Some(Counted::Arm(arm)),
        _ => None,
    })
    .parse_next(input)
}
