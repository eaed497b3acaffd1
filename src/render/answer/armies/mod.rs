//! What players will buy.

mod records;
mod series;

pub use records::json;
pub(crate) use series::series_answer;

use itertools::{Itertools, chain};

use super::Answer;
use crate::analysis::armies::{BestArmies, EvenOdds, Market, Strategy};
use crate::engine::Chance;
use crate::render::{Cell, Doc, Table, Words, capitalised, sentences};
use crate::rules::{Arm, Army, Battle, BySide, Side, all};

pub fn answer(best: &BestArmies, words: Words<'_>) -> Answer {
    let mut doc = Doc::new(words.lang);
    describe(&mut doc, best, words);
    Answer::new(doc, records::csv(best, words), json(best, words))
}

/// The whole answer in prose.
pub fn describe(doc: &mut Doc, best: &BestArmies, words: Words<'_>) {
    let capture = words.chance(best.play.capture);
    doc.lead(t!(words, "armies-capture", chance = capture));
    doc.paragraph(sentences([
        area([&best.battle], words),
        budgets(&best.market, words),
        prices(&best.market, &words.arms().collect_vec(), words),
    ]));
    doc.list(verdicts(best, words));
    doc.table(mixes(&best.play.sides, words));
    doc.paragraph(match best.play.capture {
        Chance::IMPOSSIBLE => t!(words, "armies-hopeless-attacker"),
        Chance::CERTAIN => t!(words, "armies-hopeless-defender"),
        _ => t!(words, "armies-other-mixes"),
    });
    doc.table(reliances(&best.play.sides, words));
    doc.paragraph(t!(words, "armies-reliance-meaning"));
    doc.paragraph(fortification(best, words));
}

/// What these battles have in common.
fn area<'a>(battles: impl IntoIterator<Item = &'a Battle>, words: Words<'_>) -> String {
    let parts = |battle: &Battle| {
        let terrain = words.terrain(battle.terrain);
        let weather = words.forecast(battle.weather);
        chain!([terrain], words.states(battle), [weather]).collect_vec()
    };
    let shared = battles.into_iter().map(parts).reduce(|mut shared, next| {
        shared.retain(|part| next.contains(part));
        shared
    });
    capitalised(&shared.unwrap_or_default().join(", ")) + "."
}

fn budgets(market: &Market, words: Words<'_>) -> String {
    let [attacker, defender] = market.budgets.into_array().map(|each| words.tenths(each));
    if attacker == defender {
        return t!(words, "armies-budget", budget = attacker);
    }
    t!(
        words,
        "armies-budgets",
        attacker = attacker,
        defender = defender
    )
}

/// The prices of these arms, and which of them have none.
fn prices(market: &Market, arms: &[Arm], words: Words<'_>) -> String {
    let (mut priced, mut unpriced) = (Vec::new(), Vec::new());
    for &arm in arms {
        match market.prices[arm] {
            Some(price) => priced.push(format!("{} {}", words.arm(arm), words.tenths(price))),
            None => unpriced.push(arm),
        }
    }
    sentences(chain!(
        (!priced.is_empty()).then(|| t!(words, "armies-prices", prices = words.list(priced))),
        (!unpriced.is_empty()).then(|| about("armies-unpriced", &unpriced, words)),
    ))
}

fn names(arms: &[Arm], words: Words<'_>) -> String {
    words.list(arms.iter().map(|&arm| words.arm(arm)))
}

/// A sentence about one arm or several.
fn about(message: &str, arms: &[Arm], words: Words<'_>) -> String {
    capitalised(&t!(
        words,
        message,
        arms = names(arms, words),
        count = arms.len()
    ))
}

/// What is true of both sides is said once, and first.
fn verdicts(best: &BestArmies, words: Words<'_>) -> Vec<String> {
    let of_side = BySide::from_fn(|side| side_verdicts(best, side, words));
    let (mut shared, mut own) = (Vec::new(), Vec::new());
    for (side, verdicts) in &of_side {
        for verdict in verdicts {
            if !of_side[side.enemy()].contains(verdict) {
                own.push(format!("{}: {verdict}", words.side(side)));
            } else if side == Side::Attacker {
                shared.push(format!("{}: {verdict}", t!(words, "armies-both-sides")));
            }
        }
    }
    [shared, own].concat()
}

fn side_verdicts(best: &BestArmies, side: Side, words: Words<'_>) -> Vec<String> {
    let roles = &best.roles[side];
    let mut verdicts = vec![match &roles.dominant {
        Some(dominant) => about("armies-dominates", &dominant.arms, words),
        None => t!(words, "armies-none-dominates"),
    }];
    if !roles.denying.is_empty() {
        verdicts.push(about("armies-denies", &roles.denying, words));
    }
    let sets = &best.play.sides[side].interchangeable;
    verdicts.extend(sets.iter().map(|set| match set.are_equal {
        true => about("armies-interchangeable", &set.arms, words),
        false => about("armies-partly-interchangeable", &set.arms, words),
    }));
    verdicts
}

fn mixes(sides: &BySide<Strategy>, words: Words<'_>) -> Table {
    let headings = [
        "armies-heading-side",
        "armies-heading-share",
        "armies-heading-army",
    ];
    let mut table = Table::new(headings.map(|id| t!(words, id)));
    for (side, strategy) in sides {
        for each in &strategy.mix {
            let share = words.share(each.share, strategy.mix.len() == 1, 1);
            let army = words.army(&Army::of(each.army));
            table.row(cells![words.side(side), Cell::figure(share), army]);
        }
    }
    table
}

fn reliances(sides: &BySide<Strategy>, words: Words<'_>) -> Table {
    let heading = t!(words, "armies-heading-reliance");
    let mut table = Table::new(chain!([heading], all().map(|side| words.side(side))));
    for arms in measured(sides.values()) {
        let losses = sides.values().map(|side| points(side.loss(arms), words));
        table.row(chain!([capitalised(&names(arms, words)).into()], losses));
    }
    table
}

/// Each arm or set of arms that any of the strategies has a reliance for.
fn measured<'a>(strategies: impl Iterator<Item = &'a Strategy>) -> Vec<&'a [Arm]> {
    let all = strategies.flat_map(|strategy| &strategy.reliance);
    let sets = all.map(|reliance| &reliance.arms[..]).unique();
    sets.sorted_by_key(|&arms| (arms.len(), arms)).collect()
}

fn points(loss: Option<f64>, words: Words<'_>) -> Cell<'static> {
    let figure = |loss: f64| Cell::figure(words.decimal(100.0 * loss, 1));
    loss.map(figure).into()
}

fn fortification(best: &BestArmies, words: Words<'_>) -> String {
    let EvenOdds { open, fortified } = best.even_odds;
    let defender = words.tenths(best.market.budgets[Side::Defender]);
    let budget = |budget: Option<_>| budget.map_or("none".into(), |each| words.tenths(each));
    let budgets = t!(
        words,
        "armies-even-odds",
        defender = defender,
        open = budget(open),
        fortified = budget(fortified)
    );
    let worth = open.zip(fortified).map(|(open, fortified)| {
        let ratio = words.decimal(fortified.get() / open.get(), 2);
        t!(words, "armies-fortification-worth", ratio = ratio)
    });
    sentences(chain!([budgets], worth))
}
