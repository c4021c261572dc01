//! Every read and write through a caller's pointer.
//!
//! A pointer is either null or good for what the header says. None but a handle need be aligned.

use std::ffi::{CStr, c_char, c_void};
use std::marker::PhantomData;
use std::path::Path;
use std::{ptr, slice};

use crate::plumbing::growing::{Growing, Settings};
use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, GP_ERROR_MALFORMED, GP_ERROR_NULL_POINTER,
    GP_ERROR_SHORT_ARRAY, GP_ERROR_STRUCT_SIZE, GP_ERROR_VERSION, Result, check_count, gp_status,
};

/// No struct will ever be larger, in bytes, so a larger `struct_size` was never set.
const MAX_STRUCT_SIZE: usize = 4_096;

fn check_not_null<T>(pointer: *const T, name: &str) -> Result<()> {
    if pointer.is_null() {
        return Err(Failure::new(GP_ERROR_NULL_POINTER, format_args!("{name} is null")));
    }
    Ok(())
}

/// Refuses an array that is null but not empty, or that no memory could hold.
fn check_array<T>(start: *const T, count: usize, stride: usize, name: &str) -> Result<()> {
    check_count(format_args!("the length of {name}"), count, isize::MAX as usize / stride)?;
    if count == 0 { Ok(()) } else { check_not_null(start, name) }
}

fn check_size<T: Growing>(size: usize) -> Result<()> {
    if (T::FIRST_SIZE..=MAX_STRUCT_SIZE).contains(&size) && size.is_multiple_of(4) {
        return Ok(());
    }
    let (name, own) = (T::NAME, size_of::<T>());
    let message = format_args!("no header has a {name} of {size} bytes; here its size is {own}");
    Err(Failure::new(GP_ERROR_STRUCT_SIZE, message))
}

pub(crate) unsafe fn handle<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    check_not_null(pointer, name).map(|()| unsafe { &*pointer })
}

pub(crate) unsafe fn handle_mut<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    check_not_null(pointer, name).map(|()| unsafe { &mut *pointer })
}

pub(crate) unsafe fn optional_handle<'a, T>(pointer: *const T) -> Option<&'a T> {
    unsafe { pointer.as_ref() }
}

/// A new handle, which [`free`] frees.
pub(crate) fn into_handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// Frees a handle, unless it is null.
pub(crate) unsafe fn free<T>(pointer: *mut T) {
    if !pointer.is_null() {
        drop(unsafe { Box::from_raw(pointer) });
    }
}

pub(crate) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    check_not_null(pointer, name)?;
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|_| Failure::new(GP_ERROR_MALFORMED, format_args!("{name} is not UTF-8")))
}

/// A path: any bytes on Unix, and UTF-8 elsewhere.
pub(crate) unsafe fn path<'a>(pointer: *const c_char, name: &str) -> Result<&'a Path> {
    #[cfg(unix)]
    {
        use std::os::unix::ffi::OsStrExt;
        check_not_null(pointer, name)?;
        Ok(Path::new(std::ffi::OsStr::from_bytes(unsafe { CStr::from_ptr(pointer) }.to_bytes())))
    }
    #[cfg(not(unix))]
    unsafe { text(pointer, name) }.map(Path::new)
}

pub(crate) unsafe fn bytes<'a>(start: *const c_void, count: usize, name: &str) -> Result<&'a [u8]> {
    check_array(start, count, 1, name)?;
    Ok(if count == 0 { &[] } else { unsafe { slice::from_raw_parts(start.cast(), count) } })
}

/// The values of an array whose elements are `stride` bytes apart, or packed if that is 0.
pub(crate) unsafe fn strided<T: Copy>(
    start: *const T,
    count: usize,
    stride: usize,
    name: &str,
) -> Result<impl Iterator<Item = T> + use<T>> {
    let (size, step) = (size_of::<T>(), align_of::<T>().min(4));
    let stride = if stride == 0 { size } else { stride };
    if stride < size || !stride.is_multiple_of(step) {
        let message = format_args!(
            "the stride of {name} is {stride}, but must be 0, or a multiple of {step} from {size} up"
        );
        return Err(Failure::new(GP_ERROR_INVALID_VALUE, message));
    }
    check_array(start, count, stride, name)?;
    Ok((0..count).map(move |index| unsafe { start.byte_add(index * stride).read_unaligned() }))
}

/// Converts each element of a packed array, and names the one that is refused.
pub(crate) unsafe fn each<T: Copy, U>(
    start: *const T,
    count: usize,
    name: &str,
    mut convert: impl FnMut(T) -> Result<U>,
) -> Result<Vec<U>> {
    let values = unsafe { strided(start, count, 0, name) }?.enumerate();
    values.map(|(index, value)| convert(value).map_err(|f| f.in_element(name, index))).collect()
}

