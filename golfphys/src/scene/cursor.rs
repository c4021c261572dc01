//! A place in a scene, for errors that name the line and the key.

use std::fmt::Display;
use std::rc::Rc;

use super::node::{Data, Node};
use crate::base::error::{Error, Result};

// Its methods are called for nearly every key, so inlining them would add much to the WebAssembly.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    /// With the tables above it, as in `balls.shot.speed`.
    pub key: Rc<str>,
    pub node: &'a Node,
}

impl<'a> Cursor<'a> {
    pub fn new(key: &str, node: &'a Node) -> Self {
        Self { key: key.into(), node }
    }

    fn child(&self, key: &str, node: &'a Node) -> Self {
        let dot = if self.key.is_empty() { "" } else { "." };
        Self::new(&[&self.key, dot, key].concat(), node)
    }

    #[inline(never)]
    pub fn get(&self, key: &str) -> Option<Self> {
        self.node.get(key).map(|node| self.child(key, node))
    }

    /// The value of `key`, or this table if it has none.
    #[inline(never)]
    pub fn at(&self, key: &str) -> Self {
        self.get(key).unwrap_or_else(|| self.clone())
    }

    /// Nothing, unless it is a list.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Self> + use<'a> {
        let key = self.key.clone();
        let items = if let Data::List(items) = &self.node.data { &items[..] } else { &[] };
        items.iter().map(move |node| Self { key: key.clone(), node })
    }

    /// In the file's order. Nothing, unless it is a table.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let table = self.clone();
        let entries = if let Data::Table(entries) = &self.node.data { &entries[..] } else { &[] };
        entries.iter().map(move |(key, node)| (key.as_str(), table.child(key, node)))
    }

    /// Pairs each of the `items` that were read from the list `key` with its place.
    pub fn each<'t, T>(
        &self,
        key: &str,
        items: &'t [T],
    ) -> impl Iterator<Item = (&'t T, Self)> + use<'a, 't, T> {
        items.iter().zip(self.at(key).items())
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.error_text(&cause)
    }

    #[inline(never)]
    fn error_text(&self, cause: &dyn Display) -> Error {
        let line = self.node.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let colon = if self.key.is_empty() { "" } else { ": " };
        Error::malformed(format!("{line}{}{colon}{cause}", self.key))
    }

    /// Puts a place before an error from the engine: the key of the value that it refused, or else
    /// this one.
    pub fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.placed(error))
    }

    #[inline(never)]
    fn placed(&self, error: Error) -> Error {
        self.cause_of(&error).error(error)
    }

    fn cause_of(&self, error: &Error) -> Self {
        let Error::InvalidValue { name, .. } = error else { return self.clone() };
        // A key may have a unit after the engine's name for it.
        let with_unit = || self.entries().find(|(key, _)| key.starts_with(name)).map(|it| it.1);
        self.get(name).or_else(with_unit).unwrap_or_else(|| self.clone())
    }

    /// For a key that only some forms of a table need.
    pub fn require<T>(&self, key: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.error(format_args!("the key {key} is missing")))
    }

    /// The first of these keys that the table has.
    #[inline(never)]
    pub fn any_of<'k>(&self, keys: &[&'k str]) -> Option<(&'k str, Self)> {
        keys.iter().find_map(|&key| Some((key, self.get(key)?)))
    }

    /// Refuses a key of one group together with a key of the other.
    #[inline(never)]
    pub fn exclusive(&self, these: &[&str], those: &[&str]) -> Result<()> {
        match (self.any_of(these), self.any_of(those)) {
            (Some((key, _)), Some((_, value))) => {
                Err(value.error(format!("it conflicts with {key}: give only one of them")))
            }
            _ => Ok(()),
        }
    }

    /// Refuses keys that would have no effect on `what`.
    #[inline(never)]
    pub fn forbid(&self, keys: &[&str], what: &str) -> Result<()> {
        let found = self.any_of(keys);
        found.map_or(Ok(()), |(_, value)| Err(value.error(format!("it does not apply to {what}"))))
    }
}
