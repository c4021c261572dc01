// golfphys.hpp, which scripts/check-c.sh builds with exceptions and without.
#include <golfphys.hpp>
#include <thread>
#include <type_traits>

#include "check.h"

using namespace golfphys;

static_assert(std::is_nothrow_move_constructible_v<World> && !std::is_copy_constructible_v<World>);

static void a_failure_carries_its_status_and_message() {
    World world(carpet_world(nullptr, nullptr));
    auto refused = world.add_ball({0, NAN, 0});
    CHECK(!refused && refused.error().status() == GP_ERROR_INVALID_VALUE);
    CHECK(strstr(refused.error().what(), "position") && world.balls().value().empty());
    CHECK(world.contacts(7).error().status() == GP_ERROR_UNKNOWN_ID);
    CHECK(Scene::open("absent.toml").error().status() == GP_ERROR_FILE);
    World other = std::move(world);
    CHECK(other.step() && world.step().error().status() == GP_ERROR_NULL_POINTER);
#ifdef __cpp_exceptions
    try {
        refused.value();
        CHECK(false);
    } catch (const Error &thrown) {
        CHECK(thrown.status() == GP_ERROR_INVALID_VALUE);
    }
#endif
}

static void predictions_side_by_side_equal_play() {
    World world = World::create(Scene::built_in().value()).value();
    gp_ball_id id = world.balls().value().at(0);
    auto saved = world.snapshot().value();
    std::vector<gp_stroke> strokes = {swing(GP_CLUB_DRIVER), swing(GP_CLUB_7_IRON, 0.9, 2)};
    std::vector<Prediction> batched;
    std::thread beside([&] { batched = Batch::create(2).value().predict(world, id, strokes).value(); });
    Prediction alone = world.predict(id, strokes[1]).value();
    beside.join();
    CHECK(alone.path().value().size() == batched[1].path().value().size());
    for (size_t i = 0; i < strokes.size(); i++) {
        CHECK(world.restore(saved) && world.strike(id, strokes[i]) && world.advance(40));
        CHECK(apart(world.ball(id).value().position, batched[i].end().value().position) == 0);
        CHECK(world.drain_events().value().back().time == batched[i].events().value().back().time);
    }
}

static void every_event_is_drained_and_a_batch_aims() {
    World world(carpet_world(nullptr, nullptr));
    for (int i = 0; i < 40; i++) CHECK(world.add_ball({1.0 * i, RADIUS, 0}));
    CHECK(world.advance(1) && world.drain_events().value().size() == 40);
    gp_ball_id id = world.balls().value().front();
    auto cup = defaults<gp_cup>();
    cup.position.z = -1;
    Aim putt = Batch().aim_putt(world, id, world.add_cup(cup).value()).value();
    Dispersion pattern = Batch().disperse(world, id, putt.stroke, 10).value();
    CHECK(putt.aim.found && pattern.summary.holed > 0.5 && pattern.played.size() == 10);
    CHECK(Batch().aim_shot(world, id, {0, 0, 3}, {GP_CLUB_PUTTER}).value().aim.found);
    auto vacuum = defaults<gp_air>();
    vacuum.density = 0;
    NEAR(Batch().fly({velocity_stroke({0, GRAVITY, -5})}, {vacuum}).value()[0].carry, 10, 1e-6);
    NEAR(Batch().fly({launch(20, 45, 0, 90)}, {vacuum}).value()[0].side, 400 / GRAVITY, 1e-6);
    NEAR(world.cast_sphere({-5, 3, 0}, {0, -1, 0}, 10, 0.5).value().distance, 2.5, 1e-6);
    CHECK(world.course().value().ground().value().surface == GP_SURFACE_FIRST_DEFINED);
}

