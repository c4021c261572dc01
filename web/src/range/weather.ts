// The range's weather, and its controls.
import { MathUtils } from "three";
import type { AirDef } from "golfphys";
import { note } from "../dom";
import { sliders } from "../slider";
import { DEGREES, PERCENT, type UnitSystem } from "../units";

export const CALM = { wind: 0, toward_deg: 0, temperature_c: 20, altitude: 0, humidity: 0 };
export type Weather = typeof CALM;

/** For each 45° of the direction towards which the wind blows. */
const WINDS = [
  "a tailwind",
  "helping, from the left",
  "from the left",
  "against, from the left",
  "a headwind",
  "against, from the right",
  "from the right",
  "helping, from the right",
];

/** With a wind that is stronger by `tailwind` along the range. */
export function airOf({ wind, toward_deg, ...rest }: Weather, tailwind = 0): AirDef {
  const angle = MathUtils.degToRad(toward_deg);
  return { ...rest, wind: [wind * Math.sin(angle), 0, -wind * Math.cos(angle) - tailwind] };
}

function describeWind({ wind, toward_deg }: Weather): string {
  const now = WINDS[MathUtils.euclideanModulo(Math.round(toward_deg / 45), WINDS.length)];
  const scale = "0° blows down the range, 90° to the right, and 180° into your face.";
  return wind > 0 ? `${scale} This wind is ${now}.` : scale;
}

/** The controls write into `weather`. */
export function weatherControls(
  weather: Weather,
  units: UnitSystem,
  changed: () => void,
): HTMLElement[] {
  const description = note(describeWind(weather));
  const wind = {
    wind: { label: "Wind", min: 0, max: 20, unit: units.speed },
    toward_deg: { label: "Blows toward", min: -180, max: 180, unit: { ...DEGREES, digits: 0 } },
  };
  const air = {
    temperature_c: { label: "Temperature", min: -10, max: 45, unit: units.temperature },
    altitude: { label: "Altitude", min: 0, max: 3500, unit: units.altitude },
    humidity: { label: "Humidity", min: 0, max: 1, unit: { ...PERCENT, digits: 0 } },
  };
  const windChanged = (): void => {
    description.textContent = describeWind(weather);
    changed();
  };
  return [...sliders(weather, wind, windChanged), description, ...sliders(weather, air, changed)];
}
