import type { JSX } from "preact";
import { Picker } from "./controls.js";
import { discardedSets, openSet, openStored, restoreSet, SETS_LABEL } from "./sets.js";
import { keyOf, type Summary } from "./storage/records.js";
import type { Desk } from "./use-workspace.js";
import { EXAMPLES, exampleWorkspace } from "./workspace.js";

const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

/** Sets with one title and time are numbered, from the oldest. */
function labelled(sets: readonly Summary[], prefix = ""): (readonly [key: string, label: string])[] {
  const counts = new Map<string, number>();
  const choices = sets.toReversed().map((summary) => {
    const label = `${prefix}${summary.title}, ${WHEN.format(summary.savedAt)}`;
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    return [keyOf(summary), count > 1 ? `${label} (${count})` : label] as const;
  });
  return choices.reverse();
}

/** Opens an example or one of the user's sets. Its size is fixed, since a click on a button can start the first save. */
export function SetPickers({ desk }: { desk: Desk }): JSX.Element {
  const { workspace, shelf } = desk;
  const { sets } = shelf;
  const discarded = discardedSets().filter(({ id }) => !sets.some((other) => other.id === id));
  const own = shelf.summaryOf(workspace);
  const shown = own && sets.find(({ revision }) => revision === own.revision);

  function pick(key: string): void {
    const summary = sets.find((other) => keyOf(other) === key);
    const gone = discarded.find((other) => keyOf(other) === key);
    if (summary) openStored(desk, summary);
    else if (gone) restoreSet(gone);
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
            ...(shown ? [] : [["", sets.length + discarded.length > 0 ? "Choose…" : "None yet"] as const]),
            ...labelled(sets),
            ...labelled(discarded, "Discarded: "),
          ]}
          onPick={pick}
        />
      </div>
    </>
  );
}
