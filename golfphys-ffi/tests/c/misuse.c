/* Misuse gets a status and a message, and changes nothing. */
#include "check.h"

static gp_world *world;
static gp_ball_id ball;
static unsigned char before[1 << 16], after[1 << 16];
static size_t saved;

static void save(void) { OK(gp_world_get_snapshot(world, before, sizeof before, &saved, &error)); }

static int unchanged(void) {
    size_t count;
    OK(gp_world_get_snapshot(world, after, sizeof after, &count, NULL));
    return count == saved && memcmp(before, after, count) == 0;
}

#define REFUSED(call, expected, words)                                                    \
    do {                                                                                  \
        save();                                                                           \
        error.status = GP_OK, error.message[0] = 0;                                       \
        CHECK((call) == (expected));                                                      \
        CHECK(error.status == (expected) && strstr(error.message, words) && unchanged()); \
    } while (0)
#define NO_POINTER(call, name) REFUSED(call, GP_ERROR_NULL_POINTER, name " is null")
#define INVALID(call, words) REFUSED(call, GP_ERROR_INVALID_VALUE, words)

static const float CORNERS[] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
static const uint32_t INDICES[] = {0, 1, 2};

static gp_mesh_def triangle(void) {
    INIT(gp_mesh_def, def);
    def.vertices = CORNERS, def.vertex_count = 3, def.indices = INDICES, def.triangle_count = 1;
    return def;
}

static void null_pointers(void) {
    gp_mesh *mesh = NULL;
    gp_course *course = NULL;
    gp_mesh_def def = triangle();
    gp_event event;
    size_t count;
    INIT(gp_stroke, stroke);
    NO_POINTER(gp_world_step(NULL, &error), "world");
    NO_POINTER(gp_world_strike(world, ball, NULL, &error), "gp_stroke");
    NO_POINTER(gp_world_add_ball(world, vec(1, 1, 1), NULL, NULL, &error), "id");
    NO_POINTER(gp_world_predict(world, ball, &stroke, NULL, NULL, &error), "prediction");
    NO_POINTER(gp_world_drain_events(world, NULL, 1, sizeof event, &count, &error), "events");
    NO_POINTER(gp_world_drain_events(world, &event, 1, sizeof event, NULL, &error), "count");
    NO_POINTER(gp_world_restore(world, NULL, 8, &error), "bytes");
    NO_POINTER(gp_mesh_create(&def, NULL, NULL, &error), "mesh");
    def.indices = NULL;
    NO_POINTER(gp_mesh_create(&def, NULL, &mesh, &error), "indices");
    def.vertices = NULL;
    NO_POINTER(gp_mesh_create(&def, NULL, &mesh, &error), "vertices");
    INIT(gp_course_def, hole);
    hole.meshes = (const gp_mesh *[]){NULL}, hole.mesh_count = 1;
    NO_POINTER(gp_course_create(&hole, &course, &error), "meshes[0]: the mesh");
    CHECK(!mesh && !course);
    CHECK(gp_world_step(NULL, NULL) == GP_ERROR_NULL_POINTER);
    CHECK(gp_air_init(NULL, sizeof(gp_air)) == GP_ERROR_NULL_POINTER);
}

static void stale_ids(void) {
    gp_ball_id gone = add_ball(world, vec(5, 1, 5));
    OK(gp_world_remove_ball(world, gone, &error));
    CHECK(add_ball(world, vec(5, 1, 5)) != gone);
    gp_pose pose;
    INIT(gp_cup, cup);
    INIT(gp_surface_properties, surface);
    REFUSED(gp_world_get_pose(world, gone, &pose, &error), GP_ERROR_UNKNOWN_ID, "ball");
    REFUSED(gp_world_remove_ball(world, gone, &error), GP_ERROR_UNKNOWN_ID, "ball");
    REFUSED(gp_world_place(world, 0, vec(0, 1, 0), &error), GP_ERROR_UNKNOWN_ID, "ball");
    REFUSED(gp_world_get_cup(world, 7, &cup, sizeof cup, &error), GP_ERROR_UNKNOWN_ID, "cup");
    REFUSED(gp_world_remove_zone(world, UINT64_MAX, &error), GP_ERROR_UNKNOWN_ID, "zone");
    REFUSED(gp_world_set_obstacle_enabled(world, 1, 1, &error), GP_ERROR_UNKNOWN_ID, "obstacle");
    REFUSED(gp_world_set_surface(world, 65, &surface, &error), GP_ERROR_UNKNOWN_ID, "surface");
    /* Its low 16 bits are a preset's. */
    REFUSED(gp_world_set_surface(world, 0x10001, &surface, &error), GP_ERROR_UNKNOWN_ID, "65537");
}

