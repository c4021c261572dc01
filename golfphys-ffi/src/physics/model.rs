//! The two models of a ball.

use std::ffi::c_char;

use golfphys::Model;

use crate::plumbing::numbering::Numbering;

/// One of `GP_MODEL_*`.
pub type gp_model = u32;
/// The default: a spinning regulation ball with drag and lift, which bounces, skids and rolls.
pub const GP_MODEL_REALISTIC: gp_model = 0;
/// A particle without spin, which bounces and slides.
pub const GP_MODEL_CLASSIC: gp_model = 1;

pub(crate) const MODELS: Numbering<Model> = Numbering {
    prefix: "GP_MODEL_*",
    values: &[
        (GP_MODEL_REALISTIC, Model::Realistic, c"realistic"),
        (GP_MODEL_CLASSIC, Model::Classic, c"classic"),
    ],
};

/// A model's name in scene files, or null past the last model.
#[unsafe(no_mangle)]
pub extern "C" fn gp_model_name(model: gp_model) -> *const c_char {
    MODELS.name(model)
}
