//! Many balls through many ticks.

mod balls;
mod broad_phase;
mod casts;
mod clock;
mod clubs;
mod course;
mod cups;
mod deferred_props;
mod force_law;
mod islands;
mod keys;
mod lie;
mod motions;
mod obstacles;
mod pair_sweep;
mod props;
mod queries;
mod queue;
mod retired_meshes;
mod simulation;
mod snapshot;
mod waking;
mod zones;

use alloc::sync::Arc;

pub use casts::{CastFilter, CastHit, Hit};
pub(crate) use clock::Clock;
pub use keys::Object;
pub use queries::Contact;
pub(crate) use queue::Queue;
pub(crate) use retired_meshes::{RetiredMeshes, mesh_of};
pub(crate) use simulation::Simulation;

use crate::base::error::{Error, Result, check_range};
use crate::base::surface_id::Surface;
use crate::dynamics::Tick;
use crate::environment::Environment;
use crate::environment::course::Course;
use crate::environment::event::Event;
use crate::environment::settings::WorldSettings;
use crate::limits::{MAX_FRAME_SECONDS, MIN_STEP_SECONDS, MIN_TICK_HZ};
use crate::physics::air::Air;
use crate::physics::surface::SurfaceProperties;

/// All that can change in play on a [`Course`]: balls, air, surface values, cups, obstacles and
/// zones.
///
/// It moves in fixed ticks. The same calls at the same ticks give the same bits on every machine,
/// however time is sliced into frames. A call that fails changes nothing.
///
/// ```
/// use golfphys::{Club, Course, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
/// let ball = world.add_ball([0.0, 0.03, 0.0])?;
/// world.strike(ball, Club::Driver.full_swing())?;
/// while !world.is_settled() {
///     world.advance(1.0 / 60.0)?;
/// }
/// assert!(world.pose(ball)?.position.z < -200.0);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    /// Shared with the world's clones until one of them changes it.
    pub(crate) environment: Arc<Environment>,
    pub(crate) clock: Clock,
    pub(crate) simulation: Simulation,
    pub(crate) queue: Queue,
    pub(crate) retired_meshes: RetiredMeshes,
    pub(crate) keys: keys::Keys,
}

impl World {
    /// An empty world with the default settings and air.
    pub fn new(course: Course) -> Self {
        Self::on(Environment::new(course, WorldSettings::default()))
    }

    /// An empty world with the default air.
    pub fn with_settings(course: Course, settings: WorldSettings) -> Result<Self> {
        settings.check()?;
        Ok(Self::on(Environment::new(course, settings)))
    }

    pub(crate) fn on(environment: Environment) -> Self {
        Self {
            environment: Arc::new(environment),
            clock: Clock::default(),
            simulation: Simulation::default(),
            queue: Queue::default(),
            retired_meshes: RetiredMeshes::default(),
            keys: keys::Keys::default(),
        }
    }

    /// A clone with other events.
    pub(crate) fn with_queue(&self, queue: Queue) -> Self {
        Self { queue, ..self.with_simulation(self.simulation.clone()) }
    }

    /// A clone with other balls, and no events.
    pub(crate) fn with_simulation(&self, simulation: Simulation) -> Self {
        let (environment, (queue, retired_meshes, keys)) =
            (Arc::clone(&self.environment), Default::default());
        Self { environment, clock: self.clock, simulation, queue, retired_meshes, keys }
    }

    /// How the world is run.
    pub fn settings(&self) -> &WorldSettings {
        &self.environment.settings
    }

    /// Changes the settings, all but the model.
    pub fn set_settings(&mut self, settings: WorldSettings) -> Result<()> {
        settings.check()?;
        let old = self.environment.settings;
        if settings.model != old.model {
            return Err(Error::malformed("a world keeps its model; make a new world for another"));
        }
        if settings == old {
            return Ok(());
        }
        if settings.tick_hz != old.tick_hz {
            self.clock.restart_reckoning();
        }
        self.change_environment().settings = settings;
        self.refresh_and_wake_all();
        Ok(())
    }

    /// The air and its wind.
    pub fn air(&self) -> &Air {
        &self.environment.air
    }

