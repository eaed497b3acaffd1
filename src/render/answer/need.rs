//! The answer of `need`.

use itertools::chain;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::BattleAnswer;
use crate::analysis::need::{Need, Reinforcement};
use crate::engine::Chance;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table, capitalised};
use crate::rules::{Arm, Army, Side};
use crate::scenario::Scenario;

pub const HEADINGS: [&str; 9] = [
    "name",
    "option",
    "infantry",
    "artillery",
    "armour",
    "air",
    "cost",
    "chance",
    "reached",
];

pub struct NeedAnswer<'a> {
    pub scenario: &'a Scenario,
    pub need: Need,
    pub lang: Lang,
}

impl NeedAnswer<'_> {
    fn units(&self, option: &Reinforcement) -> String {
        self.lang.army(&Army::of(option.add))
    }

    fn reaches(&self, option: &Reinforcement) -> bool {
        option.chance.reaches(self.need.goal.chance)
    }

    fn headline(&self) -> String {
        let (
            lang,
            Need {
                goal,
                best,
                reached,
                ..
            },
        ) = (self.lang, &self.need);
        let (target, chance) = (lang.target(goal.chance.get()), lang.chance(best.chance));
        let (units, cost) = (self.units(best), lang.whole(best.cost));
        let aim = match goal.side {
            Side::Attacker => {
                tr!(
                    lang,
                    "{target} to take the area",
                    "Valtaus {target}:n todennäköisyydellä"
                )
            }
            Side::Defender => {
                tr!(
                    lang,
                    "{target} to hold the area",
                    "Alueen pito {target}:n todennäköisyydellä"
                )
            }
        };
        match (reached, best.cost) {
            (true, 0) => tr!(
                lang,
                "For {aim}, add nothing: the chance is {chance} already.",
                "{aim} ei vaadi lisäjoukkoja: todennäköisyys on jo {chance}."
            ),
            (true, _) => tr!(
                lang,
                "For {aim}, add {units} (cost {cost}): the chance is then {chance}.",
                "{aim}: lisää {units} (hinta {cost}), niin todennäköisyys on {chance}."
            ),
            (false, 0) => tr!(
                lang,
                "{aim} cannot be reached: nothing available raises the chance above {chance}.",
                "{aim} ei onnistu: mikään lisäys ei paranna nykyistä ({chance})."
            ),
            (false, _) => tr!(
                lang,
                "{aim} cannot be reached. The best is {chance}, by adding {units} (cost {cost}).",
                "{aim} ei onnistu. Paras on {chance}, kun lisäät {units} (hinta {cost})."
            ),
        }
    }

    /// All but the scene.
    pub fn advise(&self, doc: &mut Doc) {
        let (lang, need) = (self.lang, &self.need);
        let change = |chance: Chance| Cell::figure(lang.points(chance.points_above(need.now)));
        doc.lead(self.headline());
        doc.paragraph(lang.by_weather(need.by_weather.iter().copied()));
        let mut table = Table::new(lang.pick(
            ["With one arm", "Cost", "Chance", ""],
            ["Yhdellä aselajilla", "Hinta", "Todennäköisyys", ""],
        ));
        for (arm, option) in need.single_arms.iter().filter(|_| need.best.cost > 0) {
            if option.cost == 0 {
                let useless = tr!(lang, "no number of these helps", "ei auta millään määrällä");
                table.row(cells![
                    capitalised(lang.arm(*arm)),
                    Cell::Empty,
                    Cell::Empty,
                    useless
                ]);
            } else {
                let short = (!self.reaches(option)).then(|| tr!(lang, "falls short", "ei riitä"));
                table.row(cells![
                    self.units(option),
                    option.cost,
                    option.chance,
                    short
                ]);
            }
        }
        doc.table(table);

        let mut table = Table::new(lang.pick(
            ["One more unit", "Chance", "Change"],
            ["Yksi yksikkö lisää", "Todennäköisyys", "Muutos"],
        ));
        table.row(cells![tr!(lang, "As it is", "Nykyiset joukot"), need.now]);
        for &(arm, chance) in &need.one_more {
            table.row(cells![capitalised(lang.arm(arm)), chance, change(chance)]);
        }
        if let Some((arm, chance)) = need.flanker {
            let arm = lang.unit(arm);
            let label = match need.goal.side {
                Side::Attacker => tr!(lang, "1 {arm} on the flank", "1 {arm} sivustasta"),
                Side::Defender => {
                    tr!(
                        lang,
                        "1 enemy {arm} on the flank",
                        "Vihollisen 1 {arm} sivustasta"
                    )
                }
            };
            table.row(cells![label, chance, change(chance)]);
        }
        doc.table(table);
    }
}

impl BattleAnswer for NeedAnswer<'_> {
    fn summary(&self) -> Vec<(&'static str, Cell<'static>)> {
        let (
            lang,
            Need {
                now, best, reached, ..
            },
        ) = (self.lang, &self.need);
        let short =
            (!reached).then(|| tr!(lang, "the target cannot be reached", "tavoite ei täyty"));
        let headings = lang.pick(
            ["Now", "Add", "Cost", "Then", ""],
            ["Nyt", "Lisää", "Hinta", "Sitten", ""],
        );
        headings
            .into_iter()
            .zip(cells![
                *now,
                self.units(best),
                best.cost,
                best.chance,
                short
            ])
            .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        doc.paragraph(self.lang.scene(&self.scenario.battle));
        self.advise(doc);
    }

    fn rows(&self, csv: &mut Csv) {
        let singles = self
            .need
            .single_arms
            .iter()
            .map(|(arm, option)| (format!("{arm} only"), option));
        for (kind, option) in chain!([("best".into(), &self.need.best)], singles) {
            let counts = option
                .add
                .into_values()
                .map(|count| u64::from(count).into());
            let rest = cells![option.cost, option.chance, self.reaches(option).to_string()];
            csv.row(chain!(cells![self.scenario.name(), kind], counts, rest));
        }
    }

    fn json(&self) -> impl Serialize {
        let need = &self.need;
        let by_arm = |entries: Vec<(_, Value)>| -> Map<_, _> {
            entries
                .into_iter()
                .map(|(arm, value): (Arm, _)| (arm.to_string(), value))
                .collect()
        };
        json!({
            "name": self.scenario.name(),
            "side": need.goal.side,
            "target": need.goal.chance,
            "now": need.now,
            "reached": need.reached,
            "options": need.options(),
            "best": need.best,
            "single_arm": by_arm(need.single_arms.iter().map(|(arm, option)| (*arm, json!(option))).collect()),
            "one_more": by_arm(need.one_more.iter().map(|(arm, chance)| (*arm, json!(chance))).collect()),
            "flanker": need.flanker.map(|(arm, chance)| json!({ "arm": arm, "chance": chance })),
        })
    }
}
