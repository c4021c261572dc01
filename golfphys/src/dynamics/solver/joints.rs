//! The degrees of freedom of props in a solve, and the Jacobians that tie contacts to them.

use crate::base::math::{Vec3, ZERO, across, clamp};
use crate::base::platform::Vec;

/// One degree of freedom of a prop, in rad or m. It is not coupled to any other by inertia.
#[derive(Clone, Copy, Debug)]
pub(super) struct SolverJoint {
    pub rate: f64,
    /// The rate before the current iteration.
    pub last_iteration: f64,
    /// It includes the stiffness of the spring and the damping over the substep.
    pub inverse_inertia: f64,
    /// The rates that keep it within its limits.
    pub allowed_rates: [f64; 2],
    /// What the limits and friction have added to the rate so far, and the most that friction can.
    pub by_limit: f64,
    pub by_friction: f64,
    pub most_by_friction: f64,
    /// Through the substep, and the range that its limits leave for that.
    pub displacement: f64,
    pub allowed_displacements: [f64; 2],
    /// How readily the position solve moves it, where a ball has 1.
    pub position_weight: f64,
}

impl SolverJoint {
    /// One at rest with no limits, which nothing moves.
    pub const IDLE: Self = Self {
        rate: 0.0,
        last_iteration: 0.0,
        inverse_inertia: 0.0,
        allowed_rates: [f64::MIN, f64::MAX],
        by_limit: 0.0,
        by_friction: 0.0,
        most_by_friction: 0.0,
        displacement: 0.0,
        allowed_displacements: [0.0; 2],
        position_weight: 0.0,
    };
}

/// How a prop moves at a contact when one `joint` has a rate of 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct JacobianColumn {
    pub joint: u32,
    pub velocity: Vec3,
    pub rim_velocity: Vec3,
}

/// The columns of one contact, as a range of [`Joints::columns`]: one for each joint that moves it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jacobian([u32; 2]);

#[derive(Clone, Debug, Default)]
pub(super) struct Joints {
    pub all: Vec<SolverJoint>,
    columns: Vec<JacobianColumn>,
}

impl Joints {
    /// Starts anew with these joints, and no Jacobians.
    pub fn reset(&mut self, joints: impl Iterator<Item = SolverJoint>) {
        self.all.clear();
        self.all.extend(joints);
        self.columns.clear();
    }

    pub fn add_jacobian(&mut self, columns: impl IntoIterator<Item = JacobianColumn>) -> Jacobian {
        let first = self.columns.len() as u32;
        self.columns.extend(columns);
        Jacobian([first, self.columns.len() as u32])
    }

    /// Each column of a Jacobian, with its joint.
    #[inline(always)]
    pub fn columns(
        &self,
        Jacobian([first, end]): Jacobian,
    ) -> impl Iterator<Item = (&JacobianColumn, &SolverJoint)> {
        self.columns[first as usize..end as usize]
            .iter()
            .map(|it| (it, &self.all[it.joint as usize]))
    }

    #[inline(always)]
    fn change(
        &mut self,
        Jacobian([first, end]): Jacobian,
        change: impl Fn(&JacobianColumn, &mut SolverJoint),
    ) {
        for column in &self.columns[first as usize..end as usize] {
            change(column, &mut self.all[column.joint as usize]);
        }
    }

    /// The velocity and the rim velocity at a contact, if each joint has this `rate`.
    #[inline(always)]
    pub fn motion(&self, jacobian: Jacobian, rate: impl Fn(&SolverJoint) -> f64) -> [Vec3; 2] {
        self.columns(jacobian).fold([ZERO; 2], |[velocity, rim], (it, joint)| {
            [velocity + it.velocity * rate(joint), rim + it.rim_velocity * rate(joint)]
        })
    }

    /// The prop's inverse mass at a contact: along its `normal`, and no less than that across it and
    /// that against rolling.
    pub fn inverse_masses(&self, jacobian: Jacobian, normal: Vec3) -> Vec3 {
        let of_column = |(it, joint): (&JacobianColumn, &SolverJoint)| {
            let (along, tangent) = (it.velocity.dot(&normal), across(it.velocity, normal));
            Vec3::new(along * along, tangent.norm_squared(), it.rim_velocity.norm_squared())
                * joint.inverse_inertia
        };
        self.columns(jacobian).map(of_column).sum()
    }

    /// Gives the prop the opposite of an `impulse` and a `torque` on a ball.
    #[inline(always)]
    pub fn react(&mut self, jacobian: Jacobian, impulse: Vec3, torque: Vec3) {
        self.change(jacobian, |it, joint| {
            joint.rate -=
                joint.inverse_inertia * (it.velocity.dot(&impulse) + it.rim_velocity.dot(&torque));
        });
    }

    /// How far the position solve moves the prop along a contact's `normal`, where it moves a ball by 1.
    pub fn position_weight(&self, jacobian: Jacobian, normal: Vec3) -> f64 {
        let of_column = |(it, joint): (&JacobianColumn, &SolverJoint)| {
            joint.position_weight * it.velocity.dot(&normal) * it.velocity.dot(&normal)
        };
        self.columns(jacobian).map(of_column).sum()
    }

    /// Moves the prop against the `push` that the position solve gives a ball.
    pub fn displace(&mut self, jacobian: Jacobian, push: Vec3) {
        self.change(jacobian, |it, joint| {
            let moved = joint.displacement - joint.position_weight * it.velocity.dot(&push);
            let [least, most] = joint.allowed_displacements;
            joint.displacement = clamp(moved, least, most);
        });
    }

    pub fn kinetic_energy(&self) -> f64 {
        let moving = self.all.iter().filter(|it| it.inverse_inertia > 0.0);
        moving.map(|it| 0.5 * it.rate * it.rate / it.inverse_inertia).sum()
    }

    /// One iteration of the joints' dry friction and limits.
    #[inline(always)]
    pub fn solve_friction_and_limits(&mut self) {
        for it in &mut self.all {
            let free = it.rate - it.by_friction;
            it.by_friction = clamp(-free, -it.most_by_friction, it.most_by_friction);
            let free = free + it.by_friction - it.by_limit;
            it.rate = clamp(free, it.allowed_rates[0], it.allowed_rates[1]);
            it.by_limit = it.rate - free;
        }
    }
}
