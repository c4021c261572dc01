//! Contact constraints, and the iterations that solve them.
//!
//! A spin is held as a *rim velocity*: the angular velocity times the ball's radius. A torque is
//! divided by that radius in the same way, so every row is in m/s and N·s.

use super::joints::{Jacobian, Joints, SolverJoint};
use crate::base::constants::{
    EPSILON, SOLVER_SPEED_TOLERANCES, SOLVER_TOLERANCE_SHARE, WARM_START_HALVINGS,
};
use crate::base::math::{Vec3, ZERO, across, capped, clamp, max, sqrt};
use crate::physics::ball::INERTIA;
use crate::physics::response::{ContactLaw, Twist};

#[derive(Clone, Copy, Debug)]
pub(super) struct SolverBody {
    pub velocity: Vec3,
    pub rim_velocity: Vec3,
    pub inverse_mass: f64,
    /// The rim velocity that 1 N·s at the rim gives. It is 0 for the classic ball, which has no spin.
    pub inverse_rim_mass: f64,
    /// Through the substep, in m.
    pub displacement: Vec3,
    /// Both velocities before the current iteration.
    last_iteration: [Vec3; 2],
}

impl SolverBody {
    pub const IMMOVABLE: Self = Self {
        velocity: ZERO,
        rim_velocity: ZERO,
        inverse_mass: 0.0,
        inverse_rim_mass: 0.0,
        displacement: ZERO,
        last_iteration: [ZERO; 2],
    };

    #[inline(always)]
    pub fn new(law: &ContactLaw, twist: Twist, mass: f64) -> Self {
        let inverse_mass = 1.0 / mass;
        let inverse_rim_mass = if law.spins { inverse_mass * (1.0 / INERTIA) } else { 0.0 };
        Self {
            velocity: twist.velocity,
            rim_velocity: twist.spin * law.radius,
            inverse_mass,
            inverse_rim_mass,
            displacement: ZERO,
            last_iteration: [ZERO; 2],
        }
    }

    #[inline(always)]
    pub fn twist(&self, radius: f64) -> Twist {
        Twist { velocity: self.velocity, spin: self.rim_velocity * (1.0 / radius) }
    }
}

/// What a constraint holds its ball against.
#[derive(Clone, Copy, Debug)]
pub(super) enum Other {
    /// The course or a driven part, which no impulse moves.
    Surface,
    Ball(u32),
    Prop(Jacobian),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Constraint {
    pub ball: u32,
    pub other: Other,
    /// Towards `ball`.
    pub normal: Vec3,
    /// The least velocity and the least displacement along the normal that keep the two apart.
    pub least_velocity: f64,
    pub least_displacement: f64,
    /// The velocity of a driven surface at the contact, and its rim velocity.
    pub surface_velocity: Vec3,
    pub surface_rim_velocity: Vec3,
    /// Coulomb's coefficient, and that of rolling resistance.
    pub friction: f64,
    pub resistance: f64,
    /// The effective mass of each kind of row, in kg.
    normal_mass: f64,
    tangent_mass: f64,
    rolling_mass: f64,

    // The impulses so far.
    pub normal_impulse: f64,
    pub friction_impulse: Vec3,
    pub resistance_impulse: Vec3,
    /// The normal impulse that bounds friction. It follows the true one with a lag.
    friction_load: f64,
    /// A normal impulse that the ball has had before the solve, and that bounds friction too.
    pub earlier_impulse: f64,
    /// How far the position solve has pushed the two apart, in m.
    pub push: f64,
}

impl Constraint {
    /// One that keeps the ball from closing on something at rest, and has no friction.
    #[inline(always)]
    pub fn new(
        ball: u32,
        other: Other,
        normal: Vec3,
        bodies: &[SolverBody],
        joints: &Joints,
    ) -> Self {
        let own = &bodies[ball as usize];
        let (mut along, mut rolling) = (own.inverse_mass, own.inverse_rim_mass);
        let mut tangent = along + rolling;
        match other {
            Other::Surface => {}
            Other::Ball(index) => {
                let other = &bodies[index as usize];
                (along, tangent) = (
                    along + other.inverse_mass,
                    tangent + other.inverse_mass + other.inverse_rim_mass,
                );
            }
            Other::Prop(jacobian) => {
                let prop = joints.inverse_masses(jacobian, normal);
                (along, tangent, rolling) = (along + prop.x, tangent + prop.y, rolling + prop.z);
            }
        }
        Self {
            ball,
            other,
            normal,
            least_velocity: 0.0,
            least_displacement: 0.0,
            surface_velocity: ZERO,
            surface_rim_velocity: ZERO,
            friction: 0.0,
            resistance: 0.0,
            normal_mass: 1.0 / along,
            tangent_mass: 1.0 / tangent,
            rolling_mass: if rolling > 0.0 { 1.0 / rolling } else { 0.0 },
            normal_impulse: 0.0,
            friction_impulse: ZERO,
            resistance_impulse: ZERO,
            friction_load: 0.0,
            earlier_impulse: 0.0,
            push: 0.0,
        }
    }

