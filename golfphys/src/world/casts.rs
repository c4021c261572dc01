//! Rays and swept spheres.

use super::World;
use crate::base::error::{Error, Result, check_components, check_range};
use crate::base::math::{Vec3, direction_or, max, min, sqrt};
use crate::base::slots::BallId;
use crate::collision::{View, cast};
use crate::environment::event::Touched;
use crate::geometry::Line;
use crate::limits::{MAX_COORDINATE, MAX_RADIUS, MAX_RAY_LENGTH};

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

/// What [`World::cast`] meets. By default that is every group, and no ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CastFilter {
    /// The groups that it passes through, as a mask with bit `n` for group `n`.
    pub ignores: u32,
    /// Whether it meets balls, ghosts among them.
    pub balls: bool,
    /// A ball that it passes through, such as the one that it starts from.
    pub except: Option<BallId>,
}

/// As a [`Hit`], where what is met may be a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CastHit {
    /// How far the ray or the sphere's centre has gone, in m.
    pub distance: f64,
    /// The point that is touched, in m.
    pub point: Vec3,
    /// The surface's normal there, on the side that is met.
    pub normal: Vec3,
    /// What it is, unless it is a ball.
    pub touched: Option<Touched>,
    /// The ball, if it is one.
    pub ball: Option<BallId>,
}

impl World {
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
    /// keeps a camera clear of walls. A sphere that rests on the ground and goes along it does not
    /// meet that ground, nor its seams.
    pub fn cast_sphere(
        &self,
        origin: impl Into<Vec3>,
        direction: impl Into<Vec3>,
        length: f64,
        radius: f64,
    ) -> Result<Option<Hit>> {
        let found = self.cast(origin, direction, length, radius, &CastFilter::default())?;
        Ok(found.and_then(|CastHit { distance, point, normal, touched, .. }| {
            Some(Hit { distance, point, normal, touched: touched? })
        }))
    }

    /// As [`cast_sphere`](Self::cast_sphere), through a filter. With a radius of 0 it is a ray.
    pub fn cast(
        &self,
        origin: impl Into<Vec3>,
        direction: impl Into<Vec3>,
        length: f64,
        radius: f64,
        filter: &CastFilter,
    ) -> Result<Option<CastHit>> {
        let (start, direction) = (origin.into(), direction.into());
        check_components("origin", start, MAX_COORDINATE, "m")?;
        check_components("direction", direction, MAX_RAY_LENGTH, "")?;
        check_range("length", length, 0.0..=f64::INFINITY, "m")?;
        check_range("radius", radius, 0.0..=MAX_RADIUS, "m")?;
        filter.except.map(|ball| self.ball(ball)).transpose()?;
        let velocity = (direction.try_normalize(1.0e-100))
            .ok_or_else(|| Error::malformed("the direction has no length"))?;
        let ray = Line { start, velocity, duration: min(length, MAX_RAY_LENGTH) };
        let hit = |distance, normal: Vec3, touched, ball| {
            let point = ray.position_at(distance) - normal * radius;
            CastHit { distance, point, normal, touched, ball }
        };
        let view = View { ignores: filter.ignores, ..View::new(&self.environment, radius) };
        let fixed = cast(&view, ray, self.time()).map(|it| {
            hit(it.distance, it.normal, Some(self.environment.describe(it.part, it.surface)), None)
        });
        let balls = filter.balls.then(|| self.simulation.balls.iter()).into_iter().flatten();
        let balls = balls.filter_map(|(id, entry)| {
            let body = &entry.state;
            if filter.except == Some(id) || filter.ignores >> body.properties.group & 1 == 1 {
                return None;
            }
            let centre = body.position_at(self.time());
            let distance = distance_to_sphere(&ray, centre, radius + body.properties.radius)?;
            let normal = direction_or(ray.position_at(distance) - centre, -velocity);
            Some(hit(distance, normal, None, Some(id)))
        });
        Ok(fixed
            .into_iter()
            .chain(balls)
            .reduce(|a, b| if b.distance < a.distance { b } else { a }))
    }
}

/// How far `ray` goes before it enters a sphere. It is 0 if it starts inside and goes deeper.
fn distance_to_sphere(ray: &Line, centre: Vec3, radius: f64) -> Option<f64> {
    let nearest = (centre - ray.start).dot(&ray.velocity);
    let half_chord_squared = radius * radius - (centre - ray.position_at(nearest)).norm_squared();
    let is_ahead = nearest > 0.0 && half_chord_squared >= 0.0;
    let distance = is_ahead.then(|| max(nearest - sqrt(half_chord_squared), 0.0));
    distance.filter(|&distance| distance <= ray.duration)
}
