import assert from "node:assert/strict";
import test from "node:test";
import { CLUBS, World, fullDelivery, init } from "golfphys";

await init();

test("a club's full delivery has the figures that a delivery defaults to", () => {
  const world = World.fromScene({ ground: {} });
  const ball = world.addBall({ position: [0, 0.021335, 0] });
  for (const club of CLUBS) {
    const delivered = world.fly(ball, { delivery: fullDelivery(club) });
    assert.deepEqual(delivered, world.fly(ball, { delivery: { club } }), club);
  }
  assert.throws(() => fullDelivery("spoon"), /spoon/);
});

test("a fit's head serves its club's deliveries", () => {
  const world = World.fromScene({ ground: {} });
  const ball = world.addBall({ position: [0, 0.021335, 0] });
  const wanted = world.fly(ball, { delivery: { club: "7-iron", head: { grip: 0.9 } } });
  world.applyFit("[clubs.7-iron]\ngrip = 0.9");
  assert.deepEqual(world.fly(ball, { delivery: { club: "7-iron" } }), wanted);
  assert.throws(() => world.applyFit("[clubs.spoon]"), /spoon/);
});
