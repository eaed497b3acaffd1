//! Keys, armies and house rules as people write them.

mod armies;
mod house;
mod layers;

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};

use crate::error::Result;
use crate::rules::Rules;

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn marines() -> Rules {
    Rules::from_toml(
        include_str!("../../../scenarios/rules/marines.toml"),
        "marines.toml",
    )
    .unwrap()
}

#[track_caller]
fn assert_refused(result: Result<impl Debug>, message: &str) {
    let said = result.expect_err(message).to_string();
    assert!(said.contains(message), "{said:?} lacks {message:?}");
}
