//! What to say when the command line asks for help, or is wrong.

use std::env;
use std::net::AddrParseError;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;

use super::args::LANG_VARIABLE;
use super::console::notice;
use super::values::BadValue;
use super::{FAILED, help};
use crate::error::Error;
use crate::render::Lang;

/// clap stops at `--help` or the first mistake, so `--lang` is looked for apart from it.
pub fn language_asked_for() -> Lang {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let from_flag = words
        .take_while(|word| word != "--")
        .tuple_windows()
        .find_map(|(before, word)| match &*before {
            "--lang" => word.parse().ok(),
            _ => word.strip_prefix("--lang=")?.parse().ok(),
        });
    let from_variable = || env::var(LANG_VARIABLE).ok()?.parse().ok();
    from_flag.or_else(from_variable).unwrap_or_default()
}

/// Prints the help or the mistake, and returns the exit status.
pub fn explain(error: &clap::Error, lang: Lang) -> u8 {
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            // The same words lead to the same page, now that the commands have their help.
            if let Err(page) = help::described(lang).try_get_matches() {
                page.print().ok();
            }
            0
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            anstream::eprint!("{}", help::described(lang).render_help().ansi());
            FAILED
        }
        _ => {
            notice("error", &mistake(error, lang));
            notice("tip", &tip(error, lang));
            FAILED
        }
    }
}

fn mistake(error: &clap::Error, lang: Lang) -> String {
    let flag = flag_names(error, ContextKind::InvalidArg, lang);
    let value = context(error, ContextKind::InvalidValue).concat();
    match error.kind() {
        ErrorKind::UnknownArgument => {
            let word = context(error, ContextKind::InvalidArg).concat();
            t!(lang, "usage-unknown-argument", word = word)
        }
        ErrorKind::InvalidSubcommand => {
            let word = context(error, ContextKind::InvalidSubcommand).concat();
            t!(lang, "usage-unknown-command", word = word)
        }
        ErrorKind::InvalidValue if value.is_empty() => t!(lang, "usage-no-value", flag = flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let reason = why_invalid(error, lang);
            t!(
                lang,
                "usage-invalid-value",
                flag = flag,
                value = value,
                reason = reason
            )
        }
        ErrorKind::TooManyValues => t!(lang, "usage-extra-value", flag = flag, value = value),
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", flag = flag),
        ErrorKind::ArgumentConflict => match flag_names(error, ContextKind::PriorArg, lang) {
            other if other == flag => t!(lang, "usage-repeated", flag = flag),
            other => t!(lang, "usage-conflict", flag = flag, other = other),
        },
        ErrorKind::InvalidUtf8 => t!(lang, "usage-not-text"),
        _ => t!(lang, "usage-unreadable"),
    }
}

fn why_invalid(error: &clap::Error, lang: Lang) -> String {
    let Some(cause) = std::error::Error::source(error) else {
        let values = context(error, ContextKind::ValidValue).join(", ");
        return t!(lang, "bad-choice", values = values);
    };
    if let Some(error) = cause.downcast_ref::<Error>() {
        lang.placed_error(error)
    } else if let Some(BadValue(id)) = cause.downcast_ref() {
        t!(lang, id)
    } else if cause.is::<ParseIntError>() {
        t!(lang, "bad-whole-number")
    } else if cause.is::<AddrParseError>() {
        t!(lang, "bad-address")
    } else {
        cause.to_string()
    }
}

fn tip(error: &clap::Error, lang: Lang) -> String {
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    // clap lists the nearest word last.
    let nearest = suggestions
        .into_iter()
        .find_map(|kind| context(error, kind).pop());
    match nearest {
        Some(word) => t!(lang, "usage-nearest", word = word),
        None => t!(lang, "usage-see-help"),
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

/// clap writes a flag as `--runs <RUNS>` and an argument as `<FILE>`.
fn flag_names(error: &clap::Error, kind: ContextKind, lang: Lang) -> String {
    context(error, kind)
        .iter()
        .filter_map(|flag| {
            flag.split([' ', '[', ']', '<', '>'])
                .find(|part| !part.is_empty())
        })
        .map(|name| help::placeholder(name, lang).unwrap_or_else(|| name.into()))
        .join(", ")
}
