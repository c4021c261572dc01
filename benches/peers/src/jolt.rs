//! The workloads in Jolt, through `jolt/balls.cpp`. That is built and loaded when a row first
//! needs it, so that this crate compiles without Jolt.

use std::ffi::c_void;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use golfphys::{Air, BallProperties, Pose, Vec3};
use golfphys_benches::{
    Engine, FRICTION, RADIUS, RESTITUTION, Start, TICK_HZ, Workload, pose_from_f32,
};
use libloading::Library;

use crate::forces::{Damping, air_force};

#[repr(C)]
struct Material {
    radius: f32,
    mass: f32,
    restitution: f32,
    friction: f32,
}

#[derive(Default)]
#[repr(C)]
struct Motion {
    position: [f32; 3],
    velocity: [f32; 3],
    spin: [f32; 3],
}

#[derive(Default)]
#[repr(C)]
struct Transform {
    position: [f32; 3],
    /// X, Y, Z and W.
    rotation: [f32; 4],
}

type World = *mut c_void;

struct Functions {
    create:
        unsafe extern "C" fn(&Material, *const [f32; 3], usize, *const [u32; 3], usize) -> World,
    destroy: unsafe extern "C" fn(World),
    reset: unsafe extern "C" fn(World, *const Motion, u32),
    motion: unsafe extern "C" fn(World, usize, &mut Motion),
    transform: unsafe extern "C" fn(World, usize, &mut Transform),
    load: unsafe extern "C" fn(World, usize, &[f32; 3], f32),
    step: unsafe extern "C" fn(World, f32) -> bool,
    is_settled: unsafe extern "C" fn(World) -> bool,
}

static JOLT: LazyLock<Functions> = LazyLock::new(|| {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/jolt/build");
    let built = Command::new(script).stderr(Stdio::inherit()).output().expect("the script starts");
    assert!(built.status.success(), "{script} failed: its first lines say what it needs");
    load(String::from_utf8_lossy(&built.stdout).trim()).expect("the library loads")
});

fn load(path: &str) -> Result<Functions, libloading::Error> {
    // SAFETY: the types are those in balls.cpp, and the library is never unloaded.
    unsafe {
        let library = Box::leak(Box::new(Library::new(path)?));
        Ok(Functions {
            create: *library.get(b"jolt_create")?,
            destroy: *library.get(b"jolt_destroy")?,
            reset: *library.get(b"jolt_reset")?,
            motion: *library.get(b"jolt_motion")?,
            transform: *library.get(b"jolt_transform")?,
            load: *library.get(b"jolt_load")?,
            step: *library.get(b"jolt_step")?,
            is_settled: *library.get(b"jolt_is_settled")?,
        })
    }
}

fn narrow(vector: Vec3) -> [f32; 3] {
    vector.cast().into()
}

fn widen(vector: [f32; 3]) -> Vec3 {
    vector.map(f64::from).into()
}

pub struct Jolt {
    /// Lives until this is dropped, and always holds `balls` balls.
    world: World,
    balls: usize,
    air: Air,
    damping: Damping,
}

impl Jolt {
    pub fn new(workload: &Workload) -> Self {
        let material = Material {
            radius: RADIUS as f32,
            mass: BallProperties::default().mass as f32,
            restitution: RESTITUTION as f32,
            friction: FRICTION as f32,
        };
        let (corners, faces) = (&workload.ground.vertices, &workload.ground.triangles);
        // SAFETY: each array comes with its length, and is copied.
        let world = unsafe {
            (JOLT.create)(&material, corners.as_ptr(), corners.len(), faces.as_ptr(), faces.len())
        };
        let damping = Damping::new(workload.play);
        let mut jolt = Self { world, balls: 0, air: Air::default(), damping };
        jolt.reset(workload);
        jolt
    }

    fn motion(&self, ball: usize) -> Motion {
        assert!(ball < self.balls);
        let mut motion = Motion::default();
        // SAFETY: the world lives, and has this ball.
        unsafe { (JOLT.motion)(self.world, ball, &mut motion) };
        motion
    }
}

impl Engine for Jolt {
    const IS_PEER: bool = true;

    fn reset(&mut self, workload: &Workload) {
        let motion = |&Start { position, velocity, spin }| {
            let [position, velocity, spin] = [position, velocity, spin].map(narrow);
            Motion { position, velocity, spin }
        };
        let starts: Vec<Motion> = workload.starts.iter().map(motion).collect();
        // SAFETY: the world lives, and the array comes with its length.
        unsafe { (JOLT.reset)(self.world, starts.as_ptr(), starts.len() as u32) };
        (self.balls, self.damping) = (starts.len(), Damping::new(workload.play));
    }

    fn step(&mut self) {
        for ball in 0..self.balls {
            let Motion { velocity, spin, .. } = self.motion(ball);
            let force = narrow(air_force(&self.air, widen(velocity), widen(spin)));
            // SAFETY: the world lives, and has this ball.
            unsafe { (JOLT.load)(self.world, ball, &force, self.damping.at(widen(velocity))) };
        }
        // SAFETY: the world lives.
        let complete = unsafe { (JOLT.step)(self.world, 1.0 / TICK_HZ as f32) };
        assert!(complete, "Jolt dropped contacts");
    }

    fn position(&self, ball: usize) -> Vec3 {
        widen(self.motion(ball).position)
    }

    fn pose(&self, ball: usize) -> Pose {
        assert!(ball < self.balls);
        let mut transform = Transform::default();
        // SAFETY: the world lives, and has this ball.
        unsafe { (JOLT.transform)(self.world, ball, &mut transform) };
        pose_from_f32(transform.position, transform.rotation)
    }

    fn is_settled(&self) -> bool {
        // SAFETY: the world lives.
        unsafe { (JOLT.is_settled)(self.world) }
    }
}

impl Drop for Jolt {
    fn drop(&mut self) {
        // SAFETY: the world lives, and is not used again.
        unsafe { (JOLT.destroy)(self.world) }
    }
}
