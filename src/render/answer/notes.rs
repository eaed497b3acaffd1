//! What an answer says of its input as a whole.

use itertools::Itertools;
use serde::Serialize;

use crate::render::Words;

#[derive(Clone, Default, Serialize)]
pub struct Notes {
    /// The headings of the input's columns that had no part in the answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ignored_columns: Vec<String>,
    #[serde(rename = "notes", skip_serializing_if = "Vec::is_empty")]
    pub cautions: Vec<Caution>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Caution {
    /// The battles of one turn are rolled in different weathers.
    MixedWeather,
    /// Several battles each draw on the whole of one reserve.
    ReserveForEach,
    /// A battle says where its attackers come from, but there is no map to look that up on.
    FromWithoutMap,
}

impl Notes {
    /// These notes, and the house rules, a sentence each.
    pub fn lines(&self, words: Words<'_>) -> Vec<String> {
        let mut lines = vec![words.house_rules()];
        if !self.ignored_columns.is_empty() {
            let columns = self
                .ignored_columns
                .iter()
                .map(|each| format!("\"{each}\""))
                .join(", ");
            lines.push(t!(words, "note-ignored-columns", columns = &columns));
        }
        lines.extend(self.cautions.iter().map(|caution| match caution {
            Caution::MixedWeather => t!(words, "note-mixed-weather"),
            Caution::ReserveForEach => t!(words, "note-reserve-for-each"),
            Caution::FromWithoutMap => t!(words, "note-from-without-map"),
        }));
        lines.retain(|line| !line.is_empty());
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Lang;
    use crate::rules::Rules;

    #[test]
    fn ignored_columns_are_listed_in_prose_and_in_json() {
        let notes = Notes {
            ignored_columns: vec!["Date".into(), "GM".into()],
            ..Notes::default()
        };
        let lines = notes.lines(Words::new(Lang::En, &Rules::default()));
        assert_eq!(lines, [r#"Columns that were ignored: "Date", "GM"."#]);
        assert_eq!(
            serde_json::to_string(&notes).unwrap(),
            r#"{"ignored_columns":["Date","GM"]}"#
        );
    }
}
