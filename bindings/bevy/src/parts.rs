//! How a ball, a cup, a zone and an obstacle enter and leave the engine's world.

use std::error::Error;

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::Affine3A;
use golfphys::{
    BallId, CupId, Object, Obstacle, ObstacleId, Pose, Prop, Shape, Surface, World, ZoneId,
};

use crate::meshes::{Level, MeshEdits, Piece};
use crate::messages::Outcome;
use crate::roster::Roster;
use crate::{GolfBall, GolfCup, GolfObstacle, GolfWorld, GolfZone};

/// An entity as it enters play.
pub(crate) struct Entry<'a, 'w, 's> {
    pub entity: Entity,
    pub pose: Pose,
    pub level: &'a Level<'w, 's>,
    pub is_loading: bool,
    /// An obstacle lists its pieces here, and why any were left out.
    pub pieces: Vec<Entity>,
    pub errors: Vec<(Entity, Box<dyn Error>)>,
}

pub(crate) trait Part: Component {
    type Id: Copy + Ord;
    /// A part of each key, so it cannot change.
    const KIND: &str;
    const OBJECT: fn(Self::Id) -> Object;
    fn id(object: Object) -> Option<Self::Id>;
    fn roster(golf: &mut GolfWorld) -> (&mut World, &mut Roster<Self::Id>);
    /// `None` if it must wait.
    fn add(&self, world: &mut World, entry: &mut Entry) -> Outcome<Option<Self::Id>>;
    fn remove(world: &mut World, id: Self::Id) -> golfphys::Result<()>;
    fn after_removal(_: &mut GolfWorld) {}
    /// Changes it in play. `None` if it must be added afresh.
    fn change(&self, _: &mut World, _: Self::Id) -> Option<golfphys::Result<()>> {
        None
    }
}

impl Part for GolfBall {
    type Id = BallId;
    const KIND: &str = "ball";
    const OBJECT: fn(BallId) -> Object = Object::Ball;

    fn id(object: Object) -> Option<BallId> {
        if let Object::Ball(id) = object { Some(id) } else { None }
    }

    fn roster(golf: &mut GolfWorld) -> (&mut World, &mut Roster<BallId>) {
        (&mut golf.world, &mut golf.balls)
    }

    fn add(&self, world: &mut World, entry: &mut Entry) -> Outcome<Option<BallId>> {
        Ok(Some(world.add_ball_with(entry.pose.position, self.0)?))
    }

    fn remove(world: &mut World, id: BallId) -> golfphys::Result<()> {
        world.remove_ball(id)
    }

    fn change(&self, world: &mut World, id: BallId) -> Option<golfphys::Result<()>> {
        Some(world.set_ball_properties(id, self.0))
    }
}

impl Part for GolfCup {
    type Id = CupId;
    const KIND: &str = "cup";
    const OBJECT: fn(CupId) -> Object = Object::Cup;

    fn id(object: Object) -> Option<CupId> {
        if let Object::Cup(id) = object { Some(id) } else { None }
    }

    fn roster(golf: &mut GolfWorld) -> (&mut World, &mut Roster<CupId>) {
        (&mut golf.world, &mut golf.cups)
    }

    fn add(&self, world: &mut World, entry: &mut Entry) -> Outcome<Option<CupId>> {
        let mut cup = self.0;
        cup.position = entry.pose.position;
        Ok((!entry.is_loading).then(|| world.add_cup(cup)).transpose()?)
    }

    fn remove(world: &mut World, id: CupId) -> golfphys::Result<()> {
        world.remove_cup(id)
    }
}

impl Part for GolfZone {
    type Id = ZoneId;
    const KIND: &str = "zone";
    const OBJECT: fn(ZoneId) -> Object = Object::Zone;

    fn id(object: Object) -> Option<ZoneId> {
        if let Object::Zone(id) = object { Some(id) } else { None }
    }

    fn roster(golf: &mut GolfWorld) -> (&mut World, &mut Roster<ZoneId>) {
        (&mut golf.world, &mut golf.zones)
    }

    fn add(&self, world: &mut World, entry: &mut Entry) -> Outcome<Option<ZoneId>> {
        let mut zone = self.0;
        zone.pose = entry.pose;
        Ok(Some(world.add_zone(zone)?))
    }

    fn remove(world: &mut World, id: ZoneId) -> golfphys::Result<()> {
        world.remove_zone(id)
    }

