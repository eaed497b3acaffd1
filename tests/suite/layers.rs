//! Keys mean the same by every way in: a later layer wins, and order within one never matters.

use itertools::{Itertools, chain};
use kta::Rules;
use proptest::prelude::*;

use crate::random::{House, Orders, houses, orders, seeded};
use crate::support::{Folder, assert_close, assert_holds, list, number};

const HOUSE: &str = r#"
new.arms.marines = { also = ["MJV"] }
new.terrains.mountain = { like = "broken", also = ["vuoristo"] }
new.conditions.river = { side = "attacker", also = ["joki"] }
units.marines = 1.5
modifiers.river = -15
prices = { infantry = 2, marines = 2 }
"#;

fn house() -> Folder {
    Folder::with(&[("kta-rules.toml", HOUSE)])
}

fn swept(folder: &Folder, flags: &str) -> Vec<f64> {
    let sweep = folder.ok(&format!("sweep {flags} --format csv"));
    let mut table = csv::Reader::from_reader(sweep.as_bytes());
    let mut headings = table.headers().unwrap().iter();
    let column = headings.position(|name| name.ends_with("capture")).unwrap();
    let rows = table.records();
    rows.map(|row| row.unwrap()[column].parse().unwrap())
        .collect()
}

#[test]
fn each_layer_of_a_battle_beats_those_before_it() {
    let folder = Folder::with(&[
        ("b.toml", "attacker = '28 jv'\ndefender = '30 jv'"),
        ("b.csv", "attacker,defender\n28 jv,30 jv"),
    ]);
    let with = |attackers: u32| folder.capture(&format!("-a {attackers}jv -d 30jv"));
    for file in ["b.toml", "b.csv"] {
        let sets = format!("--set attacker.infantry=30 --set attacker=31jv {file} -a 29jv");
        assert_eq!(folder.capture(file), with(28));
        assert_eq!(folder.capture(&format!("{file} -a 29jv")), with(29));
        assert_eq!(folder.capture(&sets), with(31));
        let varied = swept(&folder, &format!("{sets} --vary attacker.infantry=32,33"));
        assert_close(varied[0], with(32));
        assert_close(varied[1], with(33));
    }
}

#[test]
fn each_layer_of_the_rules_beats_those_before_it() {
    let battle = "-a 40jv -d 30jv --fortified";
    let with = |bonus: u32| {
        Folder::new().capture(&format!("{battle} --set modifiers.fortification={bonus}"))
    };
    let folder = Folder::with(&[("kta-rules.toml", "modifiers.fortification = 35")]);
    let sets =
        format!("{battle} --set modifiers.fortification=40 --set modifiers.fortification=45");
    assert_eq!(folder.capture(battle), with(35));
    assert_eq!(folder.capture(&sets), with(45));
    let varied = swept(
        &folder,
        &format!("{sets} --vary modifiers.fortification=50,55"),
    );
    assert_close(varied[0], with(50));
}

#[test]
fn a_count_is_kept_on_either_side_of_its_army() {
    let folder = Folder::with(&[
        (
            "above.toml",
            "attacker-infantry = 30\nattacker = '2 armour'\ndefender = '36 jv'",
        ),
        (
            "below.toml",
            "attacker = '2 armour'\nattacker-infantry = 30\ndefender = '36 jv'",
        ),
        (
            "before.csv",
            "attacker.infantry,attacker,defender\n30,2 armour,36 jv",
        ),
        (
            "after.csv",
            "attacker,attacker.infantry,defender\n2 armour,30,36 jv",
        ),
    ]);
    let both = folder.capture("-a '30 jv 2 pa' -d 36jv");
    for way in [
        "above.toml",
        "below.toml",
        "before.csv",
        "after.csv",
        "--attacker.infantry 30 -a 2pa -d 36jv",
        "-a 2pa -d 36jv --set attacker.infantry=30",
    ] {
        assert_eq!(folder.capture(way), both, "{way}");
    }
}

#[test]
fn or_is_never_a_sum() {
    let folder = Folder::with(&[
        ("b.toml", "attacker = '12 jv'\ndefender = '10 jv or 12 jv'"),
        ("b.csv", "H JV;P JV\n12;10 tai 12"),
    ]);
    let mean = (folder.capture("-a 12jv -d 10jv") + folder.capture("-a 12jv -d 12jv")) / 2.0;
    for way in [
        "b.toml",
        "b.csv",
        "-a 12jv -d '10 jv or 12 jv'",
        "-a 12jv -d '10 jv tai 12 jv'",
        "-a 12jv --set 'defender=10 or 12 jv'",
    ] {
        assert_close(folder.capture(way), mean);
    }
    assert_close(
        swept(&folder, "-d '10 or 12 jv' --vary attacker.infantry=12,13")[0],
        mean,
    );
    folder.refuses(
        "odds -a 12jv -d '20 jv, 2 iv or 3 pa'",
        &["defender", "(2 iv or 3 pa)"],
    );
}

