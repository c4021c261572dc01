//! The environment itself, and what is worked out from it.

use alloc::sync::Arc;

use super::course::Course;
use super::cup::PlacedCup;
use super::event::Touched;
use super::index::{Entry, Fixture, FixtureIndex, Mobility};
use super::obstacle::PlacedObstacle;
use super::prop_body::PropBody;
use super::settings::WorldSettings;
use super::shape::Form;
use super::zone::PlacedZone;
use crate::base::constants::FALL_OFF_DEPTH;
use crate::base::error::Result;
use crate::base::math::{Vec3, ZERO, capped, max, min, radians};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::{CupId, Id, ObstacleId, Slots, ZoneId};
use crate::base::surface_id::Surface;
use crate::geometry::Bounds;
use crate::limits::{MAX_ACCELERATION, MAX_COORDINATE};
use crate::physics::air::Air;
use crate::physics::launch::ClubHeads;
use crate::physics::method::Instrumentation;
use crate::physics::surface::SurfaceProperties;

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
    /// Rises with each change of the settings or the air, from which a ball's forces are worked out.
    pub forces_revision: u64,
    pub index: FixtureIndex,
    pub derived: Derived,
    /// Set only by the integrator benchmark.
    pub instrumentation: Option<Arc<Instrumentation>>,
}

/// Figures that follow from the rest of an environment.
#[derive(Clone, Debug)]
pub(crate) struct Derived {
    /// The seam tolerance, raised to what the meshes' rounding needs.
    pub seam_tolerance: f64,
    pub smooth_cosine: f64,
    pub highest_hop: f64,
    pub highest_relief: f64,
    /// No ball in here is lost. Obstacles that move may keep one in play lower down.
    pub in_play: Bounds,
}

impl Environment {
    pub fn new(course: Course, settings: WorldSettings) -> Self {
        let preset =
            |id| SurfaceProperties::preset(Surface(id), settings.model).unwrap_or_default();
        let defined = course.0.defined.iter().map(|&(_, properties)| properties);
        let surfaces = (0..Surface::FIRST_DEFINED).map(preset).chain(defined).collect();
        let mut environment = Self {
            course,
            settings,
            air: Air::default(),
            club_heads: ClubHeads::default(),
            surfaces,
            cups: Slots::default(),
            obstacles: Slots::default(),
            zones: Slots::default(),
            forces_revision: 1,
            index: FixtureIndex::default(),
            instrumentation: None,
            derived: Derived {
                seam_tolerance: 0.0,
                smooth_cosine: 1.0,
                highest_hop: 0.0,
                highest_relief: 0.0,
                in_play: WORLD,
            },
        };
        environment.refresh();
        environment
    }

    /// Call after a change of the course, the settings or a surface.
    pub fn refresh(&mut self) {
        let highest =
            |of: fn(&SurfaceProperties) -> f64| self.surfaces.iter().map(of).fold(0.0, max);
        (self.derived.highest_hop, self.derived.highest_relief) =
            (highest(|it| it.hop_height), highest(|it| it.relief));
        // The margin lets faces that differ by just the smooth angle count, whatever rounding does.
        self.derived.smooth_cosine = libm::cos(radians(self.settings.smooth_angle_deg)) - 1.0e-9;
        self.forces_revision += 1;
        self.refresh_extents();
    }

    /// Call after a fixture is added, changed or removed.
    pub fn reindex(&mut self, fixture: Fixture) {
        let entry = |range, mobility, lowest| Entry { range, mobility, lowest, rounding: 0.0 };
        let mobility = |is_driven| if is_driven { Mobility::Driven } else { Mobility::Standing };
        let entry = match fixture {
            Fixture::Cup(slot) => {
                self.cups.at(slot).filter(|it| it.cup.obstacle.is_none()).map(|it| {
                    entry(it.bounds(), Mobility::Standing, it.cup.cut.then(|| it.bounds().low.y))
                })
            }
            Fixture::Zone(slot) => self
                .zones
                .at(slot)
                .map(|it| entry(it.range(), mobility(it.trajectory.is_driven()), None)),
            Fixture::Obstacle(slot) => {
                self.obstacles.at(slot).filter(|it| it.obstacle.enabled).map(|it| {
                    let mobility =
                        if it.prop.is_some() { Mobility::Prop } else { mobility(it.is_driven()) };
                    let lowest = (mobility == Mobility::Standing).then(|| it.range().low.y);
                    let rounding = match &it.obstacle.shape.0 {
                        Form::Mesh(set) => set.rounding,
                        Form::Solid(..) => 0.0,
                    };
                    Entry { rounding, ..entry(it.range(), mobility, lowest) }
                })
            }
        };
        self.index.set(fixture, entry);
        self.refresh_extents();
    }

