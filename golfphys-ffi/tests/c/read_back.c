/* What a game sets, it reads back, in a frame whose axes, handedness and unit all differ. */
#include "check.h"

static gp_frame frame;
static gp_world *world;
static size_t count;

/* Gives each double from the field `first` to the field `last` its own value, between 0.1 and 1. */
#define VARY(value, first, last)                                                \
    for (char *at = (char *)&value.first; at <= (char *)&value.last; at += 8) { \
        double varied = 0.125 + (double)(at - (char *)&value) / 256;            \
        memcpy(at, &varied, 8);                                                 \
    }
#define SAME(a, b) CHECK(memcmp(&(a), &(b), sizeof(a)) == 0)

static void settings_air_and_surfaces(void) {
    gp_world_settings settings_back;
    INIT(gp_world_settings, settings);
    VARY(settings, gravity, classic_reference_step)
    settings.integrator = GP_INTEGRATOR_RK4, settings.put_back = 0, settings.tick_hz = 64;
    OK(gp_world_set_settings(world, &settings, &error));
    OK(gp_world_get_settings(world, &settings_back, sizeof settings_back, &error));
    SAME(settings, settings_back);

    gp_air air_back;
    INIT(gp_air, air);
    VARY(air, density, lift_scale)
    air.has_wind_floor = 1;
    OK(gp_air_set_coefficient(&air, "drag", 0.25, &error));
    OK(gp_world_set_air(world, &air, &error));
    OK(gp_world_get_air(world, &air_back, sizeof air_back, &error));
    SAME(air, air_back);
    gp_vec3 wind;
    air.gust_speed_mps = 0;
    OK(gp_air_set_random_wind(&air, 3, &frame, &error));
    OK(gp_world_set_air(world, &air, &error));
    OK(gp_world_get_wind(world, 0, air.wind_floor + 10 / frame.metres_per_unit, &wind, &error));
    CHECK(apart(wind, air.wind_mps) < 1e-9 && wind.x == 0 && wind.y != 0);

    gp_surface_properties surface_back;
    INIT(gp_surface_properties, surface);
    VARY(surface, restitution, lie_spin)
    surface.hazard = GP_HAZARD_WATER;
    OK(gp_world_set_surface(world, GP_SURFACE_ICE, &surface, &error));
    OK(gp_world_get_surface(world, GP_SURFACE_ICE, &surface_back, sizeof surface_back, &error));
    SAME(surface, surface_back);
}

static void balls(void) {
    gp_ball_id id = add_ball(world, vec(-9, 0, 0));
    gp_ball_properties back;
    INIT(gp_ball_properties, own);
    VARY(own, radius, extra_acceleration.z)
    own.ghost = 1, own.mass = 0.5;
    OK(gp_world_set_ball_properties(world, id, &own, &error));
    OK(gp_world_get_ball_properties(world, id, &back, sizeof back, &error));
    SAME(own, back);
    OK(gp_world_teleport(world, id, vec(-8, 1, 2), vec(3, 4, 5), &error));
    OK(gp_world_apply_impulse(world, id, vec(0, 1, 0), &error));
    OK(gp_world_step(world, &error));
    gp_ball start;
    OK(gp_world_get_ball_at(world, id, 0, &start, sizeof start, &error));
    NEAR(apart(start.position, vec(-8, 1, 2)) + apart(start.velocity, vec(3, 6, 5)), 0, 1e-9);

    INIT(gp_stroke, stroke);
    OK(gp_stroke_set_measured(&stroke, vec(-4, 4, 0), vec(0, 0, 0), &frame, &error));
    NEAR(stroke.speed_mps, sqrt(2), 1e-12);
    NEAR(stroke.launch_deg, 45, 1e-12);
    CHECK(stroke.kind == GP_STROKE_LAUNCH && stroke.direction_deg == 0);
    CHECK(gp_spheres_overlap(vec(0, 0, 0), 1, vec(0, 3, 0), 2));
    CHECK(!gp_spheres_overlap(vec(0, 0, 0), 1, vec(0, 3, 1), 2));
}

