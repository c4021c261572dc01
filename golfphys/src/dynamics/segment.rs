//! Any segment: the ball finds its contacts, settles what they do to it at once, plans the path that
//! follows, and keeps to that path until the contacts change.

use arrayvec::ArrayVec;

use super::impact::{fastest_of, give_way};
use super::plan::{Plan, Planner};
use super::settle::Settler;
use super::{Leg, Moment, SETTLING_TIME, Stepper, Support};
use crate::base::math::{Quat, ZERO, capped, max, min, sqrt};
use crate::base::tolerance::{SAME_NORMAL, TOUCHING};
use crate::collision::{ContactPoint, Range, Sweep};
use crate::geometry::Path;
use crate::physics::ball::MotionState;
use crate::physics::integrate::History;
use crate::physics::response::{Limit, MAX_LIMITS, Twist, nearest_allowed};

/// The length of a slide, in s.
const SLIDE_STEP: f64 = 1.0 / 2_000.0;
/// A one-way obstacle lets a ball pass where it leans against its direction by this sine or more,
/// which is far above the rounding of a mesh.
const FACING: f64 = 1.0e-3;

#[inline(never)]
pub(super) fn play_segment(stepper: &mut Stepper) {
    let moment = &stepper.moment();
    stepper.gather(Range::Touching);
    let is_between = is_between_things(stepper);
    let mut supports = ArrayVec::<ContactPoint, MAX_LIMITS>::new();
    if !stepper.contacts.active().is_empty() {
        if passes_gate(stepper, TOUCHING) || stepper.touches_water(moment) {
            return;
        }
        let (body, events) = (&mut *stepper.body, &mut stepper.trace.events);
        let Some(places) = (Settler { moment, body, contacts: stepper.contacts, events }).settle()
        else {
            return;
        };
        supports.extend(places.iter().map(|&place| stepper.contacts.active()[place]));
    }
    let planner =
        Planner { moment, body: stepper.body, contacts: stepper.contacts, supports: &supports };
    let began = stepper.elapsed;
    match planner.plan(stepper.left()) {
        Some(plan) => follow(stepper, moment, plan, &supports),
        None => fly(stepper, moment),
    }
    if is_between {
        doze(stepper, moment, stepper.elapsed - began);
    }
}

fn fly(stepper: &mut Stepper, moment: &Moment) {
    let mut history = stepper.body.history;
    let leg = Leg::flight(moment, stepper.body, &mut history, stepper.left());
    let sweep =
        Sweep { view: &moment.view, path: &leg.path, time: moment.now, supports: &[], ride: None };
    let clear = sweep.run(stepper.nearby, &stepper.body.ignored);
    stepper.body.history = if clear < leg.path.duration { History::default() } else { history };
    let (duration, entered) = stepper.cross_zones(moment, &leg, clear);
    if duration > 0.0 {
        stepper.arrive_in_air(&leg.cut(stepper.body.twist.spin, duration), &leg);
    }
    stepper.end_segment(entered);
}

fn follow(stepper: &mut Stepper, moment: &Moment, mut plan: Plan, supports: &[ContactPoint]) {
    let (main, rests) = (&supports[plan.main], plan.leg.state == MotionState::Resting);
    let sleeps = rests && !supports.iter().any(ContactPoint::carries);
    if sleeps {
        plan.leg =
            Leg::steady(stepper.body.position, Twist::STILL, MotionState::Resting, stepper.left());
        stepper.body.twist = Twist::STILL;
    }
    let spins = moment.forces.law.spins;
    let in_world = |leg: Leg| {
        let (leg, turn) = plan.ride.map_or((leg, Quat::identity()), |ride| ride.in_world(&leg));
        (
            Leg { end: Twist { spin: if spins { leg.end.spin } else { ZERO }, ..leg.end }, ..leg },
            turn,
        )
    };
    let (mut leg, mut turn) = in_world(plan.leg);
    let ride = plan.ride.map(|ride| ride.track(&plan.leg.path));
    let sweep = Sweep { view: &moment.view, path: &leg.path, time: moment.now, supports, ride };
    let clear = sweep.run(stepper.nearby, &stepper.body.ignored);
    let known = stepper.trace.events.len();
    let (duration, entered) = stepper.cross_zones(moment, &leg, clear);
    (stepper.body.history, stepper.body.lie) = (History::default(), Some(main.surface));
    if duration > 0.0 {
        if rests {
            let goes_back = stepper.judge(moment, |rules| rules.rest(Some(main)));
            // The rest begins before a moving zone passes over the ball.
            stepper.trace.events[known..].sort_by(|a, b| a.time.total_cmp(&b.time));
            if goes_back {
                return;
            }
        }
        if duration < leg.path.duration {
            (leg, turn) =
                in_world(plan.leg.cut(stepper.body.twist.spin - main.motion.spin, duration));
        }
        // What brushes past may bear most, though the ball stays where it lies.
        let over = supports.iter().map(|it| leg.path.velocity - it.surface_motion().velocity);
        let least = over.reduce(|a, b| if b.norm_squared() < a.norm_squared() { b } else { a });
        stepper.arrive(&leg, least.unwrap_or(ZERO));
        let memory = &mut stepper.body.memory;
        memory.supports.clear();
        for (support, (pending, spent)) in supports.iter().zip(plan.pending).take(3) {
            let normal = if plan.ride.is_some() && support.obstacle == main.obstacle {
                turn * support.normal
            } else {
                support.normal
            };
            memory.supports.push(Support { normal, pending: pending - spent * duration });
        }
        memory.walking = !rests && supports.len() == 1 && main.is_ground();
        stepper.body.asleep =
            sleeps && stepper.body.seat.is_none() && stepper.has_ended_tick() && entered.is_none();
    }
    stepper.end_segment(entered);
}

