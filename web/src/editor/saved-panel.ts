// Whether the open hole is saved, and the list of all that are.
import { button, element, note, stack, warning } from "../dom";
import { showError } from "../messages";
import type { HoleRecord } from "../storage";
import type { Draft } from "./history";
import type { SavedHoles } from "./saved-holes";

export interface HoleOwner {
  current(): Draft;
  open(draft: Draft): void;
}

export class SavedPanel {
  readonly state = stack();
  readonly list = stack();

  constructor(
    private readonly saved: SavedHoles,
    private readonly owner: HoleOwner,
    private readonly signal: AbortSignal,
  ) {
    saved.onChange = () => {
      const failure = this.#failure();
      if (failure) showError(failure);
      this.show();
    };
  }

  show(): void {
    this.showState();
    // Where the storage cannot be read, a save fails too, and the state says why.
    const records = this.saved.list().catch(() => []);
    void records.then((all) => {
      const none = all.length > 0 ? [] : [note("Each hole that you open or edit is kept here.")];
      this.list.replaceChildren(...all.map((record) => this.#row(record)), ...none);
    });
  }

  showState(): void {
    const failure = this.#failure();
    const isSaved = this.saved.isSaved(this.owner.current());
    const words = isSaved ? "Saved in this browser." : "Not saved yet.";
    this.state.replaceChildren(failure ? warning(failure) : note(words));
  }

  #failure(): string | undefined {
    const cause = this.saved.failureOf(this.owner.current());
    return cause && `This hole is not saved: ${cause}. Download it to keep your work.`;
  }

  #row({ key, name, savedAt }: HoleRecord): HTMLElement {
    const { saved, owner } = this;
    const time = new Date(savedAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const open = button(`${name}, ${time}`, async () => {
      const draft = await saved.load(key);
      this.signal.throwIfAborted();
      owner.open(draft);
    });
    open.ariaPressed = `${key === saved.keyOf(owner.current())}`;
    const remove = button("Delete", async () => {
      if (!confirm(`Delete ${name} from this browser?`)) return;
      await saved.delete(key);
      // There may now be room for a hole that did not fit.
      if (this.#failure()) saved.save(owner.current());
      this.show();
    });
    return element("div", { className: "saved" }, open, remove);
  }
}
