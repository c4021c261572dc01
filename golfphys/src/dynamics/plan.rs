//! A segment in sustained contact. It runs in the tangent planes of its supports. What their
//! curves add to the load is reckoned as a force, and the next segment turns the ball with them.

use arrayvec::ArrayVec;

use super::creases::{Creases, ROUND_A_CURVE};
use super::leg::Press;
use super::moment::SHORT_STEP;
use super::ride::Ride;
use super::{Body, Leg, Moment};
use crate::base::math::{Vec3, ZERO, across, max, min, sqrt};
use crate::base::tolerance::{GENTLE, GRIPPING, UNFORCED};
use crate::collision::{ContactPoint, Contacts};
use crate::geometry::Path;
use crate::physics::ball::MotionState;
use crate::physics::response::{Limit, MAX_LIMITS, Manifold, Span, Twist, nearest_allowed};

/// The most that a support's normal turns in one segment, in rad.
const MOST_TURN: f64 = 0.1;
/// The most that a support itself turns in one segment, in rad.
const MOST_SWING: f64 = 0.02;
/// A ball on several supports stands if it would gain less than this share of what its weight
/// gives, which is the error left by solving for friction in rounds.
const STUCK: f64 = 1.0e-3;

pub(super) struct Plan {
    /// In the frame of the `ride`, if there is one.
    pub leg: Leg,
    pub ride: Option<Ride>,
    /// The place of the support that bears most.
    pub main: usize,
    /// Each support's pending impulse, and how fast that is spent.
    pub pending: [(f64, f64); MAX_LIMITS],
}

/// What one support asks of the ball, in m/s² along its normal.
#[derive(Clone, Copy)]
struct Demand {
    /// To follow its curve.
    bend: f64,
    /// The impulse of creases, in m/s.
    pending: f64,
    /// The pull away from it that the ball's hold withstands.
    held: Option<f64>,
}

pub(super) struct Planner<'a> {
    pub moment: &'a Moment<'a>,
    pub body: &'a Body,
    pub contacts: &'a Contacts,
    pub supports: &'a [ContactPoint],
}

