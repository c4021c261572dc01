//! Calls that fit a world to measured shots.

use std::mem::zeroed;
use std::ptr::null;

use super::Game;
use super::ahead::FEW;
use super::arguments::{Handle, ROOM, defaults, message};
use super::c::*;

impl Game<'_> {
    pub unsafe fn fit(&mut self) {
        let world = self.world.raw;
        let strokes: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.stroke()).collect();
        let count = strokes.len() + usize::from(self.dice.below(8) == 7);
        let measured: Vec<_> = (0..count).map(|_| self.settings(gp_measured_shot_init)).collect();
        let airs: Vec<_> = (0..self.dice.below(FEW)).map(|_| self.air()).collect();
        let [air, clubs, turf, fresh] = [(); 4].map(|()| self.dice.flag().into());
        let settings = gp_fit_settings {
            air,
            clubs,
            turf,
            fresh,
            surface: self.dice.word(),
            ..defaults(gp_fit_settings_init)
        };
        let fit = create!(
            gp_batch_fit(
                null(),
                world,
                strokes.as_ptr(),
                strokes.len(),
                measured.as_ptr(),
                count,
                airs.as_ptr(),
                airs.len(),
                &settings
            ),
            gp_fit_destroy
        );
        let Some(fit) = fit else { return };
        list!(gp_fit_get_scores(fit.raw));
        let mut text = null();
        assert!(call!(gp_fit_get_text(fit.raw, &mut text)));
        // The text is empty if the shots said nothing, and there is then nothing to apply.
        let mut error = zeroed();
        let is_applied = *text == 0 || gp_world_apply_fit(world, text, &mut error) == GP_OK;
        assert!(is_applied, "{}", message(&error));
    }
}
