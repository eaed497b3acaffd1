//! Workbooks read like the same rows in a CSV.

use super::*;

#[test]
fn a_workbook_reads_like_the_clean_file() {
    let clean = "name,attacker-name,attacker,attacker-luck,defender-name,defender,weather,fortified\n\
        Ähtäri,Häme,22 jv 1 pa,7,Savo,20 jv,bad,yes\nKorpi,Häme,9 jv,-10,Savo,12 jv,bad,no\n";
    let folder = Folder::with(&[("clean.csv", clean)]);
    for file in FORMATS.map(|format| format!("turn.{format}")) {
        folder.write(&file, saved(&file));
        for command in ["odds", "roll --seed 1"] {
            assert_eq!(
                battles(&folder, &format!("{command} {file}")),
                battles(&folder, &format!("{command} clean.csv")),
                "{file}"
            );
        }
        let run = folder.run(&format!("odds {file}"));
        assert_holds(&run.stderr, &["hidden sheets \"Vuoro 6\""]);
        assert_holds(&run.stdout, &["\"Pvm\""]);
        assert_eq!(
            names(&folder, &format!("odds {file} --sheet 'vuoro 6'")),
            ["Harju"]
        );
    }
}

#[test]
fn a_workbook_is_refused_for_dates_errors_and_several_sheets() {
    let folder = Folder::with(&[("plain.csv", PLAIN)]);
    for file in FORMATS.map(|format| format!("faults.{format}")) {
        let sheets = ["\"Hyvä\", \"Virheet\"", "--sheet"];
        folder.write(&file, saved(&file));
        folder.refuses(&format!("odds {file}"), &sheets);
        folder.refuses(&format!("odds {file} --sheet Muu"), &sheets);
        folder.refuses(
            &format!("odds {file} --sheet Virheet"),
            &[
                "line 2",
                "into a date",
                "line 4, H JV",
                "#DIV/0!",
                "line 5, Alue",
                "#N/A",
            ],
        );
        folder.write(&file, &saved(&file)[..1000]);
        folder.refuses(&format!("odds {file}"), &["cannot be read as a workbook"]);
    }
    folder.refuses("odds plain.csv --sheet Hyvä", &["--sheet"]);
}

#[test]
fn a_stray_cell_in_the_far_corner_is_passed_over() {
    let folder = Folder::with(&[("plain.csv", PLAIN)]);
    for file in FORMATS.map(|format| format!("corner.{format}")) {
        folder.write(&file, saved(&file));
        assert_eq!(
            battles(&folder, &format!("odds {file}")),
            battles(&folder, "odds plain.csv")
        );
    }
}

#[test]
fn a_battle_two_rows_high_is_one_battle() {
    let (folder, mut workbook) = (Folder::new(), Workbook::new());
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(0, 0, ["name", "attacker", "defender"])
        .unwrap();
    for (column, text) in (0..).zip(["Harju", "5 jv", "5 jv"]) {
        sheet
            .merge_range(1, column, 2, column, text, &Format::new())
            .unwrap();
    }
    workbook.save(folder.path("turn.xlsx")).unwrap();
    assert_eq!(names(&folder, "odds turn.xlsx"), ["Harju"]);
}

#[test]
fn the_file_limit_holds_for_what_a_workbook_unpacks_to() {
    let (folder, mut workbook) = (Folder::new(), Workbook::new());
    let text = "a".repeat(32_000);
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, vec![text.as_str(); 2200]).unwrap();
    workbook.save(folder.path("large.xlsx")).unwrap();
    folder.refuses("odds large.xlsx", &["64 MiB"]);
}

/// The first and last row and column of a merged cell, counted from 0.
type Area = (u32, u16, u32, u16);

/// Saves rows of comma-separated cells, with some merged, as `turn.xlsx`.
fn merged(rows: &str, areas: &[(Area, &str)]) -> Folder {
    let (folder, mut workbook) = (Folder::new(), Workbook::new());
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(rows.lines()) {
        sheet.write_row(row, 0, cells.split(',')).unwrap();
    }
    for &((top, left, bottom, right), text) in areas {
        sheet
            .merge_range(top, left, bottom, right, text, &Format::new())
            .unwrap();
    }
    workbook.save(folder.path("turn.xlsx")).unwrap();
    folder
}

#[test]
fn merging_never_multiplies_an_army() {
    let parts = ["count more than once", "12 jv"];
    let across = merged(
        "name,attacker,flank,defender\nA,,,9 jv",
        &[((1, 1, 1, 2), "12 jv")],
    );
    across.refuses("odds turn.xlsx", &parts);

    let orders = "area,from,attacker,defender\nRanta,Korpi,,20 jv\nRanta,Niemi,,20 jv";
    let down = merged(orders, &[((1, 2, 2, 2), "12 jv")]);
    down.refuses("odds turn.xlsx --map scenarios/game/map.toml", &parts);
    // Without a map the rows are two battles, and each has the army.
    assert_eq!(names(&down, "odds turn.xlsx"), ["Ranta", "Ranta"]);
}

#[test]
fn an_army_two_columns_wide_is_one_army() {
    let areas = [((0, 1, 0, 2), "attacker"), ((1, 1, 1, 2), "12 jv")];
    let folder = merged("name,,,defender\nA,,,11 jv", &areas);
    assert_eq!(
        folder.capture("turn.xlsx"),
        folder.capture("-a 12jv -d 11jv")
    );
}

#[test]
fn battles_on_a_sheet_with_no_header_are_not_passed_over() {
    let with_second_sheet = |row: [&str; 3]| {
        let (folder, mut workbook) = (Folder::new(), Workbook::new());
        let rows = [["name", "attacker", "defender"], ["A", "5 jv", "5 jv"]];
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, rows)
            .unwrap();
        workbook.add_worksheet().write_row(1, 0, row).unwrap();
        workbook.save(folder.path("turn.xlsx")).unwrap();
        folder
    };
    let folder = with_second_sheet(["Korpi", "12 jv", "15 jv"]);
    folder.refuses("report .", &["\"Sheet2\"", "no header"]);
    assert_eq!(names(&folder, "odds turn.xlsx --sheet Sheet1"), ["A"]);
    let roster = with_second_sheet(["Häme", "40 jv", "5 pa"]);
    assert_eq!(names(&roster, "odds turn.xlsx"), ["A"]);
}
