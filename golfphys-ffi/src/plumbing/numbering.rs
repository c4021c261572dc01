//! The fixed numbers that stand for the engine's enums.

use std::ffi::{CStr, c_char};
use std::ptr;

use golfphys::limits::MAX_GROUP;

use crate::plumbing::status::{Failure, GP_ERROR_INVALID_VALUE, Result};

/// Each value of one enum, with its number and its name.
pub(crate) struct Numbering<T: 'static> {
    /// What its constants start with.
    pub prefix: &'static str,
    pub values: &'static [(u32, T, &'static CStr)],
}

impl<T: Copy + PartialEq> Numbering<T> {
    pub fn value(&self, field: &str, number: u32) -> Result<T> {
        let found = self.values.iter().find(|entry| entry.0 == number);
        found.map(|entry| entry.1).ok_or_else(|| not_one_of(field, number, self.prefix))
    }

    pub fn number(&self, value: T) -> u32 {
        self.values.iter().find(|entry| entry.1 == value).map_or(u32::MAX, |entry| entry.0)
    }

    pub fn name(&self, number: u32) -> *const c_char {
        let found = self.values.iter().find(|entry| entry.0 == number);
        found.map_or(ptr::null(), |entry| entry.2.as_ptr())
    }
}

/// The refusal of a number that is none of the constants `allowed`.
pub(crate) fn not_one_of(field: &str, number: u32, allowed: &str) -> Failure {
    let message = format_args!("{field} is {number}, but must be one of {allowed}");
    Failure::new(GP_ERROR_INVALID_VALUE, message)
}

pub(crate) fn group_in(group: u32) -> Result<u8> {
    let valid = u8::try_from(group).ok().filter(|&group| group <= MAX_GROUP);
    valid.ok_or_else(|| not_one_of("group", group, &format!("0 to {MAX_GROUP}")))
}

#[cfg(test)]
mod tests {
    use golfphys::{Club, EventKind, Integrator, Model, MotionState};

    use super::*;
    use crate::physics::{model, stroke};
    use crate::world::{ball, event, settings};

    /// Checks that the numbers count up from 0 and that the names are the engine's.
    fn values<T: Copy>(numbering: &Numbering<T>, name: fn(T) -> &'static str) -> Vec<T> {
        for (&(number, value, text), index) in numbering.values.iter().zip(0..) {
            assert_eq!((number, text.to_str().unwrap()), (index, name(value)));
        }
        numbering.values.iter().map(|entry| entry.1).collect()
    }

    #[test]
    fn every_value_of_the_engine_has_a_number_and_its_own_name() {
        assert_eq!(values(&stroke::CLUBS, Club::name), Club::ALL);
        assert_eq!(values(&model::MODELS, Model::name), Model::ALL);
        assert_eq!(values(&settings::INTEGRATORS, Integrator::name), Integrator::ALL);
        values(&ball::STATES, MotionState::name);
        values(&event::KINDS, EventKind::name);
    }
}
