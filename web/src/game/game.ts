// A round on the stage: the user's strokes with their preview, hints, and the computer's turns.
import type { Club, Vec3 } from "golfphys";
import { button, element, pause, row, section } from "../dom";
import { rounded } from "../units";
import { Lines } from "../view/marks";
import { Scenery } from "../view/scenery";
import type { Stage } from "../view/stage";
import { Aiming } from "./aiming";
import { COMPUTER, type Round, type Swing, type TimedSwing } from "./round";

/** The solver's work between two chances for the page to draw, in ms. */
const SLICE = 8;
const TRIALS = 1500;
/** How many errors the computer draws from. A link holds each one's number. */
const ERRORS = 1e6;
/** A replay hurries through all of a longer wait for a stroke, by at most so many seconds a frame. */
const [LONGEST_WAIT, HURRY] = [1, 20];
/** The time in which the camera makes up most of its way to the ball, in s. */
const CAMERA_LAG = 0.25;
/** The ball shows below the middle of the view by this share, since the hole lies beyond it. */
const BALL_DROP = 0.15;
/** Where something hides the ball, the camera rises by this many degrees at a time, up to the last. */
const [PITCH_STEP, STEEPEST_PITCH] = [15, 75];

/** A first guess at the next stroke, straight at the cup. */
function suggestedSwing(round: Round, lie: string | null): Swing {
  const { distance, direction_deg } = round.toCup();
  const direction = { direction_deg: rounded(direction_deg, 2) };
  if (round.clubs.length === 1 || lie === "green") {
    return { club: "putter", power: 0.35, ...direction };
  }
  const club: Club = distance > 190 ? "driver" : distance > 90 ? "7-iron" : "sand-wedge";
  return { club, power: 0.9, ...direction };
}

export class Game {
  readonly controls: HTMLElement;
  scenery: Scenery | undefined;
  /** Whether the camera follows the ball, and the user may strike it. */
  isActive = true;
  isReplay = false;
  /** Called when a round starts, and when a stroke has ended. */
  onTurn: (() => void) | undefined;
  /** Called at the end of each frame. */
  onFrame: (() => void) | undefined;
  #round: Round | undefined;
  #turn = "";
  #thinking: object | undefined;
  #previewIsStale = true;
  /** The user's last aim from the tee. */
  #teeSwing: Swing | undefined;
  readonly #aiming: Aiming;
  readonly #preview = new Lines("#fff6b0", 3, { showsThrough: true });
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

  /** Takes the round over, and frees the last. With `keepsAim`, the tee shot stays as it was set. */
  start(round: Round, { keepsAim }: { keepsAim: boolean }): void {
    this.#leave();
    if (!keepsAim) this.#teeSwing = undefined;
    [this.#round, this.#turn] = [round, ""];
    this.scenery = new Scenery(
      this.stage,
      round.world,
      round.players.map(({ ball }) => ball),
    );
    this.#aiming.offer(round.clubs);
  }

  /** After a change to the aim or to the world. */
  refreshPreview(): void {
    this.#previewIsStale = true;
  }

  /** Turns the camera to the ball, and suggests a stroke, in the next frame. */
  resumeTurn(): void {
    this.#turn = "";
  }

  /** The user's aim from the tee. */
  get teeSwing(): Swing {
    return this.#teeSwing ?? this.#aiming.swing;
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
    // Once the hole is over, the camera goes on to where the user's ball ended.
    const followed = round.player ?? round.players[0];
    if (followed && this.isActive) {
      this.stage.follow(scenery.ballPosition(followed.ball), 1 - Math.exp(-seconds / CAMERA_LAG));
    }
    this.#drawPreview(round);
    this.#hit.disabled = !this.#mayStrike;
    this.#hint.disabled = !this.#mayStrike || this.isThinking || round.cup === undefined;
    this.#skip.disabled = !round.isRolling;
    this.onFrame?.();
  }

  #beginTurn(round: Round): void {
    this.#previewIsStale = true;
    if (round.player && this.isActive) {
      const { position, lie } = round.world.ball(round.player.ball);
      const suggested = suggestedSwing(round, lie);
      this.#aiming.swing = round.played.length === 0 ? (this.#teeSwing ?? suggested) : suggested;
      this.#lookAtBall(round, position, suggested.club === "putter");
      if (this.isComputersTurn && !this.isReplay) void this.#playComputer(round);
    }
    this.onTurn?.();
  }

  /** From behind and a little to the side, so that the preview is not seen end on. */
  #lookAtBall(round: Round, ball: Vec3, isPutt: boolean): void {
    const { distance, direction_deg } = round.toCup();
    const view = isPutt
      ? { back: Math.max(1.6, distance / 2), direction: direction_deg - 14, pitch: 24 }
      : { back: Math.max(12, distance / 6), direction: direction_deg - 8, pitch: 11 };
    for (let pitch = view.pitch; pitch <= STEEPEST_PITCH; pitch += PITCH_STEP) {
      this.stage.look(ball, view.back, view.direction, pitch, BALL_DROP);
      const toCamera = this.stage.camera.position.clone().sub(this.stage.controls.target);
      if (!round.world.cast(ball, toCamera.normalize(), view.back)) return;
    }
    // Under a roof no pitch helps, and the ball shows through it.
    this.stage.look(ball, view.back, view.direction, view.pitch, BALL_DROP);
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
    if (this.#round.played.length === 0) this.#teeSwing = this.#aiming.swing;
    this.#thinking = undefined;
    this.#round.holdAt = Infinity;
  }

  #strike(): void {
    const round = this.#round;
    if (!round || !this.#mayStrike) return;
    // A hint that waits for a moving part is struck at its moment.
    const tick = round.holdAt < Infinity ? round.holdAt : round.world.ticks;
    this.#thinking = undefined;
    if (round.played.length === 0) this.#teeSwing = this.#aiming.swing;
    round.planned = [{ ...this.#aiming.swing, tick }];
  }

  /** Holds the clock and searches in slices. It gives nothing if the user has moved on meanwhile. */
  async #think(round: Round): Promise<TimedSwing | undefined> {
    if (!round.player || round.cup === undefined) return undefined;
    const search = round.world.search(
      round.player.ball,
      { fewest_strokes: round.cup },
      { clubs: round.clubs, max_trials: TRIALS, player: COMPUTER },
    );
    const thought = (this.#thinking = {});
    round.holdAt = round.world.ticks;
    try {
      while (!search.runFor(SLICE)) {
        await pause();
        if (this.#thinking !== thought) return undefined;
      }
      const { swing, tick } = search.best();
      round.holdAt = tick;
      return swing ? { ...swing, tick } : undefined;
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
    round.planned = [{ ...plan, error: Math.floor(Math.random() * ERRORS) }];
  }
}
