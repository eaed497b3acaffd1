//! The best armies for programs.

use serde::Serialize;
use serde_json::Value;

use crate::analysis::armies::{BestArmies, BestPlay, Market, Series, Strategy};
use crate::engine::Chance;
use crate::render::Words;
use crate::render::answer::sweep::axis::{Field, value_field, value_json};
use crate::render::format::csv::{Csv, CsvBytes, Number, Text};
use crate::render::format::json::Entries;
use crate::rules::{Arm, Army, BySide, Side, Tenths};

#[derive(Serialize)]
struct PlayRecord {
    capture: Chance,
    prices: Entries<Tenths>,
    #[serde(flatten)]
    sides: BySide<SideRecord>,
}

#[derive(Serialize)]
struct SideRecord {
    budget: Tenths,
    mix: Vec<FieldedRecord>,
    reliance: Entries<f64>,
    interchangeable: Vec<SetRecord>,
    #[serde(flatten)]
    roles: Option<RolesRecord>,
}

#[derive(Serialize)]
struct FieldedRecord {
    army: Entries<u32>,
    share: f64,
}

#[derive(Serialize)]
struct SetRecord {
    arms: Vec<String>,
    /// Nothing if they are all the arms that there are to buy.
    reliance: Option<f64>,
}

#[derive(Serialize)]
struct RolesRecord {
    dominant: Vec<String>,
    only_to_deny: Vec<String>,
}

#[derive(Serialize)]
struct BestRecord {
    #[serde(flatten)]
    play: PlayRecord,
    even_odds_budget: EvenOddsRecord,
}

#[derive(Serialize)]
struct EvenOddsRecord {
    open: Option<Tenths>,
    fortified: Option<Tenths>,
}

#[derive(Serialize)]
struct SeriesRecord {
    key: String,
    points: Vec<PointRecord>,
}

#[derive(Serialize)]
struct PointRecord {
    value: Value,
    #[serde(flatten)]
    play: PlayRecord,
}

fn keys(arms: &[Arm], words: Words<'_>) -> Vec<String> {
    arms.iter().map(|&arm| words.arm_key(arm)).collect()
}

impl PlayRecord {
    fn new(play: &BestPlay, market: &Market, words: Words<'_>) -> Self {
        let prices = market
            .offers()
            .map(|offer| (words.arm_key(offer.arm), offer.price));
        Self {
            capture: play.capture,
            prices: prices.collect(),
            sides: market
                .budgets
                .map(|side, budget| SideRecord::new(&play.sides[side], budget, words)),
        }
    }
}

impl SideRecord {
    fn new(strategy: &Strategy, budget: Tenths, words: Words<'_>) -> Self {
        let mix = strategy.mix.iter().map(|each| {
            let counts = each.army.present();
            FieldedRecord {
                army: counts.map(|(arm, n)| (words.arm_key(arm), n)).collect(),
                share: each.share,
            }
        });
        let reliance = |arm| Some((words.arm_key(arm), strategy.loss(&[arm])?));
        let sets = strategy.interchangeable.iter().map(|set| SetRecord {
            arms: keys(&set.arms, words),
            reliance: strategy.loss(&set.arms),
        });
        Self {
            budget,
            mix: mix.collect(),
            reliance: words.arms().filter_map(reliance).collect(),
            interchangeable: sets.collect(),
            roles: None,
        }
    }
}

pub fn json(best: &BestArmies, words: Words<'_>) -> impl Serialize + use<> {
    let mut play = PlayRecord::new(&best.play, &best.market, words);
    for (side, roles) in &best.roles {
        let dominant = roles.dominant.as_ref();
        play.sides[side].roles = Some(RolesRecord {
            dominant: dominant.map_or(Vec::new(), |each| keys(&each.arms, words)),
            only_to_deny: keys(&roles.denying, words),
        });
    }
    BestRecord {
        play,
        even_odds_budget: EvenOddsRecord {
            open: best.even_odds.open,
            fortified: best.even_odds.fortified,
        },
    }
}

pub(super) fn series_json(series: &Series, words: Words<'_>) -> impl Serialize + use<> {
    let points = series.points.iter().enumerate();
    let points = points.map(|(at, point)| PointRecord {
        value: value_json(&series.axis, at),
        play: PlayRecord::new(&point.play, &point.market, words),
    });
    SeriesRecord {
        key: series.axis.name.clone(),
        points: points.collect(),
    }
}

/// An army of a side's mix with its share, or else some arms with the side's reliance on them.
#[derive(Clone, Default, Serialize)]
struct Row {
    capture: Number,
    side: String,
    army: Text<'static>,
    share: Option<Number>,
    arms: Text<'static>,
    reliance: Option<Number>,
}

#[derive(Default, Serialize)]
struct SeriesRow<'a> {
    key: Text<'a>,
    value: Field<'a>,
    row: Row,
}

fn rows(play: &BestPlay, words: Words<'_>) -> Vec<Row> {
    let of_side = |side: Side| Row {
        capture: play.capture.into(),
        side: side.to_string(),
        ..Row::default()
    };
    let mut rows = Vec::new();
    for (side, strategy) in &play.sides {
        rows.extend(strategy.mix.iter().map(|each| Row {
            army: Text::of(words.army_notation(&Army::of(each.army))),
            share: Some(Number(each.share)),
            ..of_side(side)
        }));
        rows.extend(strategy.reliance.iter().map(|each| Row {
            arms: Text::of(keys(&each.arms, words).join(", ")),
            reliance: Some(Number(each.loss)),
            ..of_side(side)
        }));
    }
    rows
}

pub(super) fn csv(best: &BestArmies, words: Words<'_>) -> CsvBytes {
    Csv::of(rows(&best.play, words), words.lang)
}

pub(super) fn series_csv(series: &Series, words: Words<'_>) -> CsvBytes {
    let rows = series.points.iter().enumerate().flat_map(|(at, point)| {
        let with_value = move |row| SeriesRow {
            key: Text::of(&series.axis.name),
            value: value_field(&series.axis, at),
            row,
        };
        rows(&point.play, words).into_iter().map(with_value)
    });
    Csv::of(rows, words.lang)
}
