//! A table's bytes to text, as a stream.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `source` with `\n` line ends, and with UTF-16 turned into UTF-8.
pub fn stream(mut source: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let unmarked = match start[..] {
        [1..=u8::MAX, 0] => Some(UTF_16LE),
        [0, 1..=u8::MAX] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
    Ok(Lines { source: decoder.build(Cursor::new(start).chain(source)), after_return: false })
}

/// One cell of such a stream. Excel on Windows saves CSV in Windows-1252.
pub fn decode(cell: &[u8]) -> String {
    let text = str::from_utf8(cell).map_or_else(|_| WINDOWS_1252.decode(cell).0, Into::into);
    // Joined files have byte-order marks inside, and DOS tools end a file with Ctrl-Z.
    text.replace(['\u{feff}', '\u{1a}'], "")
}

/// Ends each line with `\n`, by which the parser counts them, and refuses a binary file.
struct Lines<R> {
    source: R,
    after_return: bool,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.source.read(buffer)?, 0);
            for index in 0..count {
                let byte = buffer[index];
                if byte == 0 {
                    return Err(io::Error::other("it is not text in UTF-8, UTF-16 or Latin-1"));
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
