//! The answer of `split`.

mod records;

use itertools::{Itertools, chain};

use super::Answer;
use crate::analysis::split::{Allotment, Division, Front, Objective};
use crate::engine::Chance;
use crate::render::phrases::sentences;
use crate::render::{Cell, Doc, Table, Words};
use crate::rules::{Army, Group, Side};

pub struct SplitAnswer<'a> {
    /// Of each front.
    pub names: &'a [String],
    pub fronts: &'a [Front],
    pub division: &'a Division,
    pub words: Words<'a>,
}

/// All that is said of one front.
struct Line<'a> {
    name: &'a str,
    front: &'a Front,
    allotment: &'a Allotment,
}

impl SplitAnswer<'_> {
    pub fn answer(&self) -> Answer {
        let mut doc = Doc::new(self.words.lang);
        doc.section(self.title(), |doc| {
            self.advise(doc);
            doc.list(self.lines().map(|line| self.scene(&line)));
        });
        Answer::new(doc, self.csv(), self.json())
    }

    /// All but the title and the scenes.
    pub fn advise(&self, doc: &mut Doc) {
        doc.lead(self.headline());
        doc.table(self.table());
        doc.paragraph(sentences([self.all(), self.forecasts(), self.gain()]));
        doc.paragraph(sentences([self.given_up(), self.left(), self.joining()]));
    }

    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let all = itertools::izip!(self.names, self.fronts, &self.division.fronts);
        all.map(|(name, front, allotment)| Line {
            name,
            front,
            allotment,
        })
    }

    fn names_where(&self, holds: impl Fn(&Allotment) -> bool) -> String {
        let lines = self.lines().filter(|line| holds(line.allotment));
        self.words.list(lines.map(|line| line.name))
    }

    fn title(&self) -> String {
        let reserve = self.words.army(&Army::of(self.division.pool.reserve));
        t!(self.words, "split-title", reserve = reserve)
    }

    fn scene(&self, line: &Line<'_>) -> String {
        format!("{}: {}", line.name, self.words.battle(&line.front.battle))
    }

    /// Whether the fronts' worths have a say.
    fn is_weighted(&self) -> bool {
        self.division.pool.objective == Objective::Total
            && self.fronts.iter().any(|front| front.worth != 1.0)
    }

    fn score(&self, score: f64) -> String {
        match self.division.pool.objective {
            Objective::Total => self.words.decimal(score, 2),
            Objective::Weakest => self.words.chance(Chance::new(score).unwrap_or_default()),
        }
    }

    fn headline(&self) -> String {
        let (words, pool) = (self.words, &self.division.pool);
        let id = match (pool.objective, self.is_weighted()) {
            (Objective::Weakest, _) => "split-weakest",
            (Objective::Total, true) => "split-total-worth",
            (Objective::Total, false) => "split-total-areas",
        };
        let most: f64 = self.fronts.iter().map(|front| front.worth).sum();
        t!(
            words,
            id,
            side = pool.side.to_string(),
            score = self.score(self.division.score),
            most = words.brief(most)
        )
    }

    fn table(&self) -> Table {
        let (words, weighted) = (self.words, self.is_weighted());
        let mut table = Table::new(chain!(
            [t!(words, "split-heading-front")],
            weighted.then(|| t!(words, "split-heading-worth")),
            [
                t!(words, "split-heading-add"),
                t!(words, "heading-chance"),
                t!(words, "split-heading-even"),
            ]
        ));
        for line in self.lines() {
            let Allotment { add, .. } = *line.allotment;
            let units = match add.total() {
                0 => t!(words, "split-nothing"),
                _ => words.army(&Army::of(add)),
            };
            let chances = [line.allotment.chance, line.allotment.even];
            table.row(chain!(
                cells![line.name.to_owned()],
                weighted.then(|| Cell::figure(words.brief(line.front.worth))),
                cells![units],
                chances.map(|chance| Cell::figure(words.chance(chance)))
            ));
        }
        table
    }

    fn all(&self) -> String {
        let (words, side) = (self.words, self.division.pool.side.to_string());
        match self.division.all {
            _ if self.fronts.len() < 2 => String::new(),
            Some(all) => t!(words, "split-all", side = side, chance = words.chance(all)),
            None => t!(words, "split-no-all"),
        }
    }

    fn forecasts(&self) -> String {
        let mut forecasts = self.fronts.iter().map(|front| front.battle.weather);
        if forecasts.all_equal() {
            return String::new();
        }
        t!(self.words, "split-forecasts-differ")
    }

    fn gain(&self) -> String {
        let (words, division) = (self.words, self.division);
        let (even, gain) = (self.score(division.even_score), division.gain());
        match division.pool.objective {
            _ if gain == 0.0 => t!(words, "split-no-gain"),
            Objective::Total => {
                let gain = match gain {
                    ..0.01 => format!("<{}", words.decimal(0.01, 2)),
                    _ => words.decimal(gain, 2),
                };
                t!(words, "split-gain-total", even = even, gain = gain)
            }
            Objective::Weakest => {
                let gain = words.points(100.0 * gain).replace('+', "");
                t!(words, "split-gain-weakest", even = even, gain = gain)
            }
        }
    }

    fn given_up(&self) -> String {
        let names = self.names_where(Allotment::is_given_up);
        if names.is_empty() {
            return names;
        }
        t!(self.words, "split-given-up", names = names)
    }

    fn left(&self) -> String {
        if self.division.left.total() == 0 {
            return String::new();
        }
        let units = self.words.army(&Army::of(self.division.left));
        t!(self.words, "split-left", units = units)
    }

    fn joining(&self) -> String {
        let is_flank = |allotment: &Allotment| allotment.group == Group::Flank;
        let flanks = self.names_where(is_flank);
        match self.division.pool.side {
            Side::Attacker if self.division.fronts.iter().all(is_flank) => {
                t!(self.words, "added-join-flank")
            }
            Side::Attacker if !flanks.is_empty() => {
                t!(self.words, "split-some-join-flank", names = flanks)
            }
            _ => t!(self.words, "added-join-main"),
        }
    }
}
