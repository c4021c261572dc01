//! Ids, vectors and poses from JavaScript's numbers.

use golfphys::limits::{MAX_BALLS, MAX_FIXTURES};
use golfphys::nalgebra::Quaternion;
use golfphys::{BallId, CupId, Object, ObstacleId, Pose, Quat, Vec3, ZoneId};
use wasm_bindgen::JsError;

use crate::Result;

/// What a double's 53 bits leave for an id's slot, beside the 32 of its generation.
const SLOT_BITS: u32 = 21;
const _: () = assert!(MAX_BALLS <= 1 << SLOT_BITS && MAX_FIXTURES <= 1 << SLOT_BITS);

/// An id that fits a double.
pub trait Id: Sized {
    fn to_number(self) -> u64;
    /// What is no whole number names nothing.
    fn of(number: f64) -> Self;
}

macro_rules! ids {
    ($($id:ty),+) => {$(
        impl Id for $id {
            fn to_number(self) -> u64 {
                let bits = self.to_bits();
                (bits >> 32) << SLOT_BITS | u64::from(bits as u32)
            }

            fn of(number: f64) -> Self {
                let packed = if number.fract() == 0.0 { number as u64 } else { 0 };
                let generation = u32::try_from(packed >> SLOT_BITS).unwrap_or(0);
                Self::from_bits(u64::from(generation) << 32 | packed & ((1 << SLOT_BITS) - 1))
            }
        }
    )+};
}
ids!(BallId, CupId, ObstacleId, ZoneId);

pub fn object(kind: &str, id: f64) -> Result<Object> {
    match kind {
        "ball" => Ok(Object::Ball(Id::of(id))),
        "cup" => Ok(Object::Cup(Id::of(id))),
        "obstacle" => Ok(Object::Obstacle(Id::of(id))),
        "zone" => Ok(Object::Zone(Id::of(id))),
        _ => Err(JsError::new(&format!("{kind:?} is not one of ball, cup, obstacle and zone"))),
    }
}

pub fn whole<T: TryFrom<u64>>(name: &str, number: f64) -> Result<T> {
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    let whole = is_whole.then(|| T::try_from(number as u64).ok()).flatten();
    whole.ok_or_else(|| JsError::new(&format!("{name} is {number}: not a whole number in range")))
}

pub fn vector(numbers: &[f64]) -> Result<Vec3> {
    match *numbers {
        [x, y, z] => Ok(Vec3::new(x, y, z)),
        _ => Err(JsError::new(&format!("a vector has 3 numbers, not {}", numbers.len()))),
    }
}

/// The quaternion is X, Y, Z, W. The engine checks its length.
pub fn pose(position: &[f64], quaternion: &[f64]) -> Result<Pose> {
    let [x, y, z, w] = *quaternion else {
        return Err(JsError::new(&format!("a quaternion has 4 numbers, not {}", quaternion.len())));
    };
    let orientation = Quat::new_unchecked(Quaternion::new(w, x, y, z));
    Ok(Pose { position: vector(position)?, orientation })
}

pub fn flat(Pose { position: at, orientation: turn }: Pose) -> [f64; 7] {
    [at.x, at.y, at.z, turn.i, turn.j, turn.k, turn.w]
}