static void short_arrays(void) {
    gp_ball_id ids[1] = {99};
    size_t count = 0, needed = 0;
    OK(gp_world_get_balls(world, NULL, 0, &needed, &error));
    REFUSED(gp_world_get_balls(world, ids, 1, &count, &error), GP_ERROR_SHORT_ARRAY, "needs 2");
    CHECK(count == 2 && needed == 2 && ids[0] == 99);
    unsigned char few[16];
    REFUSED(gp_world_get_snapshot(world, few, sizeof few, &count, &error), GP_ERROR_SHORT_ARRAY,
            "room for 16");

    /* Draining one at a time gives what draining a copy at once does. */
    gp_world *copy;
    gp_event all[64], one;
    OK(gp_world_advance(world, 5, &error));
    OK(gp_world_create_copy(world, &copy, &error));
    OK(gp_world_drain_events(copy, all, COUNT(all), sizeof all[0], &needed, &error));
    CHECK(needed > 3 && needed < COUNT(all));
    for (size_t i = 0; i <= needed; i++) {
        OK(gp_world_drain_events(world, &one, 1, sizeof one, &count, &error));
        CHECK(i == needed ? count == 0 : count == 1 && memcmp(&one, &all[i], sizeof one) == 0);
    }
    gp_world_destroy(copy);
}

static void meshes_that_do_not_fit_together(void) {
    gp_mesh *mesh;
    gp_mesh_def def = triangle();
    def.vertex_stride = 3; /* in floats, not in bytes */
    INVALID(gp_mesh_create(&def, NULL, &mesh, &error), "stride of vertices is 3");
    def.vertex_stride = 13;
    INVALID(gp_mesh_create(&def, NULL, &mesh, &error), "stride of vertices is 13");
    def.vertex_stride = (size_t)-12;
    REFUSED(gp_mesh_create(&def, NULL, &mesh, &error), GP_ERROR_LIMIT_EXCEEDED, "vertices");
    def = triangle(), def.vertex_count = 2;
    REFUSED(gp_mesh_create(&def, NULL, &mesh, &error), GP_ERROR_MALFORMED, "index 2");
    def = triangle(), def.triangle_count = (size_t)-1;
    REFUSED(gp_mesh_create(&def, NULL, &mesh, &error), GP_ERROR_LIMIT_EXCEEDED, "triangle_count");
    INIT(gp_height_field_def, field);
    field.heights = CORNERS, field.columns = field.rows = UINT32_MAX;
    REFUSED(gp_mesh_create_from_height_field(&field, NULL, &mesh, &error), GP_ERROR_LIMIT_EXCEEDED,
            "columns");

    INIT(gp_frame, frame);
    INIT(gp_obstacle_def, obstacle);
    OK(gp_frame_set_preset(&frame, GP_FRAME_UNREAL, &error));
    def = triangle(), obstacle.shape = GP_SHAPE_MESH;
    OK(gp_mesh_create(&def, &frame, &mesh, &error));
    REFUSED(gp_world_add_obstacle(world, &obstacle, mesh, NULL, &error), GP_ERROR_MALFORMED, "frame");
    gp_mesh_destroy(mesh);
    frame.forward = GP_AXIS_MINUS_Z;
    INVALID(gp_mesh_create(&def, &frame, &mesh, &error), "different axes");
}

