// A figure that can be dragged or typed.
import { element, stack, warning } from "./dom";
import { fromUnit, rounded, toUnit, type Unit } from "./units";

/** The limits are in the engine's unit. */
export interface Quantity {
  label: string;
  min: number;
  max: number;
  unit: Unit;
}

export type Slider = HTMLElement & { show(value: number): void };

/** A typed figure shows with up to this many decimals more than a dragged one. */
const EXTRA_DIGITS = 1;

export function slider(
  { label, min, max, unit }: Quantity,
  value: number,
  change: (value: number) => void,
): Slider {
  // The limits are rounded inwards, so that dragging gives round figures in any unit.
  const steps = 10 ** unit.digits;
  const low = Math.ceil(rounded(toUnit(min, unit) * steps, 6)) / steps;
  const high = Math.floor(rounded(toUnit(max, unit) * steps, 6)) / steps;
  const limits = { min: `${low}`, max: `${high}`, ariaLabel: label };
  const track = element("input", { type: "range", ...limits, step: `${1 / steps}` });
  const box = element("input", { type: "number", ...limits, step: "any", required: true });
  const refusal = warning(`${label} must be from ${low} to ${high} ${unit.symbol}`.trim() + ".");

  const markRefused = (isRefused: boolean): void => {
    refusal.hidden = !isRefused;
    box.ariaInvalid = `${isRefused}`;
  };
  const show = (shown: number): void => {
    const figure = rounded(toUnit(shown, unit), unit.digits + EXTRA_DIGITS);
    track.valueAsNumber = box.valueAsNumber = figure;
    markRefused(false);
  };
  const accept = (figure: number): void => {
    track.valueAsNumber = box.valueAsNumber = figure;
    markRefused(false);
    change(fromUnit(figure, unit));
  };
  track.oninput = () => accept(track.valueAsNumber);
  box.onchange = () => (box.validity.valid ? accept(box.valueAsNumber) : markRefused(true));
  show(value);

  const parts = [element("span", {}, label), track, box, element("span", {}, unit.symbol)];
  const line = element("div", { className: "field slider" }, ...parts);
  return Object.assign(stack(line, refusal), { show });
}

/** A slider for each of the `quantities`, which writes into `values`. */
export function sliders<Key extends string>(
  values: Record<NoInfer<Key>, number>,
  quantities: Record<Key, Quantity>,
  changed: () => void,
): HTMLElement[] {
  return (Object.keys(quantities) as Key[]).map((key) =>
    slider(quantities[key], values[key], (value) => {
      values[key] = value;
      changed();
    }),
  );
}
