//! The level maker's overlay: contacts, the triangles being tested, mesh defects and timings.

use golfphys::{Mesh, MeshReport};
use macroquad::prelude::*;

use super::lines::Lines;
use super::narrow;
use super::pen::{DIM, PANEL, Pen, Style};
use crate::game::Game;

const CONTACT: Color = Color::from_hex(0xff3df2);
const IMPACT: Color = Color::from_hex(0xffa030);
const TESTED: Color = Color::from_hex(0x30f0ff);
/// The most marks of each kind of defect that are drawn. All are counted.
const MOST_MARKS: usize = 5_000;
/// The length of a normal, in units.
const NORMAL: f32 = 60.0;

/// One kind of defect. A mark whose ends are the same is a point.
pub struct Defects {
    name: &'static str,
    colour: Color,
    marks: Vec<[Vec3; 2]>,
}

/// What `golfphys check` reports.
pub fn find_defects(meshes: &[Mesh]) -> golfphys::Result<Vec<Defects>> {
    let report = MeshReport::of(meshes)?;
    let centres = meshes.iter().flat_map(|mesh| {
        let corner = |index: u32| narrow(mesh.vertices()[index as usize]);
        mesh.triangles().iter().map(move |it| it.map(corner).iter().sum::<Vec3>() / 3.0)
    });
    let centres: Vec<Vec3> = centres.collect();
    let faces = |all: &[u32]| all.iter().map(|&index| [centres[index as usize]; 2]).collect();
    let edges = |all: &[[golfphys::Vec3; 2]]| all.iter().map(|edge| edge.map(narrow)).collect();
    let kind = |name, hex, marks| Defects { name, colour: Color::from_hex(hex), marks };
    Ok(vec![
        kind("Open edges", 0xffee40, edges(&report.open_edges)),
        kind("Non-manifold edges", 0xff3030, edges(&report.non_manifold_edges)),
        kind("Winding disagreements", 0x9a70ff, edges(&report.winding_disagreements)),
        kind(
            "T-junctions",
            0x3080ff,
            report.t_junctions.iter().map(|&it| [narrow(it); 2]).collect(),
        ),
        kind("Duplicate faces", 0xffb0c8, faces(&report.duplicate_faces)),
        kind("Zero-area triangles", 0xffffff, faces(&report.zero_area_triangles)),
    ])
}

pub fn mark(lines: &mut Lines, game: &Game, defects: &[Defects]) {
    let (world, ball) = (&game.play.world, game.play.ball);
    let contacts = world.contacts(ball).unwrap_or_default().into_iter();
    let radius = game.play.ball().properties.radius;
    let impacts =
        game.play.impacts.iter().map(|it| (it.position - it.normal * radius, it.normal, IMPACT));
    for (point, normal, colour) in contacts.map(|it| (it.point, it.normal, CONTACT)).chain(impacts)
    {
        let point = narrow(point);
        lines.dot(point, 8.0, colour);
        lines.segment(point, point + narrow(normal) * NORMAL * lines.unit_at(point), 3.0, colour);
    }
    for corners in world.nearby_triangles(ball).unwrap_or_default() {
        let [a, b, c] = corners.map(narrow);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            lines.segment(from, to, 2.0, TESTED);
        }
    }
    for kind in defects {
        for &[from, to] in kind.marks.iter().take(MOST_MARKS) {
            if from == to {
                lines.dot(from, 8.0, kind.colour);
            } else {
                lines.segment(from, to, 1.5, kind.colour);
            }
        }
    }
}

pub fn legend(pen: &Pen, game: &Game, defects: &[Defects]) {
    let (world, id, ball) = (&game.play.world, game.play.ball, game.play.ball());
    let micros = |seconds: f64| format!("{:.1} µs", seconds * 1e6);
    let rpm = ball.spin.norm() * 60.0 / std::f64::consts::TAU;
    let mut rows = vec![
        (None, "Physics, each frame", micros(game.timings.physics)),
        (None, "Preview, each frame", micros(game.timings.preview)),
        (None, "Tick", world.ticks().to_string()),
        (None, ball.state.name(), format!("{:.2} m/s, {rpm:.0} rpm", ball.velocity.norm())),
        (Some(CONTACT), "Contacts", world.contacts(id).map_or(0, |it| it.len()).to_string()),
        (Some(IMPACT), "Latest impacts", game.play.impacts.len().to_string()),
        (
            Some(TESTED),
            "Triangles tested",
            world.nearby_triangles(id).map_or(0, |it| it.len()).to_string(),
        ),
    ];
    rows.extend(defects.iter().map(|it| (Some(it.colour), it.name, it.marks.len().to_string())));
    let place = Rect::new(16.0, 128.0, 290.0, 21.0 * rows.len() as f32 + 16.0);
    pen.panel(place, PANEL);
    for ((colour, name, value), row) in rows.into_iter().zip(0u8..) {
        let mut at = place.point() + vec2(14.0, 19.0 + 21.0 * f32::from(row));
        if let Some(colour) = colour {
            pen.disc(at + Vec2::X * 5.0, 5.0, colour);
            at.x += 18.0;
        }
        pen.text(name, at, Style::Small, DIM);
        let left = place.right() - 14.0 - pen.width(&value, Style::Small);
        pen.text(&value, vec2(left, at.y), Style::Small, WHITE);
    }
}
