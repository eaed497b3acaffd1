//! Inputs that calculators like this one get wrong. Those about baselines are in `report`, and
//! swapping sides is in `web`.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Folder, assert_close, assert_holds, list, number};

#[test]
fn certainty_is_printed_only_when_true() {
    let folder = Folder::new();
    assert_holds(
        &folder.ok("odds -a 150jv -d 100jv"),
        &["takes the area 99.94 %"],
    );
    assert_holds(&folder.ok("odds -a 151jv -d 100jv"), &["certain: 100 %"]);
    let nearly = folder.ok("simulate -a 150-1149jv -d 100jv --runs 100");
    let capture = nearly
        .lines()
        .find(|line| line.starts_with("Capture"))
        .unwrap();
    assert!(
        nearly.contains(">99.99 % of the time") && !capture.contains("100"),
        "{nearly}"
    );
}

#[test]
fn percents_are_summed_and_rounded_once_in_integers() {
    let rolled = Folder::new()
        .first("roll -a 50jv -d 5jv --fortified --attacker-luck +15 --defender-luck -20");
    assert_eq!(
        (&rolled["attacker"]["tcv"], &rolled["defender"]["tcv"]),
        (&58.into(), &6.into())
    );
}

#[test]
fn two_against_two_always_tie() {
    let folder = Folder::new();
    assert_eq!(folder.first("odds -a 2jv -d 2jv")["exact"]["tie"], 1.0);
    assert_holds(
        &folder.ok("odds -a 2jv -d 2jv"),
        &["100 %  the defender holds the area"],
    );
    assert_eq!(
        folder.capture("-a 2jv -d 2jv --set outcome.ties=attacker"),
        1.0
    );
}

#[test]
fn air_alone_defends_nothing() {
    let folder = Folder::with(&[(
        "turn.csv",
        "name,attacker,defender\nA,5 infantry,3 air\nB,5 infantry,5 infantry\n",
    )]);
    assert_holds(
        &folder.ok("odds turn.csv"),
        &["No battle: the defender has no ground units", "31.5 %"],
    );
}

#[test]
fn a_defender_who_may_be_absent() {
    let exact = Folder::new().first("odds -a '10 infantry' -d '0-3 infantry'")["exact"].take();
    assert_eq!(
        (number(&exact["capture"]), number(&exact["no_battle"])),
        (1.0, 0.25)
    );
}

#[test]
fn unknown_weather_shows_each_weather() {
    let text = Folder::new().ok("odds -a '10 infantry, 4 air' -d '20 infantry'");
    assert_holds(&text, &["Bad weather", "23.3 %"]);
    assert!(!text.contains("certain"));
}

#[test]
fn a_city_is_homeland_unless_told_otherwise() {
    let (folder, city) = (Folder::new(), "-a 40jv -d 30jv --fortified --terrain city");
    assert_holds(&folder.ok(&format!("odds {city}")), &["34.6 %"]);
    assert_close(
        folder.capture(&format!("{city} --homeland=false")),
        887.0 / 1681.0,
    );
}

#[test]
fn air_alone_meets_no_fortification_and_takes_nothing() {
    let battle = Folder::new().first("odds -a '5 air' -d '100 infantry' --weather good");
    assert_eq!(
        (
            number(&battle["exact"]["capture"]),
            number(&battle["defender"]["exact"]["max"])
        ),
        (0.0, 240.0)
    );
    assert_eq!(Folder::new().capture("-a '50 air' -d '1 infantry'"), 0.0);
}

#[test]
fn only_ground_flankers_cancel_fortifications() {
    let folder = Folder::new();
    let flanked = |flank: &str| {
        folder.capture(&format!(
            "-a 30jv -d 30jv --fortified --weather bad --flank '{flank}'"
        ))
    };
    assert_close(
        flanked("2 air"),
        folder.capture("-a 34jv -d 30jv --fortified"),
    );
    assert_close(flanked("1 artillery"), folder.capture("-a 32jv -d 30jv"));
    assert_close(
        flanked("0-1 infantry"),
        (flanked("none") + folder.capture("-a 31jv -d 30jv")) / 2.0,
    );
}

#[test]
fn zero_is_absent() {
    let folder = Folder::new();
    assert_close(
        folder.capture("-a '2jv 1pa' -d '10 infantry, 0 armour' --weather good"),
        660.0 / 1681.0,
    );
}

