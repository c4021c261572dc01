//! Files as people save them: bounded reading, and any usual encoding to UTF-8.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use yore::code_pages::CP1252;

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

/// `bytes` as text with `\n` line ends. Stored scenes may be in UTF-8, in UTF-16 with or without a
/// byte-order mark, or hold stray bytes of Windows-1252. A binary file is refused.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    // Not encoding_rs, whose tables would add 170 kB to the compressed WebAssembly.
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&Vec::from_iter(units))
    };
    let mut text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(u16::from_be_bytes),
        _ => (bytes.utf8_chunks())
            .flat_map(|chunk| [chunk.valid().into(), CP1252.decode(chunk.invalid())])
            .collect(),
    };
    if text.contains('\0') {
        return Err(Error::malformed("it is not text in UTF-8, UTF-16 or Latin-1"));
    }
    // Joined files have byte-order marks inside, and DOS tools end a file with Ctrl-Z.
    for (found, meant) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", ""), ("\u{1a}", "")] {
        if text.contains(found) {
            text = text.replace(found, meant);
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text_and_binary_is_refused() {
        let utf16: Vec<u8> = "região\r\n€\r".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&utf16, &b"regi\xe3o\n\x80\n"[..], b"regi\xc3\xa3o\n\xef\xbb\xbf\x80\n\x1a"] {
            assert_eq!(decode(bytes).unwrap(), "região\n€\n");
        }
        assert!(decode(b"PK\x03\x04\0\0").is_err());
    }
}
