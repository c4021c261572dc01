//! A world as bytes. `docs/snapshots.md` describes the format.

mod ball;
mod bytes;
mod clubs;
mod earlier_balls;
mod environment;
mod keys;
mod laws;
mod motion;
mod play;
mod slots;

use self::ball::{read_balls, write_balls};
use self::bytes::{Reader, Stored, ensure};
use self::keys::{read_keys, write_keys};
use self::play::check_times;
use crate::PHYSICS_VERSION;
use crate::base::error::{Error, Result};
use crate::base::hash::Fingerprint;
use crate::base::platform::{String, ToString, Vec};
use crate::environment::Environment;
use crate::environment::course::{Course, Fixed};
use crate::world::World;
use crate::world::mesh_of;

/// The line end shows a file that was saved as text.
const MAGIC: &[u8; 8] = b"GPSNAP\r\n";
/// Raised whenever the layout changes. Every earlier format is still read.
const FORMAT: u32 = 3;
/// How far from the origin a steadily moving obstacle can have come, in m.
const FURTHEST: f64 = 1.0e14;

impl World {
    /// Saves all that can change in play, in mid-flight if need be: for undo, replays, saved games
    /// and rollback. The course and the obstacles' meshes are named, and not copied.
    ///
    /// ```
    /// use golfphys::{Club, Course, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.03, 0.0])?;
    /// world.strike(ball, Club::Iron7.full_swing())?;
    /// world.advance(2.0)?;
    /// let saved = world.snapshot();
    /// world.advance(20.0)?;
    /// let end = world.ball(ball)?;
    ///
    /// world.restore(&saved)?;
    /// world.advance(20.0)?;
    /// assert_eq!(world.ball(ball)?, end);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn snapshot(&self) -> Vec<u8> {
        let Self { environment, clock, simulation, queue, retired_meshes: _, keys: _ } = self;
        let mut out = MAGIC.to_vec();
        ((FORMAT, PHYSICS_VERSION), fingerprint(&environment.course)).write(&mut out);
        environment.write(&mut out);
        clock.write(&mut out);
        write_balls(simulation, clock, &mut out);
        queue.write(&mut out);
        write_keys(self, &mut out);
        Fingerprint::of_bytes(&out).write(&mut out);
        out
    }

    /// A hash of all that decides what happens next: the course, the settings, the air, and every
    /// cup, obstacle, zone and ball. Peers compare it to see that they are in step. How time was
    /// sliced into frames plays no part, nor do the events that wait.
    pub fn world_hash(&self) -> u64 {
        let mut out = Vec::new();
        (fingerprint(self.course()), (self.ticks(), self.time())).write(&mut out);
        self.environment.write(&mut out);
        self.simulation.balls.iter().for_each(|(_, ball)| ball.state.write(&mut out));
        Fingerprint::of_bytes(&out)
    }

    /// Becomes the world that [`snapshot`](Self::snapshot) saved, with its settings, its model and
    /// its ids. Under the same [`PHYSICS_VERSION`] it gives the same bits from there on.
    ///
    /// This world must be on a course built from the same input. It must also know the mesh of
    /// each saved obstacle, by having or having had an obstacle with that mesh.
    ///
    /// # Errors
    /// [`Error::Snapshot`] if the bytes are damaged or from a later format, the course is another,
    /// or a mesh is unknown. Nothing has changed then.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        let mut restored = self.read(snapshot).map_err(|error| match error {
            Error::Snapshot { .. } => error,
            other => refusal(other.to_string()),
        })?;
        restored.retired_meshes = core::mem::take(&mut self.retired_meshes);
        self.environment
            .obstacles
            .iter()
            .for_each(|(_, placed)| restored.retired_meshes.keep(placed));
        *self = restored;
        Ok(())
    }

    fn read(&self, snapshot: &[u8]) -> Result<Self> {
        let in_play = self.environment.obstacles.iter().filter_map(|(_, placed)| mesh_of(placed));
        let mut meshes: Vec<_> = in_play.chain(&self.retired_meshes.meshes).collect();
        meshes.sort_by_key(|mesh| mesh.fingerprint());
        let (rest, course) = (contents(snapshot)?, self.course());
        let mut input = Reader { rest, format: 0, course, meshes: &meshes };
        input.format = input.read()?;
        if !(1..=FORMAT).contains(&input.format) {
            let format = input.format;
            return Err(refusal(format!(
                "it is in format {format}, and this release reads up to format {FORMAT}"
            )));
        }
        let (_physics_version, saved_on): (u32, u64) = input.read()?;
        ensure(saved_on == fingerprint(course), "it was saved on another course")?;

        let (environment, clock): (Environment, _) = input.read()?;
        check_times(&environment, &clock)?;
        let (simulation, queue) = (read_balls(&mut input, &environment, &clock)?, input.read()?);
        let mut restored = Self { clock, simulation, queue, ..Self::on(environment) };
        restored.keys = read_keys(&mut input, &restored, self)?;
        ensure(input.rest.is_empty(), "there is more after its end").map(|()| restored)
    }
}

/// What lies between the magic and the checksum, which every format has.
fn contents(snapshot: &[u8]) -> Result<&[u8]> {
    ensure(snapshot.starts_with(MAGIC), "it is not a golfphys snapshot")?;
    let intact = |&(summed, sum): &(&[u8], &[u8; 8])| {
        Fingerprint::of_bytes(summed) == u64::from_le_bytes(*sum)
    };
    (snapshot.split_last_chunk().filter(intact))
        .and_then(|(summed, _)| summed.strip_prefix(MAGIC))
        .ok_or_else(|| refusal("it is damaged or cut short, since its checksum is wrong"))
}

/// Of a course's input. The values of its surfaces are left out, as a snapshot holds its own.
fn fingerprint(course: &Course) -> u64 {
    let Fixed { triangles, ground, defined } = &*course.0;
    let mut bytes = Vec::new();
    (triangles.fingerprint(), *ground).write(&mut bytes);
    defined.iter().for_each(|(name, _)| name.write(&mut bytes));
    Fingerprint::of_bytes(&bytes)
}

fn refusal(cause: impl Into<String>) -> Error {
    Error::Snapshot { cause: cause.into() }
}
