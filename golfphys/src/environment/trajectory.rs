//! The pose of an obstacle or a zone as a function of time, so that a prediction need not move it.

use alloc::sync::Arc;

use super::clip::Clip;
use super::frame::{Frame, PoseChange};
use super::motion::{Keyframe, Motion, Oscillation, Repeat};
use super::span::{Movement, Pace, Span};
use crate::base::error::{Error, Result, check_count, check_length, check_range};
use crate::base::math::{Vec3, ZERO, max, min, rotation_between};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::geometry::{Bounds, Curve, Track};
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_COORDINATE, MAX_KEYFRAMES, MAX_SPEED};

/// Times that differ by less than this are the same, in s.
const INSTANT: f64 = 1.0e-9;
/// The share by which rounding can move a late time, which there is more than an `INSTANT`.
const ROUNDING: f64 = 8.0 * f64::EPSILON;
/// A move that is no longer than this is taken for one of a game's frames, in s: 10 Hz.
const LONGEST_FRAME: f64 = 0.1;
/// The range of more pieces than this is not worked out, since each queued move would read them all.
const MOST_PIECES_IN_RANGE: usize = 64;
/// The range of what can go anywhere. It holds every place where a ball can touch something.
pub(super) const EVERYWHERE: Bounds = Bounds {
    low: Vec3::new(-2.0 * MAX_COORDINATE, -2.0 * MAX_COORDINATE, -2.0 * MAX_COORDINATE),
    high: Vec3::new(2.0 * MAX_COORDINATE, 2.0 * MAX_COORDINATE, 2.0 * MAX_COORDINATE),
};

/// The first time that is surely after `time`.
pub(crate) fn just_after(time: f64) -> f64 {
    time + max(INSTANT, time * ROUNDING)
}

/// Steady motion from `start` until the next piece starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SteadyMotion {
    pub start: f64,
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl SteadyMotion {
    pub fn still(start: f64, pose: Pose) -> Self {
        Self { start, pose, velocity: ZERO, spin: ZERO }
    }

    fn span(&self, until: f64) -> Span {
        let way = PoseChange::new(self.velocity, self.spin);
        let travel = Movement { start: self.start, way, pace: Pace::Steady };
        Span { from: self.pose, travel, sway: None, until }
    }

    pub fn pose_at(&self, time: f64) -> Pose {
        self.span(time).frame_at(time).pose
    }

    pub fn check(&self) -> Result<()> {
        check_length("velocity", self.velocity, MAX_SPEED, "m/s")?;
        check_length("angular_velocity", self.spin, MAX_ANGULAR_VELOCITY, "rad/s")
    }
}

/// The times at which a game changes a motion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EditTimes {
    /// The start of the last tick. Nothing earlier is drawn.
    pub shown_from: f64,
    /// The end of the last tick.
    pub now: f64,
    /// What the game's frames add up to: `now`, or less than a tick later.
    pub frame: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Trajectory {
    /// At least one, in order. Those that end before `since` are kept only to be drawn.
    pub pieces: Vec<SteadyMotion>,
    /// When it was last changed. The clip and the oscillation begin then.
    pub since: f64,
    /// Takes the place of the pieces.
    pub clip: Option<Arc<Clip>>,
    pub oscillation: Option<Oscillation>,
}

impl Trajectory {
    pub fn steady(piece: SteadyMotion) -> Self {
        Self { pieces: vec![piece], since: piece.start, clip: None, oscillation: None }
    }

    /// The motion from `time` on, up to the next jump of its velocity.
    #[inline]
    pub fn span_at(&self, time: f64) -> Span {
        let time = just_after(time);
        let begun = time >= self.since;
        let mut span = match &self.clip {
            Some(clip) if begun => clip.span_at(self.since, time),
            _ => {
                let next = self.pieces.partition_point(|piece| piece.start <= time).max(1);
                let until = self.pieces.get(next).map_or(f64::INFINITY, |piece| piece.start);
                self.pieces[next - 1].span(until)
            }
        };
        span.sway = self.oscillation.filter(|_| begun).map(|it| Movement::of(&it, self.since));
        span.until = max(span.until, time);
        span
    }

