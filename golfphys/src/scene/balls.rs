//! `[[balls]]`, and the three ways to strike one.

use super::table::{Table, Value, fields};
use crate::base::math::ZERO;
use crate::{BallId, BallProperties, Club, Launch, Result, Stroke, Swing, Vec3, World};

fields! {
    PROPERTIES, read_properties, BallProperties:
    radius, mass, restitution, ghost, extra_acceleration, group, ignores by group_mask,
    bounce_scale, friction_scale,
}
fields!(LAUNCH, read_launch, Launch: launch_deg, direction_deg, spin_rpm, spin_axis_deg);
fields!(SWING, read_swing, Swing: power, direction_deg, face_deg, path_deg);
const VECTORS: &[&str] = &["velocity", "spin"];
const SPIN_PARTS: &[&str] = &["back_spin_rpm", "side_spin_rpm"];

pub(super) fn add_ball(value: &Value, world: &mut World) -> Result<BallId> {
    let table = value.table(&[&["position"], VECTORS, &["shot", "swing"], PROPERTIES])?;
    table.exclusive(VECTORS, &["shot", "swing"])?;
    table.exclusive(&["shot"], &["swing"])?;
    let properties = read_properties(&table, BallProperties::of(world.settings().model))?;
    let ball = table.blame(world.add_ball_with(table.require::<Vec3>("position")?, properties))?;
    if let Some(shot) = table.table("shot", &[&["speed"], LAUNCH, SPIN_PARTS])? {
        shot.blame(world.strike(ball, launch(&shot)?))?;
    } else if let Some(swing) = table.table("swing", &[&["club"], SWING])? {
        let club: Club = swing.require::<Value>("club")?.named(str::parse)?;
        swing.blame(world.strike(ball, read_swing(&swing, club.full_swing())?))?;
    } else if table.any_of(VECTORS).is_some() {
        let vector = |key| table.get(key).map(|found| found.unwrap_or(ZERO));
        table.blame(world.strike(ball, Stroke::new(vector("velocity")?, vector("spin")?)))?;
    }
    Ok(ball)
}

fn launch(table: &Table) -> Result<Launch> {
    table.exclusive(&["spin_rpm", "spin_axis_deg"], SPIN_PARTS)?;
    let part = |key| table.get(key).map(|found| found.unwrap_or(0.0));
    let (back, side) = (part("back_spin_rpm")?, part("side_spin_rpm")?);
    read_launch(table, Launch::from_back_and_side_spin(table.require("speed")?, 0.0, back, side))
}

fn group_mask(list: &Value) -> Result<u32> {
    Ok(list.read::<Vec<u8>>()?.into_iter().fold(0, |mask, group| mask | 1 << group))
}
