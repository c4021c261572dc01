//! The course as a shaded image, by a ray for each dot. Its size does not depend on the meshes.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use golfphys::{Hit, Surface, Vec3, World};

use super::view::{Extent, View};
use crate::error::{Failure, Result};
use golfphys_report::canvas::Canvas;

pub(super) type Colour = [u8; 3];

/// Dots of the image to a pixel of the picture.
const DENSITY: f64 = 2.0;
pub(super) const SKY: Colour = [238, 244, 250];
/// For surfaces that are not presets, in turn.
const OTHERS: [Colour; 6] = [
    [140, 165, 190],
    [200, 150, 160],
    [165, 160, 200],
    [180, 185, 120],
    [105, 175, 150],
    [205, 165, 120],
];
/// Rays start this far outside the extent, in m, because it does not know the size of solids.
const HEADROOM: f64 = 200.0;
/// Few shades keep the file small.
const SHADES: f64 = 128.0;

/// A surface's colour, as SVG writes it.
pub(super) fn surface_paint(surface: Surface) -> String {
    paint(surface_colour(surface))
}

/// A colour, as SVG writes it.
pub(super) fn paint([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn surface_colour(surface: Surface) -> Colour {
    match surface {
        Surface::TEE => [150, 205, 135],
        Surface::FAIRWAY => [134, 190, 96],
        Surface::GREEN => [178, 222, 128],
        Surface::ROUGH => [84, 140, 76],
        Surface::FIRM_FAIRWAY => [160, 192, 104],
        Surface::FRINGE => [156, 206, 112],
        Surface::FIRST_CUT => [108, 166, 86],
        Surface::DEEP_ROUGH => [62, 112, 62],
        Surface::BUNKER => [240, 222, 170],
        Surface::ICE => [205, 232, 245],
        Surface::FELT => [110, 185, 125],
        Surface::WALL => [150, 112, 88],
        Surface::BARK => [107, 79, 54],
        Surface::PATH => [190, 186, 180],
        Surface::WATER => [90, 150, 210],
        Surface::OUT_OF_BOUNDS => [208, 215, 186],
        Surface::CUP => [70, 70, 70],
        _ => OTHERS[usize::from(surface.to_bits()) % OTHERS.len()],
    }
}

/// Every triangle of the course and of the obstacles, where it is now.
pub(super) fn triangles(world: &World) -> impl Iterator<Item = ([Vec3; 3], Surface)> {
    let obstacles = world.obstacles().filter_map(|id| world.obstacle(id).ok());
    let moving = obstacles.filter(|obstacle| obstacle.enabled).flat_map(|obstacle| {
        let place = |corner| obstacle.pose.orientation * corner + obstacle.pose.position;
        let placed = |(corners, surface): ([Vec3; 3], _)| (corners.map(place), surface);
        obstacle.shape.triangles().map(placed).collect::<Vec<_>>()
    });
    world.course().triangles().chain(moving)
}

pub(super) struct Backdrop<'a> {
    pub world: &'a World,
    pub extent: Extent,
    pub threads: usize,
}

impl Backdrop<'_> {
    /// Gives the surfaces that can be seen.
    pub fn draw(&self, canvas: &mut Canvas, view: &View) -> Result<BTreeSet<Surface>> {
        let [width, height] = view.size.map(|side| (side * DENSITY) as usize);
        let mut dots = vec![(SKY, None); width * height];
        let band = width * height.div_ceil(self.threads);
        let fill = |first: usize, dots: &mut [(Colour, Option<Surface>)]| {
            for (dot, index) in dots.iter_mut().zip(first..) {
                let pixel = [index % width, index / width].map(|n| (n as f64 + 0.5) / DENSITY);
                *dot = self.look(view, view.point(pixel)).unwrap_or(*dot);
            }
        };
        std::thread::scope(|scope| {
            let (own, others) = dots.split_at_mut(band);
            for (dots, number) in others.chunks_mut(band).zip(1..) {
                scope.spawn(move || fill(number * band, dots));
            }
            fill(0, own);
        });
        for (corners, surface) in triangles(self.world) {
            for [x, y] in edge_on_dots(view, corners) {
                dots[y * width + x] = (shaded(surface_colour(surface), 0.7), Some(surface));
            }
        }
        embed(canvas, view, [width, height], dots.iter().map(|dot| dot.0))?;
        Ok(dots.iter().filter_map(|dot| dot.1).collect())
    }

    fn look(&self, view: &View, point: Vec3) -> Option<(Colour, Option<Surface>)> {
        let ahead = view.looking();
        let reach = self.extent.span(ahead) / 2.0 + HEADROOM;
        let origin = point + ahead * ((self.extent.centre() - point).dot(&ahead) - reach);
        let hit = self.world.cast_ray(origin, ahead, 2.0 * reach).ok().flatten();
        if view.is_from_above() {
            let surface = hit?.touched.surface;
            return Some((shaded(surface_colour(surface), relief(view, &hit?)), Some(surface)));
        }
        let buried = self.world.course().ground().filter(|&(_, height)| point.y < height);
        let surface = buried.map(|(surface, _)| surface).or(hit.map(|hit| hit.touched.surface))?;
        // Pale, since the paths are drawn over what may hide them.
        Some((surface_colour(surface).map(|part| part + (255 - part) / 3), Some(surface)))
    }
}

