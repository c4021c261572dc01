//! Converts between JavaScript's values and the tables of a scene.

use golfphys::scene::{Data, Node};
use js_sys::{Array, Number, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./flatten.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn flatten(value: &JsValue) -> Result<Vec<f64>, JsValue>;
}

pub fn from_js(value: &JsValue) -> Result<Node, JsError> {
    // A getter may throw anything, even `null`.
    let cause = |thrown: JsValue| thrown.dyn_ref::<js_sys::Error>()?.message().as_string();
    let flat = flatten(value)
        .map_err(|it| JsError::new(cause(it).as_deref().unwrap_or("the value cannot be read")))?;
    Ok(Flat(flat.iter()).node())
}

// As in `flatten.ts`. Any other kind is a table.
const NUMBER: u8 = 0;
const BOOL: u8 = 1;
const BIGINT: u8 = 2;
const TEXT: u8 = 3;
const LIST: u8 = 4;

/// What is left to read of the numbers that `flatten.ts` wrote.
struct Flat<'a>(std::slice::Iter<'a, f64>);

impl Flat<'_> {
    fn next(&mut self) -> f64 {
        *self.0.next().expect("`flatten` writes whole values")
    }

    fn node(&mut self) -> Node {
        let (kind, first) = (self.next() as u8, self.next());
        let each = 0..first as usize;
        Node::from(match kind {
            NUMBER => number(first),
            BOOL => Data::Bool(first != 0.0),
            BIGINT => Data::Whole((first as u64) << 32 | self.next() as u64),
            TEXT => Data::Text(self.text(first)),
            LIST => Data::List(each.map(|_| self.node()).collect()),
            _ => Data::Table(each.map(|_| (self.key(), self.node())).collect()),
        })
    }

    fn key(&mut self) -> String {
        let length = self.next();
        self.text(length)
    }

    fn text(&mut self, length: f64) -> String {
        String::from_utf16_lossy(&Vec::from_iter((0..length as usize).map(|_| self.next() as u16)))
    }
}

fn number(number: f64) -> Data {
    let is_whole = number.is_sign_positive() && (number as u64) as f64 == number;
    if is_whole && number < u64::MAX as f64 {
        Data::Whole(number as u64)
    } else {
        Data::Number(number)
    }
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
