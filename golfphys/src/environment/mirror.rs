//! A prop that mirrors a body of the game's own physics engine.
//!
//! From one synchronisation to the next it moves steadily. It feels no gravity, since only the game
//! knows what holds it up.

use nalgebra::Matrix3;

use super::frame::Frame;
use super::prop::{Prop, PropImpulse};
use super::shape::Shape;
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, ZERO, capped, max};
use crate::base::pose::Pose;
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_SPEED, MIN_INERTIA};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror {
    pub pose: Pose,
    /// Of its centre of mass.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// What balls have given it since the game last took that.
    pub impulse: PropImpulse,
    /// What their lasting contacts give it in each second. It goes on while they sleep.
    pub load: PropImpulse,
    /// The furthest that a point of it is from its centre of mass, in m.
    pub lever: f64,
    /// The Y of its origin when it was added. Balls are in play down to there, and no further, or a
    /// crate that fell off the course would keep a ball in play that fell after it.
    pub first_height: f64,
    pub inverse_mass: f64,
    /// In its own axes.
    centre_of_mass: Vec3,
    /// Its product with its transpose is the inverse of the inertia per unit mass.
    spin_basis: Matrix3<f64>,
}

impl Mirror {
    /// The prop must have been checked.
    pub fn new(prop: &Prop, shape: &Shape, frame: Frame) -> Result<Self> {
        let (centre_of_mass, inertia) = prop.mass_properties(shape);
        let least = inertia.diagonal().min();
        check_range("the least moment of inertia", least, MIN_INERTIA..=f64::MAX, "kg·m²")?;
        // A needle that lies askew has no inertia about its own length, though it has about each axis.
        let factor = ((inertia + Matrix3::identity() * MIN_INERTIA) / prop.mass).cholesky();
        let spin_basis = factor.and_then(|it| it.l().transpose().try_inverse());
        let lever = shape.bounds().corners().map(|it| (it - centre_of_mass).norm()).fold(0.0, max);
        Ok(Self {
            pose: frame.pose,
            velocity: frame.velocity_at(frame.pose.to_world(centre_of_mass)),
            spin: frame.spin,
            impulse: PropImpulse::default(),
            load: PropImpulse::default(),
            lever,
            first_height: frame.pose.position.y,
            inverse_mass: 1.0 / prop.mass,
            centre_of_mass,
            spin_basis: spin_basis.unwrap_or_default(),
        })
    }

    pub fn centre(&self) -> Vec3 {
        self.pose.to_world(self.centre_of_mass)
    }

    pub fn frame(&self) -> Frame {
        let velocity = self.velocity + self.spin.cross(&(self.pose.position - self.centre()));
        Frame { velocity, spin: self.spin, ..Frame::fixed(self.pose) }
    }

    pub fn top_speed(&self) -> f64 {
        self.velocity.norm() + self.spin.norm() * self.lever
    }

    pub fn advance(&mut self, seconds: f64) {
        let centre = self.centre() + self.velocity * seconds;
        let orientation = self.pose.turned(self.spin * seconds).orientation;
        self.pose = Pose { position: centre - orientation * self.centre_of_mass, orientation };
    }

    /// An impulse at `point` and an angular one, as they act on its centre of mass.
    pub fn about_centre(&self, point: Vec3, [linear, angular]: [Vec3; 2]) -> PropImpulse {
        PropImpulse { linear, angular: angular + (point - self.centre()).cross(&linear) }
    }

    /// Six velocities and spins of which any motion is a sum. Each has the inertia of its mass, and none
    /// is coupled to another.
    pub fn degrees_of_freedom(&self) -> [[Vec3; 2]; 6] {
        let moving = |axis| [Vec3::ith(axis, 1.0), ZERO];
        let turning =
            |axis| [ZERO, self.pose.orientation * self.spin_basis.column(axis).into_owned()];
        [moving(0), moving(1), moving(2), turning(0), turning(1), turning(2)]
    }

    /// The changes of its velocity and its spin from an impulse.
    pub fn response(&self, PropImpulse { linear, angular }: PropImpulse) -> [Vec3; 2] {
        let (turn, basis) = (self.pose.orientation, &self.spin_basis);
        let spin = turn * (basis * basis.tr_mul(&(turn.inverse() * angular)));
        [linear * self.inverse_mass, spin * self.inverse_mass]
    }

    /// The product of one `impulse` with the motion that `another` gives it from rest, in J. For one and
    /// the same, it is twice the kinetic energy.
    pub fn work(&self, another: PropImpulse, impulse: PropImpulse) -> f64 {
        let [velocity, spin] = self.response(another);
        velocity.dot(&impulse.linear) + spin.dot(&impulse.angular)
    }

    /// Changes its motion by an impulse, which is not thereby passed to the game.
    pub fn accelerate(&mut self, impulse: PropImpulse) {
        let [velocity, spin] = self.response(impulse);
        self.velocity = capped(self.velocity + velocity, MAX_SPEED);
        self.spin = capped(self.spin + spin, MAX_ANGULAR_VELOCITY);
    }
}

impl PropImpulse {
    pub(crate) fn add(&mut self, other: Self, factor: f64) {
        self.linear += other.linear * factor;
        self.angular += other.angular * factor;
    }
}
