//! The three materials, and the map of the sun's shadows.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

/// Towards the sun.
pub const SUN: Vec3 = vec3(0.48, 0.64, 0.6);
pub const SHADOW_TEXELS: u32 = 2048;

pub struct Shaders {
    pub surface: Material,
    pub sky: Material,
    pub depth: Material,
    pub shadows: RenderTarget,
}

impl Shaders {
    pub fn new() -> Result<Self, macroquad::Error> {
        let parameters = RenderTargetParams { sample_count: 1, depth: true };
        let shadows = render_target_ex(SHADOW_TEXELS, SHADOW_TEXELS, parameters);
        shadows.texture.set_filter(FilterMode::Nearest);
        let surface = material(include_str!("surface.glsl"), &["Shadows"])?;
        surface.set_texture("Shadows", shadows.texture.clone());
        let (sky, depth) = (include_str!("sky.glsl"), include_str!("depth.glsl"));
        Ok(Self { surface, sky: material(sky, &[])?, depth: material(depth, &[])?, shadows })
    }
}

fn material(fragment: &str, textures: &[&str]) -> Result<Material, macroquad::Error> {
    let [vertex, fragment] = [include_str!("vertex.glsl"), fragment]
        .map(|it| [include_str!("common.glsl"), it].concat());
    let uniforms = [
        ("Place", UniformType::Mat4),
        ("SunView", UniformType::Mat4),
        ("Eye", UniformType::Float3),
        ("Sun", UniformType::Float3),
        ("Reach", UniformType::Float3),
        ("Ball", UniformType::Float4),
        ("Cup", UniformType::Float4),
    ];
    let alpha = BlendValue::SourceAlpha;
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(alpha),
        BlendFactor::OneMinusValue(alpha),
    );
    let parameters = MaterialParams {
        pipeline_params: PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            color_blend: Some(over),
            ..Default::default()
        },
        uniforms: uniforms.map(|(name, kind)| UniformDesc::new(name, kind)).into(),
        textures: textures.iter().map(|&name| name.to_owned()).collect(),
    };
    let material =
        load_material(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, parameters)?;
    material.set_uniform("Sun", SUN);
    Ok(material)
}
