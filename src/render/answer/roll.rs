//! The answers of `roll` and `seed`.

use itertools::{Itertools, chain};
use serde::Serialize;

use super::{Answer, BattleAnswer, worksheet};
use crate::analysis::roll::{Roll, Rolled, Seed};
use crate::analysis::worksheet::Worksheet;
use crate::render::format::csv::{self, Csv, Text};
use crate::render::{Block, Cell, Doc, Words, capitalised};
use crate::rules::{Percent, Side, all};
use crate::scenario::Scenario;

pub struct RollAnswer<'a> {
    pub scenario: Scenario,
    pub seed: &'a Seed,
    pub roll: Roll,
    /// The address of the page's check of this roll.
    pub link: Option<String>,
    pub words: Words<'a>,
}

/// What a reader needs in order to check the rolls.
#[derive(Default, Serialize)]
struct SeedRecord<T> {
    seed: T,
    seed_sha256: String,
}

impl<T> SeedRecord<T> {
    fn of<'a>(seed: &'a Seed, text: impl Fn(&'a str) -> T) -> Self {
        Self {
            seed: text(seed.text()),
            seed_sha256: seed.commitment(),
        }
    }
}

/// What is said of a turn as a whole.
#[derive(Serialize)]
pub struct TurnRecord {
    #[serde(flatten)]
    seed: SeedRecord<String>,
    /// The nations that lose their last city in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    newly_hopeless: Vec<String>,
}

impl TurnRecord {
    pub fn new(seed: &Seed, newly_hopeless: Vec<String>) -> Self {
        Self {
            seed: SeedRecord::of(seed, String::from),
            newly_hopeless,
        }
    }

    pub fn closing(&self, words: Words<'_>) -> Vec<String> {
        let line = |nation| t!(words, "roll-newly-hopeless", nation = nation);
        self.newly_hopeless.iter().map(line).collect()
    }
}

pub fn seed_lines(seed: &Seed, words: Words<'_>) -> [String; 2] {
    [
        t!(words, "roll-seed", seed = seed.text()),
        format!("SHA-256: {}", seed.commitment()),
    ]
}

pub fn seed_answer(seed: &Seed, words: Words<'_>) -> Answer {
    let mut doc = Doc::new(words.lang);
    for line in seed_lines(seed, words) {
        doc.paragraph(line);
    }
    let csv = Csv::of([SeedRecord::of(seed, Text::of)], words.lang);
    Answer::new(doc, csv, SeedRecord::of(seed, String::from))
}

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    attacker_luck: Option<Percent>,
    attacker_tcv: Option<u64>,
    defender_luck: Option<Percent>,
    defender_tcv: Option<u64>,
    winner: Option<Side>,
    captured: bool,
    aftermath: String,
    seed: Text<'a>,
}

pub fn headings() -> Vec<String> {
    csv::headings(&Row::default(), &[])
}

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    attacker: SideJson<'a>,
    defender: SideJson<'a>,
    winner: Option<Side>,
    captured: bool,
    aftermath: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<&'a str>,
}

#[derive(Serialize)]
struct SideJson<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    nation: &'a str,
    luck: Option<Percent>,
    tcv: Option<u64>,
    by_hand: bool,
}

