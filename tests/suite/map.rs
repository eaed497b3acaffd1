//! Orders on a map, and the map that they leave.

mod slips;

use kta::{Map, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::{Folder, assert_close, assert_holds, list, number};

const MAP: &str = "hopeless = ['Grey']
[areas]
Harju = { owner = 'Blue', terrain = 'city', borders = ['Korpi', 'Ranta', 'Niemi', 'Suo'], fortified = ['Korpi'] }
Salo = { owner = 'Blue', terrain = 'broken', borders = ['Ranta', 'Laakso'] }
Laakso = { owner = 'Blue' }
Korpi = { owner = 'Red', terrain = 'city' }
Ranta = { owner = 'Red' }
Niemi = { owner = 'Green' }
Suo = { owner = 'Grey' }
";
const HARJU: &str = "--terrain city --fortified --encircled";

/// The sheet has the columns area, from, attacker and defender, and then `more`.
fn game(more: &str, rows: &str) -> Folder {
    let sheet = format!("area,from,attacker,defender{more}\n{rows}\n");
    Folder::with(&[("map.toml", MAP), ("turn.csv", &sheet)])
}

#[track_caller]
fn assert_battle_is(more: &str, rows: &str, flags: &str) {
    let folder = game(more, rows);
    let json = folder.json("odds turn.csv --map map.toml");
    assert_eq!(list(&json["battles"]).len(), 1);
    let expected = folder.first(&format!("odds {flags}"));
    for field in ["exact", "attacker", "defender"] {
        assert_eq!(json["battles"][0][field], expected[field], "{rows}");
    }
}

#[test]
fn the_map_gives_terrain_and_conditions_and_rows_on_one_area_are_one_battle() {
    let storm = format!("-a 40jv -d 30jv {HARJU}");
    assert_battle_is("", "Harju,Korpi,40jv,30jv", &storm);
    assert_battle_is("", "harju,KORPI,25jv,\nHarju,,15jv,30jv", &storm);
    assert_battle_is(
        ",terrain,fortified,homeland",
        "Harju,Korpi,40jv,30jv,city,yes,",
        &storm,
    );
    let pincer = format!("-a 35jv --flank 5jv -d 30jv {HARJU}");
    assert_battle_is("", "Harju,Korpi,35jv,30jv\nHarju,Ranta,5jv,", &pincer);
    assert_battle_is(
        "",
        "Harju,Korpi,35jv,30jv\nHarju,Ranta,5jv,30 infantry",
        &pincer,
    );
    assert_battle_is(
        ",flank",
        "Harju,Korpi,35jv,30jv,\nHarju,Ranta,,,5jv",
        &pincer,
    );
    assert_battle_is(
        ",weather",
        "Salo,,3pa,,\nSalo,,2iv,9-12jv,bad",
        "-a '3pa 2iv' -d 9-12jv --terrain broken --weather bad",
    );
    assert_battle_is(
        "",
        "Suo,Harju,9jv,9jv",
        "-a 9jv -d 9jv --encircled --defender-hopeless",
    );
}

#[test]
fn allies_name_the_new_owner_and_say_whether_they_are_hopeless() {
    let rows = |cells: &str| format!("Harju,Korpi,30jv,30jv,,\nHarju,Suo,9jv,,{cells}");
    let columns = ",attacker-name,attacker-hopeless";
    let refuses =
        |cells, parts| game(columns, &rows(cells)).refuses("odds turn.csv --map map.toml", parts);
    refuses(",", &["line 2", "attacker-name", "Red, Grey"]);
    refuses("Green,", &["line 3", "attacker-name", "Red, Grey"]);
    refuses("Red,", &["line 2", "attacker-hopeless", "(Grey)"]);
    let flags = format!("-a 30jv --flank 9jv -d 30jv {HARJU}");
    assert_battle_is(columns, &rows("Grey,no"), &flags);
    assert_battle_is(
        columns,
        &rows("Red,yes"),
        &format!("{flags} --attacker-hopeless"),
    );

    for (cells, is_relieved) in [("Grey,no", true), ("Red,yes", false)] {
        let folder = game(columns, &rows(cells).replace("9jv", "99jv"));
        let battle = folder.first("roll turn.csv --map map.toml --out next");
        let aftermath = list(&battle["aftermath"]);
        assert_eq!(
            aftermath.contains(&"no-longer-hopeless".into()),
            is_relieved
        );
        let map = Map::from_toml(&folder.read("next/map.toml"), "", Rules::standard()).unwrap();
        assert_eq!(map.is_hopeless("Grey").unwrap(), !is_relieved);
    }
}

#[test]
fn orders_that_do_not_fit_the_map_are_refused_with_their_line() {
    for (more, second_row, part) in [
        ("", "Harjuu,Korpi,1jv,1jv", "did you mean \"Harju\""),
        ("", "Harju,Metsä,1jv,9jv", "no area \"Metsä\""),
        ("", "Salo,Korpi,1jv,1jv", "share no border"),
        ("", "Salo,Laakso,1jv,1jv", "both belong to Blue"),
        ("", "Harju,Ranta,1jv,8jv", "turn.csv:2"),
        ("", "Harju,Ranta,1jv,0", "turn.csv:2"),
        ("", ",Ranta,1jv,1jv", "named after the area"),
        ("", "Laakso,,1jv,1jv", "name a neighbour"),
        (",terrain", "Salo,Ranta,1jv,1jv,normal", "is broken"),
        (",fortified", "Harju,Ranta,1jv,,no", "this holds"),
        (",homeland", "Harju,Ranta,1jv,,maybe", "this holds"),
        (",encircled", "Salo,Ranta,1jv,1jv,yes", "does not hold"),
        (",hopeless", "Salo,Ranta,1jv,1jv,attacker", "does not hold"),
        (",defender-name", "Harju,Ranta,1jv,,Red", "belongs to Blue"),
        (",attacker-name", "Harju,Ranta,1jv,,Rde", "no nation"),
        (",flank", "Harju,Korpi,1jv,,2jv", "do not flank"),
        (",target", "Harju,Ranta,1jv,,Salo", "the target is"),
    ] {
        let folder = game(more, &format!("Harju,Korpi,9jv,9jv\n{second_row}"));
        for lang in ["en", "fi"] {
            let parts = if lang == "en" {
                ["line 3", part]
            } else {
                ["rivi 3", "turn.csv"]
            };
            folder.refuses(
                &format!("roll turn.csv --map map.toml --lang {lang}"),
                &parts,
            );
        }
    }
    let folder = game(",weather", "Harju,Korpi,9jv,9jv,good\nHarju,Ranta,1jv,,bad");
    folder.refuses("odds turn.csv --map map.toml", &["line 3, weather"]);
    folder.ok("odds turn.csv --map map.toml --weather bad");
    folder.refuses(
        "odds turn.csv --map map.toml --set attacker.air=2",
        &["once for each"],
    );
}

#[test]
fn every_command_that_reads_battles_takes_a_map() {
    let folder = game("", "Harju,Korpi,40jv,30jv");
    let flags = format!("--name Harju -a 40jv -d 30jv {HARJU}");
    for command in [
        "odds",
        "simulate --runs 1k",
        "need",
        "effects",
        "roll --seed s",
        "sweep --vary attacker.air=0..2",
    ] {
        let expected = folder.ok(&format!("{command} {flags} --format csv"));
        for input in ["turn.csv", ".", "--name harju --from korpi -a 40jv -d 30jv"] {
            let line = format!("{command} {input} --map map.toml --format csv");
            assert_eq!(folder.ok(&line), expected, "{line}");
        }
    }
}

#[test]
fn the_next_map_keeps_comments_in_any_layout() {
    let map = "# Vuoro 1\r\ntoivottomat = ['Grey'] # no cities\r\n[alueet]\r\nSuo.owner = 'Grey' # a bog\r\n\
        [alueet.'Hämeen linna'] # the capital\r\nomistaja = 'Blue' # since the start\r\nmaasto = 'kaupunki'\r\n\
        rajat = ['Suo']\r\nlinnoitteet = [\r\n  'Suo', # built on turn 2\r\n]\r\n# the end\r\n";
    let folder = Folder::with(&[("map.toml", map)]);
    folder.ok("roll --map map.toml --name 'hämeen linna' -a 99jv -d 1jv --out next");
    let next = folder.read("next/map.toml");
    for line in map.lines() {
        assert_holds(&next, line.find('#').map(|at| &line[at..]).as_slice());
    }
    assert_holds(
        &next,
        &[
            "omistaja = \"Grey\"",
            "homeland = false",
            "toivottomat = [\"Blue\"]",
        ],
    );
    assert!(!next.contains("'Suo', #"), "{next}");
    Map::from_toml(&next, "", Rules::standard()).unwrap();
}

#[test]
fn the_map_that_was_read_is_never_replaced() {
    let folder = game("", "Harju,Korpi,99jv,1jv");
    folder.ok("roll turn.csv --map map.toml --out next");
    let written = folder.read("next/map.toml");
    let mut spellings = vec!["next/map.toml", "./next/../next/map.toml"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("next/map.toml", folder.path("link.toml")).unwrap();
        spellings.push("link.toml");
    }
    for map in spellings {
        let line = format!("roll --name Salo -a 99jv -d 1jv --map {map} --out next");
        folder.refuses(&line, &["it is an input"]);
    }
    folder.refuses("roll turn.csv --map map.toml --out .", &["it is an input"]);
    assert_eq!(
        (folder.read("next/map.toml"), folder.read("map.toml")),
        (written, MAP.into())
    );
}

const RING: &str = "hopeless = ['Grey']
[areas]
A0 = { owner = 'Blue', terrain = 'city', borders = ['A1'], fortified = ['A1'] }
A1 = { owner = 'Red', borders = ['A2'], fortified = ['A0', 'A2'] }
A2 = { owner = 'Red', terrain = 'city', borders = ['A3'] }
A3 = { owner = 'Green', borders = ['A4'] }
A4 = { owner = 'Grey', terrain = 'broken', borders = ['A5'] }
A5 = { owner = 'Blue', borders = ['A0'] }
";

/// One turn's attacks on the ring, written both ways.
struct Orders {
    sheet: String,
    campaign: String,
}

/// Each of the `targets` is attacked from the area `step` further round, if that is an enemy's.
fn orders(owners: &[String], targets: &[usize], step: usize, armies: [&str; 2]) -> Option<Orders> {
    let [attacker, defender] = armies;
    let (mut rows, mut campaign) = (String::new(), "[[turns]]\n".to_owned());
    for &target in targets {
        let origin = (target + step) % owners.len();
        let by = &owners[origin];
        if *by != owners[target] {
            rows += &format!("A{target},A{origin},{attacker},{defender}\n");
            campaign += &format!(
                "[[turns.attacks]]\ntarget = 'A{target}'\nby = '{by}'\n\
                 from.A{origin} = '{attacker}'\ndefender = '{defender}'\n"
            );
        }
    }
    let sheet = format!("area,from,attacker,defender\n{rows}");
    (!rows.is_empty()).then_some(Orders { sheet, campaign })
}

/// The turns that are played have sure results. After each, close attacks on every border show
/// the conditions there, since each condition moves their odds.
#[test]
fn playing_turn_by_turn_through_the_written_maps_agrees_with_campaign() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut compared = 0;
    for _ in 0..4 {
        let folder = Folder::with(&[("0/map.toml", RING)]);
        let mut owners = ["Blue", "Red", "Red", "Green", "Grey", "Blue"].map(String::from);
        let (mut plan, mut turn) = (RING.to_owned(), 0);
        for _ in 0..9 {
            let armies = if below(5) == 0 {
                ["1jv", "99jv"]
            } else {
                ["99jv", "1jv"]
            };
            let targets = [below(3), 3 + below(3)];
            let Some(played) = orders(&owners, &targets, [1, 5][below(2)], armies) else {
                continue;
            };
            plan += &played.campaign;
            folder.write("turn.csv", played.sheet);
            let rolled = folder.json(&format!(
                "roll turn.csv --map {turn}/map.toml --out {}",
                turn + 1
            ));
            turn += 1;
            for battle in list(&rolled["battles"])
                .iter()
                .filter(|each| each["captured"] == true)
            {
                let area: usize = battle["name"].as_str().unwrap()[1..].parse().unwrap();
                owners[area] = battle["attacker"]["nation"].as_str().unwrap().into();
            }

            let everywhere = [0, 1, 2, 3, 4, 5];
            let Some(probe) = orders(&owners, &everywhere, [1, 5][below(2)], ["44jv", "40jv"])
            else {
                break;
            };
            folder.write("probe.csv", probe.sheet);
            folder.write("plan.toml", plan.clone() + &probe.campaign);
            let odds = folder.json(&format!("odds probe.csv --map {turn}/map.toml"));
            let campaign = folder.json("campaign plan.toml --runs 1");
            let last_attacks = list(&campaign["attacks"]).iter().rev();
            for (battle, attack) in list(&odds["battles"]).iter().rev().zip(last_attacks) {
                assert_close(
                    number(&battle["exact"]["capture"]),
                    number(&attack["won"]["exact"]),
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn a_nation_with_cities_elsewhere_is_not_hopeless_after_taking_and_losing_one() {
    let folder = game("", "Harju,Niemi,99jv,1jv");
    folder.ok("roll turn.csv --map map.toml --out 1");
    folder.ok("roll --name Harju --from Korpi -a 99jv -d 1jv --map 1/map.toml --out 2");
    let map = Map::from_toml(&folder.read("2/map.toml"), "", Rules::standard()).unwrap();
    let hopeless = ["Blue", "Red", "Green", "Grey"].map(|nation| map.is_hopeless(nation).unwrap());
    assert_eq!(hopeless, [true, false, false, true]);

    let orders = [[
        ("name", "Harju"),
        ("from", "Niemi"),
        ("attacker", "1jv"),
        ("defender", "1jv"),
    ]];
    let battles = map.battles(orders, Rules::standard()).unwrap();
    let plain = [
        ("attacker", "1jv"),
        ("defender", "1jv"),
        ("terrain", "city"),
        ("homeland", "no"),
    ];
    assert_eq!(battles[0].battle, crate::support::battle(&plain));
}

#[test]
fn in_split_added_attackers_cross_the_border_that_their_row_names() {
    for (rows, armies) in [
        ("Harju,Korpi,,30jv", "-a 40jv"),
        ("Harju,Ranta,,30jv", "--flank 40jv"),
        ("Harju,Korpi,3jv,30jv\nHarju,Ranta,,", "-a 3jv --flank 40jv"),
        ("Harju,Ranta,1iv,30jv\nHarju,Korpi,,", "-a 40jv --flank 1iv"),
    ] {
        let json = game("", rows).json("split turn.csv --map map.toml --reserve 40jv");
        let expected = Folder::new().capture(&format!("{armies} -d 30jv {HARJU}"));
        assert_close(number(&json["fronts"][0]["chance"]), expected);
    }

    let sheet = "kohde,mistä,hyökkääjä,arvo\nharju,Korpi,30jv,3\nHarju,Ranta,10jv,\n";
    let folder = Folder::with(&[("map.toml", MAP), ("turn.csv", sheet)]);
    let json = folder.json("split turn.csv --map map.toml --side defender --reserve 30jv");
    let taken = folder.capture(&format!("-a 30jv --flank 10jv -d 30jv {HARJU}"));
    assert_close(number(&json["score"]), 3.0 * (1.0 - taken));
    folder.refuses("odds turn.csv --map map.toml", &["line 2, defender"]);
}

#[test]
fn a_later_layer_changes_the_one_defending_army_of_an_area() {
    let folder = game("", "Harju,Korpi,25jv,30jv\nHarju,Korpi,15jv,");
    let on_map = |flags| folder.capture(&format!("turn.csv --map map.toml {flags}"));
    let against = |army| folder.capture(&format!("-a 40jv -d {army} {HARJU}"));
    assert_close(on_map("--set defender.artillery=1"), against("30jv+1ty"));
    assert_close(
        on_map("-d 25jv --set defender.artillery=1"),
        against("25jv+1ty"),
    );
    assert_close(
        on_map("--set defender.artillery=1 --set defender=25jv"),
        against("25jv"),
    );
}
