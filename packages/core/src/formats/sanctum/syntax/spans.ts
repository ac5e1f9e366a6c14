// The spans of the small parts of a record. They are found when asked for, which is cheaper than keeping them.

import type { Span } from "../../../base/span.js";
import { trimmed } from "./lines.js";
import type { Call, Directive, FileSpan, Template, Word } from "./records.js";

/** The spans of a line's comma-separated parts. */
export function* partsOf(text: string, { start, end }: Span): Iterable<Span> {
  const line = text.slice(start, end);
  for (let from = 0; from <= line.length; ) {
    const comma = line.indexOf(",", from);
    const to = comma < 0 ? line.length : comma;
    yield { start: start + from, end: start + to };
    from = to + 1;
  }
}

export function nameSpanOf({ source, start, end, silent }: Call): Span {
  return trimmed(source.text, start + (silent ? "<*" : "<").length, end - ">".length);
}

/** What follows a directive's comma, if it has one. */
export function flagSpanOf({ source, end, lineEnd }: Pick<Directive, "source" | "end" | "lineEnd">): Span | undefined {
  const comma = source.text.slice(end, lineEnd).indexOf(",");
  return comma < 0 ? undefined : trimmed(source.text, end + comma + 1, lineEnd);
}

export function maskSpansOf(maskLine: FileSpan): Span[] {
  return trimmedPartsOf(maskLine.source.text, maskLine);
}

export function maskSpanOf({ source, textEnd, end }: Word): Span {
  const [written = ""] = source.text.slice(textEnd + 1, end).split(/[,:]/, 1);
  return trimmed(source.text, textEnd + 1, textEnd + 1 + written.length);
}

export function tagSpansOf({ source, textEnd, end }: Word): Span[] {
  const colon = source.text.slice(textEnd, end).indexOf(":");
  return colon < 0 ? [] : trimmedPartsOf(source.text, { start: textEnd + colon + 1, end });
}

/** The end of a template's text line, from its first slot that has no mask. It is empty if there is none. */
export function spareTextOf({ source, textLine, maskCount }: Template): Span {
  const printed = source.slice(textLine).split(",", maskCount + 1);
  return { start: textLine.start + printed.join(",").length, end: textLine.end };
}

function trimmedPartsOf(text: string, span: Span): Span[] {
  return Array.from(partsOf(text, span), ({ start, end }) => trimmed(text, start, end));
}
