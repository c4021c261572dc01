//! The messages to and from the plugin.

use bevy_ecs::prelude::{Entity, Message, MessageWriter};
use bevy_math::Vec3;
use golfphys::Stroke;

pub(crate) type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Asks for a stroke at the start of this frame's play.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strike {
    /// An entity with a [`GolfBall`](crate::GolfBall).
    pub ball: Entity,
    /// A velocity, a launch, a swing or a delivery.
    pub stroke: Stroke,
}

impl Strike {
    /// A velocity may be given as `[x, y, z]`.
    pub fn new(ball: Entity, stroke: impl Into<Stroke>) -> Self {
        Self { ball, stroke: stroke.into() }
    }
}

/// Gives a ball an impulse through its centre, after this frame's strokes.
#[derive(Message, Clone, Copy, Debug)]
pub struct Impulse {
    /// An entity with a [`GolfBall`](crate::GolfBall).
    pub ball: Entity,
    /// In N·s.
    pub impulse: Vec3,
}

/// Something that happened to a ball in this frame.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GolfEvent {
    /// The ball, unless it was added to the world by hand.
    pub ball: Option<Entity>,
    /// The other ball, the cup, the zone or the obstacle, if there is one.
    pub other: Option<Entity>,
    /// The entity whose mesh or collider was touched, in a course or an obstacle.
    pub piece: Option<Entity>,
    /// Its kind, time, place and speeds.
    pub event: golfphys::Event,
}

/// The engine refused something, which has changed nothing. It is logged as an error too.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct GolfError {
    /// Whose component, transform or stroke it was.
    pub entity: Option<Entity>,
    /// The cause.
    pub message: String,
}

pub(crate) fn report<T>(
    errors: &mut MessageWriter<GolfError>,
    entity: Option<Entity>,
    result: Result<T, impl ToString>,
) -> Option<T> {
    let report = |error: String| {
        log::error!("golfphys: {}{error}", entity.map(|it| format!("{it}: ")).unwrap_or_default());
        errors.write(GolfError { entity, message: error });
    };
    result.map_err(|error| error.to_string()).map_err(report).ok()
}
