//! The limits on input.

use std::ffi::c_char;

use golfphys::limits;

use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{Out, text};
use crate::plumbing::status::{Failure, GP_ERROR_UNKNOWN_NAME, gp_error, gp_status};

/// Each name ends in a zero byte.
macro_rules! by_name {
    ($($name:ident)*) => { &[$((concat!(stringify!($name), "\0"), limits::$name as f64)),*] };
}

const LIMITS: &[(&str, f64)] = by_name! {
    MAX_COORDINATE MAX_SPEED MAX_SPIN MAX_ANGULAR_VELOCITY MAX_ACCELERATION MIN_RADIUS MAX_RADIUS
    MIN_MASS MAX_MASS MIN_TICK_HZ MAX_TICK_HZ MIN_STEP_SECONDS MAX_RAY_LENGTH MAX_FRAME_SECONDS
    MAX_PREDICTION_SECONDS MAX_TRIANGLES MAX_FIELD_SAMPLES MAX_MAP_COLORS MAX_SURFACES MAX_BALLS
    MAX_FIXTURES MAX_GROUP MAX_KEYFRAMES MIN_KEYFRAME_GAP MIN_PERIOD MAX_MOTION_SECONDS
    MAX_PIPE_DELAY MAX_QUEUED_EVENTS MAX_THREADS MAX_TRIALS MAX_SAMPLES MAX_AIR_DENSITY
    MIN_VISCOSITY MAX_VISCOSITY MAX_WIND MAX_WIND_ROUGHNESS MIN_GUST_PERIOD MAX_GUST_PERIOD
    MAX_AIR_SCALE MIN_ALTITUDE MAX_ALTITUDE MIN_TEMPERATURE MAX_TEMPERATURE MIN_PRESSURE
    MAX_PRESSURE MAX_HEADING_DEG MAX_POWER MAX_SWING_ANGLE_DEG MAX_IMPACT_OFFSET MIN_STIMP_FT
    MAX_STIMP_FT MAX_SCENE_BYTES MAX_FILE_BYTES MAX_MESH_PARTS MAX_NODE_DEPTH
    MIN_PATTERN_SHOTS MAX_PATTERN_SPEED MAX_PATTERN_SPIN_RPM MAX_MAP_CELLS MAX_MAP_SHOTS MAX_FIT_SHOTS
    MIN_INERTIA MAX_INERTIA MAX_TRAVEL MAX_JOINT_FORCE MAX_RELIEF MAX_HULL_POINTS MAX_STUDY_RATES
    MAX_FIT_TOTAL_SHOTS
};

/// The name of a limit on input, such as `MAX_SPEED`, or null past the last. The order may change.
#[unsafe(no_mangle)]
pub extern "C" fn gp_limit_name(index: u32) -> *const c_char {
    LIMITS.get(index as usize).map_or(std::ptr::null(), |(name, _)| name.as_ptr().cast())
}

/// Reads a limit on input by its name, in SI units whatever the frame. Angles are in degrees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_get_limit(
    name: *const c_char,
    value: *mut f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let name = text(name, "name")?;
            let found =
                LIMITS.iter().find(|it| it.0.trim_end_matches('\0').eq_ignore_ascii_case(name));
            let &(_, limit) = found.ok_or_else(|| {
                let message = format_args!("unknown limit {name:?}; gp_limit_name lists them");
                Failure::new(GP_ERROR_UNKNOWN_NAME, message)
            })?;
            Out::new(value, "value")?.give(limit)
        })
    }
}

#[test]
fn every_public_limit_is_listed() {
    let source = include_str!("../../../golfphys/src/limits.rs");
    assert_eq!(source.matches("\npub const ").count(), LIMITS.len());
}
