// The sentences above a picture.

import { capitalised, counted, formatCount, listed } from "../../../base/words.js";
import { LIFTED } from "../model/board.js";
import type { StartedGame } from "../replay/game.js";
import { entryInWords, seatInWords } from "../replay/move-words.js";
import { GAME_OVER } from "../replay/phases.js";
import { NOBODY } from "../syntax/moves.js";
import { hexadecimal } from "../syntax/write.js";
import type { Scene } from "./scene.js";
import type { View } from "./view.js";

/** Its paragraphs. */
export function captionOf(scene: Scene, view: View): string[] {
  const { game } = scene;
  const paragraphs = [
    [whenInWords(scene), game && turnInWords(game)],
    [game && latestInWords(game)],
    remarks(scene, view),
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" ")).filter(Boolean);
}

function whenInWords({ position: { layout, pieces }, game, line }: Scene): string {
  const isSent = layout.message.form === "wire" || layout.message.form === "text";
  const asSent = `layout as ${isSent ? "sent" : "written"} at line ${layout.line}`;
  if (game === undefined) {
    return layout.message.form === "json" ? "The layout alone, with no pieces." : `The ${asSent}, with no moves.`;
  }
  if (line === undefined) return layout.message.form === "json" ? "The game as it was saved." : `The ${asSent}.`;
  if (game.latest || pieces.count > 0) return `After line ${line}.`;
  return line === layout.line ? `The ${asSent}.` : `After line ${line}: still the ${asSent}.`;
}

function turnInWords(game: StartedGame): string | undefined {
  const { phase, currentPlayer, dice } = game.progress;
  const seat = seatInWords(game, currentPlayer);
  if (phase === GAME_OVER) return currentPlayer === NOBODY ? "The game is over." : `${capitalised(seat)} has won.`;
  if (currentPlayer === NOBODY) return undefined;
  return `It is the turn of ${seat}${dice > 0 ? `, who rolled ${dice}` : ""}.`;
}

function latestInWords(game: StartedGame): string | undefined {
  if (game.latest === undefined) return undefined;
  const { entry } = game.latest;
  const line = game.position.layout.message.source.lineAt(entry.start);
  return `Latest move, at line ${line}: ${entryInWords(game, entry)}.`;
}

/** What the picture cannot show. */
function remarks({ position, game, errors }: Scene, view: View): (string | false)[] {
  const { offBoard, first, tooMany } = view.leftOut;
  // A move that takes or places a port does not say which of the layout's it is.
  const lifted =
    position.settledEdges.size > 0 ? 0 : position.layout.ports.filter(({ edge }) => edge === LIFTED).length;
  const strays = (["robber", "pirate"] as const).flatMap((name) => {
    const coord = position[name];
    return coord === undefined || coord === view[name] ? [] : `the ${name} at ${hexadecimal(coord)}`;
  });
  if (first) strays.push(`the ${first.kind} of seat ${first.player} at ${hexadecimal(first.coord)}`);
  if (offBoard > 1) strays.push(counted(offBoard - 1, "more piece"));
  return [
    position.clothSupply !== undefined && `The supply has ${position.clothSupply} cloth.`,
    lifted > 0 && `${counted(lifted, "port")} lifted off the board.`,
    strays.length > 0 && `Off the board, and not drawn: ${listed(strays)}.`,
    tooMany > 0 && `There are too many pieces to draw: ${formatCount(tooMany)} left out.`,
    errors > 0 && `${game?.latest ? "The game" : "It"} has ${counted(errors, "error")}, so parts may be missing.`,
  ];
}
