// A round as a link: the strokes and their ticks, with a hash to prove the replay.
import { CLUBS, physicsVersion } from "golfphys";
import { MOST_STROKES, type Round, type TimedSwing } from "../game/round";

export interface Replay {
  players: number;
  strokes: TimedSwing[];
  hash: string;
  /** Whether it was played with this release's physics. */
  samePhysics: boolean;
}

export function linkTo(hole: string, round: Round): string {
  const strokes = round.played.map((it) =>
    [it.tick, it.club, it.power, it.direction_deg].concat(it.error ?? []).join("_"),
  );
  // `hole` is not first, so that no part of this link can be taken for a link to a new game.
  const query = new URLSearchParams({
    players: `${round.players.length}`,
    physics: `${physicsVersion()}`,
    hole,
    strokes: strokes.join("*"),
    hash: round.hash,
  });
  return new URL(`#play?${query.toString()}`, location.href).href;
}

/** Gives nothing for a link to a new game, which names at most a hole. */
export function readReplay(query: URLSearchParams): Replay | undefined {
  if ([...query.keys()].every((key) => key === "hole")) return undefined;
  const listed = query.get("strokes")?.split("*");
  const damaged = (cause: string): Error => new Error(`This link is damaged: ${cause}.`);
  const [players, hash] = [Number(query.get("players")), query.get("hash") ?? ""];
  if (!listed || !/^[0-9a-f]{16}$/.test(hash)) throw damaged("its end is missing");
  if (!query.has("hole")) throw damaged("it names no hole");
  if (players !== 1 && players !== 2) throw damaged("a round has one or two players");
  if (listed.length > players * MOST_STROKES) throw damaged("it has too many strokes");
  const strokes = listed.map((text) => {
    // A club's name has no underscore, so that it cannot take in a power of exactly 1.
    const [, tick, name, power, direction, error] =
      /^(\d{1,8})_([a-z\d-]+)_([\d.e-]+)_([\d.e-]+)(?:_(\d{1,9}))?$/.exec(text) ?? [];
    const club = CLUBS.find((it) => it === name);
    const stroke = { tick: Number(tick), power: Number(power), direction_deg: Number(direction) };
    if (!club || !Object.values(stroke).every(Number.isFinite))
      throw damaged(`"${text}" is no stroke`);
    if (error === undefined) return { ...stroke, club };
    if (stroke.power > 1) throw damaged(`"${text}" is harder than the computer can swing`);
    return { ...stroke, club, error: Number(error) };
  });
  return { players, strokes, hash, samePhysics: query.get("physics") === `${physicsVersion()}` };
}
