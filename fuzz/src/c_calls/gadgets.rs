//! Calls that set motions, zones' effects and filters, or edit the course.

use std::ffi::CString;

use super::Game;
use super::arguments::{Handle, defaults};
use super::c::*;

impl Game<'_> {
    pub unsafe fn change_gadget(&mut self, id: u64) -> bool {
        let world = self.world.raw;
        match self.dice.below(21) {
            kind @ (0 | 1) => {
                let set = [gp_world_set_obstacle_motion, gp_world_set_zone_motion][kind];
                let frames: Vec<_> = (0..self.dice.below(4)).map(|_| self.keyframe()).collect();
                call!(set(world, id, &self.settings(gp_motion_init), frames.as_ptr(), frames.len()))
            }
            kind @ 2..=4 => {
                let send = [
                    gp_world_move_obstacle_through,
                    gp_world_move_zone_to,
                    gp_world_move_zone_through,
                ][kind - 2];
                call!(send(world, id, self.pose(), self.dice.number()))
            }
            kind @ 5..=9 => {
                let set = [
                    gp_world_set_ball_velocity,
                    gp_world_set_ball_spin,
                    gp_world_set_put_back_place,
                    gp_world_set_obstacle_one_way,
                    gp_world_set_obstacle_surface_velocity,
                ][kind - 5];
                call!(set(world, id, self.vector()))
            }
            10 => call!(gp_world_resize_ball(world, id, self.dice.number())),
            11 => call!(gp_world_set_obstacle_group(world, id, self.dice.word())),
            12 => {
                let (has_exit, exit) = (self.dice.flag().into(), self.pose());
                let def = gp_zone_def {
                    has_exit,
                    exit,
                    half_extents: self.vector(),
                    ..defaults(gp_zone_def_init)
                };
                call!(gp_world_set_zone(world, id, &self.changed(def)))
            }
            kind @ (13 | 14) => {
                let queue = [gp_world_queue_obstacle_move, gp_world_queue_zone_move][kind - 13];
                call!(queue(world, id, self.pose(), self.dice.number(), self.dice.number()))
            }
            15 => call!(gp_world_set_prop_state(world, id, self.dice.number(), self.dice.number())),
            16 => call!(gp_world_set_key(world, self.dice.word(), id, self.id())),
            17 => {
                let key = self.dice.pick(&[
                    "air.law.drag",
                    "surfaces.green.friction",
                    "clubs.driver.grip",
                    "cups",
                ]);
                let text = CString::new(format!("{key} = {:?}", self.dice.number())).unwrap();
                call!(gp_world_apply_fit(world, text.as_ptr()))
            }
            18 => call!(gp_world_sync_prop(world, id, self.pose(), self.vector(), self.vector())),
            19 => get!(gp_world_take_prop_impulse(world, id)).is_some(),
            _ => self.edited_course().is_some_and(|it| call!(gp_world_set_course(world, it.raw))),
        }
    }

    unsafe fn keyframe(&mut self) -> gp_keyframe {
        let (ease, time, pose) = (self.dice.flag().into(), self.dice.number(), self.pose());
        gp_keyframe { ease, time, pose, ..defaults(gp_keyframe_init) }
    }

    unsafe fn edited_course(&mut self) -> Option<Handle<gp_course>> {
        let old = create!(gp_course_create_from_world(self.world.raw), gp_course_destroy)?;
        let meshes: Vec<_> = (0..self.dice.below(3)).map(|_| self.mesh()).collect();
        let [first, removed] = [(); 2].map(|()| self.dice.pick(&[0, 0, 1, 2, usize::MAX]));
        create!(
            gp_course_create_edited(old.raw, first, removed, meshes.as_ptr(), meshes.len()),
            gp_course_destroy
        )
    }
}
