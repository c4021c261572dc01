//! The native part of the Godot addon: one class that calls the C library by name.
//!
//! The typed classes that users see are in `golf.gd`, which is generated with `generated.rs`.

mod arguments;
mod batch;
mod convert;
mod editor;
#[rustfmt::skip]
#[allow(dead_code, non_camel_case_types, reason = "it declares the whole header, by its C names")]
mod generated;
mod geometry;
mod handle;

use std::cell::RefCell;

use godot::prelude::*;
// Only its C functions are used, which `generated` declares.
use golfphys_ffi as _;

use crate::arguments::Given;

struct Extension;

#[gdextension]
unsafe impl ExtensionLibrary for Extension {}

thread_local! {
    static LAST_ERROR: RefCell<String> = RefCell::default();
}

#[derive(GodotClass)]
#[class(no_init, tool, base = Object)]
struct GolfNative;

#[godot_api]
impl GolfNative {
    /// Calls a C function by its name without `gp_`. If that fails, it pushes an error and returns
    /// `failed`.
    #[func]
    fn invoke(name: String, arguments: VarArray, failed: Variant) -> Variant {
        let function =
            [generated::find, geometry::find, batch::find].iter().find_map(|find| find(&name));
        let function = function.ok_or_else(|| "the library has no such function".to_owned());
        function.and_then(|call| call(&mut Given::new(arguments))).unwrap_or_else(|cause| {
            godot::global::push_error(&[format!("golfphys: {name}: {cause}").to_variant()]);
            LAST_ERROR.set(cause);
            failed
        })
    }

    /// Why the last call that failed did so.
    #[func]
    fn get_last_error() -> String {
        LAST_ERROR.with_borrow(String::clone)
    }
}
