//! Puts entities into play as they get a component, and takes them out as they lose it.

use bevy_ecs::prelude::*;
use bevy_math::Affine3A;
use golfphys::{BallId, CupId, Obstacle, ObstacleId, Pose, Shape, Surface, ZoneId};

use crate::meshes::{Level, Outcome};
use crate::world::{Member, Roster, pose_of, report};
use crate::{GolfBall, GolfCup, GolfError, GolfObstacle, GolfWorld, GolfZone};

pub(crate) trait Part: Component {
    type Id: Copy + Ord;
    const REMOVE: fn(&mut golfphys::World, Self::Id) -> golfphys::Result<()>;
    fn roster(golf: &mut GolfWorld) -> &mut Roster<Self::Id>;
    /// Changes it in play. `None` if it must be added afresh.
    fn change(&self, _: &mut GolfWorld, _: Self::Id) -> Option<golfphys::Result<()>> {
        None
    }
    /// `None` if it must wait.
    fn add(
        &self,
        golf: &mut GolfWorld,
        pose: Pose,
        of: (Entity, &Level),
    ) -> Outcome<Option<Self::Id>>;
}

pub(crate) fn keep<P: Part>(
    mut golf: ResMut<GolfWorld>,
    (parts, changed): (Query<&P>, Query<Entity, Changed<P>>),
    mut removed: RemovedComponents<P>,
    mut waiting: Local<Vec<Entity>>,
    level: Level,
    mut errors: MessageWriter<GolfError>,
) {
    let (removed, mut afresh) = (Vec::from_iter(removed.read()), Vec::new());
    for entity in &changed {
        let id = P::roster(&mut golf).id(entity).filter(|_| !removed.contains(&entity));
        match id.and_then(|id| parts.get(entity).ok()?.change(&mut golf, id)) {
            Some(outcome) => _ = report(&mut errors, Some(entity), outcome),
            None => afresh.push(entity),
        }
    }
    for &entity in removed.iter().chain(&afresh) {
        let roster = P::roster(&mut golf);
        if let Some(Member { id, .. }) = roster.members.remove(&entity) {
            roster.entities.remove(&id);
            report(&mut errors, Some(entity), P::REMOVE(&mut golf, id));
        }
    }
    waiting.retain(|&entity| !changed.contains(entity));
    waiting.extend(afresh);
    waiting.retain(|&entity| {
        let Ok(part) = parts.get(entity) else { return false };
        let mut add = || -> Outcome<bool> {
            let pose = pose_of(level.transform(entity)?);
            let Some(id) = part.add(&mut golf, pose, (entity, &level))? else { return Ok(false) };
            let roster = P::roster(&mut golf);
            roster.members.insert(
                entity,
                Member { id, pose, moved_by: None, before_step: pose, shown: None },
            );
            roster.entities.insert(id, entity);
            Ok(true)
        };
        report(&mut errors, Some(entity), add()) == Some(false)
    });
}

impl Part for GolfBall {
    type Id = BallId;
    const REMOVE: fn(&mut golfphys::World, BallId) -> golfphys::Result<()> =
        golfphys::World::remove_ball;

    fn roster(golf: &mut GolfWorld) -> &mut Roster<BallId> {
        &mut golf.balls
    }

    fn change(&self, golf: &mut GolfWorld, id: BallId) -> Option<golfphys::Result<()>> {
        Some(golf.set_ball_properties(id, self.0))
    }

    fn add(
        &self,
        golf: &mut GolfWorld,
        pose: Pose,
        _: (Entity, &Level),
    ) -> Outcome<Option<BallId>> {
        Ok(Some(golf.add_ball_with(pose.position, self.0)?))
    }
}

impl Part for GolfCup {
    type Id = CupId;
    const REMOVE: fn(&mut golfphys::World, CupId) -> golfphys::Result<()> =
        golfphys::World::remove_cup;

    fn roster(golf: &mut GolfWorld) -> &mut Roster<CupId> {
        &mut golf.cups
    }

    fn add(&self, golf: &mut GolfWorld, pose: Pose, _: (Entity, &Level)) -> Outcome<Option<CupId>> {
        let mut cup = self.0;
        cup.position = pose.position;
        Ok((!golf.is_loading).then(|| golf.add_cup(cup)).transpose()?)
    }
}

impl Part for GolfZone {
    type Id = ZoneId;
    const REMOVE: fn(&mut golfphys::World, ZoneId) -> golfphys::Result<()> =
        golfphys::World::remove_zone;

    fn roster(golf: &mut GolfWorld) -> &mut Roster<ZoneId> {
        &mut golf.zones
    }

    fn add(
        &self,
        golf: &mut GolfWorld,
        pose: Pose,
        _: (Entity, &Level),
    ) -> Outcome<Option<ZoneId>> {
        let mut zone = self.0;
        zone.pose = pose;
        Ok(Some(golf.add_zone(zone)?))
    }
}

impl Part for GolfObstacle {
    type Id = ObstacleId;
    const REMOVE: fn(&mut golfphys::World, ObstacleId) -> golfphys::Result<()> =
        golfphys::World::remove_obstacle;

    fn roster(golf: &mut GolfWorld) -> &mut Roster<ObstacleId> {
        &mut golf.obstacles
    }

    fn add(
        &self,
        golf: &mut GolfWorld,
        pose: Pose,
        (entity, level): (Entity, &Level),
    ) -> Outcome<Option<ObstacleId>> {
        let shape = match self {
            Self::Shape(shape) => shape.clone(),
            Self::Meshes => {
                let scaled = Affine3A::from_scale(level.transform(entity)?.scale());
                let Some(pieces) = level.pieces(entity, scaled, Surface::WALL) else {
                    return Ok(None);
                };
                Shape::mesh(&level.join(&pieces)?)?
            }
        };
        Ok(Some(golf.add_obstacle(Obstacle::new(shape, pose))?))
    }
}
