//! Restores a snapshot, and has each entity take its object's id, pose and properties.

use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, Vec3};
use golfphys::{Mesh, Obstacle, Pose, Shape, Surface, World};

use crate::course::all_pieces;
use crate::follow::{Driven, MovedBy};
use crate::meshes::{Level, Piece};
use crate::messages::{Outcome, report};
use crate::parts::Part;
use crate::play::Placer;
use crate::roster::Roster;
use crate::{
    GolfBall, GolfCourse, GolfCup, GolfError, GolfObstacle, GolfVelocity, GolfWorld, GolfZone,
    to_bevy,
};

/// Where a snapshot has the number of its format.
const FORMAT_OFFSET: usize = 8;

impl GolfWorld {
    /// As [`World::restore`], also for a peer's snapshot. Each entity finds its object by the `Name`s
    /// on and above it, and takes its pose and properties before the next fixed step or frame is
    /// played. One that the snapshot lacks enters play afresh.
    ///
    /// A snapshot of format 1 or 2 needs the level's meshes. It is opened in the next
    /// [`GolfSystems`](crate::GolfSystems), and a refusal is then a [`GolfError`].
    pub fn restore(&mut self, snapshot: &[u8]) -> golfphys::Result<()> {
        if matches!(snapshot.get(FORMAT_OFFSET), Some(1 | 2)) {
            self.unopened = Some(snapshot.to_vec());
            return Ok(());
        }
        self.world.restore(snapshot)?;
        self.unopened = None;
        self.find_ids();
        Ok(())
    }

    fn find_ids(&mut self) {
        self.balls.find_ids::<GolfBall>(&self.world, true);
        self.cups.find_ids::<GolfCup>(&self.world, true);
        self.obstacles.find_ids::<GolfObstacle>(&self.world, true);
        self.zones.find_ids::<GolfZone>(&self.world, true);
    }
}

pub(crate) fn show_restored(
    mut golf: ResMut<GolfWorld>,
    mut placer: Placer,
    (mut ball_parts, mut zone_parts): (Query<&mut GolfBall>, Query<&mut GolfZone>),
    mut velocities: Query<&mut GolfVelocity>,
) {
    fn targets<Id: Driven>(world: &World, roster: &mut Roster<Id>) -> Vec<(Entity, Pose)> {
        let restored = roster.members.iter_mut().filter(|(_, it)| it.is_restored);
        Vec::from_iter(restored.filter_map(|(&entity, member)| {
            let target = Id::TARGET(world, member.id).ok()?;
            // The next frame stops it, unless the game moves it on.
            member.moved_by = target.map(|_| member.moved_by.unwrap_or(MovedBy::Frame));
            let pose = target.or(Id::POSE(world, member.id).ok())?;
            // Setting a transform rounds it, which would make a rollback differ from the first play.
            (pose != member.pose).then_some((entity, pose))
        }))
    }
    let GolfWorld { world, balls, cups, obstacles, zones, .. } = &mut *golf;
    for (&entity, member) in zones.members.iter().filter(|(_, it)| it.is_restored) {
        if let (Ok(mut part), Ok(zone)) = (zone_parts.get_mut(entity), world.zone(member.id)) {
            part.bypass_change_detection().0 = zone;
        }
    }
    let bodies = obstacles.members.iter().filter(|(_, it)| it.is_restored && it.is_mirrored);
    for (&entity, member) in bodies {
        if let (Ok(mut velocity), Ok(body)) =
            (velocities.get_mut(entity), world.obstacle(member.id))
        {
            let centre = body.prop.and_then(|it| it.centre_of_mass).unwrap_or_default();
            let linear =
                body.velocity + body.angular_velocity.cross(&(body.pose.orientation * centre));
            *velocity =
                GolfVelocity { linear: to_bevy(linear), angular: to_bevy(body.angular_velocity) };
        }
    }
    let mut poses = [targets(world, obstacles), targets(world, zones)].concat();
    for (&entity, member) in cups.members.iter().filter(|(_, it)| it.is_restored) {
        let moved =
            world.cup_pose(member.id).map(|it| Pose { position: it.position, ..member.pose });
        poses.extend(moved.ok().map(|pose| (entity, pose)));
    }
    placer.place_all(poses);
    placer.note_poses(obstacles, true);
    placer.note_poses(zones, true);
    placer.note_poses(cups, true);
    for (&entity, member) in balls.members.iter_mut().filter(|(_, it)| it.is_restored) {
        if let (Ok(mut part), Ok(ball)) = (ball_parts.get_mut(entity), world.ball(member.id)) {
            part.bypass_change_detection().0 = ball.properties;
        }
        let shown = world.pose(member.id).ok().and_then(|pose| placer.place(entity, pose));
        (member.shown, member.is_restored) = (shown.map(|it| it.translation), false);
    }
}

