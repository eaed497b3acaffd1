//! A TOML document as text values that remember their lines.

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::text::{excerpt, fold, nearest};
use crate::error::{Cause, Error, FileKind, Place, Result, Wanted};
use crate::limits::Limit;

pub(super) enum Value {
    /// Any single value. Each key reads its own kind from text, as it does in a CSV cell.
    Text(String),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

pub(super) struct Node {
    pub value: Value,
    pub place: Place,
}

/// Finds the line of a byte offset.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        let bytes = text.as_bytes();
        // A CR LF pair ends its line at the LF.
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes)
            .filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        Self(ends.collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}

impl Node {
    pub fn parse(text: &str, file: &str, kind: FileKind) -> Result<Self> {
        // Text copied from a forum brings no-break spaces along.
        let text = &text.replace('\u{a0}', " ");
        let (lines, file) = (Lines::of(text), Some(file.into()));
        let root = Place {
            file,
            ..Place::default()
        };
        Self::check_size(text).map_err(|error| error.at(&root))?;
        let place = |offset| Place {
            line: Some(lines.at(offset)),
            ..root.clone()
        };
        let table = DeTable::parse(text).map_err(|error| {
            let at = error.span().map_or(root.clone(), |span| place(span.start));
            syntax_error(&error).at(&at)
        })?;
        let value = Self::convert(&DeValue::Table(table.into_inner()), None, &place);
        let root = Self { value, place: root };
        root.expect_kind(kind)?;
        Ok(root)
    }

    /// A parsed value takes a hundred times the memory of its text.
    fn check_size(text: &str) -> Result<()> {
        let signs = text.bytes().filter(|sign| b",.=[{".contains(sign)).count();
        Limit::TomlSigns.check(signs as u64).map(drop)
    }

    /// One value, as `--set` and the page give it. Only a table needs TOML's syntax.
    pub fn inline(text: &str) -> Result<Self> {
        if !text.trim_start().starts_with('{') {
            return Ok(Self::of_text(text));
        }
        Self::check_size(text)?;
        let parsed = DeValue::parse(text.trim()).map_err(|error| syntax_error(&error))?;
        Ok(Self {
            value: Self::convert(parsed.get_ref(), None, &|_| Place::default()),
            place: Place::default(),
        })
    }

    pub fn of_text(text: &str) -> Self {
        Self {
            value: Value::Text(text.into()),
            place: Place::default(),
        }
    }

