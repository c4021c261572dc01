//! A ball strikes the course or a driven obstacle.

use arrayvec::ArrayVec;

use super::solver::impact_on_several;
use super::{BallStep, Pinch};
use crate::base::constants::{
    CREASE_CROSSING_SPEED, FOLLOWED_TURN_COSINE, MIN_IMPACT_SPEED, NORMAL_SPEED_EPSILON,
    PINCH_SPEED_GAIN, PINCH_TIME, TOUCHING, WALL_COSINE,
};
use crate::base::math::{Vec3, ZERO, max, min, sqrt};
use crate::collision::ContactPoint;
use crate::environment::event::{Event, EventKind};
use crate::geometry::{HalfSpace, MAX_HALF_SPACES, project_into};
use crate::physics::response::{ContactLaw, Twist, hop_is_low};

/// How an impact has turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    NoImpact,
    Resolved,
    /// Driven parts leave the ball no velocity, or only one that is too fast. Nothing has changed.
    Pinched,
}

impl BallStep<'_> {
    /// Whether the ball touches `contact`, or will within `lookahead`.
    #[inline]
    pub(super) fn is_due(&self, contact: &ContactPoint, lookahead: f64) -> bool {
        contact.gap
            <= TOUCHING + max(-contact.normal_velocity(self.ball.twist.velocity), 0.0) * lookahead
    }

    /// What is left of an `acceleration` once the contacts that the ball runs along have borne their part.
    pub(super) fn unsupported(&self, acceleration: Vec3) -> Vec3 {
        let velocity = self.ball.twist.velocity;
        let runs_along = |it: &&ContactPoint| {
            it.gap <= self.context.view.tolerance
                && it.normal_velocity(velocity).abs() <= MIN_IMPACT_SPEED
        };
        let limit = |it: &ContactPoint| HalfSpace {
            normal: it.normal,
            least: it.acceleration_to_follow(velocity),
        };
        let limits: ArrayVec<_, MAX_HALF_SPACES> =
            self.contacts.active().iter().filter(runs_along).map(limit).collect();
        project_into(acceleration, &limits).map_or(acceleration, |it| it.0)
    }

    /// Whether the ball would bounce off `contact`, and not only come to press on it.
    pub(super) fn would_bounce(&self, contact: &ContactPoint) -> bool {
        let (context, ball) = (&self.context, &*self.ball);
        let velocity = ball.twist.velocity;
        let approach = -contact.normal_velocity(velocity);
        if approach <= MIN_IMPACT_SPEED {
            return false;
        }
        let weight = self.unsupported(context.weight);
        // Friction or wind may have driven it here, so its last acceleration counts too. What took it
        // round an edge does not: that ends with the edge.
        let driven = match ball.supports[..] {
            [only] => {
                ball.acceleration - only.normal * min(ball.acceleration.dot(&only.normal), 0.0)
            }
            _ => ball.acceleration,
        };
        let mut closing = max(
            context.closing_acceleration(contact, velocity, weight),
            context.closing_acceleration(contact, velocity, driven),
        );
        if ball.presses_on_body
            || ball.supports.iter().any(|it| it.normal.dot(&contact.normal) >= FOLLOWED_TURN_COSINE)
        {
            // What has kept it there is not known, and its whole weight is the measure.
            closing = max(closing, context.weight.norm());
        }
        !hop_is_low(approach, closing, context.surface(contact.surface).hop_height)
    }

    /// Resolves the hardest impact that is due within `lookahead`, together with the other contacts
    /// that take part in it, and raises its event. A touch too slight to bounce raises none. With
    /// `skips_slight_touches` it is not resolved either, since the solver will do that.
    pub(super) fn resolve_impact(&mut self, lookahead: f64, skips_slight_touches: bool) -> Outcome {
        let (context, before) = (self.context, self.ball.twist);
        let approach = |contact: &ContactPoint| -contact.normal_velocity(before.velocity);
        let is_struck = |it: &ContactPoint| {
            approach(it) > NORMAL_SPEED_EPSILON
                && self.is_due(it, lookahead)
                && !context.is_prop(it)
        };
        if !self.contacts.active().iter().any(is_struck) {
            return Outcome::NoImpact;
        }
        // An impact that is resolved early is shared only with what will be near when it is due.
        let waits = self.contacts.active().iter().filter(|it| is_struck(it));
        let wait = waits.map(|it| max(it.gap, 0.0) / approach(it)).fold(lookahead, min);
        // The ball cannot reach what is behind the tangent plane that it strikes, as a post's next edges are.
        let is_behind = |it: &ContactPoint| {
            let mut struck = self.contacts.active().iter().filter(|it| is_struck(it));
            struck.any(|front| it.height_above(front, context.view.radius) < -TOUCHING)
        };
        // A slight touch of the facet under the ball must not make an impact of the crease just ahead.
        let is_crease_ahead = |it: &ContactPoint| {
            approach(it) >= CREASE_CROSSING_SPEED
                && self.face_before_concave_crease(it, f64::INFINITY).is_some()
        };
        let is_near = |it: &&ContactPoint| {
            is_struck(it)
                || (it.gap - approach(it) * wait <= context.view.tolerance
                    && !context.is_prop(it)
                    && !is_behind(it)
                    && !is_crease_ahead(it))
        };
        let near: ArrayVec<&ContactPoint, MAX_HALF_SPACES> =
            self.contacts.active().iter().filter(is_near).collect();
        let harder = |a: usize, b: usize| {
            if approach(near[b]) > approach(near[a]) + NORMAL_SPEED_EPSILON { b } else { a }
        };
        let mut index =
            (0..near.len()).filter(|&it| is_struck(near[it])).reduce(harder).unwrap_or(0);
        if near.len() > 1 && self.bounce_alone(&near, index, true).is_none() {
            // What is only a seam away takes part in the impact, and may be the hardest of it.
            index = (0..near.len()).fold(index, harder);
        }
        let struck = near[index];
        let bounces = self.would_bounce(struck);
        if skips_slight_touches && !bounces {
            return Outcome::NoImpact;
        }

        let bounce = |is_inelastic| {
            self.bounce_alone(&near, index, is_inelastic)
                .or_else(|| impact_on_several(&context, before, &near, is_inelastic))
        };
        let part_speed = near.iter().fold(0.0, |most, it| max(most, it.motion.velocity.norm()));
        let (mut after, mut pinch) = (bounce(!bounces), self.ball.pinch);
        if part_speed > 0.0 {
            pinch = self.pinch_by(part_speed);
            let most = max(pinch.speed_limit(), context.law().speed(before));
            let is_modest = |it: &Twist| it.velocity.norm() <= most;
            after = after.filter(is_modest).or_else(|| bounce(true).filter(is_modest));
        }
        let Some(mut after) = after else { return Outcome::Pinched };
        let kick = context.surface(struck.surface).bumper_speed;
        if bounces && kick > 0.0 {
            let limits: ArrayVec<_, MAX_HALF_SPACES> =
                near.iter().map(|it| it.velocity_limit()).collect();
            after.velocity = project_into(after.velocity + struck.normal * kick, &limits)
                .map_or(ZERO, |it| it.0);
        }
        let ball = &mut *self.ball;
        ball.set_twist(ContactLaw::limited(after));
        ball.pinch = pinch;
        if bounces {
            let is_wall =
                -context.weight.dot(&struck.normal) <= WALL_COSINE * context.weight.norm();
            ball.last_facet = is_wall.then(|| (struck.normal, struck.normal.dot(&ball.position)));
            ball.crease_impulse = 0.0;
            let event = context.event_at(ball, EventKind::Impact, struck);
            self.events.push(impact_event(
                event,
                approach(struck),
                before.velocity,
                ball.properties.mass,
            ));
        }
        Outcome::Resolved
    }

    /// The bounce off the contact at `index`, if the others take no part in it.
    fn bounce_alone(
        &self,
        near: &[&ContactPoint],
        index: usize,
        is_inelastic: bool,
    ) -> Option<Twist> {
        let (struck, before, law) = (near[index], self.ball.twist, self.context.law());
        let (surface, moving) = (self.context.surface(struck.surface), struck.surface_motion());
        let after = law.bounce(surface, before - moving, struck.normal, is_inelastic) + moving;
        // Facets of one slope share a crater. On rigid ones, the first that is touched takes the impact.
        let is_same_ground = |other: &ContactPoint| {
            other.normal.dot(&struck.normal) >= self.context.view.environment.derived.smooth_cosine
                && (other.gap > TOUCHING || law.dents(surface))
        };
        let takes_no_part = |(place, other): (usize, &&ContactPoint)| {
            place == index
                || (other.normal_velocity(after.velocity) >= -NORMAL_SPEED_EPSILON
                    && (other.normal_velocity(before.velocity) >= -NORMAL_SPEED_EPSILON
                        || is_same_ground(other)))
        };
        near.iter().enumerate().all(takes_no_part).then_some(after)
    }

    /// The ball's pinch, once a driven part of this speed touches it now.
    pub(super) fn pinch_by(&self, part_speed: f64) -> Pinch {
        let (last, time, speed) =
            (self.ball.pinch, self.context.now, self.context.law().speed(self.ball.twist));
        if last.part_speed == 0.0 || time - last.time > PINCH_TIME {
            return Pinch { own_speed: speed, part_speed, time };
        }
        let fall =
            max(self.context.weight.dot(&self.ball.twist.velocity), 0.0) * (time - last.time);
        let own_speed = min(speed, sqrt(last.own_speed * last.own_speed + 2.0 * fall));
        Pinch { own_speed, part_speed: max(last.part_speed, part_speed), time }
    }
}

impl Pinch {
    /// The fastest that the parts may leave the ball, in m/s.
    pub fn speed_limit(&self) -> f64 {
        self.own_speed + PINCH_SPEED_GAIN * self.part_speed + MIN_IMPACT_SPEED
    }
}

/// Completes the `event` of an impact, which holds the motion after it.
pub(super) fn impact_event(
    event: Event,
    approach_speed: f64,
    velocity_before: Vec3,
    mass: f64,
) -> Event {
    Event {
        approach_speed,
        velocity_before,
        impulse: (event.velocity_after - velocity_before) * mass,
        ..event
    }
}
