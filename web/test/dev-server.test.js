// Vite's dev server bundles a dependency into a folder of its own, away from its WebAssembly.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { browser } from "./browser.js";

const PAGE = `<script type="module">
  import { World, init, loadReaders } from "golfphys";
  try {
    await Promise.all([init(), loadReaders()]);
    const world = World.fromScene("[ground]\\n[[balls]]\\nposition = [0, 0.03, 0]");
    // This loads the planners unasked.
    const { finishes } = world.disperse(world.balls()[0], { velocity: [1, 0, 0] }, 3);
    document.title = finishes.length + " strokes";
  } catch (error) {
    document.title = error;
  }
</script>`;

// scripts/check-web names a folder that holds Vite 7.
const { OLDER_VITE } = process.env;
for (const entry of ["vite", ...(OLDER_VITE ? [`${OLDER_VITE}/dist/node/index.js`] : [])]) {
  const { createServer, version } = await import(entry);
  test(`the package loads under the dev server of Vite ${version}, with no configuration`, async (t) => {
    const root = mkdtempSync(join(tmpdir(), "golfphys-"));
    // A copy, because Vite leaves a linked package where it is.
    for (const part of ["package.json", "dist"]) {
      const from = new URL(`../../bindings/js/${part}`, import.meta.url);
      cpSync(from, join(root, "node_modules/golfphys", part), { recursive: true });
    }
    writeFileSync(join(root, "package.json"), "{}");
    writeFileSync(join(root, "index.html"), PAGE);
    const options = { port: 0, host: "127.0.0.1" };
    const server = await createServer({
      root,
      configFile: false,
      logLevel: "error",
      server: options,
    });
    const [page, requests] = [await browser.newPage(), []];
    t.after(async () => {
      await Promise.all([page.close(), server.close()]);
      rmSync(root, { recursive: true });
    });
    page.on("request", (it) => requests.push(it.url()));
    await server.listen();
    await page.goto(server.resolvedUrls.local[0], { timeout: 120_000 });
    await page.waitForFunction(() => document.title, null, { timeout: 120_000 });
    assert.equal(await page.title(), "3 strokes");
    assert.ok(requests.some((it) => it.includes("/.vite/deps/golfphys.js")));
  });
}
