//! Which values of a key meet every scenario's `expect`?

use rayon::prelude::*;

use super::balance::miss;
use super::sweep::Sweep;
use crate::engine::Chance;
use crate::error::{Cause, Result};
use crate::rules::Rules;
use crate::scenario::{Axis, Bounds, Draft};

/// One scenario over all the values.
#[derive(Clone, Debug)]
pub struct Response {
    pub name: String,
    pub bounds: Bounds,
    /// Nothing where the value makes the battle impossible.
    pub capture: Vec<Option<Chance>>,
}

impl Response {
    /// By how many points a step misses the bounds; nothing if it meets them.
    pub fn miss(&self, step: usize) -> Option<f64> {
        self.capture[step].map_or(Some(f64::INFINITY), |capture| miss(capture, self.bounds))
    }

    /// The steps that meet the bounds.
    pub fn meeting(&self) -> Vec<usize> {
        (0..self.capture.len())
            .filter(|&step| self.miss(step).is_none())
            .collect()
    }
}

/// Values are named by their step along the axis.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub axis: Axis,
    pub responses: Vec<Response>,
    /// How many inputs had no `expect`.
    pub ignored: usize,
    pub meeting_all: Vec<usize>,
    pub conflict: Option<Conflict>,
}

/// Why no value meets every scenario.
#[derive(Clone, Debug)]
pub struct Conflict {
    /// The step whose worst miss is smallest.
    pub nearest: usize,
    /// The responses that no value meets; or else a set that no value meets together, though one
    /// does if any of them is left out.
    pub between: Vec<usize>,
}

impl Tuning {
    pub fn of(mut inputs: Vec<Draft>, axis: Axis, rules: &Rules) -> Result<Self> {
        let ignored = inputs
            .extract_if(.., |input| input.labels.expect.is_none())
            .count();
        if inputs.is_empty() {
            return Err(Cause::NoExpectations.into());
        }
        let sweep = Sweep::new(&inputs, vec![axis.clone()], rules)?;
        let steps = 0..axis.count();
        let response = |(at, input): (usize, &Draft)| {
            let capture = |step| sweep.capture(sweep.point(at, [(0, step)]));
            let capture = steps.clone().into_par_iter().map(capture).collect();
            Some(Response {
                name: input.name(),
                bounds: input.labels.expect?,
                capture,
            })
        };
        let responses: Vec<_> = inputs.par_iter().enumerate().filter_map(response).collect();
        // A scenario that no value makes possible is a fault in its file, not a conflict.
        for (at, response) in responses.iter().enumerate() {
            if response.capture.iter().all(Option::is_none) {
                sweep
                    .exact(sweep.point(at, []))
                    .map_err(|error| error.at(&inputs[at].place))?;
            }
        }
        let misses = |step| {
            responses
                .iter()
                .filter_map(move |response| response.miss(step))
        };
        let failures: Vec<usize> = steps.clone().map(|step| misses(step).count()).collect();
        let meeting_all: Vec<_> = steps.clone().filter(|&step| failures[step] == 0).collect();
        let conflict = meeting_all.is_empty().then(|| {
            let badness = |step| (misses(step).fold(0.0, f64::max), misses(step).sum::<f64>());
            let ranked = steps.map(|step| (step, badness(step)));
            let nearest =
                ranked.min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
            Conflict {
                nearest: nearest.map_or(0, |each| each.0),
                between: core(&responses, failures),
            }
        });
        Ok(Self {
            axis,
            responses,
            ignored,
            meeting_all,
            conflict,
        })
    }
}

/// Drops every response that is not needed for each step to fail somewhere.
fn core(responses: &[Response], mut failures: Vec<usize>) -> Vec<usize> {
    let never_met: Vec<_> = (0..responses.len())
        .filter(|&at| responses[at].meeting().is_empty())
        .collect();
    if !never_met.is_empty() {
        return never_met;
    }
    let needed = |&at: &usize| {
        let failed = (0..failures.len()).filter(|&step| responses[at].miss(step).is_some());
        let needed = failed.clone().any(|step| failures[step] == 1);
        if !needed {
            failed.for_each(|step| failures[step] -= 1);
        }
        needed
    };
    (0..responses.len()).filter(needed).collect()
}
