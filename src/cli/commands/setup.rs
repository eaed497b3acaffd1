//! `rules`, `init` and `completions`.

use std::fs;
use std::io::Write;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::args::Cli;
use crate::cli::console::notice;
use crate::cli::failure::{Done, Failure};
use crate::cli::input::RULES_FILE;
use crate::cli::session::Session;
use crate::render::answer::rules;
use crate::rules::Rules;
use crate::scenario::library;

pub fn rules(session: &mut Session, rules: &Rules) -> Done {
    session.print(&rules::answer(rules))?;
    session.finish(None, false)
}

/// The files become the user's own, so they go in no manifest, and one that exists is kept.
pub fn init(rules: &Rules, folder: &Path) -> Done {
    let rules = rules::file(rules) + "\n";
    let examples = library::files()
        .into_iter()
        .map(|(name, text)| (folder.join("scenarios").join(name), text));
    let (kept, new): (Vec<_>, Vec<_>) = examples
        .chain([(folder.join(RULES_FILE), &*rules)])
        .partition(|file| file.0.exists());
    for (path, text) in &new {
        let (parent, failed) = (path.parent().unwrap_or(folder), Failure::io("write", path));
        fs::create_dir_all(parent).map_err(&failed)?;
        let mut staged = tempfile::Builder::new()
            .make_in(parent, |path| fs::File::create_new(path))
            .map_err(&failed)?;
        staged.write_all(text.as_bytes()).map_err(&failed)?;
        staged
            .persist_noclobber(path)
            .map_err(|refusal| failed(refusal.error))?;
    }
    notice(
        "note",
        &format!(
            "files written to {}: {}; kept as they were: {}",
            folder.display(),
            new.len(),
            kept.len()
        ),
    );
    notice("next", "in that folder, try `kta odds scenarios/`");
    Ok(())
}

pub fn completions(session: &mut Session, shell: Shell) -> Done {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kta", &mut script);
    session.console.print(script)?;
    session.finish(None, false)
}
