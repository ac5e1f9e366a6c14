import type { Command } from "@codemirror/view";
import type { JSX } from "preact";
import { typeTab } from "./indenting.js";
import { EDITOR_ACTIONS } from "./language/commands.js";

const ACTIONS = [{ label: "Tab", key: "Tab", run: typeTab }, ...EDITOR_ACTIONS];

/** The editor's commands as buttons, since a phone has none of their keys. */
export function EditorKeys({ onRun }: { onRun(command: Command): void }): JSX.Element {
  const modifier = navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl";
  return (
    <div class="keys">
      <div class="bar">
        {ACTIONS.map(({ label, key, run }) => (
          <button key={label} type="button" title={key.replace("Mod", modifier)} onClick={() => onRun(run)}>
            {label}
          </button>
        ))}
        <span class="hint tone-faint" aria-hidden="true">
          Esc, Tab: move on
        </span>
      </div>
      <p id="editor-keys" class="sr-only">
        Tab types a tab; press Escape first to move on. F8 goes to the next finding.
      </p>
    </div>
  );
}
