//! Charts of lines and points.

use super::axis::{Axis, Range};
use super::canvas::{Anchor, CHARACTER_WIDTH, Canvas, Point};

const PLOT_WIDTH: f64 = 680.0;
const LEFT: f64 = 84.0;
const ABOVE: f64 = 44.0;
const BELOW: f64 = 56.0;
const LEGEND_ROW: f64 = 20.0;
/// From the plot's right edge to the legend's names.
const LEGEND_INDENT: f64 = 48.0;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const PALETTE: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"];

/// The colour of the line numbered `index`, from 0.
pub fn colour(index: usize) -> &'static str {
    PALETTE[index % PALETTE.len()]
}

/// One set of data. With an empty name it is not in the legend.
#[derive(Clone, Debug)]
pub struct Series {
    name: String,
    points: Vec<[f64; 2]>,
    joined: bool,
    marked: bool,
    colour: Option<&'static str>,
}

impl Series {
    /// A line through the points.
    pub fn line(name: impl Into<String>, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        let points = points.into_iter().collect();
        Self { name: name.into(), points, joined: true, marked: false, colour: None }
    }

    /// A dot at each point.
    pub fn points(name: impl Into<String>, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self { joined: false, ..Self::line(name, points).marked() }
    }

    /// Adds a dot at each point of a line.
    #[must_use]
    pub fn marked(self) -> Self {
        Self { marked: true, ..self }
    }

    /// Another colour than the [`colour`] of its place in the chart.
    #[must_use]
    pub fn coloured(self, colour: &'static str) -> Self {
        Self { colour: Some(colour), ..self }
    }

    fn draw(&self, canvas: &mut Canvas, index: usize, line: &[Point], dots: &[Point]) {
        let colour = self.colour.unwrap_or(colour(index));
        if self.joined {
            // The palette has come round again, so the colour alone would not tell lines apart.
            let is_dashed = self.colour.is_none() && index >= PALETTE.len();
            let dashes = if is_dashed { r#" stroke-dasharray="7 5""# } else { "" };
            let style = format!(r#"stroke="{colour}" stroke-width="2"{dashes}"#);
            canvas.line(line.iter().copied(), &style);
        }
        for &dot in dots.iter().filter(|_| self.marked) {
            canvas.circle(dot, 3.5, &format!(r#"fill="{colour}" fill-opacity="0.85""#));
        }
    }
}

/// A plot with axes and a legend. Points that are not finite are left out.
#[derive(Clone, Debug)]
pub struct Chart {
    title: String,
    x: Axis,
    y: Axis,
    height: f64,
    series: Vec<Series>,
}

impl Chart {
    /// An empty chart.
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), x, y, height: 320.0, series: Vec::new() }
    }

    /// The height of the plot, in pixels. It is 680 wide.
    #[must_use]
    pub fn height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// Adds data, above what is there.
    #[must_use]
    pub fn with(mut self, series: Series) -> Self {
        self.series.push(series);
        self
    }

    fn places(&self, series: &Series) -> Vec<[f64; 2]> {
        let place = |&[x, y]: &[f64; 2]| Some([self.x.place(x)?, self.y.place(y)?]);
        series.points.iter().filter_map(place).collect()
    }

    fn draw(&self, canvas: &mut Canvas, top: f64) {
        let places: Vec<_> = self.series.iter().map(|series| self.places(series)).collect();
        let across = self.x.range(places.iter().flatten().map(|place| place[0]));
        let up = self.y.range(places.iter().flatten().map(|place| place[1]));
        self.draw_axes(canvas, top, &across, &up);
        let pixel = |&[x, y]: &[f64; 2]| {
            [LEFT + PLOT_WIDTH * across.share(x), top + self.height * (1.0 - up.share(y))]
        };
        let (right, mut row) = (LEFT + PLOT_WIDTH, top + LEGEND_ROW / 2.0);
        for (index, (series, places)) in self.series.iter().zip(&places).enumerate() {
            let pixels: Vec<_> = places.iter().map(pixel).collect();
            series.draw(canvas, index, &pixels, &pixels);
            if !series.name.is_empty() {
                let [start, middle, end] = [16.0, 28.0, 40.0].map(|x| [right + x, row]);
                series.draw(canvas, index, &[start, end], &[middle]);
                canvas.text([right + LEGEND_INDENT, row], Anchor::Start, "", &series.name);
                row += LEGEND_ROW;
            }
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas, top: f64, across: &Range, up: &Range) {
        const GRID: &str = r##"stroke="#e3e3e3""##;
        let (bottom, right) = (top + self.height, LEFT + PLOT_WIDTH);
        for (share, text) in across.ticks() {
            let x = LEFT + PLOT_WIDTH * share;
            canvas.line([[x, top], [x, bottom + 4.0]], GRID);
            canvas.text([x, bottom + 15.0], Anchor::Middle, "", &text);
        }
        for (share, text) in up.ticks() {
            let y = bottom - self.height * share;
            canvas.line([[LEFT - 4.0, y], [right, y]], GRID);
            canvas.text([LEFT - 8.0, y], Anchor::End, "", &text);
        }
        canvas.line([[LEFT, top], [LEFT, bottom], [right, bottom]], r##"stroke="#777""##);
        canvas.text([LEFT, top - 20.0], Anchor::Start, r#"font-weight="bold""#, &self.title);
        canvas.text([(LEFT + right) / 2.0, bottom + 37.0], Anchor::Middle, "", &self.x.label);
        let turned = r#"transform="rotate(-90)""#;
        canvas.text([-(top + bottom) / 2.0, 18.0], Anchor::Middle, turned, &self.y.label);
    }

    fn width(&self) -> f64 {
        let text = |text: &str| text.chars().count() as f64 * CHARACTER_WIDTH;
        let named = self.series.iter().filter(|series| !series.name.is_empty());
        let legend = named.map(|series| LEGEND_INDENT + text(&series.name)).fold(20.0, f64::max);
        LEFT + (PLOT_WIDTH + legend).max(1.1 * text(&self.title)) + 12.0
    }
}

/// An SVG file of these charts, one below another.
pub fn stack(charts: &[Chart]) -> String {
    let (mut canvas, mut bottom) = (Canvas::default(), 0.0);
    for chart in charts {
        chart.draw(&mut canvas, bottom + ABOVE);
        let rows = chart.series.iter().filter(|series| !series.name.is_empty()).count();
        bottom += ABOVE + (chart.height + BELOW).max(rows as f64 * LEGEND_ROW);
    }
    let width = charts.iter().map(Chart::width).fold(0.0, f64::max);
    canvas.finish([width, bottom], charts.first().map_or("", |chart| &chart.title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_spans_the_plot_and_what_has_no_place_is_left_out() {
        let points = [[1.0, 0.0], [0.0, 3.0], [10.0, f64::NAN], [100.0, 6.0]];
        let chart = Chart::new("", Axis::log(""), Axis::linear("")).with(Series::line("", points));
        let corners = format!("\"{LEFT:.1},{:.1} {:.1},{ABOVE:.1}\"", ABOVE + 320.0, LEFT + 680.0);
        assert!(stack(&[chart]).contains(&corners));
    }
}
