"""The types of those keyword arguments that are no table of a scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from golfphys import scene
from golfphys._native import Player, StrokeMap, World

Vector: TypeAlias = Sequence[float] | NDArray[Any]
State: TypeAlias = NDArray[np.float64]
"""A ball in flight, as three rows: its position, its velocity and its spin."""
Method: TypeAlias = Callable[[State, float, Callable[[float, State], State]], ArrayLike]
"""An integrator: `step(state, dt, derivative)` returns the state `dt` seconds later."""
Table: TypeAlias = Mapping[str, Any]
"""A table of a scene, some of whose numbers may be arrays."""


class Strokes(TypedDict, total=False):
    """As `scene.Stroke`, where numbers and club names may be arrays."""

    velocity: ArrayLike
    spin: ArrayLike
    shot: Table
    swing: Table
    delivery: Table


class PredictionLimits(TypedDict, total=False):
    max_seconds: float
    """60 by default."""
    max_bounces: int
    """It ends at the impact after this many."""
    max_wall_bounces: int
    max_distance: float
    """Along the path."""


class Predict(scene.Stroke, PredictionLimits, total=False):
    record_path: bool


class PredictAll(Strokes, PredictionLimits, total=False):
    position: ArrayLike


class Fly(Strokes, total=False):
    world: World
    air: Table
    ball: int | scene.BallProperties


class PlayLevel(Fly, total=False):
    surface: str | scene.SurfaceDef


class Errors(TypedDict, total=False):
    """A player's errors, or else a plain scatter's."""

    player: Player | scene.PlayerChoice | None
    scatter_direction_deg: float
    """The standard deviation of the direction; 1 by default."""
    scatter_speed: float
    """That of the speed, as a share; 0.04 by default."""
    seed: int


class Disperse(scene.Stroke, Errors):
    pass


class Aim(Errors, total=False):
    hole_out: int
    stop_at: Vector
    fewest_strokes: int
    map: StrokeMap
    clubs: Sequence[scene.Club]
    """By default the player's whole bag, or with no player a putt that is a bare velocity."""
    max_trials: int
    max_seconds: float
    max_speed: float
    max_power: float
    tolerance: float
    max_wait: float


class Map(Errors, total=False):
    clubs: Sequence[scene.Club]
    cell_size: float
    max_cells: int
    bounds: ArrayLike
    """The least X and Z, and the greatest."""
    samples: int


class Fit(TypedDict, total=False):
    air: bool
    clubs: bool
    turf: bool
    surface: str
    fresh: bool


class ReadTable(TypedDict, total=False):
    units: Literal["metric", "us"]
    """Of the speeds and distances that name none."""
    columns: Mapping[str, str]
    """From a figure's name to the header of its column, as in {"apex_ft": "Apex"}."""
    club: scene.Club
    deliveries: bool
    """Whether to strike by the club's figures, even though the table gives the ball's."""
    outcomes: bool
    """Whether a fault in a column such as the carry is reported, as it is by default."""
