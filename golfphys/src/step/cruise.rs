//! The short cut for most ticks: a ball in open air, or well inside one flat face.
//!
//! It plans by the same functions as any leg, and then shows that nothing else comes near the
//! path, where any other leg gathers and sweeps. If it cannot, it has changed nothing.

use super::settle::is_level;
use super::{Plan, Stepper};
use crate::ball::MotionState;
use crate::integrate::History;

impl Stepper<'_> {
    /// Plays the whole spell as one leg, and says whether it could.
    #[inline(always)]
    pub(super) fn cruise(&mut self) -> bool {
        #[cfg(test)]
        if self.view.stage.exhaustive {
            return false;
        }
        let plain = self.body.zones.is_empty()
            && self.body.ignored.is_empty()
            && self.body.holed_at.is_none();
        plain
            && if self.body.state == MotionState::Flying {
                self.cruise_in_air()
            } else {
                self.cruise_on_face()
            }
    }

    #[inline(always)]
    fn cruise_in_air(&mut self) -> bool {
        let mut history = self.body.history;
        let plan = self.plan_flight(&mut history, 0.0);
        self.nearby.stand_on(None);
        let clear = self.is_clear(&plan);
        if clear {
            (self.body.history, self.body.lie) = (history, None);
            self.body.memory.held.clear();
            self.arrive(&plan, plan.path, plan.end_position, plan.end);
        }
        clear
    }

    #[inline(always)]
    fn cruise_on_face(&mut self) -> bool {
        let Some(touch) = self.nearby.footing(&self.view, self.body.position) else { return false };
        if !is_level(&touch, self.body.twist.velocity) || self.is_water(&touch) {
            return false;
        }
        let (applied, limit) = self.applied(&touch, 0.0);
        let Some(plan) = self.plan_on_flat(&touch, applied, limit) else { return false };
        let clear = plan.state != MotionState::Resting && self.is_clear(&plan);
        if clear {
            (self.body.history, self.body.lie) = (History::default(), Some(touch.surface));
            self.body.memory.held.clear();
            self.body.memory.held.push(touch.normal);
            self.arrive(&plan, plan.path, plan.end_position, plan.end);
        }
        clear
    }

    #[inline(always)]
    fn is_clear(&mut self, plan: &Plan) -> bool {
        plan.path.duration == self.spell.to - self.elapsed
            && !self
                .is_lost(plan.end_position, self.spell.start + (self.elapsed + plan.path.duration))
            && self.nearby.clears(&self.view, &plan.path, plan.end_position, self.now())
    }
}
