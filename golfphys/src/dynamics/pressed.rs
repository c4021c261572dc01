//! One ball's part in a step that it shares with the balls that press on it. It heeds all that it
//! could meet in that step (speculative contacts).

use arrayvec::ArrayVec;

use super::impact::{Blow, SQUEEZED, fastest_of, give_way};
use super::segment::passes_gate;
use super::{Interval, Leg, Moment, Mover, SLEEP_SPEED, Stepper};
use crate::base::math::{Vec3, ZERO, max};
use crate::base::tolerance::GENTLE;
use crate::collision::{ContactPoint, Contacts, Range};
use crate::environment::Environment;
use crate::geometry::Path;
use crate::physics::ball::MotionState;
use crate::physics::response::{
    ContactLaw, Limit, MAX_LIMITS, Manifold, Traction, Twist, nearest_allowed,
};

#[derive(Clone, Debug)]
pub(crate) struct Pressed {
    /// What the forces add to its velocity in the step.
    pub gain: Vec3,
    contacts: ArrayVec<ContactPoint, MAX_LIMITS>,
    manifold: Manifold,
    /// On its way through the step, in m.
    room: ArrayVec<Limit, MAX_LIMITS>,
    /// How far each contact has pushed that way.
    pushes: [f64; MAX_LIMITS],
    pub law: ContactLaw,
}

impl Pressed {
    /// Finds what the ball could meet within `distance`, and lets it strike what it nears fast.
    pub fn begin(
        mover: &mut Mover,
        (environment, contacts): (&Environment, &mut Contacts),
        interval: &Interval,
        distance: f64,
    ) -> Self {
        let stepper = &mut mover.stepper(environment, contacts, interval);
        stepper.release();
        Self::heed(stepper, distance)
    }

    fn heed(stepper: &mut Stepper, distance: f64) -> Self {
        let (moment, step) = (&stepper.moment(), stepper.left());
        let mut contacts = ArrayVec::new();
        loop {
            stepper.gather(Range::Step { distance, duration: step });
            if !passes_gate(stepper, distance)
                && (stepper.touches_water(moment)
                    || (strike(stepper, moment) && has_room(stepper, moment)))
            {
                break;
            }
        }
        contacts.extend(stepper.contacts.active().iter().copied());

        let (body, law) = (&*stepper.body, moment.forces.law);
        let touches = |contact: &&ContactPoint| contact.gap <= moment.view.tolerance;
        let mut applied = match contacts.iter().find(touches) {
            Some(ground) => {
                moment.on_ground(body, body.twist.spin, ground.surface_motion().velocity, step)
            }
            None => moment.in_air(body),
        };
        for contact in contacts.iter().filter(touches) {
            applied -= contact.normal * moment.surface(contact.surface).adhesion;
        }
        let (mut manifold, room) = (Manifold::default(), room_in_step(&contacts, step));
        for contact in &contacts {
            let moving = contact.surface_motion();
            let speed = (body.twist.velocity - moving.velocity).norm();
            let grip = law.grip(moment.surface(contact.surface), moving, speed);
            manifold.push(limit_in_step(contact, step), grip);
        }
        Self { gain: applied * step, contacts, manifold, room, pushes: [0.0; MAX_LIMITS], law }
    }

    /// Starts the solve for `twist` from the `former` step's friction, and lets that build up for at
    /// most so many `rounds`.
    pub fn start(&mut self, twist: &mut Twist, former: &[Traction], step: f64, rounds: usize) {
        self.manifold.resume(&self.law, twist, former, step);
        for _ in 0..rounds {
            if self.relax(twist) <= GENTLE {
                break;
            }
        }
    }

    /// One round of that solve. It gives the largest change, in m/s.
    #[inline]
    pub fn relax(&mut self, twist: &mut Twist) -> f64 {
        if self.contacts.is_empty() {
            return 0.0;
        }
        self.manifold.press(&mut twist.velocity);
        let change = self.manifold.rub(&self.law, twist);
        self.manifold.press(&mut twist.velocity);
        change
    }

    /// The friction that the solve has found, of no more than `most` m/s² at each contact.
    pub fn tractions(&self, step: f64, most: f64) -> impl Iterator<Item = Traction> {
        self.manifold.tractions(step, most)
    }

    /// Keeps the ball's `way` through the step out of what it touches.
    #[inline]
    pub fn confine(&mut self, way: &mut Vec3) {
        if !self.room.is_empty() {
            let pushed = self.room.iter().zip(self.pushes);
            let free = pushed.fold(*way, |free, (limit, push)| free - limit.normal * push);
            (*way, self.pushes) =
                nearest_allowed(free, &self.room).unwrap_or((ZERO, [0.0; MAX_LIMITS]));
        }
    }

    /// What is left of a `force` once the contacts that confine the ball have borne what they can.
    pub fn unborne(&self, force: Vec3) -> Vec3 {
        let limits: ArrayVec<Limit, MAX_LIMITS> =
            self.confining().map(|it| Limit { normal: it.normal, least: 0.0 }).collect();
        nearest_allowed(force, &limits).map_or(force, |(left, _)| left)
    }

    /// Whether it is near anything that moves.
    pub fn is_carried(&self) -> bool {
        self.contacts.iter().any(ContactPoint::carries)
    }

    /// How fast an obstacle drives the ball, in m/s.
    pub fn driven(&self) -> f64 {
        self.confining().fold(0.0, |most, it| max(most, it.motion.velocity.dot(&it.normal)))
    }

    /// The speed of the fastest obstacle that it is near, in m/s.
    pub fn fastest(&self) -> f64 {
        fastest_of(&self.contacts)
    }

