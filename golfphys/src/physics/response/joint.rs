//! Several contacts at once. Their normal impulses are solved directly, in turn with a pass of
//! Gauss-Seidel over their friction (staggered projections: Kaufman, Sueda, James and Pai 2008).

use arrayvec::ArrayVec;

use super::{ContactLaw, Limit, MAX_LIMITS, Twist, nearest_allowed};
use crate::base::math::{Vec3, ZERO, across, capped, max};
use crate::physics::ball::INERTIA;

/// Each round cuts the error by about a quarter or more.
const MAX_ROUNDS: usize = 64;
/// A round that changes impulses by less than this share of the largest ends the search.
const CONVERGED: f64 = 1.0e-7;

/// If the last round still changes them by this share, they swing and do not settle.
const SWINGING: f64 = 1.0e-2;

/// One of several contacts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    /// On the ball's velocity.
    pub limit: Limit,
    /// How a ball that was fixed to the surface would move.
    pub surface: Twist,
    pub friction: f64,
    pub resistance: f64,
    pub restitution: f64,
}

/// The impulses of one contact so far, per unit mass. Torques are divided by the radius.
#[derive(Clone, Copy, Default)]
struct Impulses {
    rub: Vec3,
    roll: Vec3,
    twist: f64,
}

struct Solution {
    motion: Twist,
    pushes: [f64; MAX_LIMITS],
    /// The last round's change, as a share of the largest load.
    error: f64,
}

impl ContactLaw {
    /// The motion that the contacts leave of `free`, and each one's normal impulse.
    ///
    /// `spent` is normal impulse that `free` already has, and on which friction may draw too.
    pub fn constrain(
        &self,
        free: Twist,
        grips: &[Grip],
        spent: [f64; MAX_LIMITS],
    ) -> Option<(Twist, [f64; MAX_LIMITS])> {
        let plain = self.solve(free, grips, spent, 1.0)?;
        if plain.error <= SWINGING {
            return Some((plain.motion, plain.pushes));
        }
        // Friction of about 1 or more on a wall can lift the whole load off the floor, which takes
        // it off the wall, and so on. This share damps that swing the most.
        let roughest = grips.iter().fold(0.0, |most, grip| max(most, grip.friction));
        let damped = self.solve(free, grips, spent, 1.0 / (1.0 + roughest * roughest))?;
        let best = if damped.error < plain.error { damped } else { plain };
        Some((best.motion, best.pushes))
    }

    /// Each round moves the loads that friction draws on by `share` of the way to the latest.
    fn solve(
        &self,
        free: Twist,
        grips: &[Grip],
        spent: [f64; MAX_LIMITS],
        share: f64,
    ) -> Option<Solution> {
        let limits: ArrayVec<Limit, MAX_LIMITS> = grips.iter().map(|grip| grip.limit).collect();
        let mut impulses = [Impulses::default(); MAX_LIMITS];
        let (velocity, mut pushes) = nearest_allowed(free.velocity, &limits)?;
        let (mut motion, mut loads, mut error) = (Twist { velocity, ..free }, pushes, 0.0);
        for _ in 0..MAX_ROUNDS {
            let (mut change, mut largest, mut rubbed) = (0.0, 0.0, free.velocity);
            for (i, grip) in grips.iter().enumerate() {
                loads[i] = share * pushes[i] + (1.0 - share) * loads[i];
                let load = loads[i] + spent[i];
                change = max(change, self.rub(&mut motion, grip, load, &mut impulses[i]));
                largest = max(largest, load);
                rubbed += impulses[i].rub;
            }
            (motion.velocity, pushes) = nearest_allowed(rubbed, &limits)?;
            error = change / max(largest, f64::MIN_POSITIVE);
            if change <= CONVERGED * largest {
                break;
            }
        }
        Some(Solution { motion, pushes, error })
    }

    /// Brings one contact's friction and resistance up to date, and gives the largest change.
    fn rub(&self, motion: &mut Twist, grip: &Grip, load: f64, so_far: &mut Impulses) -> f64 {
        let (normal, radius, before) = (grip.limit.normal, self.radius, *so_far);
        let turn_per_impulse = if self.spins { 1.0 / INERTIA } else { 0.0 };
        let rim = |motion: &Twist| {
            if self.spins { (motion.spin - grip.surface.spin) * radius } else { ZERO }
        };
        if self.spins {
            let (stop, most) = (rim(motion) * -INERTIA, grip.resistance * load);
            so_far.roll = capped(before.roll + across(stop, normal), most);
            so_far.twist = (before.twist + stop.dot(&normal)).clamp(-most, most);
        }
        let torque = so_far.roll - before.roll + normal * (so_far.twist - before.twist);
        motion.spin += torque * (turn_per_impulse / radius);

        let slip =
            across(motion.velocity - grip.surface.velocity, normal) - rim(motion).cross(&normal);
        so_far.rub = capped(before.rub - slip / (1.0 + turn_per_impulse), grip.friction * load);
        let more = so_far.rub - before.rub;
        motion.velocity += more;
        motion.spin += more.cross(&normal) * (turn_per_impulse / radius);
        max(more.amax(), torque.amax())
    }

    /// An impact on several contacts by Poisson's rule: compression first, and then each gives
    /// back its share of the impulse that it took.
    pub fn bounce_together(&self, before: Twist, grips: &mut [Grip]) -> Option<Twist> {
        let (compressed, pushes) = self.constrain(before, grips, [0.0; MAX_LIMITS])?;
        let (mut rebound, mut spent) = (compressed, [0.0; MAX_LIMITS]);
        for (i, grip) in grips.iter_mut().enumerate() {
            spent[i] = grip.restitution * pushes[i];
            rebound.velocity += grip.limit.normal * spent[i];
            if !self.spins {
                // Jakobsen's friction comes from the depth reached, so from compression alone.
                grip.friction = 0.0;
            }
        }
        let (after, _) = self.constrain(rebound, grips, spent)?;

        // With friction, or unequal restitution, Poisson's rule can add energy. Surfaces that
        // move at odds with each other may really do so.
        let frame = grips.first()?.surface;
        let passive = grips.iter().all(|grip| grip.surface == frame);
        let energy = |motion: Twist| self.energy(motion - frame);
        let budget = energy(before);
        let excess = energy(after) > budget && passive;
        Some(if excess { frame + (after - frame) * (budget / energy(after)).sqrt() } else { after })
    }
}
