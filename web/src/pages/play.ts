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
  setStatus,
  showError,
  stack,
  swatch,
  table,
} from "../dom";
import { Game } from "../game/game";
import { EXAMPLES, loadExample } from "../game/holes";
import { linkTo, readReplay, type Replay } from "../game/link";
import { Round } from "../game/round";
import type { Visit } from "../page";
import { BALL_COLOURS } from "../view/scenery";

const NAMES = ["You", "Computer"];
/** Each hole's last finished round, while the site is open. */
const scores = new Map<string, number[]>();
let withComputer = false;

function scorecard(): HTMLElement {
  const names = [...scores.values()].some((it) => it.length > 1) ? NAMES : NAMES.slice(0, 1);
  const played = EXAMPLES.filter(({ name }) => scores.has(name));
  if (played.length === 0) return note("Hole out, and your score is kept here.");
  const rows = played.map(({ name, title }) => [
    title,
    ...names.map((_, at) => `${scores.get(name)?.[at] ?? "–"}`),
  ]);
  const totals = names.map(
    (_, at) => `${[...scores.values()].reduce((sum, it) => sum + (it[at] ?? 0), 0)}`,
  );
  return table(["Hole", ...names], [...rows, ["Total", ...totals]]);
}

function replayStatus(round: Round, replay: Replay): string {
  const isOver = !round.isRolling && (round.planned.length === 0 || !round.player);
  if (!isOver) return `Replay: stroke ${round.played.length + 1} of ${replay.strokes.length}`;
  if (round.hash === replay.hash) return `Replayed to the bit: ${round.hash}`;
  return `The replay differs: ${replay.samePhysics ? "the link or the hole has been changed" : "it was played with other physics"}`;
}

function status(round: Round, game: Game): string {
  const [user, computer] = round.players;
  if (!round.player) {
    const own = user?.holed
      ? user.strokes === 1
        ? "A hole in one!"
        : `Holed in ${user.strokes}.`
      : "Picked up.";
    return computer ? `${own} The computer took ${computer.strokes}.` : own;
  }
  if (game.isThinking)
    return game.isComputersTurn ? "The computer is thinking…" : "Looking for a hint…";
  const penalty = round.penalty && `${round.penalty}: one penalty stroke. `;
  if (round.isRolling) return penalty;
  if (game.isComputersTurn) return "The computer waits for its moment…";
  if (round.holdAt < Infinity) return "Here is a hint. The clock waits until you hit.";
  if (user?.strokes === 0) return "Pull back from the ball, and let go";
  return `${penalty}Stroke ${round.player.strokes + 1}, ${round.toCup().distance.toFixed(1)} m from the cup`;
}

export async function play({ stage, panel, query, signal }: Visit): Promise<void> {
  let name = query.get("hole") ?? "windmill";
  let replay: Replay | undefined;
  if (!EXAMPLES.some((it) => it.name === name)) {
    showError(`There is no example hole called "${name}".`);
    name = "windmill";
  } else {
    try {
      replay = readReplay(query);
    } catch (error) {
      showError(error);
    }
  }
  const hole = await loadExample(name);
  signal.throwIfAborted();

  const game = new Game(stage, signal);
  let round = new Round(hole, replay?.players ?? (withComputer ? 2 : 1));
  round.planned = [...(replay?.strokes ?? [])];
  game.isReplay = replay !== undefined;
  game.start(round);
  const restart = (): void => {
    history.replaceState(null, "", `#play?hole=${name}`);
    [replay, game.isReplay] = [undefined, false];
    game.start((round = new Round(hole, withComputer ? 2 : 1)));
  };

  const link = element("input", { type: "text", readOnly: true, hidden: true, ariaLabel: "Link" });
  const share = button("Share", async () => {
    Object.assign(link, { value: linkTo(name, round), hidden: false }).select();
    // Without leave to write to the clipboard, the selected link is there to be copied by hand.
    await navigator.clipboard?.writeText(link.value).catch(() => undefined);
  });
  const [now, card] = [stack(), stack()];
  game.onTurn = () => {
    if (!round.player && !replay)
      scores.set(
        name,
        round.players.map((it) => it.strokes),
      );
    const strokes = round.players.map((it, at) =>
      swatch(BALL_COLOURS[at] ?? "", `${NAMES[at]}: ${it.strokes}`),
    );
    now.replaceChildren(row(...strokes));
    card.replaceChildren(scorecard());
    [share.disabled, link.hidden] = [round.played.length === 0, true];
  };
  const frame = stage.onFrame;
  stage.onFrame = (seconds) => {
    frame?.(seconds);
    setStatus(replay ? replayStatus(round, replay) : status(round, game));
  };

  const index = EXAMPLES.findIndex((it) => it.name === name);
  const go = (to = name): string => (location.hash = `#play?hole=${to}`);
  const holes = EXAMPLES.map((it, at) => [it.name, `${at + 1}. ${it.title}`] as const);
  const opponent = checkbox(withComputer, (checked) => {
    withComputer = checked;
    restart();
  });
  const next = button("Next hole", () => go(EXAMPLES[(index + 1) % EXAMPLES.length]?.name));
  panel.append(
    game.controls,
    section(
      "Hole",
      field("Hole", select(holes, name, go)),
      note(EXAMPLES[index]?.blurb),
      field("Play the computer", opponent),
      row(button("Restart", restart), next, share),
      link,
    ),
    section("Score", now, card),
  );
}
