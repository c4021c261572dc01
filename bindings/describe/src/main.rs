//! Parses `golfphys-ffi` with cbindgen, and prints its C header, types, constants and functions as
//! one JSON object. `bindings/generate` writes every language's layer from that. It runs in the
//! repository's root.

mod header;

use std::error::Error;

use cbindgen::ir::{Documentation, Function, ItemContainer, Literal, Type};
use cbindgen::{Bindings, Builder, Config};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let source = "golfphys-ffi/src/lib.rs";
    let parsed = Builder::new().with_config(header::config()?).with_src(source).generate()?;
    let constants = parsed.constants.iter().map(|it| {
        let kind = variable(&parsed.config, "", &it.ty, "")["type"].take();
        let (value, doc) = (literal(&it.value), prose(&it.documentation));
        json!({ "name": it.export_name, "type": kind, "value": value, "doc": doc })
    });
    let description = json!({
        "header": header::text(&parsed)?,
        "constants": Vec::from_iter(constants),
        "types": Vec::from_iter(parsed.items.iter().map(|it| named_type(&parsed, it))),
        "functions": Vec::from_iter(parsed.functions.iter().map(|it| function(&parsed.config, it))),
    });
    println!("{description}");
    Ok(())
}

fn prose(doc: &Documentation) -> String {
    Vec::from_iter(doc.doc_comment.iter().flat_map(|line| line.split_whitespace())).join(" ")
}

fn literal(value: &Literal) -> String {
    match value {
        Literal::Expr(digits) => digits.clone(),
        Literal::PostfixUnaryOp { op, value } => format!("{op}{}", literal(value)),
        other => panic!("a constant of the C interface must be a plain number, not {other:?}"),
    }
}

fn named_type(Bindings { config, .. }: &Bindings, item: &ItemContainer) -> Value {
    let (name, doc) = (item.deref().export_name(), prose(item.deref().documentation()));
    match item {
        ItemContainer::OpaqueItem(_) => json!({ "name": name, "doc": doc }),
        ItemContainer::Typedef(it) => {
            let number = variable(config, "", &it.aliased, "")["type"].take();
            json!({ "name": name, "doc": doc, "number": number })
        }
        ItemContainer::Struct(it) => {
            let fields = it.fields.iter();
            let fields =
                fields.map(|it| variable(config, &it.name, &it.ty, &prose(&it.documentation)));
            json!({ "name": name, "doc": doc, "fields": Vec::from_iter(fields) })
        }
        _ => panic!("{name} must be a struct, a handle or another name for a number"),
    }
}

fn function(config: &Config, function: &Function) -> Value {
    let parameters = (function.args.iter())
        .map(|it| variable(config, it.name.as_deref().unwrap_or_default(), &it.ty, ""));
    json!({
        "name": function.path.name(),
        "doc": prose(&function.documentation),
        "result": variable(config, "", &function.ret, ""),
        "parameters": Vec::from_iter(parameters),
    })
}

/// A field, a parameter or a result. `constness` has an entry for each pointer, outermost first.
fn variable(config: &Config, name: &str, mut kind: &Type, doc: &str) -> Value {
    let (mut constness, mut length) = (Vec::new(), None);
    let base = loop {
        match kind {
            Type::Ptr { ty, is_const, .. } => {
                constness.push(*is_const);
                kind = ty;
            }
            Type::Array(item, count) => (kind, length) = (item, Some(count.as_str())),
            Type::Path(path) => break path.export_name(),
            Type::Primitive(primitive) => break primitive.to_repr_c(config),
            Type::FuncPtr { .. } => panic!("{name} is a callback, and the C interface has none"),
        }
    };
    json!({ "name": name, "type": base, "constness": constness, "length": length, "doc": doc })
}
