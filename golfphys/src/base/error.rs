//! The one error type, and the checks that raise it.

use core::ops::RangeInclusive;

use crate::base::math::Vec3;
use crate::base::platform::{String, ToOwned, Vec};

/// The result of a call that can refuse its input.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a call was refused. A call that fails has changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is not finite, or is outside its range.
    #[error("{name} is {value:?}, but must be {expected}")]
    #[non_exhaustive]
    InvalidValue {
        /// The field or argument.
        name: &'static str,
        /// What was given.
        value: f64,
        /// What is allowed.
        expected: String,
    },
    /// A name is not one of those known.
    #[error("unknown {kind} {name:?}; the valid ones are {}", valid.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// What the name should stand for, such as `"surface"`.
        kind: &'static str,
        /// What was given.
        name: String,
        /// The names that would do.
        valid: Vec<String>,
    },
    /// An id belongs to something that was removed, or that never existed here.
    #[error("there is no such {kind}: it was removed, or was never added")]
    #[non_exhaustive]
    UnknownId {
        /// What the id should stand for, such as `"ball"`.
        kind: &'static str,
    },
    /// There is more of something than [`limits`](crate::limits) allows.
    #[error("too many {what}: the limit is {limit}")]
    #[non_exhaustive]
    LimitExceeded {
        /// What there is too much of.
        what: &'static str,
        /// The most that is allowed.
        limit: u64,
    },
    /// Arrays, text or bytes do not fit together or do not follow their format.
    #[error("{cause}")]
    #[non_exhaustive]
    Malformed {
        /// What is wrong, and where.
        cause: String,
    },
    /// A snapshot is damaged, too new, or from another course.
    #[error("the snapshot cannot be restored: {cause}")]
    #[non_exhaustive]
    Snapshot {
        /// What is wrong with it.
        cause: String,
    },
    /// A file cannot be read, or what it holds is refused.
    #[cfg(not(target_os = "none"))]
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    File {
        /// The file.
        path: std::path::PathBuf,
        /// What is wrong, and where in the file.
        cause: String,
    },
}

impl Error {
    pub(crate) fn malformed(cause: impl Into<String>) -> Self {
        Self::Malformed { cause: cause.into() }
    }

    /// Finds `name` among `known`, ignoring case.
    pub(crate) fn look_up<'a, T>(
        kind: &'static str,
        name: &str,
        known: impl Iterator<Item = (&'a str, T)> + Clone,
    ) -> Result<T> {
        let wanted = name.to_lowercase();
        let found = known.clone().find(|(known, _)| known.to_lowercase() == wanted);
        found.map(|(_, value)| value).ok_or_else(|| Self::UnknownName {
            kind,
            name: name.to_owned(),
            valid: known.map(|(known, _)| known.to_owned()).collect(),
        })
    }
}

/// Refuses a value outside `range`, NaN included. `unit` may be empty.
#[inline(always)]
pub(crate) fn check_range(
    name: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
    unit: &str,
) -> Result<()> {
    if range.contains(&value) { Ok(()) } else { Err(out_of_range(name, value, range, unit)) }
}

#[cold]
fn out_of_range(name: &'static str, value: f64, range: RangeInclusive<f64>, unit: &str) -> Error {
    let expected = format!("from {} to {} {unit}", range.start(), range.end());
    Error::InvalidValue { name, value, expected: expected.trim_end().to_owned() }
}

/// Refuses a vector with a component beyond `±limit`, NaN included.
pub(crate) fn check_components(name: &'static str, v: Vec3, limit: f64, unit: &str) -> Result<()> {
    v.iter().try_for_each(|&component| check_range(name, component, -limit..=limit, unit))
}

/// Refuses a vector longer than `limit`, or not finite.
pub(crate) fn check_length(name: &'static str, v: Vec3, limit: f64, unit: &str) -> Result<()> {
    check_components(name, v, limit, unit)?;
    check_range(name, v.norm(), 0.0..=limit, unit)
}

/// Refuses a count above `limit`.
pub(crate) fn check_count(what: &'static str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(Error::LimitExceeded { what, limit: limit as u64 }) } else { Ok(()) }
}
