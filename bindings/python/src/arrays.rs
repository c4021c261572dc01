//! The arrays among a call's arguments, broadcast against each other as NumPy does.

use numpy::{PyArray1, PyReadonlyArray1, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::{Result, refusal};
use crate::limits::MAX_STROKES;

/// One of the arrays that were added.
#[derive(Clone, Copy)]
pub struct ArrayId(usize);

struct Given<'py> {
    name: String,
    array: Bound<'py, PyUntypedArray>,
    /// The numbers in one value. If there are several, they lie along the last axis.
    width: usize,
}

impl Given<'_> {
    fn shape(&self) -> &[usize] {
        &self.array.shape()[..self.array.ndim() - usize::from(self.width > 1)]
    }
}

#[derive(Default)]
pub struct Arrays<'py>(Vec<Given<'py>>);

/// Whether a value stands for several values of this width.
pub fn is_array(value: &Bound<PyAny>, width: usize) -> bool {
    let axes =
        value.py().import("numpy").and_then(|it| it.call_method1("ndim", (value,))?.extract());
    // NumPy refuses a ragged list, and `Arrays::add` then says so.
    axes.map_or(true, |axes: usize| axes > usize::from(width > 1))
}

impl<'py> Arrays<'py> {
    pub fn add(&mut self, name: &str, value: &Bound<'py, PyAny>, width: usize) -> Result<ArrayId> {
        let py = value.py();
        let refuse = |cause: String| refusal(format!("{name}: {cause}"));
        let array = py.import("numpy")?.call_method1("asanyarray", (value,));
        let mut array = array.map_err(|error| refuse(error.value(py).to_string()))?;
        let dtype = array.getattr("dtype")?;
        if !matches!(dtype.getattr("kind")?.extract()?, 'f' | 'i' | 'u') {
            return Err(refuse(format!("expected numbers, but found an array of {dtype}")));
        }
        if array.hasattr("mask")? {
            // The engine refuses the stroke of a masked value.
            array =
                array.call_method1("astype", ("float64",))?.call_method1("filled", (f64::NAN,))?;
        }
        let array: Bound<PyUntypedArray> = array.cast_into().map_err(PyErr::from)?;
        if width > 1 && array.shape().last() != Some(&width) {
            let shape = array.shape();
            return Err(refuse(format!(
                "its last axis must be {width} long, but its shape is {shape:?}"
            )));
        }
        self.0.push(Given { name: name.to_owned(), array, width });
        Ok(ArrayId(self.0.len() - 1))
    }

    /// An array that is already of the common shape, of `float64` and in C order is not copied.
    pub fn broadcast(self, py: Python<'py>) -> Result<Broadcast<'py>> {
        let numpy = py.import("numpy")?;
        let shapes = PyTuple::new(py, self.0.iter().map(Given::shape))?;
        let shape: Vec<usize> = match numpy.call_method1("broadcast_shapes", shapes) {
            Ok(shape) => shape.extract()?,
            Err(_) => {
                let shapes = self.0.iter().map(|it| format!("{} {:?}", it.name, it.shape()));
                let shapes = Vec::from_iter(shapes).join(", ");
                return Err(refusal(format!("the shapes do not broadcast together: {shapes}")));
            }
        };
        if shape.iter().fold(1_usize, |count, &length| count.saturating_mul(length)) > MAX_STROKES {
            return Err(refusal(format!(
                "too many strokes in one call: the limit is {MAX_STROKES}"
            )));
        }
        let flatten = |Given { array, width, .. }: Given<'py>| -> PyResult<_> {
            let whole = [&shape[..], Some(width).filter(|&it| it > 1).as_slice()].concat();
            let array = numpy.call_method1("broadcast_to", (array, whole))?;
            let array = numpy.call_method1("require", (array, "float64", ["C", "A"]))?;
            let array: Bound<PyArray1<f64>> = array.call_method0("ravel")?.cast_into()?;
            Ok(numpy::PyArrayMethods::try_readonly(&array)?)
        };
        let arrays = self.0.into_iter().map(flatten).collect::<PyResult<_>>()?;
        Ok(Broadcast { shape, arrays })
    }
}

pub struct Broadcast<'py> {
    pub shape: Vec<usize>,
    arrays: Vec<PyReadonlyArray1<'py, f64>>,
}

/// The numbers of each array, which threads can read without the interpreter's lock.
pub struct Numbers<'a>(Vec<&'a [f64]>);

impl Broadcast<'_> {
    pub fn numbers(&self) -> Result<Numbers<'_>> {
        let slices = self.arrays.iter().map(|array| Ok(array.as_slice().map_err(PyErr::from)?));
        slices.collect::<Result<_>>().map(Numbers)
    }
}

impl Numbers<'_> {
    /// Those of an array from the value with this index on.
    pub fn from(&self, array: ArrayId, first: usize, width: usize) -> &[f64] {
        &self.0[array.0][first * width..]
    }
}
