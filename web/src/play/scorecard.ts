// Each hole's last finished round. Rounds alone and rounds against the computer have a card each,
// so that a card's totals always cover the same holes.
import { button, note, row, table } from "../dom";
import { EXAMPLES } from "../game/holes";
import { Setting } from "../storage";

export const PLAYER_NAMES = ["You", "Computer"];

/** Each player's strokes, by the name of the hole. */
type Card = Record<string, number[]>;

const NO_SCORES = { alone: {} as Card, match: {} as Card };
const cards = new Setting("scorecard", NO_SCORES);

export function recordScores(hole: string, strokes: number[]): void {
  const all = cards.get();
  (strokes.length > 1 ? all.match : all.alone)[hole] = strokes;
  cards.set(all);
}

function cardTable(card: Card, title: string, names: string[]): HTMLElement[] {
  const played = EXAMPLES.flatMap(({ name, title }) => {
    const strokes = card[name];
    return strokes ? [{ title, strokes }] : [];
  });
  if (played.length === 0) return [];
  const totals = names.map((_, at) => played.reduce((sum, it) => sum + (it.strokes[at] ?? 0), 0));
  const rows = [...played, { title: "Total", strokes: totals }];
  return [
    table(
      [title, ...names],
      rows.map((it) => [it.title, ...it.strokes.map(String)]),
    ),
  ];
}

export function showScorecard(place: HTMLElement): void {
  const { alone, match } = cards.get();
  const tables = [
    ...cardTable(alone, "Alone", PLAYER_NAMES.slice(0, 1)),
    ...cardTable(match, "Against the computer", PLAYER_NAMES),
  ];
  const clear = button("Clear the card", () => {
    cards.set(structuredClone(NO_SCORES));
    showScorecard(place);
  });
  const empty = note("Hole out, and your score is kept here.");
  place.replaceChildren(...tables, tables.length > 0 ? row(clear) : empty);
}
