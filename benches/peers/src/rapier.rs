//! The workloads in rapier, set up so that it feels no seams and does not tunnel.

use golfphys::{Air, BallProperties, Vec3};
use golfphys_benches::{
    Engine, FRICTION, Ground, RADIUS, RESTITUTION, TICK_HZ, Workload, pose_from_f32,
};
use rapier3d::prelude::*;

use crate::forces::{Damping, air_force};

fn narrow(v: Vec3) -> Vector {
    Vector::new(v.x as f32, v.y as f32, v.z as f32)
}

fn widen(v: Vector) -> Vec3 {
    Vec3::new(v.x.into(), v.y.into(), v.z.into())
}

pub fn collider(ground: &Ground) -> Collider {
    let vertices = ground.vertices.iter().map(|&vertex| Vector::from_array(vertex)).collect();
    let flags = TriMeshFlags::FIX_INTERNAL_EDGES;
    let mesh = ColliderBuilder::trimesh_with_flags(vertices, ground.triangles.clone(), flags);
    let mesh = mesh.expect("the mesh is valid");
    mesh.restitution(RESTITUTION as f32).friction(FRICTION as f32).build()
}

pub struct Rapier {
    ground: Collider,
    world: PhysicsWorld,
    balls: Vec<RigidBodyHandle>,
    air: Air,
    damping: Damping,
}

impl Rapier {
    pub fn new(workload: &Workload) -> Self {
        let (ground, damping) = (collider(&workload.ground), Damping::new(workload.play));
        Self { ground, world: PhysicsWorld::new(), balls: Vec::new(), air: Air::default(), damping }
    }
}

impl Engine for Rapier {
    const IS_PEER: bool = true;

    fn reset(&mut self, workload: &Workload) {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, -9.80665, 0.0);
        let settings = &mut world.integration_parameters;
        (settings.dt, settings.length_unit) = (1.0 / TICK_HZ as f32, 0.1);
        // Every ball pays for a substep that one of them needs, so many are given only one.
        settings.max_ccd_substeps = if workload.starts.len() == 1 { 4 } else { 1 };
        settings.normalized_max_linear_velocity = 1.0e4;
        world.colliders.insert(self.ground.clone());
        world.step();
        let ball = ColliderBuilder::ball(RADIUS as f32).mass(BallProperties::default().mass as f32);
        let ball = ball.restitution(RESTITUTION as f32).friction(FRICTION as f32);
        let bodies = workload.starts.iter().map(|start| {
            RigidBodyBuilder::dynamic()
                .translation(narrow(start.position))
                .linvel(narrow(start.velocity))
                .angvel(narrow(start.spin))
                .allow_fast_rotation(true)
                .ccd_enabled(true)
        });
        self.balls = bodies.map(|body| world.insert(body, ball.clone()).0).collect();
        (self.world, self.damping) = (world, Damping::new(workload.play));
    }

    fn step(&mut self) {
        for &ball in &self.balls {
            let body = &mut self.world.bodies[ball];
            let (velocity, spin) = (widen(body.linvel()), widen(body.angvel()));
            body.reset_forces(false);
            body.add_force(narrow(air_force(&self.air, velocity, spin)), false);
            body.set_angular_damping(self.damping.at(velocity));
        }
        self.world.step();
    }

    fn position(&self, ball: usize) -> Vec3 {
        widen(self.world.bodies[self.balls[ball]].translation())
    }

    fn pose(&self, ball: usize) -> golfphys::Pose {
        let body = &self.world.bodies[self.balls[ball]];
        pose_from_f32(body.translation().to_array(), body.rotation().to_array())
    }

    fn is_settled(&self) -> bool {
        self.balls.iter().all(|&ball| self.world.bodies[ball].is_sleeping())
    }
}
