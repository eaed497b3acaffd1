//! The page's answers, from the same documents as the command line's.

use maud::{Markup, html};

use super::fields::{Fields, PIN};
use super::plan::Plan;
use crate::analysis::effects::Effects;
use crate::analysis::need::{Goal, Need};
use crate::analysis::odds::Chances;
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome};
use crate::error::Result;
use crate::limits::Limit;
use crate::render::answer::BattleAnswer;
use crate::render::answer::effects::EffectsAnswer;
use crate::render::answer::need::NeedAnswer;
use crate::render::answer::odds::{Detail, OddsAnswer, SummaryRow};
use crate::render::format::csv::{Csv, headings};
use crate::render::format::{bbcode, html};
use crate::render::{Block, Cell, Doc, Table, Tone, Words, capitalised, sentences};
use crate::rules::{Rules, all};

const RUNS: u64 = 10_000_000;

/// The parts of the page that change with every keystroke.
#[derive(Default)]
pub struct Results {
    pub verdict: Markup,
    pub odds: Markup,
    pub need: Markup,
    pub reasons: Markup,
    pub forum: String,
    pub csv: String,
}

impl Results {
    /// `words` has the site's own rules, which the plan may change.
    pub fn of(plan: &Plan, fields: &Fields, words: Words<'_>, simulate: bool) -> Self {
        let sampling = simulate.then(|| Sampling::new(RUNS, 1));
        let detail = Detail {
            spreads: true,
            margin: false,
            explanation: true,
            sampling,
        };
        let answer = plan.case.as_ref().and_then(|(scenario, rules)| {
            OddsAnswer::new(scenario.clone(), Words { rules, ..words }, detail).ok()
        });
        let Some(answer) = answer else {
            let advice = || t!(words, "page-correct");
            let text = plan
                .mistake("")
                .map_or_else(advice, |error| capitalised(&words.error(error)));
            return Self {
                verdict: html! { p.lead.bad { (text) } },
                ..Self::default()
            };
        };

        let mut doc = Doc::new(words.lang);
        doc.paragraph(answer.words.house_rules());
        let mut forum = doc.clone();
        answer.describe(&mut forum);
        pinned(&mut doc, &answer, fields, words.rules);
        describe(&mut doc, &answer);
        Self {
            verdict: verdict(&answer),
            odds: html::write(&doc, 2),
            need: plan
                .goal
                .map(|goal| html::write(&need(&answer, goal), 3))
                .unwrap_or_default(),
            reasons: html::write(&reasons(&answer), 2),
            forum: bbcode::write(&forum),
            csv: csv(&answer),
        }
    }
}

/// The file to download, which names the house rules in a column of its own.
fn csv(answer: &OddsAnswer<'_>) -> String {
    let mut row = SummaryRow::of(answer);
    row.house_rules = Some(answer.words.house_rule_list()).filter(|list| !list.is_empty());
    let mut csv = Csv::with_header(&headings(&row, &[]), answer.words.lang);
    csv.row(&row);
    String::from_utf8_lossy(csv.finish().for_spreadsheet()).into()
}

/// The headline over a bar of the four outcomes.
fn verdict(answer: &OddsAnswer<'_>) -> Markup {
    let (words, outcomes) = (answer.words, answer.chances.outcomes);
    let possible = all::<Outcome>()
        .skip(1)
        .filter(|&each| outcomes[each] != Chance::IMPOSSIBLE);
    let label = |outcome| match outcome {
        Outcome::AttackerHigher => t!(words, "heading-win"),
        Outcome::DefenderHigher => t!(words, "heading-loss"),
        _ => words.outcome(outcome),
    };
    html! {
        p.lead data-capture=(outcomes[Outcome::Capture].get()) { (answer.headline().replace(" %", "\u{a0}%")) }
        div.bar aria-hidden="true" {
            @for each in possible.clone() { span class=(<&str>::from(each)) style={ "flex:" (outcomes[each].get()) } {} }
        }
        p.key {
            @for each in possible { span { i class=(<&str>::from(each)) {} (label(each)) " " (words.chance(outcomes[each])) } " " }
        }
    }
}

/// An answer that is too much work for the page is replaced by the reason.
fn or_refusal<T>(doc: &mut Doc, answer: Result<T>, describe: impl FnOnce(&mut Doc, T)) {
    match answer {
        Ok(answer) => describe(doc, answer),
        Err(error) => doc
            .blocks
            .push(Block::Lead(capitalised(&doc.lang.error(&error)), Tone::Bad)),
    }
}

fn describe(doc: &mut Doc, answer: &OddsAnswer<'_>) {
    let words = answer.words;
    doc.section(t!(words, "page-odds"), |doc| {
        doc.chart(answer.small_chart());
        answer.outcomes(doc);
        answer.extremes(doc);
    });
}

fn reasons(answer: &OddsAnswer<'_>) -> Doc {
    let (scenario, words) = (answer.scenario.clone(), answer.words);
    let mut doc = Doc::new(words.lang);
    doc.section(t!(words, "page-effects"), |doc| {
        or_refusal(
            doc,
            Effects::of(&scenario.battle, words.rules, Limit::PageWork),
            |doc, effects| {
                let effects = EffectsAnswer {
                    scenario,
                    effects,
                    words,
                };
                doc.table(effects.table(false));
                doc.paragraph(effects.key_to_table());
            },
        );
    });
    doc.section(t!(words, "heading-worksheet"), |doc| answer.worksheet(doc));
    doc
}

fn need(answer: &OddsAnswer<'_>, goal: Goal) -> Doc {
    let (scenario, words) = (answer.scenario.clone(), answer.words);
    let mut doc = Doc::new(words.lang);
    let need = Need::of(&scenario.battle, words.rules, goal, Limit::PageWork);
    or_refusal(&mut doc, need, |doc, need| {
        NeedAnswer {
            scenario,
            need,
            words,
        }
        .advise(doc)
    });
    doc
}

/// The pinned plan beside the present one.
fn pinned(doc: &mut Doc, now: &OddsAnswer<'_>, fields: &Fields, site: &Rules) {
    let (words, pin) = (now.words, fields.get(PIN));
    let case = (!pin.is_empty())
        .then(|| Plan::of(&Fields::parse(pin), site).case)
        .flatten();
    let Some((scenario, rules)) = case else {
        return;
    };
    let Ok(then) = Chances::of(&scenario.battle, &rules).map(|chances| chances.capture()) else {
        return;
    };
    let mut table = Table::new([
        t!(words, "page-plan"),
        words.outcome(Outcome::Capture),
        t!(words, "heading-change"),
        String::new(),
    ]);
    let scene = |battle, words: Words<'_>| sentences([words.scene(battle), words.house_rules()]);
    let (capture, change) = (
        now.chances.capture(),
        words.points(now.chances.capture().points_above(then)),
    );
    table.row(cells![
        t!(words, "page-pinned"),
        then,
        Cell::Empty,
        scene(
            &scenario.battle,
            Words {
                rules: &rules,
                ..words
            }
        )
    ]);
    table.row(cells![
        t!(words, "heading-now"),
        capture,
        Cell::figure(change),
        scene(&now.scenario.battle, words)
    ]);
    doc.section(t!(words, "page-two-plans"), |doc| doc.table(table));
}
