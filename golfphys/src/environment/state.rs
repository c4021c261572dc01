//! The environment itself, and what is worked out from it.

use super::course::Course;
use super::cup::PlacedCup;
use super::event::Touched;
use super::obstacle::{Form, PlacedObstacle};
use super::settings::WorldSettings;
use super::zone::PlacedZone;
use crate::base::error::Result;
use crate::base::math::{Vec3, ZERO, capped, max, min, radians};
use crate::base::platform::{OnceLock, Vec};
use crate::base::pose::Pose;
use crate::base::slots::{CupId, Id, ObstacleId, Slots, ZoneId};
use crate::base::surface_id::Surface;
use crate::geometry::{Bounds, Tree};
use crate::limits::{MAX_ACCELERATION, MAX_COORDINATE};
use crate::physics::air::Air;
use crate::physics::launch::ClubHeads;
use crate::physics::surface::SurfaceProperties;

/// A ball this far below the lowest geometry has fallen off the course, in m.
const FALLEN: f64 = 10.0;
/// Where a ball's centre can be.
pub(crate) const WORLD: Bounds = Bounds {
    low: Vec3::new(-MAX_COORDINATE, -MAX_COORDINATE, -MAX_COORDINATE),
    high: Vec3::new(MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE),
};

/// One piece that a ball can touch. Where two coincide, the earlier in this order is the one felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    /// A solid, or one triangle of a mesh by its source.
    Obstacle(ObstacleId, u32),
    CupFloor(u32),
    CupWall(u32),
    Flagstick(u32),
    /// A triangle of the course, by its source.
    Triangle(u32),
    Ground,
}

#[derive(Clone, Debug)]
pub(crate) struct Environment {
    pub course: Course,
    pub settings: WorldSettings,
    pub air: Air,
    pub club_heads: ClubHeads,
    /// By id. The ids kept for future presets hold the default.
    pub surfaces: Vec<SurfaceProperties>,
    pub cups: Slots<CupId, PlacedCup>,
    pub obstacles: Slots<ObstacleId, PlacedObstacle>,
    pub zones: Slots<ZoneId, PlacedZone>,
    /// Changes whenever the surroundings that a ball has cached may be stale.
    pub revision: u64,
    /// Changes with the air.
    pub air_revision: u64,
    /// Rises with any change of a trajectory.
    pub motion_revision: u64,
    pub derived: OnceLock<Derived>,
    /// Turns every short cut off, to show that they change nothing.
    #[cfg(test)]
    pub exhaustive: bool,
}

/// A cup, an obstacle or a zone, by its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fixture {
    Cup(u32),
    Obstacle(u32),
    Zone(u32),
}

/// What follows from the rest of an environment. It is worked out when first needed after a change.
#[derive(Clone, Debug)]
pub(crate) struct Derived {
    tolerance: f64,
    pub smooth_cosine: f64,
    pub highest_hop: f64,
    /// No ball in here is lost. Driven obstacles may keep one in play lower down.
    pub in_play: Bounds,
    /// The enabled obstacles that are driven, in order.
    pub driven: Vec<u32>,
    /// Their ranges, by their places in that list.
    driven_tree: Tree,
    /// The zones that are driven, in order. They are in the tree too, by their ranges.
    pub driven_zones: Vec<u32>,
    /// The cups in enabled obstacles.
    pub carried_cups: Vec<u32>,
    /// All other fixtures, by their numbers in the tree.
    fixtures: Vec<(Fixture, Bounds)>,
    tree: Tree,
}

