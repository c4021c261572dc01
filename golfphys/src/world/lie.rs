//! What a ball lies on when the game strikes it or puts it somewhere.

use arrayvec::ArrayVec;

use super::World;
use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, direction_or};
use crate::collision::{Contacts, Query, Range, View};
use crate::dynamics::BallState;
use crate::environment::Environment;
use crate::environment::anchor::Anchor;
use crate::geometry::{Bore, HalfSpace, MAX_HALF_SPACES, project_into};
use crate::physics::ball::Model;
use crate::physics::launch::Stroke;
use crate::physics::response::Twist;

/// A ball within this share of its radius above the ground has that lie, so that a game need not
/// place it exactly.
const LIE_REACH: f64 = 0.5;

impl World {
    pub(crate) fn strike_slot(&mut self, slot: u32, stroke: &Stroke) -> Result<()> {
        let position = self.simulation.ball(slot).position_at(self.time());
        if stroke.depends_on_lie() || self.environment.obstacles.len() > 0 {
            self.look_around(slot, position);
        } else {
            self.simulation.contacts.clear();
        }
        let (contacts, environment) = (&self.simulation.contacts, &self.environment);
        let (mut surface, mut normal, mut carried) = (None, UP, ZERO);
        if stroke.depends_on_lie() {
            let support = total_support(contacts).filter(|&it| Bore::is_ground_like(it));
            if let Some((lie, support)) = contacts.lie().zip(support) {
                (surface, normal) = (Some(environment.surface(lie.surface)), support);
                carried = lie.surface_motion().velocity;
            }
        }
        let stroke = environment.club_heads.applied_to(*stroke);
        let (velocity, spin) =
            stroke.resolve(&self.simulation.ball(slot).properties, surface, normal)?;
        let spin = if environment.settings.model == Model::Classic { ZERO } else { spin };
        self.change_ball(slot, |ball| {
            ball.restart(Twist { velocity: velocity + carried, spin });
            ball.penalised = false;
        });
        self.make_home(slot);
        Ok(())
    }

    /// Gathers the contacts that a ball would have at `centre`.
    pub(super) fn look_around(&mut self, slot: u32, centre: Vec3) {
        let ball = &self.simulation.balls[slot].state;
        gather_within_a_hop(
            &mut self.simulation.contacts,
            &self.environment,
            ball,
            centre,
            self.clock.time,
        );
        if self.simulation.contacts.lie().is_none() {
            let query =
                Query { centre, time: self.clock.time, ignored: &ball.ignored, running: None };
            let range = Range::Step { distance: LIE_REACH * ball.properties.radius, duration: 0.0 };
            self.simulation.contacts.gather(
                &View::of(&self.environment, &ball.properties),
                &query,
                range,
            );
        }
    }

    /// For a ball that has just been put somewhere.
    pub(super) fn find_lie(&mut self, slot: u32) {
        self.look_around(slot, self.simulation.ball(slot).position);
        let (lie, ball) = (self.simulation.contacts.lie(), &mut self.simulation.balls[slot].state);
        (ball.lie, ball.touched_at) =
            (lie.map(|it| it.surface), lie.map(|it| ball.position.y - it.gap));
    }

    /// For a ball whose contacts have just been gathered.
    pub(super) fn make_home(&mut self, slot: u32) {
        self.set_home(slot, self.simulation.ball(slot).position);
    }

    /// Has a ball put back to `position`, where contacts have just been gathered.
    pub(super) fn set_home(&mut self, slot: u32, position: Vec3) {
        let obstacle = self.simulation.contacts.lie().and_then(|lie| lie.obstacle);
        let anchor =
            obstacle.and_then(|id| Anchor::new(&self.environment, id, position, self.time()));
        let ball = &mut self.simulation.balls[slot].state;
        (ball.home, ball.home_anchor) = (position, anchor);
    }
}

pub(super) fn gather_within_a_hop(
    contacts: &mut Contacts,
    environment: &Environment,
    ball: &BallState,
    centre: Vec3,
    time: f64,
) {
    let query = Query { centre, time, ignored: &ball.ignored, running: None };
    contacts.gather(&View::of(environment, &ball.properties), &query, Range::Hop);
}

/// The direction of all that holds a ball up. In a gully it is that of neither side.
fn total_support(contacts: &Contacts) -> Option<Vec3> {
    let active = contacts.active().iter().take(MAX_HALF_SPACES);
    let free: ArrayVec<_, MAX_HALF_SPACES> =
        active.map(|it| HalfSpace { normal: it.normal, least: 0.0 }).collect();
    let (fall, _) = project_into(-UP, &free)?;
    let lie = contacts.lie()?.normal;
    Some(if free.len() == 1 { lie } else { direction_or(fall + UP, lie) })
}
