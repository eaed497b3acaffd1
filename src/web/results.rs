//! The page's answers, from the same documents as the command line's. Each section has a cap.

use itertools::{Itertools, chain};
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::Visit;
use super::actions::{self, Action};
use super::fields::{Fields, PIN};
use super::plan::Plan;
use super::verdict::{self, Pin};
use crate::analysis::assessment::{Assessment, Detail};
use crate::analysis::effects::Effects;
use crate::analysis::need::{Goal, Need};
use crate::analysis::odds::Simulation;
use crate::engine::monte_carlo::{self, Sampling};
use crate::engine::{Chance, Outcome, exact};
use crate::error::{Error, Result};
use crate::limits::Limit;
use crate::render::answer::BattleAnswer;
use crate::render::answer::effects::EffectsAnswer;
use crate::render::answer::need::NeedAnswer;
use crate::render::answer::odds::{OddsAnswer, SummaryRow};
use crate::render::format::csv::{Csv, Text, headings};
use crate::render::format::{bbcode, html};
use crate::render::{Cell, Doc, Lang, Table, Words, capitalised, sentences};
use crate::rules::{Army, Battle, Rules, Side};
use crate::scenario::{Canonical, write_army};

pub const MOST_RUNS: u64 = 10_000_000;
const FEWEST_RUNS: u64 = 1_000;
const SEED: u64 = 1;
/// A simulation that nobody asked for runs at every keystroke, so it gets only part of the cap.
const UNASKED_STEPS: u64 = Limit::PageWork.max() / 10;
/// Advice and effects count a battle many times over. Past this much work for one count, they wait
/// until the typing stops.
const QUICK_STEPS: u64 = 200_000;

/// The parts of the page that change with every keystroke.
#[derive(Default)]
pub struct Results {
    pub verdict: Markup,
    pub why: Markup,
    pub odds: Markup,
    pub need: Markup,
    pub reasons: Markup,
    pub forum: String,
    pub csv: String,
    /// How many battles a simulation would fight.
    pub runs: Option<u64>,
    pub is_unfinished: bool,
}

impl Results {
    /// Gives nothing if the visit is abandoned on the way.
    pub fn of(plan: &Plan, fields: &Fields, action: &Action, visit: &Visit<'_>) -> Option<Self> {
        let words = plan.words();
        let unanswered = |verdict| Self {
            verdict,
            ..Self::default()
        };
        let Some(scenario) = &plan.scenario else {
            return Some(unanswered(verdict::mistake(plan, fields)));
        };
        let battle = &scenario.battle;
        let sampling = sampling(battle, words.rules, Limit::PageWork.max());
        let is_unfinished = *action == Action::Edit && !is_quick(battle, words.rules);
        let detail = Detail {
            spreads: true,
            margin: true,
            explanation: true,
            sampling: (*action == Action::Simulate).then_some(sampling),
            ..capped()
        };
        let assessment = match assess(battle, words.rules, detail) {
            Ok(assessment) => assessment,
            Err(error) => return Some(unanswered(verdict::refusal(&reason(&error, words.lang)))),
        };
        let answer = OddsAnswer::new(scenario.clone(), words, assessment);

        visit.still_wanted()?;
        let pin = pin(fields, visit.rules, words.lang);
        visit.still_wanted()?;
        let need = match plan.goal {
            Some(_) if is_unfinished => html! { p.lead.later { (t!(words, "page-later")) } },
            Some(goal) => need(&answer, goal),
            None => Markup::default(),
        };
        visit.still_wanted()?;
        let reasons = reasons(&answer, is_unfinished);
        visit.still_wanted()?;

        let is_defender = plan.goal.is_some_and(|goal| goal.side == Side::Defender);
        let mut post = Doc::new(words.lang);
        post.paragraph(words.house_rules());
        answer.describe(&mut post);
        Some(Self {
            verdict: verdict::odds(&answer, &pin, is_defender),
            odds: html::write(&odds(&answer), 2),
            need,
            why: with_unbroken_ranges(html::write(&why(&answer, &pin), 2)),
            is_unfinished,
            reasons: with_unbroken_ranges(html::write(&reasons, 2)),
            forum: bbcode::write(&post),
            csv: csv(&answer),
            runs: Some(sampling.runs),
        })
    }
}

