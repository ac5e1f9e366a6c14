import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import type { Span } from "../../../base/span.js";
import { BOARD_CUTOFFS } from "../limits.js";

/** No code of the JSON library is 0. */
const TOO_DEEP = 0;

export type JsonPath = readonly (string | number)[];

export interface JsonFault extends Span {
  /** `TOO_DEEP`, or the JSON library's `ParseErrorCode`. */
  readonly code: number;
}

/** What strict JSON does not allow: a comment, or a comma at the end of a list or an object. */
export type Leniency = "comment" | "list-comma" | "object-comma";

/** Stops the walk, which the library cannot do itself. */
class Stop extends Error {
  readonly fault: JsonFault;

  constructor(fault: JsonFault) {
    super("The JSON has a syntax error");
    this.fault = fault;
  }
}

/**
 * Walks JSON without building it, and gives the span of each value down to a depth, with that of its key.
 * It returns the first syntax error, if there is one. The JSON must be strict, unless there is an `onLeniency`,
 * which is also given the path of the enclosing value, cut at the same depth.
 */
export function walkJson(
  text: string,
  depth: number,
  onValue: (path: JsonPath, value: Span, key: Span, literal?: unknown) => void,
  onLeniency?: (kind: Leniency, span: Span, within: JsonPath) => void,
): JsonFault | undefined {
  const open: { start: number; key: Span; path: JsonPath | undefined }[] = [];
  const deepest = BOARD_CUTOFFS.jsonDepth.value;
  let key: Span = { start: 0, end: 0 };
  /** The last comma, until something follows it. */
  let comma: Span | undefined;
  const allow = (kind: Leniency, span: Span): void =>
    onLeniency?.(kind, span, open[Math.min(depth, open.length - 1)]?.path ?? []);
  const begin = (start: number, length: number, _line: number, _column: number, path: () => JsonPath): void => {
    if (open.length >= deepest) throw new Stop({ start, end: start + length, code: TOO_DEEP });
    comma = undefined;
    open.push({ start, key, path: open.length <= depth ? path() : undefined });
  };
  const close = (start: number, length: number): void => {
    if (comma) allow(text[start] === "]" ? "list-comma" : "object-comma", comma);
    comma = undefined;
    const value = open.pop();
    if (value?.path) onValue(value.path, { start: value.start, end: start + length }, value.key);
  };
  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(_name, start, length): void {
          key = { start, end: start + length };
        },
        onLiteralValue(literal, start, length, _line, _column, path): void {
          comma = undefined;
          if (open.length <= depth) onValue(path(), { start, end: start + length }, key, literal);
        },
        onSeparator(character, start, length): void {
          comma = character === "," ? { start, end: start + length } : undefined;
        },
        onComment: (start, length) => allow("comment", { start, end: start + length }),
        onError(code, start, length): void {
          throw new Stop({ start, end: start + length, code });
        },
      },
      { disallowComments: !onLeniency, allowTrailingComma: onLeniency !== undefined },
    );
    return undefined;
  } catch (error) {
    if (error instanceof Stop) return error.fault;
    throw error;
  }
}

/** A `JsonFault`'s code: `comma expected`. */
export function jsonFaultInWords(code: number): string {
  if (code === TOO_DEEP) return `it is nested more than ${BOARD_CUTOFFS.jsonDepth.value} levels deep`;
  return printParseErrorCode(code as ParseErrorCode)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}