    /// Stores a prop's state, where contacts and the game find it. Poses before `shown_from` are forgotten.
    pub fn set_prop(&mut self, slot: u32, prop: PropBody, shown_from: f64) {
        let placed = &mut self.obstacles[slot];
        placed.trajectory.record(prop.time, prop.frame(), shown_from);
        let fixture = Fixture::Obstacle(slot);
        let has_left = |range: Bounds| !range.contains(&placed.reach_within(&prop, 0.0));
        let has_left = prop.is_free() && self.index.range(fixture).is_some_and(has_left);
        if placed.prop.replace(prop).is_some_and(|last| last.is_free() != prop.is_free())
            || has_left
        {
            self.reindex(fixture);
        }
    }

    fn refresh_extents(&mut self) {
        let (fixed, index) = (&self.course.0, &self.index);
        let ground = fixed.ground.map(|(_, height)| height);
        let lowest =
            ground.into_iter().chain(index.lowest()).fold(fixed.triangles.bounds.low.y, min);
        let has_geometry = lowest < f64::INFINITY || self.moving_obstacles().next().is_some();
        let rounding = max(fixed.triangles.rounding, index.largest_rounding());
        self.derived.seam_tolerance = max(self.settings.seam_tolerance, 2.0 * rounding);
        self.derived.in_play.low.y =
            if has_geometry { max(WORLD.low.y, lowest - FALL_OFF_DEPTH) } else { WORLD.low.y };
    }

    /// The enabled obstacles that are driven or are props.
    fn moving_obstacles(&self) -> impl Iterator<Item = &PlacedObstacle> {
        self.index
            .driven_obstacles
            .iter()
            .chain(&self.index.props)
            .map(|&slot| &self.obstacles[slot])
    }

    /// Where a ball is in play at `time`: in the world, and not far below all that could hold it.
    pub fn in_play_at(&self, time: f64) -> Bounds {
        let mut bounds = self.derived.in_play;
        for placed in self.moving_obstacles() {
            bounds.low.y =
                max(min(bounds.low.y, placed.lowest_at(time) - FALL_OFF_DEPTH), WORLD.low.y);
        }
        bounds
    }

    #[inline(always)]
    pub fn surface(&self, surface: Surface) -> &SurfaceProperties {
        &self.surfaces[usize::from(surface.0)]
    }

    /// Whether any enabled obstacle or any zone moves at `time` or later.
    pub fn moves_after(&self, time: f64) -> bool {
        let zone_moves = |&slot: &u32| self.zones[slot].trajectory.moves_after(time);
        self.moving_obstacles().any(|it| it.moves_after(time))
            || self.index.driven_zones.iter().any(zone_moves)
    }

    /// Indexes the cup in `slot`, as a part of its obstacle if it has one.
    pub fn mount_cup(&mut self, slot: u32) -> Result<()> {
        self.reindex(Fixture::Cup(slot));
        let Some(id) = self.cups[slot].cup.obstacle else { return Ok(()) };
        let placed = self.obstacles.get_mut(id)?;
        placed.cups.insert(placed.cups.partition_point(|&other| other < slot), slot);
        placed.bounds = placed.bounds.union(self.cups[slot].bounds());
        self.reindex(Fixture::Obstacle(id.index()));
        Ok(())
    }

    pub fn remove_cup(&mut self, id: CupId) -> Result<()> {
        let removed = self.cups.remove(id)?;
        self.reindex(Fixture::Cup(id.index()));
        let Some(obstacle) = removed.cup.obstacle else { return Ok(()) };
        let placed = self.obstacles.get_mut(obstacle)?;
        placed.cups.retain(|&slot| slot != id.index());
        let cups = placed.cups.iter().map(|&slot| self.cups[slot].bounds());
        placed.bounds = cups.fold(placed.obstacle.shape.bounds(), Bounds::union);
        self.reindex(Fixture::Obstacle(obstacle.index()));
        Ok(())
    }

    /// The centre of a cup's rim at `time`, and the turn of its axis from +Y.
    pub fn cup_pose(&self, placed: &PlacedCup, time: f64) -> Pose {
        let carrier = placed.cup.obstacle.map(|id| self.obstacles[id.index()].frame_at(time).pose);
        placed.carried_by(carrier.unwrap_or(Pose::at(ZERO)))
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
                let (piece, triangle) = obstacle.and_then(|it| it.shape.origin(source)).unzip();
                let tag = piece.filter(|&tag| tag != 0).or(obstacle.map(|it| it.tag)).unwrap_or(0);
                Touched { triangle, tag, obstacle: Some(id), surface }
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
