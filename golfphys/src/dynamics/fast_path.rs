//! The short cut for most ticks: a ball in open air, or well inside one flat face.
//!
//! It plans by the same functions as any segment, and then shows that nothing else comes near the
//! path, where any other segment gathers and sweeps. If it cannot, it has changed nothing.
//!
//! All that cruising calls is inlined or takes copies, so that the stepper stays in registers.

use super::settle::is_level;
use super::{Plan, Stepper};
use crate::physics::ball::MotionState;
use crate::physics::integrate::History;

/// The plan of a fast_path that was not clear, with the integrator's history after it.
pub(super) type CachedPlan = Option<(Plan, History)>;

impl Stepper<'_> {
    /// Plays the whole interval as one segment of flight, and says whether it could.
    #[inline(always)]
    pub(super) fn fast_path_in_air(&mut self, cached_plan: &mut CachedPlan) -> bool {
        if !self.may_take_fast_path() {
            return false;
        }
        let mut history = self.body.history;
        let plan = self.plan_flight(&mut history, 0.0);
        self.nearby.leave_footing();
        if !self.is_clear(&plan) {
            *cached_plan = Some((plan, history));
            return false;
        }
        (self.body.history, self.body.lie) = (history, None);
        self.body.memory.held.clear();
        self.arrive(&plan, plan.path, plan.end_position, plan.end);
        true
    }

    /// The same on the ball's footing.
    #[inline(always)]
    pub(super) fn fast_path_on_face(&mut self, cached_plan: &mut CachedPlan) -> bool {
        let Some(touch) = self.nearby.footing(&self.view, self.body.position) else { return false };
        if !self.may_take_fast_path()
            || !is_level(&touch, self.body.twist.velocity)
            || self.is_water(&touch)
        {
            return false;
        }
        let (applied, limit) = self.applied(&touch, 0.0);
        let Some(plan) = self.plan_on_flat(&touch, applied, limit) else { return false };
        if plan.state == MotionState::Resting {
            return false;
        }
        if !self.is_clear(&plan) {
            *cached_plan = Some((plan, History::default()));
            return false;
        }
        (self.body.history, self.body.lie) = (History::default(), Some(touch.surface));
        self.body.memory.held.clear();
        self.body.memory.held.push(touch.normal);
        self.arrive(&plan, plan.path, plan.end_position, plan.end);
        true
    }

    /// Plays the cached_plan plan as a segment, if gathering and settling would only lead to the same one.
    pub(super) fn use_cached_plan(&mut self, cached_plan: &CachedPlan) -> bool {
        let Some((plan, history)) = cached_plan else { return false };
        if !self.contacts.gather_alone(&self.view, self.nearby, self.body.position) {
            return false;
        }
        self.body.history = *history;
        self.body.lie = self.contacts.supporting().next().map(|touch| touch.surface);
        self.follow(plan);
        true
    }

    /// Whether the interval has time to play, and nothing that only a full segment attends to.
    #[inline(always)]
    fn may_take_fast_path(&self) -> bool {
        #[cfg(test)]
        if self.view.environment.exhaustive {
            return false;
        }
        self.goes_on()
            && self.body.zones.is_empty()
            && self.body.ignored.is_empty()
            && self.body.holed_at.is_none()
    }

    #[inline(always)]
    fn is_clear(&mut self, plan: &Plan) -> bool {
        plan.path.duration == self.interval.to - self.elapsed
            && self.nearby.clears(&self.view, &plan.path, plan.end_position, self.now())
    }
}
