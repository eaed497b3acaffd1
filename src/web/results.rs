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
use crate::render::answer::effects::EffectsAnswer;
use crate::render::answer::need::NeedAnswer;
use crate::render::answer::odds::{self, Detail, OddsAnswer};
use crate::render::answer::{BattleAnswer, rules};
use crate::render::chart::histogram::Source;
use crate::render::format::csv::Csv;
use crate::render::format::{bbcode, html};
use crate::render::{Block, Cell, Doc, Lang, Table, Tone, capitalised};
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
    pub fn of(plan: &Plan, fields: &Fields, site: &Rules, lang: Lang, simulate: bool) -> Self {
        let sampling = simulate.then(|| Sampling::new(RUNS, 1));
        let detail = Detail {
            spreads: true,
            margin: false,
            explanation: true,
            sampling,
        };
        let answer = plan
            .case
            .as_ref()
            .and_then(|(scenario, rules)| OddsAnswer::new(scenario, rules, lang, detail).ok());
        let Some(answer) = answer else {
            let advice = || {
                tr!(
                    lang,
                    "Correct the marked field to see the odds.",
                    "Korjaa merkitty kenttä, niin näet todennäköisyydet."
                )
            };
            let text = plan
                .mistake("")
                .map_or_else(advice, |error| capitalised(&lang.error(error)));
            return Self {
                verdict: html! { p.lead.bad { (text) } },
                ..Self::default()
            };
        };

        let mut doc = Doc::new(lang);
        doc.paragraph(rules::note(answer.rules, lang));
        let mut forum = doc.clone();
        forum.section(lang.title(answer.scenario), |doc| answer.describe(doc));
        pinned(&mut doc, &answer, fields, site);
        describe(&mut doc, &answer);
        let mut csv = Csv::with_header(&odds::headings(simulate)[0]);
        answer.rows(&mut csv);
        Self {
            verdict: verdict(&answer),
            odds: html::write(&doc, 2),
            need: plan
                .goal
                .map(|goal| html::write(&need(&answer, goal), 3))
                .unwrap_or_default(),
            reasons: html::write(&reasons(&answer), 2),
            forum: bbcode::write(&forum),
            csv: String::from_utf8_lossy(&csv.into_bytes()).into(),
        }
    }
}

/// The headline over a bar of the four outcomes.
fn verdict(answer: &OddsAnswer<'_>) -> Markup {
    let (lang, outcomes) = (answer.lang, answer.chances.outcomes);
    let possible = all::<Outcome>()
        .skip(1)
        .filter(|&each| outcomes[each] != Chance::IMPOSSIBLE);
    let label = |outcome| match outcome {
        Outcome::AttackerHigher => lang.pick("Win", "Voitto"),
        Outcome::DefenderHigher => lang.pick("Loss", "Tappio"),
        _ => lang.outcome(outcome),
    };
    html! {
        p.lead data-capture=(outcomes[Outcome::Capture].get()) { (answer.headline().replace(" %", "\u{a0}%")) }
        div.bar aria-hidden="true" {
            @for each in possible.clone() { span class=(<&str>::from(each)) style={ "flex:" (outcomes[each].get()) } {} }
        }
        p.key {
            @for each in possible { span { i class=(<&str>::from(each)) {} (label(each)) " " (lang.chance(outcomes[each])) } " " }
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
    let lang = doc.lang;
    doc.section(tr!(lang, "Odds", "Todennäköisyydet"), |doc| {
        doc.chart(answer.source().and_then(|source| {
            Source {
                mark_exact: false,
                ..source
            }
            .tcv_chart()
        }));
        answer.outcomes(doc);
        answer.extremes(doc);
    });
}

fn reasons(answer: &OddsAnswer<'_>) -> Doc {
    let OddsAnswer {
        scenario,
        rules,
        lang,
        ..
    } = *answer;
    let mut doc = Doc::new(lang);
    doc.section(
        tr!(
            lang,
            "What the rules in play are worth",
            "Sääntöjen vaikutus"
        ),
        |doc| {
            or_refusal(
                doc,
                Effects::of(&scenario.battle, rules, Limit::PageWork),
                |doc, effects| {
                    let effects = EffectsAnswer {
                        scenario,
                        effects,
                        lang,
                    };
                    doc.table(effects.table(false));
                    doc.paragraph(effects.key_to_table());
                },
            );
        },
    );
    doc.section(tr!(lang, "Worksheet", "Laskelma"), |doc| {
        answer.worksheet(doc)
    });
    doc
}

fn need(answer: &OddsAnswer<'_>, goal: Goal) -> Doc {
    let OddsAnswer {
        scenario,
        rules,
        lang,
        ..
    } = *answer;
    let mut doc = Doc::new(lang);
    let need = Need::of(&scenario.battle, rules, goal, Limit::PageWork);
    or_refusal(&mut doc, need, |doc, need| {
        NeedAnswer {
            scenario,
            need,
            lang,
        }
        .advise(doc)
    });
    doc
}

/// The pinned plan beside the present one.
fn pinned(doc: &mut Doc, now: &OddsAnswer<'_>, fields: &Fields, site: &Rules) {
    let (lang, pin) = (doc.lang, fields.get(PIN));
    let case = (!pin.is_empty())
        .then(|| Plan::of(&Fields::parse(pin), site).case)
        .flatten();
    let Some((scenario, rules)) = case else {
        return;
    };
    let Ok(then) = Chances::of(&scenario.battle, &rules).map(|chances| chances.capture()) else {
        return;
    };
    let mut table = Table::new(lang.pick(
        ["Plan", "Capture", "Change", ""],
        ["Suunnitelma", "Valtaus", "Muutos", ""],
    ));
    let scene = |battle, rules| format!("{} {}", lang.scene(battle), rules::note(rules, lang));
    let (capture, change) = (
        now.chances.capture(),
        lang.points(now.chances.capture().points_above(then)),
    );
    table.row(cells![
        tr!(lang, "Pinned", "Kiinnitetty"),
        then,
        Cell::Empty,
        scene(&scenario.battle, &rules)
    ]);
    table.row(cells![
        tr!(lang, "Now", "Nyt"),
        capture,
        Cell::figure(change),
        scene(&now.scenario.battle, now.rules)
    ]);
    doc.section(tr!(lang, "Two plans", "Kaksi suunnitelmaa"), |doc| {
        doc.table(table)
    });
}