/// Lets a ball into a one-way obstacle that it is within `gap` of, and says whether there was one.
pub(super) fn passes_gate(stepper: &mut Stepper, gap: f64) -> bool {
    let (obstacles, now) = (&stepper.view.environment.obstacles, stepper.now());
    let gate = stepper.contacts.active().iter().filter(|it| it.gap <= gap).find_map(|contact| {
        let placed = obstacles.get(contact.obstacle?).ok()?;
        let way = placed.obstacle.one_way?;
        let facing = (placed.frame_at(now).pose.orientation * way).dot(&contact.normal);
        contact.obstacle.filter(|_| facing < -FACING)
    });
    stepper.body.ignored.extend(gate);
    gate.is_some()
}

/// Whether the ball touches several things, at once or by turns. On one alone it stops exactly, and
/// needs no rule for sleep.
fn is_between_things(stepper: &Stepper) -> bool {
    match stepper.contacts.active() {
        [] => false,
        [only] => {
            let is_other = |it: &Support| it.normal.dot(&only.normal) < SAME_NORMAL;
            only.is_flat() && stepper.body.memory.supports.iter().any(is_other)
        }
        _ => true,
    }
}

/// The rule for sleep, for a ball that has had the present contacts for `duration`.
fn doze(stepper: &mut Stepper, moment: &Moment, duration: f64) {
    let (contacts, body) = (stepper.contacts.active(), &mut *stepper.body);
    if !body.asleep
        && !contacts.iter().any(ContactPoint::carries)
        && body.memory.stays(body.position, moment.forces.law.speed(body.twist), duration)
        && (body.twist.velocity.dot(&body.memory.acceleration) <= 0.0
            || body.memory.slow_time >= SETTLING_TIME)
        && stepper.has_ended_tick()
    {
        stepper.fall_asleep();
    }
}

/// A step of fixed cost, for a ball whose contacts change too often to be followed one by one. It
/// slides along all that it could meet (speculative contacts). Its blows are left to the next tick,
/// so it loses no speed.
#[inline(never)]
pub(super) fn slide(stepper: &mut Stepper) {
    let (moment, step) = (&stepper.moment(), min(SLIDE_STEP, stepper.left()));
    let (start, gain) = (stepper.body.twist, moment.in_air(stepper.body) * step);
    // The centre is a radius from everything, so it crosses nothing.
    let longest = 0.5 * moment.view.radius;
    let distance = min((start.velocity.norm() + gain.norm()) * step, longest);
    stepper.gather(Range::Step { distance, duration: step });
    if passes_gate(stepper, distance) || stepper.touches_water(moment) {
        return;
    }
    let (contacts, is_between) = (stepper.contacts.active(), is_between_things(stepper));
    let allowed = |wish, most| {
        let limit = |it: &ContactPoint| {
            let least = it.motion.velocity.dot(&it.normal) - it.gap / step;
            Limit { normal: it.normal, least: min(least, most) }
        };
        let limits: ArrayVec<Limit, MAX_LIMITS> = contacts.iter().map(limit).collect();
        nearest_allowed(wish, &limits).map(|(velocity, _)| velocity)
    };
    let fastest = max(longest / step, 2.0 * fastest_of(contacts));
    let wish = capped(start.velocity, longest / step);
    let mut most = f64::INFINITY;
    if allowed(wish, most).is_none_or(|velocity| velocity.norm() > 2.0 * fastest) {
        if give_way(moment, stepper.body, contacts, &mut stepper.trace.events) {
            return;
        }
        most = 0.0;
    }
    let [without, with] = [wish, wish + gain].map(|wish| allowed(wish, most).unwrap_or(ZERO));
    let path = Path { velocity: capped(with, fastest), ..Path::still(stepper.body.position, step) };
    let mut end = Twist { velocity: start.velocity + (with - without), ..start };
    if !contacts.iter().any(ContactPoint::moves) {
        // Its way may lead uphill where its velocity does not.
        let most = start.velocity.norm_squared() + 2.0 * gain.dot(&path.velocity);
        end.velocity = capped(end.velocity, sqrt(max(most, 0.0)));
    }
    let state = if contacts.is_empty() { MotionState::Flying } else { MotionState::Sliding };
    stepper.body.set_velocity(start);
    stepper.drift(moment, &Leg::along(path, end, state), ZERO);
    if is_between {
        doze(stepper, moment, step);
    }
}
