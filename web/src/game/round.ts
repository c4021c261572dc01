// The rules of one hole. They act only between ticks, so a list of strokes replays to the bit.
import { CLUBS, World } from "golfphys";
import type { BallId, Club, CupId, GolfEvent, Vec3 } from "golfphys";
import type { Hole } from "./holes";

export const MOST_STROKES = 12;
/** The player whose errors the computer makes, and whom hints are for. */
export const COMPUTER = "tour";
/** A ball that still moves after this many seconds, as on a belt, is played from where it is. */
export const LONGEST_STROKE = 45;
/** A hole with its cup further off than this many metres is played with every club. */
const LONGEST_PUTT = 30;
const PENALTIES: Partial<Record<GolfEvent["kind"], string>> = {
  water: "in the water",
  "out-of-bounds": "out of bounds",
  crushed: "crushed",
};

export interface Swing {
  club: Club;
  power: number;
  direction_deg: number;
  /** For the computer: the seed of the error with which it comes out. */
  error?: number;
}

export interface TimedSwing extends Swing {
  tick: number;
}

export interface PlayedStroke extends TimedSwing {
  /** Where the ball's centre was. */
  from: Vec3;
}

export interface Player {
  ball: BallId;
  strokes: number;
  holed: boolean;
  /** Why this player's last stroke cost a penalty, if it did. */
  penalty?: string;
}

export class Round {
  readonly world: World;
  readonly cup: CupId | undefined;
  readonly clubs: readonly Club[];
  readonly players: Player[] = [];
  /** Those that have ended, and the state's hash at the end of the last. */
  readonly played: PlayedStroke[] = [];
  hash = "";
  /** Whose stroke it is. Nobody's, once the hole is over. */
  player: Player | undefined;
  /** Strokes to make, each at its tick. */
  planned: TimedSwing[] = [];
  /** The clock waits at this tick. */
  holdAt = Infinity;
  #rolling: PlayedStroke | undefined;
  readonly #tickHz: number;

  /** The players start from the scene's first ball, and pass through each other. */
  constructor({ scene, files }: Hole, players: number) {
    const world = (this.world = World.fromScene(scene, { files }));
    const [tee] = world.balls().map((ball) => world.ball(ball));
    world.balls().forEach((ball) => world.removeBall(ball));
    world.setSettings({ put_back: true });
    this.#tickHz = world.settings().tick_hz;
    for (let index = 0; tee && index < players; index++) {
      const ball = world.addBall({ ...tee.properties, position: tee.position, ghost: true });
      this.players.push({ ball, strokes: 0, holed: false });
    }
    [this.player] = this.players;
    [this.cup] = world.cups();
    this.clubs = this.toCup().distance > LONGEST_PUTT ? CLUBS : ["putter"];
  }

  get isRolling(): boolean {
    return this.#rolling !== undefined;
  }

  toCup(): { distance: number; direction_deg: number } {
    if (!this.player || this.cup === undefined) return { distance: 0, direction_deg: 0 };
    const [from, to] = [
      this.world.ball(this.player.ball).position,
      this.world.cup(this.cup).position,
    ];
    const [right, ahead] = [to[0] - from[0], from[2] - to[2]];
    return {
      distance: Math.hypot(right, ahead),
      direction_deg: (Math.atan2(right, ahead) * 180) / Math.PI,
    };
  }

  strike({ club, power, direction_deg, error }: Swing): void {
    if (!this.player || this.#rolling) return;
    const from = this.world.ball(this.player.ball).position;
    const [ball, swing] = [this.player.ball, { club, power, direction_deg }];
    const [mishit] =
      error === undefined
        ? []
        : this.world.disperse(ball, { swing }, 1, { player: COMPUTER, seed: error }).finishes;
    this.world.strike(ball, mishit?.stroke ?? { swing });
    this.#rolling = { ...swing, tick: this.world.ticks, from, ...(mishit && { error }) };
    this.player.strokes++;
    this.player.penalty = undefined;
    this.holdAt = Infinity;
  }

  advance(seconds: number): void {
    const pieces = Math.ceil(2 * seconds * this.#tickHz);
    for (let piece = 0; piece < pieces; piece++) {
      const [next] = this.planned;
      if (next && next.tick <= this.world.ticks && !this.#rolling) {
        this.planned.shift();
        this.strike(next);
      }
      if (this.world.ticks >= this.holdAt) return;
      if (this.world.advance(seconds / pieces) > 0) this.#judge();
    }
  }

  /** The seconds until the next planned stroke. */
  get wait(): number {
    return ((this.planned[0]?.tick ?? 0) - this.world.ticks) / this.#tickHz;
  }

  skipStroke(): void {
    const count = this.played.length;
    while (this.#rolling && this.played.length === count) this.advance(0.5 / this.#tickHz);
  }

  #judge(): void {
    const { world, player } = this;
    for (const event of world.drainEvents()) {
      const owner = this.players.find(({ ball }) => ball === event.ball);
      if (owner && event.kind === "holed") owner.holed = true;
      const penalty = PENALTIES[event.kind];
      if (owner && owner === player && this.#rolling && penalty && !owner.penalty) {
        owner.penalty = penalty;
        owner.strokes++;
      }
    }
    if (!player) return;
    if (this.#rolling) {
      const isOverdue = world.ticks - this.#rolling.tick > LONGEST_STROKE * this.#tickHz;
      if (!player.holed && !isOverdue && world.ball(player.ball).state !== "resting") return;
      this.played.push(this.#rolling);
      [this.#rolling, this.hash] = [undefined, world.stateHash()];
    } else if (!player.holed) return;
    const after = this.players.indexOf(player) + 1;
    const inTurn = [...this.players.slice(after), ...this.players.slice(0, after)];
    this.player = inTurn.find(({ holed, strokes }) => !holed && strokes < MOST_STROKES);
  }
}
