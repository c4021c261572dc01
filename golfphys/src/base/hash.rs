//! A 64-bit fingerprint that is the same on every platform. It detects accidents, not forgery.

use crate::base::math::{Random, Vec3};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn word(&mut self, word: u64) {
        self.0 = Random(self.0 ^ word).bits();
    }

    /// One word for many items. Each is mixed with its place on its own, so the processor overlaps
    /// them.
    pub fn sum_of<const N: usize>(items: impl Iterator<Item = [u64; N]>) -> u64 {
        let (mut sum, mut places) = (0_u64, Random(0));
        items.for_each(|item| {
            let mut print = Self(places.bits());
            item.into_iter().for_each(|word| print.word(word));
            sum = sum.wrapping_add(print.0);
        });
        sum
    }

    pub fn of_bytes(bytes: &[u8]) -> u64 {
        let mut print = Self(bytes.len() as u64);
        let (words, tail) = bytes.as_chunks();
        words.iter().for_each(|&word| print.word(u64::from_le_bytes(word)));
        tail.iter().for_each(|&byte| print.word(byte.into()));
        print.0
    }

    pub fn number(&mut self, number: f64) {
        self.word(number.to_bits());
    }

    pub fn vector(&mut self, vector: Vec3) {
        vector.iter().for_each(|&component| self.number(component));
    }
}
