import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { Vector3 } from "three";
import { CLUBS, World, checkScene, formatScene, init, inspectMesh, parseScene } from "golfphys";
import { near } from "./near.js";

assert.throws(() => World.builtIn(), /await init\(\)/);
await init();

const RADIUS = 0.021335;
const PUTT = {
  ground: { surface: "green" },
  cups: [{ position: [0, 0, -2] }],
  balls: [{ position: [0, RADIUS, 0] }],
};
const folder = new URL("../../../examples/scenes/", import.meta.url);
const files = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]),
);

function putt() {
  const world = World.fromScene(PUTT);
  return { world, ball: world.balls()[0], cup: world.cups()[0] };
}

test("contacts, a ball within a tick, strokes from several places and level shots", () => {
  const { world, ball } = putt();
  const [contact] = world.contacts(ball);
  assert.deepEqual([contact.normal[1], contact.touched.surface], [1, "green"]);
  assert.equal(world.nearbyTriangles(ball).length % 9, 0);
  const stroke = { velocity: [0, 1, 1] };
  const starts = [1, 2].map((x) => ({ position: new Vector3(x, RADIUS, 0), stroke }));
  world.predictFrom(ball, starts).forEach(({ end }, at) => near(end.position[0], at + 1, 1e-9));
  world.setAir({ density: 0 });
  const shot = world.playLevel(ball, stroke, "green");
  near(shot.flight.carry, 2 / 9.80665, 1e-4);
  assert.ok(shot.run > 0);
  world.strike(ball, stroke);
  world.step();
  near(world.ballAt(ball, 0.004).position[2], 0.004, 1e-6);
});

test("each example plays alike from its file, from its object and from that written out", () => {
  for (const name of Object.keys(files).filter((it) => it.endsWith(".toml"))) {
    const scene = parseScene(files[name]);
    const hashes = [files[name], scene, formatScene(scene)].map((source) => {
      const world = World.fromScene(source, { files });
      world.advance(4);
      return world.worldHash();
    });
    assert.equal(new Set(hashes).size, 1, name);
  }
});

test("a seed that no double holds and an odd name survive a round trip", () => {
  const scene = {
    world: { seed: 2n ** 60n + 1n },
    surfaces: { 'a "b"\n\x7f.é': { friction: 0.25 } },
  };
  assert.deepEqual(parseScene(formatScene(scene)), scene);
});

test("a preview is what the stroke then does", () => {
  const { world, ball } = putt();
  const stroke = { velocity: new Vector3(0.5, 0, -1) };
  const { end, path, times } = world.predict(ball, stroke);
  world.strike(ball, stroke);
  while (!world.isSettled()) world.step();
  assert.deepEqual(world.ball(ball).position, end.position);
  assert.deepEqual([...path.slice(-3)], end.position);
  assert.equal(path.length, 3 * times.length);
  assert.equal(world.drainEvents().at(-1).kind, "rest");
});

test("the solver's answer is the same in slices, and holes the putt", () => {
  const { world, ball, cup } = putt();
  const [whole, sliced] = [0, 1].map(() =>
    world.search(ball, { fewest_strokes: cup }, { clubs: ["putter"], max_trials: 300 }),
  );
  whole.run();
  while (!sliced.runFor(0));
  assert.deepEqual(sliced.best(), whole.best());
  world.strike(ball, whole.best().stroke);
  world.advance(10);
  assert.equal(world.drainEvents().find((it) => it.kind === "holed").cup, cup);
});

test("a snapshot takes play back", () => {
  const { world, ball } = putt();
  world.strike(ball, { velocity: [1, 1, 0] });
  const snapshot = world.snapshot();
  world.advance(1);
  const hash = world.stateHash();
  world.restore(snapshot);
  assert.notEqual(world.stateHash(), hash);
  world.advance(1);
  assert.equal(world.stateHash(), hash);
});

