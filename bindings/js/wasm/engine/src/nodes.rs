//! Converts between JavaScript's values and the tables of a scene.

use golfphys::scene::{Data, Node};
use js_sys::{Array, ArrayBuffer, Float64Array, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

/// Well past the deepest table of a scene. It ends the walk round an object that holds itself.
const MAX_DEPTH: usize = 16;

/// An object with `x`, `y` and `z` becomes a list of three, and `undefined` a key that is left out.
pub fn from_js(value: &JsValue) -> Result<Node, JsError> {
    convert(value, "the value", 0)
}

fn convert(value: &JsValue, key: &str, depth: usize) -> Result<Node, JsError> {
    let refuse = |cause: &str| JsError::new(&format!("{key} {cause}"));
    let data = if let Some(given) = value.as_f64() {
        number(given)
    } else if let Some(text) = value.as_string() {
        Data::Text(text)
    } else if let Some(truth) = value.as_bool() {
        Data::Bool(truth)
    } else if value.is_bigint() {
        Data::Whole(
            value
                .clone()
                .try_into()
                .map_err(|_| refuse("does not fit in 64 bits without a sign"))?,
        )
    } else if !value.is_object() {
        return Err(refuse("must be a number, a text, true, false, a list or an object"));
    } else if depth == MAX_DEPTH {
        return Err(refuse("is nested too deeply"));
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Data::List(
            items.iter().map(|item| convert(&item, key, depth + 1)).collect::<Result<_, _>>()?,
        )
    } else if let Some(numbers) = numbers(value) {
        Data::List(numbers.into_iter().map(|it| number(it).into()).collect())
    } else {
        let mut entries = Vec::new();
        for key in Object::keys(value.unchecked_ref::<Object>()).iter() {
            let (name, item) = (key.as_string().unwrap_or_default(), Reflect::get(value, &key));
            let item = item.map_err(|_| refuse("cannot be read"))?;
            if !item.is_undefined() {
                let item = convert(&item, &name, depth + 1)?;
                entries.push((name, item));
            }
        }
        Data::Table(entries)
    };
    Ok(data.into())
}

fn number(number: f64) -> Data {
    let is_whole = number.is_sign_positive() && (number as u64) as f64 == number;
    if is_whole && number < u64::MAX as f64 {
        Data::Whole(number as u64)
    } else {
        Data::Number(number)
    }
}

/// Those of a typed array or of a vector object.
fn numbers(object: &JsValue) -> Option<Vec<f64>> {
    if ArrayBuffer::is_view(object) {
        return Some(Float64Array::new(object).to_vec());
    }
    ["x", "y", "z"]
        .into_iter()
        .map(|axis| Reflect::get(object, &axis.into()).ok()?.as_f64())
        .collect()
}

/// A whole number that a double cannot hold becomes a `bigint`.
pub fn to_js(node: &Node) -> JsValue {
    match &node.data {
        &Data::Bool(truth) => truth.into(),
        &Data::Whole(whole) if whole as f64 > Number::MAX_SAFE_INTEGER => whole.into(),
        &Data::Whole(whole) => (whole as f64).into(),
        &Data::Number(number) => number.into(),
        Data::Text(text) => text.into(),
        Data::List(items) => Array::from_iter(items.iter().map(to_js)).into(),
        Data::Table(entries) => {
            let pairs = entries.iter().map(|(key, value)| Array::of2(&key.into(), &to_js(value)));
            Object::from_entries(&Array::from_iter(pairs)).map_or_else(|error| error, Into::into)
        }
    }
}
