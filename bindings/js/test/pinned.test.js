// The scenes of golfphys-ffi/tests/pinned/scenes.rs, through the package's own interface.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { INTEGRATORS, World, init, physicsVersion } from "golfphys";

await init();

class Hash {
  value = 0n;

  word(word) {
    this.value = BigInt.asUintN(64, (this.value ^ word) * 0x100000001b3n);
    this.value ^= this.value >> 32n;
  }

  numbers(...numbers) {
    for (const word of new BigUint64Array(Float64Array.from(numbers).buffer)) this.word(word);
  }

  play(world, frames) {
    for (let frame = 0; frame < frames; frame++) {
      world.advance(0.02);
      this.word(BigInt(`0x${world.stateHash()}`));
      for (const ball of world.balls()) {
        const [x, y, z, i, , , w] = world.pose(ball);
        this.numbers(x, y, z, i, w);
      }
      for (const event of world.drainEvents()) this.numbers(event.time, event.approach_speed);
    }
  }
}

function sliceInGusts(hash, model, integrator) {
  const world = World.fromScene({ world: { model, integrator }, ground: {} });
  world.setAir({
    altitude: 1600,
    temperature_c: 20,
    wind: [3, 0, 2],
    wind_roughness: 0.03,
    gust_speed: 4,
    gust_seed: 7,
  });
  const ball = world.addBall({ position: [0, 0.03, 0] });
  world.strike(ball, {
    shot: { speed: 70, launch_deg: 12, spin_rpm: 2600, direction_deg: -3, spin_axis_deg: 11 },
  });
  hash.play(world, 750);
}

function green(model) {
  const positions = Float32Array.of(-2, 0, 2, 2, 0.125, 2, 2, 0, -4, -2, 0.0625, -4);
  return World.fromScene({
    world: { model },
    ground: { surface: "water", height: -1 },
    meshes: [{ positions, indices: [0, 1, 2, 0, 2, 3], surface: "green" }],
    cups: [{ position: [0, 0.01, -2] }],
  });
}

function miniGolf(hash, model) {
  const world = green(model);
  const positions = Float32Array.of(-0.6, -0.2, 0, 0.6, -0.2, 0, 0, 0.8, 0);
  world.addObstacle({
    positions,
    surface: "wall",
    position: [0, 0, -1],
    angular_velocity: [0, 2, 0],
  });
  const block = world.addObstacle({
    shape: "box",
    half_extents: [0.5, 0.2, 0.1],
    position: [0, 0, -3],
  });
  world.moveObstacleTo(
    block,
    { position: [0, 0, -2.4], quaternion: [0, Math.sin(0.35), 0, Math.cos(0.35)] },
    3,
  );
  world.addZone({ shape: "sphere", radius: 0.3, drag: 0.5 });
  for (let index = 0; index < 7; index++) {
    const ball = world.addBall({ position: [0.25 * index - 0.75, 0.1, 1] });
    world.strike(ball, { velocity: [0.75 - 0.25 * index, 0, -2 - index / 64] });
  }
  hash.play(world, 100);
  for (const byte of world.snapshot()) hash.word(BigInt(byte));
  hash.play(world, 200);
}

function builtInHole(hash) {
  const world = World.builtIn();
  for (const club of ["driver", "7-iron", "sand-wedge"]) {
    world.strike(world.balls()[0], { swing: { club, power: 0.95, face_deg: 0.5 } });
    hash.play(world, 1000);
  }
}

function flights(hash) {
  const world = World.fromScene({ balls: [{ position: [0, 0, 0] }] });
  for (let n = 0; n < 37; n++) {
    const shot = {
      speed: 75 - n,
      launch_deg: 8 + n,
      spin_rpm: 2000 + 200 * n,
      spin_axis_deg: n - 9,
    };
    const flight = world.fly(world.balls()[0], { shot });
    hash.numbers(flight.carry, flight.side, flight.apex, flight.landing_angle_deg);
  }
}

function aimedPutt(hash) {
  const world = green("realistic");
  const ball = world.addBall({ position: [1, 0.125, 1] });
  hash.play(world, 100);
  const search = world.search(ball, { hole_out: world.cups()[0] });
  search.run();
  const aim = search.best();
  const pattern = world.disperse(ball, aim.stroke, 20);
  hash.numbers(aim.direction_margin_deg, pattern.holed, pattern.spread);
  world.strike(ball, aim.stroke);
  hash.play(world, 400);
}

test("every pinned scene has the native library's hash", () => {
  let report = "";
  const pin = (name, scene) => {
    const hash = new Hash();
    scene(hash);
    report += `${name} ${hash.value.toString(16).padStart(16, "0")}\n`;
  };
  pin("physics-version", (hash) => (hash.value = BigInt(physicsVersion())));
  for (const model of ["realistic", "classic"]) {
    for (const integrator of INTEGRATORS) {
      pin(`${model} ${integrator}`, (hash) => sliceInGusts(hash, model, integrator));
    }
    pin(`${model} mini-golf`, (hash) => miniGolf(hash, model));
  }
  pin("built-in-hole", builtInHole);
  pin("flights", flights);
  pin("aimed-putt", aimedPutt);
  const pinned = new URL("../../../golfphys-ffi/tests/pinned/hashes.txt", import.meta.url);
  assert.equal(report, readFileSync(process.env.GOLFPHYS_HASHES ?? pinned, "utf8"));
});