static void a_search_in_slices_outlives_its_world_and_a_preview_is_limited() {
    World world(carpet_world(nullptr, nullptr));
    gp_ball_id id = world.add_ball({0, RADIUS, 0}).value();
    auto cup = defaults<gp_cup>();
    cup.position.z = -1;
    auto goal = defaults<gp_goal>();
    goal.cup = world.add_cup(cup).value();
    AimSearch sliced = AimSearch::create(world.copy().value(), id, goal).value();
    AimSearch whole = AimSearch::create(world, id, goal).value();
    int slices = 1;
    while (!sliced.run(7).value()) slices++;
    CHECK(slices > 1 && whole.run(GP_UNLIMITED, Batch::create(2).value()).value());
    Aim putt = sliced.best().value();
    CHECK(apart(putt.stroke.velocity, whole.best().value().stroke.velocity) == 0);
    CHECK(putt.aim.cup == goal.cup && putt.aim.wait == 0 && putt.aim.expected_strokes >= 1);
    goal.kind = 3;
    CHECK(AimSearch::create(world, id, goal).error().status() == GP_ERROR_INVALID_VALUE);

    auto settings = defaults<gp_prediction_settings>();
    settings.max_distance = 0.5;
    NEAR(world.predict(id, putt.stroke, &settings).value().summary().value().total, 0.5, 1e-4);
}

static void a_player_is_measured_aimed_and_mapped() {
    World world(carpet_world(nullptr, nullptr));
    gp_ball_id id = world.add_ball({0, RADIUS, 0}).value();
    auto cup = defaults<gp_cup>();
    cup.position.z = -2.4;
    gp_cup_id cup_id = world.add_cup(cup).value();

    Player own = Player::create().value();
    CHECK(own.add_shot(GP_CLUB_7_IRON, NAN, 19, 0, 6000, 0).error().status() == GP_ERROR_INVALID_VALUE);
    for (int i = 0; i < 5; i++) {
        CHECK(own.clubs().value().size() == 1);
        CHECK(own.add_shot(GP_CLUB_7_IRON, 43 + i, 19, 4, 6000, 0));
    }
    CHECK(own.clubs().value().front() == GP_CLUB_7_IRON);
    gp_stroke played = world.player_stroke(id, own, GP_CLUB_7_IRON, 1, 10, 3).value();
    CHECK(played.kind == GP_STROKE_LAUNCH && played.from_lie);
    NEAR(played.direction_deg, 14, 1e-9);
    CHECK(!world.player_stroke(id, own, GP_CLUB_DRIVER, 1, 0, 3));

    // On the PGA Tour, half of the putts from 8 ft drop.
    Player tour = Player::tour().value();
    auto settings = defaults<gp_map_settings>();
    settings.cell_size = 1, settings.corner = {2, 0, 1}, settings.opposite_corner = {-2, 0, -4};
    StrokeMap map = Batch().map_strokes(world, id, cup_id, {GP_CLUB_PUTTER}, tour.get(), &settings).value();
    NEAR(map.expected_strokes({0, 0, 0}, GP_SURFACE_NONE).value(), 1.5, 0.15);
    CHECK(map.cells().value().size() == 4 * 5 && map.cell_at({0, 0, 0}).value().club == GP_CLUB_PUTTER);
    AimSearch search = AimSearch::create(world, id, map).value();
    CHECK(search.run(500));
    gp_aim aim = search.best().value().aim;
    NEAR(Batch().disperse_for(world, id, tour, aim.club, aim.power, aim.direction_deg, 0, 400).value().holed, 0.5, 0.1);

    gp_aimed_summary seen = world.predict_aimed(id, launch(20, 45, 0, 30), 0).value();
    NEAR(seen.offline, seen.level_carry / 2, 0.02);
}

int main() {
    a_player_is_measured_aimed_and_mapped();
    a_search_in_slices_outlives_its_world_and_a_preview_is_limited();
    a_failure_carries_its_status_and_message();
    predictions_side_by_side_equal_play();
    every_event_is_drained_and_a_batch_aims();
}
