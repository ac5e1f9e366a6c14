// Reads the times of a log. They are read together, since one alone may not show what its comma or its hour means.

import { quoted } from "../../../../base/words.js";
import { AUDIT_CUTOFFS } from "../limits.js";

const HOUR = 3600;
const DATE = String.raw`(?:(\d{4})[-/](\d\d)[-/](\d\d)[T ]+)?`;
/** `14:05:09.250`, with or without a date before it and AM or PM after it. */
export const CLOCK_TIME = String.raw`${DATE}(?:(\d{1,2}):)?(\d{1,2}):(\d\d)(?:[.,:](\d+))?(?:\s?([ap])m\b)?`;
const CLOCK = new RegExp(String.raw`^${CLOCK_TIME}(?:Z|[+-]\d\d:?\d\d)?$`, "i");
const NUMBER = /^([+-]?[.,]?\d[\d.,'’\s]*?(?:e[+-]?\d+)?)\s*(?:[mnuµ]?s|secs?|seconds?)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;

export function isTime(text: string): boolean {
  return text.length <= AUDIT_CUTOFFS.timeLength.value && (NUMBER.test(text) || CLOCK.test(text));
}

/** Each time as a number, in the log's own unit; or why they cannot be read, and at which one that shows. */
export function readTimes(written: readonly string[]): Float64Array | { reason: string; position: number } {
  const isClock = written[0]?.includes(":") ?? false;
  const read = isClock ? clockSeconds : numberReader(written);
  if (typeof read === "number") {
    const reason = `the comma in ${quoted(written[read] ?? "")} may mark either decimals or thousands`;
    return { reason, position: read };
  }
  const times = new Float64Array(written.length);
  for (let position = 0; position < written.length; position++) {
    const text = written[position]!;
    const time = read(text);
    if (!Number.isFinite(time)) return { reason: `${quoted(text)} is not a time like the others`, position };
    times[position] = time;
  }
  return isClock ? unwrapped(times) : times;
}

function clockSeconds(text: string): number {
  const match = CLOCK.exec(text);
  if (!match) return Number.NaN;
  const [, year, month, day, hours = "0", minutes, seconds, fraction = "0", half] = match;
  const date = year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) / 1000 : 0;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return date + hour * HOUR + Number(minutes) * 60 + Number(`${seconds}.${fraction}`);
}

/** A run that seems to pause for more than half a turn of the clock has passed midnight, or 12:59. */
function unwrapped(times: Float64Array): Float64Array {
  const sorted = times.toSorted();
  const latest = sorted.at(-1) ?? 0;
  if (latest >= 24 * HOUR) return times;
  const turn = (latest < 13 * HOUR ? 12 : 24) * HOUR;
  const first = sorted.find((time, at) => time - (sorted[at - 1] ?? time) > turn / 2);
  return first === undefined ? times : times.map((time) => (time < first ? time + turn : time));
}

/** How to read these numbers, or the position of one that has two readings. */
function numberReader(written: readonly string[]): ((text: string) => number) | number {
  const withComma = written.findIndex((text) => text.includes(","));
  const mark = withComma < 0 ? "." : decimalMarkIn(written);
  // With three digits after every comma, both readings give one order, unless some numbers have no comma.
  if (mark === undefined && written.some((text) => !text.includes(",") && Number(text) !== 0)) return withComma;
  const grouping = mark === "." ? /[,'’\s]/g : /[.'’\s]/g;
  return (text) =>
    (withComma < 0 && Number(text)) || Number(NUMBER.exec(text)?.[1]?.replace(grouping, "").replace(",", "."));
}

function decimalMarkIn(written: readonly string[]): string | undefined {
  for (const text of written) {
    const digits = NUMBER.exec(text)?.[1] ?? "";
    const marks = digits.match(/[.,]/g) ?? [];
    if (marks.length === 0) continue;
    if (!GROUPED.test(digits)) return marks.at(-1);
    if (marks.length > 1) return marks[0] === "," ? "." : ",";
  }
  return undefined;
}
