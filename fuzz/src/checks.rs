//! What must hold of anything that was accepted.

use std::fmt::{self, Debug, Write};

use golfphys::import::MeshFile;
use golfphys::{Course, Surface, Vec3, World};

/// A larger mesh is only read, since a few bytes of glTF may rightly make millions.
const MOST_TRIANGLES: usize = 1_000;

/// Looks at every number in a result through its `Debug`, so that no new field is missed.
#[track_caller]
pub fn assert_finite(result: &impl Debug) {
    struct Finite;

    impl Write for Finite {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            if matches!(piece, "NaN" | "inf") { Err(fmt::Error) } else { Ok(()) }
        }
    }

    assert!(write!(Finite, "{result:.0?}").is_ok(), "not finite: {result:?}");
}

/// Plays some ticks. All must stay finite, and the world must open its own snapshot.
pub fn play(world: &mut World, ticks: usize) {
    (0..ticks).for_each(|_| world.step());
    world.advance(0.5 / world.settings().tick_hz).unwrap();
    for ball in world.balls() {
        assert_finite(&(world.ball(ball).unwrap(), world.pose(ball).unwrap()));
        assert_finite(&world.contacts(ball).unwrap());
    }
    for obstacle in world.obstacles() {
        assert_finite(&world.obstacle_pose(obstacle).unwrap());
    }
    // It refuses numbers that are not finite, so this covers the events and all hidden state.
    let saved = world.snapshot();
    world.restore(&saved).unwrap();
    assert!(world.snapshot() == saved, "a snapshot changes as it is restored");
}

/// Does what a game does with a mesh file, and throws a ball at its first triangle.
pub fn use_mesh(file: MeshFile) {
    let triangles = |file: &MeshFile| file.materials().map(|(_, count)| count).sum::<usize>();
    if triangles(&file) > MOST_TRIANGLES {
        return;
    }
    if let Ok(rest) = file.clone().skip(file.parts().last()) {
        assert!((1..=triangles(&file)).contains(&triangles(&rest)));
    }
    let Ok(mesh) = file.to_mesh(|_| Surface::FELT) else { return };
    let report = mesh.report();
    assert_eq!(report.triangles, triangles(&file));
    assert_finite(&(report.area, report.min, report.max));
    let corners = mesh.triangles()[0].map(|index| mesh.vertices()[index as usize]);
    // A mesh with no area is refused.
    let Ok(mut world) = Course::builder().mesh(mesh).build().map(World::new) else { return };
    let above = corners.iter().sum::<Vec3>() / 3.0 + Vec3::y() * 0.03;
    if let Ok(ball) = world.add_ball(above) {
        world.teleport(ball, above, [1.0, -1.0, 0.5]).unwrap();
        play(&mut world, 8);
    }
}
