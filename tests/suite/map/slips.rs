//! What a tired game master does to a turn.

use super::{HARJU, MAP, assert_battle_is, game};
use crate::support::{Folder, assert_holds};

#[test]
fn a_roll_without_the_map_leaves_the_map_in_its_folder() {
    let folder = game("", "Harju,Korpi,99jv,1jv");
    folder.ok("roll turn.csv --map map.toml --out next");
    let written = folder.read("next/map.toml");
    folder.ok("roll -a 5jv -d 3jv --out next");
    assert_eq!(folder.read("next/map.toml"), written);
}

#[test]
fn the_answer_says_when_the_map_was_forgotten() {
    let folder = game("", "Harju,Korpi,40jv,30jv");
    for line in [
        "roll turn.csv --format chat",
        "odds -a 1jv -d 1jv --from Korpi",
    ] {
        assert_holds(&folder.ok(line), &["Without --map"]);
    }
    assert!(!folder.ok("roll turn.csv --map map.toml").contains("--map"));
    game("", "Harju,Korpi,40jv,30jv\nHarju,Ranta,4jv,").refuses("roll turn.csv", &["--map"]);
}

#[test]
fn orders_that_are_read_twice_do_not_double_the_army() {
    let folder = game("", "Harju,Korpi,9jv,17jv\nHarju,Ranta,3jv,");
    folder.refuses("roll turn.csv turn.csv --map map.toml", &["count twice"]);
    folder.write("turn (1).csv", folder.read("turn.csv"));
    folder.refuses("roll . --map map.toml", &["count twice", "turn (1).csv"]);
    let two_stacks = "Harju,Korpi,20jv,30jv\nHarju,Korpi,20jv,";
    assert_battle_is("", two_stacks, &format!("-a 40jv -d 30jv {HARJU}"));
}

#[test]
fn a_dash_defers_like_a_blank() {
    let pincer = format!("-a 35jv --flank 5jv -d 30jv {HARJU}");
    let rows = "Harju,Korpi,35jv,30jv,-\nHarju,Ranta,5jv,-,-";
    assert_battle_is(",fortified", rows, &pincer);

    let sheet = "Alue;Hyökkääjä;H JV;Puolustaja\nA;22 jv;-;20 jv\n";
    let folder = Folder::with(&[("a.csv", sheet)]);
    assert_eq!(folder.capture("a.csv"), folder.capture("-a 22jv -d 20jv"));
}

#[test]
fn allies_who_each_write_their_own_nation_are_asked_for_one() {
    let rows = "Harju,Korpi,30jv,30jv,Red\nHarju,Niemi,9jv,,Green";
    let parts = ["line 3", "Red, Green", "gets the area"];
    game(",attacker-name", rows).refuses("roll turn.csv --map map.toml", &parts);
}

#[test]
fn an_order_may_be_headed_from_and_to() {
    for header in [
        "from,to,attacker,defender",
        "Mistä,Mihin,Hyökkääjä,Puolustaja",
    ] {
        let sheet = format!("{header}\nKorpi,Harju,40jv,30jv\n");
        let folder = Folder::with(&[("map.toml", MAP), ("turn.csv", &sheet)]);
        let expected = folder.capture(&format!("-a 40jv -d 30jv {HARJU}"));
        assert_eq!(folder.capture("turn.csv --map map.toml"), expected);
    }
}

#[test]
fn need_sends_units_over_the_only_border_that_the_attack_crosses() {
    let need = |from, attackers| {
        let flags = format!("--target Harju --from {from} -a {attackers} -d 20jv");
        game("", "").ok(&format!("need --map map.toml {flags} --reserve 60jv"))
    };
    assert_holds(
        &need("Ranta", "none"),
        &["area, add 31 infantry", "join the flank"],
    );
    assert_holds(
        &need("Korpi", "none"),
        &["area, add 38 infantry", "main body"],
    );
    assert_holds(
        &need("Ranta", "100jv"),
        &["69 infantry on the flank (cost 69) can stay at home"],
    );
}

#[test]
fn the_post_names_a_nation_that_the_turn_leaves_without_cities() {
    let folder = game("", "Harju,Korpi,99jv,1jv");
    let json = folder.json("roll turn.csv --map map.toml --out next");
    assert_eq!(json["newly_hopeless"], serde_json::json!(["Blue"]));
    assert_holds(
        &folder.read("next/post.txt"),
        &["Blue has lost all its cities"],
    );

    let traded = game("", "Harju,Korpi,99jv,1jv\nKorpi,Harju,99jv,1jv");
    assert!(
        !traded
            .ok("roll turn.csv --map map.toml")
            .contains("hopeless")
    );
}

#[test]
fn the_orders_of_two_turns_are_not_one_attack() {
    let folder = game(",Vuoro", "Harju,Korpi,10jv,5jv,1\nHarju,Korpi,12jv,5jv,2");
    folder.refuses(
        "roll turn.csv --map map.toml",
        &["turn.csv, line 3", "several turns"],
    );
    folder.ok("roll turn.csv --map map.toml --ignore-column vuoro");
    folder.ok("odds turn.csv");
    game(",Vuoro", "Harju,Korpi,10jv,5jv,2\nHarju,Ranta,2jv,,2").ok("roll turn.csv --map map.toml");
}

#[test]
fn a_second_row_needs_its_area_but_may_have_dashes() {
    let parts = ["line 3", "on each of its rows"];
    game("", "Harju,Korpi,10jv,5jv\n,Ranta,2jv,").refuses("odds turn.csv --map map.toml", &parts);
    let rows = "Harju,Korpi,35jv,30jv,bad,city,Red\nHarju,Ranta,5jv,-,-,-,-";
    let flags = format!("-a 35jv --flank 5jv -d 30jv {HARJU} --weather bad");
    assert_battle_is(",weather,terrain,attacker-name", rows, &flags);
}
