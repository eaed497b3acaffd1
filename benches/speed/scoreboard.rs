//! Runs criterion, and keeps the times so that targets can be stated as ratios.

use std::fmt::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// The seconds of one call; not numbers if the benchmark was filtered out.
pub struct Times {
    pub median: f64,
    /// Other load on the machine only ever slows a call, so ratios are taken between these.
    pub fastest: f64,
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Noted,
}

pub struct Scoreboard {
    criterion: Criterion,
    lines: String,
    missed: bool,
}

impl Scoreboard {
    pub fn new() -> Self {
        let criterion =
            Criterion::default().sample_size(15).warm_up_time(Duration::from_millis(500));
        let criterion = criterion.measurement_time(Duration::from_secs(3)).configure_from_args();
        Self { criterion, lines: String::new(), missed: false }
    }

    pub fn time(&mut self, name: &str, mut call: impl FnMut()) -> Times {
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group("kta");
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|calls| {
                let start = Instant::now();
                (0..calls).for_each(|_| call());
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() / calls as f64);
                elapsed
            });
        });
        group.finish();
        samples.sort_by(f64::total_cmp);
        let sample = |at: usize| samples.get(at).copied().unwrap_or(f64::NAN);
        Times { median: sample(samples.len() / 2), fastest: sample(0) }
    }

    pub fn note(&mut self, what: &str, figure: f64, target: Target) {
        let (met, target) = match target {
            _ if figure.is_nan() => return,
            Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
            Target::AtMost(most) => (figure <= most, format!("at most {most}")),
            Target::Noted => (true, String::new()),
        };
        self.missed |= !met;
        let verdict = if met { "" } else { "  MISSED" };
        writeln!(self.lines, "{what:<64} {figure:>10.2}  {target}{verdict}").unwrap();
    }

    pub fn finish(self) -> ExitCode {
        print!("\n{}", self.lines);
        if self.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
