// The recipes of docs/recipes.md, which explains them, in the same order. Each checks its result.

#include <cassert>
#include <cmath>
#include <golfphys.hpp>

using namespace golfphys;

constexpr double RADIUS = 0.021335;

static gp_pose at(double x, double y, double z) { return {{x, y, z}, {0, 0, 0, 1}}; }

static double apart(gp_vec3 a, gp_vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

static gp_course_def level(gp_surface surface, double height = 0) {
    auto def = defaults<gp_course_def>();
    def.has_ground = true;
    def.ground_surface = surface;
    def.ground_height = height;
    return def;
}

static World world_on(const gp_course_def &def, const std::vector<const gp_mesh *> &meshes = {}) {
    return World::create(Course::create(def, meshes).value()).value();
}

static gp_obstacle_def box(gp_vec3 half_extents, gp_surface surface, gp_pose pose) {
    auto def = defaults<gp_obstacle_def>();
    def.half_extents = half_extents;
    def.surface = surface;
    def.pose = pose;
    return def;
}

static gp_zone_def sphere(gp_pose pose, double radius) {
    auto def = defaults<gp_zone_def>();
    def.shape = GP_SHAPE_SPHERE;
    def.pose = pose;
    def.radius = radius;
    return def;
}

static gp_surface_properties rigid(double restitution, double friction, double rolling_resistance) {
    auto surface = defaults<gp_surface_properties>();
    surface.restitution = restitution;
    surface.friction = friction;
    surface.rolling_resistance = rolling_resistance;
    return surface;
}

static gp_cup cup_at(gp_vec3 position) {
    auto cup = defaults<gp_cup>();
    cup.position = position;
    return cup;
}

static void a_windmill_a_pendulum_and_a_lift() {
    World world = world_on(level(GP_SURFACE_FELT));
    auto windmill = world.add_obstacle(box({0.05, 0.5, 0.01}, GP_SURFACE_WALL, at(0, 0.51, -2))).value();
    world.set_obstacle_velocity(windmill, {}, {0, 0, 1.5}).value();

    auto pendulum = world.add_obstacle(box({0.05, 0.5, 0.01}, GP_SURFACE_WALL, at(0, 0.51, -3))).value();
    auto sway = defaults<gp_motion>();
    sway.period = 2;
    sway.turn.z = 0.5; // rad to each side, about its origin
    world.set_obstacle_motion(pendulum, sway).value();

    auto lift = world.add_obstacle(box({0.3, 0.05, 0.3}, GP_SURFACE_FELT, at(0, 0.05, 0))).value();
    auto shuttle = defaults<gp_motion>();
    shuttle.repeat = GP_REPEAT_BACK_AND_FORTH;
    const bool ease = true;
    std::vector stops{keyframe(0, at(0, 0.05, 0), ease), keyframe(2, at(0, 1.05, 0), ease),
                      keyframe(3, at(0, 1.05, 0), ease)};
    world.set_obstacle_motion(lift, shuttle, stops).value();

    auto ball = world.add_ball({0, 0.1 + RADIUS, 0}).value();
    world.advance(3).value();
    assert(world.ball(ball).value().position.y > 1.1);
}

static void a_cup_on_a_moving_platform() {
    World world = world_on(level(GP_SURFACE_WATER, -0.3));
    auto raft = box({1, 0.1, 2}, GP_SURFACE_FELT, at(0, -0.1, 0));
    raft.velocity.x = 0.5;
    world.add_obstacle(raft).value();
    auto cup = world.add_cup(cup_at({0, 0, -1})).value();

    auto ball = world.add_ball({0, RADIUS, 0}).value();
    world.strike(ball, swing(GP_CLUB_PUTTER, 0.28)).value();
    world.advance(10).value();
    assert(world.ball(ball).value().state == GP_STATE_HOLED);
    assert(apart(world.pose(ball).value().position, world.cup_pose(cup).value().position) < 0.1);
}

static void a_tracked_vr_putter() {
    const char *name = "face";
    auto face = rigid(0.8, 0, 0);
    auto course = level(GP_SURFACE_GREEN);
    course.surfaces = &face;
    course.surface_names = &name;
    course.surface_count = 1;
    World world = world_on(course);
    auto ball = world.add_ball({0, RADIUS, 0}).value();
    auto tracked = [](double time) { return at(0, 0.02, 0.2 - 1.5 * time); }; // from the controller
    auto putter = world.add_obstacle(box({0.05, 0.015, 0.01}, GP_SURFACE_FIRST_DEFINED, tracked(0))).value();

    double time = 0, speed = 0;
    for (int number = 0; number < 20; number++) {
        double frame = number % 2 ? 1.0 / 72 : 1.0 / 90;
        time += frame;
        world.move_obstacle_to(putter, tracked(time), frame).value();
        world.advance(frame).value();
        for (const gp_event &event : world.drain_events().value()) {
            if (event.touched.obstacle != putter) continue;
            speed = apart(event.velocity_after, {}); // event.impulse is for the haptics
            world.set_put_back_place(ball, event.position).value();
            world.set_obstacle_enabled(putter, false).value(); // on again when the ball rests
        }
    }
    assert(std::abs(speed - 1.8 * 1.5) < 0.01);
}

static void conveyors_bumpers_and_sticky_walls() {
    const char *names[] = {"glue", "rubber"};
    gp_surface_properties surfaces[] = {rigid(0, 0.8, 0.5), rigid(0.8, 0.2, 0.05)};
    surfaces[0].adhesion = 40;
    surfaces[1].bumper_speed = 1.5;
    const gp_surface glue = GP_SURFACE_FIRST_DEFINED, rubber = glue + 1;
    auto course = defaults<gp_course_def>();
    course.surfaces = surfaces;
    course.surface_names = names;
    course.surface_count = 2;
    World world = world_on(course);
    world.add_obstacle(box({0.05, 0.2, 0.05}, rubber, at(1, 0, 1))).value();

    auto belt = box({5, 0.1, 0.5}, glue, at(0, 1.1, 0)); // on the ceiling
    belt.surface_velocity.x = 0.5;
    world.add_obstacle(belt).value();

    auto ball = world.add_ball({0, 0.5, 0}).value();
    world.strike(ball, velocity_stroke({0, 4, 0})).value();
    world.advance(3).value();
    gp_ball carried = world.ball(ball).value();
    assert(carried.position.y > 0.97 && std::abs(carried.velocity.x - 0.5) < 1e-3);
}

static void fans_magnets_planets_and_pipes() {
    World world = world_on(level(GP_SURFACE_FELT));
    auto booster = defaults<gp_zone_def>();
    booster.pose = at(0, 0, -1);
    booster.half_extents = {0.3, 0.1, 0.2};
    booster.acceleration.z = -5;
    world.add_zone(booster).value();

    auto pipe = sphere(at(0, 0, -3), 0.1);
    pipe.has_exit = true;
    pipe.exit = gp_pose_turned(at(-5, RADIUS, 0), {0, 1.57, 0});
    pipe.exit_delay = 1;
    world.add_zone(pipe).value();

    auto ball = world.add_ball({0, RADIUS, 0}).value();
    gp_vec3 foreseen = world.predict(ball, velocity_stroke({0, 0, -3})).value().end().value().position;
    world.strike(ball, velocity_stroke({0, 0, -3})).value();
    world.advance(20).value();
    assert(foreseen.x < -5 && apart(foreseen, world.ball(ball).value().position) == 0);
}

static void several_balls_teams_and_gates() {
    World world = world_on(level(GP_SURFACE_GREEN));
    auto red = defaults<gp_ball_properties>();
    red.group = 1;
    red.ignores = 1u << red.group;
    auto mine = world.add_ball({0, RADIUS, 0}, &red).value();
    world.add_ball({0, RADIUS, -0.5}, &red).value(); // a partner's
    auto yours = world.add_ball({0, RADIUS, -1.5}).value();

    auto filter = defaults<gp_cast_filter>();
    filter.balls = true;
    filter.ignores = red.ignores;
    assert(world.cast({0, RADIUS, 0}, {0, 0, -1}, 5, RADIUS, filter).value().ball == yours);

    auto gate = box({0.5, 0.1, 0.01}, GP_SURFACE_WALL, at(0, 0.1, -1));
    gate.one_way = {0, 0, -1};
    world.add_obstacle(gate).value();

    world.strike(mine, velocity_stroke({0, 0, -3})).value();
    world.advance(5).value();
    std::vector<gp_ball_id> knocked;
    for (const gp_event &event : world.drain_events().value())
        if (event.ball == mine && event.other_ball) knocked.push_back(event.other_ball);
    assert(!knocked.empty() && knocked[0] == yours);
}

static void power_ups() {
    World world = world_on(level(GP_SURFACE_PATH));
    auto ball = world.add_ball({0, 1, 0}).value();
    world.resize_ball(ball, 0.1).value();
    auto dead = world.ball_properties(ball).value();
    dead.bounce_scale = 0;
    world.set_ball_properties(ball, dead).value();
    world.advance(0.5).value();
    assert(world.ball(ball).value().position.y < 0.101);
}

static gp_height_field_def field(const std::vector<double> &two_rows, double spacing, gp_surface surface) {
    auto def = defaults<gp_height_field_def>();
    def.format = GP_FORMAT_F64;
    def.heights = two_rows.data();
    def.rows = 2;
    def.columns = static_cast<uint32_t>(two_rows.size() / 2);
    def.column_spacing = def.row_spacing = spacing;
    def.surface = surface;
    return def;
}

static void a_level_editor() {
    Mesh first = Mesh::create(field({0, 0, 0, 0}, 1, GP_SURFACE_FELT)).value();
    Mesh second = first.transformed(1, at(1, 0, 0)).value();
    World world = world_on(defaults<gp_course_def>(), {first.get(), second.get()});
    auto ball = world.add_ball({1.5, RADIUS, 0.5}).value();
    world.advance(1).value();

    Mesh lowered = first.transformed(1, at(1, -0.5, 0)).value();
    world.set_course(world.course().value().edited(1, 1, {lowered.get()}).value()).value();
    world.advance(3).value();
    assert(world.ball(ball).value().position.y < -0.4);
}

static void a_round_wall() {
    std::vector<gp_vec3> vertices;
    for (int post = 0; post <= 32; post++) {
        double angle = post * 6.283185307179586 / 32;
        for (double y : {-0.1, 0.2}) vertices.push_back({std::sin(angle), y, std::cos(angle)});
    }
    std::vector<uint32_t> indices;
    for (uint32_t first = 0; first < 64; first++) indices.insert(indices.end(), {first, first + 1, first + 2});
    auto def = defaults<gp_mesh_def>();
    def.vertex_format = GP_FORMAT_F64;
    def.vertices = vertices.data();
    def.vertex_count = vertices.size();
    def.indices = indices.data();
    def.triangle_count = indices.size() / 3;
    def.surface = GP_SURFACE_WALL;
    World world = world_on(level(GP_SURFACE_ICE), {Mesh::create(def).value().get()});

    auto ball = world.add_ball({0, RADIUS, 0.97}).value();
    world.strike(ball, velocity_stroke({4, 0, 0})).value();
    world.advance(1).value();
    assert(apart(world.ball(ball).value().position, {}) > 0.95); // it hugs the wall
}

static void terrain_and_foliage() {
    const std::vector<double> heights{0, 0, 0.2, 0, 0, 0.3};
    const gp_surface cells[] = {GP_SURFACE_GREEN, GP_SURFACE_ROUGH};
    auto terrain = field(heights, 10, GP_SURFACE_GREEN);
    terrain.cell_surfaces = cells;
    World world = world_on(defaults<gp_course_def>(), {Mesh::create(terrain).value().get()});

    auto bush = sphere(at(13, 1, 5), 1.5);
    bush.drag_per_m = 1;
    bush.scatter_per_m = 0.05;
    world.add_zone(bush).value();

    auto ball = world.add_ball({1, RADIUS, 5}).value();
    world.strike(ball, velocity_stroke({20, 5, 0})).value();
    world.advance(20).value();
    assert(world.ball(ball).value().lie == GP_SURFACE_ROUGH);
}

static void a_preview_of_the_stroke() {
    World world = world_on(level(GP_SURFACE_FAIRWAY));
    auto ball = world.add_ball({0, RADIUS, 0}).value();
    auto settings = defaults<gp_prediction_settings>();
    settings.max_bounces = 0; // show the flight, and keep the run a secret
    Prediction preview = world.predict(ball, swing(GP_CLUB_7_IRON, 0.9, 3), &settings).value();
    assert(apart(preview.path().value().back().position, preview.summary().value().landing) == 0);
}

static void a_computer_player() {
    World world = world_on(level(GP_SURFACE_GREEN));
    auto goal = defaults<gp_goal>();
    goal.kind = GP_GOAL_FEWEST_STROKES;
    goal.cup = world.add_cup(cup_at({0, 0, -6})).value();
    auto ball = world.add_ball({0, RADIUS, 0}).value();

    size_t strokes = 0;
    for (; world.ball(ball).value().state != GP_STATE_HOLED; strokes++) {
        AimSearch search = AimSearch::create(world, ball, goal, {GP_CLUB_PUTTER}).value();
        for (bool finished = false; !finished;) finished = search.run(10).value(); // once a frame
        Aim best = search.best().value();
        while (world.progress().value().ticks < best.aim.tick) world.step().value();
        Dispersion tried = Batch().disperse(world, ball, best.stroke, 1, nullptr, strokes).value();
        world.strike(ball, tried.played[0]).value();
        world.advance(30).value();
    }
    assert(strokes <= 3);
}

static void undo_replays_and_rollback() {
    World server = world_on(level(GP_SURFACE_FAIRWAY)), client = world_on(level(GP_SURFACE_FAIRWAY));
    auto ball = server.add_ball({0, RADIUS, 0}).value();
    server.strike(ball, swing(GP_CLUB_DRIVER)).value();
    server.advance(2).value();
    auto in_flight = server.snapshot().value();
    server.advance(1).value();

    client.restore(in_flight).value();
    while (client.progress().value().ticks < server.progress().value().ticks) client.step().value();
    assert(client.world_hash().value() == server.world_hash().value());
}

static void thousands_of_strokes() {
    World world = world_on(level(GP_SURFACE_FAIRWAY));
    auto ball = world.add_ball({0, RADIUS, 0}).value();
    std::vector<gp_stroke> drives;
    for (int number = 0; number < 200; number++) drives.push_back(launch(70, 5 + 0.1 * number, 2500));
    Batch batch = Batch::create().value(); // a thread for each core

    auto settings = defaults<gp_prediction_settings>();
    settings.record_path = false;
    auto whole = batch.predict(world, ball, drives, &settings).value();
    auto flights = batch.fly(drives).value();
    assert(whole[70].summary().value().total > flights[70].carry);
}

int main() {
    a_windmill_a_pendulum_and_a_lift();
    a_cup_on_a_moving_platform();
    a_tracked_vr_putter();
    conveyors_bumpers_and_sticky_walls();
    fans_magnets_planets_and_pipes();
    several_balls_teams_and_gates();
    power_ups();
    a_level_editor();
    a_round_wall();
    terrain_and_foliage();
    a_preview_of_the_stroke();
    a_computer_player();
    undo_replays_and_rollback();
    thousands_of_strokes();
}
