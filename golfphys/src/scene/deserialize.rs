//! Reads a [`Node`] into any type that derives `Deserialize`, and refuses unknown keys.
//!
//! A field whose name ends in `_keys` is a struct that is read from its owner's own table. That is
//! what `#[serde(flatten)]` does, but serde then buffers the values and loses their lines. A field
//! that requires a key must come after those, since reading ends at a key that is missing, and their
//! keys would then count as unknown.
//!
//! A struct is given its values as a sequence, in the order of its fields. serde derives half as much
//! code for that as for a map, which counts in WebAssembly.

use std::cell::RefCell;
use std::fmt::Display;
use std::marker::PhantomData;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};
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
        T::deserialize(&reader).map_err(|refusal| refusal.at(table))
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
        T::deserialize(&Reader::new(self.clone())).map_err(|refusal| refusal.at(self))
    }
}

impl Node {
    /// Reads a struct of your own with a scene's checks. `name` is the table's name in errors.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        Cursor::new(name, self).read()
    }
}

// Derived code repeats the handling of a value and of its error for every field. So the error is
// one pointer, and the reader's steps are not inlined: that halves this code in WebAssembly.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Refusal(Box<Cause>);

#[derive(Debug, thiserror::Error)]
enum Cause {
    /// It has its line and key.
    #[error("{0}")]
    Placed(Error),
    #[error("the key {0} is missing")]
    Missing(&'static str),
    /// The same, before `Reader::table` has named the field with this index.
    #[error("value {0} is missing")]
    MissingAt(usize),
    #[error("{0}")]
    Unplaced(String),
}

impl Refusal {
    #[inline(never)]
    fn at(self, place: &Cursor) -> Error {
        if let Cause::Placed(error) = *self.0 { error } else { place.error(self) }
    }
}

impl From<Error> for Refusal {
    fn from(placed: Error) -> Self {
        Self(Box::new(Cause::Placed(placed)))
    }
}

impl de::Error for Refusal {
    #[inline(never)]
    fn custom<T: Display>(cause: T) -> Self {
        Self(Box::new(Cause::Unplaced(cause.to_string())))
    }

    #[inline(never)]
    fn invalid_length(index: usize, _: &dyn de::Expected) -> Self {
        Self(Box::new(Cause::MissingAt(index)))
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

    fn expected(&self, what: &dyn Display) -> Refusal {
        let found = match &self.at.node.data {
            Data::Bool(truth) => truth.to_string(),
            Data::Whole(number) => number.to_string(),
            Data::Number(number) => format!("{number:?}").to_lowercase(),
            Data::Text(text) => format!("{text:?}"),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Table(_) => "a table".to_owned(),
        };
        self.at.error(format_args!("expected {what}, but found {found}")).into()
    }

    #[inline(never)]
    fn number(&self) -> Result<f64, Refusal> {
        match self.at.node.data {
            Data::Whole(number) => Ok(number as f64),
            Data::Number(number) if number.is_finite() => Ok(number),
            _ => Err(self.expected(&"a finite number")),
        }
    }

    /// `length` is that of a list of numbers.
    #[inline(never)]
    fn items(&self, length: Option<usize>) -> Result<Items<'a>, Refusal> {
        match (&self.at.node.data, length) {
            (Data::List(items), _) if length.is_none_or(|length| length == items.len()) => {
                Ok(Items { rest: items.iter(), reader: Reader::new(self.at.clone()) })
            }
            (_, Some(length)) => Err(self.expected(&format_args!("a list of {length} numbers"))),
            (Data::Table(_), None) => {
                let key = &self.at.key;
                Err(self.expected(&format_args!("a list; its tables are each headed [[{key}]]")))
            }
            _ => Err(self.expected(&"a list")),
        }
    }

