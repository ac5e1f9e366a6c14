import type { JSX } from "preact";
import { useChoice } from "./use-choice.js";

interface ViewsProps {
  /** Whose views they are, by which the chosen one is remembered. */
  readonly owner: readonly string[];
  readonly views: Readonly<Record<string, JSX.Element>>;
}

/** One of several views, chosen by a row of buttons. */
export function Views({ owner, views }: ViewsProps): JSX.Element {
  const names = Object.keys(views);
  const [wanted, choose] = useChoice([...owner, "view"], "");
  const chosen = names.find((name) => name === wanted) ?? names[0] ?? "";
  return (
    <>
      <div class="views">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="view" key={chosen} aria-label={chosen} tabIndex={0}>
        {views[chosen]}
      </section>
    </>
  );
}
