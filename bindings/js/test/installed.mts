// scripts/check-web compiles and runs this in another folder, where the packed package is installed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { init, World } from "golfphys";

await init();
const names = ["windmill.obj", "windmill-sails.obj"];
const files = Object.fromEntries(names.map((name) => [name, readFileSync(name)]));
const world = World.fromScene(readFileSync("windmill.toml", "utf8"), { files });
const native = JSON.parse(readFileSync("native.json", "utf8")) as { hash: string; time: number };
while (world.time < native.time) world.step();
assert.equal(world.stateHash(), native.hash);
