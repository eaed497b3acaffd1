//! Errors in words: the place, the cause and the fix.

use std::fmt;

use itertools::Itertools;

use super::Lang;
use crate::error::{Cause, Error, FileKind, Wanted};
use crate::limits::Limit;
use crate::rules::Arm;
use crate::scenario::Vocabulary;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Lang::En.placed_error(self))
    }
}

impl std::error::Error for Error {}

impl Lang {
    /// The place, the cause and its fix.
    pub fn placed_error(self, error: &Error) -> String {
        let place = error.place();
        let line = place
            .line
            .map(|line| tr!(self, "line {line}", "rivi {line}"));
        let parts = [place.file.as_deref(), line.as_deref(), place.key.as_deref()];
        let place = parts.into_iter().flatten().join(", ");
        format!(
            "{place}{}{}",
            if place.is_empty() { "" } else { ": " },
            self.error(error)
        )
    }

    /// The cause and its fix. Those that only campaigns and the designer's commands meet are in
    /// English alone, as those commands are.
    pub fn error(self, error: &Error) -> String {
        let or_else = |nearest: Option<&str>, fix: String| match nearest {
            Some(word) => tr!(self, "did you mean \"{word}\"?", "tarkoititko \"{word}\"?"),
            None => fix,
        };
        let key = error.place().key.as_deref().unwrap_or_default();
        match error.cause() {
            Cause::PastLimit(limit) => self.limit(*limit),
            Cause::Unreadable {
                text,
                wanted,
                nearest,
            } => {
                let wanted = self.wanted(*wanted);
                let fix = or_else(*nearest, tr!(self, "write {wanted}", "kirjoita {wanted}"));
                tr!(
                    self,
                    "cannot read \"{text}\"; {fix}",
                    "\"{text}\" ei kelpaa; {fix}"
                )
            }
            Cause::UnknownArm { word, nearest } => {
                let arms = tr!(
                    self,
                    "the arms are infantry, artillery, armour and air",
                    "aselajit ovat JV, TY, PA ja IV"
                );
                let fix = or_else(nearest.and_then(Arm::named).map(|arm| self.arm(arm)), arms);
                tr!(
                    self,
                    "\"{word}\" is not an arm; {fix}",
                    "\"{word}\" ei ole aselaji; {fix}"
                )
            }
            Cause::NegativeCount(text) => tr!(
                self,
                "\"{text}\" has a negative count; write 0 or more",
                "\"{text}\": määrä on negatiivinen; kirjoita 0 tai enemmän"
            ),
            Cause::FractionalCount(text) => tr!(
                self,
                "{text} is not a whole number; write a whole count, such as 3 or 2500",
                "{text} ei ole kokonaisluku; kirjoita esimerkiksi 3 tai 2500"
            ),
            Cause::BackwardRange(text) => tr!(
                self,
                "the range {text} runs backwards; write the lower count first",
                "väli {text} on väärin päin; kirjoita pienempi luku ensin"
            ),
            Cause::Date(text) => tr!(
                self,
                "\"{text}\" looks like a range that a spreadsheet turned into a date; format the cell as text and type it again, or write it as 8..12",
                "\"{text}\" näyttää päivämääräksi muuttuneelta väliltä; muotoile solu tekstiksi tai kirjoita 8..12"
            ),
            Cause::CountWithoutArm(count) => tr!(
                self,
                "{count} of which arm? Write it as \"{count} infantry\"",
                "luvulta {count} puuttuu aselaji; kirjoita \"{count} JV\""
            ),
            Cause::ArmWithoutCount(arm) => tr!(
                self,
                "\"{arm}\" has no count; write it as \"1 {arm}\"",
                "määrä puuttuu; kirjoita \"1 {arm}\""
            ),
            Cause::TwoRanges => tr!(
                self,
                "one arm has two ranges; write them as one range",
                "samalla aselajilla on kaksi väliä; kirjoita ne yhtenä välinä"
            ),
            Cause::RangeNotAllowed => tr!(
                self,
                "a range is not allowed here; write the real number",
                "väli ei käy tähän; kirjoita tarkka määrä"
            ),
            Cause::UnknownKey { nearest } => {
                let listed = tr!(
                    self,
                    "`kta odds --help` lists a battle's keys, `kta rules` the rules' and `kta campaign --help` a campaign's",
                    "`kta odds --help` luettelee taistelun avaimet ja `kta rules` sääntöjen"
                );
                let fix = or_else(nearest.as_deref(), listed);
                tr!(self, "unknown key; {fix}", "tuntematon avain; {fix}")
            }
            Cause::RepeatedKey => {
                tr!(
                    self,
                    "given twice; keep one",
                    "annettu kahdesti; jätä vain toinen"
                )
            }
            Cause::MissingKey => "missing or empty; add it".into(),
            Cause::MissingArmy => tr!(
                self,
                "no army is given; write one such as \"10 infantry\", or \"none\" (as a flag, --{key})",
                "joukot puuttuvat; kirjoita esimerkiksi \"10 JV\" tai \"ei\" (valitsimena --{key})"
            ),
            Cause::HopelessWithoutSide => tr!(
                self,
                "which side is hopeless? Write attacker, defender or both, or use the keys attacker-hopeless and defender-hopeless",
                "kumpi on toivoton? Kirjoita hyökkääjä, puolustaja tai molemmat"
            ),
            Cause::Toml(message) => tr!(
                self,
                "not valid TOML: {message}. Text, a number with a decimal comma or %, and a key with ä or ö go in straight double quotes, as in terrain = \"city\"",
                "virheellistä TOML-kieltä ({message}); teksti ja ääkkösiä sisältävät avaimet kirjoitetaan lainausmerkkeihin"
            ),
            Cause::WrongFile(FileKind::Battle) => {
                "this is a battle; give it as INPUT, as in `kta odds FILE`".into()
            }
            Cause::WrongFile(FileKind::Rules) => {
                "this is a rules file; give it with --rules".into()
            }
            Cause::WrongFile(FileKind::Campaign) => {
                "this is a campaign; play it with `kta campaign FILE`".into()
            }
            Cause::Sheet(fault) => self.worded("sheet", fault),
            Cause::Baseline(message) => {
                format!("not a baseline ({message}); give the balance.json that `kta report` wrote")
            }
            Cause::BaselineVersion(format) => {
                format!(
                    "the baseline has format {format}, which this kta does not know; upgrade kta"
                )
            }
            Cause::HomelandOutsideCity => tr!(
                self,
                "only a city gives the homeland bonus; set terrain to city, or homeland to false",
                "vain kaupunki antaa kotimaan lisän; valitse maastoksi kaupunki tai poista lisä"
            ),
            Cause::HopelessInCity => tr!(
                self,
                "a defender who holds a city is not hopeless; change the terrain or the hopelessness",
                "kaupunkia hallitseva puolustaja ei ole toivoton; vaihda maasto tai poista toivottomuus"
            ),
            Cause::StepDoesNotDivide => tr!(
                self,
                "the step must be above 0 and divide luck.range; change one of them",
                "askeleen on oltava yli 0, ja vaihteluvälin on oltava sillä jaollinen"
            ),
            Cause::FacesAndRange => {
                "luck.faces stands in place of range and step; keep one or the other".into()
            }
            Cause::NotALuckFace => tr!(
                self,
                "the luck roll cannot give this result; `kta rules` shows what it can",
                "sattuma ei voi saada tätä arvoa; `kta rules` näyttää mahdolliset"
            ),
            Cause::UnknownWeatherMatters => tr!(
                self,
                "the weather changes this battle, so it must be known; write good, variable or bad",
                "sää vaikuttaa tähän taisteluun; kirjoita hyvä, vaihteleva tai huono"
            ),
            Cause::UnknownArea { name, nearest } => {
                format!(
                    "there is no area \"{name}\"; {}",
                    or_else(nearest.as_deref(), "add it under [areas]".into())
                )
            }
            Cause::UnknownNation { name, nearest } => {
                format!(
                    "there is no nation \"{name}\"; {}",
                    or_else(nearest.as_deref(), "make it the owner of an area".into())
                )
            }
            Cause::SimilarNations(name, other) => {
                format!(
                    "did you mean \"{other}\"? If \"{name}\" is another nation, list them all at the top: nations = [\"{other}\", \"{name}\"]"
                )
            }
            Cause::NoBorder(area, other) => {
                format!(
                    "\"{area}\" and \"{other}\" share no border; add it to the borders of either"
                )
            }
            Cause::AttackedTwice(area) => {
                format!("\"{area}\" is attacked twice in one turn; join the attacks into one")
            }
            Cause::HopelessWithCity(nation) => {
                format!("\"{nation}\" holds a city, so it is not hopeless; take it off the list")
            }
            Cause::Unnamed => tr!(
                self,
                "the battle has no name, and here each needs its own; give it one",
                "taistelulla ei ole nimeä; anna jokaiselle oma"
            ),
            Cause::RepeatedName(name) => tr!(
                self,
                "the name \"{name}\" is used twice, and here each must be unique; rename one",
                "nimi \"{name}\" on käytössä kahdesti; anna jokaiselle oma"
            ),
            Cause::NotVariable => "this key does not bear on the odds; vary another".into(),
            Cause::Unused => {
                format!(
                    "no input uses this rule, so the odds would not move; {}",
                    unused_hint(key)
                )
            }
            Cause::NoExpectations => {
                "no input has bounds to meet; add a key such as expect = \"20%..40%\"".into()
            }
        }
    }

