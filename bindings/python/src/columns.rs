//! Many results as one block of numbers, whose columns Python sees as the arrays of a dataclass.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use golfphys::{Batch, Club, Course, CupId, Surface, Vec3};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice};

use crate::error::{Result, refusal};

/// A thread does this many shares between two looks for Ctrl-C. Shares are sized to take under 1 ms.
const SHARES_IN_A_ROUND: usize = 256;

/// How a column's numbers become an array.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Numbers,
    /// NaN stands for a missing value, which is masked.
    Masked,
    Flag,
    Whole,
    /// The bits of a `u64`.
    Id,
    /// 0 for none, or else 1 more than its number.
    Surface,
    /// Likewise.
    Club,
}

/// A type that a column can hold.
pub trait Cell {
    const KIND: Kind;
    const WIDTH: usize = 1;
    fn write(&self, to: &mut [f64]);
}

macro_rules! cells {
    ($($cell:ty: $kind:ident, $width:literal, |$it:ident| $numbers:expr;)+) => {$(
        impl Cell for $cell {
            const KIND: Kind = Kind::$kind;
            const WIDTH: usize = $width;
            #[inline]
            fn write(&self, to: &mut [f64]) {
                let $it = *self;
                to.copy_from_slice(&<[f64; $width]>::from($numbers));
            }
        }
    )+};
}
cells! {
    f64: Numbers, 1, |it| [it];
    Vec3: Numbers, 3, |it| it;
    Option<f64>: Masked, 1, |it| [it.unwrap_or(f64::NAN)];
    Option<Vec3>: Masked, 3, |it| it.unwrap_or(Vec3::repeat(f64::NAN));
    bool: Flag, 1, |it| [f64::from(it)];
    u64: Whole, 1, |it| [it as f64];
    Option<CupId>: Id, 1, |it| [f64::from_bits(it.map_or(0, CupId::to_bits))];
    Option<Surface>: Surface, 1, |it| [it.map_or(0.0, |it| f64::from(it.to_bits()) + 1.0)];
    Option<Club>: Club, 1, |it| [it.map_or(0.0, |it| f64::from(it as u8) + 1.0)];
}

/// A result that is one row of a block.
pub trait Row {
    /// In `golfphys.results`.
    const CLASS: &str;
    /// The name, the kind and the width of each.
    const COLUMNS: &[(&str, Kind, usize)];
    const WIDTH: usize;
    fn write(&self, to: &mut [f64]);
}

macro_rules! row {
    ($row:ty as $class:literal |$it:pat_param| { $($name:ident: $cell:ty = $value:expr,)+ }) => {
        const _: () = {
            use $crate::columns::{Cell, Kind};
            impl $crate::columns::Row for $row {
                const CLASS: &'static str = $class;
                const COLUMNS: &'static [(&'static str, Kind, usize)] =
                    &[$((stringify!($name), <$cell>::KIND, <$cell>::WIDTH)),+];
                const WIDTH: usize = 0 $(+ <$cell>::WIDTH)+;
                #[inline]
                fn write(&self, mut _rest: &mut [f64]) {
                    let $it = self;
                    $(
                        let cell;
                        (cell, _rest) = _rest.split_at_mut(<$cell>::WIDTH);
                        <$cell as Cell>::write(&$value, cell);
                    )+
                }
            }
        };
    };
}
pub(crate) use row;

/// The rows of a result, in an array of this shape.
pub struct Block<'py> {
    numbers: Bound<'py, PyArray1<f64>>,
    shape: Vec<usize>,
    /// The cause for each row that was refused, by its flat index.
    refused: Option<BTreeMap<usize, String>>,
}

impl<'py> Block<'py> {
    /// NumPy allocates it, since it asks the system for huge pages.
    fn empty<R: Row>(py: Python<'py>, shape: &[usize]) -> Result<Self> {
        let count = shape.iter().product::<usize>() * R::WIDTH;
        let numbers = py.import("numpy")?.call_method1("empty", (count,))?;
        Ok(Self {
            numbers: numbers.cast_into().map_err(PyErr::from)?,
            shape: shape.into(),
            refused: None,
        })
    }