static void unknown_enum_values(void) {
    INIT(gp_stroke, stroke);
    stroke.kind = GP_STROKE_DELIVERY + 1;
    INVALID(gp_world_strike(world, ball, &stroke, &error), "GP_STROKE_");
    stroke.kind = GP_STROKE_SWING, stroke.club = (gp_club)-1;
    INVALID(gp_world_strike(world, ball, &stroke, &error), "GP_CLUB_");
    INIT(gp_world_settings, settings);
    settings.integrator = 99;
    INVALID(gp_world_set_settings(world, &settings, &error), "integrator is 99");
    settings.model = 2;
    INVALID(gp_world_set_settings(world, &settings, &error), "model is 2");
    INIT(gp_surface_properties, surface);
    surface.hazard = 3;
    INVALID(gp_world_set_surface(world, GP_SURFACE_ICE, &surface, &error), "GP_HAZARD_");
    INIT(gp_zone_def, zone);
    zone.shape = GP_SHAPE_CAPSULE;
    INVALID(gp_world_add_zone(world, &zone, NULL, &error), "shape is 2");
    INIT(gp_frame, frame);
    INVALID(gp_frame_set_preset(&frame, 5, &error), "GP_FRAME_");
    gp_mesh *mesh;
    gp_mesh_def def = triangle();
    def.index_format = GP_FORMAT_F32;
    INVALID(gp_mesh_create(&def, NULL, &mesh, &error), "index_format");
    frame.up = 6;
    INVALID(gp_mesh_create(&def, &frame, &mesh, &error), "GP_AXIS_");
    CHECK(!gp_club_name(99) && !gp_event_kind_name(99) && strstr(gp_status_message(-5), "unknown"));
}

/* Tries `bad` in each double of `value`, from the field `first` to the field `last`. */
#define EACH_NUMBER(value, first, last, call)                                  \
    for (char *at = (char *)&value.first; at <= (char *)&value.last; at += 8) { \
        double good;                                                           \
        memcpy(&good, at, 8), memcpy(at, &bad, 8);                             \
        INVALID(call, "");                                                     \
        memcpy(at, &good, 8);                                                  \
    }

static void numbers_that_are_not_finite(double bad) {
    gp_vec3 wind, nowhere = vec(0, bad, 0);
    INVALID(gp_world_advance(world, bad, &error), "duration");
    INVALID(gp_world_step_by(world, bad, &error), "length");
    INVALID(gp_world_place(world, ball, nowhere, &error), "position");
    INVALID(gp_world_teleport(world, ball, vec(0, 1, 0), nowhere, &error), "velocity");
    INVALID(gp_world_apply_impulse(world, ball, nowhere, &error), "impulse");
    INVALID(gp_world_get_wind(world, bad, 1, &wind, &error), "wind");
    INIT(gp_stroke, stroke);
    EACH_NUMBER(stroke, velocity, spin.z, gp_world_strike(world, ball, &stroke, &error))
    stroke.kind = GP_STROKE_LAUNCH;
    EACH_NUMBER(stroke, direction_deg, spin_axis_deg, gp_world_strike(world, ball, &stroke, &error))
    stroke.kind = GP_STROKE_SWING;
    EACH_NUMBER(stroke, power, path_deg, gp_world_strike(world, ball, &stroke, &error))
    INIT(gp_air, air);
    EACH_NUMBER(air, density, gust_period, gp_world_set_air(world, &air, &error))
    EACH_NUMBER(air, drag_scale, law[3], gp_world_set_air(world, &air, &error))
    INIT(gp_world_settings, settings);
    EACH_NUMBER(settings, tick_hz, classic_reference_step, gp_world_set_settings(world, &settings, &error))
    INIT(gp_surface_properties, turf);
    EACH_NUMBER(turf, restitution, crater_descent_deg, gp_world_set_surface(world, 1, &turf, &error))
    INIT(gp_ball_properties, own);
    EACH_NUMBER(own, radius, extra_acceleration.z, gp_world_set_ball_properties(world, ball, &own, &error))
    INIT(gp_cup, cup);
    EACH_NUMBER(cup, position, depth, gp_world_add_cup(world, &cup, NULL, &error))
    INIT(gp_obstacle_def, post);
    post.shape = GP_SHAPE_CAPSULE, post.radius = post.half_length = 1;
    EACH_NUMBER(post, radius, angular_velocity.z, gp_world_add_obstacle(world, &post, NULL, NULL, &error))
    INIT(gp_zone_def, zone);
    zone.half_extents = vec(1, 1, 1);
    EACH_NUMBER(zone, pose, drag_per_m, gp_world_add_zone(world, &zone, NULL, &error))
    gp_mesh *mesh;
    gp_mesh_def def = triangle();
    def.vertices = (float[]){0, 0, 0, 1, 0, 0, 0, (float)bad, 1};
    INVALID(gp_mesh_create(&def, NULL, &mesh, &error), "vertex");
}

