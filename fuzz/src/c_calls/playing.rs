//! Calls that change a world, or read it.

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use crate::assert_finite;
use golfphys::limits::MAX_FRAME_SECONDS;

use super::Game;
use super::arguments::{ROOM, defaults};
use super::c::*;

impl Game<'_> {
    /// A call that fails must change nothing.
    pub unsafe fn change(&mut self) {
        // Two snapshots take far longer than most calls, so the input says which calls to watch.
        let before = (self.dice.below(4) == 0).then(|| self.snapshot());
        if !self.try_change()
            && let Some(before) = before
        {
            assert!(self.snapshot() == before, "a refusal changed the world");
        }
    }

    unsafe fn try_change(&mut self) -> bool {
        let (world, id) = (self.world.raw, self.id());
        match self.dice.below(32) {
            0 | 1 => call!(gp_world_strike(world, id, &self.stroke())),
            2 => {
                let properties = self.settings(gp_ball_properties_init);
                call!(gp_world_add_ball(world, self.vector(), &properties, &mut 0))
            }
            3 => call!(gp_world_remove_ball(world, id)),
            4 => call!(gp_world_set_ball_properties(
                world,
                id,
                &self.settings(gp_ball_properties_init)
            )),
            5 => call!(gp_world_place(world, id, self.vector())),
            6 => call!(gp_world_teleport(world, id, self.vector(), self.vector())),
            7 => call!(gp_world_apply_impulse(world, id, self.vector())),
            8 => get!(gp_world_get_settings(world))
                .is_some_and(|old| call!(gp_world_set_settings(world, &self.changed(old)))),
            9 => call!(gp_world_set_air(world, &self.air())),
            10 => call!(gp_world_set_surface(world, self.dice.word(), &self.surface_properties())),
            11 => call!(gp_world_add_cup(world, &self.settings(gp_cup_init), null_mut())),
            12 => call!(gp_world_remove_cup(world, id)),
            13 => {
                let mut def = defaults(gp_obstacle_def_init);
                (def.shape, def.pose) = (self.dice.below(4) as u32, self.pose());
                (def.half_extents, def.radius) = (self.vector(), self.dice.number());
                let mesh = if def.shape == GP_SHAPE_MESH { self.mesh() } else { null() };
                if self.dice.flag() {
                    (def.prop.joint, def.prop.mass) =
                        (self.dice.below(4) as u32, self.dice.number());
                    def.prop.axis = self.vector();
                }
                let def = self.changed(def);
                if !mesh.is_null() && self.dice.flag() {
                    let (meshes, count) = ([mesh, self.mesh()], self.dice.below(3));
                    return call!(gp_world_add_compound_obstacle(
                        world,
                        &def,
                        meshes.as_ptr(),
                        count,
                        null_mut()
                    ));
                }
                call!(gp_world_add_obstacle(world, &def, mesh, null_mut()))
            }
            14 => call!(gp_world_remove_obstacle(world, id)),
            15 => call!(gp_world_set_obstacle_enabled(world, id, self.dice.word())),
            16 => call!(gp_world_set_obstacle_velocity(world, id, self.vector(), self.vector())),
            17 => call!(gp_world_move_obstacle_to(world, id, self.pose(), self.dice.number())),
            18 => {
                let mut def = defaults(gp_zone_def_init);
                (def.shape, def.pose) = (self.dice.below(3) as u32, self.pose());
                (def.half_extents, def.radius) = (self.vector(), self.dice.number());
                call!(gp_world_add_zone(world, &self.changed(def), null_mut()))
            }
            19 => call!(gp_world_remove_zone(world, id)),
            20..31 => self.change_gadget(id),
            _ => call!(gp_world_restore(world, self.saved.as_ptr().cast(), self.saved.len())),
        }
    }

    pub unsafe fn pass_time(&mut self) {
        let (world, seconds) = (self.world.raw, self.dice.number());
        match self.dice.below(3) {
            0 => call!(gp_world_step(world)),
            1 => call!(gp_world_step_by(world, seconds)),
            _ => call!(gp_world_advance(world, self.brief(seconds, MAX_FRAME_SECONDS))),
        };
    }

    pub unsafe fn read(&mut self) {
        let (world, id) = (self.world.raw, self.id());
        let (mut pose, mut wind) = (zeroed(), zeroed());
        match self.dice.below(6) {
            0 => {
                get!(gp_world_get_ball(world, id));
                get!(gp_world_get_ball_at(world, id, self.dice.number()));
                get!(gp_world_get_ball_properties(world, id));
                call!(gp_world_get_pose(world, id, &mut pose));
                list!(gp_world_get_contacts(world, id));
                list!(gp_world_get_nearby_triangles(world, id));
            }
            1 => {
                get!(gp_world_get_obstacle(world, id));
                call!(gp_world_get_obstacle_pose(world, id, &mut pose));
                list!(gp_world_get_obstacle_triangles(world, id));
                get!(gp_world_get_obstacle_target(world, id));
                get!(gp_world_get_prop_state(world, id));
                get!(gp_world_get_cup(world, id));
                call!(gp_world_get_cup_pose(world, id, &mut pose));
                get!(gp_world_get_zone_target(world, id));
                get!(gp_world_get_zone(world, id));
                call!(gp_world_get_zone_pose(world, id, &mut pose));
            }
            2 => {
                get!(gp_world_get_progress(world));
                let [position, velocity, spin] = [(); 3].map(|()| self.vector());
                get!(gp_world_get_flight_derivative(
                    world,
                    id,
                    self.dice.number(),
                    position,
                    velocity,
                    spin
                ));
                call!(gp_world_get_state_hash(world, &mut 0));
                // It hands back the fields that a stroke's kind ignores, so those need not be finite.
                let (given, mut result, size) = (self.stroke(), zeroed(), size_of::<gp_stroke>());
                if call!(gp_world_with_club_head(world, &given, &mut result, size))
                    && result.kind != given.kind
                {
                    assert_finite(&result);
                }
                call!(gp_world_get_world_hash(world, &mut 0));
                call!(gp_world_get_put_back_place(world, id, &mut wind));
                get!(gp_world_get_air(world));
                get!(gp_world_get_surface(world, self.dice.word()));
                call!(gp_world_get_wind(world, self.dice.number(), self.dice.number(), &mut wind));
            }
            3 => {
                let (length, radius) = (self.dice.number(), self.dice.number());
                get!(gp_world_cast_ray(world, self.vector(), self.vector(), length));
                get!(gp_world_cast_sphere(world, self.vector(), self.vector(), length, radius));
                let filter = self.settings(gp_cast_filter_init);
                get!(gp_world_cast(world, self.vector(), self.vector(), length, radius, &filter));
            }
            4 => list!(gp_world_drain_events(world)),
            _ => self.saved = self.snapshot(),
        }
        assert_finite(&(pose, wind));
    }

    pub unsafe fn snapshot(&self) -> Vec<u8> {
        // With room for most, the world is written once and not twice.
        let (mut bytes, mut count) = (Vec::<u8>::with_capacity(1 << 14), 0);
        while !call!(gp_world_get_snapshot(
            self.world.raw,
            bytes.as_mut_ptr().cast(),
            bytes.capacity(),
            &mut count
        )) {
            assert!(count > bytes.capacity());
            bytes.reserve(count);
        }
        bytes.set_len(count);
        bytes
    }
}
