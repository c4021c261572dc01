/* Motions, zones' effects, filters and setters, in Unreal's left-handed centimetres. */
#include "check.h"

#define R (100 * RADIUS)

static gp_frame frame;

static gp_pose at(double x, double y, double z) {
    gp_pose pose = {{x, y, z}, {0, 0, 0, 1}};
    return pose;
}

static gp_obstacle obstacle_of(const gp_world *world, gp_obstacle_id id) {
    gp_obstacle obstacle;
    OK(gp_world_get_obstacle(world, id, &obstacle, sizeof obstacle, &error));
    return obstacle;
}

static uint64_t hash_of(const gp_world *world) {
    uint64_t hash;
    OK(gp_world_get_world_hash(world, &hash, &error));
    return hash;
}

static void motions(gp_world *world) {
    gp_obstacle_id id;
    INIT(gp_obstacle_def, def);
    def.half_extents = vec(10, 10, 10), def.pose = at(0, 0, 500);
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));

    INIT(gp_motion, sway);
    sway.period = 4, sway.offset = vec(0, 30, 0), sway.turn = vec(0, 0, 1);
    OK(gp_world_set_obstacle_motion(world, id, &sway, NULL, 0, &error));
    OK(gp_world_advance(world, 1, &error));
    NEAR(apart(obstacle_of(world, id).pose.position, vec(0, 30, 500)), 0, 1e-9);
    NEAR(obstacle_of(world, id).pose.orientation.z, sin(0.5), 1e-12);

    gp_zone_id zone;
    INIT(gp_zone_def, sphere);
    sphere.shape = GP_SHAPE_SPHERE, sphere.radius = 5;
    OK(gp_world_add_zone(world, &sphere, &zone, &error));
    INIT(gp_motion, shuttle);
    INIT(gp_keyframe, first);
    gp_keyframe keys[2] = {first, first};
    shuttle.repeat = GP_REPEAT_BACK_AND_FORTH, keys[1].time = 2, keys[1].pose = at(100, 0, 0);
    OK(gp_world_set_obstacle_motion(world, id, &shuttle, keys, 2, &error));
    OK(gp_world_set_zone_motion(world, zone, &shuttle, keys, 2, &error));
    OK(gp_world_advance(world, 2.5, &error));
    NEAR(obstacle_of(world, id).pose.position.x, 75, 1e-9);
    NEAR(obstacle_of(world, id).velocity.x, -50, 1e-9);
    gp_pose shown;
    OK(gp_world_get_zone_pose(world, zone, &shown, &error));
    NEAR(shown.position.x, 75 + 50 / 120.0, 1e-9);

    uint64_t before = hash_of(world);
    keys[1].time = 0;
    CHECK(gp_world_set_obstacle_motion(world, id, &shuttle, keys, 2, &error) == GP_ERROR_MALFORMED);
    sway.period = 0;
    CHECK(gp_world_set_zone_motion(world, zone, &sway, NULL, 0, &error) == GP_ERROR_INVALID_VALUE);
    CHECK(strstr(error.message, "period"));
    CHECK(gp_world_set_obstacle_group(world, id, 259, &error) == GP_ERROR_INVALID_VALUE);
    CHECK(hash_of(world) == before);

    OK(gp_world_set_obstacle_group(world, id, 7, &error));
    OK(gp_world_set_obstacle_one_way(world, id, vec(0, 2, 0), &error));
    OK(gp_world_set_obstacle_surface_velocity(world, id, vec(1, 2, 3), &error));
    gp_obstacle found = obstacle_of(world, id);
    CHECK(found.group == 7 && found.one_way.y == 1 && hash_of(world) != before);
    NEAR(apart(found.surface_velocity, vec(1, 2, 3)), 0, 1e-12);
}

static void zones(gp_world *world) {
    gp_zone_id id;
    gp_zone found;
    INIT(gp_zone_def, def);
    def.half_extents = vec(1, 2, 3);
    OK(gp_world_add_zone(world, &def, &id, &error));
    def.group = 3, def.acceleration = vec(100, 200, 300), def.attraction = 400, def.gravity_scale = 0.25;
    def.has_exit = 1, def.exit = at(5, 6, 7), def.exit_delay = 2, def.scatter_per_m = 0.5;
    OK(gp_world_set_zone(world, id, &def, &error));
    OK(gp_world_get_zone(world, id, &found, sizeof found, &error));
    CHECK(found.group == 3 && found.gravity_scale == 0.25 && found.scatter_per_m == 0.5);
    CHECK(found.has_exit && found.exit_speed == GP_DEFAULT && found.exit_delay == 2);
    NEAR(apart(found.acceleration, def.acceleration) + apart(found.exit.position, vec(5, 6, 7)), 0, 1e-9);
    NEAR(found.attraction, 400, 1e-9);
}