    fn confining(&self) -> impl Iterator<Item = &ContactPoint> {
        self.contacts.iter().zip(self.pushes).filter(|(_, push)| *push > 0.0).map(|it| it.0)
    }

    /// Lets the obstacle that drives the ball hardest pass through it, and begins the step again.
    /// False if none drives it.
    pub fn crush(
        &mut self,
        mover: &mut Mover,
        (environment, contacts): (&Environment, &mut Contacts),
        interval: &Interval,
        distance: f64,
    ) -> bool {
        let stepper = &mut mover.stepper(environment, contacts, interval);
        let driving: ArrayVec<ContactPoint, MAX_LIMITS> = self.confining().copied().collect();
        let is_crushed =
            give_way(&stepper.moment(), stepper.body, &driving, &mut stepper.trace.events);
        self.pushes = [0.0; MAX_LIMITS];
        if is_crushed {
            *self = Self::heed(stepper, distance);
        }
        is_crushed
    }

    /// Takes the ball along its `way` to the motion `end`, and says whether it may sleep. One that
    /// rests on something that moves may not.
    pub fn finish(
        &self,
        mover: &mut Mover,
        (environment, contacts): (&Environment, &mut Contacts),
        interval: &Interval,
        (way, end): (Vec3, Twist),
    ) -> bool {
        let stepper = &mut mover.stepper(environment, contacts, interval);
        let (moment, step) = (&stepper.moment(), stepper.left());
        let loaded = self.contacts.iter().zip(self.manifold.pushes).filter(|(_, push)| *push > 0.0);
        let lie = loaded.map(|it| it.0).reduce(|a, b| if b.normal.y > a.normal.y { b } else { a });
        let moving = lie.map_or(Twist::STILL, ContactPoint::surface_motion);
        // Balls do not rub on each other, so one on top of a heap would spin for ever.
        let (speed, memory) = ((end - moving).velocity.norm(), &mut stepper.body.memory);
        memory.slow_place += moving.velocity * step;
        let is_calm = memory.stays(stepper.body.position + way, speed, step);
        let (slow_time, is_carried) = (memory.slow_time, lie.is_some_and(ContactPoint::carries));
        let state = match lie {
            _ if is_calm && is_carried => MotionState::Resting,
            Some(lie)
                if self.law.spins && self.law.slip(end - moving, lie.normal).norm() <= GENTLE =>
            {
                MotionState::Rolling
            }
            None if speed >= SLEEP_SPEED => MotionState::Flying,
            _ => MotionState::Sliding,
        };
        let path = Path { velocity: way / step, ..Path::still(stepper.body.position, step) };
        stepper.body.set_velocity(stepper.body.twist);
        stepper.body.memory.supports.clear();
        stepper.body.lie = lie.map(|contact| contact.surface);
        stepper.drift(moment, &Leg::along(path, ContactLaw::limited(end), state), moving.velocity);
        stepper.body.memory.slow_time = slow_time;
        if state == MotionState::Resting {
            stepper.judge(moment, |rules| rules.rest(lie));
        }
        is_calm && !is_carried
    }
}

/// What a contact allows of the ball's velocity at the end of a `step`.
fn limit_in_step(contact: &ContactPoint, step: f64) -> Limit {
    let advance = (contact.motion.velocity + contact.acceleration * step).dot(&contact.normal);
    Limit { normal: contact.normal, least: advance - max(contact.gap, 0.0) / step }
}

/// What contacts allow of the ball's way through a `step`.
fn room_in_step(contacts: &[ContactPoint], step: f64) -> ArrayVec<Limit, MAX_LIMITS> {
    let limit = |it: &ContactPoint| {
        let advance = (it.motion.velocity + it.acceleration * (0.5 * step)).dot(&it.normal);
        Limit { normal: it.normal, least: advance * step - it.gap }
    };
    contacts.iter().map(limit).collect()
}

/// False if the ball is crushed, since it has no way out or would have to be fired.
fn has_room(stepper: &mut Stepper, moment: &Moment) -> bool {
    let (contacts, step) = (stepper.contacts.active(), stepper.left());
    if contacts.iter().all(|it| it.obstacle == contacts[0].obstacle) {
        return true;
    }
    let limits: ArrayVec<Limit, MAX_LIMITS> =
        contacts.iter().map(|it| limit_in_step(it, step)).collect();
    let fastest = contacts
        .iter()
        .fold(0.0, |most, it| max(most, (it.motion.velocity + it.acceleration * step).norm()));
    let is_modest = |(least, _): (Vec3, _)| least.norm() <= SQUEEZED * fastest;
    (nearest_allowed(ZERO, &limits).is_some_and(is_modest)
        && nearest_allowed(ZERO, &room_in_step(contacts, step)).is_some())
        || !give_way(moment, stepper.body, contacts, &mut stepper.trace.events)
}

/// Plays a hard impact that is due in this step at the step's start. False if the ball is crushed.
fn strike(stepper: &mut Stepper, moment: &Moment) -> bool {
    let (velocity, step) = (stepper.body.twist.velocity, stepper.left());
    let approach = |contact: &ContactPoint| -contact.normal_velocity(velocity);
    let is_due = |it: &&ContactPoint| it.gap <= max(approach(it) * step, moment.view.tolerance);
    let due: ArrayVec<ContactPoint, MAX_LIMITS> = stepper
        .contacts
        .active()
        .iter()
        .filter(is_due)
        .map(|it| ContactPoint { gap: 0.0, ..*it })
        .collect();
    let is_hard = |it: &ContactPoint| {
        approach(it) > GENTLE && !moment.hop_is_low(it, approach(it), moment.weight.norm(), 1.0)
    };
    !due.iter().any(is_hard)
        || Blow { moment, body: stepper.body, contacts: &due, turned: false }
            .resolve(&mut stepper.trace.events)
}
