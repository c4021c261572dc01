import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  LOD,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { CLUBS, World, checkScene, formatScene, init, inspectMesh, parseScene } from "golfphys";
import { meshFromThree } from "golfphys/three";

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

function near(found, wanted, within) {
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted} ± ${within}`);
}

test("the engine's module is no larger than the manual says", () => {
  const size = gzipSync(
    readFileSync(new URL(import.meta.resolve("golfphys/golfphys.wasm"))),
  ).length;
  assert.ok(size < 900_000, `it is ${size} bytes`);
});

test("the engine's module holds no reader of files", () => {
  const [engine, readers] = ["golfphys", "readers"].map((name) =>
    readFileSync(new URL(import.meta.resolve(`golfphys/${name}.wasm`))),
  );
  for (const message of [
    "not valid TOML",
    "must end in .obj",
    "not a valid PNG",
    "byte-order mark",
  ]) {
    assert.deepEqual([engine.includes(message), readers.includes(message)], [false, true], message);
  }
});

test("the readers load with the first file, and not for objects or arrays", async () => {
  const code = `const fs = process.getBuiltinModule("node:fs"), read = fs.readFileSync, seen = [];
    const { init, World } = await import(${JSON.stringify(import.meta.resolve("golfphys"))});
    fs.readFileSync = (url) => (seen.push(url.href.split("/").pop()), read(url));
    await init();
    World.fromScene({ meshes: [{ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], surface: "felt" }] });
    seen.push("text");
    World.fromScene("[ground]"), World.fromScene("[ground]");
    (await import("node:worker_threads")).parentPort.postMessage(seen);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
  assert.deepEqual(await once(worker, "message"), [["engine_bg.wasm", "text", "readers_bg.wasm"]]);
});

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

test("a three.js object is a course, with its transforms, instances and materials", () => {
  const material = (name) => new MeshBasicMaterial({ name });
  const floor = new Mesh(new PlaneGeometry(4, 4), material("Lawn"));
  floor.rotation.x = -Math.PI / 2;
  const blocks = new InstancedMesh(
    new BoxGeometry(),
    ["wall", "wall", "ice", "wall", "wall", "wall"].map(material),
    2,
  );
  blocks.setMatrixAt(0, new Matrix4().makeTranslation(5, 0, 0));
  blocks.setMatrixAt(1, new Matrix4().makeTranslation(8, 1, 0));
  const hidden = new Mesh(new BoxGeometry(), material("Ghost"));
  hidden.visible = false;
  const level = new Group().add(floor, blocks, hidden);
  level.position.y = 1;
  level.scale.set(-2, 2, 2);
  const world = World.fromScene({
    meshes: [{ ...meshFromThree(level), materials: { Lawn: "green" } }],
  });
  for (const [x, height, surface] of [
    [0.1, 1, "green"],
    [-10, 2, "ice"],
    [-16, 4, "ice"],
  ]) {
    const hit = world.cast([x, 9, 0.2], [0, -1, 0], 20);
    near(hit.point[1], height, 1e-6);
    assert.equal(hit.touched.surface, surface);
  }
  near(meshFromThree(level, { local: true }).positions[1], 0, 1e-6);
});

test("wide lines and far levels of detail do not collide, and a matrix set by hand counts", () => {
  const [detailed, coarse] = [1, 4].map((size) => new Mesh(new BoxGeometry(size, size, size)));
  const lod = new LOD().addLevel(detailed, 0).addLevel(coarse, 50);
  [detailed.visible, coarse.visible] = [false, true];
  const level = new Group().add(lod, new Line2());
  level.updateMatrixWorld();
  level.matrixAutoUpdate = false;
  level.matrix.makeTranslation(0, 3, 0);
  const { positions, indices } = meshFromThree(level);
  assert.deepEqual([indices.length, Math.max(...positions)], [36, 3.5]);
});

test("an object under a group drives its obstacle in the world, at its true speed", () => {
  for (const rate of [30, 60, 144]) {
    const world = World.fromScene({ ground: { surface: "green" } });
    const paddle = new Group();
    const group = new Group().add(paddle);
    group.position.set(5, 0, 0);
    group.rotation.y = Math.PI / 2;
    const id = world.addObstacle({ shape: "sphere", radius: 0.1, position: [5, 0, 0] });
    for (let frame = 1; frame <= rate; frame++) {
      paddle.position.z = frame / rate;
      world.moveObstacleThrough(id, paddle, 1 / rate);
      world.advance(1 / rate);
    }
    const before = world.obstaclePose(id)[0];
    world.advance(0.5);
    near(before, 6, 0.01);
    near(world.obstaclePose(id)[0] - before, 0.5, 1e-6);
  }
});

test("it runs in a worker", async () => {
  const code = `const { init, World } = await import(${JSON.stringify(import.meta.resolve("golfphys"))});
    await init();
    (await import("node:worker_threads")).parentPort.postMessage(World.builtIn().stateHash());`;
  const [hash] = await once(
    new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`)),
    "message",
  );
  assert.equal(hash, World.builtIn().stateHash());
});

test("a triangle's surface is an index into the names, for one's own surfaces too", () => {
  const mesh = (surface) => ({ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], surface });
  const world = World.fromScene({ surfaces: { moss: {} }, meshes: [mesh("moss")] });
  const named = ({ surfaces }) => Array.from(surfaces, (index) => world.surfaceNames()[index]);
  assert.deepEqual(named(world.courseTriangles()), ["moss"]);
  assert.deepEqual(named(world.obstacleTriangles(world.addObstacle(mesh("ice")))), ["ice"]);
});
