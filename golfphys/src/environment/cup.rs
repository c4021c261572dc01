//! The cup, and when a ball is in it for good.

use crate::base::error::{Error, Result, check_components, check_range};
use crate::base::math::{UP, Vec3, ZERO, min};
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::geometry::{Bore, Bounds, Solid};
use crate::limits::{MAX_COORDINATE, MAX_RADIUS, MIN_RADIUS};

/// Of a flagstick, in m: the half inch of a usual one, within the 19 mm that the Rules of Golf allow.
const FLAGSTICK_RADIUS: f64 = 0.00635;
/// Of its top above the rim, in m: the usual seven feet.
const FLAGSTICK_HEIGHT: f64 = 2.13;

/// A hole to play into. Its rim, wall and floor are real geometry, and nothing attracts the ball.
///
/// ```
/// use golfphys::{Course, Cup, MotionState, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
/// let mut cup = Cup::at([0.0, 0.0, -1.0]);
/// cup.radius *= 2.0; // for beginners
/// world.add_cup(cup)?;
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
/// world.strike(ball, [0.1, 0.0, -1.7])?;
/// world.advance(5.0)?;
/// assert_eq!(world.ball(ball)?.state, MotionState::Holed);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cup {
    /// The centre of the rim, in m. A cut cup settles on ground that is within a radius of this.
    pub position: Vec3,
    /// In m. A ball that does not fit rolls over a cut cup.
    pub radius: f64,
    /// Of the floor under the centre of the rim, in m. In a slope, the floor of a cut cup lies no higher than
    /// the low side of the rim.
    pub depth: f64,
    /// Whether it is cut into its ground. If not, the mesh has the hole, and the cup only detects.
    pub cut: bool,
    /// Of the rim, the wall and the floor of a cut cup.
    pub surface: Surface,
    /// The obstacle that it moves with. If none is named, it is the one that is its ground, if any.
    pub obstacle: Option<ObstacleId>,
    /// Whether a pin of 12.7 mm stands in it, with the surface [`Surface::FLAGSTICK`].
    pub flagstick: bool,
    /// The direction of its axis out of the ground, of any length: for walls, ceilings and planets.
    pub up: Vec3,
}

impl Cup {
    /// A regulation cup, 108 mm across and 101.6 mm deep, cut into the ground at `position`.
    pub fn at(position: impl Into<Vec3>) -> Self {
        let position = position.into();
        Self {
            position,
            radius: 0.054,
            depth: 0.1016,
            cut: true,
            surface: Surface::CUP,
            obstacle: None,
            flagstick: false,
            up: UP,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_components("position", self.position, MAX_COORDINATE, "m")?;
        check_components("up", self.up, MAX_COORDINATE, "")?;
        if self.up.norm_squared() <= f64::MIN_POSITIVE {
            return Err(Error::malformed("the cup's up has no direction"));
        }
        check_range("radius", self.radius, MIN_RADIUS..=MAX_RADIUS, "m")?;
        check_range("depth", self.depth, MIN_RADIUS..=MAX_COORDINATE, "m")
    }
}

/// A cup as it sits in the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedCup {
    pub cup: Cup,
    pub bore: Bore,
    /// From the coordinates of its ground, the world's or an obstacle's own, to those of `bore`, in
    /// which the cup is upright.
    pub mount: Pose,
}

impl PlacedCup {
    /// Its `mount`, unless that changes nothing.
    pub fn turned_mount(&self) -> Option<Pose> {
        Some(self.mount).filter(|&mount| mount != Pose::at(ZERO))
    }

    /// The middle and the form of its flagstick.
    pub fn flagstick(&self) -> Option<(Vec3, Solid)> {
        let half_length = 0.5 * (FLAGSTICK_HEIGHT + self.bore.depth);
        let middle = self.bore.centre + UP * (FLAGSTICK_HEIGHT - half_length);
        self.cup
            .flagstick
            .then_some((middle, Solid::Capsule { radius: FLAGSTICK_RADIUS, half_length }))
    }

    /// A box round all of it, in the coordinates of its ground: the world's, or its obstacle's own.
    pub fn bounds(&self) -> Bounds {
        let upright = self.flagstick().map_or(self.bore.bounds(), |(middle, stick)| {
            self.bore.bounds().with(middle + stick.bounds().low).with(middle + stick.bounds().high)
        });
        match self.turned_mount() {
            Some(mount) => Bounds::of(upright.corners().map(|corner| mount.to_local(corner))),
            None => upright,
        }
    }

    /// The centre of the rim and how the cup has turned, when its obstacle is at `carrier`.
    pub fn carried_by(&self, carrier: Pose) -> Pose {
        let position = carrier.to_world(self.mount.to_local(self.bore.centre));
        Pose { position, orientation: carrier.orientation * self.mount.orientation.inverse() }
    }

    pub fn is_cut_for(&self, ball_radius: f64) -> bool {
        self.cup.cut && ball_radius < self.bore.radius
    }

    /// How far a centre inside the cup's radius is above the rim's plane; `None` elsewhere.
    fn height_of(&self, centre: Vec3) -> Option<f64> {
        let offset = centre - self.bore.centre;
        let inside = self.bore.surrounds(centre) && offset.y > -self.bore.depth;
        inside.then(|| self.bore.ground.dot(&offset))
    }

    /// Whether a ball at rest here has sunk in, and does not lie on level ground or on the rim.
    /// Half the depth or half the radius will do, since kits have cups shallower than their ball.
    pub fn holds(&self, centre: Vec3, radius: f64) -> bool {
        let sunk = radius - 0.5 * min(self.bore.depth, radius);
        self.height_of(centre).is_some_and(|height| height < sunk)
    }

    /// Whether a centre is below the rim, and too slow to leave if it could rise by `climb`.
    pub fn traps(&self, centre: Vec3, radius: f64, climb: f64) -> bool {
        let depenetration = self.bore.centre.y - self.bore.rise() + radius;
        self.height_of(centre).is_some_and(|height| height < 0.0)
            && centre.y + climb < depenetration
    }
}
