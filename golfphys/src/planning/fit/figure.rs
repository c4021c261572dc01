//! The figures by which a fit is judged.

use super::input::MeasuredShot;
use crate::base::math::{UP, ZERO, across, direction_or};
use crate::physics::flight::Flight;
use crate::physics::launch::Launch;

/// What the model gives for a shot. Only the figures of the part being fitted are filled in.
#[derive(Clone, Copy, Default)]
pub struct Modelled {
    pub launch: Launch,
    pub flight: Flight,
    /// In m.
    pub total: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    BallSpeed,
    LaunchAngle,
    Spin,
    Carry,
    Side,
    Apex,
    LandingAngle,
    HangTime,
    Total,
}

impl Figure {
    /// With its unit.
    pub fn name(self) -> &'static str {
        match self {
            Self::BallSpeed => "ball_speed_mps",
            Self::LaunchAngle => "launch_angle_deg",
            Self::Spin => "spin_rpm",
            Self::Carry => "carry_m",
            Self::Side => "side_m",
            Self::Apex => "apex_m",
            Self::LandingAngle => "landing_angle_deg",
            Self::HangTime => "hang_time_s",
            Self::Total => "total_m",
        }
    }

    /// About what a monitor rounds it to, in the unit of its name.
    pub fn resolution(self) -> f64 {
        match self {
            Self::BallSpeed | Self::Side | Self::Apex => 0.1,
            Self::LaunchAngle | Self::LandingAngle => 0.2,
            Self::Spin => 50.0,
            Self::Carry => 0.3,
            Self::HangTime => 0.03,
            Self::Total => 1.0,
        }
    }

    pub fn measured(self, shot: &MeasuredShot) -> Option<f64> {
        match self {
            Self::BallSpeed => shot.launch.map(|launch| launch.speed),
            Self::LaunchAngle => shot.launch.map(|launch| launch.launch_deg),
            Self::Spin => shot.launch.map(|launch| launch.spin_rpm),
            Self::Carry => shot.carry,
            Self::Side => shot.side.or(shot.total_side),
            Self::Apex => shot.apex,
            Self::LandingAngle => shot.landing_angle_deg,
            Self::HangTime => shot.hang_time,
            Self::Total => shot.total,
        }
    }

    /// The model's counterpart of what [`measured`](Self::measured) gives for `shot`.
    pub fn modelled(self, model: &Modelled, shot: &MeasuredShot) -> f64 {
        let Modelled { launch, flight, total } = model;
        match self {
            Self::BallSpeed => launch.speed,
            Self::LaunchAngle => launch.launch_deg,
            Self::Spin => launch.spin_rpm,
            Self::Carry => flight.carry,
            Self::Side if shot.side.is_some() => flight.side,
            Self::Side => {
                // The measured run is laid along the landing's heading, so that the turf plays no part.
                let run =
                    shot.total.map_or(0.0, |total| total - shot.carry.unwrap_or(flight.carry));
                flight.side + run * direction_or(across(flight.velocity, UP), ZERO).x
            }
            Self::Apex => flight.apex,
            Self::LandingAngle => flight.landing_angle_deg,
            Self::HangTime => flight.hang_time,
            Self::Total => *total,
        }
    }
}
