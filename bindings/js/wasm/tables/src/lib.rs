//! Launch monitors' tables for the playground, which fetches this module when it is given one.

use golfphys::{Club, Stroke};
use golfphys_tables::{Options, Reader, Units};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// Gives JSON: the reader's `notes`, and the `shots` with their strokes as a scene writes them.
/// `units` is for columns that name none: `"metric"`, `"us"`, or empty if it is not known.
#[wasm_bindgen]
pub fn read_table(name: &str, bytes: &[u8], units: &str) -> Result<String, JsError> {
    let units = match units {
        "metric" => Some(Units::Metric),
        "us" => Some(Units::Us),
        _ => None,
    };
    // As in `golfphys shots`, the monitor's own results are not needed, so a fault there costs no shot.
    let options = Options { units, without_flags: true, ..Options::default() };
    let mut reader = Reader::new(name, bytes, &options)?;
    let (mut notes, mut shots) = (reader.notes().to_vec(), Vec::new());
    for row in reader.by_ref() {
        let row = row?;
        notes.extend(row.note);
        shots.extend(row.shot.map(|shot| {
            json!({
                "line": row.line,
                "club": row.club.map(Club::name),
                "isEstimated": !row.estimated.is_empty(),
                "stroke": stroke(shot.stroke),
                "density": shot.air_density,
                "tailwind": shot.tailwind,
                "carry": row.reference.carry,
            })
        }));
    }
    notes.extend(reader.finish()?);
    Ok(json!({ "notes": notes, "shots": shots }).to_string())
}

fn stroke(stroke: Stroke) -> Value {
    match stroke {
        Stroke::Launch(it) => json!({ "shot": {
            "speed": it.speed, "launch_deg": it.launch_deg, "direction_deg": it.direction_deg,
            "spin_rpm": it.spin_rpm, "spin_axis_deg": it.spin_axis_deg,
        }}),
        // The head takes the place of every figure that the club would give.
        Stroke::Delivery(it) => json!({ "delivery": {
            "club": "driver", "speed": it.speed, "attack_deg": it.attack_deg,
            "loft_deg": it.loft_deg, "direction_deg": it.direction_deg, "face_deg": it.face_deg,
            "path_deg": it.path_deg, "impact": it.impact, "left_handed": it.left_handed,
            "head": {
                "mass": it.head.mass, "restitution": it.head.restitution, "grip": it.head.grip,
                "yaw_inertia": it.head.yaw_inertia, "pitch_inertia": it.head.pitch_inertia,
                "depth": it.head.depth,
            },
        }}),
        _ => Value::Null,
    }
}
