/* Props, a ball's friction, relief and a cup's axis, in Unreal's frame: Z up, left-handed, cm. */
#include "check.h"

#define BALL_MASS 0.04593
static gp_frame frame;

/* With no gravity and no air, so that an impact has its closed form. */
static gp_world *space(void) {
    gp_world *world = carpet_world(&frame, NULL);
    INIT(gp_world_settings, settings);
    INIT(gp_air, air);
    settings.gravity = air.density = 0;
    OK(gp_world_set_settings(world, &settings, &error));
    OK(gp_world_set_air(world, &air, &error));
    return world;
}

static gp_obstacle_def panel(gp_joint_kind joint, gp_vec3 axis) {
    INIT(gp_obstacle_def, def);
    def.surface = GP_SURFACE_FIRST_DEFINED, def.half_extents = vec(0.5, 15, 10);
    def.pose.position = vec(30, 0, 100);
    def.prop.joint = joint, def.prop.mass = 0.1, def.prop.axis = axis;
    return def;
}

/* Throws a ball along +X at 200 cm/s, at the panel's centre. */
static gp_prop_state after_a_ball(gp_world *world, gp_obstacle_id id) {
    gp_prop_state state;
    OK(gp_world_set_ball_velocity(world, add_ball(world, vec(0, 0, 100)), vec(200, 0, 0), &error));
    OK(gp_world_advance(world, 0.2, &error));
    OK(gp_world_get_prop_state(world, id, &state, sizeof state, &error));
    return state;
}

static void a_slider_takes_its_share_of_the_momentum(gp_world *world) {
    gp_obstacle_id id;
    gp_obstacle_def def = panel(GP_JOINT_SLIDER, vec(1, 0, 0));
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    NEAR(after_a_ball(world, id).rate, 1.5 * 200 * BALL_MASS / (BALL_MASS + 0.1), 0.5);

    gp_obstacle found;
    OK(gp_world_set_prop_state(world, id, 50, 0, &error));
    OK(gp_world_get_obstacle(world, id, &found, sizeof found, &error));
    NEAR(apart(found.pose.position, vec(80, 0, 100)), 0, 1e-9);
}

static void a_hinge_turns_as_a_spin_along_its_axis(gp_world *world) {
    gp_obstacle_id id;
    gp_obstacle_def def = panel(GP_JOINT_HINGE, vec(0, 0, 1));
    def.prop.anchor = vec(0, 15, 0), def.prop.inertia_kgm2 = vec(1, 1, 0.001);
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    /* The arm is -Y and the push is +X, and -Y cross X is +Z in either handedness. */
    double arm = 0.15, inertia = 0.001 + 0.1 * arm * arm;
    double rate = 1.5 * 2 / (1 / BALL_MASS + arm * arm / inertia) * arm / inertia;
    NEAR(after_a_ball(world, id).rate, rate, 0.02 * rate);
    gp_obstacle found;
    OK(gp_world_get_obstacle(world, id, &found, sizeof found, &error));
    NEAR(found.angular_velocity.z, rate, 0.02 * rate);
}

static void a_mirrored_body_is_given_an_impulse_and_its_moment(gp_world *world) {
    gp_obstacle_id id;
    gp_prop_impulse given;
    gp_obstacle_def def = panel(GP_JOINT_NONE, vec(0, 0, 0));
    def.prop.inertia_kgm2 = vec(1, 1, 0.001);
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    /* It comes towards the ball at 100 cm/s, and is struck 10 cm beside its centre. */
    def.pose.position.y = -10;
    OK(gp_world_sync_prop(world, id, def.pose, vec(-100, 0, 0), vec(0, 0, 0), &error));
    OK(gp_world_set_ball_velocity(world, add_ball(world, vec(0, 0, 100)), vec(100, 0, 0), &error));
    OK(gp_world_advance(world, 0.15, &error));
    OK(gp_world_take_prop_impulse(world, id, &given, sizeof given, &error));
    double impulse = 1.5 * 200 / (1 / BALL_MASS + 1 / 0.1 + 0.1 * 0.1 / 0.001);
    NEAR(apart(given.linear, vec(impulse, 0, 0)), 0, 1e-6);
    NEAR(apart(given.angular, vec(0, 0, -10 * impulse)), 0, 1e-5);
}

