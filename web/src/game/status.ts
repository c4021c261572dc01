// A round in words.
import type { Game } from "./game";
import type { Player, Round } from "./round";

function result({ holed, strokes }: Player): string {
  if (!holed) return `Picked up after ${strokes}.`;
  return strokes === 1 ? "A hole in one!" : `Holed in ${strokes}.`;
}

/** The scores of a round that is over, or else the strokes so far. */
export function scoreStatus({ player, players: [user, computer] }: Round): string {
  if (!user) return "";
  if (player) {
    const own = `Not holed after ${user.strokes}.`;
    const theirs = computer ? ` The computer has taken ${computer.strokes}.` : "";
    return (user.holed ? result(user) : own) + theirs;
  }
  if (!computer) return result(user);
  const verb = computer.holed ? "took" : "picked up after";
  return `${result(user)} The computer ${verb} ${computer.strokes}.`;
}

/** A penalty is told until its player's next stroke, so the other's turn does not cut it short. */
export function penaltyStatus({ players }: Round): string {
  const owners = ["Your ball", "The computer's ball"];
  return players
    .map(({ penalty }, at) => (penalty ? `${owners[at]} was ${penalty}: one penalty stroke. ` : ""))
    .join("");
}

function turnStatus(round: Round, game: Game): string {
  if (!round.player) return scoreStatus(round);
  if (game.isThinking) {
    return game.isComputersTurn ? "The computer is thinking…" : "Looking for a hint…";
  }
  if (round.isRolling) return "";
  if (game.isComputersTurn) return "The computer waits for its moment…";
  if (round.holdAt < Infinity) return "Here is a hint. The clock waits until you hit.";
  if (round.player.strokes === 0) return "Pull back from the ball, and let go";
  const stroke = `Stroke ${round.player.strokes + 1}`;
  if (round.cup === undefined) return stroke;
  return `${stroke}, ${round.toCup().distance.toFixed(1)} m from the cup`;
}

export function roundStatus(round: Round, game: Game): string {
  return penaltyStatus(round) + turnStatus(round, game);
}
