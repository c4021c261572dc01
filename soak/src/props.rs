//! A layout with props: flaps, gates, spinners, see-saws and plungers.

use golfphys::Vec3;

use crate::layouts::{Forcing, Layout, MeshFile, Strokes, ball_count, room};
use crate::random::Random;
use crate::shapes;
use crate::text::{block, list, mesh};

/// Of the room, in m. It is small, so that balls meet the props again and again.
const HALF_WIDTH: f64 = 0.6;

/// A box on a joint, in its own axes.
struct Design {
    half_extents: Vec3,
    /// Of its centre above the floor, in m.
    height: f64,
    axis: Vec3,
    /// None for a slider.
    anchor: Option<Vec3>,
    /// The travel to each side, in degrees or m.
    limit: Option<f64>,
    has_spring: bool,
}

/// One or two props in a room. Their joints are damped, so that they come to rest.
pub fn room_with_props(random: &mut Random, _: &[MeshFile]) -> Layout {
    let mut text = room(HALF_WIDTH, random.pick::<&str>(&["b", "felt"]));
    for number in 0..=random.below(2) {
        text += &prop(random, Vec3::z() * (0.35 * number as f64));
    }
    let start_box = [Vec3::y() * 0.3, Vec3::new(0.5, 0.0, 0.5)];
    let (forcing, group) = (Forcing::Passive, ball_count(random, 0.3));
    Layout { text, forcing, group, strokes: Strokes::Putts, start_box }
}

fn design(random: &mut Random) -> Design {
    let (thin, long) = (random.log_uniform(0.002, 0.01), random.uniform(0.1, 0.3));
    let spinner = Design {
        half_extents: Vec3::new(long, 0.03, thin),
        height: 0.032,
        axis: Vec3::y(),
        anchor: Some(Vec3::zeros()),
        limit: None,
        has_spring: false,
    };
    let flap = Design {
        half_extents: Vec3::new(long, 0.05, thin),
        height: 0.052,
        axis: Vec3::x(),
        anchor: Some(Vec3::y() * 0.05),
        ..spinner
    };
    let gate = Design {
        anchor: Some(Vec3::x() * -long),
        limit: Some(random.uniform(20.0, 120.0)),
        has_spring: true,
        ..spinner
    };
    let tilt = random.uniform(3.0, 12.0_f64);
    let see_saw = Design {
        half_extents: Vec3::new(long, thin, 0.15),
        height: long * tilt.to_radians().sin() - thin,
        axis: Vec3::z(),
        limit: Some(tilt),
        ..spinner
    };
    let plunger = Design {
        axis: Vec3::z(),
        anchor: None,
        limit: Some(random.uniform(0.02, 0.2)),
        has_spring: true,
        ..spinner
    };
    let mut designs = vec![spinner, flap, gate, see_saw, plunger];
    designs.swap_remove(random.below(designs.len()))
}

/// The table of a prop that stands over `place`, as a solid or as a mesh.
fn prop(random: &mut Random, place: Vec3) -> String {
    let Design { half_extents: half, height, axis, anchor, limit, has_spring } = design(random);
    let (mass, position) = (random.log_uniform(0.005, 3.0), place + Vec3::y() * height);
    let moments = half.map(|it| mass * (half.norm_squared() - it * it) / 3.0);
    // What the joint moves: a moment of inertia for a hinge, and a mass for a slider.
    let inertia = anchor.map_or(mass, |it| moments.dot(&axis) + mass * it.norm_squared());
    let frequency = if has_spring { random.log_uniform(2.0, 30.0) } else { 0.0 };
    let mut keys = format!(
        "axis = {}, spring = {:?}, damping = {:?}, friction = {:?}",
        list(&axis),
        inertia * frequency * frequency,
        inertia * random.log_uniform(0.3, 5.0),
        if random.chance(0.5) { inertia * random.log_uniform(0.01, 1.0) } else { 0.0 },
    );
    let (joint, limits_key) = anchor.map_or(("slider", "limits"), |_| ("hinge", "limits_deg"));
    keys.extend(anchor.map(|anchor| format!(", anchor = {}", list(&anchor))));
    keys.extend(limit.map(|limit| format!(", {limits_key} = [{:?}, {limit:?}]", -limit)));
    let body = match random.chance(0.5) {
        true => block(half, position),
        false => {
            mesh(&shapes::cuboid(-half, half), "a") + &format!("position = {}\n", list(&position))
        }
    };
    format!(
        "{body}yaw_deg = {}\nmass = {mass:?}\ninertia = {}\ncentre_of_mass = [0, 0, 0]\n\
         {joint} = {{ {keys} }}\n",
        random.below(180),
        list(&moments),
    )
}