static void a_prop_is_read_back_and_a_bad_one_is_named(gp_world *world) {
    gp_obstacle_id id;
    gp_obstacle found;
    gp_obstacle_def def = panel(GP_JOINT_SLIDER, vec(1, 2, 3));
    def.prop.has_limits = def.prop.has_centre_of_mass = 1;
    def.prop.lower_limit = -25, def.prop.upper_limit = 50, def.prop.start = 25, def.prop.spring = 7;
    def.prop.centre_of_mass = vec(4, 5, 6), def.prop.inertia_kgm2 = vec(1, 2, 3);
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    OK(gp_world_get_obstacle(world, id, &found, sizeof found, &error));
    NEAR(apart(found.prop.axis, def.prop.axis) + apart(found.prop.centre_of_mass, vec(4, 5, 6)), 0, 1e-9);
    NEAR(apart(found.prop.inertia_kgm2, vec(1, 2, 3)) + fabs(found.prop.lower_limit + 25), 0, 1e-9);
    CHECK(found.prop.joint == GP_JOINT_SLIDER && found.prop.spring == 7);
    CHECK(gp_world_set_prop_state(world, id, 51, 0, &error) != GP_OK && strstr(error.message, "travel"));

    def.prop.mass = -1;
    CHECK(gp_world_add_obstacle(world, &def, NULL, &id, &error) != GP_OK && strstr(error.message, "mass"));
    def.prop.mass = 1, def.prop.joint = GP_JOINT_NONE;
    CHECK(gp_world_add_obstacle(world, &def, NULL, &id, &error) != GP_OK && strstr(error.message, "joint"));
}

static void friction_relief_and_a_cup_s_axis_are_in_the_frame(gp_world *world) {
    gp_ball_id ball;
    INIT(gp_ball_properties, properties);
    CHECK(properties.friction == 0.1);
    properties.friction = 0.3;
    OK(gp_world_add_ball(world, vec(0, 0, 100), &properties, &ball, &error));
    OK(gp_world_get_ball_properties(world, ball, &properties, sizeof properties, &error));
    CHECK(properties.friction == 0.3);

    gp_surface_properties green;
    OK(gp_world_get_surface(world, GP_SURFACE_GREEN, &green, sizeof green, &error));
    NEAR(green.relief, 0.15, 1e-12);
    OK(gp_surface_properties_set_stimp(&green, 11, &error));
    OK(gp_world_set_surface(world, GP_SURFACE_GREEN, &green, &error));

    gp_vec3 given[] = {{0, 0, 0}, {-1, 0, 0}}, meant[] = {{0, 0, 1}, {-1, 0, 0}};
    for (size_t i = 0; i < COUNT(given); i++) {
        gp_cup_id id;
        INIT(gp_cup, cup);
        cup.cut = 0, cup.position = vec(500.0 * (double)i, 0, 0), cup.up = given[i];
        OK(gp_world_add_cup(world, &cup, &id, &error));
        OK(gp_world_get_cup(world, id, &cup, sizeof cup, &error));
        NEAR(apart(cup.up, meant[i]), 0, 1e-12);
    }
}

int main(void) {
    void (*const tests[])(gp_world *) = {
        a_prop_is_read_back_and_a_bad_one_is_named, friction_relief_and_a_cup_s_axis_are_in_the_frame,
        a_slider_takes_its_share_of_the_momentum, a_hinge_turns_as_a_spin_along_its_axis,
        a_mirrored_body_is_given_an_impulse_and_its_moment};
    OK(gp_frame_init(&frame, sizeof frame));
    OK(gp_frame_set_preset(&frame, GP_FRAME_UNREAL, &error));
    for (size_t index = 0; index < COUNT(tests); index++) {
        gp_world *world = space();
        tests[index](world);
        gp_world_destroy(world);
    }
    return 0;
}
