//! A camera that follows the ball or shows the whole hole, and that the player can orbit.

use golfphys::{Vec3, World};

use crate::address::Address;
use crate::hole::Hole;
use crate::rules::{Phase, Play};

pub const FIELD_OF_VIEW_DEG: f64 = 48.0;
/// How quickly the camera keeps up with its focus, and how quickly it swings, in 1/s.
const RATES: [f64; 2] = [9.0, 3.5];
const PITCHES_DEG: [f64; 2] = [2.0, 85.0];
/// A camera whose view is blocked climbs in steps of this.
const CLIMB_DEG: f64 = 6.0;

#[derive(Clone, Copy, Default)]
pub struct View {
    pub focus: Vec3,
    pub heading_deg: f64,
    /// Above the level.
    pitch_deg: f64,
    pub distance: f64,
    /// It looks this far above the focus, to show what lies ahead.
    lift_deg: f64,
}

impl View {
    pub fn eye(&self) -> Vec3 {
        self.focus - direction(self.heading_deg, -self.pitch_deg) * self.distance
    }

    pub fn ahead(&self) -> Vec3 {
        direction(self.heading_deg, self.lift_deg - self.pitch_deg)
    }

    pub fn can_see(&self, world: &World, place: Vec3) -> bool {
        let way = self.eye() - place;
        !world.cast_ray(place, way, way.norm()).is_ok_and(|hit| hit.is_some())
    }

    fn climb_clear(mut self, world: &World) -> Self {
        let pitches = (0..).map(|step| self.pitch_deg + CLIMB_DEG * f64::from(step));
        let mut pitches = pitches.take_while(|&pitch| pitch <= PITCHES_DEG[1]);
        let clear =
            pitches.find(|&pitch_deg| Self { pitch_deg, ..self }.can_see(world, self.focus));
        self.pitch_deg = clear.unwrap_or(self.pitch_deg);
        self
    }
}

fn direction(heading_deg: f64, elevation_deg: f64) -> Vec3 {
    let ((right, ahead), (up, level)) =
        (heading_deg.to_radians().sin_cos(), elevation_deg.to_radians().sin_cos());
    Vec3::new(right * level, up, -ahead * level)
}

#[derive(Default)]
pub struct Camera {
    pub view: View,
    pub overview: bool,
    /// The player's own turn, round and up.
    orbit_deg: [f64; 2],
    zoom: f64,
}

impl Camera {
    pub fn orbit(&mut self, round_deg: f64, up_deg: f64) {
        self.orbit_deg = [self.orbit_deg[0] + round_deg, self.orbit_deg[1] + up_deg];
    }

    pub fn zoom(&mut self, change: f64) {
        self.zoom = (self.zoom + change).clamp(-3.5, 3.0);
    }

    pub fn switch_view(&mut self) {
        self.overview ^= true;
        (self.orbit_deg, self.zoom) = Default::default();
    }

    /// Goes back behind the ball, for a new stroke.
    pub fn recentre(&mut self) {
        if !self.overview {
            self.orbit_deg[0] = 0.0;
        }
    }

    pub fn follow(&mut self, hole: &Hole, play: &Play, address: &Address, seconds: f64) {
        let mut goal = if self.overview { whole(hole) } else { behind(hole, play, address) };
        let [lowest, highest] = PITCHES_DEG.map(|pitch| pitch - goal.pitch_deg);
        self.orbit_deg[1] = self.orbit_deg[1].clamp(lowest, highest);
        goal.heading_deg += self.orbit_deg[0];
        goal.pitch_deg += self.orbit_deg[1];
        goal.distance *= self.zoom.exp();
        if !self.overview && play.phase != Phase::Holed {
            goal = goal.climb_clear(&play.world);
        }
        let view = &mut self.view;
        if view.distance == 0.0 {
            *view = goal;
        }
        let [quick, slow] = RATES.map(|rate| 1.0 - (-rate * seconds).exp());
        let turn = (goal.heading_deg - view.heading_deg + 180.0).rem_euclid(360.0) - 180.0;
        view.focus += (goal.focus - view.focus) * quick;
        view.heading_deg += turn * if play.phase == Phase::Aiming { quick } else { slow };
        view.pitch_deg += (goal.pitch_deg - view.pitch_deg) * slow;
        view.lift_deg += (goal.lift_deg - view.lift_deg) * slow;
        view.distance *= (goal.distance / view.distance).powf(slow);
    }
}

fn whole(hole: &Hole) -> View {
    let size = hole.extent.high - hole.extent.low;
    let heading_deg = if size.x > size.z { -25.0 } else { -65.0 };
    let distance = (0.85 * hole.extent.width()).max(3.0);
    View { focus: hole.extent.centre(), heading_deg, pitch_deg: 36.0, distance, lift_deg: -4.0 }
}

/// The camera stands further back the further there is to go, and a little to one side, from where
/// an arc does not look like a straight line.
fn behind(hole: &Hole, play: &Play, address: &Address) -> View {
    let focus = play.world.pose(play.ball).map_or(play.struck.1, |pose| pose.position);
    let to_go = play.to_cup().unwrap_or(hole.extent.width().max(100.0));
    let (aside_deg, pitch_deg, distance, lift_deg) = match (play.phase, address.is_putt()) {
        (Phase::Holed, _) => (-35.0, 58.0, 1.2, 0.0),
        (Phase::Aiming, true) => (-6.0, 25.0, (1.1 + 0.2 * to_go).min(4.0), 11.0),
        (Phase::Moving, true) => (-36.0, 24.0, (1.7 + 0.2 * to_go).min(4.0), 3.0),
        (Phase::Aiming, false) => (-11.0, 19.0, (3.0 + 0.2 * to_go).min(34.0), 11.0),
        (Phase::Moving, false) => (-14.0, 17.0, (6.0 + 0.25 * to_go).min(34.0), -1.0),
    };
    View { focus, heading_deg: address.direction_deg + aside_deg, pitch_deg, distance, lift_deg }
}
