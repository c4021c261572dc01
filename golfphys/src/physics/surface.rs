//! How a surface bounces, grips and slows a ball, and the presets.

use crate::base::error::{Result, check_range};
use crate::base::math::max;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_ACCELERATION, MAX_RELIEF};
use crate::physics::ball::Model;

/// A ball that rolls more slowly than this, in m/s, has time to settle into the grass: a judgement.
/// It is also the slowest that a ball runs steadily down a slope of any preset.
const SETTLING_SPEED: f64 = 0.5;

/// The `relief` of turf and felt, in m. A judgement: a ball sinks about this far into either.
const PILE: f64 = 0.0015;

/// What a surface does to the rules of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "scene", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Hazard {
    /// Nothing.
    #[default]
    None,
    /// Touching it raises a water event.
    Water,
    /// Coming to rest on it raises an out-of-bounds event.
    OutOfBounds,
}

/// How a surface bounces, grips and slows a ball.
///
/// ```
/// use golfphys::{Course, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
/// let mut after_rain = *world.surface(Surface::FAIRWAY)?;
/// after_rain.firmness = 0.7;
/// world.set_surface(Surface::FAIRWAY, after_rain)?;
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurfaceProperties {
    /// The share of the normal speed that a bounce gives back, from 0 to 1.
    pub restitution: f64,
    /// Coulomb's coefficient. Realistic model only.
    pub friction: f64,
    /// The force against a rolling ball over the normal force. Without `settling` it is the steepest
    /// grade on which a ball stays. Realistic model only.
    pub rolling_resistance: f64,
    /// What each m/s of speed adds to `rolling_resistance`, in s/m.
    pub rolling_drag: f64,
    /// How grass or sand drags at a ball that skids through it or skims it, as a topped drive does, in
    /// s/m: the force is this times the normal force and the speed of slip. Realistic model only.
    pub grass_drag: f64,
    /// The share by which `rolling_resistance` grows as a ball slows from 0.5 m/s to rest and sinks
    /// into the grass. A ball at rest stays on a grade of `rolling_resistance * (1 + settling)`.
    pub settling: f64,
    /// Jakobsen's friction, in 1/s. Classic model only.
    pub classic_friction: f64,
    /// Bouncing ends when the next hop would be lower than this, in m.
    pub hop_height: f64,
    /// A bumper: each impact adds this speed along the normal, in m/s.
    pub bumper_speed: f64,
    /// How far a steep landing tilts the ground against the ball, in s/m: the slope of its crater's
    /// wall is this times its speed along the ground. 0 on a rigid surface.
    pub crater: f64,
    /// The angle of descent at which a landing gets half of that tilt. A flatter one skims.
    pub crater_descent_deg: f64,
    /// How turf deadens a hard landing, in s/m: `restitution` is divided by one plus this times
    /// the normal speed. 0 on a rigid surface.
    pub damping: f64,
    /// Divides `crater` and `damping`: 1 as the preset is, about 0.7 after rain, and 1.5 on a
    /// dry links.
    pub firmness: f64,
    /// The share of the ball's speed that a wedge keeps from this lie. Other clubs keep the same
    /// from grass, and more from ground as loose as sand, which has a large `crater`.
    pub lie_speed: f64,
    /// The share of its spin that a wedge keeps from this lie, at a given ball speed. A straighter
    /// face keeps more. What the ball loses in spin, it gains in launch angle.
    pub lie_spin: f64,
    /// Whether it is in play (`none`), `water` or `out-of-bounds`.
    pub hazard: Hazard,
    /// Holds a ball that touches it, in m/s²: above gravity, a ball sticks to a ceiling. Round a
    /// convex curve of facets it holds while each hop stays under `hop_height`.
    pub adhesion: f64,
    /// The height of the bumps in a fine mesh that are a scanner's noise, and are not felt, in m. With
    /// 0 it is the seam tolerance.
    pub relief: f64,
}

impl SurfaceProperties {
    /// A surface that does not deform.
    pub const fn rigid(restitution: f64, friction: f64, rolling_resistance: f64) -> Self {
        Self {
            restitution,
            friction,
            rolling_resistance,
            rolling_drag: 0.0,
            grass_drag: 0.0,
            settling: 0.0,
            classic_friction: 5.0,
            hop_height: 0.001,
            bumper_speed: 0.0,
            crater: 0.0,
            crater_descent_deg: 20.0,
            damping: 0.0,
            firmness: 1.0,
            lie_speed: 1.0,
            lie_spin: 1.0,
            hazard: Hazard::None,
            adhesion: 0.0,
            relief: 0.0,
        }
    }

