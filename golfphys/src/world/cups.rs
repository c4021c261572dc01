//! The cups of a world.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::math::UP;
use crate::base::pose::Pose;
use crate::base::slots::{CupId, Id};
use crate::collision::site_cup;
use crate::environment::cup::{Cup, PlacedCup};
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds a cup. The course is not rebuilt, so moving the pin is cheap. If its ground is an
    /// obstacle it moves with that, and so does a ball that is holed in it.
    pub fn add_cup(&mut self, cup: Cup) -> Result<CupId> {
        cup.check()?;
        self.course().check_surface(cup.surface)?;
        cup.obstacle.map(|id| self.environment.obstacles.get(id)).transpose()?;
        let placed = site_cup(&self.environment, cup, self.time());
        if placed
            .cup
            .obstacle
            .is_some_and(|id| self.environment.obstacles[id.index()].prop.is_some())
        {
            return Err(Error::malformed("a cup cannot be in a prop"));
        }
        placed
            .cup
            .obstacle
            .into_iter()
            .for_each(|id| self.simulation.wake_candidates.note_change(id.index()));
        let environment = self.change_environment();
        let id = environment.cups.insert(MAX_FIXTURES, |_| placed)?;
        environment.mount_cup(id.index())?;
        self.wake_near_cup(id).map(|()| id)
    }

    /// Removes a cup. A ball that is holed in it stays there until it is placed.
    pub fn remove_cup(&mut self, cup: CupId) -> Result<()> {
        self.wake_near_cup(cup)?;
        self.change_environment().remove_cup(cup)
    }

    /// Every cup, where it has settled on the ground and where its obstacle has carried it.
    pub fn cups(&self) -> impl Iterator<Item = (CupId, Cup)> {
        self.environment.cups.iter().map(|(id, placed)| (id, self.carried(placed)))
    }

    /// One cup as it is now, at the end of the last tick.
    pub fn cup(&self, cup: CupId) -> Result<Cup> {
        self.environment.cups.get(cup).map(|placed| self.carried(placed))
    }

    /// Where to draw a cup, at the same time as [`pose`](Self::pose) shows a ball: the centre of its
    /// rim, and how its obstacle has turned it.
    pub fn cup_pose(&self, cup: CupId) -> Result<Pose> {
        Ok(self.environment.cup_pose(self.environment.cups.get(cup)?, self.clock.shown_time()))
    }

    fn carried(&self, placed: &PlacedCup) -> Cup {
        let pose = self.environment.cup_pose(placed, self.time());
        let up = if placed.cup.obstacle.is_some() { pose.orientation * UP } else { placed.cup.up };
        Cup { position: pose.position, up, ..placed.cup }
    }

    fn wake_near_cup(&mut self, cup: CupId) -> Result<()> {
        let placed = self.environment.cups.get(cup)?;
        if let Some(obstacle) = placed.cup.obstacle {
            return self.wake_near_obstacle(obstacle);
        }
        self.simulation.interrupt_in(
            placed.bounds(),
            &mut self.environment,
            self.clock.time,
            |_| true,
        );
        Ok(())
    }

    /// Sites the course's cups again, for when it has changed.
    pub(super) fn site_cups(&mut self) -> Result<()> {
        let (time, environment) = (self.time(), self.change_environment());
        for slot in environment.cups.filled() {
            let cup = environment.cups[slot].cup;
            if cup.obstacle.is_none() {
                environment.cups[slot] = site_cup(environment, cup, time);
                environment.mount_cup(slot)?;
            }
        }
        Ok(())
    }
}
