//! Runs every `$ kta` command in the manual, in a starter folder, against the output shown there.
//! After a deliberate change, `TRYCMD=overwrite cargo test --test manual` rewrites that output.

use std::process::Command;

#[test]
fn the_manual_shows_real_output() {
    let (root, folder) = (env!("CARGO_MANIFEST_DIR"), tempfile::tempdir().unwrap());
    std::env::set_current_dir(folder.path()).unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_kta"))
            .arg("init")
            .status()
            .unwrap()
            .success()
    );
    let pages =
        ["README.md", "docs/*.md", "tests/data/*.trycmd"].map(|pages| format!("{root}/{pages}"));
    let cases = trycmd::TestCases::new();
    pages
        .iter()
        .fold(
            cases.register_bin("kta", std::path::Path::new(env!("CARGO_BIN_EXE_kta"))),
            |cases, page| cases.case(page),
        )
        .run();

    // The charts in the manual are the ones that its commands draw.
    for (shown, drawn) in [
        ("main-job.svg", "out/fortified-city.margin.svg"),
        ("effects.svg", "forts/fortified-border.effects.svg"),
        ("curves.svg", "forts/sweep.svg"),
        ("heat-map.svg", "trenches/sweep.svg"),
        ("campaign.svg", "plan/campaign.svg"),
    ] {
        let (shown, drawn) = (
            format!("{root}/docs/images/{shown}"),
            std::fs::read_to_string(drawn).unwrap(),
        );
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            std::fs::write(&shown, &drawn).unwrap();
        }
        assert!(
            std::fs::read_to_string(&shown)
                .unwrap()
                .lines()
                .eq(drawn.lines()),
            "{shown} is out of date"
        );
    }
}
