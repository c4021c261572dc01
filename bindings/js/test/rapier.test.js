// The manual's recipe for bodies of a game's own physics engine, beside a real one.
import test from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { World, init } from "golfphys";
import { near } from "./near.js";

await Promise.all([init(), RAPIER.init()]);

const STEP = 1 / 60;
const xyz = ([x, y, z]) => ({ x, y, z });

function play(world, prop, host, body, steps) {
  for (let step = 0; step < steps; step++) {
    const pose = { position: body.translation(), quaternion: body.rotation() };
    world.syncProp(prop, pose, body.linvel(), body.angvel());
    world.advance(STEP);
    const { linear, angular } = world.takePropImpulse(prop);
    body.applyImpulse(xyz(linear), true);
    body.applyTorqueImpulse(xyz(angular), true);
    host.step();
  }
}

/** A box in both engines. */
function mirror(world, host, half_extents, position, mass) {
  const body = host.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(...position));
  host.createCollider(RAPIER.ColliderDesc.cuboid(...half_extents).setMass(mass), body);
  return [body, world.addObstacle({ shape: "box", half_extents, position, mass, mirrored: true })];
}

test("a ball of 1.7 m/s gives a crate of 10 g its closed-form speed", () => {
  const world = World.fromScene({
    world: { gravity: 0 },
    air: { density: 0 },
    balls: [{ position: [0, 0, 0], velocity: [1.7, 0, 0] }],
  });
  const host = new RAPIER.World(xyz([0, 0, 0]));
  const [crate, prop] = mirror(world, host, [0.03, 0.03, 0.03], [0.2, 0, 0], 0.01);
  play(world, prop, host, crate, 30);
  const { mass } = world.ball(world.balls()[0]).properties;
  const speed = ((1 + world.surface("wall").restitution) * 1.7 * mass) / (mass + 0.01);
  near(crate.linvel().x, speed, 0.05 * speed);
});

test("a resting ball tips a see-saw", () => {
  const world = World.fromScene({ balls: [{ position: [0.2, 0.01 + 0.021335, 0] }] });
  const host = new RAPIER.World(xyz([0, -9.80665, 0]));
  const [plank, prop] = mirror(world, host, [0.5, 0.01, 0.1], [0, 0, 0], 1);
  const hinge = RAPIER.JointData.revolute(xyz([0, 0, 0]), xyz([0, 0, 0]), xyz([0, 0, 1]));
  host.createImpulseJoint(hinge, host.createRigidBody(RAPIER.RigidBodyDesc.fixed()), plank, true);
  play(world, prop, host, plank, 12);
  // The ball's moment, over the inertia of the plank and the ball, for 0.2 s.
  const rate = ((0.04593 * 9.80665 * 0.2) / (1 / 12 + 0.04593 * 0.2 ** 2)) * 12 * STEP;
  near(plank.angvel().z, -rate, 0.1 * rate);
});
