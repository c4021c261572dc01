// Reads a launch monitor's table with `bindings/js/wasm/tables`, which is fetched on first use.
import type { Club, Stroke } from "golfphys";
import type { TableFile } from "../storage";

export interface TableShot {
  line: number;
  club: Club | null;
  /** Whether the row lacks a figure, which was estimated from the club or taken as 0. */
  isEstimated: boolean;
  stroke: Stroke;
  density: number | null;
  tailwind: number;
  /** The monitor's own. */
  carry: number | null;
}

export interface Table {
  notes: string[];
  shots: TableShot[];
}

/** `units` serve where a column names none: "metric", "us", or "" if they are not known. */
export async function readTable({ name, bytes }: TableFile, units: string): Promise<Table> {
  const reader = await import("../../generated/tables");
  await reader.default({
    module_or_path: new URL("../../generated/tables_bg.wasm", import.meta.url),
  });
  return JSON.parse(reader.read_table(name, bytes, units)) as Table;
}
