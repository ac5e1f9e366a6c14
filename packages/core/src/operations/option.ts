// An option is declared once. It takes its typed value, or the text of a flag or query parameter, and describes itself
// for flags, OpenAPI and the reference pages. A schema library would take longer to set up than a real file to check.

import { formatCount, listed } from "../base/words.js";

/** As JSON Schema. */
export type OptionSchema = {
  readonly type: "string" | "integer" | "boolean" | "array";
  readonly enum?: string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: OptionSchema;
  readonly default?: unknown;
};

/** A value, or what is wrong in words that follow "but". */
export type Reading<Value> = { readonly value: Value } | { readonly problem: string };

export class Option<Value> {
  readonly schema: OptionSchema;
  readonly read: (given: unknown) => Reading<Value>;
  readonly description: string;

  constructor(schema: OptionSchema, read: (given: unknown) => Reading<Value>, description = "") {
    this.schema = schema;
    this.read = read;
    this.description = description;
  }

  describe(description: string): Option<Value> {
    return new Option(this.schema, this.read, description);
  }

  optional(): Option<Value | undefined> {
    return this.whenLeftOut(undefined, this.schema);
  }

  default(value: Value): Option<Value> {
    return this.whenLeftOut(value, { ...this.schema, default: value });
  }

  /** Changes what was given before it is read. */
  prepare(change: (given: unknown) => unknown): Option<Value> {
    return new Option(this.schema, (given) => this.read(change(given)), this.description);
  }

  refine(isRight: (value: Value) => boolean, problem: string): Option<Value> {
    const read = (given: unknown): Reading<Value> => {
      const reading = this.read(given);
      return "problem" in reading || isRight(reading.value) ? reading : { problem };
    };
    return new Option(this.schema, read, this.description);
  }

  private whenLeftOut<Other>(value: Other, schema: OptionSchema): Option<Value | Other> {
    const read = (given: unknown): Reading<Value | Other> => (given === undefined ? { value } : this.read(given));
    return new Option(schema, read, this.description);
  }
}

/** When an option that takes one value is repeated, the last wins. */
function single<Value>(
  schema: OptionSchema,
  fromText: (text: string) => unknown,
  isValue: (value: unknown) => boolean,
  problem: string,
): Option<Value> {
  return new Option<Value>(schema, (given) => {
    const last: unknown = Array.isArray(given) ? given.at(-1) : given;
    const value = typeof last === "string" ? fromText(last) : last;
    return isValue(value) ? { value: value as Value } : { problem };
  });
}

export function choice<const Value extends string>(values: readonly Value[]): Option<Value> {
  return single(
    { type: "string", enum: [...values] },
    (text) => text.trim().toLowerCase(),
    (value) => values.some((allowed) => allowed === value),
    `must be ${listed(values, "or")}`,
  );
}

export function wholeNumber(least: number): Option<number> {
  return single(
    { type: "integer", minimum: least, maximum: Number.MAX_SAFE_INTEGER },
    (text) => (/\d/.test(text) ? Number(text) : text),
    (value) => Number.isSafeInteger(value) && Number(value) >= least,
    `must be a whole number${least > Number.MIN_SAFE_INTEGER ? ` from ${formatCount(least)}` : ""}`,
  );
}

export function text(): Option<string> {
  return single({ type: "string" }, String, (value) => typeof value === "string", "must be text");
}

const SWITCH_VALUES = new Map([
  ["", true],
  ["true", true],
  ["false", false],
]);

export function toggle(byDefault = false): Option<boolean> {
  return single<boolean>(
    { type: "boolean" },
    (text) => SWITCH_VALUES.get(text.toLowerCase()),
    (value) => typeof value === "boolean",
    "must be true or false",
  ).default(byDefault);
}

/** A list, given by repeating the option or with commas. */
export function list<Item>(item: Option<Item>): Option<Item[]> {
  return new Option<Item[]>({ type: "array", items: item.schema, default: [] }, (given = []) => {
    const parts = [given]
      .flat()
      .flatMap((part: unknown) => (typeof part === "string" ? part.split(",").map((word) => word.trim()) : [part]));
    const items: Item[] = [];
    for (const reading of parts.filter((part) => part !== "").map(item.read)) {
      if ("problem" in reading) return reading;
      items.push(reading.value);
    }
    return { value: items };
  });
}