/// On a phone a sum must wrap, but not inside a range. CSS has no way to say that.
fn with_unbroken_ranges(markup: Markup) -> Markup {
    const WORD_JOINER: char = '\u{2060}';
    let html = markup.0.replace('–', &format!("–{WORD_JOINER}"));
    PreEscaped(html.replace('…', &format!("…{WORD_JOINER}")))
}

fn is_quick(battle: &Battle, rules: &Rules) -> bool {
    exact::work_within(battle, rules, Limit::PageWork).is_ok_and(|work| work <= QUICK_STEPS)
}

fn capped() -> Detail<'static> {
    Detail {
        limit: Limit::PageWork,
        ..Detail::default()
    }
}

/// The highest power of ten of runs that stays within so many steps.
fn sampling(battle: &Battle, rules: &Rules, steps: u64) -> Sampling<'static> {
    let mut runs = MOST_RUNS;
    while runs > FEWEST_RUNS && monte_carlo::work(battle, rules, runs) > steps {
        runs /= 10;
    }
    Sampling::new(runs, SEED)
}

/// A battle that is too large to count is simulated.
fn assess(battle: &Battle, rules: &Rules, detail: Detail<'_>) -> Result<Assessment> {
    Assessment::of(battle, rules, detail).or_else(|_| {
        let sampling = sampling(battle, rules, UNASKED_STEPS);
        Ok(Assessment {
            exact: None,
            simulation: Some(Simulation::of(battle, rules, sampling)?),
        })
    })
}

fn pin(fields: &Fields, site: &Rules, lang: Lang) -> Pin {
    if !fields.has(PIN) {
        return Pin::None;
    }
    let Some(pinned) = actions::stored(fields, PIN, site) else {
        return Pin::Unreadable;
    };
    let plan = Plan::of(&pinned, site, lang);
    let Some(scenario) = &plan.scenario else {
        return Pin::Unreadable;
    };
    let Ok(assessment) = assess(&scenario.battle, &plan.rules, capped()) else {
        return Pin::Unreadable;
    };
    Pin::Plan {
        capture: verdict::chance(&assessment, Outcome::Capture),
        scene: scene(&scenario.battle, &assessment, plan.words()),
    }
}

fn scene(battle: &Battle, assessment: &Assessment, words: Words<'_>) -> String {
    let sampling = verdict::sampling_note(assessment, words);
    sentences([words.scene(battle), words.house_rules(), sampling])
}

#[derive(Serialize)]
struct Row<'a> {
    odds: SummaryRow<'a>,
    battle: Vec<Text<'a>>,
}

/// The file to download: the odds, the house rules, and the battle under its keys.
fn csv(answer: &OddsAnswer<'_>) -> String {
    let mut row = SummaryRow::of(answer);
    row.house_rules = Some(answer.words.house_rule_list()).filter(|list| !list.is_empty());
    let terms = answer.words.rules.terms();
    let keys = answer.scenario.battle.keys(terms).into_iter();
    let (names, battle): (Vec<_>, _) = keys
        .map(|(key, text)| (key.name(terms), Text::of(text)))
        .unzip();
    let row = Row { odds: row, battle };
    let mut csv = Csv::with_header(&headings(&row, &names), answer.words.lang);
    csv.row(&row);
    String::from_utf8_lossy(csv.finish().for_spreadsheet()).into()
}

fn reason(error: &Error, lang: Lang) -> String {
    capitalised(&lang.error(error))
}

