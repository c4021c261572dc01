//! The course of a world, and how a level editor changes it.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::surface_id::Surface;
use crate::environment::Environment;
use crate::environment::course::Course;

impl World {
    /// The fixed geometry.
    pub fn course(&self) -> &Course {
        &self.environment.course
    }

    /// Goes on playing on another course, as a level editor needs. Balls, cups, obstacles, zones,
    /// surface values and all ids stay. Resting balls wake, and cups settle on the new ground.
    /// A snapshot fits only the course that it was saved on.
    ///
    /// # Errors
    /// The new course does not begin by defining the same surfaces, so that ids would change. It may
    /// leave out the last ones, if no cup, obstacle or waiting event has them.
    pub fn set_course(&mut self, course: Course) -> Result<()> {
        for (name, id) in self.course().surfaces() {
            if course.surface_name(id).map_or_else(|| self.uses_surface(id), |new| new != name) {
                return Err(Error::malformed(format!(
                    "the new course must define the surface {name:?} too, in the same order"
                )));
            }
        }
        let fresh = Environment::new(course, *self.settings());
        let known = usize::from(Surface::FIRST_DEFINED) + self.course().0.defined.len();
        for slot in self.simulation.balls.filled() {
            let lie = &mut self.simulation.balls[slot].state.lie;
            *lie = lie.filter(|&surface| fresh.course.check_surface(surface).is_ok());
        }
        let environment = self.change_environment();
        environment.surfaces.truncate(known);
        environment.surfaces.extend(fresh.surfaces.iter().skip(known));
        environment.course = fresh.course;
        environment.refresh();
        self.site_cups()?;
        self.refresh_and_wake_all();
        Ok(())
    }

    fn uses_surface(&self, surface: Surface) -> bool {
        let Environment { cups, obstacles, .. } = &*self.environment;
        let mut touched = self.queue.events.iter().filter_map(|event| event.touched);
        cups.iter().any(|(_, placed)| placed.cup.surface == surface)
            || obstacles.iter().any(|(_, it)| it.obstacle.shape.surfaces().contains(&surface))
            || touched.any(|it| it.surface == surface)
    }
}
