/* One sliced shot, and one piece of each kind of geometry, are the same in every engine's frame. */
#include "check.h"

/* Each engine's right, up and forward, as its own manual gives them. */
typedef struct {
    gp_frame_preset preset;
    gp_vec3 right, up, forward;
    double units_per_metre;
} engine;

static const engine ENGINES[] = {
    {GP_FRAME_GLTF, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}, 1},
    {GP_FRAME_GODOT, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}, 1},
    {GP_FRAME_UNITY, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1},
    {GP_FRAME_UNREAL, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, 100},
    {GP_FRAME_BLENDER, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 1},
};
static engine host;
static gp_frame frame;

static double dot(gp_vec3 a, gp_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static gp_vec3 plus(gp_vec3 a, double k, gp_vec3 b) {
    return vec(a.x + k * b.x, a.y + k * b.y, a.z + k * b.z);
}
static gp_vec3 times(double k, gp_vec3 v) { return plus(vec(0, 0, 0), k, v); }
/* Every engine uses these two formulas as they stand, whatever its handedness. */
static gp_vec3 cross(gp_vec3 a, gp_vec3 b) {
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static gp_vec3 rotate(gp_quat q, gp_vec3 v) {
    gp_vec3 axis = vec(q.x, q.y, q.z), t = times(2, cross(axis, v));
    return plus(plus(v, q.w, t), 1, cross(axis, t));
}

/* To the host's coordinates from metres to the right, up and forward, and back. */
static gp_vec3 at(double right, double up, double forward) {
    gp_vec3 v = plus(plus(times(right, host.right), up, host.up), forward, host.forward);
    return times(host.units_per_metre, v);
}
static gp_vec3 seen(gp_vec3 v) {
    gp_vec3 parts = vec(dot(v, host.right), dot(v, host.up), dot(v, host.forward));
    return times(1 / host.units_per_metre, parts);
}

enum { FACTS = 10 };

/* What a spectator sees of a slice in a crosswind, which no choice of axes can change. */
static void slice(gp_stroke_kind kind, gp_vec3 facts[FACTS]) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_ball_id id = add_ball(world, at(1, RADIUS, 2));
    INIT(gp_air, air);
    air.wind_mps = times(1 / host.units_per_metre, at(-1, 0, 2));
    air.gust_speed_mps = 1, air.wind_roughness_m = 0.03, air.wind_floor = -host.units_per_metre;
    air.has_wind_floor = 1;
    OK(gp_world_set_air(world, &air, &error));
    INIT(gp_stroke, stroke);
    stroke.kind = kind, stroke.speed_mps = 60, stroke.launch_deg = 14;
    stroke.spin_rpm = 3000, stroke.spin_axis_deg = 20;
    stroke.club = GP_CLUB_DRIVER, stroke.face_deg = 1, stroke.path_deg = -5;
    /* Backspin lifts the ball's front, and a slice's spin turns that front to the right. */
    stroke.velocity = at(0, 15, 58);
    stroke.spin = cross(host.forward, plus(times(300, host.up), 110, host.right));
    OK(gp_world_strike(world, id, &stroke, &error));
    OK(gp_world_advance(world, 3.004, &error));

    gp_ball ball = ball_of(world, id);
    gp_pose pose;
    OK(gp_world_get_pose(world, id, &pose, &error));
    *facts++ = seen(ball.position), *facts++ = seen(ball.velocity), *facts++ = seen(pose.position);
    *facts++ = seen(cross(ball.spin, at(0, 0, RADIUS)));
    *facts++ = seen(cross(ball.spin, at(0, RADIUS, 0)));
    *facts++ = seen(rotate(pose.orientation, at(0, 0, 1)));
    *facts++ = seen(rotate(ball.orientation, at(0, 1, 0)));
    OK(gp_world_advance(world, 8, &error));
    gp_event landing = next_event(world, GP_EVENT_IMPACT);
    *facts++ = seen(landing.position), *facts++ = seen(times(landing.approach_speed, landing.normal));
    *facts++ = seen(cross(landing.spin_after, at(0, RADIUS, 0)));
    gp_world_destroy(world);
}

static void a_rolling_ball_turns_forward_and_drops_in_a_regulation_cup(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_ball_id id = add_ball(world, at(0, RADIUS, 0));
    gp_cup_id cup_id;
    INIT(gp_cup, cup);
    cup.position = at(0, 0, 0.5);
    OK(gp_world_add_cup(world, &cup, &cup_id, &error));
    OK(gp_world_get_cup(world, cup_id, &cup, sizeof cup, &error));
    NEAR(cup.radius / host.units_per_metre, 0.054, 1e-12);
    INIT(gp_stroke, putt);
    putt.velocity = at(0, 0, 1), putt.spin = times(1 / RADIUS, cross(host.up, host.forward));
    OK(gp_world_strike(world, id, &putt, &error));
    OK(gp_world_advance(world, 0.1, &error));
    gp_ball ball = ball_of(world, id);
    double angle = seen(ball.position).z / RADIUS;
    CHECK(ball.state == GP_STATE_ROLLING);
    NEAR(apart(seen(rotate(ball.orientation, at(0, 1, 0))), vec(0, cos(angle), sin(angle))), 0, 1e-3);
    OK(gp_world_advance(world, 3, &error));
    CHECK(next_event(world, GP_EVENT_HOLED).cup == cup_id);
    gp_world_destroy(world);
}

static void solids_keep_their_sizes_and_turn_the_hosts_way(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_vec3 sizes = at(0.1, 0.2, 2);
    gp_obstacle_id id;
    INIT(gp_obstacle_def, def);
    def.half_extents = vec(fabs(sizes.x), fabs(sizes.y), fabs(sizes.z));
    def.pose.position = at(0, 5, 0);
    def.angular_velocity = times(0.5, cross(host.forward, host.up)); /* its front rises */
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    NEAR(seen(ray(world, at(0, 5, 9), at(0, 0, -1)).point).z, 2, 1e-6);
    OK(gp_world_step_by(world, 1, &error));
    NEAR(seen(ray(world, at(0, 9, 1), at(0, -1, 0)).point).y, 5 + tan(0.5) + 0.2 / cos(0.5), 1e-6);
    gp_obstacle turned;
    OK(gp_world_get_obstacle(world, id, &turned, sizeof turned, &error));
    gp_quat expected = gp_pose_turned(def.pose, def.angular_velocity).orientation;
    NEAR(apart(rotate(turned.pose.orientation, sizes), rotate(expected, sizes)), 0, 1e-9);

    def.shape = GP_SHAPE_CAPSULE, def.pose.position = at(7, 0, 0);
    def.radius = 0.1 * host.units_per_metre, def.half_length = host.units_per_metre;
    OK(gp_world_add_obstacle(world, &def, NULL, NULL, &error));
    NEAR(ray(world, at(7, 3, 0), at(0, -1, 0)).distance / host.units_per_metre, 1.9, 1e-6);
    gp_world_destroy(world);
}

static void a_height_field_lies_along_the_hosts_level_axes(void) {
    const uint16_t heights[] = {0, 10, 20, 30, 40, 50};
    const gp_surface cells[] = {GP_SURFACE_ROUGH, GP_SURFACE_BUNKER};
    gp_vec3 rows = host.up.y ? vec(0, 0, 1) : vec(0, 1, 0);
    gp_mesh *mesh;
    INIT(gp_height_field_def, def);
    def.format = GP_FORMAT_U16, def.heights = heights, def.columns = 3, def.rows = 2;
    def.column_spacing = 20, def.row_spacing = 40, def.height_scale = 0.5, def.cell_surfaces = cells;
    def.origin = plus(vec(100, 0, 0), 3, host.up);
    OK(gp_mesh_create_from_height_field(&def, &frame, &mesh, &error));
    gp_world *world = carpet_world(&frame, mesh);
    gp_hit hit = ray(world, plus(plus(vec(130, 0, 0), 10, rows), 99, host.up), times(-1, host.up));
    NEAR(dot(hit.point, host.up), 3 + 0.5 * (1.5 * 10 + 0.25 * 30), 1e-6);
    CHECK(hit.touched.surface == GP_SURFACE_BUNKER && hit.touched.triangle / 2 == 1);
    gp_mesh_destroy(mesh);
    gp_world_destroy(world);
}

static void a_map_makes_holes_and_an_edit_fills_them(void) {
    const float heights[] = {8, 4, 4, 8};
    const gp_surface map[] = {GP_SURFACE_ROUGH, GP_SURFACE_BUNKER, GP_SURFACE_NONE, GP_SURFACE_ICE};
    gp_vec3 rows = host.up.y ? vec(0, 0, 1) : vec(0, 1, 0), above = times(99, host.up);
    gp_mesh *mapped, *plain;
    INIT(gp_height_field_def, def);
    def.heights = heights, def.columns = def.rows = 2, def.column_spacing = def.row_spacing = 40;
    OK(gp_mesh_create_from_height_field(&def, &frame, &plain, &error));
    def.cell_surfaces = map, def.surface_columns = def.surface_rows = 2, def.other_diagonal = 1;
    OK(gp_mesh_create_from_height_field(&def, &frame, &mapped, &error));
    const gp_mesh *list[] = {mapped, plain};
    gp_course *before, *after;
    INIT(gp_course_def, course);
    course.frame = &frame, course.has_ground = 1, course.meshes = list, course.mesh_count = 1;
    OK(gp_course_create(&course, &before, &error));
    CHECK(gp_course_create_edited(before, 1, 1, NULL, 0, &after, &error) == GP_ERROR_INVALID_VALUE);
    OK(gp_course_create_edited(before, 0, 1, list + 1, 1, &after, &error));
    const gp_course *courses[] = {before, after};
    /* On the diagonal from the second column to the second row, in the bunker and in the hole. */
    const double expected[2][2] = {{4, 0}, {6, 6}};
    for (int i = 0; i < 2; i++) {
        gp_world *world;
        OK(gp_world_create(courses[i], NULL, &world, &error));
        gp_hit sand = ray(world, plus(plus(vec(30, 0, 0), 10, rows), 1, above), times(-1, host.up));
        gp_hit hole = ray(world, plus(plus(vec(10, 0, 0), 30, rows), 1, above), times(-1, host.up));
        CHECK(sand.touched.surface == (i ? GP_SURFACE_FAIRWAY : GP_SURFACE_BUNKER));
        NEAR(dot(sand.point, host.up), expected[i][0], 1e-4);
        NEAR(dot(hole.point, host.up), expected[i][1], 1e-4);
        gp_world_destroy(world);
    }
    gp_mesh_destroy(mapped), gp_mesh_destroy(plain);
    gp_course_destroy(before), gp_course_destroy(after);
}

int main(void) {
    gp_vec3 first[3][FACTS], facts[FACTS];
    for (size_t i = 0; i < COUNT(ENGINES); i++) {
        host = ENGINES[i];
        OK(gp_frame_init(&frame, sizeof frame));
        OK(gp_frame_set_preset(&frame, host.preset, &error));
        for (gp_stroke_kind kind = 0; kind < 3; kind++) {
            slice(kind, facts);
            if (i == 0) memcpy(first[kind], facts, sizeof facts);
            CHECK(facts[7].x > 15 && facts[7].z > 150); /* it lands far off, and to the right */
            CHECK(facts[3].x > 1 && facts[3].y > 1);    /* its front moves right and up */
            for (int fact = 0; fact < FACTS; fact++) NEAR(apart(facts[fact], first[kind][fact]), 0, 1e-7);
        }
        a_rolling_ball_turns_forward_and_drops_in_a_regulation_cup();
        solids_keep_their_sizes_and_turn_the_hosts_way();
        a_height_field_lies_along_the_hosts_level_axes();
        a_map_makes_holes_and_an_edit_fills_them();
    }
    return 0;
}