    fn wanted(self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Army => tr!(
                self,
                "an army such as \"10 infantry, 2 armour\"",
                "joukot, kuten \"10 JV, 2 PA\""
            ),
            Wanted::Count => tr!(
                self,
                "a count such as 10, or a range such as 8-12",
                "määrä, kuten 10, tai väli, kuten 8-12"
            ),
            Wanted::YesOrNo => tr!(self, "true or false", "kyllä tai ei"),
            Wanted::Side => tr!(self, "attacker or defender", "hyökkääjä tai puolustaja"),
            Wanted::Terrain => {
                tr!(self, "normal, broken or city", "tavallinen, rikkonainen tai kaupunki")
            }
            Wanted::Weather => tr!(
                self,
                "good, variable, bad, any, or weights such as \"good 2, bad 1\" (percents must add up to 100)",
                "hyvä, vaihteleva, huono tai painot, kuten \"hyvä 2, huono 1\""
            ),
            Wanted::Percent => tr!(
                self,
                "a percent such as 30 or -12.5, down to tenths",
                "prosenttiluku, kuten 30 tai -12,5"
            ),
            Wanted::Size => {
                tr!(self, "a percent of 0 or more", "prosenttiluku, joka on vähintään 0")
            }
            Wanted::Chance => {
                tr!(self, "a chance from 0% to 100%", "todennäköisyys väliltä 0–100 %")
            }
            Wanted::Bounds => tr!(
                self,
                "bounds, lowest first, such as \"20%..40%\", \"..40%\" or \"90%..\"",
                "rajat, kuten 20%..40%"
            ),
            Wanted::Whole { least } => {
                tr!(self, "a whole number, at least {least}", "kokonaisluku, vähintään {least}")
            }
            Wanted::Runs => "a whole number of runs, such as 1000000 or 10M".into(),
            Wanted::Values => "KEY=VALUES, with values such as 1..60 (lowest first), 0..50:5 or good,bad, and no comma inside a number".into(),
            Wanted::Assignment => "KEY=VALUE, such as modifiers.fortification=40".into(),
            Wanted::LuckOrder => tr!(self, "summed or last", "summed tai last"),
            Wanted::Halves => tr!(self, "up, down or even", "up, down tai even"),
            Wanted::Text => tr!(self, "a single value", "yksi arvo"),
            Wanted::Table => "a table of keys and values".into(),
            Wanted::Neighbours => "the neighbours that the area is fortified against, such as [\"Korpi\"]".into(),
        }
    }

    fn limit(self, limit: Limit) -> String {
        let what = match limit {
            Limit::Units => self.pick("units of an arm", "yksikköä aselajia kohti"),
            Limit::RangeCounts => self.pick("counts in a range", "lukua yhdellä välillä"),
            Limit::LuckFaces => self.pick("luck faces", "sattuman arvoa"),
            Limit::UnitValue => self.pick("for a unit's value", "yksikön arvona"),
            Limit::Superiority => self.pick("for superiority", "ylivoiman kertoimena"),
            Limit::Percent => self.pick("% either way", "% kumpaankin suuntaan"),
            Limit::WeatherWeight => self.pick("for a weather's weight", "sään painona"),
            Limit::NameLength => self.pick("characters in a name", "merkkiä nimessä"),
            Limit::Runs => "runs in all",
            Limit::Threads => "threads",
            Limit::SweepPoints => "points in a sweep",
            Limit::FileBytes => "bytes (64 MiB) in a file",
            Limit::Columns => "columns",
            Limit::TomlSigns => "commas, dots, brackets and equals signs in a TOML file",
            Limit::Areas => "areas",
            Limit::Attacks => "attacks or turns",
            Limit::Origins => "areas that one attack starts from",
            Limit::ExactWork => {
                "steps of work for one exact answer; narrow the ranges, or use fewer luck faces"
            }
            Limit::SearchWork => {
                "steps of work for one search or sweep; narrow the ranges, or vary fewer values"
            }
            Limit::PageWork => self.pick(
                "steps of work on this page; narrow the ranges, or use the kta command",
                "laskuaskelta tällä sivulla; kavenna välejä tai käytä kta-komentoa",
            ),
        };
        let max = self.whole(limit.max());
        tr!(
            self,
            "past the limit of {max} {what}",
            "raja ylittyy: enintään {max} {what}"
        )
    }
}

fn unused_hint(key: &str) -> &'static str {
    match key {
        "modifiers.fortification" => "add --fortified, with no ground unit on the flank",
        "modifiers.encirclement" => "add --encircled",
        "modifiers.homeland" => "add --terrain city",
        "modifiers.hopeless" => "add --attacker-hopeless or --defender-hopeless",
        "modifiers.superiority" => "give one side an arm that the other lacks",
        _ => "give a side this arm, in this terrain and weather",
    }
}
