//! What stays in view above the fields: the chance, and all that a player must know to trust it.

use maud::{Markup, html};

use super::fields::{Fields, MOST_VALUES};
use super::plan::Plan;
use crate::analysis::assessment::Assessment;
use crate::engine::{Chance, Outcome};
use crate::render::answer::estimate::sampling_line;
use crate::render::answer::odds::OddsAnswer;
use crate::render::{Block, Doc, Words};
use crate::rules::all;

/// The plan to compare with.
pub enum Pin {
    None,
    Unreadable,
    Plan { capture: Chance, scene: String },
}

/// The exact chance, or else the simulated one.
pub fn chance(assessment: &Assessment, outcome: Outcome) -> Chance {
    match (&assessment.exact, &assessment.simulation) {
        (Some(exact), _) => exact.chances.outcomes[outcome],
        (None, Some(simulation)) => simulation.estimate(outcome).share,
        (None, None) => unreachable!("an assessment is counted or simulated"),
    }
}

/// Says so if the figures are simulated ones; empty if they are exact.
pub fn sampling_note(assessment: &Assessment, words: Words<'_>) -> String {
    match (&assessment.exact, &assessment.simulation) {
        (None, Some(simulation)) => sampling_line(simulation.runs, simulation.seed, words),
        _ => String::new(),
    }
}

pub fn refusal(text: &str) -> Markup {
    html! { p.lead.bad { (text) } }
}

/// Asks for what is still missing.
pub fn request(text: &str) -> Markup {
    html! { p.lead { (text) } }
}

/// The sentence that a document leads with.
pub fn lead_of(doc: &Doc, words: Words<'_>) -> Markup {
    fn lead(blocks: &[Block]) -> Option<&String> {
        blocks.iter().find_map(|block| match block {
            Block::Lead(text, _) => Some(text),
            Block::Section { blocks, .. } => lead(blocks),
            _ => None,
        })
    }
    html! {
        @if let Some(text) = lead(&doc.blocks) { p.lead { (text) } }
        p.aside { (house_rules(words)) }
    }
}

fn house_rules(words: Words<'_>) -> Markup {
    let text = words.house_rules();
    html! { @if !text.is_empty() { span.rules title=(text) { (text) } } }
}

/// The first mistake is quoted, since its field may be out of sight.
pub fn mistake(plan: &Plan, fields: &Fields) -> Markup {
    let words = plan.words();
    if fields.too_many {
        return refusal(&t!(words, "page-too-many-keys", most = MOST_VALUES));
    }
    html! {
        (refusal(&t!(words, "page-correct")))
        @if let Some(mistake) = plan.mistakes.first() {
            p.aside { (words.placed_error(&mistake.error)) }
        }
    }
}

/// The headline over a bar of the four outcomes.
pub fn odds(answer: &OddsAnswer<'_>, pin: &Pin, is_defender: bool) -> Markup {
    let (words, assessment) = (answer.words, &answer.assessment);
    let chance = |outcome| chance(assessment, outcome);
    let capture = chance(Outcome::Capture);
    let is_exact = assessment.exact.is_some();
    // No number of runs shows that something is certain.
    let written = |chance: Chance| match chance.is_settled() && !is_exact {
        true => words.share(chance.get(), false, 1),
        false => words.chance(chance),
    };
    let ends = all::<Outcome>().filter(|&each| each != Outcome::Capture);
    let possible = ends.filter(|&each| chance(each) != Chance::IMPOSSIBLE);
    html! {
        p.lead data-capture=(capture.get()) data-simulated[!is_exact] { (answer.headline().replace(" %", "\u{a0}%")) }
        div.bar aria-hidden="true" {
            @for each in possible.clone() { span class=(<&str>::from(each)) style={ "flex:" (chance(each).get()) } {} }
        }
        p.key {
            @for each in possible {
                span { i class=(<&str>::from(each)) {} (words.outcome(each)) " " (written(chance(each))) } " "
            }
        }
        p.aside {
            @if is_defender { b { (t!(words, "page-you-hold", chance = written(capture.complement()))) } " " }
            @if !capture.reaches(chance(Outcome::AttackerHigher)) { span { (t!(words, "page-takes-nothing", reason = words.no_ground_units())) } " " }
            @if let Some(simulation) = &assessment.simulation {
                @let runs = words.whole(simulation.runs);
                @if is_exact {
                    @let share = words.share(simulation.estimate(Outcome::Capture).share.get(), capture.is_settled(), 2);
                    span { (t!(words, "page-simulated", runs = &runs, chance = &share)) } " "
                } @else {
                    span { (t!(words, "page-only-simulated", runs = &runs)) } " "
                }
            }
            @match pin {
                Pin::None => {}
                Pin::Unreadable => { span.bad { (t!(words, "page-pin-unreadable")) } " " }
                Pin::Plan { capture: pinned, .. } => {
                    @let change = words.points(capture.points_above(*pinned));
                    span { (t!(words, "page-against-pin", chance = words.chance(*pinned), change = &change)) } " "
                }
            }
            (house_rules(words))
        }
    }
}
