//! Files as people save them: bounded reading, and any usual encoding to UTF-8.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::base::error::{Error, Result};
use crate::limits::MAX_FILE_BYTES;

const CHUNK_BYTES: usize = 64 * 1024;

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

/// All of `bytes` as [`TextReader`] gives them.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    match TextReader::new(bytes).read_to_string(&mut text) {
        Ok(_) => Ok(text),
        Err(error) => Err(Error::malformed(error.to_string())),
    }
}

/// Turns a stream of text into UTF-8 with `\n` line ends and no byte-order mark.
///
/// It reads UTF-8 and UTF-16. A byte that is not valid UTF-8 is taken as Windows-1252, which
/// covers Latin-1. A NUL character is an error, so that binary files are never taken for text.
pub struct TextReader<R> {
    source: R,
    /// `None` for UTF-8, and until the first chunk is read.
    utf16: Option<Decoder>,
    started: bool,
    ended: bool,
    after_carriage_return: bool,
    undecoded: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> TextReader<R> {
    /// Reads nothing yet.
    pub fn new(source: R) -> Self {
        Self {
            source,
            utf16: None,
            started: false,
            ended: false,
            after_carriage_return: false,
            undecoded: Vec::new(),
            decoded: Cursor::default(),
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        let count = (&mut self.source).take(CHUNK_BYTES as u64).read_to_end(&mut self.undecoded)?;
        self.ended = count < CHUNK_BYTES;
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = utf16_decoder(&self.undecoded);
        }
        let mut text = self.decode_chunk();
        if text.contains('\0') {
            return Err(io::Error::other("it is not text in UTF-8, UTF-16 or Latin-1"));
        }
        if self.after_carriage_return && text.starts_with('\n') {
            text.remove(0);
        }
        self.after_carriage_return = text.ends_with('\r');
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Joined files have byte-order marks inside, and DOS tools end a file with Ctrl-Z.
        if text.contains('\u{feff}') || text.contains('\u{1a}') {
            text = text.replace(['\u{feff}', '\u{1a}'], "");
        }
        self.decoded = Cursor::new(text);
        Ok(())
    }

    fn decode_chunk(&mut self) -> String {
        let bytes = std::mem::take(&mut self.undecoded);
        // Two bytes of UTF-16 give at most three of UTF-8, and a few may be held over.
        let mut text = String::with_capacity(2 * bytes.len() + 16);
        if let Some(decoder) = &mut self.utf16 {
            let _ = decoder.decode_to_string(&bytes, &mut text, self.ended);
            return text;
        }
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            text.push_str(chunk.valid());
            if chunks.peek().is_none() && !self.ended {
                // The next chunk may complete this character.
                self.undecoded = chunk.invalid().to_vec();
            } else {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            }
        }
        text
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 || self.ended || buffer.is_empty() {
                return Ok(count);
            }
            self.refill()?;
        }
    }
}

fn utf16_decoder(start: &[u8]) -> Option<Decoder> {
    match start {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some(UTF_16LE.new_decoder_without_bom_handling()),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some(UTF_16BE.new_decoder_without_bom_handling()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_and_line_ends_survive_chunk_boundaries() {
        for padding in CHUNK_BYTES - 8..=CHUNK_BYTES {
            let text = "x".repeat(padding) + "⛳🏌\r\né\rz";
            let clean = "x".repeat(padding) + "⛳🏌\né\nz";
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert!(decode(text.as_bytes()).unwrap() == clean);
            assert!(decode(&utf16).unwrap() == clean);
        }
    }

    #[test]
    fn latin_1_is_read_and_binary_is_refused() {
        assert_eq!(decode(b"regi\xe3o \x80 caf\xe9").unwrap(), "região € café");
        assert!(decode(b"PK\x03\x04\0\0").is_err());
    }
}