/// Brightness in a low light from the picture's top left, where level ground has 1.
pub(super) fn relief(view: &View, hit: &Hit) -> f64 {
    let towards_light = -(view.axes[0] + view.axes[1]).normalize();
    let slope = hit.normal.dot(&towards_light);
    // It levels off, so that gentle slopes show and steep ones keep their colour.
    1.0 + slope / (0.8 + 6.0 * slope.abs())
}

pub(super) fn shaded(colour: Colour, brightness: f64) -> Colour {
    let brightness = (brightness * SHADES).round() / SHADES;
    colour.map(|part| (f64::from(part) * brightness) as u8)
}

/// The dots of a triangle that rays would miss because it is seen edge-on, such as a wall from
/// above. They show through whatever is in front.
fn edge_on_dots(view: &View, [a, b, c]: [Vec3; 3]) -> impl Iterator<Item = [usize; 2]> {
    let facing = (b - a).cross(&(c - a)).normalize().dot(&view.looking()).abs();
    let edge_on = facing < if view.is_from_above() { 0.05 } else { 1.0e-6 };
    let size = view.size.map(|side| side * DENSITY);
    let edges = [[a, b], [b, c], [c, a]].into_iter().filter(move |_| edge_on);
    edges.flat_map(move |ends| {
        let [from, to] = ends.map(|end| view.within(end).map(|at| at * DENSITY));
        // Along the longer side, and only as far as the image reaches.
        let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let [first, last] = [from[long].min(to[long]), from[long].max(to[long])];
        (first.max(0.0) as usize..last.min(size[long]).ceil() as usize).filter_map(move |step| {
            let share = ((step as f64 - from[long]) / (to[long] - from[long])).clamp(0.0, 1.0);
            let across = from[1 - long] + (to[1 - long] - from[1 - long]) * share;
            let dot = if long == 0 { [step, across as usize] } else { [across as usize, step] };
            (0.0..size[1 - long]).contains(&across).then_some(dot)
        })
    })
}

/// Fills a view with an image of this many dots, given row by row.
pub(super) fn embed(
    canvas: &mut Canvas,
    view: &View,
    size: [usize; 2],
    dots: impl Iterator<Item = Colour>,
) -> Result<()> {
    let png = encode(size, &Vec::from_iter(dots.flatten()))
        .map_err(|error| Failure::Input(format!("cannot encode the picture: {error}")))?;
    let ([x, y], [width, height]) = (view.corner, view.size);
    canvas.element(&format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{}"/>"#,
        BASE64_STANDARD.encode(png)
    ));
    Ok(())
}

fn encode([width, height]: [usize; 2], colours: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(colours)?;
    writer.finish()?;
    Ok(bytes)
}
