import type { JSX } from "preact";

const MOST_CHARACTERS = 100_000;

/** As much of a text as a page can lay out quickly. */
export function Excerpt({ text }: { text: string }): JSX.Element {
  return (
    <>
      <pre>{text.slice(0, MOST_CHARACTERS)}</pre>
      {text.length > MOST_CHARACTERS && (
        <p class="tone-warning">Only the first {MOST_CHARACTERS.toLocaleString("en")} characters are shown.</p>
      )}
    </>
  );
}
