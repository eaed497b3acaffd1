//! The balance report, and its summary for a terminal or a pull request.

use itertools::{Itertools, chain};
use maud::html;
use serde_json::{Value, json};

use super::estimate::estimate_cells;
use super::odds::OddsAnswer;
use super::{FileNames, outcome_cells, outcome_headings, rules, survey};
use crate::analysis::balance::{Balance, Check, Comparison, FORMAT};
use crate::analysis::survey::Survey;
use crate::engine::Outcome;
use crate::render::chart::histogram::Source;
use crate::render::format::csv::Csv;
use crate::render::format::html;
use crate::render::{Block, Cell, Doc, Lang, Table, Tone};
use crate::rules::Rules;

const EN: Lang = Lang::En;
const TITLE: &str = "Balance report";
/// The most rows, or items of a list, in the summary.
const BRIEF: usize = 40;

pub struct Report<'a> {
    pub battles: &'a [OddsAnswer<'a>],
    pub balance: &'a Balance,
    pub rules: &'a Rules,
    pub runs: u64,
    pub seed: u64,
}

impl Report<'_> {
    fn name(&self, at: usize) -> &str {
        self.battles[at].scenario.name()
    }

    fn verdict(&self) -> Block {
        let checks = &self.balance.checks;
        let count =
            |what: &str, count: usize| (count > 0).then(|| format!("{} {what}", EN.whole(count)));
        let tolerance = self
            .balance
            .tolerance
            .map(|points| format!("more than {} points", EN.brief(points)));
        let faults = [
            count(
                "outside the expected bounds",
                checks.iter().filter(|each| each.miss.is_some()).count(),
            ),
            count(
                &format!("moved {}", tolerance.clone().unwrap_or_default()),
                checks.iter().filter(|each| each.moved_too_far).count(),
            ),
            count("gone since the baseline", self.balance.gone().len()),
        ];
        let scenarios = format!(
            "{} scenario{}",
            EN.whole(checks.len()),
            if checks.len() == 1 { "" } else { "s" }
        );
        if !self.balance.passed() {
            return Block::Lead(
                format!(
                    "Failed: {scenarios}, {}.",
                    EN.list(faults.into_iter().flatten())
                ),
                Tone::Bad,
            );
        }
        let unbounded = self
            .battles
            .iter()
            .filter(|each| each.scenario.labels.expect.is_none())
            .count();
        let still = tolerance
            .map(|limit| format!(" and none moved {limit}"))
            .unwrap_or_default();
        let unbounded = count("without bounds", unbounded)
            .map(|text| format!(" ({text})"))
            .unwrap_or_default();
        Block::Lead(
            format!("Passed: {scenarios}{unbounded}, none outside the expected bounds{still}."),
            Tone::Good,
        )
    }

    /// With `ids`, the names link to the scenarios' sections.
    fn table(&self, rows: impl Iterator<Item = usize>, ids: Option<&[String]>) -> Table {
        let mut table = Table::new([
            "Scenario",
            "Capture",
            "Expected",
            "Simulated",
            "95 % interval",
            "Win",
            "Tie",
            "Loss",
            "Change",
            "",
        ]);
        for at in rows {
            let (battle, check, name) = (
                &self.battles[at],
                &self.balance.checks[at],
                self.name(at).to_owned(),
            );
            let name = ids.map_or(name.clone().into(), |ids| Cell::Link(name, ids[at].clone()));
            let expected = battle
                .scenario
                .labels
                .expect
                .map(|bounds| Cell::figure(EN.bounds(bounds)));
            let change = self
                .balance
                .comparison
                .as_ref()
                .map(|_| Cell::figure(check.change().map_or("new".into(), |c| EN.points(c))));
            let endings = [
                Outcome::AttackerHigher,
                Outcome::Tie,
                Outcome::DefenderHigher,
            ];
            let simulated = battle.simulation.iter().flat_map(|simulation| {
                estimate_cells(
                    simulation.estimate(Outcome::Capture),
                    Some(check.capture),
                    self.runs,
                    EN,
                )
            });
            let exact = endings.map(|each| battle.chances.outcomes[each].into());
            table.row(chain!(
                cells![name, check.capture, expected],
                simulated,
                exact,
                cells![change, fault(check).map(Cell::Alert)]
            ));
        }
        table
    }

    fn comparison(&self, doc: &mut Doc, most: usize) {
        let Some(Comparison {
            rules,
            moved,
            added,
            removed,
        }) = &self.balance.comparison
        else {
            return;
        };
        let some = |doc: &mut Doc, title: &str, items: Vec<String>| {
            let more =
                (items.len() > most).then(|| format!("and {} more", EN.whole(items.len() - most)));
            doc.section(title, |doc| {
                doc.list(chain!(items.into_iter().take(most), more))
            });
        };
        doc.section("Against the baseline", |doc| {
            if rules.is_empty() && moved.is_empty() && added.is_empty() && removed.is_empty() {
                doc.paragraph("Nothing has changed.");
            }
            let value = |value: &Option<String>| value.clone().unwrap_or("not set".into());
            let rules = rules
                .iter()
                .map(|each| format!("{}: {} → {}", each.key, value(&each.from), value(&each.to)));
            some(doc, "Rules changed", rules.collect());
            let moved = moved.iter().filter_map(|&at| {
                let check = &self.balance.checks[at];
                let (was, now, change) = (
                    EN.chance(check.was?),
                    EN.chance(check.capture),
                    EN.points(check.change()?),
                );
                Some(format!("{}: {was} → {now} ({change})", self.name(at)))
            });
            some(doc, "Moved", moved.collect());
            some(
                doc,
                "Added",
                added.iter().map(|&at| self.name(at).into()).collect(),
            );
            some(doc, "Removed", removed.clone());
        });
    }

    /// Short enough for a comment, however many scenarios there are.
    pub fn summary(&self) -> Doc {
        let checks = &self.balance.checks;
        let urgency = |at: usize| {
            (
                !checks[at].passed(),
                checks[at].change().unwrap_or(0.0).abs(),
            )
        };
        let ranked = (0..checks.len()).sorted_by(|&a, &b| {
            urgency(b)
                .0
                .cmp(&urgency(a).0)
                .then(urgency(b).1.total_cmp(&urgency(a).1))
        });
        let mut doc = Doc::new(EN);
        doc.section(TITLE, |doc| {
            doc.blocks.push(self.verdict());
            doc.table(self.table(ranked.take(BRIEF), None));
            if checks.len() > BRIEF {
                doc.paragraph(format!(
                    "The report has {} more scenarios.",
                    EN.whole(checks.len() - BRIEF)
                ));
            }
            self.comparison(doc, BRIEF / 2);
            doc.paragraph(self.method());
        });
        doc
    }

    fn method(&self) -> String {
        let (runs, seed) = (EN.whole(self.runs), self.seed);
        format!(
            "Capture, win, tie and loss are exact, and the verdict rests on them alone. Each scenario was also simulated {runs} times with seed {seed}."
        )
    }

    /// The whole report.
    pub fn document(&self, survey: &Survey) -> Doc {
        let mut names = FileNames::default();
        let ids = (0..self.battles.len())
            .map(|at| names.claim(self.name(at)))
            .collect_vec();
        let mut doc = Doc::new(EN);
        doc.section(TITLE, |doc| {
            doc.blocks.push(self.verdict());
            doc.paragraph(rules::note(self.rules, EN));
            doc.table(self.table(0..self.battles.len(), Some(&ids)));
            self.comparison(doc, usize::MAX);
            doc.section("Survey of the rules", |doc| survey::describe(doc, survey));
            doc.section("Scenarios", |doc| {
                for ((battle, check), id) in self.battles.iter().zip(&self.balance.checks).zip(&ids)
                {
                    doc.section_at(id, battle.scenario.name(), |doc| {
                        describe(doc, battle, check, id)
                    });
                }
            });
            doc.section("Rules, seed and runs", |doc| {
                doc.paragraph(self.method());
                doc.blocks.push(Block::Fixed(rules::file(self.rules)));
            });
        });
        doc
    }

    pub fn csv(&self) -> Vec<u8> {
        let more = [
            "simulated_capture",
            "interval_low",
            "interval_high",
            "expect_min",
            "expect_max",
            "baseline",
            "change",
            "passed",
        ];
        let mut csv = Csv::with_header(chain!(
            ["name".into()],
            outcome_headings(""),
            more.map(String::from)
        ));
        for (battle, check) in self.battles.iter().zip(&self.balance.checks) {
            let estimate = battle
                .simulation
                .as_ref()
                .map(|simulation| simulation.estimate(Outcome::Capture));
            let [low, high] = [0, 1].map(|end| estimate.map(|estimate| estimate.interval[end]));
            let bounds = battle.scenario.labels.expect;
            let more = cells![
                estimate.map(|estimate| estimate.share),
                low,
                high,
                bounds.map(|b| b.min),
                bounds.map(|b| b.max),
                check.was,
                check.change(),
                check.passed().to_string(),
            ];
            csv.row(chain!(
                [battle.scenario.name().into()],
                outcome_cells(&battle.chances.outcomes),
                more
            ));
        }
        csv.into_bytes()
    }

    pub fn json(&self) -> Value {
        let battle = |(battle, check): (&OddsAnswer<'_>, &Check)| {
            let mut json = json!(battle.figures());
            json["expect"] = json!(battle.scenario.labels.expect);
            json["baseline"] = json!(check.was);
            json["passed"] = check.passed().into();
            json
        };
        let names =
            |positions: &[usize]| positions.iter().map(|&at| self.name(at)).collect::<Value>();
        let comparison = self.balance.comparison.as_ref().map(|each| {
            json!({
                "tolerance": self.balance.tolerance,
                "rules": each.rules,
                "moved": names(&each.moved),
                "added": names(&each.added),
                "removed": each.removed,
            })
        });
        json!({
            "format": FORMAT,
            "passed": self.balance.passed(),
            "runs": self.runs,
            "seed": self.seed,
            "rules": self.rules.values(),
            "comparison": comparison,
            "battles": self.battles.iter().zip(&self.balance.checks).map(battle).collect::<Value>(),
        })
    }
}

