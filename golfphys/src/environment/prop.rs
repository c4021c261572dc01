//! Props: obstacles with a mass and one joint, which balls can push.

use super::frame::Frame;
use super::obstacle::{Form, Shape};
use super::trajectory::EVERYWHERE;
use crate::base::error::{Error, Result, check_components, check_range};
use crate::base::math::{Vec3, ZERO, across, direction_or, max, rotation_by};
use crate::base::pose::Pose;
use crate::geometry::Bounds;
use crate::geometry::mass::MassDistribution;
use crate::limits::{
    MAX_ANGULAR_VELOCITY, MAX_COORDINATE, MAX_INERTIA, MAX_JOINT_FORCE, MAX_MASS, MAX_SPEED,
    MAX_TRAVEL, MIN_INERTIA, MIN_MASS,
};
use crate::physics::sleep::SleepTimer;

/// What makes an [`Obstacle`](crate::Obstacle) something that balls push: a gate, a flap, a
/// spinner, a see-saw or a plunger.
///
/// A prop feels gravity, balls and its joint. It does not collide with the course or with other
/// obstacles. The obstacle's pose, as it is added, is the one at a travel of 0.
///
/// ```
/// use golfphys::{Course, Joint, Obstacle, Pose, Prop, Shape, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::FELT).build()?);
/// let panel = Shape::cuboid([0.003, 0.05, 0.15], Surface::WALL)?;
/// let mut flap = Obstacle::new(panel, Pose::at([0.5, 0.052, 0.0]));
/// flap.prop = Some(Prop::new(0.02, Joint::hinge([0.0, 0.0, 1.0], [0.0, 0.05, 0.0])));
/// let flap = world.add_obstacle(flap)?;
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
/// world.strike(ball, [2.0, 0.0, 0.0])?;
/// world.advance(0.4)?;
/// assert!(world.prop_state(flap)?.travel > 0.5);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prop {
    /// In kg.
    pub mass: f64,
    /// The moments of inertia about its own three axes through the centre of mass, in kg·m². By
    /// default they are those of the uniform solid, or of the surface for a mesh that is not closed.
    pub inertia: Option<Vec3>,
    /// In its own axes, in m. By default it is that of the same uniform solid or surface.
    pub centre_of_mass: Option<Vec3>,
    /// What holds it.
    pub joint: Joint,
}

/// The two kinds of [`Joint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JointKind {
    /// It turns about the axis, by the right-hand rule. Its travel is in rad.
    Hinge,
    /// It moves along the axis. Its travel is in m.
    Slider,
}

/// The one degree of freedom of a [`Prop`], called its travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// Whether it turns or slides.
    pub kind: JointKind,
    /// A direction in the prop's own axes, of any length.
    pub axis: Vec3,
    /// A point on a hinge's axis, in the prop's own axes, in m. A slider's must be zero.
    pub anchor: Vec3,
    /// The least and the greatest travel. The prop stops dead at each.
    pub limits: Option<[f64; 2]>,
    /// The travel with which it is added.
    pub start: f64,
    /// Pulls the travel towards 0, in N·m/rad or N/m.
    pub spring: f64,
    /// Resists its rate, in N·m·s/rad or N·s/m.
    pub damping: f64,
    /// Dry friction in the joint, in N·m or N.
    pub friction: f64,
}

/// Where a [`Prop`] is along its joint.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PropState {
    /// In rad or m.
    pub travel: f64,
    /// In rad/s or m/s.
    pub rate: f64,
}

impl Prop {
    /// A uniform prop of this mass in kg.
    pub fn new(mass: f64, joint: Joint) -> Self {
        Self { mass, inertia: None, centre_of_mass: None, joint }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("mass", self.mass, MIN_MASS..=MAX_MASS, "kg")?;
        for &moment in self.inertia.iter().flatten() {
            check_range("inertia", moment, MIN_INERTIA..=MAX_INERTIA, "kg·m²")?;
        }
        let centre = self.centre_of_mass.unwrap_or(ZERO);
        check_components("centre_of_mass", centre, MAX_COORDINATE, "m")?;
        self.joint.check()
    }
}

impl Joint {
    /// A free hinge about `axis` through `anchor`, both in the prop's own axes.
    pub fn hinge(axis: impl Into<Vec3>, anchor: impl Into<Vec3>) -> Self {
        Self { kind: JointKind::Hinge, anchor: anchor.into(), ..Self::slider(axis) }
    }

    /// A free slider along `axis`, in the prop's own axes.
    pub fn slider(axis: impl Into<Vec3>) -> Self {
        Self {
            kind: JointKind::Slider,
            axis: axis.into(),
            anchor: ZERO,
            limits: None,
            start: 0.0,
            spring: 0.0,
            damping: 0.0,
            friction: 0.0,
        }
    }

    fn check(&self) -> Result<()> {
        check_components("axis", self.axis, MAX_COORDINATE, "")?;
        if self.axis.norm_squared() <= f64::MIN_POSITIVE {
            return Err(Error::malformed("the joint's axis has no direction"));
        }
        check_components("anchor", self.anchor, MAX_COORDINATE, "m")?;
        if self.kind == JointKind::Slider && self.anchor != ZERO {
            return Err(Error::malformed("a slider has no anchor"));
        }
        let [low, high] = self.range();
        check_range("the first of the limits", low, -MAX_TRAVEL..=MAX_TRAVEL, self.unit())?;
        check_range("the second of the limits", high, low..=MAX_TRAVEL, self.unit())?;
        check_range("start", self.start, low..=high, self.unit())?;
        check_range("spring", self.spring, 0.0..=MAX_JOINT_FORCE, "")?;
        check_range("damping", self.damping, 0.0..=MAX_JOINT_FORCE, "")?;
        check_range("friction", self.friction, 0.0..=MAX_JOINT_FORCE, "")
    }

