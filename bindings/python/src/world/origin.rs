//! What a world's geometry was made from, so that a pickle can make it again.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use golfphys::scene::{Assets, Node, Scene, SceneOptions, excerpt};
use golfphys::{Model, ObstacleId, Player, World};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::error::Result;
use crate::source::Source;

/// As many as the engine keeps of the meshes of removed obstacles, which a snapshot may bring back.
const KEPT_MESHES: usize = 4_096;

/// The scene's source or none for the built-in one, the model's name, and the meshes added since.
pub type Pickled = (Option<Source>, Option<String>, Vec<(u64, Source)>);

#[derive(Clone)]
pub struct Origin {
    scene: Arc<SceneOrigin>,
    /// The obstacles with meshes that were added in play. The last was added or removed most recently.
    meshes: Arc<Vec<(ObstacleId, Arc<Source>)>>,
}

struct SceneOrigin {
    source: Option<Source>,
    model: Option<Model>,
    player: Option<Player>,
}

fn options(model: Option<Model>) -> SceneOptions {
    let mut options = SceneOptions::default();
    options.model = model;
    options
}

fn add(world: &mut World, table: &Node, assets: &mut dyn Assets) -> golfphys::Result<ObstacleId> {
    excerpt::add_obstacle(world, table, &SceneOptions::default(), assets)
}

impl Origin {
    /// With no tables it is the built-in hole.
    pub fn load(
        tables: Option<&Bound<PyAny>>,
        folder: &Path,
        model: Option<Model>,
    ) -> Result<(World, Self)> {
        let options = options(model);
        let Some(tables) = tables else { return Ok(Self::of(options.built_in(), None, model)) };
        let (scene, source) = Source::load(tables, folder, |tables, folder, assets| {
            options.build(tables, folder, assets)
        })?;
        Ok(Self::of(scene, Some(source), model))
    }

    fn of(scene: Scene, source: Option<Source>, model: Option<Model>) -> (World, Self) {
        let origin = SceneOrigin { source, model, player: scene.player };
        (scene.world, Self { scene: Arc::new(origin), meshes: Arc::default() })
    }

    pub fn player(&self) -> Option<&Player> {
        self.scene.player.as_ref()
    }

    pub fn add_obstacle(&mut self, world: &mut World, keys: &Bound<PyDict>) -> Result<ObstacleId> {
        let (id, source) =
            Source::load(keys, Path::new(""), |table, _, assets| add(world, table, assets))?;
        if world.obstacle(id)?.shape.solid().is_none() {
            let meshes = Arc::make_mut(&mut self.meshes);
            meshes.push((id, Arc::new(source)));
            if meshes.len().is_multiple_of(KEPT_MESHES) {
                let (in_play, recent) = (
                    BTreeSet::from_iter(world.obstacles()),
                    meshes.split_off(meshes.len() - KEPT_MESHES),
                );
                meshes.retain(|(id, _)| in_play.contains(id));
                meshes.extend(recent);
            }
        }
        Ok(id)
    }

    /// Keeps the mesh of an obstacle that was just removed for as long as the engine does.
    pub fn note_removal(&mut self, obstacle: ObstacleId) {
        if let Some(place) = self.meshes.iter().rposition(|(id, _)| *id == obstacle) {
            Arc::make_mut(&mut self.meshes)[place..].rotate_left(1);
        }
    }

    /// A [`Pickled`].
    pub fn pickled<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let meshes = Vec::from_iter(self.meshes.iter().map(|(id, it)| (id.to_bits(), &**it)));
        (self.scene.source.as_ref(), self.scene.model.map(Model::name), meshes).into_pyobject(py)
    }

    /// Gives a world that has the course and knows each mesh, and so can restore the snapshot.
    pub fn unpickle(py: Python, (source, model, meshes): Pickled) -> Result<(World, Self)> {
        let model = model.map(|name| name.parse()).transpose()?;
        let options = options(model);
        let scene = match &source {
            Some(it) => {
                it.reload(py, |tables, folder, assets| options.build(tables, folder, assets))?
            }
            None => options.built_in(),
        };
        let (mut world, mut origin) = Self::of(scene, source, model);
        for (id, source) in meshes {
            source.reload(py, |table, _, assets| add(&mut world, table, assets))?;
            Arc::make_mut(&mut origin.meshes).push((ObstacleId::from_bits(id), Arc::new(source)));
        }
        Ok((world, origin))
    }
}
