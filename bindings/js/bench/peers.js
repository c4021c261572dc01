// Times a ball that rolls from 8 m/s for 3 s over hills of 2 m cells, in golfphys, rapier and Jolt.
// Each figure is the processor time of the best round. The peers get no air, which spares them a
// call in each tick, and an angular damping in place of rolling resistance.
import assert from "node:assert/strict";
import RAPIER from "@dimforge/rapier3d-compat";
import initJolt from "jolt-physics";
import { World, init } from "golfphys";

const [RADIUS, MASS, GRAVITY, GRIP, DAMPING] = [0.021335, 0.04593, 9.80665, 0.4, 0.45];
const [TICK_HZ, TICKS, SPEED, CELLS, CELL] = [120, 360, 8, 256, 2];
const [ROUNDS, ROLLS, TARGET] = [40, 10, 20];

const height = (x, z) => 1.5 * Math.sin(x / 23) * Math.cos(z / 17) + 0.3 * Math.sin(x / 5 + z / 7);
const [positions, indices] = [[], []];
for (let row = 0; row <= CELLS; row++) {
  for (let column = 0; column <= CELLS; column++) {
    positions.push(CELL * column, height(CELL * column, CELL * row), CELL * row);
    const [a, b] = [row * (CELLS + 1) + column, (row + 1) * (CELLS + 1) + column];
    if (row < CELLS && column < CELLS) indices.push(a, b, b + 1, a, b + 1, a + 1);
  }
}
const hills = { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };

await Promise.all([init(), RAPIER.init()]);
const Jolt = await initJolt();
const ours = World.fromScene({
  surfaces: { turf: { restitution: GRIP, friction: GRIP, rolling_resistance: 0.13 } },
  meshes: [{ ...hills, surface: "turf" }],
});
const ground = (x, z) => ours.cast([x, 9, z], [0, -1, 0], 20, { radius: RADIUS });
const { distance, normal } = ground(20.5, 256.7);
const start = [20.5, 9 - distance, 256.7];
const velocity = [SPEED, (-SPEED * normal[0]) / normal[1], 0];
const spin = [0, 0, -SPEED / RADIUS];

// Each engine gives how to start a roll, to play a tick, and to read the ball's position.
function golfphys() {
  const ball = ours.addBall({ position: start });
  return {
    reset() {
      ours.place(ball, start);
      ours.strike(ball, { velocity, spin });
      ours.drainEvents();
    },
    step: () => ours.step(),
    position: () => ours.ball(ball).position,
  };
}

function rapier() {
  const xyz = ([x, y, z]) => ({ x, y, z });
  const world = new RAPIER.World(xyz([0, -GRAVITY, 0]));
  Object.assign(world, { timestep: 1 / TICK_HZ, lengthUnit: 0.1 });
  const mesh = RAPIER.ColliderDesc.trimesh(
    hills.positions,
    hills.indices,
    RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES,
  );
  world.createCollider(mesh.setRestitution(GRIP).setFriction(GRIP));
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic().setCcdEnabled(true).setAngularDamping(DAMPING),
  );
  world.createCollider(
    RAPIER.ColliderDesc.ball(RADIUS).setMass(MASS).setRestitution(GRIP).setFriction(GRIP),
    body,
  );
  return {
    reset() {
      body.setTranslation(xyz(start), true);
      body.setLinvel(xyz(velocity), true);
      body.setAngvel(xyz(spin), true);
    },
    step: () => world.step(),
    position: () => ["x", "y", "z"].map((axis) => body.translation()[axis]),
  };
}

function jolt() {
  const settings = new Jolt.JoltSettings();
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(0, 1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [0, 1])
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    2,
    pairs,
    2,
  );
  const engine = new Jolt.JoltInterface(settings);
  const system = engine.GetPhysicsSystem();
  system.SetGravity(new Jolt.Vec3(0, -GRAVITY, 0));
  const tuning = system.GetPhysicsSettings();
  Object.assign(tuning, { mPenetrationSlop: 0.001, mSpeculativeContactDistance: 0.005 });
  system.SetPhysicsSettings(tuning);

  const [vertices, triangles] = [new Jolt.VertexList(), new Jolt.IndexedTriangleList()];
  for (let at = 0; at < positions.length; at += 3)
    vertices.push_back(new Jolt.Float3(...positions.slice(at, at + 3)));
  for (let at = 0; at < indices.length; at += 3)
    triangles.push_back(new Jolt.IndexedTriangle(...indices.slice(at, at + 3), 0));
  const mesh = new Jolt.MeshShapeSettings(vertices, triangles, new Jolt.PhysicsMaterialList());
  const bodies = system.GetBodyInterface();
  const add = (shape, motion, layer, more) => {
    const body = new Jolt.BodyCreationSettings(
      shape,
      new Jolt.RVec3(0, 0, 0),
      Jolt.Quat.prototype.sIdentity(),
      motion,
      layer,
    );
    Object.assign(body, { mRestitution: GRIP, mFriction: GRIP, ...more });
    const made = bodies.CreateBody(body);
    bodies.AddBody(made.GetID(), Jolt.EActivation_Activate);
    return made;
  };
  add(mesh.Create().Get(), Jolt.EMotionType_Static, 0, {});
  const ball = add(new Jolt.SphereShape(RADIUS), Jolt.EMotionType_Dynamic, 1, {
    mMotionQuality: Jolt.EMotionQuality_LinearCast,
    mMaxAngularVelocity: 5000,
    mAngularDamping: DAMPING,
    mLinearDamping: 0,
  });
  return {
    reset() {
      bodies.SetPosition(ball.GetID(), new Jolt.RVec3(...start), Jolt.EActivation_Activate);
      bodies.SetLinearAndAngularVelocity(
        ball.GetID(),
        new Jolt.Vec3(...velocity),
        new Jolt.Vec3(...spin),
      );
    },
    step: () => engine.Step(1 / TICK_HZ, 1),
    position: () => ["GetX", "GetY", "GetZ"].map((axis) => ball.GetPosition()[axis]()),
  };
}

function microsecondsPerTick({ reset, step }) {
  const before = process.cpuUsage();
  for (let roll = 0; roll < ROLLS; roll++) {
    reset();
    for (let tick = 0; tick < TICKS; tick++) step();
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / (ROLLS * TICKS);
}

const engines = [golfphys, rapier, jolt].map((make) => ({
  name: make.name,
  best: Infinity,
  ...make(),
}));
for (let round = 0; round < ROUNDS; round++) {
  for (const engine of engines) engine.best = Math.min(engine.best, microsecondsPerTick(engine));
}
for (const { name, best, position } of engines) {
  const [x, y, z] = position();
  const rolled = Math.hypot(x - start[0], z - start[2]);
  assert.ok(rolled > 8 && Math.abs(y - (9 - ground(x, z).distance)) < 0.1, `${name} did not roll`);
  console.log(
    `${name.padEnd(9)} ${best.toFixed(3).padStart(7)} µs a tick, over ${rolled.toFixed(1)} m`,
  );
}
const ratio = Math.min(engines[1].best, engines[2].best) / engines[0].best;
console.log(`${ratio.toFixed(1)} times the faster peer; the target is ${TARGET}`);
process.exitCode = ratio < TARGET ? 1 : 0;
