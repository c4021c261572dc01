// The user's holes in the browser's storage, which all tabs share. A tab never writes over another's
// work: if the stored hole has changed since this tab read it, this tab's is saved as a new hole.
import { causeOf, database, type HoleRecord } from "../storage";
import { newDraft, type Draft } from "./history";
import { inOneFolder } from "./hole-files";

/** In sessionStorage, so that each tab returns to its own hole after a reload. */
const OPEN_HOLE = "golfphys open hole";

/** What this tab last read or wrote of a hole. */
interface Stored {
  key: string;
  revision: number;
  draft: Draft;
}

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export class SavedHoles {
  /** Called when a save has ended, well or badly. */
  onChange: (() => void) | undefined;
  /** Why the last save of a hole failed. */
  readonly #failures = new Map<symbol, string>();
  readonly #stored = new Map<symbol, Stored>();
  /** The newest state of each hole that waits for its turn to be written. */
  readonly #waiting = new Map<symbol, Draft>();
  #writes = Promise.resolve();

  /** Whether closing the tab now would lose work. */
  get hasUnsavedWork(): boolean {
    return this.#failures.size > 0 || this.#waiting.size > 0;
  }

  failureOf({ identity }: Draft): string | undefined {
    return this.#failures.get(identity);
  }

  isSaved(draft: Draft): boolean {
    return this.#stored.get(draft.identity)?.draft === draft;
  }

  keyOf({ identity }: Draft): string | undefined {
    return this.#stored.get(identity)?.key;
  }

  /** The newest first. */
  async list(): Promise<HoleRecord[]> {
    const records = await (await database()).getAll("holes");
    return records.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The hole that this tab had open, or else the newest. */
  async loadLast(): Promise<Draft | undefined> {
    const records = await this.list();
    const record =
      records.find(({ key }) => key === sessionStorage.getItem(OPEN_HOLE)) ?? records[0];
    return record && this.load(record.key);
  }

  async load(key: string): Promise<Draft> {
    const transaction = (await database()).transaction(["holes", "files"]);
    const [record, files] = await Promise.all([
      transaction.objectStore("holes").get(key),
      transaction.objectStore("files").get(key),
    ]);
    if (!record || !files) throw new Error("That hole has been deleted in another tab.");
    const { name, scene, strokes, revision } = record;
    const draft = { ...newDraft(name, inOneFolder({ scene, files })), strokes };
    this.#stored.set(draft.identity, { key, revision, draft });
    sessionStorage.setItem(OPEN_HOLE, key);
    return draft;
  }

  async delete(key: string): Promise<void> {
    const transaction = (await database()).transaction(["holes", "files"], "readwrite");
    await Promise.all([
      transaction.objectStore("holes").delete(key),
      transaction.objectStore("files").delete(key),
      transaction.done,
    ]);
    for (const [identity, stored] of this.#stored) {
      if (stored.key === key) this.#stored.delete(identity);
    }
  }

  save(draft: Draft): void {
    const { identity } = draft;
    this.#waiting.set(identity, draft);
    this.#writes = this.#writes.then(async () => {
      // While a slider is dragged, the states that a newer one has overtaken are not written.
      if (this.#waiting.get(identity) !== draft) return;
      try {
        await this.#write(draft);
        this.#failures.delete(identity);
      } catch (error) {
        this.#failures.set(identity, causeOf(error));
      }
      if (this.#waiting.get(identity) === draft) this.#waiting.delete(identity);
      this.onChange?.();
    });
  }

  /** In one transaction, so that a stored scene always has its own files. */
  async #write(draft: Draft): Promise<void> {
    const { identity, name, scene, files, strokes } = draft;
    const last = this.#stored.get(identity);
    if (last?.draft === draft) return sessionStorage.setItem(OPEN_HOLE, last.key);
    const transaction = (await database()).transaction(["holes", "files"], "readwrite");
    const holes = transaction.objectStore("holes");
    const isOwn = last && (await holes.get(last.key))?.revision === last.revision;
    const [key, revision] = isOwn ? [last.key, last.revision + 1] : [newKey(), 1];
    // A full disk fails the transaction as a whole, after each request has succeeded.
    await Promise.all([
      transaction.done,
      holes.put({ key, revision, savedAt: Date.now(), name, scene, strokes }),
      isOwn && last.draft.files === files ? null : transaction.objectStore("files").put(files, key),
    ]);
    this.#stored.set(identity, { key, revision, draft });
    sessionStorage.setItem(OPEN_HOLE, key);
  }
}
