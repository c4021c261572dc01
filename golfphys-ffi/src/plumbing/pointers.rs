//! Every read and write through a caller's pointer.
//!
//! A pointer is either null or good for what the header says. None but a handle need be aligned.

use std::ffi::{CStr, c_char, c_void};
use std::path::Path;
use std::slice;

use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, GP_ERROR_MALFORMED, GP_ERROR_NULL_POINTER,
    GP_ERROR_SHORT_ARRAY, GP_ERROR_STRUCT_SIZE, Result, check_count, gp_status,
};

/// A struct that the caller fills.
///
/// # Safety
/// It is `repr(C)`, starts with `struct_size: u32`, and any bits are a valid value.
pub(crate) unsafe trait Settings: Copy {
    const SIZE: u32 = size_of::<Self>() as u32;

    /// The default of every field but `struct_size`.
    fn initial() -> Self;

    /// What its `gp_x_init` writes.
    fn defaults() -> Self {
        let mut value = Self::initial();
        unsafe { (&raw mut value).cast::<u32>().write(Self::SIZE) };
        value
    }
}

/// A struct's name in the header.
fn c_name<T>() -> &'static str {
    std::any::type_name::<T>().rsplit("::").next().unwrap_or_default()
}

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

fn check_size<T>(size: usize) -> Result<()> {
    if size == size_of::<T>() {
        return Ok(());
    }
    let (name, own, version) = (c_name::<T>(), size_of::<T>(), env!("CARGO_PKG_VERSION"));
    let message = format_args!(
        "got a {name} of {size} bytes, but it has {own} in golfphys {version}: \
         initialise it, and compile against that version's header"
    );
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

/// Reads settings, after checking that `struct_size` says that they are all there.
pub(crate) unsafe fn settings<T: Settings>(pointer: *const T) -> Result<T> {
    if pointer.is_null() {
        let message = format_args!("the {} is null", c_name::<T>());
        return Err(Failure::new(GP_ERROR_NULL_POINTER, message));
    }
    check_size::<T>(unsafe { pointer.cast::<u32>().read_unaligned() } as usize)?;
    Ok(unsafe { pointer.read_unaligned() })
}

/// As [`settings`], where null stands for the defaults.
pub(crate) unsafe fn settings_or_defaults<T: Settings>(pointer: *const T) -> Result<T> {
    if pointer.is_null() { Ok(T::defaults()) } else { unsafe { settings(pointer) } }
}

/// Converts each of an array of settings.
pub(crate) unsafe fn each_settings<T: Settings, U>(
    start: *const T,
    count: usize,
    name: &str,
    mut convert: impl FnMut(T) -> Result<U>,
) -> Result<Vec<U>> {
    check_array(start, count, size_of::<T>(), name)?;
    let mut read = |index: usize| convert(unsafe { settings(start.add(index)) }?);
    (0..count).map(|index| read(index).map_err(|f| f.in_element(name, index))).collect()
}

/// Changes the caller's settings in place, if `change` succeeds.
pub(crate) unsafe fn edit<T: Settings>(
    pointer: *mut T,
    change: impl FnOnce(&mut T) -> Result<()>,
) -> Result<()> {
    let mut value = unsafe { settings(pointer) }?;
    change(&mut value)?;
    unsafe { pointer.write_unaligned(value) };
    Ok(())
}

/// A checked place for one result. It is made before anything changes, and cannot fail later.
pub(crate) struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    /// If the pointer is null, the result is not wanted.
    pub unsafe fn optional(pointer: *mut T) -> Self {
        Self(pointer)
    }

    pub unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        check_not_null(pointer, name).map(|()| Self(pointer))
    }

    /// Also checks the size that the caller's header gives the struct.
    pub unsafe fn sized(pointer: *mut T, size: usize, name: &str) -> Result<Self> {
        check_size::<T>(size).and_then(|()| unsafe { Self::new(pointer, name) })
    }

    pub fn put(self, value: T) {
        if !self.0.is_null() {
            unsafe { self.0.write_unaligned(value) };
        }
    }

    /// [`put`](Self::put), as the last step of a call.
    pub fn give(self, value: T) -> Result<()> {
        self.put(value);
        Ok(())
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
    start: *mut T,
    capacity: usize,
}

impl<T: Copy> OutArray<T> {
    pub unsafe fn new(start: *mut T, capacity: usize, name: &str) -> Result<Self> {
        check_array(start, capacity, size_of::<T>(), name).map(|()| Self { start, capacity })
    }

    /// Also checks the size that the caller's header gives the struct.
    pub unsafe fn sized(start: *mut T, capacity: usize, size: usize, name: &str) -> Result<Self> {
        check_size::<T>(size).and_then(|()| unsafe { Self::new(start, capacity, name) })
    }

    /// As [`sized`](Self::sized), where null means that the results are not wanted.
    pub unsafe fn sized_if_wanted(
        start: *mut T,
        count: usize,
        size: usize,
        name: &str,
    ) -> Result<Self> {
        if start.is_null() {
            return Ok(Self { start, capacity: 0 });
        }
        unsafe { Self::sized(start, count, size, name) }
    }

    /// Writes as many values as fit, takes no more than that, and counts them.
    pub fn fill(self, values: impl Iterator<Item = T>) -> usize {
        let mut count = 0;
        for value in values.take(self.capacity) {
            unsafe { self.start.add(count).write_unaligned(value) };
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
        if unsafe { self.has_room(count, values.len()) }? {
            self.fill(values);
        }
        Ok(())
    }

    /// As [`list`](Self::list), in one copy.
    pub unsafe fn list_slice(self, count: *mut usize, values: &[T]) -> Result<()> {
        if unsafe { self.has_room(count, values.len()) }? && !values.is_empty() {
            let bytes = values.as_ptr().cast::<u8>();
            unsafe { self.start.cast::<u8>().copy_from_nonoverlapping(bytes, size_of_val(values)) };
        }
        Ok(())
    }

    /// Writes a list's length, and says whether the list fits. If it does not, that is an error
    /// unless the caller gave no array, and so asked only for the length.
    pub unsafe fn has_room(&self, count: *mut usize, length: usize) -> Result<bool> {
        unsafe { Out::new(count, "count") }?.put(length);
        let capacity = self.capacity;
        if length > capacity && !self.start.is_null() {
            let message = format_args!("the array has room for {capacity}, and needs {length}");
            return Err(Failure::new(GP_ERROR_SHORT_ARRAY, message));
        }
        Ok(length <= capacity)
    }
}

/// Lists ids.
pub(crate) unsafe fn list_ids(
    ids: impl Iterator<Item = u64>,
    start: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> Result<()> {
    unsafe { OutArray::new(start, capacity, "ids")?.list_slice(count, &Vec::from_iter(ids)) }
}
