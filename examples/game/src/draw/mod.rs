//! Draws a [`Game`], and changes nothing in it.

mod bar;
mod gadgets;
mod hud;
mod lines;
mod model;
mod overlay;
mod palette;
pub mod pen;
mod props;
mod scenery;
mod shaders;

use std::rc::Rc;

use golfphys::{Cup, Pose, World};
use macroquad::prelude::*;

use self::lines::Lines;
use self::model::Model;
use self::overlay::Defects;
use self::pen::{Pen, Style};
use self::scenery::Scenery;
use self::shaders::{SHADOW_TEXELS, SUN, Shaders};
use crate::camera::FIELD_OF_VIEW_DEG;
use crate::game::Game;
use crate::hole::Hole;
use crate::layout::BAR;
use crate::rules::{Outcome, Phase};

/// The most vertices, and the most indices, in one draw call.
pub const BATCH: usize = 12_000;
/// However far off they are, the ball's radius and the flag's height are at least this, in units.
const LEAST_BALL: f32 = 6.5;
const LEAST_FLAG: f32 = 44.0;
/// The height of a flag in mini-golf and on a green, in m.
const FLAGS: [f32; 2] = [0.45, 2.1];
/// A flag that stops no ball is lifted out of the way of a ball that is this near, in m.
const TENDED: f32 = 0.5;
const TRAIL: Color = Color::new(1.0, 0.85, 0.25, 0.9);

pub struct Painter {
    pen: Pen,
    shaders: Shaders,
    ball: Model,
    /// The hole that was last drawn, and what has been made of it.
    hole: Option<(Rc<Hole>, Scenery)>,
    defects: Option<Vec<Defects>>,
}

impl Painter {
    pub fn new() -> Result<Self, macroquad::Error> {
        let (pen, shaders) = (Pen::new()?, Shaders::new()?);
        Ok(Self { pen, shaders, ball: props::ball(), hole: None, defects: None })
    }

    pub fn draw(&mut self, game: &Game, pointer: Vec2) -> golfphys::Result<()> {
        self.pen.fit_window();
        let new = self.hole.take_if(|(hole, _)| !Rc::ptr_eq(hole, &game.hole)).is_some()
            || self.hole.is_none();
        let (_, scenery) =
            self.hole.get_or_insert_with(|| (Rc::clone(&game.hole), Scenery::new(&game.hole)));
        self.defects.take_if(|_| new);
        if game.overlay && self.defects.is_none() {
            self.defects = Some(overlay::find_defects(&game.hole.meshes)?);
        }
        let defects = self.defects.as_deref().filter(|_| game.overlay);

        let frame = Frame::new(game, scenery, &self.shaders, self.pen.screen);
        if new || !scenery.obstacles.is_empty() {
            frame.cast_shadows()?;
        }
        frame.draw_world(&self.ball, defects)?;
        gl_use_default_material();
        set_default_camera();
        frame.show_hidden_ball(&self.pen)?;
        frame.label_preview(&self.pen);
        if let Some(defects) = defects {
            overlay::legend(&self.pen, game, defects);
        }
        hud::draw(&self.pen, game);
        bar::draw(&self.pen, game, pointer);
        Ok(())
    }
}

/// One picture of the world.
struct Frame<'a> {
    game: &'a Game,
    world: &'a World,
    scenery: &'a Scenery,
    shaders: &'a Shaders,
    camera: Camera3D,
    sun: Camera3D,
    /// The angle of one unit of the layout, in radians.
    unit: f32,
}

impl<'a> Frame<'a> {
    fn new(game: &'a Game, scenery: &'a Scenery, shaders: &'a Shaders, screen: Vec2) -> Self {
        let (view, extent) = (game.camera.view, game.hole.extent);
        let (eye, fovy) = (narrow(view.eye()), FIELD_OF_VIEW_DEG.to_radians() as f32);
        let camera = Camera3D {
            position: eye,
            target: eye + narrow(view.ahead()) * 100.0,
            up: Vec3::Y,
            fovy,
            z_near: 0.08 * view.distance as f32,
            z_far: (12.0 * view.distance).max(5.0 * extent.width()).max(900.0) as f32,
            ..Default::default()
        };
        let (centre, width) = (narrow(extent.centre()), 1.2 * extent.width() as f32 + 7.0);
        let sun = Camera3D {
            position: centre + SUN * width,
            target: centre,
            up: Vec3::Y,
            fovy: width,
            aspect: Some(1.0),
            projection: Projection::Orthographics,
            render_target: Some(shaders.shadows.clone()),
            z_near: 0.0,
            z_far: 2.0 * width,
            viewport: None,
        };
        Self { game, world: &game.play.world, scenery, shaders, camera, sun, unit: fovy / screen.y }
    }

