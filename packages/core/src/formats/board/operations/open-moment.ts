import { quoted } from "../../../base/words.js";
import { text, wholeNumber } from "../../../operations/option.js";
import { type JudgedMoment, judgedMoment } from "../lint.js";
import type { BoardFile } from "../model/link.js";
import { type Moment, noMoment, type When } from "../replay/moment.js";

export const whenOptions = {
  line: wholeNumber(1).optional().describe("The line of the log after which to show the game. By default, the last."),
  game: text()
    .optional()
    .describe("Which game, where a log has several at once. By default, the one that it has last spoken of."),
};

export function openMoment(file: BoardFile, when: When): JudgedMoment {
  const moment = judgedMoment(file, when);
  if (moment === undefined) throw noMoment(file, when);
  return moment;
}

/** `game "harbour" after line 12`. */
export function momentInWords({ game, line }: Moment): string {
  const when =
    line !== undefined ? ` after line ${line}` : game.position.layout.message.form === "json" ? " as saved" : "";
  return `game ${quoted(game.name)}${when}`;
}
