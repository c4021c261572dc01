//! Where a glTF's bytes are: GLB chunks, data URIs and files beside it.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::io;
use std::path::Path;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use super::schema::{Buffer, item};
use crate::base::error::{Error, Result, check_count};
use crate::import::at;
use crate::limits::MAX_FILE_BYTES;

/// Reads a buffer's file, given its path from the glTF's folder.
pub type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

const GLB_HEADER_BYTES: usize = 12;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The JSON and, for a GLB that has one, the binary chunk.
pub fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes, None));
    }
    let cut_off = || Error::malformed("the GLB file is cut off");
    let word = |bytes: &[u8], offset: usize| {
        let word = bytes.get(offset..).and_then(<[u8]>::first_chunk).ok_or_else(cut_off)?;
        Ok::<_, Error>(u32::from_le_bytes(*word) as usize)
    };
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(Error::malformed(format!("it is GLB version {version}; only 2 is read")));
    }
    let mut rest = bytes.get(GLB_HEADER_BYTES..word(bytes, 8)?).ok_or_else(cut_off)?;
    let (mut json, mut binary) = (None, None);
    while let Some((header, after)) = rest.split_first_chunk::<8>() {
        let (chunk, after) = after.split_at_checked(word(header, 0)?).ok_or_else(cut_off)?;
        match &header[4..] {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => binary = binary.or(Some(chunk)),
            _ => {}
        }
        rest = after;
    }
    let json = json.ok_or_else(|| Error::malformed("the GLB file has no JSON chunk"))?;
    // Some writers pad with zeros where the format asks for spaces.
    let end = json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    Ok((&json[..end], binary))
}

/// A document's buffers, each loaded when first needed.
pub struct Buffers<'a> {
    slots: Vec<(&'a Buffer, OnceCell<Cow<'a, [u8]>>)>,
    binary_chunk: Option<&'a [u8]>,
    read_file: RefCell<ReadFile<'a>>,
    loaded_bytes: Cell<usize>,
}

impl<'a> Buffers<'a> {
    pub fn new(buffers: &'a [Buffer], binary_chunk: Option<&'a [u8]>, read: ReadFile<'a>) -> Self {
        let slots = buffers.iter().map(|buffer| (buffer, OnceCell::new())).collect();
        Self { slots, binary_chunk, read_file: RefCell::new(read), loaded_bytes: Cell::new(0) }
    }

    pub fn get(&self, index: usize) -> Result<&[u8]> {
        let (buffer, slot) = item(&self.slots, index, "buffer")?;
        let bytes = match slot.get() {
            Some(bytes) => bytes,
            None => {
                let bytes = self.load(buffer, index);
                let bytes = bytes.map_err(|error| at(format_args!("buffer {index}"), error))?;
                slot.get_or_init(|| bytes)
            }
        };
        bytes.get(..buffer.byte_length).ok_or_else(|| {
            let (found, wanted) = (bytes.len(), buffer.byte_length);
            Error::malformed(format!("buffer {index} is cut off: it has {found} of {wanted} bytes"))
        })
    }

    fn load(&self, buffer: &Buffer, index: usize) -> Result<Cow<'a, [u8]>> {
        let Some(uri) = &buffer.uri else {
            let chunk = self.binary_chunk.filter(|_| index == 0);
            return chunk.map(Cow::Borrowed).ok_or_else(|| Error::malformed("it has no data"));
        };
        let bytes = match uri.split_at_checked("data:".len()) {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("data:") => decode_data_uri(rest)?,
            _ => {
                let path = relative_path(uri)?;
                self.read_file.borrow_mut()(Path::new(&path))
                    .map_err(|error| Error::malformed(format!("cannot read {path:?}: {error}")))?
            }
        };
        self.count_bytes(bytes.len())?;
        Ok(Cow::Owned(bytes))
    }

    pub fn count_bytes(&self, more: usize) -> Result<()> {
        self.loaded_bytes.set(self.loaded_bytes.get().saturating_add(more));
        check_count("bytes in buffers", self.loaded_bytes.get(), MAX_FILE_BYTES)
    }
}

fn decode_data_uri(rest: &str) -> Result<Vec<u8>> {
    let (media_type, data) =
        rest.split_once(',').ok_or_else(|| Error::malformed("its data URI has no comma"))?;
    let data: Cow<[u8]> = percent_decode_str(data).into();
    if !media_type.to_ascii_lowercase().ends_with(";base64") {
        return Ok(data.into_owned());
    }
    BASE64.decode(data).map_err(|error| Error::malformed(format!("its base64 is bad: {error}")))
}

/// Judged after decoding, so that no escape hides a scheme, a drive or a network share.
fn relative_path(uri: &str) -> Result<String> {
    let path = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    let first = path.split('/').next().unwrap_or_default();
    if first.is_empty() || first.contains(':') {
        return Err(Error::malformed(format!("{uri:?} is neither a relative path nor a data URI")));
    }
    Ok(path)
}
