//! The game's own keys for the objects of a world.

use alloc::collections::BTreeMap;

use super::World;
use crate::base::error::Result;
use crate::base::slots::{BallId, CupId, ObstacleId, ZoneId};

/// Something in a world that has an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Object {
    /// A ball.
    Ball(BallId),
    /// A cup.
    Cup(CupId),
    /// An obstacle or a prop.
    Obstacle(ObstacleId),
    /// A zone.
    Zone(ZoneId),
}

/// A one-to-one map. Entries of removed objects stay until the next sweep, and are never given out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    objects: BTreeMap<u64, Object>,
    keys: BTreeMap<Object, u64>,
}

impl Keys {
    fn insert(&mut self, key: u64, object: Object) {
        if let Some(earlier) = self.keys.remove(&object) {
            self.objects.remove(&earlier);
        }
        if let Some(earlier) = self.objects.insert(key, object) {
            self.keys.remove(&earlier);
        }
        self.keys.insert(object, key);
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, Object)> {
        self.objects.iter().map(|(&key, &object)| (key, object))
    }
}

impl FromIterator<(u64, Object)> for Keys {
    fn from_iter<I: IntoIterator<Item = (u64, Object)>>(entries: I) -> Self {
        let mut keys = Self::default();
        entries.into_iter().for_each(|(key, object)| keys.insert(key, object));
        keys
    }
}

impl World {
    /// Gives an object a key of the game's own, such as a network id or a hash of a node's path.
    ///
    /// Ids depend on all that was added and removed before, and a [`restore`](Self::restore) brings
    /// in those of the saved world. Snapshots hold the keys, so [`find_key`](Self::find_key) then
    /// gives each of the game's objects its new id. A key names one object and an object has one
    /// key, so this replaces any earlier use of either. Keys change no result and no hash.
    pub fn set_key(&mut self, object: Object, key: u64) -> Result<()> {
        self.check_object(object)?;
        let (environment, balls) = (&self.environment, self.simulation.balls.len());
        let count =
            balls + environment.cups.len() + environment.obstacles.len() + environment.zones.len();
        // Sweeping only when half of the entries are stale keeps the mean cost of a call constant.
        if self.keys.objects.len() > 2 * count {
            self.keys = self.live_keys().collect();
        }
        self.keys.insert(key, object);
        Ok(())
    }

    /// The object that has this [key](Self::set_key), unless it has been removed.
    pub fn find_key(&self, key: u64) -> Option<Object> {
        self.keys.objects.get(&key).copied().filter(|&object| self.check_object(object).is_ok())
    }

    pub(super) fn live_keys(&self) -> impl Iterator<Item = (u64, Object)> {
        self.keys.iter().filter(|&(_, object)| self.check_object(object).is_ok())
    }

    pub(super) fn check_object(&self, object: Object) -> Result<()> {
        match object {
            Object::Ball(id) => self.simulation.balls.get(id).map(drop),
            Object::Cup(id) => self.environment.cups.get(id).map(drop),
            Object::Obstacle(id) => self.environment.obstacles.get(id).map(drop),
            Object::Zone(id) => self.environment.zones.get(id).map(drop),
        }
    }
}
