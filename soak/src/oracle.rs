//! Whether a ball's centre went through a triangle, and how deep a ball is in one, by parry's
//! queries and none of the engine's collision code.

use std::sync::Arc;

use golfphys::{Cup, Obstacle, ObstacleId, Pose, Vec3, World};
use parry3d_f64::bounding_volume::Aabb;
use parry3d_f64::math::Vector;
use parry3d_f64::query::{PointQuery, Ray, RayCast};
use parry3d_f64::shape::TriMesh;

/// A scene gives this `tag` to an obstacle that lets balls through by design.
pub const PERMEABLE: u64 = 1;

/// An obstacle's motion over the last tick, taken as steady.
#[derive(Clone, Copy)]
pub struct Motion {
    /// The tick's end, and the pose then.
    time: f64,
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
}

impl Motion {
    fn of(obstacle: &Obstacle, time: f64) -> Self {
        let Obstacle { pose, velocity, angular_velocity: spin, .. } = *obstacle;
        Self { time, pose, velocity, spin }
    }

    /// In the obstacle's own axes.
    pub fn local(&self, (time, point): (f64, Vec3)) -> Vec3 {
        let pose = self.pose.turned(self.spin * (time - self.time));
        pose.orientation.inverse() * (point - pose.position - self.velocity * (time - self.time))
    }

    /// The most that it can have anywhere within `reach` of a point, in m/s.
    pub fn speed_near(&self, point: Vec3, reach: f64) -> f64 {
        (self.velocity + self.spin.cross(&(point - self.pose.position))).norm()
            + self.spin.norm() * reach
    }

    /// Moves on to the obstacle as it is at a later `time`.
    fn follow(&mut self, obstacle: &Obstacle, time: f64) {
        let (mut next, span) = (Self::of(obstacle, time), time - self.time);
        // Poses alone cannot tell of more than half a turn, so steady motion is taken at its word.
        if (next.velocity, next.spin) != (self.velocity, self.spin) {
            next.velocity = (next.pose.position - self.pose.position) / span;
            next.spin = (next.pose.orientation / self.pose.orientation).scaled_axis() / span;
        }
        *self = next;
    }
}

#[derive(Clone)]
struct Barrier {
    id: ObstacleId,
    /// None for a solid, and for what is permeable.
    mesh: Option<Arc<TriMesh>>,
    motion: Motion,
}

impl Barrier {
    /// A prop's motion within a tick is far from steady. This follows the poses that frames would show.
    fn is_crossed_as_drawn(&self, world: &World, path: &impl Fn(f64) -> Vec3) -> bool {
        const FRAMES: u32 = 256;
        let (mut shown, frame) =
            (world.clone(), 1.0 / world.settings().tick_hz / f64::from(FRAMES));
        let local = |number: u32| {
            shown.advance(if number == 0 { 0.0 } else { frame }).expect("the frame is valid");
            let pose = shown.obstacle_pose(self.id).expect("the prop is there");
            let centre = path(world.time() - frame * f64::from(FRAMES - number));
            glam(pose.orientation.inverse() * (centre - pose.position))
        };
        let points = Vec::from_iter((0..FRAMES).map(local));
        let crosses = |mesh: &Arc<TriMesh>| {
            points
                .windows(2)
                .any(|it| mesh.intersects_local_ray(&Ray::new(it[0], it[1] - it[0]), 1.0))
        };
        self.mesh.as_ref().is_some_and(crosses)
    }
}

#[derive(Clone)]
pub struct Oracle {
    course: Option<Arc<TriMesh>>,
    obstacles: Vec<Barrier>,
    cups: Vec<Cup>,
    /// The most that smooth ground may differ from the triangles of the course, in m.
    relief: f64,
}

fn glam(v: Vec3) -> Vector {
    Vector::new(v.x, v.y, v.z)
}

fn mesh(triangles: impl Iterator<Item = [Vec3; 3]>) -> Option<Arc<TriMesh>> {
    let vertices: Vec<Vector> = triangles.flatten().map(glam).collect();
    let indices = (0..vertices.len() as u32 / 3).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect();
    TriMesh::new(vertices, indices).ok().map(Arc::new)
}

