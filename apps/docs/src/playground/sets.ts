// Going from one set of files to another.

import { allChoices } from "./panels/use-choice.js";
import { takeFrom } from "./storage/address.js";
import type { Summary } from "./storage/records.js";
import type { Desk } from "./use-workspace.js";
import { BLANK_EXAMPLE, exampleWorkspace, isOwn, type Workspace } from "./workspace.js";

export const SETS_LABEL = "Your sets";

/** The sets that were discarded while the page has been open, by id. They are in no storage. */
const discarded = new Map<string, { readonly summary: Summary; restore(): void }>();

export function discardedSets(): Summary[] {
  return Array.from(discarded.values(), ({ summary }) => summary).reverse();
}

export function restoreSet({ id }: Summary): void {
  discarded.get(id)?.restore();
}

/** Opens a set, and says where the one before went if that was the user's own. */
export function openSet(desk: Desk, next: Workspace): void {
  const before = desk.current();
  const text = `The files that you had open are under “${SETS_LABEL}”.`;
  const undo = (): Promise<void> => openStored(desk, before);
  desk.switchTo(next, isOwn(before) && before.id !== next.id ? { text, actions: { Undo: undo } } : undefined);
}

export async function openStored(desk: Desk, { id, revision }: Pick<Summary, "id"> & Partial<Summary>): Promise<void> {
  try {
    const workspace = await takeFrom(desk.shelf, id, revision);
    if (workspace) desk.switchTo(workspace);
    else desk.tell("That set was discarded in another tab.");
  } catch (error) {
    desk.tell((error as Error).message);
  }
}

/** Takes the open set out of the browser's storage. */
export function discardSet(desk: Desk): void {
  const before = desk.current();
  const view = { active: before.active, choices: allChoices() };
  const summary = desk.shelf.summaryOf(before);
  function restore(): void {
    discarded.delete(before.id);
    desk.shelf.keepView(before, view);
    desk.switchTo(before);
  }
  if (summary) discarded.set(before.id, { summary, restore });
  const text = summary
    ? `Discarded ${summary.title}. Until you leave this page, it can be restored from “${SETS_LABEL}”.`
    : "Discarded the example.";
  desk.switchTo(exampleWorkspace(BLANK_EXAMPLE), { text, actions: { Undo: restore } });
  desk.shelf.discard(before.id);
}
