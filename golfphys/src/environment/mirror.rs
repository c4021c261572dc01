//! A prop that mirrors a body of the game's own physics engine.
//!
//! From one synchronisation to the next it moves steadily. It feels no gravity, since only the game
//! knows what holds it up. Near a ball the course stops it, as the game's floors and walls will: a
//! ball would otherwise drive a light body into them, and be inside it when it is put back.

use nalgebra::Matrix3;

use super::frame::Frame;
use super::prop::{Prop, PropImpulse};
use super::shape::Shape;
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, ZERO, across, capped, max};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_SPEED, MIN_INERTIA};

/// A body this near to a surface rests on it, in m. Engines keep margins of about 1 mm.
pub(crate) const REST_GAP: f64 = 0.002;

/// A body that slides or leaves a surface faster than this is not held by it, in m/s.
const HELD_SPEED: f64 = 0.02;

/// Between a body and the course. The game's own value is not known, and engines' defaults are 0.2 to 1.
const FRICTION: f64 = 0.5;

/// Of projected Gauss-Seidel over a body's contacts. They leave under 1% of a ball's impulse unheld.
const ITERATIONS: usize = 64;

/// Where a mirrored prop touches the course, or an obstacle that is not a prop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyContact {
    pub point: Vec3,
    /// Towards the body.
    pub normal: Vec3,
    pub gap: f64,
    /// Of the surface.
    pub velocity: Vec3,
}

/// A contact as the solve takes it.
struct Row {
    /// From the centre of mass.
    arm: Vec3,
    normal: Vec3,
    /// The least that the body's velocity along the normal may be there.
    least: f64,
    friction: f64,
}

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
    inverse_mass: f64,
    /// In its own axes.
    centre_of_mass: Vec3,
    inverse_inertia: Matrix3<f64>,
}

impl Mirror {
    /// The prop must have been checked.
    pub fn new(prop: &Prop, shape: &Shape, frame: Frame) -> Result<Self> {
        let (centre_of_mass, inertia) = prop.mass_properties(shape);
        let least = inertia.diagonal().min();
        check_range("the least moment of inertia", least, MIN_INERTIA..=f64::MAX, "kg·m²")?;
        // A needle that lies askew has no inertia about its own length, though it has about each axis.
        let inverse_inertia = (inertia + Matrix3::identity() * MIN_INERTIA).try_inverse();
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
            inverse_inertia: inverse_inertia.unwrap_or_default(),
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

    /// The changes of its velocity and its spin from an impulse.
    fn response(&self, PropImpulse { linear, angular }: PropImpulse) -> [Vec3; 2] {
        let turn = self.pose.orientation;
        [linear * self.inverse_mass, turn * (self.inverse_inertia * (turn.inverse() * angular))]
    }

    /// Twice the kinetic energy that an impulse would give it from rest, in J.
    pub fn mobility(&self, impulse: PropImpulse) -> f64 {
        let [velocity, spin] = self.response(impulse);
        velocity.dot(&impulse.linear) + spin.dot(&impulse.angular)
    }

    /// What is left of an impact's `impulse` once the contacts that it rests on have pushed back.
    pub fn net_impulse(&self, mut impulse: PropImpulse, contacts: &[BodyContact]) -> PropImpulse {
        let frame = self.frame();
        let rows = contacts.iter().filter(|it| it.gap <= REST_GAP).filter_map(|it| {
            let relative = frame.velocity_at(it.point) - it.velocity;
            // Friction against the change of a velocity could speed up a body that already slides.
            let friction = if relative.norm() <= HELD_SPEED { FRICTION } else { 0.0 };
            let (arm, normal) = (it.point - self.centre(), it.normal);
            (relative.dot(&normal) <= HELD_SPEED).then_some(Row {
                arm,
                normal,
                least: 0.0,
                friction,
            })
        });
        impulse.add(self.reaction(self.response(impulse), &Vec::from_iter(rows)), 1.0);
        impulse
    }

    /// Twice the kinetic energy that an impact's `impulse` would give it from rest, with what its
    /// `contacts` would take by friction, in J.
    pub fn mobility_against(&self, impulse: PropImpulse, contacts: &[BodyContact]) -> f64 {
        let net = self.net_impulse(impulse, contacts);
        let [velocity, spin] = self.response(net);
        // The first is the greater once the solve has converged.
        max(velocity.dot(&impulse.linear) + spin.dot(&impulse.angular), self.mobility(net))
    }

    /// Moves on, and stops dead at `contacts`. The game's engine makes that collision itself, so it is
    /// given no impulse for it.
    pub fn advance_against(&mut self, seconds: f64, contacts: &[BodyContact]) {
        let (centre, mut travelling) = (self.centre(), *self);
        let row = |it: &BodyContact, closing: f64| Row {
            arm: it.point - centre,
            normal: it.normal,
            least: it.velocity.dot(&it.normal) - closing,
            friction: 0.0,
        };
        travelling.stop(contacts.iter().map(|it| row(it, max(it.gap, 0.0) / seconds)));
        let frame = travelling.frame();
        let is_reached = |it: &&BodyContact| {
            let rate = (frame.velocity_at(it.point) - it.velocity).dot(&it.normal);
            it.gap + rate * seconds <= 0.1 * REST_GAP
        };
        self.stop(contacts.iter().filter(is_reached).map(|it| row(it, 0.0)));
        travelling.advance(seconds);
        self.pose = travelling.pose;
    }

    fn stop(&mut self, rows: impl Iterator<Item = Row>) {
        self.accelerate(self.reaction([self.velocity, self.spin], &Vec::from_iter(rows)));
    }

    /// The impulse with which `rows` resist a velocity and a spin.
    fn reaction(&self, [mut velocity, mut spin]: [Vec3; 2], rows: &[Row]) -> PropImpulse {
        let mut total = PropImpulse::default();
        let mut impulses = vec![(0.0, ZERO); rows.len()];
        for _ in 0..ITERATIONS {
            let before = total;
            for (row, (pressing, rubbing)) in rows.iter().zip(&mut impulses) {
                let at_arm = |linear| PropImpulse { linear, angular: row.arm.cross(&linear) };
                let moving = velocity + spin.cross(&row.arm);
                let needed =
                    (row.least - moving.dot(&row.normal)) / self.mobility(at_arm(row.normal));
                let pressed = max(*pressing + needed, 0.0);
                let slip = across(moving, row.normal);
                let rubbed = match self.mobility(at_arm(slip)) {
                    // Half a step, since the normal's is taken from the same velocity.
                    it if it > 0.0 => *rubbing - slip * (0.5 * slip.norm_squared() / it),
                    _ => *rubbing,
                };
                let rubbed = capped(rubbed, row.friction * pressed);
                let change = at_arm(row.normal * (pressed - *pressing) + rubbed - *rubbing);
                (*pressing, *rubbing) = (pressed, rubbed);
                let [gain, turn] = self.response(change);
                (velocity, spin) = (velocity + gain, spin + turn);
                total.add(change, 1.0);
            }
            if total == before {
                break;
            }
        }
        total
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
