//! What the answer of `armies` says of the arms.

use crate::support::{Folder, assert_holds};

#[test]
fn a_dearer_copy_of_an_arm_is_only_partly_interchangeable_with_it() {
    let text = Folder::new().ok("armies --budget 30 --cost '1jv 1.5ty 3.5pa'");
    assert_holds(
        &text,
        &["Infantry and artillery are partly interchangeable"],
    );
    assert!(!text.contains("are interchangeable"));
}

#[test]
fn air_alone_never_has_even_odds() {
    let text = Folder::new().ok("armies --budget 30 --cost '2 air'");
    assert_holds(&text, &["No budget that was tried gives"]);
}

#[test]
fn a_series_warns_where_its_rows_measure_different_arms() {
    let series = |vary| {
        Folder::new().ok(&format!(
            "armies --budget 30 --cost '1jv 1ty 5pa 2iv' --vary {vary}"
        ))
    };
    assert_holds(&series("prices.artillery=1,9"), &["can jump"]);
    assert!(!series("prices.armour=2,3").contains("can jump"));
}
