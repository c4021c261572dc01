//! Each model's law for one contact.

use super::roll::{PlaneStep, ROLLING_SHARE, SupportForces, Traction, dry_friction};
use super::turf::skid_drag_rate;
use super::{Twist, rigid_bounce, turf_bounce};
use crate::base::constants::SLIP_EPSILON;
use crate::base::math::{Vec3, ZERO, across, capped, max, min, sqrt};
use crate::limits::{MAX_SPEED, MAX_SPIN};
use crate::physics::ball::{BallProperties, INERTIA, Model};
use crate::physics::surface::SurfaceProperties;

/// The square of the rate at which a rolling ball weaves, for each radian that its support turns:
/// 2/7 for a solid ball.
const WEAVE_SQUARED: f64 = INERTIA / (1.0 + INERTIA);

/// How one ball meets surfaces. Motions are relative to the surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactLaw {
    pub radius: f64,
    /// The classic ball is a particle.
    pub spins: bool,
    /// Half the classic model's reference step, which turns Jakobsen's friction into Coulomb's.
    half_step: f64,
    bounce_scale: f64,
    friction_scale: f64,
}

impl ContactLaw {
    #[inline]
    pub fn new(model: Model, ball: &BallProperties, reference_step: f64) -> Self {
        let BallProperties { radius, bounce_scale, friction_scale, .. } = *ball;
        let (spins, half_step) = (model == Model::Realistic, 0.5 * reference_step);
        Self { radius, spins, half_step, bounce_scale, friction_scale }
    }

    /// The product of two motions under the ball's mass matrix, per unit mass.
    #[inline]
    pub fn inner_product(&self, a: Twist, b: Twist) -> f64 {
        let inertia = if self.spins { INERTIA * self.radius * self.radius } else { 0.0 };
        a.velocity.dot(&b.velocity) + inertia * a.spin.dot(&b.spin)
    }

    /// Kinetic energy per unit mass.
    #[inline]
    pub fn energy(&self, motion: Twist) -> f64 {
        0.5 * self.inner_product(motion, motion)
    }

    /// The speed of a ball that has the same energy and no spin.
    pub fn speed(&self, motion: Twist) -> f64 {
        sqrt(2.0 * self.energy(motion))
    }

    /// `motion`, scaled to have this `energy`, or none if that is negative.
    #[inline]
    pub fn with_energy(&self, motion: Twist, energy: f64) -> Twist {
        let present = self.energy(motion);
        if present > f64::MIN_POSITIVE { motion * sqrt(max(energy, 0.0) / present) } else { motion }
    }

    /// `motion` within the engine's limits, past which bumpers could drive a ball.
    pub fn limited(motion: Twist) -> Twist {
        let velocity = capped(motion.velocity, 2.0 * MAX_SPEED);
        Twist { velocity, spin: capped(motion.spin, 10.0 * MAX_SPIN) }
    }

    /// How fast the ball's surface slides over a surface with this `normal`.
    #[inline(always)]
    pub fn slip(&self, motion: Twist, normal: Vec3) -> Vec3 {
        across(motion.velocity, normal) - motion.spin.cross(&normal) * self.radius
    }

    #[inline(always)]
    pub fn friction(&self, surface: &SurfaceProperties) -> f64 {
        let own =
            if self.spins { surface.friction } else { surface.classic_friction * self.half_step };
        own * self.friction_scale
    }

    /// Whether a hard landing dents the surface.
    pub fn dents(&self, surface: &SurfaceProperties) -> bool {
        self.spins && surface.dents()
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
        let restitution =
            if dead { 0.0 } else { min(surface.restitution * self.bounce_scale, 1.0) };
        let friction = self.friction(surface);
        if !self.spins {
            // Hecker's impulse, with Jakobsen's friction.
            let (approach, along) = (-velocity.dot(&normal), across(velocity, normal));
            let kept = along - capped(along, friction * approach);
            return Twist { velocity: kept + normal * (restitution * approach), spin };
        }
        let rolling_resistance = surface.rolling_resistance * self.friction_scale;
        let grass_drag = surface.grass_drag * self.friction_scale;
        let scaled =
            SurfaceProperties { restitution, friction, rolling_resistance, grass_drag, ..*surface };
        let dented =
            if dead { None } else { turf_bounce(&scaled, velocity, spin, normal, self.radius) };
        let (velocity, spin) = dented.unwrap_or_else(|| {
            rigid_bounce(velocity, spin, normal, self.radius, restitution, friction)
        });
        Twist { velocity, spin }
    }

    /// The share of its `approach` with which a ball rebounds when it strikes squarely.
    pub fn restitution(&self, surface: &SurfaceProperties, normal: Vec3, approach: f64) -> f64 {
        let approach = max(approach, SLIP_EPSILON);
        let head_on = Twist { velocity: normal * -approach, spin: ZERO };
        self.bounce(surface, head_on, normal, false).velocity.dot(&normal) / approach
    }

