//! Both languages say everything, and a language changes nothing that a program reads.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use kta::Rules;

use crate::support::{Folder, assert_holds};

/// A message's variables, and the words of its fixed text.
#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    words: BTreeSet<String>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.extend(words(value)),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            self.variables.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|each| self.add_pattern(&each.value));
        }
    }
}

/// Keys such as `attacker.infantry` are the same in every language, and count as one word.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic() && !"._-/".contains(c))
        .map(|word| word.trim_matches('.').to_lowercase())
        .filter(|word| word.len() > 2)
}

/// The text of every file at or below a path of the project, that has this extension.
fn texts(path: &Path, extension: &str) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| texts(&entry.unwrap().path(), extension))
            .collect(),
        Err(_) if path.extension().is_some_and(|own| own == extension) => {
            vec![fs::read_to_string(path).unwrap()]
        }
        Err(_) => Vec::new(),
    }
}

fn messages(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for text in texts(Path::new(&format!("locales/{language}.ftl")), "ftl") {
        for entry in fluent_syntax::parser::parse(&*text).unwrap().body {
            let Entry::Message(parsed) = entry else {
                continue;
            };
            let mut message = Message::default();
            message.add_pattern(&parsed.value.unwrap());
            let id = parsed.id.name;
            assert!(messages.insert(id.into(), message).is_none(), "{id} twice");
        }
    }
    messages
}

#[test]
fn each_language_has_every_message_with_the_same_variables() {
    let (english, finnish) = (messages("en"), messages("fi"));
    for id in english.keys().chain(finnish.keys()) {
        let variables = [&english, &finnish].map(|all| all.get(id).map(|each| &each.variables));
        assert_eq!(variables[0], variables[1], "{id}");
    }
}

#[test]
fn every_id_in_the_code_has_a_message() {
    let (english, mut found) = (messages("en"), 0);
    for source in texts(Path::new("src"), "rs") {
        let code: String = source
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        for (at, _) in code.match_indices("t!(") {
            let is_other_macro = code[..at].ends_with(char::is_alphanumeric);
            let after_language = code[at..]
                .split_once(',')
                .unwrap_or_default()
                .1
                .trim_start();
            if !is_other_macro && let Some(quoted) = after_language.strip_prefix('"') {
                let id = quoted.split('"').next().unwrap();
                assert!(english.contains_key(id), "no message {id}");
                found += 1;
            }
        }
    }
    assert!(found > 200, "only {found} ids were found");
}

/// The words that only the English answers have.
fn english_in(text: &str) -> BTreeSet<String> {
    let [english, finnish] = ["en", "fi"].map(|language| {
        let all = messages(language).into_values().flat_map(|each| each.words);
        all.collect::<BTreeSet<_>>()
    });
    // A command to paste is written in keys, which are the same in every language.
    text.lines()
        .filter(|line| !line.contains("kta odds --"))
        .flat_map(words)
        .filter(|word| english.contains(word) && !finnish.contains(word))
        .collect()
}

fn finnish_game() -> Folder {
    Folder::with(&[(
        "vuoro.csv",
        "name;attacker;defender;fortified;weather;expect\n\
        Ähtäri;40 jv, 2 iv;30 jv;x;good;10%..20%\n\
        7.1;12 jv;10 jv;;bad;1%..99%\n",
    )])
}

const COMMANDS: [&str; 11] = [
    "odds -a '20 jv, 4 iv' -d '20-26 jv' --fortified --terrain city",
    "odds vuoro.csv",
    "simulate vuoro.csv --runs 1000",
    "need vuoro.csv --reserve '3 pa, 1 iv'",
    "roll vuoro.csv --seed kuusi",
    "effects vuoro.csv",
    "effects",
    "sweep -a 9jv -d 9jv --vary attacker.infantry=8..11 --vary weather=good,bad",
    "sweep vuoro.csv --vary attacker.infantry=8..11 --runs 100",
    "tune vuoro.csv --vary defender.infantry=1..50",
    "report vuoro.csv --runs 1000",
];

#[test]
fn no_english_is_left_in_a_finnish_answer() {
    let folder = finnish_game();
    for command in COMMANDS {
        let run = folder.run(&format!("{command} --lang fi"));
        assert!(run.status < 2, "{command}: {}", run.stderr);
        assert_eq!(english_in(&run.stdout), BTreeSet::new(), "{command}");
        assert!(!english_in(&folder.run(command).stdout).is_empty());
    }
}

#[test]
fn no_english_is_left_in_a_finnish_campaign_or_rules_file() {
    let campaign = include_str!("../../scenarios/campaigns/way-back.toml");
    let answer = Folder::with(&[("c.toml", campaign)]).ok("campaign c.toml --runs 100 --lang fi");
    assert!(english_in(&answer).is_subset(&english_in(campaign)));

    let rules = Rules::default();
    let file = Folder::new().ok("rules --lang fi");
    let comments = file
        .lines()
        .filter(|line| line.starts_with('#') && !line.contains(['=', '[']));
    assert_eq!(english_in(&comments.collect::<String>()), BTreeSet::new());
    assert_eq!(Rules::from_toml(&file, "").unwrap(), rules);
}

#[test]
fn a_language_changes_neither_json_nor_printed_csv() {
    let folder = finnish_game();
    for command in COMMANDS {
        for format in ["json", "csv"] {
            let [english, finnish] = ["en", "fi"].map(|lang| {
                folder
                    .run(&format!("{command} --format {format} --lang {lang}"))
                    .stdout
            });
            assert!(!english.is_empty() && english == finnish, "{command}");
        }
    }
}

#[test]
fn finnish_files_suit_a_finnish_spreadsheet_and_charts_name_house_rules() {
    let folder = finnish_game();
    let flags = "--lang fi --set modifiers.fortification=50 --out o";
    let printed = folder.ok(&format!("odds vuoro.csv --format csv --charts 1 {flags}"));
    assert_holds(&printed, &["name,capture,", "\n7.1,0."]);
    assert_holds(
        &folder.read("o/odds.csv"),
        &["\u{feff}name;capture;", "\n7.1;0,"],
    );
    folder.ok(&format!(
        "sweep vuoro.csv --vary attacker.infantry=8..11 {flags}"
    ));
    assert_holds(
        &folder.read("o/sweep.csv"),
        &["\u{feff}name;attacker.infantry;", "\n7.1;11;0,"],
    );
    for chart in folder
        .names("o")
        .iter()
        .filter(|name| name.ends_with(".svg"))
    {
        assert_holds(&folder.read(&format!("o/{chart}")), &["säännöt:"]);
    }
}

#[test]
fn the_page_speaks_finnish_and_its_download_names_house_rules() {
    let respond = |query| kta::page_reply(query, &Rules::default(), "fi");
    assert_holds(&respond("do=example:Pocket"), &[">Motti<", ">Kahakka<"]);
    assert_holds(
        &respond("attacker=9jv&defender=8jv&weather=good+2,+bad+1&luck.range=10"),
        &[
            "Hyvä sää 2/3, huono sää 1/3",
            "%EF%BB%BFname%3Bcapture",
            "house_rules",
            "%3Bluck.range%20%3D%2010",
        ],
    );
}
