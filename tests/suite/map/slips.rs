//! What a tired game master does to a turn.

use super::{HARJU, MAP, assert_battle_is, game};
use crate::support::{Folder, assert_holds};

#[test]
fn a_roll_without_the_map_leaves_the_map_in_its_folder() {
    let folder = game("", "Harju,Korpi,99jv,1jv");
    folder.ok("roll turn.csv --map map.toml --out next");
    let written = folder.read("next/map.toml");
    folder.ok("roll -a 5jv -d 3jv --out next");
    assert_eq!(folder.read("next/map.toml"), written);
}
