//! Typed values from TOML, with errors that name the line and the key.

use std::fmt::Display;
use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::error::{Error, Result, check_count};
use crate::base::math::Vec3;
use crate::limits::MAX_GROUP;

/// The most of a line that a syntax error quotes, in characters.
const LONGEST_QUOTE: usize = 60;

/// The keys that a table may have, in groups that tables can share.
pub(super) type Keys<'k> = &'k [&'k [&'k str]];

pub(super) struct Document<'a> {
    text: &'a str,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let root = DeTable::parse(text).map_err(|error| {
            let Some(span) = error.span() else { return Error::malformed(error.message()) };
            let line = line_at(text, span.start);
            let quote = text.lines().nth(line - 1).unwrap_or_default().trim();
            // Pasted text may have quotes and spaces that only look like TOML's.
            let spelt = |c: char| {
                if c.is_ascii() || c.is_alphanumeric() {
                    c.into()
                } else {
                    c.escape_unicode().to_string()
                }
            };
            let quote: String = quote.chars().take(LONGEST_QUOTE).map(spelt).collect();
            Error::malformed(format!("line {line}: not valid TOML: {}: {quote}", error.message()))
        })?;
        if root.get_ref().is_empty() {
            return Err(Error::malformed("the scene is empty"));
        }
        Ok(Self { text, root: Spanned::new(0..0, DeValue::Table(root.into_inner())) })
    }

    pub fn root(&self) -> Value<'_> {
        Value { text: self.text, key: "".into(), raw: &self.root }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A value, and where it stands.
#[derive(Clone)]
pub(super) struct Value<'a> {
    text: &'a str,
    /// With the tables above it, as in `balls.shot.speed`.
    key: Rc<str>,
    raw: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn error(&self, cause: impl Display) -> Error {
        let line = line_at(self.text, self.raw.span().start);
        Error::malformed(format!("line {line}: {}: {cause}", self.key))
    }

    /// Puts this place before an error from the engine.
    pub fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.error(error))
    }

    fn expected(&self, what: &str) -> Error {
        let found = match self.raw.get_ref() {
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".to_owned(),
            _ => self.text.get(self.raw.span()).unwrap_or_default().to_owned(),
        };
        self.error(format!("expected {what}, but found {found}"))
    }

    pub fn raw(&self) -> &'a DeValue<'a> {
        self.raw.get_ref()
    }

    pub fn read<T: Readable<'a>>(&self) -> Result<T> {
        T::read(self)
    }

    /// A name, as `find` knows it.
    pub fn named<T>(&self, find: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.blame(find(self.read()?))
    }

    fn items(&self, what: &str) -> Result<impl ExactSizeIterator<Item = Self>> {
        let DeValue::Array(items) = self.raw.get_ref() else { return Err(self.expected(what)) };
        Ok(items.iter().map(|raw| Self { raw, ..self.clone() }))
    }

    /// The keys and values of a table, in the file's order.
    pub fn entries(&self) -> Result<Vec<(&'a str, Self)>> {
        self.children().map(Iterator::collect)
    }

    fn children(&self) -> Result<impl Iterator<Item = (&'a str, Self)>> {
        let DeValue::Table(table) = self.raw.get_ref() else {
            return Err(self.expected("a table"));
        };
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let dot = if self.key.is_empty() { "" } else { "." };
        let child =
            move |key, raw| Self { key: format!("{}{dot}{key}", self.key).into(), raw, ..*self };
        Ok(entries.into_iter().map(move |(key, raw)| (&**key.get_ref(), child(key, raw))))
    }

    /// A table with no other keys than these.
    pub fn table(&self, keys: Keys) -> Result<Table<'a>> {
        let valid = keys.concat();
        // Each child copies this table's key, which may be long. So none is made past a wrong one.
        let entries = self.children()?.map(|(key, value)| {
            if valid.contains(&key) {
                return Ok((key, value));
            }
            Err(value.error(format!("unknown key; the valid ones are {}", valid.join(", "))))
        });
        Ok(Table { whole: self.clone(), entries: entries.collect::<Result<_>>()? })
    }
}

/// A table whose keys are all known.
pub(super) struct Table<'a> {
    pub whole: Value<'a>,
    entries: Vec<(&'a str, Value<'a>)>,
}

