import assert from "node:assert/strict";

export function near(found, wanted, within) {
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted} ± ${within}`);
}
