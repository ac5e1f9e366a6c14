// What can be done to one file of the open set.

import { baseName } from "@lorecheck/core/paths";
import { inBrief } from "./file-names.js";
import type { EditFiles } from "./language/commands.js";
import { withEdits } from "./language/edited-files.js";
import { uriOf } from "./language/server-files.js";
import { isLocked, type OpenFile, readAs } from "./open-file.js";
import { allChoices, moveChoices, replaceChoices } from "./panels/use-choice.js";
import { discardSet, SETS_LABEL } from "./sets.js";
import type { Desk } from "./use-workspace.js";
import { activeFile, freshId, holdsEdits, showing, withActiveFile, withFiles } from "./workspace.js";

export interface PutAside {
  /** Where the edits went, as a sentence to follow another. It is empty if there were none. */
  readonly remark: string;
  undo(): void;
}

/** To be called before files leave the open set. Those that hold edits become a set of their own. */
export function putAside(desk: Desk, leaving: readonly OpenFile[]): PutAside {
  const before = desk.current();
  const choices = allChoices();
  const aside = { id: freshId(), files: leaving.filter(holdsEdits), active: 0 };
  const names = aside.files.map(({ name }) => name);
  if (names.length > 0) desk.shelf.keep(aside);
  return {
    remark: names.length > 0 ? ` Your version of ${inBrief(names)} is kept under “${SETS_LABEL}”.` : "",
    undo(): void {
      replaceChoices(choices);
      desk.restore(before);
      desk.shelf.discard(aside.id);
    },
  };
}

export function addFile(desk: Desk, name: string): void {
  const before = desk.current();
  desk.change(showing(withFiles(before, [...before.files, { name, text: "" }]), name));
}

/** Renames the file on show at once, and then the lines of configurations that list it. */
export async function renameFile(desk: Desk, name: string): Promise<void> {
  const before = desk.current();
  const file = activeFile(before);
  if (name === file.name) return;
  const { undo } = putAside(desk, []);
  const listings = listingEdits(desk, file.name, name);
  const text = `Renamed ${file.name} to ${name}.`;
  moveChoices(file.name, name);
  const renamed = withActiveFile(before, { ...file, name });
  desk.change(renamed, { text, actions: { Undo: undo } });
  const edits = await listings.catch(() => undefined);
  const now = desk.current();
  const listers = renamed.files.filter((it) => edits?.[uriOf(it.name)]?.length);
  if (now.id !== renamed.id || (edits && listers.length === 0)) return;
  if (!edits || now.files !== renamed.files || listers.some(isLocked)) {
    desk.tellAlso(`Any configuration that lists ${file.name} still has that name.`);
    return;
  }
  const files = now.files.map((it) => (listers.includes(it) ? withEdits(it, edits) : it));
  desk.change(withFiles(now, files), {
    text: `${text} It is listed under its new name in ${inBrief(listers.map((it) => it.name))}.`,
    actions: { Undo: undo },
  });
}

/** A configuration lists a file without its folder. */
async function listingEdits(desk: Desk, from: string, to: string): Promise<Parameters<EditFiles>[0]> {
  const [listed, newText] = [baseName(from), baseName(to)];
  if (listed === newText) return {};
  const mentioning = desk.current().files.filter(({ text }) => text.toLowerCase().includes(listed.toLowerCase()));
  const edits = mentioning.map(async (file) => {
    const ranges = (await desk.language.current?.listingsOf(from, file)) ?? [];
    return [uriOf(file.name), ranges.map((range) => ({ range, newText }))] as const;
  });
  return Object.fromEntries(await Promise.all(edits));
}

export function deleteFile(desk: Desk): void {
  const before = desk.current();
  const file = activeFile(before);
  if (before.files.length === 1) {
    discardSet(desk);
    return;
  }
  const { remark, undo } = putAside(desk, [file]);
  moveChoices(file.name);
  desk.change(withFiles(before, before.files.toSpliced(before.active, 1)), {
    text: `Deleted ${file.name} from this set.${remark}`,
    actions: { Undo: undo },
  });
}

export async function chooseEncoding(desk: Desk, encoding: string): Promise<void> {
  const before = desk.current();
  const shown = activeFile(before);
  if (!shown.original) return;
  const reread = await readAs(shown.name, shown.original.bytes, encoding);
  if (desk.current() !== before) return;
  const { remark, undo } = putAside(desk, [shown]);
  const notice = { text: `The file was read again, without your edits.${remark}`, actions: { Undo: undo } };
  desk.change(withActiveFile(before, reread), remark ? notice : undefined);
}
