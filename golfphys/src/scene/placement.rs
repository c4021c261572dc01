//! Where a thing stands: keys that several tables share.

use super::table::Table;
use crate::base::error::check_range;
use crate::base::math::{ZERO, radians};
use crate::limits::MAX_HEADING_DEG;
use crate::{Pose, Result, Vec3};

pub(super) const POSE: &[&str] = &["position", "yaw_deg", "pitch_deg", "roll_deg"];
/// The turns, in the order in which they are applied.
const ANGLES: [&str; 3] = ["roll_deg", "pitch_deg", "yaw_deg"];

/// A pose as a scene writes it. Its angles can say more than a pose can: a turn of 720°, say.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    position: Vec3,
    /// Roll, pitch and yaw, in rad.
    pub angles: Vec3,
}

impl Place {
    pub fn of(table: &Table) -> Result<Self> {
        Self::default().changed_by(table)
    }

    /// Keeps what `table` has no key for.
    pub fn changed_by(mut self, table: &Table) -> Result<Self> {
        table.set("position", &mut self.position)?;
        for (key, angle) in ANGLES.into_iter().zip(&mut self.angles) {
            if let Some(degrees) = table.get(key)? {
                let range = -MAX_HEADING_DEG..=MAX_HEADING_DEG;
                table.blame(check_range(key, degrees, range, "degrees"))?;
                *angle = radians(degrees);
            }
        }
        table.blame(Pose::at(self.position).checked()).map(|_| self)
    }

    pub fn pose(&self) -> Result<Pose> {
        let turns = [Vec3::z(), Vec3::x(), Vec3::y()].into_iter().zip(&self.angles);
        let turns = turns.map(|(axis, &angle)| axis * angle).filter(|&turn| turn != ZERO);
        turns.fold(Pose::at(self.position), Pose::turned).checked()
    }

    /// The rotation vectors, in world axes and in order, that add `angles` to its own.
    pub fn turns_by(&self, angles: Vec3) -> [Vec3; 3] {
        let yawed = Pose::at(ZERO).turned(Vec3::y() * self.angles[2]).orientation;
        let pitched = Pose::at(ZERO).turned(Vec3::x() * self.angles[1]).orientation;
        [
            yawed * (pitched * Vec3::z()) * angles[0],
            yawed * Vec3::x() * angles[1],
            Vec3::y() * angles[2],
        ]
    }
}

pub(super) fn pose(table: &Table) -> Result<Pose> {
    Place::of(table)?.pose()
}
