//! A table's bytes to text, as a stream.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Why bytes that are not text are refused.
pub const NOT_TEXT: &str =
    "it is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as \"CSV UTF-8\"";

/// `source` with `\n` line ends. UTF-16 after a byte-order mark becomes UTF-8. Other bytes pass
/// unchanged, so that the parser can refuse an invalid one by its line.
pub fn stream(source: impl Read) -> impl Read {
    let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    LineFeeds { source, after_return: false }
}

/// Ends each line with `\n`, by which the parsers count lines, and refuses a NUL byte.
struct LineFeeds<R> {
    source: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.source.read(buffer)?, 0);
            for index in 0..count {
                let byte = buffer[index];
                if byte == 0 {
                    return Err(io::Error::other(NOT_TEXT));
                }
                if !(std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}