    fn cast_shadows(&self) -> golfphys::Result<()> {
        set_camera(&self.sun);
        clear_background(WHITE);
        self.draw_solids(&self.shaders.depth)
    }

    fn draw_solids(&self, material: &Material) -> golfphys::Result<()> {
        draw_at(material, &self.scenery.fixed, Mat4::IDENTITY);
        for (id, model) in &self.scenery.obstacles {
            draw_at(material, model, placement(self.world.obstacle_pose(*id)?));
        }
        Ok(())
    }

    fn draw_world(&self, ball: &Model, defects: Option<&[Defects]>) -> golfphys::Result<()> {
        let (Shaders { surface, sky, .. }, eye) = (self.shaders, self.camera.position);
        let (horizon, texel) = (0.8 * self.camera.z_far, 1.0 / SHADOW_TEXELS as f32);
        let mut lines = Lines::new(eye, self.unit);
        let (centre, radius, _) = self.shown_ball(self.game.play.ball, &lines)?;
        let away = |cup: &Cup| narrow(cup.position).distance(centre);
        let cups = self.shown_cups()?;
        let cut = cups.iter().filter(|cup| cup.cut).min_by(|a, b| away(a).total_cmp(&away(b)));

        set_camera(&self.camera);
        clear_background(BLACK);
        surface.set_uniform("Eye", eye);
        surface.set_uniform("SunView", self.sun.matrix());
        surface.set_uniform("Reach", vec3(horizon, self.sun.fovy * texel, texel));
        surface.set_uniform("Ball", centre.extend(radius));
        surface.set_uniform(
            "Cup",
            cut.map_or(Vec4::ZERO, |it| narrow(it.position).extend(it.radius as f32)),
        );
        self.draw_solids(surface)?;
        let under_eye = Mat4::from_translation(eye * vec3(1.0, 0.0, 1.0));
        draw_at(
            surface,
            &self.scenery.plane,
            under_eye * Mat4::from_scale(vec3(horizon, 1.0, horizon)),
        );

        surface.set_uniform("Cup", Vec4::ZERO);
        surface.set_uniform("Ball", vec4(0.0, f32::MIN, 0.0, 1.0));
        let mut faces = cut.map_or(Vec::new(), props::liner);
        faces.extend(cups.iter().flat_map(|cup| self.flag(cup, away(cup), &lines)));
        draw_at(surface, &Model::new(faces), Mat4::IDENTITY);
        for id in self.world.balls() {
            let (centre, radius, turn) = self.shown_ball(id, &lines)?;
            draw_at(
                surface,
                ball,
                Mat4::from_scale_rotation_translation(Vec3::splat(radius), turn, centre),
            );
        }

        // The sky is a wall behind all else, in front of the camera.
        let mut wall = Model::default();
        let corners = [(-2.0, -1.0), (2.0, -1.0), (2.0, 1.0), (-2.0, 1.0)];
        wall.add_glowing(
            corners.map(|(x, y)| vec3(2.0 * x, y, -1.0) * 0.95 * self.camera.z_far),
            WHITE,
        );
        sky.set_uniform("Eye", eye);
        draw_at(sky, &wall, Mat4::look_at_rh(eye, self.camera.target, Vec3::Y).inverse());

        gadgets::mark(&mut lines, self.world)?;
        self.trace_strokes(&mut lines)?;
        if let Some(defects) = defects {
            overlay::mark(&mut lines, self.game, defects);
        }
        draw_at(surface, &lines.model, Mat4::IDENTITY);
        for (id, model) in &self.scenery.gates {
            draw_at(surface, model, placement(self.world.obstacle_pose(*id)?));
        }
        for (id, model) in &self.scenery.zones {
            draw_at(surface, model, placement(self.world.zone_pose(*id)?));
        }
        Ok(())
    }

    fn shown_cups(&self) -> golfphys::Result<Vec<Cup>> {
        let shown = |(id, mut cup): (_, Cup)| {
            cup.position = self.world.cup_pose(id)?.position;
            Ok(cup)
        };
        self.world.cups().map(shown).collect()
    }

    /// A far ball is drawn larger than life, and so higher, to stay on top of the ground.
    fn shown_ball(
        &self,
        id: golfphys::BallId,
        lines: &Lines,
    ) -> golfphys::Result<(Vec3, f32, Quat)> {
        let (_, turn, centre) = placement(self.world.pose(id)?).to_scale_rotation_translation();
        let radius = self.world.ball(id)?.properties.radius as f32;
        let shown = radius.max(LEAST_BALL * lines.unit_at(centre));
        Ok((centre + Vec3::Y * (shown - radius), shown, turn))
    }

