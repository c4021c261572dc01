//! Puts entities into play as they get a component, and takes them out as they lose it.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use golfphys::{Pose, World};

use crate::follow::MovedBy;
use crate::meshes::Level;
use crate::messages::{Outcome, report};
use crate::parts::{Entry, Part};
use crate::world::pose_of;
use crate::{GolfError, GolfObstacle, GolfWorld};

/// The entities of one kind that are in play, or wait to be.
pub(crate) struct Roster<Id> {
    pub members: BTreeMap<Entity, Member<Id>>,
    entities: BTreeMap<Id, Entity>,
    waiting: Vec<Arrival>,
    keys: BTreeSet<u64>,
    /// How many entities have arrived. Until the first has, all are taken as new to this world.
    arrivals: u64,
}

/// What an entity keeps when it enters play afresh.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    entity: Entity,
    pub number: u64,
    /// The same on each peer, and saved in snapshots.
    pub key: Option<u64>,
    /// Of a prop with a joint, whose entity has moved since it was at a travel of 0.
    pose: Option<Pose>,
}

pub(crate) struct Member<Id> {
    pub id: Id,
    pub arrival: Arrival,
    /// Where the engine last saw an obstacle or a zone, and what was moving it then.
    pub pose: Pose,
    pub moved_by: Option<MovedBy>,
    /// Where it stood as the last fixed step began.
    pub before_step: Pose,
    /// The translation that a ball was last given.
    pub shown: Option<Vec3>,
    /// An obstacle's pieces in the order of their tags, and its scale as it entered play.
    pub pieces: Vec<Entity>,
    pub scale: Vec3,
    pub has_motion: bool,
    pub is_mirrored: bool,
    /// The entity has yet to take its pose and properties from a snapshot.
    pub is_restored: bool,
}

impl<Id> Member<Id> {
    /// Whether the game has an obstacle at another instant than the engine draws it at.
    pub fn is_ahead(&self) -> bool {
        self.moved_by.is_some() || self.is_mirrored
    }

    /// Whether the engine moves an obstacle's or a zone's entity, and not the game.
    pub fn follows_engine(&self) -> bool {
        self.has_motion || self.arrival.pose.is_some()
    }
}

impl<Id> Default for Roster<Id> {
    fn default() -> Self {
        let (members, entities, waiting, keys) = Default::default();
        Self { members, entities, waiting, keys, arrivals: 0 }
    }
}

impl<Id: Copy + Ord> Roster<Id> {
    pub fn id(&self, entity: Entity) -> Option<Id> {
        self.members.get(&entity).map(|member| member.id)
    }

    pub fn entity(&self, id: Option<Id>) -> Option<Entity> {
        self.entities.get(&id?).copied()
    }

    /// Looks each id up by its key. An entity whose object has gone enters play afresh.
    pub fn find_ids<P: Part<Id = Id>>(&mut self, world: &World, is_restored: bool) {
        self.members.retain(|_, member| {
            let id = member.arrival.key.and_then(|key| P::id(world.find_key(key)?));
            member.id = id.unwrap_or(member.id);
            member.is_restored |= is_restored;
            self.waiting.extend(id.is_none().then_some(member.arrival));
            id.is_some()
        });
        self.entities = self.members.iter().map(|(&entity, it)| (it.id, entity)).collect();
    }

    /// Gives a key to each arrival that has none, and sorts them. Both depend only on their names and
    /// places, so that peers with the same level get the same ids.
    fn name_arrivals<P: Part<Id = Id>>(&mut self, level: &Level) {
        let identity = |entity| {
            let place = level.transform(entity).map_or(Vec3::ZERO, |it| it.translation());
            (level.path(entity), place.to_array().map(f32::to_bits))
        };
        self.waiting.sort_by_cached_key(|it| identity(it.entity));
        for arrival in self.waiting.iter_mut().filter(|it| it.key.is_none()) {
            let (path, place) = identity(arrival.entity);
            let by_name = fnv1a(0xcbf2_9ce4_8422_2325, P::KIND.bytes().chain(path.bytes()));
            let by_place = fnv1a(by_name, place.into_iter().flat_map(u32::to_le_bytes));
            let mut keys =
                std::iter::once(by_name).chain((0..).map(|it| by_place.wrapping_add(it)));
            arrival.key = keys.find(|&key| self.keys.insert(key));
        }
    }
}

