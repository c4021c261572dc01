/* The pinned scenes of scenes.rs, from C. It needs no C library, so it runs as bare WebAssembly. */
#include <golfphys.h>

#define INIT(type, name) type name; type##_init(&name, sizeof name)

/* No call clears it, so one look at the end finds any failure. */
static gp_error error;
static gp_error *const e = &error;
static char report[2048];
static size_t length;
static uint64_t hash;
static gp_batch *batch;

static void word(uint64_t bits) {
    hash = (hash ^ bits) * 0x100000001b3u;
    hash ^= hash >> 32;
}

static void number(double value) {
    union { double value; uint64_t bits; } pun = {value};
    word(pun.bits);
}

static void say(const char *text) {
    while (*text) report[length++] = *text++;
    report[length++] = ' ';
}

static void pin(const char *name) {
    say(name);
    for (int shift = 60; shift >= 0; shift -= 4) report[length++] = "0123456789abcdef"[hash >> shift & 15];
    report[length++] = '\n';
    hash = 0;
}

static void play(gp_world *world, int frames) {
    while (frames-- > 0 && !error.status) {
        gp_ball_id balls[8];
        gp_event event;
        gp_pose pose;
        uint64_t state = 0;
        size_t count = 0;
        gp_world_advance(world, 0.02, e);
        gp_world_get_state_hash(world, &state, e);
        word(state);
        gp_world_get_balls(world, balls, 8, &count, e);
        for (size_t i = 0; i < count && !gp_world_get_pose(world, balls[i], &pose, e); i++) {
            number(pose.position.x), number(pose.position.y), number(pose.position.z);
            number(pose.orientation.x), number(pose.orientation.w);
        }
        while (!gp_world_drain_events(world, &event, 1, sizeof event, &count, e) && count)
            number(event.time), number(event.approach_speed);
    }
}

static gp_world *world_on(gp_surface ground, double height, const gp_mesh *mesh, gp_model model,
                          gp_integrator integrator) {
    gp_course *course = NULL;
    gp_world *world = NULL;
    INIT(gp_course_def, def);
    def.has_ground = 1, def.ground_surface = ground, def.ground_height = height;
    def.meshes = &mesh, def.mesh_count = mesh != NULL;
    INIT(gp_world_settings, settings);
    settings.model = model, settings.integrator = integrator;
    gp_course_create(&def, &course, e);
    gp_world_create(course, &settings, &world, e);
    gp_course_destroy(course);
    return world;
}

static gp_ball_id add_ball(gp_world *world, double x, double y, double z) {
    gp_ball_id ball = 0;
    gp_world_add_ball(world, (gp_vec3){x, y, z}, NULL, &ball, e);
    return ball;
}

static gp_stroke launch(double speed, double angle, double spin, double axis) {
    INIT(gp_stroke, stroke);
    stroke.kind = GP_STROKE_LAUNCH, stroke.speed_mps = speed, stroke.launch_deg = angle;
    stroke.spin_rpm = spin, stroke.spin_axis_deg = axis;
    return stroke;
}

static void slice_in_gusts(gp_model model, gp_integrator integrator) {
    gp_world *world = world_on(GP_SURFACE_FAIRWAY, 0, NULL, model, integrator);
    INIT(gp_weather, weather);
    INIT(gp_air, air);
    gp_weather_set_altitude(&weather, 1600, e);
    gp_air_set_weather(&air, &weather, e);
    air.wind_mps = (gp_vec3){3, 0, 2}, air.wind_roughness_m = 0.03;
    air.gust_speed_mps = 4, air.gust_seed = 7;
    gp_world_set_air(world, &air, e);
    gp_stroke stroke = launch(70, 12, 2600, 11);
    stroke.direction_deg = -3;
    gp_world_strike(world, add_ball(world, 0, 0.03, 0), &stroke, e);
    play(world, 750);
    gp_world_destroy(world);
}

static gp_mesh *fan(const float *corners, size_t count, gp_surface surface) {
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    gp_mesh *mesh = NULL;
    INIT(gp_mesh_def, def);
    def.vertices = corners, def.vertex_count = count, def.surface = surface;
    def.indices = indices, def.triangle_count = count - 2;
    gp_mesh_create(&def, NULL, &mesh, e);
    return mesh;
}

static gp_world *green(gp_model model, gp_cup_id *id) {
    static const float corners[] = {-2, 0, 2, 2, 0.125, 2, 2, 0, -4, -2, 0.0625, -4};
    gp_mesh *mesh = fan(corners, 4, GP_SURFACE_GREEN);
    gp_world *world = world_on(GP_SURFACE_WATER, -1, mesh, model, GP_INTEGRATOR_ADAPTIVE);
    INIT(gp_cup, cup);
    cup.position = (gp_vec3){0, 0.01, -2};
    gp_world_add_cup(world, &cup, id, e);
    gp_mesh_destroy(mesh);
    return world;
}

