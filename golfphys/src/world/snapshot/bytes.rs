//! How plain values are laid out in a snapshot. Numbers are little-endian, and nothing is padded.

use alloc::sync::Arc;

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::refusal;
use crate::base::error::{Result, check_components, check_count, check_range};
use crate::base::math::{Quat, Vec3};
use crate::base::platform::{String, Vec};
use crate::environment::course::Course;
use crate::geometry::triangle_set::TriangleSet;
use crate::limits::MAX_FIXTURES;

/// No number that play leads to is larger, and products of a few such numbers stay finite.
const LARGEST: f64 = 1.0e30;

/// Something that a snapshot holds. Whatever `read` lets through is safe to play on.
pub(super) trait Stored: Sized {
    fn write(&self, out: &mut Vec<u8>);
    fn read(input: &mut Reader) -> Result<Self>;
}

pub(super) struct Reader<'a> {
    pub rest: &'a [u8],
    pub format: u32,
    pub course: &'a Course,
    /// Those that obstacles may name, in the order of their fingerprints.
    pub meshes: &'a [&'a Arc<TriangleSet>],
}

impl Reader<'_> {
    pub fn read<T: Stored>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// Memory is taken only as items are read, so a false count costs nothing.
    pub fn list<T: Stored, C: FromIterator<T>>(
        &mut self,
        what: &'static str,
        limit: usize,
    ) -> Result<C> {
        (0..self.count(what, limit)?).map(|_| self.read()).collect()
    }

    /// The length of a list.
    pub fn count(&mut self, what: &'static str, limit: usize) -> Result<u32> {
        let count = self.read::<u32>()?;
        check_count(what, count as usize, limit).map(|()| count)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (bytes, rest) =
            self.rest.split_first_chunk().ok_or_else(|| refusal("it ends within a value"))?;
        self.rest = rest;
        Ok(*bytes)
    }
}

pub(super) fn write_list<'a, T: Stored + 'a>(
    items: impl IntoIterator<Item = &'a T, IntoIter: ExactSizeIterator>,
    out: &mut Vec<u8>,
) {
    let items = items.into_iter();
    (items.len() as u32).write(out);
    items.for_each(|item| item.write(out));
}

pub(super) fn ensure(holds: bool, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(refusal(fault)) }
}

pub(super) fn check_unit(name: &'static str, length: f64) -> Result<()> {
    check_range(name, length, 0.99..=1.01, "")
}

pub(super) fn check_all(name: &'static str, vectors: &[Vec3], limit: f64) -> Result<()> {
    vectors.iter().try_for_each(|&vector| check_components(name, vector, limit, ""))
}

/// Stores a struct as its fields in this order, and refuses one that fails the check. It does not
/// compile if a field is left out, but for one that is named after a semicolon.
///
/// Once a format is released, a new field is written as `name [since FORMAT, else VALUE]`.
macro_rules! record {
    ($type:ident { $($field:ident $([since $format:literal, else $default:expr])?),* $(,)? $(; $left_out:ident)? }
     $(, $check:expr)?) => {
        impl Stored for $type {
            fn write(&self, out: &mut Vec<u8>) {
                let Self { $($field,)* $($left_out: _)? } = self;
                $($field.write(out);)*
            }

            fn read(input: &mut Reader) -> Result<Self> {
                $(let $field = record!(@field input $($format, $default)?);)*
                let it = Self { $($field,)* $($left_out: Default::default())? };
                $(let check: fn(&Self) -> Result<()> = $check; check(&it)?;)?
                Ok(it)
            }
        }
    };
    (@field $input:ident) => { $input.read()? };
    (@field $input:ident $format:literal, $default:expr) => {
        if $input.format >= $format { $input.read()? } else { $default }
    };
}

/// Stores an enum as one byte. A variant keeps its number for ever.
macro_rules! choice {
    ($type:ident, $what:literal { $($variant:ident = $number:literal),* $(,)? }) => {
        impl Stored for $type {
            fn write(&self, out: &mut Vec<u8>) {
                out.push(match self { $(Self::$variant => $number),* });
            }

            fn read(input: &mut Reader) -> Result<Self> {
                match input.read::<u8>()? {
                    $($number => Ok(Self::$variant),)*
                    number => Err(refusal(format!("there is no {} {number}", $what))),
                }
            }
        }
    };
}

pub(super) use {choice, record};

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn write(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            fn read(input: &mut Reader) -> Result<Self> {
                input.take().map(Self::from_le_bytes)
            }
        }
    )*};
}

integers!(u8, u16, u32, u64);

impl<T: Stored + Copy + Default, const N: usize> Stored for [T; N] {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(out));
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = input.read()?;
        }
        Ok(items)
    }
}

impl Stored for f64 {
    fn write(&self, out: &mut Vec<u8>) {
        self.to_bits().write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let number = Self::from_bits(input.read()?);
        if number.abs() <= LARGEST {
            Ok(number)
        } else {
            Err(refusal(format!("it holds the number {number:?}")))
        }
    }
}

impl Stored for bool {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let byte = input.read::<u8>()?;
        ensure(byte <= 1, "a flag is neither 0 nor 1").map(|()| byte == 1)
    }
}

impl Stored for String {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(self.as_bytes(), out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let bytes = input.list("bytes in a name", u8::MAX.into())?;
        Self::from_utf8(bytes).map_err(|_| refusal("a name is not UTF-8"))
    }
}

impl Stored for Vec3 {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|component| component.write(out));
    }

    fn read(input: &mut Reader) -> Result<Self> {
        Ok(Self::new(input.read()?, input.read()?, input.read()?))
    }
}

impl Stored for Quat {
    fn write(&self, out: &mut Vec<u8>) {
        (self.imag(), self.w).write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let (imaginary, real): (Vec3, f64) = input.read()?;
        let turn = nalgebra::Quaternion::from_parts(real, imaginary);
        check_unit("an orientation's length", turn.norm()).map(|()| Self::new_unchecked(turn))
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        Ok((input.read()?, input.read()?))
    }
}

pub(super) fn write_option(value: Option<&impl Stored>, out: &mut Vec<u8>) {
    value.is_some().write(out);
    value.into_iter().for_each(|value| value.write(out));
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        write_option(self.as_ref(), out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read::<bool>()?.then(|| input.read()).transpose()
    }
}

impl<T: Stored, const N: usize> Stored for ArrayVec<T, N> {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(self, out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.list("contacts of one ball", N)
    }
}

impl<T: Stored, const N: usize> Stored for SmallVec<[T; N]>
where
    [T; N]: smallvec::Array<Item = T>,
{
    fn write(&self, out: &mut Vec<u8>) {
        write_list(self, out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.list("zones or obstacles round one ball", MAX_FIXTURES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Grown {
        old: u8,
        new: u8,
    }

    record!(Grown { old, new [since 2, else 9] });

    #[test]
    fn a_field_of_a_later_format_takes_its_default_in_an_earlier_one() {
        let course = &Course::builder().build().unwrap();
        let read = |format| Reader { rest: &[1, 2], format, course, meshes: &[] }.read();
        assert_eq!(read(1), Ok(Grown { old: 1, new: 9 }));
        assert_eq!(read(2), Ok(Grown { old: 1, new: 2 }));
    }
}
