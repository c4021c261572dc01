//! The attribute that makes a function a split point of the engine's WebAssembly.

use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro::TokenStream;
use quote::{format_ident, quote};
use syn::{FnArg, Ident, ItemFn, parse_macro_input};

/// `#[deferred(planners)]` moves a function's body, and all code and data that only such bodies
/// reach, into `planners.wasm`. The function loads that module first, so it must return a `Result`.
///
/// The body becomes an export, and the function calls an import of the same type. `golfphys-bindgen`
/// finds each such pair by its names, and joins the two through the function table. The attribute of
/// `wasm_split_helpers` does the same, but makes the function `async`.
#[proc_macro_attribute]
pub fn deferred(module: TokenStream, function: TokenStream) -> TokenStream {
    let module = parse_macro_input!(module as Ident).to_string();
    let ItemFn { attrs, vis, sig, block } = parse_macro_input!(function as ItemFn);
    let mut hasher = DefaultHasher::new();
    sig.ident.hash(&mut hasher);
    let [import, export] = ["import", "export"]
        .map(|side| format_ident!("__wasm_split_00{module}00_{side}_{:032x}", hasher.finish()));
    let (inputs, output) = (&sig.inputs, &sig.output);
    let arguments = inputs.iter().map(|input| match input {
        FnArg::Typed(argument) => &argument.pat,
        FnArg::Receiver(_) => panic!("a deferred function cannot take `self`"),
    });
    quote! {
        #(#attrs)*
        #[allow(improper_ctypes, improper_ctypes_definitions, reason = "both sides are Rust")]
        #vis #sig {
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            unsafe extern "C" {
                safe fn #import(#inputs) #output;
            }
            #[unsafe(no_mangle)]
            extern "C" fn #export(#inputs) #output #block

            crate::require_module(#module)?;
            #import(#(#arguments),*)
        }
    }
    .into()
}