    /// Gives it a surface on which a ball at rest would have this `motion`.
    #[inline(always)]
    pub fn set_surface_motion(&mut self, motion: Twist, law: &ContactLaw) {
        self.surface_rim_velocity = if law.spins { motion.spin * law.radius } else { ZERO };
        self.surface_velocity = motion.velocity - self.surface_rim_velocity.cross(&self.normal);
    }

    /// Takes the friction that comes nearest to ending the slip, and gives the impulse that this adds.
    #[inline(always)]
    fn resist_slip(&mut self, velocity: Vec3, rim_velocity: Vec3, load: f64) -> Vec3 {
        let slip = across(velocity, self.normal) - rim_velocity.cross(&self.normal);
        let total = capped(self.friction_impulse - slip * self.tangent_mass, self.friction * load);
        total - core::mem::replace(&mut self.friction_impulse, total)
    }

    /// Leaves it to the position solve alone, since it is an impact that is yet to be resolved.
    pub fn leave_velocity_free(&mut self) {
        self.least_velocity = f64::MIN;
    }
}

/// The constraints of one solve, and what they act on.
pub(super) struct System<'a> {
    pub bodies: &'a mut [SolverBody],
    pub joints: &'a mut Joints,
    pub constraints: &'a mut [Constraint],
}

