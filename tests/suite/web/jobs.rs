//! The page's fronts, its check of a roll, and its advice.

use kta::Rules;

use super::{BATTLE, attribute, link, page, respond, shown};
use crate::support::assert_holds;

#[test]
fn a_rolls_link_that_is_cut_says_so() {
    let query = format!("job=roll&seed=7&name=Harju&{BATTLE}");
    assert_holds(&page(&query), &["cut short"]);
    assert!(!page(&link(&query)).contains("cut short"));
}

#[test]
fn a_front_takes_no_rules_and_the_work_of_a_split_is_capped() {
    let fronts = "job=fronts&front1.defender=10jv&front2.defender=9jv&front3.defender=8jv";
    let ruled = page(&format!("{fronts}&reserve=20jv&front1.luck.range=5"));
    assert_holds(
        &ruled,
        &["Correct the marked field", "name=\"front1.luck.range\""],
    );
    let large = page(&format!("{fronts}&reserve=200jv+20ty+20pa+20iv"));
    assert_holds(&large, &["steps of work on this page"]);
}

#[test]
fn a_battle_becomes_the_first_front_and_comes_back() {
    let battle = format!("{BATTLE}&modifiers.fortification=40&weather=bad");
    let fronts = link(&format!("{battle}&do=job:fronts"));
    assert_holds(&page(&fronts), &["The best split takes"]);
    assert_eq!(link(&fronts), fronts);
    assert_eq!(link(&format!("{fronts}&do=job:battle")), battle);
}

#[test]
fn advice_adds_sure_units_to_a_total() {
    let advised = "attacker=3jv+1pa&attacker-total=20&defender=30jv&do=add:attacker:4+infantry";
    assert_eq!(
        shown(advised),
        shown("attacker=4jv,+20+of+(3jv+1pa)&defender=30jv")
    );
}

#[test]
fn a_slow_battles_advice_waits_until_the_typing_stops() {
    let mix = "attacker=25jv+3pa&defender=18-22+of+(6jv+2ty+1pa+1iv)&weather=good";
    let [typed, finished] = ["edit", "finish"].map(|action| page(&format!("{mix}&do={action}")));
    assert_holds(&typed, &["data-capture", "data-unfinished"]);
    assert_holds(&finished, &["to take the area"]);
    assert!(!finished.contains("data-unfinished"));
    assert!(!page(&format!("{BATTLE}&do=edit")).contains("data-unfinished"));
}

#[test]
fn advice_is_taken_from_the_units_that_the_player_has() {
    let advised = |reserve| {
        link(&format!(
            "{BATTLE}&reserve={reserve}&do=add:attacker:2+armour"
        ))
    };
    assert_holds(&advised("2pa+3jv"), &["reserve=3+infantry"]);
    assert_holds(&advised("2pa"), &["reserve=none"]);
    assert_holds(&advised("any"), &["reserve=any"]);
    assert_holds(
        &link(&format!("{BATTLE}&reserve=2pa&do=job:fronts")),
        &["reserve=2pa"],
    );
}

#[test]
fn resetting_a_rolls_rules_keeps_the_sites_own() {
    let site = include_str!("../../../scenarios/rules/marines.toml");
    let site = Rules::from_toml(site, "").unwrap();
    let link = |query: &str| attribute(&respond(query, &site, "en"), "data-link");
    let roll = link("attacker=10+marines&defender=12jv&do=job:roll");
    let edited = format!("{roll}&modifiers.homeland=50&do=reset-rules");
    assert_eq!(link(&edited), roll);
}

/// The link after some actions, each taken on all the state that the last one left.
fn after(query: &str, actions: &[&str]) -> String {
    let mut html = page(query);
    for action in actions {
        let [unlinked, link] = ["data-unlinked", "data-link"].map(|name| attribute(&html, name));
        html = page(&format!("{unlinked}&{link}&{action}"));
    }
    attribute(&html, "data-link")
}

#[test]
fn each_job_is_found_as_it_was_left() {
    for (job, query) in [
        (
            "battle",
            format!("{BATTLE}&reserve=30jv+3pa&chance=75&cost=4+armour"),
        ),
        (
            "roll",
            format!("job=roll&seed=7&name=Harju&{BATTLE}&lang=en"),
        ),
        (
            "fronts",
            "job=fronts&reserve=20jv&goal=weakest&front1.defender=10jv".into(),
        ),
    ] {
        for other in ["battle", "fronts", "roll"] {
            let query = format!("{query}&lang=en");
            let there_and_back = [other, job].map(|each| format!("do=job:{each}"));
            assert_eq!(
                after(&query, &[&there_and_back[0], &there_and_back[1]]),
                link(&query),
                "{other}"
            );
        }
    }
    assert!(!after("job=roll&seed=secret", &["do=job:battle"]).contains("secret"));
}

#[test]
fn rules_that_are_changed_on_one_front_hold_for_all() {
    let fronts = "job=fronts&reserve=20jv&front1.defender=10jv&front2.defender=7jv";
    let returned = after(fronts, &["do=open-front:2", "luck.range=5&do=job:fronts"]);
    assert_eq!(returned, link(&format!("{fronts}&luck.range=5")));
}

#[test]
fn a_pinned_plan_comes_back_with_its_reserve() {
    let actions = [
        "do=pin",
        "do=add:attacker:3+armour",
        "do=load-pin",
        "do=unpin",
    ];
    let query = format!("{BATTLE}&reserve=3pa");
    assert_eq!(after(&query, &actions), link(&query));
}

#[test]
fn a_pool_without_fronts_opens_without_any() {
    assert_eq!(link("job=fronts&reserve=30jv"), "job=fronts&reserve=30jv");
}
