//! The battles of all inputs, which can be gone over many times without being kept.

use rayon::prelude::*;

use crate::cli::battle_flags::BattleFlags;
use crate::cli::failure::{Done, Failure};
use crate::error::{Cause, Error, Result, SheetFault};
use crate::scenario::{Draft, Sheet};

/// A file may be wrong on every row; past this many messages the rest are only counted.
const MOST_ERRORS: usize = 1000;
/// Only this many parts are in memory at once.
const PARTS_AT_ONCE: usize = 8;

pub(super) enum Source {
    /// A battle file or the flags alone, or why a file gives no battles.
    Single(Box<Result<Draft>>),
    Sheet(Box<Sheet>),
}

struct Part {
    source: usize,
    index: usize,
}

/// The columns of one file that are passed over.
pub struct Ignored<'a> {
    pub file: &'a str,
    /// A column that has no heading goes by its letters.
    pub headings: &'a [String],
}

pub struct Battles {
    sources: Vec<Source>,
    parts: Vec<Part>,
    flags: BattleFlags,
}

impl Battles {
    pub(super) fn new(flags: BattleFlags) -> Self {
        Self {
            sources: Vec::new(),
            parts: Vec::new(),
            flags,
        }
    }

    pub(super) fn add(&mut self, new: Source) {
        let count = match &new {
            Source::Single(_) => 1,
            Source::Sheet(sheet) => sheet.part_count(),
        };
        let source = self.sources.len();
        self.parts
            .extend((0..count).map(|index| Part { source, index }));
        self.sources.push(new);
    }

    fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sources.iter().filter_map(|source| match source {
            Source::Sheet(sheet) => Some(&**sheet),
            Source::Single(_) => None,
        })
    }

    /// How many battles there are, if none is wrong.
    pub fn len(&self) -> usize {
        let count = |source: &Source| match source {
            Source::Single(_) => 1,
            Source::Sheet(sheet) => sheet.battles,
        };
        self.sources.iter().map(count).sum()
    }

    pub fn ignored(&self) -> impl Iterator<Item = Ignored<'_>> {
        let sheets = self.sheets().filter(|sheet| !sheet.ignored.is_empty());
        sheets.map(|sheet| Ignored {
            file: &sheet.file,
            headings: &sheet.ignored,
        })
    }

    /// One part's battles with the flags applied, each made into a `T`.
    fn parse<T>(&self, part: &Part, finish: impl Fn(Draft) -> Result<T>) -> Vec<Result<T>> {
        let drafts = match &self.sources[part.source] {
            Source::Single(draft) => vec![(**draft).clone()],
            Source::Sheet(sheet) => sheet.part(part.index),
        };
        let complete = |draft: Result<Draft>| {
            let mut draft = draft?;
            self.flags.apply(&mut draft)?;
            finish(draft)
        };
        drafts.into_iter().map(complete).collect()
    }

    /// Parses and finishes the battles in parallel, and hands them to `take` in order, some
    /// thousands at a time. Fails with all that is wrong with them.
    ///
    /// `take` may be called before a later row turns out to be wrong, so a command that prints
    /// as it goes makes a first pass with a `take` that does nothing.
    pub fn for_each_batch<T: Send>(
        &self,
        finish: impl Fn(Draft) -> Result<T> + Sync,
        mut take: impl FnMut(Vec<T>) -> Done,
    ) -> Done {
        let mut errors = Errors::default();
        for error in self.sheets().flat_map(|sheet| &sheet.errors) {
            errors.add(error.clone());
        }
        for parts in self.parts.chunks(PARTS_AT_ONCE) {
            let parsed: Vec<_> = parts
                .par_iter()
                .map(|part| self.parse(part, &finish))
                .collect();
            let mut batch = Vec::with_capacity(parsed.iter().map(Vec::len).sum());
            for battle in parsed.into_iter().flatten() {
                match battle {
                    Ok(battle) => batch.push(battle),
                    Err(error) => errors.add(error),
                }
            }
            if errors.count == 0 && !batch.is_empty() {
                take(batch)?;
            }
        }
        Failure::if_any(errors.into_messages())
    }

    /// For commands that need every battle at once.
    pub fn collect<T: Send>(&self, finish: impl Fn(Draft) -> Result<T> + Sync) -> Done<Vec<T>> {
        let mut all = Vec::new();
        self.for_each_batch(finish, |mut batch| {
            all.reserve_exact(self.len() - all.len());
            all.append(&mut batch);
            Ok(())
        })?;
        Ok(all)
    }
}

#[derive(Default)]
struct Errors {
    first: Vec<Error>,
    count: usize,
}

impl Errors {
    fn add(&mut self, error: Error) {
        self.count += 1;
        if self.count <= MOST_ERRORS {
            self.first.push(error);
        }
    }

    fn into_messages(mut self) -> Vec<Error> {
        self.first
            .sort_by_key(|error| (error.place().file.clone(), error.place().line));
        if self.count > MOST_ERRORS {
            self.first.pop();
            let count = self.count - self.first.len();
            let more = Cause::from(SheetFault::MoreErrors { count });
            self.first.push(more.into());
        }
        self.first
    }
}
