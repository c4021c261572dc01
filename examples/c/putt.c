/* Holes a putt of 3 m on a green of two triangles. */
#include <golfphys.h>
#include <stdio.h>

#define TRY(call) if ((call) != GP_OK) return fprintf(stderr, "%s\n", error.message), 1

int main(void) {
    const float corners[] = {-1, 0, 1,  1, 0, 1,  1, 0, -5,  -1, 0, -5};
    const uint32_t indices[] = {0, 1, 2,  0, 2, 3};
    gp_error error;

    gp_mesh_def green;
    gp_mesh_def_init(&green, sizeof green);
    green.vertices = corners, green.vertex_count = 4;
    green.indices = indices, green.triangle_count = 2;
    green.surface = GP_SURFACE_GREEN;
    gp_mesh *mesh;
    TRY(gp_mesh_create(&green, NULL, &mesh, &error));

    gp_course_def hole;
    gp_course_def_init(&hole, sizeof hole);
    hole.meshes = (const gp_mesh *[]){mesh}, hole.mesh_count = 1;
    gp_course *course;
    gp_world *world;
    TRY(gp_course_create(&hole, &course, &error));
    TRY(gp_world_create(course, NULL, &world, &error));

    gp_cup cup;
    gp_cup_init(&cup, sizeof cup);
    cup.position.z = -3;
    gp_ball_id id;
    TRY(gp_world_add_cup(world, &cup, NULL, &error));
    TRY(gp_world_add_ball(world, (gp_vec3){0, 0.021335, 0}, NULL, &id, &error));

    gp_stroke putt;
    gp_stroke_init(&putt, sizeof putt);
    putt.kind = GP_STROKE_SWING, putt.club = GP_CLUB_PUTTER, putt.power = 0.45;
    TRY(gp_world_strike(world, id, &putt, &error));

    gp_ball ball;
    do {
        TRY(gp_world_advance(world, 1.0 / 60, &error)); /* a game would draw the ball here */
        TRY(gp_world_get_ball(world, id, &ball, sizeof ball, &error));
    } while (ball.state != GP_STATE_RESTING && ball.state != GP_STATE_HOLED);
    puts(gp_motion_state_name(ball.state));

    gp_world_destroy(world);
    gp_course_destroy(course);
    gp_mesh_destroy(mesh);
    return 0;
}
