// The example holes, alone or against the computer, and replays of them.
import {
  button,
  checkbox,
  element,
  field,
  note,
  row,
  section,
  select,
  stack,
  swatch,
} from "../dom";
import { Game } from "../game/game";
import { EXAMPLES, loadExample } from "../game/holes";
import { Round } from "../game/round";
import { penaltyStatus, roundStatus, scoreStatus } from "../game/status";
import { StrokeMap } from "../game/stroke-map";
import { setStatus, showError } from "../messages";
import type { Visit } from "../page";
import { Setting } from "../storage";
import { BALL_COLOURS } from "../view/scenery";
import { linkTo, readReplay, type Replay } from "./link";
import { PLAYER_NAMES, recordScores, showScorecard } from "./scorecard";

const opponent = new Setting("choice of opponent", { isComputer: false });

function replayStatus(round: Round, replay: Replay): string {
  const isOver = !round.isRolling && (round.planned.length === 0 || !round.player);
  if (!isOver) {
    const progress = `Replay: stroke ${round.played.length + 1} of ${replay.strokes.length}`;
    return penaltyStatus(round) + progress;
  }
  if (round.hash === replay.hash) return `${scoreStatus(round)} Replayed to the bit: ${round.hash}`;
  const cause = replay.samePhysics
    ? "the link or the hole has been changed"
    : "it was played with other physics";
  return `${scoreStatus(round)} The replay differs: ${cause}`;
}

/** If the address is at fault, it says why and gives a new game. */
function readAddress(query: URLSearchParams): { index: number; replay?: Replay } {
  const name = query.get("hole");
  const index = name === null ? 0 : EXAMPLES.findIndex((it) => it.name === name);
  try {
    const replay = readReplay(query);
    if (index < 0) throw new Error(`There is no example hole called "${name}".`);
    return { index, replay };
  } catch (error) {
    showError(error);
    return { index: Math.max(index, 0) };
  }
}

export async function play({ stage, panel, query, signal }: Visit): Promise<void> {
  const address = readAddress(query);
  let { replay } = address;
  const { name = "", title, blurb } = EXAMPLES[address.index] ?? {};
  const go = (to = name): string => (location.hash = `#play?hole=${to}`);
  const holes = EXAMPLES.map((it, at) => [it.name, `${at + 1}. ${it.title}`] as const);
  // Another hole can be chosen while this one loads, or if it fails to.
  const holeSection = section("Hole", field("Hole", select(holes, name, go)), note(blurb));
  panel.append(holeSection);
  setStatus(`Loading ${title}…`);
  const hole = await loadExample(name);
  signal.throwIfAborted();

  const game = new Game(stage, signal);
  let { isComputer } = opponent.get();
  const map = new StrokeMap(stage, signal);
  let round: Round;
  const start = (): void => {
    round = new Round(hole, replay?.players ?? (isComputer ? 2 : 1));
    round.planned = [...(replay?.strokes ?? [])];
    game.isReplay = replay !== undefined;
    game.start(round, { keepsAim: true });
    map.setHole({ hole, clubs: round.clubs });
  };
  const restart = (): void => {
    history.replaceState(null, "", `#play?hole=${name}`);
    replay = undefined;
    start();
  };
  start();

  const link = element("input", { type: "text", readOnly: true, hidden: true, ariaLabel: "Link" });
  const share = button("Share", async () => {
    Object.assign(link, { value: linkTo(name, round), hidden: false }).select();
    // Without leave to write to the clipboard, the selected link is there to be copied by hand.
    await navigator.clipboard?.writeText(link.value).catch(() => undefined);
  });
  const [now, card] = [stack(), stack()];
  game.onTurn = () => {
    const strokes = round.players.map((it) => it.strokes);
    if (!round.player && !replay) recordScores(name, strokes);
    const tally = (count: number, at: number): HTMLElement =>
      swatch(BALL_COLOURS[at] ?? "", `${PLAYER_NAMES[at]}: ${count}`);
    now.replaceChildren(row(...strokes.map(tally)));
    showScorecard(card);
    [share.disabled, link.hidden] = [round.played.length === 0, true];
  };
  game.onFrame = () => setStatus(replay ? replayStatus(round, replay) : roundStatus(round, game));

  const versus = checkbox(isComputer, (checked) => {
    isComputer = checked;
    opponent.set({ isComputer });
    restart();
  });
  const next = button("Next hole", () => go(EXAMPLES[(address.index + 1) % EXAMPLES.length]?.name));
  holeSection.append(
    field("Play the computer", versus),
    row(button("Restart", restart), next, share),
    link,
  );
  panel.prepend(game.controls);
  panel.append(section("Score", now, card), map.controls);
}
