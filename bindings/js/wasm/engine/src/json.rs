//! The engine's results as JSON. `build.rs` writes its structs and enums, and this file their parts.

use std::fmt::Write;

use golfphys::scene::{Data, Node};
use golfphys::{
    BallId, BallProperties, Course, CupId, Exit, Integrator, Launch, ObstacleId, Pose, Quat,
    Stroke, Surface, Swing, Vec3, ZoneId,
};
use wasm_bindgen::prelude::*;

use crate::numbers::{Id, flat};

include!(concat!(env!("OUT_DIR"), "/results.rs"));

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = include_str!(concat!(env!("OUT_DIR"), "/results.d.ts"));

/// `course` gives the names of surfaces.
pub fn json(course: &Course, value: &dyn ToJson) -> String {
    let mut out = Json { text: String::new(), course };
    value.write(&mut out);
    out.text
}

pub trait ToJson {
    fn write(&self, out: &mut Json);
}

pub struct Json<'a> {
    text: String,
    course: &'a Course,
}

type Entries<'a> = &'a [(&'a str, &'a dyn ToJson)];

impl Json<'_> {
    fn print(&mut self, text: std::fmt::Arguments) {
        self.text.write_fmt(text).expect("a String takes any text");
    }

    fn object(&mut self, entries: Entries) {
        self.text.push('{');
        for (index, (key, value)) in entries.iter().enumerate() {
            self.text.extend([if index == 0 { "\"" } else { ",\"" }, key, "\":"]);
            value.write(self);
        }
        self.text.push('}');
    }

    fn list(&mut self, items: &mut dyn Iterator<Item = &dyn ToJson>) {
        self.text.push('[');
        for (index, item) in items.enumerate() {
            self.text += if index == 0 { "" } else { "," };
            item.write(self);
        }
        self.text.push(']');
    }
}

/// An object of these keys and values.
pub struct Object<'a>(pub Entries<'a>);

/// Implements [`ToJson`] for each list of types, by what follows it.
macro_rules! to_json {
    ($($($type:ty),+ => |$value:ident, $out:ident| $body:expr;)+) => {$($(
        impl ToJson for $type {
            fn write(&self, $out: &mut Json) {
                let $value = self;
                $body
            }
        }
    )+)+};
}

to_json! {
    bool, u8, u32, u64, usize => |it, out| out.print(format_args!("{it}"));
    f64 => |it, out| match it.is_finite() {
        true => out.print(format_args!("{it:?}")),
        false => out.text += "null",
    };
    &str, String => |it, out| out.text += &serde_json::to_string(&it[..]).unwrap_or_default();
    // Printing them by serde_json would link a second formatter of floats, with its tables.
    BallProperties, Integrator, Launch => |it, out| Node::of(it).write(out);
    Node => |it, out| match &it.data {
        Data::Bool(truth) => truth.write(out),
        Data::Whole(number) => number.write(out),
        Data::Number(number) => number.write(out),
        Data::Text(text) => text.write(out),
        Data::List(items) => items.write(out),
        Data::Table(entries) => {
            out.object(&Vec::from_iter(entries.iter().map(|(key, it)| (&key[..], it as _))))
        }
    };
    BallId, CupId, ObstacleId, ZoneId => |it, out| it.to_number().write(out);
    Surface => |it, out| out.course.surface_name(*it).write(out);
    Vec3 => |it, out| it.as_slice().write(out);
    Quat => |it, out| it.coords.as_slice().write(out);
    Pose => |it, out| flat(*it).as_slice().write(out);
    Object<'_> => |it, out| out.object(it.0);
    Exit => |it, out| out.object(&[
        ("position", &it.pose.position),
        ("quaternion", &it.pose.orientation),
        ("speed", &it.speed),
        ("delay", &it.delay),
    ]);
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, out: &mut Json) {
        match self {
            Some(value) => value.write(out),
            None => out.text += "null",
        }
    }
}

impl<T: ToJson> ToJson for [T] {
    fn write(&self, out: &mut Json) {
        out.list(&mut self.iter().map(|it| it as &dyn ToJson));
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write(&self, out: &mut Json) {
        self[..].write(out);
    }
}

/// Only pairs, which is how `build.rs` declares an array.
impl<T: ToJson> ToJson for [T; 2] {
    fn write(&self, out: &mut Json) {
        self[..].write(out);
    }
}

impl<A: ToJson, B: ToJson> ToJson for (A, B) {
    fn write(&self, out: &mut Json) {
        out.list(&mut [&self.0 as &dyn ToJson, &self.1].into_iter());
    }
}

/// A square swing has only its club, power and direction.
impl ToJson for Swing {
    fn write(&self, out: &mut Json) {
        let Self { club, power, direction_deg, .. } = self;
        if *self != club.swing(*power).toward(*direction_deg) {
            return Node::of(self).write(out);
        }
        out.object(&[("club", &club.name()), ("power", power), ("direction_deg", direction_deg)]);
    }
}

/// As a scene's keys give it, so that it can be struck again.
impl ToJson for Stroke {
    fn write(&self, out: &mut Json) {
        match self {
            Self::Swing(swing) => out.object(&[("swing", swing)]),
            Self::Launch(launch) => out.object(&[("shot", launch)]),
            Self::Delivery(delivery) => {
                // A table must name a club, though with every key given it takes nothing from it.
                let mut table = serde_json::json!({ "delivery": delivery });
                table["delivery"]["club"] = "driver".into();
                Node::of(&table).write(out);
            }
            Self::Velocity { velocity, spin, .. } => {
                out.object(&[("velocity", velocity), ("spin", spin)]);
            }
            _ => out.text += "null",
        }
    }
}
