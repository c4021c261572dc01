import json
from xml.etree import ElementTree

import golfphys
import numpy as np
import pytest
from conftest import DRIVE


def heun(state, dt, derivative):
    at_start = derivative(0, state)
    return state + dt / 2 * (at_start + derivative(dt, state + dt * at_start))


def kutta(state, dt, derivative):
    first = derivative(0, state)
    second = derivative(dt / 2, state + dt / 2 * first)
    third = derivative(dt, state + dt * (2 * second - first))
    return state + dt / 6 * (first + 4 * second + third)


@pytest.fixture(scope="module")
def report():
    return golfphys.benchmark_integrators(heun, tick_rates=[30], **{"<kutta>": kutta})


@pytest.mark.parametrize(("method", "order"), [("heun", 2), ("<kutta>", 3)])
def test_a_method_shows_its_known_order(method, order, report):
    rows = {it.problem: it for it in report.measurements() if it.method == method}
    assert list(rows) == ["drive", "fall", "orbit", "bounce"]
    assert rows["fall"].order == pytest.approx(order, abs=0.1)
    assert rows["drive"].order == pytest.approx(order, abs=0.2)
    assert rows["fall"].force_evaluations == pytest.approx(order * 150, abs=151)


def test_the_report_is_the_commands_with_the_methods_beside_ours(report, command):
    def untimed(text):
        return [{**it, "time_us": 0} for it in json.loads(text)["measurements"]]

    ours = [it for it in untimed(report.json()) if it["integrator"] not in ("heun", "<kutta>")]
    assert ours == untimed(command("integrators", "--tick-hz", 30, "--json"))
    assert len(untimed(report.json())) == len(ours) + 8
    assert str(report) == report.text() and report.text().count("\nheun ") == 4
    assert list(ElementTree.fromstring(report.svg()).itertext()).count("<kutta>") == 12


def test_a_methods_faults_come_back():
    kept = []

    def divides(state, dt, derivative):
        kept.append(derivative)
        return 1 / 0

    with pytest.raises(ZeroDivisionError):
        golfphys.benchmark_integrators(divides, tick_rates=[30])
    with pytest.raises(golfphys.Error, match="only within a step"):
        kept[0](0, np.zeros((3, 3)))
    for step, message in [
        (lambda state, *_: state * np.nan, '"mine" diverges on the drive'),
        (lambda state, *_: state[0], "three rows of three"),
        (lambda state, *_: None, "three rows of three"),
        (7, "must be a function"),
    ]:
        with pytest.raises(golfphys.Error, match=message):
            golfphys.benchmark_integrators(mine=step, tick_rates=[30])


def test_a_loop_of_ones_own_over_the_force_law_follows_the_world(fairway):
    world, ball = fairway
    world.set_air(wind=[3, 0, 1])
    world.place(ball, [0, 50, 0])
    world.strike(ball, shot=DRIVE)
    start = world.ball(ball)
    state = np.ravel([start.position, start.velocity, start.spin])
    for _ in range(400):
        state = kutta(state, 0.005, lambda _, it: world.flight_derivative(ball, 0, it))
    world.advance(2)
    np.testing.assert_allclose(state[:3], world.ball_at(ball, 2).position, atol=5e-3)
