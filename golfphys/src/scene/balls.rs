//! `[[balls]]`, and the ways to strike one.

use super::table::{Table, Value, fields};
use crate::base::math::ZERO;
use crate::{
    BallId, BallProperties, Club, ClubHead, Delivery, Launch, Result, Stroke, Swing, Vec3, World,
};

fields! {
    PROPERTIES, read_properties, BallProperties:
    radius, mass, restitution, ghost, extra_acceleration, group, ignores by group_mask,
    bounce_scale, friction_scale,
}
fields!(LAUNCH, read_launch, Launch: launch_deg, direction_deg, spin_rpm, spin_axis_deg, from_lie);
fields!(SWING, read_swing, Swing: power, direction_deg, face_deg, path_deg, impact, left_handed);
fields! {
    DELIVERY, read_delivery, Delivery:
    speed, attack_deg, loft_deg, direction_deg, face_deg, path_deg, impact, left_handed,
}
fields!(HEAD, read_head, ClubHead: mass, restitution, grip, yaw_inertia, pitch_inertia, depth);
const VECTORS: &[&str] = &["velocity", "spin"];
const SPIN_PARTS: &[&str] = &["back_spin_rpm", "side_spin_rpm"];
pub(super) const STROKES: &[&str] = &["velocity", "spin", "shot", "swing", "delivery"];

pub(super) fn add_ball(value: &Value, world: &mut World) -> Result<BallId> {
    let table = value.table(&[&["position"], STROKES, PROPERTIES])?;
    let ball = place(&table, world)?;
    if let Some((stroke, source)) = stroke(&table)? {
        source.as_ref().unwrap_or(&table).blame(world.strike(ball, stroke))?;
    }
    Ok(ball)
}

pub(super) fn place(table: &Table, world: &mut World) -> Result<BallId> {
    let properties = read_properties(table, BallProperties::of(world.settings().model))?;
    table.blame(world.add_ball_with(table.require::<Vec3>("position")?, properties))
}

/// The stroke if there is one, and the inner table that gives it.
pub(super) fn stroke<'a>(table: &Table<'a>) -> Result<Option<(Stroke, Option<Table<'a>>)>> {
    table.exclusive(VECTORS, &["shot", "swing", "delivery"])?;
    table.exclusive(&["shot"], &["swing", "delivery"])?;
    table.exclusive(&["swing"], &["delivery"])?;
    Ok(if let Some(shot) = table.table("shot", &[&["speed"], LAUNCH, SPIN_PARTS])? {
        Some((launch(&shot)?.into(), Some(shot)))
    } else if let Some(swing) = table.table("swing", &[&["club"], SWING])? {
        let club: Club = swing.require::<Value>("club")?.named(str::parse)?;
        Some((read_swing(&swing, club.full_swing())?.into(), Some(swing)))
    } else if let Some(blow) = table.table("delivery", &[&["club", "head"], DELIVERY])? {
        Some((delivery(&blow)?.into(), Some(blow)))
    } else if table.any_of(VECTORS).is_some() {
        let vector = |key| table.get(key).map(|found| found.unwrap_or(ZERO));
        Some((Stroke::new(vector("velocity")?, vector("spin")?), None))
    } else {
        None
    })
}

fn delivery(table: &Table) -> Result<Delivery> {
    let club: Club = table.require::<Value>("club")?.named(str::parse)?;
    let mut delivery = read_delivery(table, club.full_swing().delivery())?;
    if let Some(head) = table.table("head", &[HEAD])? {
        delivery.head = read_head(&head, delivery.head)?;
    }
    Ok(delivery)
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
