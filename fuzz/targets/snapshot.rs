//! Edits to a real snapshot, which is sealed with a good checksum, restored and played.

#![no_main]

#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../../golfphys/tests/ahead/worlds.rs"]
mod worlds;

use std::sync::LazyLock;

use golfphys::scene::SceneOptions;
use golfphys::{Club, Course, Model, Surface, World};
use golfphys_fuzz::{Dice, SCENES, assert_finite, play, read_file};
use libfuzzer_sys::fuzz_target;

/// The stored snapshots of every format, each with a world that it belongs to.
static STORED: LazyLock<[(World, Vec<u8>); 4]> = LazyLock::new(|| {
    let mut dish = World::new(worlds::dish());
    dish.add_obstacle(worlds::paddle()).unwrap();
    let level = World::new(Course::builder().ground(Surface::FELT).build().unwrap());
    let gadgets = SceneOptions::default().open_with("gadgets.toml", read_file).unwrap().world;
    [("1", dish), ("1-queue", level.clone()), ("2", gadgets), ("3", level)].map(|(name, world)| {
        let bytes = read_file(format!("format-{name}.snapshot").as_ref()).unwrap();
        world.clone().restore(&bytes).unwrap();
        (world, bytes)
    })
});

/// Each scene in each model: just struck, bouncing, rolling, and at rest.
static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let mut worlds = Vec::new();
    for (name, &model) in SCENES.iter().flat_map(|name| Model::ALL.iter().map(move |it| (name, it)))
    {
        let mut options = SceneOptions::default();
        options.model = Some(model);
        let mut world = options.open_with(name, read_file).unwrap().world;
        for seconds in [0.0, 0.3, 0.6, 9.0] {
            world.advance(seconds).unwrap();
            worlds.push(world.clone());
        }
    }
    worlds
});

fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice(bytes);
    let stored = STORED.get(dice.below(2 * STORED.len()));
    let mut world = stored.map_or_else(|| &WORLDS[dice.below(WORLDS.len())], |it| &it.0).clone();
    let (saved, strike) = (world.snapshot(), dice.flag());
    let whole = stored.map_or(&saved, |it| &it.1);
    let mut edited = whole[..whole.len() - size_of::<u64>()].to_vec();
    while !dice.is_spent() {
        edit(&mut edited, &mut dice);
    }
    edited.extend(checksum(&edited).to_le_bytes());
    if let Err(error) = world.restore(&edited) {
        assert!(!error.to_string().contains("checksum") || edited.len() < 16);
        assert!(world.snapshot() == saved, "a refusal changed the world");
        return;
    }
    let balls: Vec<_> = world.balls().collect();
    for &ball in &balls {
        assert_finite(&world.pose(ball).unwrap());
        if strike {
            world.strike(ball, Club::Putter.swing(0.5)).ok();
        }
    }
    play(&mut world, 8);
    world.add_ball([0.0, 0.5, 0.0]).unwrap();
    balls.iter().take(1).for_each(|&ball| world.remove_ball(ball).unwrap());
    world.step();
});

fn edit(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let end = bytes.len();
    let span = |start: usize, length: usize| start..end.min(start + length);
    let (start, kind) = (dice.below(end + 1), dice.below(8));
    let new = match kind {
        0 => vec![dice.byte()],
        1 => dice.word().to_le_bytes().to_vec(),
        2 | 3 => bytes[span(dice.below(end + 1), dice.below(256))].to_vec(),
        4 => return drop(bytes.drain(span(start, dice.below(256)))),
        _ => dice.number().to_le_bytes().to_vec(),
    };
    let replaced = if kind == 3 { 0 } else { new.len() };
    bytes.splice(span(start, replaced), new);
}

/// As `docs/snapshots.md` gives it.
fn checksum(bytes: &[u8]) -> u64 {
    let mix = |sum: u64, word: u64| {
        let z = (sum ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    };
    let (words, tail) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words.chain(tail.iter().map(|&byte| byte.into())).fold(bytes.len() as u64, mix)
}
