//! What the flags of several commands share: ranges, `--threads` and `--svg`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::thread::available_parallelism;

use golfphys::Batch;
use golfphys::limits::MAX_THREADS;

use crate::error::{Failure, Result};

/// Parses a number, and refuses one outside `range`.
pub fn within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// A thread for each core, or `cap` if that is fewer.
pub fn batch(cap: Option<NonZeroUsize>) -> Result<Batch> {
    let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
    Ok(Batch::new(cap.map_or(cores, |cap| cap.min(cores)).get().min(MAX_THREADS))?)
}

/// Refuses a picture that would replace one of the command's inputs.
pub fn spare_inputs(
    picture: Option<&Path>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    let Some(picture) = picture else { return Ok(()) };
    let Ok(target) = picture.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.as_ref().canonicalize().is_ok_and(|it| it == target)) {
        return Err(Failure::in_file(picture, "the output would replace a file that is read"));
    }
    Ok(())
}
