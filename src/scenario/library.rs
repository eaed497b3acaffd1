//! The example scenarios, built into the program.

use include_dir::{Dir, include_dir};

use super::{Draft, Scenario};
use crate::rules::Rules;

static FOLDER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");

/// Every example's path below `scenarios/`, with its text, in name order.
pub fn files() -> Vec<(String, &'static str)> {
    let folders = [&FOLDER].into_iter().chain(FOLDER.dirs());
    let mut files = Vec::new();
    for file in folders.flat_map(Dir::files) {
        if let (Some(path), Some(text)) = (file.path().to_str(), file.contents_utf8()) {
            files.push((path.replace('\\', "/"), text));
        }
    }
    files.sort();
    files
}

/// The examples that are one battle each.
pub fn battles() -> Vec<Scenario> {
    let terms = &Rules::standard().terms;
    let single = files()
        .into_iter()
        .filter(|(path, _)| path.ends_with(".toml") && !path.contains('/'));
    single
        .filter_map(|(path, text)| {
            Draft::from_toml(text, &path, terms)
                .and_then(|draft| draft.finish(terms))
                .ok()
        })
        .collect()
}
