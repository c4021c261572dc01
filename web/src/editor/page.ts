// The page for the user's own hole.
import { loadExample } from "../game/holes";
import { Round } from "../game/round";
import { showError } from "../messages";
import type { Visit } from "../page";
import { causeOf } from "../storage";
import { Editor } from "./editor";
import { History, newDraft, type Draft } from "./history";
import { SavedHoles } from "./saved-holes";

const EXAMPLE = "banks";

// These outlast a visit to another page, and with them undo and any work that could not be saved.
const saved = new SavedHoles();
let history: History | undefined;

addEventListener("beforeunload", (event) => {
  if (saved.hasUnsavedWork) event.preventDefault();
});

async function firstDraft(): Promise<Draft> {
  try {
    const last = await saved.loadLast();
    if (last) {
      new Round(last, 1).world.free();
      return last;
    }
  } catch (error) {
    showError(`Your saved hole could not be opened: ${causeOf(error)}.`);
  }
  return newDraft(EXAMPLE, await loadExample(EXAMPLE));
}

export async function editor(visit: Visit): Promise<void> {
  const draft = history?.current ?? (await firstDraft());
  visit.signal.throwIfAborted();
  history ??= new History(draft);
  new Editor(visit, history, saved);
}
