import _thread
import json
import multiprocessing
import re
import signal
import sys
import threading
import time

import golfphys
import numpy as np
import pytest
from conftest import DRIVE, RADIUS, SCENES


def test_flights_in_a_vacuum_are_parabolas(batch):
    speed, angle = np.linspace(10, 80, 1500)[:, None], np.array([10, 30, 45])
    flights = batch.fly(shot={"speed": speed, "launch_deg": angle}, air={"density": 0})
    assert flights.carry.shape == (1500, 3) and flights.position.shape == (1500, 3, 3)
    np.testing.assert_allclose(flights.carry, speed**2 * np.sin(np.radians(2 * angle)) / 9.80665)
    np.testing.assert_allclose(flights.landing_angle_deg, np.broadcast_to(angle, (1500, 3)))


def test_a_level_shot_is_the_commands(batch, command, tmp_path):
    (tmp_path / "a.csv").write_text("ball_speed_mps,launch_angle_deg,spin_rpm\n70,12,2500\n")
    header, row = (
        it.split(",") for it in command("shots", tmp_path / "a.csv", "--surface", "rough").split()
    )
    shot = batch.play_level(shot=DRIVE, surface="rough")
    assert shot.total == pytest.approx(float(row[header.index("total_m")]), abs=1e-4)
    assert shot.finished and shot.total.shape == ()
    assert (
        batch.play_level(shot=DRIVE, surface={"firmness": 1.5}).run
        > batch.play_level(shot=DRIVE).run
    )


STROKES = [
    {
        "shot": {
            "speed": [40, 60],
            "launch_deg": [20, 9],
            "direction_deg": [1, -2],
            "spin_rpm": [7e3, 3e3],
            "spin_axis_deg": [5, -9],
        }
    },
    {"shot": {"speed": 50, "launch_deg": 15, "back_spin_rpm": 4000, "side_spin_rpm": [-900, 500]}},
    {"shot": {"speed": 50, "launch_deg": 15, "back_spin_rpm": [4000, 2000]}},
    {
        "swing": {
            "club": ["driver", "9-Iron"],
            "power": [0.9, 0.7],
            "direction_deg": [3, 1],
            "face_deg": [1, 2],
            "path_deg": [-2, 4],
            "impact": [[0.01, 0], [0, 0.005]],
        }
    },
    {
        "delivery": {
            "club": "driver",
            "speed": [45, 50],
            "attack_deg": [2, -1],
            "loft_deg": [12, 14],
            "direction_deg": [3, 1],
            "face_deg": [1, 2],
            "path_deg": [-2, 4],
            "impact": [[0.01, 0], [0, 0.005]],
        }
    },
    {"velocity": [[0, 10, -30], [5, 20, -20]], "spin": [[300, 0, 0], [0, 100, 0]]},
]


def element(value, index):
    if isinstance(value, dict):
        return {key: element(it, index) for key, it in value.items()}
    return value[index] if isinstance(value, list) else value


@pytest.mark.parametrize("strokes", STROKES)
def test_each_array_sets_its_own_key(strokes, batch, fairway):
    world, ball = fairway
    world.set_club_head("driver", restitution=0.6)
    shots, flights = batch.predict(world, ball, **strokes), batch.fly(world=world, **strokes)
    for index in (0, 1):
        alone = world.predict(ball, **element(strokes, index))
        assert tuple(shots.position[index]) == alone.end.position
        assert (shots.carry[index], shots.surface[index]) == (alone.summary.carry, "fairway")
        assert flights.carry[index] == pytest.approx(alone.summary.carry, rel=0.02)


def test_each_shot_may_have_its_own_air_and_all_another_ball(batch, fairway):
    air = {
        "density": [1.0, 1.3],
        "viscosity": [2e-5, 1e-5],
        "wind": [[0, 0, 5], [3, 0, 0]],
        "drag_scale": [1.1, 0.9],
        "lift_scale": [0.8, 1.2],
    }
    for call in (batch.fly, batch.play_level):
        alone = [call(shot=DRIVE, air=element(air, index)).carry for index in (0, 1)]
        assert call(shot=DRIVE, air=air).carry.tolist() == alone
    world, heavy = fairway[0], fairway[0].add_ball([0, 1, 0], mass=0.1)
    carries = [
        batch.fly(shot=DRIVE, world=world, ball=it).carry for it in (heavy, {"mass": 0.1}, None)
    ]
    assert carries[0] == carries[1] != carries[2]


def test_any_layout_of_an_array_and_any_threads_give_the_same_bits(batch):
    speed = np.arange(20, 80).repeat(50)
    expected = golfphys.Batch(1).fly(shot={**DRIVE, "speed": speed.astype(float)}).carry
    for given in (speed, speed.tolist(), speed.astype(">f4"), speed.repeat(2).astype(float)[::2]):
        assert (batch.fly(shot={**DRIVE, "speed": given}).carry == expected).all()
    turned = batch.fly(shot={**DRIVE, "speed": speed.reshape(60, 50).T.astype(float)})
    assert (turned.carry.T.ravel() == expected).all()
    assert batch.fly(shot={**DRIVE, "speed": []}).carry.shape == (0,) and batch.threads() == 2


