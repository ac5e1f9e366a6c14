import { useLayoutEffect, useReducer } from "preact/hooks";
import { openChosen } from "./open-chosen.js";
import { openSet, SETS_LABEL } from "./sets.js";
import { idInHistory, noteInHistory, setAtAddress } from "./storage/address.js";
import type { Desk } from "./use-workspace.js";
import { activeFile, showing } from "./workspace.js";

const SPLIT = `Another tab has changed these files too. Its version and this one are both under “${SETS_LABEL}”.`;

/** Ties the desk to what happens around the page: drops, the history, other tabs, and its own closing. */
export function usePageEvents(desk: Desk): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    desk.shelf.listener = {
      onChange: () => redraw(),
      onSplit(id, newId) {
        if (desk.changeId(id, newId)) desk.tell(SPLIT);
      },
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, (event) => takeDrop(desk, event));
    addEventListener("popstate", () => followAddress(desk));
    addEventListener("focus", () => catchUp(desk));
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp(desk));
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", () => desk.editor.current?.flush());
    addEventListener("beforeunload", (event) => {
      desk.editor.current?.flush();
      if (desk.shelf.isAtRisk) event.preventDefault();
    });
  }, []);
}

function takeDrop(desk: Desk, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openChosen(desk, [...event.dataTransfer.files]);
}

async function followAddress(desk: Desk): Promise<void> {
  const { href } = location;
  try {
    const found = idInHistory() === desk.current().id ? undefined : await setAtAddress(desk.shelf);
    if (location.href !== href) return;
    if (found) openSet(desk, found);
    else noteInHistory(desk.current(), "replaceState");
  } catch (error) {
    noteInHistory(desk.current(), "replaceState");
    desk.tell((error as Error).message);
  }
}

/** Shows what another tab has made of the open set, unless this one has changes of its own. */
async function catchUp(desk: Desk): Promise<void> {
  const before = desk.current();
  // A damaged revision leaves the one on show as it is.
  const found = await desk.shelf.read(before.id, desk.shelf.summaryOf(before)?.revision).catch(() => undefined);
  desk.shelf.markGone(before);
  if (!found || found.workspace.files === before.files || desk.current() !== before) return;
  found.take();
  desk.change(showing(found.workspace, activeFile(before).name), { text: "Your changes from another tab are shown." });
}
