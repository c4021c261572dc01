// Sliders for a launch, a delivery and the weather, in the user's units.
import { MathUtils } from "three";
import { CLUBS, type AirDef, type Club, type Stroke } from "golfphys";
import { field, select, slider, stack, type Scale } from "../dom";

export const UNITS = {
  metric: { metres: 1, length: "m", metresPerSecond: 1, speed: "m/s" },
  us: { metres: 0.9144, length: "yd", metresPerSecond: 0.44704, speed: "mph" },
};
export type Units = (typeof UNITS)["metric"];

export function length(metres: number, units: Units): string {
  return `${(metres / units.metres).toFixed(1).replace(/^-(0\.0)$/, "$1")} ${units.length}`;
}

function speed(label: string, min: number, max: number, units: Units): Scale {
  return {
    label,
    min,
    max,
    step: 0.1,
    format: (it) => `${(it / units.metresPerSecond).toFixed(1)} ${units.speed}`,
  };
}

function plain(label: string, min: number, max: number, step: number, unit: string): Scale {
  return { label, min, max, step, format: (it) => `${it}${unit}` };
}

/** Each slider writes into `values`. */
function sliders<Key extends string>(
  values: Record<Key, number>,
  scales: Record<Key, Scale>,
  changed: () => void,
): HTMLElement[] {
  return (Object.keys(scales) as Key[]).map((key) =>
    slider(scales[key], values[key], (value) => {
      values[key] = value;
      changed();
    }),
  );
}

export class Shot {
  #kind: "shot" | "delivery" = "shot";
  #club: Club = "7-iron";
  readonly #launch = {
    speed: 70,
    launch_deg: 12,
    direction_deg: 0,
    spin_rpm: 2600,
    spin_axis_deg: 0,
  };
  readonly #delivery = { speed: 40, attack_deg: -4, loft_deg: 22, face_deg: 0, path_deg: 0 };

  get stroke(): Stroke {
    return this.#kind === "shot"
      ? { shot: this.#launch }
      : { delivery: { ...this.#delivery, club: this.#club } };
  }

  controls(units: Units, changed: () => void): HTMLElement {
    const launch = stack(
      ...sliders(
        this.#launch,
        {
          speed: speed("Ball speed", 5, 95, units),
          launch_deg: plain("Launch angle", 1, 60, 0.5, "°"),
          direction_deg: plain("Direction", -20, 20, 0.5, "°"),
          spin_rpm: plain("Spin", 0, 12_000, 50, " rpm"),
          spin_axis_deg: plain("Spin axis", -45, 45, 0.5, "°"),
        },
        changed,
      ),
    );
    const club = select(CLUBS, this.#club, (chosen) => {
      this.#club = chosen;
      changed();
    });
    const delivery = stack(
      field("Club head", club),
      ...sliders(
        this.#delivery,
        {
          speed: speed("Club speed", 5, 65, units),
          attack_deg: plain("Attack angle", -12, 10, 0.5, "°"),
          loft_deg: plain("Dynamic loft", 2, 60, 0.5, "°"),
          face_deg: plain("Face", -12, 12, 0.5, "°"),
          path_deg: plain("Path", -12, 12, 0.5, "°"),
        },
        changed,
      ),
    );
    const show = (): void => {
      [launch.hidden, delivery.hidden] = [this.#kind !== "shot", this.#kind === "shot"];
    };
    const kind = select(
      [
        ["shot", "The ball's launch"],
        ["delivery", "The club's delivery"],
      ],
      this.#kind,
      (chosen) => {
        this.#kind = chosen;
        show();
        changed();
      },
    );
    show();
    return stack(field("Given by", kind), launch, delivery);
  }
}

export class Weather {
  readonly #values = { wind: 0, toward_deg: 0, temperature_c: 20, altitude: 0, humidity: 0 };

  /** With a wind that much stronger along the range. */
  air(tailwind = 0): AirDef {
    const { wind, toward_deg, ...weather } = this.#values;
    const angle = MathUtils.degToRad(toward_deg);
    return { ...weather, wind: [wind * Math.sin(angle), 0, -wind * Math.cos(angle) - tailwind] };
  }

  controls(units: Units, changed: () => void): HTMLElement[] {
    return sliders(
      this.#values,
      {
        wind: speed("Wind", 0, 20, units),
        toward_deg: plain("Blows toward", -180, 180, 5, "°"),
        temperature_c: plain("Temperature", -10, 45, 1, " °C"),
        altitude: plain("Altitude", 0, 3500, 50, " m"),
        humidity: {
          label: "Humidity",
          min: 0,
          max: 1,
          step: 0.05,
          format: (it) => `${Math.round(100 * it)}%`,
        },
      },
      changed,
    );
  }
}
