//! Writing to the terminal and to files, without panics or half-written results.

use std::borrow::Cow;
use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::error::{Failure, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Users' text with control and direction characters spelt out, so that it cannot steer a terminal.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let spelt = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    Cow::Owned(text.chars().map(spelt).collect())
}

/// A position, to a tenth of a millimetre.
pub fn point([x, y, z]: [f64; 3]) -> String {
    format!("({x:.4}, {y:.4}, {z:.4})")
}

/// A figure with this many decimals, and with no sign if they show only zeros.
pub fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
}

/// Writes one harmless line to standard error.
pub fn note(line: &str) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", harmless(line));
}

/// Hands `write` a buffered standard output. Use this and never `println!`, which panics when a pipe
/// closes.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(|error| Failure::writing("standard output", &error))
}

/// Writes `text` to standard output as it is.
pub fn print(text: &str) -> Result<()> {
    to_stdout(|out| out.write_all(text.as_bytes()))
}

/// Writes `value` to standard output as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    to_stdout(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Replaces a file in one step, so that a failed or interrupted write leaves the old one whole.
///
/// It keeps the file's permissions and writes through symbolic links. Devices, pipes and open
/// descriptors such as `/dev/stdout` are written directly.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let written = match replaceable_file(path) {
        Ok(Some(file)) => replace(&file, contents),
        Ok(None) => {
            OpenOptions::new().append(true).open(path).and_then(|mut to| to.write_all(contents))
        }
        Err(error) => Err(error),
    };
    written.map_err(|error| Failure::writing(path.display(), &error))
}

/// The regular file, existing or not, that `path` leads to.
fn replaceable_file(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        // A descriptor may lead to a regular file, which the shell holds open.
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return Ok(None);
        }
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = path.with_file_name(fs::read_link(&path)?),
            Ok(found) => return Ok(found.is_file().then_some(path)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Some(path)),
            Err(error) => return Err(error),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    // Opened here so that a new file gets the usual permissions, not a temporary file's.
    let mut draft = tempfile::Builder::new()
        .prefix(".golfphys-")
        .make_in(path.parent().unwrap_or(path), |name| fs::File::create_new(name))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
