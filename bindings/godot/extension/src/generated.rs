// Generated from golfphys-ffi by scripts/generate-bindings --write: do not edit.
use std::ffi::{CString, c_char};

use crate::arguments::*;
use crate::convert::*;
use crate::handle::*;

handle!(gp_aim_search, gp_aim_search_destroy);
handle!(gp_batch, gp_batch_destroy);
handle!(gp_course, gp_course_destroy);
handle!(gp_fit, gp_fit_destroy);
handle!(gp_map_solver, gp_map_solver_destroy);
handle!(gp_mesh, gp_mesh_destroy);
handle!(gp_mesh_file, gp_mesh_file_destroy);
handle!(gp_player, gp_player_destroy);
handle!(gp_prediction, gp_prediction_destroy);
handle!(gp_scene, gp_scene_destroy);
handle!(gp_stroke_map, gp_stroke_map_destroy);
handle!(gp_world, gp_world_destroy);
pub type gp_status = i32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_error { pub status: gp_status, pub message: [c_char; 1020] }
pub type gp_axis = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_frame { pub struct_size: u32, pub up: gp_axis, pub forward: gp_axis, pub left_handed: Bool, pub metres_per_unit: f64 }
record!(gp_frame struct_size: up forward left_handed metres_per_unit);
pub type gp_frame_preset = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_vec3 { pub x: f64, pub y: f64, pub z: f64 }
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_quat { pub x: f64, pub y: f64, pub z: f64, pub w: f64 }
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_pose { pub position: gp_vec3, pub orientation: gp_quat }
pub type gp_model = u32;
pub type gp_hazard = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_surface_properties { pub struct_size: u32, pub hazard: gp_hazard, pub restitution: f64, pub friction: f64, pub rolling_resistance: f64, pub rolling_drag: f64, pub classic_friction: f64, pub hop_height: f64, pub bumper_speed: f64, pub crater: f64, pub damping: f64, pub firmness: f64, pub lie_speed: f64, pub lie_spin: f64, pub adhesion: f64, pub settling: f64, pub crater_descent_deg: f64, pub relief: f64, pub grass_drag: f64 }
record!(gp_surface_properties struct_size: hazard restitution friction rolling_resistance rolling_drag classic_friction hop_height bumper_speed crater damping firmness lie_speed lie_spin adhesion settling crater_descent_deg relief grass_drag);
pub type gp_surface = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_air { pub struct_size: u32, pub has_wind_floor: Bool, pub density: f64, pub viscosity: f64, pub wind_mps: gp_vec3, pub wind_roughness_m: f64, pub wind_floor: f64, pub gust_speed_mps: f64, pub gust_period: f64, pub gust_seed: u64, pub drag_scale: f64, pub lift_scale: f64, pub law: [f64; 32] }
record!(gp_air struct_size: has_wind_floor density viscosity wind_mps wind_roughness_m wind_floor gust_speed_mps gust_period gust_seed drag_scale lift_scale law);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_weather { pub struct_size: u32, pub reserved: u32, pub temperature_c: f64, pub pressure_pa: f64, pub humidity: f64 }
record!(gp_weather struct_size: temperature_c pressure_pa humidity);
pub type gp_stroke_kind = u32;
pub type gp_club = u32;
pub type gp_sitting = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_stroke { pub struct_size: u32, pub kind: gp_stroke_kind, pub club: gp_club, pub sitting: gp_sitting, pub velocity: gp_vec3, pub spin: gp_vec3, pub direction_deg: f64, pub speed_mps: f64, pub launch_deg: f64, pub spin_rpm: f64, pub spin_axis_deg: f64, pub power: f64, pub face_deg: f64, pub path_deg: f64, pub from_lie: Bool, pub left_handed: Bool, pub impact_toe_m: f64, pub impact_up_m: f64, pub attack_deg: f64, pub loft_deg: f64, pub head_mass_kg: f64, pub head_restitution: f64, pub head_grip: f64, pub head_yaw_inertia: f64, pub head_pitch_inertia: f64, pub head_depth_m: f64 }
record!(gp_stroke struct_size: kind club sitting velocity spin direction_deg speed_mps launch_deg spin_rpm spin_axis_deg power face_deg path_deg from_lie left_handed impact_toe_m impact_up_m attack_deg loft_deg head_mass_kg head_restitution head_grip head_yaw_inertia head_pitch_inertia head_depth_m);
pub type gp_format = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_mesh_def { pub struct_size: u32, pub vertex_format: gp_format, pub index_format: gp_format, pub surface: gp_surface, pub tag: u64, pub vertices: *const u8, pub vertex_count: usize, pub vertex_stride: usize, pub indices: *const u8, pub triangle_count: usize, pub triangle_surfaces: *const gp_surface }
record!(gp_mesh_def struct_size: surface tag);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_triangle { pub corners: [gp_vec3; 3], pub surface: gp_surface, pub reserved: u32 }
record!(gp_triangle: corners surface);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_mesh_report { pub triangles: u64, pub area: f64, pub min: gp_vec3, pub max: gp_vec3, pub zero_area_triangles: u64, pub duplicate_faces: u64, pub open_edges: u64, pub non_manifold_edges: u64, pub winding_disagreements: u64, pub t_junctions: u64 }
record!(gp_mesh_report: triangles area min max zero_area_triangles duplicate_faces open_edges non_manifold_edges winding_disagreements t_junctions);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_height_field_def { pub struct_size: u32, pub format: gp_format, pub columns: u32, pub rows: u32, pub surface: gp_surface, pub reserved: u32, pub column_spacing: f64, pub row_spacing: f64, pub height_scale: f64, pub origin: gp_vec3, pub tag: u64, pub heights: *const u8, pub cell_surfaces: *const gp_surface, pub surface_columns: u32, pub surface_rows: u32, pub other_diagonal: Bool, pub smooth_levels: Bool }
record!(gp_height_field_def struct_size: columns rows surface column_spacing row_spacing height_scale origin tag surface_columns surface_rows other_diagonal smooth_levels);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_file { pub name: *const c_char, pub bytes: *const u8, pub size: usize }
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_course_def { pub struct_size: u32, pub has_ground: Bool, pub ground_surface: gp_surface, pub sort_meshes: Bool, pub ground_height: f64, pub frame: *const gp_frame, pub meshes: *const *const gp_mesh, pub mesh_count: usize, pub surfaces: *const gp_surface_properties, pub surface_names: *const *const c_char, pub surface_count: usize }
record!(gp_course_def struct_size: has_ground ground_surface sort_meshes ground_height);
pub type gp_integrator = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_world_settings { pub struct_size: u32, pub model: gp_model, pub integrator: gp_integrator, pub ball_collisions: Bool, pub put_back: Bool, pub reserved: u32, pub tick_hz: f64, pub gravity: f64, pub seam_tolerance: f64, pub smooth_angle_deg: f64, pub classic_reference_step: f64, pub seed: u64 }
record!(gp_world_settings struct_size: model integrator ball_collisions put_back tick_hz gravity seam_tolerance smooth_angle_deg classic_reference_step seed);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_progress { pub time: f64, pub ticks: u64, pub lost_events: u64, pub settled: Bool, pub reserved: u32 }
record!(gp_progress: time ticks lost_events settled);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_ball_properties { pub struct_size: u32, pub ghost: Bool, pub radius: f64, pub mass: f64, pub restitution: f64, pub friction: f64, pub extra_acceleration: gp_vec3, pub group: u32, pub ignores: u32, pub bounce_scale: f64, pub friction_scale: f64 }
record!(gp_ball_properties struct_size: ghost radius mass restitution friction extra_acceleration group ignores bounce_scale friction_scale);
pub type gp_motion_state = u32;
pub type gp_ball_id = u64;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_ball { pub position: gp_vec3, pub velocity: gp_vec3, pub spin: gp_vec3, pub orientation: gp_quat, pub radius: f64, pub state: gp_motion_state, pub lie: gp_surface }
record!(gp_ball: position velocity spin orientation radius state lie);
pub type gp_event_kind = u32;
pub type gp_obstacle_id = u64;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_touched { pub surface: gp_surface, pub triangle: u32, pub tag: u64, pub obstacle: gp_obstacle_id }
record!(gp_touched: surface triangle tag obstacle);
pub type gp_cup_id = u64;
pub type gp_zone_id = u64;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_event { pub kind: gp_event_kind, pub reserved: u32, pub ball: gp_ball_id, pub time: f64, pub position: gp_vec3, pub normal: gp_vec3, pub approach_speed: f64, pub velocity_before: gp_vec3, pub velocity_after: gp_vec3, pub spin_after: gp_vec3, pub touched: gp_touched, pub other_ball: gp_ball_id, pub cup: gp_cup_id, pub zone: gp_zone_id, pub zone_tag: u64, pub impulse: gp_vec3 }
record!(gp_event: kind ball time position normal approach_speed velocity_before velocity_after spin_after touched other_ball cup zone zone_tag impulse);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_cup { pub struct_size: u32, pub cut: Bool, pub surface: gp_surface, pub reserved: u32, pub position: gp_vec3, pub radius: f64, pub depth: f64, pub obstacle: gp_obstacle_id, pub flagstick: Bool, pub reserved_2: u32, pub up: gp_vec3 }
record!(gp_cup struct_size: cut surface position radius depth obstacle flagstick up);
pub type gp_shape = u32;
pub type gp_joint_kind = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_prop { pub joint: gp_joint_kind, pub has_limits: Bool, pub has_centre_of_mass: Bool, pub reserved: u32, pub mass: f64, pub inertia_kgm2: gp_vec3, pub centre_of_mass: gp_vec3, pub axis: gp_vec3, pub anchor: gp_vec3, pub lower_limit: f64, pub upper_limit: f64, pub start: f64, pub spring: f64, pub damping: f64, pub friction: f64 }
record!(gp_prop: joint has_limits has_centre_of_mass mass inertia_kgm2 centre_of_mass axis anchor lower_limit upper_limit start spring damping friction);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_obstacle_def { pub struct_size: u32, pub shape: gp_shape, pub surface: gp_surface, pub enabled: Bool, pub half_extents: gp_vec3, pub radius: f64, pub half_length: f64, pub pose: gp_pose, pub velocity: gp_vec3, pub angular_velocity: gp_vec3, pub tag: u64, pub group: u32, pub reserved: u32, pub one_way: gp_vec3, pub surface_velocity: gp_vec3, pub prop: gp_prop }
record!(gp_obstacle_def struct_size: shape surface enabled half_extents radius half_length pose velocity angular_velocity tag group one_way surface_velocity prop);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_obstacle { pub pose: gp_pose, pub velocity: gp_vec3, pub angular_velocity: gp_vec3, pub tag: u64, pub enabled: Bool, pub surface: gp_surface, pub half_extents: gp_vec3, pub radius: f64, pub group: u32, pub reserved: u32, pub one_way: gp_vec3, pub surface_velocity: gp_vec3, pub prop: gp_prop }
record!(gp_obstacle: pose velocity angular_velocity tag enabled surface half_extents radius group one_way surface_velocity prop);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_prop_state { pub travel: f64, pub rate: f64 }
record!(gp_prop_state: travel rate);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_prop_impulse { pub linear: gp_vec3, pub angular: gp_vec3 }
record!(gp_prop_impulse: linear angular);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_zone_def { pub struct_size: u32, pub shape: gp_shape, pub half_extents: gp_vec3, pub radius: f64, pub pose: gp_pose, pub drag_per_m: f64, pub tag: u64, pub group: u32, pub has_exit: Bool, pub acceleration: gp_vec3, pub attraction: f64, pub gravity_scale: f64, pub scatter_per_m: f64, pub exit: gp_pose, pub exit_speed: f64, pub exit_delay: f64 }
record!(gp_zone_def struct_size: shape half_extents radius pose drag_per_m tag group has_exit acceleration attraction gravity_scale scatter_per_m exit exit_speed exit_delay);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_zone { pub pose: gp_pose, pub drag_per_m: f64, pub tag: u64, pub half_extents: gp_vec3, pub radius: f64, pub group: u32, pub has_exit: Bool, pub acceleration: gp_vec3, pub attraction: f64, pub gravity_scale: f64, pub scatter_per_m: f64, pub exit: gp_pose, pub exit_speed: f64, pub exit_delay: f64 }
record!(gp_zone: pose drag_per_m tag half_extents radius group has_exit acceleration attraction gravity_scale scatter_per_m exit exit_speed exit_delay);
pub type gp_repeat = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_motion { pub struct_size: u32, pub repeat: gp_repeat, pub velocity: gp_vec3, pub angular_velocity: gp_vec3, pub period: f64, pub phase_deg: f64, pub offset: gp_vec3, pub turn: gp_vec3 }
record!(gp_motion struct_size: repeat velocity angular_velocity period phase_deg offset turn);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_keyframe { pub struct_size: u32, pub ease: Bool, pub time: f64, pub pose: gp_pose }
record!(gp_keyframe struct_size: ease time pose);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_target { pub posed: Bool, pub reserved: u32, pub pose: gp_pose }
record!(gp_target: posed pose);
pub type gp_object_kind = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_contact { pub point: gp_vec3, pub normal: gp_vec3, pub gap: f64, pub touched: gp_touched }
record!(gp_contact: point normal gap touched);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_hit { pub found: Bool, pub reserved: u32, pub distance: f64, pub point: gp_vec3, pub normal: gp_vec3, pub touched: gp_touched, pub ball: gp_ball_id }
record!(gp_hit: found distance point normal touched ball);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_cast_filter { pub struct_size: u32, pub ignores: u32, pub balls: Bool, pub reserved: u32, pub except_ball: gp_ball_id }
record!(gp_cast_filter struct_size: ignores balls except_ball);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_flight_derivative { pub velocity: gp_vec3, pub acceleration: gp_vec3, pub angular_acceleration: gp_vec3 }
record!(gp_flight_derivative: velocity acceleration angular_acceleration);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_prediction_settings { pub struct_size: u32, pub max_bounces: u32, pub record_path: Bool, pub max_wall_bounces: u32, pub max_seconds: f64, pub max_distance: f64 }
record!(gp_prediction_settings struct_size: max_bounces record_path max_wall_bounces max_seconds max_distance);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_shot_summary { pub carry: f64, pub side: f64, pub apex: f64, pub landing_angle_deg: f64, pub hang_time: f64, pub run: f64, pub total: f64, pub total_side: f64, pub landing: gp_vec3, pub surface: gp_surface, pub finished: Bool }
record!(gp_shot_summary: carry side apex landing_angle_deg hang_time run total total_side landing surface finished);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_aimed_summary { pub summary: gp_shot_summary, pub offline: f64, pub total_offline: f64, pub level_carry: f64 }
record!(gp_aimed_summary: summary offline total_offline level_carry);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_path_point { pub time: f64, pub position: gp_vec3 }
record!(gp_path_point: time position);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_flight { pub status: gp_status, pub reserved: u32, pub carry: f64, pub side: f64, pub apex: f64, pub landing_angle_deg: f64, pub hang_time: f64, pub position: gp_vec3, pub velocity: gp_vec3, pub spin: gp_vec3 }
record!(gp_flight: status carry side apex landing_angle_deg hang_time position velocity spin);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_shot { pub status: gp_status, pub finished: Bool, pub carry: f64, pub side: f64, pub apex: f64, pub landing_angle_deg: f64, pub hang_time: f64, pub run: f64, pub total: f64, pub landing: gp_vec3, pub position: gp_vec3 }
record!(gp_shot: status finished carry side apex landing_angle_deg hang_time run total landing position);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_scatter { pub struct_size: u32, pub reserved: u32, pub direction_deg: f64, pub speed: f64, pub seed: u64 }
record!(gp_scatter struct_size: direction_deg speed seed);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_dispersion { pub holed: f64, pub lost: f64, pub centre: gp_vec3, pub spread: f64 }
record!(gp_dispersion: holed lost centre spread);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_finish { pub position: gp_vec3, pub surface: gp_surface, pub lost: Bool, pub cup: gp_cup_id }
record!(gp_finish: position surface lost cup);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_played_shot { pub status: gp_status, pub reserved: u32, pub summary: gp_shot_summary, pub finish: gp_finish }
record!(gp_played_shot: status summary finish);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_map_settings { pub struct_size: u32, pub max_cells: u32, pub samples: u32, pub reserved: u32, pub cell_size: f64, pub corner: gp_vec3, pub opposite_corner: gp_vec3 }
record!(gp_map_settings struct_size: max_cells samples cell_size corner opposite_corner);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_map_cell { pub position: gp_vec3, pub surface: gp_surface, pub club: gp_club, pub expected_strokes: f64, pub power: f64, pub direction_deg: f64, pub target: gp_vec3 }
record!(gp_map_cell: position surface club expected_strokes power direction_deg target);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_aim_settings { pub struct_size: u32, pub max_trials: u32, pub max_seconds: f64, pub max_speed: f64, pub max_power: f64, pub tolerance: f64, pub max_wait: f64 }
record!(gp_aim_settings struct_size: max_trials max_seconds max_speed max_power tolerance max_wait);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_aim { pub found: Bool, pub trials: u32, pub velocity: gp_vec3, pub spin: gp_vec3, pub miss: f64, pub direction_margin_deg: f64, pub speed_margin: f64, pub position: gp_vec3, pub surface: gp_surface, pub lost: Bool, pub cup: gp_cup_id, pub tick: u64, pub wait: f64, pub expected_strokes: f64, pub club: gp_club, pub reserved: u32, pub power: f64, pub direction_deg: f64 }
record!(gp_aim: found trials velocity spin miss direction_margin_deg speed_margin position surface lost cup tick wait expected_strokes club power direction_deg);
pub type gp_goal_kind = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_goal { pub struct_size: u32, pub kind: gp_goal_kind, pub cup: gp_cup_id, pub target: gp_vec3 }
record!(gp_goal struct_size: kind cup target);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_measured_shot { pub struct_size: u32, pub table: u32, pub carry: f64, pub side: f64, pub apex: f64, pub landing_angle_deg: f64, pub hang_time: f64, pub total: f64, pub total_side: f64, pub ball_speed_mps: f64, pub launch_deg: f64, pub spin_rpm: f64, pub direction_deg: f64, pub spin_axis_deg: f64 }
record!(gp_measured_shot struct_size: table carry side apex landing_angle_deg hang_time total total_side ball_speed_mps launch_deg spin_rpm direction_deg spin_axis_deg);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_fit_settings { pub struct_size: u32, pub air: Bool, pub clubs: Bool, pub turf: Bool, pub surface: gp_surface, pub fresh: Bool }
record!(gp_fit_settings struct_size: air clubs turf surface fresh);
pub type gp_fit_part = u32;
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_fit_score { pub part: gp_fit_part, pub club: gp_club, pub table: u32, pub shots: u32, pub before: f64, pub fitted: f64, pub left_out: f64 }
record!(gp_fit_score: part club table shots before fitted left_out);
#[repr(C)] #[derive(Clone, Copy)] pub struct gp_integrator_trial { pub integrator: gp_integrator, pub has_order: Bool, pub tick_hz: f64, pub landing_error: f64, pub fall_error: f64, pub order: f64, pub energy_drift: f64, pub steps: u64, pub step_seconds: f64 }
record!(gp_integrator_trial: integrator has_order tick_hz landing_error fall_error order energy_drift steps step_seconds);
pub const GP_FORMAT_F32: gp_format = 1;
pub const GP_FORMAT_F64: gp_format = 2;
pub const GP_FORMAT_U16: gp_format = 3;
pub const GP_FORMAT_U32: gp_format = 4;

