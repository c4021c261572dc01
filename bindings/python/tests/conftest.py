"""These tests run against the installed package. scripts/check-python sets GOLFPHYS_COMMAND."""

import os
import subprocess
from pathlib import Path

import golfphys
import pytest

RADIUS = 0.021335
ROOT = Path(__file__).resolve().parents[3]
SCENES = ROOT / "examples/scenes"
DRIVE = {"speed": 70, "launch_deg": 12, "spin_rpm": 2500}


def settle(world):
    while not world.is_settled():
        world.step()


@pytest.fixture
def command():
    def run(*arguments):
        line = [os.environ["GOLFPHYS_COMMAND"], *map(str, arguments)]
        return subprocess.run(line, check=True, capture_output=True, encoding="utf-8").stdout

    return run


@pytest.fixture
def green():
    """A level green, with a ball and a cup 2 m along -Z."""
    scene = {
        "ground": {"surface": "green"},
        "cups": [{"position": [0, 0, -2]}],
        "balls": [{"position": [0, RADIUS, 0]}],
    }
    world = golfphys.World.from_scene(scene)
    return world, world.balls()[0], world.cups()[0]


@pytest.fixture
def fairway():
    world = golfphys.World.from_scene({"ground": {}})
    return world, world.add_ball([0, RADIUS, 0])


@pytest.fixture
def batch():
    return golfphys.Batch(2)
