//! The same workloads in rapier, set up so that it feels no seams and does not tunnel.

use golfphys::{Air, BallProperties, Vec3};
use golfphys_benches::{
    FRICTION, Hills, RADIUS, RESTITUTION, ROLLING_TICKS, Start, TICK_HZ, timed,
};
use rapier3d::prelude::*;

/// Stands in for rolling resistance once the ball is down, in 1/s. At 8 m/s it slows the ball
/// about as much.
const ANGULAR_DAMPING: f32 = 0.45;
/// A drive must have gone to sleep by then.
const MOST_TICKS: u32 = 120 * 120;

fn narrow(v: Vec3) -> Vector {
    Vector::new(v.x as f32, v.y as f32, v.z as f32)
}

fn widen(v: Vector) -> Vec3 {
    Vec3::new(v.x.into(), v.y.into(), v.z.into())
}

pub fn collider(hills: &Hills) -> Collider {
    let vertices = hills.vertices.iter().map(|&vertex| Vector::from_array(vertex)).collect();
    let builder = ColliderBuilder::trimesh_with_flags(
        vertices,
        hills.triangles.clone(),
        TriMeshFlags::FIX_INTERNAL_EDGES,
    );
    builder
        .expect("the mesh is valid")
        .restitution(RESTITUTION as f32)
        .friction(FRICTION as f32)
        .build()
}

fn world(ground: &Collider, substeps: usize) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::new(0.0, -9.80665, 0.0);
    let settings = &mut world.integration_parameters;
    (settings.dt, settings.length_unit, settings.max_ccd_substeps) =
        (1.0 / TICK_HZ as f32, 0.1, substeps);
    settings.normalized_max_linear_velocity = 1.0e4;
    world.colliders.insert(ground.clone());
    world.step();
    world
}

fn add(world: &mut PhysicsWorld, start: &Start, damping: f32) -> RigidBodyHandle {
    let body = RigidBodyBuilder::dynamic()
        .translation(narrow(start.position))
        .linvel(narrow(start.velocity))
        .angvel(narrow(start.spin))
        .angular_damping(damping)
        .allow_fast_rotation(true)
        .ccd_enabled(true);
    let ball = ColliderBuilder::ball(RADIUS as f32).mass(BallProperties::default().mass as f32);
    world.insert(body, ball.restitution(RESTITUTION as f32).friction(FRICTION as f32)).0
}

/// Our drag and lift, as a force.
fn blow(body: &mut RigidBody, air: &Air) {
    let (velocity, spin) = (body.linvel(), body.angvel());
    let (speed, lift) = (velocity.length(), spin.cross(velocity));
    body.reset_forces(false);
    if speed > 0.0 {
        let reynolds = 2.0 * RADIUS * f64::from(speed) * air.density / air.viscosity;
        let (cd, cl) =
            air.law.drag_and_lift(reynolds, RADIUS * f64::from(lift.length() / (speed * speed)));
        let scale = (0.5 * air.density * std::f64::consts::PI * RADIUS * RADIUS) as f32 * speed;
        body.add_force(
            (lift.normalize_or_zero() * (cl as f32 * speed) - velocity * cd as f32) * scale,
            false,
        );
    }
}

/// The seconds a tick of a drive, until it sleeps.
pub fn whole_shot(ground: &Collider) -> f64 {
    let (mut world, start, air) = (world(ground, 4), Start::drive(), Air::default());
    let ball = add(&mut world, &start, 0.0);
    let (mut ticks, mut landing) = (0, None);
    let (seconds, ()) = timed(|| {
        while !world.bodies[ball].is_sleeping() && ticks < MOST_TICKS {
            let falling = world.bodies[ball].linvel().y < -5.0;
            blow(&mut world.bodies[ball], &air);
            world.step();
            ticks += 1;
            let body = &mut world.bodies[ball];
            if falling && body.linvel().y > -5.0 && landing.is_none() {
                landing = Some(widen(body.translation()));
                // Harder than for a slow roll, since the damping must bring it to sleep on a slope.
                body.set_angular_damping(10.0 * ANGULAR_DAMPING);
            }
        }
    });
    Hills::check_carry(start.position, landing.expect("rapier's ball lands"));
    Hills::check_above(widen(world.bodies[ball].translation()), RADIUS / 2.0);
    assert!(world.bodies[ball].linvel().length() < 0.1, "rapier's ball never rests");
    seconds / f64::from(ticks)
}

/// The seconds a ball and tick of rolling for three seconds.
pub fn rolling(ground: &Collider, starts: &[Start], substeps: usize) -> f64 {
    let (mut world, air) = (world(ground, substeps), Air::default());
    let balls: Vec<_> =
        starts.iter().map(|start| add(&mut world, start, ANGULAR_DAMPING)).collect();
    let (seconds, ()) = timed(|| {
        for _ in 0..ROLLING_TICKS {
            balls.iter().for_each(|&ball| blow(&mut world.bodies[ball], &air));
            world.step();
        }
    });
    Hills::check_rolled(starts, balls.iter().map(|&ball| widen(world.bodies[ball].translation())));
    seconds / f64::from(ROLLING_TICKS) / starts.len() as f64
}
