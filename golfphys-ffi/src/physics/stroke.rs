//! The ways to strike a ball.

use std::ffi::c_char;

use golfphys::{Club, ClubHead, Delivery, Launch, Sitting, Stroke};

use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::guard::{guard, init};
use crate::plumbing::numbering::{Numbering, not_one_of};
use crate::plumbing::pointers::{Settings, edit};
use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, Result, gp_bool, gp_error, gp_status,
};

/// One of `GP_STROKE_*`.
pub type gp_stroke_kind = u32;
/// The ball's motion, as it is given.
pub const GP_STROKE_VELOCITY: gp_stroke_kind = 0;
/// A launch monitor's figures. The lie changes them only with `from_lie`.
pub const GP_STROKE_LAUNCH: gp_stroke_kind = 1;
/// A club's impact, which the lie and the slope change.
pub const GP_STROKE_SWING: gp_stroke_kind = 2;
/// The same, with the head's speed and angles given.
pub const GP_STROKE_DELIVERY: gp_stroke_kind = 3;

/// One of `GP_CLUB_*`.
pub type gp_club = u32;
/// "driver"
pub const GP_CLUB_DRIVER: gp_club = 0;
/// "3-wood"
pub const GP_CLUB_3_WOOD: gp_club = 1;
/// "5-wood"
pub const GP_CLUB_5_WOOD: gp_club = 2;
/// "hybrid"
pub const GP_CLUB_HYBRID: gp_club = 3;
/// "3-iron"
pub const GP_CLUB_3_IRON: gp_club = 4;
/// "4-iron"
pub const GP_CLUB_4_IRON: gp_club = 5;
/// "5-iron"
pub const GP_CLUB_5_IRON: gp_club = 6;
/// "6-iron"
pub const GP_CLUB_6_IRON: gp_club = 7;
/// "7-iron"
pub const GP_CLUB_7_IRON: gp_club = 8;
/// "8-iron"
pub const GP_CLUB_8_IRON: gp_club = 9;
/// "9-iron"
pub const GP_CLUB_9_IRON: gp_club = 10;
/// "pitching-wedge"
pub const GP_CLUB_PITCHING_WEDGE: gp_club = 11;
/// "gap-wedge"
pub const GP_CLUB_GAP_WEDGE: gp_club = 12;
/// "sand-wedge"
pub const GP_CLUB_SAND_WEDGE: gp_club = 13;
/// "lob-wedge"
pub const GP_CLUB_LOB_WEDGE: gp_club = 14;
/// "putter"
pub const GP_CLUB_PUTTER: gp_club = 15;

/// One of `GP_SITTING_*`: how deep a ball lies in grass or sand.
pub type gp_sitting = u32;
/// As is usual on that surface.
pub const GP_SITTING_NORMAL: gp_sitting = 0;
/// It loses spin and little speed: from rough, a flier.
pub const GP_SITTING_UP: gp_sitting = 1;
/// There is twice as much in the club's way.
pub const GP_SITTING_DOWN: gp_sitting = 2;

const SITTINGS: Numbering<Sitting> = Numbering {
    prefix: "GP_SITTING_*",
    values: &[
        (GP_SITTING_NORMAL, Sitting::Normal, c"normal"),
        (GP_SITTING_UP, Sitting::Up, c"up"),
        (GP_SITTING_DOWN, Sitting::Down, c"down"),
    ],
};

pub(crate) const CLUBS: Numbering<Club> = Numbering {
    prefix: "GP_CLUB_*",
    values: &[
        (GP_CLUB_DRIVER, Club::Driver, c"driver"),
        (GP_CLUB_3_WOOD, Club::Wood3, c"3-wood"),
        (GP_CLUB_5_WOOD, Club::Wood5, c"5-wood"),
        (GP_CLUB_HYBRID, Club::Hybrid, c"hybrid"),
        (GP_CLUB_3_IRON, Club::Iron3, c"3-iron"),
        (GP_CLUB_4_IRON, Club::Iron4, c"4-iron"),
        (GP_CLUB_5_IRON, Club::Iron5, c"5-iron"),
        (GP_CLUB_6_IRON, Club::Iron6, c"6-iron"),
        (GP_CLUB_7_IRON, Club::Iron7, c"7-iron"),
        (GP_CLUB_8_IRON, Club::Iron8, c"8-iron"),
        (GP_CLUB_9_IRON, Club::Iron9, c"9-iron"),
        (GP_CLUB_PITCHING_WEDGE, Club::PitchingWedge, c"pitching-wedge"),
        (GP_CLUB_GAP_WEDGE, Club::GapWedge, c"gap-wedge"),
        (GP_CLUB_SAND_WEDGE, Club::SandWedge, c"sand-wedge"),
        (GP_CLUB_LOB_WEDGE, Club::LobWedge, c"lob-wedge"),
        (GP_CLUB_PUTTER, Club::Putter, c"putter"),
    ],
};

