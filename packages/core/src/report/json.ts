// A result is written out one item at a time, so it is never held whole unless a library caller asks for that.

import { lazyMap, type Streamed } from "../base/lazy.js";

export function materialise<Value>(value: Streamed<Value>): Value {
  return plain(value) as Value;
}

function plain(value: unknown): unknown {
  if (!isStreamed(value)) return value;
  if (isIterable(value)) {
    // `Array.from` with a mapper takes several times as long for each item.
    const items: unknown[] = [];
    for (const item of value) items.push(plain(item));
    return items;
  }
  return Object.fromEntries(lazyMap(fieldsOf(value), ([key, field]) => [key, plain(field)]));
}

/** JSON in chunks: a line for each field of the result and for each item of its lists. */
export function* jsonChunks(result: object): Iterable<string> {
  yield* members(result, "");
  yield "\n";
}

function* members(value: object, indent: string): Iterable<string> {
  const list = isIterable(value);
  const inner = `${indent}  `;
  let separator = "";
  yield list ? "[" : "{";
  for (const member of list ? value : fieldsOf(value)) {
    const [key, item] = list ? [undefined, member] : (member as [string, unknown]);
    const opening = `${separator}\n${inner}${list ? "" : `${JSON.stringify(key)}: `}`;
    separator = ",";
    if (isStreamed(item) || (indent === "" && isIterable(item))) {
      yield opening;
      yield* members(item, inner);
    } else {
      yield opening + JSON.stringify(item);
    }
  }
  yield `${separator ? `\n${indent}` : ""}${list ? "]" : "}"}`;
}

/** Each field is read only when it is reached, so a getter can tell of the lists before it. */
function* fieldsOf(value: object): Iterable<[string, unknown]> {
  for (const key of Object.keys(value)) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) yield [key, field];
  }
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** Whether there is an iterable other than an array anywhere inside. */
function isStreamed(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(isStreamed);
  if (isIterable(value)) return true;
  for (const key in value) if (isStreamed((value as Record<string, unknown>)[key])) return true;
  return false;
}