#[test]
fn a_later_no_clears_a_condition() {
    let folder = Folder::with(&[(
        "b.toml",
        "attacker = '30 jv'\ndefender = '28 jv'\nattacker-hopeless = true",
    )]);
    let hopeful = folder.capture("-a 30jv -d 28jv");
    for way in [
        "--attacker-hopeless=no",
        "--with attacker-hopeless=no",
        "--set hopeless=no",
    ] {
        assert_eq!(folder.capture(&format!("b.toml {way}")), hopeful, "{way}");
    }
    let varied = swept(&folder, "b.toml --vary hopeless=no,attacker");
    assert_close(varied[0], hopeful);
    assert_close(varied[1], folder.capture("b.toml"));
}

#[test]
fn a_range_of_weather_is_refused_or_has_all_three() {
    let folder = Folder::new();
    let battle = "-a '20 jv 4 iv' -d 30jv";
    let odds = folder.run(&format!("odds {battle} --weather good..bad"));
    assert!(odds.status == 2 || odds.stdout == folder.ok(&format!("odds {battle}")));
    let sweep = folder.run(&format!(
        "sweep {battle} --vary weather=good..bad --format csv"
    ));
    assert!(sweep.status == 2 || sweep.stdout.contains("variable"));
}

#[test]
fn a_forecast_or_a_die_is_never_varied_piece_by_piece() {
    let folder = Folder::new();
    let battle = "-a '20 jv 4 iv' -d 30jv";
    for vary in ["weather=good 2, bad 1", "luck.faces=-10,0,10"] {
        folder.refuses(&format!("sweep {battle} --vary '{vary}'"), &["semicolons"]);
    }
    for whole in ["weather=good 2, bad 1", "luck.faces=[-10,0,10]"] {
        let other = whole.replace('1', "2");
        let (_, other) = other.split_once('=').unwrap();
        let points = swept(&folder, &format!("{battle} --vary '{whole}; {other}'"));
        assert_close(
            points[0],
            folder.capture(&format!("{battle} --set '{whole}'")),
        );
    }
}

#[test]
fn any_condition_may_hold_with_a_chance() {
    let folder = house();
    let with = |flags: &str| folder.capture(&format!("-a 34jv -d 30jv {flags}"));
    let (plain, river, fortified) = (with(""), with("--with river"), with("--fortified"));
    assert!(river < plain);
    assert_eq!(with("--set river=yes"), river);
    assert_eq!(with("--with fortified"), fortified);
    assert_eq!(
        with("--with river --with fortified"),
        with("--with joki --fortified")
    );
    assert_close(with("--with river=maybe"), (plain + river) / 2.0);
    assert_close(with("--fortified=maybe"), (plain + fortified) / 2.0);
    assert_close(with("--fortified=30%"), 0.7 * plain + 0.3 * fortified);
    folder.refuses(
        "odds -a 1jv -d 1jv --with lake",
        &["--with", "lake", "river"],
    );
    folder.refuses("odds -a 1jv -d 1jv --with terrain=city", &["--with"]);
    folder.refuses(
        "odds -a 1jv -d 1jv --fortified --with fortified=no",
        &["fortified"],
    );
}

#[test]
fn flags_may_use_the_words_that_set_declares() {
    let battle = "-a 23marines -d 30jv --with river";
    let sets = "--set new.arms.marines={} --set units.marines=1.5 \
                --set new.conditions.river.side=attacker --set modifiers.river=-15";
    assert_eq!(
        Folder::new().capture(&format!("{battle} {sets}")),
        house().capture(battle)
    );
}

#[test]
fn a_key_of_a_battle_is_refused_where_there_is_no_battle() {
    let folder = Folder::new();
    for command in ["rules", "campaign scenarios/campaigns/cut-the-retreat.toml"] {
        folder.refuses(&format!("{command} --set weather=bad"), &["--set weather"]);
    }
    assert_eq!(
        folder.json("effects --set attacker=9jv --set defender=8jv"),
        folder.json("effects -a 9jv -d 8jv")
    );
}

#[test]
fn cost_overrides_the_prices_of_the_rules_arm_by_arm() {
    let folder = house();
    let need = "need -d 30jv --reserve '99 jv, 99 mjv'";
    let best = |cost: &str| folder.first(&format!("{need} {cost}"));
    assert_eq!(best("--cost '1 jv'"), best("--cost '1 jv, 2 marines'"));
    assert_ne!(best("--cost '1 jv'"), best(""));
    folder.refuses(
        "need -d 3jv --cost '1 cavalry'",
        &["--cost", "cavalry", "marines"],
    );
    folder.refuses("need -d 3jv --reserve '1-3 jv'", &["--reserve"]);
}

