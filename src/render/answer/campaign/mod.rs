//! The answer of `campaign`.

mod records;

use itertools::{Itertools, chain, izip};

use super::estimate::{estimate_cells, estimate_headings, exact_cell, sampling_line};
use super::{Answer, page_name};
use crate::analysis::campaign::{AttackFigures, Figure, Outlook};
use crate::engine::Chance;
use crate::engine::campaign::MOST_EXACT_ATTACKS;
use crate::render::chart::bars::{Stack, stacked};
use crate::render::chart::{Chart, short_name};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table, Words};
use crate::rules::map::Campaign;

/// The most areas on one chart.
const CHART_ROWS: usize = 40;

pub fn answer(campaign: &Campaign, outlook: &Outlook, words: Words<'_>) -> Answer {
    let view = View {
        campaign,
        outlook,
        words,
    };
    let mut doc = Doc::new(words.lang);
    doc.section(&campaign.name, |doc| view.describe(doc));
    Answer::new(doc, Csv::of(view.rows(), words.lang), view.json())
}

struct View<'a> {
    campaign: &'a Campaign,
    outlook: &'a Outlook,
    words: Words<'a>,
}

struct Attack<'a> {
    turn: u64,
    target: &'a str,
    by: &'a str,
    figures: &'a AttackFigures,
}

struct Area<'a> {
    name: &'a str,
    /// Each nation that may end up holding it.
    owners: &'a [(usize, Figure)],
}

impl View<'_> {
    fn nation(&self, id: usize) -> &str {
        &self.campaign.nations[id].name
    }

    fn attacks(&self) -> impl Iterator<Item = Attack<'_>> {
        izip!(1.., &self.campaign.turns).flat_map(move |(turn, orders)| {
            orders.attacks.clone().map(move |at| {
                let attack = &self.campaign.attacks[at];
                Attack {
                    turn,
                    target: &self.campaign.areas[attack.target].name,
                    by: self.nation(attack.by),
                    figures: &self.outlook.attacks[at],
                }
            })
        })
    }

    fn areas(&self) -> impl Iterator<Item = Area<'_>> {
        izip!(&self.campaign.areas, &self.outlook.owners).map(|(area, owners)| Area {
            name: &area.name,
            owners,
        })
    }

    /// Each nation's name, and its chance of ending hopeless.
    fn nations(&self) -> impl Iterator<Item = (&str, &Figure)> {
        let names = self.campaign.nations.iter().map(|nation| &*nation.name);
        names.zip(&self.outlook.hopeless)
    }

    fn figure_headings(&self) -> impl Iterator<Item = String> {
        chain!(
            estimate_headings(self.words),
            [t!(self.words, "heading-exact")]
        )
    }

    /// The simulated share, its interval and the exact chance.
    fn figure_cells(&self, figure: &Figure) -> [Cell<'static>; 3] {
        let (words, runs) = (self.words, self.outlook.runs);
        let [share, interval] = estimate_cells(figure.simulated, figure.exact, runs, words);
        cells![
            share,
            interval,
            figure.exact.map(|exact| exact_cell(exact, runs, words))
        ]
    }

    /// The exact chance, or else the simulated share.
    fn best_cell(&self, figure: &Figure) -> Cell<'static> {
        let [share, ..] = self.figure_cells(figure);
        figure.exact.map_or(share, Cell::from)
    }

    fn sampling(&self) -> String {
        sampling_line(self.outlook.runs, self.outlook.seed, self.words)
    }

    fn describe(&self, doc: &mut Doc) {
        let (words, sampling) = (self.words, self.sampling());
        doc.paragraph(if self.outlook.has_exact {
            sampling
        } else {
            t!(
                words,
                "campaign-inexact",
                sampling = &sampling,
                most = words.whole(MOST_EXACT_ATTACKS)
            )
        });
        let (contested, quiet): (Vec<_>, Vec<_>) =
            self.areas().partition(|area| area.owners.len() > 1);
        doc.section(t!(words, "campaign-attacks"), |doc| {
            doc.table(self.attack_table())
        });
        doc.section(t!(words, "campaign-owners"), |doc| {
            doc.table(self.owner_table(&contested));
            if !quiet.is_empty() {
                let owned =
                    |area: &Area<'_>| format!("{} ({})", area.name, self.nation(area.owners[0].0));
                doc.paragraph(t!(
                    words,
                    "campaign-quiet",
                    areas = quiet.iter().map(owned).join(", ")
                ));
            }
        });
        doc.section(t!(words, "campaign-hopeless"), |doc| {
            doc.table(self.hopeless_table())
        });
        let charted = if contested.is_empty() {
            quiet
        } else {
            contested
        };
        for (page, areas) in charted.chunks(CHART_ROWS).enumerate() {
            doc.chart(self.chart(areas).saved_as(page_name("campaign", page)));
        }
    }

    fn attack_table(&self) -> Table {
        let words = self.words;
        let mut table = Table::new([
            t!(words, "campaign-turn"),
            t!(words, "campaign-attack"),
            t!(words, "campaign-happens"),
            t!(words, "campaign-fought"),
            t!(words, "campaign-won"),
            t!(words, "heading-interval"),
            t!(words, "heading-exact"),
            String::new(),
        ]);
        for Attack {
            turn,
            target,
            by,
            figures,
        } in self.attacks()
        {
            let attack = t!(words, "campaign-attack-on", by = by, target = target);
            let never = figures.launched.exact == Some(Chance::IMPOSSIBLE);
            let why = never.then(|| t!(words, "campaign-never"));
            table.row(chain!(
                cells![
                    turn,
                    attack,
                    self.best_cell(&figures.launched),
                    self.best_cell(&figures.fought)
                ],
                self.figure_cells(&figures.won),
                cells![why]
            ));
        }
        table
    }

    fn owner_table(&self, areas: &[Area<'_>]) -> Table {
        let words = self.words;
        let mut table = Table::new(chain!(
            [t!(words, "campaign-area"), t!(words, "heading-nation")],
            self.figure_headings()
        ));
        for area in areas {
            for (nation, figure) in area.owners {
                let names = cells![area.name.to_owned(), self.nation(*nation).to_owned()];
                table.row(chain!(names, self.figure_cells(figure)));
            }
        }
        table
    }

    fn hopeless_table(&self) -> Table {
        let mut table = Table::new(chain!(
            [t!(self.words, "heading-nation")],
            self.figure_headings()
        ));
        for (name, figure) in self.nations() {
            table.row(chain!(cells![name.to_owned()], self.figure_cells(figure)));
        }
        table
    }

    fn chart(&self, areas: &[Area<'_>]) -> Chart {
        let words = self.words;
        let stack = |area: &Area<'_>| Stack {
            name: area.name.into(),
            is_exact: self.outlook.has_exact || area.owners.len() == 1,
            shares: area
                .owners
                .iter()
                .map(|(id, figure)| (*id, figure.best().get()))
                .collect(),
        };
        let nations = self.nations().map(|(name, _)| name).collect_vec();
        let title = t!(
            words,
            "campaign-chart",
            name = short_name(&self.campaign.name)
        );
        let source = if self.outlook.has_exact {
            t!(words, "campaign-exact")
        } else {
            self.sampling()
        };
        stacked(
            title,
            source,
            &nations,
            &areas.iter().map(stack).collect_vec(),
            words,
        )
    }
}
