import type { JSX } from "preact";

/** Quotations are matched too, so that a backtick in a name from the user's file stays as it is. */
const QUOTED_OR_CODE = /("[^"]*"|`[^`]+`)/;

/** One of the core's sentences, in which backticks mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(QUOTED_OR_CODE);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 === 1 && part.startsWith("`") ? <code key={at}>{part.slice(1, -1)}</code> : part,
      )}
    </>
  );
}
