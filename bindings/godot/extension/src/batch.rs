//! The calls that give one result for each stroke. One refused stroke fails the whole call.

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use godot::prelude::*;

use crate::arguments::{Function, Given, check, pointer};
use crate::convert::Result;
use crate::generated::*;
use crate::handle::Borrowed;

pub fn find(name: &str) -> Option<Function> {
    match name {
        "batch_predict" => Some(predict),
        "batch_fly" => Some(|given| without_course(given, false)),
        "batch_play_level" => Some(|given| without_course(given, true)),
        _ => None,
    }
}

fn predict(given: &mut Given) -> Result<Variant> {
    let batch: Borrowed<gp_batch> = given.take("batch")?;
    let world: Borrowed<gp_world> = given.take("world")?;
    let id = given.take("id")?;
    let strokes: Vec<gp_stroke> = given.take("strokes")?;
    let settings: Option<gp_prediction_settings> = given.take("settings")?;
    let positions: Vec<gp_vec3> = given.take("positions")?;
    let (count, settings) = (strokes.len(), pointer(&settings));
    let starts = match positions.len() {
        0 => null(),
        length if length == count => positions.as_ptr(),
        length => return Err(format!("there are {length} positions for {count} strokes")),
    };
    let mut made = vec![null_mut(); count];
    let (batch, world, out) = (batch.pointer(), world.pointer(), made.as_mut_ptr());
    let outcome = check(|error| unsafe {
        gp_batch_predict(batch, world, id, strokes.as_ptr(), starts, count, settings, out, error)
    });
    // Each prediction gets an owner first, which frees it if another stroke was refused.
    let predictions = given.give(made)?;
    outcome.map(|()| predictions)
}

fn without_course(given: &mut Given, to_rest: bool) -> Result<Variant> {
    let batch: Borrowed<gp_batch> = given.take("batch")?;
    let strokes: Vec<gp_stroke> = given.take("strokes")?;
    let airs: Vec<gp_air> = given.take("airs")?;
    let ball: Option<gp_ball_properties> = given.take("ball")?;
    let (batch, ball) = (batch.pointer(), pointer(&ball));
    let (strokes, count, airs, air_count) =
        (strokes.as_ptr(), strokes.len(), airs.as_ptr(), airs.len());
    if to_rest {
        let ground: Option<gp_surface_properties> = given.take("ground")?;
        let (ground, mut shots) = (pointer(&ground), vec![unsafe { zeroed() }; count]);
        let (out, size) = (shots.as_mut_ptr(), size_of::<gp_shot>());
        check(|error| unsafe {
            gp_batch_play_level(
                batch,
                strokes,
                count,
                airs,
                air_count,
                ball,
                ground,
                null(),
                out,
                size,
                error,
            )
        })?;
        return given.give(shots);
    }
    let mut flights = vec![unsafe { zeroed() }; count];
    let (out, size) = (flights.as_mut_ptr(), size_of::<gp_flight>());
    check(|error| unsafe {
        gp_batch_fly(batch, strokes, count, airs, air_count, ball, null(), out, size, error)
    })?;
    given.give(flights)
}
