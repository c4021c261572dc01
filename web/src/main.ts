import { init } from "golfphys";
import { clearError, find, setStatus, showError } from "./dom";
import type { Page } from "./page";
import { editor } from "./pages/editor";
import { integrators } from "./pages/integrators";
import { play } from "./pages/play";
import { range } from "./pages/range";
import { Stage } from "./view/stage";

const PAGES = new Map<string, Page>([
  ["#play", play],
  ["#hole", editor],
  ["#range", range],
  ["#integrators", integrators],
]);

// A handler that throws has changed nothing, so telling the user is all that is left to do.
addEventListener("error", (event) => showError(event.error ?? event.message));
addEventListener("unhandledrejection", ({ reason }) => {
  if (!(reason instanceof DOMException && reason.name === "AbortError")) showError(reason);
});
find("#alert button").onclick = clearError;

const stage = new Stage(find<HTMLCanvasElement>("canvas"));
let visit = new AbortController();

function open(): void {
  visit.abort();
  visit = new AbortController();
  const [asked = "", query] = location.hash.split("?");
  const name = PAGES.has(asked) ? asked : "#play";
  for (const link of document.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === name ? "page" : null;
  }
  const panel = find("aside");
  panel.replaceChildren();
  stage.clear();
  clearError();
  setStatus("");
  void PAGES.get(name)?.({ stage, panel, query: new URLSearchParams(query), signal: visit.signal });
}

void init().then(() => {
  addEventListener("hashchange", open);
  open();
});
