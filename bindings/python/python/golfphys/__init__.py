"""Deterministic golf ball physics from tee to cup.

Units are SI unless a name ends in another, such as `_deg`. Y is up, a shot's direction 0 is -Z, and a
positive direction aims right. Keyword arguments are the keys of a scene's tables.
"""

from golfphys import arguments, results, scene
from golfphys._native import (
    CLUBS,
    PHYSICS_VERSION,
    AimSearch,
    Batch,
    Error,
    IntegratorReport,
    MapSolver,
    Player,
    ShotTable,
    StrokeMap,
    TableWarning,
    World,
    __version__,
    benchmark_integrators,
)
from golfphys.results import Pose

__all__ = [
    "CLUBS",
    "PHYSICS_VERSION",
    "AimSearch",
    "Batch",
    "Error",
    "IntegratorReport",
    "MapSolver",
    "Player",
    "Pose",
    "ShotTable",
    "StrokeMap",
    "TableWarning",
    "World",
    "__version__",
    "arguments",
    "benchmark_integrators",
    "results",
    "scene",
]
