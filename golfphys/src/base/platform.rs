//! What the engine needs beyond `core`, and its stand-ins on bare metal, where there is no `std`.

pub(crate) use alloc::borrow::ToOwned;
pub(crate) use alloc::boxed::Box;
#[cfg(target_os = "none")]
pub(crate) use alloc::collections::BTreeMap as HashMap;
pub(crate) use alloc::string::{String, ToString};
pub(crate) use alloc::vec::Vec;
#[cfg(not(target_os = "none"))]
pub(crate) use std::{collections::HashMap, sync::OnceLock};

#[cfg(target_os = "none")]
#[derive(Debug)]
pub(crate) struct OnceLock<T>(spin::Once<T>);

#[cfg(target_os = "none")]
impl<T> OnceLock<T> {
    pub const fn new() -> Self {
        Self(spin::Once::new())
    }

    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    pub fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        self.0.call_once(make)
    }
}

#[cfg(target_os = "none")]
impl<T: Clone> Clone for OnceLock<T> {
    fn clone(&self) -> Self {
        Self(self.get().cloned().map_or_else(spin::Once::new, spin::Once::initialized))
    }
}
