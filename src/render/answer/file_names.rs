//! File names made from the names of battles.

use itertools::{Itertools, chain};
use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use crate::scenario::fold;

/// Gives names file names that are safe on any system, and never the same one twice.
#[derive(Default)]
pub struct FileNames(FxHashSet<String>);

impl FileNames {
    pub fn claim(&mut self, name: &str) -> String {
        let stem = stem(name);
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let free = chain!([stem.clone()], numbered).find(|each| self.0.insert(each.clone()));
        free.expect("numbers never run out")
    }
}

fn stem(name: &str) -> String {
    let folded = fold(name);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).join("-");
    stem.truncate(60);
    if stem == name.to_lowercase().replace(' ', "-") && !is_windows_device(&stem) {
        return stem;
    }
    // A mark of the whole name keeps apart names that lose letters, from one run to the next too.
    let digest = Sha256::digest(name);
    let mark = digest[..3]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .join("");
    format!("{stem}-{mark}").trim_start_matches('-').into()
}

/// Windows reserves these names, whatever extension follows.
fn is_windows_device(stem: &str) -> bool {
    matches!(stem, "con" | "prn" | "aux" | "nul")
        || matches!(
            stem.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        )
}
