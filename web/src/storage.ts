// What the browser keeps between visits: small settings in localStorage, and files in IndexedDB.
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";
import type { Scene } from "golfphys";
import type { Hole } from "./game/holes";
import type { PlayedStroke } from "./game/round";
import { messageOf, showError } from "./messages";

/** One JSON value. If the browser will not keep it, the user is told and it lasts for this visit. */
export class Setting<Value extends object> {
  #unsaved: Value | undefined;

  constructor(
    private readonly name: string,
    private readonly defaults: Value,
  ) {}

  /** Reads the storage each time, because another tab may have written to it. */
  get(): Value {
    try {
      const stored = JSON.parse(localStorage.getItem(`golfphys ${this.name}`) ?? "{}") as object;
      return this.#unsaved ?? { ...structuredClone(this.defaults), ...stored };
    } catch {
      return this.#unsaved ?? structuredClone(this.defaults);
    }
  }

  set(value: Value): void {
    try {
      localStorage.setItem(`golfphys ${this.name}`, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch (error) {
      if (!this.#unsaved) showError(`The ${this.name} cannot be saved: ${causeOf(error)}.`);
      this.#unsaved = value;
    }
  }
}

/** Why a write failed. */
export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser's storage is full" : messageOf(error).replace(/\.$/, "");
}

export interface HoleRecord {
  key: string;
  /** Counts the saves, so that a tab can tell that another has written since it last read. */
  revision: number;
  /** In ms since 1970. */
  savedAt: number;
  name: string;
  scene: Scene;
  strokes: PlayedStroke[];
}

export interface TableFile {
  name: string;
  bytes: Uint8Array;
}

interface Schema extends DBSchema {
  holes: { key: string; value: HoleRecord };
  /** Apart from the holes and under the same keys, so that an edit need not write them again. */
  files: { key: string; value: Hole["files"] };
  tables: { key: "range"; value: TableFile };
  /** Only in version 1, which kept one hole. */
  hole: { key: "scene" | "files"; value: Scene | Hole["files"] };
}

type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">;

async function moveHoleOfVersion1(upgrade: Upgrade): Promise<void> {
  const old = upgrade.objectStore("hole");
  const scene = (await old.get("scene")) as Scene | undefined;
  const files = (await old.get("files")) as Hole["files"] | undefined;
  if (scene && files) {
    const record = { key: "first", revision: 1, savedAt: Date.now(), name: "hole", scene };
    await upgrade.objectStore("holes").put({ ...record, strokes: [] });
    await upgrade.objectStore("files").put(files, record.key);
  }
  upgrade.db.deleteObjectStore("hole");
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= new Promise((resolve, reject) => {
    const opening = openDB<Schema>("golfphys", 2, {
      upgrade(stores, oldVersion, _, transaction) {
        stores.createObjectStore("holes", { keyPath: "key" });
        stores.createObjectStore("files");
        stores.createObjectStore("tables");
        if (oldVersion === 1) moveHoleOfVersion1(transaction).catch(reject);
      },
      blocked: () => reject(new Error("close the playground's other tabs, and reload this one")),
    });
    opening.then(resolve, reject);
  });
  return opened;
}
