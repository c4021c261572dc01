//! The course of a world, and how a level editor changes it.

use super::World;
use crate::base::error::{Error, Result};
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
    /// The new course does not begin by defining the same surfaces, so that ids would change.
    pub fn set_course(&mut self, course: Course) -> Result<()> {
        for (name, id) in self.course().surfaces() {
            if course.surface_name(id) != Some(name) {
                return Err(Error::malformed(format!(
                    "the new course must define the surface {name:?} too, in the same order"
                )));
            }
        }
        let fresh = Environment::new(course, *self.settings());
        let environment = self.change_environment();
        environment.surfaces.extend(&fresh.surfaces[environment.surfaces.len()..]);
        environment.course = fresh.course;
        environment.refresh();
        self.site_cups()?;
        self.refresh_and_wake_all();
        Ok(())
    }
}
