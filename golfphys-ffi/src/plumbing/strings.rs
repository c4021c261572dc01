//! Text that a handle lends to C.

use std::ffi::{CString, c_char};

use crate::plumbing::pointers::OutArray;
use crate::plumbing::status::Result;

pub(crate) struct Strings(Vec<CString>);

impl Strings {
    /// Each text ends at its first zero byte, as it would for C.
    pub fn new<T: AsRef<[u8]>>(texts: impl IntoIterator<Item = T>) -> Self {
        let cut = |text: T| {
            let bytes = text.as_ref().iter().copied().take_while(|&byte| byte != 0);
            CString::new(Vec::from_iter(bytes)).unwrap_or_default()
        };
        Self(texts.into_iter().map(cut).collect())
    }

    pub fn get(&self, index: usize) -> *const c_char {
        self.0[index].as_ptr()
    }

    pub unsafe fn list(
        &self,
        start: *mut *const c_char,
        capacity: usize,
        count: *mut usize,
    ) -> Result<()> {
        let texts = self.0.iter().map(|text| text.as_ptr());
        unsafe { OutArray::new(start, capacity, "names")?.list(count, texts) }
    }
}
