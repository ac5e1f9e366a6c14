import type { Budget } from "../../limits.js";
import type { Reporter } from "../../report/rule.js";
import { LineCursor } from "../../text/lines.js";
import type { Source } from "../../text/source.js";
import type { Span } from "../../text/span.js";
import { type Layout, layoutOfFlag } from "../model/layout.js";
import type { RecordTable } from "../model/record-table.js";
import type { Spellings } from "../model/spellings.js";
import { proseLine } from "../rules/prose-line.js";
import { unknownFlag } from "../rules/unknown-flag.js";
import { uppercaseFlag } from "../rules/uppercase-flag.js";
import { wrongSeparator } from "../rules/wrong-separator.js";
import { skipBlanks, skipBlanksBack } from "./blanks.js";
import { RecordReader } from "./record-reader.js";
import { indexOfLostRecord, splitOtherwise } from "./separators.js";
import { type StrictStop, strictStopIn } from "./strict-reader.js";

const COLON = 0x3a;
const FIRST_LOWER_CASE = 0x61;
const INTEGER_FIELD = /^\s*[+-]?\d+(?:[\s:]|$)/;

export interface Parsed {
  readonly source: Source;
  readonly table: RecordTable;
  readonly spellings: Spellings;
  /** The start and end of each integer that is written as a decimal. */
  readonly decimalIntegers: Int32Array;
  readonly strictStop: StrictStop | undefined;
  /** Whether some line is neither blank nor a comment. */
  readonly hasText: boolean;
}

/** Reads every line that can be read. It reports what it meets, and throws only at a limit. */
export function parse(source: Source, reporter: Reporter, budget: Budget): Parsed {
  const { text } = source;
  const records = new RecordReader(source, reporter, budget);
  const wideEncoding = source.byteOrderMark?.startsWith("utf-16") ?? false;
  let strictStop: StrictStop | undefined;
  let hasText = false;

  for (const line = new LineCursor(text); line.advance(); ) {
    const { end } = line;
    const start = skipBlanks(text, line.start, end);
    if (start === end) continue;
    const code = text.charCodeAt(start);
    const layout = layoutOfFlag(code);
    if (layout === undefined) {
      if (text.startsWith("//", start)) continue;
      hasText = true;
      reportUnknownFlag(text, { start, end }, reporter);
      continue;
    }

    hasText = true;
    const colon = skipBlanks(text, start + 1, end);
    const hasColon = colon < end && text.charCodeAt(colon) === COLON;
    const usual = hasColon && code >= FIRST_LOWER_CASE;
    if (usual) records.read(layout, start, colon + 1, end);
    else readUnusualLine(source, { start, end }, layout, hasColon ? colon : -1, records, reporter);
    if (strictStop === undefined && (!usual || !records.ordinary || wideEncoding))
      strictStop = strictStopIn(source, line);
  }

  records.close();
  const { table, spellings, decimalIntegers } = records;
  return { source, table, spellings, decimalIntegers: decimalIntegers.view(), strictStop, hasText };
}

/** A line that starts with a flag letter, but not with a lower-case one and a colon. */
function readUnusualLine(
  source: Source,
  line: Span,
  layout: Layout,
  colon: number,
  records: RecordReader,
  reporter: Reporter,
): void {
  const { text } = source;
  const { start, end } = line;
  const upperCase = text.charAt(start) !== layout.flag;
  const split = colon < 0 ? splitOtherwise(text, line, layout) : undefined;
  // `C:\Users` and `A: yes` are no records.
  const isRecord =
    split !== undefined ||
    (colon >= 0 && (startsWithIndex(text, colon, end) || hasAllColons(source.slice(line), layout)));
  const content = { start, end: skipBlanksBack(text, start, end) };
  if (!isRecord) {
    const index = indexOfLostRecord(text, line);
    if (index) records.addLost(layout, line, index);
    if (upperCase && !index) reportUnknownFlag(text, line, reporter);
    else reporter.report(proseLine, content, () => proseLine.details(source, content, layout));
    return;
  }
  if (!records.read(layout, start, colon + 1, end, split)) return;
  if (upperCase) reporter.report(uppercaseFlag, { start, end: start + 1 }, () => uppercaseFlag.details(layout, start));
  if (split) reporter.report(wrongSeparator, content, () => wrongSeparator.details(source, start, layout, split));
}

function reportUnknownFlag(text: string, line: Span, reporter: Reporter): void {
  const flag = unknownFlag.flagOf(text.slice(line.start, line.end));
  if (flag === undefined) return;
  reporter.report(unknownFlag, { start: line.start, end: line.start + flag.length }, () => unknownFlag.details(flag));
}

function hasAllColons(line: string, layout: Layout): boolean {
  return line.split(":", layout.required + 1).length >= Math.max(3, layout.required);
}

function startsWithIndex(text: string, colon: number, lineEnd: number): boolean {
  return INTEGER_FIELD.test(text.slice(colon + 1, lineEnd).replaceAll("\x85", " "));
}

/** Whether some line is a flag letter, a colon and an integer, or a whole record with another separator. */
export function hasRecord(text: string): boolean {
  for (const line = new LineCursor(text); line.advance(); ) {
    const { end } = line;
    const start = skipBlanks(text, line.start, end);
    const layout = start < end ? layoutOfFlag(text.charCodeAt(start)) : undefined;
    if (layout === undefined) continue;
    const colon = skipBlanks(text, start + 1, end);
    if (text[colon] === ":" ? startsWithIndex(text, colon, end) : splitOtherwise(text, { start, end }, layout))
      return true;
  }
  return false;
}
