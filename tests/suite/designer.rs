//! `effects`, `sweep` and `tune`, each against plain calls of `odds`.

use itertools::{Itertools, iproduct};
use kta::Rules;
use serde_json::{Value, json};

use crate::support::{Folder, assert_close, assert_holds, battle, capture, list, number};

fn effect<'a>(battle: &'a Value, rule: &str, side: &str) -> Option<&'a Value> {
    list(&battle["effects"])
        .iter()
        .find(|each| each["rule"] == rule && each["side"] == side)
}

#[test]
fn fortifications_are_worth_eleven_infantry() {
    let folder = Folder::new();
    let battle = folder.first("effects -a 40jv -d 30jv --fortified");
    let forts = effect(&battle, "fortification", "defender").unwrap();
    let fortified =
        |attackers: f64| folder.capture(&format!("-a {attackers}jv -d 30jv --fortified"));
    assert_eq!(
        (&forts["worth"], &forts["role"]),
        (&json!(11), &json!("in-play"))
    );
    assert!(
        fortified(50.0) < number(&forts["without"]) && number(&forts["without"]) <= fortified(51.0)
    );
    let needed = (40.0 * number(&forts["size_for_90"]["with"])).floor();
    assert!(fortified(needed - 1.0) < 0.9 && 0.9 <= fortified(needed));
    assert_close(number(&forts["even_odds"]["with"]), fortified(31.0));
}

#[test]
fn each_effect_is_two_plain_odds() {
    let (folder, armies) = (Folder::new(), "-a '14-18jv 2iv' -d '16-20jv 2ty'");
    let battle = folder.first(&format!("effects {armies} --encircled"));
    for (rule, side, with, without) in [
        (
            "fortification",
            "defender",
            "--encircled --fortified",
            "--encircled",
        ),
        ("encirclement", "defender", "--encircled", ""),
        (
            "hopeless",
            "attacker",
            "--encircled --attacker-hopeless",
            "--encircled",
        ),
        (
            "hopeless",
            "defender",
            "--encircled --defender-hopeless",
            "--encircled",
        ),
        (
            "luck",
            "both",
            "--encircled",
            "--encircled --set luck.range=0",
        ),
    ] {
        let effect = effect(&battle, rule, side).unwrap();
        assert_close(
            number(&effect["with"]),
            folder.capture(&format!("{armies} {with}")),
        );
        assert_close(
            number(&effect["without"]),
            folder.capture(&format!("{armies} {without}")),
        );
    }
    // Without its superiority the defender's artillery counts as infantry does.
    let superiority = effect(&battle, "superiority", "defender").unwrap();
    assert_close(
        number(&superiority["without"]),
        folder.capture("-a '14-18jv 2iv' -d 18-22jv --encircled"),
    );
    for setting in list(&battle["settings"]) {
        let (key, value) = setting.as_object().unwrap().iter().next().unwrap();
        assert_close(
            number(&setting["capture"]),
            folder.capture(&format!("{armies} --encircled --{key} {value}")),
        );
    }
    assert!(effect(&battle, "homeland", "defender").is_none());
    let city = folder.first(&format!("effects {armies} --terrain city"));
    assert!(
        effect(&city, "homeland", "defender").is_some()
            && effect(&city, "hopeless", "defender").is_none()
    );
}

#[test]
fn a_battle_already_won_still_shows_what_forts_cost() {
    let battle = Folder::new().first("effects -a 400jv -d 100jv --fortified");
    let forts = effect(&battle, "fortification", "defender").unwrap();
    assert_eq!(
        (number(&forts["change"]), &forts["worth"]),
        (0.0, &json!(0))
    );
    assert_eq!(
        forts["size_for_50"],
        json!({"with": 0.328, "without": 0.253})
    );
}

