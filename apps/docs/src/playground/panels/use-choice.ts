import { useReducer } from "preact/hooks";
import type { Choice } from "../../lib/share-link.js";

/** The choices whose value is a file's name. */
export const NAMING_KEYS = { run: ["run"], cave: ["run", "cave"], followed: ["sanctum", "followed"] } as const;
/** The choice whose value is a file's name and an entry's, as JSON. */
export const ENTRY_KEY = ["sanctum", "entry"] as const;

/** Outside the components, which come and go with each change of tab and each passing error. */
let choices = new Map<string, Choice>();
let onChoice = (): void => undefined;

/**
 * As `useState`, but the value outlives its component and the page, and goes into share links. So it must be JSON, and
 * a released `key` keeps its meaning. A key starts with the name of the file that it is about, if there is one.
 */
export function useChoice<Value>(key: readonly (string | number)[], initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const name = JSON.stringify(key);
  function choose(value: Value): void {
    choices.set(name, { key: [...key], value });
    onChoice();
    redraw();
  }
  const chosen = choices.get(name)?.value;
  return [isLike(initial, chosen) ? chosen : initial, choose];
}

/** A link may hold anything. A choice that starts as `undefined` is a string. */
function isLike<Value>(model: Value, value: unknown): value is Value {
  return value !== null && typeof value === typeof (model ?? "");
}

export function allChoices(): Choice[] {
  return [...choices.values()];
}

export function replaceChoices(next: readonly Choice[]): void {
  choices = new Map(next.map((choice) => [JSON.stringify(choice.key), choice]));
}

/** Hands a file's choices on to its new name. With no new name, they are dropped. */
export function moveChoices(from: string, to?: string): void {
  replaceChoices(
    allChoices().flatMap(({ key, value }) => {
      if (key[0] !== from) return [{ key, value: to === undefined ? value : renamedIn({ key, value }, from, to) }];
      return to === undefined ? [] : [{ key: key.with(0, to), value }];
    }),
  );
}

function renamedIn({ key, value }: Choice, from: string, to: string): Choice["value"] {
  const hasKey = (other: readonly string[]): boolean => JSON.stringify(other) === JSON.stringify(key);
  if (value === from && Object.values(NAMING_KEYS).some(hasKey)) return to;
  if (typeof value !== "string" || !hasKey(ENTRY_KEY)) return value;
  return value.replace(`[${JSON.stringify(from)},`, () => `[${JSON.stringify(to)},`);
}

export function watchChoices(listener: () => void): void {
  onChoice = listener;
}
