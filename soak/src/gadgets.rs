//! Layouts with all that a mini-golf hole is made of.

use golfphys::Vec3;

use crate::layouts::{CUP, Forcing, Layout, MeshFile, Strokes, ball_count, fence, obstacle};
use crate::oracle::PERMEABLE;
use crate::random::Random;
use crate::shapes::{self, HALF_WIDTH};
use crate::text::{list, mesh};

/// The longest that a pipe keeps a ball, in s.
pub const LONGEST_DELAY: f64 = 0.2;

/// Obstacles that swing, or follow keyframes.
pub fn animated(random: &mut Random, _: &[MeshFile]) -> Layout {
    let mut text = mesh(&shapes::ground(random), "a") + &fence(HALF_WIDTH);
    for _ in 0..=random.below(3) {
        text += &(obstacle(random, false) + &timed_motion(random));
    }
    if random.chance(0.4) {
        text += &format!("{CUP}flagstick = {}\n", random.chance(0.5));
    }
    let start_box = [Vec3::y() * 1.5, Vec3::new(1.0, 1.8, 1.0)];
    Layout {
        text,
        forcing: Forcing::Moving,
        group: ball_count(random, 0.2),
        strokes: Strokes::Wild,
        start_box,
    }
}

/// The same with belts, gates, sticky things and zones of every kind.
pub fn powered(random: &mut Random, files: &[MeshFile]) -> Layout {
    let mut layout = animated(random, files);
    layout.text += &format!("[surfaces.sticky]\nadhesion = {:.1}\n", random.log_uniform(1.0, 50.0));
    for _ in 0..=random.below(3) {
        let plain = obstacle(random, false);
        layout.text += &match random.below(3) {
            0 => plain + &format!("surface_velocity = {}\n", list(&random.in_cube(2.0))),
            1 => plain + &format!("one_way = {}\ntag = {PERMEABLE}\n", list(&random.in_cube(1.0))),
            _ => plain.replace("surface = \"a\"", "surface = \"sticky\""),
        };
    }
    for _ in 0..=random.below(4) {
        layout.text += &zone(random);
    }
    Layout { forcing: Forcing::Powered, ..layout }
}

/// A closed tray that sways, with a cup in its floor.
pub fn tray(random: &mut Random, _: &[MeshFile]) -> Layout {
    let corner = Vec3::new(0.5, 0.6, 0.5);
    let (period, offset) = (random.uniform(2.0, 5.0), list(&random.in_cube(0.15)));
    let text = mesh(&shapes::cuboid(Vec3::new(-0.5, 0.0, -0.5), corner), "felt")
        + &format!(
            "oscillate = {{ period = {period:?}, offset = {offset}, yaw_deg = {} }}\n{CUP}",
            random.below(60)
        );
    let start_box = [Vec3::y() * 0.2, Vec3::new(0.4, 0.0, 0.4)];
    Layout {
        text,
        forcing: Forcing::Moving,
        group: ball_count(random, 0.2),
        strokes: Strokes::Putts,
        start_box,
    }
}

/// The keys of a motion. It is gentle, since the oracle takes it as steady within a tick.
fn timed_motion(random: &mut Random) -> String {
    if random.chance(0.5) {
        let (period, offset) = (random.uniform(2.0, 5.0), list(&random.in_cube(0.15)));
        let [phase, yaw, roll] = [360.0, 30.0, 30.0].map(|most| random.uniform(0.0, most));
        return format!(
            "oscillate = {{ period = {period:?}, phase_deg = {phase:?}, offset = {offset}, \
             yaw_deg = {yaw:?}, roll_deg = {roll:?} }}\n"
        );
    }
    let mut time = 0.0;
    let frames = [(); 3].map(|()| {
        time += random.uniform(1.0, 1.5);
        let (position, yaw) = (list(&random.in_cube(0.15)), random.below(40));
        format!("{{ time = {time:?}, position = {position}, yaw_deg = {yaw} }}")
    });
    let repeat = random.pick(&["once", "back-and-forth"]);
    format!("keyframes = [{}]\nrepeat = {repeat:?}\nease = true\n", frames.join(", "))
}

fn zone(random: &mut Random) -> String {
    let size = Vec3::from_fn(|_, _| random.log_uniform(0.02, 1.0));
    let shape = match random.chance(0.5) {
        true => format!("\"box\"\nhalf_extents = {}", list(&size)),
        false => format!("\"sphere\"\nradius = {:?}", size.x),
    };
    let effect = match random.below(5) {
        0 => format!("acceleration = {}", list(&random.in_cube(15.0))),
        1 => format!("attraction = {:?}", random.uniform(-10.0, 30.0)),
        2 => format!("gravity_scale = {:?}", random.uniform(-1.0, 3.0)),
        3 => format!(
            "drag = {:?}\nscatter = {:?}",
            random.log_uniform(0.1, 5.0),
            random.log_uniform(0.1, 5.0)
        ),
        _ => format!(
            "exit = {{ position = {}, yaw_deg = {}, delay = {:?} }}",
            list(&(random.in_cube(1.0) + Vec3::y())),
            random.below(360),
            random.uniform(-LONGEST_DELAY, LONGEST_DELAY).max(0.0),
        ),
    };
    let place = list(&random.in_cube(1.0).component_mul(&Vec3::new(1.0, 0.2, 1.0)));
    let motion = if random.chance(0.3) { timed_motion(random) } else { String::new() };
    let yaw = random.below(360);
    format!("[[zones]]\nshape = {shape}\nposition = {place}\nyaw_deg = {yaw}\n{effect}\n{motion}")
}
