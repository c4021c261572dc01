//! The one way that the command fails: a message on standard error, and an exit status.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// The result of a command, or of a part of one.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A message may quote a whole line of a file, or list a million names.
const LONGEST_MESSAGE: usize = 2_000;

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Input was refused, or a file could not be read or written. Exits with 1.
    #[error("{0}")]
    Input(String),
    /// Whoever read the output has seen enough, as `head` does. Exits quietly with 0.
    #[error("the output was closed")]
    OutputClosed,
}

impl Failure {
    /// A fault in or with a file.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }

    /// A failed write to `target`.
    pub fn writing(target: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Input(format!("cannot write {target}: {error}")),
        }
    }
}

impl From<golfphys::Error> for Failure {
    fn from(error: golfphys::Error) -> Self {
        Self::Input(error.to_string())
    }
}

/// Keeps both ends, which hold the place and the cause.
pub fn shortened(message: &str) -> String {
    if message.len() <= LONGEST_MESSAGE {
        return message.to_owned();
    }
    let head = message.floor_char_boundary(LONGEST_MESSAGE * 3 / 4);
    let tail = message.ceil_char_boundary(message.len() - LONGEST_MESSAGE / 4);
    format!("{} … {}", &message[..head], &message[tail..])
}
