//! `campaign`.

use crate::analysis::campaign::Outlook;
use crate::cli::args;
use crate::cli::console::Progress;
use crate::cli::failure::Done;
use crate::cli::session::Session;
use crate::engine;
use crate::engine::monte_carlo::Sampling;
use crate::limits::Limit;
use crate::render::answer::campaign::answer;
use crate::rules::Rules;
use crate::scenario::campaign;

pub fn run(session: &mut Session, rules: &Rules, args: &args::Campaign) -> Done {
    let campaign = campaign::read(
        &session.reader.text(&args.file)?,
        &args.file.display().to_string(),
        rules.terms(),
    )?;
    Limit::CampaignWork.check(engine::campaign::work(&campaign, rules, args.runs))?;
    let dir = session.out_dir(args.out.as_deref(), "campaign")?;
    let progress = Progress::new(args.runs, "runs");
    let sampling = Sampling {
        runs: args.runs,
        seed: args.draws.seed,
        progress: &|done| progress.advance(done),
    };
    let outlook = Outlook::of(&campaign, rules, sampling)?;
    drop(progress);
    session.answer(
        answer(&campaign, &outlook, session.words(rules)),
        rules,
        dir.zip(Some("campaign.csv")),
    )
}
