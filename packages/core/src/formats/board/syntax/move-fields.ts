import type { Span } from "../../../base/span.js";
import { parseJavaInt } from "./integers.js";
import { MOST_SEATS, NOBODY, type UnreadableMove } from "./moves.js";

const EQUALS = 0x3d;

/** The values that a field may hold. */
export interface Domain {
  readonly wanted: string;
  has(value: number): boolean;
}

export function between(least: number, most: number, noun: string): Domain {
  return { wanted: `${noun}, ${least} to ${most}`, has: (value) => value >= least && value <= most };
}

export const SEAT: Domain = between(0, MOST_SEATS - 1, "a seat");
export const PLAYER: Domain = between(NOBODY, MOST_SEATS - 1, "a player");
export const INTEGER: Domain = { wanted: "a whole number", has: () => true };
const HEXADECIMAL: Domain = { wanted: "a hexadecimal number", has: () => true };

/** A field's value, and where it stands in the file. */
export interface Field extends Span {
  readonly name: string | undefined;
  readonly value: string;
  /** Set as it is read: the name that the text form has for it, and its value as a number. */
  readAs: string | undefined;
  number: number | undefined;
}

/**
 * A message's fields in either form: by name in text, and by position on the wire, where the game is 0.
 * Reading never fails. The first field that was missing or wrong is kept in `fault`.
 */
export class MoveFields {
  fault: UnreadableMove | undefined = undefined;
  readonly all: Field[] = [];
  readonly isWire: boolean;

  /**
   * `body` is what follows the class's colon or the number's bar, and starts at `offset` in the file.
   * With `hasElements`, the text form has commas between its later fields too.
   */
  constructor(body: string, offset: number, isWire: boolean, hasElements = false) {
    this.isWire = isWire;
    const separated = isWire ? body.replaceAll(",", "|") : hasElements ? body.replaceAll(",e", "|e") : body;
    for (let start = 0, end = 0; start < body.length; start = end + 1) {
      end = separated.indexOf("|", start);
      if (end < 0) end = body.length;
      let equals = isWire ? end : start;
      while (equals < end && body.charCodeAt(equals) !== EQUALS) equals++;
      const name = equals < end ? body.slice(start, equals) : undefined;
      const from = equals < end ? equals + 1 : start;
      if (end > start)
        this.all.push({
          name,
          value: body.slice(from, end),
          start: offset + from,
          end: offset + end,
          readAs: undefined,
          number: undefined,
        });
    }
  }

  /** Releases before 2.5 call the fields of some messages `param1`, `param2` and so on. */
  find(name: string, position: number): Field | undefined {
    const atPosition = this.all[position];
    const field = this.isWire
      ? atPosition
      : (this.named(name) ?? (atPosition?.name?.startsWith("param") ? atPosition : undefined));
    if (field) field.readAs = name;
    return field;
  }

  text(name: string, position: number): string {
    const field = this.find(name, position);
    if (field === undefined) this.fail(name, "text", undefined);
    return field?.value ?? "";
  }

  integer(name: string, position: number, domain = INTEGER): number {
    return this.numberIn(this.find(name, position), name, domain);
  }

  optionalInteger(name: string, position: number): number | undefined {
    const field = this.find(name, position);
    return field && this.numberIn(field, name);
  }

  /** A coordinate that the text form writes in hexadecimal, under its own name. */
  coordinate(name: string, position: number): number {
    const field = this.find(name, position);
    return field?.name === name ? this.numberIn(field, name, HEXADECIMAL, 16) : this.numberIn(field, name);
  }

  numberIn(field: Field | undefined, name: string, domain = INTEGER, radix = 10): number {
    const value = field ? parseJavaInt(field.value.trim(), radix) : Number.NaN;
    if (field && !Number.isNaN(value) && domain.has(value)) {
      field.readAs = name;
      field.number = value;
      return value;
    }
    this.fail(name, domain.wanted, field);
    return 0;
  }

  /** For a field that has been read. */
  spanOf(name: string, position: number): Span {
    return this.find(name, position) ?? { start: 0, end: 0 };
  }

  private named(name: string): Field | undefined {
    for (const field of this.all) if (field.name === name) return field;
    return undefined;
  }

  private fail(field: string, wanted: string, span: Span | undefined): void {
    this.fault ??= { kind: "unreadable", field, wanted, span };
  }
}
