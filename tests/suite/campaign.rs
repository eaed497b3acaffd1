//! Each rule that carries over, changing a later battle.

use serde_json::Value;

use crate::limits::road;
use crate::support::{Folder, assert_close, assert_holds, list, number};

const MAP: &str = "[areas]
Harju = { owner = 'Blue', terrain = 'city', borders = ['Korpi', 'Ranta'], fortified = ['Korpi'] }
Ranta = { owner = 'Blue', borders = ['Korpi', 'Salo'] }
Salo = { owner = 'Blue' }
Korpi = { owner = 'Red', terrain = 'city' }
";
const CUT_THE_RETREAT: &str = "Red|Ranta|Korpi = '99jv'|1jv";
const STORM: &str = "Red|Harju|Korpi = '40jv'|30jv";
const OVERRUN: &str = "Red|Harju|Korpi = '99jv'|1jv";
const RETAKE: &str = "Blue|Harju|Ranta = '99jv'|1jv";

/// Each attack is `by|target|from|defender`.
fn file(map: &str, turns: &[&[&str]]) -> Folder {
    let attack = |attack: &&str| {
        let [by, target, from, defender] = attack.split('|').collect::<Vec<_>>()[..] else {
            panic!("{attack}")
        };
        format!(
            "[[turns.attacks]]\nby = '{by}'\ntarget = '{target}'\nfrom = {{ {from} }}\ndefender = '{defender}'\n"
        )
    };
    let turn = |attacks: &&[&str]| {
        format!(
            "[[turns]]\n{}",
            attacks.iter().map(attack).collect::<String>()
        )
    };
    Folder::with(&[(
        "plan.toml",
        &format!("{map}{}", turns.iter().map(turn).collect::<String>()),
    )])
}

/// Every simulated figure must be within five standard errors of its exact one.
fn assert_agrees(json: &Value, runs: f64) {
    match json {
        Value::Object(figure) if figure.contains_key("simulated") => {
            let (exact, simulated) = (number(&figure["exact"]), number(&figure["simulated"]));
            assert!(
                (exact - simulated).abs() <= 5.0 * (exact * (1.0 - exact) / runs).sqrt(),
                "{json}"
            );
        }
        Value::Object(fields) => fields.values().for_each(|each| assert_agrees(each, runs)),
        Value::Array(items) => items.iter().for_each(|each| assert_agrees(each, runs)),
        _ => {}
    }
}

fn play(map: &str, turns: &[&[&str]]) -> Value {
    let json = file(map, turns).json("campaign plan.toml --runs 200k");
    assert_agrees(&json, 200e3);
    json
}

#[track_caller]
fn assert_last_attack_is(turns: &[&[&str]], odds: &str) {
    let json = play(MAP, turns);
    assert_close(
        number(&list(&json["attacks"]).last().unwrap()["won"]["exact"]),
        Folder::new().capture(odds),
    );
}

#[test]
fn cutting_the_retreat_encircles_from_the_next_turn() {
    let city = "-a 40jv -d 30jv --terrain city --fortified";
    assert_last_attack_is(&[&[STORM]], city);
    assert_last_attack_is(&[&[CUT_THE_RETREAT, STORM]], city);
    assert_last_attack_is(
        &[&[CUT_THE_RETREAT], &[STORM]],
        &format!("{city} --encircled"),
    );
}

#[test]
fn units_take_part_only_from_areas_held_and_may_then_flank() {
    let pincer = "Red|Harju|Korpi = '30jv', Ranta = '5jv'|30jv";
    assert_last_attack_is(&[&[pincer]], "-a 30jv -d 30jv --terrain city --fortified");
    assert_last_attack_is(
        &[&[CUT_THE_RETREAT], &[pincer]],
        "-a 35jv -d 30jv --terrain city --encircled",
    );
}

#[test]
fn conquest_ends_fortifications_and_homeland_but_a_defence_keeps_them() {
    assert_last_attack_is(
        &[&[OVERRUN], &[RETAKE], &[STORM]],
        "-a 40jv -d 30jv --terrain city --homeland=false",
    );
    assert_last_attack_is(
        &[&["Red|Harju|Korpi = '1jv'|9jv"], &[STORM]],
        "-a 40jv -d 30jv --terrain city --fortified",
    );
}

#[test]
fn losing_the_last_city_makes_a_nation_hopeless_until_it_takes_one() {
    let (push, raid) = (
        "Red|Ranta|Korpi = '20jv'|20jv",
        "Blue|Korpi|Ranta = '24jv'|20jv",
    );
    assert_last_attack_is(
        &[&[OVERRUN], &[push]],
        "-a 20jv -d 20jv --defender-hopeless",
    );
    assert_last_attack_is(
        &[&[OVERRUN], &[raid]],
        "-a 24jv -d 20jv --terrain city --attacker-hopeless",
    );
    assert_last_attack_is(&[&[OVERRUN], &[RETAKE], &[push]], "-a 20jv -d 20jv");
    let json = play(MAP, &[&[STORM]]);
    assert_close(
        number(&json["nations"][0]["hopeless"]["exact"]),
        581.0 / 1681.0,
    );
    assert_close(
        number(&json["areas"][0]["owner"]["Blue"]["exact"]),
        1100.0 / 1681.0,
    );
}

