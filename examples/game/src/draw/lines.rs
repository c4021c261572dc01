//! Lines in the world that are as wide on screen at any distance.

use macroquad::prelude::*;

use super::model::Model;

/// Lines are drawn this share of the way from the eye, so that the ground under them hides none.
const NEARER: f32 = 0.994;

pub struct Lines {
    pub model: Model,
    eye: Vec3,
    /// The angle of one unit of the layout, in radians.
    unit: f32,
}

impl Lines {
    pub fn new(eye: Vec3, unit: f32) -> Self {
        Self { model: Model::default(), eye, unit }
    }

    /// The length that looks one unit long at a place.
    pub fn unit_at(&self, place: Vec3) -> f32 {
        self.eye.distance(place) * self.unit
    }

    pub fn segment(&mut self, from: Vec3, to: Vec3, width: f32, colour: Color) {
        self.strip(from, to, [-width / 2.0, width / 2.0], colour);
    }

    /// The part of a line between two distances to its side, in units.
    fn strip(&mut self, from: Vec3, to: Vec3, [left, right]: [f32; 2], colour: Color) {
        let across = (to - from).cross(from - self.eye).normalize_or_zero();
        let corners = [(from, right), (to, right), (to, left), (from, left)]
            .map(|(end, side)| self.eye.lerp(end + across * side * self.unit_at(end), NEARER));
        self.model.add_glowing(corners, colour);
    }

    /// It has dark edges, to show on any ground. Points that add only a few units are passed over.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, width: f32, colour: Color) {
        let mut points = points.into_iter().peekable();
        let Some(mut from) = points.next() else { return };
        while let Some(to) = points.next() {
            if from.distance(to) > 4.0 * self.unit_at(to) || points.peek().is_none() {
                self.segment(from, to, width, colour);
                for side in [-1.0, 1.0] {
                    let edge = [width / 2.0, width / 2.0 + 1.0].map(|it| it * side);
                    self.strip(from, to, edge, BLACK.with_alpha(0.45 * colour.a));
                }
                from = to;
            }
        }
    }

    /// A level ring whose radius is in units.
    pub fn ring(&mut self, centre: Vec3, radius: f32, colour: Color) {
        let radius = radius * self.unit_at(centre);
        let point =
            |step: u8| centre + super::model::on_sphere(f32::from(step) / 24.0, 0.5) * radius;
        (0..24).for_each(|step| self.segment(point(step), point(step + 1), 2.5, colour));
    }

    /// A square that faces the eye, whose side is in units.
    pub fn dot(&mut self, centre: Vec3, side: f32, colour: Color) {
        let across = (centre - self.eye).cross(Vec3::Y).try_normalize().unwrap_or(Vec3::X);
        let half = across * side / 2.0 * self.unit_at(centre);
        self.segment(centre - half, centre + half, side, colour);
    }
}
