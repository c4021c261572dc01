//! A scene's tables as plain data, from TOML or from a scripting language's objects.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::error::{Error, Result, check_count};
use crate::import::text;
use crate::limits::MAX_SCENE_BYTES;

/// The most of a line that a syntax error quotes, in characters.
const LONGEST_QUOTE: usize = 60;

/// A scene, or one of its tables or values, before it is checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// What it holds.
    pub data: Data,
    /// Its line in a file, counted from 1, for errors.
    pub line: Option<u32>,
}

/// What a [`Node`] holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// `true` or `false`.
    Bool(bool),
    /// A whole number from 0 up, such as a seed, whose every bit counts.
    Whole(u64),
    /// Any other number.
    Number(f64),
    /// A name or a path.
    Text(String),
    /// A list.
    List(Vec<Node>),
    /// Keys and their values, in the order in which they were written.
    Table(Vec<(String, Node)>),
}

impl From<Data> for Node {
    fn from(data: Data) -> Self {
        Self { data, line: None }
    }
}

impl Node {
    /// Parses a TOML file.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        check_count("bytes in a scene", bytes.len(), MAX_SCENE_BYTES)?;
        let text = text::decode(bytes)?;
        let line_ends = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        let line_at = |offset| 1 + line_ends.partition_point(|&end| end < offset);
        let root = DeTable::parse(&text).map_err(|error| {
            let Some(span) = error.span() else { return Error::malformed(error.message()) };
            let (line, cause) = (line_at(span.start), error.message());
            let quote = quote(text.lines().nth(line - 1).unwrap_or_default());
            Error::malformed(format!("line {line}: not valid TOML: {cause}: {quote}"))
        })?;
        if root.get_ref().is_empty() {
            return Err(Error::malformed("the scene is empty"));
        }
        Ok(from_toml(Spanned::new(0..0, DeValue::Table(root.into_inner())), &line_at))
    }

    /// The table that sets every field of a struct such as [`Air`](crate::Air) to its value.
    pub fn of(value: &impl serde::Serialize) -> Self {
        serde_json::to_value(value).ok().and_then(from_json).unwrap_or(Data::Table(vec![]).into())
    }

    /// The value of a table's key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Data::Table(entries) = &self.data else { return None };
        entries.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }
}

/// Escapes the quotes and spaces of pasted text that only look like TOML's.
fn quote(line: &str) -> String {
    let escaped = |c: char| match c.is_ascii() || c.is_alphanumeric() {
        true => c.to_string(),
        false => c.escape_unicode().to_string(),
    };
    line.trim().chars().take(LONGEST_QUOTE).map(escaped).collect()
}

fn from_toml(value: Spanned<DeValue>, line_at: &dyn Fn(usize) -> usize) -> Node {
    let line = Some(line_at(value.span().start) as u32);
    let data = match value.into_inner() {
        DeValue::Boolean(truth) => Data::Bool(truth),
        DeValue::Integer(digits) => match i128::from_str_radix(digits.as_str(), digits.radix()) {
            Ok(whole) => whole.try_into().map_or(Data::Number(whole as f64), Data::Whole),
            Err(_) => Data::Number(f64::INFINITY),
        },
        DeValue::Float(digits) => Data::Number(digits.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Data::Text(text.into_owned()),
        DeValue::Datetime(date) => Data::Text(date.to_string()),
        DeValue::Array(items) => {
            Data::List(items.into_iter().map(|item| from_toml(item, line_at)).collect())
        }
        DeValue::Table(table) => {
            let mut entries = Vec::from_iter(table);
            entries.sort_unstable_by_key(|(key, _)| key.span().start);
            let entries = entries.into_iter().map(|(key, it)| (key.into_inner(), it));
            Data::Table(entries.map(|(key, it)| (key.into(), from_toml(it, line_at))).collect())
        }
    };
    Node { data, line }
}

/// A null is a key that is left out.
fn from_json(value: serde_json::Value) -> Option<Node> {
    use serde_json::Value;
    Some(Node::from(match value {
        Value::Null => return None,
        Value::Bool(truth) => Data::Bool(truth),
        Value::Number(it) => it.as_u64().map(Data::Whole).or(it.as_f64().map(Data::Number))?,
        Value::String(text) => Data::Text(text),
        Value::Array(items) => Data::List(items.into_iter().filter_map(from_json).collect()),
        Value::Object(map) => Data::Table(
            map.into_iter().filter_map(|(key, value)| Some((key, from_json(value)?))).collect(),
        ),
    }))
}
