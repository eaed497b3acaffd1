//! The CSV and JSON of `campaign`.

use serde::Serialize;

use super::{Attack, View};
use crate::analysis::campaign::Figure;
use crate::engine::Chance;
use crate::render::answer::columns::IntervalColumns;
use crate::render::format::csv::{Number, Text};
use crate::render::format::json::Entries;

#[derive(Default, Serialize)]
pub(super) struct Row<'a> {
    figure: &'static str,
    turn: Option<u64>,
    area: Text<'a>,
    nation: Text<'a>,
    exact: Option<Number>,
    simulated: Number,
    interval: IntervalColumns,
}

impl<'a> Row<'a> {
    fn of(kind: &'static str, area: &'a str, nation: &'a str, figure: &Figure) -> Self {
        Self {
            figure: kind,
            turn: None,
            area: Text::of(area),
            nation: Text::of(nation),
            exact: figure.exact.map(Number::from),
            simulated: figure.simulated.share.into(),
            interval: IntervalColumns::of(figure.simulated),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    name: &'a str,
    runs: u64,
    seed: u64,
    attacks: Vec<AttackJson<'a>>,
    areas: Vec<AreaJson<'a>>,
    nations: Vec<NationJson<'a>>,
}

#[derive(Serialize)]
struct AttackJson<'a> {
    turn: u64,
    target: &'a str,
    by: &'a str,
    happens: FigureJson,
    fought: FigureJson,
    won: FigureJson,
}

#[derive(Serialize)]
struct AreaJson<'a> {
    name: &'a str,
    owner: Entries<FigureJson>,
}

#[derive(Serialize)]
struct NationJson<'a> {
    name: &'a str,
    hopeless: FigureJson,
}

#[derive(Serialize)]
struct FigureJson {
    exact: Option<Chance>,
    simulated: Chance,
    interval: [f64; 2],
}

impl FigureJson {
    fn of(figure: &Figure) -> Self {
        Self {
            exact: figure.exact,
            simulated: figure.simulated.share,
            interval: figure.simulated.interval,
        }
    }
}

impl View<'_> {
    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for Attack {
            turn,
            target,
            by,
            figures,
        } in self.attacks()
        {
            let kinds = [
                ("happens", figures.launched),
                ("fought", figures.fought),
                ("won", figures.won),
            ];
            rows.extend(kinds.map(|(kind, figure)| Row {
                turn: Some(turn),
                ..Row::of(kind, target, by, &figure)
            }));
        }
        for area in self.areas() {
            for (nation, figure) in area.owners {
                rows.push(Row::of("owner", area.name, self.nation(*nation), figure));
            }
        }
        for (nation, figure) in self.nations() {
            rows.push(Row::of("hopeless", "", nation, figure));
        }
        rows
    }

    pub(super) fn json(&self) -> Json<'_> {
        let attacks = self.attacks().map(|attack| AttackJson {
            turn: attack.turn,
            target: attack.target,
            by: attack.by,
            happens: FigureJson::of(&attack.figures.launched),
            fought: FigureJson::of(&attack.figures.fought),
            won: FigureJson::of(&attack.figures.won),
        });
        let owner = |(nation, figure): &(usize, Figure)| {
            (self.nation(*nation).into(), FigureJson::of(figure))
        };
        let areas = self.areas().map(|area| AreaJson {
            name: area.name,
            owner: area.owners.iter().map(owner).collect(),
        });
        let nations = self.nations().map(|(name, figure)| NationJson {
            name,
            hopeless: FigureJson::of(figure),
        });
        Json {
            name: &self.campaign.name,
            runs: self.outlook.runs,
            seed: self.outlook.seed,
            attacks: attacks.collect(),
            areas: areas.collect(),
            nations: nations.collect(),
        }
    }
}
