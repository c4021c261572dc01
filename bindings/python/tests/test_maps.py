import csv
import dataclasses
import pickle
import runpy

import golfphys
import numpy as np
import pytest
from conftest import ROOT, SCENES
from distributed import Client, LocalCluster

COARSE = {"player": "tour", "cell_size": 20, "samples": 3}


def bits(stroke_map):
    cells = stroke_map.cells()
    return [np.asarray(getattr(cells, it.name)).tobytes() for it in dataclasses.fields(cells)]


@pytest.fixture(scope="module")
def parkland():
    world = golfphys.World.from_scene(SCENES / "parkland.toml")
    return world, world.balls()[0], world.cups()[0]


@pytest.fixture(scope="module")
def whole(parkland):
    return golfphys.Batch().map_strokes(*parkland, **COARSE)


def test_the_map_is_the_commands(whole, command, tmp_path):
    command(
        "map", SCENES / "parkland.toml", "--cell", 20, "--samples", 3, "--csv", tmp_path / "map.csv"
    )
    rows, cells = (
        list(csv.DictReader((tmp_path / "map.csv").read_text().splitlines())),
        whole.cells(),
    )
    assert [it["club"] for it in rows] == cells.club.ravel().tolist()
    assert [it["surface"] for it in rows] == cells.surface.ravel().tolist()
    printed = [float(it["expected_strokes"] or 0) for it in rows]
    np.testing.assert_allclose(cells.expected_strokes.filled(0).ravel(), printed, atol=1e-3)
    assert np.diff(cells.position[0, :, 0]) == pytest.approx(whole.cell_size())


def test_a_dask_cluster_gives_the_same_bits_as_one_process(parkland, whole):
    solve = runpy.run_path(str(ROOT / "bindings/python/examples/dask_map.py"))["solve"]
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        spread = solve(golfphys.MapSolver(*parkland, **COARSE), client)
    assert bits(spread) == bits(whole) and spread.shots() == whole.shots()


def test_a_map_and_a_solver_that_is_halfway_pickle(green):
    keys, shares = {"clubs": ["putter"], "cell_size": 1, "player": golfphys.Player("tour")}, []
    whole = golfphys.Batch().map_strokes(*green, progress=shares.append, **keys)
    assert shares == sorted(shares) and len(shares) > 3 and shares[-1] == 1
    solver = golfphys.MapSolver(*green, **keys)
    while solver.progress() < 0.4:
        solver.run()
    with pytest.raises(golfphys.Error, match="not finished"):
        solver.map()
    with pytest.raises(golfphys.Error, match="not a result"):
        solver.accept([b"junk"])
    solver = pickle.loads(pickle.dumps(solver))
    assert 0.4 <= solver.progress() < 1
    while not solver.is_finished():
        solver.run()
    assert bits(solver.map()) == bits(whole) == bits(pickle.loads(pickle.dumps(whole)))


def test_the_caddie_plays_by_the_map(parkland, whole, batch):
    world, ball, _ = parkland
    aim = batch.aim(world, ball, map=whole, max_trials=600)
    left = whole.expected_strokes(aim.finish.position, aim.finish.surface)
    assert aim.expected_strokes == pytest.approx(1 + left, abs=0.3)
    assert whole.cell_at(aim.finish.position).swing["power"] <= 1
    with pytest.raises(golfphys.Error, match="player: unknown key"):
        batch.aim(world, ball, map=whole, player="tour")
