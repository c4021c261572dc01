//! Calls that list ids and names, or that need no world.

use std::ffi::{CStr, c_char};
use std::ptr::null;

use super::Game;
use super::arguments::{Handle, ROOM};
use super::c::*;
use crate::assert_finite;

/// A name may be null, and is otherwise UTF-8 that ends within its allocation.
pub unsafe fn assert_name(name: *const c_char) {
    assert!(name.is_null() || CStr::from_ptr(name).to_str().is_ok());
}

impl Game<'_> {
    pub unsafe fn list(&mut self) {
        let (world, word) = (self.world.raw, self.dice.word());
        let (capacity, mut number) = (self.dice.below(ROOM + 1), 0.0);
        match self.dice.below(4) {
            0 => {
                for list in [
                    gp_world_get_balls,
                    gp_world_get_cups,
                    gp_world_get_obstacles,
                    gp_world_get_zones,
                ] {
                    // On the heap and no longer than stated, so that a sanitizer sees an overrun.
                    call!(list(world, vec![0; capacity].as_mut_ptr(), capacity, &mut 0));
                }
                call!(gp_world_find_key(world, word, self.id(), &mut 0));
            }
            1 => {
                let course =
                    create!(gp_course_create_from_world(world), gp_course_destroy).unwrap();
                let name = self.dice.pick(&[c"green", c"sticky", c"", c"\xff"]);
                call!(gp_course_find_surface(course.raw, name.as_ptr(), &mut 0));
                call!(gp_course_get_ground(course.raw, &mut 0, &mut number));
                let mut surfaces = vec![0; capacity];
                call!(gp_course_get_surfaces(course.raw, surfaces.as_mut_ptr(), capacity, &mut 0));
            }
            2 => {
                let names = [
                    gp_club_name,
                    gp_event_kind_name,
                    gp_integrator_name,
                    gp_limit_name,
                    gp_model_name,
                    gp_motion_state_name,
                ];
                names.into_iter().for_each(|name| assert_name(name(word)));
                assert_name(gp_status_message(word.cast_signed()));
                call!(gp_get_limit(gp_limit_name(word), &mut number));
                call!(gp_check_version(self.dice.pick(&[
                    word,
                    gp_version(),
                    gp_physics_version()
                ])));
            }
            _ => {
                let name = self.dice.pick(&[c"drag".as_ptr(), c"\xff".as_ptr(), null()]);
                call!(gp_air_get_coefficient(&self.settings(gp_air_init), name, &mut 0.0));
                gp_spheres_overlap(
                    self.vector(),
                    self.dice.number(),
                    self.vector(),
                    self.dice.number(),
                );
            }
        }
        assert_finite(&number);
    }
}
