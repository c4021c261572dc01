//! A map of expected strokes, as three pages of a yardage book: the hole with its line of play, the
//! strokes from each place, and the club to take there.

use golfphys::{Batch, Club, MapCell, StrokeMap, Surface, Vec3, World};

use super::backdrop::{Colour, SKY, embed, paint, relief, shaded, surface_colour};
use super::course::{draw_cup, draw_scale};
use super::view::{Extent, MARGIN, View};
use crate::error::Result;
use golfphys_report::canvas::{Anchor, CHARACTER_WIDTH, Canvas, Point};

const WIDTH: f64 = 1_120.0;
const TALLEST: f64 = 460.0;
/// The room above a view for its caption, and the height of a row of a legend.
const CAPTION: f64 = 38.0;
const ROW: f64 = 22.0;
/// Dots of an image to a pixel of the picture.
const DENSITY: f64 = 1.5;
/// The close-up of the cup: its height in pixels, and its width in cells.
const CLOSE_UP_HEIGHT: f64 = 300.0;
const CLOSE_UP_CELLS: f64 = 44.0;
/// Rays start this far above the highest cell, in m.
const HEADROOM: f64 = 100.0;
/// The strokes that one band of colour spans.
const BAND: f64 = 0.1;
/// The pixels between printed figures, and between arrows.
const FIGURE_SPACING: f64 = 56.0;
const ARROW_SPACING: f64 = 28.0;
/// From few strokes to many. Its lightness only falls, so it reads without colour too.
const RAMP: [Colour; 7] = [
    [255, 252, 214],
    [214, 236, 150],
    [128, 204, 132],
    [62, 168, 156],
    [48, 120, 168],
    [72, 72, 148],
    [72, 32, 92],
];
/// White letters with a dark edge, which read on any colour.
const LABEL: &str = r##"fill="#fff" stroke="#1c2a22" stroke-opacity="0.75" stroke-width="2.6" paint-order="stroke""##;

/// What to draw.
pub struct MapPicture<'a> {
    pub world: &'a World,
    pub map: &'a StrokeMap,
    /// The strokes from the ball to the cup.
    pub line: &'a [MapCell],
    pub title: &'a str,
}

/// The ground under one dot of an image.
#[derive(Clone, Copy)]
struct Dot {
    surface: Surface,
    brightness: f64,
    /// None in a hazard.
    strokes: Option<f64>,
    club: Option<Club>,
}

/// The dots of a view, row by row.
struct Raster {
    size: [usize; 2],
    dots: Vec<Option<Dot>>,
}

