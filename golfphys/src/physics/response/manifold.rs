//! Several contacts of one ball at once. Their normal impulses are solved directly, in turn with a
//! pass of Gauss-Seidel over their friction (staggered projections: Kaufman, Sueda, James and Pai
//! 2008). Between two rounds other balls may push this one.

use arrayvec::ArrayVec;

use super::{ContactLaw, Limit, MAX_LIMITS, Twist, nearest_allowed};
use crate::base::math::{Vec3, ZERO, across, capped, clamp, max};
use crate::physics::ball::INERTIA;

/// Each round cuts the error by about a quarter or more.
const MAX_ROUNDS: usize = 64;
/// A round that changes impulses by less than this share of the largest ends the search.
const CONVERGED: f64 = 1.0e-7;

/// How one of several contacts rubs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    /// How a ball that was fixed to the surface would move.
    pub surface: Twist,
    pub friction: f64,
    pub resistance: f64,
}

/// One contact's impulses so far, per unit mass. Torques are divided by the radius.
#[derive(Clone, Copy, Debug, Default)]
struct Impulses {
    /// The normal impulse that friction draws on, which follows the true one with a lag.
    load: f64,
    /// A normal impulse that the ball has already had, and that friction draws on too.
    spent: f64,
    rub: Vec3,
    roll: Vec3,
    twist: f64,
}

impl Impulses {
    #[inline(always)]
    fn has_rubbed(&self) -> bool {
        self.rub != ZERO || self.roll != ZERO || self.twist != 0.0
    }
}