static void structs_that_are_too_short(void) {
    /* On the heap, where the sanitizers and Valgrind see any access beyond it. */
    uint32_t size = offsetof(gp_stroke, head_depth_m);
    gp_stroke *old = calloc(1, size);
    CHECK(gp_stroke_init(old, size) == GP_ERROR_STRUCT_SIZE);
    REFUSED(gp_world_strike(world, ball, old, &error), GP_ERROR_STRUCT_SIZE, "gp_stroke of 0 bytes");
    memcpy(old, &size, sizeof size);
    REFUSED(gp_world_strike(world, ball, old, &error), GP_ERROR_STRUCT_SIZE, "gp_stroke");
    memset(old, 0xCD, size);
    REFUSED(gp_world_strike(world, ball, old, &error), GP_ERROR_STRUCT_SIZE, "gp_stroke");
    free(old);
    gp_event event;
    size_t count;
    REFUSED(gp_world_drain_events(world, &event, 1, sizeof &event, &count, &error),
            GP_ERROR_STRUCT_SIZE, "gp_event");
}

static void a_header_of_another_version(void) {
    struct { gp_stroke known; double added; } longer;
    CHECK(gp_stroke_init(&longer.known, sizeof longer) == GP_ERROR_STRUCT_SIZE);
    INIT(gp_stroke, stroke);
    gp_stroke strokes[2] = {stroke, stroke};
    gp_flight flights[2];
    strokes[1].struct_size = sizeof longer;
    REFUSED(gp_batch_fly(NULL, strokes, 2, NULL, 0, NULL, NULL, flights, sizeof flights[0], &error),
            GP_ERROR_STRUCT_SIZE, "strokes[1]: got a gp_stroke");
    OK(gp_check_version(GP_VERSION, &error));
    REFUSED(gp_check_version(1001, &error), GP_ERROR_VERSION, "compiled for golfphys 0.1.1");
    REFUSED(gp_check_version(GP_VERSION + 1, &error), GP_ERROR_VERSION, "but the library is");
}

static void bad_files_and_snapshots(void) {
    gp_scene *scene;
    gp_mesh_file *file;
    gp_file cut = {"cut.glb", "glTF\2", 5};
    REFUSED(gp_mesh_file_open("absent.obj", &file, &error), GP_ERROR_FILE, "absent.obj");
    REFUSED(gp_mesh_file_read(&cut, 1, &file, &error), GP_ERROR_FILE, "cut.glb");
    REFUSED(gp_mesh_file_read(NULL, 0, &file, &error), GP_ERROR_MALFORMED, "no file");
    REFUSED(gp_scene_open("absent.toml", 0, NULL, &scene, &error), GP_ERROR_FILE, "absent.toml");
    gp_file misspelt = {"hole.toml", "[grund]", 7};
    REFUSED(gp_scene_read(&misspelt, 1, 0, NULL, &scene, &error), GP_ERROR_FILE, "grund");
    REFUSED(gp_world_restore(world, before, saved - 1, &error), GP_ERROR_SNAPSHOT, "cut short");
    INIT(gp_air, air);
    REFUSED(gp_air_set_coefficient(&air, "darg", 1, &error), GP_ERROR_UNKNOWN_NAME, "drag");
}

int main(void) {
    world = carpet_world(NULL, NULL);
    ball = add_ball(world, vec(0, 1, 0));
    OK(gp_world_advance(world, 0.6, &error));
    null_pointers();
    stale_ids();
    short_arrays();
    meshes_that_do_not_fit_together();
    unknown_enum_values();
    numbers_that_are_not_finite(NAN);
    numbers_that_are_not_finite(INFINITY);
    structs_that_are_too_short();
    a_header_of_another_version();
    bad_files_and_snapshots();
    gp_world_destroy(world);
    return 0;
}
