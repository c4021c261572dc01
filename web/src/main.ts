import { init, loadPlanners, loadReaders } from "golfphys";
import { button, find, section } from "./dom";
import { editor } from "./editor/page";
import { integrators } from "./integrators/page";
import { clearAlert, messageOf, setStatus, showError } from "./messages";
import type { Page } from "./page";
import { play } from "./play/page";
import { range } from "./range/page";
import { Stage } from "./view/stage";

const PAGES = new Map<string, Page>([
  ["#play", play],
  ["#hole", editor],
  ["#range", range],
  ["#integrators", integrators],
]);

const panel = find("aside");
let stage: Stage | undefined;
let visit = new AbortController();

async function open(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [asked = "", query] = location.hash.split("?");
  const name = PAGES.has(asked) ? asked : "#play";
  for (const link of document.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === name ? "page" : null;
  }
  panel.replaceChildren();
  panel.scrollTop = 0;
  clearAlert();
  if (asked !== "" && asked !== name) showError(`There is no page called "${asked}".`);
  setStatus("Loading…");
  try {
    stage ??= new Stage(find<HTMLCanvasElement>("canvas"));
    stage.clear();
    await Promise.all([init(), loadReaders(), loadPlanners()]);
    signal.throwIfAborted();
    await PAGES.get(name)?.({ stage, panel, query: new URLSearchParams(query), signal });
  } catch (error) {
    if (signal.aborted) return;
    setStatus(`This did not load: ${messageOf(error)}`);
    panel.prepend(section("Not loaded", button("Try again", open, "primary")));
  }
}

// A handler that throws has changed nothing, so telling the user is all that is left to do.
addEventListener("error", (event) => showError(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => {
  const reason: unknown = event.reason;
  // Work is aborted when the user has moved on from it, which is no fault.
  if (reason instanceof DOMException && reason.name === "AbortError") event.preventDefault();
  else showError(reason);
});
// An alert is about the user's last action, so the next one clears it before its handler runs.
for (const type of ["click", "input"]) panel.addEventListener(type, clearAlert, true);
addEventListener("drop", clearAlert, true);
find("canvas").addEventListener("pointerdown", clearAlert);
find("#alert button").onclick = clearAlert;
addEventListener("hashchange", () => void open());
void open();