unsafe extern "C" {
    pub fn gp_status_message(status: gp_status) -> *const c_char;
    pub fn gp_version() -> u32;
    pub fn gp_check_version(header_version: u32, error: *mut gp_error) -> gp_status;
    pub fn gp_physics_version() -> u32;
    pub fn gp_limit_name(index: u32) -> *const c_char;
    pub fn gp_get_limit(name: *const c_char, value: *mut f64, error: *mut gp_error) -> gp_status;
    pub fn gp_frame_init(frame: *mut gp_frame, size: usize) -> gp_status;
    pub fn gp_frame_set_preset(frame: *mut gp_frame, preset: gp_frame_preset, error: *mut gp_error) -> gp_status;
    pub fn gp_pose_turned(pose: gp_pose, rotation: gp_vec3) -> gp_pose;
    pub fn gp_model_name(model: gp_model) -> *const c_char;
    pub fn gp_surface_properties_init(properties: *mut gp_surface_properties, size: usize) -> gp_status;
    pub fn gp_surface_properties_set_preset(properties: *mut gp_surface_properties, preset: gp_surface, model: gp_model, frame: *const gp_frame, error: *mut gp_error) -> gp_status;
    pub fn gp_surface_properties_set_stimp(properties: *mut gp_surface_properties, feet: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_air_init(air: *mut gp_air, size: usize) -> gp_status;
    pub fn gp_air_set_weather(air: *mut gp_air, weather: *const gp_weather, error: *mut gp_error) -> gp_status;
    pub fn gp_air_set_random_wind(air: *mut gp_air, seed: u64, frame: *const gp_frame, error: *mut gp_error) -> gp_status;
    pub fn gp_air_set_coefficient(air: *mut gp_air, name: *const c_char, value: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_air_get_coefficient(air: *const gp_air, name: *const c_char, value: *mut f64, error: *mut gp_error) -> gp_status;
    pub fn gp_weather_init(weather: *mut gp_weather, size: usize) -> gp_status;
    pub fn gp_weather_set_altitude(weather: *mut gp_weather, altitude_m: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_init(stroke: *mut gp_stroke, size: usize) -> gp_status;
    pub fn gp_stroke_set_back_and_side_spin(stroke: *mut gp_stroke, back_rpm: f64, side_rpm: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_set_measured(stroke: *mut gp_stroke, velocity: gp_vec3, spin: gp_vec3, frame: *const gp_frame, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_set_delivery(stroke: *mut gp_stroke, club: gp_club, error: *mut gp_error) -> gp_status;
    pub fn gp_club_name(club: gp_club) -> *const c_char;
    pub fn gp_mesh_def_init(def: *mut gp_mesh_def, size: usize) -> gp_status;
    pub fn gp_mesh_create(def: *const gp_mesh_def, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_transformed(source: *const gp_mesh, scale: f64, pose: gp_pose, tag: u64, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_placed(source: *const gp_mesh, x_axis: gp_vec3, y_axis: gp_vec3, z_axis: gp_vec3, origin: gp_vec3, tag: u64, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_with_steep(source: *const gp_mesh, over_deg: f64, up: gp_vec3, surface: gp_surface, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_with_traits(source: *const gp_mesh, group: u32, surface_velocity: gp_vec3, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_destroy(mesh: *mut gp_mesh);
    pub fn gp_mesh_get_triangles(mesh: *const gp_mesh, triangles: *mut gp_triangle, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_get_report(mesh: *const gp_mesh, report: *mut gp_mesh_report, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_box(half_extents: gp_vec3, surface: gp_surface, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_sphere(radius: f64, surface: gp_surface, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_capsule(radius: f64, half_length: f64, surface: gp_surface, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_cylinder(radius: f64, half_length: f64, surface: gp_surface, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_convex_hull(points: *const gp_vec3, point_count: usize, surface: gp_surface, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_height_field_def_init(def: *mut gp_height_field_def, size: usize) -> gp_status;
    pub fn gp_mesh_create_from_height_field(def: *const gp_height_field_def, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_file_open(path: *const c_char, file: *mut *mut gp_mesh_file, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_file_read(files: *const gp_file, count: usize, file: *mut *mut gp_mesh_file, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_file_destroy(file: *mut gp_mesh_file);
    pub fn gp_mesh_file_get_materials(file: *const gp_mesh_file, names: *mut *const c_char, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_file_get_parts(file: *const gp_mesh_file, names: *mut *const c_char, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_file_skip(file: *mut gp_mesh_file, names: *const *const c_char, count: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_mesh_create_from_file(file: *const gp_mesh_file, surfaces: *const gp_surface, surface_count: usize, scale: f64, frame: *const gp_frame, mesh: *mut *mut gp_mesh, error: *mut gp_error) -> gp_status;
    pub fn gp_course_def_init(def: *mut gp_course_def, size: usize) -> gp_status;
    pub fn gp_course_create(def: *const gp_course_def, course: *mut *mut gp_course, error: *mut gp_error) -> gp_status;
    pub fn gp_course_create_edited(source: *const gp_course, first: usize, remove_count: usize, meshes: *const *const gp_mesh, mesh_count: usize, course: *mut *mut gp_course, error: *mut gp_error) -> gp_status;
    pub fn gp_course_destroy(course: *mut gp_course);
    pub fn gp_course_get_frame(course: *const gp_course, frame: *mut gp_frame, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_course_get_ground(course: *const gp_course, surface: *mut gp_surface, height: *mut f64, error: *mut gp_error) -> gp_status;
    pub fn gp_course_get_triangles(course: *const gp_course, triangles: *mut gp_triangle, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_course_get_surfaces(course: *const gp_course, surfaces: *mut gp_surface, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_course_get_surface_name(course: *const gp_course, surface: gp_surface, name: *mut *const c_char, error: *mut gp_error) -> gp_status;
    pub fn gp_course_find_surface(course: *const gp_course, name: *const c_char, surface: *mut gp_surface, error: *mut gp_error) -> gp_status;
    pub fn gp_world_settings_init(settings: *mut gp_world_settings, size: usize) -> gp_status;
    pub fn gp_integrator_name(integrator: gp_integrator) -> *const c_char;
    pub fn gp_world_get_settings(world: *const gp_world, settings: *mut gp_world_settings, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_settings(world: *mut gp_world, settings: *const gp_world_settings, error: *mut gp_error) -> gp_status;
    pub fn gp_world_create(course: *const gp_course, settings: *const gp_world_settings, world: *mut *mut gp_world, error: *mut gp_error) -> gp_status;
    pub fn gp_world_create_copy(source: *const gp_world, world: *mut *mut gp_world, error: *mut gp_error) -> gp_status;
    pub fn gp_world_destroy(world: *mut gp_world);
    pub fn gp_course_create_from_world(world: *const gp_world, course: *mut *mut gp_course, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_course(world: *mut gp_world, course: *const gp_course, error: *mut gp_error) -> gp_status;
    pub fn gp_world_advance(world: *mut gp_world, frame_seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_step(world: *mut gp_world, error: *mut gp_error) -> gp_status;
    pub fn gp_world_step_by(world: *mut gp_world, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_progress(world: *const gp_world, progress: *mut gp_progress, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_state_hash(world: *const gp_world, hash: *mut u64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_world_hash(world: *const gp_world, hash: *mut u64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_air(world: *const gp_world, air: *mut gp_air, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_air(world: *mut gp_world, air: *const gp_air, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_wind(world: *const gp_world, time: f64, height: f64, wind_mps: *mut gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_surface(world: *const gp_world, surface: gp_surface, properties: *mut gp_surface_properties, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_surface(world: *mut gp_world, surface: gp_surface, properties: *const gp_surface_properties, error: *mut gp_error) -> gp_status;
    pub fn gp_world_apply_fit(world: *mut gp_world, text: *const c_char, error: *mut gp_error) -> gp_status;
    pub fn gp_world_with_club_head(world: *const gp_world, stroke: *const gp_stroke, result: *mut gp_stroke, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_scene_open(path: *const c_char, model: gp_model, frame: *const gp_frame, scene: *mut *mut gp_scene, error: *mut gp_error) -> gp_status;
    pub fn gp_scene_read(files: *const gp_file, count: usize, model: gp_model, frame: *const gp_frame, scene: *mut *mut gp_scene, error: *mut gp_error) -> gp_status;
    pub fn gp_scene_create_built_in(model: gp_model, frame: *const gp_frame, scene: *mut *mut gp_scene, error: *mut gp_error) -> gp_status;
    pub fn gp_scene_destroy(scene: *mut gp_scene);
    pub fn gp_scene_get_meshes(scene: *const gp_scene, meshes: *mut *const gp_mesh, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_scene_get_files(scene: *const gp_scene, names: *mut *const c_char, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_create_from_scene(scene: *const gp_scene, world: *mut *mut gp_world, error: *mut gp_error) -> gp_status;
    pub fn gp_ball_properties_init(properties: *mut gp_ball_properties, size: usize) -> gp_status;
    pub fn gp_motion_state_name(state: gp_motion_state) -> *const c_char;
    pub fn gp_world_add_ball(world: *mut gp_world, position: gp_vec3, properties: *const gp_ball_properties, id: *mut gp_ball_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_remove_ball(world: *mut gp_world, id: gp_ball_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_balls(world: *const gp_world, ids: *mut gp_ball_id, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_ball(world: *const gp_world, id: gp_ball_id, ball: *mut gp_ball, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_ball_at(world: *const gp_world, id: gp_ball_id, time: f64, ball: *mut gp_ball, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_pose(world: *const gp_world, id: gp_ball_id, pose: *mut gp_pose, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_ball_properties(world: *const gp_world, id: gp_ball_id, properties: *mut gp_ball_properties, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_ball_properties(world: *mut gp_world, id: gp_ball_id, properties: *const gp_ball_properties, error: *mut gp_error) -> gp_status;
    pub fn gp_world_resize_ball(world: *mut gp_world, id: gp_ball_id, radius: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_strike(world: *mut gp_world, id: gp_ball_id, stroke: *const gp_stroke, error: *mut gp_error) -> gp_status;
    pub fn gp_world_place(world: *mut gp_world, id: gp_ball_id, position: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_teleport(world: *mut gp_world, id: gp_ball_id, position: gp_vec3, velocity: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_apply_impulse(world: *mut gp_world, id: gp_ball_id, impulse: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_ball_velocity(world: *mut gp_world, id: gp_ball_id, velocity: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_ball_spin(world: *mut gp_world, id: gp_ball_id, spin: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_put_back_place(world: *const gp_world, id: gp_ball_id, position: *mut gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_put_back_place(world: *mut gp_world, id: gp_ball_id, position: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_event_kind_name(kind: gp_event_kind) -> *const c_char;
    pub fn gp_world_drain_events(world: *mut gp_world, events: *mut gp_event, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_cup_init(cup: *mut gp_cup, size: usize) -> gp_status;
    pub fn gp_world_add_cup(world: *mut gp_world, cup: *const gp_cup, id: *mut gp_cup_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_remove_cup(world: *mut gp_world, id: gp_cup_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_cups(world: *const gp_world, ids: *mut gp_cup_id, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_cup(world: *const gp_world, id: gp_cup_id, cup: *mut gp_cup, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_cup_pose(world: *const gp_world, id: gp_cup_id, pose: *mut gp_pose, error: *mut gp_error) -> gp_status;
    pub fn gp_obstacle_def_init(def: *mut gp_obstacle_def, size: usize) -> gp_status;
    pub fn gp_world_add_obstacle(world: *mut gp_world, def: *const gp_obstacle_def, mesh: *const gp_mesh, id: *mut gp_obstacle_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_add_compound_obstacle(world: *mut gp_world, def: *const gp_obstacle_def, meshes: *const *const gp_mesh, mesh_count: usize, id: *mut gp_obstacle_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_remove_obstacle(world: *mut gp_world, id: gp_obstacle_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_obstacles(world: *const gp_world, ids: *mut gp_obstacle_id, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_obstacle(world: *const gp_world, id: gp_obstacle_id, obstacle: *mut gp_obstacle, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_obstacle_pose(world: *const gp_world, id: gp_obstacle_id, pose: *mut gp_pose, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_obstacle_triangles(world: *const gp_world, id: gp_obstacle_id, triangles: *mut gp_triangle, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_obstacle_enabled(world: *mut gp_world, id: gp_obstacle_id, enabled: Bool, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_obstacle_group(world: *mut gp_world, id: gp_obstacle_id, group: u32, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_obstacle_one_way(world: *mut gp_world, id: gp_obstacle_id, direction: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_obstacle_surface_velocity(world: *mut gp_world, id: gp_obstacle_id, velocity: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_prop_state(world: *const gp_world, id: gp_obstacle_id, state: *mut gp_prop_state, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_prop_state(world: *mut gp_world, id: gp_obstacle_id, travel: f64, rate: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_sync_prop(world: *mut gp_world, id: gp_obstacle_id, pose: gp_pose, velocity: gp_vec3, angular_velocity: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_take_prop_impulse(world: *mut gp_world, id: gp_obstacle_id, impulse: *mut gp_prop_impulse, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_zone_def_init(def: *mut gp_zone_def, size: usize) -> gp_status;
    pub fn gp_world_add_zone(world: *mut gp_world, def: *const gp_zone_def, id: *mut gp_zone_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_zone(world: *mut gp_world, id: gp_zone_id, def: *const gp_zone_def, error: *mut gp_error) -> gp_status;
    pub fn gp_world_remove_zone(world: *mut gp_world, id: gp_zone_id, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_zones(world: *const gp_world, ids: *mut gp_zone_id, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_zone(world: *const gp_world, id: gp_zone_id, zone: *mut gp_zone, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_zone_pose(world: *const gp_world, id: gp_zone_id, pose: *mut gp_pose, error: *mut gp_error) -> gp_status;
    pub fn gp_motion_init(motion: *mut gp_motion, size: usize) -> gp_status;
    pub fn gp_keyframe_init(keyframe: *mut gp_keyframe, size: usize) -> gp_status;
    pub fn gp_world_set_obstacle_motion(world: *mut gp_world, id: gp_obstacle_id, motion: *const gp_motion, keyframes: *const gp_keyframe, keyframe_count: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_obstacle_velocity(world: *mut gp_world, id: gp_obstacle_id, velocity: gp_vec3, angular_velocity: gp_vec3, error: *mut gp_error) -> gp_status;
    pub fn gp_world_move_obstacle_to(world: *mut gp_world, id: gp_obstacle_id, target: gp_pose, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_move_obstacle_through(world: *mut gp_world, id: gp_obstacle_id, target: gp_pose, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_zone_motion(world: *mut gp_world, id: gp_zone_id, motion: *const gp_motion, keyframes: *const gp_keyframe, keyframe_count: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_move_zone_to(world: *mut gp_world, id: gp_zone_id, target: gp_pose, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_move_zone_through(world: *mut gp_world, id: gp_zone_id, target: gp_pose, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_queue_obstacle_move(world: *mut gp_world, id: gp_obstacle_id, target: gp_pose, delay: f64, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_obstacle_target(world: *const gp_world, id: gp_obstacle_id, target: *mut gp_target, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_queue_zone_move(world: *mut gp_world, id: gp_zone_id, target: gp_pose, delay: f64, seconds: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_zone_target(world: *const gp_world, id: gp_zone_id, target: *mut gp_target, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_set_key(world: *mut gp_world, kind: gp_object_kind, id: u64, key: u64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_find_key(world: *const gp_world, kind: gp_object_kind, key: u64, id: *mut u64, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_contacts(world: *const gp_world, id: gp_ball_id, contacts: *mut gp_contact, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_nearby_triangles(world: *const gp_world, id: gp_ball_id, triangles: *mut gp_triangle, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_cast_ray(world: *const gp_world, origin: gp_vec3, direction: gp_vec3, length: f64, hit: *mut gp_hit, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_cast_sphere(world: *const gp_world, origin: gp_vec3, direction: gp_vec3, length: f64, radius: f64, hit: *mut gp_hit, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_cast_filter_init(filter: *mut gp_cast_filter, size: usize) -> gp_status;
    pub fn gp_world_cast(world: *const gp_world, origin: gp_vec3, direction: gp_vec3, length: f64, radius: f64, filter: *const gp_cast_filter, hit: *mut gp_hit, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_spheres_overlap(a: gp_vec3, radius_a: f64, b: gp_vec3, radius_b: f64) -> Bool;
    pub fn gp_world_get_flight_derivative(world: *const gp_world, id: gp_ball_id, time: f64, position: gp_vec3, velocity: gp_vec3, spin: gp_vec3, derivative: *mut gp_flight_derivative, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_snapshot(world: *const gp_world, bytes: *mut u8, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_restore(world: *mut gp_world, bytes: *const u8, count: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_prediction_settings_init(settings: *mut gp_prediction_settings, size: usize) -> gp_status;
    pub fn gp_world_predict(world: *const gp_world, id: gp_ball_id, stroke: *const gp_stroke, settings: *const gp_prediction_settings, prediction: *mut *mut gp_prediction, error: *mut gp_error) -> gp_status;
    pub fn gp_world_predict_aimed(world: *const gp_world, id: gp_ball_id, stroke: *const gp_stroke, aim_deg: f64, summary: *mut gp_aimed_summary, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_prediction_destroy(prediction: *mut gp_prediction);
    pub fn gp_prediction_get_path(prediction: *const gp_prediction, points: *mut gp_path_point, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_prediction_get_events(prediction: *const gp_prediction, events: *mut gp_event, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_prediction_get_end(prediction: *const gp_prediction, ball: *mut gp_ball, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_prediction_get_summary(prediction: *const gp_prediction, summary: *mut gp_shot_summary, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_create(threads: u32, batch: *mut *mut gp_batch, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_destroy(batch: *mut gp_batch);
    pub fn gp_batch_get_threads(batch: *const gp_batch) -> u32;
    pub fn gp_batch_predict(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, strokes: *const gp_stroke, positions: *const gp_vec3, count: usize, settings: *const gp_prediction_settings, predictions: *mut *mut gp_prediction, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_fly(batch: *const gp_batch, strokes: *const gp_stroke, count: usize, airs: *const gp_air, air_count: usize, ball: *const gp_ball_properties, frame: *const gp_frame, flights: *mut gp_flight, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_play_level(batch: *const gp_batch, strokes: *const gp_stroke, count: usize, airs: *const gp_air, air_count: usize, ball: *const gp_ball_properties, ground: *const gp_surface_properties, frame: *const gp_frame, shots: *mut gp_shot, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_scatter_init(scatter: *mut gp_scatter, size: usize) -> gp_status;
    pub fn gp_batch_disperse(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, stroke: *const gp_stroke, scatter: *const gp_scatter, first: usize, count: usize, dispersion: *mut gp_dispersion, dispersion_size: usize, finishes: *mut gp_finish, finish_size: usize, played: *mut gp_stroke, played_size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_play(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, strokes: *const gp_stroke, stroke_count: usize, positions: *const gp_vec3, position_count: usize, settings: *const gp_prediction_settings, shots: *mut gp_played_shot, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_player_create(player: *mut *mut gp_player, error: *mut gp_error) -> gp_status;
    pub fn gp_player_create_tour(player: *mut *mut gp_player, error: *mut gp_error) -> gp_status;
    pub fn gp_player_create_from_scene(scene: *const gp_scene, player: *mut *mut gp_player, error: *mut gp_error) -> gp_status;
    pub fn gp_player_destroy(player: *mut gp_player);
    pub fn gp_player_add_shot(player: *mut gp_player, club: gp_club, speed_mps: f64, launch_deg: f64, direction_deg: f64, spin_rpm: f64, spin_axis_deg: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_player_set_putting(player: *mut gp_player, direction_deg: f64, speed: f64, error: *mut gp_error) -> gp_status;
    pub fn gp_player_get_clubs(player: *const gp_player, clubs: *mut gp_club, capacity: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_world_get_player_stroke(world: *const gp_world, id: gp_ball_id, player: *const gp_player, club: gp_club, power: f64, direction_deg: f64, seed: u64, stroke: *mut gp_stroke, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_disperse_for(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, player: *const gp_player, club: gp_club, power: f64, direction_deg: f64, seed: u64, trials: u32, dispersion: *mut gp_dispersion, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_map_settings_init(settings: *mut gp_map_settings, size: usize) -> gp_status;
    pub fn gp_batch_map_strokes(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, cup: gp_cup_id, clubs: *const gp_club, club_count: usize, player: *const gp_player, settings: *const gp_map_settings, scatter: *const gp_scatter, map: *mut *mut gp_stroke_map, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_map_destroy(map: *mut gp_stroke_map);
    pub fn gp_stroke_map_get_expected_strokes(map: *const gp_stroke_map, place: gp_vec3, lie: gp_surface, strokes: *mut f64, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_map_get_cell_at(map: *const gp_stroke_map, place: gp_vec3, cell: *mut gp_map_cell, size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_stroke_map_get_cells(map: *const gp_stroke_map, cells: *mut gp_map_cell, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_start_map(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, cup: gp_cup_id, clubs: *const gp_club, club_count: usize, player: *const gp_player, settings: *const gp_map_settings, scatter: *const gp_scatter, solver: *mut *mut gp_map_solver, error: *mut gp_error) -> gp_status;
    pub fn gp_map_solver_destroy(solver: *mut gp_map_solver);
    pub fn gp_map_solver_run(solver: *mut gp_map_solver, batch: *const gp_batch, progress: *mut f64, error: *mut gp_error) -> gp_status;
    pub fn gp_map_solver_finish(solver: *mut gp_map_solver, batch: *const gp_batch, map: *mut *mut gp_stroke_map, error: *mut gp_error) -> gp_status;
    pub fn gp_aim_settings_init(settings: *mut gp_aim_settings, size: usize) -> gp_status;
    pub fn gp_batch_aim_putt(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, cup: gp_cup_id, settings: *const gp_aim_settings, scatter: *const gp_scatter, stroke: *mut gp_stroke, stroke_size: usize, aim: *mut gp_aim, aim_size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_batch_aim_shot(batch: *const gp_batch, world: *const gp_world, id: gp_ball_id, target: gp_vec3, clubs: *const gp_club, club_count: usize, settings: *const gp_aim_settings, scatter: *const gp_scatter, stroke: *mut gp_stroke, stroke_size: usize, aim: *mut gp_aim, aim_size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_goal_init(goal: *mut gp_goal, size: usize) -> gp_status;
    pub fn gp_aim_search_create(world: *const gp_world, id: gp_ball_id, goal: *const gp_goal, clubs: *const gp_club, club_count: usize, settings: *const gp_aim_settings, scatter: *const gp_scatter, search: *mut *mut gp_aim_search, error: *mut gp_error) -> gp_status;
    pub fn gp_aim_search_create_for_player(world: *const gp_world, id: gp_ball_id, goal: *const gp_goal, player: *const gp_player, clubs: *const gp_club, club_count: usize, settings: *const gp_aim_settings, scatter: *const gp_scatter, search: *mut *mut gp_aim_search, error: *mut gp_error) -> gp_status;
    pub fn gp_aim_search_create_with_map(world: *const gp_world, id: gp_ball_id, map: *const gp_stroke_map, settings: *const gp_aim_settings, search: *mut *mut gp_aim_search, error: *mut gp_error) -> gp_status;
    pub fn gp_aim_search_destroy(search: *mut gp_aim_search);
    pub fn gp_aim_search_run(search: *mut gp_aim_search, batch: *const gp_batch, trials: u32, finished: *mut Bool, error: *mut gp_error) -> gp_status;
    pub fn gp_aim_search_get_best(search: *const gp_aim_search, stroke: *mut gp_stroke, stroke_size: usize, aim: *mut gp_aim, aim_size: usize, error: *mut gp_error) -> gp_status;
    pub fn gp_measured_shot_init(shot: *mut gp_measured_shot, size: usize) -> gp_status;
    pub fn gp_fit_settings_init(settings: *mut gp_fit_settings, size: usize) -> gp_status;
    pub fn gp_batch_fit(batch: *const gp_batch, world: *const gp_world, strokes: *const gp_stroke, stroke_count: usize, measured: *const gp_measured_shot, measured_count: usize, airs: *const gp_air, air_count: usize, settings: *const gp_fit_settings, fit: *mut *mut gp_fit, error: *mut gp_error) -> gp_status;
    pub fn gp_fit_destroy(fit: *mut gp_fit);
    pub fn gp_fit_get_text(fit: *const gp_fit, text: *mut *const c_char, error: *mut gp_error) -> gp_status;
    pub fn gp_fit_get_scores(fit: *const gp_fit, scores: *mut gp_fit_score, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
    pub fn gp_study_integrators(stroke: *const gp_stroke, tick_rates: *const f64, rate_count: usize, air: *const gp_air, ball: *const gp_ball_properties, frame: *const gp_frame, trials: *mut gp_integrator_trial, capacity: usize, size: usize, count: *mut usize, error: *mut gp_error) -> gp_status;
}

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "frame_init" => |given| unsafe { given.init(gp_frame_init) },
        "surface_properties_init" => |given| unsafe { given.init(gp_surface_properties_init) },
        "air_init" => |given| unsafe { given.init(gp_air_init) },
        "weather_init" => |given| unsafe { given.init(gp_weather_init) },
        "stroke_init" => |given| unsafe { given.init(gp_stroke_init) },
        "mesh_def_init" => |given| unsafe { given.init(gp_mesh_def_init) },
        "height_field_def_init" => |given| unsafe { given.init(gp_height_field_def_init) },
        "course_def_init" => |given| unsafe { given.init(gp_course_def_init) },
        "world_settings_init" => |given| unsafe { given.init(gp_world_settings_init) },
        "ball_properties_init" => |given| unsafe { given.init(gp_ball_properties_init) },
        "cup_init" => |given| unsafe { given.init(gp_cup_init) },
        "obstacle_def_init" => |given| unsafe { given.init(gp_obstacle_def_init) },
        "zone_def_init" => |given| unsafe { given.init(gp_zone_def_init) },
        "motion_init" => |given| unsafe { given.init(gp_motion_init) },
        "keyframe_init" => |given| unsafe { given.init(gp_keyframe_init) },
        "cast_filter_init" => |given| unsafe { given.init(gp_cast_filter_init) },
        "prediction_settings_init" => |given| unsafe { given.init(gp_prediction_settings_init) },
        "scatter_init" => |given| unsafe { given.init(gp_scatter_init) },
        "map_settings_init" => |given| unsafe { given.init(gp_map_settings_init) },
        "aim_settings_init" => |given| unsafe { given.init(gp_aim_settings_init) },
        "goal_init" => |given| unsafe { given.init(gp_goal_init) },
        "measured_shot_init" => |given| unsafe { given.init(gp_measured_shot_init) },
        "fit_settings_init" => |given| unsafe { given.init(gp_fit_settings_init) },
        "status_message" => |given| unsafe {
            let status: gp_status = given.take("status")?;
            given.give(gp_status_message(status))
        },
        "version" => |given| unsafe {
            given.give(gp_version())
        },
        "check_version" => |given| unsafe {
            let header_version: u32 = given.take("header_version")?;
            check(|error| gp_check_version(header_version, error))?;
            Ok(done())
        },
        "physics_version" => |given| unsafe {
            given.give(gp_physics_version())
        },
        "limit_name" => |given| unsafe {
            let index: u32 = given.take("index")?;
            given.give(gp_limit_name(index))
        },
        "get_limit" => |given| unsafe {
            let name: CString = given.take("name")?;
            let mut value: f64 = zeroed();
            check(|error| gp_get_limit(name.as_ptr(), &mut value, error))?;
            given.give(value)
        },
        "frame_set_preset" => |given| unsafe {
            let mut frame: gp_frame = given.take("frame")?;
            let preset: gp_frame_preset = given.take("preset")?;
            check(|error| gp_frame_set_preset(&mut frame, preset, error))?;
            given.change(frame)?;
            Ok(done())
        },
        "pose_turned" => |given| unsafe {
            let pose: gp_pose = given.take("pose")?;
            let rotation: gp_vec3 = given.take("rotation")?;
            given.give(gp_pose_turned(pose, rotation))
        },
        "model_name" => |given| unsafe {
            let model: gp_model = given.take("model")?;
            given.give(gp_model_name(model))
        },
        "surface_properties_set_preset" => |given| unsafe {
            let mut properties: gp_surface_properties = given.take("properties")?;
            let preset: gp_surface = given.take("preset")?;
            let model: gp_model = given.take("model")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            check(|error| gp_surface_properties_set_preset(&mut properties, preset, model, pointer(&frame), error))?;
            given.change(properties)?;
            Ok(done())
        },
        "surface_properties_set_stimp" => |given| unsafe {
            let mut properties: gp_surface_properties = given.take("properties")?;
            let feet: f64 = given.take("feet")?;
            check(|error| gp_surface_properties_set_stimp(&mut properties, feet, error))?;
            given.change(properties)?;
            Ok(done())
        },
        "air_set_weather" => |given| unsafe {
            let mut air: gp_air = given.take("air")?;
            let weather: Option<gp_weather> = given.take("weather")?;
            check(|error| gp_air_set_weather(&mut air, pointer(&weather), error))?;
            given.change(air)?;
            Ok(done())
        },
        "air_set_random_wind" => |given| unsafe {
            let mut air: gp_air = given.take("air")?;
            let seed: u64 = given.take("seed")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            check(|error| gp_air_set_random_wind(&mut air, seed, pointer(&frame), error))?;
            given.change(air)?;
            Ok(done())
        },
        "air_set_coefficient" => |given| unsafe {
            let mut air: gp_air = given.take("air")?;
            let name: CString = given.take("name")?;
            let value: f64 = given.take("value")?;
            check(|error| gp_air_set_coefficient(&mut air, name.as_ptr(), value, error))?;
            given.change(air)?;
            Ok(done())
        },
        "air_get_coefficient" => |given| unsafe {
            let air: Option<gp_air> = given.take("air")?;
            let name: CString = given.take("name")?;
            let mut value: f64 = zeroed();
            check(|error| gp_air_get_coefficient(pointer(&air), name.as_ptr(), &mut value, error))?;
            given.give(value)
        },
        "weather_set_altitude" => |given| unsafe {
            let mut weather: gp_weather = given.take("weather")?;
            let altitude_m: f64 = given.take("altitude_m")?;
            check(|error| gp_weather_set_altitude(&mut weather, altitude_m, error))?;
            given.change(weather)?;
            Ok(done())
        },
        "stroke_set_back_and_side_spin" => |given| unsafe {
            let mut stroke: gp_stroke = given.take("stroke")?;
            let back_rpm: f64 = given.take("back_rpm")?;
            let side_rpm: f64 = given.take("side_rpm")?;
            check(|error| gp_stroke_set_back_and_side_spin(&mut stroke, back_rpm, side_rpm, error))?;
            given.change(stroke)?;
            Ok(done())
        },
        "stroke_set_measured" => |given| unsafe {
            let mut stroke: gp_stroke = given.take("stroke")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            let spin: gp_vec3 = given.take("spin")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            check(|error| gp_stroke_set_measured(&mut stroke, velocity, spin, pointer(&frame), error))?;
            given.change(stroke)?;
            Ok(done())
        },
        "stroke_set_delivery" => |given| unsafe {
            let mut stroke: gp_stroke = given.take("stroke")?;
            let club: gp_club = given.take("club")?;
            check(|error| gp_stroke_set_delivery(&mut stroke, club, error))?;
            given.change(stroke)?;
            Ok(done())
        },
        "club_name" => |given| unsafe {
            let club: gp_club = given.take("club")?;
            given.give(gp_club_name(club))
        },
        "mesh_create_transformed" => |given| unsafe {
            let source: Borrowed<gp_mesh> = given.take("source")?;
            let scale: f64 = given.take("scale")?;
            let pose: gp_pose = given.take("pose")?;
            let tag: u64 = given.take("tag")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_transformed(source.pointer(), scale, pose, tag, &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_placed" => |given| unsafe {
            let source: Borrowed<gp_mesh> = given.take("source")?;
            let x_axis: gp_vec3 = given.take("x_axis")?;
            let y_axis: gp_vec3 = given.take("y_axis")?;
            let z_axis: gp_vec3 = given.take("z_axis")?;
            let origin: gp_vec3 = given.take("origin")?;
            let tag: u64 = given.take("tag")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_placed(source.pointer(), x_axis, y_axis, z_axis, origin, tag, &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_with_steep" => |given| unsafe {
            let source: Borrowed<gp_mesh> = given.take("source")?;
            let over_deg: f64 = given.take("over_deg")?;
            let up: gp_vec3 = given.take("up")?;
            let surface: gp_surface = given.take("surface")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_with_steep(source.pointer(), over_deg, up, surface, &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_with_traits" => |given| unsafe {
            let source: Borrowed<gp_mesh> = given.take("source")?;
            let group: u32 = given.take("group")?;
            let surface_velocity: gp_vec3 = given.take("surface_velocity")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_with_traits(source.pointer(), group, surface_velocity, &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_get_triangles" => |given| unsafe {
            let mesh: Borrowed<gp_mesh> = given.take("mesh")?;
            let items = list(|items, capacity, count, error| gp_mesh_get_triangles(mesh.pointer(), items, capacity, size_of::<gp_triangle>(), count, error))?;
            given.give(items)
        },
        "mesh_get_report" => |given| unsafe {
            let mesh: Borrowed<gp_mesh> = given.take("mesh")?;
            let mut report: gp_mesh_report = zeroed();
            check(|error| gp_mesh_get_report(mesh.pointer(), &mut report, size_of::<gp_mesh_report>(), error))?;
            given.give(report)
        },
        "mesh_create_box" => |given| unsafe {
            let half_extents: gp_vec3 = given.take("half_extents")?;
            let surface: gp_surface = given.take("surface")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_box(half_extents, surface, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_sphere" => |given| unsafe {
            let radius: f64 = given.take("radius")?;
            let surface: gp_surface = given.take("surface")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_sphere(radius, surface, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_capsule" => |given| unsafe {
            let radius: f64 = given.take("radius")?;
            let half_length: f64 = given.take("half_length")?;
            let surface: gp_surface = given.take("surface")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_capsule(radius, half_length, surface, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_cylinder" => |given| unsafe {
            let radius: f64 = given.take("radius")?;
            let half_length: f64 = given.take("half_length")?;
            let surface: gp_surface = given.take("surface")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_cylinder(radius, half_length, surface, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_create_convex_hull" => |given| unsafe {
            let points: Vec<gp_vec3> = given.take("points")?;
            let surface: gp_surface = given.take("surface")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_convex_hull(points.as_ptr(), points.len(), surface, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "mesh_file_open" => |given| unsafe {
            let path: CString = given.take("path")?;
            let mut file: *mut gp_mesh_file = zeroed();
            check(|error| gp_mesh_file_open(path.as_ptr(), &mut file, error))?;
            given.give(file)
        },
        "mesh_file_read" => |given| unsafe {
            let files: Files = given.take("files")?;
            let mut file: *mut gp_mesh_file = zeroed();
            check(|error| gp_mesh_file_read(files.as_ptr(), files.len(), &mut file, error))?;
            given.give(file)
        },
        "mesh_file_get_materials" => |given| unsafe {
            let file: Borrowed<gp_mesh_file> = given.take("file")?;
            let items = list(|items, capacity, count, error| gp_mesh_file_get_materials(file.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "mesh_file_get_parts" => |given| unsafe {
            let file: Borrowed<gp_mesh_file> = given.take("file")?;
            let items = list(|items, capacity, count, error| gp_mesh_file_get_parts(file.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "mesh_file_skip" => |given| unsafe {
            let file: Borrowed<gp_mesh_file> = given.take("file")?;
            let names: Texts = given.take("names")?;
            check(|error| gp_mesh_file_skip(file.pointer(), names.as_ptr(), names.len(), error))?;
            Ok(done())
        },
        "mesh_create_from_file" => |given| unsafe {
            let file: Borrowed<gp_mesh_file> = given.take("file")?;
            let surfaces: Vec<gp_surface> = given.take("surfaces")?;
            let scale: f64 = given.take("scale")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut mesh: *mut gp_mesh = zeroed();
            check(|error| gp_mesh_create_from_file(file.pointer(), surfaces.as_ptr(), surfaces.len(), scale, pointer(&frame), &mut mesh, error))?;
            given.give(mesh)
        },
        "course_create_edited" => |given| unsafe {
            let source: Borrowed<gp_course> = given.take("source")?;
            let first: usize = given.take("first")?;
            let remove_count: usize = given.take("remove_count")?;
            let meshes: Handles<gp_mesh> = given.take("meshes")?;
            let mut course: *mut gp_course = zeroed();
            check(|error| gp_course_create_edited(source.pointer(), first, remove_count, meshes.as_ptr(), meshes.len(), &mut course, error))?;
            given.give(course)
        },
        "course_get_frame" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let mut frame: gp_frame = zeroed();
            check(|error| gp_course_get_frame(course.pointer(), &mut frame, size_of::<gp_frame>(), error))?;
            given.give(frame)
        },
        "course_get_ground" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let mut surface: gp_surface = zeroed();
            let mut height: f64 = zeroed();
            check(|error| gp_course_get_ground(course.pointer(), &mut surface, &mut height, error))?;
            Ok(dictionary(&[("surface", given.give(surface)?), ("height", given.give(height)?)]))
        },
        "course_get_triangles" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let items = list(|items, capacity, count, error| gp_course_get_triangles(course.pointer(), items, capacity, size_of::<gp_triangle>(), count, error))?;
            given.give(items)
        },
        "course_get_surfaces" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let items = list(|items, capacity, count, error| gp_course_get_surfaces(course.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "course_get_surface_name" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let surface: gp_surface = given.take("surface")?;
            let mut name: *const c_char = zeroed();
            check(|error| gp_course_get_surface_name(course.pointer(), surface, &mut name, error))?;
            given.give(name)
        },
        "course_find_surface" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let name: CString = given.take("name")?;
            let mut surface: gp_surface = zeroed();
            check(|error| gp_course_find_surface(course.pointer(), name.as_ptr(), &mut surface, error))?;
            given.give(surface)
        },
        "integrator_name" => |given| unsafe {
            let integrator: gp_integrator = given.take("integrator")?;
            given.give(gp_integrator_name(integrator))
        },
        "world_get_settings" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut settings: gp_world_settings = zeroed();
            check(|error| gp_world_get_settings(world.pointer(), &mut settings, size_of::<gp_world_settings>(), error))?;
            given.give(settings)
        },
        "world_set_settings" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let settings: Option<gp_world_settings> = given.take("settings")?;
            check(|error| gp_world_set_settings(world.pointer(), pointer(&settings), error))?;
            Ok(done())
        },
        "world_create" => |given| unsafe {
            let course: Borrowed<gp_course> = given.take("course")?;
            let settings: Option<gp_world_settings> = given.take("settings")?;
            let mut world: *mut gp_world = zeroed();
            check(|error| gp_world_create(course.pointer(), pointer(&settings), &mut world, error))?;
            given.give(world)
        },
        "world_create_copy" => |given| unsafe {
            let source: Borrowed<gp_world> = given.take("source")?;
            let mut world: *mut gp_world = zeroed();
            check(|error| gp_world_create_copy(source.pointer(), &mut world, error))?;
            given.give(world)
        },
        "course_create_from_world" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut course: *mut gp_course = zeroed();
            check(|error| gp_course_create_from_world(world.pointer(), &mut course, error))?;
            given.give(course)
        },
        "world_set_course" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let course: Borrowed<gp_course> = given.take("course")?;
            check(|error| gp_world_set_course(world.pointer(), course.pointer(), error))?;
            Ok(done())
        },
        "world_advance" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let frame_seconds: f64 = given.take("frame_seconds")?;
            check(|error| gp_world_advance(world.pointer(), frame_seconds, error))?;
            Ok(done())
        },
        "world_step" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            check(|error| gp_world_step(world.pointer(), error))?;
            Ok(done())
        },
        "world_step_by" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_step_by(world.pointer(), seconds, error))?;
            Ok(done())
        },
        "world_get_progress" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut progress: gp_progress = zeroed();
            check(|error| gp_world_get_progress(world.pointer(), &mut progress, size_of::<gp_progress>(), error))?;
            given.give(progress)
        },
        "world_get_state_hash" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut hash: u64 = zeroed();
            check(|error| gp_world_get_state_hash(world.pointer(), &mut hash, error))?;
            given.give(hash)
        },
        "world_get_world_hash" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut hash: u64 = zeroed();
            check(|error| gp_world_get_world_hash(world.pointer(), &mut hash, error))?;
            given.give(hash)
        },
        "world_get_air" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let mut air: gp_air = zeroed();
            check(|error| gp_world_get_air(world.pointer(), &mut air, size_of::<gp_air>(), error))?;
            given.give(air)
        },
        "world_set_air" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let air: Option<gp_air> = given.take("air")?;
            check(|error| gp_world_set_air(world.pointer(), pointer(&air), error))?;
            Ok(done())
        },
        "world_get_wind" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let time: f64 = given.take("time")?;
            let height: f64 = given.take("height")?;
            let mut wind_mps: gp_vec3 = zeroed();
            check(|error| gp_world_get_wind(world.pointer(), time, height, &mut wind_mps, error))?;
            given.give(wind_mps)
        },
        "world_get_surface" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let surface: gp_surface = given.take("surface")?;
            let mut properties: gp_surface_properties = zeroed();
            check(|error| gp_world_get_surface(world.pointer(), surface, &mut properties, size_of::<gp_surface_properties>(), error))?;
            given.give(properties)
        },
        "world_set_surface" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let surface: gp_surface = given.take("surface")?;
            let properties: Option<gp_surface_properties> = given.take("properties")?;
            check(|error| gp_world_set_surface(world.pointer(), surface, pointer(&properties), error))?;
            Ok(done())
        },
        "world_apply_fit" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let text: CString = given.take("text")?;
            check(|error| gp_world_apply_fit(world.pointer(), text.as_ptr(), error))?;
            Ok(done())
        },
        "world_with_club_head" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            let mut result: gp_stroke = zeroed();
            check(|error| gp_world_with_club_head(world.pointer(), pointer(&stroke), &mut result, size_of::<gp_stroke>(), error))?;
            given.give(result)
        },
        "scene_open" => |given| unsafe {
            let path: CString = given.take("path")?;
            let model: gp_model = given.take("model")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut scene: *mut gp_scene = zeroed();
            check(|error| gp_scene_open(path.as_ptr(), model, pointer(&frame), &mut scene, error))?;
            given.give(scene)
        },
        "scene_read" => |given| unsafe {
            let files: Files = given.take("files")?;
            let model: gp_model = given.take("model")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut scene: *mut gp_scene = zeroed();
            check(|error| gp_scene_read(files.as_ptr(), files.len(), model, pointer(&frame), &mut scene, error))?;
            given.give(scene)
        },
        "scene_create_built_in" => |given| unsafe {
            let model: gp_model = given.take("model")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let mut scene: *mut gp_scene = zeroed();
            check(|error| gp_scene_create_built_in(model, pointer(&frame), &mut scene, error))?;
            given.give(scene)
        },
        "scene_get_files" => |given| unsafe {
            let scene: Borrowed<gp_scene> = given.take("scene")?;
            let items = list(|items, capacity, count, error| gp_scene_get_files(scene.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_create_from_scene" => |given| unsafe {
            let scene: Borrowed<gp_scene> = given.take("scene")?;
            let mut world: *mut gp_world = zeroed();
            check(|error| gp_world_create_from_scene(scene.pointer(), &mut world, error))?;
            given.give(world)
        },
        "motion_state_name" => |given| unsafe {
            let state: gp_motion_state = given.take("state")?;
            given.give(gp_motion_state_name(state))
        },
        "world_add_ball" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let position: gp_vec3 = given.take("position")?;
            let properties: Option<gp_ball_properties> = given.take("properties")?;
            let mut id: gp_ball_id = zeroed();
            check(|error| gp_world_add_ball(world.pointer(), position, pointer(&properties), &mut id, error))?;
            given.give(id)
        },
        "world_remove_ball" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            check(|error| gp_world_remove_ball(world.pointer(), id, error))?;
            Ok(done())
        },
        "world_get_balls" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = list(|items, capacity, count, error| gp_world_get_balls(world.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_get_ball" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let mut ball: gp_ball = zeroed();
            check(|error| gp_world_get_ball(world.pointer(), id, &mut ball, size_of::<gp_ball>(), error))?;
            given.give(ball)
        },
        "world_get_ball_at" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let time: f64 = given.take("time")?;
            let mut ball: gp_ball = zeroed();
            check(|error| gp_world_get_ball_at(world.pointer(), id, time, &mut ball, size_of::<gp_ball>(), error))?;
            given.give(ball)
        },
        "world_get_pose" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let mut pose: gp_pose = zeroed();
            check(|error| gp_world_get_pose(world.pointer(), id, &mut pose, error))?;
            given.give(pose)
        },
        "world_get_ball_properties" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let mut properties: gp_ball_properties = zeroed();
            check(|error| gp_world_get_ball_properties(world.pointer(), id, &mut properties, size_of::<gp_ball_properties>(), error))?;
            given.give(properties)
        },
        "world_set_ball_properties" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let properties: Option<gp_ball_properties> = given.take("properties")?;
            check(|error| gp_world_set_ball_properties(world.pointer(), id, pointer(&properties), error))?;
            Ok(done())
        },
        "world_resize_ball" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let radius: f64 = given.take("radius")?;
            check(|error| gp_world_resize_ball(world.pointer(), id, radius, error))?;
            Ok(done())
        },
        "world_strike" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            check(|error| gp_world_strike(world.pointer(), id, pointer(&stroke), error))?;
            Ok(done())
        },
        "world_place" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let position: gp_vec3 = given.take("position")?;
            check(|error| gp_world_place(world.pointer(), id, position, error))?;
            Ok(done())
        },
        "world_teleport" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let position: gp_vec3 = given.take("position")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            check(|error| gp_world_teleport(world.pointer(), id, position, velocity, error))?;
            Ok(done())
        },
        "world_apply_impulse" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let impulse: gp_vec3 = given.take("impulse")?;
            check(|error| gp_world_apply_impulse(world.pointer(), id, impulse, error))?;
            Ok(done())
        },
        "world_set_ball_velocity" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            check(|error| gp_world_set_ball_velocity(world.pointer(), id, velocity, error))?;
            Ok(done())
        },
        "world_set_ball_spin" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let spin: gp_vec3 = given.take("spin")?;
            check(|error| gp_world_set_ball_spin(world.pointer(), id, spin, error))?;
            Ok(done())
        },
        "world_get_put_back_place" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let mut position: gp_vec3 = zeroed();
            check(|error| gp_world_get_put_back_place(world.pointer(), id, &mut position, error))?;
            given.give(position)
        },
        "world_set_put_back_place" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let position: gp_vec3 = given.take("position")?;
            check(|error| gp_world_set_put_back_place(world.pointer(), id, position, error))?;
            Ok(done())
        },
        "event_kind_name" => |given| unsafe {
            let kind: gp_event_kind = given.take("kind")?;
            given.give(gp_event_kind_name(kind))
        },
        "world_drain_events" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = drain(|items, capacity, count, error| gp_world_drain_events(world.pointer(), items, capacity, size_of::<gp_event>(), count, error))?;
            given.give(items)
        },
        "world_add_cup" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let cup: Option<gp_cup> = given.take("cup")?;
            let mut id: gp_cup_id = zeroed();
            check(|error| gp_world_add_cup(world.pointer(), pointer(&cup), &mut id, error))?;
            given.give(id)
        },
        "world_remove_cup" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_cup_id = given.take("id")?;
            check(|error| gp_world_remove_cup(world.pointer(), id, error))?;
            Ok(done())
        },
        "world_get_cups" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = list(|items, capacity, count, error| gp_world_get_cups(world.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_get_cup" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_cup_id = given.take("id")?;
            let mut cup: gp_cup = zeroed();
            check(|error| gp_world_get_cup(world.pointer(), id, &mut cup, size_of::<gp_cup>(), error))?;
            given.give(cup)
        },
        "world_get_cup_pose" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_cup_id = given.take("id")?;
            let mut pose: gp_pose = zeroed();
            check(|error| gp_world_get_cup_pose(world.pointer(), id, &mut pose, error))?;
            given.give(pose)
        },
        "world_add_obstacle" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let def: Option<gp_obstacle_def> = given.take("def")?;
            let mesh: Borrowed<gp_mesh> = given.take("mesh")?;
            let mut id: gp_obstacle_id = zeroed();
            check(|error| gp_world_add_obstacle(world.pointer(), pointer(&def), mesh.pointer(), &mut id, error))?;
            given.give(id)
        },
        "world_add_compound_obstacle" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let def: Option<gp_obstacle_def> = given.take("def")?;
            let meshes: Handles<gp_mesh> = given.take("meshes")?;
            let mut id: gp_obstacle_id = zeroed();
            check(|error| gp_world_add_compound_obstacle(world.pointer(), pointer(&def), meshes.as_ptr(), meshes.len(), &mut id, error))?;
            given.give(id)
        },
        "world_remove_obstacle" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            check(|error| gp_world_remove_obstacle(world.pointer(), id, error))?;
            Ok(done())
        },
        "world_get_obstacles" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = list(|items, capacity, count, error| gp_world_get_obstacles(world.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_get_obstacle" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let mut obstacle: gp_obstacle = zeroed();
            check(|error| gp_world_get_obstacle(world.pointer(), id, &mut obstacle, size_of::<gp_obstacle>(), error))?;
            given.give(obstacle)
        },
        "world_get_obstacle_pose" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let mut pose: gp_pose = zeroed();
            check(|error| gp_world_get_obstacle_pose(world.pointer(), id, &mut pose, error))?;
            given.give(pose)
        },
        "world_get_obstacle_triangles" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let items = list(|items, capacity, count, error| gp_world_get_obstacle_triangles(world.pointer(), id, items, capacity, size_of::<gp_triangle>(), count, error))?;
            given.give(items)
        },
        "world_set_obstacle_enabled" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let enabled: Bool = given.take("enabled")?;
            check(|error| gp_world_set_obstacle_enabled(world.pointer(), id, enabled, error))?;
            Ok(done())
        },
        "world_set_obstacle_group" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let group: u32 = given.take("group")?;
            check(|error| gp_world_set_obstacle_group(world.pointer(), id, group, error))?;
            Ok(done())
        },
        "world_set_obstacle_one_way" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let direction: gp_vec3 = given.take("direction")?;
            check(|error| gp_world_set_obstacle_one_way(world.pointer(), id, direction, error))?;
            Ok(done())
        },
        "world_set_obstacle_surface_velocity" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            check(|error| gp_world_set_obstacle_surface_velocity(world.pointer(), id, velocity, error))?;
            Ok(done())
        },
        "world_get_prop_state" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let mut state: gp_prop_state = zeroed();
            check(|error| gp_world_get_prop_state(world.pointer(), id, &mut state, size_of::<gp_prop_state>(), error))?;
            given.give(state)
        },
        "world_set_prop_state" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let travel: f64 = given.take("travel")?;
            let rate: f64 = given.take("rate")?;
            check(|error| gp_world_set_prop_state(world.pointer(), id, travel, rate, error))?;
            Ok(done())
        },
        "world_sync_prop" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let pose: gp_pose = given.take("pose")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            let angular_velocity: gp_vec3 = given.take("angular_velocity")?;
            check(|error| gp_world_sync_prop(world.pointer(), id, pose, velocity, angular_velocity, error))?;
            Ok(done())
        },
        "world_take_prop_impulse" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let mut impulse: gp_prop_impulse = zeroed();
            check(|error| gp_world_take_prop_impulse(world.pointer(), id, &mut impulse, size_of::<gp_prop_impulse>(), error))?;
            given.give(impulse)
        },
        "world_add_zone" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let def: Option<gp_zone_def> = given.take("def")?;
            let mut id: gp_zone_id = zeroed();
            check(|error| gp_world_add_zone(world.pointer(), pointer(&def), &mut id, error))?;
            given.give(id)
        },
        "world_set_zone" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let def: Option<gp_zone_def> = given.take("def")?;
            check(|error| gp_world_set_zone(world.pointer(), id, pointer(&def), error))?;
            Ok(done())
        },
        "world_remove_zone" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            check(|error| gp_world_remove_zone(world.pointer(), id, error))?;
            Ok(done())
        },
        "world_get_zones" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = list(|items, capacity, count, error| gp_world_get_zones(world.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_get_zone" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let mut zone: gp_zone = zeroed();
            check(|error| gp_world_get_zone(world.pointer(), id, &mut zone, size_of::<gp_zone>(), error))?;
            given.give(zone)
        },
        "world_get_zone_pose" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let mut pose: gp_pose = zeroed();
            check(|error| gp_world_get_zone_pose(world.pointer(), id, &mut pose, error))?;
            given.give(pose)
        },
        "world_set_obstacle_motion" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let motion: Option<gp_motion> = given.take("motion")?;
            let keyframes: Vec<gp_keyframe> = given.take("keyframes")?;
            check(|error| gp_world_set_obstacle_motion(world.pointer(), id, pointer(&motion), keyframes.as_ptr(), keyframes.len(), error))?;
            Ok(done())
        },
        "world_set_obstacle_velocity" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            let angular_velocity: gp_vec3 = given.take("angular_velocity")?;
            check(|error| gp_world_set_obstacle_velocity(world.pointer(), id, velocity, angular_velocity, error))?;
            Ok(done())
        },
        "world_move_obstacle_to" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_move_obstacle_to(world.pointer(), id, target, seconds, error))?;
            Ok(done())
        },
        "world_move_obstacle_through" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_move_obstacle_through(world.pointer(), id, target, seconds, error))?;
            Ok(done())
        },
        "world_set_zone_motion" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let motion: Option<gp_motion> = given.take("motion")?;
            let keyframes: Vec<gp_keyframe> = given.take("keyframes")?;
            check(|error| gp_world_set_zone_motion(world.pointer(), id, pointer(&motion), keyframes.as_ptr(), keyframes.len(), error))?;
            Ok(done())
        },
        "world_move_zone_to" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_move_zone_to(world.pointer(), id, target, seconds, error))?;
            Ok(done())
        },
        "world_move_zone_through" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_move_zone_through(world.pointer(), id, target, seconds, error))?;
            Ok(done())
        },
        "world_queue_obstacle_move" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let delay: f64 = given.take("delay")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_queue_obstacle_move(world.pointer(), id, target, delay, seconds, error))?;
            Ok(done())
        },
        "world_get_obstacle_target" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_obstacle_id = given.take("id")?;
            let mut target: gp_target = zeroed();
            check(|error| gp_world_get_obstacle_target(world.pointer(), id, &mut target, size_of::<gp_target>(), error))?;
            given.give(target)
        },
        "world_queue_zone_move" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let target: gp_pose = given.take("target")?;
            let delay: f64 = given.take("delay")?;
            let seconds: f64 = given.take("seconds")?;
            check(|error| gp_world_queue_zone_move(world.pointer(), id, target, delay, seconds, error))?;
            Ok(done())
        },
        "world_get_zone_target" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_zone_id = given.take("id")?;
            let mut target: gp_target = zeroed();
            check(|error| gp_world_get_zone_target(world.pointer(), id, &mut target, size_of::<gp_target>(), error))?;
            given.give(target)
        },
        "world_set_key" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let kind: gp_object_kind = given.take("kind")?;
            let id: u64 = given.take("id")?;
            let key: u64 = given.take("key")?;
            check(|error| gp_world_set_key(world.pointer(), kind, id, key, error))?;
            Ok(done())
        },
        "world_find_key" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let kind: gp_object_kind = given.take("kind")?;
            let key: u64 = given.take("key")?;
            let mut id: u64 = zeroed();
            check(|error| gp_world_find_key(world.pointer(), kind, key, &mut id, error))?;
            given.give(id)
        },
        "world_get_contacts" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let items = list(|items, capacity, count, error| gp_world_get_contacts(world.pointer(), id, items, capacity, size_of::<gp_contact>(), count, error))?;
            given.give(items)
        },
        "world_get_nearby_triangles" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let items = list(|items, capacity, count, error| gp_world_get_nearby_triangles(world.pointer(), id, items, capacity, size_of::<gp_triangle>(), count, error))?;
            given.give(items)
        },
        "world_cast_ray" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let origin: gp_vec3 = given.take("origin")?;
            let direction: gp_vec3 = given.take("direction")?;
            let length: f64 = given.take("length")?;
            let mut hit: gp_hit = zeroed();
            check(|error| gp_world_cast_ray(world.pointer(), origin, direction, length, &mut hit, size_of::<gp_hit>(), error))?;
            given.give(hit)
        },
        "world_cast_sphere" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let origin: gp_vec3 = given.take("origin")?;
            let direction: gp_vec3 = given.take("direction")?;
            let length: f64 = given.take("length")?;
            let radius: f64 = given.take("radius")?;
            let mut hit: gp_hit = zeroed();
            check(|error| gp_world_cast_sphere(world.pointer(), origin, direction, length, radius, &mut hit, size_of::<gp_hit>(), error))?;
            given.give(hit)
        },
        "world_cast" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let origin: gp_vec3 = given.take("origin")?;
            let direction: gp_vec3 = given.take("direction")?;
            let length: f64 = given.take("length")?;
            let radius: f64 = given.take("radius")?;
            let filter: Option<gp_cast_filter> = given.take("filter")?;
            let mut hit: gp_hit = zeroed();
            check(|error| gp_world_cast(world.pointer(), origin, direction, length, radius, pointer(&filter), &mut hit, size_of::<gp_hit>(), error))?;
            given.give(hit)
        },
        "spheres_overlap" => |given| unsafe {
            let a: gp_vec3 = given.take("a")?;
            let radius_a: f64 = given.take("radius_a")?;
            let b: gp_vec3 = given.take("b")?;
            let radius_b: f64 = given.take("radius_b")?;
            given.give(gp_spheres_overlap(a, radius_a, b, radius_b))
        },
        "world_get_flight_derivative" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let time: f64 = given.take("time")?;
            let position: gp_vec3 = given.take("position")?;
            let velocity: gp_vec3 = given.take("velocity")?;
            let spin: gp_vec3 = given.take("spin")?;
            let mut derivative: gp_flight_derivative = zeroed();
            check(|error| gp_world_get_flight_derivative(world.pointer(), id, time, position, velocity, spin, &mut derivative, size_of::<gp_flight_derivative>(), error))?;
            given.give(derivative)
        },
        "world_get_snapshot" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let items = list(|items, capacity, count, error| gp_world_get_snapshot(world.pointer(), items, capacity, count, error))?;
            given.give(Bytes(items))
        },
        "world_restore" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let bytes: Bytes = given.take("bytes")?;
            check(|error| gp_world_restore(world.pointer(), bytes.as_ptr(), bytes.len(), error))?;
            Ok(done())
        },
        "world_predict" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            let settings: Option<gp_prediction_settings> = given.take("settings")?;
            let mut prediction: *mut gp_prediction = zeroed();
            check(|error| gp_world_predict(world.pointer(), id, pointer(&stroke), pointer(&settings), &mut prediction, error))?;
            given.give(prediction)
        },
        "world_predict_aimed" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            let aim_deg: f64 = given.take("aim_deg")?;
            let mut summary: gp_aimed_summary = zeroed();
            check(|error| gp_world_predict_aimed(world.pointer(), id, pointer(&stroke), aim_deg, &mut summary, size_of::<gp_aimed_summary>(), error))?;
            given.give(summary)
        },
        "prediction_get_path" => |given| unsafe {
            let prediction: Borrowed<gp_prediction> = given.take("prediction")?;
            let items = list(|items, capacity, count, error| gp_prediction_get_path(prediction.pointer(), items, capacity, size_of::<gp_path_point>(), count, error))?;
            given.give(items)
        },
        "prediction_get_events" => |given| unsafe {
            let prediction: Borrowed<gp_prediction> = given.take("prediction")?;
            let items = list(|items, capacity, count, error| gp_prediction_get_events(prediction.pointer(), items, capacity, size_of::<gp_event>(), count, error))?;
            given.give(items)
        },
        "prediction_get_end" => |given| unsafe {
            let prediction: Borrowed<gp_prediction> = given.take("prediction")?;
            let mut ball: gp_ball = zeroed();
            check(|error| gp_prediction_get_end(prediction.pointer(), &mut ball, size_of::<gp_ball>(), error))?;
            given.give(ball)
        },
        "prediction_get_summary" => |given| unsafe {
            let prediction: Borrowed<gp_prediction> = given.take("prediction")?;
            let mut summary: gp_shot_summary = zeroed();
            check(|error| gp_prediction_get_summary(prediction.pointer(), &mut summary, size_of::<gp_shot_summary>(), error))?;
            given.give(summary)
        },
        "batch_create" => |given| unsafe {
            let threads: u32 = given.take("threads")?;
            let mut batch: *mut gp_batch = zeroed();
            check(|error| gp_batch_create(threads, &mut batch, error))?;
            given.give(batch)
        },
        "batch_get_threads" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            given.give(gp_batch_get_threads(batch.pointer()))
        },
        "batch_disperse" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let first: usize = given.take("first")?;
            let count: usize = given.take("count")?;
            let mut dispersion: gp_dispersion = zeroed();
            check(|error| gp_batch_disperse(batch.pointer(), world.pointer(), id, pointer(&stroke), pointer(&scatter), first, count, &mut dispersion, size_of::<gp_dispersion>(), zeroed(), zeroed(), zeroed(), zeroed(), error))?;
            given.give(dispersion)
        },
        "batch_play" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let strokes: Vec<gp_stroke> = given.take("strokes")?;
            let positions: Vec<gp_vec3> = given.take("positions")?;
            let settings: Option<gp_prediction_settings> = given.take("settings")?;
            let items = list(|items, capacity, count, error| gp_batch_play(batch.pointer(), world.pointer(), id, strokes.as_ptr(), strokes.len(), positions.as_ptr(), positions.len(), pointer(&settings), items, capacity, size_of::<gp_played_shot>(), count, error))?;
            given.give(items)
        },
        "player_create" => |given| unsafe {
            let mut player: *mut gp_player = zeroed();
            check(|error| gp_player_create(&mut player, error))?;
            given.give(player)
        },
        "player_create_tour" => |given| unsafe {
            let mut player: *mut gp_player = zeroed();
            check(|error| gp_player_create_tour(&mut player, error))?;
            given.give(player)
        },
        "player_create_from_scene" => |given| unsafe {
            let scene: Borrowed<gp_scene> = given.take("scene")?;
            let mut player: *mut gp_player = zeroed();
            check(|error| gp_player_create_from_scene(scene.pointer(), &mut player, error))?;
            given.give(player)
        },
        "player_add_shot" => |given| unsafe {
            let player: Borrowed<gp_player> = given.take("player")?;
            let club: gp_club = given.take("club")?;
            let speed_mps: f64 = given.take("speed_mps")?;
            let launch_deg: f64 = given.take("launch_deg")?;
            let direction_deg: f64 = given.take("direction_deg")?;
            let spin_rpm: f64 = given.take("spin_rpm")?;
            let spin_axis_deg: f64 = given.take("spin_axis_deg")?;
            check(|error| gp_player_add_shot(player.pointer(), club, speed_mps, launch_deg, direction_deg, spin_rpm, spin_axis_deg, error))?;
            Ok(done())
        },
        "player_set_putting" => |given| unsafe {
            let player: Borrowed<gp_player> = given.take("player")?;
            let direction_deg: f64 = given.take("direction_deg")?;
            let speed: f64 = given.take("speed")?;
            check(|error| gp_player_set_putting(player.pointer(), direction_deg, speed, error))?;
            Ok(done())
        },
        "player_get_clubs" => |given| unsafe {
            let player: Borrowed<gp_player> = given.take("player")?;
            let items = list(|items, capacity, count, error| gp_player_get_clubs(player.pointer(), items, capacity, count, error))?;
            given.give(items)
        },
        "world_get_player_stroke" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let player: Borrowed<gp_player> = given.take("player")?;
            let club: gp_club = given.take("club")?;
            let power: f64 = given.take("power")?;
            let direction_deg: f64 = given.take("direction_deg")?;
            let seed: u64 = given.take("seed")?;
            let mut stroke: gp_stroke = zeroed();
            check(|error| gp_world_get_player_stroke(world.pointer(), id, player.pointer(), club, power, direction_deg, seed, &mut stroke, size_of::<gp_stroke>(), error))?;
            given.give(stroke)
        },
        "batch_disperse_for" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let player: Borrowed<gp_player> = given.take("player")?;
            let club: gp_club = given.take("club")?;
            let power: f64 = given.take("power")?;
            let direction_deg: f64 = given.take("direction_deg")?;
            let seed: u64 = given.take("seed")?;
            let trials: u32 = given.take("trials")?;
            let mut dispersion: gp_dispersion = zeroed();
            check(|error| gp_batch_disperse_for(batch.pointer(), world.pointer(), id, player.pointer(), club, power, direction_deg, seed, trials, &mut dispersion, size_of::<gp_dispersion>(), error))?;
            given.give(dispersion)
        },
        "batch_map_strokes" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let cup: gp_cup_id = given.take("cup")?;
            let clubs: Vec<gp_club> = given.take("clubs")?;
            let player: Borrowed<gp_player> = given.take("player")?;
            let settings: Option<gp_map_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut map: *mut gp_stroke_map = zeroed();
            check(|error| gp_batch_map_strokes(batch.pointer(), world.pointer(), id, cup, clubs.as_ptr(), clubs.len(), player.pointer(), pointer(&settings), pointer(&scatter), &mut map, error))?;
            given.give(map)
        },
        "stroke_map_get_expected_strokes" => |given| unsafe {
            let map: Borrowed<gp_stroke_map> = given.take("map")?;
            let place: gp_vec3 = given.take("place")?;
            let lie: gp_surface = given.take("lie")?;
            let mut strokes: f64 = zeroed();
            check(|error| gp_stroke_map_get_expected_strokes(map.pointer(), place, lie, &mut strokes, error))?;
            given.give(strokes)
        },
        "stroke_map_get_cell_at" => |given| unsafe {
            let map: Borrowed<gp_stroke_map> = given.take("map")?;
            let place: gp_vec3 = given.take("place")?;
            let mut cell: gp_map_cell = zeroed();
            check(|error| gp_stroke_map_get_cell_at(map.pointer(), place, &mut cell, size_of::<gp_map_cell>(), error))?;
            given.give(cell)
        },
        "stroke_map_get_cells" => |given| unsafe {
            let map: Borrowed<gp_stroke_map> = given.take("map")?;
            let items = list(|items, capacity, count, error| gp_stroke_map_get_cells(map.pointer(), items, capacity, size_of::<gp_map_cell>(), count, error))?;
            given.give(items)
        },
        "batch_start_map" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let cup: gp_cup_id = given.take("cup")?;
            let clubs: Vec<gp_club> = given.take("clubs")?;
            let player: Borrowed<gp_player> = given.take("player")?;
            let settings: Option<gp_map_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut solver: *mut gp_map_solver = zeroed();
            check(|error| gp_batch_start_map(batch.pointer(), world.pointer(), id, cup, clubs.as_ptr(), clubs.len(), player.pointer(), pointer(&settings), pointer(&scatter), &mut solver, error))?;
            given.give(solver)
        },
        "map_solver_run" => |given| unsafe {
            let solver: Borrowed<gp_map_solver> = given.take("solver")?;
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let mut progress: f64 = zeroed();
            check(|error| gp_map_solver_run(solver.pointer(), batch.pointer(), &mut progress, error))?;
            given.give(progress)
        },
        "map_solver_finish" => |given| unsafe {
            let solver: Borrowed<gp_map_solver> = given.take("solver")?;
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let mut map: *mut gp_stroke_map = zeroed();
            check(|error| gp_map_solver_finish(solver.pointer(), batch.pointer(), &mut map, error))?;
            given.give(map)
        },
        "batch_aim_putt" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let cup: gp_cup_id = given.take("cup")?;
            let settings: Option<gp_aim_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut stroke: gp_stroke = zeroed();
            let mut aim: gp_aim = zeroed();
            check(|error| gp_batch_aim_putt(batch.pointer(), world.pointer(), id, cup, pointer(&settings), pointer(&scatter), &mut stroke, size_of::<gp_stroke>(), &mut aim, size_of::<gp_aim>(), error))?;
            Ok(dictionary(&[("stroke", given.give(stroke)?), ("aim", given.give(aim)?)]))
        },
        "batch_aim_shot" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let target: gp_vec3 = given.take("target")?;
            let clubs: Vec<gp_club> = given.take("clubs")?;
            let settings: Option<gp_aim_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut stroke: gp_stroke = zeroed();
            let mut aim: gp_aim = zeroed();
            check(|error| gp_batch_aim_shot(batch.pointer(), world.pointer(), id, target, clubs.as_ptr(), clubs.len(), pointer(&settings), pointer(&scatter), &mut stroke, size_of::<gp_stroke>(), &mut aim, size_of::<gp_aim>(), error))?;
            Ok(dictionary(&[("stroke", given.give(stroke)?), ("aim", given.give(aim)?)]))
        },
        "aim_search_create" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let goal: Option<gp_goal> = given.take("goal")?;
            let clubs: Vec<gp_club> = given.take("clubs")?;
            let settings: Option<gp_aim_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut search: *mut gp_aim_search = zeroed();
            check(|error| gp_aim_search_create(world.pointer(), id, pointer(&goal), clubs.as_ptr(), clubs.len(), pointer(&settings), pointer(&scatter), &mut search, error))?;
            given.give(search)
        },
        "aim_search_create_for_player" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let goal: Option<gp_goal> = given.take("goal")?;
            let player: Borrowed<gp_player> = given.take("player")?;
            let clubs: Vec<gp_club> = given.take("clubs")?;
            let settings: Option<gp_aim_settings> = given.take("settings")?;
            let scatter: Option<gp_scatter> = given.take("scatter")?;
            let mut search: *mut gp_aim_search = zeroed();
            check(|error| gp_aim_search_create_for_player(world.pointer(), id, pointer(&goal), player.pointer(), clubs.as_ptr(), clubs.len(), pointer(&settings), pointer(&scatter), &mut search, error))?;
            given.give(search)
        },
        "aim_search_create_with_map" => |given| unsafe {
            let world: Borrowed<gp_world> = given.take("world")?;
            let id: gp_ball_id = given.take("id")?;
            let map: Borrowed<gp_stroke_map> = given.take("map")?;
            let settings: Option<gp_aim_settings> = given.take("settings")?;
            let mut search: *mut gp_aim_search = zeroed();
            check(|error| gp_aim_search_create_with_map(world.pointer(), id, map.pointer(), pointer(&settings), &mut search, error))?;
            given.give(search)
        },
        "aim_search_run" => |given| unsafe {
            let search: Borrowed<gp_aim_search> = given.take("search")?;
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let trials: u32 = given.take("trials")?;
            let mut finished: Bool = zeroed();
            check(|error| gp_aim_search_run(search.pointer(), batch.pointer(), trials, &mut finished, error))?;
            given.give(finished)
        },
        "aim_search_get_best" => |given| unsafe {
            let search: Borrowed<gp_aim_search> = given.take("search")?;
            let mut stroke: gp_stroke = zeroed();
            let mut aim: gp_aim = zeroed();
            check(|error| gp_aim_search_get_best(search.pointer(), &mut stroke, size_of::<gp_stroke>(), &mut aim, size_of::<gp_aim>(), error))?;
            Ok(dictionary(&[("stroke", given.give(stroke)?), ("aim", given.give(aim)?)]))
        },
        "batch_fit" => |given| unsafe {
            let batch: Borrowed<gp_batch> = given.take("batch")?;
            let world: Borrowed<gp_world> = given.take("world")?;
            let strokes: Vec<gp_stroke> = given.take("strokes")?;
            let measured: Vec<gp_measured_shot> = given.take("measured")?;
            let airs: Vec<gp_air> = given.take("airs")?;
            let settings: Option<gp_fit_settings> = given.take("settings")?;
            let mut fit: *mut gp_fit = zeroed();
            check(|error| gp_batch_fit(batch.pointer(), world.pointer(), strokes.as_ptr(), strokes.len(), measured.as_ptr(), measured.len(), airs.as_ptr(), airs.len(), pointer(&settings), &mut fit, error))?;
            given.give(fit)
        },
        "fit_get_text" => |given| unsafe {
            let fit: Borrowed<gp_fit> = given.take("fit")?;
            let mut text: *const c_char = zeroed();
            check(|error| gp_fit_get_text(fit.pointer(), &mut text, error))?;
            given.give(text)
        },
        "fit_get_scores" => |given| unsafe {
            let fit: Borrowed<gp_fit> = given.take("fit")?;
            let items = list(|items, capacity, count, error| gp_fit_get_scores(fit.pointer(), items, capacity, size_of::<gp_fit_score>(), count, error))?;
            given.give(items)
        },
        "study_integrators" => |given| unsafe {
            let stroke: Option<gp_stroke> = given.take("stroke")?;
            let tick_rates: Vec<f64> = given.take("tick_rates")?;
            let air: Option<gp_air> = given.take("air")?;
            let ball: Option<gp_ball_properties> = given.take("ball")?;
            let frame: Option<gp_frame> = given.take("frame")?;
            let items = list(|items, capacity, count, error| gp_study_integrators(pointer(&stroke), tick_rates.as_ptr(), tick_rates.len(), pointer(&air), pointer(&ball), pointer(&frame), items, capacity, size_of::<gp_integrator_trial>(), count, error))?;
            given.give(items)
        },
        _ => return None,
    })
}
