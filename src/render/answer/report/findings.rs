//! What the report says of the rules themselves: their worth, their cliffs and the best armies.

use std::slice;

use itertools::Itertools;

use super::Report;
use crate::analysis::survey::{RuleSurvey, SIZES};
use crate::render::Doc;
use crate::render::answer::armies;
use crate::render::answer::survey::{self, cliffs};
use crate::render::chart::ranking::{Worth, ranking};

const DEFENDERS: u32 = SIZES[1];

/// How many more attackers even odds take with the rule, if some army is enough either way.
fn attackers_added(rule: &RuleSurvey) -> Option<f64> {
    let curves = rule.against_100();
    let ratio = curves.with.needed[0]? - curves.without.needed[0]?;
    Some((ratio * f64::from(DEFENDERS)).round())
}

impl Report<'_> {
    pub(super) fn ranked_rules(&self, doc: &mut Doc) {
        let (words, survey) = (self.words, &self.game.survey);
        let (mut ranked, mut unranked) = (Vec::new(), Vec::new());
        for each in &survey.rules {
            let name = words.rule(each.rule);
            match attackers_added(each) {
                Some(attackers) => ranked.push(Worth { name, attackers }),
                None => unranked.push(name),
            }
        }
        ranked.sort_by(|a, b| b.attackers.abs().total_cmp(&a.attackers.abs()));

        doc.paragraph(survey::headline(survey, words));
        if !ranked.is_empty() {
            let key = t!(words, "gate-worth-key", size = words.whole(DEFENDERS));
            let chart = ranking(t!(words, "gate-worth-title"), key, &ranked, words);
            doc.chart(chart.saved_as("rules-by-worth"));
        }
        if !unranked.is_empty() {
            let rules = unranked.iter().join("; ");
            doc.paragraph(t!(words, "gate-worth-unranked", rules = rules));
        }
    }

    /// The highest, with the rest folded away.
    pub(super) fn cliffs(&self, doc: &mut Doc) {
        let (words, survey) = (self.words, &self.game.survey);
        let all = |doc: &mut Doc| cliffs::describe(doc, &survey.warnings.cliffs, words);
        let Some(highest) = survey.highest_cliff() else {
            return all(doc);
        };
        doc.paragraph(t!(words, "gate-cliff-meaning"));
        let chart = cliffs::chart(slice::from_ref(highest), words);
        doc.chart(chart.map(|chart| chart.saved_as("highest-cliff")));
        doc.folded(t!(words, "gate-all-cliffs"), all);
    }

    /// Nothing if the rules have no prices or no budget.
    pub(super) fn armies(&self, doc: &mut Doc) {
        let words = self.words;
        match &self.game.armies {
            Some(Ok(best)) => armies::describe(doc, best, words),
            Some(Err(error)) => {
                doc.paragraph(t!(words, "gate-no-armies", why = words.error(error)))
            }
            None => {}
        }
    }
}
