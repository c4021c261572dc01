//! Where a thing stands and how it moves: keys that several tables share.

use super::table::Table;
use crate::base::error::check_range;
use crate::base::math::{ZERO, radians};
use crate::limits::MAX_HEADING_DEG;
use crate::{Obstacle, Pose, Result, Vec3, World};

pub(super) const POSE: &[&str] = &["position", "yaw_deg", "pitch_deg", "roll_deg"];
pub(super) const MOTION: &[&str] = &["velocity", "angular_velocity", "move_to", "enabled"];

pub(super) fn pose(table: &Table) -> Result<Pose> {
    pose_from(table, None)
}

/// A key that `table` lacks is taken from `start`.
fn pose_from(table: &Table, start: Option<&Table>) -> Result<Pose> {
    let source = |key| start.filter(|_| table.value(key).is_none()).unwrap_or(table);
    let mut pose = Pose::at(source("position").get("position")?.unwrap_or(ZERO));
    for (key, axis) in [("roll_deg", Vec3::z()), ("pitch_deg", Vec3::x()), ("yaw_deg", Vec3::y())] {
        if let Some(degrees) = source(key).get(key)? {
            table.blame(check_range(
                key,
                degrees,
                -MAX_HEADING_DEG..=MAX_HEADING_DEG,
                "degrees",
            ))?;
            pose = pose.turned(axis * radians(degrees));
        }
    }
    table.blame(pose.checked())
}

/// Adds an obstacle with the motion and the tag that its table gives.
pub(super) fn add_driven(table: &Table, mut obstacle: Obstacle, world: &mut World) -> Result<()> {
    table.exclusive(&["velocity", "angular_velocity"], &["move_to"])?;
    table.set("velocity", &mut obstacle.velocity)?;
    table.set("angular_velocity", &mut obstacle.angular_velocity)?;
    table.set("enabled", &mut obstacle.enabled)?;
    table.set("tag", &mut obstacle.tag)?;
    let id = table.blame(world.add_obstacle(obstacle))?;
    let Some(target) = table.table("move_to", &[POSE, &["seconds"]])? else { return Ok(()) };
    let pose = pose_from(&target, Some(table))?;
    target.blame(world.move_obstacle_to(id, pose, target.require("seconds")?))
}
