//! A segment over gently curved ground, which is most of a putt.

use super::creases::note_turn;
use super::leg::Press;
use super::settle::lift;
use super::zones::Zones;
use super::{Body, Leg, Moment, Stepper};
use crate::base::math::{Vec3, ZERO, across, clamp, max};
use crate::base::tolerance::TOUCHING;
use crate::collision::{Foothold, Walk};
use crate::physics::ball::MotionState;
use crate::physics::response::{ROLLING_SHARE, Twist};
use crate::physics::surface::SurfaceProperties;

/// Walks a ball on from the face that it lies on. If it cannot, it has changed nothing.
#[inline(never)]
pub(super) fn walk(stepper: &mut Stepper) -> Option<()> {
    let (moment, body) = (&stepper.moment(), &*stepper.body);
    let (support, lie) = (*body.memory.supports.first()?, body.lie?);
    let (normal, surface) = (support.normal, moment.surface(lie));
    let step = moment.ground_step(body, stepper.left());
    let skids = body.state == MotionState::Sliding && moment.forces.law.spins;
    let spin =
        if skids { midway_spin(moment, body, surface, normal, step) } else { body.twist.spin };
    let applied = moment.on_ground(body, spin, ZERO, step);
    let natural = surface.adhesion - applied.dot(&normal);
    let press = Press::new(normal, natural, support.pending, step);
    let leg = Leg::stride(moment, body, surface, (body.twist, applied, None), press, step);
    if natural <= 0.0 || leg.state == MotionState::Resting || moment.is_water(lie) {
        return None;
    }
    let pending_after = |time: f64| support.pending - (press.load - natural) * time;

    let (view, now) = (&moment.view, moment.now);
    if stepper.nearby.has_clear_face(view)
        && stepper.takes_short_cuts()
        && stepper.nearby.stays_on_face(view, &leg.path, leg.end_position, now)
    {
        stepper.arrive(&leg, leg.path.velocity);
        stepper.body.memory.supports[0].pending = pending_after(leg.path.duration);
        return Some(());
    }

    // The ball must have the energy to climb out again.
    let give = clamp(0.25 * body.twist.velocity.norm_squared() / natural, TOUCHING, view.tolerance);
    let foothold = Walk { view, path: &leg.path, time: now, normal, surface: lie, give }
        .run(stepper.nearby)?;
    let duration = foothold.path.duration;
    let (flat, pending) = (leg.cut(body.twist.spin, duration), pending_after(duration));
    let mut leg =
        Leg { path: foothold.path, end_position: flat.end_position + foothold.shift, ..flat };
    let turns = foothold.normal != normal;
    if turns {
        let parting = flat.end.velocity.dot(&foothold.normal);
        let hop = parting + max(-pending, 0.0);
        if parting > 0.0 && hop * hop >= 2.0 * natural * surface.hop_height {
            return None;
        }
        leg.end = turned(moment, surface, &flat, &foothold, (applied, press))?;
    }
    let zones = Zones { moment, fixtures: &stepper.nearby.fixtures };
    if zones.are_near(body) {
        if zones.cut(body, &leg.path) {
            return None;
        }
        zones.cross(stepper.body, &leg, duration, &mut stepper.trace.events);
    }
    if !turns && foothold.gap != 0.0 {
        let (law, debt) =
            (&moment.forces.law, lift(moment, stepper.body, moment.weight, foothold.shift));
        leg.end = law.with_energy(leg.end, law.energy(leg.end) - debt);
    }

    stepper.arrive(&leg, leg.path.velocity);
    let (body, normals) = (&mut *stepper.body, [normal, foothold.normal]);
    let impulse = if turns { note_turn(moment, body, surface, flat.end, normals) } else { 0.0 };
    body.memory.supports[0] =
        super::Support { normal: foothold.normal, pending: pending + impulse };
    (body.memory.acceleration, body.lie) = (flat.path.acceleration, Some(foothold.surface));
    stepper.judge(moment, |rules| rules.after_move());
    Some(())
}

/// The spin halfway through a `step`. A skid changes it fast, and with it the lift that loads the ball.
#[inline(never)]
fn midway_spin(
    moment: &Moment,
    body: &Body,
    surface: &SurfaceProperties,
    normal: Vec3,
    step: f64,
) -> Vec3 {
    let applied = moment.on_ground(body, body.twist.spin, ZERO, step);
    let press = Press::new(normal, surface.adhesion - applied.dot(&normal), 0.0, step);
    let leg = Leg::stride(moment, body, surface, (body.twist, applied, None), press, step);
    (body.twist.spin + leg.end.spin) * 0.5
}

/// The motion on the foothold's face of a ball that has followed a `flat` leg; `None` if it has too
/// little energy to get there.
#[inline(always)]
fn turned(
    moment: &Moment,
    surface: &SurfaceProperties,
    flat: &Leg,
    foothold: &Foothold,
    (applied, press): (Vec3, Press),
) -> Option<Twist> {
    let (law, duration, to) = (&moment.forces.law, flat.path.duration, foothold.normal);
    let mut end = law.turn(surface, flat.end, [press.normal, to], press.natural * duration);
    // The ball has been on the new face for this long, and has felt the old one's slope meanwhile.
    let time = clamp(foothold.gap / flat.end.velocity.dot(&to), 0.0, duration);
    if time > 0.0 {
        let change = across(press.normal, to) * (applied.dot(&press.normal) * time);
        if flat.state == MotionState::Rolling {
            end.velocity += change * ROLLING_SHARE;
            end.spin += to.cross(&change) * (ROLLING_SHARE / law.radius);
        } else {
            end.velocity += change;
        }
    }
    let energy = law.energy(flat.end) + moment.weight.dot(&foothold.shift);
    (energy > 0.0).then(|| law.with_energy(end, energy))
}