    /// Each span from `from` to `to`, with the time from which it holds.
    pub fn spans(&self, from: f64, to: f64) -> impl Iterator<Item = (f64, Span)> {
        core::iter::successors(Some((from, self.span_at(from))), move |(_, span)| {
            (just_after(span.until) < to).then(|| (span.until, self.span_at(span.until)))
        })
    }

    pub fn frame_at(&self, time: f64) -> Frame {
        self.span_at(time).frame_at(time)
    }

    /// Cuts a `path` that starts at `time` into intervals, in order. Each comes with its start in
    /// the path's own time and, unless it stays further than `swept_bounds` from the body's origin, with the
    /// path in the body's own coordinates.
    pub fn intervals<'a>(
        &'a self,
        time: f64,
        path: &'a Curve,
        reach: f64,
    ) -> impl Iterator<Item = (f64, Option<Curve>)> + 'a {
        let mut next = Some(0.0);
        core::iter::from_fn(move || {
            let from = next?;
            let span = self.span_at(time + from);
            let (mut length, mut is_near) = (f64::INFINITY, true);
            if !span.is_steady() {
                let distance =
                    (path.position_at(from) - span.frame_at(time + from).pose.position).norm();
                let clear = (distance - reach) / (path.top_speed() + span.peaks().speed);
                is_near = clear.is_nan() || clear < span.smooth_time();
                length = if is_near { span.smooth_time() } else { clear };
            }
            let to = min(min(from + length, span.until - time), path.duration);
            next = (just_after(time + to) < time + path.duration).then_some(to);
            Some((from, is_near.then(|| span.path_in_body(time + from, &path.between(from, to)))))
        })
    }

    /// Notes that a prop has this `frame` at `time`, and forgets what ended before `shown_from`.
    pub fn record(&mut self, time: f64, frame: Frame, shown_from: f64) {
        self.pieces.drain(..self.pieces_ended_by(shown_from));
        self.push(SteadyMotion {
            start: time,
            pose: frame.pose,
            velocity: frame.velocity,
            spin: frame.spin,
        });
        self.since = self.pieces[0].start;
    }

    /// The pieces that had not ended by `since`.
    fn live_pieces(&self) -> &[SteadyMotion] {
        let begun = self.pieces.partition_point(|piece| piece.start <= just_after(self.since));
        &self.pieces[begun.max(1) - 1..]
    }

    /// Whether it was given a motion, which may have ended since.
    pub fn is_driven(&self) -> bool {
        self.moves_after(self.since)
    }

    /// Whether it has one steady motion from `now` on, which an `edit` would leave as it is.
    pub fn is_unchanged_by(&self, edit: &Self, now: f64) -> bool {
        let steady = |it: &Self, by: f64| {
            let is_steady = |piece: &&SteadyMotion| {
                piece.start <= by && it.clip.is_none() && it.oscillation.is_none()
            };
            let motion =
                |piece: &SteadyMotion| (piece.pose_at(edit.start()), piece.velocity, piece.spin);
            it.pieces.last().filter(is_steady).map(motion)
        };
        steady(self, now).is_some_and(|own| Some(own) == steady(edit, edit.start()))
    }

    pub fn moves_after(&self, time: f64) -> bool {
        let span = self.span_at(time);
        span.moves() || span.until < f64::INFINITY
    }

    /// A box that `local`, a box in its own coordinates, stays in from `from` to `to`.
    pub fn swept_bounds(&self, local: Bounds, from: f64, to: f64) -> Bounds {
        self.spans(from, to).fold(Bounds::EMPTY, |all, (time, span)| {
            let turns = span.peaks().spin > 0.0;
            all.union(around(span.origins(time, min(to, span.until)), span.from, turns, local))
        })
    }

    /// A box that holds its origin from `from` to `to`.
    pub fn origins(&self, from: f64, to: f64) -> Bounds {
        // Every ball near it asks in every tick, and `spans` would copy each span several times.
        let (mut all, mut time) = (Bounds::EMPTY, from);
        loop {
            let span = self.span_at(time);
            all = all.union(span.origins(time, min(to, span.until)));
            time = span.until;
            if just_after(time) >= to {
                return all;
            }
        }
    }

    /// A box that `local` stays in until the motion is changed. What travels on pieces is said to be
    /// everywhere, so that its range is the same from one posed frame to the next.
    pub fn range(&self, local: Bounds) -> Bounds {
        let pieces = self.live_pieces();
        let (origins, pose, turns) = match &self.clip {
            Some(clip) => (clip.origins, clip.keyframes[0].pose, clip.turns),
            None if pieces.len() > MOST_PIECES_IN_RANGE => return EVERYWHERE,
            None if pieces.iter().any(|piece| piece.velocity != ZERO) => return EVERYWHERE,
            None => {
                let turns = pieces.iter().any(|piece| piece.spin != ZERO);
                (Bounds::at(pieces[0].pose.position), pieces[0].pose, turns)
            }
        };
        let sway = self.oscillation.map_or(PoseChange::NONE, |it| it.way());
        let amplitude = sway.shift.abs();
        let origins = Bounds { low: origins.low - amplitude, high: origins.high + amplitude };
        around(origins, pose, turns || sway.turns_at_all(), local)
    }

    /// The start of an edit that takes effect at `end`: the motion up to then, as pieces alone. It leaves
    /// out those that it has already, so that the cost does not grow with them.
    fn cut_at(&self, times: EditTimes, end: f64) -> Self {
        let (from, now) = match (&self.clip, self.oscillation) {
            (None, None) => (end, end),
            _ => (max(times.shown_from, self.pieces[0].start), times.now),
        };
        let spans = self.spans(from, now).chain(self.spans(now, end));
        let pieces = spans.map(|(start, span)| {
            let Frame { pose, velocity, spin, .. } = span.frame_at(start);
            SteadyMotion { start, pose, velocity, spin }
        });
        let mut cut = Self { pieces: vec![], since: times.now, clip: None, oscillation: None };
        pieces.for_each(|piece| cut.push(piece));
        cut
    }

    /// Takes on an `edit` from the start of that, and forgets what ended before `shown_from`.
    pub fn apply(&mut self, edit: Self, shown_from: f64) {
        self.pieces.truncate(self.pieces_before(edit.start()));
        edit.pieces.into_iter().for_each(|piece| self.push(piece));
        self.pieces.drain(..self.pieces_ended_by(shown_from));
        (self.since, self.clip, self.oscillation) = (edit.since, edit.clip, edit.oscillation);
    }

    /// The time of its first piece.
    pub fn start(&self) -> f64 {
        self.pieces[0].start
    }

    fn pieces_before(&self, time: f64) -> usize {
        self.pieces.partition_point(|piece| piece.start < time)
    }

    fn pieces_ended_by(&self, time: f64) -> usize {
        self.pieces.partition_point(|piece| piece.start <= time).saturating_sub(1)
    }

    /// Adds a last piece, in place of one that would last no time.
    fn push(&mut self, piece: SteadyMotion) {
        self.pieces.pop_if(|last| just_after(last.start) >= piece.start);
        let is_still = |piece: &SteadyMotion| (piece.velocity, piece.spin) == (ZERO, ZERO);
        let goes_on =
            |last: &SteadyMotion| is_still(last) && is_still(&piece) && last.pose == piece.pose;
        if !self.pieces.last().is_some_and(goes_on) {
            self.pieces.push(piece);
        }
    }

    /// The edit that follows `motion` from now on. A new oscillation has the centre of the one that it replaces.
    pub fn following(&self, motion: &Motion, times: EditTimes) -> Result<Self> {
        let Motion { velocity, angular_velocity: spin, ref keyframes, repeat, oscillation } =
            *motion;
        let mut span = self.span_at(times.now);
        span.sway = span.sway.filter(|_| oscillation.is_none());
        let piece =
            SteadyMotion { start: times.now, pose: span.frame_at(times.now).pose, velocity, spin };
        piece.check()?;
        let mut next = Self { oscillation, ..self.cut_at(times, times.now) };
        next.push(piece);
        if !keyframes.is_empty() {
            if (velocity, spin) != (ZERO, ZERO) {
                return Err(Error::malformed("a motion has keyframes or velocities, not both"));
            }
            let checked = |it: &Keyframe| Ok(Keyframe { pose: it.pose.checked()?, ..*it });
            let keyframes = keyframes.iter().map(checked).collect::<Result<_>>()?;
            next.clip = Some(Arc::new(Clip::new(keyframes, repeat)?));
        } else if repeat != Repeat::Once {
            return Err(Error::malformed("repeat needs keyframes"));
        }
        next.check().map(|()| next)
    }

    /// The pose that it reaches just as the game's last frame ends, if that is between two ticks.
    pub fn posed_for(&self, at: EditTimes) -> Option<Pose> {
        let SteadyMotion { start, pose, .. } = self.pieces[self.pieces.len() - 1];
        let arrives = at.frame <= just_after(start) && start <= just_after(at.frame);
        (arrives && start > just_after(at.now)).then_some(pose)
    }

    /// The edit that goes steadily to `target` in `seconds`, and then stops or goes on.
    ///
    /// A frame's move starts where the game's last frame ended, and the frames that no tick has
    /// played yet are kept, so each has its true velocity. Any other starts with the next tick, so
    /// that it does not depend on how time was sliced.
    pub fn moving_to(&self, target: Pose, seconds: f64, stop: bool, at: EditTimes) -> Result<Self> {
        let follows_a_frame = self.posed_for(at).is_some();
        let start = if seconds <= LONGEST_FRAME || follows_a_frame { at.frame } else { at.now };
        self.moving_from(start, target, seconds, stop, at)
    }

    /// The pose of the last move, unless a motion or a jump has replaced that.
    pub fn target(&self) -> Option<Pose> {
        self.pieces.last().filter(|piece| piece.start > self.since).map(|piece| piece.pose)
    }

    /// As `moving_to`, with the present motion kept until `start`.
    pub fn moving_from(
        &self,
        start: f64,
        target: Pose,
        seconds: f64,
        stop: bool,
        at: EditTimes,
    ) -> Result<Self> {
        let mut next = self.cut_at(at, start);
        let pose = next.frame_at(start).pose;
        let [velocity, spin] = [
            target.position - pose.position,
            match pose.orientation == target.orientation {
                true => ZERO,
                false => rotation_between(pose.orientation, target.orientation),
            },
        ]
        .map(|way| way / seconds);
        let piece = SteadyMotion { start, pose, velocity, spin };
        piece.check()?;
        next.push(piece);
        let arrived = SteadyMotion::still(start + seconds, target);
        next.push(if stop { arrived } else { SteadyMotion { velocity, spin, ..arrived } });
        let kept =
            self.pieces_before(next.start()).saturating_sub(self.pieces_ended_by(at.shown_from));
        check_count("poses that wait to be played", kept + next.pieces.len(), MAX_KEYFRAMES)
            .map(|()| next)
    }

    /// Refuses an oscillation or keyframes that are out of range, or too fast.
    pub fn check(&self) -> Result<()> {
        let check = |name: [&'static str; 2], span: Span| {
            check_range(name[0], span.peaks().speed, 0.0..=MAX_SPEED, "m/s")?;
            check_range(name[1], span.peaks().spin, 0.0..=MAX_ANGULAR_VELOCITY, "rad/s")
        };
        if let Some(it) = &self.oscillation {
            it.check()?;
            let alone = Span { travel: Movement::of(it, 0.0), ..self.pieces[0].span(0.0) };
            check(
                ["the oscillation's top speed", "the oscillation's top angular velocity"],
                alone,
            )?;
        }
        let Some(clip) = &self.clip else { return Ok(()) };
        let names =
            ["the speed between two keyframes", "the angular velocity between two keyframes"];
        (1..clip.keyframes.len())
            .try_for_each(|number| check(names, clip.span_to(number, 0.0, false)))
    }
}

/// A box that holds `local` with its origin anywhere in `origins`, turned as `pose` is or, if it
/// `turns`, in any way.
fn around(origins: Bounds, pose: Pose, turns: bool, local: Bounds) -> Bounds {
    if turns {
        return origins.widened(local.low.abs().sup(&local.high.abs()).norm());
    }
    let turned = Bounds::of(local.corners().map(|corner| pose.orientation * corner));
    Bounds { low: origins.low + turned.low, high: origins.high + turned.high }
}
