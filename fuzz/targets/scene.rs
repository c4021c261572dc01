//! A scene file, which is then played. It may be a player's file, or the result of a fit.

#![no_main]

use std::path::Path;

use golfphys::scene::{SceneOptions, excerpt};
use golfphys::{Club, Course, Surface, World};
use golfphys_fuzz::{assert_finite, mutate_text, play, read_file};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|bytes: &[u8]| {
    let read = |path: &Path| if path == "a.toml" { Ok(bytes.to_vec()) } else { read_file(path) };
    if let Ok(mut scene) = SceneOptions::default().open_with("a.toml", read) {
        play(&mut scene.world, 20);
        assert_finite(&scene.player);
    }
    let mut world = World::new(Course::builder().ground(Surface::GREEN).build().unwrap());
    if str::from_utf8(bytes).is_ok_and(|text| excerpt::apply_fit(&mut world, text).is_ok()) {
        let ball = world.add_ball([0.0, 0.021_335, 0.0]).unwrap();
        world.strike(ball, Club::Driver.swing(1.0)).ok();
        play(&mut world, 2);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(data, size, max_size, seed)
});
