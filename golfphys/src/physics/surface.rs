//! How a surface bounces, grips and slows a ball, and the presets.

use crate::base::error::{Result, check_range};
use crate::base::surface_id::Surface;
use crate::limits::MAX_ACCELERATION;
use crate::physics::ball::Model;

/// What a surface does to the rules of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[non_exhaustive]
pub struct SurfaceProperties {
    /// The share of the normal speed that a bounce gives back, from 0 to 1.
    pub restitution: f64,
    /// Coulomb's coefficient. Realistic model only.
    pub friction: f64,
    /// The force against a slowly rolling ball over the normal force, and so the steepest grade
    /// on which a ball stays. Realistic model only.
    pub rolling_resistance: f64,
    /// What each m/s of speed adds to `rolling_resistance`, in s/m.
    pub rolling_drag: f64,
    /// Jakobsen's friction, in 1/s. Classic model only.
    pub classic_friction: f64,
    /// Bouncing ends when the next hop would be lower than this, in m.
    pub hop_height: f64,
    /// A bumper: each impact adds this speed along the normal, in m/s.
    pub bumper_speed: f64,
    /// How far a landing tilts the ground against the ball, in s/m: at a speed v and an angle
    /// φ from the normal, the tilt is this times v·φ·cos²φ, and at most φ. 0 on a rigid surface.
    pub crater: f64,
    /// How turf deadens a hard landing, in s/m: `restitution` is divided by one plus this times
    /// the normal speed. 0 on a rigid surface.
    pub damping: f64,
    /// Divides `crater` and `damping`: 1 as the preset is, about 0.7 after rain, and 1.5 on a
    /// dry links.
    pub firmness: f64,
    /// The share of the ball's speed that a swing from this lie keeps.
    pub lie_speed: f64,
    /// The share of the ball's spin that a swing from this lie keeps.
    pub lie_spin: f64,
    /// Whether it is water or out of bounds.
    pub hazard: Hazard,
    /// Holds a ball that touches it, in m/s²: above gravity, a ball sticks to a ceiling.
    pub adhesion: f64,
}

impl SurfaceProperties {
    /// A surface that does not deform.
    pub const fn rigid(restitution: f64, friction: f64, rolling_resistance: f64) -> Self {
        Self {
            restitution,
            friction,
            rolling_resistance,
            rolling_drag: 0.0,
            classic_friction: 5.0,
            hop_height: 0.001,
            bumper_speed: 0.0,
            crater: 0.0,
            damping: 0.0,
            firmness: 1.0,
            lie_speed: 1.0,
            lie_spin: 1.0,
            hazard: Hazard::None,
            adhesion: 0.0,
        }
    }

    /// A surface that a landing dents. Hops under 5 mm end on it (Penner 2002).
    const fn turf(self, crater: f64, damping: f64) -> Self {
        Self { crater, damping, hop_height: 0.005, ..self }
    }

    /// The rolling resistance at a speed in m/s.
    #[inline(always)]
    pub(crate) fn resistance_at(&self, speed: f64) -> f64 {
        self.rolling_resistance + self.rolling_drag * speed
    }

    /// Whether a landing deforms it.
    #[inline(always)]
    pub(crate) fn dents(&self) -> bool {
        self.crater > 0.0 || self.damping > 0.0
    }

    /// The tangent of the steepest slope on which a stopped ball stays.
    #[inline(always)]
    #[allow(dead_code)]
    pub(crate) fn holding_grade(&self) -> f64 {
        self.rolling_resistance
    }

    const fn dragging(self, rolling_drag: f64) -> Self {
        Self { rolling_drag, ..self }
    }

    const fn lie(self, lie_speed: f64, lie_spin: f64) -> Self {
        Self { lie_speed, lie_spin, ..self }
    }

