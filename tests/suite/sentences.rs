//! Whatever an answer quotes is taken from its text, and must give that figure when typed back.

mod advice;
mod odds;
mod rules;
mod wording;

use itertools::{Itertools, iproduct};

use crate::support::Folder;

const LANGUAGES: [&str; 2] = ["en", "fi"];

const RULES: [&str; 3] = [
    "",
    include_str!("../../scenarios/rules/gentle-slopes.toml"),
    include_str!("../../scenarios/rules/marines.toml"),
];

/// Someone who reads answers in one language, under one set of rules.
struct Reader {
    folder: Folder,
    lang: &'static str,
    /// Flags that put what the rules add into a battle.
    extras: &'static str,
}

fn readers() -> Vec<Reader> {
    iproduct!(RULES, LANGUAGES)
        .map(|(rules, lang)| Reader {
            folder: Folder::with(&[("kta-rules.toml", rules)]),
            lang,
            extras: if rules.contains("marines") {
                "--set attacker.marines=2 --set river=20% --terrain mountain"
            } else {
                ""
            },
        })
        .collect()
}

/// What stands between the first `start` and the next `end`.
#[track_caller]
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text
        .split_once(start)
        .unwrap_or_else(|| panic!("no {start:?} in:\n{text}"))
        .1;
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}

/// Each figure that is followed by a percent sign, with the sign.
fn percents(text: &str) -> Vec<String> {
    let pairs = text.split(' ').tuple_windows();
    pairs
        .filter(|(_, sign)| sign.starts_with('%'))
        .map(|(figure, _)| format!("{figure} %"))
        .collect()
}

/// The text without its line breaks and columns.
fn flowing(text: &str) -> String {
    text.split_ascii_whitespace().join(" ") + " "
}

impl Reader {
    fn says<'a>(&self, english: &'a str, finnish: &'a str) -> &'a str {
        if self.lang == "en" { english } else { finnish }
    }

    fn ask(&self, command: &str) -> String {
        self.folder.ok(&format!("{command} --lang {}", self.lang))
    }

    /// The chance in the headline of `odds`, as it is printed.
    fn odds(&self, flags: &str) -> String {
        let answer = self.ask(&format!("odds {flags}"));
        let row = between(&answer, self.says("\nCapture  ", "\nValtaus  "), "\n");
        percents(&flowing(row)).remove(0)
    }

    /// The flags for a battle as an answer words it.
    fn flags(&self, battle: &str) -> String {
        let (armies, place) = battle.split_once("; ").expect(battle);
        let (attackers, defender) = armies
            .split_once(self.says(" against ", " vastaan "))
            .expect(battle);
        let (main, flank) = match attackers.strip_suffix(self.says(" on the flank", " sivustasta"))
        {
            Some(both) => both
                .split_once(self.says(" and ", " ja "))
                .unwrap_or(("0", both)),
            None => (attackers, "0"),
        };
        let (terrain, rest) = place.split_once(", ").expect(battle);
        let terrain = terrain.trim_end_matches(" terrain");
        let rest = rest.split(", ").map(|each| self.flag(each)).join(" ");
        format!("-a '{main}' --flank '{flank}' -d '{defender}' --terrain '{terrain}' {rest}")
    }

    fn flag(&self, said: &str) -> String {
        if said == self.says("any weather", "sää ei tiedossa") {
            String::new()
        } else if let Some(weather) = said.strip_suffix(self.says(" weather", " sää")) {
            format!("--weather {weather}")
        } else if let Some(absent) = said.strip_prefix(self.says("not ", "ei ")) {
            format!("--set '{absent}=no'")
        } else if let Some(chance) = percents(said).pop() {
            format!("--set '{}={chance}'", said.trim_end_matches(&chance).trim())
        } else {
            format!("--set '{said}=yes'")
        }
    }

    /// Checks a sentence such as "Worst case 9.3 %: 20 infantry against …".
    #[track_caller]
    fn check_case(&self, answer: &str, opening: &str) {
        let (chance, battle) = between(answer, opening, ". ").split_once(": ").unwrap();
        assert_eq!(self.odds(&self.flags(battle)), chance, "{opening}{battle}");
    }
}
