import { full_delivery } from "./engine.js";
import { memory } from "./module.js";
import type { Club, Delivery } from "./scene.js";

export type FullDelivery = Required<Pick<Delivery, "club" | "speed" | "attack_deg" | "loft_deg">>;

/** How a tour player's full swing brings the club to the ball: a start for a delivery of your own. */
export function fullDelivery(club: Club): FullDelivery {
  memory();
  const [speed = NaN, attack_deg = NaN, loft_deg = NaN] = full_delivery(club);
  return { club, speed, attack_deg, loft_deg };
}
