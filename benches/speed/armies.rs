//! The whole answer of `kta armies`, as a process of its own.

use crate::commands::time;
use crate::scoreboard::Scoreboard;
use crate::scoreboard::Target::AtMost;

const PRICES: &str = "1 infantry, 1 artillery, 3 armour, 2 air";

pub fn all(board: &mut Scoreboard) {
    let scratch = tempfile::tempdir().unwrap();
    for (budget, expected, most_ms) in [("30", "46.5 %", 100.0), ("100", "48.8 %", 2000.0)] {
        let args = ["armies", "--budget", budget, "--cost", PRICES];
        let name = format!("armies, budget {budget}");
        let (seconds, _) = time(board, scratch.path(), &name, &args, expected);
        board.note(&format!("kta {name}: ms"), seconds * 1e3, AtMost(most_ms));
    }
}
