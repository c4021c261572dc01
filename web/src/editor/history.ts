// The hole that is being edited, and its states for undo and redo.
import type { Hole } from "../game/holes";
import type { PlayedStroke } from "../game/round";

/** An edit makes a new draft, and never changes one. */
export interface Draft extends Hole {
  /** Shared by all the states of one hole. */
  identity: symbol;
  name: string;
  /** The last round that holed the ball, which goes into the download. */
  strokes: PlayedStroke[];
}

export function newDraft(name: string, hole: Hole): Draft {
  return { ...hole, identity: Symbol(name), name, strokes: [] };
}

export class History {
  readonly #earlier: Draft[] = [];
  #later: Draft[] = [];
  #lastGroup: string | undefined;

  constructor(public current: Draft) {}

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  /** Edits in a row that name the same `group`, as one slider's do, are undone as one. */
  push(draft: Draft, group?: string): void {
    if (group === undefined || group !== this.#lastGroup) this.#earlier.push(this.current);
    [this.current, this.#later, this.#lastGroup] = [draft, [], group];
  }

  undo(): void {
    this.#move(this.#earlier, this.#later);
  }

  redo(): void {
    this.#move(this.#later, this.#earlier);
  }

  #move(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.current);
    [this.current, this.#lastGroup] = [draft, undefined];
  }
}