fn why(answer: &OddsAnswer<'_>, pin: &Pin) -> Doc {
    let words = answer.words;
    let mut doc = Doc::new(words.lang);
    if let Pin::Plan { capture, scene } = pin {
        let table = two_plans(answer, *capture, scene);
        doc.section(t!(words, "page-two-plans"), |doc| doc.table(table));
    }
    doc.section(t!(words, "page-why"), |doc| {
        answer.why(doc);
        doc.paragraph(words.house_rules());
        doc.paragraph(t!(words, "page-tcv-explained"));
    });
    doc
}

fn odds(answer: &OddsAnswer<'_>) -> Doc {
    let words = answer.words;
    let mut doc = Doc::new(words.lang);
    doc.section(t!(words, "page-odds"), |doc| {
        doc.chart(answer.small_chart());
        doc.folded(t!(words, "page-outcomes"), |doc| answer.outcomes(doc));
        doc.folded(t!(words, "page-unknowns"), |doc| answer.extremes(doc));
    });
    doc
}

fn two_plans(answer: &OddsAnswer<'_>, pinned: Chance, pinned_scene: &str) -> Table {
    let (words, assessment) = (answer.words, &answer.assessment);
    let now = verdict::chance(assessment, Outcome::Capture);
    let mut table = Table::new([
        t!(words, "page-plan"),
        words.outcome(Outcome::Capture),
        t!(words, "heading-change"),
        String::new(),
    ]);
    table.row(cells![
        t!(words, "page-pinned"),
        pinned,
        Cell::Empty,
        pinned_scene.to_owned()
    ]);
    table.row(cells![
        t!(words, "heading-now"),
        now,
        Cell::figure(words.points(now.points_above(pinned))),
        scene(&answer.scenario.battle, assessment, words)
    ]);
    table
}

/// The cheapest way to the goal with a button that takes it, and the other ways folded.
fn need(answer: &OddsAnswer<'_>, goal: Goal) -> Markup {
    let (scenario, words) = (answer.scenario.clone(), answer.words);
    let need = match Need::within(&scenario.battle, words.rules, goal, Limit::PageWork) {
        Ok(need) => need,
        Err(error) => return html! { p { (reason(&error, words.lang)) } },
    };
    let options = need.options().into_iter().map(|option| option.add);
    let armies = chain!([need.best.add], options).unique().map(Army::of);
    let armies = armies
        .filter(|army| !army.is_empty() && need.best.add.total() > 0)
        .collect_vec();

    let mut lead = Doc::new(words.lang);
    let answer = NeedAnswer {
        scenario,
        need,
        words,
    };
    answer.advise(&mut lead);
    let mut rest = Doc::new(words.lang);
    rest.folded(t!(words, "page-other-ways"), |doc| {
        doc.blocks = lead.blocks.split_off(1)
    });
    html! {
        (html::write(&lead, 3))
        div.buttons.advice {
            @for army in armies {
                @let units = write_army(&army, &Canonical(words.rules.terms()));
                button name="do" value={ "add:" (goal.group()) ":" (units) } {
                    (t!(words, "page-add", units = words.army(&army)))
                }
            }
        }
        (html::write(&rest, 3))
    }
}

fn reasons(answer: &OddsAnswer<'_>, is_unfinished: bool) -> Doc {
    let words = answer.words;
    let mut doc = Doc::new(words.lang);
    doc.folded(t!(words, "page-effects"), |doc| {
        if is_unfinished {
            doc.paragraph(t!(words, "page-later"));
        } else {
            effects(answer, doc);
        }
    });
    doc.folded(t!(words, "heading-worksheet"), |doc| answer.worksheet(doc));
    doc
}

fn effects(answer: &OddsAnswer<'_>, doc: &mut Doc) {
    let (scenario, words) = (answer.scenario.clone(), answer.words);
    match Effects::within(&scenario.battle, words.rules, Limit::PageWork) {
        Ok(effects) => {
            let answer = EffectsAnswer {
                scenario,
                effects,
                words,
            };
            doc.table(answer.table(false));
            doc.paragraph(answer.key_to_table());
        }
        Err(error) => doc.paragraph(reason(&error, words.lang)),
    }
}
