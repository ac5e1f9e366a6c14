import type { FixResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { Answered, Button, Jump, Paged } from "../controls.js";
import { Prose } from "../Prose.js";
import { useAnswer } from "../use-answer.js";
import { type PanelProps, withoutNotes } from "./panel.js";
import { nameAfter, Save } from "./Save.js";

const LINE_TONES: Readonly<Record<string, string>> = { "+": "tone-good", "-": "tone-error", "@": "tone-faint" };
/** The lines that name the file, before and after. */
const DIFF_HEADER_LINES = 2;

/** What `fix --unsafe` would change, shown before any of it is applied. */
export function Repair({ openFiles, checked, goTo, rewrite }: PanelProps): JSX.Element {
  const options = { only: checked.name, unsafe: true, format: checked.format ?? undefined };
  const answer = useAnswer<FixResult>("fix", openFiles, options);
  const diff = useAnswer<string>("fix", openFiles, { ...options, output: "diff" });
  const before = answer.files.find(({ name }) => name === checked.name);
  const isShown = answer.current && diff.current;
  return (
    <Answered answer={withoutNotes(answer)}>
      {({ files: [repaired] }) => {
        if (!before || !repaired?.changed) {
          const words = checked.counts.error > 0 ? "None of the errors has a repair." : "There is nothing to repair.";
          return <p class="tone-faint">{words}</p>;
        }
        return (
          <>
            <div class="bar">
              <Button disabled={!isShown} onClick={() => rewrite(before, repaired.text)}>
                Apply these changes
              </Button>
              <Save
                label="Save as a diff"
                name={nameAfter(checked.name, "repair", "diff")}
                text={isShown ? diff.result : undefined}
              />
              <span>Errors left after them: {repaired.errorsLeft}</span>
            </div>
            {repaired.caveat && (
              <p class="tone-warning">
                Even then, <Prose text={repaired.caveat} />.
              </p>
            )}
            {repaired.changes.length > 0 && <h2>Guesses, to read first</h2>}
            <Paged items={repaired.changes}>
              {({ line, title }) => (
                <Jump onClick={() => goTo({ line })}>
                  <b>line {line}</b> <Prose text={title} />
                </Jump>
              )}
            </Paged>
            <h2>All changes</h2>
            <Answered answer={withoutNotes(diff)}>
              {(text) => (
                <Paged items={text.trimEnd().split("\n").slice(DIFF_HEADER_LINES)}>
                  {(line) => <pre class={LINE_TONES[line.charAt(0)]}>{line}</pre>}
                </Paged>
              )}
            </Answered>
          </>
        );
      }}
    </Answered>
  );
}
