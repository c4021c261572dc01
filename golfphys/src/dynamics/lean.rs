//! A ball that presses on other balls. It meets them again and again, and gets nowhere.

use super::Body;
use crate::base::math::Vec3;
use crate::physics::ball::MotionState;

/// Such a ball rests if it stays within this share of its radius of one place…
pub(crate) const STAYING: f64 = 0.05;
/// …for this long, in s.
const PATIENCE: f64 = 0.25;
/// Meanwhile a touch slower than this is a push and no impact, in m/s. A fall of the default seam
/// tolerance gives about as much.
pub(super) const JOSTLE: f64 = 0.06;

/// A ball that has just met another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lean {
    /// It has stayed near here since then.
    pub anchor: Vec3,
    pub since: f64,
    /// Its rest there has been announced.
    pub rested: bool,
    /// How many balls touched it as it fell asleep on them; 0 while it is awake.
    pub neighbours: u32,
}

impl Body {
    pub fn sleeps_on_others(&self) -> bool {
        self.lean.is_some_and(|lean| lean.neighbours > 0)
    }

    /// Notes a meeting with another ball. An impact starts the wait anew.
    pub fn meet_ball(&mut self, now: f64, impact: bool) {
        if impact || self.lean_here().is_none_or(|lean| now > lean.since + 4.0 * PATIENCE) {
            let rested = !impact && self.state == MotionState::Resting;
            self.lean = Some(Lean { anchor: self.position, since: now, rested, neighbours: 0 });
        }
    }

    /// Whether a touch at this speed is only the push and shove of a cluster.
    pub fn is_jostled(&self, approach: f64, now: f64) -> bool {
        let lately = |lean: Lean| lean.neighbours > 0 || now < lean.since + 4.0 * PATIENCE;
        approach < JOSTLE && self.lean_here().is_some_and(lately)
    }

    pub fn has_got_nowhere(&self, now: f64) -> bool {
        self.lean_here().is_some_and(|lean| now > lean.since + PATIENCE)
    }

    /// Notes a rest, and says whether one was already announced here.
    pub(super) fn rests_again(&mut self) -> bool {
        self.lean = self.lean_here();
        self.lean.as_mut().is_some_and(|lean| std::mem::replace(&mut lean.rested, true))
    }

    fn lean_here(&self) -> Option<Lean> {
        self.lean
            .filter(|lean| (self.position - lean.anchor).norm() <= STAYING * self.properties.radius)
    }
}
