//! Flat shapes and text, in the layout's units.

use macroquad::prelude::*;

use crate::layout;

pub const DIM: Color = Color::new(0.76, 0.82, 0.86, 1.0);
pub const ACCENT: Color = Color::new(1.0, 0.82, 0.3, 1.0);
pub const PANEL: Color = Color::new(0.04, 0.08, 0.11, 0.8);
const CORNER: f32 = 6.0;

#[derive(Clone, Copy)]
pub enum Style {
    Small,
    Body,
    Strong,
    Title,
}

pub struct Pen {
    regular: Font,
    bold: Font,
    scale: f32,
    pub screen: Vec2,
}

impl Pen {
    pub fn new() -> Result<Self, macroquad::Error> {
        let regular = load_ttf_font_from_bytes(dejavu::sans::regular())?;
        let bold = load_ttf_font_from_bytes(dejavu::sans::bold())?;
        Ok(Self { regular, bold, scale: 0.0, screen: Vec2::ZERO })
    }

    pub fn fit_window(&mut self) {
        let window = vec2(screen_width(), screen_height());
        let old = std::mem::replace(&mut self.scale, layout::scale(window));
        self.screen = window / self.scale;
        if old != self.scale {
            // An atlas that grows in mid-frame spoils the text that has been drawn from it.
            let glyphs: String = (' '..='~').chain("·°µ←→↑↓◀▶−…".chars()).collect();
            for style in [Style::Small, Style::Body, Style::Strong, Style::Title] {
                self.width(&glyphs, style);
            }
        }
    }

    fn font(&self, style: Style) -> (Option<&Font>, u16) {
        let (font, size) = match style {
            Style::Small => (&self.regular, 14.0),
            Style::Body => (&self.regular, 17.0),
            Style::Strong => (&self.bold, 17.0),
            Style::Title => (&self.bold, 30.0),
        };
        (Some(font), (size * self.scale).round() as u16)
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let (font, size) = self.font(style);
        measure_text(text, font, size, 1.0).width / self.scale
    }

    /// `at` is the left end, at the height of the letters' middle.
    pub fn text(&self, text: &str, at: Vec2, style: Style, color: Color) {
        let (font, font_size) = self.font(style);
        let at = (at * self.scale + Vec2::Y * 0.36 * f32::from(font_size)).round();
        draw_text_ex(text, at.x, at.y, TextParams { font, font_size, color, ..Default::default() });
    }

    pub fn centred(&self, text: &str, at: Vec2, style: Style, colour: Color) {
        self.text(text, at - Vec2::X * self.width(text, style) / 2.0, style, colour);
    }

    /// Centred text on a panel of its own.
    pub fn label(&self, text: &str, at: Vec2, style: Style, colour: Color) {
        let height = 1.8 * f32::from(self.font(style).1) / self.scale;
        let width = self.width(text, style) + 0.8 * height;
        self.panel(Rect::new(at.x - width / 2.0, at.y - height / 2.0, width, height), PANEL);
        self.centred(text, at, style, colour);
    }

    /// The first `most` lines of a text, broken between words where it can be.
    pub fn wrap(&self, text: &str, width: f32, style: Style, most: usize) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        for letter in text.chars() {
            line.push(letter);
            if self.width(&line, style) > width {
                if lines.len() + 1 == most {
                    line.push('…');
                    break;
                }
                let rest = line.split_off(line.rfind(' ').map_or(line.len(), |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest));
            }
        }
        lines.push(line);
        lines
    }

    /// A rectangle with round corners.
    pub fn panel(&self, place: Rect, colour: Color) {
        let radius = CORNER.min(place.size().min_element() / 2.0);
        let reach = place.size() / 2.0 - radius;
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        let outline = corners.into_iter().zip(0u8..).flat_map(|(corner, quarter)| {
            (0..=4u8).map(move |step| {
                let angle = f32::from(4 * quarter + step) * std::f32::consts::FRAC_PI_8;
                place.center() + corner * reach + Vec2::from_angle(angle) * radius
            })
        });
        self.polygon(&outline.collect::<Vec<_>>(), colour);
    }

    /// A polygon, all of which can be seen from its first corner.
    pub fn polygon(&self, corners: &[Vec2], colour: Color) {
        for pair in corners[1..].windows(2) {
            let [a, b, c] = [corners[0], pair[0], pair[1]].map(|corner| corner * self.scale);
            draw_triangle(a, b, c, colour);
        }
    }

    pub fn disc(&self, centre: Vec2, radius: f32, colour: Color) {
        let centre = centre * self.scale;
        draw_poly(centre.x, centre.y, 72, radius * self.scale, 0.0, colour);
    }

    pub fn line(&self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let (from, to) = (from * self.scale, to * self.scale);
        draw_line(from.x, from.y, to.x, to.y, width * self.scale, colour);
    }
}
