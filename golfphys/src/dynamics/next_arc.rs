//! What happens when a ball's arc ends: its contacts act on it at once, and decide the next arc.

use arrayvec::ArrayVec;

use super::arc::SpinCurve;
use super::impact::{Outcome, impact_event};
use super::support_arc::OnSupport;
use super::{BallStep, NextStep};
use crate::base::constants::{
    ACCELERATION_EPSILON, CREASE_CROSSING_SPEED, EPSILON, LONGEST_ARC, MIN_IMPACT_SPEED,
    ONE_WAY_SINE, PINCH_SPEED_GAIN, SHARE_OF_GUST, SHORT_ARC, SHORT_ARC_WHEN_ACCELERATED, TOUCHING,
};
use crate::base::math::{Vec3, ZERO, capped, max, min};
use crate::collision::{ContactPoint, Range, encloses};
use crate::geometry::{Bounds, Curve, HalfSpace, MAX_HALF_SPACES, project_into, time_to_leave};
use crate::physics::ball::MotionState;
use crate::physics::response::hop_is_low;

impl BallStep<'_> {
    /// Carries the ball on from the end of its arc. Afterwards it has a new arc, sleeps, or waits for
    /// the solver.
    pub fn start_next_arc(&mut self) {
        if self.pass_pipe() || self.apply_rules() || self.ride_in_cup() {
            return;
        }
        // Each round but the last ends with a change that calls for the contacts to be gathered anew.
        while self.ball.spend_arc(self.context.now) {
            self.release_ignored();
            if self.ball.next_step == NextStep::Flight {
                self.contacts.clear();
                return self.fly();
            }
            self.gather(Range::Touching);
            if self.pass_gate(TOUCHING) {
                continue;
            }
            if self.touch_water() {
                return;
            }
            if self
                .contacts
                .active()
                .iter()
                .any(|it| it.gap <= TOUCHING && self.context.is_prop(it))
            {
                break;
            }
            let Some(depenetration) = self.depenetration() else { break };
            if depenetration != ZERO
                && self.push_out(depenetration) > 2.0 * self.context.view.tolerance
            {
                continue;
            }
            if self.respond_and_plan() {
                return;
            }
            break;
        }
        self.ball.next_step = NextStep::Solver;
    }

    /// Turns, bounces and plans an arc. False if the ball needs the solver.
    #[inline(always)]
    fn respond_and_plan(&mut self) -> bool {
        let first_event = self.events.len();
        self.cross_creases();
        if self.resolve_impact(0.0, false) == Outcome::Pinched {
            return false;
        }
        let support = self.choose_support();
        if let Some(index) = support {
            self.settle_on(index);
        }
        if let Some(event) = self.events.get_mut(first_event) {
            // A rebound that is too low to count has just been taken away.
            (event.velocity_after, event.spin_after) =
                (self.ball.twist.velocity, self.ball.twist.spin);
            *event = impact_event(
                *event,
                event.approach_speed,
                event.velocity_before,
                self.ball.properties.mass,
            );
            self.hole_if_trapped();
        }
        self.ball.presses_on_body = false;
        self.ball.pair_forces.clear();
        let outcome = support.map_or(OnSupport::LiftsOff, |index| self.follow_support(index));
        if outcome == OnSupport::LiftsOff {
            self.fly();
        }
        outcome != OnSupport::NeedsSolver
    }

    /// Stops passing through the obstacles that the ball is clear of.
    #[inline(always)]
    pub(super) fn release_ignored(&mut self) {
        let (context, position) = (&self.context, self.ball.position);
        if !self.ball.ignored.is_empty() {
            self.ball.ignored.retain(|&mut id| encloses(&context.view, id, position, context.now));
            if self.ball.next_step == NextStep::Flight {
                self.ball.next_step = NextStep::Contacts;
            }
        }
    }

    /// Lets the ball into a one-way obstacle that it is within `gap` of. Says whether there was one.
    #[inline]
    pub(super) fn pass_gate(&mut self, gap: f64) -> bool {
        let (obstacles, now) = (&self.context.view.environment.obstacles, self.context.now);
        let gate = self.contacts.active().iter().filter(|it| it.gap <= gap).find_map(|contact| {
            let placed = obstacles.get(contact.obstacle?).ok()?;
            let way = placed.obstacle.one_way?;
            let facing = (placed.frame_at(now).pose.orientation * way).dot(&contact.normal);
            contact.obstacle.filter(|_| facing < -ONE_WAY_SINE)
        });
        self.ball.ignored.extend(gate);
        gate.is_some()
    }

    /// The shortest move out of what the ball overlaps. `None` where there is no room, or
    /// where a moving part has it in a thin wedge: only the solver can crush it.
    #[inline(always)]
    fn depenetration(&self) -> Option<Vec3> {
        let active = self.contacts.active();
        if active.iter().all(|contact| contact.gap >= -EPSILON) {
            return Some(ZERO);
        }
        let limits: ArrayVec<_, MAX_HALF_SPACES> =
            active.iter().map(|it| HalfSpace { normal: it.normal, least: -it.gap }).collect();
        let (way, _) = project_into(ZERO, &limits)?;
        let deepest = limits.iter().map(|it| it.least).fold(0.0, max);
        let is_pinched =
            way.norm() > PINCH_SPEED_GAIN * deepest && active.iter().any(|it| it.moves());
        // All that was not gathered is a radius from the centre, which half of that cannot take through it.
        (!is_pinched).then(|| capped(way, 0.5 * self.context.view.radius))
    }

    /// Moves the ball out of an overlap, and gives the distance.
    fn push_out(&mut self, mut way: Vec3) -> f64 {
        // A ball that the game has only just put there keeps its stroke whole.
        if self.ball.arc.end > self.ball.arc.start
            && self.ball.solid_since != Some(self.context.now)
        {
            // Where smooth ground ends, its step to the triangles may be more than a slow ball can climb.
            // The ball then stays in the step, which is within the ground's relief, and so gains no energy.
            let (context, ground) = (&self.context, &self.contacts.active()[0]);
            let steps = context.view.environment.derived.seam_tolerance
                ..context.surface(ground.surface).relief;
            let climb = -context.weight.dot(&way);
            let energy = context.law().energy(self.ball.twist - ground.surface_motion());
            if climb > energy
                && self.ball.state != MotionState::Resting
                && steps.contains(&way.norm())
            {
                way *= energy / climb;
            }
            self.move_with_same_energy(way, 0);
        } else {
            self.shift(way);
        }
        way.norm()
    }

    /// The contact that the ball stays on, if any: of those that it would not hop off, the one that
    /// it runs along most nearly, and then the one that bears most.
    #[inline(always)]
    fn choose_support(&self) -> Option<usize> {
        let (context, velocity) = (&self.context, self.ball.twist.velocity);
        let mut best: Option<(usize, f64, f64)> = None;
        for (index, contact) in self.contacts.active().iter().enumerate() {
            let speed = contact.normal_velocity(velocity).abs();
            let mut closing = context.closing_acceleration(contact, velocity, context.weight);
            let is_held = speed <= MIN_IMPACT_SPEED
                && (self.ball.crease_impulse > 0.0
                    || (closing <= 0.0 && self.is_on_smooth_edge(contact)));
            // A ball that runs along the ground takes a step down within the seam tolerance at once.
            let seam =
                if self.ball.supports.is_empty() { 0.0 } else { context.view.tolerance + TOUCHING };
            let height =
                max(context.surface(contact.surface).hop_height, seam) - max(contact.gap, 0.0);
            if !is_held && (closing <= 0.0 || speed > MIN_IMPACT_SPEED) {
                // Lift may decide it.
                closing =
                    context.closing_acceleration(contact, velocity, self.acceleration_in_flight());
            }
            let stays =
                is_held || (closing > 0.0 && height > 0.0 && hop_is_low(speed, closing, height));
            // A contact that is a seam away ranks behind one that touches.
            let rank = max(speed, MIN_IMPACT_SPEED)
                + if contact.gap > TOUCHING { MIN_IMPACT_SPEED } else { 0.0 };
            if stays
                && !context.is_prop(contact)
                && best.is_none_or(|(_, least, most)| {
                    rank < least || (rank == least && closing > most)
                })
            {
                best = Some((index, rank, closing));
            }
        }
        best.map(|(index, ..)| index)
    }

    /// Puts the ball exactly on a contact, with no velocity along its normal.
    #[inline(always)]
    fn settle_on(&mut self, index: usize) {
        let contact = &self.contacts.active()[index];
        let (normal, down) = (contact.normal, contact.normal * -contact.gap);
        self.ball.twist.velocity -= normal * contact.normal_velocity(self.ball.twist.velocity);
        if contact.gap > EPSILON
            && self.contacts.active().iter().all(|it| it.gap + it.normal.dot(&down) >= -TOUCHING)
        {
            // A ball that lands loses the last of its fall. One that runs over a seam keeps it.
            if self.ball.supports.is_empty() {
                self.shift(down)
            } else {
                self.move_with_same_energy(down, index)
            }
        }
    }

    /// Whether a ball with this `acceleration` presses on a contact beside the one at `index`. It also
    /// does if it rocks slowly across a valley within a short arc, whose friction has one direction.
    #[inline]
    pub(super) fn presses_on_another(&self, index: usize, acceleration: impl Fn() -> Vec3) -> bool {
        let (velocity, sinking) =
            (self.ball.twist.velocity, self.context.view.allowed_penetration());
        let presses = |(place, it): (usize, &ContactPoint)| {
            let parting = it.normal_velocity(velocity).abs();
            place != index && it.gap <= sinking && parting <= CREASE_CROSSING_SPEED && {
                let closing = self.context.closing_acceleration(it, velocity, acceleration());
                closing > ACCELERATION_EPSILON
                    && parting <= max(MIN_IMPACT_SPEED, 0.5 * closing * SHORT_ARC)
            }
        };
        self.contacts.active().iter().enumerate().any(presses)
    }

    /// The longest that any arc of this ball may be.
    #[inline(always)]
    pub(super) fn longest_arc(&self) -> f64 {
        let air = &self.context.view.environment.air;
        if !self.ball.ignored.is_empty() {
            // Only the end of an arc notices that the ball is clear of them.
            SHORT_ARC_WHEN_ACCELERATED
        } else if air.gust_speed > 0.0 {
            min(SHARE_OF_GUST * air.gust_period, LONGEST_ARC)
        } else {
            LONGEST_ARC
        }
    }

    /// When a `path` that starts in play leaves that, if it does.
    #[inline(always)]
    pub(super) fn time_out_of_play(&self, path: &Curve, bounds: &Bounds) -> Option<f64> {
        let in_play = &self.context.view.environment.derived.in_play;
        if in_play.contains(bounds) || !in_play.holds(&path.start()) {
            return None;
        }
        in_play.sides().iter().filter_map(|side| time_to_leave(path, side)).reduce(min)
    }

    /// Sets the ball out on a `path`, and finds the first zone that it crosses.
    #[inline(always)]
    pub(super) fn begin_arc(&mut self, path: Curve, spin: SpinCurve, end: f64) {
        self.ball.begin_arc(path, spin, end, self.context.tick.start);
        self.find_zone_crossing(self.context.now);
    }
}
