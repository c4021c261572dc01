import json
import math
import re

import golfphys
import numpy as np
import pytest
from conftest import DRIVE, RADIUS, SCENES, settle
from golfphys import Pose, World

GRAVITY = 9.80665


@pytest.mark.parametrize("name", ["putt", "windmill", "props", "parkland"])
def test_the_state_hash_is_the_commands(name, command):
    path = SCENES / f"{name}.toml"
    world = World.from_scene(path)
    for _ in range(round(world.settings()["tick_hz"])):
        world.step()
    printed = json.loads(command("run", path, "--json", "--until", 1))
    assert world.state_hash() == printed["hash"]


def test_a_ball_in_a_vacuum_falls_by_the_closed_form():
    world = World.from_text("air.density = 0\nballs = [{ position = [0, 100, 0] }]")
    (ball,) = world.balls()
    world.set_ball_velocity(ball, np.array([3.0, 0, 0]))
    world.set_ball_spin(ball, (0, 1, 0))
    world.apply_impulse(ball, [world.ball_properties(ball)["mass"], 0, 0])
    assert world.advance(2.0) == world.ticks()
    world.step_by(0.25)
    time = world.time()
    assert world.ball(ball).position == pytest.approx((4 * time, 100 - GRAVITY * time**2 / 2, 0))
    assert world.ball_at(ball, time - 0.1).velocity == pytest.approx(
        (4, -GRAVITY * (time - 0.1), 0)
    )
    assert world.ball(ball).state == "flying" and world.ball(ball).spin == (0, 1, 0)
    assert world.pose(ball).position[1] < 100


def test_a_putt_drops_with_its_events(green):
    world, ball, cup = green
    assert world.contacts(ball)[0].touched.surface == "green"
    world.strike(ball, velocity=[0, 0, -2.3])
    settle(world)
    (holed,) = (event for event in world.drain_events() if event.kind == "holed")
    assert (holed.ball, holed.cup, world.lost_events()) == (ball, cup, 0)
    assert world.drain_events() == []


def test_a_prediction_is_what_then_happens(fairway):
    world, ball = fairway
    ahead = world.predict(ball, swing={"club": "7-iron", "power": 0.9})
    aimed = world.predict_aimed(ball, 10, shot=DRIVE, record_path=False)
    world.strike(ball, swing={"club": "7-iron", "power": 0.9})
    settle(world)
    assert ahead.end == world.ball(ball) and ahead.events == world.drain_events()
    assert ahead.path.shape == (len(ahead.times), 3) and tuple(ahead.path[-1]) == ahead.end.position
    carry = aimed.prediction.summary.carry
    assert aimed.offline == pytest.approx(-carry * math.sin(math.radians(10)))
    assert not world.predict(ball, shot=DRIVE, max_seconds=1).finished


def test_what_is_set_is_read_back(green):
    world, ball, cup = green
    world.set_settings(tick_hz=np.int64(240), integrator="rk4")
    world.set_air(wind=np.array([1, 0, 2], np.float32), law={"drag": 0.2})
    world.set_surface("green", firmness=0.7)
    world.set_club_head("driver", restitution=0.7)
    world.set_ball_properties(ball, mass=0.05, ignores=[3])
    world.set_put_back_place(ball, [1, 1, 1])
    world.set_key("cup", cup, 2**63)
    assert world.settings()["tick_hz"] == 240 and world.settings()["integrator"] == "rk4"
    assert world.air()["wind"] == [1, 0, 2] and world.air()["law"]["drag"] == 0.2
    assert "green" in world.surface_names() and world.surface("green")["firmness"] == 0.7
    assert world.club_head("driver")["restitution"] == 0.7
    assert world.ball_properties(ball)["ignores"] == [3]
    assert world.put_back_place(ball) == (1, 1, 1) and world.find_key(2**63) == ("cup", cup)
    world.teleport(ball, [0, 5, 0], [1, 0, 0])
    assert world.ball(ball).velocity == (1, 0, 0)
    world.place(ball, [2, RADIUS, 0])
    assert world.ball(ball).position == (2, RADIUS, 0)
    other = world.add_cup(position=[5, 0, 0], radius=0.1)
    assert world.cup(other).radius == 0.1 and world.cup_pose(other).position[0] == 5
    world.remove_cup(cup)
    world.remove_ball(ball)
    assert (world.cups(), world.balls(), world.find_key(2**63)) == ([other], [], None)


@pytest.mark.parametrize("kind", ["obstacle", "zone"])
def test_obstacles_and_zones_move(kind, green):
    world = green[0]

    def call(name, *arguments, **keys):
        return getattr(world, name.format(kind))(*arguments, **keys)

    def x_after(seconds):
        world.advance(seconds)
        return call("{}", it).pose.position[0]

    it = call("add_{}", shape="sphere", radius=0.5, position=[0, 3, 0])
    assert call("{}s") == [it] and call("{}_pose", it) == Pose((0, 3, 0))
    call("move_{}_to", it, Pose((1, 3, 0)), 1.0)
    assert call("{}_target", it) == Pose((1, 3, 0))
    assert x_after(2) == pytest.approx(1)
    call("queue_{}_move", it, Pose((2, 3, 0)), 0.0, 1.0)
    assert x_after(1) == pytest.approx(2, abs=0.02)
    call("move_{}_through", it, Pose((3, 3, 0)), 1.0)
    assert x_after(1) == pytest.approx(3, abs=0.02)
    call("set_{}_motion", it, oscillate={"offset": [1, 0, 0], "period": 1})
    assert max(x_after(0.05) for _ in range(20)) == pytest.approx(4, abs=0.04)
    call("remove_{}", it)
    assert call("{}s") == []