impl Planner<'_> {
    /// The next segment, of at most `left` seconds; `None` if no support bears anything.
    #[inline(never)]
    pub fn plan(&self, left: f64) -> Option<Plan> {
        let Self { moment, body, supports, .. } = *self;
        // A crease's impulse is spread over the step, and must not be spread thinner at a low tick rate.
        let left = if body.memory.hold > 0.0 { min(left, SHORT_STEP) } else { left };
        let longest = moment.ground_step(body, left);
        let step = supports.iter().fold(longest, |step, it| self.step_on(it, moment.weight, step));
        let carried = supports.first()?.surface_motion().velocity;
        let applied = moment.on_ground(body, body.twist.spin, carried, step);
        // The air acts otherwise on a flying ball, and may press it straight back.
        self.plan_under(applied, step).or_else(|| self.plan_under(moment.in_air(body), step))
    }

    fn plan_under(&self, mut applied: Vec3, mut step: f64) -> Option<Plan> {
        let Self { moment, body, supports, .. } = *self;
        for support in supports {
            applied -= support.normal * moment.surface(support.surface).adhesion;
        }
        let demands: ArrayVec<Demand, MAX_LIMITS> =
            supports.iter().map(|support| self.demand(support, applied)).collect();
        let (mut limits, mut held) = (ArrayVec::<Limit, MAX_LIMITS>::new(), applied);
        for pull in demands.iter().filter_map(|demand| demand.held) {
            step = min(step, body.memory.hold / pull.abs());
        }
        for (support, demand) in supports.iter().zip(&demands) {
            let least = support.following(body.twist.velocity) + demand.extra(step);
            limits.push(Limit { normal: support.normal, least });
            held -= support.normal * demand.held.unwrap_or(0.0);
        }
        let loads = nearest_allowed(held, &limits).map_or([1.0; MAX_LIMITS], |(_, loads)| loads);
        let is_loaded = |place: &usize| loads[*place] > UNFORCED;
        let heaviest = (0..supports.len())
            .filter(is_loaded)
            .reduce(|a, b| if loads[b] > loads[a] { b } else { a });
        let main = heaviest.or_else(|| demands.iter().position(|demand| demand.held.is_some()))?;

        let ride = Ride::on(moment, &supports[main]);
        let is_idle =
            |place: usize| place == main || (!is_loaded(&place) && self.moves_with(place, main));
        let alone = (0..supports.len())
            .all(is_idle)
            .then(|| self.plan_alone(main, &demands, ride, applied, step));
        alone.flatten().or_else(|| {
            // The force that gives each support that bears the ball the load of its demand.
            let (mut span, mut extra, step) = (Span::default(), ZERO, min(step, SHORT_STEP));
            let mut pending = [(0.0, 0.0); MAX_LIMITS];
            for place in (0..supports.len())
                .filter(|place| is_loaded(place) || demands[*place].held.is_some())
            {
                let (normal, demand) = (supports[place].normal, demands[place].extra(step));
                if let Some((way, cosine)) = span.towards(normal) {
                    extra += way * ((demand - extra.dot(&normal)) / cosine);
                }
                span.take(normal);
                pending[place] = (max(demands[place].pending, 0.0), demand);
            }
            let leg = self.in_frame(main, ride, held, step, |start, applied, drift| {
                self.joint_leg(main, start, (applied - extra, drift), step)
            });
            let drain = [demands.iter().filter_map(|it| it.held).fold(applied.norm(), min), 0.0];
            Some(Plan { leg: Leg { drain, ..leg }, ride, main, pending })
        })
    }

    fn moves_with(&self, place: usize, main: usize) -> bool {
        let (a, b) = (&self.supports[place], &self.supports[main]);
        a.obstacle == b.obstacle || !(a.moves() || b.moves())
    }

    /// `step`, or as long as the tangent plane can stand for a support that is curved or turns.
    fn step_on(&self, support: &ContactPoint, applied: Vec3, mut step: f64) -> f64 {
        if support.motion.spin != ZERO || support.acceleration != ZERO {
            step = min(min(step, SHORT_STEP), MOST_SWING / support.motion.spin.norm());
        }
        if support.curvature.is_flat() {
            return step;
        }
        let longest = |velocity| {
            let stray = self.moment.view.tolerance / support.curvature.centripetal(velocity).abs();
            min(MOST_TURN / support.curvature.turn_rate(velocity), sqrt(stray))
        };
        let along = support.tangent_velocity(self.body.twist.velocity);
        step = min(step, longest(along));
        min(step, longest(along + across(applied, support.normal) * (0.5 * step)))
    }

    fn demand(&self, support: &ContactPoint, applied: Vec3) -> Demand {
        let Self { moment, body, contacts, .. } = *self;
        let (creases, velocity) = (Creases { moment, contacts }, body.twist.velocity);
        let likeness = |it: &&super::Support| it.normal.dot(&support.normal);
        let nearest = body
            .memory
            .supports
            .iter()
            .reduce(|a, b| if likeness(&b) > likeness(&a) { b } else { a });
        let mut pending =
            nearest.filter(|it| likeness(it) >= ROUND_A_CURVE).map_or(0.0, |it| it.pending);
        if support.tangent_velocity(velocity).norm_squared() <= GENTLE * GENTLE {
            // Only a lasting load may hold a ball that has stopped.
            pending = min(pending, 0.0);
        }
        let is_facet = support.is_flat() || creases.is_glued(body, support, pending);
        let bend = if is_facet { 0.0 } else { -support.centripetal(velocity) };
        let pull = applied.dot(&support.normal) - support.following(velocity);
        let is_held = is_facet && pull >= 0.0 && creases.clings_to(body, support.normal);
        Demand { bend, pending, held: is_held.then_some(pull) }
    }

    /// A segment on one support, if that presses the ball on no other.
    fn plan_alone(
        &self,
        main: usize,
        demands: &[Demand],
        ride: Option<Ride>,
        applied: Vec3,
        step: f64,
    ) -> Option<Plan> {
        let Self { moment, body, supports, .. } = *self;
        let (support, Demand { bend, pending, .. }) = (&supports[main], demands[main]);
        let (surface, belt) =
            (moment.surface(support.surface), across(support.belt, support.normal));
        let mut pendings = [(0.0, 0.0); MAX_LIMITS];
        let leg = self.in_frame(main, ride, applied, step, |start, applied, drift| {
            let pressing = -applied.dot(&support.normal);
            let press = Press::new(support.normal, pressing + bend, pending, step);
            pendings[main] = (pending, press.load - pressing);
            let start = Twist { velocity: start.velocity - belt, ..start };
            let leg = Leg::stride(moment, body, surface, (start, applied, drift), press, step);
            if belt == ZERO {
                return leg;
            }
            let path = Path { velocity: leg.path.velocity + belt, ..leg.path };
            let end = Twist { velocity: leg.end.velocity + belt, ..leg.end };
            Leg { drain: leg.drain, ..Leg::along(path, end, leg.state) }
        });
        let is_clear = |place: usize| {
            let gain = supports[place].normal.dot(&leg.path.acceleration);
            let Demand { bend, held, .. } = demands[place];
            place == main || (gain >= bend - UNFORCED && (held.is_none() || gain <= UNFORCED))
        };
        (0..supports.len()).all(is_clear).then_some(Plan { leg, ride, main, pending: pendings })
    }

    /// The leg that `solve` makes from the ball's motion, acceleration and drift of spin, as the
    /// main support sees them.
    #[inline(always)]
    fn in_frame(
        &self,
        main: usize,
        ride: Option<Ride>,
        applied: Vec3,
        step: f64,
        mut solve: impl FnMut(Twist, Vec3, Option<Vec3>) -> Leg,
    ) -> Leg {
        let (support, body) = (&self.supports[main], self.body);
        let mut start = body.twist - support.motion;
        if !self.moment.forces.law.spins {
            start.spin = ZERO;
        }
        let still = Twist { velocity: across(support.belt, support.normal), spin: ZERO };
        if self.moment.forces.law.speed(start - still) <= GRIPPING {
            start = still;
        }
        let mut leg = Leg::steady(body.position, start, body.state, step);
        // Inertial forces depend on the motion that they cause, so each pass corrects the last.
        for _ in 0..if support.motion.spin == ZERO { 1 } else { 3 } {
            let seen = ride.map(|ride| ride.apparent(applied, &leg, start.spin));
            leg = solve(start, seen.map_or(applied, |it| it.0), seen.map(|it| it.1));
        }
        leg
    }

    /// A segment on several supports.
    fn joint_leg(
        &self,
        main: usize,
        start: Twist,
        (applied, drift): (Vec3, Option<Vec3>),
        step: f64,
    ) -> Leg {
        let Self { moment, body, supports, .. } = *self;
        let (law, carrier, mut manifold) =
            (&moment.forces.law, &supports[main], Manifold::default());
        let opposes = |place: usize| supports[place].normal.dot(&carrier.normal) < 0.0;
        let is_pinched = (0..supports.len()).any(|it| opposes(it) && !self.moves_with(it, main));
        // What would drive the ball faster is left to the next impact, which watches for a pinch.
        for (place, support) in supports.iter().enumerate() {
            let (normal, mut least) = (support.normal, 0.0);
            if self.moves_with(place, main) {
                if is_pinched {
                    least = -max(support.following(body.twist.velocity), 0.0) * step;
                }
            } else {
                let carried = ContactPoint { normal, ..*carrier }.following(body.twist.velocity);
                let gain = min(support.following(body.twist.velocity), 0.0) - carried;
                least =
                    (support.motion.velocity - carrier.motion.velocity).dot(&normal) + gain * step;
            }
            let moving = support.surface_motion() - carrier.motion;
            let speed = (start.velocity - moving.velocity).norm();
            manifold.push(
                Limit { normal, least },
                law.grip(moment.surface(support.surface), moving, speed),
            );
        }
        let spin = drift.filter(|_| law.spins).unwrap_or(ZERO);
        let gain = Twist { velocity: applied, spin } * step;
        let mut after = |from: Twist| manifold.solve(law, from + gain).unwrap_or(from);
        let mut end = after(start);

        let still = carrier.surface_motion() - carrier.motion;
        let is_stuck = |it: Twist| law.speed(it - still) <= STUCK * applied.norm() * step;
        if is_stuck(end) {
            // A ball also stops at the top of a climb, where nothing holds it.
            if law.speed(start - still) <= GENTLE && (start == still || is_stuck(after(still))) {
                return Leg::steady(body.position, still, MotionState::Resting, step);
            }
            end = still;
        }
        let slip = law.slip(end - still, carrier.normal).norm();
        let rolls = law.spins && slip <= GENTLE + STUCK * law.speed(end - still);
        let acceleration = (end.velocity - start.velocity) / step;
        let path =
            Path { start: body.position, velocity: start.velocity, acceleration, duration: step };
        Leg::along(path, end, if rolls { MotionState::Rolling } else { MotionState::Sliding })
    }
}

impl Demand {
    /// All that it asks beyond a plane's, over a `step`. Among several supports no debt is kept.
    fn extra(&self, step: f64) -> f64 {
        self.bend + max(self.pending, 0.0) / step
    }
}
