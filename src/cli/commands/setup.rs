//! `rules`, `init` and `completions`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use clap_complete::Shell;

use crate::cli::console::notice;
use crate::cli::failure::{Done, Failure};
use crate::cli::input::RULES_FILE;
use crate::cli::session::Session;
use crate::cli::{help, lang};
use crate::render::answer::rules;
use crate::render::{Lang, Words};
use crate::rules::Rules;
use crate::scenario::library;

const WORKFLOW_FILE: &str = ".github/workflows/balance.yml";

pub fn rules(session: &mut Session, rules: &Rules) -> Done {
    session.print(&rules::answer(session.words(rules)))?;
    session.finish(None)
}

/// The files become the user's own, so they go in no manifest, and one that exists is kept.
pub fn init(rules: &Rules, folder: &Path) -> Done {
    let rules = rules::file(Words::new(lang(), rules)) + "\n";
    let workflow = workflow(lang());
    let examples = library::files()
        .into_iter()
        .map(|(name, text)| (folder.join("scenarios").join(name), text));
    let own = [(RULES_FILE, &*rules), (WORKFLOW_FILE, &*workflow)];
    let (mut written, mut kept) = (0, 0);
    for (path, text) in examples.chain(own.map(|(name, text)| (folder.join(name), text))) {
        if path.exists() {
            kept += 1;
        } else {
            write_new(&path, text).map_err(Failure::io("write", &path))?;
            written += 1;
        }
    }
    let folder = folder.display().to_string();
    let done = t!(
        lang(),
        "init-done",
        folder = folder,
        written = written,
        kept = kept
    );
    notice("note", &done);
    notice("next", &t!(lang(), "init-next"));
    notice("next", &t!(lang(), "gate-init-next", file = WORKFLOW_FILE));
    Ok(())
}

/// The template, with each `@@id@@` replaced by that message.
fn workflow(lang: Lang) -> String {
    let parts = include_str!("workflow.yml").split("@@").enumerate();
    let worded = parts.map(|(at, part)| match at % 2 {
        0 => part.into(),
        _ => t!(lang, part),
    });
    worded.collect()
}

/// Writes the whole file or none of it, and never over another.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut staged = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    staged.write_all(text.as_bytes())?;
    staged.persist_noclobber(path)?;
    Ok(())
}

pub fn completions(session: &mut Session, shell: Shell) -> Done {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::described(lang()), "kta", &mut script);
    session.console.print(script)?;
    session.finish(None)
}
