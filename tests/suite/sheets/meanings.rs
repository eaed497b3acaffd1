//! Cells that look like one thing and mean another.

use crate::support::Folder;

fn sheet(more_headings: &str, more_cells: &str) -> Folder {
    let text = format!("Alue;Hyökkääjä;Puolustaja;{more_headings}\nA;24 jv;20 jv;{more_cells}\n");
    Folder::with(&[("a.csv", &text)])
}

#[test]
fn the_size_of_a_bonus_is_not_its_chance() {
    sheet("Linnoitteet", "+30 %").refuses("odds a.csv", &["line 2", "+30 %"]);
    sheet("Lisä", "+30 %").refuses("odds a.csv", &["--ignore-column"]);
    Folder::new().refuses("odds -a 1jv -d 1jv --fortified=+30%", &["+30%"]);
}

#[test]
fn game_data_with_a_word_before_it_is_not_free_text() {
    for cell in ["Savo: 5 jv, 2 pa", "fortified city"] {
        sheet("Muuta", cell).refuses("odds a.csv", &[cell, "--ignore-column"]);
    }
    sheet("Muuta", "Savo: city walls are old").ok("odds a.csv");
}

#[test]
fn conditions_go_by_their_everyday_names() {
    let folder = sheet("forts;surrounded", "1;1");
    let expected = folder.capture("-a 24jv -d 20jv --fortified --encircled");
    assert_eq!(folder.capture("a.csv"), expected);
}

#[test]
fn an_unknown_army_is_not_a_nation_without_units() {
    for cell in ["ei tiedossa", "?", "Unknown"] {
        let text = format!("Alue;Hyökkääjä;H JV;Puolustaja;P JV\nA;Häme;5;{cell};\n");
        Folder::with(&[("a.csv", &text)]).refuses("odds a.csv", &["line 2", "defender"]);
    }
}

#[test]
fn losses_and_reserves_do_not_fight() {
    let under = |upper| {
        let text = format!(";Taistelussa;;{upper};\nAlue;H JV;P JV;P IV;P PA\nA;34;30;3;1\n");
        Folder::with(&[("a.csv", &text)])
    };
    let folder = under("Tappiot");
    assert_eq!(folder.capture("a.csv"), folder.capture("-a 34jv -d 30jv"));
    let all = folder.capture("-a 34jv -d '30jv 3iv 1pa'");
    assert_eq!(under("Left wing").capture("a.csv"), all);
    under("Reservissä").refuses("odds a.csv", &["Reservissä P IV", "--ignore-column"]);
}

#[test]
fn any_key_that_is_stated_above_the_header_is_refused() {
    let titled = |title| Folder::with(&[("a.csv", &format!("{title}\nAlue;H JV;P JV\nA;5;5\n"))]);
    for title in [
        "Sää tällä vuorolla:;Huono",
        "Vuoro;Sää\n7;huono",
        "Maasto:;kaupunki",
        "Vuoro 7;Linnoitettu: kyllä",
        "Hyökkääjä toivoton:;x",
    ] {
        titled(title).refuses("odds a.csv", &["above the header"]);
    }
    for title in [
        "Hyvä vuoro kaikille",
        "Linnoitettu:;ei",
        "Maasto: katso kartasta",
    ] {
        titled(title).ok("odds a.csv");
    }
    titled("Maasto:;kaupunki").ok("odds a.csv --terrain city --ignore-column maasto");
}

#[test]
fn totals_go_by_many_names_but_a_place_may_be_called_summa() {
    for last in [";Kaikki yhteensä", ";Grand total", ";Σ", "Yhteensä;"] {
        let text = format!("Nro;Alue;H JV;P JV\n1;A;5;4\n2;B;6;3\n{last};11;7\n");
        Folder::with(&[("a.csv", &text)]).refuses("odds a.csv", &["line 4", "totals"]);
    }
    let places = "Alue;H JV;P JV\nA;5;4\nB;6;3\nSumma;11;8\nTotal war;90;80\n";
    Folder::with(&[("a.csv", places)]).ok("odds a.csv");
}

#[test]
fn bounds_under_another_heading_do_not_pass_the_gate_unseen() {
    sheet("Bounds", "90%..100%").refuses("report a.csv", &["90%..100%", "--ignore-column"]);
}