    fn unit(&self) -> &'static str {
        if self.kind == JointKind::Hinge { "rad" } else { "m" }
    }

    /// Its limits, or the engine's.
    pub(crate) fn range(&self) -> [f64; 2] {
        self.limits.unwrap_or([-MAX_TRAVEL, MAX_TRAVEL])
    }

    pub(crate) fn top_rate(&self) -> f64 {
        if self.kind == JointKind::Hinge { MAX_ANGULAR_VELOCITY } else { MAX_SPEED }
    }

    pub(crate) fn check_state(&self, PropState { travel, rate }: PropState) -> Result<()> {
        let [low, high] = self.range();
        check_range("travel", travel, low..=high, self.unit())?;
        check_range("rate", rate, -self.top_rate()..=self.top_rate(), "")
    }
}

/// A prop's joint in the world's axes, with what follows from its mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mechanism {
    pub joint: Joint,
    /// The obstacle's pose at a travel of 0.
    pub rest_pose: Pose,
    /// The joint's unit axis.
    pub axis: Vec3,
    /// A point on a hinge's axis.
    pub pivot: Vec3,
    /// The mass of a slider in kg, or the moment of inertia about a hinge in kg·m².
    pub inertia: f64,
    /// The speed of its fastest point at a rate of 1: 1 for a slider, and in m for a hinge.
    pub lever: f64,
    mass: f64,
    /// In its own axes.
    centre_of_mass: Vec3,
}

impl Mechanism {
    /// The prop must have been checked.
    pub fn new(prop: &Prop, shape: &Shape, rest_pose: Pose) -> Result<Self> {
        let Prop { mass, joint, .. } = *prop;
        let uniform = match &shape.0 {
            Form::Solid(solid, _) => MassDistribution::of_solid(solid),
            Form::Mesh(set) => MassDistribution::of_triangles(set.facets().map(|it| it.corners)),
        };
        let axis = direction_or(joint.axis, ZERO);
        let centre_of_mass = prop.centre_of_mass.unwrap_or(uniform.centre);
        let arm = |point: Vec3| across(point - joint.anchor, axis).norm();
        let (inertia, lever) = match joint.kind {
            JointKind::Slider => (mass, 1.0),
            JointKind::Hinge => {
                let own = match prop.inertia {
                    Some(moments) => moments.dot(&axis.component_mul(&axis)),
                    None => mass * uniform.moment_about(axis),
                };
                let lever = shape.bounds().corners().map(arm).fold(0.0, max);
                (own + mass * arm(centre_of_mass) * arm(centre_of_mass), lever)
            }
        };
        check_range("the inertia about the joint", inertia, MIN_INERTIA..=f64::MAX, "kg·m²")?;
        let (axis, pivot) = (rest_pose.orientation * axis, rest_pose.to_world(joint.anchor));
        Ok(Self { joint, rest_pose, axis, pivot, inertia, lever, mass, centre_of_mass })
    }

    pub fn pose_at(&self, travel: f64) -> Pose {
        let Pose { position, orientation } = self.rest_pose;
        match self.joint.kind {
            JointKind::Slider => Pose { position: position + self.axis * travel, orientation },
            JointKind::Hinge => {
                let turn = rotation_by(self.axis * travel);
                let position = self.pivot + turn * (position - self.pivot);
                Pose { position, orientation: turn * orientation }
            }
        }
    }

    /// The velocity of its point at `point` and its angular velocity, at a rate of 1.
    pub fn jacobian(&self, point: Vec3) -> (Vec3, Vec3) {
        match self.joint.kind {
            JointKind::Slider => (self.axis, ZERO),
            JointKind::Hinge => (self.axis.cross(&(point - self.pivot)), self.axis),
        }
    }

    /// A box that `local`, a box in its own coordinates, stays in at any travel.
    pub fn range(&self, local: Bounds) -> Bounds {
        match (self.joint.kind, self.joint.limits) {
            (JointKind::Hinge, _) => {
                let reach =
                    local.corners().map(|it| (it - self.joint.anchor).norm()).fold(0.0, max);
                Bounds::at(self.pivot).widened(reach)
            }
            (JointKind::Slider, Some(limits)) => {
                let ends = limits.map(|travel| self.pose_at(travel));
                Bounds::of(local.corners().flat_map(|it| ends.map(|end| end.to_world(it))))
            }
            (JointKind::Slider, None) => EVERYWHERE,
        }
    }

    /// The torque in N·m or the force in N with which `gravity` drives the joint.
    pub fn weight_along_joint(&self, travel: f64, gravity: Vec3) -> f64 {
        let centre = self.pose_at(travel).to_world(self.centre_of_mass);
        self.mass * self.jacobian(centre).0.dot(&gravity)
    }
}

/// All that a prop carries from one step to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PropBody {
    pub mechanism: Mechanism,
    /// At `time`.
    pub state: PropState,
    /// The world's time up to which it has been played.
    pub time: f64,
    pub asleep: bool,
    pub sleep: SleepTimer,
}

impl PropBody {
    pub fn new(mechanism: Mechanism, time: f64) -> Self {
        let state = PropState { travel: mechanism.joint.start, rate: 0.0 };
        Self { mechanism, state, time, asleep: false, sleep: SleepTimer::default() }
    }

    pub fn frame(&self) -> Frame {
        let pose = self.mechanism.pose_at(self.state.travel);
        let (velocity, spin) = self.mechanism.jacobian(pose.position);
        Frame {
            velocity: velocity * self.state.rate,
            spin: spin * self.state.rate,
            ..Frame::fixed(pose)
        }
    }
}
