//! A count on standard error, for work that turns out to be long.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A terminal's line is rewritten this often.
const ON_A_TERMINAL: Duration = Duration::from_millis(500);
/// A log gets a new line this often.
const IN_A_LOG: Duration = Duration::from_secs(3);

/// Says nothing until the first interval has passed, and leaves a terminal's line empty.
pub struct Progress {
    what: &'static str,
    rewrites: bool,
    last: Instant,
    shown: usize,
}

impl Progress {
    pub fn new(what: &'static str) -> Self {
        // Results on the same terminal would run into a line that is left open.
        let rewrites = io::stderr().is_terminal() && !io::stdout().is_terminal();
        Self { what, rewrites, last: Instant::now(), shown: 0 }
    }

    pub fn reach(&mut self, count: u64) {
        if self.last.elapsed() < if self.rewrites { ON_A_TERMINAL } else { IN_A_LOG } {
            return;
        }
        let line = format!("{count} {}", self.what);
        (self.last, self.shown) = (Instant::now(), line.len());
        // The work matters more than news of it.
        let _ = write!(io::stderr(), "{line}{}", if self.rewrites { '\r' } else { '\n' });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.rewrites && self.shown > 0 {
            let _ = write!(io::stderr(), "{:1$}\r", "", self.shown);
        }
    }
}