#[test]
fn mistakes_are_never_read_as_something_else() {
    let folder = Folder::new();
    for (line, message) in [
        (
            "attacker = '-3 infantry'",
            "attacker: \"-3 infantry\" has a negative count",
        ),
        ("attacker = '2.5 infantry'", "2.5 is not a whole number"),
        ("attacker = '2,5 infantry'", "2,5 is not a whole number"),
        ("attacker = '1.000 infantry'", "1.000 is not a whole number"),
        ("attacker = '12-8 infantry'", "12-8 runs backwards"),
        ("attacker = '10 infantyr'", "did you mean \"infantry\"?"),
        ("attacker = 10", "10 of which arm?"),
        ("fortifed = true", "did you mean \"fortified\"?"),
    ] {
        folder.write("bad.toml", format!("defender = '5 infantry'\n{line}\n"));
        folder.refuses("odds bad.toml", &["bad.toml, line 2", message]);
    }
}

#[test]
fn thousands_and_repeats_add_up() {
    for (text, army) in [
        ("1,000 infantry", "1000 infantry"),
        ("1 000 infantry", "1000 infantry"),
        ("5 infantry, 3 infantry", "8 infantry"),
    ] {
        let rules = kta::Rules::default();
        assert_eq!(
            kta::Army::parse(text, &rules).unwrap().notation(&rules),
            army
        );
    }
}

#[test]
fn a_finnish_spreadsheet_reads_like_the_clean_file() {
    let clean = "name,attacker,defender,terrain,fortified,encircled,homeland,attacker-luck\n\
        Hämeenlinna,\"10 infantry, 2 armour\",12 infantry,city,true,true,true,12.5\nKorpi,5 infantry,4 infantry,normal,,,,0\n";
    let finnish = "\u{feff}Vuoro 7;;;;;;;;;\r\n;;;;;;;;;\r\n\
        Alue;Hyökkääjä;Puolustaja;Maasto;Linnoitteet;Saarrostus;Kotimaa;Hyökkääjän sattuma;Huomautukset;Pelaaja\r\n\
        Hämeenlinna;10 JV, 2 PA;12 jalkaväkeä;Kaupunki;kyllä;TOSI;x;12,5 %;;Blue\r\n;;;;;;;;;\r\n\r\n\
        Korpi;JV 5;4 jv;tavallinen;ei;EPÄTOSI;;0 %;\"kaksi\r\nriviä\";Red\r\n";
    let folder = Folder::with(&[("clean.csv", clean), ("finnish.csv", finnish)]);
    for command in ["odds", "roll --seed 1 --weather bad --set luck.step=0.5"] {
        assert_eq!(
            folder.json(&format!("{command} finnish.csv"))["battles"],
            folder.json(&format!("{command} clean.csv"))["battles"]
        );
    }
    assert_holds(&folder.ok("odds finnish.csv"), &["Pelaaja"]);
    folder.write("finnish.csv", finnish.replace("Linnoitteet", "Linnoiteet"));
    folder.refuses(
        "odds finnish.csv",
        &["line 3, Linnoiteet", "did you mean \"fortified\"?"],
    );
}

#[test]
fn a_range_turned_into_a_date_is_refused_as_one() {
    let folder = Folder::new();
    for date in [
        "8.12.2026",
        "Aug-12",
        "12-Aug",
        "8/12/2026",
        "2026-08-12 00:00:00",
        "8.12.",
        "12.elo",
    ] {
        folder.write(
            "turn.csv",
            format!("attacker,defender.infantry\n5 infantry,{date}\n"),
        );
        folder.refuses(
            "odds turn.csv",
            &["line 2, defender.infantry", "turned into a date"],
        );
    }
}

#[test]
fn names_stay_text_and_keep_their_files_apart() {
    let names = [
        "=1+1",
        "<b>x</b>",
        "[url]",
        "a|b",
        "a/b",
        "../x",
        "Hämeenlinna",
        "Hameenlinna",
        "HAMEENLINNA",
        "?",
    ];
    let rows: String = names
        .iter()
        .map(|name| format!("{name},5jv,4jv\n"))
        .collect();
    let folder = Folder::with(&[("in/names.csv", &format!("name,attacker,defender\n{rows}"))]);

    assert_holds(&folder.ok("odds in --format csv"), &["\n'=1+1,"]);
    let bbcode = folder.ok("odds in --details --format bbcode");
    assert!(bbcode.contains("[\u{200b}url]") && !bbcode.contains("[url]"));
    assert_holds(
        &folder.ok("odds in --format markdown"),
        &["| a\\|b |", "&lt;b&gt;x", "\\[url\\]"],
    );
    assert_eq!(
        list(&folder.json("odds in")["battles"])
            .iter()
            .map(|each| &each["name"])
            .collect::<Vec<_>>(),
        names
    );

    folder.ok("report in --runs 1k --out out/report");
    assert_eq!(
        (folder.names(""), folder.names("out")),
        (vec!["in".into(), "out".into()], vec!["report".into()])
    );
    let files = folder.names("out/report");
    assert_eq!(
        files
            .iter()
            .filter(|file| file.ends_with("-tcv.svg"))
            .count(),
        names.len()
    );
    for file in files.iter().filter(|file| {
        [".svg", ".html", ".md"]
            .iter()
            .any(|end| file.ends_with(end))
    }) {
        assert!(
            !folder.read(&format!("out/report/{file}")).contains("<b>"),
            "{file}"
        );
    }
    assert_holds(
        &folder.read("out/report/index.html"),
        &["&lt;b&gt;x&lt;/b&gt;", "Hämeenlinna"],
    );
}

