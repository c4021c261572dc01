//! The engine's values as Python's. Structs become the dataclasses of `golfphys.results`.

use golfphys::scene::Node;
use golfphys::{
    Aim, AimedPrediction, Ball, BallId, CastHit, Club, Contact, Course, Cup, CupId, Event,
    EventKind, Exit, Finish, FittedPart, Launch, MapCell, Measurement, MotionState, Obstacle,
    ObstacleId, Pose, Prediction, Problem, PropImpulse, PropState, Quat, ShotSummary, Stroke,
    Surface, Swing, TableScore, Touched, Vec3, Zone, ZoneId,
};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyType};
use pyo3::{IntoPyObjectExt, intern};
use serde_json::json;

use crate::arguments::to_python;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A value that Python can be given. The course names its surfaces, if it has any.
pub trait Record {
    fn record<'py>(&self, py: Python<'py>, course: Option<&Course>) -> Object<'py>;
}

/// For types that become a plain value.
macro_rules! values {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {$(
        impl Record for $kind {
            fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
                let $it = self;
                $value.into_bound_py_any(py)
            }
        }
    )+};
}
values!(bool, u8, u32, u64, usize, f64, String, &str => |it| it);
values!(BallId, CupId, ObstacleId, ZoneId => |it| it.to_bits());
values!(Club, EventKind, MotionState, Problem => |it| it.name());
values!(Vec3 => |it| (it.x, it.y, it.z));
values!(Quat => |it| (it.i, it.j, it.k, it.w));
values!([f64; 2] => |it| (it[0], it[1]));

/// For each struct: its class, the fields that the two share, and the class's other fields.
macro_rules! records {
    ($($kind:ty as $class:literal |$it:ident, $py:ident| {
        $($field:ident),* $(; $($key:ident: $value:expr),+)?
    })+) => {$(
        impl Record for $kind {
            fn record<'py>(&self, $py: Python<'py>, course: Option<&Course>) -> Object<'py> {
                static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
                let (fields, $it) = (PyDict::new($py), self);
                $(fields.set_item(intern!($py, stringify!($field)), $it.$field.record($py, course)?)?;)*
                $($(fields.set_item(intern!($py, stringify!($key)), $value.record($py, course)?)?;)+)?
                CLASS.import($py, "golfphys.results", $class)?.call((), Some(&fields))
            }
        }
    )+};
}

records! {
    Pose as "Pose" |it, py| { position, orientation }
    Ball as "Ball" |it, py| { position, velocity, spin, orientation, state, lie }
    Touched as "Touched" |it, py| { surface, triangle, tag, obstacle }
    Event as "Event" |it, py| {
        kind, ball, time, position, normal, approach_speed, velocity_before, velocity_after,
        spin_after, impulse, touched, other_ball, cup, zone, zone_tag
    }
    Contact as "Contact" |it, py| { point, normal, gap, touched }
    CastHit as "Hit" |it, py| { distance, point, normal, touched, ball }
    Cup as "Cup" |it, py| { position, radius, depth, cut, surface, obstacle, flagstick, up }
    Obstacle as "Obstacle" |it, py| {
        pose, velocity, angular_velocity, enabled, tag, group, one_way, surface_velocity;
        is_prop: it.prop.is_some()
    }
    PropState as "PropState" |it, py| { travel, rate }
    PropImpulse as "PropImpulse" |it, py| { linear, angular }
    Exit as "Exit" |it, py| { pose, speed, delay }
    Zone as "Zone" |it, py| {
        pose, drag, tag, group, acceleration, attraction, gravity_scale, scatter, exit;
        half_extents: it.size().half_extents, radius: it.size().radius
    }
    ShotSummary as "ShotSummary" |it, py| {
        carry, side, apex, landing_angle_deg, hang_time, run, total, total_side, landing, surface
    }
    Prediction as "Prediction" |it, py| {
        events, end, finished, summary;
        path: points(py, it.path.iter().map(|point| point.position))?,
        times: PyArray1::from_iter(py, it.path.iter().map(|point| point.time)).into_any()
    }
    Finish as "Finish" |it, py| { stroke, position, surface, cup, lost }
    AimedPrediction as "AimedPrediction" |it, py| {
        prediction, finish, launch, offline, total_offline, level_carry
    }
    Aim as "Aim" |it, py| {
        found, stroke, swing, velocity, spin, finish, miss, direction_margin_deg, speed_margin,
        trials, tick, wait, expected_strokes
    }
    MapCell as "MapCell" |it, py| { position, surface, expected_strokes, swing, target }
    TableScore as "TableScore" |it, py| {
        table, shots, points;
        before: by_name(&it.before), fitted: by_name(&it.fitted),
        left_out: it.left_out.as_deref().map(by_name)
    }
    FittedPart as "FittedPart" |it, py| { section, tables; values: by_name(&it.values) }
    golfphys::Fit as "Fit" |it, py| { parts; text: it.to_string() }
    Measurement as "Measurement" |it, py| {
        problem, method, tick_hz, error, order, energy_errors, force_evaluations, ticks, seconds
    }
}

/// An array with a row for each.
pub fn points<'py>(py: Python<'py>, all: impl ExactSizeIterator<Item = Vec3>) -> Object<'py> {
    let shape = [all.len(), 3];
    Ok(PyArray1::from_iter(py, all.flat_map(<[f64; 3]>::from)).reshape(shape)?.into_any())
}

fn by_name(figures: &[(&str, f64)]) -> Node {
    Node::of(&figures.iter().copied().collect::<serde_json::Value>())
}

impl Record for Bound<'_, PyAny> {
    fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
        Ok(self.clone().unbind().into_bound(py))
    }
}

impl Record for Node {
    fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
        to_python(py, self)
    }
}

impl Record for Surface {
    fn record<'py>(&self, py: Python<'py>, course: Option<&Course>) -> Object<'py> {
        course.and_then(|course| course.surface_name(*self)).into_bound_py_any(py)
    }
}

impl Record for Swing {
    fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
        to_python(py, &Node::of(self))
    }
}

impl Record for Launch {
    fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
        to_python(py, &Node::of(self))
    }
}

/// As the keyword arguments that play it.
impl Record for Stroke {
    fn record<'py>(&self, py: Python<'py>, _: Option<&Course>) -> Object<'py> {
        let keys = match *self {
            Self::Launch(launch) => json!({ "shot": launch }),
            Self::Swing(swing) => json!({ "swing": swing }),
            Self::Delivery(delivery) => {
                // The table must name a club, though with every key given it takes nothing from it.
                let mut table = json!(delivery);
                table["club"] = Club::Driver.name().into();
                json!({ "delivery": table })
            }
            Self::Velocity { velocity, spin, .. } => {
                json!({ "velocity": velocity.as_slice(), "spin": spin.as_slice() })
            }
            _ => json!({}),
        };
        to_python(py, &Node::of(&keys))
    }
}

impl<T: Record> Record for Option<T> {
    fn record<'py>(&self, py: Python<'py>, course: Option<&Course>) -> Object<'py> {
        self.as_ref().map_or(Ok(py.None().into_bound(py)), |it| it.record(py, course))
    }
}

impl<T: Record> Record for Vec<T> {
    fn record<'py>(&self, py: Python<'py>, course: Option<&Course>) -> Object<'py> {
        let list = PyList::empty(py);
        self.iter().try_for_each(|it| list.append(it.record(py, course)?))?;
        Ok(list.into_any())
    }
}
