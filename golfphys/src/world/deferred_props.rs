//! Spares a prediction the moving props that no ball comes near.
//!
//! Such a prop changes nothing for any ball, so the copy leaves it unplayed. If a ball does come
//! within its reach, the copy no longer equals play, and the stroke starts anew with that prop in it.

use core::cmp::Reverse;

use super::broad_phase::proxy_bounds;
use super::simulation::{Simulation, Task};
use crate::base::platform::Vec;
use crate::dynamics::BallState;
use crate::environment::Environment;
use crate::geometry::Bounds;

#[derive(Clone, Debug)]
pub(super) struct DeferredProps {
    /// For each, a box that it stays in throughout the prediction.
    reaches: Vec<Bounds>,
    /// A box that holds all that the awake balls have come near.
    visited: Bounds,
    /// Whether that has grown since it was compared with the reaches.
    has_grown: bool,
}

impl Default for DeferredProps {
    fn default() -> Self {
        Self { reaches: Vec::new(), visited: Bounds::EMPTY, has_grown: false }
    }
}

impl DeferredProps {
    /// Call after any change of a ball at `now`.
    #[inline(always)]
    pub fn note_arcs(&mut self, ball: &BallState, now: f64) {
        if !self.reaches.is_empty() {
            self.visit(ball, now);
        }
    }

    #[inline(never)]
    fn visit(&mut self, ball: &BallState, now: f64) {
        let earlier = ball.recent_arcs.iter().filter(|arc| arc.end > now);
        let speed = ball.twist.velocity.norm();
        let here = Bounds::at(ball.position)
            .widened(ball.padded_radius() + ball.speculative_distance(speed));
        let near =
            earlier.chain([&ball.arc]).fold(here, |all, arc| all.union(proxy_bounds(ball, arc)));
        self.has_grown |= !self.visited.contains(&near);
        self.visited = self.visited.union(near);
    }
}

impl Simulation {
    /// Leaves those awake props unplayed that cannot reach a sleeping ball or the `region` within `duration`.
    pub fn defer_props(
        &mut self,
        environment: &Environment,
        region: Bounds,
        now: f64,
        duration: f64,
    ) {
        if environment.index.props.is_empty() {
            return;
        }
        let (mut agenda, mut deferred) =
            (core::mem::take(&mut self.agenda), DeferredProps::default());
        agenda.retain(|&Reverse((_, task))| {
            let Task::SolveProp(slot) = task else { return true };
            let placed = environment.obstacles.at(slot);
            let reach = placed.and_then(|it| Some(it.reach_within(it.prop.as_ref()?, duration)));
            let is_far = |reach: &Bounds| {
                !reach.overlaps(&region) && self.sleepers_in(*reach).next().is_none()
            };
            let far = reach.filter(is_far);
            deferred.reaches.extend(far);
            far.is_none()
        });
        self.agenda = agenda;
        for slot in self.awake_balls(false).chain(self.awake_balls(true)) {
            deferred.note_arcs(self.ball(slot), now);
        }
        self.deferred_props = deferred;
    }

    /// If an unplayed prop may have mattered, a region in which the next try should play all props. It is
    /// larger than the balls' way so far, so that a long way among props takes few tries.
    #[inline]
    pub fn region_of_missed_props(&mut self, environment: &Environment) -> Option<Bounds> {
        let DeferredProps { reaches, visited, has_grown } = &mut self.deferred_props;
        if !core::mem::take(has_grown) {
            return None;
        }
        if visited.low.y < environment.derived.in_play.low.y {
            // Any prop that hangs low enough keeps a falling ball in play.
            return Some(visited.widened(f64::INFINITY));
        }
        let is_missed = reaches.iter().any(|it| it.overlaps(visited));
        is_missed.then(|| visited.widened((visited.high - visited.low).amax()))
    }
}