/// Formats 1 and 2 name the course and each obstacle by the bits of one mesh, joined from all its
/// pieces. They have no keys, so entities take the objects of their kind in their order of arrival.
pub(crate) fn open_format_2(
    mut golf: ResMut<GolfWorld>,
    courses: Query<Entity, With<GolfCourse>>,
    level: Level,
    mut errors: MessageWriter<GolfError>,
) {
    fn set_keys<P: Part>(golf: &mut GolfWorld, ids: Vec<P::Id>) -> golfphys::Result<()> {
        let (world, roster) = P::roster(golf);
        let mut arrivals = Vec::from_iter(roster.members.values().map(|it| it.arrival));
        arrivals.sort_by_key(|it| it.number);
        let mut pairs = ids.into_iter().zip(arrivals.iter().filter_map(|it| it.key));
        pairs.try_for_each(|(id, key)| world.set_key(P::OBJECT(id), key))
    }
    let golf = &mut *golf;
    let Some(snapshot) = golf.unopened.take_if(|_| !golf.is_loading) else { return };
    let mut open = || -> Outcome<()> {
        let mut world = golf.world.clone();
        for (&entity, member) in &golf.obstacles.members {
            let pieces = level.pieces(entity, Affine3A::from_scale(member.scale), Surface::WALL);
            if let Some(mesh) = join(&level, &pieces)? {
                world.add_obstacle(Obstacle::new(Shape::mesh(&mesh)?, member.pose))?;
            }
        }
        let pieces = Vec::from_iter(courses.iter().flat_map(|root| all_pieces(&level, root)));
        let saved = join(&level, &pieces)?.into_iter();
        world.set_course(saved.fold(golf.base.to_builder(), |it, mesh| it.mesh(mesh)).build()?)?;
        world.restore(&snapshot)?;
        world.set_course(golf.course().clone())?;
        golf.world = world;
        set_keys::<GolfBall>(golf, golf.world.balls().collect())?;
        set_keys::<GolfCup>(golf, golf.world.cups().map(|it| it.0).collect())?;
        set_keys::<GolfObstacle>(golf, golf.world.obstacles().collect())?;
        set_keys::<GolfZone>(golf, golf.world.zones().map(|it| it.0).collect())?;
        golf.find_ids();
        Ok(())
    };
    report(&mut errors, None, open());
}

/// This arithmetic cannot change.
fn join(level: &Level, pieces: &[Piece]) -> Outcome<Option<Mesh>> {
    let (mut vertices, mut triangles, mut surfaces) = (Vec::new(), Vec::new(), Vec::new());
    for piece in pieces {
        let Some((positions, faces)) = level.triangles(piece)? else { continue };
        let first = vertices.len() as u32;
        triangles.extend(faces.iter().map(|face| face.map(|corner| first.saturating_add(corner))));
        surfaces.resize(triangles.len(), piece.surface);
        vertices.extend(positions.iter().map(|&it| piece.placed.transform_point3(Vec3::from(it))));
    }
    let joined =
        || Mesh::from_f32(vertices, triangles, Surface::WALL)?.with_surfaces(surfaces.clone());
    Ok((!surfaces.is_empty()).then(joined).transpose()?)
}