    /// The rolling resistance for a ball that rolls at `speed`, as a share of the normal force.
    #[inline(always)]
    pub fn resistance(&self, surface: &SurfaceProperties, speed: f64) -> f64 {
        if self.spins { surface.resistance_at(speed) * self.friction_scale } else { 0.0 }
    }

    /// The acceleration with which turf drags at a ball that skids under this `load`. It fades with
    /// the slip, so it is gone by the time that the ball rolls.
    #[inline(always)]
    pub fn skid_drag(
        &self,
        surface: &SurfaceProperties,
        motion: Twist,
        normal: Vec3,
        load: f64,
    ) -> Vec3 {
        if surface.grass_drag == 0.0 || !self.spins {
            return ZERO;
        }
        let (along, slip_squared) =
            (across(motion.velocity, normal), self.slip(motion, normal).norm_squared());
        if slip_squared <= SLIP_EPSILON * SLIP_EPSILON {
            return ZERO;
        }
        capped(along, sqrt(slip_squared))
            * -skid_drag_rate(surface, max(load, 0.0) * self.friction_scale)
    }

    /// The motion after friction and rolling resistance have acted for as long as it takes the
    /// normal force to give this `impulse`, in m/s.
    pub fn under_impulse(
        &self,
        surface: &SurfaceProperties,
        mut motion: Twist,
        normal: Vec3,
        mut impulse: f64,
    ) -> Twist {
        let forces = SupportForces { normal, load: 1.0, pull: ZERO, spin_drift: None };
        let parting = normal * motion.velocity.dot(&normal);
        motion.velocity -= parting;
        // One step ends the slip, and the next rolls.
        for _ in 0..2 {
            if impulse > 0.0 {
                let step = self.step_on_plane(surface, motion, &forces, impulse);
                (motion, impulse) = (step.end, impulse - step.duration);
            }
        }
        Twist { velocity: motion.velocity + parting, ..motion }
    }

    /// Motion along a plane under steady forces, for at most `limit` seconds.
    #[inline(always)]
    pub fn step_on_plane(
        &self,
        surface: &SurfaceProperties,
        start: Twist,
        forces: &SupportForces,
        limit: f64,
    ) -> PlaneStep {
        let SupportForces { load, pull, .. } = *forces;
        let friction = self.friction(surface) * load;
        if !self.spins {
            let (velocity, duration) = dry_friction(start.velocity, pull, friction, limit);
            let end = Twist { velocity, ..start };
            return PlaneStep { duration, end, slipping: true };
        }
        let scaled_load = load * self.friction_scale;
        let mut resistance = surface.holding_grade() * scaled_load;
        if surface.rolling_drag != 0.0 || surface.holding_grade() != surface.rolling_resistance {
            // At the speed of halfway through, which keeps the method of second order.
            let speed = start.velocity.norm();
            let gain = pull.dot(&start.velocity) / max(speed, f64::MIN_POSITIVE)
                - surface.resistance_at(speed) * scaled_load;
            let midway = max(speed + gain * (0.5 * limit * ROLLING_SHARE), 0.5 * speed);
            resistance = surface.resistance_at(midway) * scaled_load;
        }
        Traction { radius: self.radius, friction, resistance }.roll(start, forces, limit)
    }

    /// The motion after the ball's support has turned from one normal to another. The velocity
    /// turns with it. The spin is a vector in space and does not, so a ball that goes on rolling
    /// trades speed along the axis of the turn for spin about the normal: it weaves.
    ///
    /// Friction draws on the turn's own impulse, and on `pressed`, a further one.
    #[inline(always)]
    pub fn turn(
        &self,
        surface: &SurfaceProperties,
        before: Twist,
        [from, to]: [Vec3; 2],
        pressed: f64,
    ) -> Twist {
        let (axis, cosine) = (from.cross(&to), from.dot(&to));
        // Along the axis, and as long as the tangent of half the angle.
        let half = axis * (1.0 / (1.0 + cosine));
        let Twist { velocity: old, spin } = before;
        let velocity = old * cosine + axis.cross(&old) + axis * half.dot(&old);
        let slipping = Twist { velocity, spin };
        if !self.spins || self.slip(before, from).norm_squared() > SLIP_EPSILON * SLIP_EPSILON {
            return slipping;
        }
        // The weave as a rotation in Cayley's form, which keeps the energy exactly.
        let half = half * (1.0 - (1.0 - WEAVE_SQUARED) / 3.0 * half.norm_squared());
        let (tangent_squared, along) = (WEAVE_SQUARED * half.norm_squared(), old.dot(&half));
        let (twist, share) = (spin.dot(&from) * self.radius, 2.0 / (1.0 + tangent_squared));
        let friction_impulse = half * (WEAVE_SQUARED * share * (twist - along));
        let most = self.friction(surface) * (old.dot(&to).abs() + pressed);
        if friction_impulse.norm_squared() > most * most {
            return slipping;
        }
        let (velocity, twist) =
            (velocity + friction_impulse, twist - share * (tangent_squared * twist + along));
        Twist { velocity, spin: (to.cross(&velocity) + to * twist) * (1.0 / self.radius) }
    }
}