#[test]
fn one_seed_gives_the_same_bytes_on_any_threads() {
    let folder = Folder::new();
    for (battle, runs) in [
        ("-a '10-20jv 0-2pa' -d '12-16jv 1iv'", 1_000_003),
        ("-a 40jv -d 30jv", 30_000_001),
    ] {
        let [one, two, seven] = [1, 2, 7]
            .map(|n| folder.json(&format!("simulate {battle} --runs {runs} --threads {n}")));
        assert!(one == two && two == seven);
        let counted = list(&one["battles"][0]["attacker"]["tcv"])
            .iter()
            .map(|bin| number(&bin["runs"]));
        assert_eq!(counted.sum::<f64>(), f64::from(runs));
    }
}

#[test]
fn counts_past_32_bits_stay_right() {
    let battle = Folder::new().first("simulate -a 2jv -d 2jv --runs 10G --set luck.step=20");
    assert_eq!(battle["attacker"]["tcv"][0]["runs"], 10_000_000_000u64);
    assert_eq!(battle["simulated"]["tie"], 1.0);
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let folder = Folder::new();
    let mut command = folder.command(
        "sweep --vary attacker.infantry=1..999 --vary defender.infantry=1..999 --format csv",
    );
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), &*end.stderr), (Some(0), &[][..]));
}

#[test]
fn a_histogram_ends_at_the_highest_tcv_and_open_ground_is_no_city() {
    let answer = Folder::new().ok("odds -a 40jv -d 30jv --details");
    assert_holds(&answer, &["\n   48 ", "not a city\n"]);
    assert!(!answer.contains("48–49"));
}

#[test]
fn a_chance_has_enough_decimals_to_show_why_it_misses_its_bounds() {
    let battle = "attacker = '40jv'\ndefender = '30jv'\nfortified = true\nexpect = '52.8%..60%'";
    let folder = Folder::with(&[("a.toml", battle)]);
    for command in [
        "report a.toml --runs 100",
        "tune a.toml --vary luck.range=20",
        "need a.toml --chance 52.8%",
    ] {
        assert_holds(&folder.run(command).stdout, &["52.77 %"]);
    }
}

#[test]
fn need_says_what_a_reserve_does_not_cover() {
    let folder = Folder::with(&[("t.csv", "name,attacker,defender\nA,5jv,30jv\nB,25jv,30jv\n")]);
    let answer = folder.ok("need t.csv --reserve '9 pa, 1 iv'");
    assert_holds(&answer, &["answered alone", "those in reserve don't help"]);
    assert!(!folder.ok("need t.csv").contains("reserve"));
}

#[test]
fn rules_can_be_copied_back_from_a_forum_post() {
    let post = Folder::new().ok("rules --format bbcode");
    let copied = post.replace("[code]", "").replace("[/code]", "");
    assert_eq!(
        kta::Rules::from_toml(&copied, "").unwrap(),
        kta::Rules::default()
    );
}

#[test]
fn a_name_is_neither_a_device_nor_a_mention() {
    for name in ["Aux", "con", "COM1", "lpt9"] {
        let folder = Folder::new();
        folder.ok(&format!(
            "odds -a 9jv -d 8jv --name {name} --out o --charts 1"
        ));
        let files = folder.names("o");
        let device = name.to_lowercase();
        let named: Vec<_> = files
            .iter()
            .filter(|file| file.starts_with(&device))
            .collect();
        assert!(!named.is_empty(), "{files:?}");
        for file in named {
            // The name is followed by a mark of six hexadecimal digits.
            let mark = file.split(['-', '.']).nth(1).unwrap();
            assert!(
                mark.len() == 6 && u32::from_str_radix(mark, 16).is_ok(),
                "{file}"
            );
        }
    }
    let links = [
        "@someone",
        "#12",
        "GH-3",
        ":smile:",
        "http://a.fi",
        "www.a.fi",
    ];
    let answer = Folder::new().ok(&format!(
        "odds -a 9jv -d 8jv --format markdown --name '{}'",
        links.join(" ")
    ));
    assert!(links.iter().all(|link| !answer.contains(link)), "{answer}");
    assert_holds(&answer.replace('\u{200b}', ""), &links);
}
