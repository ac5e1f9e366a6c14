// Each entry in the tab's history names the set that it showed, so that a reload and Back come to that set again.

import { openShareLink } from "../../lib/share-link.js";
import { withDistinctNames } from "../file-names.js";
import { exampleWorkspace, FIRST_EXAMPLE, freshId, type Workspace } from "../workspace.js";
import { Origin } from "./records.js";
import type { Shelf } from "./shelf.js";

const UNREADABLE = "Some stored files are damaged, or were saved by a newer Lorecheck. They are left as they are.";

export interface Arrival {
  readonly workspace: Workspace;
  /** What could not be opened. */
  readonly warning: string | undefined;
}

export function noteInHistory({ id, example, link = "" }: Workspace, how: "replaceState" | "pushState"): void {
  history[how]({ id, example }, "", location.pathname + link);
}

export function idInHistory(): string | undefined {
  return Origin.safeParse(history.state).data?.id;
}

export async function takeFrom(shelf: Shelf, id: string, revision?: string): Promise<Workspace | undefined> {
  const found = await shelf.read(id, revision);
  found?.take();
  return found?.workspace;
}

/** The set that the history entry or the address names. It throws, in words for the user, if that cannot be opened. */
export async function setAtAddress(shelf: Shelf): Promise<Workspace | undefined> {
  const origin = Origin.safeParse(history.state).data;
  const link = location.hash;
  const own = origin && (await takeFrom(shelf, origin.id));
  if (own) return own;
  if (origin?.example !== undefined) return exampleWorkspace(origin.example, origin.id);
  const shared = await openShareLink(link);
  if (!shared) return undefined;
  const { files, ...view } = shared;
  const workspace = { id: origin?.id ?? freshId(), files: withDistinctNames(files), active: 0, link };
  if (!shelf.viewOf(workspace)) shelf.keepView(workspace, view);
  return workspace;
}

async function latestSet(shelf: Shelf): Promise<Workspace | undefined> {
  const { latest } = shelf;
  if (latest?.example !== undefined) return exampleWorkspace(latest.example);
  return latest && takeFrom(shelf, latest.id);
}

/** What the page opens with. */
export async function arrive(shelf: Shelf): Promise<Arrival> {
  await shelf.refresh();
  let warning = shelf.hasUnreadable ? UNREADABLE : undefined;
  for (const find of [setAtAddress, latestSet]) {
    try {
      const workspace = await find(shelf);
      if (workspace) return { workspace, warning };
    } catch (error) {
      warning = (error as Error).message;
    }
  }
  return { workspace: exampleWorkspace(FIRST_EXAMPLE), warning };
}
