//! The engine's values as JSON. `bindings/js/src/results.ts` gives their types.

use golfphys::{Ball, Course, Event, Finish, Flight, Stroke, Surface, Swing, Touched};
use serde_json::Value;

use crate::numbers::Id;

/// An object of some fields of `$from`, and then of other values.
macro_rules! object {
    ($from:expr => $($field:ident),* $(; $($key:ident: $value:expr),+ $(,)?)?) => {
        $crate::records::object_of(&mut [
            $((stringify!($field), serde_json::json!($from.$field)),)*
            $($((stringify!($key), serde_json::json!($value)),)+)?
        ])
    };
}
pub(crate) use object;

pub fn object_of(entries: &mut [(&str, Value)]) -> Value {
    entries.iter_mut().map(|(key, value)| (*key, value.take())).collect()
}

pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    items.into_iter().collect()
}

pub fn name(course: &Course, surface: Option<Surface>) -> Option<&str> {
    course.surface_name(surface?)
}

pub fn ball(course: &Course, ball: &Ball) -> Value {
    object!(ball => position, velocity, spin, orientation, properties;
        state: ball.state.name(), lie: name(course, ball.lie),
    )
}

pub fn touched(course: &Course, touched: Option<Touched>) -> Option<Value> {
    touched
        .map(|it| object!(it => triangle, tag; obstacle: it.obstacle.map(Id::to_number), surface: course.surface_name(it.surface)))
}

pub fn event(course: &Course, event: &Event) -> Value {
    object!(event =>
        time, position, normal, approach_speed, velocity_before, velocity_after, spin_after,
        impulse, zone_tag;
        ball: event.ball.to_number(), other_ball: event.other_ball.map(Id::to_number),
        cup: event.cup.map(Id::to_number), zone: event.zone.map(Id::to_number),
        kind: event.kind.name(), touched: touched(course, event.touched),
    )
}

pub fn flight(it: &Flight) -> Value {
    object!(it => carry, side, apex, landing_angle_deg, hang_time, position, velocity, spin)
}

pub fn finish(course: &Course, finish: &Finish) -> Value {
    object!(finish => position, lost; cup: finish.cup.map(Id::to_number), surface: name(course, finish.surface), stroke: stroke(finish.stroke))
}

/// A stroke of the solver's, which is a square swing or else gives the ball these vectors.
pub fn stroke(stroke: Stroke) -> Value {
    match stroke {
        Stroke::Swing(it) => serde_json::json!({ "swing": swing(it) }),
        Stroke::Launch(it) => serde_json::json!({ "shot": object!(it =>
            speed, launch_deg, direction_deg, spin_rpm, spin_axis_deg, from_lie, sitting
        ) }),
        Stroke::Delivery(it) => {
            // A table must name a club, though with every key given it takes nothing from it.
            let table = object!(it =>
                head, speed, attack_deg, loft_deg, direction_deg, face_deg, path_deg, impact,
                left_handed, sitting; club: "driver",
            );
            serde_json::json!({ "delivery": table })
        }
        Stroke::Velocity { velocity, spin, .. } => {
            serde_json::json!({ "velocity": velocity, "spin": spin })
        }
        _ => Value::Null,
    }
}

pub fn measurement(it: &golfphys::Measurement) -> Value {
    object!(it => tick_hz, error, order, energy_errors, force_evaluations, ticks;
        problem: it.problem.name(), integrator: it.method,
    )
}

/// A square swing has only its club, power and direction.
pub fn swing(it: Swing) -> Value {
    if it == it.club.swing(it.power).toward(it.direction_deg) {
        return object!(it => club, power, direction_deg);
    }
    object!(it => club, power, direction_deg, face_deg, path_deg, impact, left_handed, sitting)
}
