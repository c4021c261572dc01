// Setting a stroke by dragging, by keys and by sliders.
import { MathUtils, Vector2, type Vector3 } from "three";
import type { Club } from "golfphys";
import { field, select, stack } from "../dom";
import { slider, type Slider } from "../slider";
import { DEGREES, PERCENT, rounded } from "../units";
import type { Stage } from "../view/stage";
import type { Swing } from "./round";

/** In pixels: a drag that starts this near the ball aims, and one that ends this near is dropped. */
const [GRAB, CANCEL] = [60, 14];
/** The share of the view's shorter side that a pull for full power takes. */
const FULL_PULL = 0.3;
const LEAST_POWER = 0.01;

export interface Golfer {
  /** Where the ball is, if the user may strike it now. */
  ball(): Vector3 | undefined;
  changed(): void;
  hit(): void;
}

export class Aiming {
  readonly controls: HTMLElement;
  #swing: Swing = { club: "putter", power: 0.4, direction_deg: 0 };
  readonly #direction: Slider;
  readonly #power: Slider;
  readonly #clubRow = stack();
  #club: HTMLSelectElement | undefined;
  /** Whether the user reached the focused control with the Tab key, and so works it by keys. */
  #isTabbing = false;

  constructor(
    private readonly stage: Stage,
    private readonly golfer: Golfer,
    signal: AbortSignal,
  ) {
    this.#direction = slider(
      { label: "Direction", min: -180, max: 180, unit: DEGREES },
      0,
      (direction_deg) => this.#adjust({ direction_deg }),
    );
    this.#power = slider(
      { label: "Power", min: LEAST_POWER, max: 1, unit: PERCENT },
      0.4,
      (power) => this.#adjust({ power }),
    );
    this.controls = stack(this.#clubRow, this.#direction, this.#power);
    this.#listenToPointer(signal);
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("pointerdown", () => (this.#isTabbing = false), { signal, capture: true });
  }

  get swing(): Swing {
    return this.#swing;
  }

  set swing(swing: Swing) {
    this.#swing = swing;
    this.#direction.show(MathUtils.euclideanModulo(swing.direction_deg + 180, 360) - 180);
    this.#power.show(swing.power);
    if (this.#club) this.#club.value = swing.club;
  }

  offer(clubs: readonly Club[]): void {
    this.#club = select(clubs, this.#swing.club, (club) => this.#adjust({ club }));
    this.#clubRow.replaceChildren(field("Club", this.#club));
    this.#clubRow.hidden = clubs.length === 1;
  }

  #adjust(change: Partial<Swing>): void {
    const { club, power, direction_deg } = { ...this.#swing, ...change };
    // Round figures keep a shared link short.
    const wrapped = MathUtils.euclideanModulo(direction_deg + 180, 360) - 180;
    this.swing = {
      club,
      power: rounded(MathUtils.clamp(power, LEAST_POWER, 1), 3),
      direction_deg: rounded(wrapped, 2),
    };
    this.golfer.changed();
  }

  #press(event: KeyboardEvent): void {
    const { target, key, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (key === "Tab") this.#isTabbing = true;
    if (ctrlKey || altKey || metaKey || !(target instanceof HTMLElement)) return;
    if (key === " ") {
      if (this.#isTabbing && target.matches("button, select, [type=checkbox]")) return;
      // A control that was clicked still has the focus, and Space would work it again.
      // Taking the focus away also commits a figure that was being typed.
      event.preventDefault();
      target.blur();
      if (!event.repeat) this.golfer.hit();
      return;
    }
    const usesArrows =
      target.matches("input:not([type=checkbox])") || (this.#isTabbing && target.matches("select"));
    if (usesArrows || !this.golfer.ball()) return;
    const { power, direction_deg } = this.#swing;
    const step = shiftKey ? 0.1 : 1;
    if (key === "ArrowLeft") this.#adjust({ direction_deg: direction_deg - step });
    else if (key === "ArrowRight") this.#adjust({ direction_deg: direction_deg + step });
    else if (key === "ArrowUp") this.#adjust({ power: power + step / 50 });
    else if (key === "ArrowDown") this.#adjust({ power: power - step / 50 });
    else return;
    event.preventDefault();
  }

  #listenToPointer(signal: AbortSignal): void {
    const { canvas, controls } = this.stage;
    let drag: { pointer: number; from: Vector2 } | undefined;
    const at = (event: PointerEvent): Vector2 => new Vector2(event.offsetX, event.offsetY);
    const grab = (event: PointerEvent): void => {
      const ball = this.golfer.ball();
      if (
        drag ||
        event.button !== 0 ||
        !ball ||
        this.stage.onScreen(ball).distanceTo(at(event)) > GRAB
      )
        return;
      drag = { pointer: event.pointerId, from: at(event) };
      controls.enabled = false;
      canvas.setPointerCapture(event.pointerId);
    };
    const pull = (event: PointerEvent): void => {
      if (drag?.pointer !== event.pointerId) return;
      const back = at(event).sub(drag.from);
      if (back.length() < CANCEL) return;
      const power =
        (back.length() - CANCEL) / (FULL_PULL * Math.min(canvas.clientWidth, canvas.clientHeight));
      this.#adjust({
        power,
        direction_deg: this.stage.directionDeg + MathUtils.radToDeg(Math.atan2(-back.x, back.y)),
      });
    };
    const release = (event: PointerEvent): void => {
      if (drag?.pointer !== event.pointerId) return;
      const isPulled = event.type === "pointerup" && at(event).distanceTo(drag.from) >= CANCEL;
      [drag, controls.enabled] = [undefined, true];
      if (isPulled) this.golfer.hit();
    };
    // It must come before the camera's own listener, which would start to orbit.
    canvas.addEventListener("pointerdown", grab, { signal, capture: true });
    canvas.addEventListener("pointermove", pull, { signal });
    canvas.addEventListener("pointerup", release, { signal });
    canvas.addEventListener("pointercancel", release, { signal });
  }
}