impl RollAnswer<'_> {
    fn rolled(&self, side: Side) -> Option<Rolled> {
        self.roll.sides.map(|sides| sides[side])
    }

    fn side(&self, side: Side) -> SideJson<'_> {
        let rolled = self.rolled(side);
        SideJson {
            nation: &self.scenario.labels.nations[side],
            luck: rolled.map(|rolled| rolled.luck),
            tcv: rolled.map(|rolled| rolled.tcv),
            by_hand: rolled.is_some_and(|rolled| rolled.by_hand),
        }
    }

    /// What becomes of the area.
    fn result(&self) -> String {
        let words = self.words;
        match (self.roll.captured, self.roll.winner) {
            (true, _) => t!(words, "roll-taken"),
            (false, Some(Side::Attacker)) => capitalised(&words.no_ground_units()) + ".",
            (false, _) => t!(words, "roll-held"),
        }
    }

    /// A side's nation, luck and TCV; empty if it has none of them.
    fn side_line(&self, side: Side) -> String {
        let (words, labels) = (self.words, &self.scenario.labels);
        let party = words.party(side, labels);
        match self.rolled(side) {
            Some(Rolled { luck, tcv, by_hand }) => t!(
                words,
                if by_hand {
                    "roll-side-by-hand"
                } else {
                    "roll-side"
                },
                party = party,
                luck = words.signed(luck),
                tcv = words.whole(tcv)
            ),
            None if labels.nations[side].is_empty() => String::new(),
            None => format!("{}: {}", words.side(side), labels.nations[side]),
        }
    }

    /// The result, what follows from it, and where to check it.
    fn conclude(&self, doc: &mut Doc) {
        let words = self.words;
        doc.lead(self.headline());
        let aftermath = self.roll.aftermath.iter();
        doc.list(aftermath.map(|each| t!(words, &format!("aftermath-{each}"))));
        if let Some(url) = self.link.clone() {
            let text = t!(words, "roll-check");
            doc.blocks.push(Block::Link { text, url });
        }
    }

    fn headline(&self) -> String {
        let (words, result) = (self.words, self.result());
        let Some((winner, sides)) = self.roll.winner.zip(self.roll.sides) else {
            return words.no_battle(&self.scenario.battle, result);
        };
        let [won, lost] = [winner, winner.enemy()].map(|side| words.whole(sides[side].tcv));
        if won == lost {
            return t!(
                words,
                "roll-tie",
                won = &won,
                lost = &lost,
                result = &result
            );
        }
        let winner = words.party(winner, &self.scenario.labels);
        t!(
            words,
            "roll-win",
            winner = &winner,
            won = &won,
            lost = &lost,
            result = &result
        )
    }
}

impl BattleAnswer for RollAnswer<'_> {
    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn summary_headings(&self) -> Vec<String> {
        let words = self.words;
        let sides = all().flat_map(|side| {
            [
                words.side(side),
                t!(words, &format!("roll-{side}-tcv")),
                t!(words, "heading-luck"),
            ]
        });
        chain!(sides, [t!(words, "roll-result")]).collect()
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let sides = all().flat_map(|side| {
            let SideJson {
                nation, luck, tcv, ..
            } = self.side(side);
            cells![
                nation.to_owned(),
                tcv,
                luck.map(|luck| Cell::figure(self.words.signed(luck)))
            ]
        });
        chain!(sides, cells![self.result()]).collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let (words, scenario) = (self.words, &self.scenario);
        // The name decides the rolls, so it stands as it is in any language.
        doc.section(scenario.name(), |doc| {
            doc.paragraph(words.scene(&scenario.battle));
            let sums = Worksheet::of(&scenario.battle, words.rules)
                .expect("a known battle is within every limit");
            worksheet::describe(doc, &sums, scenario, words, self.roll.sides.as_ref());
            self.conclude(doc);
        });
    }

    fn post(&self, words: Words<'_>, doc: &mut Doc) {
        doc.section(self.scenario.name(), |doc| {
            doc.paragraph(words.scene(&self.scenario.battle));
            all().for_each(|side| doc.paragraph(self.side_line(side)));
            self.conclude(doc);
        });
    }

    fn rows(&self, csv: &mut Csv) {
        let (attacker, defender) = (self.side(Side::Attacker), self.side(Side::Defender));
        csv.row(&Row {
            name: Text::of(self.scenario.name()),
            attacker_luck: attacker.luck,
            attacker_tcv: attacker.tcv,
            defender_luck: defender.luck,
            defender_tcv: defender.tcv,
            winner: self.roll.winner,
            captured: self.roll.captured,
            aftermath: self.roll.aftermath.iter().join(" "),
            seed: Text::of(self.seed.text()),
        });
    }

    fn json(&self) -> impl Serialize {
        Json {
            name: self.scenario.name(),
            attacker: self.side(Side::Attacker),
            defender: self.side(Side::Defender),
            winner: self.roll.winner,
            captured: self.roll.captured,
            aftermath: self
                .roll
                .aftermath
                .iter()
                .map(ToString::to_string)
                .collect(),
            link: self.link.as_deref(),
        }
    }
}
