"""What the engine's calls return. An id is an int, and a surface or a club is its name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from golfphys import scene

Vec3: TypeAlias = tuple[float, float, float]
Quat: TypeAlias = tuple[float, float, float, float]
"""X, Y, Z and W."""
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Names: TypeAlias = NDArray[np.str_]
"""An empty name stands for none."""
Masked: TypeAlias = np.ma.MaskedArray[Any, np.dtype[np.float64]]
"""Values that are not known are masked."""
EventKind: TypeAlias = Literal[
    "impact",
    "ball-impact",
    "rest",
    "holed",
    "out-of-bounds",
    "water",
    "crushed",
    "zone-enter",
    "zone-leave",
    "portal",
]


@dataclass(frozen=True)
class Pose:
    position: Vec3
    orientation: Quat = (0.0, 0.0, 0.0, 1.0)


@dataclass(frozen=True)
class Ball:
    position: Vec3
    velocity: Vec3
    spin: Vec3
    """In rad/s."""
    orientation: Quat
    state: Literal["flying", "sliding", "rolling", "resting", "holed"]
    lie: str | None


@dataclass(frozen=True)
class Touched:
    surface: str
    triangle: int | None
    tag: int
    obstacle: int | None


@dataclass(frozen=True)
class Event:
    kind: EventKind
    ball: int
    time: float
    position: Vec3
    normal: Vec3
    approach_speed: float
    velocity_before: Vec3
    velocity_after: Vec3
    spin_after: Vec3
    impulse: Vec3
    touched: Touched | None
    other_ball: int | None
    cup: int | None
    zone: int | None
    zone_tag: int


@dataclass(frozen=True)
class Contact:
    point: Vec3
    normal: Vec3
    gap: float
    touched: Touched


@dataclass(frozen=True)
class Hit:
    distance: float
    point: Vec3
    normal: Vec3
    touched: Touched | None
    ball: int | None


@dataclass(frozen=True)
class Cup:
    position: Vec3
    radius: float
    depth: float
    cut: bool
    surface: str
    obstacle: int | None
    flagstick: bool
    up: Vec3


@dataclass(frozen=True)
class Obstacle:
    pose: Pose
    velocity: Vec3
    angular_velocity: Vec3
    enabled: bool
    tag: int
    group: int
    one_way: Vec3 | None
    surface_velocity: Vec3
    is_prop: bool


@dataclass(frozen=True)
class PropState:
    travel: float
    rate: float


@dataclass(frozen=True)
class PropImpulse:
    linear: Vec3
    """Through the centre of mass, in N s."""
    angular: Vec3
    """About it, in N m s."""


@dataclass(frozen=True)
class Exit:
    pose: Pose
    speed: float | None
    delay: float


@dataclass(frozen=True)
class Zone:
    pose: Pose
    half_extents: Vec3
    radius: float
    drag: float
    tag: int
    group: int
    acceleration: Vec3
    attraction: float
    gravity_scale: float
    scatter: float
    exit: Exit | None


@dataclass(frozen=True)
class ShotSummary:
    """Distances are level ones from where the ball was struck. The landing is its first touch."""

    carry: float
    side: float
    apex: float
    landing_angle_deg: float
    hang_time: float
    run: float
    total: float
    total_side: float
    landing: Vec3
    surface: str | None
    """What the ball ends on, or is lost on."""


@dataclass(frozen=True, eq=False)
class Prediction:
    path: Floats
    """A row for each tick and each change of contact."""
    times: Floats
    events: list[Event]
    end: Ball
    finished: bool
    """Whether the stroke is over, and was not cut short by a limit."""
    summary: ShotSummary


@dataclass(frozen=True)
class Finish:
    stroke: scene.Stroke
    position: Vec3
    surface: str | None
    cup: int | None
    lost: bool


@dataclass(frozen=True, eq=False)
class AimedPrediction:
    prediction: Prediction
    finish: Finish
    launch: scene.Launch
    offline: float
    """How far the landing is to the right of the line of aim."""
    total_offline: float
    level_carry: float | None


@dataclass(frozen=True)
class Aim:
    found: bool
    stroke: scene.Stroke
    """For `world.strike(ball, **aim.stroke)`, when the world has played `tick` ticks."""
    swing: scene.Swing | None
    velocity: Vec3
    spin: Vec3
    finish: Finish
    miss: float
    direction_margin_deg: float
    speed_margin: float
    trials: int
    tick: int
    wait: float
    expected_strokes: float | None


@dataclass(frozen=True, eq=False)
class _Played:
    refused: dict[int, str]
    """With `skip_refused`, why each masked stroke was refused, by its flat index."""


@dataclass(frozen=True, eq=False)
class _Landings(_Played):
    carry: Floats
    side: Floats
    apex: Floats
    landing_angle_deg: Floats
    hang_time: Floats


@dataclass(frozen=True, eq=False)
class Flights(_Landings):
    """Each array has the shape of the strokes, and a vector has a last axis of 3."""

    position: Floats
    """At the landing, from the start."""
    velocity: Floats
    spin: Floats


@dataclass(frozen=True, eq=False)
class LevelShots(_Landings):
    run: Floats
    total: Floats
    landing: Floats
    position: Floats
    """At the end."""
    finished: Flags


@dataclass(frozen=True, eq=False)
class Finishes(_Played):
    position: Floats
    """Where each ball stops or is lost."""
    surface: Names
    cup: NDArray[np.uint64]
    """The cup that it is holed in, or 0."""
    lost: Flags

    @property
    def holed(self) -> Flags:
        return self.cup.astype(np.bool_)


@dataclass(frozen=True, eq=False)
class Shots(LevelShots, Finishes):
    total_side: Floats


@dataclass(frozen=True)
class MapCell:
    position: Vec3
    surface: str | None
    expected_strokes: float | None
    """There are none for a hazard, a wall, or a place with no way to the cup."""
    swing: scene.Swing | None
    target: Vec3 | None
    """Where that swing stops without error."""


@dataclass(frozen=True, eq=False)
class MapCells:
    position: Floats
    surface: Names
    expected_strokes: Masked
    club: Names
    power: Masked
    direction_deg: Masked
    target: Masked


@dataclass(frozen=True, eq=False)
class TableFigures:
    line: NDArray[np.int64]
    """In the file, from 1."""
    club: Names
    estimated: Flags
    """Whether the row lacks a figure of its stroke, which the club then implied."""
    speed: Floats
    launch_deg: Floats
    direction_deg: Floats
    spin_rpm: Floats
    spin_axis_deg: Floats
    carry: Masked
    side: Masked
    apex: Masked
    landing_angle_deg: Masked
    hang_time: Masked
    total: Masked
    total_side: Masked


@dataclass(frozen=True)
class TableScore:
    """The mean absolute error of each figure that a table gives."""

    table: int
    shots: int
    before: dict[str, float]
    fitted: dict[str, float]
    left_out: dict[str, float] | None
    """With a fit to the other tables alone."""
    points: list[tuple[float, float]]
    """Each shot's measured carry or total, and the fitted one less that."""


@dataclass(frozen=True)
class FittedPart:
    section: str
    """Its table in a scene, such as "air.law"."""
    values: dict[str, float]
    tables: list[TableScore]


@dataclass(frozen=True)
class Fit:
    parts: list[FittedPart]
    text: str
    """A piece of a scene file."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Measurement:
    """One method at one tick rate, on one problem."""

    problem: Literal["drive", "fall", "orbit", "bounce"]
    method: str
    tick_hz: float
    error: float
    order: float | None
    energy_errors: list[tuple[float, float]]
    """Pairs of a time, and the ball's energy less the exact solution's, in J/kg."""
    force_evaluations: int
    ticks: int
    seconds: float