    /// A surface that a landing dents. Hops under 5 mm end on it (Penner 2002).
    const fn turf(
        restitution: f64,
        friction: f64,
        crater: f64,
        crater_descent_deg: f64,
        damping: f64,
    ) -> Self {
        let rigid = Self::rigid(restitution, friction, 0.0);
        Self { crater, crater_descent_deg, damping, hop_height: 0.005, relief: PILE, ..rigid }
    }

    /// The rolling resistance at a speed in m/s.
    ///
    /// With enough `settling` it falls as a slow ball gains speed. No slope then balances it at a
    /// crawl: the ball stops, or gets going.
    #[inline(always)]
    pub(crate) fn resistance_at(&self, speed: f64) -> f64 {
        let settled = max(1.0 - speed * (1.0 / SETTLING_SPEED), 0.0);
        self.rolling_resistance * (1.0 + self.settling * settled) + self.rolling_drag * speed
    }

    /// Whether a landing deforms it.
    #[inline(always)]
    pub(crate) fn dents(&self) -> bool {
        self.crater > 0.0 || self.damping > 0.0 || self.grass_drag > 0.0
    }

    /// The tangent of the steepest slope on which a stopped ball stays.
    #[inline(always)]
    pub(crate) fn holding_grade(&self) -> f64 {
        self.rolling_resistance * (1.0 + self.settling)
    }

    const fn rolling(self, rolling_resistance: f64, rolling_drag: f64, settling: f64) -> Self {
        Self { rolling_resistance, rolling_drag, settling, ..self }
    }

    const fn dragging(self, grass_drag: f64) -> Self {
        Self { grass_drag, ..self }
    }

    const fn lie(self, lie_speed: f64, lie_spin: f64) -> Self {
        Self { lie_speed, lie_spin, ..self }
    }