impl Derived {
    fn of(environment: &Environment) -> Self {
        let fixed = &environment.course.0;
        let ground = fixed.ground.map_or(f64::INFINITY, |(_, height)| height);
        let mut lowest = min(fixed.triangles.bounds.low.y, ground);
        let (mut rounding, mut driven, mut placed) = (fixed.triangles.rounding, vec![], vec![]);
        for (id, cup) in environment.cups.iter().filter(|(_, it)| it.cup.obstacle.is_none()) {
            placed.push((Fixture::Cup(id.index()), cup.bounds()));
            if cup.cup.cut {
                lowest = min(lowest, cup.bore.bounds().low.y);
            }
        }
        let mut carried_cups = Vec::new();
        for (id, it) in environment.obstacles.iter().filter(|(_, it)| it.obstacle.enabled) {
            carried_cups.extend(&it.cups);
            if let Form::Mesh(set) = &it.obstacle.shape.0 {
                rounding = max(rounding, set.rounding);
            }
            if it.is_driven() {
                driven.push(id.index());
            } else {
                placed.push((Fixture::Obstacle(id.index()), it.range()));
                lowest = min(lowest, it.range().low.y);
            }
        }
        placed.extend(
            environment.zones.iter().map(|(id, zone)| (Fixture::Zone(id.index()), zone.range())),
        );
        let range = |&slot: &u32| environment.obstacles[slot].loose_range();
        let mut in_play = WORLD;
        if lowest < f64::INFINITY || !driven.is_empty() {
            in_play.low.y = max(in_play.low.y, lowest - FALLEN);
        }
        Self {
            tolerance: max(environment.settings.seam_tolerance, 2.0 * rounding),
            // The margin lets faces that differ by just the smooth angle count, whatever rounding does.
            smooth_cosine: libm::cos(radians(environment.settings.smooth_angle_deg)) - 1.0e-9,
            highest_hop: environment.surfaces.iter().fold(0.0, |hop, it| max(hop, it.hop_height)),
            in_play,
            driven_tree: Tree::new(&Vec::from_iter(driven.iter().map(range))),
            driven,
            carried_cups,
            driven_zones: (environment.zones.iter().filter(|(_, it)| it.trajectory.is_driven()))
                .map(|(id, _)| id.index())
                .collect(),
            tree: Tree::new(&placed.iter().map(|&(_, bounds)| bounds).collect::<Vec<_>>()),
            fixtures: placed,
        }
    }

    /// Whether any enabled obstacle or any zone is driven.
    #[inline(always)]
    pub fn has_motions(&self) -> bool {
        !(self.driven.is_empty() && self.driven_zones.is_empty())
    }

    /// The seam tolerance for a ball. It must stay well inside the radius, or the ball could sink
    /// through what it is told not to feel.
    #[inline(always)]
    pub fn tolerance(&self, radius: f64) -> f64 {
        min(self.tolerance, 0.25 * radius)
    }

    /// The fixtures that stand still and may overlap `bounds`, in no stated order.
    pub fn fixtures_in(&self, bounds: Bounds) -> impl Iterator<Item = (Fixture, Bounds)> {
        self.tree.overlapping(bounds).map(|leaf| self.fixtures[leaf as usize])
    }

    /// The driven obstacles that may ever overlap `bounds`, in no stated order.
    pub fn driven_in(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.driven_tree.overlapping(bounds).map(|leaf| self.driven[leaf as usize])
    }

    /// Whether a ball at `position` has fallen off the course at `time`, or left the world.
    #[inline(always)]
    pub fn is_lost(&self, environment: &Environment, position: Vec3, time: f64) -> bool {
        let below = |&slot: &u32| position.y < environment.obstacles[slot].lowest_at(time) - FALLEN;
        !self.in_play.holds(&position) && (!WORLD.holds(&position) || self.driven.iter().all(below))
    }
}

impl Environment {
    pub fn new(course: Course, settings: WorldSettings) -> Self {
        let preset =
            |id| SurfaceProperties::preset(Surface(id), settings.model).unwrap_or_default();
        let defined = course.0.defined.iter().map(|&(_, properties)| properties);
        let surfaces = (0..Surface::FIRST_DEFINED).map(preset).chain(defined).collect();
        Self {
            course,
            settings,
            air: Air::default(),
            club_heads: ClubHeads::default(),
            surfaces,
            cups: Slots::default(),
            obstacles: Slots::default(),
            zones: Slots::default(),
            revision: 1,
            air_revision: 1,
            motion_revision: 1,
            derived: OnceLock::new(),
            #[cfg(test)]
            exhaustive: false,
        }
    }

