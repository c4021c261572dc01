//! What a ball touches.

use super::World;
use crate::base::error::Result;
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::collision::{ContactPoint, Contacts};
use crate::dynamics::Mover;
use crate::environment::event::Touched;

/// Something that a ball touches, or is within a hop of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The nearest point of it, in m.
    pub point: Vec3,
    /// From there towards the ball's centre.
    pub normal: Vec3,
    /// Between the two, in m.
    pub gap: f64,
    /// What it is.
    pub touched: Touched,
}

impl World {
    /// What a ball now touches, other balls aside. Seams that it does not feel are left out.
    pub fn contacts(&self, ball: BallId) -> Result<Vec<Contact>> {
        let mut mover =
            Mover::new(self.ball_set.balls.get(ball)?.mover.body.clone(), &self.environment);
        let mut contacts = Contacts::default();
        mover.look_around(&self.environment, &mut contacts, self.time());
        let contact = |&ContactPoint { part, surface, gap, normal, .. }| Contact {
            point: mover.body.position - normal * (mover.body.properties.radius + gap),
            normal,
            gap,
            touched: self.environment.describe(part, surface),
        };
        Ok(contacts.active().iter().map(contact).collect())
    }

    /// The corners of the course's triangles that a ball is being tested against, for a debug
    /// view. Which these are may differ between releases, and changes no result.
    pub fn nearby_triangles(&self, ball: BallId) -> Result<Vec<[Vec3; 3]>> {
        Ok(self.ball_set.balls.get(ball)?.mover.nearby.triangles().collect())
    }
}