static void mini_golf(gp_model model) {
    static const float corners[] = {-0.6f, -0.2f, 0, 0.6f, -0.2f, 0, 0, 0.8f, 0};
    static unsigned char saved[1 << 16];
    gp_world *world = green(model, NULL);
    gp_mesh *blade = fan(corners, 3, GP_SURFACE_WALL);
    gp_obstacle_id id = 0;
    size_t count = 0;
    INIT(gp_obstacle_def, sails);
    sails.shape = GP_SHAPE_MESH, sails.pose.position.z = -1, sails.angular_velocity.y = 2;
    gp_world_add_obstacle(world, &sails, blade, NULL, e);
    INIT(gp_obstacle_def, block);
    block.half_extents = (gp_vec3){0.5, 0.2, 0.1}, block.pose.position.z = -3;
    gp_world_add_obstacle(world, &block, NULL, &id, e);
    block.pose.position.z = -2.4;
    gp_world_move_obstacle_to(world, id, gp_pose_turned(block.pose, (gp_vec3){0, 0.7, 0}), 3, e);
    INIT(gp_zone_def, bush);
    bush.shape = GP_SHAPE_SPHERE, bush.radius = 0.3, bush.drag_per_m = 0.5;
    gp_world_add_zone(world, &bush, NULL, e);
    for (int i = 0; i < 7; i++) { /* These sums are exact, so a fused multiply-add changes nothing. */
        INIT(gp_stroke, stroke);
        stroke.velocity = (gp_vec3){0.75 - 0.25 * i, 0, -2 - i / 64.0};
        gp_world_strike(world, add_ball(world, 0.25 * i - 0.75, 0.1, 1), &stroke, e);
    }
    play(world, 100);
    if (!gp_world_get_snapshot(world, saved, sizeof saved, &count, e))
        for (size_t i = 0; i < count; i++) word(saved[i]);
    play(world, 200);
    gp_mesh_destroy(blade);
    gp_world_destroy(world);
}

static void built_in_hole(void) {
    static const gp_club clubs[] = {GP_CLUB_DRIVER, GP_CLUB_7_IRON, GP_CLUB_SAND_WEDGE};
    gp_scene *scene = NULL;
    gp_world *world = NULL;
    gp_ball_id ball = 0;
    size_t count;
    gp_scene_create_built_in(GP_MODEL_OF_SCENE, NULL, &scene, e);
    gp_world_create_from_scene(scene, &world, e);
    gp_world_get_balls(world, &ball, 1, &count, e);
    for (int i = 0; i < 3; i++) {
        INIT(gp_stroke, swing);
        swing.kind = GP_STROKE_SWING, swing.club = clubs[i], swing.power = 0.95, swing.face_deg = 0.5;
        gp_world_strike(world, ball, &swing, e);
        play(world, 1000);
    }
    gp_scene_destroy(scene);
    gp_world_destroy(world);
}

static void flights(void) {
    static gp_stroke strokes[37];
    static gp_flight flown[37];
    for (int n = 0; n < 37; n++) strokes[n] = launch(75 - n, 8 + n, 2000 + 200 * n, n - 9);
    gp_batch_fly(batch, strokes, 37, NULL, 0, NULL, NULL, flown, sizeof flown[0], e);
    for (gp_flight *f = flown; f < flown + 37; f++)
        number(f->carry), number(f->side), number(f->apex), number(f->landing_angle_deg);
}

static void aimed_putt(void) {
    static gp_stroke putt;
    static gp_aim aim;
    static gp_dispersion pattern;
    gp_cup_id cup = 0;
    gp_world *world = green(GP_MODEL_REALISTIC, &cup);
    gp_ball_id ball = add_ball(world, 1, 0.125, 1);
    play(world, 100);
    gp_batch_aim_putt(batch, world, ball, cup, NULL, NULL, &putt, sizeof putt, &aim, sizeof aim, e);
    gp_batch_disperse(batch, world, ball, &putt, NULL, 0, 20, &pattern, sizeof pattern, NULL, 0, NULL, 0, e);
    number(aim.direction_margin_deg), number(pattern.holed), number(pattern.spread);
    gp_world_strike(world, ball, &putt, e);
    play(world, 400);
    gp_world_destroy(world);
}

const char *pinned_report(void) {
    gp_batch_create(3, &batch, e);
    hash = gp_physics_version(), pin("physics-version");
    for (gp_model model = 0; gp_model_name(model); model++) {
        for (gp_integrator rule = 0; gp_integrator_name(rule); rule++)
            slice_in_gusts(model, rule), say(gp_model_name(model)), pin(gp_integrator_name(rule));
        mini_golf(model), say(gp_model_name(model)), pin("mini-golf");
    }
    built_in_hole(), pin("built-in-hole");
    flights(), pin("flights");
    aimed_putt(), pin("aimed-putt");
    gp_batch_destroy(batch);
    return error.status ? error.message : report;
}

#if __STDC_HOSTED__
#include <stdio.h>

int main(void) { return fputs(pinned_report(), stdout) < 0; }
#endif
