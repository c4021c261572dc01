//! What a general engine must be told about a golf ball: the air, and rolling resistance.

use std::f64::consts::PI;

use golfphys::{Air, Vec3};
use golfphys_benches::{Play, RADIUS};

/// Stands in for rolling resistance, in 1/s. At 8 m/s it slows the ball about as much.
const ANGULAR_DAMPING: f32 = 0.45;
/// A drive comes down faster than this, in m/s, and no bounce does.
const DESCENT: f64 = 5.0;

/// Our drag and lift on a ball, in N.
pub fn air_force(air: &Air, velocity: Vec3, spin: Vec3) -> Vec3 {
    let (speed, lift) = (velocity.norm(), spin.cross(&velocity));
    if speed == 0.0 {
        return Vec3::zeros();
    }
    let reynolds = 2.0 * RADIUS * speed * air.density / air.viscosity;
    let (cd, cl) = air.law.drag_and_lift(reynolds, RADIUS * lift.norm() / (speed * speed));
    let lift = lift.try_normalize(0.0).unwrap_or_default();
    (lift * (cl * speed) - velocity * cd) * (0.5 * air.density * PI * RADIUS * RADIUS * speed)
}

/// The angular damping of a workload's balls. A drive has none until it has landed.
pub struct Damping {
    on_the_ground: f32,
    has_descended: bool,
    has_landed: bool,
}

impl Damping {
    pub fn new(play: Play) -> Self {
        // A whole shot needs more, since the damping must bring it to sleep on a slope.
        let on_the_ground = ANGULAR_DAMPING * if play == Play::WholeShot { 10.0 } else { 1.0 };
        let has_landed = !matches!(play, Play::Drive | Play::WholeShot);
        Self { on_the_ground, has_descended: false, has_landed }
    }

    /// For the next tick of a ball at this velocity, in 1/s.
    pub fn at(&mut self, velocity: Vec3) -> f32 {
        self.has_landed |= self.has_descended && velocity.y > -DESCENT;
        self.has_descended |= velocity.y < -DESCENT;
        if self.has_landed { self.on_the_ground } else { 0.0 }
    }
}
