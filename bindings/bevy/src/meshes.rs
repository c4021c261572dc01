//! The pieces of courses and obstacles: the meshes and colliders on and below an entity.

use std::collections::HashSet;

use bevy_asset::{AssetEvent, AssetId, Assets};
use bevy_camera::visibility::{Visibility, VisibilityRange};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Affine3A;
use bevy_mesh::{Mesh, Mesh3d, PrimitiveTopology};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use golfphys::{PreparedMesh, Surface};

use crate::colliders::{ColliderState, HostBody, HostCollider};
use crate::messages::Outcome;
use crate::{
    GolfBall, GolfCollider, GolfCourse, GolfCup, GolfIgnore, GolfObstacle, GolfProp, GolfSteep,
    GolfSurface, GolfZone, from_bevy,
};

/// One entity's mesh or collider.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Piece {
    pub entity: Entity,
    pub placed: Affine3A,
    pub surface: Surface,
    source: Source,
    steep: Option<GolfSteep>,
    /// It is a solid collider, or else a mesh that is visible and the nearest level of detail.
    pub counts: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Mesh(AssetId<Mesh>),
    Hull(AssetId<Mesh>),
    Host(ColliderState),
}

impl Piece {
    pub fn uses_one_of(&self, meshes: &HashSet<AssetId<Mesh>>) -> bool {
        self.asset().is_some_and(|id| meshes.contains(&id))
    }

    fn asset(&self) -> Option<AssetId<Mesh>> {
        match self.source {
            Source::Mesh(id) | Source::Hull(id) => Some(id),
            Source::Host(_) => None,
        }
    }
}

/// An app without Bevy's `AssetPlugin` has no such events.
#[derive(SystemParam)]
pub(crate) struct MeshEdits<'w, 's>(Option<MessageReader<'w, 's, AssetEvent<Mesh>>>);

impl MeshEdits<'_, '_> {
    /// The meshes that have been edited or reloaded since the last call.
    pub fn read(&mut self) -> HashSet<AssetId<Mesh>> {
        let events = self.0.iter_mut().flat_map(MessageReader::read);
        HashSet::from_iter(events.filter_map(|event| match event {
            AssetEvent::Modified { id } => Some(*id),
            _ => None,
        }))
    }
}

type Node = (
    Option<&'static GolfCollider>,
    Option<&'static Mesh3d>,
    Option<&'static VisibilityRange>,
    Option<&'static GolfSurface>,
    Option<&'static GolfSteep>,
    Option<&'static Children>,
);
type IsApart = Or<(
    With<GolfIgnore>,
    With<GolfCourse>,
    With<GolfObstacle>,
    With<GolfBall>,
    With<GolfCup>,
    With<GolfZone>,
)>;

#[derive(SystemParam)]
pub(crate) struct Level<'w, 's> {
    assets: Option<Res<'w, Assets<Mesh>>>,
    nodes: Query<'w, 's, Node>,
    locals: Query<'w, 's, &'static Transform>,
    visibilities: Query<'w, 's, &'static Visibility>,
    parents: Query<'w, 's, &'static ChildOf>,
    names: Query<'w, 's, &'static Name>,
    apart: Query<'w, 's, (), IsApart>,
    colliders: Query<'w, 's, &'static HostCollider>,
    bodies: Query<'w, 's, &'static HostBody>,
    helper: TransformHelper<'w, 's>,
    pub props: Query<'w, 's, &'static GolfProp>,
}

impl Level<'_, '_> {
    /// As of now, where an entity's `GlobalTransform` is a frame old.
    pub fn transform(&self, entity: Entity) -> Outcome<GlobalTransform> {
        Ok(self.helper.compute_global_transform(entity)?)
    }

    /// The entity and those above it.
    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// The names on and above an entity.
    pub fn path(&self, entity: Entity) -> String {
        let names = self.lineage(entity).filter_map(|it| self.names.get(it).ok());
        names.flat_map(|name| [name.as_str(), "/"]).collect()
    }

    /// With `root` at `placed`. Snapshots of format 2 depend on their order.
    pub fn pieces(&self, root: Entity, placed: Affine3A, surface: Surface) -> Vec<Piece> {
        let (mut pieces, mut left) = (Vec::new(), vec![(root, placed, surface, None, false)]);
        while let Some((entity, placed, surface, steep, is_replaced)) = left.pop() {
            let Ok((collider, drawn, range, own_surface, own_steep, children)) =
                self.nodes.get(entity)
            else {
                continue;
            };
            let (surface, steep) =
                (own_surface.map_or(surface, |own| own.0), own_steep.copied().or(steep));
            let children =
                || children.into_iter().flatten().copied().filter(|&it| self.belongs(it));
            let host = self.colliders.get(entity).ok().map(|it| it.state);
            // A physics engine's colliders stand for all that their entity, or their body, draws.
            let is_replaced = is_replaced
                || host.is_some()
                || (self.bodies.contains(entity)
                    && children().any(|it| self.is_solid_collider(it)));
            let source = match (collider, host) {
                (Some(GolfCollider::Mesh(mesh)), _) => {
                    Some((Source::Mesh(mesh.id()), placed, true))
                }
                (Some(GolfCollider::ConvexHull(mesh)), _) => {
                    Some((Source::Hull(mesh.id()), placed, true))
                }
                (None, Some(host)) => {
                    Some((Source::Host(host), host.placed(placed), host.is_solid))
                }
                (None, None) => drawn.filter(|_| !is_replaced).map(|mesh| {
                    let is_nearest = range.is_none_or(|it| it.is_visible_at_all(0.0));
                    (Source::Mesh(mesh.id()), placed, is_nearest && self.is_visible(entity))
                }),
            };
            pieces.extend(source.map(|(source, placed, counts)| Piece {
                entity,
                placed,
                surface,
                source,
                steep,
                counts,
            }));
            for child in children() {
                let local = self.locals.get(child).copied().unwrap_or_default();
                left.push((child, placed * local.compute_affine(), surface, steep, is_replaced));
            }
        }
        pieces
    }

