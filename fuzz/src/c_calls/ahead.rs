//! Calls that play strokes ahead.

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use crate::assert_finite;
use golfphys::limits::{MAX_PREDICTION_SECONDS, MAX_TRIALS};

use super::Game;
use super::arguments::{Handle, ROOM, defaults};
use super::c::*;

/// The most strokes or trials in a call that is not refused for their number.
pub const FEW: usize = 3;

impl Game<'_> {
    pub unsafe fn predict(&mut self) {
        let (world, id) = (self.world.raw, self.id());
        let mut settings = self.settings(gp_prediction_settings_init);
        settings.max_seconds = self.brief(settings.max_seconds, MAX_PREDICTION_SECONDS);
        let mut placed = Handle::null(gp_prediction_destroy);
        let (stroke, position) = (self.stroke(), self.vector());
        call!(gp_batch_predict(
            null(),
            world,
            id,
            &stroke,
            &position,
            1,
            &settings,
            &mut placed.raw
        ));
        list!(gp_batch_play(
            null(),
            world,
            id,
            &stroke,
            1,
            &position,
            self.dice.below(2),
            &settings
        ));
        let here = create!(gp_world_predict(world, id, &stroke, &settings), gp_prediction_destroy);
        for prediction in here.iter().chain([&placed]) {
            get!(gp_prediction_get_end(prediction.raw));
            get!(gp_prediction_get_summary(prediction.raw));
            list!(gp_prediction_get_path(prediction.raw));
            list!(gp_prediction_get_events(prediction.raw));
        }
    }

    pub unsafe fn fly(&mut self) {
        let strokes: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.stroke()).collect();
        let airs: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.air()).collect();
        let (ball, mut flights) = (self.settings(gp_ball_properties_init), [zeroed(); FEW]);
        let threads = self.dice.pick(&[1, 1, 1, 2, u32::MAX]);
        let batch = create!(gp_batch_create(threads), gp_batch_destroy);
        let batch = batch.unwrap_or(Handle::null(gp_batch_destroy));
        assert!(gp_batch_get_threads(batch.raw) <= threads);
        call!(gp_batch_fly(
            batch.raw,
            strokes.as_ptr(),
            strokes.len(),
            airs.as_ptr(),
            airs.len(),
            &ball,
            &self.frame,
            flights.as_mut_ptr(),
            size_of::<gp_flight>()
        ));
        let (ground, mut shots) = (self.surface_properties(), [zeroed(); FEW]);
        call!(gp_batch_play_level(
            null(),
            strokes.as_ptr(),
            strokes.len(),
            airs.as_ptr(),
            airs.len(),
            &ball,
            &ground,
            &self.frame,
            shots.as_mut_ptr(),
            size_of::<gp_shot>()
        ));
        assert_finite(&(flights, shots));
    }

    pub unsafe fn aim_settings(&mut self) -> gp_aim_settings {
        let mut settings = self.settings(gp_aim_settings_init);
        settings.max_seconds = self.brief(settings.max_seconds, MAX_PREDICTION_SECONDS);
        settings.max_wait = self.brief(settings.max_wait, MAX_PREDICTION_SECONDS);
        if settings.max_trials as usize <= MAX_TRIALS {
            settings.max_trials = self.dice.below(4 * FEW) as u32;
        }
        settings
    }

    pub unsafe fn goal(&mut self) -> gp_goal {
        gp_goal { kind: self.dice.below(4) as u32, cup: self.id(), ..self.settings(gp_goal_init) }
    }

    pub unsafe fn run_search(&mut self, search: Option<Handle<gp_aim_search>>) {
        let Some(search) = search else { return };
        let mut stroke = zeroed();
        call!(gp_aim_search_run(search.raw, null(), self.dice.word(), &mut 0));
        get!(gp_aim_search_get_best(search.raw, &mut stroke, size_of::<gp_stroke>()));
        assert_finite(&stroke);
    }

    pub unsafe fn aim(&mut self) {
        let (world, id, scatter) = (self.world.raw, self.id(), self.settings(gp_scatter_init));
        let settings = self.aim_settings();
        let (mut stroke, size) = (zeroed(), size_of::<gp_stroke>());
        let clubs: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.dice.word()).collect();
        if self.dice.flag() {
            let (goal, clubs, count) = (self.goal(), clubs.as_ptr(), clubs.len());
            self.run_search(create!(
                gp_aim_search_create(world, id, &goal, clubs, count, &settings, &scatter),
                gp_aim_search_destroy
            ));
        } else if self.dice.flag() {
            get!(gp_batch_aim_putt(
                null(),
                world,
                id,
                self.id(),
                &settings,
                &scatter,
                &mut stroke,
                size
            ));
        } else {
            get!(gp_batch_aim_shot(
                null(),
                world,
                id,
                self.vector(),
                clubs.as_ptr(),
                clubs.len(),
                &settings,
                &scatter,
                &mut stroke,
                size
            ));
        }
        assert_finite(&stroke);
    }

    /// Whether ticks are few enough for a call that has no setting for time.
    pub unsafe fn has_time_for_whole_strokes(&self) -> bool {
        get!(gp_world_get_settings(self.world.raw)).unwrap().tick_hz
            <= defaults(gp_world_settings_init).tick_hz
    }

    pub unsafe fn study(&mut self) {
        let rates = [0.0, 1.0, 3.5, 10.0, 1.0e9, f64::NAN];
        let rates: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.dice.pick(&rates)).collect();
        let (stroke, air, ball) =
            (self.stroke(), self.air(), self.settings(gp_ball_properties_init));
        list!(gp_study_integrators(&stroke, rates.as_ptr(), rates.len(), &air, &ball, &self.frame));
    }

    pub unsafe fn disperse(&mut self) {
        if !self.has_time_for_whole_strokes() {
            return;
        }
        let (world, id, scatter) = (self.world.raw, self.id(), self.settings(gp_scatter_init));
        if self.dice.flag() {
            get!(gp_world_predict_aimed(world, id, &self.stroke(), self.dice.number()));
            return;
        }
        let (first, count) = (self.dice.pick(&[0, 7, usize::MAX]), self.dice.below(FEW));
        let (mut all, mut finishes) = (zeroed(), [zeroed(); FEW]);
        call!(gp_batch_disperse(
            null(),
            world,
            id,
            &self.stroke(),
            &scatter,
            first,
            count,
            &mut all,
            size_of::<gp_dispersion>(),
            finishes.as_mut_ptr(),
            size_of::<gp_finish>(),
            null_mut(),
            0
        ));
        assert_finite(&(all, finishes));
    }
}
