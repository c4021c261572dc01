//! The club heads that a world strikes its balls with.

use alloc::sync::Arc;

use super::World;
use crate::base::error::Result;
use crate::physics::launch::{Club, ClubHead, Stroke};

impl World {
    /// The head of a club in this world.
    pub fn club_head(&self, club: Club) -> ClubHead {
        self.environment.club_heads.get(club)
    }

    /// Replaces a club's head in this world: in each swing of that club, and in each delivery that
    /// has its built-in head.
    pub fn set_club_head(&mut self, club: Club, head: ClubHead) -> Result<()> {
        Arc::make_mut(&mut self.environment).club_heads.set(club, head)
    }

    /// The stroke as this world would play it, for a query that takes no world, such as
    /// [`Flight::of`](crate::Flight::of).
    pub fn with_club_head(&self, stroke: impl Into<Stroke>) -> Stroke {
        self.environment.club_heads.applied_to(stroke.into())
    }
}
