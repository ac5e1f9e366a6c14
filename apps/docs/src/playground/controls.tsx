import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "./use-answer.js";

const PAGE_LENGTH = 100;

interface PickerProps {
  readonly label: string;
  readonly value: string;
  /** Each is a value, or a value and what to show for it. */
  readonly choices: readonly (string | readonly [value: string, text: string])[];
  onPick(value: string): void;
}

export function Picker({ label, value, choices, onPick }: PickerProps): JSX.Element {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  return (
    <label class="field">
      <span>{label}</span>
      <select class="control" value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {pairs.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Button({
  children,
  ...rest
}: {
  children: ComponentChildren;
  onClick(): void;
  disabled?: boolean;
  "aria-label"?: string;
}): JSX.Element {
  return (
    <button type="button" class="control" {...rest}>
      {children}
    </button>
  );
}

/** Text that goes to a line of a file. */
export function Jump({ children, onClick }: { children: ComponentChildren; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="jump" onClick={onClick}>
      {children}
    </button>
  );
}

/** A list that shows a hundred items at a time, since a large file has tens of thousands. */
export function Paged<Item>({
  items,
  children: show,
}: {
  items: readonly Item[];
  children(item: Item): ComponentChildren;
}): JSX.Element {
  const [count, setCount] = useState(PAGE_LENGTH);
  return (
    <ul class="rows">
      {items.slice(0, count).map((item, position) => (
        <li key={position}>{show(item)}</li>
      ))}
      {items.length > count && (
        <li>
          <Button onClick={() => setCount(count + PAGE_LENGTH)}>
            Show more of {items.length.toLocaleString("en")}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** An answer's result, or why there is none. */
export function Answered<Result>({
  answer,
  children: show,
}: {
  answer: Answer<Result>;
  children(result: Result): ComponentChildren;
}): JSX.Element {
  if (answer.error)
    return (
      <p role="alert" class="problem">
        {answer.error} <Button onClick={answer.retry}>Try again</Button>
      </p>
    );
  return (
    <div aria-busy={!answer.current}>
      {answer.result === undefined ? <p class="tone-faint">Working…</p> : show(answer.result)}
    </div>
  );
}