    #[inline(never)]
    fn variant(&self, names: &[&'static str]) -> Result<u32, Refusal> {
        Ok(self.at.blame(Error::look_up("name", self.text()?, names.iter().copied().zip(0..)))?)
    }

    #[inline(never)]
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

    /// Gives `visit` the values of `fields`.
    #[inline(never)]
    fn table(
        &self,
        fields: &[&'static str],
        visit: &mut dyn FnMut(&mut Fields) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Data::Table(given) = &self.at.node.data else { return Err(self.expected(&"a table")) };
        let own_keys = RefCell::default();
        let (known, mut list) = (self.owner_keys.unwrap_or(&own_keys), Vec::new());
        for &field in fields {
            if field.ends_with("_keys") {
                list.push(Some(Reader { owner_keys: Some(known), ..Reader::new(self.at.clone()) }));
                continue;
            }
            if !known.borrow().contains(&field) {
                known.borrow_mut().push(field);
            }
            let start = self.start.and_then(|start| start.get(field));
            let at = self.at.get(field).or_else(|| Some(Cursor::new(field, start?)));
            list.push(at.map(|at| Reader { at, start, owner_keys: None }));
        }
        let result = visit(&mut Fields(list.iter())).map_err(|refusal| match *refusal.0 {
            Cause::MissingAt(index) => Refusal(Box::new(Cause::Missing(fields[index]))),
            _ => refusal,
        });
        if self.owner_keys.is_some() {
            return result;
        }
        // A key that is missing is most often one that is misspelt, so that is named first.
        let known = known.borrow();
        if result.as_ref().err().is_none_or(|it| matches!(*it.0, Cause::Missing(_)))
            && let Some((key, _)) = given.iter().find(|(key, _)| !known.contains(&key.as_str()))
        {
            let cause = format!("unknown key; the valid ones are {}", known.join(", "));
            return Err(self.at.at(key).error(cause).into());
        }
        result.map_err(|refusal| refusal.at(&self.at).into())
    }
}

struct Items<'a> {
    rest: std::slice::Iter<'a, Node>,
    reader: Reader<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        let Some(node) = self.rest.next() else { return Ok(None) };
        self.reader.at.node = node;
        seed.deserialize(&self.reader).map(Some)
    }
}

/// The fields of a struct that are still to be read, with `None` for a key that is left out.
struct Fields<'a>(std::slice::Iter<'a, Option<Reader<'a>>>);

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        match self.0.next() {
            Some(Some(value)) => seed.deserialize(value).map(Some),
            // Given no value, serde takes the field's default, or else calls `invalid_length`.
            _ => Ok(seed.deserialize(LeftOut).ok()),
        }
    }
}

/// It reads as `None`, and as nothing else.
struct LeftOut;

impl<'de> Deserializer<'de> for LeftOut {
    type Error = de::value::Error;

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_none()
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom(""))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// The keys and values of a map that are still to be read.
struct Entries<'a>(&'a [(&'a str, Reader<'a>)]);

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Refusal> {
        self.0.first().map(|(key, _)| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Refusal> {
        let (_, value) = self.0.split_off_first().expect("serde asks for a key before its value");
        seed.deserialize(value)
    }
}

impl<'de> Deserializer<'de> for &Reader<'_> {
    type Error = Refusal;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let (mut visitor, mut value) = (Some(visitor), None);
        self.table(fields, &mut |values| {
            value = visitor.take().map(|it| it.visit_seq(values)).transpose()?;
            Ok(())
        })?;
        Ok(value.expect("`table` has called the visitor"))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let Data::Table(_) = self.at.node.data else { return Err(self.expected(&"a table")) };
        let entries = Vec::from_iter(self.at.entries().map(|(key, at)| (key, Reader::new(at))));
        visitor.visit_map(Entries(&entries))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_seq(self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_enum(self.variant(names)?.into_deserializer())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_f64(self.number()?)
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
        visitor.visit_str(self.text()?).map_err(|refusal: Refusal| refusal.at(&self.at).into())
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
