//! How a ball will move if nothing new touches it.

use super::{Body, Moment};
use crate::base::math::{Vec3, ZERO, across, capped, max, min};
use crate::geometry::Path;
use crate::limits::MAX_SPEED;
use crate::physics::ball::MotionState;
use crate::physics::integrate::{History, Motion};
use crate::physics::response::{Bearing, Stride, Twist};
use crate::physics::surface::SurfaceProperties;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub path: Path,
    pub end_position: Vec3,
    pub end: Twist,
    pub state: MotionState,
    /// How fast it uses up the ball's hold and grip, in m/s².
    pub drain: [f64; 2],
}

/// What presses a ball on one support, in m/s².
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub normal: Vec3,
    /// The load that the support bears where there is no crease.
    pub natural: f64,
    /// With the impulse of the last creases, spread over the segment.
    pub load: f64,
}

impl Press {
    #[inline(always)]
    pub fn new(normal: Vec3, natural: f64, pending: f64, step: f64) -> Self {
        let load = if pending == 0.0 { natural } else { natural + pending / step };
        Self { normal, natural, load: max(load, 0.0) }
    }
}

impl Leg {
    #[inline(always)]
    pub fn along(path: Path, end: Twist, state: MotionState) -> Self {
        let end_position = path.position_at(path.duration);
        Self { path, end_position, end, state, drain: [f64::MAX; 2] }
    }

    /// With no acceleration.
    pub fn steady(start: Vec3, twist: Twist, state: MotionState, duration: f64) -> Self {
        Self::along(Path { velocity: twist.velocity, ..Path::still(start, duration) }, twist, state)
    }

    /// Through the air, for at most `left` seconds.
    #[inline(always)]
    pub fn flight(moment: &Moment, body: &Body, history: &mut History, left: f64) -> Self {
        let (environment, aero) = (moment.view.environment, &moment.forces.aero);
        let (start, Twist { velocity, spin }) = (body.position, body.twist);
        let duration = moment.step_within(body, left);
        // From the origin, so that the displacement keeps all its digits far out on the course.
        let from = Motion { position: ZERO, velocity, spin };
        let to = environment.settings.integrator.advance(
            &from,
            history,
            duration,
            #[inline(always)]
            |time: f64, at: &Motion| {
                let (now, position) = (moment.now + time, start + at.position);
                let (by_air, decay) =
                    aero.in_flight(&environment.air, now, position.y, at.velocity, at.spin);
                let applied = by_air + moment.weight_at(body, time, position);
                (moment.with_foliage(applied, at.velocity), decay)
            },
        );

        let acceleration = (to.position - velocity * duration) * (2.0 / (duration * duration));
        Self {
            path: Path { start, velocity, acceleration, duration },
            end_position: start + to.position,
            end: Twist { velocity: capped(to.velocity, 2.0 * MAX_SPEED), spin: to.spin },
            state: MotionState::Flying,
            drain: [moment.forces.most_weight, 0.0],
        }
    }

    /// Along the tangent plane of one support, as that support sees it, for at most `step` seconds.
    /// `applied` and `spin_drift` are as it sees them too.
    #[inline(always)]
    pub fn stride(
        moment: &Moment,
        body: &Body,
        surface: &SurfaceProperties,
        (relative, applied, spin_drift): (Twist, Vec3, Option<Vec3>),
        Press { normal, natural, load }: Press,
        step: f64,
    ) -> Self {
        let (law, memory) = (&moment.forces.law, &body.memory);
        let start = Twist { velocity: across(relative.velocity, normal), ..relative };
        let mut spare_grip = 0.0;
        if memory.hold > 0.0 || load < natural {
            let friction = law.friction(surface);
            spare_grip = min(memory.grip, friction * memory.hold)
                + friction * max(natural - load, 0.0) * step;
        }
        let bearing =
            Bearing { normal, load, pull: across(applied, normal), spin_drift, spare_grip };
        let Stride { duration, end, slipping, grip_drawn } =
            law.stride(surface, start, &bearing, step);

        let is_still = |twist: Twist| twist.velocity == ZERO && (twist.spin == ZERO || !law.spins);
        let state = match (is_still(start) && is_still(end), slipping) {
            (true, _) => MotionState::Resting,
            (false, true) => MotionState::Sliding,
            (false, false) => MotionState::Rolling,
        };
        let acceleration = (end.velocity - start.velocity) * (1.0 / duration);
        let path = Path { start: body.position, velocity: start.velocity, acceleration, duration };
        Self { drain: [natural.abs(), grip_drawn], ..Self::along(path, end, state) }
    }

    /// The motion at `time` of a ball that set out with `spin`.
    #[inline(always)]
    pub fn twist_at(&self, spin: Vec3, time: f64) -> Twist {
        Twist { velocity: self.path.velocity, spin }.toward(self.end, time / self.path.duration)
    }

    /// Its first `duration`, for a ball that sets out with `spin`.
    #[inline(always)]
    pub fn cut(&self, spin: Vec3, duration: f64) -> Self {
        if duration >= self.path.duration {
            return *self;
        }
        let (path, end) = (Path { duration, ..self.path }, self.twist_at(spin, duration));
        Self { drain: self.drain, ..Self::along(path, end, self.state) }
    }
}