static void balls(gp_world *world) {
    gp_ball_id id = add_ball(world, vec(100, 0, R));
    gp_vec3 place;
    OK(gp_world_set_ball_spin(world, id, vec(1, 2, 3), &error));
    OK(gp_world_set_ball_velocity(world, id, vec(40, 50, 60), &error));
    OK(gp_world_set_put_back_place(world, id, vec(7, 8, 9), &error));
    OK(gp_world_get_put_back_place(world, id, &place, &error));
    NEAR(apart(ball_of(world, id).spin, vec(1, 2, 3)) + apart(place, vec(7, 8, 9)), 0, 1e-12);
    NEAR(apart(ball_of(world, id).velocity, vec(40, 50, 60)), 0, 1e-12);

    gp_ball_properties properties;
    OK(gp_world_resize_ball(world, id, R / 2, &error));
    OK(gp_world_get_ball_properties(world, id, &properties, sizeof properties, &error));
    NEAR(properties.mass, 0.04593 / 8, 1e-12);
    properties.group = 2;
    OK(gp_world_set_ball_properties(world, id, &properties, &error));

    gp_hit hit;
    INIT(gp_cast_filter, filter);
    filter.balls = 1;
    OK(gp_world_cast(world, vec(0, 0, R), vec(1, 0, 0), 500, 0, &filter, &hit, sizeof hit, &error));
    CHECK(hit.ball == id && hit.touched.surface == GP_SURFACE_NONE);
    NEAR(hit.distance, 100 - R / 2, 1e-9);
    filter.ignores = 1 << 2;
    OK(gp_world_cast(world, vec(0, 0, R), vec(1, 0, 0), 500, 0, &filter, &hit, sizeof hit, &error));
    CHECK(!hit.found);
}

static void another_course(gp_world *world) {
    const double corners[] = {0, 0, 50, 100, 0, 50, 0, 100, 50};
    const uint32_t indices[] = {0, 1, 2};
    gp_mesh *plain, *belt;
    INIT(gp_mesh_def, def);
    def.vertex_format = GP_FORMAT_F64, def.vertices = corners, def.vertex_count = 3;
    def.indices = indices, def.triangle_count = 1;
    OK(gp_mesh_create(&def, &frame, &plain, &error));
    OK(gp_mesh_create_with_traits(plain, 5, vec(10, 0, 0), &belt, &error));

    gp_world *sources[] = {carpet_world(NULL, NULL), carpet_world(&frame, belt)};
    for (size_t index = 0; index < COUNT(sources); index++) {
        gp_course *course;
        OK(gp_course_create_from_world(sources[index], &course, &error));
        CHECK(gp_world_set_course(world, course, &error) == (index == 0 ? GP_ERROR_MALFORMED : GP_OK));
        gp_course_destroy(course);
        gp_world_destroy(sources[index]);
    }
    gp_hit hit;
    INIT(gp_cast_filter, filter);
    filter.ignores = 1 << 5;
    OK(gp_world_cast(world, vec(9, 9, 80), vec(0, 0, -1), 500, 0, &filter, &hit, sizeof hit, &error));
    NEAR(hit.distance, 80, 1e-6);
    NEAR(ray(world, vec(9, 9, 80), vec(0, 0, -1)).distance, 30, 1e-6);
    gp_mesh_destroy(plain);
    gp_mesh_destroy(belt);
}

int main(void) {
    void (*const tests[])(gp_world *) = {motions, zones, balls, another_course};
    OK(gp_frame_init(&frame, sizeof frame));
    OK(gp_frame_set_preset(&frame, GP_FRAME_UNREAL, &error));
    for (size_t index = 0; index < COUNT(tests); index++) {
        gp_world *world = carpet_world(&frame, NULL);
        tests[index](world);
        gp_world_destroy(world);
    }
    return 0;
}
