//! The answer of `roll`.

use itertools::{Itertools, chain};
use serde::Serialize;

use super::{BattleAnswer, worksheet};
use crate::analysis::roll::{Aftermath, Roll, Rolled, Seed};
use crate::analysis::worksheet::Worksheet;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang};
use crate::rules::{Percent, Rules, Side, all};
use crate::scenario::Scenario;

pub const HEADINGS: [&str; 9] = [
    "name",
    "attacker_luck",
    "attacker_tcv",
    "defender_luck",
    "defender_tcv",
    "winner",
    "captured",
    "aftermath",
    "seed",
];

pub struct RollAnswer<'a> {
    pub scenario: &'a Scenario,
    pub rules: &'a Rules,
    pub seed: &'a Seed,
    pub roll: Roll,
    pub lang: Lang,
}

/// What a reader needs in order to check the rolls.
pub fn seed_lines(seed: &Seed, lang: Lang) -> [String; 2] {
    let (text, hash) = (seed.text(), seed.commitment());
    [
        tr!(lang, "Seed: {text}", "Siemen: {text}"),
        format!("SHA-256: {hash}"),
    ]
}

impl RollAnswer<'_> {
    fn rolled(&self, side: Side) -> Option<Rolled> {
        self.roll.sides.map(|sides| sides[side])
    }

    fn fate(&self) -> &'static str {
        let lang = self.lang;
        match (self.roll.captured, self.roll.winner) {
            (true, _) => lang.pick("The area is taken.", "Alue vallataan."),
            (false, Some(Side::Attacker)) => lang.pick(
                "Air alone takes nothing.",
                "Pelkät ilmavoimat eivät valtaa aluetta.",
            ),
            (false, _) => lang.pick("The defender holds the area.", "Puolustaja pitää alueen."),
        }
    }

    fn headline(&self) -> String {
        let (lang, fate) = (self.lang, self.fate());
        let Some((winner, sides)) = self.roll.winner.zip(self.roll.sides) else {
            let reason = lang.unfought(&self.scenario.battle);
            return tr!(
                lang,
                "No battle: {reason}. {fate}",
                "Ei taistelua: {reason}. {fate}"
            );
        };
        let [won, lost] = [winner, winner.enemy()].map(|side| lang.whole(sides[side].tcv));
        let winner = lang.party(winner, &self.scenario.labels);
        if won == lost {
            tr!(
                lang,
                "A tie, {won}–{lost}. {fate}",
                "Tasapeli {won}–{lost}. {fate}"
            )
        } else {
            tr!(
                lang,
                "{winner} wins {won}–{lost}. {fate}",
                "{winner} voittaa {won}–{lost}. {fate}"
            )
        }
    }
}

impl BattleAnswer for RollAnswer<'_> {
    /// The name decides the rolls.
    fn title(&self) -> Option<&str> {
        Some(self.scenario.name())
    }

    fn summary(&self) -> Vec<(&'static str, Cell<'static>)> {
        let lang = self.lang;
        let sides = all().flat_map(|side| {
            let rolled = self.rolled(side);
            let luck = rolled.map(|rolled| Cell::figure(lang.signed(rolled.luck)));
            [
                (lang.side(side), rolled.map(|rolled| rolled.tcv).into()),
                (lang.pick("Luck", "Sattuma"), luck.into()),
            ]
        });
        chain!(sides, [(lang.pick("Result", "Tulos"), self.fate().into())]).collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let (lang, Scenario { battle, labels, .. }) = (self.lang, self.scenario);
        doc.paragraph(lang.scene(battle));
        worksheet::describe(
            doc,
            &Worksheet::of(battle, self.rules),
            labels,
            self.rules,
            self.roll.sides.as_ref(),
        );
        doc.lead(self.headline());
        doc.list(self.roll.aftermath.iter().map(|aftermath| match aftermath {
            Aftermath::FortificationsDestroyed => {
                tr!(
                    lang,
                    "The area's fortifications are destroyed.",
                    "Alueen linnoitteet tuhoutuvat."
                )
            }
            Aftermath::FortificationsStand => {
                tr!(lang, "The fortifications stand.", "Linnoitteet säilyvät.")
            }
            Aftermath::HomelandLost => tr!(
                lang,
                "The city's homeland bonus is gone for good.",
                "Kaupunki menettää kotimaan lisän pysyvästi."
            ),
            Aftermath::NoLongerHopeless => tr!(
                lang,
                "With a city again, the attacker is no longer hopeless.",
                "Hyökkääjällä on taas kaupunki, eikä se ole enää toivoton."
            ),
        }));
    }

    fn rows(&self, csv: &mut Csv) {
        let sides = all().map(|side| self.rolled(side)).flat_map(|rolled| {
            cells![
                rolled.map(|each| Cell::figure(each.luck.to_string())),
                rolled.map(|each| each.tcv)
            ]
        });
        let Roll {
            winner,
            captured,
            aftermath,
            ..
        } = &self.roll;
        let rest = cells![
            winner.map(|side| side.to_string()),
            captured.to_string(),
            aftermath.iter().join(" "),
            self.seed.text()
        ];
        csv.row(chain!([self.scenario.name().into()], sides, rest));
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize, Default)]
        struct Part {
            luck: Option<Percent>,
            tcv: Option<u64>,
            by_hand: bool,
        }
        #[derive(Serialize)]
        struct Whole<'a> {
            name: &'a str,
            attacker: Part,
            defender: Part,
            winner: Option<Side>,
            captured: bool,
            aftermath: Vec<String>,
        }
        let part = |Rolled { luck, tcv, by_hand }| Part {
            luck: Some(luck),
            tcv: Some(tcv),
            by_hand,
        };
        let [attacker, defender] =
            [Side::Attacker, Side::Defender].map(|s| self.rolled(s).map(part).unwrap_or_default());
        let Roll {
            winner,
            captured,
            ref aftermath,
            ..
        } = self.roll;
        let aftermath = aftermath.iter().map(ToString::to_string).collect();
        Whole {
            name: self.scenario.name(),
            attacker,
            defender,
            winner,
            captured,
            aftermath,
        }
    }
}
