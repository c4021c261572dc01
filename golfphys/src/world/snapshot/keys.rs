//! The game's keys in a snapshot. They come last, and only if there are any.

use super::bytes::{Reader, Stored, write_list};
use super::refusal;
use crate::base::error::Result;
use crate::base::platform::Vec;
use crate::limits::{MAX_BALLS, MAX_FIXTURES};
use crate::world::keys::Keys;
use crate::world::{Object, World};

impl Stored for Object {
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Ball(id) => (0_u8, id).write(out),
            Self::Cup(id) => (1_u8, id).write(out),
            Self::Obstacle(id) => (2_u8, id).write(out),
            Self::Zone(id) => (3_u8, id).write(out),
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match input.read::<u8>()? {
            0 => input.read().map(Self::Ball),
            1 => input.read().map(Self::Cup),
            2 => input.read().map(Self::Obstacle),
            3 => input.read().map(Self::Zone),
            number => Err(refusal(format!("there is no kind of object {number}"))),
        }
    }
}

pub(super) fn write_keys(world: &World, out: &mut Vec<u8>) {
    let keys: Vec<_> = world.live_keys().collect();
    if !keys.is_empty() {
        write_list(&keys, out);
    }
}

/// Earlier formats hold no keys. Their games relied on equal ids, so the `present` keys carry over.
pub(super) fn read_keys(input: &mut Reader, restored: &World, present: &World) -> Result<Keys> {
    if input.format < 3 {
        let exists = |&(_, object): &(u64, Object)| restored.check_object(object).is_ok();
        return Ok(present.live_keys().filter(exists).collect());
    }
    if input.rest.is_empty() {
        return Ok(Keys::default());
    }
    let keys: Keys = input.list::<(u64, Object), _>("keys", MAX_BALLS + 3 * MAX_FIXTURES)?;
    keys.iter().try_for_each(|(_, object)| restored.check_object(object))?;
    Ok(keys)
}
