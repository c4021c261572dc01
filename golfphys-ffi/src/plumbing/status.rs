//! Status numbers and messages.

use std::ffi::c_char;
use std::fmt::Display;

use golfphys::Error;

/// `GP_OK`, or one of `GP_ERROR_*`.
pub type gp_status = i32;
/// 0 is false, and anything else is true. The library writes 0 or 1.
pub type gp_bool = u32;

/// The call did what it says.
pub const GP_OK: gp_status = 0;
/// A pointer that is needed is null.
pub const GP_ERROR_NULL_POINTER: gp_status = 1;
/// A `struct_size` or an element's size is not this library's.
pub const GP_ERROR_STRUCT_SIZE: gp_status = 2;
/// The header and the library are of different versions.
pub const GP_ERROR_VERSION: gp_status = 3;
/// An array is too short. The count says how long it must be.
pub const GP_ERROR_SHORT_ARRAY: gp_status = 4;
/// A number is not finite or is out of range, or is not one of its constants.
pub const GP_ERROR_INVALID_VALUE: gp_status = 5;
/// A name is not one of those known.
pub const GP_ERROR_UNKNOWN_NAME: gp_status = 6;
/// An id belongs to something that was removed, or never existed here.
pub const GP_ERROR_UNKNOWN_ID: gp_status = 7;
/// There is more of something than the library allows.
pub const GP_ERROR_LIMIT_EXCEEDED: gp_status = 8;
/// Arrays, text or arguments do not fit together.
pub const GP_ERROR_MALFORMED: gp_status = 9;
/// A snapshot is damaged, too new, or from another course.
pub const GP_ERROR_SNAPSHOT: gp_status = 10;
/// A file cannot be read, or what it holds is refused.
pub const GP_ERROR_FILE: gp_status = 11;
/// A fault in the library. A world that it happened in can only be destroyed.
pub const GP_ERROR_INTERNAL: gp_status = 12;

/// The room for a message, in bytes.
pub const GP_MESSAGE_SIZE: usize = 1020;

/// Why a call failed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gp_error {
    /// What the call returned.
    pub status: gp_status,
    /// The cause, in UTF-8 with a closing zero. It quotes numbers in SI units.
    pub message: [c_char; GP_MESSAGE_SIZE],
}

#[derive(Debug)]
pub(crate) struct Failure {
    pub status: gp_status,
    pub message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    #[cold]
    pub(crate) fn new(status: gp_status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// Says which element of an array is at fault.
    pub(crate) fn in_element(self, array: &str, index: usize) -> Self {
        Self::new(self.status, format_args!("{array}[{index}]: {}", self.message))
    }

    pub(crate) fn to_c(&self) -> gp_error {
        const CUT: &str = "...";
        let mut text = self.message.replace('\0', "\\0");
        if text.len() >= GP_MESSAGE_SIZE {
            text.truncate(text.floor_char_boundary(GP_MESSAGE_SIZE - 1 - CUT.len()));
            text += CUT;
        }
        let mut message = [0; GP_MESSAGE_SIZE];
        message.iter_mut().zip(text.bytes()).for_each(|(to, byte)| *to = byte as c_char);
        gp_error { status: self.status, message }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::InvalidValue { .. } => GP_ERROR_INVALID_VALUE,
            Error::UnknownName { .. } => GP_ERROR_UNKNOWN_NAME,
            Error::UnknownId { .. } => GP_ERROR_UNKNOWN_ID,
            Error::LimitExceeded { .. } => GP_ERROR_LIMIT_EXCEEDED,
            Error::Snapshot { .. } => GP_ERROR_SNAPSHOT,
            Error::File { .. } => GP_ERROR_FILE,
            _ => GP_ERROR_MALFORMED,
        };
        Self::new(status, error)
    }
}

/// Refuses a count before the array behind it is read.
pub(crate) fn check_count(name: impl Display, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = format_args!("{name} is {count}, but the limit is {limit}");
    Err(Failure::new(GP_ERROR_LIMIT_EXCEEDED, message))
}

/// A status in a few words, for where there is no `gp_error`. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn gp_status_message(status: gp_status) -> *const c_char {
    let message = match status {
        GP_OK => c"no error",
        GP_ERROR_NULL_POINTER => c"a pointer is null",
        GP_ERROR_STRUCT_SIZE => c"a struct's size is wrong",
        GP_ERROR_VERSION => c"the header and the library do not match",
        GP_ERROR_SHORT_ARRAY => c"an array is too short",
        GP_ERROR_INVALID_VALUE => c"a value is out of range",
        GP_ERROR_UNKNOWN_NAME => c"a name is unknown",
        GP_ERROR_UNKNOWN_ID => c"an id is unknown",
        GP_ERROR_LIMIT_EXCEEDED => c"a limit is exceeded",
        GP_ERROR_MALFORMED => c"the input is malformed",
        GP_ERROR_SNAPSHOT => c"a snapshot is refused",
        GP_ERROR_FILE => c"a file is refused",
        GP_ERROR_INTERNAL => c"a fault in the library",
        _ => c"an unknown status",
    };
    message.as_ptr()
}

#[cfg(test)]
impl gp_error {
    pub(crate) fn text(&self) -> String {
        let bytes = self.message.iter().map(|c| c.to_ne_bytes()[0]).take_while(|&byte| byte != 0);
        String::from_utf8(bytes.collect()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        for lead in ["", "a"] {
            let cut = Failure::new(GP_OK, lead.to_owned() + &"é".repeat(2_000)).to_c().text();
            assert!(cut.ends_with("é...") && cut.len() > 1_000);
        }
    }
}