test("an obstacle that is posed in each uneven frame pushes a ball at its own speed or more", () => {
  const { world, ball } = putt();
  const pusher = world.addObstacle({
    shape: "box",
    half_extents: [0.1, 0.1, 0.1],
    position: [-0.3, 0.05, 0],
  });
  let x = -0.3;
  for (let frame = 0; frame < 90; frame++) {
    const seconds = frame % 2 ? 1 / 45 : 1 / 90;
    world.moveObstacleThrough(pusher, { position: [(x += 0.5 * seconds), 0.05, 0] }, seconds);
    world.advance(seconds);
  }
  const impact = world.drainEvents().find((it) => it.touched?.obstacle === pusher);
  near(impact.approach_speed, 0.5, 1e-6);
  assert.ok(world.pose(ball)[0] >= world.obstaclePose(pusher)[0] + 0.1 + RADIUS - 1e-3);
});

test("a ball gives a prop its share of the momentum, and a game resets it", () => {
  const world = World.fromScene({
    world: { gravity: 0 },
    air: { density: 0 },
    balls: [{ position: [0, 0, 0], mass: 0.05, velocity: [2, 0, 0] }],
  });
  const block = world.addObstacle({
    shape: "box",
    half_extents: [0.1, 0.1, 0.1],
    position: [0.3, 0, 0],
    mass: 0.15,
    slider: { axis: new Vector3(1, 0, 0) },
  });
  world.advance(0.2);
  const rate = ((1 + world.surface("wall").restitution) * 2 * 0.05) / (0.05 + 0.15);
  near(world.propState(block).rate, rate, 0.005);
  world.setPropState(block, 1);
  assert.deepEqual(world.propState(block), { travel: 1, rate: 0 });
  assert.ok(world.obstacle(block).is_prop);
});

test("motions, zones and their setters act", () => {
  const world = World.fromScene({
    world: { gravity: 0 },
    air: { density: 0 },
    balls: [{ position: [0, 0, 0] }],
  });
  const fan = world.addZone({ shape: "sphere", radius: 50, acceleration: [1, 0, 0] });
  world.setZone(fan, { acceleration: [2, 0, 0] });
  const lift = world.addObstacle({ shape: "sphere", radius: 1, position: [0, 0, 9] });
  world.setObstacleMotion(lift, {
    position: [0, 0, 9],
    keyframes: [{ time: 0 }, { time: 4, position: [0, 8, 9] }],
  });
  world.setBallVelocity(world.balls()[0], [0, 0, 1]);
  for (let tick = 0; tick < 120; tick++) world.step();
  near(world.ball(world.balls()[0]).velocity[0], 2, 0.02);
  near(world.obstaclePose(lift)[1], 2, 0.02);
  near(world.cast([0, 2, 0], [0, 0, 1], 20).distance, 8, 1e-3);
});

test("the poses of many balls fill one array, though the memory has grown", () => {
  const world = World.fromScene({ ground: {} });
  world.readPoses([]);
  for (let index = 0; index < 5000; index++)
    world.addBall({ position: [index, 1, 0], ghost: true });
  const poses = new Float32Array(7 * 5000);
  assert.equal(world.readPoses(poses), 5000);
  assert.deepEqual([...poses.slice(-7)], [4999, 1, 0, 0, 0, 0, 1]);
  assert.throws(() => world.readPoses(new Float32Array(7)), /35000 are needed/);
});

test("what is read can be given back, and changes nothing", () => {
  const { world, ball } = putt();
  const hash = world.worldHash();
  world.setSettings(world.settings());
  world.setAir(world.air());
  world.setBall(ball, world.ball(ball).properties);
  for (const name of world.surfaceNames()) world.setSurface(name, world.surface(name));
  assert.equal(world.worldHash(), hash);
  assert.throws(
    () => world.strike(ball, { swing: { club: "spoon" } }),
    new RegExp(`are ${CLUBS.join(", ")}$`),
  );
});