/// The standard library's hasher may differ between releases of Rust.
fn fnv1a(start: u64, bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub(crate) fn keep<P: Part>(
    mut golf: ResMut<GolfWorld>,
    parts: Query<(Entity, &P)>,
    changed: Query<(Entity, &P), Changed<P>>,
    mut removed: RemovedComponents<P>,
    level: Level,
    mut errors: MessageWriter<GolfError>,
) {
    let is_loading = golf.is_loading;
    let (world, roster) = P::roster(&mut golf);
    let mut leaving = BTreeSet::from_iter(removed.read());
    let candidates =
        if roster.arrivals == 0 { Vec::from_iter(&parts) } else { Vec::from_iter(&changed) };
    let mut known = BTreeSet::from_iter(roster.waiting.iter().map(|it| it.entity));
    for (entity, part) in candidates {
        let id = roster.id(entity);
        match id.filter(|_| !leaving.contains(&entity)).and_then(|id| part.change(world, id)) {
            Some(outcome) => _ = report(&mut errors, Some(entity), outcome),
            None if id.is_some() => _ = leaving.insert(entity),
            None if known.insert(entity) => {
                roster.arrivals += 1;
                let number = roster.arrivals;
                roster.waiting.push(Arrival { entity, number, key: None, pose: None });
            }
            None => {}
        }
    }
    for (entity, member) in leaving.iter().filter_map(|it| roster.members.remove_entry(it)) {
        roster.entities.remove(&member.id);
        report(&mut errors, Some(entity), P::remove(world, member.id));
        roster.waiting.push(member.arrival);
    }

    roster.name_arrivals::<P>(&level);
    for arrival in std::mem::take(&mut roster.waiting) {
        let Ok((entity, part)) = parts.get(arrival.entity) else {
            arrival.key.map(|key| roster.keys.remove(&key));
            continue;
        };
        let entered = enter(part, arrival, world, (&level, is_loading), &mut errors);
        match report(&mut errors, Some(entity), entered) {
            Some(Some(member)) => {
                roster.entities.insert(member.id, entity);
                roster.members.insert(entity, member);
            }
            Some(None) => roster.waiting.push(arrival),
            None => _ = arrival.key.map(|key| roster.keys.remove(&key)),
        }
    }
    if !leaving.is_empty() {
        P::after_removal(&mut golf);
    }
}

/// `None` if it must wait.
fn enter<P: Part>(
    part: &P,
    mut arrival: Arrival,
    world: &mut World,
    (level, is_loading): (&Level, bool),
    errors: &mut MessageWriter<GolfError>,
) -> Outcome<Option<Member<P::Id>>> {
    let (entity, key) = (arrival.entity, arrival.key.ok_or("it has no key")?);
    let transform = level.transform(entity)?;
    let prop = level.props.get(entity).ok().filter(|_| P::KIND == GolfObstacle::KIND);
    let has_joint = prop.is_some_and(|it| it.0.joint.is_some());
    let pose = arrival.pose.filter(|_| has_joint).unwrap_or(pose_of(transform));
    arrival.pose = has_joint.then_some(pose);
    let mut entry =
        Entry { entity, pose, level, is_loading, pieces: Vec::new(), errors: Vec::new() };
    // A snapshot may have brought its object before the game spawned it.
    let restored = world.find_key(key).and_then(P::id);
    let added = restored.map_or_else(|| part.add(world, &mut entry), |id| Ok(Some(id)));
    for (piece, error) in entry.errors {
        report::<()>(errors, Some(piece), Err(error));
    }
    let Some(id) = added? else { return Ok(None) };
    world.set_key(P::OBJECT(id), key)?;
    Ok(Some(Member {
        id,
        arrival,
        pose,
        moved_by: None,
        before_step: pose,
        shown: None,
        pieces: entry.pieces,
        scale: transform.scale(),
        has_motion: false,
        is_mirrored: prop.is_some() && !has_joint,
        is_restored: restored.is_some(),
    }))
}
