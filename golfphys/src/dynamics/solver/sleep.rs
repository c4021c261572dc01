//! When an island comes to rest.

use super::island::Island;
use crate::base::constants::{CREEP_SPEED, SLEEP_SPEED, STEADY_ENERGY_SHARE};
use crate::base::math::{Vec3, min};
use crate::physics::response::Twist;
use crate::physics::sleep::SleepTimer;

/// Speeds below this are rounding, in m/s, and are no sign that anything topples.
const ROUNDING: f64 = 1.0e-12;

impl Island<'_> {
    /// Runs the sleep timers for a step that has taken `elapsed`. Balls rest together, even on
    /// something that moves. They sleep only if nothing moves, and only at the end of a tick, since
    /// what moves wakes balls only between ticks.
    pub(super) fn update_sleep(&mut self, elapsed: f64) {
        if (0..self.members.len()).any(|member| !self.ball(member).is_in_solver()) {
            return;
        }
        let carrier = self.carrier();
        let mut balls = GroupSleep::default();
        let stop_speed =
            if self.members.len() > 2 && carrier.is_none() { CREEP_SPEED } else { SLEEP_SPEED };
        for member in self.members {
            let ball = &mut self.balls[member.slot];
            let (law, ball) = (&ball.forces.law, &mut ball.state);
            let carried = carrier.map(|it| it.at(ball.position));
            let speed = law.speed(ball.twist);
            let speed = carried.map_or(speed, |it| min(speed, law.speed(ball.twist - it)));
            ball.sleep.update(speed, ball.position, elapsed);
            // A ball that is being pushed out of an overlap has not stopped, though it has no velocity.
            let is_pushed = carrier.is_none()
                && (ball.position - member.position).norm() > stop_speed * elapsed;
            balls.add(&ball.sleep, speed, speed < stop_speed && !is_pushed, ball.properties.mass);
        }
        let mut props = GroupSleep::default();
        for prop in &mut self.work.props {
            let speed = prop.top_speed();
            prop.sleep.update(speed, prop.tracked_point(), elapsed);
            props.add(&prop.sleep, speed, speed < SLEEP_SPEED, 1.0);
        }
        let loses_a_ball = balls.is_at_rest() && self.hole_paired_balls();
        balls.is_any_running |= loses_a_ball;
        if balls.must_restart() || loses_a_ball {
            self.members
                .iter()
                .for_each(|member| self.balls[member.slot].state.sleep = SleepTimer::default());
        }
        if props.must_restart() {
            self.work.props.iter_mut().for_each(|prop| prop.sleep = SleepTimer::default());
        }

        let is_carried = |member: usize| {
            self.work.members[member].contacts.active().iter().any(|it| {
                it.gap <= self.environment.derived.seam_tolerance
                    && it.carries()
                    && self.prop_of(it).is_none()
            })
        };
        let sleeps = balls.is_at_rest()
            && props.is_at_rest()
            && self.now == self.tick.end
            && !(0..self.members.len()).any(is_carried);
        let rests = sleeps || (balls.is_at_rest() && (carrier.is_some() || !props.is_at_rest()));
        for member in (0..self.members.len()).filter(|_| rests) {
            let lie = self.work.members[member].lie;
            let mut step = self.step_of(member);
            if sleeps {
                step.ball.twist = Twist::STILL;
            }
            if !step.rest(lie) && sleeps {
                step.ball.fall_asleep(step.context.tick.start);
            }
        }
        for prop in self.work.props.iter_mut().filter(|_| sleeps) {
            prop.fall_asleep();
        }
        self.store_props();
    }

    /// Holes the balls that have stopped in a cup beside another ball, and says whether there are any. Balls
    /// pass through a holed one, so a ball that leans on it must not fall asleep.
    fn hole_paired_balls(&mut self) -> bool {
        let mut is_any_holed = false;
        for pair in 0..self.work.pairs.len() {
            for member in self.work.pairs[pair].members {
                is_any_holed |= self.step_of(member as usize).hole_if_held().is_some();
            }
        }
        is_any_holed
    }

    /// What the first ball that lies on something that moves lies on.
    pub(super) fn carrier(&self) -> Option<CarriedMotion> {
        self.work.members[..self.members.len()].iter().find_map(|work| {
            let lie = Some(&work.contacts.active()[work.lie?]).filter(|it| it.carries())?;
            Some(CarriedMotion { centre: work.position, twist: lie.surface_motion() })
        })
    }
}

/// How a ball at `centre` moves if it rests on something that moves.
#[derive(Clone, Copy)]
pub(super) struct CarriedMotion {
    centre: Vec3,
    twist: Twist,
}

impl CarriedMotion {
    /// The same for a ball at another `position`.
    pub fn at(&self, position: Vec3) -> Twist {
        let Self { centre, twist } = *self;
        Twist { velocity: twist.velocity + twist.spin.cross(&(position - centre)), ..twist }
    }
}

/// The timers of several bodies together.
#[derive(Default)]
struct GroupSleep {
    is_any_running: bool,
    /// Twice the kinetic energy that they have gained over their reference speeds, past what is allowed, in J.
    gain: f64,
}

impl GroupSleep {
    fn add(&mut self, timer: &SleepTimer, speed: f64, has_stopped: bool, mass: f64) {
        self.is_any_running |= !timer.has_run_out(has_stopped);
        let allowed = (1.0 + STEADY_ENERGY_SHARE) * timer.reference_speed * timer.reference_speed;
        self.gain += mass * (speed * speed - allowed - ROUNDING * ROUNDING);
    }

    fn is_at_rest(&self) -> bool {
        !self.is_any_running && self.gain <= 0.0
    }

    fn must_restart(&self) -> bool {
        !self.is_any_running && self.gain > 0.0
    }
}
