//! The integrators: ways to carry a ball in free flight through one step.

use core::str::FromStr;

use super::kinematics::Kinematics;
use super::runge_kutta::{Rates, Tolerance, controlled_step};
use crate::base::constants::INSTANT;
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, min};

/// How a ball in flight is carried on. All but `Adaptive` take one step a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Integrator {
    /// Almeida's (2010) form of Euler's method: x += v·dt + ½a·dt², then v += a·dt. First order.
    Euler,
    /// v += a·dt, then x += v·dt, as in general engines. First order.
    SemiImplicitEuler,
    /// Störmer's x' = 2x − x_prev + a·dt², as in Jakobsen (2001). Second order.
    Verlet,
    /// Second order, with one evaluation of the forces a step.
    VelocityVerlet,
    /// The classical Runge-Kutta method. Fourth order, with four evaluations a step.
    Rk4,
    /// Cash and Karp's (1990) fifth-order method, in error-controlled steps that span many ticks.
    /// The path does not depend on the tick rate.
    #[default]
    Adaptive,
    /// The textbook's form of Euler's method: x += v·dt, then v += a·dt. First order.
    ExplicitEuler,
}

/// What the Verlet forms remember from one step to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// The last step's length. 0 means that there is no history.
    pub step: f64,
    pub acceleration: Vec3,
    pub decay: f64,
    pub displacement: Vec3,
}

impl Integrator {
    /// Every integrator.
    pub const ALL: &[Self] = &[
        Self::Euler,
        Self::SemiImplicitEuler,
        Self::Verlet,
        Self::VelocityVerlet,
        Self::Rk4,
        Self::Adaptive,
        Self::ExplicitEuler,
    ];

    /// The name in scene files, which [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Euler => "euler",
            Self::SemiImplicitEuler => "semi-implicit-euler",
            Self::Verlet => "verlet",
            Self::VelocityVerlet => "velocity-verlet",
            Self::Rk4 => "rk4",
            Self::Adaptive => "adaptive",
            Self::ExplicitEuler => "explicit-euler",
        }
    }

    /// The motion `dt` after `start`. `force` takes the seconds since `start` and a motion, and
    /// gives the whole acceleration and the spin's decay rate.
    #[inline(always)]
    pub(crate) fn advance(
        self,
        start: &Kinematics,
        history: &mut History,
        dt: f64,
        force: impl Fn(f64, &Kinematics) -> (Vec3, f64),
    ) -> Kinematics {
        match self {
            Self::Euler => start.extrapolated(force(0.0, start), dt),
            Self::SemiImplicitEuler => {
                let end = start.extrapolated(force(0.0, start), dt);
                Kinematics { position: start.position + end.velocity * dt, ..end }
            }
            Self::Verlet => verlet(start, history, dt, force),
            Self::VelocityVerlet => velocity_verlet(start, history, dt, force),
            Self::Rk4 => rk4(start, dt, force),
            Self::Adaptive => adaptive(start, dt, force),
            Self::ExplicitEuler => Kinematics {
                position: start.position + start.velocity * dt,
                ..start.extrapolated(force(0.0, start), dt)
            },
        }
    }
}

impl FromStr for Integrator {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Error::look_up("integrator", name, Self::ALL.iter().map(|&each| (each.name(), each)))
    }
}

impl Kinematics {
    /// The motion after `dt` if the forces stayed as they are.
    #[inline(always)]
    fn extrapolated(&self, (acceleration, decay): (Vec3, f64), dt: f64) -> Self {
        Self {
            position: self.position + (self.velocity + acceleration * (0.5 * dt)) * dt,
            velocity: self.velocity + acceleration * dt,
            spin: self.spin * (1.0 - decay * dt),
        }
    }
}

#[inline(always)]
fn verlet(
    start: &Kinematics,
    history: &mut History,
    dt: f64,
    force: impl Fn(f64, &Kinematics) -> (Vec3, f64),
) -> Kinematics {
    let (acceleration, decay) = force(0.0, start);
    let (displacement, velocity, decay_midway) = if history.step > INSTANT && dt > 0.0 {
        // The form for steps of unequal length, which keeps the second order.
        let ratio = dt / history.step;
        let displacement =
            history.displacement * ratio + acceleration * (0.5 * dt * (dt + history.step));
        // The displacement gives the velocity at mid-step. Without the other half step, the drag
        // would lag and the method would be of first order.
        let velocity = displacement / dt + acceleration * (0.5 * dt);
        (displacement, velocity, decay + 0.5 * ratio * (decay - history.decay))
    } else {
        let first = start.extrapolated((acceleration, decay), dt);
        (first.position - start.position, first.velocity, decay)
    };
    *history = History { step: dt, acceleration, decay, displacement };
    let lost = decay_midway * dt;
    let spin = start.spin * (1.0 - lost * (1.0 - 0.5 * lost));
    Kinematics { position: start.position + displacement, velocity, spin }
}

/// Evaluates the forces once, at the predicted end, and keeps them for the next step's start.
#[inline(always)]
fn velocity_verlet(
    start: &Kinematics,
    history: &mut History,
    dt: f64,
    force: impl Fn(f64, &Kinematics) -> (Vec3, f64),
) -> Kinematics {
    let first =
        if history.step == 0.0 { force(0.0, start) } else { (history.acceleration, history.decay) };
    let predicted = start.extrapolated(first, dt);
    let (acceleration, decay) = force(dt, &predicted);
    (history.step, history.acceleration, history.decay) = (dt, acceleration, decay);
    let half = 0.5 * dt;
    Kinematics {
        position: predicted.position,
        velocity: (start.velocity + first.0 * half) + acceleration * half,
        spin: start.spin * (1.0 - half * (first.1 + decay * (1.0 - first.1 * dt))),
    }
}

/// As many error-controlled steps as `dt` needs.
#[inline(never)]
fn adaptive(
    start: &Kinematics,
    dt: f64,
    force: impl Fn(f64, &Kinematics) -> (Vec3, f64),
) -> Kinematics {
    let (mut motion, mut time, mut duration) = (*start, 0.0, dt);
    while time < dt {
        let rates = |since: f64, at: &Kinematics| {
            let (acceleration, decay) = force(time + since, at);
            Rates { acceleration, spin_rate: at.spin * -decay }
        };
        let step = controlled_step(
            &motion,
            rates(0.0, &motion),
            min(duration, dt - time),
            Tolerance::IN_FLIGHT,
            rates,
        );
        (motion, time, duration) = (step.end, time + step.duration, step.next_duration);
    }
    motion
}

#[inline(never)]
fn rk4(start: &Kinematics, dt: f64, force: impl Fn(f64, &Kinematics) -> (Vec3, f64)) -> Kinematics {
    let rate = |time: f64, at: &Kinematics| {
        let (acceleration, decay) = force(time, at);
        [at.velocity, acceleration, at.spin * -decay]
    };
    let moved = |[velocity, acceleration, torque]: [Vec3; 3], by: f64| Kinematics {
        position: start.position + velocity * by,
        velocity: start.velocity + acceleration * by,
        spin: start.spin + torque * by,
    };
    let half = 0.5 * dt;
    let a = rate(0.0, start);
    let b = rate(half, &moved(a, half));
    let c = rate(half, &moved(b, half));
    let d = rate(dt, &moved(c, dt));
    moved([0, 1, 2].map(|i| a[i] + d[i] + (b[i] + c[i]) * 2.0), dt / 6.0)
}