    /// Changes the air. It is cheap enough for every frame, and wakes no ball.
    pub fn set_air(&mut self, air: Air) -> Result<()> {
        if air == self.environment.air {
            return Ok(());
        }
        air.check()?;
        let environment = self.change_environment();
        environment.air = air;
        environment.forces_revision += 1;
        self.simulation.interrupt_awake(&self.environment, self.clock.time);
        Ok(())
    }

    /// The values behind a surface.
    pub fn surface(&self, surface: Surface) -> Result<&SurfaceProperties> {
        self.course().check_surface(surface)?;
        Ok(self.environment.surface(surface))
    }

    /// Changes a surface in this world. A resting ball that it no longer holds sets off.
    pub fn set_surface(&mut self, surface: Surface, properties: SurfaceProperties) -> Result<()> {
        properties.check()?;
        if *self.surface(surface)? != properties {
            self.change_environment().surfaces[usize::from(surface.0)] = properties;
            self.refresh_and_wake_all();
        }
        Ok(())
    }

    fn change_environment(&mut self) -> &mut Environment {
        Arc::make_mut(&mut self.environment)
    }

    /// Call after a change of the course, the settings or a surface, which may act on any ball.
    fn refresh_and_wake_all(&mut self) {
        self.change_environment().refresh();
        self.simulation.interrupt_all(&mut self.environment, self.clock.time);
    }

    /// The seconds that have been played.
    pub fn time(&self) -> f64 {
        self.clock.time
    }

    /// The ticks that have been played.
    pub fn ticks(&self) -> u64 {
        self.clock.ticks
    }

    /// Plays the whole ticks that a frame of this many seconds makes due, and counts them. What
    /// is left over goes to the next frame, and sets the time that [`pose`](Self::pose) shows.
    pub fn advance(&mut self, frame_seconds: f64) -> Result<u64> {
        check_range("the frame's duration", frame_seconds, 0.0..=MAX_FRAME_SECONDS, "s")?;
        let due = self.clock.frame(frame_seconds, self.environment.settings.tick_hz);
        let last = self.clock.ticks + due;
        while self.clock.ticks < last {
            self.step();
            self.skip_idle_ticks(last);
        }
        self.clock.shown = self.clock.pending;
        Ok(due)
    }

    /// Plays one tick.
    #[inline]
    pub fn step(&mut self) {
        let tick = self.clock.tick(self.environment.settings.tick_hz);
        self.play(tick);
    }

    /// Plays one tick of a length that the game chooses, of at most a second. Results then depend
    /// on those lengths.
    pub fn step_by(&mut self, seconds: f64) -> Result<()> {
        check_range("the step's length", seconds, MIN_STEP_SECONDS..=1.0 / MIN_TICK_HZ, "s")?;
        let tick = self.clock.tick_by(seconds);
        self.play(tick);
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, tick: Tick) {
        if self.simulation.idle_until(&self.environment) < tick.end {
            self.simulation.play(&mut self.environment, tick);
            if !self.simulation.events.is_empty() {
                self.queue.take_tick(&mut self.simulation.events);
            }
        }
    }

    /// Passes over the ticks in which nothing happens, up to the one numbered `last`.
    #[inline(always)]
    pub(crate) fn skip_idle_ticks(&mut self, last: u64) {
        if self.clock.ticks + 1 < last {
            let until = self.simulation.idle_until(&self.environment);
            self.clock.skip(until, last, self.environment.settings.tick_hz);
        }
    }

    /// Whether nothing will move until the game acts: every ball rests or is holed, and every
    /// enabled obstacle and every zone stands still.
    pub fn is_settled(&self) -> bool {
        self.simulation.awake == 0 && !self.environment.moves_after(self.time())
    }

    /// Takes the events that are waiting, oldest first. Those that are not read stay.
    pub fn drain_events(&mut self) -> impl ExactSizeIterator<Item = Event> {
        let events = &mut self.queue.events;
        (0..events.len()).map(|_| events.pop_front().expect("the range counts the events"))
    }

    /// How many events have been lost because
    /// [`MAX_QUEUED_EVENTS`](crate::limits::MAX_QUEUED_EVENTS) were waiting.
    pub fn lost_events(&self) -> u64 {
        self.queue.lost
    }
}
