//! Reads a [`Node`] into any type that derives `Deserialize`, and refuses unknown keys.
//!
//! A field whose name ends in `_keys` is a struct that is read from its owner's own table. That is
//! what `#[serde(flatten)]` does, but serde then buffers the values and loses their lines.

use std::cell::RefCell;
use std::fmt::Display;
use std::marker::PhantomData;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, Serialize, forward_to_deserialize_any};

use super::cursor::Cursor;
use super::node::{Data, Node};
use crate::base::error::{Error, Result};
use crate::limits::MAX_GROUP;

/// Stands for the keys that set the fields of `T`. They are read later, by [`apply`](Self::apply),
/// since the values that they change depend on other keys, such as the model or a preset.
pub(super) struct Changes<T>(PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Changes<T> {
    /// `start`, with the fields that `table` has keys for.
    pub fn apply(&self, table: &Cursor, start: &T) -> Result<T> {
        let (start, known) = (Node::of(start), RefCell::default());
        let reader = Reader { at: table.clone(), start: Some(&start), owner_keys: Some(&known) };
        T::deserialize(reader).map_err(|refusal| refusal.at(table))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Changes<T> {
    fn deserialize<D: Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
        // `T` tells the table its keys. Its result lacks the defaults, so it is of no use yet.
        let _ = T::deserialize(table);
        Ok(Self(PhantomData))
    }
}

impl Cursor<'_> {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(Reader::new(self.clone())).map_err(|refusal| refusal.at(self))
    }
}

impl Node {
    /// Reads a struct of your own with a scene's checks. `name` is the table's name in errors.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        Cursor::new(name, self).read()
    }
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    /// It has its line and key.
    #[error("{0}")]
    Placed(Error),
    #[error("the key {0} is missing")]
    Missing(&'static str),
    #[error("{0}")]
    Unplaced(String),
}

impl Refusal {
    fn at(self, place: &Cursor) -> Error {
        if let Self::Placed(error) = self { error } else { place.error(self) }
    }
}

impl de::Error for Refusal {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Unplaced(cause.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}

struct Reader<'a> {
    at: Cursor<'a>,
    /// Gives the keys that a table lacks.
    start: Option<&'a Node>,
    /// For a `_keys` field: the list of valid keys, which its owner checks.
    owner_keys: Option<&'a RefCell<Vec<&'static str>>>,
}

impl<'a> Reader<'a> {
    fn new(at: Cursor<'a>) -> Self {
        Self { at, start: None, owner_keys: None }
    }

    fn placed<T>(&self, result: Result<T, Refusal>) -> Result<T, Refusal> {
        result.map_err(|refusal| Refusal::Placed(refusal.at(&self.at)))
    }

    fn expected(&self, what: &dyn Display) -> Refusal {
        let found = match &self.at.node.data {
            Data::Bool(truth) => truth.to_string(),
            Data::Whole(number) => number.to_string(),
            Data::Number(number) => format!("{number:?}").to_lowercase(),
            Data::Text(text) => format!("{text:?}"),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Table(_) => "a table".to_owned(),
        };
        Refusal::Placed(self.at.error(format_args!("expected {what}, but found {found}")))
    }

    fn whole(&self, largest: u64) -> Result<u64, Refusal> {
        match self.at.node.data {
            Data::Whole(number) if number <= largest => Ok(number),
            _ => Err(self.expected(&format_args!("a whole number from 0 to {largest}"))),
        }
    }

    fn text(&self) -> Result<&'a str, Refusal> {
        let Data::Text(text) = &self.at.node.data else {
            return Err(self.expected(&"a text in quotes"));
        };
        Ok(text)
    }

    /// A reader for each of `fields` that has a value.
    fn fields<'k>(
        &'k self,
        fields: &'static [&'static str],
        known: &'k RefCell<Vec<&'static str>>,
    ) -> Result<Vec<(&'static str, Reader<'k>)>, Refusal> {
        let Data::Table(_) = self.at.node.data else { return Err(self.expected(&"a table")) };
        let reader = |&field: &&'static str| {
            if field.ends_with("_keys") {
                return Some((
                    field,
                    Reader { owner_keys: Some(known), ..Reader::new(self.at.clone()) },
                ));
            }
            if !known.borrow().contains(&field) {
                known.borrow_mut().push(field);
            }
            let start = self.start.and_then(|start| start.get(field));
            let at = self.at.get(field).or_else(|| Some(Cursor::new(field, start?)))?;
            Some((field, Reader { at, start, owner_keys: None }))
        };
        Ok(fields.iter().filter_map(reader).collect())
    }

    fn refuse_unknown_keys(&self, known: &[&str]) -> Result<(), Refusal> {
        let Data::Table(entries) = &self.at.node.data else { return Ok(()) };
        let Some((key, _)) = entries.iter().find(|(key, _)| !known.contains(&key.as_str())) else {
            return Ok(());
        };
        let cause = format!("unknown key; the valid ones are {}", known.join(", "));
        Err(Refusal::Placed(self.at.at(key).error(cause)))
    }
}

impl<'de> IntoDeserializer<'de, Refusal> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Refusal;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let own_keys = RefCell::default();
        let readers = self.fields(fields, self.owner_keys.unwrap_or(&own_keys))?;
        let result = visitor.visit_map(MapDeserializer::new(readers.into_iter()));
        // A key that is missing is most often one that is misspelt, so that is named first.
        if self.owner_keys.is_none() && matches!(result, Ok(_) | Err(Refusal::Missing(_))) {
            self.refuse_unknown_keys(&own_keys.borrow())?;
        }
        self.placed(result)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let Data::Table(_) = self.at.node.data else { return Err(self.expected(&"a table")) };
        let entries = self.at.entries().map(|(key, at)| (key, Reader::new(at)));
        visitor.visit_map(MapDeserializer::new(entries))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.at.node.data {
            Data::List(_) => {
                visitor.visit_seq(SeqDeserializer::new(self.at.items().map(Reader::new)))
            }
            Data::Table(_) => Err(self
                .expected(&format_args!("a list; its tables are each headed [[{}]]", self.at.key))),
            _ => Err(self.expected(&"a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        if self.at.items().len() != length {
            return Err(self.expected(&format_args!("a list of {length} numbers")));
        }
        visitor.visit_seq(SeqDeserializer::new(self.at.items().map(Reader::new)))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let name = Error::look_up("name", self.text()?, names.iter().map(|&name| (name, name)));
        visitor.visit_enum(self.at.blame(name).map_err(Refusal::Placed)?.into_deserializer())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.at.node.data {
            Data::Whole(number) => visitor.visit_f64(number as f64),
            Data::Number(number) if number.is_finite() => visitor.visit_f64(number),
            _ => Err(self.expected(&"a finite number")),
        }
    }

    /// Every `u8` of a scene is a collision group.
    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_u64(self.whole(MAX_GROUP.into())?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_u64(self.whole(u32::MAX.into())?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_u64(self.whole(u64::MAX)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let Data::Bool(truth) = self.at.node.data else {
            return Err(self.expected(&"true or false"));
        };
        visitor.visit_bool(truth)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.placed(visitor.visit_str(self.text()?))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_unit()
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Refusal> {
        Err(de::Error::custom("a scene has no values of this field's type"))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 f32 char bytes byte_buf unit unit_struct newtype_struct tuple_struct
        identifier
    }
}