def test_a_long_batch_keeps_its_order():
    speed = np.tile([30.0, 40.0, 50.0], 60_000)
    carry = golfphys.Batch(1).fly(shot={**DRIVE, "speed": speed}).carry.reshape(-1, 3)
    assert (carry == carry[0]).all() and carry[0, 0] < carry[0, 1] < carry[0, 2]


def test_whole_shots_start_where_they_are_placed(batch, green):
    world, ball, cup = green
    starts = np.zeros((21, 3))
    starts[:, 0], starts[:, 1] = np.linspace(-1, 1, 21), RADIUS
    shots = batch.predict(world, ball, position=starts, velocity=[0, 0, -2.3])
    assert np.flatnonzero(shots.holed).tolist() == [10] and shots.cup[10] == cup
    np.testing.assert_allclose(shots.position[:, 0], starts[:, 0], atol=1e-6)
    assert shots.finished.all() and not shots.lost.any()


def test_a_refused_stroke_is_named_or_masked(batch):
    shot = {**DRIVE, "speed": np.ma.masked_equal([[60, 70], [0, 5000]], 0)}
    with pytest.raises(golfphys.Error, match=re.escape("strokes[1, 0]: speed is NaN")):
        batch.fly(shot=shot)
    flights = batch.fly(shot=shot, skip_refused=True)
    assert list(flights.refused) == [2, 3] and "5000" in flights.refused[3]
    assert flights.carry.tolist()[1] == [None, None] and flights.position.count() == 6
    assert flights.carry[0, 1] == batch.fly(shot=DRIVE).carry


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"shot": {"speed": [1, 2], "launch_deg": [1, 2, 3]}}, "speed [2], launch_deg [3]"),
        ({"shot": {"speed": ["70"]}}, "speed: expected numbers"),
        ({"shot": {"speed": [[1], [1, 2]]}}, "speed: "),
        ({"shot": {"speed": 70, "spin": [1, 2]}}, "shot.spin: unknown key"),
        ({"shot": {"speed": 70, "spin_rpm": [1], "side_spin_rpm": [1]}}, "conflicts"),
        ({"velocity": np.zeros((5, 2))}, "last axis must be 3"),
        ({"shot": DRIVE, "wind": 3}, "wind: unknown key"),
        ({"shot": DRIVE, "air": {"altitude": [0, 1000]}}, "air.altitude: expected a finite number"),
        (
            {"shot": {"speed": np.ones((10**5, 1)), "launch_deg": np.ones(10**5)}},
            "too many strokes",
        ),
    ],
)
def test_bad_arrays_are_refused(keys, message, batch):
    with pytest.raises(golfphys.Error, match=re.escape(message)):
        batch.fly(**keys)


def test_a_dispersion_has_its_scatter_and_may_be_split(batch, green):
    world, ball, _ = green
    keys = {"velocity": [3, 0, 0], "scatter_direction_deg": 2, "scatter_speed": 0, "seed": 5}
    whole = batch.disperse(world, ball, 400, **keys).position
    assert np.degrees(np.arctan2(whole[:, 2], whole[:, 0])).std() == pytest.approx(2, rel=0.12)
    assert (batch.disperse(world, ball, range(101, 400), **keys).position == whole[101:]).all()


def test_the_aim_is_the_commands_and_a_search_runs_in_slices(batch, command):
    world = golfphys.World.from_scene(SCENES / "banks.toml")
    ball, cup = world.balls()[0], world.cups()[0]
    aim, search = (
        batch.aim(world, ball, hole_out=cup),
        golfphys.AimSearch(world, ball, hole_out=cup),
    )
    assert not search.run(1) and not search.is_finished()
    assert search.run(batch=batch) and search.best() == aim
    assert aim.found and world.predict(ball, **aim.stroke).end.state == "holed"
    assert aim.trials == json.loads(command("aim", SCENES / "banks.toml", "--json"))["trials"]
    with pytest.raises(golfphys.Error, match="give one goal"):
        batch.aim(world, ball, hole_out=cup, stop_at=[0, 0, 0])


def test_other_threads_run_during_a_batch(batch):
    """With so long a switch interval, the other thread runs only if the batch gives up the lock."""
    shot, released, seen = {**DRIVE, "speed": np.full(20_000, 70.0)}, threading.Event(), []
    batch.play_level(shot=DRIVE)
    thread = threading.Thread(target=lambda: (released.wait(), seen.append(time.monotonic())))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        released.set()
        batch.play_level(shot=shot)
        assert seen
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_ctrl_c_ends_a_batch_of_many_minutes(batch, fairway):
    # A shell's background job ignores the signal unless it has a handler of its own.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, _thread.interrupt_main).start()
            batch.disperse(*fairway, 10_000_000, shot=DRIVE)
    finally:
        signal.signal(signal.SIGINT, earlier)


@pytest.mark.skipif(sys.platform != "linux", reason="only there is fork in use")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_batch_works_in_a_forked_process(batch):
    shot = {**DRIVE, "speed": np.full(5000, 70.0)}
    child = multiprocessing.get_context("fork").Process(
        target=lambda: batch.fly(shot=shot), daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0