    /// `path` is the value's dotted key, and `place` finds the place of a byte offset.
    fn convert(value: &DeValue<'_>, path: Option<&str>, place: &dyn Fn(usize) -> Place) -> Value {
        let child = |value: &Spanned<DeValue<'_>>, offset, key: Option<String>| Self {
            value: Self::convert(value.get_ref(), key.as_deref(), place),
            place: Place {
                key,
                ..place(offset)
            },
        };
        match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(n) => Value::Text(n.to_string().trim_start_matches('+').into()),
            DeValue::Float(number) => Value::Text(number.to_string()),
            DeValue::Boolean(yes) => Value::Text(yes.to_string()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Array(items) => {
                let node = |item: &Spanned<DeValue<'_>>| {
                    child(item, item.span().start, path.map(Into::into))
                };
                Value::List(items.iter().map(node).collect())
            }
            DeValue::Table(table) => {
                let mut entries = Vec::with_capacity(table.len());
                for (key, value) in table {
                    let name = key.get_ref();
                    let node = child(value, key.span().start, Some(dotted(path, &excerpt(name))));
                    entries.push((name.to_string(), node));
                }
                Value::Table(entries)
            }
        }
    }

    fn unreadable_as(&self, wanted: Wanted) -> Error {
        let text = match &self.value {
            Value::Text(text) => excerpt(text),
            Value::List(_) => "[…]".into(),
            Value::Table(_) => "{…}".into(),
        };
        Cause::Unreadable {
            text,
            wanted,
            nearest: None,
        }
        .at(&self.place)
    }

    pub fn text(&self) -> Result<&str> {
        if let Value::Text(text) = &self.value {
            Ok(text)
        } else {
            Err(self.unreadable_as(Wanted::Text))
        }
    }

    pub fn entries(&self) -> Result<&[(String, Self)]> {
        if let Value::Table(table) = &self.value {
            Ok(table)
        } else {
            Err(self.unreadable_as(Wanted::Table))
        }
    }

    /// A list's items. A single value is a list of one.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value {
            items
        } else {
            std::slice::from_ref(self)
        }
    }

    /// The value in the notation of one line, where `{ good = 2, bad = 1 }` is `good 2; bad 1`.
    pub fn listing(&self) -> Result<String> {
        let parts: Vec<String> = match &self.value {
            Value::Table(table) => table
                .iter()
                .map(|(key, node)| node.text().map(|n| format!("{key} {n}")))
                .try_collect()?,
            _ => self
                .items()
                .iter()
                .map(|item| item.text().map(String::from))
                .try_collect()?,
        };
        Ok(parts.join("; "))
    }

    /// Reads the value with `parse`, and places any error here.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.listing()?).map_err(|error| error.at(&self.place))
    }

    /// Refuses a file whose keys show that it is of another kind than `wanted`.
    fn expect_kind(&self, wanted: FileKind) -> Result<()> {
        let kind = |(name, _): &(String, Self)| match &*fold(name) {
            "areas" | "turns" | "alueet" | "vuorot" => Some(FileKind::Campaign),
            "units" | "modifiers" | "luck" | "outcome" | "new" | "prices" | "yksikot"
            | "muuttujat" | "uudet" | "hinnat" => Some(FileKind::Rules),
            "attacker" | "defender" | "hyokkaaja" | "puolustaja" => Some(FileKind::Battle),
            _ => None,
        };
        let kinds = self.entries()?.iter().filter_map(kind).collect_vec();
        match kinds.first() {
            Some(&other) if !kinds.contains(&wanted) => {
                Err(Cause::WrongFile { kind: other }.at(&self.place))
            }
            _ => Ok(()),
        }
    }

    /// The entries of a table with fixed keys. Each key is given as its spellings, folded.
    pub fn fields<const N: usize>(&self, keys: [&[&str]; N]) -> Result<[Option<&Self>; N]> {
        self.fields_except(|_| false, keys)
    }

    /// The same, passing over the entries that are read elsewhere.
    pub fn fields_except<const N: usize>(
        &self,
        is_read_elsewhere: impl Fn(&str) -> bool,
        keys: [&[&str]; N],
    ) -> Result<[Option<&Self>; N]> {
        let mut found = [None; N];
        for (name, node) in self.entries()? {
            if is_read_elsewhere(name) {
                continue;
            }
            let name = fold(name);
            let position = keys
                .iter()
                .position(|spellings| spellings.contains(&&*name));
            let Some(at) = position else {
                let known = keys
                    .iter()
                    .flat_map(|each| each.iter().map(|&word| (word, each[0])));
                let nearest = nearest(&name, known).map(String::from);
                return Err(Cause::UnknownKey { nearest }.at(&node.place));
            };
            if found[at].replace(node).is_some() {
                return Err(Cause::RepeatedKey.at(&node.place));
            }
        }
        Ok(found)
    }

    /// An entry that this table must have.
    pub fn require<'a>(&self, field: Option<&'a Self>, key: &str) -> Result<&'a Self> {
        field.ok_or_else(|| {
            let path = dotted(self.place.key.as_deref(), key);
            Cause::MissingKey.of(path).at(&self.place)
        })
    }
}

/// The general advice, which is on quotes, would not help with a repeated key.
fn syntax_error(error: &toml::de::Error) -> Cause {
    match error.message() {
        "duplicate key" => Cause::RepeatedInToml,
        message => Cause::Toml {
            message: message.into(),
        },
    }
}

/// The path of a key in a table. The document itself has no path.
fn dotted(table: Option<&str>, key: &str) -> String {
    match table {
        Some(table) => format!("{table}.{key}"),
        None => key.into(),
    }
}