impl System<'_> {
    /// Applies the impulses that the constraints already hold, or as much of them as adds no energy.
    /// After an impact they are far too large, and a heap has too few iterations to take that back.
    pub fn warm_start(&mut self) {
        // Limits and dry friction keep no impulse, so they take up the load here.
        let energy = |system: &mut Self| {
            system.joints.solve_friction_and_limits();
            system.kinetic_energy() + system.joints.kinetic_energy()
        };
        let (before, mut allowed) = (energy(self), self.apply_impulses(1.0));
        for halvings in 0.. {
            if energy(self) - before <= allowed || halvings == WARM_START_HALVINGS {
                break;
            }
            allowed += self.apply_impulses(-0.5);
            for it in self.constraints.iter_mut() {
                it.normal_impulse *= 0.5;
                it.friction_impulse *= 0.5;
                it.resistance_impulse *= 0.5;
                it.friction_load = it.normal_impulse;
            }
        }
    }

    /// Slows all balls by one factor, if they have more than the `allowed` energy.
    pub fn limit_kinetic_energy(&mut self, allowed: f64) {
        let energy = self.kinetic_energy();
        if energy > max(allowed, f64::MIN_POSITIVE) {
            let factor = sqrt(max(allowed, 0.0) / energy);
            for body in self.bodies.iter_mut() {
                (body.velocity, body.rim_velocity) =
                    (body.velocity * factor, body.rim_velocity * factor);
            }
        }
    }

    /// Of the balls, in J.
    fn kinetic_energy(&self) -> f64 {
        let twice = |it: &SolverBody| {
            (it.velocity.norm_squared() + INERTIA * it.rim_velocity.norm_squared())
                / it.inverse_mass
        };
        0.5 * self.bodies.iter().map(twice).sum::<f64>()
    }

    /// Applies a `share` of each constraint's impulses. Gives the work that moving surfaces do by that.
    #[inline(always)]
    fn apply_impulses(&mut self, share: f64) -> f64 {
        let mut work = 0.0;
        for it in self.constraints.iter_mut().filter(|it| it.normal_impulse > 0.0) {
            it.friction_load = it.normal_impulse;
            let impulse = (it.normal * it.normal_impulse + it.friction_impulse) * share;
            if let Other::Ball(other) = it.other {
                apply_to_pair(self.bodies, it, other, impulse);
                continue;
            }
            let torque = it.resistance_impulse * share;
            work += impulse.dot(&it.surface_velocity) + torque.dot(&it.surface_rim_velocity);
            apply_to_surface(self.bodies, self.joints, it, impulse, torque);
        }
        work
    }

    /// Each iteration solves all normal rows and then all friction rows. Contact by contact, the two
    /// sides of a groove would not share the load evenly.
    pub fn solve_velocities(&mut self, most_iterations: usize) {
        let fastest = self.bodies.iter().map(|it| it.velocity.abs().sum()).fold(0.0, max);
        let [least, most] = SOLVER_SPEED_TOLERANCES;
        let tolerance = clamp(SOLVER_TOLERANCE_SHARE * fastest, least, most);
        self.take_largest_change();
        for iteration in 1..=most_iterations {
            self.solve_normal();
            self.joints.solve_friction_and_limits();
            self.solve_friction();
            if iteration < most_iterations && self.take_largest_change() <= tolerance {
                break;
            }
        }
    }

    /// The most that a speed has changed since the last call. Impulses are no measure: two nearly
    /// parallel contacts pass a load to each other for hundreds of iterations, and move nothing by it.
    #[inline(always)]
    fn take_largest_change(&mut self) -> f64 {
        let of_body = |it: &mut SolverBody| {
            let now = [it.velocity, it.rim_velocity];
            let before = core::mem::replace(&mut it.last_iteration, now);
            ((now[0] - before[0]).abs() + (now[1] - before[1]).abs()).sum()
        };
        let of_joint = |it: &mut SolverJoint| {
            (it.rate - core::mem::replace(&mut it.last_iteration, it.rate)).abs()
        };
        self.bodies
            .iter_mut()
            .map(of_body)
            .chain(self.joints.all.iter_mut().map(of_joint))
            .fold(0.0, max)
    }

    #[inline(always)]
    fn solve_normal(&mut self) {
        let (bodies, joints) = (&mut *self.bodies, &mut *self.joints);
        for it in self.constraints.iter_mut() {
            let other = match it.other {
                Other::Surface => ZERO,
                Other::Ball(index) => bodies[index as usize].velocity,
                Other::Prop(jacobian) => joints.motion(jacobian, |it| it.rate)[0],
            };
            let own = &mut bodies[it.ball as usize];
            let lack = it.least_velocity - (own.velocity - other).dot(&it.normal);
            // Passing over the rows that bear no load would cost more, in mispredicted branches.
            let more = max(lack * it.normal_mass, -it.normal_impulse);
            it.normal_impulse += more;
            own.velocity += it.normal * (more * own.inverse_mass);
            match it.other {
                Other::Surface => {}
                Other::Ball(index) => {
                    let other = &mut bodies[index as usize];
                    other.velocity -= it.normal * (more * other.inverse_mass);
                }
                Other::Prop(jacobian) => joints.react(jacobian, it.normal * more, ZERO),
            }
        }
    }

    #[inline(always)]
    fn solve_friction(&mut self) {
        let (bodies, joints) = (&mut *self.bodies, &mut *self.joints);
        for it in self.constraints.iter_mut() {
            if it.normal_impulse + it.friction_load + it.earlier_impulse == 0.0
                || it.friction == 0.0
            {
                continue;
            }
            // Friction above 1 on a wall can lift the whole load off the floor, which takes it off the
            // wall, and so on. A lag damps that swing.
            let lag = it.normal_impulse - it.friction_load;
            it.friction_load += if it.friction > LAGGING_FRICTION {
                lag / (1.0 + it.friction * it.friction)
            } else {
                lag
            };
            let load = it.friction_load + it.earlier_impulse;
            match it.other {
                Other::Ball(other) => solve_pair_friction(bodies, it, other, load),
                _ => solve_surface_friction(bodies, joints, it, load),
            }
        }
    }

    /// Moves the displacements as little as keeps everything apart. It takes all balls as equally
    /// heavy, so that it converges as fast where a heavy one presses on a light one.
    pub fn solve_positions(&mut self, most_iterations: usize) {
        for _ in 0..most_iterations {
            let mut change = 0.0;
            for index in 0..self.constraints.len() {
                let overlap = self.overlap(&self.constraints[index]);
                let it = &mut self.constraints[index];
                let other_weight = match it.other {
                    Other::Surface => 0.0,
                    Other::Ball(_) => 1.0,
                    Other::Prop(jacobian) => self.joints.position_weight(jacobian, it.normal),
                };
                let more = max(overlap / (1.0 + other_weight), -it.push);
                (it.push, change) = (it.push + more, max(change, more.abs()));
                self.bodies[it.ball as usize].displacement += it.normal * more;
                match it.other {
                    Other::Surface => {}
                    Other::Ball(index) => {
                        self.bodies[index as usize].displacement -= it.normal * more
                    }
                    Other::Prop(jacobian) => self.joints.displace(jacobian, it.normal * more),
                }
            }
            if change <= EPSILON {
                break;
            }
        }
    }

    /// By how much the displacements break a constraint, in m.
    #[inline(always)]
    pub fn overlap(&self, it: &Constraint) -> f64 {
        let other = match it.other {
            Other::Surface => ZERO,
            Other::Ball(index) => self.bodies[index as usize].displacement,
            Other::Prop(jacobian) => self.joints.motion(jacobian, |it| it.displacement)[0],
        };
        it.least_displacement - (self.bodies[it.ball as usize].displacement - other).dot(&it.normal)
    }
}

