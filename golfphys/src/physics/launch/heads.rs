//! Club heads that replace the built-in ones.

use super::{Club, ClubHead, Stroke};
use crate::base::error::Result;
use crate::base::platform::Vec;

/// In the order of the bag, and without any that equals its built-in one.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClubHeads(Vec<(Club, ClubHead)>);

impl ClubHeads {
    pub fn replaced(&self) -> &[(Club, ClubHead)] {
        &self.0
    }

    pub fn get(&self, club: Club) -> ClubHead {
        self.0.iter().find(|(other, _)| *other == club).map_or_else(|| club.head(), |it| it.1)
    }

    pub fn set(&mut self, club: Club, head: ClubHead) -> Result<()> {
        head.check()?;
        self.0.retain(|(other, _)| *other != club);
        self.0.extend((head != club.head()).then_some((club, head)));
        self.0.sort_by_key(|(club, _)| *club as usize);
        Ok(())
    }

    /// The stroke with its club's head from here. A delivery with a head of its own keeps that.
    pub fn applied_to(&self, mut stroke: Stroke) -> Stroke {
        for &(club, head) in &self.0 {
            match &mut stroke {
                Stroke::Swing(swing) if swing.club == club => swing.head = Some(head),
                Stroke::Delivery(delivery) if delivery.head == club.head() => {
                    delivery.head = head;
                    break;
                }
                _ => {}
            }
        }
        stroke
    }
}
