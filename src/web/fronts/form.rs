//! The fields of the pool and of each front, and the best split.

use itertools::{Itertools, chain};
use maud::{Markup, html};

use super::{Front, OBJECTIVES, Split, WEATHER, pool, prefix};
use crate::render::answer::split::SplitAnswer;
use crate::render::format::html;
use crate::render::{Doc, capitalised};
use crate::rules::{Condition, Group, all};
use crate::scenario::BattleKey;
use crate::web::controls::Choice;
use crate::web::fields::OBJECTIVE;
use crate::web::form::{Form, Parts};
use crate::web::verdict;

/// So many fronts with every field filled in still fit in a link.
const MOST_FRONTS: usize = 12;

pub fn parts(form: &Form<'_>) -> Parts {
    let words = form.words;
    let fronts = Front::all(form.fields, form.plan);
    let mut doc = Doc::new(words.lang);
    let verdict = divide(form, &fronts, &mut doc);
    Parts {
        verdict,
        inputs: html! {
            div #fronts { @for front in &fronts { (front_fields(form, front)) } }
            div.buttons {
                button name="do" value="add-front" disabled[fronts.len() >= MOST_FRONTS] {
                    (t!(words, "page-add-front"))
                }
                (form.copy_link())
            }
            (form.house_rules())
            (form.strays([WEATHER.into()]))
        },
        main: html! {
            (form.text("reserve", &t!(words, "page-pool"), &t!(words, "page-army-hint")))
            div.pairs { (form.side()) (form.weather()) }
            (objective(form))
            div #split.result { (html::write(&doc, 2)) }
        },
        is_unfinished: false,
    }
}

/// Adds the best split to `doc`, and gives the verdict.
fn divide(form: &Form<'_>, fronts: &[Front], doc: &mut Doc) -> Markup {
    let words = form.words;
    if form.fields.too_many || !form.plan.mistakes.is_empty() {
        return verdict::mistake(form.plan, form.fields);
    }
    if let Some(front) = fronts.iter().find(|front| front.plan.scenario.is_none()) {
        return html! { (verdict::mistake(&front.plan, &front.fields)) p.aside { (front.title()) } };
    }
    let split = pool(form.fields, form.plan).and_then(|pool| Split::of(fronts, words.rules, pool));
    match split {
        None => verdict::request(&t!(words, "page-give-pool")),
        Some(Err(error)) => verdict::refusal(&capitalised(&words.error(&error))),
        Some(Ok(split)) => {
            let answer = SplitAnswer {
                names: &split.names,
                fronts: &split.fronts,
                division: &split.division,
                words,
            };
            answer.advise(doc);
            verdict::lead_of(doc, words)
        }
    }
}

fn objective(form: &Form<'_>) -> Markup {
    let words = form.words;
    let choice = |word: &str| match word {
        "" | "total" => Choice::new("", t!(words, "page-goal-total")),
        "weakest" => Choice::new(word, t!(words, "page-goal-weakest")),
        _ => form.as_typed(OBJECTIVE),
    };
    let choices = OBJECTIVES.map(|(word, _)| choice(word)).into();
    let chosen = choice(form.fields.get(OBJECTIVE));
    form.select(OBJECTIVE, &t!(words, "page-goal"), choices, chosen)
}

fn front_fields(shared: &Form<'_>, front: &Front) -> Markup {
    let form = Form {
        fields: &front.fields,
        plan: &front.plan,
        prefix: &prefix(front.number),
        ..*shared
    };
    let words = form.words;
    let nobody = t!(words, "page-typed-none");
    let army = |group: Group| form.text(&group.to_string(), &form.group_name(group), &nobody);
    let condition = |each: Condition| form.condition(each, &form.condition_label(each));
    let name = |key| front.fields.name(key);

    // The flank and every condition but fortification are folded away.
    let conditions = words.rules.terms.conditions();
    let rare = conditions
        .filter(|&each| each != Condition::FORTIFIED)
        .collect_vec();
    let rare_keys = rare.iter().map(|&each| BattleKey::Condition(each));
    let folded = chain!(rare_keys, [BattleKey::Army(Group::Flank)])
        .map(name)
        .collect_vec();
    let is_folded = |key: &str| folded.iter().any(|each| each == key);
    let more =
        html! { (army(Group::Flank)) div.pairs { @for &each in &rare { (condition(each)) } } };

    // Any other key that the link holds gets a plain field, so that nothing applies unseen.
    let fortified = BattleKey::Condition(Condition::FORTIFIED);
    let plain = [
        BattleKey::Name,
        BattleKey::Worth,
        BattleKey::Terrain,
        fortified,
    ];
    let shown = chain!(plain, all().map(BattleKey::Army)).map(name);
    html! {
        fieldset.front id={ "front" (front.number) } {
            legend { (front.title()) }
            div.pairs {
                (form.text("name", &t!(words, "page-name"), ""))
                (form.text("worth", &t!(words, "split-heading-worth"), "1"))
            }
            (army(Group::Attacker))
            (army(Group::Defender))
            div.pairs { (form.terrain()) (condition(Condition::FORTIFIED)) }
            (form.fold("more", &t!(words, "page-front-more"), &form.changes(is_folded), is_folded, more))
            (form.stray_fields(shown.chain(folded.clone()).collect()))
            div.buttons {
                button name="do" value={ "open-front:" (front.number) } { (t!(words, "page-open-front")) }
                button name="do" value={ "remove-front:" (front.number) } { (t!(words, "page-remove-front")) }
            }
        }
    }
}
