//! Holes a putt of 3 m on a green of two triangles.

use golfphys::{Club, Course, Cup, Mesh, Surface, World};

fn main() -> golfphys::Result<()> {
    let corners = [[-1.0, 0.0, 1.0], [1.0, 0.0, 1.0], [1.0, 0.0, -5.0], [-1.0, 0.0, -5.0]];
    let green = Mesh::new(corners, [[0, 1, 2], [0, 2, 3]], Surface::GREEN)?;
    let mut world = World::new(Course::builder().mesh(green).build()?);
    world.add_cup(Cup::at([0.0, 0.0, -3.0]))?;
    let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    world.strike(ball, Club::Putter.swing(0.45))?;
    while !world.is_settled() {
        world.advance(1.0 / 60.0)?; // a game would draw world.pose(ball) here
    }
    println!("{} after {:.1} s", world.ball(ball)?.state.name(), world.time());
    Ok(())
}
