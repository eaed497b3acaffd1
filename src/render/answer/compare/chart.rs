//! Every set's curves against the force ratio, overlaid.

use itertools::{Itertools, chain, izip};

use super::{Writer, is_main};
use crate::analysis::compare::Setting;
use crate::analysis::survey::{RatioCurve, SIZES};
use crate::render::answer::survey::chart::{flat, line, ratios_that_matter};
use crate::render::chart::curves::{Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};
use crate::render::{Words, sentences};
use crate::rules::Rules;

/// One setting's curve under each set that has it.
struct Overlay<'a> {
    setting: Setting,
    curves: Vec<Option<&'a RatioCurve>>,
}

impl<'a> Writer<'a> {
    /// A plot for the open field, for fortification, and for whatever else the sets disagree on.
    pub(super) fn chart(self) -> Chart {
        let words = self.words;
        let overlays = Setting::all(&self.comparison.sets)
            .map(|setting| self.overlay(setting))
            .filter(|each| is_main(each.setting) || each.differs())
            .collect_vec();
        let all_curves = overlays.iter().flat_map(|each| &each.curves);
        let shown = ratios_that_matter(all_curves.flatten().copied());

        let mut flat_ones = Vec::new();
        let mut plots = Vec::new();
        for overlay in &overlays {
            let mut plot = Plot {
                title: self.setting(overlay.setting),
                ..Plot::default()
            };
            // The dashes of the rules in force go on top, so that a curve under them shows too.
            for set in chain!(1..overlay.curves.len(), [0]) {
                let (name, Some(curve)) = (self.set_name(set), overlay.curves[set]) else {
                    continue;
                };
                match curve.constant() {
                    Some(chance) => {
                        let name = format!("{} ({name})", plot.title);
                        flat_ones.push(flat(&name, &words.whole(SIZES[1]), chance, words));
                    }
                    None => plot.curves.push(line(name, mark(set), curve, &shown)),
                }
            }
            plots.push(plot);
        }
        let range = (*shown.start(), *shown.end());
        let x = Axis::new(t!(words, "survey-chart-ratio"), range, Ticks::Numbers);
        let subtitle = sentences(chain!([t!(words, "compare-chart-key")], flat_ones));
        let standard = Words::new(words.lang, Rules::standard());
        curves(self.title(), subtitle, &x, plots, standard)
            .with_house_rules(self.house_rules())
            .saved_as("compare")
    }

    fn overlay(self, setting: Setting) -> Overlay<'a> {
        let comparison = self.comparison;
        let curves = izip!(self.sets(), &comparison.surveys)
            .map(|(set, survey)| setting.curve(&comparison.sets, &set.rules, survey));
        Overlay {
            setting,
            curves: curves.collect(),
        }
    }

    /// Each set's house rules, after its name.
    fn house_rules(self) -> String {
        sentences(self.sets().iter().enumerate().filter_map(|(at, set)| {
            let note = Words::new(self.words.lang, &set.rules).house_rules();
            (!note.is_empty()).then(|| format!("{} – {note}", self.set_name(at)))
        }))
    }
}

impl Overlay<'_> {
    fn differs(&self) -> bool {
        let needed = self.curves.iter().map(|curve| Some(curve.as_ref()?.needed));
        !needed.into_iter().all_equal()
    }
}

fn mark(set: usize) -> Mark {
    let colour = SERIES[set % SERIES.len()];
    if set == 0 {
        Mark::Dashes(colour)
    } else {
        Mark::Line(colour)
    }
}
