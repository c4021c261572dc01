// A shot, given by the ball's launch or by the club's delivery.
import { CLUBS, fullDelivery, type FullDelivery, type Stroke } from "golfphys";
import { field, note, select, stack } from "../dom";
import { sliders } from "../slider";
import { DEGREES, RPM, type UnitSystem } from "../units";

/** A regulation ball on level ground at the origin. */
export const TEE = [0, 0.021335, 0];

export interface Shot {
  kind: "launch" | "delivery";
  launch: Record<"speed" | "launch_deg" | "direction_deg" | "spin_rpm" | "spin_axis_deg", number>;
  delivery: FullDelivery & Record<"face_deg" | "path_deg" | "toe" | "up", number>;
}

export function defaultShot(): Shot {
  return {
    kind: "launch",
    launch: { speed: 70, launch_deg: 12, direction_deg: 0, spin_rpm: 2600, spin_axis_deg: 0 },
    delivery: { ...fullDelivery("7-iron"), face_deg: 0, path_deg: 0, toe: 0, up: 0 },
  };
}

export function strokeOf({ kind, launch, delivery }: Shot): Stroke {
  const { toe, up, ...rest } = delivery;
  return kind === "launch" ? { shot: launch } : { delivery: { ...rest, impact: [toe, up] } };
}

function launchControls({ launch }: Shot, units: UnitSystem, changed: () => void): HTMLElement[] {
  const quantities = {
    speed: { label: "Ball speed", min: 1, max: 105, unit: units.speed },
    launch_deg: { label: "Launch angle", min: 0, max: 70, unit: DEGREES },
    direction_deg: { label: "Direction", min: -30, max: 30, unit: DEGREES },
    spin_rpm: { label: "Spin", min: 0, max: 14_000, unit: RPM },
    spin_axis_deg: { label: "Spin axis", min: -90, max: 90, unit: DEGREES },
  };
  return [
    ...sliders(launch, quantities, changed),
    note("A positive direction starts the ball to the right, and a positive axis curves it right."),
  ];
}

function deliveryControls(
  { delivery }: Shot,
  units: UnitSystem,
  changed: () => void,
): HTMLElement[] {
  const quantities = {
    speed: { label: "Club speed", min: 0.5, max: 70, unit: units.speed },
    attack_deg: { label: "Attack angle", min: -15, max: 15, unit: DEGREES },
    loft_deg: { label: "Dynamic loft", min: 0, max: 65, unit: DEGREES },
    face_deg: { label: "Face", min: -15, max: 15, unit: DEGREES },
    path_deg: { label: "Path", min: -15, max: 15, unit: DEGREES },
    toe: { label: "Heel to toe", min: -0.03, max: 0.03, unit: units.offset },
    up: { label: "Low to high", min: -0.02, max: 0.02, unit: units.offset },
  };
  const figures = stack();
  const show = (): void => figures.replaceChildren(...sliders(delivery, quantities, changed));
  const club = select(CLUBS, delivery.club, (chosen) => {
    Object.assign(delivery, fullDelivery(chosen));
    show();
    changed();
  });
  show();
  return [
    field("Club", club),
    figures,
    note(
      "A club starts from a tour player's full swing. Positive is to the right for face and path, " +
        "and towards the toe or the top of a right-handed club for the strike.",
    ),
  ];
}

/** The controls write into `shot`. */
export function shotControls(shot: Shot, units: UnitSystem, changed: () => void): HTMLElement {
  const controls = stack();
  const show = (): void => {
    const make = shot.kind === "launch" ? launchControls : deliveryControls;
    controls.replaceChildren(...make(shot, units, changed));
  };
  const kinds = [
    ["launch", "The ball's launch"],
    ["delivery", "The club's delivery"],
  ] as const;
  const kind = select(kinds, shot.kind, (chosen) => {
    shot.kind = chosen;
    show();
    changed();
  });
  show();
  return stack(field("Given by", kind), controls);
}