/// Reads settings from any header. Fields that an older one lacks are zero, and those that a newer
/// one adds must be.
pub(crate) unsafe fn settings<T: Settings>(pointer: *const T) -> Result<T> {
    let size = unsafe { struct_size(pointer) }?;
    let given = unsafe { slice::from_raw_parts(pointer.cast::<u8>(), size) };
    let (known, newer) = given.split_at(size.min(size_of::<T>()));
    let mut value = T::default();
    unsafe { ptr::copy_nonoverlapping(known.as_ptr(), (&raw mut value).cast(), known.len()) };
    if value.reserved() != 0 || newer.iter().any(|&byte| byte != 0) {
        let (name, own) = (T::NAME, env!("CARGO_PKG_VERSION"));
        let message = format_args!("the {name} sets a field that golfphys {own} does not know");
        return Err(Failure::new(GP_ERROR_VERSION, message));
    }
    Ok(value)
}

unsafe fn struct_size<T: Settings>(pointer: *const T) -> Result<usize> {
    if pointer.is_null() {
        return Err(Failure::new(GP_ERROR_NULL_POINTER, format_args!("the {} is null", T::NAME)));
    }
    let size = unsafe { pointer.cast::<u32>().read_unaligned() } as usize;
    check_size::<T>(size).map(|()| size)
}

/// As [`settings`], where null stands for the defaults.
pub(crate) unsafe fn settings_or_defaults<T: Settings>(pointer: *const T) -> Result<T> {
    if pointer.is_null() { Ok(T::defaults()) } else { unsafe { settings(pointer) } }
}

/// Converts each of an array of settings. The first one's `struct_size` is the stride.
pub(crate) unsafe fn each_settings<T: Settings, U>(
    start: *const T,
    count: usize,
    name: &str,
    mut convert: impl FnMut(T) -> Result<U>,
) -> Result<Vec<U>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let stride = unsafe { struct_size(start) }.map_err(|f| f.in_element(name, 0))?;
    check_array(start, count, stride, name)?;
    let mut read = |index: usize| unsafe {
        let element = start.byte_add(index * stride);
        if struct_size(element)? != stride {
            return Err(Failure::new(GP_ERROR_STRUCT_SIZE, "its struct_size is not the first's"));
        }
        convert(settings(element)?)
    };
    (0..count).map(|index| read(index).map_err(|f| f.in_element(name, index))).collect()
}

/// Changes the caller's settings in place, if `change` succeeds.
pub(crate) unsafe fn edit<T: Settings>(
    pointer: *mut T,
    change: impl FnOnce(&mut T) -> Result<()>,
) -> Result<()> {
    let mut value = unsafe { settings(pointer) }?;
    change(&mut value)?;
    unsafe { Out::sized(pointer, struct_size(pointer)?, T::NAME) }?.put(value);
    Ok(())
}

/// A checked place for one result. It is made before anything changes, and cannot fail later.
pub(crate) struct Out<T> {
    start: *mut u8,
    size: usize,
    has_struct_size: bool,
    value: PhantomData<T>,
}

impl<T: Copy> Out<T> {
    /// For a type that never grows. If the pointer is null, the result is not wanted.
    pub unsafe fn optional(pointer: *mut T) -> Self {
        let size = size_of::<T>();
        Self { start: pointer.cast(), size, has_struct_size: false, value: PhantomData }
    }

    /// For a type that never grows.
    pub unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        check_not_null(pointer, name).map(|()| unsafe { Self::optional(pointer) })
    }

    /// Writes as much of `value` as the caller's header knows, and zeroes what a newer one adds.
    pub fn put(self, value: T) {
        if self.start.is_null() {
            return;
        }
        let known = self.size.min(size_of::<T>());
        unsafe {
            ptr::copy_nonoverlapping((&raw const value).cast(), self.start, known);
            self.start.add(known).write_bytes(0, self.size - known);
            if self.has_struct_size {
                self.start.cast::<u32>().write_unaligned(self.size as u32);
            }
        }
    }

    /// [`put`](Self::put), as the last step of a call.
    pub fn give(self, value: T) -> Result<()> {
        self.put(value);
        Ok(())
    }
}

impl<T: Growing> Out<T> {
    /// For a struct of the size that the caller's header gives it.
    pub unsafe fn sized(pointer: *mut T, size: usize, name: &str) -> Result<Self> {
        check_size::<T>(size)?;
        let out = unsafe { Self::new(pointer, name) }?;
        Ok(Self { size, has_struct_size: T::HAS_STRUCT_SIZE, ..out })
    }
}

impl<T> Out<*mut T> {
    /// Hands the caller a new handle.
    pub fn create(self, value: T) -> Result<()> {
        self.give(into_handle(value))
    }
}

