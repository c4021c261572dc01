import assert from "node:assert/strict";
import { test } from "node:test";
import { init, World } from "golfphys";

await init();

function open(surface, cupZ) {
  const world = World.fromScene({
    ground: { surface },
    cups: [{ position: [0, 0, cupZ] }],
    balls: [{ position: [0, 0.021335, 0] }],
  });
  return [world, world.balls()[0], world.cups()[0]];
}

test("a player who pushes the ball is aimed left, and each finish can be struck again", () => {
  const [world, ball] = open("fairway", -200);
  const player = { clubs: { "7-iron": { mean: { direction_deg: 5 } } } };
  const search = world.search(ball, { stop_at: [0, 0, -140] }, { player });
  search.run();
  const { swing } = search.best();
  assert.ok(swing.club === "7-iron" && Math.abs(swing.direction_deg + 5) < 0.05);

  const [finish] = world.disperse(ball, { swing }, 1, { player, seed: 3 }).finishes;
  assert.deepEqual(world.predict(ball, finish.stroke).end.position, finish.position);
  assert.throws(() => world.disperse(ball, finish.stroke, 1, { player }), /must be a swing/);
  assert.throws(() => world.disperse(ball, { swing }, 1, { player: "amateur" }), /tour/);
});

test("every kind of stroke comes back from a dispersion as it was played", () => {
  const [world, ball] = open("rough", -200);
  for (const stroke of [
    { velocity: [1, 9, -20], spin: [90, 0, 0] },
    { swing: { club: "9-iron", face_deg: 2, sitting: "down" } },
    { delivery: { club: "8-iron", speed: 30, sitting: "up" } },
  ]) {
    const [finish] = world.disperse(ball, stroke, 1).finishes;
    assert.deepEqual(world.predict(ball, finish.stroke).end.position, finish.position);
  }
});

test("a map has half of the tour player's putts drop from 8 ft, and guides a search", () => {
  const [world, ball, cup] = open("green", -2.4);
  const map = world.mapStrokes(ball, cup, { player: "tour", clubs: ["putter"], cell_size: 1 });
  assert.ok(Math.abs(map.expectedStrokes([0, 0, 0], "green") - 1.5) < 0.12);
  assert.equal(map.cellAt([0, 0, 0]).swing.club, "putter");
  const { size, cells } = map.grid();
  assert.equal(cells.length, size[0] * size[1]);
  const search = world.searchWithMap(ball, map, { max_trials: 400 });
  search.run();
  assert.equal(search.best().finish.cup, cup);
  assert.throws(() => world.searchWithMap(ball, map, { player: "tour" }), /the map's/);
});

test("an aimed prediction measures the side from the line of aim", () => {
  const [world, ball] = open("fairway", -200);
  const shot = { speed: 50, launch_deg: 18, spin_rpm: 6000, direction_deg: 120 };
  const { offline, level_carry, summary } = world.predictAimed(ball, { shot }, 90);
  assert.ok(Math.abs(offline - summary.carry / 2) < 1e-6);
  assert.ok(Math.abs(level_carry - summary.carry) < 0.05);
});

test("a map tells its progress, and an exception there leaves the world in use", () => {
  const [world, ball, cup] = open("green", -2.4);
  const [settings, shares] = [{ clubs: ["putter"], cell_size: 2, samples: 3 }, []];
  world.mapStrokes(ball, cup, { ...settings, progress: (share) => shares.push(share) });
  assert.ok(shares.length > 1 && shares.at(-1) === 1);
  assert.deepEqual(
    shares.toSorted((a, b) => a - b),
    shares,
  );
  const progress = () => assert.fail("stop");
  assert.throws(() => world.mapStrokes(ball, cup, { ...settings, progress }), /stop/);
  world.step();
  assert.equal(world.ticks, 1);
});

test("a fit makes a world match shots that flew further than its own", () => {
  const [world, ball] = open("fairway", -200);
  const air = { density: 1.1 };
  const strokes = [40, 42, 44, 46].map((speed) => ({
    shot: { speed, launch_deg: 24, spin_rpm: 8000 },
  }));
  const thin = world.clone();
  thin.setAir(air);
  const shots = strokes.map((it) => ({ ...it, air, carry: 1.04 * thin.fly(ball, it).carry }));
  const { text, parts } = world.fit([[...shots, ...shots]]);
  assert.deepEqual(
    parts.map((it) => it.section),
    ["air.law"],
  );
  thin.applyFit(text);
  for (const [at, { carry }] of shots.entries()) {
    assert.ok(Math.abs(thin.fly(ball, strokes[at]).carry / carry - 1) < 0.015);
  }
  assert.throws(
    () => world.fit([[shots[0], { ...shots[1], cary: 1 }]]),
    /shot 1 of table 0: cary: unknown key/,
  );
});
