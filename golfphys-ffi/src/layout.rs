//! The structs that may grow, each with the field that ended it when it was first released.
//!
//! To add a field: put it at the end, leave no padding, let zero mean what the library did before,
//! and change nothing here.

use std::mem::offset_of;

use crate::{
    aim, air, ball, clock, course, cup, dispersion, event, flight, frame, height_field, mesh,
    obstacle, predict, query, stroke, surface, world, zone,
};

/// A struct that a caller's header may know as shorter or longer.
///
/// # Safety
/// It is `repr(C)` without padding, and any bits are a valid value.
pub(crate) unsafe trait Growing: Copy {
    const NAME: &str;
    const FIRST_SIZE: usize;
    const HAS_STRUCT_SIZE: bool;
}

/// A struct that the caller fills.
///
/// # Safety
/// It starts with `struct_size: u32`. Its `Default` is all zeros.
pub(crate) unsafe trait Settings: Growing + Default {
    /// What its `gp_x_init` writes.
    fn defaults() -> Self;

    /// The field that stands where padding would be, if it has one.
    fn reserved(&self) -> u32 {
        0
    }
}

const fn size_of_field<T, F>(_: fn(&T) -> &F) -> usize {
    size_of::<F>()
}

macro_rules! growing {
    ($has_struct_size:literal, $module:ident::$name:ident, $last:ident) => {
        unsafe impl Growing for $module::$name {
            const NAME: &str = stringify!($name);
            const FIRST_SIZE: usize =
                offset_of!(Self, $last) + size_of_field(|value: &Self| &value.$last);
            const HAS_STRUCT_SIZE: bool = $has_struct_size;
        }
    };
}

macro_rules! settings {
    ($($module:ident::$name:ident to $last:ident $(with $reserved:ident)?,)*) => {$(
        growing!(true, $module::$name, $last);
        const _: () = assert!(offset_of!($module::$name, struct_size) == 0);

        unsafe impl Settings for $module::$name {
            fn defaults() -> Self {
                Self::initial()
            }

            $(fn reserved(&self) -> u32 {
                self.$reserved
            })?
        }
    )*};
}

macro_rules! results {
    ($($module:ident::$name:ident to $last:ident,)*) => {
        $(growing!(false, $module::$name, $last);)*
    };
}

settings! {
    aim::gp_aim_settings to tolerance,
    air::gp_air to law with reserved,
    air::gp_weather to humidity with reserved,
    ball::gp_ball_properties to extra_acceleration,
    course::gp_course_def to surface_count with reserved,
    cup::gp_cup to depth with reserved,
    dispersion::gp_scatter to seed with reserved,
    frame::gp_frame to metres_per_unit,
    height_field::gp_height_field_def to cell_surfaces with reserved,
    mesh::gp_mesh_def to triangle_surfaces,
    obstacle::gp_obstacle_def to tag,
    predict::gp_prediction_settings to max_seconds with reserved,
    stroke::gp_stroke to path_deg with reserved,
    surface::gp_surface_properties to lie_spin,
    world::gp_world_settings to classic_reference_step with reserved,
    zone::gp_zone_def to tag,
}

results! {
    aim::gp_aim to cup,
    ball::gp_ball to lie,
    clock::gp_progress to reserved,
    dispersion::gp_dispersion to spread,
    dispersion::gp_finish to cup,
    event::gp_event to zone_tag,
    flight::gp_flight to spin,
    mesh::gp_mesh_report to t_junctions,
    mesh::gp_triangle to reserved,
    obstacle::gp_obstacle to radius,
    predict::gp_path_point to position,
    predict::gp_shot_summary to finished,
    query::gp_contact to touched,
    query::gp_hit to touched,
    zone::gp_zone to radius,
}
