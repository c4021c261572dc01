//! The cups of a world.

use super::World;
use crate::base::error::Result;
use crate::base::math::ZERO;
use crate::base::pose::Pose;
use crate::base::slots::CupId;
use crate::collision::site;
use crate::environment::course::Course;
use crate::environment::cup::{Cup, PlacedCup};
use crate::geometry::Bore;
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds a cup. The course is not rebuilt, so moving the pin is cheap.
    pub fn add_cup(&mut self, cup: Cup) -> Result<CupId> {
        cup.check()?;
        self.course().check_surface(cup.surface)?;
        let placed = settled(cup, self.course());
        let id = self.change_environment().cups.insert(MAX_FIXTURES, |_| placed)?;
        self.wake_near(placed.bore.bounds());
        Ok(id)
    }

    /// Removes a cup. A ball that is holed in it stays there until it is placed.
    pub fn remove_cup(&mut self, cup: CupId) -> Result<()> {
        let bounds = self.environment.cups.get(cup)?.bore.bounds();
        self.change_environment().cups.remove(cup)?;
        self.wake_near(bounds);
        Ok(())
    }

    /// Every cup, where it has settled on the ground.
    pub fn cups(&self) -> impl Iterator<Item = (CupId, Cup)> {
        self.environment.cups.iter().map(|(id, placed)| (id, placed.cup))
    }

    /// One cup, where it has settled on the ground.
    pub fn cup(&self, cup: CupId) -> Result<Cup> {
        Ok(self.environment.cups.get(cup)?.cup)
    }

    /// For when the ground has changed.
    pub(super) fn settle_cups(&mut self) {
        let environment = self.change_environment();
        for placed in environment.cups.values_mut().filter(|it| it.cup.obstacle.is_none()) {
            *placed = settled(placed.cup, &environment.course);
        }
    }
}

fn settled(cup: Cup, course: &Course) -> PlacedCup {
    let level = Bore::new(cup.position, cup.radius, cup.depth);
    let bore = if cup.cut { site(course, level) } else { level };
    PlacedCup { cup: Cup { position: bore.centre, ..cup }, bore, mount: Pose::at(ZERO) }
}