/// A checked place for several results.
pub(crate) struct OutArray<T> {
    first: Out<T>,
    capacity: usize,
}

impl<T: Copy> OutArray<T> {
    /// For a type that never grows.
    pub unsafe fn new(start: *mut T, capacity: usize, name: &str) -> Result<Self> {
        check_array(start, capacity, size_of::<T>(), name)?;
        Ok(Self { first: unsafe { Out::optional(start) }, capacity })
    }

    /// Writes as many values as fit, takes no more than that, and counts them.
    pub fn fill(self, values: impl Iterator<Item = T>) -> usize {
        let Out { start, size, .. } = self.first;
        let mut count = 0;
        for value in values.take(self.capacity) {
            Out { start: unsafe { start.add(count * size) }, ..self.first }.put(value);
            count += 1;
        }
        count
    }

    /// Writes a value for each stroke, played or refused, and fails as the first refused one did.
    pub fn fill_results<U>(
        self,
        results: Vec<golfphys::Result<U>>,
        convert: impl Fn(std::result::Result<U, gp_status>) -> T,
    ) -> Result<()> {
        let mut first = None;
        self.fill(results.into_iter().enumerate().map(|(index, result)| {
            convert(result.map_err(|error| {
                let failure = Failure::from(error);
                let status = failure.status;
                first.get_or_insert_with(|| failure.in_element("strokes", index));
                status
            }))
        }));
        first.map_or(Ok(()), Err)
    }

    /// Writes a whole list and its length, or only the length if the list does not fit.
    pub unsafe fn list(
        self,
        count: *mut usize,
        values: impl ExactSizeIterator<Item = T>,
    ) -> Result<()> {
        let (length, capacity) = (values.len(), self.capacity);
        unsafe { Out::new(count, "count") }?.put(length);
        if length <= capacity {
            self.fill(values);
        } else if !self.first.start.is_null() {
            let message = format_args!("the array has room for {capacity}, and needs {length}");
            return Err(Failure::new(GP_ERROR_SHORT_ARRAY, message));
        }
        Ok(())
    }
}

impl<T: Growing> OutArray<T> {
    /// For structs of the size that the caller's header gives them.
    pub unsafe fn sized(start: *mut T, capacity: usize, size: usize, name: &str) -> Result<Self> {
        check_size::<T>(size)?;
        check_array(start, capacity, size, name)?;
        let first = unsafe { Out::optional(start) };
        Ok(Self { first: Out { size, has_struct_size: T::HAS_STRUCT_SIZE, ..first }, capacity })
    }

    /// As [`sized`](Self::sized), where null means that the results are not wanted.
    pub unsafe fn sized_if_wanted(
        start: *mut T,
        count: usize,
        size: usize,
        name: &str,
    ) -> Result<Self> {
        unsafe {
            if start.is_null() {
                Self::new(start, 0, name)
            } else {
                Self::sized(start, count, size, name)
            }
        }
    }
}

/// Lists ids, in an array that never grows.
pub(crate) unsafe fn list_ids(
    ids: impl Iterator<Item = u64>,
    start: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> Result<()> {
    unsafe { OutArray::new(start, capacity, "ids")?.list(count, Vec::from_iter(ids).into_iter()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plumbing::guard::init;

    /// A struct as a later release would have it: one field longer than when it was first released.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Grown {
        struct_size: u32,
        first: u32,
        added: f64,
    }

    unsafe impl Growing for Grown {
        const NAME: &str = "grown";
        const FIRST_SIZE: usize = 8;
        const HAS_STRUCT_SIZE: bool = true;
    }

    unsafe impl Settings for Grown {
        fn defaults() -> Self {
            Self { first: 5, ..Self::default() }
        }
    }

    #[test]
    fn a_field_that_an_older_header_lacks_is_neither_read_nor_written() {
        let mut memory = Grown { struct_size: 0, first: 0, added: 9.0 };
        assert_eq!(unsafe { init(&raw mut memory, 8) }, 0);
        assert_eq!(memory, Grown { struct_size: 8, first: 5, added: 9.0 });
        assert_eq!(unsafe { settings(&raw const memory) }.unwrap(), Grown { added: 0.0, ..memory });
    }

    #[test]
    fn arrays_from_an_older_header_keep_their_own_stride() {
        let mut memory = [0_u32; 5];
        let start = memory.as_mut_ptr().cast::<Grown>();
        let values = (1..).map(|first| Grown { struct_size: 0, first, added: 9.0 });
        assert_eq!(unsafe { OutArray::sized(start, 2, 8, "") }.unwrap().fill(values), 2);
        assert_eq!(unsafe { each_settings(start, 2, "", |g| Ok(g.first)) }.unwrap(), [1, 2]);
        assert_eq!(memory, [8, 1, 8, 2, 0]);
    }
}
