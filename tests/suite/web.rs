//! The page's rendering function, and the server around it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use kta::Rules;
use kta::scenario::library;
use kta::web::respond;

use crate::support::{Folder, assert_holds, capture};

const BATTLE: &str = "attacker=40+infantry&defender=30+infantry&fortified=true";

fn page(query: &str) -> String {
    respond(query, &Rules::default(), "en")
}

fn attribute(page: &str, name: &str) -> String {
    let rest = page
        .split_once(&format!(" {name}=\""))
        .unwrap_or_else(|| panic!("no {name} in {page}"))
        .1;
    rest.split_once('"').unwrap().0.replace("&amp;", "&")
}

fn link(query: &str) -> String {
    attribute(&page(query), "data-link")
}

#[test]
fn a_link_shows_every_answer_and_keeps_itself() {
    let html = page(BATTLE);
    assert_eq!(
        attribute(&html, "data-capture"),
        (887.0 / 1681.0).to_string()
    );
    assert_holds(
        &html,
        &[
            "<svg",
            "40 × 1 = 40",
            "−41.2",
            "For 90\u{a0}% to take the area, add",
            "[b]The attacker takes",
            "data:text/csv",
        ],
    );
    assert_eq!(link(BATTLE), BATTLE);
    assert_eq!(
        link(
            "Hy%C3%B6kk%C3%A4%C3%A4j%C3%A4=40jv&defender.infantry=30&flank.air=&fortified=true&utm_source=forum"
        ),
        BATTLE
    );
    assert_holds(
        &page(&format!("{BATTLE}&do=simulate")),
        &["Simulated 10,000,000 times"],
    );
    assert_holds(
        &page(&format!("{BATTLE}&reserve=3jv&chance=99")),
        &["cannot be reached", "adding 3 infantry"],
    );
}

#[test]
fn swapping_moves_armies_and_hopelessness_but_not_the_areas_bonuses() {
    let before = "attacker=9jv&flank=1jv+2iv&defender=4-6jv&attacker-hopeless=true&attacker-name=Red&fortified=true&encircled=true";
    let after = "attacker=4-6+infantry&defender=10+infantry%2C+2+air&defender-hopeless=true&defender-name=Red&encircled=true&fortified=true";
    assert_eq!(link(&format!("{before}&do=swap")), after);
    assert_holds(
        &page("attacker=1-2jv&flank=3-4jv&defender=1jv&do=swap"),
        &["value=\"1-2 infantry, 3-4 infantry\"", "two ranges"],
    );
}

#[test]
fn steppers_move_counts_and_ranges() {
    assert_eq!(
        link("attacker=2-4jv&do=more:attacker.infantry"),
        "attacker=3-5+infantry&defender=none"
    );
    assert_eq!(
        link("attacker=1jv&do=less:attacker.infantry"),
        "attacker=none&defender=none"
    );
    assert_eq!(
        link("attacker=1jv&do=less:defender.air"),
        "attacker=1+infantry&defender=none"
    );
}

#[test]
fn a_mistake_stands_beside_its_field_with_what_was_typed() {
    for (query, field, typed, message) in [
        (
            "attacker.armour=2,5",
            "attacker.armour",
            "2,5",
            "2,5 is not a whole number",
        ),
        (
            "attacker=10+infantyr",
            "attacker",
            "10 infantyr",
            "&quot;infantyr&quot; is not an arm",
        ),
        (
            "attacker=1jv&fortifed=1",
            "fortifed",
            "1",
            "Unknown key; did you mean",
        ),
        (
            "attacker=1jv&homeland=true",
            "homeland",
            "true",
            "Only a city",
        ),
        (
            "attacker=1jv&luck.range=2.5",
            "luck.step",
            "2.5",
            "The step must",
        ),
        (
            "attacker=1jv&reserve=lots",
            "reserve",
            "lots",
            "&quot;lots&quot; is not an arm",
        ),
    ] {
        for html in [page(query), page(&link(query))] {
            assert_holds(
                &html,
                &[
                    &format!("id=\"{field}-mistake\" data-live>{message}"),
                    &format!("value=\"{typed}\""),
                ],
            );
        }
    }
}