/// How a ball is struck. Each kind reads the fields that name it, and ignores the others.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_stroke {
    /// Set by `gp_stroke_init`.
    pub struct_size: u32,
    /// Which fields count.
    pub kind: gp_stroke_kind,
    /// Swing and delivery: the club.
    pub club: gp_club,
    /// Swing, delivery, and a launch with `from_lie`: how deep the ball lies.
    pub sitting: gp_sitting,
    /// Velocity: the ball's velocity.
    pub velocity: gp_vec3,
    /// Velocity: its spin, in rad/s.
    pub spin: gp_vec3,
    /// All but velocity: the aim. 0 is the frame's forward, and positive is to the right.
    pub direction_deg: f64,
    /// Launch: the ball's speed. Delivery: the head's.
    pub speed_mps: f64,
    /// Launch: the angle above the horizontal.
    pub launch_deg: f64,
    /// Launch: the whole spin. Negative is topspin.
    pub spin_rpm: f64,
    /// Launch: the spin axis's tilt. Positive curves right.
    pub spin_axis_deg: f64,
    /// Swing: the head's speed, as a share of a tour player's full swing.
    pub power: f64,
    /// Swing and delivery: where the face points at impact, to the right of the aim.
    pub face_deg: f64,
    /// Swing and delivery: where the head travels at impact, to the right of the aim.
    pub path_deg: f64,
    /// Launch: whether the figures are from a level mat, and the slope and the lie should change them.
    pub from_lie: gp_bool,
    /// Swing and delivery: whether the toe points to the left of the aim. No angle is mirrored.
    pub left_handed: gp_bool,
    /// Swing and delivery: how far towards the toe from the sweet spot the ball is struck.
    pub impact_toe_m: f64,
    /// Swing and delivery: how far above the sweet spot the ball is struck.
    pub impact_up_m: f64,
    /// Delivery: how steeply the head rises.
    pub attack_deg: f64,
    /// Delivery: the dynamic loft.
    pub loft_deg: f64,
    /// Delivery: the mass of a head of your own. With 0 the head is the club's, and no `head_*` counts.
    pub head_mass_kg: f64,
    /// Delivery: its restitution, from 0 to 1.
    pub head_restitution: f64,
    /// Delivery: the impulse across its face, over the one that would just stop the slip.
    pub head_grip: f64,
    /// Delivery: its moment of inertia against a strike towards the toe or heel, in kg m^2.
    pub head_yaw_inertia: f64,
    /// Delivery: the one against a high or low strike, in kg m^2.
    pub head_pitch_inertia: f64,
    /// Delivery: how far its centre of mass lies behind the face.
    pub head_depth_m: f64,
}

unsafe impl Settings for gp_stroke {
    fn initial() -> Self {
        Self { power: 1.0, ..Self::default() }
    }
}

impl gp_stroke {
    pub(crate) fn new(stroke: Stroke, frame: &Frame) -> Self {
        let mut to = Self::defaults();
        match stroke {
            Stroke::Velocity { velocity, spin, .. } => {
                (to.velocity, to.spin) = (frame.vector_out(velocity), frame.spin_out(spin));
            }
            Stroke::Launch(launch) => {
                (to.kind, to.direction_deg) = (GP_STROKE_LAUNCH, launch.direction_deg);
                (to.speed_mps, to.launch_deg) = (launch.speed, launch.launch_deg);
                (to.spin_rpm, to.spin_axis_deg) = (launch.spin_rpm, launch.spin_axis_deg);
                (to.from_lie, to.sitting) =
                    (launch.from_lie.into(), SITTINGS.number(launch.sitting));
            }
            Stroke::Swing(swing) => {
                (to.kind, to.direction_deg) = (GP_STROKE_SWING, swing.direction_deg);
                (to.club, to.power) = (CLUBS.number(swing.club), swing.power);
                (to.face_deg, to.path_deg) = (swing.face_deg, swing.path_deg);
                [to.impact_toe_m, to.impact_up_m] = swing.impact;
                (to.left_handed, to.sitting) =
                    (swing.left_handed.into(), SITTINGS.number(swing.sitting));
            }
            Stroke::Delivery(blow) => {
                (to.kind, to.direction_deg) = (GP_STROKE_DELIVERY, blow.direction_deg);
                (to.speed_mps, to.left_handed) = (blow.speed, blow.left_handed.into());
                (to.attack_deg, to.loft_deg) = (blow.attack_deg, blow.loft_deg);
                (to.face_deg, to.path_deg) = (blow.face_deg, blow.path_deg);
                [to.impact_toe_m, to.impact_up_m] = blow.impact;
                to.sitting = SITTINGS.number(blow.sitting);
                ClubHead {
                    mass: to.head_mass_kg,
                    restitution: to.head_restitution,
                    grip: to.head_grip,
                    yaw_inertia: to.head_yaw_inertia,
                    pitch_inertia: to.head_pitch_inertia,
                    depth: to.head_depth_m,
                    ..
                } = blow.head;
            }
            _ => to.kind = u32::MAX,
        }
        to
    }