static void obstacles_and_zones(void) {
    uint64_t id, listed;
    gp_obstacle obstacle;
    INIT(gp_obstacle_def, def);
    def.shape = GP_SHAPE_SPHERE, def.radius = 1, def.tag = 8;
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    OK(gp_world_set_obstacle_velocity(world, id, vec(1, 2, 3), vec(4, 5, 6), &error));
    OK(gp_world_set_obstacle_enabled(world, id, 0, &error));
    OK(gp_world_get_obstacles(world, &listed, 1, &count, &error));
    OK(gp_world_get_obstacle(world, listed, &obstacle, sizeof obstacle, &error));
    CHECK(apart(obstacle.velocity, vec(1, 2, 3)) + apart(obstacle.angular_velocity, vec(4, 5, 6)) == 0);
    CHECK(obstacle.tag == 8 && !obstacle.enabled && obstacle.radius == 1);
    OK(gp_world_remove_obstacle(world, id, &error));
    OK(gp_world_get_obstacles(world, NULL, 0, &count, &error));
    CHECK(count == 0);

    gp_zone zone;
    INIT(gp_zone_def, bush);
    bush.half_extents = vec(1, 2, 3), bush.drag_per_m = 2, bush.tag = 9;
    bush.pose = (gp_pose){{1, 2, 3}, {0.5, -0.5, 0.5, 0.5}};
    OK(gp_world_add_zone(world, &bush, NULL, &error));
    OK(gp_world_get_zones(world, &listed, 1, &count, &error));
    OK(gp_world_get_zone(world, listed, &zone, sizeof zone, &error));
    SAME(zone.pose, bush.pose);
    SAME(zone.half_extents, bush.half_extents);
    CHECK(zone.drag_per_m == 2 && zone.tag == 9);
}

static void the_course(void) {
    gp_course *course;
    gp_frame back;
    gp_surface ground, all[32];
    double height;
    OK(gp_course_create_from_world(world, &course, &error));
    OK(gp_course_get_frame(course, &back, sizeof back, &error));
    SAME(frame, back);
    OK(gp_course_get_ground(course, &ground, &height, &error));
    OK(gp_course_get_surfaces(course, all, COUNT(all), &count, &error));
    CHECK(ground == GP_SURFACE_FIRST_DEFINED && height == 0 && all[count - 1] == ground);
    const char *presets[] = {"tee", "fairway", "green", "rough", "bunker", "ice", "felt", "wall",
                             "path", "water", "out-of-bounds", "cup"};
    for (gp_surface surface = GP_SURFACE_TEE; surface <= GP_SURFACE_CUP; surface++) {
        OK(gp_course_find_surface(course, presets[surface], &ground, &error));
        CHECK(ground == surface);
    }
    gp_course_destroy(course);
}

static void a_scene_file_with_its_meshes(void) {
    gp_scene *scene;
    gp_world *played;
    gp_mesh_file *file;
    gp_mesh *mesh;
    gp_obstacle_id sails;
    const gp_mesh *meshes[2];
    const char *files[3];
    const gp_surface wall = GP_SURFACE_WALL;
    size_t in_file, in_scene, in_world;
    OK(gp_scene_open("../examples/scenes/windmill.toml", GP_MODEL_CLASSIC, &frame, &scene, &error));
    OK(gp_scene_get_files(scene, files, 3, &count, &error));
    OK(gp_scene_get_meshes(scene, meshes, 2, &count, &error));
    OK(gp_mesh_get_triangles(meshes[1], NULL, 0, sizeof(gp_triangle), &in_scene, &error));
    OK(gp_world_create_from_scene(scene, &played, &error));
    gp_world_settings settings;
    OK(gp_world_get_settings(played, &settings, sizeof settings, &error));
    CHECK(settings.model == GP_MODEL_CLASSIC);
    OK(gp_world_get_obstacles(played, &sails, 1, &count, &error));
    OK(gp_world_get_obstacle_triangles(played, sails, NULL, 0, sizeof(gp_triangle), &in_world, &error));
    OK(gp_mesh_file_open(files[2], &file, &error));
    OK(gp_mesh_create_from_file(file, &wall, 1, 1, &frame, &mesh, &error));
    OK(gp_mesh_get_triangles(mesh, NULL, 0, sizeof(gp_triangle), &in_file, &error));
    CHECK(in_file > 0 && in_scene == in_file && in_world == in_file);
    gp_mesh_destroy(mesh), gp_mesh_file_destroy(file), gp_world_destroy(played), gp_scene_destroy(scene);
}

static void a_gltf_whose_buffer_is_in_memory(void) {
    const char *text =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"mesh\":0,\"name\":\"Lane\"}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
        "\"buffers\":[{\"uri\":\"lane.bin\",\"byteLength\":36}]}";
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
    const gp_file files[] = {{"pak/lane.gltf", text, strlen(text)}, {"pak/lane.bin", corners, 36}};
    const char *part;
    gp_mesh_file *file;
    CHECK(gp_mesh_file_read(files, 1, &file, &error) == GP_ERROR_FILE && strstr(error.message, "lane.bin"));
    OK(gp_mesh_file_read(files, 2, &file, &error));
    OK(gp_mesh_file_get_parts(file, &part, 1, &count, &error));
    CHECK(strcmp(part, "Lane") == 0);
    gp_mesh_file_destroy(file);
}

