//! Layouts with all that a mini-golf hole is made of.

use golfphys::Vec3;

use crate::dice::Dice;
use crate::layouts::{CUP, Drive, Layout, MeshFile, Strokes, a_few, fence, obstacle};
use crate::oracle::PERMEABLE;
use crate::shapes::{self, HALF_WIDTH};
use crate::text::{list, mesh};

/// The longest that a pipe keeps a ball, in s.
pub const LONGEST_DELAY: f64 = 0.2;

/// Obstacles that swing, or follow keyframes.
pub fn clockwork(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let mut text = mesh(&shapes::ground(dice), "a") + &fence(HALF_WIDTH);
    for _ in 0..=dice.below(3) {
        text += &(obstacle(dice, false) + &timed_motion(dice));
    }
    if dice.chance(0.4) {
        text += &format!("{CUP}flagstick = {}\n", dice.chance(0.5));
    }
    let tee = [Vec3::y() * 1.5, Vec3::new(1.0, 1.8, 1.0)];
    Layout { text, drive: Drive::Moving, group: a_few(dice, 0.2), strokes: Strokes::Wild, tee }
}

/// The same with belts, gates, sticky things and zones of every kind.
pub fn powered(dice: &mut Dice, files: &[MeshFile]) -> Layout {
    let mut layout = clockwork(dice, files);
    layout.text += &format!("[surfaces.sticky]\nadhesion = {:.1}\n", dice.spread(1.0, 50.0));
    for _ in 0..=dice.below(3) {
        let plain = obstacle(dice, false);
        layout.text += &match dice.below(3) {
            0 => plain + &format!("surface_velocity = {}\n", list(&dice.within(2.0))),
            1 => plain + &format!("one_way = {}\ntag = {PERMEABLE}\n", list(&dice.within(1.0))),
            _ => plain.replace("surface = \"a\"", "surface = \"sticky\""),
        };
    }
    for _ in 0..=dice.below(4) {
        layout.text += &zone(dice);
    }
    Layout { drive: Drive::Powered, ..layout }
}

/// A closed tray that sways, with a cup in its floor.
pub fn tray(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let corner = Vec3::new(0.5, 0.6, 0.5);
    let (period, offset) = (dice.between(2.0, 5.0), list(&dice.within(0.15)));
    let text = mesh(&shapes::cuboid(Vec3::new(-0.5, 0.0, -0.5), corner), "felt")
        + &format!(
            "oscillate = {{ period = {period:?}, offset = {offset}, yaw_deg = {} }}\n{CUP}",
            dice.below(60)
        );
    let tee = [Vec3::y() * 0.2, Vec3::new(0.4, 0.0, 0.4)];
    Layout { text, drive: Drive::Moving, group: a_few(dice, 0.2), strokes: Strokes::Putts, tee }
}

/// The keys of a motion. It is gentle, since the oracle takes it as steady within a tick.
fn timed_motion(dice: &mut Dice) -> String {
    if dice.chance(0.5) {
        let (period, offset) = (dice.between(2.0, 5.0), list(&dice.within(0.15)));
        let [phase, yaw, roll] = [360.0, 30.0, 30.0].map(|most| dice.between(0.0, most));
        return format!(
            "oscillate = {{ period = {period:?}, phase_deg = {phase:?}, offset = {offset}, \
             yaw_deg = {yaw:?}, roll_deg = {roll:?} }}\n"
        );
    }
    let mut time = 0.0;
    let frames = [(); 3].map(|()| {
        time += dice.between(1.0, 1.5);
        let (position, yaw) = (list(&dice.within(0.15)), dice.below(40));
        format!("{{ time = {time:?}, position = {position}, yaw_deg = {yaw} }}")
    });
    let repeat = dice.pick(&["once", "back-and-forth"]);
    format!("keyframes = [{}]\nrepeat = {repeat:?}\nease = true\n", frames.join(", "))
}

fn zone(dice: &mut Dice) -> String {
    let size = Vec3::from_fn(|_, _| dice.spread(0.02, 1.0));
    let shape = match dice.chance(0.5) {
        true => format!("\"box\"\nhalf_extents = {}", list(&size)),
        false => format!("\"sphere\"\nradius = {:?}", size.x),
    };
    let effect = match dice.below(5) {
        0 => format!("acceleration = {}", list(&dice.within(15.0))),
        1 => format!("attraction = {:?}", dice.between(-10.0, 30.0)),
        2 => format!("gravity_scale = {:?}", dice.between(-1.0, 3.0)),
        3 => format!("drag = {:?}\nscatter = {:?}", dice.spread(0.1, 5.0), dice.spread(0.1, 5.0)),
        _ => format!(
            "exit = {{ position = {}, yaw_deg = {}, delay = {:?} }}",
            list(&(dice.within(1.0) + Vec3::y())),
            dice.below(360),
            dice.between(-LONGEST_DELAY, LONGEST_DELAY).max(0.0),
        ),
    };
    let place = list(&dice.within(1.0).component_mul(&Vec3::new(1.0, 0.2, 1.0)));
    let motion = if dice.chance(0.3) { timed_motion(dice) } else { String::new() };
    let yaw = dice.below(360);
    format!("[[zones]]\nshape = {shape}\nposition = {place}\nyaw_deg = {yaw}\n{effect}\n{motion}")
}
