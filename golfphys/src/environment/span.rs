//! A smooth stretch of a rigid motion, and a ball's path as the moving body sees it.

use core::f64::consts::TAU;

use super::frame::{Frame, Progress, Way};
use super::motion::Oscillation;
use crate::base::math::{Vec3, ZERO, across, direction_or, max, min, radians};
use crate::base::pose::Pose;
use crate::geometry::{Bounds, Path, Track};

/// How a [`Way`] is gone through in time.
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

    /// Bounds on the size of the first three derivatives of the share.
    fn peaks(self) -> [f64; 3] {
        let (rate, [first, second, third]) = match self {
            Self::Steady => (1.0, [1.0, 0.0, 0.0]),
            Self::Cubic { duration, ease_out: false, ease_in: false } => {
                (1.0 / duration.abs(), [1.0, 0.0, 0.0])
            }
            Self::Cubic { duration, .. } => (1.0 / duration.abs(), [1.5, 6.0, 12.0]),
            Self::Sine { period, .. } => (TAU / period, [1.0; 3]),
        };
        [first * rate, second * rate * rate, third * rate * rate * rate]
    }
}

/// A way that is gone at a pace, from a time on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    pub start: f64,
    pub way: Way,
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
    pub jerk: f64,
    pub spin: f64,
    pub spin_rate: f64,
    /// Whether the axis of the spin may wander.
    pub wobbles: bool,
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
        self.movements().any(|movement| movement.way != Way::NONE)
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
            let ([rate, gain, jerk], length, angle) = (pace.peaks(), way.shift.norm(), way.angle());
            peaks.speed += length * rate;
            peaks.acceleration += length * gain;
            peaks.jerk += length * jerk;
            peaks.spin += angle * rate;
            peaks.spin_rate += angle * gain;
            axes += way.turns.iter().filter(|&&turn| turn != ZERO).count();
        }
        if axes > 1 {
            // Each turn swings the axes of those inside it.
            (peaks.spin_rate, peaks.wobbles) =
                (peaks.spin_rate + 0.5 * peaks.spin * peaks.spin, true);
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

    /// A path that starts at `time`, as the body sees it. The track ends with the span, if that is
    /// sooner than the path.
    pub fn watch(&self, time: f64, path: &Path) -> LocalTrack<'_> {
        let (frame, peaks) = (self.frame_at(time), self.peaks());
        let duration = min(path.duration, max(self.until - time, 0.0));
        let relative = Path {
            start: path.start - frame.pose.position,
            velocity: path.velocity - frame.velocity,
            acceleration: path.acceleration - frame.acceleration,
            duration,
        };
        let drift = min(peaks.jerk * duration, 2.0 * peaks.acceleration);
        let speed = relative.top_speed() + drift * duration;
        let axis = if peaks.wobbles { ZERO } else { direction_or(frame.spin, ZERO) };
        let arm = across(relative.start, axis).norm() + speed * duration;
        let swirl = peaks.spin * arm;
        // The turn of the true acceleration, then the Coriolis and centrifugal terms.
        let turning = (relative.acceleration.norm() + drift) * duration + 2.0 * speed + swirl;
        let slack = peaks.spin * turning + peaks.spin_rate * arm + drift;
        let path = Path { duration, ..*path };
        let start = seen_from(&frame, path.at(0.0));
        LocalTrack { span: self, time, path, start, top_speed: speed + swirl, slack }
    }
}

/// A position, a velocity and an acceleration in a frame's own coordinates.
fn seen_from(frame: &Frame, [position, velocity, acceleration]: [Vec3; 3]) -> [Vec3; 3] {
    let back = frame.pose.orientation.inverse();
    [
        back * (position - frame.pose.position),
        back * (velocity - frame.velocity_at(position)),
        back * (acceleration - frame.acceleration),
    ]
}

/// A path in a moving body's own coordinates.
pub(crate) struct LocalTrack<'a> {
    span: &'a Span,
    time: f64,
    path: Path,
    /// At time 0, which is all that most pieces are tested with.
    start: [Vec3; 3],
    top_speed: f64,
    slack: f64,
}

impl LocalTrack<'_> {
    pub fn bounds(&self) -> Bounds {
        let [start, velocity, acceleration] = self.at(0.0);
        let duration = self.path.duration;
        let arc = Path { start, velocity, acceleration, duration }.bounds();
        arc.widened(0.5 * self.slack * duration * duration)
    }
}

impl Track for LocalTrack<'_> {
    fn duration(&self) -> f64 {
        self.path.duration
    }

    fn at(&self, time: f64) -> [Vec3; 3] {
        if time == 0.0 {
            return self.start;
        }
        seen_from(&self.span.frame_at(self.time + time), self.path.at(time))
    }

    fn slack(&self) -> f64 {
        self.slack
    }

    fn top_speed(&self) -> f64 {
        self.top_speed
    }
}
