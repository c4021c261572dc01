//! A course from above and from the side, with the paths of balls.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use golfphys::{Hit, Surface, Vec3, World};

use super::backdrop::{Backdrop, surface_paint, triangles};
use super::trail::Trail;
use super::view::{Extent, LOWEST, MARGIN, View};
use crate::error::Result;
use golfphys_report::axis::{numeral, round_step};
use golfphys_report::canvas::{Anchor, CHARACTER_WIDTH, Canvas, Point};

const WIDTH: f64 = 960.0;
/// The room above a view, for its caption and its scale.
const CAPTION: f64 = 34.0;
const ROW: f64 = 22.0;
const TALLEST_PLAN: f64 = 520.0;
const TALLEST_SIDE: f64 = 320.0;
const CLOSE_UP: Point = [300.0, 170.0];
/// The least that a view spans, in m.
const LEAST_SPAN: f64 = 0.5;
/// The legend names this many surfaces, and as many trails as there are colours.
const SURFACES_NAMED: usize = 16;
/// They stand out on grass, sand and ice.
const TRAIL_COLOURS: [&str; 6] = ["#d7301f", "#1f4fb4", "#7a1fa2", "#e07b00", "#111111", "#c2187a"];

/// What to draw. Obstacles are drawn where they stand in `world`.
pub struct CoursePicture<'a> {
    pub world: &'a World,
    pub trails: &'a [Trail],
    pub title: &'a str,
}

