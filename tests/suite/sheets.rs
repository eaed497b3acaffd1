//! Sheets as game masters lay them out: each is read as it was meant, or refused.
//! The workbooks in `tests/data/sheets` were saved by LibreOffice.

mod meanings;
mod workbooks;

use std::fs::{self, File};

use rust_xlsxwriter::{Format, Workbook};
use serde_json::Value;

use crate::support::{Folder, assert_holds, list};

const FORMATS: [&str; 3] = ["xlsx", "xls", "ods"];
const PLAIN: &str = "name,attacker,defender\nHarju,5 jv,5 jv\n";

fn saved(name: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/tests/data/sheets/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn battles(folder: &Folder, line: &str) -> Value {
    folder.json(line)["battles"].take()
}

fn names(folder: &Folder, line: &str) -> Vec<Value> {
    let battles = battles(folder, line);
    list(&battles)
        .iter()
        .map(|each| each["name"].clone())
        .collect()
}

#[track_caller]
fn assert_read_as(clean: &str, sheets: &[&str]) {
    let folder = Folder::with(&[("clean.csv", clean)]);
    let expected = battles(&folder, "odds clean.csv");
    for sheet in sheets {
        folder.write("turn.csv", sheet);
        assert_eq!(battles(&folder, "odds turn.csv"), expected, "{sheet}");
    }
}

#[track_caller]
fn assert_refused(sheets: &[&str], parts: &[&str]) {
    let folder = Folder::new();
    for sheet in sheets {
        folder.write("turn.csv", sheet);
        let run = folder.run("odds turn.csv");
        assert_eq!(run.status, 2, "{sheet}");
        assert_holds(&format!("{sheet}\n{}", run.stderr), parts);
    }
}

#[test]
fn arms_are_found_under_beside_and_after_their_side() {
    assert_read_as(
        "name,attacker-name,attacker,defender-name,defender\nA,Häme,22 jv 1 pa,Savo,20 jv\n",
        &[
            "Alue;Hyökkääjä;;;Puolustaja;;\n;Valtio;JV;PA;Valtio;JV;PA\nA;Häme;22;1;Savo;20;-\n",
            "Vuoro 7\n;Hyökkääjä;;;Puolustaja\nKohde;Valtio;JV;PA;Valtio;JV;PA\nA;Häme;22;1;Savo;20;\n",
            "Alue;Hyökkääjä (vas.);;;Puolustaja (oik.)\n;Valtio;JV;PA;Valtio;JV\nA;Häme;22;1;Savo;20\n",
            "Alue;Valtio;;JV;;PA\n;H;P;H;P;H;P\nA;Häme;Savo;22;20;1;0\n",
            "Alue;Hyökkääjä;;;Puolustaja;;\n;;JV;PA;;JV;PA\nA;Häme;22;1;Savo;20;-\n",
            "Alue;Hyökkääjä;JV;PA;Puolustaja;JV;PA\nA;Häme;22;1;Savo;20;-\n",
            "Target,Defender,Inf,Attacker,Player,Tanks,Inf\nA,Savo,20,Häme,Anna,1,22\n",
            "Alue;Hyökkääjän valtio;JV;PA;Puolustajan valtio;JV;PA\nA;Häme;22;1;Savo;20;\n",
            "Kohde;Hyökkääjä;H JV;H-PA;Puolustaja;PJV;PA (P)\nA;Häme;22;1;Savo;20;–\n",
            "Kohde;Alue;Hyökkääjä;H JV;H PA;Puolustaja;P JV\nB;A;Häme;22;1;Savo;20\n",
        ],
    );
}

#[test]
fn a_flank_and_a_condition_follow_their_heading_too() {
    assert_read_as(
        "name,attacker,flank,defender,fortified,attacker-hopeless\nA,9 jv,2 pa,8 jv,x,x\n",
        &[
            "Alue;Hyökkääjä;JV;Toivoton;Sivusta;PA;Puolustaja;JV;Toivoton;Linn\nA;;9;x;;2;;8;;x\n",
            "Alue;Hyökkääjä;;Sivusta;Puolustaja;Olosuhteet\n;JV;Toivoton;PA;JV;Linnoitteet\nA;9;x;2;8;x\n",
        ],
    );
}

#[test]
fn the_headings_of_the_rule_text_are_keys() {
    assert_read_as(
        "name,attacker,defender,terrain,fortified,encircled,homeland,attacker-hopeless\nA,24 jv,20 jv,city,x,x,,x\n",
        &[
            "Alue;Hyökkääjä;Puolustaja;Maasto;Linn.;Uhka saarrostuksesta;Kotimaan puolustus;Toivoton taistelu\n\
             A;24 JV;20 JV;kaupunki;x;x;;hyökkääjä\n",
            "Alue;Hyökk.;Puol.;Maasto;2. Linn.;4. Uhka saarrostuksesta (+10 %);Kotim.;Toivoton taistelu (H)\n\
             A;24 JV;20 JV;kaupunki;x;x;;x\n",
        ],
    );
}

#[test]
fn game_data_in_an_unknown_column_is_refused_until_it_is_ignored() {
    let folder = Folder::with(&[("plain.csv", PLAIN)]);
    let cells = [
        "x",
        "kyllä",
        "FALSE",
        "3 pa",
        "2 jv tai 4 jv",
        "Kaupunki",
        "huono",
        "good 2 bad 1",
    ];
    for cell in cells {
        folder.write(
            "turn.csv",
            format!("name,attacker,defender,Lisä\nHarju,5 jv,5 jv,{cell}\n"),
        );
        folder.refuses(
            "odds turn.csv",
            &["line 2, Lisä", cell, "--ignore-column \"Lisä\""],
        );
        assert_eq!(
            battles(&folder, "odds turn.csv --ignore-column LISÄ"),
            battles(&folder, "odds plain.csv")
        );
    }
    folder.write(
        "turn.csv",
        "name,attacker,,defender,fortified\nHarju,5 jv,3 armour,5 jv,x\n",
    );
    folder.refuses("odds turn.csv", &["line 2", "--ignore-column C"]);
    assert_eq!(
        battles(
            &folder,
            "odds turn.csv --ignore-column C --ignore-column fortified"
        ),
        battles(&folder, "odds plain.csv")
    );
    assert_refused(
        &[
            "Alue;H JV;P JV;Reservin PA\nA;5;5;2\n",
            "Alue;Hyökkääjä;JV;Puolustaja;JV;Reservi;PA\nA;;5;;5;;2\n",
            "Alue;Hyökkääjä;Puolustaja;JV;JV\nA;Häme;Savo;5;5\n",
            "name,attacker,defender\nA,5 jv,5 jv\n,,,3 pa\n",
        ],
        &["--ignore-column"],
    );
}

#[test]
fn free_text_dates_and_numbers_pass_and_are_listed() {
    let sheet = ";name;attacker;defender;Pelaaja;Pvm;Vuoro;exact tie;Tappiot JV;Linnoitteet\n\
        1;Harju;5 jv;5 jv;Anna, jolla on 3 pa;8.12.2026;1;2/1681;3;\n;;;;;;;;;EPÄTOSI\n";
    assert_read_as(PLAIN, &[sheet]);
    assert_holds(
        &Folder::with(&[("turn.csv", sheet)]).ok("odds turn.csv"),
        &["\"A\", \"Pelaaja\", \"Pvm\", \"Vuoro\", \"exact tie\", \"Tappiot JV\""],
    );
}

#[test]
fn a_row_that_continues_the_one_above_is_refused() {
    assert_refused(
        &[
            "name,attacker,defender\nA,20 jv,30 jv\n,15 jv,\n",
            "name,attacker,defender\nA,20 jv,30 jv\n,,2 pa\n",
            "name,attacker,defender\nA,20 jv,30 jv\nA,15 jv,\n",
            "Kohde;Hyökkääjä;JV;Puolustaja;JV\nA;Häme;20;Savo;30\n;Karjala;15;;\n",
        ],
        &["line 3", "continue the battle above"],
    );
    let apart = "name,attacker,defender\nA,20 jv,30 jv\nB,15 jv,\n,15 jv,none\n";
    let folder = Folder::with(&[("turn.csv", apart)]);
    assert_eq!(names(&folder, "odds turn.csv"), ["A", "B", "turn line 4"]);
}

#[test]
fn ditto_marks_are_refused_on_their_line() {
    assert_refused(
        &[
            "name,attacker,defender,notes\nA,40 jv,30 jv,\"\nB,10 jv,30 jv,\"\n",
            "name,attacker,defender,notes\nA,40 jv,30 jv,\"tuuli\nB,10 jv,30 jv,tyyni\"\n",
            "Pelaaja;Alue;H JV;P JV\n\";A;40;30\n\";B;10;30\n",
            "Alue;Hyökkääjä;JV;Puolustaja;JV\nA;-\"-;40;Savo;30\n",
            "name;attacker;defender\n〃;40 jv;30 jv\n",
            "name;attacker;defender;notes;Pelaaja;fortified\nA;40 jv;30 jv;\";\";x\n",
        ],
        &["line 2", "ditto mark"],
    );
    assert_read_as(
        "name,attacker,defender,notes\nA,10 jv 2 pa,30 jv,\"a, b c, d\"\n",
        &["name,attacker,defender,notes\nA,\"10 jv,\n2 pa\",30 jv,\"a, b\nc, d\"\n"],
    );
}

#[test]
fn a_cell_that_a_separator_has_split_is_refused() {
    assert_refused(
        &[
            "name,attacker,defender,weather,notes\nA,20 jv 4 iv,30 jv,good 2, bad 1\n",
            "name,attacker,defender,weather,notes\nA,20 jv 4 iv,30 jv,good,bad\n",
            "attacker;defender;notes\n10 jv; 2 pa;8 jv\n",
            "attacker,defender,name\n10 jv, 2 pa,8 jv\n",
            "attacker,defender,attacker-luck,notes\n5 jv,5 jv,12,5 %\n",
            "H JV,P JV,notes\n900,1,200\n",
        ],
        &["line 2", "split an earlier cell"],
    );
}

#[test]
fn game_data_above_the_header_is_refused() {
    let with_weather = format!("Vuoro 7, sää: huono\n{PLAIN}");
    assert_refused(
        &[&with_weather, &format!("Korpi,5 jv,5 jv\n{PLAIN}")],
        &["line 1", "above the header"],
    );
    assert_refused(
        &["H JV;P JV\n5;5\nAlue;H JV;P JV\nA;5;5\n"],
        &["line 2", "above the header"],
    );
    let folder = Folder::with(&[("turn.csv", &with_weather)]);
    assert_eq!(
        names(&folder, "odds turn.csv --weather bad --ignore-column sää"),
        ["Harju"]
    );
}

#[test]
fn errors_past_a_thousand_are_counted() {
    let rows = "5 jx,5 jv\n".repeat(5000);
    let folder = Folder::with(&[("turn.csv", &format!("attacker,defender\n{rows}"))]);
    let messages = folder.run("odds turn.csv").stderr;
    assert_eq!(messages.lines().count(), 1001);
    assert_holds(&messages, &["line 1001,", "and 4000 more"]);
}

#[test]
fn a_csv_is_read_from_standard_input() {
    let folder = Folder::with(&[("plain.csv", PLAIN)]);
    let mut command = folder.command("odds -");
    command.stdin(File::open(folder.path("plain.csv")).unwrap());
    assert_eq!(
        command.output().unwrap().stdout,
        folder.ok("odds plain.csv").as_bytes()
    );
}

#[test]
fn a_folder_reads_every_kind_of_file() {
    let sheet = |name: &str| format!("name\tattacker\tdefender\n{name}\t5 jv\t5 jv\n");
    let folder = Folder::with(&[
        ("a.tsv", &sheet("A")),
        ("b.txt", &sheet("B")),
        ("c.csv", &sheet("C")),
        ("~$d.xlsx", "a lock"),
    ]);
    folder.write("c.ods", saved("turn.ods"));
    folder.write("d.xlsx", saved("corner.xlsx"));
    folder.write("readme.txt", b"K\xe4skyt");
    Workbook::new().save(folder.path("empty.xlsx")).unwrap();
    assert_eq!(names(&folder, "odds ."), ["A", "B", "C", "Harju"]);
    assert_holds(
        &folder.run("odds .").stderr,
        &["c.ods", "empty.xlsx", "readme.txt"],
    );
    folder.refuses("odds empty.xlsx", &["no sheet with battles"]);
}

#[test]
fn an_encoding_garbles_no_file_that_is_utf_8() {
    let folder = Folder::with(&[
        (
            "a.toml",
            "name = 'Ähtäri'\nattacker = '5 jv'\ndefender = '5 jv'\n",
        ),
        ("b.csv", "name,attacker,defender\nMäki,5 jv,5 jv\n"),
    ]);
    folder.write("c.csv", b"name,attacker,defender\nH\xe4me,5 jv,5 jv\n");
    assert_eq!(
        names(&folder, "odds . --encoding windows-1252"),
        ["Ähtäri", "Mäki", "Häme"]
    );
}

#[test]
fn the_words_of_house_rules_are_headings_and_game_data() {
    let rules = "new.arms.marines = { also = ['MJV', 'sea lions'] }\nunits.marines = 1.5\n\
                 new.terrains.mountain = { like = 'broken', also = ['vuoristo'] }\n\
                 new.conditions.river = { side = 'attacker', also = ['joki'] }\nmodifiers.river = -15";
    let folder = Folder::with(&[("kta-rules.toml", rules)]);
    let expected = battles(
        &folder,
        "odds --name A -a 9marines -d 11jv --terrain mountain --with river=30%",
    );
    for sheet in [
        "name,attacker,defender,terrain,river\nA,9 sea lions,11 jv,mountain,30%\n",
        "Kohde;H MJV;P JV;Maasto;Joki\nA;9;11;vuoristo;30 %\n",
        "Alue;Hyökkääjä;MJV;Joki;Puolustaja;JV;Maasto\nA;;9;30%;;11;vuoristo\n",
    ] {
        folder.write("turn.csv", sheet);
        assert_eq!(
            battles(&folder, "odds turn.csv")[0]["exact"],
            expected[0]["exact"],
            "{sheet}"
        );
    }
    for cell in ["3 MJV", "2 sea lions", "vuoristo", "joki"] {
        folder.write(
            "turn.csv",
            format!("attacker;defender;Lisä\n5 jv;5 jv;{cell}\n"),
        );
        folder.refuses("odds turn.csv", &[cell, "--ignore-column"]);
    }
}

#[test]
fn uncertain_armies_and_chances_are_game_data() {
    for cell in [
        "maybe 3 air",
        "0 tai 3 iv",
        "3 iv 30%",
        "20 of (3 jv, 1 pa)",
        "noin 20 yksikköä",
        "ehkä",
        "30 %",
        "fortified",
    ] {
        let sheet = format!("attacker;defender;Lisä\n5 jv;5 jv;{cell}\n");
        assert_refused(&[&sheet], &[cell, "--ignore-column"]);
    }
    assert_refused(
        &["attacker;defender;Reservin PA\n5 jv;5 jv;0 tai 3\n"],
        &["--ignore-column"],
    );
    assert_refused(
        &["attacker,defender,fortified,notes\n5 jv,5 jv,1,5%\n"],
        &["line 2", "5%"],
    );
}

#[test]
fn a_row_of_dashes_is_empty() {
    assert_read_as(
        PLAIN,
        &[
            "name,attacker,defender\n-,-,-\nHarju,5 jv,5 jv\n,–,—\n",
            "name|attacker|defender\n---|---|---\nHarju|5 jv|5 jv\n",
        ],
    );
}

#[test]
fn every_command_lists_the_columns_that_it_ignores() {
    let sheet = "name,attacker,defender,expect,Pelaaja\nA,5 jv,5 jv,0%..100%,Anna\n";
    let folder = Folder::with(&[("turn.csv", sheet)]);
    for command in [
        "odds",
        "simulate --runs 10",
        "need",
        "roll",
        "effects",
        "sweep --vary fortified=no,yes",
        "tune --vary luck.range=10,20",
        "report --runs 10",
    ] {
        let line = format!("{command} turn.csv");
        assert_holds(&folder.ok(&line), &["\"Pelaaja\""]);
        assert_eq!(
            folder.json(&line)["ignored_columns"][0],
            "Pelaaja",
            "{command}"
        );
    }
}

#[test]
fn a_sheet_too_long_to_keep_is_answered_in_order_or_not_at_all() {
    let rows: String = (1..=100_001)
        .map(|row| format!("n{row},{row},9\n"))
        .collect();
    let sheet = format!("name,H JV,P JV\n{rows}");
    let folder = Folder::with(&[("turn.csv", &sheet)]);
    let answer = folder.ok("odds turn.csv --format csv");
    let names = answer
        .lines()
        .skip(1)
        .map(|row| row.split(',').next().unwrap());
    assert!(names.eq((1..=100_001).map(|row| format!("n{row}"))));

    folder.write("turn.csv", sheet + "N1,1,1\nlast,1,x\n");
    folder.refuses("roll turn.csv", &["line 100003", "N1", "line 100004"]);
}
