import type { Stage } from "./view/stage";

export interface Visit {
  stage: Stage;
  panel: HTMLElement;
  /** What follows the page's name in the address. */
  query: URLSearchParams;
  /** Aborted when the user leaves the page. */
  signal: AbortSignal;
}

export type Page = (visit: Visit) => void | Promise<void>;