impl MapPicture<'_> {
    /// The SVG file.
    pub fn draw(&self, batch: &Batch) -> Result<String> {
        let mut canvas = Canvas::default();
        let score = self.line.first().and_then(|cell| cell.expected_strokes);
        let title = format!(
            "{}{}",
            self.title,
            score.map(|it| format!(": {it:.2} strokes")).unwrap_or_default()
        );
        canvas.text([MARGIN, 26.0], Anchor::Start, r#"font-size="19" font-weight="bold""#, &title);

        let extent = Extent::of(self.map.cells().map(|cell| cell.position));
        let (plan, cup) = (self.plan_view(extent), self.world.cup(self.map.cup())?);
        let raster = self.look(&plan, extent, batch);
        let most = self.most_strokes();
        let by_strokes = |dot: &Dot| dot.strokes.map(|strokes| band_colour(strokes, most));

        let mut view = View { corner: [MARGIN, 36.0 + CAPTION], ..plan };
        self.panel(&mut canvas, &view, &raster, "The line of play", |_| None)?;
        self.draw_line_of_play(&mut canvas, &view);

        view.corner[1] += view.size[1] + CAPTION;
        self.panel(&mut canvas, &view, &raster, "Expected strokes to hole out", by_strokes)?;
        draw_figures(&mut canvas, &view, &raster);
        draw_ramp(&mut canvas, view.corner[1] + view.size[1] + 10.0, most);

        view.corner[1] += view.size[1] + CAPTION + 2.0 * ROW;
        self.panel(&mut canvas, &view, &raster, "The best club, and its aim", |dot| {
            dot.club.map(club_colour)
        })?;
        self.draw_aims(&mut canvas, &view);
        let top = self.draw_clubs(&mut canvas, view.corner[1] + view.size[1] + ROW) + CAPTION;

        let scale = [WIDTH / (CLOSE_UP_CELLS * self.map.cell_size()); 2];
        let size = [WIDTH, CLOSE_UP_HEIGHT];
        let close = View { corner: [MARGIN, top], size, centre: cup.position, scale, ..plan };
        let mut bottom = top - CAPTION;
        if scale[0] > 2.0 * plan.scale[0] {
            let raster = self.look(&close, extent, batch);
            self.panel(&mut canvas, &close, &raster, "Round the cup", by_strokes)?;
            draw_figures(&mut canvas, &close, &raster);
            bottom = top + CLOSE_UP_HEIGHT;
        }
        Ok(canvas.finish([WIDTH + 2.0 * MARGIN, bottom + MARGIN], &title))
    }

    /// The longer side runs to the right, and the cells fill the view.
    fn plan_view(&self, extent: Extent) -> View {
        let along_z = extent.size().z > extent.size().x;
        let axes = if along_z { [-Vec3::z(), Vec3::x()] } else { [Vec3::x(), Vec3::z()] };
        let spans = axes.map(|axis| extent.span(axis) + self.map.cell_size());
        let scale = (WIDTH / spans[0]).min(TALLEST / spans[1]);
        let size = spans.map(|span| (span * scale).floor().max(2.0));
        View { corner: [0.0; 2], size, centre: extent.centre(), axes, scale: [scale; 2] }
    }

    /// The top of the ramp. The worst few cells are left out, or they would flatten the rest.
    fn most_strokes(&self) -> f64 {
        let mut all = Vec::from_iter(self.map.cells().filter_map(|cell| cell.expected_strokes));
        all.sort_by(f64::total_cmp);
        let high = all.get(all.len() * 99 / 100).copied().unwrap_or_default();
        (2.0 * high).ceil().max(4.0) / 2.0
    }

    fn look(&self, view: &View, extent: Extent, batch: &Batch) -> Raster {
        let size = view.size.map(|side| (side * DENSITY) as usize);
        let dot = |column: usize, row: usize| {
            let mut origin = view.point([column, row].map(|it| (it as f64 + 0.5) / DENSITY));
            origin.y = extent.high.y + HEADROOM;
            let hit = self.world.cast_ray(origin, -Vec3::y(), f64::INFINITY).ok()??;
            let surface = hit.touched.surface;
            let in_play =
                self.world.surface(surface).is_ok_and(|it| it.hazard == golfphys::Hazard::None);
            Some(Dot {
                surface,
                brightness: relief(view, &hit),
                strokes: self.map.expected_strokes(hit.point, Some(surface)).filter(|_| in_play),
                club: self.map.cell_at(hit.point).swing.map(|it| it.club).filter(|_| in_play),
            })
        };
        let rows = batch
            .map(0..size[1], |row| Vec::from_iter((0..size[0]).map(|column| dot(column, row))));
        Raster { size, dots: rows.concat() }
    }

    /// Draws the ground in the colours of `tint`, or where that gives none in its own.
    fn panel(
        &self,
        canvas: &mut Canvas,
        view: &View,
        raster: &Raster,
        caption: &str,
        tint: impl Fn(&Dot) -> Option<Colour>,
    ) -> Result<()> {
        let surface_at =
            |index: usize| raster.dots.get(index).copied().flatten().map(|it| it.surface);
        let colours = raster.dots.iter().enumerate().map(|(index, dot)| {
            let Some(dot) = dot else { return SKY };
            let right = Some(index + 1).filter(|next| next % raster.size[0] != 0);
            let mut neighbours =
                right.into_iter().chain([index + raster.size[0]]).filter_map(surface_at);
            let outline = if neighbours.any(|other| other != dot.surface) { 0.72 } else { 1.0 };
            // Shading would blur the bands, so a tinted dot has none.
            tint(dot).map_or_else(
                || shaded(surface_colour(dot.surface), dot.brightness * outline),
                |it| shaded(it, outline),
            )
        });
        embed(canvas, view, raster.size, colours)?;
        canvas.text(
            [view.corner[0], view.corner[1] - 12.0],
            Anchor::Start,
            r#"font-weight="bold""#,
            caption,
        );
        draw_scale(canvas, view);
        self.draw_foliage(canvas, view);
        for (_, cup) in self.world.cups().filter(|(_, cup)| view.shows(cup.position)) {
            draw_cup(canvas, view, &cup);
        }
        Ok(())
    }

    /// The zones that slow a ball, which rays do not see.
    fn draw_foliage(&self, canvas: &mut Canvas, view: &View) {
        const STYLE: &str =
            r##"fill="#1f4d2b" fill-opacity="0.55" stroke="#12301a" stroke-opacity="0.7""##;
        for (_, zone) in
            self.world.zones().filter(|(_, it)| it.drag > 0.0 && view.shows(it.pose.position))
        {
            let (size, pose) = (zone.size(), zone.pose);
            if size.radius > 0.0 {
                canvas.circle(view.pixel(pose.position), size.radius * view.scale[0], STYLE);
                continue;
            }
            let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]].map(|[x, z]| {
                let corner = size.half_extents.component_mul(&Vec3::new(x, 0.0, z));
                let within = view.within(pose.position + pose.orientation * corner);
                let [x, y] =
                    [0, 1].map(|axis| view.corner[axis] + within[axis].clamp(0.0, view.size[axis]));
                format!("{x:.1},{y:.1}")
            });
            canvas.element(&format!(r#"<polygon points="{}" {STYLE}/>"#, corners.join(" ")));
        }
    }

    fn draw_line_of_play(&self, canvas: &mut Canvas, view: &View) {
        for cell in self.line.iter().filter(|cell| view.shows(cell.position)) {
            let (Some(swing), Some(target)) = (cell.swing, cell.target) else { continue };
            let [from, to] = [cell.position, target].map(|place| view.pixel(place));
            canvas.line([from, to], r##"stroke="#fff" stroke-width="2" stroke-dasharray="7 5""##);
            canvas.circle(from, 4.0, r##"fill="#fff" stroke="#1c2a22""##);
            let label =
                format!("{}, {:.0} m", swing.club.name(), (target - cell.position).xz().norm());
            if (to[0] - from[0]).hypot(to[1] - from[1]) > CHARACTER_WIDTH * label.len() as f64 {
                let middle = [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0 - 13.0];
                canvas.text(middle, Anchor::Middle, LABEL, &label);
            }
        }
    }

    fn draw_aims(&self, canvas: &mut Canvas, view: &View) {
        for pixel in lattice(view, ARROW_SPACING) {
            let place = view.point(pixel);
            let Some(swing) = self.map.cell_at(place).swing else { continue };
            let (sin, cos) = swing.direction_deg.to_radians().sin_cos();
            let [x, y] = view.axes.map(|axis| axis.dot(&Vec3::new(sin, 0.0, -cos)));
            let centre = view.pixel(place);
            let at = |ahead: f64, aside: f64| {
                [centre[0] + ahead * x - aside * y, centre[1] + ahead * y + aside * x]
            };
            let arrow = [at(-7.0, 0.0), at(7.0, 0.0), at(3.5, 2.3), at(7.0, 0.0), at(3.5, -2.3)];
            canvas.line(arrow, r##"stroke="#111" stroke-opacity="0.6""##);
        }
    }

    /// The legend of the clubs that are used. Gives the Y of its lower edge.
    fn draw_clubs(&self, canvas: &mut Canvas, top: f64) -> f64 {
        let is_used = |&&club: &&Club| {
            self.map.cells().any(|cell| cell.swing.is_some_and(|it| it.club == club))
        };
        let [mut x, mut y] = [MARGIN, top];
        for &club in self.map.clubs().iter().filter(is_used) {
            let length = 30.0 + CHARACTER_WIDTH * club.name().len() as f64;
            if x + length > MARGIN + WIDTH {
                (x, y) = (MARGIN, y + ROW);
            }
            canvas.rectangle(
                [x, y - 7.0],
                [14.0; 2],
                &format!(r#"fill="{}""#, paint(club_colour(club))),
            );
            canvas.text([x + 19.0, y], Anchor::Start, "", club.name());
            x += length;
        }
        y + ROW / 2.0
    }
}

/// Points that are evenly spread over a view, in pixels from its corner.
fn lattice(view: &View, spacing: f64) -> impl Iterator<Item = Point> {
    let [columns, rows] = view.size.map(|side| (side / spacing).floor().max(1.0));
    let [across, down] = [view.size[0] / columns, view.size[1] / rows];
    (0..rows as usize).flat_map(move |row| {
        (0..columns as usize)
            .map(move |column| [(column as f64 + 0.5) * across, (row as f64 + 0.5) * down])
    })
}

fn draw_figures(canvas: &mut Canvas, view: &View, raster: &Raster) {
    for [x, y] in lattice(view, FIGURE_SPACING) {
        let dot = raster.dots[(y * DENSITY) as usize * raster.size[0] + (x * DENSITY) as usize];
        if let Some(strokes) = dot.and_then(|it| it.strokes) {
            let (at, style) =
                ([view.corner[0] + x, view.corner[1] + y], format!(r#"font-size="11" {LABEL}"#));
            canvas.text(at, Anchor::Middle, &style, &format!("{strokes:.1}"));
        }
    }
}

fn draw_ramp(canvas: &mut Canvas, top: f64, most: f64) {
    const STEPS: usize = 80;
    const LENGTH: f64 = 480.0;
    let strokes_at = |share: f64| 1.0 + (most - 1.0) * share;
    for share in (0..STEPS).map(|step| step as f64 / STEPS as f64) {
        let style = format!(
            r#"fill="{}""#,
            paint(band_colour(strokes_at(share + 0.5 / STEPS as f64), most))
        );
        canvas.rectangle(
            [MARGIN + LENGTH * share, top],
            [LENGTH / STEPS as f64 + 0.5, 12.0],
            &style,
        );
    }
    let step = golfphys_report::axis::round_step((most - 1.0) / 8.0);
    for strokes in
        (0..).map(|it| 1.0 + step * f64::from(it)).take_while(|&it| it < most + step / 2.0)
    {
        let x = MARGIN + LENGTH * (strokes - 1.0) / (most - 1.0);
        canvas.text([x, top + 23.0], Anchor::Middle, r#"font-size="11""#, &format!("{strokes:.1}"));
    }
}

/// The colour of the band that a score falls in, on a ramp from 1 to `most`.
fn band_colour(strokes: f64, most: f64) -> Colour {
    let banded = (strokes / BAND).round() * BAND;
    // Little of a hole is near the cup, so the low scores get less of the ramp.
    along(&RAMP, ((banded - 1.0) / (most - 1.0)).max(0.0).powi(2))
}

/// Woods are red, irons run from orange to green, wedges are blue and the putter is pale. Every
/// other club is darker, so that neighbours stay apart.
fn club_colour(club: Club) -> Colour {
    const HUES: [Colour; 6] = [
        [226, 110, 104],
        [246, 168, 96],
        [246, 222, 120],
        [160, 212, 130],
        [120, 190, 226],
        [186, 164, 230],
    ];
    if club == Club::Putter {
        return [244, 248, 238];
    }
    let index = club as usize;
    shaded(along(&HUES, index as f64 / (Club::ALL.len() - 2) as f64), [1.0, 0.88][index % 2])
}

/// The colour at a share of the way through evenly spaced ones.
fn along(stops: &[Colour], share: f64) -> Colour {
    let at = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let low = (at as usize).min(stops.len() - 2);
    let mix =
        |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * (at - low as f64);
    [0, 1, 2].map(|part| mix(stops[low][part], stops[low + 1][part]) as u8)
}
