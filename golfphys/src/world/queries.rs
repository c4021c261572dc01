//! Questions about a world that change nothing: contacts, rays and swept spheres.

use super::World;
use crate::base::error::{Error, Result, check_components, check_range};
use crate::base::math::{Vec3, min};
use crate::base::slots::BallId;
use crate::collision::{ContactPoint, Contacts, View, cast};
use crate::dynamics::Mover;
use crate::environment::event::Touched;
use crate::geometry::Path;
use crate::limits::{MAX_COORDINATE, MAX_RADIUS, MAX_RAY_LENGTH};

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

/// Where a ray or a swept sphere first meets something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far the ray or the sphere's centre has gone, in m.
    pub distance: f64,
    /// The point that is touched, in m.
    pub point: Vec3,
    /// The surface's normal there, on the side that is met.
    pub normal: Vec3,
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

    /// The first thing that a ray meets within `length`, which may be infinite. It sees the course,
    /// cups and enabled obstacles, and no balls or zones. `direction` need not be a unit vector.
    ///
    /// ```
    /// # use golfphys::{Course, Surface, World};
    /// let world = World::new(Course::builder().ground(Surface::ROUGH).build()?);
    /// let hit = world.cast_ray([3.0, 10.0, 0.0], [0.0, -1.0, 0.0], f64::INFINITY)?.unwrap();
    /// assert_eq!(hit.touched.surface, Surface::ROUGH);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn cast_ray(
        &self,
        origin: impl Into<Vec3>,
        direction: impl Into<Vec3>,
        length: f64,
    ) -> Result<Option<Hit>> {
        self.cast_sphere(origin, direction, length, 0.0)
    }

    /// As [`cast_ray`](Self::cast_ray), for a sphere: it finds where a dropped ball would lie, and
    /// keeps a camera clear of walls.
    pub fn cast_sphere(
        &self,
        origin: impl Into<Vec3>,
        direction: impl Into<Vec3>,
        length: f64,
        radius: f64,
    ) -> Result<Option<Hit>> {
        let (start, direction) = (origin.into(), direction.into());
        check_components("origin", start, MAX_COORDINATE, "m")?;
        check_components("direction", direction, MAX_RAY_LENGTH, "")?;
        check_range("length", length, 0.0..=f64::INFINITY, "m")?;
        check_range("radius", radius, 0.0..=MAX_RADIUS, "m")?;
        let velocity = (direction.try_normalize(1.0e-100))
            .ok_or_else(|| Error::malformed("the direction has no length"))?;
        let ray = Path { velocity, ..Path::still(start, min(length, MAX_RAY_LENGTH)) };
        Ok(cast(&View::new(&self.environment, radius), ray, self.time()).map(|found| Hit {
            distance: found.distance,
            point: ray.position_at(found.distance) - found.normal * radius,
            normal: found.normal,
            touched: self.environment.describe(found.part, found.surface),
        }))
    }
}
