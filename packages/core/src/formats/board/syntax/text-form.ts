import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { isWhiteSpace } from "../../../base/white-space.js";
import type { BoardFaults, FaultKind } from "./faults.js";
import { parseJavaInt } from "./integers.js";
import { arrayRadixOf, isKnownKey, isScalarKey, OLD_KEYS } from "./keys.js";
import type { FoundMessage } from "./log-lines.js";
import { LAYOUT, type Message, type Part, type PartValue } from "./message.js";

/** Several blanks, or a blank that is no kind of space. */
const WRONG_BLANKS = /\s\s+|[^\S \xa0]/;

/** One `key=value` between bars. Its span is its key. */
interface Field extends Span {
  readonly key: string;
  /** Missing if there is no `=`. */
  readonly valueSpan: Span | undefined;
}

type WholeField = Omit<Part, "value">;

/** The fields in a stretch of a message in the text form. */
function fieldsIn(source: Source, span: Span): Field[] {
  const fields: Field[] = [];
  let start = span.start;
  for (const written of source.slice(span).split("|")) {
    const equals = written.indexOf("=");
    const end = start + written.length;
    if (equals >= 0) {
      fields.push({
        key: written.slice(0, equals),
        start,
        end: start + equals,
        valueSpan: { start: start + equals + 1, end },
      });
    } else if (written !== "") {
      fields.push({ key: written, start, end, valueSpan: undefined });
    }
    start = end + 1;
  }
  return fields;
}

/** Reads a message as a log shows it. */
export function readTextForm(source: Source, found: FoundMessage, faults: BoardFaults): Message | undefined {
  return new TextFormReader(source, faults).read(found);
}

class TextFormReader {
  private readonly source: Source;
  private readonly faults: BoardFaults;

  constructor(source: Source, faults: BoardFaults) {
    this.source = source;
    this.faults = faults;
  }

  read(found: FoundMessage): Message | undefined {
    const { source } = this;
    const { start, end, messageType, isEmbedded } = found;
    const isOld = messageType === LAYOUT;
    const fields: WholeField[] = [];
    for (const field of fieldsIn(source, { start: found.headEnd, end })) {
      if (!isWhole(field)) return this.fail("no-equals", field);
      fields.push(field);
    }

    const gameField = fields.shift();
    if (gameField?.key !== "game") return this.fail("game-not-first", gameField ?? found);
    const gameSpan = gameField.valueSpan;
    const game = source.slice(gameSpan);
    if (game === "") this.faults.add("empty-game", gameField);

    const encodingField = isOld ? undefined : fields.shift();
    if (!isOld && encodingField?.key !== "bef") return this.fail("encoding-not-second", encodingField ?? gameSpan);
    const encodingSpan = encodingField?.valueSpan ?? gameSpan;
    const encoding = isOld ? 1 : this.readInteger(encodingSpan.start, encodingSpan.end, 10);
    if (encoding === undefined) return undefined;

    const parts: Part[] = [];
    for (const field of fields) {
      const value = isOld ? this.readOldValue(field, parts.length) : this.readValue(field);
      if (value === undefined) return undefined;
      parts.push({ key: field.key, value, start: field.start, end: field.end, valueSpan: field.valueSpan });
    }
    return {
      source,
      form: "text",
      start,
      end,
      messageType,
      game,
      gameSpan,
      encoding,
      encodingSpan,
      parts,
      isEmbedded,
      untidyAt: undefined,
    };
  }

  private readOldValue(field: WholeField, position: number): PartValue | undefined {
    if (field.key !== OLD_KEYS[position]) return this.fail("misplaced-field", field, position);
    if (!isScalarKey(field.key)) return this.readArray(field);
    const written = this.source.slice(field.valueSpan);
    return /^0x[\da-f]{1,8}$/i.test(written) ? Number(written) | 0 : this.fail("old-robber", field.valueSpan);
  }

  private readValue(field: WholeField): PartValue | undefined {
    const { key, valueSpan } = field;
    const written = this.source.slice(valueSpan);
    const hasBrace = written.startsWith("{") || written.endsWith("}");
    if (hasBrace || (isKnownKey(key) && !isScalarKey(key) && /\s/.test(written))) return this.readArray(field);
    const isString = !isKnownKey(key) && Number.isNaN(parseJavaInt(written));
    return isString ? written : this.readInteger(valueSpan.start, valueSpan.end, 10);
  }

  private readArray(field: WholeField): number[] | undefined {
    const { text } = this.source;
    const { start, end } = field.valueSpan;
    const written = text.slice(start, end);
    if (!written.startsWith("{")) {
      return this.fail("unopened-array", { start, end: Math.min(start + 1, end) }, field.start);
    }
    if (!written.endsWith("}")) return this.fail("unclosed-array", { start: end - 1, end }, field.start);
    this.recordSpacing(field, written);

    const radix = arrayRadixOf(field.key);
    const numbers: number[] = [];
    for (let at = start + 1, closingBrace = end - 1; at < closingBrace; at++) {
      const numberStart = at;
      while (at < closingBrace && !isWhiteSpace(text.charCodeAt(at))) at++;
      if (at === numberStart) continue;
      const number = this.readInteger(numberStart, at, radix);
      if (number === undefined) return undefined;
      numbers.push(number);
    }
    return numbers;
  }

  private recordSpacing(field: WholeField, written: string): void {
    const record = (kind: FaultKind, index: number, length: number): void => {
      const start = field.valueSpan.start + index;
      this.faults.add(kind, { start, end: start + length }, field.start);
    };
    const gap = firstWrongGap(written);
    if (gap) record("wrong-gap", gap.index, gap.length);
    const noBreakSpaceAt = written.indexOf("\xa0");
    if (noBreakSpaceAt >= 0) record("no-break-space", noBreakSpaceAt, 1);
  }

  private readInteger(start: number, end: number, radix: number): number | undefined {
    const value = parseJavaInt(this.source.text, radix, start, end);
    return Number.isNaN(value) ? this.fail("not-integer", { start, end }, radix) : value;
  }

  private fail(kind: FaultKind, span: Span, detail?: number): undefined {
    this.faults.add(kind, span, detail);
    return undefined;
  }
}

/** In an array with its braces: wrong blanks, or a brace with no blank beside it. */
function firstWrongGap(array: string): { index: number; length: number } | undefined {
  if (!isWhiteSpace(array.charCodeAt(1))) return { index: 1, length: 1 };
  const blanks = WRONG_BLANKS.exec(array);
  if (blanks) return { index: blanks.index, length: blanks[0].length };
  return isWhiteSpace(array.charCodeAt(array.length - 2)) ? undefined : { index: array.length - 1, length: 1 };
}

function isWhole(field: Field): field is WholeField {
  return field.valueSpan !== undefined;
}
