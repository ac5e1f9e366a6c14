import { useReducer } from "preact/hooks";

/** Outside the components, which come and go with each change of tab and each passing error. */
const choices = new Map<string, unknown>();

/** As `useState`, but the value outlives its component. `key` says whose it is, and of what. */
export function useChoice<Value>(key: readonly (string | number)[], initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const name = JSON.stringify(key);
  function choose(value: Value): void {
    choices.set(name, value);
    redraw();
  }
  return [choices.has(name) ? (choices.get(name) as Value) : initial, choose];
}