#[test]
fn the_survey_agrees_with_odds() {
    let (folder, rules) = (Folder::new(), Rules::default());
    let survey = folder.json("effects");
    for (size, with) in iproduct!(list(&survey["rules"][0]["sizes"]), ["with", "without"]) {
        let defenders = number(&size["defenders"]);
        let odds = |attackers: f64| {
            let (attacker, defender) =
                (format!("{}jv", attackers.round()), format!("{defenders}jv"));
            capture(
                &battle(&[
                    ("attacker", &attacker),
                    ("defender", &defender),
                    ("fortified", &(with == "with").to_string()),
                ]),
                &rules,
            )
        };
        for (ratio, target) in list(&size[with]["needed"]).iter().zip([0.5, 0.9, 1.0]) {
            let attackers = number(ratio) * defenders;
            assert!(odds(attackers - 1.0) < target && target <= odds(attackers));
        }
        list(&size[with]["points"])
            .iter()
            .for_each(|point| assert_close(number(&point[1]), odds(number(&point[0]) * defenders)));
    }
    assert_eq!(list(&survey["cliffs"]).len(), 5);
    for cliff in list(&survey["cliffs"]) {
        let battle = format!(
            "-a {} -d {} --fortified={} --weather good",
            cliff["attacker"], cliff["defender"], cliff["fortified"]
        );
        assert_close(number(&cliff["before"]), folder.capture(&battle));
        assert_close(
            number(&cliff["after"]),
            folder.capture(&format!("{battle} --flank 1{}", cliff["add"])),
        );
    }
    assert_eq!(survey["luckless_sizes"], json!([1, 2]));
    assert_close(number(&survey["ties"][4]["tie"]), 361.0 / 1681.0);
    assert_eq!(
        survey["rulings"][0]["largest"][0],
        json!({"defenders": 10, "from": 660.0 / 1681.0, "to": 1021.0 / 1681.0})
    );
    assert_eq!(survey["inert"], json!([]));
}

#[test]
fn the_survey_follows_the_rules_in_force() {
    let survey = Folder::new().json("effects --set modifiers.homeland=0 --set luck.range=5 --set units.air=0 --set units.armour=2");
    assert_eq!(
        survey["inert"],
        json!(["Homeland", "Weather", "Terrain's effect on unit values"])
    );
    assert_eq!(list(&survey["luckless_sizes"]).len(), 9);
    assert!(list(&survey["never_better"]).contains(&json!({"arm": "air", "than": "infantry"})));
}

#[test]
fn a_sweep_is_odds_at_every_point() {
    let folder = Folder::new();
    let rows = folder.ok("sweep -d 10jv --fortified --vary attacker.air=0..2 --vary 'attacker=8jv;9jv,1pa' --vary modifiers.fortification=10..11:0.5 --vary weather=good,any --format csv");
    let mut rows = csv::Reader::from_reader(rows.as_bytes());
    assert_eq!(
        rows.headers().unwrap().iter().take(5).join(","),
        "attacker.air,attacker,modifiers.fortification,weather,capture"
    );
    let points = iproduct!(
        ["0", "1", "2"],
        ["8jv", "9jv,1pa"],
        ["10", "10.5", "11"],
        ["good", "any"]
    );
    for (row, (air, attacker, bonus, weather)) in rows.records().map(Result::unwrap).zip_eq(points)
    {
        assert_eq!(
            row.iter().take(4).collect_vec(),
            [air, attacker, bonus, weather]
        );
        let battle = battle(&[
            ("attacker", attacker),
            ("attacker.air", air),
            ("defender", "10jv"),
            ("fortified", "x"),
            ("weather", weather),
        ]);
        assert_close(
            row[4].parse().unwrap(),
            capture(
                &battle,
                &Rules::default()
                    .with([("modifiers.fortification", bonus)])
                    .unwrap(),
            ),
        );
    }
}

#[test]
fn impossible_points_are_marked_and_simulated_columns_drawn() {
    let folder = Folder::new();
    let sweep = folder.json("sweep -a 12jv -d 10jv --homeland --vary terrain=normal,city --vary luck.step=3,4 --runs 100k");
    let points = list(&sweep["points"]);
    assert_eq!(
        points
            .iter()
            .map(|point| point["exact"].is_null())
            .collect_vec(),
        [true, true, true, false]
    );
    assert!(
        (number(&points[3]["simulated"]["capture"]) - number(&points[3]["exact"]["capture"])).abs()
            < 0.01
    );
    assert_holds(
        &folder.ok("sweep -a 12jv -d 10jv --homeland --vary terrain=normal,city"),
        &["impossible: homeland: only a city"],
    );
}

