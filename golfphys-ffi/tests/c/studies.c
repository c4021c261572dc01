/* The calls for those who study shots: the force law, whole shots in arrays, fits and maps. */
#include "check.h"

/* In centimetres, with Z up and X forward, and left-handed. */
static gp_frame frame;

static gp_stroke launch(double speed, double launch_deg, double spin_rpm) {
    INIT(gp_stroke, stroke);
    stroke.kind = GP_STROKE_LAUNCH, stroke.speed_mps = speed, stroke.launch_deg = launch_deg, stroke.spin_rpm = spin_rpm;
    return stroke;
}

static void the_force_law_is_the_rate_at_which_a_flight_changes(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_ball_id id = add_ball(world, vec(0, 0, 500));
    gp_flight_derivative found;
    OK(gp_world_get_flight_derivative(world, id, 0, vec(0, 0, 500), vec(0, 0, 0), vec(0, 0, 0), &found, sizeof found, &error));
    NEAR(apart(found.acceleration, vec(0, 0, -100 * GRAVITY)), 0, 1e-9);

    const gp_stroke drive = launch(70, 12, 2500);
    const double dt = 1e-4;
    OK(gp_world_strike(world, id, &drive, &error));
    const gp_ball before = ball_of(world, id);
    OK(gp_world_get_flight_derivative(world, id, 0, before.position, before.velocity, before.spin, &found, sizeof found, &error));
    OK(gp_world_step_by(world, dt, &error));
    const gp_ball after = ball_of(world, id);
    NEAR(apart(found.velocity, before.velocity), 0, 1e-9);
    NEAR(found.acceleration.x, (after.velocity.x - before.velocity.x) / dt, 5);
    NEAR(found.acceleration.z, (after.velocity.z - before.velocity.z) / dt, 5);
    CHECK(found.acceleration.x < -1000 && found.angular_acceleration.y * before.spin.y < 0);
    CHECK(gp_world_get_flight_derivative(world, id, 0, vec(NAN, 0, 0), before.velocity, before.spin, &found, sizeof found,
                                         &error) == GP_ERROR_INVALID_VALUE);
    gp_world_destroy(world);
}

static void whole_shots_are_those_of_predictions(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_ball_id id = add_ball(world, vec(0, 0, 100 * RADIUS));
    gp_stroke strokes[11];
    gp_vec3 starts[11];
    gp_played_shot shots[11], moved[11];
    size_t count = 0;
    for (size_t index = 0; index < 11; index++) {
        strokes[index] = launch(1 + 0.1 * (double)index, 0, 0);
        starts[index] = vec(0, 100 * (double)index, 100 * RADIUS);
    }
    OK(gp_batch_play(NULL, world, id, strokes, 11, NULL, 0, NULL, NULL, 0, sizeof shots[0], &count, &error));
    CHECK(count == 11);
    OK(gp_batch_play(NULL, world, id, strokes, 11, NULL, 0, NULL, shots, 11, sizeof shots[0], &count, &error));
    OK(gp_batch_play(NULL, world, id, strokes, 11, starts, 11, NULL, moved, 11, sizeof shots[0], &count, &error));
    for (size_t index = 0; index < 11; index++) {
        gp_aimed_summary alone;
        OK(gp_world_predict_aimed(world, id, &strokes[index], 0, &alone, sizeof alone, &error));
        CHECK(shots[index].summary.finished && shots[index].summary.total == alone.summary.total);
        NEAR(apart(moved[index].finish.position, vec(alone.summary.total, starts[index].y, 100 * RADIUS)), 0, 0.01);
    }
    CHECK(gp_batch_play(NULL, world, id, strokes, 11, starts, 3, NULL, shots, 11, sizeof shots[0], &count, &error) ==
          GP_ERROR_MALFORMED);
    strokes[9].speed_mps = 1e9;
    CHECK(gp_batch_play(NULL, world, id, strokes, 11, NULL, 0, NULL, moved, 11, sizeof shots[0], &count, &error) ==
          GP_ERROR_INVALID_VALUE);
    CHECK(strstr(error.message, "strokes[9]") && moved[9].status != GP_OK);
    CHECK(moved[10].status == GP_OK && moved[10].summary.total == shots[10].summary.total);
    gp_world_destroy(world);
}

