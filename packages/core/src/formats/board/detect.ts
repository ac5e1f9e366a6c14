import { LineCursor } from "../../base/lines.js";
import type { Detector } from "../../contract/format.js";
import { isBoardJson } from "./json/recognise.js";
import { BOARD_CUTOFFS } from "./limits.js";
import { isInStringLiteral } from "./string-literal.js";
import { KNOWN_KEY } from "./syntax/keys.js";
import { commentStart, findMessage, LOG_HEADER, LOG_PREFIX, MESSAGE_NUMBER, WORD_START } from "./syntax/log-lines.js";
import { isSave } from "./syntax/save.js";

/** Enough of a message, with real values, that no table, program or prose has it by chance. */
const SIGN = new RegExp(
  [
    String.raw`${WORD_START}\+?0*1084\|+[^|,"]*,+(?:(?:[^|,]{1,12},+)?${KNOWN_KEY},|[123](?:,+[A-Z][A-Z\d]\b|\s*$))`,
    String.raw`${WORD_START}\+?0*1014\|+[^|,"]*(?:,+-?\d+){8}`,
    String.raw`${WORD_START}SOCBoardLayout2?:game=[^|"]{0,200}\|(?:bef=\d|\w+=\{ ?-?\d)`,
    String.raw`^\s*${LOG_PREFIX}SOC\w+:\w+=[^|]*\|`,
  ].join("|"),
);

/** A message of any type, in either form, or another line that a log has. */
const LOG_LINE = new RegExp(
  String.raw`${WORD_START}(?:SOC[A-Z]\w*:\S|${MESSAGE_NUMBER}\|)|^\s*(?:${LOG_PREFIX}|${LOG_HEADER})`,
);

const JOINED_MESSAGES = /^\s*10[18]4\|[^|]*\d10[18]4\|[^|]*,|^\S*SOCBoardLayout[^|]*\|.*SOCBoardLayout2?:/;

const SAVE_KEYS = ["boardInfo", "layout1", "layout2", "savedByVersion", "gameMinVersion", "devCardDeck", "playerSeats"];

export const boardDetector: Detector = {
  name: "board",
  title: "JSettlers board",
  fileEndings: [".txt", ".text", ".log", ".soclog", ".game.json"],
  // On the wire, a NUL stands between the fields of a chat message.
  allowsNul: true,
  detect(text): number {
    // Other programs' JSON may have one of these keys.
    if (isSave(text)) return Number(SAVE_KEYS.filter((key) => text.includes(`"${key}"`)).length >= 2);
    if (isBoardJson(text)) return 1;
    if (!hasSign(text)) return Number(holdsOnlyBoardMessages(text));
    const lines = [...sampleOf(text)];
    const explained = lines.filter((line) => LOG_LINE.test(line) || findMessage(line, 0)).length;
    return Math.max(explained, 1) / lines.length;
  },
  looksJoined: (line) => (line.startsWith(LOG_HEADER) ? line.includes(":SOC") : JOINED_MESSAGES.test(line)),
};

/** The share is that of the first lines, but a sign counts wherever it stands. */
function hasSign(text: string): boolean {
  // A log's header may stand under a title.
  const start = text.slice(0, BOARD_CUTOFFS.headerReach.value);
  if (`\n${start}`.replaceAll("\r", "\n").includes(`\n${LOG_HEADER}`)) return true;
  // Every cave comes by here. Few have a bar, and a search for one character costs next to nothing.
  const cursor = new LineCursor(text);
  for (let bar = text.indexOf("|"); bar >= 0; bar = text.indexOf("|", cursor.end)) {
    while (cursor.end <= bar && cursor.advance());
    const line = text.slice(cursor.start, cursor.end);
    const sign = line.search(SIGN);
    if (sign >= 0 && !isComment(line) && !isInStringLiteral(line, sign)) return true;
  }
  return false;
}

/** Messages that are too broken to be a sign still make a board file, when there is nothing else in it. */
function holdsOnlyBoardMessages(text: string): boolean {
  let hasMessage = false;
  for (const line of sampleOf(text)) {
    const found = findMessage(line, 0);
    hasMessage = found !== undefined && !found.isEmbedded && found.end > found.headEnd + 1;
    if (!hasMessage) break;
  }
  return hasMessage;
}

function isComment(line: string): boolean {
  return commentStart(line, 0) >= 0;
}

/** The first lines that are neither blank nor comments. */
function* sampleOf(text: string): Iterable<string> {
  let left: number = BOARD_CUTOFFS.detectionLines.value;
  for (const cursor = new LineCursor(text); left > 0 && cursor.advance(); ) {
    const line = text.slice(cursor.start, cursor.end);
    if (line.trim() === "" || isComment(line)) continue;
    left--;
    yield line;
  }
}
