import { useReducer } from "preact/hooks";
import type { Choice } from "../../lib/share-link.js";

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
      if (key[0] !== from) return [{ key, value }];
      return to === undefined ? [] : [{ key: key.with(0, to), value }];
    }),
  );
}

export function watchChoices(listener: () => void): void {
  onChoice = listener;
}
