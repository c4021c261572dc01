//! Writing to the terminal and to files, without panics or half-written results.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub use golfphys_tables::harmless;

use crate::error::{Failure, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_only_file_is_left_whole() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "old").unwrap();
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        assert!(write_file(file.path(), b"new").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn writing_follows_links_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("a.svg"), folder.path().join("link"));
        symlink("a.svg", &link).unwrap();
        write_file(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_file(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn an_open_descriptor_is_written_directly() {
        use std::os::fd::AsRawFd;
        let (reader, writer) = std::io::pipe().unwrap();
        write_file(format!("/dev/fd/{}", writer.as_raw_fd()).as_ref(), b"picture").unwrap();
        drop(writer);
        assert_eq!(std::io::read_to_string(reader).unwrap(), "picture");
    }
}
