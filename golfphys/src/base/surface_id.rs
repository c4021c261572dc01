//! The id of a surface, which each triangle carries.

/// Names a surface: a preset, or one that a course builder has defined.
///
/// A course holds one id for each triangle. A world holds the [`SurfaceProperties`](crate::SurfaceProperties) behind each
/// id, so they can change in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Surface(pub(crate) u16);

impl Surface {
    /// The teeing ground.
    pub const TEE: Self = Self(0);
    /// Mown turf.
    pub const FAIRWAY: Self = Self(1);
    /// A putting green with a Stimp reading of 10 ft.
    pub const GREEN: Self = Self(2);
    /// Long grass.
    pub const ROUGH: Self = Self(3);
    /// Sand.
    pub const BUNKER: Self = Self(4);
    /// A frozen lake.
    pub const ICE: Self = Self(5);
    /// Mini-golf carpet.
    pub const FELT: Self = Self(6);
    /// A mini-golf border.
    pub const WALL: Self = Self(7);
    /// A paved cart path.
    pub const PATH: Self = Self(8);
    /// A hazard as soon as a ball touches it.
    pub const WATER: Self = Self(9);
    /// A hazard if a ball comes to rest on it.
    pub const OUT_OF_BOUNDS: Self = Self(10);
    /// The nearly dead rim, wall and floor of a cup.
    pub const CUP: Self = Self(11);
    /// The pin in a cup, which gives way and takes the pace off a putt.
    pub const FLAGSTICK: Self = Self(12);
    /// A dry fairway, as at a championship, on which a flat landing runs far.
    pub const FIRM_FAIRWAY: Self = Self(13);
    /// The collar of a green.
    pub const FRINGE: Self = Self(14);
    /// The short rough beside a fairway.
    pub const FIRST_CUT: Self = Self(15);
    /// Grass that buries a ball.
    pub const DEEP_ROUGH: Self = Self(16);
    /// Bare, baked ground.
    pub const HARDPAN: Self = Self(17);
    /// A tree's trunk.
    pub const BARK: Self = Self(18);

    /// The ids below this one are kept for presets, so that adding one renumbers nothing.
    pub(crate) const FIRST_DEFINED: u16 = 64;

    /// Every preset, with its name in scene files. A later release may add some.
    pub const PRESETS: &[(&str, Self)] = &[
        ("tee", Self::TEE),
        ("fairway", Self::FAIRWAY),
        ("green", Self::GREEN),
        ("rough", Self::ROUGH),
        ("bunker", Self::BUNKER),
        ("ice", Self::ICE),
        ("felt", Self::FELT),
        ("wall", Self::WALL),
        ("path", Self::PATH),
        ("water", Self::WATER),
        ("out-of-bounds", Self::OUT_OF_BOUNDS),
        ("cup", Self::CUP),
        ("flagstick", Self::FLAGSTICK),
        ("firm-fairway", Self::FIRM_FAIRWAY),
        ("fringe", Self::FRINGE),
        ("first-cut", Self::FIRST_CUT),
        ("deep-rough", Self::DEEP_ROUGH),
        ("hardpan", Self::HARDPAN),
        ("bark", Self::BARK),
    ];

    /// Whether a course's own surface may take this preset's name. Stored courses may already use
    /// the name of any preset that the first release lacked.
    pub(crate) const fn yields_its_name(self) -> bool {
        Self::CUP.0 < self.0 && self.0 < Self::FIRST_DEFINED
    }

    /// The id as a number, for storing.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The id that [`to_bits`](Self::to_bits) gave. It is checked where it is used.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }
}