    /// A preset's values in one model, or `None` if `surface` is not a preset.
    pub fn preset(surface: Surface, model: Model) -> Option<Self> {
        const GREEN: SurfaceProperties = SurfaceProperties::turf(0.506, 0.38, 0.0217, 17.2, 0.16);
        // `docs/accuracy.md` says which of these are fitted, published or a judgement.
        let realistic = match surface {
            Surface::TEE => {
                Self::turf(0.5, 0.4, 0.012, 21.6, 0.074).rolling(0.224, 0.0075, 0.34).dragging(0.12)
            }
            Surface::FAIRWAY => Self::turf(0.511, 0.341, 0.0189, 8.9, 0.148)
                .rolling(0.11, 0.02, 0.64)
                .dragging(0.12),
            Surface::FIRM_FAIRWAY => {
                Self::turf(0.506, 0.365, 0.0175, 22.0, 0.131).rolling(0.112, 0.0193, 0.61)
            }
            Surface::GREEN => GREEN.rolling(0.07597, 0.0, 0.2),
            Surface::FRINGE => GREEN.rolling(0.1, 0.01, 0.5).dragging(0.06),
            Surface::FIRST_CUT => Self::turf(0.45, 0.4, 0.02, 10.0, 0.2)
                .rolling(0.18, 0.06, 0.7)
                .dragging(0.3)
                .lie(0.98, 0.7),
            Surface::ROUGH => Self::turf(0.3, 1.2, 0.01, 10.0, 0.3)
                .rolling(0.4, 0.2, 0.5)
                .dragging(0.8)
                .lie(0.915, 0.28),
            Surface::DEEP_ROUGH => Self::turf(0.15, 1.5, 0.013, 10.0, 0.5)
                .rolling(0.7, 0.5, 0.5)
                .dragging(1.8)
                .lie(0.78, 0.18),
            Surface::HARDPAN => Self::turf(0.6, 0.5, 0.006, 25.0, 0.06).rolling(0.08, 0.015, 0.5),
            Surface::BUNKER => Self::turf(0.05, 3.0, 0.15, 25.0, 0.5)
                .rolling(0.6, 0.3, 0.33)
                .dragging(1.8)
                .lie(0.75, 0.7),
            Surface::ICE => Self::rigid(0.7, 0.05, 0.01),
            Surface::FELT => Self { relief: PILE, ..Self::rigid(0.35, 0.5, 0.08) },
            Surface::WALL => Self::rigid(0.75, 0.1, 0.03),
            Surface::PATH => Self::rigid(0.8, 0.5, 0.03),
            Surface::WATER => Self {
                hazard: Hazard::Water,
                ..Self::turf(0.0, 3.0, 1.0, 1.0, 0.0).rolling(1.0, 2.0, 0.0)
            },
            Surface::OUT_OF_BOUNDS => {
                Self { hazard: Hazard::OutOfBounds, ..Self::rigid(0.15, 0.6, 0.4) }
            }
            // A judgement: the lip is turf, and gives way to a hard blow.
            Surface::CUP => Self {
                crater: 0.03,
                crater_descent_deg: 10.0,
                damping: 0.16,
                ..Self::rigid(0.02, 0.4, 0.05)
            },
            // A judgement: a loose pin bends and rattles in its socket, and so gives little back.
            Surface::FLAGSTICK => Self::rigid(0.21, 0.1, 0.05),
            // A judgement: bark crushes, so a drive comes back some 30 m and a chip bounces freely.
            Surface::BARK => Self { damping: 0.02, ..Self::rigid(0.5, 0.6, 0.05) },
            _ => return None,
        };
        // Almeida (2010) gives six surfaces; each other preset takes the nearest of them.
        let (restitution, classic_friction) = match surface {
            Surface::WALL => (0.98, 0.0),
            Surface::TEE | Surface::FAIRWAY | Surface::FIRM_FAIRWAY | Surface::FIRST_CUT => {
                (0.5, 6.0)
            }
            Surface::ICE | Surface::PATH | Surface::HARDPAN => (0.85, 1.0),
            Surface::GREEN | Surface::FRINGE | Surface::FELT => (0.6, 5.0),
            Surface::ROUGH | Surface::DEEP_ROUGH | Surface::OUT_OF_BOUNDS | Surface::BARK => {
                (0.2, 8.0)
            }
            // As dead as sand, but sand's friction would hold a ball on the rim.
            Surface::CUP => (0.0, 5.0),
            _ => (0.0, 98.0),
        };
        Some(match model {
            Model::Realistic => Self { classic_friction, ..realistic },
            Model::Classic => Self {
                classic_friction,
                hazard: realistic.hazard,
                relief: realistic.relief,
                ..Self::rigid(restitution, realistic.friction, realistic.rolling_resistance)
            },
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("restitution", self.restitution, 0.0..=1.0, "")?;
        check_range("friction", self.friction, 0.0..=100.0, "")?;
        check_range("rolling_resistance", self.rolling_resistance, 0.0..=100.0, "")?;
        check_range("rolling_drag", self.rolling_drag, 0.0..=10.0, "s/m")?;
        check_range("grass_drag", self.grass_drag, 0.0..=10.0, "s/m")?;
        check_range("settling", self.settling, 0.0..=100.0, "")?;
        check_range("classic_friction", self.classic_friction, 0.0..=10_000.0, "1/s")?;
        check_range("hop_height", self.hop_height, 1.0e-5..=1.0, "m")?;
        check_range("crater", self.crater, 0.0..=10.0, "s/m")?;
        check_range("crater_descent_deg", self.crater_descent_deg, 1.0..=80.0, "degrees")?;
        check_range("damping", self.damping, 0.0..=10.0, "s/m")?;
        check_range("firmness", self.firmness, 0.01..=100.0, "")?;
        check_range("lie_speed", self.lie_speed, 0.0..=2.0, "")?;
        check_range("lie_spin", self.lie_spin, 0.0..=2.0, "")?;
        check_range("adhesion", self.adhesion, 0.0..=MAX_ACCELERATION, "m/s²")?;
        check_range("relief", self.relief, 0.0..=MAX_RELIEF, "m")?;
        check_range("bumper_speed", self.bumper_speed, 0.0..=100.0, "m/s")
    }
}

impl Default for SurfaceProperties {
    /// A plain rigid surface, like a carpet on boards.
    fn default() -> Self {
        Self::rigid(0.5, 0.4, 0.08)
    }
}