fn fault(check: &Check) -> Option<String> {
    let faults = [
        check.miss.map(|_| "outside its bounds"),
        check.moved_too_far.then_some("moved too far"),
    ];
    (!check.passed()).then(|| EN.list(faults.into_iter().flatten()))
}

fn describe(doc: &mut Doc, battle: &OddsAnswer<'_>, check: &Check, id: &str) {
    doc.paragraph(&battle.scenario.labels.notes);
    doc.paragraph(EN.scene(&battle.scenario.battle));
    let expected = battle
        .scenario
        .labels
        .expect
        .map(|bounds| format!(" Expected: {}.", EN.bounds(bounds)));
    let tone = if check.passed() {
        Tone::Plain
    } else {
        Tone::Bad
    };
    doc.blocks.push(Block::Lead(
        battle.headline() + &expected.unwrap_or_default(),
        tone,
    ));
    let weathers = battle.chances.by_weather.iter();
    doc.paragraph(EN.by_weather(weathers.map(|(sky, each)| (*sky, each[Outcome::Capture]))));
    battle.extremes(doc);
    battle.worksheet(doc);
    let source = battle.source().map(|source| Source {
        mark_exact: false,
        ..source
    });
    doc.chart(
        source
            .and_then(|source| source.tcv_chart())
            .map(|chart| chart.saved_as(format!("{id}-tcv"))),
    );
}

/// The report as one page.
pub fn page(document: &Doc) -> String {
    html::page(
        TITLE,
        EN,
        html! {},
        html! { main { (html::write(document, 1)) } },
    )
}
