// A round on the stage: the user's strokes with their preview, hints, and the computer's turns.
import type { Club } from "golfphys";
import { button, element, pause, row, section } from "../dom";
import { Lines } from "../view/marks";
import { Scenery } from "../view/scenery";
import type { Stage } from "../view/stage";
import { Aiming } from "./aiming";
import type { Round, TimedSwing } from "./round";

/** The solver's work between two chances for the page to draw, in ms. */
const SLICE = 8;
const TRIALS = 1500;
/** The computer's errors, which it plans for and also makes: degrees, and a share of the power. */
const ERRORS = { scatter_direction_deg: 1, scatter_speed: 0.04 };
/** A replay hurries through all of a longer wait for a stroke, by at most so many seconds a frame. */
const [LONGEST_WAIT, HURRY] = [1, 20];
/** The time in which the camera makes up most of its way to the ball, in s. */
const CAMERA_LAG = 0.25;
/** The ball shows below the middle of the view by this share, since the hole lies beyond it. */
const BALL_DROP = 0.15;

function normalDeviate(): number {
  return Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
}

export class Game {
  readonly controls: HTMLElement;
  scenery: Scenery | undefined;
  /** Whether the camera follows the ball, and the user may strike it. */
  isActive = true;
  isReplay = false;
  /** Called when a round starts, and when a stroke has ended. */
  onTurn: (() => void) | undefined;
  #round: Round | undefined;
  #turn = "";
  #thinking: object | undefined;
  #previewIsStale = true;
  readonly #aiming: Aiming;
  readonly #preview = new Lines("#fff6b0", 3);
  readonly #hit = button("Hit", () => this.#strike(), "primary");
  readonly #hint = button("Hint", () => this.#giveHint());
  readonly #skip = button("Skip", () => this.#round?.skipStroke());

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    const golfer = {
      ball: () =>
        this.#mayStrike && this.#round?.player
          ? this.scenery?.ballPosition(this.#round.player.ball)
          : undefined,
      changed: () => this.#aimChanged(),
      hit: () => this.#strike(),
    };
    this.#aiming = new Aiming(stage, golfer, signal);
    const keys = element(
      "p",
      { className: "note keys" },
      "Arrows aim, finely with Shift. Space hits.",
    );
    this.controls = section(
      "Stroke",
      row(this.#hit, this.#hint, this.#skip),
      this.#aiming.controls,
      keys,
    );
    stage.add(this.#preview);
    stage.onFrame = (seconds) => this.#frame(seconds);
    signal.addEventListener("abort", () => this.#leave());
  }

  /** Takes the round over, and frees the last. */
  start(round: Round): void {
    this.#leave();
    [this.#round, this.#turn] = [round, ""];
    this.scenery = new Scenery(this.stage, round.world);
    this.#aiming.offer(round.clubs);
  }

  /** After a change to the aim or to the world. */
  refreshPreview(): void {
    this.#previewIsStale = true;
  }

  get isThinking(): boolean {
    return this.#thinking !== undefined;
  }

  get isComputersTurn(): boolean {
    return this.#round?.player !== undefined && this.#round.player === this.#round.players[1];
  }

  get #mayStrike(): boolean {
    const round = this.#round;
    const isUsers = this.isActive && !this.isReplay && !this.isComputersTurn;
    return isUsers && round?.player !== undefined && !round.isRolling && round.planned.length === 0;
  }

  #leave(): void {
    this.scenery?.discard();
    this.#round?.world.free();
    this.#round = this.scenery = this.#thinking = undefined;
  }

  #frame(seconds: number): void {
    const [round, scenery] = [this.#round, this.scenery];
    if (!round || !scenery) return;
    const hurry =
      this.isReplay && !round.isRolling ? Math.min(round.wait - LONGEST_WAIT, HURRY) : 0;
    round.advance(Math.max(seconds, hurry));
    const turn = `${round.played.length} ${round.player?.ball}`;
    if (turn !== this.#turn) {
      this.#turn = turn;
      this.#beginTurn(round);
    }
    this.#previewIsStale = scenery.sync(round.player?.ball) || this.#previewIsStale;
    if (round.player && this.isActive) {
      this.stage.follow(
        scenery.ballPosition(round.player.ball),
        1 - Math.exp(-seconds / CAMERA_LAG),
      );
    }
    this.#drawPreview(round);
    this.#hit.disabled = !this.#mayStrike;
    this.#hint.disabled = !this.#mayStrike || this.isThinking || round.cup === undefined;
    this.#skip.disabled = !round.isRolling;
  }

  #beginTurn(round: Round): void {
    this.#previewIsStale = true;
    if (round.player && this.isActive) {
      const { distance, direction_deg } = round.toCup();
      const { position, lie } = round.world.ball(round.player.ball);
      const isPutt = round.clubs.length === 1 || lie === "green";
      const club: Club = isPutt
        ? "putter"
        : distance > 190
          ? "driver"
          : distance > 90
            ? "7-iron"
            : "sand-wedge";
      this.#aiming.swing = {
        club,
        power: isPutt ? 0.35 : 0.9,
        direction_deg: Number(direction_deg.toFixed(2)) + 0,
      };
      if (isPutt)
        this.stage.look(position, Math.max(1.6, 0.5 * distance), direction_deg - 14, 24, BALL_DROP);
      else this.stage.look(position, Math.max(12, distance / 6), direction_deg - 8, 11, BALL_DROP);
      if (this.isComputersTurn && !this.isReplay) void this.#playComputer(round);
    }
    this.onTurn?.();
  }

