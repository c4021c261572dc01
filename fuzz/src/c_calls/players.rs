//! Calls with players and with maps of expected strokes.

use std::mem::zeroed;
use std::ptr::null;

use super::Game;
use super::ahead::FEW;
use super::arguments::{Handle, ROOM, defaults};
use super::c::*;
use super::making::read_scene;
use crate::assert_finite;

impl Game<'_> {
    /// A player with a few shots added. It may be null.
    unsafe fn player(&mut self) -> Handle<gp_player> {
        let player = match self.dice.below(8) {
            0..=2 => create!(gp_player_create(), gp_player_destroy),
            3..=5 => create!(gp_player_create_tour(), gp_player_destroy),
            6 => read_scene("player.toml", self.dice.word(), &self.frame)
                .and_then(|it| create!(gp_player_create_from_scene(it.raw), gp_player_destroy)),
            _ => None,
        };
        let player = player.unwrap_or(Handle::null(gp_player_destroy));
        let club = self.dice.word();
        for _ in 0..self.dice.below(8) {
            // A pattern takes five shots that are all playable, so most figures stay a 7-iron's.
            let mut shot = [50.0, 17.0, 1.0, 7_000.0, -3.0];
            shot[self.dice.below(5)] += self.dice.number();
            let [speed, launch, direction, spin, axis] = shot;
            call!(gp_player_add_shot(player.raw, club, speed, launch, direction, spin, axis));
        }
        if self.dice.flag() {
            call!(gp_player_set_putting(player.raw, self.dice.number(), self.dice.number()));
        }
        call!(gp_player_get_clubs(player.raw, [0; ROOM].as_mut_ptr(), ROOM, &mut 0));
        player
    }

    pub unsafe fn use_player(&mut self) {
        let (world, id, player, club) =
            (self.world.raw, self.id(), self.player(), self.dice.word());
        let (power, aim, seed) = (self.dice.number(), self.dice.number(), self.id());
        match self.dice.below(3) {
            0 => {
                get!(gp_world_get_player_stroke(world, id, player.raw, club, power, aim, seed));
            }
            1 if self.has_time_for_whole_strokes() => {
                let trials = self.dice.pick(&[0, 1, 2, u32::MAX]);
                get!(gp_batch_disperse_for(
                    null(),
                    world,
                    id,
                    player.raw,
                    club,
                    power,
                    aim,
                    seed,
                    trials
                ));
            }
            _ => {
                let (goal, settings) = (self.goal(), self.aim_settings());
                let count = self.dice.below(2);
                self.run_search(create!(
                    gp_aim_search_create_for_player(
                        world,
                        id,
                        &goal,
                        player.raw,
                        &club,
                        count,
                        &settings,
                        null()
                    ),
                    gp_aim_search_destroy
                ));
            }
        }
    }

    pub unsafe fn map(&mut self) {
        if !self.has_time_for_whole_strokes() {
            return;
        }
        let (world, id, cup, player) = (self.world.raw, self.id(), self.id(), self.player());
        let (club, scatter) = (self.dice.word(), self.settings(gp_scatter_init));
        // Each choice gives a few cells, or is refused.
        let settings = gp_map_settings {
            max_cells: self.dice.pick(&[4, 1, 0, u32::MAX]),
            samples: self.dice.pick(&[FEW as u32, 0, u32::MAX]),
            cell_size: self.dice.pick(&[GP_DEFAULT, 0.0, -1.0, 1.0e9, f64::NAN]),
            corner: self.vector(),
            opposite_corner: self.vector(),
            ..defaults(gp_map_settings_init)
        };
        let map = if self.dice.flag() {
            create!(
                gp_batch_map_strokes(
                    null(),
                    world,
                    id,
                    cup,
                    &club,
                    1,
                    player.raw,
                    &settings,
                    &scatter
                ),
                gp_stroke_map_destroy
            )
        } else {
            let solver = create!(
                gp_batch_start_map(
                    null(),
                    world,
                    id,
                    cup,
                    &club,
                    1,
                    player.raw,
                    &settings,
                    &scatter
                ),
                gp_map_solver_destroy
            );
            solver.and_then(|solver| {
                let mut progress = 0.0;
                call!(gp_map_solver_run(solver.raw, null(), &mut progress));
                assert!((0.0..=1.0).contains(&progress));
                create!(gp_map_solver_finish(solver.raw, null()), gp_stroke_map_destroy)
            })
        };
        let Some(map) = map else { return };
        let mut strokes = zeroed();
        call!(gp_stroke_map_get_expected_strokes(
            map.raw,
            self.vector(),
            self.dice.word(),
            &mut strokes
        ));
        assert_finite(&strokes);
        get!(gp_stroke_map_get_cell_at(map.raw, self.vector()));
        list!(gp_stroke_map_get_cells(map.raw));
        let (id, settings) = (self.id(), self.aim_settings());
        self.run_search(create!(
            gp_aim_search_create_with_map(world, id, map.raw, &settings),
            gp_aim_search_destroy
        ));
    }
}
