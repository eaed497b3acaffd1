//! Armies, files and house rules as people write them.

use kta::{Rules, Scenario};
use proptest::prelude::*;
use proptest::sample::select;

use crate::random::{houses, seeded};
use crate::support::{Folder, assert_close, assert_holds, list, number};

const EVEN: f64 = 887.0 / 1681.0;

#[test]
fn forecasts_are_read_as_typed() {
    let forecast = |text| {
        kta::Scenario::new([("attacker", ""), ("defender", ""), ("sää", text)])
            .map(|s| s.battle.weather.to_string())
    };
    for (text, read) in [
        ("Huono", "bad"),
        ("good or bad", "good 1, bad 1"),
        ("good 75%, bad 25%", "good 3, bad 1"),
        ("", "any"),
    ] {
        assert_eq!(forecast(text).unwrap(), read);
    }
    for text in [
        "good 70%",
        "good 2, bad",
        "good 0",
        "good, good",
        "2",
        "sunny",
    ] {
        assert!(forecast(text).is_err(), "{text}");
    }
}

#[test]
fn one_battle_reads_the_same_in_every_form() {
    let folder = Folder::with(&[
        (
            "text.toml",
            "attacker = '40 infantry'\ndefender = '30 infantry'\nfortified = true\n",
        ),
        (
            "tables.toml",
            "\u{feff}Fortified = 'Yes'\r\nattacker = { JV = 40 }\r\n[defender]\r\ninfantry = 30\r\n",
        ),
        (
            "counts.csv",
            "Hyökkääjä;Hyökkääjän JV;Puolustaja;JV (puolustaja);Puolustajan PA;Linnoitettu\nPunainen;40;Sininen;30,0;;x\n",
        ),
        (
            "nations.csv",
            "Hyökkääjä;Puolustaja;Hyökkääjän joukot;Puolustajan joukot;Linnoitettu raja\n2. armeija;Blue;40jv;30jv;x\n",
        ),
        (
            "pasted.toml",
            "attacker\u{a0}= '40\u{a0}jv'\ndefender = '30jv'\nfortified = 1\n",
        ),
        (
            "tabs.csv",
            "sep=\t\rAttacker \t Defender\tFORTIFIED\r40 inf\t30 inf\t1\r",
        ),
        (
            "override.csv",
            "attacker,attacker.infantry,defender,fortified,,\n1 infantry,40,30 infantry,y,,\n",
        ),
    ]);
    let utf16 = "\u{feff}hyökkääjä,puolustaja,linnoitteet\n40jv,30jv,k\n".encode_utf16();
    folder.write(
        "utf16.csv",
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for file in folder.names("") {
        assert_close(folder.capture(&file), EVEN);
    }
    assert_holds(
        &folder.ok("odds counts.csv"),
        &["Attacker (Punainen)", "Defender (Sininen)"],
    );
}

#[test]
fn another_encoding_must_be_named() {
    let folder = Folder::new();
    folder.write(
        "old.csv",
        b"nimi;hy\xf6kk\xe4\xe4j\xe4;puolustaja\nH\xe4me;5jv;5jv\n",
    );
    folder.refuses("odds old.csv", &["CSV UTF-8", "--encoding windows-1252"]);
    assert_eq!(
        folder.first("odds old.csv --encoding windows-1252")["name"],
        "Häme"
    );
}

#[test]
fn all_bad_rows_are_reported_at_once_with_their_lines() {
    let sheet = "name,attacker,defender,terrain,homeland\r\n\r\nA,5jv,5jv,normal,yes\r\nB,5jv,5jv,,\r\n\"C\r\nC\",5 jx,5jv,swamp,\r\nD,5jv,2pa,5jv,city,yes\r\nE,5jv\r\nTotal,,,,\r\n";
    let folder = Folder::with(&[("turn.csv", sheet)]);
    let errors = [
        "line 3, homeland: only a city",
        "line 5, attacker",
        "line 5, terrain",
        "line 7: the row has more",
        "line 8, defender",
        "line 9",
    ];
    folder.refuses("odds turn.csv --out out", &errors);
    assert_eq!(folder.names(""), ["turn.csv"]);
}

#[test]
fn a_sheet_that_might_be_misread_is_refused() {
    let folder = Folder::new();
    for (sheet, message) in [
        (
            "name,attacker,defender,notes\nA,10 infantry, 2 armour,8 infantry\n",
            "notes cell holds an army",
        ),
        (
            "Alue;Hyökkääjän JV;Puolustajan JV\nA;5;5\nYhteensä;5;5\n",
            "row of totals",
        ),
        (
            "attacker;defender;Linnoitettu itä\n5jv;5jv;x\n",
            "may bear on the battle",
        ),
        (
            "attacker;defender;Kaupunki\n5jv;5jv;x\n",
            "may bear on the battle",
        ),
        (
            "attacker;defender;PA\n5jv;5jv;2\n",
            "may bear on the battle",
        ),
        (
            "Nimi;Alue;attacker;defender\nA;B;5jv;5jv\n",
            "means the same as \"Nimi\"",
        ),
    ] {
        folder.write("turn.csv", sheet);
        folder.refuses("odds turn.csv", &[message]);
    }
    folder.refuses(
        "odds turn.csv --lang fi",
        &["rivi 1, Alue: sarake tarkoittaa samaa"],
    );
}

#[test]
fn a_file_of_the_wrong_kind_is_named_as_such() {
    let folder = Folder::new();
    folder.refuses("odds scenarios/campaigns/way-back.toml", &["kta campaign"]);
    folder.refuses("odds scenarios/rules/two-dice.toml", &["--rules"]);
    folder.refuses("campaign scenarios/pocket.toml", &["this is a battle"]);
}

#[test]
fn a_long_sheet_keeps_every_row_in_order_and_on_its_line() {
    for rows in [2047, 2048, 2049, 10_000] {
        let sheet: String = (1..=rows)
            .map(|row| format!("{row}jv;1jv;\"two\r\nlines\"\r\n"))
            .collect();
        let folder = Folder::with(&[("long.csv", &format!("attacker;defender;notes\r\n{sheet}"))]);
        let json = folder.json("odds long.csv --set luck.range=0");
        assert_eq!(list(&json["battles"]).len(), rows);
        for (row, battle) in (1..).zip(list(&json["battles"])) {
            assert_eq!(battle["name"], format!("long line {}", 2 * row));
            assert_eq!(battle["attacker"]["exact"]["max"], row);
        }
    }
}

#[test]
fn an_unclosed_quote_loses_no_rows() {
    let folder = Folder::with(&[(
        "turn.csv",
        "attacker,defender,notes\n5jv,5jv,\"oops\n6jv,5jv,fine\n",
    )]);
    folder.refuses("odds turn.csv", &["line 2", "quote"]);
}

#[test]
fn hopelessness_needs_its_side() {
    let folder = Folder::with(&[
        (
            "a.csv",
            "hyökkääjä;puolustaja;toivoton\n5jv;5jv;puolustaja\n",
        ),
        ("b.csv", "attacker,defender,toivoton\n5jv,5jv,x\n"),
    ]);
    assert_close(
        folder.capture("a.csv"),
        folder.capture("-a 5jv -d 5jv --defender-hopeless"),
    );
    folder.refuses("odds b.csv", &["which side"]);
    folder.refuses(
        "odds a.csv --terrain city",
        &["holds a city is not hopeless"],
    );
}

#[test]
fn a_folder_is_read_in_name_order_with_the_flags_over_it() {
    let battle = "attacker = '40jv'\ndefender = '30jv'\n";
    let folder = Folder::with(&[
        ("b.toml", battle),
        ("a.TOML", battle),
        ("._a.toml", "\0"),
        ("sub/c.toml", battle),
        ("kta-rules.toml", ""),
    ]);
    folder.ok("odds . --out .");
    let json = folder.json("odds . --fortified");
    let read: Vec<_> = list(&json["battles"])
        .iter()
        .map(|each| (each["name"].clone(), each["exact"]["capture"].clone()))
        .collect();
    assert_eq!(read, [("a".into(), EVEN.into()), ("b".into(), EVEN.into())]);
}

#[test]
fn house_rules_come_from_the_folder_a_file_or_set_and_are_named() {
    let folder = Folder::with(&[
        ("kta-rules.toml", "[Modifiers]\nfortification = '40 %'\n"),
        ("other.toml", "luck.range = 10\n"),
    ]);
    let fortified = "-a 40jv -d 30jv --fortified";
    assert_close(folder.capture(fortified), 581.0 / 1681.0);
    assert_close(
        folder.capture(&format!("{fortified} --set modifiers.fortification=30")),
        EVEN,
    );
    assert_holds(
        &folder.ok(&format!("odds {fortified}")),
        &["House rules: modifiers.fortification = 40."],
    );
    assert_holds(
        &folder.run(&format!("odds {fortified} --format csv")).stderr,
        &["modifiers.fortification = 40"],
    );
    assert_eq!(
        folder.json(&format!("odds {fortified} --rules other.toml"))["house_rules"],
        serde_json::json!({"luck.range": 10})
    );
    assert_eq!(folder.json("rules")["units"]["armour"]["normal"]["bad"], 3);
}

#[test]
fn bad_house_rules_name_their_line() {
    let folder = Folder::new();
    for (text, message) in [
        ("[luck]\nstep = 3", "divide luck.range"),
        ("luck.range = 5\nluck.faces = [0]", "one or the other"),
        ("[luck]\nfaces = []", "luck.faces"),
        (
            "[modifiers]\nfortifcation = 3",
            "did you mean \"modifiers.fortification\"?",
        ),
        ("[modifiers]\nsuperiority = 0", "at least 1"),
        ("[modifiers]\nhomeland = 1.25", "tenths"),
        ("[units]\nair = { good = -1 }", "at least 0"),
        ("[outcome]\nties = attacker", "quotes"),
    ] {
        folder.write("kta-rules.toml", text);
        folder.refuses("rules", &["kta-rules.toml, line 2", message]);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn printed_rules_read_back_the_same(house in houses(), lang in select(&["en", "fi"][..])) {
        let printed = Folder::with(&[("kta-rules.toml", &house.toml())]).ok(&format!("rules --lang {lang}"));
        prop_assert_eq!(Rules::from_toml(&printed, "").unwrap(), house.rules());
    }
}

#[test]
fn a_worth_in_percent_is_a_fraction_and_grouped_digits_are_refused() {
    let folder = Folder::new();
    let split = |worth| format!("split -a 9jv -d 1jv --reserve 1jv --set worth={worth}");
    for (worth, score) in [
        ("50%", 0.5),
        ("0.5", 0.5),
        ("0,125", 0.125),
        ("1500", 1500.0),
    ] {
        assert_close(number(&folder.json(&split(worth))["score"]), score);
    }
    for worth in ["1,000", "1.500"] {
        folder.refuses(&split(worth), &[worth, "thousands"]);
    }
}

#[test]
fn bounds_with_two_readings_need_a_percent_sign() {
    let read = |text| Scenario::new([("attacker", "1jv"), ("defender", "1jv"), ("expect", text)]);
    for (text, min, max) in [
        ("0..1%", 0.0, 0.01),
        ("0,5-60 %", 0.005, 0.6),
        ("20..40", 0.2, 0.4),
        ("0.2..0.4", 0.2, 0.4),
        ("0.9..1", 0.9, 1.0),
        ("0..", 0.0, 1.0),
        ("100", 1.0, 1.0),
    ] {
        let bounds = read(text).unwrap().labels.expect.unwrap();
        assert_eq!([bounds.min, bounds.max], [min, max], "{text}");
    }
    for text in ["0..1", "0.5..60", "1..", "<= 1", ".."] {
        assert_holds(&read(text).unwrap_err().to_string(), &["percent sign"]);
    }
}
