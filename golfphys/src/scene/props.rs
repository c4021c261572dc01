//! The keys that make an obstacle or a mesh a prop.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::motion::MOTIONS;
use crate::base::math::radians;
use crate::{Joint, Prop, Result, Vec3};

pub(super) const PROPS: &[&str] =
    &["mass", "inertia", "centre_of_mass", "hinge", "slider", "mirrored"];

#[derive(Deserialize, JsonSchema)]
pub(super) struct PropKeys {
    /// In kg. With `hinge`, `slider` or `mirrored` it makes a prop, which balls push.
    mass: Option<f64>,
    /// A prop's moments about its own axes through the centre of mass, in kg·m².
    inertia: Option<[f64; 3]>,
    /// A prop's, in its own axes, in m.
    centre_of_mass: Option<[f64; 3]>,
    hinge: Option<HingeDef>,
    slider: Option<SliderDef>,
    /// In place of a joint: if true, it stands for a body of the game's own physics engine.
    mirrored: Option<bool>,
}

/// A joint about which a prop turns, by the right-hand rule.
#[derive(Deserialize, JsonSchema)]
struct HingeDef {
    /// A point on the axis, in the prop's own axes, in m. Its origin by default.
    anchor: Option<[f64; 3]>,
    /// The least and the greatest angle.
    limits_deg: Option<[f64; 2]>,
    /// The angle at time 0.
    start_deg: Option<f64>,
    #[schemars(flatten)]
    joint_keys: JointKeys,
}

/// A joint along which a prop moves.
#[derive(Deserialize, JsonSchema)]
struct SliderDef {
    /// The least and the greatest travel, in m.
    limits: Option<[f64; 2]>,
    /// The travel at time 0, in m.
    start: Option<f64>,
    #[schemars(flatten)]
    joint_keys: JointKeys,
}

#[derive(Deserialize, JsonSchema)]
struct JointKeys {
    /// A direction in the prop's own axes.
    axis: [f64; 3],
    /// Pulls the travel towards 0, in N·m/rad or N/m.
    spring: Option<f64>,
    /// Resists its rate, in N·m·s/rad or N·s/m.
    damping: Option<f64>,
    /// Dry friction, in N·m or N.
    friction: Option<f64>,
}

impl JointKeys {
    fn apply(&self, mut joint: Joint, limits: Option<[f64; 2]>, start: Option<f64>) -> Joint {
        joint.limits = limits;
        joint.start = start.unwrap_or(joint.start);
        joint.spring = self.spring.unwrap_or(joint.spring);
        joint.damping = self.damping.unwrap_or(joint.damping);
        joint.friction = self.friction.unwrap_or(joint.friction);
        joint
    }
}

impl PropKeys {
    pub fn prop(&self, table: &Cursor) -> Result<Option<Prop>> {
        table.exclusive(&["hinge"], &["slider"])?;
        let joint = match (&self.hinge, &self.slider) {
            (Some(HingeDef { anchor, limits_deg, start_deg, joint_keys }), _) => {
                let free = Joint::hinge(joint_keys.axis, anchor.unwrap_or_default());
                let limits = limits_deg.map(|limits| limits.map(radians));
                Some(("hinge", joint_keys.apply(free, limits, start_deg.map(radians))))
            }
            (_, Some(SliderDef { limits, start, joint_keys })) => {
                Some(("slider", joint_keys.apply(Joint::slider(joint_keys.axis), *limits, *start)))
            }
            (None, None) => None,
        };
        if self.mirrored == Some(true) {
            table.exclusive(&["mirrored"], &["hinge", "slider"])?;
            table.forbid(MOTIONS, "a mirrored prop, which its game moves")?;
        } else if let Some((key, joint)) = joint {
            table.forbid(MOTIONS, "a prop, which only balls, gravity and its joint move")?;
            // Any valid mass will do to place a fault of the joint in the joint's own table.
            table.at(key).blame(Prop::new(1.0, joint).check())?;
        } else {
            let Some((_, at)) = table.any_of(&["mass", "inertia", "centre_of_mass"]) else {
                return Ok(None);
            };
            return Err(at.error("a prop needs a joint: give it a hinge or a slider"));
        }
        let mut prop = Prop::mirrored(table.require("mass", self.mass)?);
        prop.joint = joint.map(|(_, joint)| joint);
        prop.inertia = self.inertia.map(Vec3::from);
        prop.centre_of_mass = self.centre_of_mass.map(Vec3::from);
        Ok(Some(prop))
    }
}