test("bad input throws the engine's message, and changes nothing", () => {
  const { world, ball, cup } = putt();
  const gone = world.addBall({ position: [1, 1, 1] });
  world.removeBall(gone);
  const hash = world.worldHash();
  const cases = [
    [() => World.fromScene("[air]\nwindy = 1"), /^Error: line 2: air.windy: unknown key/],
    [() => World.fromScene({ air: { windy: 1 } }), /^Error: air.windy: unknown key/],
    [() => World.fromScene({ meshes: [{ file: "a.obj" }] }), /a.obj: it is not among the files/],
    [() => World.fromScene({ meshes: [{ bytes: new Uint8Array(9) }] }), /bytes.glb: /],
    [
      () => World.fromScene({ meshes: [{ positions: [0, 0, 0], indices: [0, 0, -1] }] }),
      /no index/,
    ],
    [() => World.fromScene({ meshes: [{ positions: [0, 0, 0, 1] }] }), /multiples of 3/],
    [
      () => world.strike(ball, { velocity: [NaN, 0, 0] }),
      /velocity: expected a finite number, but found nan/,
    ],
    [
      () => world.strike(ball, { swing: { club: "driver", power: 99 } }),
      /stroke.swing.power|power is 99/,
    ],
    [() => world.strike(ball, {}), /needs one of/],
    [() => world.addCup({ position: null }), /position must be a number/],
    [() => world.addZone(((it) => (it.exit = it))({})), /nested too deeply/],
    [() => world.setKey("ball", ball, -1n), /does not fit in 64 bits/],
    [() => world.setKey("ball", ball, 2n ** 64n), /does not fit in 64 bits/],
    [
      () =>
        world.addCup({
          get position() {
            throw null;
          },
        }),
      /cannot be read/,
    ],
    [() => world.addCup({ position: [0, 0, 0], surface: "região 🏌" }), /"região 🏌"/],
    [() => world.addZone({ shape: "sphere", radius: 1, velocity: [1e99, 0, 0] }), /zone.velocity/],
    [() => world.strike(gone, { velocity: [1, 0, 0] }), /no such ball/],
    [() => world.pose(undefined), /no such ball/],
    [() => world.place(ball, [1, 2]), /3 numbers/],
    [() => world.advance(-1), /duration/],
    [() => world.restore(new Uint8Array(40)), /snapshot cannot be restored/],
    [() => world.setSurface("lava", {}), /unknown surface/],
    [() => world.addObstacle({ shape: "sphere", radius: 1, keyframes: [] }), /empty/],
    [
      () => world.predict(ball, { velocity: [1, 0, 0] }, { maxSeconds: 1 }),
      /settings.maxSeconds: unknown key/,
    ],
    [() => world.search(ball, { hole_out: cup }, { max_trials: 0.5 }), /whole number/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
  assert.equal(world.worldHash(), hash);
});

test("a freed handle throws, and what was made from it lives on", () => {
  const { world, ball, cup } = putt();
  const search = world.search(ball, { hole_out: cup });
  world.free();
  world.free();
  assert.throws(() => world.step(), /this world has been freed/);
  assert.ok(search.run() && search.best().found);
  search.free();
  assert.throws(() => search.best(), /this search has been freed/);
});

test("a mesh's materials and defects are told", () => {
  const obj = "v 0 0 0\nv 1 0 0\nv 0 0 -1\nusemtl Lawn\nf 1 2 3\nf 1 2 3\n";
  assert.deepEqual(inspectMesh("a.obj", { "a.obj": obj }).materials, [
    { name: "Lawn", triangles: 2 },
  ]);
  const report = checkScene(
    { meshes: [{ file: "./a.obj", surface: "felt" }] },
    { files: { "a.obj": obj } },
  );
  // Each edge has two faces, which run along it the same way.
  assert.deepEqual([report.duplicate_faces, report.winding_disagreements.length], [[1], 3]);
});

test("a triangle's surface is an index into the names, for one's own surfaces too", () => {
  const mesh = (surface) => ({ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], surface });
  const world = World.fromScene({ surfaces: { moss: {} }, meshes: [mesh("moss")] });
  const named = ({ surfaces }) => Array.from(surfaces, (index) => world.surfaceNames()[index]);
  assert.deepEqual(named(world.courseTriangles()), ["moss"]);
  assert.deepEqual(named(world.obstacleTriangles(world.addObstacle(mesh("ice")))), ["ice"]);
});

test("keys find a game's objects after a restore has changed their ids", () => {
  const [host, guest] = [0, 1].map(() => World.fromScene({ ground: {} }));
  guest.removeBall(guest.addBall({ position: [0, 1, 0] }));
  const [ball, stale] = [host, guest].map((world) => world.addBall({ position: [7, 1, 0] }));
  const key = 2n ** 63n + 1n;
  host.setKey("ball", ball, key);
  host.setKey("zone", host.addZone({ shape: "sphere", radius: 2 }), 5);
  guest.restore(host.snapshot());
  assert.throws(() => guest.ball(stale), /no such ball/);
  assert.equal(guest.ball(guest.findKey("ball", key)).position[0], 7);
  assert.equal(guest.zone(guest.findKey("zone", 5)).radius, 2);
  assert.deepEqual(
    [guest.findKey("cup", 5), guest.findKey("ball", key - 1n)],
    [undefined, undefined],
  );
  assert.throws(() => host.setKey("ball", ball, 0.5), /key: expected a whole number/);
  assert.throws(() => host.setKey("tee", ball, 1), /"tee" is not one of/);
});

test("an obstacle and a zone tell the last pose that they were given", () => {
  const world = World.fromScene({});
  const sphere = { shape: "sphere", radius: 1 };
  const [obstacle, zone] = [world.addObstacle(sphere), world.addZone(sphere)];
  assert.equal(world.obstacleTarget(obstacle), null);
  world.queueObstacleMove(obstacle, { position: [1, 0, 0] }, 0, 0.5);
  world.queueZoneMove(zone, { position: [0, 2, 0] }, 0.25, 0.5);
  assert.deepEqual(world.obstacleTarget(obstacle), [1, 0, 0, 0, 0, 0, 1]);
  assert.deepEqual(world.zoneTarget(zone), [0, 2, 0, 0, 0, 0, 1]);
  world.advance(0.5);
  near(world.zone(zone).pose[1], 1, 1e-9);
});

test("the force law is gravity in a vacuum, and in air back spin lifts and drag slows", () => {
  const { world, ball } = putt();
  const state = { position: [0, 9, 0], velocity: new Vector3(0, 0, -60), spin: [300, 0, 0] };
  const [, up, back] = world.flightDerivative(ball, 0, state).acceleration;
  assert.ok(up > -5 && back > 5);
  world.setAir({ density: 0 });
  const { velocity, acceleration } = world.flightDerivative(ball, 0, state);
  assert.deepEqual(velocity, [0, 0, -60]);
  near(Math.hypot(acceleration[0], acceleration[1] + 9.80665, acceleration[2]), 0, 1e-12);
});

test("colliders are pieces of a course, and of an obstacle whose hits name them", () => {
  const world = World.fromScene({ ground: { height: -1 } });
  const post = { shape: "cylinder", radius: 0.1, half_length: 0.5, surface: "bark" };
  const wedge = {
    shape: "hull",
    surface: "ice",
    points: [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ],
  };
  const pieces = [post, { ...wedge, position: [3, 0, 0] }].map((it) => world.preparePiece(it));
  world.setPieces(pieces);
  const below = (x, z) => world.cast([x, 5, z], [0, -1, 0], 9);
  near(below(0.05, 0.01).point[1], 0.5, 1e-9);
  near(below(3.25, 0.25).point[1], 0.5, 1e-9);
  world.setPieces(pieces.slice(1));
  near(below(0.05, 0.01).point[1], -1, 1e-9);

  const flat = { positions: [2, 0, 0, 2, 0, 1, 3, 0, 0], surface: "felt", tag: 2 };
  const obstacle = world.addObstacle({ pieces: [{ ...post, tag: 1 }, flat], position: [9, 0, 0] });
  const { touched } = below(11.2, 0.2);
  assert.deepEqual(
    [below(9.05, 0.01).touched.tag, touched.tag, touched.obstacle],
    [1, 2, obstacle],
  );
  assert.throws(() => world.preparePiece({ ...post, velocity: [1, 0, 0] }), /does not apply/);
  assert.throws(
    () => World.fromScene({ surfaces: { moss: {} } }).setPieces(pieces),
    /other surfaces/,
  );
});
