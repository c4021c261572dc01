//! The holes: those in the binary, and a user's scene or mesh.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use golfphys::import::MeshFile;
use golfphys::scene::{Scene, SceneOptions};
use golfphys::{BallId, BallProperties, Course, Cup, Mesh, Model, Result, Surface};
use golfphys::{Vec3, World, WorldSettings};

use crate::survey::{self, Extent, level_distance};

macro_rules! packed {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../scenes/", $name)))),*]
    };
}

const PACKED: &[(&str, &str)] = &packed!(
    "banks.toml",
    "banks.obj",
    "factory.toml",
    "factory.obj",
    "lift.toml",
    "lift.obj",
    "lift-tray.obj",
    "loop.toml",
    "loop.obj",
    "pendulums.toml",
    "pendulums.obj",
    "pendulums-bob.obj",
    "pipes.toml",
    "pipes.obj",
    "putt.toml",
    "putt.obj",
    "raft.toml",
    "raft.obj",
    "raft-deck.obj",
    "windmill.toml",
    "windmill.obj",
    "windmill-sails.obj"
);
/// A course that is no wider than this is mini-golf, in m.
const MINI: f64 = 40.0;
/// The longest hole of each par, in m. Any longer one is a par 5.
const PARS: [(u32, f64); 3] = [(2, 30.0), (3, 230.0), (4, 430.0)];

/// Where a hole comes from.
#[derive(Clone)]
pub enum Source {
    BuiltIn,
    Packed { name: &'static str, file: &'static str },
    File(PathBuf),
}

pub const ROUND: [Source; 10] = [
    Source::BuiltIn,
    Source::Packed { name: "Banks", file: "banks.toml" },
    Source::Packed { name: "Windmill", file: "windmill.toml" },
    Source::Packed { name: "Loop", file: "loop.toml" },
    Source::Packed { name: "Hump", file: "putt.toml" },
    Source::Packed { name: "Pendulums", file: "pendulums.toml" },
    Source::Packed { name: "Lift", file: "lift.toml" },
    Source::Packed { name: "Factory", file: "factory.toml" },
    Source::Packed { name: "Pipes", file: "pipes.toml" },
    Source::Packed { name: "Raft", file: "raft.toml" },
];

/// A hole before its first stroke.
pub struct Hole {
    pub world: World,
    pub ball: BallId,
    pub meshes: Vec<Mesh>,
    pub files: Vec<PathBuf>,
    pub extent: Extent,
    /// Whether it comes with the game. Those start along −Z, and have trees round them.
    pub ours: bool,
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn => "Frozen Lake".to_owned(),
            Self::Packed { name, .. } => (*name).to_owned(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Reads the hole in this model, or else in its own.
    pub fn load(&self, model: Option<Model>) -> Result<Hole> {
        let mut options = SceneOptions::default();
        options.model = model;
        let scene = match self {
            Self::BuiltIn => options.built_in(),
            Self::Packed { file, .. } => options.open_with(file, unpack)?,
            Self::File(path) if is_mesh(path) => return Hole::on_mesh(path, model),
            Self::File(path) => options.open(path)?,
        };
        Hole::in_scene(scene, !matches!(self, Self::File(_)))
    }
}

fn unpack(path: &Path) -> std::io::Result<Vec<u8>> {
    let found = PACKED.iter().find(|(name, _)| path == Path::new(name));
    found.map(|(_, text)| text.as_bytes().to_vec()).ok_or(ErrorKind::NotFound.into())
}

fn is_mesh(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["obj", "gltf", "glb"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

impl Hole {
    fn in_scene(scene: Scene, ours: bool) -> Result<Self> {
        let Scene { mut world, balls, meshes, files, .. } = scene;
        let ball = match balls.first() {
            Some(&ball) => ball,
            None => {
                let cup = world.cups().next().map(|(_, cup)| cup.position);
                let [tee, _] = survey::tee_and_cup(&world, Extent::of(&meshes, cup), cup);
                tee_up(&mut world, tee)?
            }
        };
        // The scene's own stroke is left to the player.
        let tee = world.ball(ball)?.position;
        world.place(ball, tee)?;
        let cups = world.cups().map(|(_, cup)| cup.position);
        let extent = Extent::of(&meshes, cups.chain([tee]));
        Ok(Self { world, ball, meshes, files, extent, ours })
    }

    /// A bare mesh says nothing of surfaces, tee or cup, so they are guessed.
    fn on_mesh(path: &Path, model: Option<Model>) -> Result<Self> {
        let unknown = Surface::CUP;
        let named = |material: &str| {
            let stem = material.split('.').next().unwrap_or_default();
            Course::builder().find_surface(stem).unwrap_or(unknown)
        };
        let meshes = [MeshFile::open(path)?.to_mesh(named)?];
        let extent = Extent::of(&meshes, []);
        let [mesh] = meshes;
        let floor = if extent.width() <= MINI { Surface::FELT } else { Surface::FAIRWAY };
        let guess = |(corners, &surface): (&[u32; 3], &Surface)| {
            let [a, b, c] = corners.map(|index| mesh.vertices()[index as usize]);
            let normal = (b - a).cross(&(c - a));
            let steep = normal.y.abs() < 0.5 * normal.norm();
            match surface {
                _ if surface != unknown => surface,
                _ if steep => Surface::WALL,
                _ => floor,
            }
        };
        let surfaces: Vec<_> = mesh.triangles().iter().zip(mesh.surfaces()).map(guess).collect();
        let mesh = mesh.with_surfaces(surfaces)?;

        let mut settings = WorldSettings::default();
        settings.model = model.unwrap_or_default();
        let below = extent.low.y - 2.0 * Cup::at([0.0; 3]).depth;
        let course = Course::builder().mesh(mesh.clone()).ground_at(Surface::OUT_OF_BOUNDS, below);
        let mut world = World::with_settings(course.build()?, settings)?;
        let [tee, cup] = survey::tee_and_cup(&world, extent, None);
        if cup != tee {
            world.add_cup(Cup::at(cup))?;
        }
        let ball = tee_up(&mut world, tee)?;
        let files = vec![path.to_owned()];
        Ok(Self { world, ball, meshes: vec![mesh], files, extent, ours: false })
    }

    pub fn is_mini(&self) -> bool {
        !self.meshes.is_empty() && self.extent.width() <= MINI
    }

    pub fn par(&self) -> Result<u32> {
        let tee = self.world.ball(self.ball)?.position;
        let length =
            self.world.cups().next().map_or(0.0, |(_, cup)| level_distance(tee, cup.position));
        Ok(PARS.iter().find(|(_, longest)| length <= *longest).map_or(5, |(par, _)| *par))
    }
}

fn tee_up(world: &mut World, ground: Vec3) -> Result<BallId> {
    world.add_ball(ground + Vec3::y() * BallProperties::of(world.settings().model).radius)
}
