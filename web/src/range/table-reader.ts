// Reads a launch monitor's table with `bindings/js/wasm/tables`, which is fetched on first use.
import type { Stroke } from "golfphys";
import type { TableFile } from "../storage";

export interface TableShot {
  line: number;
  /** As the table spells it. */
  club: string | null;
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
