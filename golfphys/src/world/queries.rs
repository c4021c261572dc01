//! What a ball touches.

use super::World;
use super::lie::gather_within_a_hop;
use crate::base::error::Result;
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::collision::{ContactPoint, Contacts, View};
use crate::environment::event::Touched;
use crate::geometry::Bounds;
use crate::geometry::smooth::TriangleSource;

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
        let (ball, mut contacts) = (&self.simulation.balls.get(ball)?.state, Contacts::default());
        let (view, centre) =
            (View::of(&self.environment, &ball.properties), ball.position_at(self.time()));
        gather_within_a_hop(&mut contacts, &self.environment, ball, centre, self.time());
        let contact = |it: &ContactPoint| Contact {
            point: centre - it.normal * (view.radius + it.gap),
            normal: it.normal,
            gap: it.gap,
            touched: it.describe(&view),
        };
        Ok(contacts.active().iter().map(contact).collect())
    }

    /// The corners of the course's triangles that a ball may touch next, for a debug
    /// view. Which these are may differ between releases, and changes no result.
    pub fn nearby_triangles(&self, ball: BallId) -> Result<Vec<[Vec3; 3]>> {
        let (ball, now) = (&self.simulation.balls.get(ball)?.state, self.time());
        let reach = ball.padded_radius() + ball.speculative_distance(ball.velocity_at(now).norm());
        let (around, mut triangles) =
            (Bounds::at(ball.position_at(now)).widened(reach), Vec::new());
        self.course().0.triangles.each_mesh_in(around, |mesh| {
            mesh.overlapping(around, |facet| {
                triangles.push(facet.corners);
                true
            });
        });
        Ok(triangles)
    }
}