  #drawPreview(round: Round): void {
    const ball = this.#mayStrike ? round.player?.ball : undefined;
    if (
      ball === undefined ? !this.#preview.visible : !this.#previewIsStale && this.#preview.visible
    )
      return;
    this.#previewIsStale = false;
    const stroke = { swing: this.#aiming.swing };
    this.#preview.setPaths(
      ...(ball === undefined ? [] : [round.world.predict(ball, stroke, { max_seconds: 20 }).path]),
    );
    this.stage.redraw();
  }

  #aimChanged(): void {
    this.#previewIsStale = true;
    if (!this.#round || !this.#mayStrike) return;
    this.#thinking = undefined;
    this.#round.holdAt = Infinity;
  }

  #strike(): void {
    const round = this.#round;
    if (!round || !this.#mayStrike) return;
    // A hint that waits for a moving part is struck at its moment.
    const tick = round.holdAt < Infinity ? round.holdAt : round.world.ticks;
    this.#thinking = undefined;
    round.planned = [{ ...this.#aiming.swing, tick }];
  }

  /** Holds the clock and searches in slices. It gives nothing if the user has moved on meanwhile. */
  async #think(round: Round): Promise<TimedSwing | undefined> {
    if (!round.player || round.cup === undefined) return undefined;
    const search = round.world.search(
      round.player.ball,
      { fewest_strokes: round.cup },
      { clubs: round.clubs, max_trials: TRIALS, ...ERRORS },
    );
    const thought = (this.#thinking = {});
    round.holdAt = round.world.ticks;
    try {
      while (!search.runFor(SLICE)) {
        await pause();
        if (this.#thinking !== thought) return undefined;
      }
      const { stroke, tick } = search.best();
      round.holdAt = tick;
      return "swing" in stroke ? { power: 1, direction_deg: 0, ...stroke.swing, tick } : undefined;
    } finally {
      if (this.#thinking === thought) this.#thinking = undefined;
      search.free();
    }
  }

  async #giveHint(): Promise<void> {
    const hint = this.#round && (await this.#think(this.#round));
    if (!hint) return;
    this.#aiming.swing = { club: hint.club, power: hint.power, direction_deg: hint.direction_deg };
    this.#previewIsStale = true;
  }

  async #playComputer(round: Round): Promise<void> {
    const plan = await this.#think(round);
    if (!plan) return;
    plan.direction_deg += ERRORS.scatter_direction_deg * normalDeviate();
    plan.power *= 1 + ERRORS.scatter_speed * normalDeviate();
    round.planned = [plan];
  }
}