    /// Whether a child is a part of its parent's course or obstacle.
    fn belongs(&self, child: Entity) -> bool {
        !(self.apart.contains(child) || self.bodies.get(child).is_ok_and(|it| it.is_dynamic))
    }

    fn is_solid_collider(&self, entity: Entity) -> bool {
        self.colliders.get(entity).is_ok_and(|it| it.state.is_solid)
    }

    /// Those that count. `None` until there are pieces and all of those have loaded.
    pub fn loaded(&self, mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
        let has_loaded = |id| self.assets.as_ref().is_some_and(|it| it.contains(id));
        let has_any = !pieces.is_empty();
        pieces.retain(|it| it.counts);
        (has_any && pieces.iter().filter_map(Piece::asset).all(has_loaded)).then_some(pieces)
    }

    /// `None` for lines and points.
    pub fn prepare(
        &self,
        piece: &Piece,
        tag: u64,
        world: &golfphys::World,
    ) -> Outcome<Option<PreparedMesh>> {
        let Some(local) = self.local_mesh(piece)? else { return Ok(None) };
        for surface in piece.steep.map(|it| it.surface).into_iter().chain([piece.surface]) {
            world.surface(surface)?;
        }
        let [x, y, z, origin] = piece.placed.to_cols_array_2d().map(|it| from_bevy(it.into()));
        let mut mesh = local.placed([x, y, z], origin)?.with_tag(tag);
        if let Some(steep) = piece.steep {
            mesh = mesh.with_steep(steep.over_deg, [0.0, 1.0, 0.0], steep.surface)?;
        }
        match mesh.has_area() {
            true => Ok(Some(PreparedMesh::new(&mesh)?)),
            false => Err("none of its triangles has an area".into()),
        }
    }

    fn local_mesh(&self, piece: &Piece) -> Outcome<Option<golfphys::Mesh>> {
        if let Source::Host(_) = piece.source {
            return (self.colliders.get(piece.entity)?.make_mesh)(piece.surface);
        }
        let Some((vertices, triangles)) = self.triangles(piece)? else { return Ok(None) };
        Ok(Some(match piece.source {
            Source::Hull(_) => golfphys::Mesh::convex_hull(
                vertices.iter().map(|&it| from_bevy(it.into())),
                piece.surface,
            )?,
            _ => golfphys::Mesh::from_f32(vertices.iter().copied(), triangles, piece.surface)?,
        }))
    }

    /// A mesh asset's vertices and their indices. `None` for lines and points, unless they make a hull.
    pub fn triangles(&self, piece: &Piece) -> Outcome<Option<Triangles<'_>>> {
        let Some(id) = piece.asset() else { return Ok(None) };
        let mesh = self.assets.as_ref().and_then(|it| it.get(id));
        let mesh = mesh.ok_or("its mesh has not loaded")?;
        let stride = match mesh.primitive_topology() {
            PrimitiveTopology::TriangleList => 3,
            PrimitiveTopology::TriangleStrip => 1,
            _ if matches!(piece.source, Source::Hull(_)) => 1,
            _ => return Ok(None),
        };
        let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3();
        let positions = positions.ok_or("its mesh's positions are not three floats each")?;
        let corners: Vec<u32> = match mesh.try_indices_option()? {
            Some(indices) => indices.iter().map(|index| index as u32).collect(),
            None => (0..positions.len() as u32).collect(),
        };
        if !corners.len().is_multiple_of(stride) {
            return Err("its mesh's indices are not three for each triangle".into());
        }
        Ok(Some((positions, corners.array_windows().step_by(stride).copied().collect())))
    }

    /// Bevy's own `InheritedVisibility` is a frame old, and a server has none.
    fn is_visible(&self, entity: Entity) -> bool {
        let mut own = self.lineage(entity).filter_map(|it| self.visibilities.get(it).ok());
        own.find(|&&it| it != Visibility::Inherited) != Some(&Visibility::Hidden)
    }
}

type Triangles<'a> = (&'a [[f32; 3]], Vec<[u32; 3]>);