#[test]
fn house_rules_come_from_the_site_and_the_link() {
    let site = Rules::default()
        .with([("modifiers.fortification", "40")])
        .unwrap();
    let shown = |query: &str| {
        attribute(
            &respond(&format!("{BATTLE}{query}"), &site, ""),
            "data-capture",
        )
    };
    assert_eq!(shown(""), (581.0 / 1681.0).to_string());
    assert_eq!(
        shown("&modifiers.fortification=30"),
        (887.0 / 1681.0).to_string()
    );
    assert_holds(
        &page("attacker=1pa&defender=1jv&units.armour.normal.bad=9"),
        &["name=\"units.armour.normal.bad\" value=\"9\"", "1 × 9 × 2"],
    );
}

#[test]
fn a_pinned_plan_stays_beside_the_new_one() {
    let pinned = link(&format!("{BATTLE}&do=pin"));
    assert_holds(
        &page(&format!("{pinned}&attacker=51jv")),
        &["Two plans", "52.8 %", "+41.9"],
    );
    assert_eq!(link(&format!("{pinned}&do=unpin")), BATTLE);
}

#[test]
fn every_example_opens_as_its_file_reads() {
    assert_eq!(library::battles().len(), 13);
    for example in library::battles() {
        let html = page(&format!("{BATTLE}&do=example:{}", example.name()));
        assert_eq!(
            attribute(&html, "data-capture"),
            capture(&example.battle, &Rules::default()).to_string()
        );
    }
}

#[test]
fn the_language_follows_the_browser_until_it_is_switched() {
    let lang =
        |query: &str, languages| attribute(&respond(query, &Rules::default(), languages), "lang");
    assert_eq!(
        [
            lang("", "sv,fi-FI;q=0.8,en"),
            lang("", "de"),
            lang("lang=en", "fi"),
            lang("do=lang:fi", "en")
        ],
        ["fi", "en", "en", "fi"]
    );
    assert_holds(
        &page(&format!("{BATTLE}&lang=fi")),
        &["todennäköisyys on 52,8", "Linnoitteet", "Mitä tarvitaan"],
    );
}

#[test]
fn markup_in_any_field_stays_text() {
    for key in [
        "name",
        "attacker-name",
        "attacker",
        "attacker.air",
        "weather",
        "fortified",
        "units.air",
        "pin",
        "lang",
        "chance",
    ] {
        assert!(
            !page(&format!("{BATTLE}&{key}=%22%3E%3Cscript%3E")).contains("<script"),
            "{key}"
        );
    }
}

#[test]
fn the_work_of_a_request_is_capped() {
    let wide = |most| format!("0-{most}jv+0-{most}ty+0-{most}pa+0-{most}iv");
    let html = page(&format!("attacker={0}&defender={0}", wide(999)));
    assert!(html.contains("steps of work on this page") && !html.contains("data-capture"));
    assert_holds(
        &page(&format!("attacker={0}&defender={0}", wide(49))),
        &["data-capture", "steps of work on this page"],
    );
}

struct Server(Child, String);

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut child = folder
            .command("serve --port 0")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self(
            child,
            url.trim_start_matches("http://")
                .trim_end_matches('/')
                .into(),
        )
    }

    fn send(&self, path: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nAccept-Language: fi\r\n\r\n").unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        let mut response = String::new();
        self.send(path).read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn the_server_gives_the_page_on_loopback_and_no_files() {
    let folder = Folder::with(&[
        ("kta-rules.toml", "modifiers.fortification = 40"),
        ("secret.toml", ""),
    ]);
    let server = Server::start(&folder);
    assert!(server.1.starts_with("127.0.0.1:"));
    let _silent = TcpStream::connect(&server.1).unwrap();
    let _heavy = server
        .send("/answer?attacker=0-49jv+0-49ty+0-49pa&defender=0-49jv+0-49ty+0-49pa&do=simulate");
    assert_holds(
        &server.get(&format!("/?{BATTLE}")),
        &["200 OK", "<!DOCTYPE html>", "34,6"],
    );
    let rules = Rules::default()
        .with([("modifiers.fortification", "40")])
        .unwrap();
    assert!(
        server
            .get(&format!("/answer?{BATTLE}"))
            .ends_with(&respond(BATTLE, &rules, "fi"))
    );
    assert_holds(&server.get("/secret.toml"), &["404"]);
    folder.refuses(
        &format!("serve --port {}", server.1.rsplit(':').next().unwrap()),
        &["cannot serve"],
    );
}
