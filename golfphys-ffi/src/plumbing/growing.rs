//! Structs that may grow. Each is declared with the field that ended it when it was first released.
//!
//! To add a field: put it at the end, leave no padding, let zero mean what the library did before,
//! and leave the declaration as it is.

/// A struct that a caller's header may know as shorter or longer.
///
/// # Safety
/// It is `repr(C)` without padding, and any bits are a valid value.
pub(crate) unsafe trait Growing: Copy {
    const NAME: &str;
    const FIRST_SIZE: usize;
    const HAS_STRUCT_SIZE: bool;
}

/// A struct that the caller fills.
///
/// # Safety
/// It starts with `struct_size: u32`. Its `Default` is all zeros.
pub(crate) unsafe trait Settings: Growing + Default {
    /// What its `gp_x_init` writes.
    fn defaults() -> Self;

    /// The bits of the fields that stand where padding would be, if it has any.
    fn reserved(&self) -> u32 {
        0
    }
}

pub(crate) const fn size_of_field<T, F>(_: fn(&T) -> &F) -> usize {
    size_of::<F>()
}

macro_rules! growing {
    ($name:ident, $last:ident, $has_struct_size:literal) => {
        unsafe impl $crate::plumbing::growing::Growing for $name {
            const NAME: &str = stringify!($name);
            const FIRST_SIZE: usize = std::mem::offset_of!(Self, $last)
                + $crate::plumbing::growing::size_of_field(|value: &Self| &value.$last);
            const HAS_STRUCT_SIZE: bool = $has_struct_size;
        }
    };
}

/// Declares a struct that the caller fills. Its `initial()` gives the defaults.
macro_rules! growing_settings {
    ($name:ident to $last:ident $(with $($reserved:ident),+)?) => {
        $crate::plumbing::growing::growing!($name, $last, true);
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);

        unsafe impl $crate::plumbing::growing::Settings for $name {
            fn defaults() -> Self {
                Self::initial()
            }

            $(fn reserved(&self) -> u32 {
                $(self.$reserved)|+
            })?
        }
    };
}

/// Declares a struct that the library fills.
macro_rules! growing_result {
    ($name:ident to $last:ident) => {
        $crate::plumbing::growing::growing!($name, $last, false);
    };
}

pub(crate) use {growing, growing_result, growing_settings};
