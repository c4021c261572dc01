"""Times each batch through Python beside the same shots in Rust, on one thread and on every core.

    cargo build --release -p golfphys-benches --features scene --bin batches
    python bindings/python/benches/batches.py target/release/batches

The two take turns, and each figure is the best of its turns in processor time. It fails if Python
costs over 10% more than Rust.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import golfphys
import numpy as np
from golfphys.results import Flights, LevelShots

PARKLAND = Path(__file__).parents[3] / "examples/scenes/parkland.toml"
COUNTS = {"fly": [10_000, 1_000_000], "play_level": [1_000, 50_000], "predict": [100, 3_000]}
TURNS = 9
TARGET = 1.10


def varied_shots(count: int) -> dict[str, golfphys.results.Floats]:
    """From all through the bag."""
    random = np.random.default_rng(2)
    loft = random.uniform(size=count)
    return {
        "speed": (75 - 40 * loft) * random.uniform(0.85, 1.05, count),
        "launch_deg": 9 + 18 * loft + random.uniform(0, 5, count),
        "spin_rpm": (2300 + 7000 * loft) * random.uniform(0.8, 1.2, count),
        "direction_deg": random.uniform(-5, 5, count),
        "spin_axis_deg": random.uniform(-15, 15, count),
    }


def compare(program: str, call: str, count: int, threads: int) -> tuple[float, float]:
    """The seconds for one shot in Python, and in Rust."""
    shot, batch, world = (
        varied_shots(count),
        golfphys.Batch(threads),
        golfphys.World.from_scene(PARKLAND),
    )
    calls: dict[str, Callable[[], Flights | LevelShots]] = {
        "fly": lambda: batch.fly(shot=shot),
        "play_level": lambda: batch.play_level(shot=shot),
        "predict": lambda: batch.predict(world, world.balls()[0], shot=shot),
    }
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        shots = Path(folder) / "shots"
        np.stack(list(shot.values()), axis=1).astype("<f8").tofile(shots)
        arguments = [program, call, str(threads), str(shots), str(PARKLAND)]
        with subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as rust:
            assert rust.stdin and rust.stdout
            for _ in range(TURNS):
                started = time.process_time()
                carry = calls[call]().carry
                ours.append(time.process_time() - started)
                print(file=rust.stdin, flush=True)
                seconds, longest = map(float, rust.stdout.readline().split())
                theirs.append(seconds)
                assert carry.max() == longest, "the two played other shots"
                del carry
    return min(ours) / count, min(theirs) / count


def main() -> None:
    print(f"{'call':<12}{'shots':>9}{'threads':>9}{'Python µs':>11}{'Rust µs':>10}{'ratio':>7}")
    worst = 0.0
    for call, counts in COUNTS.items():
        for count, threads in [
            (counts[0], 1),
            (counts[1], 1),
            (counts[1], golfphys.Batch().threads()),
        ]:
            python, rust = compare(sys.argv[1], call, count, threads)
            worst = max(worst, python / rust)
            print(
                f"{call:<12}{count:>9}{threads:>9}{python * 1e6:>11.3f}{rust * 1e6:>10.3f}{python / rust:>7.2f}"
            )
    if worst > TARGET:
        sys.exit(f"the worst ratio is {worst:.2f}, and the target is {TARGET:.2f}")


if __name__ == "__main__":
    main()
