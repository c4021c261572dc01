"""Spreads a map of expected strokes over a Dask cluster.

    python dask_map.py SCENE [--cell M] [--scheduler ADDRESS]

With no address it starts a cluster on this machine. Workers need golfphys, and none of the scene's files.
"""

import argparse

import golfphys
from distributed import Client, LocalCluster


def run_task(task: bytes, solver: golfphys.MapSolver) -> bytes:
    return solver.run_task(task)


def solve(solver: golfphys.MapSolver, client: Client) -> golfphys.StrokeMap:
    """Each round needs the values of the one before, so only the cells of a round run at once."""
    # The solver is pickled once for each worker, with its world, course and player.
    remote = client.scatter(solver, broadcast=True, hash=False)
    threads = sum(client.nthreads().values())
    while not solver.is_finished():
        futures = client.map(run_task, solver.tasks(threads), solver=remote, pure=False)
        solver.accept(client.gather(futures))
    return solver.map()


def main() -> None:
    parser = argparse.ArgumentParser(description="Maps a scene's first cup on a Dask cluster.")
    parser.add_argument("scene")
    parser.add_argument("--cell", type=float, default=5.0, help="the width of a cell, in m")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    options = parser.parse_args()

    world = golfphys.World.from_scene(options.scene)
    ball, cup, player = world.balls()[0], world.cups()[0], world.player() or golfphys.Player("tour")
    solver = golfphys.MapSolver(world, ball, cup, player=player, cell_size=options.cell)
    cluster = options.scheduler or LocalCluster(host="127.0.0.1", dashboard_address=None)
    with Client(cluster) as client:
        strokes = solve(solver, client).expected_strokes(world.ball(ball).position)
    print(f"The hole takes {strokes:.2f} strokes." if strokes else "No way to the cup was found.")


if __name__ == "__main__":
    main()
