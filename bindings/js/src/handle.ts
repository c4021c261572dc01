/** Owns memory in the engine. The garbage collector frees that in time, and `free` at once. */
export class Handle<Raw extends { free(): void }> {
  #raw: Raw | undefined;
  readonly #kind: string;

  protected constructor(raw: Raw, kind: string) {
    this.#raw = raw;
    this.#kind = kind;
  }

  /** Any later call but this one throws. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  /** @internal */
  get raw(): Raw {
    if (!this.#raw) throw new Error(`this ${this.#kind} has been freed`);
    return this.#raw;
  }
}
