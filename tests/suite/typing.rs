//! What people type before they have read the manual.

use crate::support::Folder;

#[test]
fn a_refusal_shows_how_to_write_what_was_meant() {
    for (army, fix) in [
        ("10 inf, maybe air", "\"1 air\""),
        ("10, 12 or 14 infantry", "10 or 12 or 14 infantry"),
        ("10 inf, 2 tanks maybe", "maybe 2 air"),
        ("10 inf, 2 air (30%)", "2 air 30%"),
        ("JV 30+", "write a range"),
        ("2 tanks?", "maybe 2 air"),
        ("20 of (75% inf, 25% art)", "whole proportions"),
        ("10 anti-tanks", "\"anti-tanks\" is not an arm"),
    ] {
        Folder::new().refuses(&format!("odds -a 9jv -d '{army}'"), &[fix]);
    }
    for value in ["30%", "no"] {
        let line = format!("odds -a 9jv -d 9jv --fortified {value}");
        Folder::new().refuses(&line, &[&format!("--fortified={value}")]);
    }
}

#[test]
fn other_spellings_give_the_same_battle() {
    let folder = Folder::new();
    for (typed, plain) in [
        ("-a '10 JV:tä, 1 PA:ta'", "-a '10jv 1pa'"),
        ("-a 14jv --hopeless attacker", "-a 14jv --attacker-hopeless"),
    ] {
        let capture = |flags| folder.capture(&format!("{flags} -d 12jv"));
        assert_eq!(capture(typed), capture(plain));
    }
}

#[test]
fn a_mistake_in_a_rules_file_is_given_its_own_fix() {
    for (rules, fix) in [
        ("[superiority]\nmultiplier = 1.5", "modifiers.superiority"),
        ("[luck]\nrange = 10\n[luck]\nstep = 5", "under one heading"),
        ("[units]\ninfantry = .5", "0.5"),
        (
            "[new.conditions]\nriver = { side = 'attacker', modifier = -15 }",
            "[modifiers]",
        ),
    ] {
        Folder::with(&[("r.toml", rules)]).refuses("rules --rules r.toml", &["line", fix]);
    }
    Folder::new().refuses("compare --against standard .", &["before --against"]);
}
