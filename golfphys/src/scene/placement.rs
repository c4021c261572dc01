//! Where a thing stands: keys that several tables share.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use crate::base::error::check_range;
use crate::base::math::{ZERO, radians};
use crate::limits::MAX_HEADING_DEG;
use crate::{Pose, Result, Vec3};

#[derive(Deserialize, JsonSchema)]
pub(super) struct AngleKeys {
    /// The last turn: about +Y, by the right-hand rule.
    yaw_deg: Option<f64>,
    /// The second turn: about +X.
    pitch_deg: Option<f64>,
    /// The first turn: about +Z.
    roll_deg: Option<f64>,
}

impl AngleKeys {
    /// Roll, pitch and yaw in rad, with those of `start` where there is no key.
    pub fn apply(&self, at: &Cursor, mut start: Vec3) -> Result<Vec3> {
        let given =
            [("roll_deg", self.roll_deg), ("pitch_deg", self.pitch_deg), ("yaw_deg", self.yaw_deg)];
        for ((key, degrees), angle) in given.into_iter().zip(&mut start) {
            if let Some(degrees) = degrees {
                at.blame(check_range(key, degrees, -MAX_HEADING_DEG..=MAX_HEADING_DEG, "degrees"))?;
                *angle = radians(degrees);
            }
        }
        Ok(start)
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct PlaceKeys {
    /// Where it is moved to after its turns, in m.
    pub position: Option<[f64; 3]>,
    #[schemars(flatten)]
    angle_keys: AngleKeys,
}

impl PlaceKeys {
    /// Keeps what there is no key for.
    pub fn apply(&self, at: &Cursor, start: Place) -> Result<Place> {
        let position = self.position.map_or(start.position, Vec3::from);
        at.blame(Pose::at(position).checked())?;
        Ok(Place { position, angles: self.angle_keys.apply(at, start.angles)? })
    }

    pub fn place(&self, at: &Cursor) -> Result<Place> {
        self.apply(at, Place::default())
    }

    pub fn pose(&self, at: &Cursor) -> Result<Pose> {
        self.place(at)?.pose()
    }
}

/// A pose as a scene writes it. Its angles can say more than a pose can: a turn of 720°, say.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    position: Vec3,
    /// Roll, pitch and yaw, in rad.
    pub angles: Vec3,
}

impl Place {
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
