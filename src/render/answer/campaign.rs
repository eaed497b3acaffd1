//! The answer of `campaign`.

use itertools::{Itertools, chain};
use serde_json::{Map, Value, json};

use super::Answer;
use super::estimate::{estimate_cells, exact_cell, sampling_line};
use crate::analysis::campaign::{AttackFigures, Figure, Outlook};
use crate::engine::Chance;
use crate::engine::campaign::MOST_EXACT_ATTACKS;
use crate::render::chart::bars::stacked;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table};
use crate::rules::map::Campaign;

const EN: Lang = Lang::En;
/// The most areas on one chart.
const CHART_ROWS: usize = 40;

pub fn answer(campaign: &Campaign, outlook: &Outlook) -> Answer {
    let view = View { campaign, outlook };
    let mut doc = Doc::new(EN);
    doc.section(&campaign.name, |doc| view.describe(doc));
    Answer {
        doc,
        csv: view.csv(),
        json: view.json(),
    }
}

struct View<'a> {
    campaign: &'a Campaign,
    outlook: &'a Outlook,
}

/// An attack's turn, target, nation and figures.
type AttackRow<'a> = (u64, &'a str, &'a str, &'a AttackFigures);

impl View<'_> {
    fn nation(&self, id: usize) -> &str {
        &self.campaign.nations[id].name
    }

    fn attacks(&self) -> impl Iterator<Item = AttackRow<'_>> {
        let turns = (1..).zip(&self.campaign.turns);
        turns
            .flat_map(|(number, turn)| turn.attacks.clone().map(move |at| (number, at)))
            .map(|(turn, at)| {
                let attack = &self.campaign.attacks[at];
                (
                    turn,
                    &*self.campaign.areas[attack.target].name,
                    self.nation(attack.by),
                    &self.outlook.attacks[at],
                )
            })
    }

    fn areas(&self) -> impl Iterator<Item = (&str, &Vec<(usize, Figure)>)> {
        self.campaign
            .areas
            .iter()
            .map(|area| &*area.name)
            .zip(&self.outlook.owners)
    }

    fn nations(&self) -> impl Iterator<Item = (&str, &Figure)> {
        self.campaign
            .nations
            .iter()
            .map(|nation| &*nation.name)
            .zip(&self.outlook.hopeless)
    }

    /// The simulated share, its interval and the exact chance.
    fn cells(&self, figure: &Figure) -> impl Iterator<Item = Cell<'static>> + use<> {
        let exact = figure
            .exact
            .map(|exact| exact_cell(exact, self.outlook.runs, EN));
        chain!(
            estimate_cells(figure.simulated, figure.exact, self.outlook.runs, EN),
            [exact.into()]
        )
    }

    fn describe(&self, doc: &mut Doc) {
        let sampling = sampling_line(self.outlook.runs, self.outlook.seed, EN);
        doc.paragraph(match self.outlook.has_exact {
            true => sampling.clone(),
            false => format!("{sampling} Exact figures are given only for up to {MOST_EXACT_ATTACKS} attacks, within the limit on work."),
        });
        let brief = |figure: &Figure| {
            figure
                .exact
                .map(Cell::from)
                .or_else(|| self.cells(figure).next())
        };
        doc.section("Attacks", |doc| {
            let mut table = Table::new([
                "Turn",
                "Attack",
                "Happens",
                "Fought",
                "Won, simulated",
                "95 % interval",
                "Exact",
                "",
            ]);
            for (turn, target, by, figures) in self.attacks() {
                let first = cells![
                    turn,
                    format!("{by} on {target}"),
                    brief(&figures.launched),
                    brief(&figures.fought)
                ];
                let never = figures.launched.exact == Some(Chance::IMPOSSIBLE);
                let why =
                    never.then_some("it never holds a starting area, or holds the target already");
                table.row(chain!(first, self.cells(&figures.won), [why.into()]));
            }
            doc.table(table);
        });
        let contested = self
            .areas()
            .filter(|(_, owners)| owners.len() > 1)
            .collect_vec();
        doc.section("Who holds each area at the end", |doc| {
            let mut table = Table::new(["Area", "Nation", "Simulated", "95 % interval", "Exact"]);
            for (area, owners) in &contested {
                for (nation, figure) in *owners {
                    table.row(chain!(
                        cells![area.to_string(), self.nation(*nation).to_owned()],
                        self.cells(figure)
                    ));
                }
            }
            doc.table(table);
            let quiet = self.areas().filter(|(_, owners)| owners.len() == 1);
            let quiet = quiet
                .map(|(area, owners)| format!("{area} ({})", self.nation(owners[0].0)))
                .join(", ");
            doc.paragraph(if quiet.is_empty() {
                quiet
            } else {
                format!("Not attacked: {quiet}.")
            });
        });
        doc.section("Who ends hopeless", |doc| {
            let mut table = Table::new(["Nation", "Simulated", "95 % interval", "Exact"]);
            self.nations().for_each(|(name, each)| {
                table.row(chain!([name.to_owned().into()], self.cells(each)))
            });
            doc.table(table);
        });

        let nations = self
            .nations()
            .map(|(name, _)| name.to_owned())
            .collect_vec();
        let charted = if contested.is_empty() {
            self.areas().collect()
        } else {
            contested
        };
        for (page, areas) in (1..).zip(charted.chunks(CHART_ROWS)) {
            let shares = |owners: &[(usize, Figure)]| {
                owners
                    .iter()
                    .map(|(id, each)| (*id, each.best().get()))
                    .collect()
            };
            let rows = areas
                .iter()
                .map(|(area, owners)| (area.to_string(), shares(owners)))
                .collect();
            let title = format!("{}: who holds each area at the end", self.campaign.name);
            let source = if self.outlook.has_exact {
                "Exact chances.".into()
            } else {
                sampling.clone()
            };
            let file = if page == 1 {
                "campaign".into()
            } else {
                format!("campaign-{page}")
            };
            doc.chart(stacked((title, source), "Chance", &nations, rows).saved_as(file));
        }
    }

    fn csv(&self) -> Vec<u8> {
        let mut csv = Csv::with_header([
            "figure",
            "turn",
            "area",
            "nation",
            "exact",
            "simulated",
            "interval_low",
            "interval_high",
        ]);
        let mut row = |kind: &str, turn: Option<u64>, area: &str, nation: &str, figure: &Figure| {
            let (share, [low, high]) = (figure.simulated.share, figure.simulated.interval);
            csv.row(cells![
                kind,
                turn,
                area,
                nation,
                figure.exact,
                share,
                low,
                high
            ]);
        };
        for (turn, target, by, figures) in self.attacks() {
            for (kind, figure) in [
                ("happens", figures.launched),
                ("fought", figures.fought),
                ("won", figures.won),
            ] {
                row(kind, Some(turn), target, by, &figure);
            }
        }
        for (area, owners) in self.areas() {
            owners.iter().for_each(|(nation, figure)| {
                row("owner", None, area, self.nation(*nation), figure)
            });
        }
        self.nations()
            .for_each(|(nation, figure)| row("hopeless", None, "", nation, figure));
        csv.into_bytes()
    }

    fn json(&self) -> Value {
        let figure = |each: &Figure| json!({ "exact": each.exact, "simulated": each.simulated.share, "interval": each.simulated.interval });
        let attack = |(turn, target, by, each): AttackRow<'_>| {
            json!({
                "turn": turn, "target": target, "by": by,
                "happens": figure(&each.launched), "fought": figure(&each.fought), "won": figure(&each.won),
            })
        };
        let area = |(name, owners): (&str, &Vec<(usize, Figure)>)| {
            let owners = owners
                .iter()
                .map(|(nation, each)| (self.nation(*nation).into(), figure(each)));
            json!({ "name": name, "owner": owners.collect::<Map<_, _>>() })
        };
        json!({
            "name": self.campaign.name,
            "runs": self.outlook.runs,
            "seed": self.outlook.seed,
            "attacks": self.attacks().map(attack).collect::<Value>(),
            "areas": self.areas().map(area).collect::<Value>(),
            "nations": self.nations().map(|(name, each)| json!({ "name": name, "hopeless": figure(each) })).collect::<Value>(),
        })
    }
}