impl<'a> Table<'a> {
    pub fn value(&self, key: &str) -> Option<&Value<'a>> {
        self.entries.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    /// The first of these keys that the table has.
    pub fn any_of<'k>(&self, keys: &[&'k str]) -> Option<(&'k str, &Value<'a>)> {
        keys.iter().find_map(|&key| Some((key, self.value(key)?)))
    }

    pub fn get<T: Readable<'a>>(&self, key: &str) -> Result<Option<T>> {
        self.value(key).map(Value::read).transpose()
    }

    pub fn require<T: Readable<'a>>(&self, key: &str) -> Result<T> {
        self.get(key)?.ok_or_else(|| self.whole.error(format!("the key {key} is missing")))
    }

    /// Changes `field` if the key is there.
    pub fn set<T: Readable<'a>>(&self, key: &str, field: &mut T) -> Result<()> {
        if let Some(value) = self.get(key)? {
            *field = value;
        }
        Ok(())
    }

    pub fn named<T>(&self, key: &str, find: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.value(key).map(|value| value.named(find)).transpose()
    }

    pub fn table(&self, key: &str, keys: Keys) -> Result<Option<Self>> {
        self.value(key).map(|value| value.table(keys)).transpose()
    }

    /// Reads each of the `[[key]]` tables.
    pub fn each<T>(
        &self,
        key: &'static str,
        limit: usize,
        mut read: impl FnMut(&Value<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Some(list) = self.value(key) else { return Ok(Vec::new()) };
        let expected = format!("a list of tables, each headed [[{key}]]");
        let items = list.items(&expected)?;
        list.blame(check_count(key, items.len(), limit))?;
        items.map(|item| read(&item)).collect()
    }

    /// Refuses a key of one group together with a key of the other.
    pub fn exclusive(&self, these: &[&str], those: &[&str]) -> Result<()> {
        match (self.any_of(these), self.any_of(those)) {
            (Some((key, _)), Some((_, value))) => {
                Err(value.error(format!("it conflicts with {key}: give only one of them")))
            }
            _ => Ok(()),
        }
    }

    /// Refuses keys that would have no effect on `what`.
    pub fn forbid(&self, keys: &[&str], what: &str) -> Result<()> {
        let found = self.any_of(keys);
        found.map_or(Ok(()), |(_, value)| Err(value.error(format!("it does not apply to {what}"))))
    }

    /// Puts a place before an error from the engine: the key of the value that it refused, or else
    /// this table.
    pub fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| match &error {
            Error::InvalidValue { name, .. } => {
                // A key may have a unit after the engine's name for it.
                let with_unit = self.entries.iter().find(|(key, _)| key.starts_with(name));
                let value = self.value(name).or(with_unit.map(|(_, value)| value));
                value.unwrap_or(&self.whole).error(error)
            }
            _ => self.whole.error(error),
        })
    }
}

/// A type that a key can hold.
pub(super) trait Readable<'a>: Sized {
    fn read(value: &Value<'a>) -> Result<Self>;
}

fn integer(value: &Value) -> Option<i128> {
    let DeValue::Integer(digits) = value.raw.get_ref() else { return None };
    i128::from_str_radix(digits.as_str(), digits.radix()).ok()
}

impl Readable<'_> for f64 {
    fn read(value: &Value) -> Result<Self> {
        let number = match value.raw.get_ref() {
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            _ => integer(value).map(|whole| whole as f64),
        };
        number.filter(|number| number.is_finite()).ok_or_else(|| value.expected("a finite number"))
    }
}

fn whole_number<T: TryFrom<i128> + PartialOrd + Display>(value: &Value, largest: T) -> Result<T> {
    let number = integer(value).and_then(|whole| whole.try_into().ok());
    let number = number.filter(|number| *number <= largest);
    number.ok_or_else(|| value.expected(&format!("a whole number from 0 to {largest}")))
}

impl Readable<'_> for u64 {
    fn read(value: &Value) -> Result<Self> {
        whole_number(value, Self::MAX)
    }
}

impl Readable<'_> for u32 {
    fn read(value: &Value) -> Result<Self> {
        whole_number(value, Self::MAX)
    }
}

/// A collision group.
impl Readable<'_> for u8 {
    fn read(value: &Value) -> Result<Self> {
        whole_number(value, MAX_GROUP)
    }
}

impl Readable<'_> for bool {
    fn read(value: &Value) -> Result<Self> {
        value.raw.get_ref().as_bool().ok_or_else(|| value.expected("true or false"))
    }
}

impl<'a> Readable<'a> for &'a str {
    fn read(value: &Value<'a>) -> Result<Self> {
        value.raw.get_ref().as_str().ok_or_else(|| value.expected("a text in quotes"))
    }
}

impl<'a> Readable<'a> for Value<'a> {
    fn read(value: &Value<'a>) -> Result<Self> {
        Ok(value.clone())
    }
}

impl<'a, T: Readable<'a>> Readable<'a> for Vec<T> {
    fn read(value: &Value<'a>) -> Result<Self> {
        value.items("a list")?.map(|item| item.read()).collect()
    }
}

impl<'a, T: Readable<'a>, const N: usize> Readable<'a> for [T; N] {
    fn read(value: &Value<'a>) -> Result<Self> {
        let wrong = || value.expected(&format!("a list of {N} numbers"));
        if !value.raw.get_ref().is_array() {
            return Err(wrong());
        }
        value.read::<Vec<T>>()?.try_into().map_err(|_| wrong())
    }
}

impl Readable<'_> for Vec3 {
    fn read(value: &Value) -> Result<Self> {
        value.read::<[f64; 3]>().map(Self::from)
    }
}

/// Lists the fields of a struct that keys of the same names set: as `$keys`, and as a function
/// `$read` that sets them. A field that is not written as its type is names a reader after `by`.
macro_rules! fields {
    (@reader) => { super::table::Value::read };
    (@reader $reader:path) => { $reader };
    ($keys:ident, $read:ident, $target:ty: $($field:ident $(by $reader:path)?),+ $(,)?) => {
        pub(super) const $keys: &[&str] = &[$(stringify!($field)),+];

        pub(super) fn $read(table: &Table, mut target: $target) -> Result<$target> {
            $(if let Some(value) = table.value(stringify!($field)) {
                target.$field = fields!(@reader $($reader)?)(value)?;
            })+
            Ok(target)
        }
    };
}
pub(super) use fields;
