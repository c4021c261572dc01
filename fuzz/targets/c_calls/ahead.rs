//! Calls that play strokes ahead.

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use golfphys::limits::{MAX_PREDICTION_SECONDS, MAX_TRIALS};
use golfphys_fuzz::assert_finite;

use crate::Game;
use crate::arguments::{Handle, ROOM};
use crate::c::*;

/// The most strokes or trials in a call that is not refused for their number.
const FEW: usize = 3;

impl Game<'_> {
    pub unsafe fn look_ahead(&mut self) {
        match self.dice.below(4) {
            0 => self.predict(),
            1 => self.fly(),
            2 => self.aim(),
            _ => self.disperse(),
        }
    }

    unsafe fn predict(&mut self) {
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
        let here = create!(gp_world_predict(world, id, &stroke, &settings), gp_prediction_destroy);
        for prediction in here.iter().chain([&placed]) {
            get!(gp_prediction_get_end(prediction.raw));
            get!(gp_prediction_get_summary(prediction.raw));
            list!(gp_prediction_get_path(prediction.raw));
            list!(gp_prediction_get_events(prediction.raw));
        }
    }

    unsafe fn fly(&mut self) {
        let strokes: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.stroke()).collect();
        let airs: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.air()).collect();
        let (ball, mut flights) = (self.settings(gp_ball_properties_init), [zeroed(); FEW]);
        call!(gp_batch_fly(
            null(),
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

    unsafe fn aim(&mut self) {
        let (world, id, scatter) = (self.world.raw, self.id(), self.settings(gp_scatter_init));
        let mut settings = self.settings(gp_aim_settings_init);
        settings.max_seconds = self.brief(settings.max_seconds, MAX_PREDICTION_SECONDS);
        if settings.max_trials as usize <= MAX_TRIALS {
            settings.max_trials = self.dice.below(4 * FEW) as u32;
        }
        let (mut stroke, size) = (zeroed(), size_of::<gp_stroke>());
        let clubs: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.dice.word()).collect();
        if self.dice.flag() {
            let goal = gp_goal { cup: self.id(), ..self.settings(gp_goal_init) };
            settings.max_wait = self.brief(settings.max_wait, MAX_PREDICTION_SECONDS);
            let (clubs, count) = (clubs.as_ptr(), clubs.len());
            let search = create!(
                gp_aim_search_create(world, id, &goal, clubs, count, &settings, &scatter),
                gp_aim_search_destroy
            );
            if let Some(search) = search {
                call!(gp_aim_search_run(search.raw, null(), self.dice.word(), &mut 0));
                get!(gp_aim_search_get_best(search.raw, &mut stroke, size));
            }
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

    /// It has no setting for time, and so runs only where ticks are few.
    unsafe fn disperse(&mut self) {
        const HIGHEST_TICK_HZ: f64 = 10.0;
        let (world, id, scatter) = (self.world.raw, self.id(), self.settings(gp_scatter_init));
        if get!(gp_world_get_settings(world)).is_some_and(|it| it.tick_hz > HIGHEST_TICK_HZ) {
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