#[test]
fn a_battle_too_large_to_count_is_left_to_simulate() {
    let folder = Folder::new();
    let battle = "-a '1..1000 jv, 1..1000 pa, 1..1000 iv, 1..1000 ty' \
                  -d '1000 of (6 jv, 2 ty, 1 pa, 1 iv)' --set units.armour=999.9 --set luck.range=500";
    folder.refuses(&format!("odds {battle}"), &["simulate"]);
    let answer = folder.json(&format!("simulate {battle} --runs 1000"));
    let battle = &list(&answer["battles"])[0];
    assert!(battle["exact"].is_null() && battle["extremes"].is_null());
}

#[test]
fn a_campaign_past_the_limit_on_work_is_refused() {
    let line = "campaign scenarios/campaigns/cut-the-retreat.toml --runs 10000000000000";
    Folder::new().refuses(line, &["fewer runs"]);
}

/// A key, and its value as TOML and as plain text.
#[derive(Clone, Debug)]
struct Key {
    name: String,
    toml: String,
    text: String,
}

fn rule_keys(house: &House) -> Vec<Key> {
    let key = |line: &str| {
        let (name, value) = line.split_once(" = ").unwrap();
        Key {
            name: name.into(),
            toml: value.into(),
            text: value.trim_matches('\'').into(),
        }
    };
    // A link names each rule by its dotted key.
    let dotted = |line: &str| match line.split_once(" = { ") {
        Some((table, keys)) if !table.contains('.') => {
            let keys = keys.trim_end_matches(" }").split(", ");
            keys.map(|each| key(&format!("{table}.{each}"))).collect()
        }
        _ => vec![key(line)],
    };
    house.toml().lines().flat_map(dotted).collect()
}

/// With a count as well, which overlaps its army.
fn battle_keys(orders: &Orders, count: u32) -> Vec<Key> {
    let keys = chain!(orders.keys(), [("attacker-armour", count.to_string())]);
    let key = |(name, text): (&str, String)| Key {
        name: name.into(),
        toml: format!("'{text}'"),
        text,
    };
    keys.map(key).collect()
}

fn toml(keys: &[Key]) -> String {
    keys.iter()
        .map(|key| format!("{} = {}", key.name, key.toml))
        .join("\n")
}

fn csv(keys: &[Key]) -> String {
    let header = keys.iter().map(|key| &key.name).join(",");
    let row = keys.iter().map(|key| format!("\"{}\"", key.text)).join(",");
    format!("{header}\n{row}\n")
}

fn capture_on_page(keys: &[Key]) -> f64 {
    let pairs = keys.iter().map(|key| (&key.name, &key.text));
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs)
        .finish();
    let page = kta::page_reply(&query, &Rules::default(), "en");
    assert_holds(&page, &["data-capture"]);
    let (_, rest) = page.split_once("data-capture=\"").unwrap();
    rest.split('"').next().unwrap().parse().unwrap()
}

/// The same keys in the order that they were made in, and shuffled.
#[derive(Clone, Debug)]
struct Keys {
    ordered: Vec<Key>,
    shuffled: Vec<Key>,
}

fn in_any_order(keys: impl Strategy<Value = Vec<Key>>) -> impl Strategy<Value = Keys> {
    keys.prop_flat_map(|ordered| (Just(ordered.clone()), Just(ordered).prop_shuffle()))
        .prop_map(|(ordered, shuffled)| Keys { ordered, shuffled })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_same_keys_in_any_order_give_the_same_from_a_file_a_row_and_a_url(
        rules in in_any_order(houses().prop_map(|house| rule_keys(&house))),
        battle in in_any_order((orders(12), 0..4u32).prop_map(|(orders, count)| battle_keys(&orders, count))),
    ) {
        let folder = Folder::with(&[
            ("ordered.toml", &toml(&rules.ordered)),
            ("shuffled.toml", &toml(&rules.shuffled)),
            ("first.toml", &toml(&battle.ordered)),
            ("file.toml", &toml(&battle.shuffled)),
            ("row.csv", &csv(&battle.shuffled)),
        ]);
        let expected = folder.json("odds first.toml --rules ordered.toml --name A");
        for input in ["file.toml", "row.csv"] {
            let answer = folder.json(&format!("odds {input} --rules shuffled.toml --name A"));
            prop_assert_eq!(&answer, &expected);
        }
        let link = battle.shuffled.into_iter().interleave(rules.shuffled).collect_vec();
        assert_close(capture_on_page(&link), number(&expected["battles"][0]["exact"]["capture"]));
    }
}

#[test]
fn finnish_answers_name_the_rules_by_keys_that_read_back() {
    let folder = Folder::with(&[("house.toml", HOUSE)]);
    let answer = folder.ok("compare -a 9jv -d 9jv --against house.toml --lang fi");
    let answer = answer.split_whitespace().join(" ");
    let arm = "uudet.aselajit.marines";
    assert_holds(
        &answer,
        &[
            arm,
            "maajoukko = kyllä, myös =",
            "kuten = rikkonainen",
            "taisteluarvot.MJV",
        ],
    );
    folder.ok(&format!(
        "rules --rules house.toml --set {arm}.maajoukko=ei"
    ));
}