static void deliveries_played_to_rest(void) {
    INIT(gp_stroke, swing);
    swing.kind = GP_STROKE_SWING, swing.club = GP_CLUB_DRIVER, swing.impact_toe_m = -0.01;
    gp_stroke strokes[4] = {swing, swing};
    OK(gp_stroke_set_delivery(&strokes[1], GP_CLUB_DRIVER, &error));
    strokes[1].impact_toe_m = -0.01;
    strokes[2] = strokes[3] = strokes[1];
    strokes[2].left_handed = 1, strokes[3].head_depth_m = 0;
    gp_shot shots[4];
    OK(gp_batch_play_level(NULL, strokes, 4, NULL, 0, NULL, NULL, &frame, shots, sizeof shots[0], &error));
    SAME(shots[0], shots[1]);
    /* Off the heel it fades, by a gear effect that a head with no depth lacks. */
    CHECK(shots[1].finished && shots[1].side * frame.metres_per_unit > 10);
    NEAR(shots[2].side, -shots[1].side, 1e-6);
    NEAR(shots[3].side, 0, 1e-6);
    NEAR(shots[3].position.y, shots[3].total, 1e-6);
    NEAR(shots[3].run * frame.metres_per_unit, 19, 4);

    INIT(gp_surface_properties, sand);
    OK(gp_surface_properties_set_preset(&sand, GP_SURFACE_BUNKER, GP_MODEL_REALISTIC, &frame, &error));
    OK(gp_batch_play_level(NULL, strokes, 1, NULL, 0, NULL, &sand, &frame, shots, sizeof shots[0], &error));
    NEAR(shots[0].run * frame.metres_per_unit, 0, 0.3);
}

static void the_limits_are_those_that_are_enforced(void) {
    double limit;
    for (uint32_t index = 0; gp_limit_name(index); index++) OK(gp_get_limit(gp_limit_name(index), &limit, &error));
    CHECK(gp_get_limit("MAX_SPED", &limit, &error) == GP_ERROR_UNKNOWN_NAME && strstr(error.message, "MAX_SPED"));
    OK(gp_get_limit("MAX_FRAME_SECONDS", &limit, &error));
    CHECK(limit == 60 && gp_world_advance(world, limit * 1.001, &error) == GP_ERROR_INVALID_VALUE);
}

static void the_study_shows_each_integrators_order(void) {
    INIT(gp_stroke, swing);
    swing.kind = GP_STROKE_SWING, swing.club = GP_CLUB_DRIVER;
    const double rates[] = {60, 120}, none = 0;
    gp_integrator_trial trials[14];
    size_t count;
    OK(gp_study_integrators(&swing, rates, 2, NULL, NULL, &frame, trials, 14, sizeof trials[0], &count, &error));
    CHECK(count == 14 && trials[1].integrator == GP_INTEGRATOR_EULER && trials[1].tick_hz == 120);
    NEAR(trials[1].order, 1, 0.1);
    NEAR(trials[2 * GP_INTEGRATOR_VERLET].order, 2, 0.3);
    CHECK(gp_study_integrators(&swing, &none, 1, NULL, NULL, NULL, trials, 14, sizeof trials[0], &count, &error) ==
          GP_ERROR_INVALID_VALUE);
}

static void a_fit(void) {
    gp_air air;
    gp_stroke fitted;
    double drag;
    OK(gp_world_apply_fit(world, "[air.law]\ndrag = 0.125\n[clubs.driver]\ngrip = 0.5", &error));
    CHECK(gp_world_apply_fit(world, "air.law.drag = 1\nclubs.spoon.grip = 1", &error) != GP_OK);
    OK(gp_world_get_air(world, &air, sizeof air, &error));
    OK(gp_air_get_coefficient(&air, "drag", &drag, &error));
    INIT(gp_stroke, swing);
    swing.kind = GP_STROKE_SWING, swing.club = GP_CLUB_DRIVER;
    OK(gp_world_with_club_head(world, &swing, &fitted, sizeof fitted, &error));
    CHECK(drag == 0.125 && fitted.kind == GP_STROKE_DELIVERY && fitted.head_grip == 0.5);
    swing.power = NAN;
    CHECK(gp_world_with_club_head(world, &swing, &fitted, sizeof fitted, &error) == GP_ERROR_INVALID_VALUE);
}

int main(void) {
    OK(gp_frame_init(&frame, sizeof frame));
    /* A power of two, so that converting rounds nothing. */
    frame.up = GP_AXIS_MINUS_X, frame.forward = GP_AXIS_Y, frame.left_handed = 1, frame.metres_per_unit = 0.25;
    world = carpet_world(&frame, NULL);
    settings_air_and_surfaces();
    deliveries_played_to_rest();
    the_limits_are_those_that_are_enforced();
    the_study_shows_each_integrators_order();
    balls();
    obstacles_and_zones();
    the_course();
    a_scene_file_with_its_meshes();
    a_gltf_whose_buffer_is_in_memory();
    a_fit();
    gp_world_destroy(world);
    return 0;
}
