//! What shows that something acts: the colours of zones, and arrows that run with belts and fans.

use golfphys::{Obstacle, Pose, World, Zone};
use macroquad::prelude::*;

use super::lines::Lines;
use super::palette::Paint;
use super::{narrow, placement};

/// How fast a fan's arrows run, in m/s.
const DRAUGHT: f32 = 0.5;
const ARROW: Color = Color::new(1.0, 1.0, 1.0, 0.8);

pub fn mist(zone: &Zone) -> Paint {
    let (hex, alpha) = match zone {
        _ if zone.exit.is_some() => (0x101018, 0.8),
        _ if zone.attraction != 0.0 => (0xff4d6a, 0.18),
        _ if zone.acceleration != golfphys::Vec3::zeros() => (0xbfe6ff, 0.25),
        _ if zone.gravity_scale != 1.0 => (0xb48cff, 0.14),
        _ => (0x4cbf73, 0.35),
    };
    Paint { colour: Color::from_hex(hex).with_alpha(alpha), ..Paint::plain(0) }
}

/// Whether a ball that ignores these groups can pass through it.
pub fn is_open(obstacle: &Obstacle, ignores: u32) -> bool {
    obstacle.one_way.is_some() || ignores >> obstacle.group & 1 == 1
}

pub fn mark(lines: &mut Lines, world: &World) -> golfphys::Result<()> {
    let time = world.time() as f32;
    for id in world.obstacles() {
        let obstacle = world.obstacle(id)?;
        if let Some((size, _)) = obstacle.shape.solid().filter(|_| obstacle.enabled) {
            let half = narrow(size.half_extents);
            let belt = narrow(obstacle.surface_velocity);
            arrows(lines, world.obstacle_pose(id)?, half, half.y, belt, time);
        }
    }
    for (id, zone) in world.zones() {
        let size = zone.size();
        let half = narrow(size.half_extents) + size.radius as f32 / 2.0;
        let draught = narrow(zone.acceleration).normalize_or_zero() * DRAUGHT;
        arrows(lines, world.zone_pose(id)?, half, 0.0, draught, time);
    }
    Ok(())
}

/// A row of arrows that runs at `velocity` through a box, at a height above its centre.
fn arrows(lines: &mut Lines, pose: Pose, half: Vec3, height: f32, velocity: Vec3, time: f32) {
    const COUNT: u8 = 5;
    let Some(along) = velocity.try_normalize() else { return };
    let across = along.cross(Vec3::Y).try_normalize().unwrap_or(Vec3::X);
    let [length, width] = [along, across].map(|way| 2.0 * (half / way.abs()).min_element());
    let (place, size) = (placement(pose), (0.25 * width).min(0.1 * length));
    for number in 0..COUNT {
        let share =
            (f32::from(number) / f32::from(COUNT) + velocity.length() * time / length).fract();
        let tail = Vec3::Y * height + along * ((length - size) * share - 0.5 * length);
        for side in [-size, size] {
            let [from, to] =
                [across * side, along * size].map(|it| place.transform_point3(tail + it));
            lines.segment(from, to, 2.5, ARROW);
        }
    }
}
