//! Standard output, standard error and the progress bar.

use std::io::{ErrorKind, Write};
use std::sync::Once;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::failure::{Done, Failure};
use crate::scenario::clean;

/// Output is held back up to this size, so that a command that fails has printed nothing.
const HELD: usize = 4 << 20;

/// A line on standard error. There is nobody to tell if that fails.
pub fn notice(label: &str, message: &str) {
    let colour = if label == "error" { 31 } else { 33 };
    writeln!(
        anstream::stderr(),
        "\x1b[1;{colour}m{label}:\x1b[0m {}",
        clean(message)
    )
    .ok();
}

pub struct Console {
    /// Nothing once the reader has gone, as `head` does.
    stdout: Option<Box<dyn Write>>,
    held: Vec<u8>,
    pub colour: bool,
}

impl Console {
    pub fn open() -> Self {
        let (stdout, colour): (Box<dyn Write>, _) = match AutoStream::choice(&std::io::stdout()) {
            ColorChoice::Never => (Box::new(std::io::stdout()), false),
            choice => (Box::new(AutoStream::new(std::io::stdout(), choice)), true),
        };
        Self {
            stdout: Some(stdout),
            held: Vec::new(),
            colour,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.stdout.is_none()
    }

    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> Done {
        if self.held.len() > HELD {
            self.flush()?;
        }
        self.held.extend(bytes.as_ref());
        Ok(())
    }

    /// Takes back the end of what was printed last, if it is `tail`.
    pub fn unprint(&mut self, tail: &[u8]) {
        self.held
            .truncate(self.held.strip_suffix(tail).unwrap_or(&self.held).len());
    }

    pub fn flush(&mut self) -> Done {
        let write = |stdout: &mut Box<dyn Write>| {
            stdout.write_all(&self.held).and_then(|()| stdout.flush())
        };
        match self.stdout.as_mut().map(write) {
            Some(Err(error)) if error.kind() == ErrorKind::BrokenPipe => self.stdout = None,
            Some(Err(error)) => {
                return Err(Failure::Other(format!("cannot write the result: {error}")));
            }
            _ => {}
        }
        self.held.clear();
        Ok(())
    }
}

/// A bar that appears on a terminal once the work has taken a second, and goes when dropped.
pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_message(unit).with_finish(ProgressFinish::AndClear),
            shown: Once::new(),
        }
    }

    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
        if !self.shown.is_completed() && self.bar.elapsed() > Duration::from_secs(1) {
            self.shown.call_once(|| {
                let template = "{wide_bar} {percent:>3} % of {human_len} {msg}, {eta} left";
                self.bar
                    .set_style(ProgressStyle::with_template(template).expect("a valid template"));
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
    }
}
