//! A smooth stretch of a rigid motion, and a ball's path as the moving body sees it.

use core::f64::consts::TAU;

use super::frame::{Frame, PoseChange, Progress};
use super::motion::Oscillation;
use crate::base::constants::{FRAME_TURN, SHORTEST_STEP};
use crate::base::math::{Vec3, ZERO, radians, sqrt};
use crate::base::pose::Pose;
use crate::geometry::{Bounds, Curve};

/// How a [`PoseChange`] is gone through in time.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pace {
    /// One whole way a second.
    Steady,
    /// Once in `duration`, which is negative if it is played backwards. The curve is a cubic whose
    /// slope is 0 at an eased end and 1 at another.
    Cubic {
        duration: f64,
        ease_out: bool,
        ease_in: bool,
    },
    Sine {
        period: f64,
        phase: f64,
    },
}

impl Pace {
    /// The cubic's coefficients of u, u² and u³.
    fn coefficients(ease_out: bool, ease_in: bool) -> [f64; 3] {
        let [first, last] = [ease_out, ease_in].map(|eased| if eased { 0.0 } else { 1.0 });
        [first, 3.0 - 2.0 * first - last, first + last - 2.0]
    }

    fn after(self, time: f64) -> Progress {
        match self {
            Self::Steady => Progress { share: time, rate: 1.0, gain: 0.0 },
            Self::Cubic { duration, ease_out, ease_in } => {
                let ([a, b, c], u) = (Self::coefficients(ease_out, ease_in), time / duration);
                Progress {
                    share: (a + (b + c * u) * u) * u,
                    rate: (a + (2.0 * b + 3.0 * c * u) * u) / duration,
                    gain: (2.0 * b + 6.0 * c * u) / (duration * duration),
                }
            }
            Self::Sine { period, phase } => {
                let ((sin, cos), rate) =
                    (libm::sincos(TAU * (time / period) + phase), TAU / period);
                Progress { share: sin, rate: rate * cos, gain: -rate * rate * sin }
            }
        }
    }

    /// Bounds on the size of the first two derivatives of the share.
    fn peaks(self) -> [f64; 2] {
        let (rate, [first, second]) = match self {
            Self::Steady => (1.0, [1.0, 0.0]),
            Self::Cubic { duration, ease_out: false, ease_in: false } => {
                (1.0 / duration.abs(), [1.0, 0.0])
            }
            Self::Cubic { duration, .. } => (1.0 / duration.abs(), [1.5, 6.0]),
            Self::Sine { period, .. } => (TAU / period, [1.0; 2]),
        };
        [first * rate, second * rate * rate]
    }
}

/// A way that is gone at a pace, from a time on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    pub start: f64,
    pub way: PoseChange,
    pub pace: Pace,
}

impl Movement {
    pub fn of(oscillation: &Oscillation, start: f64) -> Self {
        let (period, phase) = (oscillation.period, radians(oscillation.phase_deg));
        Self { start, way: oscillation.way(), pace: Pace::Sine { period, phase } }
    }
}

/// Upper bounds on the sizes of a motion's rates, in SI units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Peaks {
    pub speed: f64,
    pub acceleration: f64,
    pub spin: f64,
    pub spin_rate: f64,
}

/// A motion whose velocity does not jump before `until`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(super) from: Pose,
    pub(super) travel: Movement,
    pub(super) sway: Option<Movement>,
    pub until: f64,
}

impl Span {
    fn movements(&self) -> impl Iterator<Item = &Movement> {
        core::iter::once(&self.travel).chain(&self.sway)
    }

    pub fn moves(&self) -> bool {
        self.movements().any(|movement| movement.way != PoseChange::NONE)
    }

    pub fn frame_at(&self, time: f64) -> Frame {
        let mut frame = Frame::fixed(self.from);
        for it in self.movements() {
            frame.advance(&it.way, it.pace.after(time - it.start));
        }
        frame
    }

    pub fn peaks(&self) -> Peaks {
        let (mut peaks, mut axes) = (Peaks::default(), 0);
        for Movement { way, pace, .. } in self.movements() {
            let ([rate, gain], length, angle) = (pace.peaks(), way.shift.norm(), way.angle());
            peaks.speed += length * rate;
            peaks.acceleration += length * gain;
            peaks.spin += angle * rate;
            peaks.spin_rate += angle * gain;
            axes += way.turns.iter().filter(|&&turn| turn != ZERO).count();
        }
        if axes > 1 {
            // Each turn swings the axes of those inside it.
            peaks.spin_rate += 0.5 * peaks.spin * peaks.spin;
        }
        peaks
    }

    /// A box that holds its origin from `from` to `to`.
    pub(super) fn origins(&self, from: f64, to: f64) -> Bounds {
        let (mut start, mut end, mut sag) = (self.from.position, self.from.position, 0.0);
        for it in self.movements().filter(|it| it.way.shift != ZERO) {
            start += it.way.shift * it.pace.after(from - it.start).share;
            end += it.way.shift * it.pace.after(to - it.start).share;
            sag += it.way.shift.abs().sum() * it.pace.peaks()[1];
        }
        Bounds::at(start).with(end).widened(0.125 * sag * (to - from) * (to - from))
    }

    /// Whether it neither turns nor accelerates, so that it adds no inertial force.
    pub fn is_steady(&self) -> bool {
        let Peaks { spin, acceleration, .. } = self.peaks();
        spin == 0.0 && acceleration == 0.0
    }

    /// For how long one quintic can stand for a path that is seen from the body, in s.
    pub fn smooth_time(&self) -> f64 {
        let peaks = self.peaks();
        let frequency = |it: &Movement| match it.pace {
            Pace::Sine { period, .. } if it.way != PoseChange::NONE => TAU / period,
            _ => 0.0,
        };
        let rate =
            peaks.spin + sqrt(peaks.spin_rate) + self.movements().map(frequency).sum::<f64>();
        FRAME_TURN / rate
    }

    /// A path that starts at `time`, in the body's own coordinates.
    pub fn path_in_body(&self, time: f64, path: &Curve) -> Curve {
        if !self.is_steady() {
            return self.refit(time, path, Frame::to_local);
        }
        let Frame { pose, velocity, .. } = self.frame_at(time);
        path.translated(-pose.position, -velocity).turned(pose.orientation.inverse())
    }

    /// The inverse of [`to_local`](Self::to_local).
    pub fn path_in_world(&self, time: f64, path: &Curve) -> Curve {
        if !self.is_steady() {
            return self.refit(time, path, Frame::to_world);
        }
        let Frame { pose, velocity, .. } = self.frame_at(time);
        path.turned(pose.orientation).translated(pose.position, velocity)
    }

    /// The polynomial through both ends of a path, once each is converted.
    fn refit(&self, time: f64, path: &Curve, convert: fn(Frame, [Vec3; 3]) -> [Vec3; 3]) -> Curve {
        let converted = |at: f64| {
            let state = [path.position_at(at), path.velocity_at(at), path.acceleration_at(at)];
            convert(self.frame_at(time + at), state)
        };
        let [x0, v0, a0] = converted(0.0);
        if path.duration < SHORTEST_STEP {
            // The two ends differ by little more than rounding, which the quintic would magnify.
            return Curve::parabola(x0, v0, a0, path.duration);
        }
        let [x1, v1, a1] = converted(path.duration);
        Curve::quintic(x0, x1 - x0, [v0, v1], [a0, a1], path.duration)
    }
}
