//! Courses and obstacles from the meshes on and below an entity.

use bevy_asset::{AssetId, Assets};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{Affine3A, Vec3};
use bevy_mesh::{Mesh, Mesh3d, PrimitiveTopology};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use golfphys::Surface;

use crate::world::report;
use crate::{
    GolfBall, GolfCourse, GolfCup, GolfError, GolfIgnore, GolfObstacle, GolfSurface, GolfWorld,
    GolfZone,
};

pub(crate) type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// One mesh where it stands.
#[derive(PartialEq)]
pub(crate) struct Piece {
    mesh: AssetId<Mesh>,
    placed: Affine3A,
    surface: Surface,
}

type Drawn = (Option<&'static Mesh3d>, Option<&'static GolfSurface>, Option<&'static Children>);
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
    drawn: Query<'w, 's, Drawn>,
    locals: Query<'w, 's, &'static Transform>,
    apart: Query<'w, 's, (), IsApart>,
    helper: TransformHelper<'w, 's>,
}

impl Level<'_, '_> {
    /// As of now, where an entity's `GlobalTransform` is a frame old.
    pub fn transform(&self, entity: Entity) -> Outcome<GlobalTransform> {
        Ok(self.helper.compute_global_transform(entity)?)
    }

    /// With `root` at `placed`. `None` until there are meshes and all have loaded.
    pub fn pieces(&self, root: Entity, placed: Affine3A, surface: Surface) -> Option<Vec<Piece>> {
        let (mut pieces, mut left) = (Vec::new(), vec![(root, placed, surface)]);
        while let Some((entity, placed, inherited)) = left.pop() {
            let Ok((mesh, own, children)) = self.drawn.get(entity) else { continue };
            let surface = own.map_or(inherited, |own| own.0);
            pieces.extend(mesh.map(|mesh| Piece { mesh: mesh.id(), placed, surface }));
            for &child in children.into_iter().flatten().filter(|&&it| !self.apart.contains(it)) {
                let local = self.locals.get(child).copied().unwrap_or_default();
                left.push((child, placed * local.compute_affine(), surface));
            }
        }
        let assets = self.assets.as_ref()?;
        (!pieces.is_empty() && pieces.iter().all(|it| assets.contains(it.mesh))).then_some(pieces)
    }

    pub fn join(&self, pieces: &[Piece]) -> Outcome<golfphys::Mesh> {
        let (mut vertices, mut triangles, mut surfaces) = (Vec::new(), Vec::new(), Vec::new());
        for piece in pieces {
            let mesh =
                self.assets.as_ref().and_then(|it| it.get(piece.mesh)).ok_or("a mesh has gone")?;
            if mesh.primitive_topology() != PrimitiveTopology::TriangleList {
                return Err("a mesh is not a list of triangles".into());
            }
            let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3();
            let positions = positions.ok_or("a mesh's positions are not three floats each")?;
            let corners: Vec<usize> = match mesh.try_indices_option()? {
                Some(indices) => indices.iter().collect(),
                None => (0..positions.len()).collect(),
            };
            let (faces, left_over) = corners.as_chunks::<3>();
            if !left_over.is_empty() || corners.iter().any(|&corner| corner >= positions.len()) {
                return Err(
                    "a mesh's indices are not three of its vertices for each triangle".into()
                );
            }
            let first = vertices.len();
            triangles.extend(faces.iter().map(|face| face.map(|corner| (first + corner) as u32)));
            surfaces.resize(triangles.len(), piece.surface);
            vertices
                .extend(positions.iter().map(|&it| piece.placed.transform_point3(Vec3::from(it))));
        }
        Ok(golfphys::Mesh::from_f32(vertices, triangles, Surface::WALL)?.with_surfaces(surfaces)?)
    }
}

/// Builds the course anew whenever a mesh of it comes, goes or moves.
pub(crate) fn update_course(
    mut golf: ResMut<GolfWorld>,
    courses: Query<Entity, With<GolfCourse>>,
    level: Level,
    mut built: Local<Vec<Piece>>,
    mut errors: MessageWriter<GolfError>,
) {
    let pieces = |root| level.pieces(root, level.transform(root).ok()?.affine(), Surface::GREEN);
    let loaded: Option<Vec<_>> = courses.iter().map(pieces).collect();
    golf.is_loading = loaded.is_none();
    let pieces = Vec::from_iter(loaded.into_iter().flatten().flatten());
    if golf.is_loading || pieces == *built {
        return;
    }
    *built = pieces;
    let mut rebuild = || -> Outcome<()> {
        let mut builder = golf.base.to_builder();
        if !built.is_empty() {
            builder = builder.mesh(level.join(&built)?);
        }
        Ok(golf.set_course(builder.build()?)?)
    };
    report(&mut errors, courses.single().ok(), rebuild());
}
