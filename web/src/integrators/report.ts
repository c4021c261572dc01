// The measurements of one problem, as a verdict, a table and two charts.
import { INTEGRATORS, type IntegratorMeasurement as Measurement } from "golfphys";
import { swatch, table } from "../dom";
import { logChart } from "../view/chart";

/** In the order of `INTEGRATORS`. */
const COLOURS = ["#ff5d5d", "#ffb02e", "#d98cff", "#ffffff", "#38c6ff", "#fff23e", "#ff9ec7"];
/** Errors below this, in m or in J/kg, are rounding. */
const LEAST_ERROR = 1e-10;
/** The verdict names the cheapest way to keep the error within this many metres. */
const TOLERANCE = 0.01;

export function colourOf(integrator: string): string {
  return COLOURS[INTEGRATORS.findIndex((it) => it === integrator) % COLOURS.length] ?? "white";
}

function formatError(metres: number): string {
  const value = Math.max(metres, LEAST_ERROR);
  const thousands = Math.min(0, Math.floor(Math.log10(value) / 3 + 1e-9));
  const prefix = ["", "m", "µ", "n", "p"][-thousands];
  return `${Number((value / 1000 ** thousands).toPrecision(3))} ${prefix}m`;
}

/** By force evaluations, which unlike a time from a browser's clock are the same on every load. */
export function verdict(measurements: Measurement[]): string {
  const [best] = measurements
    .filter((it) => it.error <= TOLERANCE)
    .sort((a, b) => a.force_evaluations - b.force_evaluations || a.error - b.error);
  if (!best) return "No method is within 1 cm at these tick rates.";
  const rate = best.method === "adaptive" ? "any tick rate" : `${best.tick_hz} Hz`;
  return (
    `The cheapest within 1 cm is ${best.method} at ${rate}: ` +
    `${formatError(best.error)} off, for ${best.force_evaluations} force evaluations.`
  );
}

export function errorTable(measurements: Measurement[], rate: number): HTMLElement {
  const rows = measurements
    .filter((it) => it.tick_hz === rate)
    .map((it) => [
      swatch(colourOf(it.method), it.method),
      formatError(it.error),
      it.order?.toFixed(1) ?? "–",
      `${it.force_evaluations}`,
    ]);
  return table(["Integrator", "Error", "Order", "Cost"], rows);
}

export function errorChart(measurements: Measurement[], rate: number): SVGElement {
  const series = INTEGRATORS.map((integrator) => ({
    colour: colourOf(integrator),
    points: measurements
      .filter((it) => it.method === integrator)
      .map((it) => ({
        // A logarithmic axis has no place for 0.
        x: Math.max(it.force_evaluations, 1),
        y: Math.max(it.error, LEAST_ERROR),
        radius: it.tick_hz === rate ? 4.5 : 1.8,
      })),
  }));
  return logChart(
    series,
    { title: "Force evaluations", format: (it) => it.toLocaleString() },
    { title: "Error", format: formatError },
  );
}

/** None for a flight that is over before its energy is first sampled. */
export function energyChart(measurements: Measurement[], rate: number): SVGElement[] {
  const series = measurements
    .filter((it) => it.tick_hz === rate)
    .map(({ method, energy_errors }) => ({
      colour: colourOf(method),
      points: energy_errors
        .filter(([time]) => time > 0)
        .map(([time, error]) => ({
          x: time,
          y: Math.max(Math.abs(error), LEAST_ERROR),
          radius: 0,
        })),
    }));
  if (series.every(({ points }) => points.length === 0)) return [];
  const across = { title: "Time", format: (it: number) => `${it} s` };
  const up = {
    title: "Size of the error in energy, in J/kg",
    format: (it: number) => it.toExponential(0),
  };
  return [logChart(series, across, up)];
}
