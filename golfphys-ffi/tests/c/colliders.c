/* Colliders in Unreal's frame: Z up, left-handed, cm. */
#include "check.h"

static gp_frame frame;

/* Stretched to twice its size along its own X, which is turned to Y, and raised by 1 m. */
static gp_mesh *placed(gp_mesh *collider, double x, uint64_t tag) {
    gp_mesh *moved, *kit;
    OK(gp_mesh_create_placed(collider, vec(0, 2, 0), vec(-1, 0, 0), vec(0, 0, 1), vec(x, 0, 100), tag, &moved, &error));
    OK(gp_mesh_create_with_steep(moved, 60, vec(0, 0, 1), GP_SURFACE_WALL, &kit, &error));
    gp_mesh_destroy(collider);
    gp_mesh_destroy(moved);
    return kit;
}

static void each_piece_is_met_and_named(const gp_world *world) {
    const double tops[] = {130, 110, 130, 120, 110};
    for (int index = 0; index < 5; index++) {
        gp_hit above = ray(world, vec(100 * index, 0, 500), vec(0, 0, -1));
        gp_hit beside = ray(world, vec(100 * index, 500, 100), vec(0, -1, 0));
        NEAR(above.point.z, tops[index], 1e-4);
        NEAR(beside.point.y, 20, 1e-4);
        CHECK(above.touched.tag == (uint64_t)index + 1 && above.touched.surface == GP_SURFACE_FELT);
        CHECK(index == 4 || beside.touched.surface == GP_SURFACE_WALL);
    }
}

int main(void) {
    OK(gp_frame_init(&frame, sizeof frame));
    OK(gp_frame_set_preset(&frame, GP_FRAME_UNREAL, &error));
    const gp_vec3 points[] = {{10, 0, 0}, {-10, 0, 0}, {0, 10, 0}, {0, -10, 0}, {0, 0, 10}, {0, 0, -10}};
    gp_mesh *made[5], *flat;
    const gp_mesh *pieces[5];
    OK(gp_mesh_create_box(vec(10, 20, 30), GP_SURFACE_FELT, &frame, &made[0], &error));
    OK(gp_mesh_create_sphere(10, GP_SURFACE_FELT, &frame, &made[1], &error));
    OK(gp_mesh_create_capsule(10, 20, GP_SURFACE_FELT, &frame, &made[2], &error));
    OK(gp_mesh_create_cylinder(10, 20, GP_SURFACE_FELT, &frame, &made[3], &error));
    OK(gp_mesh_create_convex_hull(points, COUNT(points), GP_SURFACE_FELT, &frame, &made[4], &error));
    gp_vec3 zero = vec(0, 0, 0);
    CHECK(gp_mesh_create_placed(made[0], zero, zero, zero, zero, 0, &flat, &error) == GP_ERROR_MALFORMED);
    for (int index = 0; index < 5; index++) pieces[index] = made[index] = placed(made[index], 100 * index, (uint64_t)index + 1);

    INIT(gp_course_def, def);
    def.frame = &frame, def.meshes = pieces, def.mesh_count = 5, def.sort_meshes = 1;
    gp_course *course;
    gp_world *fixed, *moving = carpet_world(&frame, NULL);
    OK(gp_course_create(&def, &course, &error));
    OK(gp_world_create(course, NULL, &fixed, &error));
    each_piece_is_met_and_named(fixed);

    INIT(gp_obstacle_def, obstacle);
    OK(gp_world_add_compound_obstacle(moving, &obstacle, pieces, 5, NULL, &error));
    each_piece_is_met_and_named(moving);

    for (int index = 0; index < 5; index++) gp_mesh_destroy(made[index]);
    gp_course_destroy(course);
    gp_world_destroy(fixed);
    gp_world_destroy(moving);
    return 0;
}
