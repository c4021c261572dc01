//! Each model's law for one contact.

use std::ops::{Add, Mul, Sub};

use super::roll::{Footing, Stride, dry_friction};
use super::{Grip, Limit, rigid_bounce, turf_bounce};
use crate::base::math::{Vec3, ZERO, across, capped, max};
use crate::physics::ball::{INERTIA, Model};
use crate::physics::surface::SurfaceProperties;

/// A velocity with a spin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Twist {
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Twist {
    pub const STILL: Self = Self { velocity: ZERO, spin: ZERO };

    /// This `share` of the way to `end`.
    #[inline(always)]
    pub fn toward(self, end: Self, share: f64) -> Self {
        self + (end - self) * share
    }

    /// Turned by the least rotation that takes one unit vector to another, not its opposite.
    #[inline]
    pub fn turned(self, from: Vec3, to: Vec3) -> Self {
        let (axis, cosine) = (from.cross(&to), from.dot(&to));
        let turn = |v: Vec3| v * cosine + axis.cross(&v) + axis * (axis.dot(&v) / (1.0 + cosine));
        Self { velocity: turn(self.velocity), spin: turn(self.spin) }
    }
}

impl Add for Twist {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { velocity: self.velocity + other.velocity, spin: self.spin + other.spin }
    }
}

impl Sub for Twist {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { velocity: self.velocity - other.velocity, spin: self.spin - other.spin }
    }
}

impl Mul<f64> for Twist {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self { velocity: self.velocity * factor, spin: self.spin * factor }
    }
}

/// How one ball meets surfaces. Motions are relative to the surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactLaw {
    pub radius: f64,
    /// The classic ball is a particle.
    pub spins: bool,
    /// Half the classic model's reference step, which turns Jakobsen's friction into Coulomb's.
    half_step: f64,
}

impl ContactLaw {
    #[inline]
    pub fn new(model: Model, radius: f64, reference_step: f64) -> Self {
        Self { radius, spins: model == Model::Realistic, half_step: 0.5 * reference_step }
    }

    /// Kinetic energy per unit mass.
    pub fn energy(&self, motion: Twist) -> f64 {
        let inertia = if self.spins { INERTIA * self.radius * self.radius } else { 0.0 };
        0.5 * (motion.velocity.norm_squared() + inertia * motion.spin.norm_squared())
    }

    #[inline(always)]
    pub fn friction(&self, surface: &SurfaceProperties) -> f64 {
        if self.spins { surface.friction } else { surface.classic_friction * self.half_step }
    }

    /// Whether a hard landing dents the surface.
    pub fn dents(&self, surface: &SurfaceProperties) -> bool {
        self.spins && (surface.crater > 0.0 || surface.damping > 0.0)
    }

    /// One impact. A `dead` one is too slight to rebound.
    pub fn bounce(
        &self,
        surface: &SurfaceProperties,
        before: Twist,
        normal: Vec3,
        dead: bool,
    ) -> Twist {
        let Twist { velocity, spin } = before;
        let restitution = if dead { 0.0 } else { surface.restitution };
        let friction = self.friction(surface);
        if !self.spins {
            // Hecker's impulse, with Jakobsen's friction.
            let (approach, along) = (-velocity.dot(&normal), across(velocity, normal));
            let kept = along - capped(along, friction * approach);
            return Twist { velocity: kept + normal * (restitution * approach), spin };
        }
        let dented =
            if dead { None } else { turf_bounce(surface, velocity, spin, normal, self.radius) };
        let (velocity, spin) = dented.unwrap_or_else(|| {
            rigid_bounce(velocity, spin, normal, self.radius, restitution, friction)
        });
        Twist { velocity, spin }
    }

    /// The contact as one of several, for a ball that moves at `relative` to it.
    pub fn grip(
        &self,
        surface: &SurfaceProperties,
        normal: Vec3,
        moving: Twist,
        relative: Vec3,
    ) -> Grip {
        let head_on = Twist { velocity: normal * -relative.dot(&normal).abs(), spin: ZERO };
        let approach = -head_on.velocity.dot(&normal);
        let restitution = if self.dents(surface) && approach > 0.0 {
            self.bounce(surface, head_on, normal, false).velocity.dot(&normal) / approach
        } else {
            surface.restitution
        };
        Grip {
            limit: Limit { normal, least: moving.velocity.dot(&normal) },
            surface: moving,
            friction: self.friction(surface),
            resistance: surface.resistance_at(across(relative, normal).norm()),
            restitution,
        }
    }

    /// Motion along one surface, which `load` presses the ball against and `pull` draws it along.
    #[inline(always)]
    pub fn stride(
        &self,
        surface: &SurfaceProperties,
        start: Twist,
        (normal, load, pull): (Vec3, f64, Vec3),
        spare_grip: f64,
        limit: f64,
    ) -> Stride {
        let friction = self.friction(surface) * load;
        if !self.spins {
            let (velocity, duration) = dry_friction(start.velocity, pull, friction, limit);
            let end = Twist { velocity, ..start };
            return Stride { duration, end, slipping: true, grip_drawn: 0.0 };
        }
        let mut resistance = surface.rolling_resistance * load;
        if surface.rolling_drag != 0.0 {
            // At the speed of halfway through, which keeps the method of second order.
            let speed = start.velocity.norm();
            let gain = pull.dot(&start.velocity) / max(speed, f64::MIN_POSITIVE)
                - surface.resistance_at(speed) * load;
            let midway = max(speed + gain * (0.5 * limit / (1.0 + INERTIA)), 0.5 * speed);
            resistance = surface.resistance_at(midway) * load;
        }
        Footing { normal, radius: self.radius, friction, resistance, spare_grip }
            .roll(start, pull, limit)
    }

    /// Friction and resistance under a normal `impulse`, such as a crease gives. Also gives the
    /// share of that impulse which was not spent slipping.
    pub fn rub_by(
        &self,
        surface: &SurfaceProperties,
        start: Twist,
        normal: Vec3,
        impulse: f64,
    ) -> (Twist, f64) {
        let stride =
            |start, limit| self.stride(surface, start, (normal, impulse, ZERO), 0.0, limit);
        let first = stride(start, 1.0);
        if !first.slipping {
            return (first.end, 1.0);
        }
        let left = 1.0 - first.duration;
        (if left > 0.0 { stride(first.end, left).end } else { first.end }, left)
    }
}
