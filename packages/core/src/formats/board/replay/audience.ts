// A request looks like the announcement that grants it, and whoever joins is told everything again.

import type { Entry } from "../syntax/moves.js";
import { type Game, hasStarted } from "./game.js";

/** Why a message changes nothing. */
export type Skip = "request" | "private" | "repeat" | "other-game";

/** Nothing for a message that is to be applied. `game` is as the messages before it have left it. */
export function reasonToSkip(entry: Entry, game: Game | undefined): Skip | undefined {
  switch (entry.audience) {
    case "all":
    case "received":
      return undefined;
    case "request":
      return "request";
    case "private":
      return entry.move.kind === "reset" ? undefined : "private";
    case "joining":
      return hasStarted(game) && !game.isCatchingUp ? "repeat" : undefined;
    case "mixed":
      return isAnnouncement(entry, game) ? undefined : "request";
  }
}

/** In a version 1 log, only the message before tells. */
function isAnnouncement({ move }: Entry, game: Game | undefined): boolean {
  const previous = game?.previous;
  switch (move.kind) {
    case "put":
      return previous?.kind === "built";
    case "robber":
    case "pirate":
      return previous?.kind === move.kind && previous.hex === move.hex;
    case "cancel-settlement":
      return previous?.kind === move.kind;
    case "sit":
      return move.name !== "dummy";
    default:
      return true;
  }
}
