//! A segment in sustained contact.

use arrayvec::ArrayVec;

use super::flight::drag;
use super::{Plan, Stepper};
use crate::base::math::{Vec3, ZERO, across, max, min};
use crate::collision::ContactPoint;
use crate::geometry::{Curvature, Path};
use crate::physics::ball::{INERTIA, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::{Grip, Limit, MAX_LIMITS, Stride, Twist, nearest_allowed};

/// The longest segment on one support, in s. The midpoint rule then follows a breaking putt to a
/// fraction of a millimetre.
const SINGLE_STEP: f64 = 1.0 / 30.0;
/// The longest segment on several supports or on one that turns, in s, where the method is of first order.
const JOINT_STEP: f64 = 1.0 / 120.0;
/// The most that a support's normal turns in one segment, in rad. A ball that rolls off a ledge then
/// leaves within 3% of the true speed.
const MOST_TURN: f64 = 0.04;
/// The most that a support itself turns in one segment, in rad.
const MOST_SWING: f64 = 0.03;
/// A ball on several supports may rest below this speed, in m/s.
const CREEPING: f64 = 1.0e-4;
/// It does if it would gain less than this share of what its weight gives, which is the error
/// left by solving for friction in rounds.
const STUCK: f64 = 1.0e-3;
/// Over several segments that error can build up to a steady creep of this many times itself.
const CREEP_BUILDS_UP: f64 = 10.0;
/// An acceleration into a support below this is rounding, in m/s².
const UNFORCED: f64 = 1.0e-9;

impl Stepper<'_> {
    /// Plays the segment that follows on settled contacts.
    pub(super) fn move_on(&mut self) {
        let Some(&first) = self.contacts.supports.first() else { return self.fly() };
        let touch = &self.contacts.all[first];
        let (applied, limit) = self.applied(touch, self.zone_drag());
        let flat = self.contacts.supports.len() == 1
            && touch.surface_motion.spin == ZERO
            && touch.curvature.is_flat();
        let planned = (flat.then(|| self.plan_on_flat(touch, applied, limit)).flatten())
            .map(|plan| (plan, first))
            .or_else(|| self.plan_supported(applied, limit))
            // The air acts otherwise on a flying ball, and may press it straight back.
            .or_else(|| self.plan_supported(self.free_acceleration(), limit));
        let Some((plan, main)) = planned else { return self.fly() };
        self.body.history = History::default();
        self.body.lie = Some(self.contacts.all[main].surface);
        if self.contacts.supports.len() == 1 {
            self.nearby.note_footing(&self.contacts.all[main]);
        } else {
            self.nearby.leave_footing();
        }
        if plan.state == MotionState::Resting {
            self.rest_on(main, plan);
        } else {
            let began = self.elapsed;
            self.follow(&plan);
            self.rest_if_lingering(self.elapsed - began);
        }
    }

    /// All but the contact forces halfway through the longest segment, and that segment's length. The air
    /// never moves a ball that has stopped.
    #[inline(always)]
    pub(super) fn applied(&self, support: &ContactPoint, foliage: f64) -> (Vec3, f64) {
        let Twist { velocity, spin } = self.body.twist;
        let limit = self.forces.stable_step(velocity, min(self.left(), SINGLE_STEP), foliage);
        if (velocity - support.surface_motion.velocity).norm_squared() <= CREEPING * CREEPING {
            return (self.forces.weight, limit);
        }
        let midway = velocity + self.body.memory.acceleration * (0.5 * limit);
        let applied =
            self.forces.aero.on_ground(&self.view.environment.air, self.now(), midway, spin)
                + self.forces.weight;
        (if foliage == 0.0 { applied } else { applied + drag(foliage, midway) }, limit)
    }

    /// A segment on one flat support that does not turn, if the ball presses on it.
    #[inline(always)]
    pub(super) fn plan_on_flat(
        &self,
        touch: &ContactPoint,
        applied: Vec3,
        limit: f64,
    ) -> Option<Plan> {
        let load = -applied.dot(&touch.normal);
        if load > 0.0 {
            Some(self.stride(
                touch,
                self.clings_to_face(touch.normal),
                None,
                (applied, load),
                limit,
            ))
        } else {
            None
        }
    }

    /// The plan, and the support that bears most; `None` if none bears anything.
    fn plan_supported(&self, applied: Vec3, limit: f64) -> Option<(Plan, usize)> {
        let turning = |limit, touch| min(limit, self.turning_limit(touch, applied, limit));
        let limit = self.contacts.supporting().fold(limit, turning);
        let velocity = self.body.twist.velocity;
        let limits: ArrayVec<Limit, MAX_LIMITS> = (self.contacts.supporting())
            .map(|touch| Limit { normal: touch.normal, least: touch.following(velocity) })
            .collect();
        // A segment on one support will do if it presses on no other.
        let alone = |index: usize, applied, load, limit| {
            let touch = &self.contacts.all[index];
            if touch.surface_motion.spin != ZERO {
                return None;
            }
            let bend = Some(&touch.curvature).filter(|bend| !bend.is_flat());
            let mut plan = self.stride(touch, self.clings_to(touch), bend, (applied, load), limit);
            plan.rounding = bend.map(|_| index);
            let clear = |(&other, it): (&usize, &Limit)| {
                other == index || it.normal.dot(&plan.path.acceleration) >= it.least - UNFORCED
            };
            self.contacts.supports.iter().zip(&limits).all(clear).then_some(plan)
        };

        let (mut applied, mut limit, mut held_on) = (applied, limit, None);
        for (&index, touch) in self.contacts.supports.iter().zip(self.contacts.supporting()) {
            let (pressing, flat) = (-applied.dot(&touch.normal), touch.curvature.is_flat());
            let pull = -pressing - touch.following(velocity);
            if self.is_glued(touch) {
                if let Some(plan) = alone(index, applied, max(pressing, 0.0), limit) {
                    return Some((plan, index));
                }
            } else if pull >= 0.0 && held_on.is_none() && self.clings_to(touch) {
                let held_for = min(limit, self.body.memory.hold / pull.abs());
                if let Some(plan) = alone(index, applied, 0.0, held_for) {
                    return Some((plan.draining(pull), index));
                } else if flat {
                    (applied, limit, held_on) =
                        (applied - touch.normal * pull, held_for, Some((index, pull)));
                }
            }
        }

        let (unresisted, loads) =
            nearest_allowed(applied, &limits).unwrap_or((ZERO, [1.0; MAX_LIMITS]));
        let heaviest = (0..limits.len()).reduce(|a, b| if loads[b] > loads[a] { b } else { a })?;
        let main =
            if loads[heaviest] > UNFORCED { self.contacts.supports[heaviest] } else { held_on?.0 };
        let plan = (loads.iter().filter(|&&load| load > UNFORCED).count() == 1
            && held_on.is_none())
        .then(|| alone(main, applied, loads[heaviest], limit))
        .flatten()
        .unwrap_or_else(|| self.plan_joint(main, applied, (unresisted, loads), limit));
        Some((if let Some((_, pull)) = held_on { plan.draining(pull) } else { plan }, main))
    }

    /// How long a parabola can stand for the path round a curved or turning support.
    fn turning_limit(&self, touch: &ContactPoint, applied: Vec3, limit: f64) -> f64 {
        let swing_limit = MOST_SWING / touch.surface_motion.spin.norm();
        if touch.curvature.is_flat() {
            return swing_limit;
        }
        let now = self.body.twist.velocity - touch.surface_motion.velocity;
        let rate = |velocity| touch.curvature.turn_rate(across(velocity, touch.normal));
        // It goes no further round an edge than to the next face.
        let turn = self.face_ahead(touch).map_or(MOST_TURN, |face| {
            let to_face = across(face, touch.normal).norm();
            min(max(to_face, 0.5 * self.view.tolerance / self.view.radius), MOST_TURN)
        });
        let limit = min(limit, turn / rate(now));
        min(swing_limit, turn / max(rate(now), rate(now + applied * (0.5 * limit))))
    }

    /// A segment on one support that does not turn.
    #[inline(always)]
    fn stride(
        &self,
        touch: &ContactPoint,
        clings: bool,
        bend: Option<&Curvature>,
        (applied, load): (Vec3, f64),
        limit: f64,
    ) -> Plan {
        let memory = &self.body.memory;
        let (normal, surface) = (touch.normal, self.view.environment.surface(touch.surface));
        let relative = self.body.twist - touch.surface_motion;
        let start = Twist { velocity: across(relative.velocity, normal), ..relative };

        let spare_grip =
            if clings { min(memory.grip, surface.friction * memory.hold) } else { 0.0 };
        let Stride { duration, end, slipping, grip_drawn } = self.forces.law.stride(
            surface,
            start,
            (normal, load, across(applied, normal)),
            spare_grip,
            limit,
        );

        let still =
            |twist: Twist| twist.velocity == ZERO && (twist.spin == ZERO || !self.forces.law.spins);
        if still(start) && still(end) {
            return Plan::steady(
                self.body.position,
                touch.surface_motion,
                MotionState::Resting,
                self.left(),
            );
        }
        let mut acceleration = (end.velocity - start.velocity) * (1.0 / duration);
        if let Some(bend) = bend {
            acceleration -= normal * bend.centripetal((start.velocity + end.velocity) * 0.5);
        }
        let velocity = start.velocity + touch.surface_motion.velocity;
        let path = Path { start: self.body.position, velocity, acceleration, duration };
        let state = if slipping { MotionState::Sliding } else { MotionState::Rolling };
        Plan {
            drain: clings.then_some([load, grip_drawn]),
            ..Plan::along(path, end + touch.surface_motion, state)
        }
    }

    /// A segment on several supports, or on one that turns. `frictionless` is the acceleration that
    /// they would leave, and their loads.
    fn plan_joint(
        &self,
        main: usize,
        applied: Vec3,
        frictionless: (Vec3, [f64; MAX_LIMITS]),
        limit: f64,
    ) -> Plan {
        let (start, position, main) =
            (self.body.twist, self.body.position, &self.contacts.all[main]);
        let duration = min(limit, JOINT_STEP);
        let grips: ArrayVec<Grip, MAX_LIMITS> =
            self.contacts.supporting().map(|touch| self.grip_after(touch, duration)).collect();
        let surface_motion = self.grip_after(main, duration).surface;
        let together =
            self.contacts.supporting().all(|touch| touch.surface_motion == main.surface_motion);
        let speed = |twist: Twist| (2.0 * self.forces.law.energy(twist)).sqrt();
        let swing = main.surface_motion.spin.norm() * duration;
        let unsolved = STUCK * applied.norm() * duration;
        let creeping = CREEPING
            + CREEP_BUILDS_UP * unsolved
            + swing * swing * (main.surface_motion.velocity - main.drift).norm();
        let slow = together && speed(start - main.surface_motion) <= creeping;
        let at_rest =
            || Plan::steady(position, main.surface_motion, MotionState::Resting, self.left());
        if slow
            && swing == 0.0
            && frictionless.0.norm() <= self.holding_force(&grips, frictionless.1)
        {
            return at_rest();
        }

        let free = Twist { velocity: start.velocity + applied * duration, ..start };
        let mut end = self
            .forces
            .law
            .constrain(free, &grips, [0.0; MAX_LIMITS])
            .map_or(surface_motion, |(end, _)| end);
        let stuck = slow
            && min(
                speed(end - surface_motion),
                speed((end - surface_motion) - (start - main.surface_motion)),
            ) <= unsolved;
        if stuck && swing == 0.0 {
            return at_rest();
        }
        let acceleration = (end.velocity - start.velocity) / duration;
        let path = Path { start: position, velocity: start.velocity, acceleration, duration };
        if together && swing == 0.0 {
            // A chord round a curved support ends too fast.
            let work = applied
                .dot(&((start.velocity + end.velocity) * 0.5 - surface_motion.velocity))
                * duration;
            let (energy, most) = (
                self.forces.law.energy(end - surface_motion),
                self.forces.law.energy(start - surface_motion) + work,
            );
            if energy > max(most, 0.0) {
                end = surface_motion + (end - surface_motion) * (max(most, 0.0) / energy).sqrt();
            }
        }
        let relative = end - surface_motion;
        let slip = across(relative.velocity, main.normal)
            - relative.spin.cross(&main.normal) * self.view.radius;
        let state = match (
            stuck,
            self.forces.law.spins && slip.norm() <= CREEPING + STUCK * speed(relative),
        ) {
            (true, _) => MotionState::Resting,
            (false, true) => MotionState::Rolling,
            (false, false) => MotionState::Sliding,
        };
        let clings = self.contacts.supporting().find(|touch| self.clings_to(touch));
        let drain = clings.map(|touch| [applied.dot(&touch.normal).abs(), 0.0]);
        Plan { drain, ..Plan::along(path, end, state) }
    }

    /// A support as it will be at the end of a segment.
    fn grip_after(&self, touch: &ContactPoint, duration: f64) -> Grip {
        let velocity = self.body.twist.velocity;
        let midway = velocity + self.body.memory.acceleration * (0.5 * duration);
        let swung = touch.surface_motion.spin.cross(&(midway - touch.drift)) * duration;
        let moving =
            Twist { velocity: touch.surface_motion.velocity + swung, ..touch.surface_motion };
        let surface = self.view.environment.surface(touch.surface);
        let mut grip = self.forces.law.grip(
            surface,
            touch.normal,
            moving,
            velocity - touch.surface_motion.velocity,
        );
        grip.limit.least =
            touch.surface_motion.velocity.dot(&touch.normal) + touch.following(velocity) * duration;
        grip
    }

    /// The pull that a ball at rest withstands for certain, under these loads.
    fn holding_force(&self, grips: &[Grip], loads: [f64; MAX_LIMITS]) -> f64 {
        let share = |grip: &Grip| {
            if self.forces.law.spins {
                min(grip.resistance, grip.friction * (1.0 + INERTIA))
            } else {
                grip.friction
            }
        };
        grips.iter().zip(loads).map(|(grip, load)| share(grip) * load).sum::<f64>() + UNFORCED
    }
}