#[test]
fn a_nation_without_cities_on_the_map_has_them_elsewhere_unless_listed() {
    let map = MAP.replace("owner = 'Red', terrain = 'city'", "owner = 'Red'");
    let hopeless = |map: &str| number(&play(map, &[&[STORM]])["nations"][1]["hopeless"]["exact"]);
    assert_eq!(hopeless(&map), 0.0);
    let storm =
        Folder::new().capture("-a 40jv -d 30jv --terrain city --fortified --attacker-hopeless");
    assert_close(hopeless(&format!("hopeless = ['Red']\n{map}")), 1.0 - storm);
}

#[test]
fn an_attack_on_an_area_already_held_does_not_happen() {
    let json = play(MAP, &[&[STORM], &[STORM]]);
    assert_close(
        number(&json["attacks"][1]["happens"]["exact"]),
        1100.0 / 1681.0,
    );
}

#[test]
fn a_turns_battles_share_its_weather() {
    // Each attack wins in good weather and in no other, and the last needs both.
    let map = "[areas]\nX = { owner = 'Red', borders = ['A', 'B'] }\nA = { owner = 'Blue', terrain = 'city' }\nB = { owner = 'Blue', terrain = 'city' }\n";
    let folder = file(
        map,
        &[&["Red|A|X = '1jv 100iv'|450jv", "Red|B|X = '1jv 100iv'|450jv"]],
    );
    let json = folder.json("campaign plan.toml --runs 100k --set luck.range=0");
    assert_agrees(&json, 100e3);
    assert_close(number(&json["nations"][1]["hopeless"]["exact"]), 1.0 / 3.0);
}

#[test]
fn exact_figures_reach_twenty_attacks_and_threads_change_nothing() {
    let folder = Folder::with(&[
        ("20.toml", &road(30, 20, "13-15jv 0-1iv")),
        ("21.toml", &road(30, 21, "14jv")),
    ]);
    let [one, seven] = [1, 7].map(|threads| {
        folder.json(&format!(
            "campaign 20.toml --runs 200003 --threads {threads}"
        ))
    });
    assert_eq!(one, seven);
    assert_agrees(&one, 200_003.0);
    assert!(
        folder.json("campaign 21.toml --runs 1k --out out")["areas"][1]["owner"]["Red"]["exact"]
            .is_null()
    );
    assert_holds(&folder.read("out/campaign.svg"), &["A21", "Red", "Blue"]);
}

#[test]
fn nations_with_similar_names_can_be_listed() {
    let map = format!(
        "nations = ['Blue', 'Bleu', 'Red']\n{}",
        MAP.replace("Salo = { owner = 'Blue'", "Salo = { owner = 'Bleu'")
    );
    assert_eq!(
        play(&map, &[&[STORM]])["areas"][2]["owner"]["Bleu"]["exact"],
        1.0
    );
}

#[test]
fn mistakes_in_a_campaign_are_refused_by_name() {
    for (map, attacks, message) in [
        (
            MAP.into(),
            &["Red|Harjo|Korpi = '1jv'|1jv"][..],
            "no area \"Harjo\"; did you mean \"Harju\"?",
        ),
        (
            MAP.into(),
            &["Green|Harju|Korpi = '1jv'|1jv"],
            "no nation \"Green\"",
        ),
        (
            MAP.into(),
            &["Red|Salo|Korpi = '1jv'|1jv"],
            "\"Salo\" and \"Korpi\" share no border",
        ),
        (MAP.into(), &[STORM, STORM], "\"Harju\" is attacked twice"),
        (
            MAP.replace("fortified = ['Korpi']", "fortified = ['Salo']"),
            &[STORM],
            "\"Harju\" and \"Salo\" share no border",
        ),
        (
            MAP.replace("borders", "border"),
            &[STORM],
            "did you mean \"borders\"?",
        ),
        (
            format!("hopeless = ['Red']\n{MAP}"),
            &[STORM],
            "\"Red\" holds a city",
        ),
        (
            MAP.replace("Salo = { owner = 'Blue'", "Salo = { owner = 'Bleu'"),
            &[STORM],
            "did you mean \"Blue\"?",
        ),
        (
            format!("nations = ['Blue']\n{MAP}"),
            &[STORM],
            "no nation \"Red\"",
        ),
    ] {
        file(&map, &[attacks]).refuses("campaign plan.toml", &["plan.toml, line ", message]);
    }
}
