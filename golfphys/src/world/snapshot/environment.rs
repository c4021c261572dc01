//! The settings, air, surface values, cups, obstacles and zones in a snapshot.

use alloc::sync::Arc;

use super::bytes::{Reader, Stored, check_all, check_unit, choice, ensure, record, write_list};
use super::slots::{read_slots, write_slots};
use super::{FURTHEST, refusal};
use crate::base::error::Result;
use crate::base::math::{Vec3, ZERO};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::surface_id::Surface;
use crate::environment::Environment;
use crate::environment::Fixture;
use crate::environment::cup::{Cup, PlacedCup};
use crate::environment::settings::WorldSettings;
use crate::environment::shape::{Form, Shape};
use crate::geometry::{Bore, Solid};
use crate::limits::{MAX_FIXTURES, MAX_SURFACES};
use crate::physics::ball::Model;
use crate::physics::integrate::Integrator;
use crate::physics::surface::SurfaceProperties;

impl Stored for Environment {
    fn write(&self, out: &mut Vec<u8>) {
        // The header names the course, and the rest are caches.
        let Self {
            course,
            settings,
            air,
            club_heads,
            surfaces,
            cups,
            obstacles,
            zones,
            forces_revision: _,
            index: _,
            derived: _,
            instrumentation: _,
        } = self;
        (*settings, *air).write(out);
        let values = |(_, surface): (_, Surface)| (surface, surfaces[usize::from(surface.0)]);
        write_list(&course.surfaces().map(values).collect::<Vec<_>>(), out);
        write_slots(cups, out, Stored::write);
        write_slots(obstacles, out, Stored::write);
        write_slots(zones, out, Stored::write);
        club_heads.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let mut environment = Self::new(input.course.clone(), input.read()?);
        environment.air = input.read()?;
        let surfaces: Vec<(Surface, SurfaceProperties)> = input.list("surfaces", MAX_SURFACES)?;
        for (surface, properties) in surfaces {
            let own = &mut environment.surfaces[usize::from(surface.0)];
            // Earlier formats lack these two, so a surface keeps those of its preset or its course.
            let SurfaceProperties { relief, grass_drag, .. } =
                if input.format < 3 { *own } else { properties };
            *own = SurfaceProperties { relief, grass_drag, ..properties };
        }
        environment.cups = read_slots(input, MAX_FIXTURES, Stored::read)?;
        environment.obstacles = read_slots(input, MAX_FIXTURES, Stored::read)?;
        environment.zones = read_slots(input, MAX_FIXTURES, Stored::read)?;
        environment.club_heads = input.read()?;
        environment.refresh();
        environment
            .obstacles
            .filled()
            .into_iter()
            .for_each(|slot| environment.reindex(Fixture::Obstacle(slot)));
        environment
            .zones
            .filled()
            .into_iter()
            .for_each(|slot| environment.reindex(Fixture::Zone(slot)));
        for slot in environment.cups.filled() {
            environment.mount_cup(slot)?;
        }
        Ok(environment)
    }
}

choice!(Model, "model" { Realistic = 0, Classic = 1 });
choice!(Integrator, "integrator" {
    Euler = 0, SemiImplicitEuler = 1, Verlet = 2, VelocityVerlet = 3, Rk4 = 4, Adaptive = 5,
    ExplicitEuler = 6,
});

record!(
    WorldSettings {
        model,
        integrator,
        tick_hz,
        gravity,
        ball_collisions,
        put_back,
        seam_tolerance,
        smooth_angle_deg,
        classic_reference_step,
        seed [since 2, else 0],
    },
    Self::check
);
record!(
    Cup {
        position,
        radius,
        depth,
        cut,
        surface,
        obstacle [since 2, else None],
        flagstick [since 2, else false],
        up [since 3, else Vec3::y()],
    },
    Self::check
);
record!(Bore { centre, ground, radius, depth, dips, highest_cut [since 3, else FURTHEST] }, |bore| {
    // Between two grounds of 60°, the wall rises by less than four radii.
    let fits = |&dip: &f64| dip >= -4.0 * bore.radius;
    ensure(bore.dips.iter().all(fits), "a cup's wall stands above its ground")?;
    ensure(bore.highest_cut > 0.0, "a cup cuts nothing")?;
    check_unit("the length of a cup's normal", bore.ground.norm())?;
    ensure(bore.ground.y > 0.0 && Bore::is_ground_like(bore.ground), "a cup is not in the ground")
});
record!(PlacedCup { cup, bore, mount [since 2, else Pose::at(ZERO)] }, |Self { cup, bore, .. }| {
    let same = (cup.position, cup.radius) == (bore.centre, bore.radius);
    // The floor is lowered to under the low side of the rim, by less than three radii.
    let depths = cup.depth..=cup.depth + 3.0 * cup.radius;
    ensure(same && depths.contains(&bore.depth), "a cup does not fit its hole")
});
record!(Pose { position, orientation }, |pose| check_all("position", &[pose.position], FURTHEST));

impl Stored for Surface {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let surface = Self(input.read()?);
        input.course.check_surface(surface).map(|()| surface)
    }
}

impl Stored for Solid {
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Cuboid { half_extents } => (0_u8, half_extents).write(out),
            Self::Capsule { radius, half_length } => (1_u8, (radius, half_length)).write(out),
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match input.read::<u8>()? {
            0 => Self::Cuboid { half_extents: input.read()? }.checked(),
            1 => Self::Capsule { radius: input.read()?, half_length: input.read()? }.checked(),
            number => Err(refusal(format!("there is no solid {number}"))),
        }
    }
}

impl Stored for Shape {
    fn write(&self, out: &mut Vec<u8>) {
        match &self.0 {
            Form::Mesh(set) => (0_u8, set.fingerprint()).write(out),
            Form::Solid(solid, surface) => (1_u8, (*solid, *surface)).write(out),
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match input.read::<u8>()? {
            0 => {
                let wanted: u64 = input.read()?;
                let place = input.meshes.binary_search_by_key(&wanted, |set| set.fingerprint());
                let missing = |_| {
                    refusal(
                        "an obstacle has a mesh that this world does not know; \
                         add an obstacle with that mesh first",
                    )
                };
                Ok(Self(Form::Mesh(Arc::clone(input.meshes[place.map_err(missing)?]))))
            }
            1 => Ok(Self(Form::Solid(input.read()?, input.read()?))),
            number => Err(refusal(format!("there is no shape {number}"))),
        }
    }
}