    /// A preset's values in one model, or `None` if `surface` is not a preset.
    pub fn preset(surface: Surface, model: Model) -> Option<Self> {
        // `docs/accuracy.md` says which of these are fitted, published or a judgement.
        let realistic = match surface {
            Surface::TEE | Surface::FAIRWAY => {
                Self::rigid(0.5, 0.8488, 0.13).turf(0.02956, 0.2308).dragging(0.1458)
            }
            Surface::GREEN => Self::rigid(0.5, 0.4, 0.07635).turf(0.0365, 0.13),
            Surface::ROUGH => {
                Self::rigid(0.3, 1.2, 0.4).turf(0.045, 0.3).dragging(0.3).lie(0.9, 0.6)
            }
            Surface::BUNKER => {
                Self::rigid(0.05, 3.0, 0.6).turf(0.15, 0.5).dragging(1.5).lie(0.8, 0.7)
            }
            Surface::ICE => Self::rigid(0.7, 0.05, 0.01),
            Surface::FELT => Self::rigid(0.35, 0.5, 0.08),
            Surface::WALL => Self::rigid(0.75, 0.1, 0.03),
            Surface::PATH => Self::rigid(0.8, 0.5, 0.03),
            Surface::WATER => Self {
                hazard: Hazard::Water,
                ..Self::rigid(0.0, 3.0, 1.0).turf(1.0, 0.0).dragging(2.0)
            },
            Surface::OUT_OF_BOUNDS => {
                Self { hazard: Hazard::OutOfBounds, ..Self::rigid(0.15, 0.6, 0.4) }
            }
            Surface::CUP => Self::rigid(0.02, 0.4, 0.05),
            // A judgement: a loose pin bends and rattles in its socket, and so gives little back.
            Surface::FLAGSTICK => Self::rigid(0.15, 0.1, 0.05),
            _ => return None,
        };
        // Almeida (2010) gives six surfaces; each other preset takes the nearest of them.
        let (restitution, classic_friction) = match surface {
            Surface::WALL => (0.98, 0.0),
            Surface::TEE | Surface::FAIRWAY => (0.5, 6.0),
            Surface::ICE | Surface::PATH => (0.85, 1.0),
            Surface::GREEN | Surface::FELT => (0.6, 5.0),
            Surface::ROUGH | Surface::OUT_OF_BOUNDS => (0.2, 8.0),
            // As dead as sand, but sand's friction would hold a ball on the rim.
            Surface::CUP => (0.0, 5.0),
            _ => (0.0, 98.0),
        };
        Some(match model {
            Model::Realistic => Self { classic_friction, ..realistic },
            Model::Classic => Self {
                classic_friction,
                hazard: realistic.hazard,
                ..Self::rigid(restitution, realistic.friction, realistic.rolling_resistance)
            },
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("restitution", self.restitution, 0.0..=1.0, "")?;
        check_range("friction", self.friction, 0.0..=100.0, "")?;
        check_range("rolling_resistance", self.rolling_resistance, 0.0..=100.0, "")?;
        check_range("rolling_drag", self.rolling_drag, 0.0..=10.0, "s/m")?;
        check_range("classic_friction", self.classic_friction, 0.0..=10_000.0, "1/s")?;
        check_range("hop_height", self.hop_height, 1.0e-5..=1.0, "m")?;
        check_range("crater", self.crater, 0.0..=10.0, "s/m")?;
        check_range("damping", self.damping, 0.0..=10.0, "s/m")?;
        check_range("firmness", self.firmness, 0.01..=100.0, "")?;
        check_range("lie_speed", self.lie_speed, 0.0..=2.0, "")?;
        check_range("lie_spin", self.lie_spin, 0.0..=2.0, "")?;
        check_range("adhesion", self.adhesion, 0.0..=MAX_ACCELERATION, "m/s²")?;
        check_range("bumper_speed", self.bumper_speed, 0.0..=100.0, "m/s")
    }
}

impl Default for SurfaceProperties {
    /// A plain rigid surface, like a carpet on boards.
    fn default() -> Self {
        Self::rigid(0.5, 0.4, 0.08)
    }
}
