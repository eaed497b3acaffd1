//! `kta split`, as a process of its own.

use std::fs;

use crate::commands::time;
use crate::scoreboard::Scoreboard;
use crate::scoreboard::Target::AtMost;

const THREE: &str = "name,defender,terrain,fortified,worth
Harbour,12jv 1ty,city,yes,3
Farmland,12jv 1pa,normal,no,1
Ridge,14jv 2ty 1iv,broken,yes,2
";

const FIVE: &str = "name,defender,terrain,fortified,worth
Harbour,10-16jv 0-2ty 0-1iv,city,yes,3
Farmland,12-20jv 0-2ty 0-2pa,normal,no,1
Ridge,14-18jv 1-3ty 0-1iv,broken,yes,2
Crossing,8-14jv 0-2ty 0-2pa 0-2iv,normal,yes,1
Marsh,15-25jv 0-3ty,broken,no,1
";

pub fn all(board: &mut Scoreboard) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("three.csv"), THREE).unwrap();
    fs::write(folder.join("five.csv"), FIVE).unwrap();
    for (goal, [of_three, of_five]) in [
        ("total", ["3.99 out of 6", "6.27 out of 8"]),
        ("weakest", ["is 21.5 %", "is 59.8 %"]),
    ] {
        let split = |board: &mut Scoreboard, sheet, reserve, expected| {
            let args = ["split", sheet, "--reserve", reserve, "--goal", goal];
            time(
                board,
                folder,
                &format!("split, {sheet}, {goal}"),
                &args,
                expected,
            )
        };
        let row = |what: &str| format!("kta split --goal {goal}, {what}");
        let (seconds, _) = split(board, "three.csv", "30jv 3ty 3pa 2iv", of_three);
        board.note(&row("three fronts: ms"), seconds * 1e3, AtMost(50.0));
        let (seconds, megabytes) = split(board, "five.csv", "60jv 8ty 8pa 6iv", of_five);
        board.note(&row("five ranged fronts: s"), seconds, AtMost(1.0));
        board.note(&row("five ranged fronts: MB"), megabytes, AtMost(200.0));
    }
}