    pub(crate) fn to_engine(self, frame: &Frame) -> Result<Stroke> {
        let sitting = SITTINGS.value("sitting", self.sitting)?;
        Ok(match self.kind {
            GP_STROKE_VELOCITY => {
                Stroke::new(frame.vector_in(self.velocity), frame.spin_in(self.spin))
            }
            GP_STROKE_LAUNCH => {
                let mut launch = Launch::new(self.speed_mps, self.launch_deg, self.spin_rpm);
                (launch.from_lie, launch.sitting) = (self.from_lie != 0, sitting);
                launch.toward(self.direction_deg).with_spin_axis(self.spin_axis_deg).into()
            }
            GP_STROKE_SWING => {
                let mut swing = CLUBS.value("club", self.club)?.swing(self.power);
                (swing.face_deg, swing.path_deg) = (self.face_deg, self.path_deg);
                (swing.left_handed, swing.sitting) = (self.left_handed != 0, sitting);
                swing
                    .toward(self.direction_deg)
                    .with_impact(self.impact_toe_m, self.impact_up_m)
                    .into()
            }
            GP_STROKE_DELIVERY => {
                let mut blow =
                    Delivery::new(self.head()?, self.speed_mps, self.attack_deg, self.loft_deg);
                (blow.face_deg, blow.path_deg) = (self.face_deg, self.path_deg);
                (blow.left_handed, blow.sitting) = (self.left_handed != 0, sitting);
                blow.toward(self.direction_deg)
                    .with_impact(self.impact_toe_m, self.impact_up_m)
                    .into()
            }
            kind => return Err(not_one_of("kind", kind, "GP_STROKE_*")),
        })
    }

    fn head(&self) -> Result<ClubHead> {
        let mut head = CLUBS.value("club", self.club)?.head();
        if self.head_mass_kg != 0.0 {
            (head.mass, head.restitution) = (self.head_mass_kg, self.head_restitution);
            (head.grip, head.depth) = (self.head_grip, self.head_depth_m);
            (head.yaw_inertia, head.pitch_inertia) =
                (self.head_yaw_inertia, self.head_pitch_inertia);
        }
        Ok(head)
    }
}

pub(crate) fn check_finite(name: &str, mut values: impl Iterator<Item = f64>) -> Result<()> {
    if values.all(f64::is_finite) {
        return Ok(());
    }
    Err(Failure::new(GP_ERROR_INVALID_VALUE, format_args!("{name} must be finite")))
}

/// Fills in a stroke by velocity, with everything 0 but a `power` of 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_init(stroke: *mut gp_stroke, size: usize) -> gp_status {
    unsafe { init(stroke, size) }
}

/// Sets `spin_rpm` and `spin_axis_deg` from a spin in two parts. Positive side spin curves right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_set_back_and_side_spin(
    stroke: *mut gp_stroke,
    back_rpm: f64,
    side_rpm: f64,
    error: *mut gp_error,
) -> gp_status {
    let change = |stroke: &mut gp_stroke| {
        check_finite("back_rpm and side_rpm", [back_rpm, side_rpm].into_iter())?;
        Launch { spin_rpm: stroke.spin_rpm, spin_axis_deg: stroke.spin_axis_deg, .. } =
            Launch::from_back_and_side_spin(0.0, 0.0, back_rpm, side_rpm);
        Ok(())
    };
    unsafe { guard(error, || edit(stroke, change)) }
}

/// Makes an initialised stroke the launch that a monitor would read from a velocity and a spin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_set_measured(
    stroke: *mut gp_stroke,
    velocity: gp_vec3,
    spin: gp_vec3,
    frame: *const gp_frame,
    error: *mut gp_error,
) -> gp_status {
    let change = |stroke: &mut gp_stroke| {
        let frame = unsafe { Frame::read(frame) }?;
        let (velocity, spin) = (frame.vector_in(velocity), frame.spin_in(spin));
        check_finite("velocity and spin", [velocity.norm(), spin.norm()].into_iter())?;
        *stroke = gp_stroke::new(Launch::measure(velocity, spin).into(), &frame);
        Ok(())
    };
    unsafe { guard(error, || edit(stroke, change)) }
}

/// Makes an initialised stroke a tour player's full delivery of a club, with every `head_*` field
/// filled in: a start for a delivery or a club of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_set_delivery(
    stroke: *mut gp_stroke,
    club: gp_club,
    error: *mut gp_error,
) -> gp_status {
    let change = |stroke: &mut gp_stroke| {
        let delivery = CLUBS.value("club", club)?.full_swing().delivery();
        *stroke = gp_stroke { club, ..gp_stroke::new(delivery.into(), &Frame::ENGINE) };
        Ok(())
    };
    unsafe { guard(error, || edit(stroke, change)) }
}

/// A club's name in scene files, or null past the last club.
#[unsafe(no_mangle)]
pub extern "C" fn gp_club_name(club: gp_club) -> *const c_char {
    CLUBS.name(club)
}
