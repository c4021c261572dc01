//! The club heads in a snapshot.

use super::bytes::{Reader, Stored, record, write_list};
use crate::base::error::Result;
use crate::base::platform::{String, Vec};
use crate::physics::launch::{Club, ClubHead, ClubHeads};

impl Stored for ClubHeads {
    fn write(&self, out: &mut Vec<u8>) {
        let named = self.replaced().iter().map(|&(club, head)| (String::from(club.name()), head));
        write_list(&Vec::from_iter(named), out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let mut heads = Self::default();
        if input.format >= 3 {
            let named: Vec<(String, ClubHead)> = input.list("club heads", Club::ALL.len())?;
            named.into_iter().try_for_each(|(name, head)| heads.set(name.parse()?, head))?;
        }
        Ok(heads)
    }
}

record!(ClubHead { mass, restitution, grip, yaw_inertia, pitch_inertia, depth });
