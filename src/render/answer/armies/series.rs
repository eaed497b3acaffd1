//! Capture and reliance at each value of a key, as a table and a chart.

use itertools::{Itertools, chain};

use super::{area, budgets, measured, names, points, prices, records};
use crate::analysis::armies::{BestPlay, Point, Reliance, Series};
use crate::analysis::sweep::Step;
use crate::engine::{Chance, Outcome};
use crate::render::answer::Answer;
use crate::render::answer::sweep::axis::{ChartAxis, key_text, value_cell, value_text};
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};
use crate::render::{Doc, Table, Words, capitalised, sentences};
use crate::rules::{Arm, Side, all};
use crate::scenario::{Key, RuleKey};

/// The colours of `SERIES` that are left for the arms, once capture has its own.
const ARM_COLOURS: [usize; 7] = [0, 1, 2, 3, 4, 5, 7];
const CAPTURE_COLOUR: usize = 6;
/// Less than this reads as 0.0 points.
const LEAST_SHOWN: f64 = 0.0005;

pub(crate) fn series_answer(series: &Series, words: Words<'_>) -> Answer {
    let view = View { series, words };
    let mut doc = Doc::new(words.lang);
    let is_flat = series.is_flat();
    doc.lead(if is_flat {
        t!(words, "armies-flat", key = view.label())
    } else {
        view.lead()
    });
    doc.paragraph(view.setting());
    doc.table(view.table());
    doc.paragraph(sentences([
        t!(words, "armies-reliance-meaning"),
        view.caution(),
    ]));
    doc.chart((!is_flat).then(|| view.chart()));
    let csv = records::series_csv(series, words);
    Answer::new(doc, csv, records::series_json(series, words))
}

struct View<'a> {
    series: &'a Series,
    words: Words<'a>,
}

impl View<'_> {
    /// What is varied, in words where there are some.
    fn label(&self) -> String {
        let (axis, words) = (&self.series.axis, self.words);
        match axis.key {
            Key::Rule(RuleKey::Price(arm)) => t!(words, "armies-key-price", arm = words.arm(arm)),
            Key::Rule(RuleKey::Budget) => t!(words, "armies-key-budget"),
            Key::Rule(_) => words.key(&axis.name),
            Key::Battle(_) => capitalised(&key_text(axis, words)),
        }
    }

    fn lead(&self) -> String {
        let (series, words) = (self.series, self.words);
        let Some(fairest) = series.fairest() else {
            return t!(words, "armies-series-title", key = self.label()) + ".";
        };
        let all_contested = series.points.iter().all(Point::is_contested);
        t!(
            words,
            "armies-least-reliance",
            key = self.label(),
            value = value_text(&series.axis, fairest.first, words),
            others = fairest.others,
            points = words.decimal(100.0 * fairest.loss, 1),
            among = if all_contested { "all" } else { "contested" }
        )
    }

    /// All that is the same at every value.
    fn setting(&self) -> String {
        let (points, words) = (&self.series.points, self.words);
        let shared = |text: &dyn Fn(&Point) -> String| {
            points
                .iter()
                .map(text)
                .all_equal_value()
                .unwrap_or_default()
        };
        let is_steady = |&arm: &Arm| points.iter().map(|p| p.market.prices[arm]).all_equal();
        let steady = words.arms().filter(is_steady).collect_vec();
        let defender = |point: &Point| {
            let budget = words.tenths(point.market.budgets[Side::Defender]);
            t!(words, "armies-defender-budget", budget = budget)
        };
        let both = shared(&|point| budgets(&point.market, words));
        sentences([
            area(points.iter().map(|point| &point.battle), words),
            if both.is_empty() {
                shared(&defender)
            } else {
                both
            },
            prices(&points[0].market, &steady, words),
        ])
    }

    /// Empty unless some row's highest reliance is on arms that another row did not measure.
    fn caution(&self) -> String {
        let plays = || self.series.points.iter().map(|point| &point.play);
        let is_comparable = |highest: &Reliance| {
            plays().all(|play| play.sides[highest.side].loss(&highest.arms).is_some())
        };
        if plays().map(BestPlay::highest_reliance).all(is_comparable) {
            return String::new();
        }
        t!(self.words, "armies-sets-differ")
    }

    fn table(&self) -> Table {
        let words = self.words;
        let mut table = Table::new([
            self.label(),
            words.outcome(Outcome::Capture),
            t!(words, "armies-heading-highest"),
            t!(words, "armies-heading-side"),
            t!(words, "armies-heading-arms"),
        ]);
        for (at, point) in self.series.points.iter().enumerate() {
            let highest = point.play.highest_reliance();
            let relied = Some(highest).filter(|highest| highest.loss >= LEAST_SHOWN);
            table.row(cells![
                value_cell(&self.series.axis, at, words),
                point.play.capture,
                points(Some(highest.loss), words),
                relied.map(|relied| words.side(relied.side)),
                relied.map(|relied| names(&relied.arms, words)),
            ]);
        }
        table
    }

    fn chart(&self) -> Chart {
        let (points, words) = (&self.series.points, self.words);
        let steps = (0..points.len()).map(|value| Step { axis: 0, value });
        let x = ChartAxis::new(&self.series.axis, &steps.collect_vec(), words);
        let capture = Plot {
            title: t!(words, "armies-best-play"),
            curves: vec![Curve {
                name: words.outcome(Outcome::Capture),
                mark: Mark::Line(SERIES[CAPTURE_COLOUR]),
                points: x.place(points.iter().map(|point| Some(point.play.capture))),
            }],
            ..Plot::default()
        };
        let plots = chain!([capture], all().map(|side| self.reliance_plot(side, &x)));

        let highest = points
            .iter()
            .map(|point| point.play.highest_reliance().loss);
        let top = highest.fold(0.05, f64::max);
        let label = t!(words, "armies-axis-reliance");
        let y = Axis::new(label, (-0.02 * top, 1.05 * top), Ticks::Points);
        let title = t!(words, "armies-series-title", key = self.label());
        let x_axis = x.axis.clone().labelled(self.label());
        curves(title, self.setting(), &x_axis, plots.collect(), words)
            .with_y_axis_from(1, &y)
            .with_house_rules(words.house_rules_held(std::slice::from_ref(&self.series.axis)))
            .saved_as("armies")
    }

    /// An arm has the same colour for both sides, and is left out if neither ever relies on it.
    fn reliance_plot(&self, side: Side, x: &ChartAxis) -> Plot {
        let points = &self.series.points;
        let strategies = || points.iter().flat_map(|point| point.play.sides.values());
        let is_relied_on =
            |arms: &&[Arm]| strategies().any(|each| each.loss(arms) >= Some(LEAST_SHOWN));
        let curve = |(at, arms): (usize, &[Arm])| {
            let loss = |point: &Point| Chance::new(point.play.sides[side].loss(arms)?);
            let colour = SERIES[ARM_COLOURS[at % ARM_COLOURS.len()]];
            Curve {
                name: capitalised(&names(arms, self.words)),
                mark: if at < ARM_COLOURS.len() {
                    Mark::Line(colour)
                } else {
                    Mark::Dashes(colour)
                },
                points: x.place(points.iter().map(loss)),
            }
        };
        let shown = measured(strategies()).into_iter().filter(is_relied_on);
        Plot {
            title: self.words.side(side),
            curves: shown.enumerate().map(curve).collect(),
            ..Plot::default()
        }
    }
}
