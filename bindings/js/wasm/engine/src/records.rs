//! The engine's values as JSON. `bindings/js/src/results.ts` gives their types.

use golfphys::{
    Ball, Course, Event, Finish, Hazard, Stroke, Surface, SurfaceProperties, Touched, Vec3,
};

use crate::json::{Raw, list, object};

pub fn name(course: &Course, surface: Option<Surface>) -> Option<&str> {
    course.surface_name(surface?)
}

pub fn ball(course: &Course, ball: &Ball) -> Raw {
    let own = ball.properties;
    let properties = object!(own =>
        radius, mass, restitution, ghost, extra_acceleration, group, bounce_scale, friction_scale;
        ignores: list((0..u32::BITS).filter(|group| own.ignores >> group & 1 == 1)),
    );
    object!(ball => position, velocity, spin, orientation;
        state: ball.state.name(), lie: name(course, ball.lie), properties: properties,
    )
}

pub fn touched(course: &Course, touched: Option<Touched>) -> Option<Raw> {
    touched
        .map(|it| object!(it => triangle, tag, obstacle; surface: course.surface_name(it.surface)))
}

pub fn event(course: &Course, event: &Event) -> Raw {
    object!(event =>
        ball, time, position, normal, approach_speed, velocity_before, velocity_after, spin_after,
        impulse, other_ball, cup, zone, zone_tag;
        kind: event.kind.name(), touched: touched(course, event.touched),
    )
}

pub fn surface(values: &SurfaceProperties) -> Raw {
    let hazard = match values.hazard {
        Hazard::Water => "water",
        Hazard::OutOfBounds => "out-of-bounds",
        _ => "none",
    };
    object!(values =>
        restitution, friction, rolling_resistance, rolling_drag, classic_friction, hop_height,
        bumper_speed, crater, crater_descent_deg, damping, firmness, settling, lie_speed, lie_spin,
        adhesion;
        hazard: hazard,
    )
}

pub fn finish(course: &Course, finish: &Finish) -> Raw {
    object!(finish => position, cup, lost; surface: name(course, finish.surface))
}

/// A stroke of the solver's, which is a square swing or else gives the ball these vectors.
pub fn stroke(stroke: Stroke, velocity: Vec3, spin: Vec3) -> Raw {
    match stroke {
        Stroke::Swing(it) => {
            object!(swing: object!(it => power, direction_deg; club: it.club.name()))
        }
        _ => object!(velocity: velocity, spin: spin),
    }
}
