//! Writes JSON. serde's derived code cannot be had for the engine's types, and its `Value` would
//! add much to the download.

use std::fmt::Write;

use golfphys::{Quat, Vec3};

pub trait Json {
    fn write(&self, out: &mut String);

    fn json(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }
}

/// Text that is JSON already.
pub struct Raw(pub String);

pub fn object_of(entries: &[(&str, &dyn Json)]) -> Raw {
    let mut out = String::from("{");
    for (index, (key, value)) in entries.iter().enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        key.write(&mut out);
        out.push(':');
        value.write(&mut out);
    }
    Raw(out + "}")
}

pub fn list<T: Json>(items: impl IntoIterator<Item = T>) -> Raw {
    Raw(Vec::from_iter(items).json())
}

/// An object of some fields of `$from`, and then of other values.
macro_rules! object {
    ($from:expr => $($field:ident),* $(; $($key:ident: $value:expr),+ $(,)?)?) => {
        $crate::json::object_of(&[
            $((stringify!($field), &$from.$field),)*
            $($((stringify!($key), &$value),)+)?
        ])
    };
    ($($key:ident: $value:expr),+ $(,)?) => {
        $crate::json::object_of(&[$((stringify!($key), &$value),)+])
    };
}
pub(crate) use object;

impl Json for Raw {
    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

/// Its digits read back as the same bits.
impl Json for f64 {
    fn write(&self, out: &mut String) {
        let _ = if self.is_finite() { write!(out, "{self:?}") } else { write!(out, "null") };
    }
}

macro_rules! as_displayed {
    ($($type:ty),+) => {$(
        impl Json for $type {
            fn write(&self, out: &mut String) {
                let _ = write!(out, "{self}");
            }
        }
    )+};
}
as_displayed!(bool, u8, u32, u64, usize);

impl Json for &str {
    fn write(&self, out: &mut String) {
        out.push_str(&serde_json::to_string(self).unwrap_or_default());
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self[..].write(out);
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn write(&self, out: &mut String) {
        self[..].write(out);
    }
}

impl Json for Vec3 {
    fn write(&self, out: &mut String) {
        [self.x, self.y, self.z].write(out);
    }
}

impl Json for Quat {
    fn write(&self, out: &mut String) {
        [self.i, self.j, self.k, self.w].write(out);
    }
}