def test_a_mirrored_prop_is_given_the_momentum_that_a_ball_loses():
    world = World.from_text("[world]\ngravity = 0\n[air]\ndensity = 0")
    crate = world.add_obstacle(shape="box", half_extents=[0.1] * 3, mass=1, mirrored=True)
    world.sync_prop(crate, Pose((5, 0, 0)), [0, 0, 0], [0, 0, 0])
    ball = world.add_ball([4.8, 0, 0])
    world.strike(ball, velocity=[2, 0, 0])
    world.advance(0.1)
    lost = world.ball_properties(ball)["mass"] * (2 - world.ball(ball).velocity[0])
    assert lost > 0.05
    assert world.take_prop_impulse(crate).linear == pytest.approx((lost, 0, 0))
    assert world.take_prop_impulse(crate).linear == (0, 0, 0)


def test_obstacles_zones_and_props_are_changed(green):
    world = green[0]
    box = world.add_obstacle(shape="box", half_extents=[1, 1, 1], position=[0, 5, 0])
    world.set_obstacle_group(box, 4)
    assert world.cast([0, 10, 0], [0, -1, 0], 20).touched.obstacle == box
    assert world.cast([0, 10, 0], [0, -1, 0], 20, radius=0.5).distance == pytest.approx(3.5)
    assert world.cast([0, 10, 0], [0, -1, 0], 20, ignores=[4], balls=True).ball == green[1]
    assert world.cast([0, 10, 0], [0, 1, 0], 20) is None
    world.set_obstacle_one_way(box, [1, 0, 0])
    world.set_obstacle_surface_velocity(box, [0, 0, 2])
    world.set_obstacle_velocity(box, [1, 0, 0], [0, 0, 0])
    world.set_obstacle_enabled(box, False)
    it = world.obstacle(box)
    assert (it.one_way, it.surface_velocity, it.velocity) == ((1, 0, 0), (0, 0, 2), (1, 0, 0))
    assert not it.enabled and not it.is_prop

    prop = world.add_obstacle(
        shape="sphere", radius=0.1, position=[3, 1, 0], mass=1, slider={"axis": [1, 0, 0]}
    )
    world.set_prop_state(prop, 0.5, 2.0)
    assert world.prop_state(prop) == golfphys.results.PropState(0.5, 2.0)
    zone = world.add_zone(
        shape="sphere", radius=1, position=[9, 0, 0], exit={"position": [0, 9, 0]}
    )
    world.set_zone(zone, drag=2)
    assert world.zone(zone).drag == 2 and world.zone(zone).exit.pose.position == (0, 9, 0)


def test_a_course_is_made_of_arrays():
    corners = np.array([[-1, 0, -1], [1, 0, -1], [0, 0, 1]], float)
    mesh = {"vertices": corners, "triangles": np.array([[0, 1, 2]]), "surface": "felt"}
    field = {
        "heights": np.full((2, 2), -1.0),
        "cell_size": [1, 1],
        "position": [5, 0, 0],
        "surface": "felt",
    }
    world = World.from_scene({"meshes": [mesh], "height_fields": [field]}, model="classic")
    ball = world.add_ball([0, world.ball_properties(world.add_ball([9, 9, 9]))["radius"], 0])
    assert world.course_triangles().shape == (3, 3, 3) and world.settings()["model"] == "classic"
    assert sorted(world.nearby_triangles(ball)[0].tolist()) == sorted(corners.tolist())


def test_a_copy_and_a_snapshot_go_their_own_ways():
    world = World.built_in()
    copy, saved, before = world.copy(), world.snapshot(), world.world_hash()
    world.strike(world.balls()[0], shot=DRIVE)
    world.advance(1)
    assert copy.world_hash() == before != world.world_hash()
    world.restore(saved)
    assert world.world_hash() == before


def holds_itself():
    table = {}
    table["law"] = table
    return table


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda w, b: w.strike(b, shot={"speed": 70, "lanch_deg": 3}),
            "shot.lanch_deg: unknown key",
        ),
        (lambda w, b: w.strike(b, swing={"club": "spoon"}), "the valid ones are driver"),
        (lambda w, b: w.strike(b, velocity=[math.nan, 0, 0]), "expected a finite number"),
        (lambda w, b: w.strike(b), "it needs one of"),
        (lambda w, b: w.strike(b + 1, shot=DRIVE), "there is no such ball"),
        (lambda w, b: w.predict(b, shot=DRIVE, max_second=3), "max_second: unknown key"),
        (lambda w, b: w.set_air(density={1}), "density: expected a number"),
        (lambda w, b: w.set_air(**holds_itself()), "nested too deeply"),
        (lambda w, b: w.set_air(wind=np.broadcast_to(0.0, 10**10)), "too many values"),
        (lambda w, b: w.restore(b"junk"), "not a golfphys snapshot"),
        (lambda w, b: w.cast([0, 1, 0], [0, -1, 0], 2, ignores=[32]), "from 0 to 31"),
        (lambda w, b: w.set_key("bat", b, 1), "unknown kind"),
        (lambda w, b: World.from_scene("nowhere.toml"), "nowhere.toml: "),
        (lambda w, b: World.from_text("ground.surface = 'lava'"), "line 1: ground.surface"),
    ],
)
def test_bad_input_raises_with_its_cause_and_changes_nothing(call, message, fairway):
    before = fairway[0].snapshot()
    with pytest.raises(golfphys.Error, match=re.escape(message)):
        call(*fairway)
    assert fairway[0].snapshot() == before


def test_an_error_in_a_file_names_the_file_and_the_line(tmp_path):
    (tmp_path / "hole.toml").write_text("\n[[meshes]]\nfile = 'gone.obj'")
    with pytest.raises(ValueError, match=r"hole\.toml: line \d.*gone\.obj"):
        World.from_scene(tmp_path / "hole.toml")
