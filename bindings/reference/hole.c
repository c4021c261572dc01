// Plays a putt into a sliding paddle through the C library, and prints the state hash after each
// frame. The checks of the bindings play the same, and must get the same hashes.
//
// Every number is exact as a float, so an engine's single precision changes nothing.
#include <golfphys.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static gp_error error;

static void check(gp_status status) {
    if (status != GP_OK) {
        fprintf(stderr, "hole: %s\n", error.message);
        exit(1);
    }
}

static gp_mesh *create_quad(const float *vertices, gp_surface surface, const gp_frame *frame) {
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    gp_mesh_def def;
    check(gp_mesh_def_init(&def, sizeof def));
    def.vertices = vertices;
    def.vertex_count = 4;
    def.indices = indices;
    def.triangle_count = 2;
    def.surface = surface;
    gp_mesh *mesh;
    check(gp_mesh_create(&def, frame, &mesh, &error));
    return mesh;
}

static gp_world *create_world(const gp_frame *frame) {
    const float floor[] = {-4, 0, -8, 4, 0, -8, 4, 0, 8, -4, 0, 8};
    gp_mesh *mesh = create_quad(floor, GP_SURFACE_GREEN, frame);
    const gp_mesh *meshes[] = {mesh};
    gp_course_def def;
    check(gp_course_def_init(&def, sizeof def));
    def.frame = frame;
    def.meshes = meshes;
    def.mesh_count = 1;
    gp_course *course;
    check(gp_course_create(&def, &course, &error));

    gp_world *world;
    check(gp_world_create(course, NULL, &world, &error));
    gp_course_destroy(course);
    gp_mesh_destroy(mesh);
    return world;
}

int main(int argc, char **argv) {
    if (argc != 2 || (strcmp(argv[1], "unity") != 0 && strcmp(argv[1], "godot") != 0)) {
        fprintf(stderr, "usage: hole unity|godot\n");
        return 2;
    }
    const int unity = strcmp(argv[1], "unity") == 0;
    const double forward = unity ? 1 : -1;
    gp_frame frame;
    check(gp_frame_init(&frame, sizeof frame));
    check(gp_frame_set_preset(&frame, unity ? GP_FRAME_UNITY : GP_FRAME_GODOT, &error));
    gp_world *world = create_world(&frame);

    gp_ball_id ball;
    check(gp_world_add_ball(world, (gp_vec3){0, 0.03125, 0}, NULL, &ball, &error));
    gp_obstacle_def def;
    check(gp_obstacle_def_init(&def, sizeof def));
    def.shape = GP_SHAPE_MESH;
    def.pose.position = (gp_vec3){-0.875, 0, 2 * forward};
    const float face[] = {0, -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1};
    gp_mesh *mesh = create_quad(face, GP_SURFACE_WALL, &frame);
    gp_obstacle_id paddle;
    check(gp_world_add_obstacle(world, &def, mesh, &paddle, &error));
    gp_mesh_destroy(mesh);
    gp_stroke putt;
    check(gp_stroke_init(&putt, sizeof putt));
    putt.velocity.z = 3 * forward;
    check(gp_world_strike(world, ball, &putt, &error));

    for (int i = 0; i < 120; i++) {
        const double seconds = (1 + i % 3) / 128.0;
        def.pose.position.x += seconds;
        check(gp_world_move_obstacle_through(world, paddle, def.pose, seconds, &error));
        check(gp_world_advance(world, seconds, &error));
        uint64_t hash;
        check(gp_world_get_state_hash(world, &hash, &error));
        printf("%" PRId64 "\n", (int64_t)hash);
    }
    gp_world_destroy(world);
    return 0;
}