    /// Call with any change but one of the air, or of a motion that keeps its range.
    pub fn changed(&mut self) {
        self.revision += 1;
        self.motion_revision += 1;
        self.derived = OnceLock::new();
    }

    #[inline(always)]
    pub fn derived(&self) -> &Derived {
        self.derived.get_or_init(|| Derived::of(self))
    }

    #[inline(always)]
    pub fn surface(&self, surface: Surface) -> &SurfaceProperties {
        &self.surfaces[usize::from(surface.0)]
    }

    /// Whether any enabled obstacle or any zone moves at `time` or later.
    pub fn moves_after(&self, time: f64) -> bool {
        let Derived { driven, driven_zones, .. } = self.derived();
        driven.iter().any(|&slot| self.obstacles[slot].moves_after(time))
            || driven_zones.iter().any(|&slot| self.zones[slot].trajectory.moves_after(time))
    }

    /// Makes the cup in `slot` a part of its obstacle, if it has one.
    pub fn mount_cup(&mut self, slot: u32) -> Result<()> {
        let Some(id) = self.cups[slot].cup.obstacle else { return Ok(()) };
        let placed = self.obstacles.get_mut(id)?;
        placed.cups.insert(placed.cups.partition_point(|&other| other < slot), slot);
        placed.bounds = placed.bounds.union(self.cups[slot].bounds());
        Ok(())
    }

    pub fn remove_cup(&mut self, id: CupId) -> Result<()> {
        let Some(obstacle) = self.cups.remove(id)?.cup.obstacle else { return Ok(()) };
        let placed = self.obstacles.get_mut(obstacle)?;
        placed.cups.retain(|&slot| slot != id.index());
        let cups = placed.cups.iter().map(|&slot| self.cups[slot].bounds());
        placed.bounds = cups.fold(placed.obstacle.shape.bounds(), Bounds::union);
        Ok(())
    }

    /// The centre of a cup's rim at `time`, and how the cup has turned since it was added.
    pub fn cup_pose(&self, placed: &PlacedCup, time: f64) -> Pose {
        placed.cup.obstacle.map_or(Pose::at(placed.bore.centre), |id| {
            placed.carried_by(self.obstacles[id.index()].frame_at(time).pose)
        })
    }

    /// The acceleration of a ball in `zones`: `gravity` times all their scales, and their fans and
    /// magnets.
    pub fn acceleration_in(
        &self,
        zones: &[ZoneId],
        time: f64,
        position: Vec3,
        radius: f64,
        gravity: Vec3,
    ) -> Vec3 {
        let (mut gravity, mut added) = (gravity, ZERO);
        for placed in zones.iter().filter_map(|&id| self.zones.get(id).ok()) {
            if placed.accelerates() {
                gravity = capped(gravity * placed.zone.gravity_scale, MAX_ACCELERATION);
                added += placed.acceleration(time, position, radius);
            }
        }
        gravity + capped(added, MAX_ACCELERATION)
    }

    /// A part in the game's own terms.
    pub fn describe(&self, part: Part, surface: Surface) -> Touched {
        let plain = Touched { surface, triangle: None, tag: 0, obstacle: None };
        match part {
            Part::Triangle(source) => {
                let (tag, number) = self.course.0.triangles.origin(source);
                Touched { triangle: Some(number), tag, ..plain }
            }
            Part::Obstacle(id, source) => {
                let obstacle = self.obstacles.get(id).ok().map(|placed| &placed.obstacle);
                let is_mesh = obstacle.is_some_and(|it| matches!(it.shape.0, Form::Mesh(_)));
                let tag = obstacle.map_or(0, |it| it.tag);
                Touched { triangle: is_mesh.then_some(source), tag, obstacle: Some(id), surface }
            }
            Part::CupFloor(slot) | Part::CupWall(slot) | Part::Flagstick(slot) => {
                let obstacle = self.cups[slot].cup.obstacle;
                let tag = obstacle.map_or(0, |id| self.obstacles[id.index()].obstacle.tag);
                Touched { tag, obstacle, ..plain }
            }
            Part::Ground => plain,
        }
    }
}
