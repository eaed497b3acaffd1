//! Every speed target, measured beside its yardstick in one run. Each benchmark asserts its answer.

mod armies;
mod commands;
mod kernels;
mod plain;
mod scoreboard;
mod split;

use std::process::ExitCode;

use scoreboard::Scoreboard;

fn main() -> ExitCode {
    let mut board = Scoreboard::new();
    // A child's peak memory counts its parent's, so processes are timed while this one is small.
    commands::all(&mut board);
    split::all(&mut board);
    armies::all(&mut board);
    kernels::known_battle(&mut board);
    kernels::small_ranges(&mut board);
    kernels::eight_ranges(&mut board);
    kernels::small_mix(&mut board);
    kernels::large_mixes(&mut board);
    kernels::campaign(&mut board);
    kernels::exact_odds(&mut board);
    kernels::need(&mut board);
    board.finish()
}
