//! `[[balls]]`, and the ways to strike one.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::deserialize::Changes;
use crate::{BallId, BallProperties, Club, Delivery, Launch, Result, Stroke, Swing, World};

pub(super) const STROKES: &[&str] = &["velocity", "spin", "shot", "swing", "delivery"];

/// A ball, which is struck at time 0 in at most one way.
#[derive(Deserialize, JsonSchema)]
pub(super) struct BallDef {
    #[schemars(flatten)]
    stroke_keys: StrokeKeys,
    #[schemars(flatten)]
    property_keys: Changes<BallProperties>,
    /// Its centre, in m.
    position: [f64; 3],
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct StrokeKeys {
    /// In m/s.
    velocity: Option<[f64; 3]>,
    /// In rad/s. The classic model drops it.
    spin: Option<[f64; 3]>,
    shot: Option<LaunchDef>,
    swing: Option<SwingDef>,
    delivery: Option<DeliveryDef>,
}

/// A launch monitor's figures.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Launch")]
pub(super) struct LaunchDef {
    /// With `side_spin_rpm`, in place of `spin_rpm` and `spin_axis_deg`.
    back_spin_rpm: Option<f64>,
    /// Positive curves right.
    side_spin_rpm: Option<f64>,
    #[schemars(flatten)]
    launch_keys: Changes<Launch>,
    /// The ball's speed, in m/s.
    speed: f64,
}

/// A club's impact, which the lie and the slope change.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Swing")]
struct SwingDef {
    #[schemars(flatten)]
    swing_keys: Changes<Swing>,
    /// The club.
    club: Club,
}

/// How the club arrives. What is left out is as in a tour player's full swing.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Delivery")]
struct DeliveryDef {
    #[schemars(flatten)]
    delivery_keys: Changes<Delivery>,
    club: Club,
}

impl BallDef {
    pub fn add(&self, at: &Cursor, world: &mut World) -> Result<BallId> {
        let stroke = self.stroke_keys.stroke(at)?;
        let properties =
            self.property_keys.apply(at, &BallProperties::of(world.settings().model))?;
        let ball = at.blame(world.add_ball_with(self.position, properties))?;
        if let Some((stroke, at)) = stroke {
            at.blame(world.strike(ball, stroke))?;
        }
        Ok(ball)
    }
}

impl LaunchDef {
    pub fn launch(&self, at: &Cursor) -> Result<Launch> {
        at.exclusive(&["spin_rpm", "spin_axis_deg"], &["back_spin_rpm", "side_spin_rpm"])?;
        let (back, side) = (self.back_spin_rpm.unwrap_or(0.0), self.side_spin_rpm.unwrap_or(0.0));
        self.launch_keys.apply(at, &Launch::from_back_and_side_spin(self.speed, 0.0, back, side))
    }
}

impl StrokeKeys {
    /// The stroke of a table that must have one.
    pub fn required(&self, table: &Cursor) -> Result<Stroke> {
        let stroke = self.stroke(table)?.map(|(stroke, _)| stroke);
        stroke.ok_or_else(|| table.error(format!("it needs one of {}", STROKES.join(", "))))
    }

    /// The stroke if there is one, and the table that gives it.
    pub fn stroke<'a>(&self, table: &Cursor<'a>) -> Result<Option<(Stroke, Cursor<'a>)>> {
        table.exclusive(&["velocity", "spin"], &["shot", "swing", "delivery"])?;
        table.exclusive(&["shot"], &["swing", "delivery"])?;
        table.exclusive(&["swing"], &["delivery"])?;
        let at = table.any_of(&["shot", "swing", "delivery"]).map_or(table.clone(), |it| it.1);
        let stroke = if let Some(shot) = &self.shot {
            shot.launch(&at)?.into()
        } else if let Some(swing) = &self.swing {
            swing.swing_keys.apply(&at, &swing.club.full_swing())?.into()
        } else if let Some(delivery) = &self.delivery {
            delivery.delivery_keys.apply(&at, &delivery.club.full_swing().delivery())?.into()
        } else if self.velocity.or(self.spin).is_some() {
            Stroke::new(self.velocity.unwrap_or_default(), self.spin.unwrap_or_default())
        } else {
            return Ok(None);
        };
        Ok(Some((stroke, at)))
    }
}