    /// The dataclass of rows that are at hand.
    pub fn of<R: Row>(
        py: Python<'py>,
        shape: &[usize],
        rows: impl Iterator<Item = R>,
        course: Option<&Course>,
    ) -> Result<Bound<'py, PyAny>> {
        let block = Self::empty::<R>(py, shape)?;
        {
            let mut numbers = block.numbers.readwrite();
            let cells = numbers.as_slice_mut().map_err(PyErr::from)?.chunks_exact_mut(R::WIDTH);
            rows.zip(cells).for_each(|(row, to)| row.write(to));
        }
        block.into_class::<R>(course)
    }

    /// The dataclass of the rows that `play` gives for each share of the indices. It works on the
    /// batch's threads without the interpreter's lock, and writes each share straight to its place.
    pub fn play<R: Row>(
        py: Python<'py>,
        batch: &Batch,
        shape: &[usize],
        Job { share, skip_refused, course }: Job,
        play: impl Fn(Range<usize>) -> Vec<golfphys::Result<R>> + Sync,
    ) -> Result<Bound<'py, PyAny>> {
        let (mut block, mut refused) = (Self::empty::<R>(py, shape)?, BTreeMap::new());
        let mut numbers = block.numbers.readwrite();
        let round_length = share * SHARES_IN_A_ROUND * batch.threads();
        let rounds =
            numbers.as_slice_mut().map_err(PyErr::from)?.chunks_mut(round_length * R::WIDTH);
        for (round, numbers) in rounds.enumerate() {
            let shares = Vec::from_iter(numbers.chunks_mut(share * R::WIDTH).map(Mutex::new));
            let play_share = |index: usize| {
                let mut numbers = shares[index].lock().unwrap_or_else(PoisonError::into_inner);
                let (first, mut refused) = (round * round_length + index * share, Vec::new());
                let results = play(first..first + numbers.len() / R::WIDTH);
                let rows = results.iter().zip(numbers.chunks_exact_mut(R::WIDTH));
                for (index, (result, to)) in (first..).zip(rows) {
                    match result {
                        Ok(row) => row.write(to),
                        Err(error) => {
                            to.fill(0.0);
                            refused.push((index, error.to_string()));
                        }
                    }
                }
                refused
            };
            refused
                .extend(py.detach(|| batch.map(0..shares.len(), play_share)).into_iter().flatten());
            if let Some((&index, cause)) = refused.first_key_value().filter(|_| !skip_refused) {
                return Err(refusal(format!("{}{cause}", place(index, shape))));
            }
            py.check_signals()?;
        }
        drop(numbers);
        block.refused = Some(refused);
        block.into_class::<R>(course)
    }

    fn into_class<R: Row>(self, course: Option<&Course>) -> Result<Bound<'py, PyAny>> {
        let py = self.numbers.py();
        let (numpy, fields) = (py.import("numpy")?, PyDict::new(py));
        let all = self.numbers.reshape([&self.shape[..], &[R::WIDTH]].concat())?;
        let refused = self.refused.as_ref().filter(|it| !it.is_empty());
        let mask = refused.map(|refused| {
            let mut flags = vec![false; self.shape.iter().product()];
            refused.keys().for_each(|&index| flags[index] = true);
            PyArray1::from_vec(py, flags).reshape(&self.shape[..])
        });
        let (mask, mut at) = (mask.transpose()?, 0);
        for &(name, kind, width) in R::COLUMNS {
            let cells = match width {
                1 => all.get_item((py.Ellipsis(), at))?,
                _ => all.get_item((py.Ellipsis(), PySlice::new(py, at, at + width as isize, 1)))?,
            };
            let mut column = convert(cells, kind, course)?;
            if let Some(mask) = &mask {
                let mask = match width {
                    1 => mask.call_method0("copy")?,
                    _ => numpy.call_method1("stack", (vec![mask; width], -1))?,
                };
                column = py.import("numpy.ma")?.call_method1("masked_array", (column, mask))?;
            }
            fields.set_item(name, column)?;
            at += width as isize;
        }
        self.refused.map(|refused| fields.set_item("refused", refused)).transpose()?;
        Ok(py.import("golfphys.results")?.getattr(R::CLASS)?.call((), Some(&fields))?)
    }
}

/// How [`Block::play`] shares out its rows.
pub struct Job<'a> {
    /// The rows that a thread takes at a time.
    pub share: usize,
    /// Whether a refused row is masked. Otherwise it fails the call.
    pub skip_refused: bool,
    pub course: Option<&'a Course>,
}

fn convert<'py>(
    cells: Bound<'py, PyAny>,
    kind: Kind,
    course: Option<&Course>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = cells.py();
    let named = |names: Vec<&str>| {
        let names = py.import("numpy")?.call_method1("array", (names,))?;
        names.get_item((cells.call_method1("astype", ("intp",))?, py.Ellipsis()))
    };
    match kind {
        Kind::Numbers => Ok(cells),
        Kind::Masked => py.import("numpy.ma")?.call_method1("masked_invalid", (cells,)),
        Kind::Flag => cells.call_method1("astype", ("bool",)),
        Kind::Whole => cells.call_method1("astype", ("int64",)),
        Kind::Id => cells.call_method1("view", ("uint64",)),
        Kind::Club => named([""].into_iter().chain(Club::ALL.iter().map(|it| it.name())).collect()),
        Kind::Surface => {
            let mut names = vec![""];
            for (name, surface) in course.into_iter().flat_map(Course::surfaces) {
                let index = usize::from(surface.to_bits()) + 1;
                names.resize(names.len().max(index + 1), "");
                names[index] = name;
            }
            named(names)
        }
    }
}

/// How an error names the row with this flat index.
fn place(mut index: usize, shape: &[usize]) -> String {
    let mut indices = Vec::new();
    for length in shape.iter().rev() {
        indices.insert(0, index % length);
        index /= length;
    }
    if shape.is_empty() { String::new() } else { format!("strokes{indices:?}: ") }
}