/// When and where the ball's `path` crosses a mesh between two of its points, if it does. A chord that
/// crosses may only cut a corner, so it is halved until it is far shorter than the `radius`.
fn crossing(
    (mesh, motion): (&TriMesh, Option<&Motion>),
    ends: [(f64, Vec3); 2],
    radius: f64,
    path: &impl Fn(f64) -> Vec3,
) -> Option<(f64, Vec3)> {
    let [from, to] = ends.map(|end| motion.map_or(end.1, |motion| motion.local(end)));
    let span = ends[1].0 - ends[0].0;
    let bent = motion.is_some_and(|motion| motion.spin.norm() * span > 0.2);
    if !bent {
        let ray = Ray::new(glam(from), glam(to - from));
        let bounds = Aabb::new(glam(from.inf(&to)), glam(from.sup(&to)));
        let meets = |&it: &u32| mesh.triangle(it).intersects_local_ray(&ray, 1.0);
        mesh.bvh().intersect_aabb(&bounds).find(meets).filter(|_| from != to)?;
        if (to - from).norm() < radius / 8.0 || span < 1e-10 {
            return Some(ends[1]);
        }
    }
    let middle = (ends[0].0 + span / 2.0, path(ends[0].0 + span / 2.0));
    crossing((mesh, motion), [ends[0], middle], radius, path)
        .or_else(|| crossing((mesh, motion), [middle, ends[1]], radius, path))
}

impl Oracle {
    pub fn new(world: &World) -> Self {
        let corners = |(corners, _)| corners;
        let relief = |surface| {
            world.surface(surface).map_or(0.0, |it| it.relief).max(world.settings().seam_tolerance)
        };
        let obstacles = world.obstacles().filter_map(|id| {
            let it = world.obstacle(id).ok()?;
            let mesh = mesh(it.shape.triangles().map(corners)).filter(|_| it.tag != PERMEABLE);
            Some(Barrier { id, mesh, motion: Motion::of(&it, world.time()) })
        });
        Self {
            course: mesh(world.course().triangles().map(corners)),
            obstacles: obstacles.collect(),
            cups: world.cups().map(|(_, cup)| cup).collect(),
            relief: world
                .course()
                .triangles()
                .map(|(_, surface)| relief(surface))
                .fold(0.0, f64::max),
        }
    }

    /// Notes where the obstacles are after a tick.
    pub fn follow(&mut self, world: &World) {
        for Barrier { id, motion, .. } in &mut self.obstacles {
            world.obstacle(*id).iter().for_each(|it| motion.follow(it, world.time()));
        }
        self.cups.iter_mut().zip(world.cups()).for_each(|(known, (_, cup))| *known = cup);
    }

    pub fn motions(&self) -> impl Iterator<Item = (ObstacleId, &Motion)> {
        self.obstacles.iter().map(|it| (it.id, &it.motion))
    }

    /// How far a ball is inside the course's triangles, beyond what smooth ground allows, in m. It is
    /// 0 near a cup, which cuts triangles away.
    pub fn depth_in_course(&self, centre: Vec3, radius: f64) -> f64 {
        let is_near =
            |cup: &Cup| (centre - cup.position).norm() < cup.radius + cup.depth + 2.0 * radius;
        let Some(mesh) = self.course.as_ref().filter(|_| !self.cups.iter().any(is_near)) else {
            return 0.0;
        };
        (radius - self.relief - mesh.distance_to_local_point(glam(centre), false)).max(0.0)
    }

    /// Whether the path between two of its points passes a triangle that no cup has cut away.
    pub fn passes(
        &self,
        world: &World,
        ends: [(f64, Vec3); 2],
        radius: f64,
        is_permeable: bool,
        path: &impl Fn(f64) -> Vec3,
    ) -> bool {
        let in_cup = |(time, point): (f64, Vec3)| {
            self.cups.iter().any(|cup| {
                let carrier = self.motions().find(|&(id, _)| Some(id) == cup.obstacle);
                let offset = carrier.map_or(point - cup.position, |(_, it)| {
                    it.pose.orientation
                        * (it.local((time, point)) - it.local((it.time, cup.position)))
                });
                let up = cup.up.normalize();
                // In a slope, the rim of a shallow cup stands further above its centre than it is deep.
                let reach = 1.5 * cup.depth.max(cup.radius);
                offset.cross(&up).norm() < cup.radius && offset.dot(&up).abs() < reach
            })
        };
        let crosses = |mesh: &Option<Arc<TriMesh>>, motion| {
            crossing((mesh.as_ref()?, motion), ends, radius, path).filter(|&point| !in_cup(point))
        };
        let mut crossed =
            self.obstacles.iter().filter(|it| crosses(&it.mesh, Some(&it.motion)).is_some());
        let is_sure =
            |it: &Barrier| world.prop_state(it.id).is_err() || it.is_crossed_as_drawn(world, path);
        crosses(&self.course, None).is_some() || (!is_permeable && crossed.any(is_sure))
    }
}