#[test]
fn a_sweep_that_could_only_be_flat_is_refused() {
    let folder = Folder::new();
    folder.refuses(
        "sweep -a 9jv -d 9jv --vary modifiers.fortification=0..50",
        &["add --fortified"],
    );
    folder.refuses(
        "sweep -a 9jv -d 9jv --fortified --flank 1jv --vary modifiers.fortification=0..50",
        &["no input uses"],
    );
    folder.refuses(
        "sweep -a 9jv -d 9jv --vary units.air=0..5",
        &["no input uses"],
    );
    folder.refuses("sweep -a 9jv -d 9jv --vary name=a,b", &["does not bear"]);
    folder.refuses(
        "sweep -d 9jv --vary attacker.infantry=1,000",
        &["no comma inside a number"],
    );
    folder.refuses(
        "sweep -a 9jv -d 9jv --vary fortification=20..40",
        &["modifiers.fortification"],
    );
    folder.refuses(
        "sweep -a 9jv --vary fortified=no,yes",
        &["defender: no army"],
    );
    folder
        .ok("sweep -a 9jv -d 9jv --vary modifiers.fortification=0..50 --vary fortified=false,true");
}

#[test]
fn a_large_sweep_stays_readable_and_draws_the_even_line() {
    let folder = Folder::new();
    let text = folder
        .ok("sweep --vary attacker.infantry=1..300 --vary defender.infantry=1..200 --out out");
    assert!(
        text.lines().count() < 40 && text.lines().all(|line| line.chars().count() <= 120),
        "{text}"
    );
    assert_eq!(folder.read("out/sweep.csv").lines().count(), 60_001);
    assert_holds(
        &folder.read("out/sweep.svg"),
        &["50 % line", "Attacking infantry", "Defending infantry"],
    );
}

#[test]
fn tune_finds_exactly_the_values_that_meet_every_expect() {
    let sheet = "name,attacker,defender,fortified,expect\nA,40jv,30jv,x,45%..60%\nB,13jv,10jv,x,..45%\nFree,9jv,9jv,,\nC,9jv,1jv,,100%\n";
    let folder = Folder::with(&[
        ("fits.csv", sheet),
        ("clashes.csv", &sheet.replace("..45%", "..10%")),
    ]);
    let odds = |attacker, defender, bonus: i32| {
        let rules = Rules::default()
            .with([("modifiers.fortification", &*bonus.to_string())])
            .unwrap();
        capture(
            &battle(&[
                ("attacker", attacker),
                ("defender", defender),
                ("fortified", "x"),
            ]),
            &rules,
        )
    };
    let meeting = (0..=60)
        .filter(|&n| {
            (0.45..=0.6).contains(&odds("40jv", "30jv", n)) && odds("13jv", "10jv", n) <= 0.45
        })
        .collect_vec();
    assert!(!meeting.is_empty());
    assert_eq!(
        folder.json("tune fits.csv --vary modifiers.fortification=0..60")["meeting_all"],
        json!(meeting)
    );

    let clash = folder.json("tune clashes.csv --vary modifiers.fortification=0..60 --out out");
    let miss = |n| (0.45 - odds("40jv", "30jv", n)).max(odds("13jv", "10jv", n) - 0.1);
    let nearest = (0..=60).min_by(|&a, &b| miss(a).total_cmp(&miss(b)));
    assert_eq!(
        (
            &clash["meeting_all"],
            &clash["nearest"],
            &clash["conflicting"]
        ),
        (&json!([]), &json!(nearest), &json!(["A", "B"]))
    );
    assert_holds(&folder.read("out/tune.svg"), &["Expected"]);
    folder.refuses("tune -a 1jv -d 1jv --vary luck.range=1..2", &["expect ="]);
}
