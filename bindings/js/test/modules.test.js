import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { World, init } from "golfphys";

const read = (name) => readFileSync(new URL(import.meta.resolve(`golfphys/${name}`)));

/** Runs `play` with a fresh copy of the package, and a list that gets each file that it reads. */
async function inWorker(play) {
  const code = `const fs = process.getBuiltinModule("node:fs"), read = fs.readFileSync, seen = [];
    const { parentPort, workerData } = await import("node:worker_threads");
    const golfphys = await import(${JSON.stringify(import.meta.resolve("golfphys"))});
    fs.readFileSync = (url) => (seen.push(url.href.split("/").pop()), read(url));
    parentPort.postMessage(await (${play})(golfphys, seen, workerData));`;
  const names = readdirSync(new URL(".", import.meta.resolve("golfphys/golfphys.wasm")));
  const workerData = Object.fromEntries(names.map((name) => [name, read(name)]));
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`), {
    workerData,
  });
  return (await once(worker, "message"))[0];
}

test("the engine's module stays within 5% of the size that the manual gives", () => {
  const size = gzipSync(read("golfphys.wasm")).length;
  assert.ok(size < 540_000, `it is ${size} bytes`);
});

test("a game that only plays loads one module, and each part loads once, on its first use", async () => {
  const seen = await inWorker(async ({ init, World }, seen) => {
    await init();
    const world = World.fromScene({
      meshes: [{ positions: [-9, 0, 9, 9, 0, 9, 0, 0, -9], surface: "felt" }],
      obstacles: [{ shape: "sphere", radius: 0.1, position: [0, 0, -1], oscillate: { period: 1 } }],
      cups: [{ position: [0, 0, -2] }],
    });
    const [ball, swing] = [
      world.addBall({ position: [0, 0.03, 0] }),
      { club: "putter", power: 0.4 },
    ];
    world.predict(ball, { swing });
    world.strike(ball, { swing });
    world.advance(5);
    world.drainEvents();
    seen.push("snapshot");
    world.restore(world.snapshot());
    seen.push("search");
    for (const x of [1, 2]) world.search(ball, { stop_at: [x, 0, 0] }).run(1);
    seen.push("text");
    for (const text of ["[ground]", "[air]"]) World.fromScene(text);
    return seen;
  });
  assert.equal(new Set(seen).size, seen.length);
  // Which parts have code in common is up to the compiler.
  const isShared = (name, index) => name.includes("-") && index > 1;
  assert.deepEqual(
    seen.filter((name, index) => !isShared(name, index)),
    [
      "golfphys.wasm",
      "snapshot",
      "snapshots.wasm",
      "search",
      "planners.wasm",
      "text",
      "readers.wasm",
    ],
  );
});

test("a game gives the modules itself, all at once", async () => {
  const found = await inWorker(async (golfphys, seen, files) => {
    const { init, loadPlanners, loadReaders, loadSnapshots, World } = golfphys;
    await Promise.all([
      init(files["golfphys.wasm"]),
      loadReaders((name) => new Response(files[name])),
      loadPlanners((name) => WebAssembly.compile(files[name])),
      loadSnapshots((name) => files[name]),
    ]);
    const world = World.fromScene("[ground]\n[[balls]]\nposition = [0, 0.03, 0]");
    world.restore(world.snapshot());
    return [seen, world.disperse(world.balls()[0], { velocity: [1, 0, 0] }, 3).finishes.length];
  });
  assert.deepEqual(found, [[], 3]);
});

test("a part that cannot be loaded is an error, after which a second try works", async () => {
  const [message, balls] = await inWorker(async ({ init, loadReaders, World }) => {
    await init();
    const failure = await loadReaders(() => new Response("", { status: 404 })).catch(String);
    return [failure, World.fromScene("[[balls]]\nposition = [0, 0, 0]").balls().length];
  });
  assert.match(message, /\.wasm is not at .*404/);
  assert.equal(balls, 1);
});

test("it runs in a worker", async () => {
  await init();
  const hash = await inWorker(
    async ({ init, World }) => (await init(), World.builtIn().stateHash()),
  );
  assert.equal(hash, World.builtIn().stateHash());
});