/// How one contact held a ball against slipping and rolling, per unit mass and in m/s².
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traction {
    pub normal: Vec3,
    pub rub: Vec3,
    /// Divided by the radius.
    pub torque: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Manifold {
    /// On the ball's velocity.
    limits: ArrayVec<Limit, MAX_LIMITS>,
    grips: ArrayVec<(Grip, Impulses), MAX_LIMITS>,
    /// Each contact's normal impulse.
    pub pushes: [f64; MAX_LIMITS],
}

impl Manifold {
    pub fn push(&mut self, limit: Limit, grip: Grip) {
        self.limits.push(limit);
        self.grips.push((grip, Impulses::default()));
    }

    /// Brings the normal impulses up to date, and gives `None` if no velocity meets all the limits.
    #[inline]
    pub fn press(&mut self, velocity: &mut Vec3) -> Option<()> {
        let pushed = self.limits.iter().zip(self.pushes);
        let free = pushed.fold(*velocity, |free, (limit, push)| free - limit.normal * push);
        (*velocity, self.pushes) = nearest_allowed(free, &self.limits)?;
        Some(())
    }

    /// Starts the search from a `velocity` that the contacts have not yet acted on.
    fn begin(&mut self, velocity: &mut Vec3) -> Option<()> {
        for (_, impulses) in &mut self.grips {
            *impulses = Impulses { spent: impulses.spent, ..Impulses::default() };
        }
        self.press_afresh(velocity)
    }

    /// Finds the normal impulses from nothing, and lets friction draw on them with no lag.
    fn press_afresh(&mut self, velocity: &mut Vec3) -> Option<()> {
        self.pushes = [0.0; MAX_LIMITS];
        self.press(velocity)?;
        self.grips.iter_mut().zip(self.pushes).for_each(|((_, it), load)| it.load = load);
        Some(())
    }

    /// Starts the search for a `step` from the `former` step's friction, at the contacts that face
    /// most nearly as that step's did.
    pub fn resume(&mut self, law: &ContactLaw, motion: &mut Twist, former: &[Traction], step: f64) {
        self.grips.iter_mut().for_each(|(_, impulses)| *impulses = Impulses::default());
        for traction in former {
            let facing = |it: &Limit| it.normal.dot(&traction.normal);
            let nearest = (self.limits.iter().zip(&mut self.grips))
                .max_by(|a, b| facing(a.0).total_cmp(&facing(b.0)));
            if let Some((&Limit { normal, .. }, (_, impulses))) = nearest {
                let (rub, torque) = (across(traction.rub, normal) * step, traction.torque * step);
                impulses.rub += rub;
                impulses.roll += across(torque, normal);
                impulses.twist += torque.dot(&normal);
                motion.velocity += rub;
                if law.spins {
                    motion.spin += (torque + rub.cross(&normal)) / (INERTIA * law.radius);
                }
            }
        }
        self.press_afresh(&mut motion.velocity);
    }

    /// What [`resume`](Self::resume) takes up after this `step`, cut to at `most` m/s².
    pub fn tractions(&self, step: f64, most: f64) -> impl Iterator<Item = Traction> {
        let all = self.limits.iter().zip(&self.grips).zip(self.pushes);
        all.filter(|(_, push)| *push > 0.0).map(move |((&Limit { normal, .. }, (_, it)), _)| {
            let [rub, torque] =
                [it.rub, it.roll + normal * it.twist].map(|it| capped(it / step, most));
            Traction { normal, rub, torque }
        })
    }

    /// Brings friction and resistance up to date, and gives the largest change of an impulse.
    #[inline]
    pub fn rub(&mut self, law: &ContactLaw, motion: &mut Twist) -> f64 {
        // Friction of about 1 on a wall can lift the whole load off the floor, which takes it off
        // the wall, and so on. This lag damps that swing the most.
        let roughest = self.grips.iter().fold(0.0, |most, (grip, _)| max(most, grip.friction));
        let (share, mut change) = (1.0 / (1.0 + roughest * roughest), 0.0);
        for (place, (grip, impulses)) in self.grips.iter_mut().enumerate() {
            let lag = self.pushes[place] - impulses.load;
            impulses.load += share * lag;
            // A contact that has lost its load gives back what it has rubbed.
            if impulses.load + impulses.spent > 0.0 || impulses.has_rubbed() {
                let rubbed = rub(law, motion, self.limits[place].normal, grip, impulses);
                change = max(change, max(rubbed, lag.abs()));
            }
        }
        change
    }

    /// The motion that the contacts leave of `free`.
    pub fn solve(&mut self, law: &ContactLaw, free: Twist) -> Option<Twist> {
        let mut motion = free;
        self.begin(&mut motion.velocity)?;
        for _ in 0..MAX_ROUNDS {
            let change = self.rub(law, &mut motion);
            self.press(&mut motion.velocity)?;
            let loads = self.grips.iter().map(|(_, it)| it.load + it.spent);
            if change <= CONVERGED * loads.fold(0.0, max) {
                break;
            }
        }
        Some(motion)
    }

    /// An impact on all the contacts by Poisson's rule: compression first, and then each gives
    /// back its `restitution`'s share of the impulse that it took.
    pub fn bounce(
        &mut self,
        law: &ContactLaw,
        before: Twist,
        restitution: impl Fn(usize) -> f64,
    ) -> Option<Twist> {
        let mut after = self.solve(law, before)?;
        let mut rebounds = false;
        for (place, (grip, impulses)) in self.grips.iter_mut().enumerate() {
            impulses.spent = restitution(place) * self.pushes[place];
            after.velocity += self.limits[place].normal * impulses.spent;
            rebounds |= impulses.spent > 0.0;
            if !law.spins {
                // Jakobsen's friction comes from the depth reached, so from compression alone.
                grip.friction = 0.0;
            }
        }
        if rebounds {
            after = self.solve(law, after)?;
        }

        // With friction, or unequal restitution, Poisson's rule can add energy. Surfaces that
        // move at odds with each other may really do so.
        let frame = self.grips.first()?.0.surface;
        let passive = self.grips.iter().all(|(grip, _)| grip.surface == frame);
        let budget = law.energy(before - frame);
        let excess = passive && law.energy(after - frame) > budget;
        Some(if excess { frame + law.with_energy(after - frame, budget) } else { after })
    }
}

/// Brings one contact's friction and resistance up to date, and gives the largest change.
#[inline(always)]
fn rub(
    law: &ContactLaw,
    motion: &mut Twist,
    normal: Vec3,
    grip: &Grip,
    so_far: &mut Impulses,
) -> f64 {
    let (before, load) = (*so_far, so_far.load + so_far.spent);
    let (mut rim, mut torque) = (ZERO, ZERO);
    let turn_per_impulse = if law.spins { 1.0 / INERTIA } else { 0.0 };
    if law.spins {
        rim = (motion.spin - grip.surface.spin) * law.radius;
        let (stop, most) = (rim * -INERTIA, grip.resistance * load);
        so_far.roll = capped(before.roll + across(stop, normal), most);
        so_far.twist = clamp(before.twist + stop.dot(&normal), -most, most);
        torque = so_far.roll - before.roll + normal * (so_far.twist - before.twist);
        rim += torque * turn_per_impulse;
    }
    let slip = across(motion.velocity - grip.surface.velocity, normal) - rim.cross(&normal);
    let stop = slip * (-1.0 / (1.0 + turn_per_impulse));
    so_far.rub = capped(before.rub + stop, grip.friction * load);
    let more = so_far.rub - before.rub;
    motion.velocity += more;
    motion.spin += (torque + more.cross(&normal)) * (turn_per_impulse / law.radius);
    max(more.amax(), torque.amax())
}
