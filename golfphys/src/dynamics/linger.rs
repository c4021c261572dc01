//! A ball that rocks or creeps between surfaces, by less than the segments resolve, and gets nowhere.

use super::Stepper;
use super::lean::JOSTLE;
use crate::collision::ContactPoint;

/// Such a ball rests if it stays within this distance of one place, in m…
const SLEEP_RADIUS: f64 = 0.02;
/// …for this long, in s. One that sets off down a groove has gone further if its slope is 0.15%
/// more than holds it.
const PATIENCE: f64 = 2.0;

impl Stepper<'_> {
    /// Call after a segment of this `duration` on supports. A fast_path has only one contact, so it needs
    /// no call, and short cuts change nothing.
    pub(super) fn rest_if_lingering(&mut self, duration: f64) {
        if self.touching().count() < 2 || self.body.asleep {
            return;
        }
        let speed = (2.0 * self.forces.law.energy(self.body.twist)).sqrt();
        let strayed = (self.body.position - self.body.memory.sleep_anchor).norm();
        // A ball that leans on others rests by their rule, which wakes it when they leave.
        let lingers = strayed <= SLEEP_RADIUS
            && speed < JOSTLE
            && !self.body.is_jostled(0.0, self.now())
            && !self.contacts.active().iter().any(ContactPoint::moves);
        let memory = &mut self.body.memory;
        if !lingers {
            (memory.sleep_anchor, memory.sleep_time) = (self.body.position, 0.0);
            return;
        }
        memory.sleep_time += duration;
        if memory.sleep_time > PATIENCE {
            self.rest_here();
        }
    }
}
