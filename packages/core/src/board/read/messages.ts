import type { Budget } from "../../limits.js";
import type { Reporter } from "../../report/rule.js";
import { LineCursor } from "../../text/lines.js";
import type { Source } from "../../text/source.js";
import type { Span } from "../../text/span.js";
import { LAYOUT, LAYOUT2, type Message, MOST_MESSAGE_BYTES } from "../model/message.js";
import { cutShort, messageTooLong, straySpace } from "../rules/syntax.js";
import { isSave, readSave } from "./save.js";
import { readTextForm } from "./text-form.js";
import { readWire } from "./wire.js";

/** What logs put before a message. Only these are passed over, since a chat line may quote anything. */
const PREFIXES = [
  String.raw`(?:\d+:\d\d\.\d{3}:)?(?:all|ob|un|fo|[pf]\d+|!p\d+|!p\[[\d, ]*\]):`,
  String.raw`\d{4}(?::\d\d){5}:\d{3}:[+-]\d{4}:`,
  String.raw`IN - [^|,\r\n]{1,40}? - `,
];
const MESSAGE_START = new RegExp(
  String.raw`([ \t\xa0]*)(${PREFIXES.join("|")})?(?:\|*\+?0*(1084|1014)(?=[|\r\n]|$)|SOCBoardLayout(2?):)`,
  "y",
);

/** Surely meant as a message, but with the wrong mark after its type, or in a spreadsheet's quotes. */
const DAMAGED_START = new RegExp(
  String.raw`[ \t]*(?:${PREFIXES.join("|")})?(?:10[18]4(?: *[,;:\t]| +\|)|"10[18]4\||SOCBoardLayout2?\W{0,3}game=)`,
  "y",
);

/** Whether some line holds a message, in either form. */
export function hasMessage(text: string): boolean {
  for (const line = new LineCursor(text); line.advance(); ) {
    const match = startOfMessage(text, line.start);
    if (match && (match[3] === undefined || text[MESSAGE_START.lastIndex] === "|")) return true;
  }
  return false;
}

/** Each message of a file in turn, or nothing in the place of one that cannot be read. Other lines are passed over. */
export function* readMessages(source: Source, reporter: Reporter, budget: Budget): Iterable<Message | undefined> {
  const { text } = source;
  if (isSave(text)) {
    yield readSave(source, reporter);
    return;
  }
  for (const line = new LineCursor(text); line.advance(); ) {
    const match = startOfMessage(text, line.start);
    DAMAGED_START.lastIndex = line.start;
    if (match === null && !DAMAGED_START.test(text)) continue;
    budget.spend("records");
    const span = { start: line.start, end: match ? line.end : DAMAGED_START.lastIndex };
    if (match === null)
      reporter.report(cutShort, span, () => cutShort.details("the bar, or in a log the colon, right after its type"));
    yield match ? readLine(source, span, match, reporter) : undefined;
  }
}

function startOfMessage(text: string, lineStart: number): RegExpExecArray | null {
  MESSAGE_START.lastIndex = lineStart;
  return MESSAGE_START.exec(text);
}

function readLine(source: Source, line: Span, match: RegExpExecArray, reporter: Reporter): Message | undefined {
  const [opening, indent = "", prefix = "", wireType, version] = match;
  const headEnd = line.start + opening.length;
  const span = {
    start: line.start + indent.length + prefix.length,
    end: line.start + source.slice(line).trimEnd().length,
  };
  if (wireType === undefined) {
    // The text form is at most a little longer than the wire form.
    if (span.end - span.start > 2 * MOST_MESSAGE_BYTES) return tooLong(span, reporter);
    return readTextForm(source, span, version ? LAYOUT2 : LAYOUT, headEnd, reporter);
  }
  if (span.end - span.start > MOST_MESSAGE_BYTES) return tooLong(span, reporter);
  for (const blanks of [
    { start: line.start, end: line.start + indent.length },
    { start: span.end, end: line.end },
  ]) {
    if (blanks.end > blanks.start) reporter.report(straySpace, blanks, () => straySpace.details(blanks));
  }
  return readWire(source, span, Number(wireType) === LAYOUT ? LAYOUT : LAYOUT2, headEnd, reporter);
}

function tooLong(span: Span, reporter: Reporter): undefined {
  reporter.report(messageTooLong, span, messageTooLong.details);
  return undefined;
}
