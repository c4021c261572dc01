//! SVG elements, in pixels from the top left.

use golfphys_tables::harmless;

/// X to the right and Y downwards, in pixels.
pub type Point = [f64; 2];

const FONT_SIZE: f64 = 13.0;
/// A little over the mean width of a character, for layout.
pub const CHARACTER_WIDTH: f64 = 7.2;
/// A line leaves out points that are closer than this to the last, in pixels.
const FINEST_STEP: f64 = 0.75;

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// A picture in the making. Each `style` is a list of SVG attributes, and never a user's text.
#[derive(Default)]
pub struct Canvas {
    body: String,
}

impl Canvas {
    /// Markup as it is, which must hold no user's text.
    pub fn element(&mut self, markup: &str) {
        self.body.push_str(markup);
        self.body.push('\n');
    }

    /// Any text, centred on `y` in height.
    pub fn text(&mut self, [x, y]: Point, anchor: Anchor, style: &str, text: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let (text, y) = (escape(text), y + 0.35 * FONT_SIZE);
        self.element(&format!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" {style}>{text}</text>"#
        ));
    }

    /// A rectangle from its top left corner.
    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, style: &str) {
        self.element(&format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    /// A circle.
    pub fn circle(&mut self, [x, y]: Point, radius: f64, style: &str) {
        self.element(&format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#));
    }

    /// A line through `points`, less those too close together to see.
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, style: &str) {
        let mut points = points.into_iter().peekable();
        let (mut data, mut last) = (Vec::new(), None::<Point>);
        while let Some([x, y]) = points.next() {
            let seen = last.is_none_or(|[a, b]| (x - a).abs() + (y - b).abs() >= FINEST_STEP);
            if seen || points.peek().is_none() {
                data.push(format!("{x:.1},{y:.1}"));
                last = Some([x, y]);
            }
        }
        self.element(&format!(r#"<polyline points="{}" fill="none" {style}/>"#, data.join(" ")));
    }

    /// The whole file, on white. `title` is for screen readers.
    pub fn finish(self, [width, height]: Point, title: &str) -> String {
        let (width, height, title) = (width.ceil(), height.ceil(), escape(title));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\" \
             fill=\"#222\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
             <title>{title}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
            self.body
        )
    }
}

/// XML has no way to write control characters, U+FFFE or U+FFFF.
fn escape(text: &str) -> String {
    let text = harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_stay_text() {
        assert_eq!(escape("<a>&\u{1}\u{ffff}"), "&lt;a&gt;&amp;\\u{1}\u{fffd}");
    }

    #[test]
    fn a_dense_line_is_thinned_and_keeps_its_ends() {
        let mut canvas = Canvas::default();
        canvas.line((0..=1_000).map(|n| [f64::from(n) / 1_000.0, 0.0]), "");
        assert!(canvas.body.contains(r#""0.0,0.0 0.8,0.0 1.0,0.0""#), "{}", canvas.body);
    }
}
