//! An answer says what matters first and leaves out what says nothing, in words and in pictures.

use crate::support::{Folder, assert_holds};

const HOPELESS_ATTACK: &str = "odds -a 20jv,2iv -d 12-16jv,3pa --fortified";

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}

/// The words of the chart that a command writes to `file`, however they are broken into lines.
fn chart(command: &str, file: &str) -> String {
    let folder = Folder::new();
    folder.ok(&format!("{command} --out out"));
    let svg = folder.read(&format!("out/{file}"));
    let lines = svg.lines().filter(|line| !line.starts_with('<'));
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_chance_is_followed_by_why() {
    let text = Folder::new().ok("odds -a 30jv,2pa --flank 1jv -d 30jv --fortified --encircled");
    assert_holds(
        &text,
        &[
            "- Attacker: base 47 / 47 / 43 in good / variable / bad weather (superiority: armour).",
            "- Defender: base 30, fortification cancelled by the flank, encirclement +10 %.",
        ],
    );
}

#[test]
fn only_details_keeps_the_rows_that_say_nothing() {
    let (folder, battle) = (Folder::new(), "odds -a 40jv -d 30jv --fortified");
    let idle = [
        "No battle",
        "Attacker higher",
        "Hopeless attacker",
        "not a city",
    ];
    assert_lacks(&folder.ok(battle), &idle);
    assert_holds(&folder.ok(&format!("{battle} --details")), &idle);
}

#[test]
fn a_row_that_may_surprise_is_kept() {
    let folder = Folder::new();
    let city = folder.ok("odds -a 40jv -d 30jv --terrain city --homeland=false");
    assert_holds(&city, &["not a city held from the start"]);
    assert_holds(&folder.ok("odds -a 9iv -d 3jv"), &["Attacker higher"]);
    assert_holds(&folder.ok("odds -a 3jv -d 0-3jv"), &["No battle"]);
}

#[test]
fn a_case_leaves_out_the_side_that_was_known() {
    let text = Folder::new().ok("odds -a 30jv,1ty -d 24-28jv,1ty --fortified=maybe");
    assert_holds(
        &text,
        &[
            "%: the defender has 24 infantry, 1 artillery; no fortification.",
            "%: the defender has 28 infantry, 1 artillery; fortified.",
        ],
    );
}

#[test]
fn a_mix_has_a_short_worksheet_and_no_long_sentence_overruns() {
    let text = Folder::new().ok("odds -a 30jv -d '22 of (3 inf, 1 art, 1 armour, 1 air)'");
    assert_holds(&text, &["Each artillery drawn", "TCV averages"]);
    assert_lacks(&text, &["0–22"]);
    let prose = &text[text.find("- Best case").unwrap()..text.find("Worksheet").unwrap()];
    assert!(
        prose.lines().all(|line| line.chars().count() <= 96),
        "{prose}"
    );
}

#[test]
fn a_shared_weather_does_not_pass_for_a_close_battle() {
    let text = Folder::new().ok(HOPELESS_ATTACK);
    assert_holds(&text, &["Defender wins"]);
    assert_lacks(&text, &["Attacker wins"]);
    let tcvs = chart(HOPELESS_ATTACK, "battle.exact-tcv.svg");
    assert_holds(&tcvs, &["an overlap need not mean a close battle"]);
}

#[test]
fn a_tie_is_drawn_for_the_side_that_wins_it() {
    let (folder, battle) = (Folder::new(), "odds -a 1jv -d 1jv");
    assert_lacks(&folder.ok(battle), &["Attacker wins"]);
    let other_ruling = folder.ok(&format!("{battle} --set outcome.ties=attacker"));
    assert_holds(&other_ruling, &["Attacker wins"]);
    assert_lacks(&other_ruling, &["Defender wins"]);
}

#[test]
fn lopsided_armies_have_a_scale_each() {
    let tcvs = chart("odds -a 1000jv -d 3jv", "battle.exact-tcv.svg");
    assert_holds(&tcvs, &["its own scale", "1,000", " 3 "]);
}

#[test]
fn a_sweep_is_labelled_in_words() {
    let sweep = "sweep -a 2pa -d 30jv --fortified --vary attacker.infantry=10..40 \
                 --vary modifiers.fortification=0,30";
    let (english, finnish) = (
        chart(sweep, "sweep.svg"),
        chart(&format!("{sweep} --lang fi"), "sweep.svg"),
    );
    assert_holds(
        &english,
        &[
            "Attacking infantry",
            "Fortification bonus: 30 %",
            "Attacker also has 2 armour. Defender: 30 infantry.",
        ],
    );
    assert_holds(
        &finnish,
        &["Hyökkääjän jalkaväki", "Linnoitteiden bonus: 30 %"],
    );
    assert_lacks(&(english + &finnish), &["attacker.", "modifiers."]);
}

#[test]
fn armies_against_armies_have_a_figure_each() {
    let sweep = "sweep --vary 'attacker=30jv;20jv 3pa' --vary 'defender=25jv;15jv 2pa'";
    assert_holds(
        &chart(sweep, "sweep.svg"),
        &[
            "20 infantry, 3 armour",
            "Defending army",
            "81.3 %",
            "49.2 %",
            "99.94 %",
            "96.8 %",
        ],
    );
}

#[test]
fn a_flat_curve_is_a_line_of_text() {
    let flat = chart(
        "sweep -a 1000jv -d 3jv --vary luck.range=0..30",
        "sweep.svg",
    );
    assert!(
        flat.ends_with("No change, so not drawn: Capture (100 %)."),
        "{flat}"
    );
}

#[test]
fn tune_marks_its_answer_and_cautions_against_circular_bounds() {
    let tune = "tune -a 40jv -d 30jv --fortified --expect 45%..60% \
                --vary modifiers.fortification=0..60";
    assert_holds(&Folder::new().ok(tune), &["drawn around today's odds"]);
    assert_holds(
        &chart(tune, "tune.svg"),
        &["met at 27 to 34", "Middle of the answer: 31 %"],
    );
}

#[test]
fn a_bad_vary_is_refused_by_name() {
    for command in ["sweep", "tune"] {
        let line = format!("{command} -a 4jv -d 3jv --vary luck.rnage=1..3");
        Folder::new().refuses(&line, &["--vary", "luck.range"]);
    }
}

#[test]
fn a_worksheet_sums_only_the_cases_in_which_a_battle_is_fought() {
    let answer = Folder::new().ok("odds -a 10jv -d 0-1jv");
    assert_holds(&answer, &["10 × 1 = 10", "8–12"]);
    assert!(!answer.contains("superiority"), "{answer}");
}

#[test]
fn a_varied_chance_keeps_its_sign() {
    let sweep = "sweep -a 40jv -d 30jv --vary fortified=1%,1 --format csv";
    assert_holds(&Folder::new().ok(sweep), &["\n1%,0.9", "\n1,0.52"]);
}
