// All that the user has set on the range, which the browser keeps.
import { Setting } from "../storage";
import type { UNIT_SYSTEMS } from "../units";
import { defaultShot, type Shot } from "./shot-controls";
import { CALM, type Weather } from "./weather";

type SystemName = keyof typeof UNIT_SYSTEMS;

export const SYSTEM_NAMES = [
  ["metric", "Metres and m/s"],
  ["us", "Yards and mph"],
] as const;

export interface RangeSettings {
  units: SystemName;
  shot: Shot;
  weather: Weather;
  /** Of a table's columns that name none. */
  tableUnits: SystemName | "";
  /** Whether a table's own air density and tailwind count. */
  usesTableAir: boolean;
}

export function rangeSettings(): Setting<RangeSettings> {
  return new Setting<RangeSettings>("range's settings", {
    units: "metric",
    shot: defaultShot(),
    weather: CALM,
    tableUnits: "",
    usesTableAir: true,
  });
}
