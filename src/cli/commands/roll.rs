//! `roll` and `seed`.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::analysis::roll::{Roll, Seed};
use crate::cli::args::{Format, Input, Output};
use crate::cli::each_battle::{CsvFile, Question};
use crate::cli::failure::{Done, Failure};
use crate::cli::input::{Battles, MapInput, Stream};
use crate::cli::lang;
use crate::cli::out_dir::OutDir;
use crate::cli::session::Session;
use crate::cli::values::{self, BadValue};
use crate::error::{Cause, Result};
use crate::render::Words;
use crate::render::answer::notes::Caution;
use crate::render::answer::roll::{RollAnswer, TurnRecord, headings, seed_answer, seed_lines};
use crate::render::format::chat;
use crate::rules::{Rules, Weather};
use crate::scenario::{Draft, Scenario, roll_query};

#[derive(Args)]
pub struct RollArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = values::seed)]
    seed: Option<Seed>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "URL", value_parser = page_address)]
    page: Option<String>,
    #[command(flatten)]
    input: Input,
}

/// The address without any battle that it has open.
fn page_address(text: &str) -> Result<String, BadValue> {
    let address = text.trim().split(['?', '#']).next().unwrap_or_default();
    let is_address = address.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https", "file"].contains(&&*scheme.to_lowercase()) && !rest.is_empty()
    });
    let ends_link = |c: char| c.is_whitespace() || c.is_control() || "\"<>[]\\`".contains(c);
    match is_address && !address.contains(ends_link) {
        true => Ok(address.into()),
        false => Err(BadValue("bad-page")),
    }
}

fn given_or_fresh(seed: Option<Seed>) -> Done<Seed> {
    let fresh = || {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).ok()?;
        Seed::new(&format!("{:032x}", u128::from_le_bytes(bytes)))
    };
    seed.or_else(fresh)
        .ok_or_else(|| Failure::Other(t!(lang(), "roll-no-seed")))
}

/// What the battles of one turn have had so far.
#[derive(Default)]
struct Turn {
    /// In lower case.
    names: HashSet<Box<str>>,
    weathers: HashSet<Weather>,
}

impl Turn {
    /// A name decides its battle's rolls, so it must be one that players can guess.
    fn add(&mut self, scenario: &Scenario) -> Result<()> {
        self.weathers.extend(scenario.battle.weather.known());
        let name = scenario.name();
        if !scenario.named && scenario.place.file.is_some() {
            Err(Cause::Unnamed.into())
        } else if !self.names.insert(name.to_lowercase().into()) {
            Err(Cause::RepeatedName { name: name.into() }.into())
        } else {
            Ok(())
        }
    }
}

/// Resolves the battles of one turn.
struct Roller<'a> {
    input: &'a Battles<'a>,
    seed: &'a Seed,
    page: Option<&'a str>,
    words: Words<'a>,
}

impl<'a> Roller<'a> {
    fn checked(&self, review: impl FnMut(&Scenario) -> Result<()>) -> Done<Stream<'a>> {
        let rules = self.words.rules;
        let weigh = |scenario: &Scenario| Roll::check(scenario, rules).map(|_| 0);
        self.input.checked(weigh, review)
    }

    fn roll(&self, scenario: &Scenario) -> Result<Roll> {
        match &self.input.map {
            Some(input) => Roll::on_map(&input.map, scenario, self.words.rules, self.seed),
            None => Roll::of(scenario, self.words.rules, self.seed),
        }
    }

    fn link(&self, scenario: &Scenario) -> Option<String> {
        let (page, words) = (self.page?, self.words);
        let query = roll_query(
            scenario,
            words.rules,
            self.seed.text(),
            &words.lang.to_string(),
        );
        Some(format!("{page}?{query}"))
    }

    /// Returns the folder, for `finish`.
    fn print(
        &self,
        session: &mut Session,
        battles: Stream<'_>,
        turn: &TurnRecord,
        out: Option<PathBuf>,
    ) -> Done<Option<OutDir>> {
        let Self { seed, words, .. } = *self;
        let question = Question {
            command: "roll",
            files: vec![CsvFile::new("roll.csv", headings())],
            details: true,
            preface: seed_lines(seed, words).into(),
            closing: turn.closing(words),
            fields: serde_json::to_value(turn).ok(),
        };
        let answer = |scenario, _| {
            let (roll, link) = (self.roll(&scenario)?, self.link(&scenario));
            Ok(RollAnswer {
                scenario,
                seed,
                roll,
                link,
                words,
            })
        };
        // A roll has no charts, so none is ever left out.
        let output = Output {
            out,
            charts: usize::MAX,
        };
        session.each_battle(question, battles, words.rules, &output, answer)
    }

    fn post(&self, session: &mut Session, turn: &TurnRecord) -> Done<Vec<u8>> {
        let battles = self.checked(|_| Ok(()))?;
        let format = post_format(session.style.format);
        session.captured(format, |session| {
            self.print(session, battles, turn, None).map(drop)
        })
    }

    /// The battles whose areas change hands on the map; none if there is no map.
    fn captured(&self) -> Done<Vec<Scenario>> {
        if self.input.map.is_none() {
            return Ok(Vec::new());
        }
        let if_captured = |draft: Draft| {
            let scenario = draft.finish(self.words.rules.terms())?;
            Ok(self.roll(&scenario)?.captured.then_some(scenario))
        };
        let captured = self.input.collect(if_captured)?;
        Ok(captured.into_iter().flatten().collect())
    }

    fn record(&self, captured: &[Scenario]) -> Result<TurnRecord> {
        let newly_hopeless = match &self.input.map {
            Some(input) => input.map.newly_hopeless(captured)?,
            None => Vec::new(),
        };
        Ok(TurnRecord::new(self.seed, newly_hopeless))
    }
}

/// The post is for a chat, unless a forum's format is asked for.
fn post_format(printed: Format) -> Format {
    match printed {
        Format::Markdown | Format::Bbcode => printed,
        _ => Format::Chat,
    }
}

pub fn roll(session: &mut Session, rules: &Rules, args: RollArgs) -> Done {
    let roller = Roller {
        input: &session.reader.open(&args.input, rules)?,
        seed: &given_or_fresh(args.seed)?,
        page: args.page.as_deref(),
        words: session.words(rules),
    };
    let format = session.style.format;
    let is_for_chat =
        format == Format::Chat || (args.out.is_some() && post_format(format) == Format::Chat);
    let mut turn = Turn::default();
    let battles = roller.checked(|scenario| {
        let is_too_long = |link: String| link.len() > chat::LONGEST_URL;
        if is_for_chat && roller.link(scenario).is_some_and(is_too_long) {
            return Err(Cause::LinkTooLong.of("--page"));
        }
        turn.add(scenario)
    })?;
    if turn.weathers.len() > 1 {
        session.cautions.push(Caution::MixedWeather);
    }
    drop(turn);

    let captured = roller.captured()?;
    let record = roller.record(&captured)?;
    let dir = roller.print(session, battles, &record, args.out)?;
    if let Some(dir) = &dir {
        dir.put("post.txt", roller.post(session, &record)?)?;
        if let Some(MapInput { map, text }) = &roller.input.map {
            dir.put("map.toml", map.after(text, &captured)?)?;
        }
    }
    session.finish(dir)
}

pub fn seed(session: &mut Session, rules: &Rules, text: Option<Seed>) -> Done {
    session.print(&seed_answer(&given_or_fresh(text)?, session.words(rules)))?;
    session.finish(None)
}
