import type { JSX } from "preact";
import { Picker } from "./controls.js";
import { openSet, openStored, SETS_LABEL } from "./sets.js";
import { keyOf } from "./storage/records.js";
import type { Desk } from "./use-workspace.js";
import { EXAMPLES, exampleWorkspace } from "./workspace.js";

const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

/** Opens an example or one of the user's sets. Its size is fixed, since a click on a button can start the first save. */
export function SetPickers({ desk }: { desk: Desk }): JSX.Element {
  const { workspace, shelf } = desk;
  const { sets } = shelf;
  const own = shelf.summaryOf(workspace);
  const shown = own && sets.find(({ revision }) => revision === own.revision);

  function pick(key: string): void {
    const summary = sets.find((other) => keyOf(other) === key);
    if (summary) openStored(desk, summary);
  }

  return (
    <>
      <Picker
        label="Example"
        value={workspace.example ?? ""}
        choices={[...(workspace.example ? [] : [["", "Choose…"] as const]), ...EXAMPLES.keys()]}
        onPick={(name) => openSet(desk, exampleWorkspace(name))}
      />
      <div class="sets">
        <Picker
          label={SETS_LABEL}
          value={shown ? keyOf(shown) : ""}
          choices={[
            ...(shown ? [] : [["", sets.length > 0 ? "Choose…" : "None yet"] as const]),
            ...sets.map((it) => [keyOf(it), `${it.title}, ${WHEN.format(it.savedAt)}`] as const),
          ]}
          onPick={pick}
        />
      </div>
    </>
  );
}
