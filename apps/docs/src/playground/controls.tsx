import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Prose } from "./Prose.js";
import { type Answer, useIsSlow } from "./use-answer.js";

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
  onClick(event: MouseEvent): void;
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

const IsCurrent = createContext(true);

/** Marks what follows from an answer. It is out of date while this answer is, or any that this one follows from. */
export function FollowsFrom({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  return <IsCurrent.Provider value={useIsCurrent() && answer.current}>{children}</IsCurrent.Provider>;
}

export function useIsCurrent(): boolean {
  return useContext(IsCurrent);
}

/** An answer's result with its notes, and why it is missing or out of date. */
export function Answered<Result>({
  answer,
  children: show,
}: {
  answer: Answer<Result>;
  children(result: Result): ComponentChildren;
}): JSX.Element {
  const { result, error, busy } = answer;
  const isSlow = useIsSlow(busy);
  const isWaitedFor = busy && (isSlow || result === undefined);
  const isStale = result !== undefined && (isWaitedFor || error !== undefined);
  const staleness = isStale && "The result below is out of date. ";
  return (
    <div aria-busy={busy}>
      {error !== undefined && (
        <p role="alert" class="problem">
          <Prose text={error} /> {staleness}
          {answer.retry && <Button onClick={answer.retry}>Try again</Button>}
        </p>
      )}
      {isWaitedFor && (
        <p class="tone-faint">
          Working… {staleness}
          {isSlow && <Button onClick={answer.cancel}>Cancel</Button>}
        </p>
      )}
      <div class={isStale ? "stale" : undefined}>
        {answer.notes.map((note) => (
          <p key={note} class="tone-warning">
            <Prose text={note} />
          </p>
        ))}
        {result !== undefined && <FollowsFrom answer={answer}>{show(result)}</FollowsFrom>}
      </div>
    </div>
  );
}
