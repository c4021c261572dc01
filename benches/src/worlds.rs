//! The worlds in which our engine plays the workloads.

use golfphys::{
    Course, Cup, Integrator, Obstacle, Pose, Shape, Surface, Vec3, World, WorldSettings,
};

use crate::Ground;

/// The X and Z of the cup on the green.
const CUP: [f64; 2] = [2.5, 0.0];

/// The ground, and nothing else.
pub fn bare(ground: &Ground) -> World {
    World::new(ground.course())
}

/// The ground, with another integrator than the default.
pub fn using(integrator: Integrator, ground: &Ground) -> World {
    let mut settings = WorldSettings::default();
    settings.integrator = integrator;
    World::with_settings(ground.course(), settings).expect("the settings are valid")
}

/// An empty course, and the ground as an obstacle that stands still.
pub fn with_ground_as_obstacle(ground: &Ground) -> World {
    let mut builder = Course::builder();
    let shape = Shape::mesh(&ground.mesh(&mut builder)).expect("the mesh is valid");
    let mut world = World::new(builder.build().expect("the course is valid"));
    world.add_obstacle(Obstacle::new(shape, Pose::at([0.0; 3]))).expect("the obstacle is valid");
    world
}

/// The green with a cup.
pub fn with_cup(ground: &Ground) -> World {
    let mut world = bare(ground);
    world.add_cup(Cup::at(ground.facet(CUP).0)).expect("the cup is on the green");
    world
}

/// Whether a point is inside the rim of the cup of [`with_cup`], seen from above.
pub fn is_over_cup(point: Vec3) -> bool {
    (point.x - CUP[0]).hypot(point.z - CUP[1]) < Cup::at([0.0; 3]).radius
}

/// 10,000 balls at rest, 5 m apart.
pub fn with_resting_balls(ground: &Ground) -> World {
    let mut world = bare(ground);
    for number in 0..10_000 {
        let place = [number % 100, number / 100].map(|step| 8.7 + 5.0 * f64::from(step));
        world.add_ball(ground.lie(place)).expect("the ball is on the course");
    }
    while !world.is_settled() {
        world.step();
    }
    world
}

/// 1,000 turning blades on a 10 m grid, the nearest some 60 m from the ball's path.
pub fn with_far_spinners(ground: &Ground) -> World {
    let mut world = bare(ground);
    let blade = Shape::cuboid([0.5, 0.05, 0.02], Surface::WALL).expect("the box is valid");
    for number in 0..1_000 {
        let place = [number % 32, number / 32].map(|step| 100.5 + 10.0 * f64::from(step));
        let mut spinner = Obstacle::new(blade.clone(), Pose::at(ground.lie(place)));
        spinner.angular_velocity.y = 2.0;
        world.add_obstacle(spinner).expect("the obstacle is valid");
    }
    world
}

/// Sets a light crosswind that differs in every frame, as a game's own weather does.
pub fn vary_wind(world: &mut World) {
    let mut air = *world.air();
    air.wind.z = 0.5 + 0.05 * world.time();
    world.set_air(air).expect("the wind is valid");
}
