//! The page's rendering function.

mod armies;
mod jobs;

use std::fs;

use itertools::Itertools;
use kta::{Rules, page_reply as respond};

use crate::support::{Folder, assert_close, assert_holds};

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

fn shown(query: &str) -> f64 {
    attribute(&page(query), "data-capture").parse().unwrap()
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
    let before = "attacker=9jv&defender=4-6jv&hopeless=attacker&attacker-name=Red&fortified=true";
    let after = "attacker=4-6+infantry&defender=9+infantry&defender-hopeless=true&defender-name=Red&fortified=true";
    assert_eq!(link(&format!("{before}&do=swap")), after);
}

#[test]
fn a_second_swap_brings_back_what_the_first_could_not_keep() {
    for before in [
        "attacker=9jv&flank=1jv+2iv&defender=9jv&fortified=true",
        "attacker=1-2jv&flank=3-4jv&defender=0+or+3+pa,+5+of+(1jv+1ty)&fortified=30%25",
        "attacker=9jv&defender=5jv&terrain=city&attacker-hopeless=maybe",
    ] {
        let swapped = link(&format!("{before}&do=swap"));
        assert_holds(&page(&swapped), &["data-capture"]);
        assert_eq!(link(&format!("{swapped}&do=swap")), link(before));
        let edited = link(&format!("{swapped}&do=more:attacker.artillery"));
        assert!(!edited.contains("unswapped"), "{edited}");
    }
}

#[test]
fn an_uncertain_army_is_the_same_typed_and_linked_in_either_language() {
    let folder = Folder::new();
    for army in [
        "20 jv, 0 or 3 iv",
        "10-12 jv, 8-9 jv, maybe 2 pa",
        "(20 jv) 70% or (6 pa) 30%",
        "9 ty, 4-5 of (6 jv, 1 pa)",
        "20 jv, (2 iv or 3 pa)",
    ] {
        let expected = folder.capture(&format!("-a 25jv -d '{army}' --fortified=30%"));
        for lang in ["en", "fi"] {
            let army = army.replace('%', "%25");
            let query =
                format!("attacker=25jv&defender={army}&fortified=30%25&reserve=1jv&lang={lang}");
            assert_close(shown(&format!("{query}&do=edit")), expected);
            assert_close(shown(&query), expected);
            assert_close(shown(&link(&query)), expected);
        }
    }
}

#[test]
fn keys_that_conflict_give_no_odds_in_any_order() {
    for keys in [
        ["luck.range=10", "luck.faces=-5,5"],
        ["sattuma.askel=2", "luck.faces=-5,5"],
        ["encircled=true", "saarrostus=false"],
        ["flank=1jv", "flank=2jv"],
        ["flank.air=1", "sivusta.iv=2"],
        ["units.air={good=1}", "units.air.good=2"],
    ] {
        let mut links = Vec::new();
        for order in keys.into_iter().permutations(2) {
            let query = format!("{BATTLE}&{}", order.join("&"));
            for html in [page(&query), page(&link(&query))] {
                assert!(!html.contains("data-capture"), "{query}");
                assert_holds(&html, &["aria-invalid=\"true\""]);
            }
            links.push(link(&query));
        }
        assert_eq!(links[0], links[1]);
    }
}

#[test]
fn a_link_declares_its_own_terms_in_any_order() {
    let keys = [
        "attacker.marines=20&defender=25jv&river=true&terrain=hill",
        "units.marines=1.5&modifiers.river=-15",
        "new.arms.marines={}&new.conditions.river.side=attacker&new.terrains.hill.like=broken",
    ];
    let expected = shown("attacker=60jv&defender=50jv&attacker-hopeless=1&modifiers.hopeless=-15");
    for order in keys.into_iter().permutations(3) {
        let query = order.join("&");
        assert_eq!(shown(&link(&query)), expected);
        let fields = [
            "Defender, Marines +1",
            "<select id=\"river-field\"",
            "name=\"prices.marines\"",
        ];
        assert_holds(&page(&query), &fields);
    }
    assert_holds(
        &page(&format!("{BATTLE}&attacker.marines=5")),
        &["Correct the marked field"],
    );
}

#[test]
fn the_rules_prices_are_shown_and_used() {
    let html = page(&format!("{BATTLE}&prices.armour=3.5"));
    assert_holds(&html, &["placeholder=\"3.5 armour\""]);
    let advice = |html: &str| {
        html.split("id=\"need\"")
            .nth(1)
            .unwrap()
            .split("id=\"odds\"")
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        advice(&html),
        advice(&page(&format!("{BATTLE}&cost=3.5+armour")))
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
                    &format!("id=\"{field}-mistake\">{message}"),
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
        &page(&format!("{pinned}&attacker.infantry=51")),
        &["Two plans", "52.8 %", "+41.9"],
    );
    assert_eq!(link(&format!("{pinned}&do=unpin")), BATTLE);
}

#[test]
fn every_example_opens_as_its_file_reads() {
    let folder = Folder::new();
    let html = page(BATTLE);
    let buttons = html.split("value=\"example:").skip(1);
    let names = buttons
        .map(|rest| rest.split('"').next().unwrap())
        .collect_vec();
    assert_eq!(names.len(), 13);
    for name in names {
        let file = name.to_lowercase().replace(' ', "-");
        let path = format!("{}/scenarios/{file}.toml", env!("CARGO_MANIFEST_DIR"));
        folder.write("example.toml", fs::read(path).unwrap());
        let opened = link(&format!("{BATTLE}&do=example:{name}"));
        assert_close(shown(&opened), folder.capture("example.toml"));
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
    let battle = |most| format!("attacker={0}&defender={0}", wide(most));
    let uncounted = page(&battle(999));
    assert_holds(
        &uncounted,
        &["data-simulated", "steps of work on this page"],
    );
    let counted = page(&battle(49));
    assert_holds(&counted, &["data-capture", "steps of work on this page"]);
    assert!(!counted.contains("data-simulated"));

    let pinned = battle(999).replace('&', "%26");
    assert_holds(
        &page(&format!("{BATTLE}&pin={pinned}")),
        &["Two plans", "Simulated"],
    );
    let crowded = page(&format!("{BATTLE}{}", "&a=1".repeat(200)));
    assert_holds(&crowded, &["more than 200 values"]);
}

#[test]
fn a_table_of_rules_in_a_link_is_read_as_in_a_file() {
    let battle = format!("{BATTLE}&flank=1+infantry");
    for (table, dotted) in [
        ("flanking={share=20}", "flanking.share=20"),
        ("outcome={ties='attacker'}", "outcome.ties=attacker"),
        (
            "modifiers={fortification=0,homeland=5}",
            "modifiers.fortification=0",
        ),
    ] {
        let query = format!("{battle}&{table}");
        assert_eq!(
            shown(&query),
            shown(&format!("{battle}&{dotted}")),
            "{table}"
        );
        assert_eq!(shown(&link(&query)), shown(&query), "{table}");
        assert_eq!(link(&format!("{query}&do=reset-rules")), link(&battle));
    }
    assert!(!page(&format!("{BATTLE}&outcome={{tie=1}}")).contains("data-capture"));
    assert_eq!(link(&format!("{BATTLE}&utm_data={{a=1}}")), BATTLE);
}

#[test]
fn another_arm_that_is_not_ground_is_not_called_air() {
    let html = page("attacker=20+ships&defender=5jv&new.arms.ships={ground=false}&units.ships=1");
    assert_holds(
        &html,
        &["not always enough: only ground units take an area"],
    );
}
