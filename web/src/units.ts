// The units in which figures are shown and typed. The engine's own are SI, and degrees.

export interface Unit {
  symbol: string;
  /** How many decimals are shown. */
  digits: number;
  /** One of this unit, in the engine's unit. */
  size: number;
  /** What this unit reads where the engine's reads 0. */
  zero?: number;
}

export const DEGREES: Unit = { symbol: "°", digits: 1, size: 1 };
export const PERCENT: Unit = { symbol: "%", digits: 1, size: 0.01 };
export const RPM: Unit = { symbol: "rpm", digits: 0, size: 1 };

export type UnitSystem = Record<
  "distance" | "height" | "altitude" | "offset" | "speed" | "temperature",
  Unit
>;

export const UNIT_SYSTEMS = {
  metric: {
    distance: { symbol: "m", digits: 1, size: 1 },
    height: { symbol: "m", digits: 1, size: 1 },
    altitude: { symbol: "m", digits: 0, size: 1 },
    offset: { symbol: "mm", digits: 0, size: 0.001 },
    speed: { symbol: "m/s", digits: 1, size: 1 },
    temperature: { symbol: "°C", digits: 0, size: 1 },
  },
  us: {
    distance: { symbol: "yd", digits: 1, size: 0.9144 },
    height: { symbol: "ft", digits: 0, size: 0.3048 },
    altitude: { symbol: "ft", digits: 0, size: 0.3048 },
    offset: { symbol: "in", digits: 2, size: 0.0254 },
    speed: { symbol: "mph", digits: 1, size: 0.44704 },
    temperature: { symbol: "°F", digits: 0, size: 5 / 9, zero: 32 },
  },
} satisfies Record<string, UnitSystem>;

export function toUnit(value: number, { size, zero = 0 }: Unit): number {
  return value / size + zero;
}

export function fromUnit(figure: number, { size, zero = 0 }: Unit): number {
  return (figure - zero) * size;
}

/** Never gives −0. */
export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

export function format(value: number, unit: Unit): string {
  return `${rounded(toUnit(value, unit), unit.digits).toFixed(unit.digits)} ${unit.symbol}`;
}

/** A distance from the target line, which is positive to the right. */
export function formatSide(value: number, unit: Unit): string {
  const size = format(Math.abs(value), unit);
  return size === format(0, unit) ? size : `${size} ${value > 0 ? "R" : "L"}`;
}
