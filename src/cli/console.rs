//! Standard output, standard error and the progress bar.

use std::io::{ErrorKind, Write};
use std::sync::Once;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::AnsiColor;
use indicatif::{
    FormattedDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState,
    ProgressStyle,
};

use super::args::Format;
use super::failure::{Done, Failure, reason};
use super::lang;
use crate::render::format::chat::Parts;
use crate::scenario::clean;

/// Output is held back up to this size, so that a command that fails has printed nothing.
const HELD: usize = 4 << 20;

/// A line on standard error, under the message `label-LABEL`.
pub fn notice(label: &str, message: &str) {
    let colour = match label {
        "error" => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    let label = t!(lang(), &format!("label-{label}"));
    let message = clean(message);
    // There is nobody to tell if this fails.
    writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}").ok();
}

pub struct Console {
    /// Nothing once the reader has gone, as `head` does.
    stdout: Option<Box<dyn Write>>,
    held: Vec<u8>,
    most_held: usize,
    /// Cuts what is printed into a chat's messages.
    parts: Option<Parts>,
    pub colour: bool,
}

impl Console {
    pub fn open(format: Format) -> Self {
        let (stdout, colour): (Box<dyn Write>, _) = match AutoStream::choice(&std::io::stdout()) {
            ColorChoice::Never => (Box::new(std::io::stdout()), false),
            choice => (Box::new(AutoStream::new(std::io::stdout(), choice)), true),
        };
        Self {
            stdout: Some(stdout),
            most_held: HELD,
            colour,
            ..Self::in_memory(format)
        }
    }

    /// One that prints nothing, and keeps it all for `into_bytes`.
    pub fn in_memory(format: Format) -> Self {
        Self {
            stdout: Some(Box::new(std::io::sink())),
            held: Vec::new(),
            most_held: usize::MAX,
            parts: (format == Format::Chat).then(Parts::default),
            colour: false,
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.held
    }

    pub fn is_closed(&self) -> bool {
        self.stdout.is_none()
    }

    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> Done {
        if self.held.len() > self.most_held {
            self.flush()?;
        }
        match &mut self.parts {
            Some(parts) => self
                .held
                .extend(parts.add(&String::from_utf8_lossy(bytes.as_ref())).bytes()),
            None => self.held.extend(bytes.as_ref()),
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Done {
        let write = |stdout: &mut Box<dyn Write>| {
            stdout.write_all(&self.held).and_then(|()| stdout.flush())
        };
        match self.stdout.as_mut().map(write) {
            Some(Err(error)) if error.kind() == ErrorKind::BrokenPipe => self.stdout = None,
            Some(Err(error)) => {
                let message = t!(lang(), "stdout-failed", reason = reason(&error));
                return Err(Failure::Other(message));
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
    unit: &'static str,
    shown: Once,
}

impl Progress {
    /// The bar is worded by the message `progress-UNIT`.
    pub fn new(total: u64, unit: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_finish(ProgressFinish::AndClear),
            unit,
            shown: Once::new(),
        }
    }

    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
        if !self.shown.is_completed() && self.bar.elapsed() > Duration::from_secs(1) {
            self.shown.call_once(|| self.show());
        }
    }

    fn show(&self) {
        let id = format!("progress-{}", self.unit);
        let status = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let total = lang().whole(state.len().unwrap_or_default());
            let left = FormattedDuration(state.eta()).to_string();
            let text = t!(lang(), &id, total = total, left = left);
            out.write_str(&text).ok();
        };
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3} % {status}")
            .expect("a valid template")
            .with_key("status", status);
        self.bar.set_style(style);
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
    }
}
