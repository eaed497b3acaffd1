//! The headline, and the tables of the five outcomes.

use itertools::chain;

use super::OddsAnswer;
use crate::analysis::odds::{Chances, Simulation};
use crate::engine::{Chance, Outcome};
use crate::render::answer::estimate::{
    estimate_cells, estimate_headings, exact_cell, interval, sampling_line, simulated_share,
};
use crate::render::{Doc, Table, capitalised, sentences};
use crate::rules::{Side, all};

impl OddsAnswer<'_> {
    pub fn headline(&self) -> String {
        let words = self.words;
        if let Some(chances) = self.chances() {
            return self.headline_with(words.chance(chances.capture()));
        }
        sentences(self.simulation().map(|simulation| {
            let (capture, runs) = (simulation.estimate(Outcome::Capture), simulation.runs);
            t!(
                words,
                "odds-simulated-headline",
                chance = simulated_share(capture, runs, words),
                interval = interval(capture, runs, words)
            )
        }))
    }

    /// `chance` is the chance of capture, as it is to be written.
    pub(in crate::render::answer) fn headline_with(&self, chance: String) -> String {
        let words = self.words;
        let verdict = match self.exact(Outcome::Capture) {
            Some(Chance::CERTAIN) => t!(words, "odds-certain", chance = chance),
            Some(Chance::IMPOSSIBLE) => t!(words, "odds-impossible", chance = chance),
            _ => t!(words, "odds-headline", chance = chance),
        };
        match self.exact(Outcome::NoBattle) {
            Some(Chance::CERTAIN) => words.no_battle(&self.scenario.battle, verdict),
            _ => verdict,
        }
    }

    /// The exact chance, or else the simulated share.
    fn best(&self, outcome: Outcome) -> Chance {
        let simulated = || Some(self.simulation()?.estimate(outcome).share);
        self.exact(outcome).or_else(simulated).unwrap_or_default()
    }

    /// Whether the outcome is impossible, or is only capture over again.
    pub(super) fn says_nothing(&self, outcome: Outcome) -> bool {
        let (chance, capture) = (self.best(outcome), self.best(Outcome::Capture));
        let is_capture_again = chance.reaches(capture) && capture.reaches(chance);
        match outcome {
            _ if self.details => false,
            Outcome::Capture => false,
            Outcome::AttackerHigher if is_capture_again => true,
            _ => chance == Chance::IMPOSSIBLE,
        }
    }

    fn outcomes_worth_a_row(&self) -> impl Iterator<Item = Outcome> {
        all().filter(|&outcome| !self.says_nothing(outcome))
    }

    pub(super) fn remark(&self, outcome: Outcome) -> String {
        let words = self.words;
        match outcome {
            Outcome::Tie if words.rules.ties == Side::Attacker => t!(words, "odds-tie-attacker"),
            Outcome::Tie => t!(words, "odds-tie-defender"),
            Outcome::NoBattle => words.unfought(&self.scenario.battle),
            Outcome::AttackerHigher if !self.best(Outcome::Capture).reaches(self.best(outcome)) => {
                words.no_ground_units()
            }
            _ => String::new(),
        }
    }

    /// The outcomes, with the simulated figures and each weather's where there are any.
    pub fn outcomes(&self, doc: &mut Doc) {
        let words = self.words;
        if let Some(simulation) = self.simulation() {
            let sampling = sampling_line(simulation.runs, simulation.seed, words);
            let uncounted = self
                .chances()
                .is_none()
                .then(|| t!(words, "odds-uncounted"));
            doc.paragraph(sentences(chain!(uncounted, [sampling])));
            doc.table(self.simulated_table(simulation));
        }
        let adds_anything =
            |chances: &&Chances| self.simulation().is_none() || !chances.by_weather.is_empty();
        if let Some(chances) = self.chances().filter(adds_anything) {
            doc.table(self.exact_table(chances));
        }
    }

    fn simulated_table(&self, simulation: &Simulation) -> Table {
        let (words, runs) = (self.words, simulation.runs);
        let mut table = Table::new(chain!(
            [t!(words, "heading-outcome")],
            estimate_headings(words),
            [t!(words, "heading-exact"), String::new()]
        ));
        for outcome in self.outcomes_worth_a_row() {
            let exact = self.exact(outcome);
            table.row(chain!(
                cells![words.outcome(outcome)],
                estimate_cells(simulation.estimate(outcome), exact, runs, words),
                cells![
                    exact.map(|exact| exact_cell(exact, runs, words)),
                    self.remark(outcome)
                ]
            ));
        }
        table
    }

    fn exact_table(&self, chances: &Chances) -> Table {
        let (words, by_weather) = (self.words, &chances.by_weather);
        let weathers = by_weather
            .iter()
            .map(|&(weather, _)| capitalised(&words.weather(weather)));
        let mut table = Table::new(chain!(
            [t!(words, "heading-outcome"), t!(words, "heading-exact")],
            weathers,
            [String::new()]
        ));
        for outcome in self.outcomes_worth_a_row() {
            let weathers = by_weather.iter().map(|(_, each)| each[outcome].into());
            let remark = self.simulation().is_none().then(|| self.remark(outcome));
            table.row(chain!(
                cells![words.outcome(outcome), chances.outcomes[outcome]],
                weathers,
                cells![remark]
            ));
        }
        table
    }
}
