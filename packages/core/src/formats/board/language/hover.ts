import { holds, type Span } from "../../../base/span.js";
import { capitalised } from "../../../base/words.js";
import type { Hover } from "../../../contract/language.js";
import { markdownText } from "../../../report/markdown.js";
import type { BoardFile } from "../model/link.js";
import { Game } from "../replay/game.js";
import { replayTo } from "../replay/moment.js";
import { entryInWords } from "../replay/move-words.js";
import { Replay } from "../replay/replay.js";
import { readFields } from "../syntax/log-entries.js";
import type { Entry } from "../syntax/moves.js";
import { readSavedEntries } from "../syntax/saved-entries.js";
import { fieldInWords } from "./field-words.js";
import { type Explanation, explainLayoutAt } from "./layout-words.js";
import { isJson } from "./tokens.js";

export function hover(file: BoardFile, offset: number): Hover | undefined {
  const found = inLayout(file, offset) ?? (file.isSave ? inSave(file, offset) : inLog(file, offset));
  const markdown = found?.sentences.map((sentence) => `${markdownText(capitalised(sentence))}.`).join("\n\n");
  return found && markdown ? { start: found.span.start, end: found.span.end, markdown } : undefined;
}

function inLayout(file: BoardFile, offset: number): Explanation | undefined {
  const { messages } = file.syntax;
  const board = messages.length > 0 ? file.boardAt(messages.indexAt(offset)) : undefined;
  return board && holds(board.message, offset) ? explainLayoutAt(board, offset) : undefined;
}

function inSave(file: BoardFile, offset: number): Explanation | undefined {
  const { current: game } = Replay.of(file);
  let innermost: Entry | undefined;
  // What is inside an object comes before it.
  if (game)
    readSavedEntries(file.syntax.source, game.name, (entry) => {
      if (entry.move.kind !== "scores" && holds(entry, offset)) innermost ??= entry;
    });
  if (!game || !innermost || innermost.move.kind === "sit") return undefined;
  return { span: innermost, sentences: [entryInWords(game, innermost)] };
}

/** What the field at the cursor means, and then what its line did. */
function inLog(file: BoardFile, offset: number): Explanation | undefined {
  const { source } = file.syntax;
  if (isJson(file.syntax)) return undefined;
  const line = source.lineAt(offset);
  const { replay, event } = replayTo(file, line);
  const lineSpan: Span = source.lines.span(line);
  if (event === undefined || !holds(lineSpan, offset)) return undefined;
  const { entry, skip } = event;
  const game = replay.gameOf(entry) ?? new Game(entry.game ?? "", undefined);
  const did = entryInWords(game, entry, skip);
  const read = readFields(source.slice(entry), entry.start);
  const field = read?.fields.all.find((it) => holds(it, offset));
  const meaning = read && field && fieldInWords(field, read.move, game);
  return meaning ? { span: field, sentences: [meaning, did] } : { span: lineSpan, sentences: [did] };
}
