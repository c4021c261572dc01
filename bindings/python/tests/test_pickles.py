import copy
import pickle
import shutil

import golfphys
import numpy as np
import pytest
from conftest import DRIVE, SCENES
from golfphys import World


def through_pickle(value):
    return pickle.loads(pickle.dumps(value))


def assert_in_step(one, other):
    for _ in range(2):
        assert one.world_hash() == other.world_hash()
        one.advance(3)
        other.advance(3)
    assert one.drain_events() == other.drain_events()


@pytest.mark.parametrize("name", ["windmill", "props", "lift", "parkland"])
def test_a_world_pickles_in_mid_stroke_and_needs_none_of_its_files(name, tmp_path):
    world = World.from_scene(shutil.copytree(SCENES, tmp_path / "scenes") / f"{name}.toml")
    shutil.rmtree(tmp_path / "scenes")
    world.advance(0.4)
    assert_in_step(world, through_pickle(through_pickle(world)))


def test_the_built_in_hole_pickles_with_its_model():
    world = World.built_in(model="classic")
    world.strike(world.balls()[0], shot=DRIVE)
    assert_in_step(copy.deepcopy(world), through_pickle(world))


def test_a_mesh_that_is_named_in_two_ways_pickles(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3")
    text = "meshes = [{ file = 'a.obj', surface = 'felt' }, { file = 'parts/../a.obj', surface = 'ice', position = [2, 0, 0] }]"
    world = World.from_text(text, folder=tmp_path)
    (tmp_path / "a.obj").unlink()
    assert through_pickle(world).world_hash() == world.world_hash()


def test_meshes_that_came_and_went_in_play_pickle(green):
    world, ball, _ = green
    corners = np.array([[-1.0, 0, -1], [1, 0, -1], [0, 1, -1]])
    wall = world.add_obstacle(vertices=corners, triangles=[[0, 1, 2]], surface="wall")
    corners += 5
    with_wall = world.snapshot()
    world.remove_obstacle(wall)
    world.restore(with_wall)
    world.strike(ball, velocity=[0, 0, -2])
    assert_in_step(world, through_pickle(world))
    assert world.ball(ball).position[2] > -1


def test_players_batches_and_results_pickle(fairway, batch):
    own = golfphys.Player(
        {"putting": {"speed": 0.1}, "clubs": {"driver": {"mean": {"speed": 61.3}}}}
    )
    for player in (own, golfphys.Player("tour")):
        assert through_pickle(player) == player
    assert own != golfphys.Player("tour") and through_pickle(batch).threads() == 2
    assert through_pickle(World.from_text("player = 'tour'")).player() == golfphys.Player("tour")
    shots = batch.predict(*fairway, shot={**DRIVE, "speed": [50, 60]})
    assert (through_pickle(shots).position == shots.position).all()
    assert str(through_pickle(golfphys.Error("why"))) == "why"
