import type { Reporter } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import type { Span } from "../../text/span.js";
import { isKnownKey, LAYOUT, type Message, type MessageType, type Part } from "../model/message.js";
import { cutShort, emptyGameName, invalidInteger } from "../rules/syntax.js";
import { DECIMAL_ARRAYS } from "../write/message.js";
import { parseJavaInt } from "./integers.js";

/** One `key=value` between bars. */
interface Field extends Span {
  readonly key: string;
  readonly value: Span;
}

/** Reads a message as a log shows it. Its fields begin at `from`, after the class name and its colon. */
export function readTextForm(
  source: Source,
  span: Span,
  messageType: MessageType,
  from: number,
  reporter: Reporter,
): Message | undefined {
  const lacks = (at: Span, what: string): undefined => void reporter.report(cutShort, at, () => cutShort.details(what));
  const fields: Field[] = [];
  for (const { index, 0: written } of source.text.slice(from, span.end).matchAll(/[^|]+/g)) {
    const start = from + index;
    const equals = written.indexOf("=");
    if (equals < 0) return lacks({ start, end: start + written.length }, "this key's = and value");
    fields.push({
      start,
      end: start + equals,
      key: written.slice(0, equals),
      value: { start: start + equals + 1, end: start + written.length },
    });
  }

  const game = fields.shift();
  if (game?.key !== "game") return lacks(game ?? span, "`game=`, which comes first");
  if (game.value.start === game.value.end) reporter.report(emptyGameName, game, () => emptyGameName.details(undefined));
  const encodingField = messageType === LAYOUT ? undefined : fields.shift();
  if (messageType !== LAYOUT && encodingField?.key !== "bef")
    return lacks(encodingField ?? game.value, "`bef=`, its encoding, which comes second");
  const encoding = encodingField ? integerAt(source, encodingField.value, "the encoding", 10, reporter) : 1;
  if (encoding === undefined) return undefined;

  const parts: Part[] = [];
  for (const field of fields) {
    const written = source.slice(field.value);
    if (written.startsWith("{") && !written.endsWith("}"))
      return lacks({ start: field.value.end - 1, end: field.value.end }, "this array's closing }");
    const value = partValue(source, field, reporter);
    if (value === undefined) return undefined;
    parts.push({ key: field.key, value, start: field.start, end: field.end, valuesStart: field.value.start });
  }
  const encodingSpan = (encodingField ?? game).value;
  return {
    source,
    form: "text",
    start: span.start,
    end: span.end,
    messageType,
    game: source.slice(game.value),
    gameSpan: game.value,
    encoding,
    encodingSpan,
    parts,
  };
}

function partValue(source: Source, { key, value: span }: Field, reporter: Reporter): Part["value"] | undefined {
  const written = source.slice(span);
  if (key === "robberHex" && /^0x[\da-f]{1,8}$/i.test(written)) return Number(written) | 0;
  if (!written.startsWith("{")) {
    const isString = !isKnownKey(key) && key !== "robberHex" && Number.isNaN(parseJavaInt(written));
    return isString ? written : integerAt(source, span, key, 10, reporter);
  }
  const radix = DECIMAL_ARRAYS.has(key) ? 10 : 16;
  const values: number[] = [];
  for (const { index, 0: token } of written.slice(1, -1).matchAll(/\S+/g)) {
    const start = span.start + 1 + index;
    const value = integerAt(source, { start, end: start + token.length }, `each number of ${key}`, radix, reporter);
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

function integerAt(source: Source, span: Span, what: string, radix: 10 | 16, reporter: Reporter): number | undefined {
  const written = source.slice(span);
  const value = parseJavaInt(written, radix);
  if (!Number.isNaN(value)) return value;
  reporter.report(invalidInteger, span, () => invalidInteger.details(what, written, radix));
  return undefined;
}
