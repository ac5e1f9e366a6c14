// Messages as integers and back.

import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { OLD_KEYS } from "./keys.js";
import { isInJson, LAYOUT, LAYOUT2, type Message, type Part, type PartValue } from "./message.js";
import { PackedIntegers, type PackedReader } from "./packed-integers.js";

const FORMS: readonly Message["form"][] = ["wire", "text", "json", "parts", "map"];

const IS_OLD = 1;
const IS_EMBEDDED = 2;
const IS_UNTIDY = 4;

/** These stand where an array has its length. */
const SCALAR = -1;
const STRING = -2;
/** An array with a `spanAt`. Its length follows. */
const FROM_MAP = -3;

/** This stands where a string has its index, if it is just the text of its span. */
const AS_WRITTEN = -1;

export class PackedMessages {
  private readonly source: Source;
  private readonly integers = new PackedIntegers();
  /** Those of JSON, which may have escapes or not be written at all. */
  private readonly strings: string[] = [];

  constructor(source: Source) {
    this.source = source;
  }

  /** Returns the position to read it from. */
  add(message: Message): number {
    const { integers } = this;
    const position = integers.byteLength;
    const { start, form, messageType, isEmbedded, untidyAt, parts } = message;
    const keepsStrings = isInJson(message);
    integers.push(FORMS.indexOf(form));
    integers.push((messageType === LAYOUT ? IS_OLD : 0) | (isEmbedded ? IS_EMBEDDED : 0) | (untidyAt ? IS_UNTIDY : 0));
    integers.pushSpan(message, 0);
    integers.pushSpan(message.gameSpan, start);
    this.addString(message.game, keepsStrings);
    integers.pushSpan(message.encodingSpan, start);
    if (untidyAt) integers.pushSpan(untidyAt, start);
    integers.push(message.encoding);
    integers.push(parts.length);
    let origin = start;
    for (const part of parts) {
      integers.pushSpan(part, origin);
      integers.pushSpan(part.valueSpan, part.start);
      this.addString(part.key, keepsStrings);
      this.addValue(part, keepsStrings);
      origin = part.valueSpan.end;
    }
    return position;
  }

  /** `spanInMap` stands in for the `spanAt` of parts, which cannot be packed. */
  readFrom(position: number, spanInMap: (partIndex: number, at: number) => Span): Message {
    const packed = this.integers.readFrom(position);
    const form = FORMS[packed.next()]!;
    const flags = packed.next();
    const { start, end } = packed.nextSpan(0);
    const gameSpan = packed.nextSpan(start);
    const game = this.readString(packed, gameSpan);
    const encodingSpan = packed.nextSpan(start);
    const untidyAt = flags & IS_UNTIDY ? packed.nextSpan(start) : undefined;
    const encoding = packed.next();
    const hasNoKeys = flags & IS_OLD && form === "wire";
    const parts: Part[] = [];
    for (let count = packed.next(), origin = start; parts.length < count; ) {
      const index = parts.length;
      const keySpan = packed.nextSpan(origin);
      const valueSpan = packed.nextSpan(keySpan.start);
      const written = this.readString(packed, keySpan);
      const kind = packed.next();
      parts.push({
        key: hasNoKeys ? OLD_KEYS[index]! : written,
        value: this.readValue(packed, kind, valueSpan),
        start: keySpan.start,
        end: keySpan.end,
        valueSpan,
        spanAt: kind === FROM_MAP ? spanInMap.bind(undefined, index) : undefined,
      });
      origin = valueSpan.end;
    }
    return {
      source: this.source,
      form,
      start,
      end,
      messageType: flags & IS_OLD ? LAYOUT : LAYOUT2,
      game,
      gameSpan,
      encoding,
      encodingSpan,
      parts,
      isEmbedded: (flags & IS_EMBEDDED) !== 0,
      untidyAt,
    };
  }

  private addString(string: string, isKept: boolean): void {
    this.integers.push(isKept ? this.strings.push(string) - 1 : AS_WRITTEN);
  }

  private readString(packed: PackedReader, span: Span): string {
    const index = packed.next();
    return index === AS_WRITTEN ? this.source.slice(span) : this.strings[index]!;
  }

  private addValue({ value, spanAt }: Part, keepsStrings: boolean): void {
    const { integers } = this;
    if (typeof value === "string") {
      integers.push(STRING);
      this.addString(value, keepsStrings);
    } else if (typeof value === "number") {
      integers.push(SCALAR);
      integers.push(value);
    } else {
      if (spanAt) integers.push(FROM_MAP);
      integers.push(value.length);
      integers.pushAll(value);
    }
  }

  private readValue(packed: PackedReader, kind: number, span: Span): PartValue {
    if (kind === STRING) return this.readString(packed, span);
    if (kind === SCALAR) return packed.next();
    return packed.nextList(kind === FROM_MAP ? packed.next() : kind);
  }
}
