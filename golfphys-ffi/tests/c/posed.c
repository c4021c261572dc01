/* A putter and a lift that are posed once a frame, as an engine's animation does it. */
#include "check.h"

static const double RATES[] = {24, 30, 50, 60, 72, 90, 120, 144, 165, 240};
static const double TAU = 6.283185307179586;

typedef gp_status (*mover)(gp_world *, gp_obstacle_id, gp_pose, double, gp_error *);

/* A frame at this rate, made up to `jitter` longer or shorter. Now and then the game is paused. */
static double next_frame(double hz, double jitter) {
    static uint32_t state = 1;
    state = state * 1664525u + 1013904223u;
    if (jitter > 0 && state >> 27 == 0) return 0;
    return (1 + jitter * (state / 2147483648.0 - 1)) / hz;
}

static gp_pose at(double x, double y) {
    gp_pose pose = {{x, y, 0}, {0, 0, 0, 1}};
    return pose;
}

static gp_obstacle_id add_box(gp_world *world, gp_vec3 half_extents, gp_surface surface, gp_pose pose) {
    gp_obstacle_id id;
    INIT(gp_obstacle_def, def);
    def.half_extents = half_extents, def.surface = surface, def.pose = pose;
    OK(gp_world_add_obstacle(world, &def, NULL, &id, &error));
    return id;
}

/* A head at 1.5 m/s with a restitution of 0.8 sends the ball off at (1 + 0.8) * 1.5 m/s. */
static void putt(mover move, double hz, double jitter) {
    gp_world *world = carpet_world(NULL, NULL);
    INIT(gp_surface_properties, face);
    face.restitution = 0.8, face.friction = 0;
    OK(gp_world_set_surface(world, GP_SURFACE_WALL, &face, &error));
    gp_obstacle_id head = add_box(world, vec(0.01, 0.015, 0.05), GP_SURFACE_WALL, at(-0.3, RADIUS));
    add_ball(world, vec(0, RADIUS, 0));
    for (double time = 0; time < 0.25;) {
        double frame = next_frame(hz, jitter);
        time += frame;
        OK(move(world, head, at(-0.3 + 1.5 * time, RADIUS), frame, &error));
        OK(gp_world_advance(world, frame, &error));
    }
    gp_event blow = next_event(world, GP_EVENT_IMPACT);
    NEAR(blow.velocity_after.x, 2.7, 1e-6);
    NEAR(blow.time, (0.29 - RADIUS) / 1.5, 1e-6);
    gp_world_destroy(world);
}

static double lift_height(double time) {
    return 1.5 - 0.5 * cos(TAU * time / 4);
}

static void ride(mover move, double hz, double jitter) {
    gp_world *world = carpet_world(NULL, NULL);
    gp_obstacle_id lift = add_box(world, vec(0.5, 0.05, 0.5), GP_SURFACE_FELT, at(0, lift_height(0)));
    gp_ball_id ball = add_ball(world, vec(0, lift_height(0) + 0.05 + RADIUS, 0));
    for (double time = 0; time < 20;) {
        double frame = next_frame(hz, jitter);
        time += frame;
        OK(move(world, lift, at(0, lift_height(time)), frame, &error));
        OK(gp_world_advance(world, frame, &error));

        gp_progress now;
        OK(gp_world_get_progress(world, &now, sizeof now, &error));
        NEAR(ball_of(world, ball).position.y, lift_height(now.time) + 0.05 + RADIUS, 1e-3);
        gp_event event;
        for (size_t count = 1; count > 0;) {
            OK(gp_world_drain_events(world, &event, 1, sizeof event, &count, &error));
            CHECK(count == 0 || event.kind != GP_EVENT_IMPACT);
        }
    }
    gp_world_destroy(world);
}

int main(void) {
    const mover movers[] = {gp_world_move_obstacle_to, gp_world_move_obstacle_through};
    for (size_t way = 0; way < COUNT(movers); way++) {
        for (size_t rate = 0; rate < COUNT(RATES); rate++) {
            for (double jitter = 0; jitter < 0.6; jitter += 0.25) {
                putt(movers[way], RATES[rate], jitter);
                ride(movers[way], RATES[rate], jitter);
            }
        }
    }
    return 0;
}