impl CoursePicture<'_> {
    /// The SVG file, made with at most `threads` threads.
    pub fn draw(&self, threads: Option<NonZeroUsize>) -> Result<String> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let extent = self.extent();
        let threads = threads.map_or(cores, |cap| cap.min(cores)).get();
        let backdrop = Backdrop { world: self.world, extent, threads };
        let mut canvas = Canvas::default();
        canvas.text(
            [MARGIN, 26.0],
            Anchor::Start,
            r#"font-size="17" font-weight="bold""#,
            self.title,
        );

        let plan = plan_view(extent, [MARGIN, 36.0 + CAPTION]);
        let mut surfaces = self.panel(&mut canvas, &backdrop, &plan, "From above")?;
        let side = side_view(extent, &plan);
        let caption = match (side.scale[1] / side.scale[0]).round() {
            1.0 => "From the side".to_owned(),
            stretch => format!("From the side, with heights × {stretch}"),
        };
        surfaces.extend(self.panel(&mut canvas, &backdrop, &side, &caption)?);

        let top = side.corner[1] + side.size[1] + CAPTION;
        let (mut legend_width, mut bottom) = (WIDTH, top);
        if let Some((trail, view)) = self.close_up(&plan, top) {
            surfaces.extend(self.panel(&mut canvas, &backdrop, &view, &trail.name)?);
            (legend_width, bottom) = (WIDTH - CLOSE_UP[0] - MARGIN, top + CLOSE_UP[1]);
        }
        let bottom = bottom.max(self.legend(&mut canvas, &surfaces, top - 12.0, legend_width));
        Ok(canvas.finish([WIDTH + 2.0 * MARGIN, bottom + MARGIN], self.title))
    }

    fn extent(&self) -> Extent {
        let world = self.world;
        let obstacles =
            world.obstacles().filter_map(|id| Some(world.obstacle(id).ok()?.pose.position));
        let cups =
            world.cups().flat_map(|(_, cup)| [cup.position, cup.position - Vec3::y() * cup.depth]);
        let paths = self.trails.iter().flat_map(|trail| trail.points.iter().copied());
        let corners = triangles(world).flat_map(|(corners, _)| corners);
        let mut extent = Extent::of(corners.chain(obstacles).chain(cups).chain(paths));
        if let Some((_, height)) = world.course().ground() {
            (extent.low.y, extent.high.y) = (extent.low.y.min(height), extent.high.y.max(height));
        }
        extent
    }

    /// A closer view of the last trail, if it is too short to see well in the plan.
    fn close_up(&self, plan: &View, top: f64) -> Option<(&Trail, View)> {
        let trail = self.trails.last().filter(|trail| trail.points.len() > 1)?;
        let extent = Extent::of(trail.points.iter().copied());
        let corner = [MARGIN + WIDTH - CLOSE_UP[0], top];
        let scale = 0.7 * fitting_scale(extent, plan.axes, CLOSE_UP);
        let view =
            View { corner, size: CLOSE_UP, centre: extent.centre(), scale: [scale; 2], ..*plan };
        (scale > 3.0 * plan.scale[0]).then_some((trail, view))
    }

    fn panel(
        &self,
        canvas: &mut Canvas,
        backdrop: &Backdrop,
        view: &View,
        caption: &str,
    ) -> Result<BTreeSet<Surface>> {
        let surfaces = backdrop.draw(canvas, view)?;
        canvas.text([view.corner[0], view.corner[1] - 12.0], Anchor::Start, "", caption);
        draw_scale(canvas, view);
        for trail in self.trails.iter().filter(|_| !view.is_from_above()) {
            self.draw_ground_under(canvas, view, trail, backdrop.extent.size().y + 1.0);
        }
        for (trail, colour) in self.trails.iter().zip(trail_colours()) {
            draw_trail(canvas, view, trail, colour);
        }
        for (_, cup) in self.world.cups().filter(|(_, cup)| view.shows(cup.position)) {
            draw_cup(canvas, view, &cup);
        }
        Ok(surfaces)
    }

    /// The land in front would hide it.
    fn draw_ground_under(&self, canvas: &mut Canvas, view: &View, trail: &Trail, depth: f64) {
        let under = |&point| self.world.cast_ray(point, -Vec3::y(), depth).ok().flatten();
        let hits: Vec<_> = trail.points.iter().filter_map(under).collect();
        let joined = |a: &Hit, b: &Hit| {
            let step = b.point - a.point;
            a.touched.surface == b.touched.surface && step.y.abs() <= step.xz().norm()
        };
        for part in hits.chunk_by(joined).filter(|part| part.len() > 1) {
            let paint = surface_paint(part[0].touched.surface);
            let pixels = part.iter().map(|hit| view.pixel(hit.point)).map(|[x, y]| [x, y + 2.0]);
            canvas.line(pixels, &format!(r#"stroke="{paint}" stroke-width="4""#));
        }
    }

    /// Gives the Y of its lower edge.
    fn legend(
        &self,
        canvas: &mut Canvas,
        surfaces: &BTreeSet<Surface>,
        top: f64,
        width: f64,
    ) -> f64 {
        let names = self.trails.iter().take(TRAIL_COLOURS.len()).map(|trail| trail.name.as_str());
        let others = (self.trails.len() > TRAIL_COLOURS.len()).then_some("Others");
        let trails = names.chain(others).zip(trail_colours().map(str::to_owned));
        let surfaces = surfaces.iter().take(SURFACES_NAMED).map(|&surface| {
            let name = self.world.course().surface_name(surface).unwrap_or_default();
            (name, surface_paint(surface))
        });
        let mut y = top;
        for (entries, height) in [(trails.collect::<Vec<_>>(), 3.0), (surfaces.collect(), 13.0)] {
            let mut x = MARGIN;
            for (name, colour) in entries {
                let name: String = name.chars().take(40).collect();
                let length = 42.0 + CHARACTER_WIDTH * name.chars().count() as f64;
                if x + length > MARGIN + width {
                    (x, y) = (MARGIN, y + ROW);
                }
                canvas.rectangle(
                    [x, y - height / 2.0],
                    [20.0, height],
                    &format!(r#"fill="{colour}""#),
                );
                canvas.text([x + 26.0, y], Anchor::Start, "", &name);
                x += length;
            }
            y += ROW;
        }
        y - ROW
    }
}

fn trail_colours() -> impl Iterator<Item = &'static str> {
    TRAIL_COLOURS.into_iter().chain(std::iter::repeat("#666666"))
}

/// The pixels to the metre at which `extent` fills `size`, with a border.
fn fitting_scale(extent: Extent, axes: [Vec3; 2], size: Point) -> f64 {
    let along = |i: usize| (size[i] - 2.0 * MARGIN) / extent.span(axes[i]).max(LEAST_SPAN);
    along(0).min(along(1))
}

/// The longer side runs to the right: along −Z, as a shot does, or along +X.
fn plan_view(extent: Extent, corner: Point) -> View {
    let along_z = extent.size().z > extent.size().x;
    let axes = if along_z { [-Vec3::z(), Vec3::x()] } else { [Vec3::x(), Vec3::z()] };
    let size = [WIDTH, TALLEST_PLAN];
    let scale = fitting_scale(extent, axes, size).min(TALLEST_SIDE / extent.size().y);
    View { corner, size, centre: extent.centre(), axes, scale: [scale; 2] }.fitted_to(extent)
}

/// Below `plan`, and in line with it.
fn side_view(extent: Extent, plan: &View) -> View {
    let stretch = (LOWEST / (extent.size().y * plan.scale[0])).floor().clamp(1.0, 5.0);
    let view = View {
        corner: [MARGIN, plan.corner[1] + plan.size[1] + CAPTION],
        axes: [plan.axes[0], -Vec3::y()],
        scale: [plan.scale[0], plan.scale[0] * stretch],
        ..*plan
    };
    view.fitted_to(extent)
}

/// A bar of a round length, and the direction that runs to the right.
pub(super) fn draw_scale(canvas: &mut Canvas, view: &View) {
    let length = round_step(70.0 / view.scale[0]);
    let (right, y) = (view.corner[0] + view.size[0], view.corner[1] - 12.0);
    let (end, start) = (right - 52.0, right - 52.0 - length * view.scale[0]);
    let bar = [[start, y - 3.0], [start, y + 3.0], [end, y + 3.0], [end, y - 3.0]];
    canvas.line(bar, r##"stroke="#222""##);
    canvas.text([start - 6.0, y], Anchor::End, "", &format!("{} m", numeral(length, length)));
    canvas.text([right, y], Anchor::End, "", if view.axes[0].x > 0.0 { "+X →" } else { "−Z →" });
}

pub(super) fn draw_cup(canvas: &mut Canvas, view: &View, cup: &golfphys::Cup) {
    const DARK: &str = r##"fill="#222""##;
    let ([x, y], radius) = (view.pixel(cup.position), cup.radius * view.scale[0]);
    if view.is_from_above() {
        canvas.circle([x, y], radius.max(2.5), DARK);
    } else {
        canvas.rectangle([x - radius, y], [2.0 * radius, cup.depth * view.scale[1]], DARK);
    }
    canvas.line([[x, y], [x, y - 18.0]], r##"stroke="#222""##);
    canvas.element(&format!(
        r##"<path d="M{x:.1} {:.1}l11 4l-11 4z" fill="#fc0" stroke="#222" stroke-width="0.6"/>"##,
        y - 18.0
    ));
}

fn draw_trail(canvas: &mut Canvas, view: &View, trail: &Trail, colour: &str) {
    let shown = trail.points.split(|&point| !view.shows(point)).filter(|part| part.len() > 1);
    for part in shown {
        let pixels = part.iter().map(|&point| view.pixel(point));
        canvas.line(pixels, &format!(r#"stroke="{colour}" stroke-width="2""#));
    }
    let ends = [
        (trail.points.last(), if trail.lost { "none" } else { colour }),
        (trail.points.first(), "#fff"),
    ];
    for (point, fill) in ends {
        if let Some(&point) = point.filter(|&&point| view.shows(point)) {
            canvas.circle(view.pixel(point), 3.0, &format!(r#"fill="{fill}" stroke="{colour}""#));
        }
    }
}
