//! What a player sees in the fields is what fights.

use super::{BATTLE, link, page, shown};
use crate::support::{assert_close, assert_holds};

const MIX: &str = "18-22+of+(3jv+1pa)";

fn against(defender: &str) -> f64 {
    shown(&format!("attacker=40jv&defender={defender}"))
}

#[track_caller]
fn assert_form_is(fields: &str, defender: &str) {
    let form = format!("attacker.infantry=40&{fields}");
    assert_close(shown(&form), against(defender));
    assert_close(shown(&link(&form)), against(defender));
}

#[test]
fn a_count_beside_a_mix_adds_to_it() {
    let typed = format!("defender-in-words={MIX}&defender.armour=2&do=edit");
    assert_form_is(&typed, &format!("2pa,+{MIX}"));
    let tapped = format!("defender={MIX}&do=maybe:defender.armour");
    assert_form_is(&tapped, &format!("maybe+1pa,+{MIX}"));
    assert_form_is(
        "defender.infantry=30&defender-in-words=maybe+5jv&do=edit",
        "30jv,+maybe+5jv",
    );
}

#[test]
fn in_a_link_a_count_replaces_its_arm_as_in_a_file() {
    assert_form_is("defender=30jv+2pa&defender.infantry=25", "25jv+2pa");
}

#[test]
fn maybe_and_other_units_come_on_top_of_a_total() {
    let mix = "defender.infantry=3&defender.armour=1&defender-total=18-22";
    let maybe = format!("{mix}&defender.air=2&do=maybe:defender.air");
    assert_form_is(&maybe, &format!("maybe+2iv,+{MIX}"));
    assert_form_is(
        &format!("{mix}&defender-in-words=2iv&do=edit"),
        &format!("2iv,+{MIX}"),
    );
    let range = page(&format!("attacker=40jv&{mix}&defender.air=1-2"));
    assert_holds(&range, &["id=\"defender.air-mistake\">With a total"]);
}

#[test]
fn the_counts_stay_in_their_fields_from_job_to_job() {
    for job in ["roll", "fronts"] {
        let back = page(&format!(
            "{}&do=job:battle",
            link(&format!("{BATTLE}&do=job:{job}"))
        ));
        assert_holds(&back, &["name=\"attacker.infantry\" value=\"40\""]);
    }
}

#[test]
fn flankers_come_back_after_a_change_of_language() {
    let before = "attacker=3jv+1ty&attacker-total=20&flank=2jv&defender=20jv&fortified=true";
    let actions = ["swap", "lang:fi", "swap"].into_iter();
    let after = actions.fold(before.to_owned(), |query, action| {
        link(&format!("{query}&do={action}"))
    });
    assert_close(shown(&after), shown(before));
}

#[test]
fn steppers_keep_an_armys_uncertainty() {
    for (before, action, after) in [
        ("0 or 3 air", "more", "0 or 4 air"),
        ("10 or 12 air", "less", "9 or 11 air"),
        ("maybe 3 air", "more", "4 air 50%"),
        ("1 air 30%", "less", "none"),
        ("9 of (2 jv, 1 iv)", "more", "1 air, 9 of (2 jv, 1 iv)"),
        ("1 iv, 9 of (2 jv, 1 iv)", "less", "9 of (2 jv, 1 iv)"),
    ] {
        let query = |army: &str| format!("attacker=9jv&defender={}", army.replace('%', "%25"));
        let stepped = format!("{}&do={action}:defender.air", query(before));
        assert_close(shown(&link(&stepped)), shown(&query(after)));
    }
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
fn a_mistake_beside_the_counts_leaves_them_in_their_fields() {
    for (guess, message) in [
        ("in-words=2+horses", "is not an arm"),
        ("total=ten", "Cannot read"),
    ] {
        let html = page(&link(&format!("{BATTLE}&defender-{guess}")));
        assert_holds(&html, &["name=\"defender.infantry\" value=\"30\"", message]);
    }
    assert_holds(
        &page("attacker=9jv&defender-total=20"),
        &["A total of which arms?"],
    );
}
