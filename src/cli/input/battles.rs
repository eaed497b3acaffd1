//! The battles of all inputs, which can be gone over many times without being kept.

use itertools::Itertools;
use rayon::prelude::*;

use super::MapInput;
use crate::cli::failure::{Done, Errors};
use crate::error::Result;
use crate::rules::{Side, Terms};
use crate::scenario::{BattleKey, Draft, Key, Layer, Sheet};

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

pub struct Battles<'a> {
    sources: Vec<Source>,
    parts: Vec<Part>,
    /// What goes over each battle's own keys: the flags, and then each `--set`.
    pub(super) layers: Vec<Layer>,
    optional_side: Option<Side>,
    pub(super) terms: &'a Terms,
    /// The map that they are fought on.
    pub map: Option<MapInput>,
}

impl<'a> Battles<'a> {
    pub(super) fn new(layers: Vec<Layer>, terms: &'a Terms) -> Self {
        Self {
            sources: Vec::new(),
            parts: Vec::new(),
            layers,
            optional_side: None,
            terms,
            map: None,
        }
    }

    /// Lets every battle leave out a side's army.
    pub fn allow_empty(&mut self, side: Side) {
        self.optional_side = Some(side);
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
    pub fn count(&self) -> usize {
        let count = |source: &Source| match source {
            Source::Single(_) => 1,
            Source::Sheet(sheet) => sheet.battles,
        };
        self.sources.iter().map(count).sum()
    }

    /// The columns that are passed over. One that has no heading goes by its letters.
    pub(super) fn ignored(&self) -> impl Iterator<Item = &String> {
        self.sheets().flat_map(|sheet| &sheet.ignored)
    }

    /// Whether any input has the key `from`.
    pub(super) fn have_origins(&self) -> bool {
        let has_origin = |source: &Source| match source {
            Source::Single(draft) => draft.iter().any(|draft| !draft.labels.from.is_empty()),
            Source::Sheet(sheet) => sheet.has(BattleKey::From),
        };
        let mut keys = self.layers.iter().flat_map(Layer::keys);
        self.sources.iter().any(has_origin) || keys.contains(&Key::Battle(BattleKey::From))
    }

    /// One part's battles with the layers applied, each made into a `T`.
    fn parse<T>(&self, part: &Part, finish: impl Fn(Draft) -> Result<T>) -> Vec<Result<T>> {
        let drafts = match &self.sources[part.source] {
            Source::Single(draft) => vec![(**draft).clone()],
            Source::Sheet(sheet) => sheet.part(part.index),
        };
        let complete = |draft: Result<Draft>| {
            let mut draft = draft?;
            for layer in &self.layers {
                let applied = layer.apply_to_draft(&mut draft, self.terms);
                applied.map_err(|error| error.at(&draft.place))?;
            }
            if let Some(side) = self.optional_side {
                draft.orders.allow_empty(side);
            }
            finish(draft)
        };
        drafts.into_iter().map(complete).collect()
    }

    /// The battles in order. They are parsed in parallel, some thousands at a time.
    pub(super) fn parsed<T: Send>(
        &self,
        finish: impl Fn(Draft) -> Result<T> + Sync,
    ) -> impl Iterator<Item = Result<T>> {
        let parse_all = move |parts: &[Part]| match parts {
            // Starting threads would take longer than most single battles do.
            [part] => vec![self.parse(part, &finish)],
            _ => parts
                .par_iter()
                .map(|part| self.parse(part, &finish))
                .collect(),
        };
        self.parts
            .chunks(PARTS_AT_ONCE)
            .flat_map(parse_all)
            .flatten()
    }

    /// Hands each battle to `take`, in order. Fails with all that is wrong with them.
    pub(super) fn for_each<T: Send>(
        &self,
        finish: impl Fn(Draft) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Done {
        let of_columns = self.sheets().flat_map(|sheet| &sheet.errors);
        let mut errors: Errors = of_columns.cloned().collect();
        for battle in self.parsed(finish) {
            if let Err(error) = battle.and_then(&mut take) {
                errors.add(error);
            }
        }
        errors.check()
    }

    /// For commands that need every battle at once.
    pub fn collect<T: Send>(&self, finish: impl Fn(Draft) -> Result<T> + Sync) -> Done<Vec<T>> {
        let mut all = Vec::new();
        self.for_each(finish, |battle| {
            all.push(battle);
            Ok(())
        })?;
        Ok(all)
    }
}
