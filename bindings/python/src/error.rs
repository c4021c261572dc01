//! The engine's errors as exceptions.

use std::ffi::CString;
use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

create_exception!(
    golfphys,
    Error,
    PyValueError,
    "The engine refused some input, and has changed nothing."
);
create_exception!(
    golfphys,
    TableWarning,
    PyUserWarning,
    "How a shot table was read, or what was left out of it."
);

/// An exception, to which the engine's errors convert too.
pub struct Failure(PyErr);

pub type Result<T> = std::result::Result<T, Failure>;

pub fn refusal(cause: impl Display) -> Failure {
    Failure(Error::new_err(cause.to_string()))
}

/// Shows each note as a [`TableWarning`].
pub fn warn(py: Python, notes: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
    for note in notes {
        let text = CString::new(&*golfphys_tables::harmless(note.as_ref())).map_err(refusal)?;
        PyErr::warn(py, &py.get_type::<TableWarning>(), &text, 1)?;
    }
    Ok(())
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<golfphys::Error> for Failure {
    fn from(error: golfphys::Error) -> Self {
        refusal(error)
    }
}

impl From<golfphys_tables::Error> for Failure {
    fn from(error: golfphys_tables::Error) -> Self {
        refusal(error)
    }
}
