//! Plays one stroke on a copy of the ball, by the same steps as in play, and shows each tick to a
//! watcher.

use crate::base::error::Result;
use crate::base::slots::{BallId, Id};
use crate::collision::Contacts;
use crate::dynamics::Mover;
use crate::environment::event::{Event, EventKind};
use crate::physics::launch::Stroke;
use crate::world::{Queue, World};

/// A ball hops on faces up to 60° steep, whose normals rise by this much. Steeper ones are walls.
pub(crate) const GROUND_NORMAL_Y: f64 = 0.5;

/// Takes what it needs from the ticks of a stroke, and says when it has seen enough.
pub(crate) trait Watcher {
    type Output;

    /// Whether to play the tick that starts at `time`.
    fn goes_on(&self, time: f64) -> bool;

    /// Reads the ball's trace of the tick that began at `start`.
    fn tick(&mut self, mover: &Mover, start: f64);

    fn finish(self, mover: &Mover, time: f64) -> Self::Output;
}

/// Whether a ball struck a wall, a ceiling or another ball. A landing on the ground is no such
/// bounce, and neither is a rattle in a cut cup.
pub(crate) fn is_wall_bounce(event: &Event) -> bool {
    let on_mesh_or_obstacle =
        event.touched.is_some_and(|it| it.triangle.is_some() || it.obstacle.is_some());
    match event.kind {
        EventKind::Impact => on_mesh_or_obstacle && event.normal.y < GROUND_NORMAL_Y,
        kind => kind == EventKind::BallImpact,
    }
}

impl World {
    /// `watcher` is given the ball as it leaves the club. It is called again if the stroke has to
    /// start anew because another ball takes part.
    pub(crate) fn play_ahead<W: Watcher>(
        &self,
        ball: BallId,
        stroke: Stroke,
        watcher: impl Fn(&Mover) -> W,
    ) -> Result<W::Output> {
        match self.play_alone(ball, &stroke, &watcher)? {
            Some(output) => Ok(output),
            None => self.play_among_balls(ball, stroke, &watcher),
        }
    }

    /// Copies only the struck ball. Gives `None` as soon as another ball could affect it.
    fn play_alone<W: Watcher>(
        &self,
        ball: BallId,
        stroke: &Stroke,
        watcher: impl Fn(&Mover) -> W,
    ) -> Result<Option<W::Output>> {
        let (environment, mut clock, mut contacts) =
            (&*self.environment, self.clock, Contacts::default());
        let mut mover = Mover::new(self.ball_set.balls.get(ball)?.mover.body.clone(), environment);
        mover.strike(environment, &mut contacts, clock.time, stroke)?;
        let overlaps = mover.body.collides(&environment.settings) && self.ball_set.balls.len() > 1;
        let others_may_move =
            || !self.ball_set.is_quiet_but_for(ball.index()) || environment.derived().has_motions();
        if overlaps && others_may_move() {
            return Ok(None);
        }
        let mut watcher = watcher(&mover);
        while watcher.goes_on(clock.time) {
            let interval = clock.tick(environment.settings.tick_hz);
            mover.trace.clear();
            mover.step(environment, &mut contacts, &interval);
            if overlaps && self.ball_set.is_near_another(ball.index(), mover.swept()) {
                return Ok(None);
            }
            watcher.tick(&mover, interval.start);
        }
        Ok(Some(watcher.finish(&mover, clock.time)))
    }

    /// Copies every ball.
    fn play_among_balls<W: Watcher>(
        &self,
        ball: BallId,
        stroke: Stroke,
        watcher: impl Fn(&Mover) -> W,
    ) -> Result<W::Output> {
        let mut world = self.with_queue(Queue::default());
        world.strike(ball, stroke)?;
        let slot = ball.index();
        let mut watcher = watcher(&world.ball_set.balls[slot].mover);
        while watcher.goes_on(world.time()) {
            world.step();
            world.queue.events.clear();
            watcher.tick(&world.ball_set.balls[slot].mover, world.clock.last_start);
        }
        Ok(watcher.finish(&world.ball_set.balls[slot].mover, world.time()))
    }
}
