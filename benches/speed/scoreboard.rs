//! Runs criterion, and keeps the times so that targets can be stated as ratios.

use std::fmt::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

type Contestant<'a> = (usize, u64, &'a (dyn Fn(u64) + Sync));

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
        let criterion = Criterion::default()
            .sample_size(15)
            .warm_up_time(Duration::from_millis(500));
        let criterion = criterion
            .measurement_time(Duration::from_secs(5))
            .configure_from_args();
        Self {
            criterion,
            lines: String::new(),
            missed: false,
        }
    }

    /// The seconds of every call of each contestant, fastest first. They take turns, so that other
    /// load on the machine falls on all alike; criterion's own report is of the first.
    fn turns<const N: usize>(
        &mut self,
        name: &str,
        mut calls: [&mut dyn FnMut(); N],
    ) -> [Vec<f64>; N] {
        let mut samples = [const { Vec::new() }; N];
        let mut group = self.criterion.benchmark_group("kta");
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function(name, |bencher| {
                bencher.iter_custom(|rounds| {
                    for _ in 0..rounds {
                        for (call, samples) in calls.iter_mut().zip(&mut samples) {
                            let start = Instant::now();
                            call();
                            samples.push(start.elapsed().as_secs_f64());
                        }
                    }
                    Duration::from_secs_f64(samples[0].iter().rev().take(rounds as usize).sum())
                });
            });
        group.finish();
        samples
            .iter_mut()
            .for_each(|samples| samples.sort_by(f64::total_cmp));
        samples
    }

    /// The median seconds of a call; not a number if the benchmark was filtered out.
    pub fn time(&mut self, name: &str, mut call: impl FnMut()) -> f64 {
        let [samples] = self.turns(name, [&mut call]);
        samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
    }

    /// The million runs a second of each contestant's fastest call: other load only ever slows one.
    /// Each is given with its threads and its runs.
    pub fn race<const N: usize>(
        &mut self,
        name: &str,
        contestants: [Contestant<'_>; N],
    ) -> [f64; N] {
        let mut calls = contestants.map(|(threads, runs, call)| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            move || pool.install(|| call(runs))
        });
        let samples = self.turns(name, calls.each_mut().map(|call| call as &mut dyn FnMut()));
        std::array::from_fn(|at| {
            contestants[at].1 as f64 / samples[at].first().unwrap_or(&f64::NAN) / 1e6
        })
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
        if self.missed {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        }
    }
}
