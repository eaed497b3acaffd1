//! `armies`.

use std::path::PathBuf;

use itertools::chain;

use crate::analysis::armies::Question;
use crate::cli::battle_flags::BattleFlags;
use crate::cli::failure::Done;
use crate::cli::session::Session;
use crate::cli::values::of_flag;
use crate::error::{Cause, Result};
use crate::render::answer::armies::{answer, series_answer};
use crate::rules::{Expectations, Group, Prices, Rules, Tenths, all};
use crate::scenario::{BattleKey, Draft, Key, Orders, parse_prices};

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = hide_army)]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = budget, allow_hyphen_values = true)]
    budget: Option<Tenths>,
    #[arg(long, value_name = "N", value_parser = budget, allow_hyphen_values = true)]
    defender_budget: Option<Tenths>,
    #[arg(long, value_name = "ARMY")]
    cost: Option<String>,
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Option<String>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flags: BattleFlags,
}

/// The flags for armies stay, so that their refusal can say why.
fn hide_army(flag: clap::Arg) -> clap::Arg {
    if all::<Group>().any(|group| *flag.get_id() == *group.to_string()) {
        flag.hide(true)
    } else {
        flag
    }
}

/// Read as the rules' own key is.
fn budget(text: &str) -> Result<Tenths> {
    let rules = Rules::standard().with([("prices.budget", text)])?;
    rules.prices.budget.ok_or(Cause::NoBudget.into())
}

pub fn run(session: &mut Session, rules: &Rules, args: &Args) -> Done {
    let priced = with_flags(rules, args)?;
    let question = Question::new(area(session, rules, args)?, &priced, args.defender_budget);
    let dir = session.out_dir(args.out.as_deref(), "armies")?;

    // The answer states the prices that it used, so the note on house rules leaves them out,
    // and with them the bounds, which need prices.
    let unpriced = rules.changed(|house| {
        house.prices = Prices::default();
        house.expect = Expectations::default();
    })?;
    let words = session.words(&unpriced);
    let answer = match &args.vary {
        Some(vary) => series_answer(&question.varied(vary)?, words),
        None => answer(&question.answer()?, words),
    };
    session.answer(answer, &unpriced, dir.zip(Some("armies.csv")))
}

/// The rules with the prices and the budget that the flags give. Other arms keep their prices.
fn with_flags(rules: &Rules, args: &Args) -> Done<Rules> {
    let mut prices = rules.prices;
    prices.budget = args.budget.or(prices.budget);
    if let Some(text) = &args.cost {
        let given = of_flag("--cost", text, |text| parse_prices(text, rules.terms()))?;
        for arm in rules.terms().arms() {
            prices.units[arm] = given[arm].or(prices.units[arm]);
        }
    }
    Ok(rules.changed(|house| house.prices = prices)?)
}

/// What the battle's flags and `--set` say of the area.
fn area(session: &Session, rules: &Rules, args: &Args) -> Done<Orders> {
    let mut draft = Draft::default();
    let flags = args.flags.layer(rules)?;
    for layer in chain!([&flags], &session.reader.sets) {
        let is_army =
            |key: &Key| matches!(key, Key::Battle(BattleKey::Army(_) | BattleKey::Count(..)));
        if let Some(key) = layer.keys().find(is_army) {
            return Err(Cause::ArmyGiven.of(key.name(rules.terms())).into());
        }
        layer.apply_to_draft(&mut draft, rules.terms())?;
    }
    Ok(draft.orders)
}
