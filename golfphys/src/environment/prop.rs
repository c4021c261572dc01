//! Props as a game describes them: obstacles with a mass, which balls can push.

use super::shape::{Form, Shape};
use crate::base::error::{Error, Result, check_components, check_range};
use crate::base::math::{Vec3, ZERO};
use crate::geometry::mass::MassDistribution;
use crate::limits::{
    MAX_ANGULAR_VELOCITY, MAX_COORDINATE, MAX_INERTIA, MAX_JOINT_FORCE, MAX_MASS, MAX_SPEED,
    MAX_TRAVEL, MIN_INERTIA, MIN_MASS,
};

/// What makes an [`Obstacle`](crate::Obstacle) something that balls push: a gate, a flap, a
/// spinner, a see-saw or a plunger.
///
/// A prop feels gravity, balls and its joint. It does not collide with the course or with other
/// obstacles. The obstacle's pose, as it is added, is the one at a travel of 0.
///
/// A prop with no joint [mirrors](Self::mirrored) a body of the game's own physics engine.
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
    /// What holds it. With `None` it is mirrored.
    pub joint: Option<Joint>,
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

/// What balls have given a mirrored [`Prop`], in the world's axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PropImpulse {
    /// Through its centre of mass, in N·s.
    pub linear: Vec3,
    /// About its centre of mass, in N·m·s.
    pub angular: Vec3,
}

impl Prop {
    /// A uniform prop of this mass in kg.
    pub fn new(mass: f64, joint: Joint) -> Self {
        Self { joint: Some(joint), ..Self::mirrored(mass) }
    }

    /// A uniform prop that stands for a body of the game's own physics engine, such as a crate or a
    /// pin. The game [synchronises](crate::World::sync_prop) it, and passes on the
    /// [impulses](crate::World::take_prop_impulse) that balls give it.
    pub fn mirrored(mass: f64) -> Self {
        Self { mass, inertia: None, centre_of_mass: None, joint: None }
    }

    /// Its centre of mass and its inertia tensor about that, in its own axes.
    pub(super) fn mass_properties(&self, shape: &Shape) -> (Vec3, nalgebra::Matrix3<f64>) {
        let uniform = match &shape.0 {
            Form::Solid(solid, _) => MassDistribution::of_solid(solid),
            Form::Mesh(set) => MassDistribution::of_triangles(set.triangles_wound_alike()),
        };
        let inertia = match self.inertia {
            Some(moments) => nalgebra::Matrix3::from_diagonal(&moments),
            None => uniform.inertia() * self.mass,
        };
        (self.centre_of_mass.unwrap_or(uniform.centre), inertia)
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("mass", self.mass, MIN_MASS..=MAX_MASS, "kg")?;
        for &moment in self.inertia.iter().flatten() {
            check_range("inertia", moment, MIN_INERTIA..=MAX_INERTIA, "kg·m²")?;
        }
        let centre = self.centre_of_mass.unwrap_or(ZERO);
        check_components("centre_of_mass", centre, MAX_COORDINATE, "m")?;
        self.joint.iter().try_for_each(Joint::check)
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