/// The friction row between two balls under a normal impulse of `load`.
#[inline(always)]
fn solve_pair_friction(bodies: &mut [SolverBody], it: &mut Constraint, other: u32, load: f64) {
    let (a, b) = (&bodies[it.ball as usize], &bodies[other as usize]);
    let more = it.resist_slip(a.velocity - b.velocity, a.rim_velocity + b.rim_velocity, load);
    apply_to_pair(bodies, it, other, more);
}

/// The same for the rolling resistance and the friction of a surface, which may be a prop's.
#[inline(always)]
fn solve_surface_friction(
    bodies: &mut [SolverBody],
    joints: &mut Joints,
    it: &mut Constraint,
    load: f64,
) {
    let own = &bodies[it.ball as usize];
    let (mut velocity, mut rim) = (own.velocity - it.surface_velocity, own.rim_velocity);
    let (mut rolling, mut torque) = (rim - it.surface_rim_velocity, ZERO);
    if let Other::Prop(jacobian) = it.other {
        let [carried, carried_rim] = joints.motion(jacobian, |it| it.rate);
        (velocity, rolling) = (velocity - carried, rolling - carried_rim);
    }
    if it.resistance > 0.0 {
        let total = capped(it.resistance_impulse - rolling * it.rolling_mass, it.resistance * load);
        (torque, it.resistance_impulse) = (total - it.resistance_impulse, total);
        rim += torque * own.inverse_rim_mass;
    }
    let more = it.resist_slip(velocity, rim, load);
    apply_to_surface(bodies, joints, it, more, torque);
}

/// Friction's load lags only above this coefficient. Each iteration multiplies the swing by its
/// square, so below it the swing dies away quickly by itself.
const LAGGING_FRICTION: f64 = 0.6;

/// Gives the ball an `impulse` at the contact, and the `other` ball the opposite.
#[inline(always)]
fn apply_to_pair(bodies: &mut [SolverBody], it: &Constraint, other: u32, impulse: Vec3) {
    let (own, turning) = (&mut bodies[it.ball as usize], impulse.cross(&it.normal));
    own.velocity += impulse * own.inverse_mass;
    own.rim_velocity += turning * own.inverse_rim_mass;
    let other = &mut bodies[other as usize];
    other.velocity -= impulse * other.inverse_mass;
    other.rim_velocity += turning * other.inverse_rim_mass;
}

/// Gives the ball an `impulse` at the contact and a `torque`, and a prop the opposite.
#[inline(always)]
fn apply_to_surface(
    bodies: &mut [SolverBody],
    joints: &mut Joints,
    it: &Constraint,
    impulse: Vec3,
    torque: Vec3,
) {
    let own = &mut bodies[it.ball as usize];
    own.velocity += impulse * own.inverse_mass;
    own.rim_velocity += (impulse.cross(&it.normal) + torque) * own.inverse_rim_mass;
    if let Other::Prop(jacobian) = it.other {
        joints.react(jacobian, impulse, torque);
    }
}
