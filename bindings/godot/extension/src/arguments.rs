//! The steps of a call: take its arguments, check its status, and give its results.

use std::ffi::CStr;
pub use std::mem::zeroed;

use godot::prelude::*;

use crate::convert::{Read, Record, Result, Write};
use crate::generated::{gp_error, gp_status};

pub type Function = fn(&mut Given) -> Result<Variant>;

/// How many events are drained in one call of the library.
const DRAINED_AT_ONCE: usize = 32;

/// What a script passed: the arguments, and then the class of each result, or null if it has none.
pub struct Given {
    values: VarArray,
    taken: usize,
}

impl Given {
    pub fn new(values: VarArray) -> Self {
        Self { values, taken: 0 }
    }

    fn next(&mut self) -> Result<Variant> {
        self.taken += 1;
        self.values.get(self.taken - 1).ok_or_else(|| "too few arguments".to_owned())
    }

    pub fn take<T: Read>(&mut self, name: &str) -> Result<T> {
        T::read(&self.next()?).map_err(|cause| format!("{name}: {cause}"))
    }

    pub fn give(&mut self, result: impl Write) -> Result<Variant> {
        result.write(&self.next()?)
    }

    /// Writes a struct back into the object whose method was called.
    pub fn change(&self, changed: impl Record) -> Result<Variant> {
        changed.fill(&self.values.get(0).unwrap_or_default())
    }

    /// Fills the object with the library's defaults.
    ///
    /// # Safety
    /// `init` must be the `gp_x_init` of `T`.
    pub unsafe fn init<T: Record>(
        &self,
        init: unsafe extern "C" fn(*mut T, usize) -> gp_status,
    ) -> Result<Variant> {
        let mut defaults = unsafe { zeroed() };
        unsafe { init(&mut defaults, size_of::<T>()) };
        self.change(defaults)
    }
}

pub fn check(call: impl FnOnce(*mut gp_error) -> gp_status) -> Result<()> {
    let mut error = gp_error { status: 0, message: [0; _] };
    if call(&mut error) == 0 {
        return Ok(());
    }
    // The library ends the message with a zero.
    Err(unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_string_lossy().into_owned())
}

/// Counts a list, and then copies it.
///
/// # Safety
/// `call` must fill as many items as it counts, unless its array is null.
pub unsafe fn list<T>(
    call: impl Fn(*mut T, usize, *mut usize, *mut gp_error) -> gp_status,
) -> Result<Vec<T>> {
    let mut count = 0;
    check(|error| call(std::ptr::null_mut(), 0, &mut count, error))?;
    unsafe { filled(&call, count) }
}

/// Takes items until none is left.
///
/// # Safety
/// As for [`list`].
pub unsafe fn drain<T>(
    call: impl Fn(*mut T, usize, *mut usize, *mut gp_error) -> gp_status,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    loop {
        let taken = unsafe { filled(&call, DRAINED_AT_ONCE) }?;
        if taken.is_empty() {
            return Ok(items);
        }
        items.extend(taken);
    }
}

unsafe fn filled<T>(
    call: &impl Fn(*mut T, usize, *mut usize, *mut gp_error) -> gp_status,
    capacity: usize,
) -> Result<Vec<T>> {
    let (mut items, mut count) = (Vec::with_capacity(capacity), 0);
    check(|error| call(items.as_mut_ptr(), capacity, &mut count, error))?;
    unsafe { items.set_len(count) };
    Ok(items)
}

pub fn pointer<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(std::ptr::null(), std::ptr::from_ref)
}

/// Godot's `OK`.
pub fn done() -> Variant {
    0.to_variant()
}

pub fn dictionary(entries: &[(&str, Variant)]) -> Variant {
    let mut dictionary = VarDictionary::new();
    for (key, value) in entries {
        dictionary.set(&key.to_variant(), value);
    }
    dictionary.to_variant()
}