static void a_fit_matches_wedges_that_fly_short(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_stroke strokes[6];
    gp_measured_shot measured[6];
    gp_flight flights[6];
    for (size_t index = 0; index < 6; index++) strokes[index] = launch(36 + (double)index, 26, 8000);
    OK(gp_batch_fly(NULL, strokes, 6, NULL, 0, NULL, &frame, flights, sizeof flights[0], &error));
    for (size_t index = 0; index < 6; index++) {
        OK(gp_measured_shot_init(&measured[index], sizeof measured[0]));
        measured[index].table = 7, measured[index].carry = flights[index].carry - 300;
    }
    gp_fit *fit;
    gp_fit_score score;
    gp_air air;
    const char *text;
    size_t count;
    OK(gp_batch_fit(NULL, world, strokes, 6, measured, 6, NULL, 0, NULL, &fit, &error));
    OK(gp_fit_get_scores(fit, &score, 1, sizeof score, &count, &error));
    CHECK(count == 1 && score.part == GP_PART_AIR && score.table == 7 && score.shots == 6 && score.left_out == GP_DEFAULT);
    NEAR(score.before, 300, 1e-6);
    CHECK(score.fitted < 50);
    OK(gp_fit_get_text(fit, &text, &error));
    OK(gp_world_apply_fit(world, text, &error));
    OK(gp_world_get_air(world, &air, sizeof air, &error));
    OK(gp_batch_fly(NULL, strokes, 6, &air, 1, NULL, &frame, flights, sizeof flights[0], &error));
    NEAR(flights[3].carry, measured[3].carry, 50);
    gp_fit_destroy(fit);

    CHECK(gp_batch_fit(NULL, world, strokes, 6, measured, 5, NULL, 0, NULL, &fit, &error) == GP_ERROR_MALFORMED);
    measured[2].ball_speed_mps = 40;
    CHECK(gp_batch_fit(NULL, world, strokes, 6, measured, 6, NULL, 0, NULL, &fit, &error) == GP_ERROR_MALFORMED);
    CHECK(strstr(error.message, "measured[2]"));
    gp_world_destroy(world);
}

static void a_map_shows_its_progress(void) {
    gp_world *world = carpet_world(&frame, NULL);
    gp_ball_id id = add_ball(world, vec(0, 0, 100 * RADIUS));
    const gp_club putter = GP_CLUB_PUTTER;
    gp_cup_id cup;
    INIT(gp_cup, def);
    def.position = vec(150, 0, 0);
    OK(gp_world_add_cup(world, &def, &cup, &error));
    INIT(gp_map_settings, settings);
    settings.cell_size = 100, settings.samples = 3;
    settings.corner = vec(-50, -100, 0), settings.opposite_corner = vec(250, 100, 0);

    gp_map_solver *solver;
    gp_stroke_map *maps[2];
    double progress = 0, strokes[2];
    int rounds = 0;
    OK(gp_batch_start_map(NULL, world, id, cup, &putter, 1, NULL, &settings, NULL, &solver, &error));
    for (; progress < 1; rounds++) {
        const double before = progress;
        OK(gp_map_solver_run(solver, NULL, &progress, &error));
        CHECK(progress >= before);
    }
    OK(gp_map_solver_finish(solver, NULL, &maps[0], &error));
    OK(gp_batch_map_strokes(NULL, world, id, cup, &putter, 1, NULL, &settings, NULL, &maps[1], &error));
    for (size_t index = 0; index < 2; index++) {
        OK(gp_stroke_map_get_expected_strokes(maps[index], vec(0, 0, 0), GP_SURFACE_NONE, &strokes[index], &error));
        gp_stroke_map_destroy(maps[index]);
    }
    CHECK(rounds > 3 && strokes[0] >= 1 && strokes[0] == strokes[1]);
    gp_map_solver_destroy(solver);
    gp_world_destroy(world);
}

int main(void) {
    OK(gp_frame_init(&frame, sizeof frame));
    frame.up = GP_AXIS_Z, frame.forward = GP_AXIS_X, frame.left_handed = 1, frame.metres_per_unit = 0.01;
    the_force_law_is_the_rate_at_which_a_flight_changes();
    whole_shots_are_those_of_predictions();
    a_fit_matches_wedges_that_fly_short();
    a_map_shows_its_progress();
    return 0;
}
