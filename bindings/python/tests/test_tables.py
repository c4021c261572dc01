import pickle
import tomllib

import golfphys
import numpy as np
import pytest
from golfphys import Player, ShotTable


@pytest.fixture
def session(tmp_path, batch):
    """A monitor's export of eight 7-irons in US units, which all fly 4 m short."""
    mph, angle = np.arange(100, 108), np.array([17, 19, 18, 20, 16, 19, 18, 17])
    spin = np.array([6100, 6900, 6400, 6000, 7100, 6600, 6300, 6800])
    carry = batch.fly(shot={"speed": mph * 0.44704, "launch_deg": angle, "spin_rpm": spin}).carry
    rows = [
        f"7 Iron,{a},{b},{c},{(d - 4) / 0.9144:.2f}"
        for a, b, c, d in zip(mph, angle, spin, carry, strict=True)
    ]
    path = tmp_path / "session.csv"
    path.write_text("\n".join(["Club,Ball Speed,Launch Angle,Spin Rate,Carry", *rows]))
    return path


def test_a_table_is_read_in_si_units_and_flown(session, batch):
    table = ShotTable(session, units="us")
    figures = table.figures()
    assert len(table) == 8 and table.header()[0] == "Club" and table.cells()[1][1] == "101"
    assert figures.line[0] == 2 and set(figures.club) == {"7-iron"} and not figures.estimated.any()
    assert figures.speed[0] == pytest.approx(44.704) and figures.total.mask.all()
    np.testing.assert_allclose(batch.fly(table).carry - figures.carry, 4, atol=0.01)
    assert batch.play_level(table, air={"density": [[1.0], [1.2]]}).total.shape == (2, 8)
    assert pickle.loads(pickle.dumps(table)).cells() == table.cells()


def test_a_row_has_its_own_air_and_a_bad_one_costs_only_itself(batch):
    text = b"Pace,launch_angle_deg,spin_rpm,air_density_kgm3\n70,12,2500,0.9\nfast,12,2500,1\n70,12,2500,1.3"
    with pytest.warns(golfphys.TableWarning) as caught:
        table = ShotTable(text, columns={"ball_speed_mps": "Pace"})
    assert [str(it.message) for it in caught] == table.notes() and "line 3" in " ".join(
        table.notes()
    )
    expected = batch.fly(
        shot={"speed": 70, "launch_deg": 12, "spin_rpm": 2500}, air={"density": [0.9, 1.3]}
    )
    np.testing.assert_allclose(batch.fly(table).carry, expected.carry)
    with pytest.raises(golfphys.Error, match="nothing to fit"):
        batch.fit(golfphys.World.built_in(), [table])
    with pytest.raises(golfphys.Error, match="the table: "):
        ShotTable(b"a,b\n1,2")


def test_a_fit_is_the_commands_and_matches_the_table(session, batch, fairway, command):
    table, world = ShotTable(session, units="us"), fairway[0]
    fit = batch.fit(world, [table])
    assert tomllib.loads(str(fit)) == tomllib.loads(command("fit", session, "--units", "us"))
    assert fit.parts[0].tables[0].before["carry_m"] == pytest.approx(4, abs=0.01)
    world.apply_fit(fit)
    assert world.air()["law"]["drag"] == fit.parts[0].values["drag"]
    np.testing.assert_allclose(batch.fly(table, world=world).carry, table.figures().carry, atol=0.5)


def test_a_player_is_the_commands_and_has_the_tables_mean(session, command, fairway):
    player = Player.from_table(ShotTable(session, units="us"))
    file = session.with_name("me.toml")
    file.write_text(command("player", session, "--units", "us"), "utf-8")
    ours, printed = (it.to_dict()["clubs"]["7-iron"] for it in (player, Player.from_scene(file)))
    assert player.clubs() == ["7-iron", "putter"]
    assert ours["mean"]["speed"] == pytest.approx(103.5 * 0.44704)
    assert ours["deviation"] == pytest.approx(printed["deviation"], abs=0.06)

    world, ball = fairway
    stroke = player.stroke(world, ball, {"club": "7-iron"}, seed=3)
    finishes = golfphys.Batch(1).disperse(
        world, ball, 1, swing={"club": "7-iron"}, player=player, seed=3
    )
    assert world.predict(ball, **stroke).end.position == tuple(finishes.position[0])
    with pytest.raises(golfphys.Error, match="bag"):
        player.stroke(world, ball, {"club": "driver"}, seed=3)


def test_a_club_with_too_few_shots_is_named(session):
    text = session.read_bytes() + b"\nDriver,150,12,2500,250"
    with pytest.warns(golfphys.TableWarning, match="driver is left out: too few shots"):
        assert Player.from_table(ShotTable(text, units="us")).clubs() == ["7-iron", "putter"]