    fn flag(&self, cup: &Cup, from_ball: f32, lines: &Lines) -> Vec<model::Face> {
        let rim = narrow(cup.position);
        // A full-sized flag would tower out of the picture of a short putt.
        let tallest = if self.game.hole.is_mini() { FLAGS[0] } else { FLAGS[1] };
        let height = (0.25 * self.camera.position.distance(rim)).clamp(FLAGS[0], tallest);
        let height = height.max(LEAST_FLAG * lines.unit_at(rim));
        let tended =
            if cup.flagstick { 0.0 } else { (1.5 - 1.5 * from_ball / TENDED).clamp(0.0, 1.0) };
        let lift = 0.25 * tended - cup.depth as f32;
        let (wind, time) = (narrow(reported_wind(self.world)), self.world.time() as f32);
        props::flag(rim + Vec3::Y * lift, height, wind, time)
    }

    fn trace_strokes(&self, lines: &mut Lines) -> golfphys::Result<()> {
        let play = &self.game.play;
        if let Some(preview) = &self.game.preview {
            let (path, colour) = (&preview.prediction.path, outcome_colour(preview.outcome));
            lines.path(path.iter().map(|point| narrow(point.position)), 3.0, colour);
            if let Some(end) = path.last().filter(|_| preview.outcome != Outcome::Holed) {
                lines.ring(narrow(end.position), 12.0, colour);
            }
        }
        // The ball is drawn up to a tick behind the trail's end.
        let (passed, mut head) = (play.trail.len().saturating_sub(1), play.trail.last().copied());
        if play.phase == Phase::Moving {
            head = Some(self.world.pose(play.ball)?.position);
        }
        let colour = if play.phase == Phase::Aiming { TRAIL.with_alpha(0.4) } else { TRAIL };
        lines.path(play.trail[..passed].iter().copied().chain(head).map(narrow), 3.0, colour);
        Ok(())
    }

    fn on_screen(&self, place: golfphys::Vec3, pen: &Pen) -> Option<Vec2> {
        let clip = self.camera.matrix() * narrow(place).extend(1.0);
        let at = (vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * pen.screen;
        (clip.w > 0.0 && at.y < pen.screen.y - BAR).then_some(at)
    }

    /// A ball in a loop or a tunnel shows through it.
    fn show_hidden_ball(&self, pen: &Pen) -> golfphys::Result<()> {
        let Game { play, camera, .. } = self.game;
        let centre = self.world.pose(play.ball)?.position;
        let hidden = play.phase != Phase::Holed && !camera.view.can_see(self.world, centre);
        if let Some(at) = self.on_screen(centre, pen).filter(|_| hidden) {
            pen.disc(at, LEAST_BALL + 1.5, BLACK.with_alpha(0.35));
            pen.disc(at, LEAST_BALL, WHITE.with_alpha(0.7));
        }
        Ok(())
    }

    /// Says at the end of the preview's line what the stroke will do.
    fn label_preview(&self, pen: &Pen) {
        let Some(preview) = &self.game.preview else { return };
        let (Some(end), summary) = (preview.prediction.path.last(), preview.prediction.summary)
        else {
            return;
        };
        let text = match preview.outcome {
            Outcome::Holed => "In the cup".to_owned(),
            Outcome::Water => "Water".to_owned(),
            Outcome::OutOfBounds => "Out of bounds".to_owned(),
            _ if self.game.address.is_putt() => return,
            _ => format!("{} ({} carry)", hud::metres(summary.total), hud::metres(summary.carry)),
        };
        if let Some(at) = self.on_screen(end.position, pen) {
            let beside = vec2(pen.width(&text, Style::Small) / 2.0 + 34.0, 6.0);
            pen.label(&text, at + beside, Style::Small, outcome_colour(preview.outcome));
        }
    }
}

fn draw_at(material: &Material, model: &Model, place: Mat4) {
    gl_use_material(material);
    material.set_uniform("Place", place);
    model.draw();
}

fn outcome_colour(outcome: Outcome) -> Color {
    match outcome {
        Outcome::Stopped => WHITE,
        Outcome::Holed => Color::from_hex(0xa6ff4d),
        _ => Color::from_hex(0xff6a55),
    }
}

/// The wind 10 m up, as a weather report gives it.
fn reported_wind(world: &World) -> golfphys::Vec3 {
    world.air().wind_at(world.time(), world.air().wind_floor.unwrap_or(0.0) + 10.0)
}

fn narrow(point: golfphys::Vec3) -> Vec3 {
    vec3(point.x as f32, point.y as f32, point.z as f32)
}

fn placement(pose: Pose) -> Mat4 {
    let turn = Quat::from_array(pose.orientation.coords.cast::<f32>().into());
    Mat4::from_rotation_translation(turn, narrow(pose.position))
}
