//! A 64-bit fingerprint that is the same on every platform. It detects accidents, not forgery.

use crate::math::{Random, Vec3};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn word(&mut self, word: u64) {
        self.0 = Random(self.0 ^ word).bits();
    }

    pub fn number(&mut self, number: f64) {
        self.word(number.to_bits());
    }

    pub fn vector(&mut self, vector: Vec3) {
        vector.iter().for_each(|&component| self.number(component));
    }
}
