//! Reads files up to a size limit, and decodes text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::base::error::{Error, Result};
use crate::limits::MAX_FILE_BYTES;

/// Reads a whole regular file of at most [`MAX_FILE_BYTES`]. The error does not name the file.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(path, MAX_FILE_BYTES)
}

/// As [`read_file`]. A file past `limit` is refused unread.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a named pipe waits for a writer.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > limit as u64 {
        return Err(io::Error::other(too_large(limit)));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn too_large(limit: usize) -> Error {
    Error::LimitExceeded { what: "bytes", limit: limit as u64 }
}

/// `bytes` as text with `\n` line ends. It is UTF-8 or Windows-1252, which includes Latin-1, or else
/// UTF-16 after a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (mut text, encoding, is_invalid) = UTF_8.decode(bytes);
    // Format 1 of scenes allows Latin-1, even in a line that was added to a UTF-8 file. A detector
    // such as chardetng picks one encoding for a whole file, and so garbles the names in that one.
    if is_invalid && encoding == UTF_8 {
        let latin = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
        let chunks = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks();
        text = chunks.map(|it| it.valid().to_owned() + &latin(it.invalid())).collect();
    }
    if text.contains('\0') {
        return Err(Error::malformed(
            "it is not text in UTF-8, in Latin-1, or in UTF-16 with a byte-order mark",
        ));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text_and_binary_is_refused() {
        let utf16 = Vec::from_iter("\u{feff}ã\r\n€\r".encode_utf16().flat_map(u16::to_be_bytes));
        for bytes in [&utf16, "ã\n€\n".as_bytes(), "\u{feff}ã\r\n€\r\n".as_bytes()] {
            assert_eq!(decode(bytes).unwrap(), "ã\n€\n");
        }
        for bytes in [&b"\xe3\n\x80\n"[..], b"\xef\xbb\xbf\xc3\xa3\n\x80\n"] {
            assert_eq!(decode(bytes).unwrap(), "ã\n€\n");
        }
        assert!(decode(b"PK\x03\x04\0\0").is_err());
    }
}