    fn change(&self, world: &mut World, id: ZoneId) -> Option<golfphys::Result<()>> {
        Some(world.set_zone(id, self.0))
    }
}

impl Part for GolfObstacle {
    type Id = ObstacleId;
    const KIND: &str = "obstacle";
    const OBJECT: fn(ObstacleId) -> Object = Object::Obstacle;

    fn id(object: Object) -> Option<ObstacleId> {
        if let Object::Obstacle(id) = object { Some(id) } else { None }
    }

    fn roster(golf: &mut GolfWorld) -> (&mut World, &mut Roster<ObstacleId>) {
        (&mut golf.world, &mut golf.obstacles)
    }

    fn add(&self, world: &mut World, entry: &mut Entry) -> Outcome<Option<ObstacleId>> {
        let shape = match self {
            Self::Shape(shape) => Some(shape.clone()),
            Self::Meshes => compound(world, entry)?,
        };
        let Some(shape) = shape else { return Ok(None) };
        let mut obstacle = Obstacle::new(shape, entry.pose);
        obstacle.prop = entry.level.props.get(entry.entity).ok().map(|it| it.0);
        Ok(Some(world.add_obstacle(obstacle)?))
    }

    fn remove(world: &mut World, id: ObstacleId) -> golfphys::Result<()> {
        world.remove_obstacle(id)
    }

    /// The engine removes an obstacle's cups with it.
    fn after_removal(golf: &mut GolfWorld) {
        golf.cups.find_ids::<GolfCup>(&golf.world, false);
    }
}

/// `None` while its pieces are loading or all hidden.
fn compound(world: &World, entry: &mut Entry) -> Outcome<Option<Shape>> {
    let (level, transform) = (entry.level, entry.level.transform(entry.entity)?);
    // A turn leaves noise in the last bits of the scale, which would give each peer another mesh.
    let scale = transform.scale().map(|it| format!("{it:.4e}").parse().unwrap_or(it));
    let pieces = level.pieces(entry.entity, Affine3A::from_scale(scale), Surface::WALL);
    let Some(pieces) = level.loaded(pieces).filter(|it| !it.is_empty()) else { return Ok(None) };
    let mut meshes = Vec::new();
    for (tag, piece) in (1..).zip(&pieces) {
        entry.pieces.push(piece.entity);
        match level.prepare(piece, tag, world) {
            Ok(mesh) => meshes.extend(mesh),
            Err(error) => entry.errors.push((piece.entity, error)),
        }
    }
    if meshes.is_empty() {
        return Err("none of its meshes has triangles".into());
    }
    Ok(Some(Shape::compound(meshes)?))
}

type AllObstacles<'w, 's> = Query<'w, 's, (Entity, &'static GolfObstacle)>;

/// Puts an obstacle into play afresh when a piece of it comes, goes or is edited, or its prop changes.
pub(crate) fn watch_obstacles(
    mut obstacles: ParamSet<(Query<&mut GolfObstacle>, AllObstacles, Level)>,
    mut known: Local<EntityHashMap<(Vec<Piece>, Option<Prop>)>>,
    mut edits: MeshEdits,
) {
    let edited = edits.read();
    let has_meshes = |it: &GolfObstacle| matches!(it, GolfObstacle::Meshes);
    let all = Vec::from_iter(obstacles.p1().iter().map(|(entity, it)| (entity, has_meshes(it))));
    let (level, mut earlier, mut changed) = (obstacles.p2(), std::mem::take(&mut *known), vec![]);
    for (entity, has_meshes) in all {
        let pieces = match has_meshes {
            true => level.loaded(level.pieces(entity, Affine3A::IDENTITY, Surface::WALL)),
            false => Some(Vec::new()),
        };
        let before = earlier.remove(&entity);
        let now = pieces.map(|mut pieces| {
            // A piece that is animated within its obstacle would rebuild that in every frame.
            pieces.iter_mut().for_each(|it| it.placed = Affine3A::IDENTITY);
            (pieces, level.props.get(entity).ok().map(|it| it.0))
        });
        let is_edited = now.iter().flat_map(|it| &it.0).any(|it| it.uses_one_of(&edited));
        let has_changed = before.is_some() && now.is_some() && (now != before || is_edited);
        changed.extend(has_changed.then_some(entity));
        known.extend(now.or(before).map(|it| (entity, it)));
    }
    let mut writable = obstacles.p0();
    changed.into_iter().for_each(|it| _ = writable.get_mut(it).map(|mut it| it.set_changed()));
}
