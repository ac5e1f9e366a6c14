// Fixes to the file in the editor.

import type { Diagnostic, FileReport, FixResult } from "@lorecheck/core";
import { engineFor } from "./engine/engine.js";
import { unlistedFix } from "./language/commands.js";
import { whyItWaits } from "./open-file.js";
import type { Desk } from "./use-workspace.js";
import { activeFile } from "./workspace.js";

/** A finding's safe fix, or one of its suggestions. */
export type Fix = NonNullable<Diagnostic["fix"]>;

/** Whether the file may be fixed. If not, the notice says why. */
export function mayFix(desk: Desk): boolean {
  const reason = whyItWaits("A fix", [activeFile(desk.current())]);
  if (reason) desk.tell(reason);
  return reason === undefined;
}

/** Makes this fix and no other. */
export function applyFix(desk: Desk, checked: FileReport, finding: Diagnostic, fix: Fix): void {
  const editor = desk.editor.current;
  if (!editor?.isSettled || !mayFix(desk)) return;
  const isOnlyFixOfItsRule = fix === finding.fix && checked.codes[finding.code] === 1;
  if (finding.code === "cave/byte-order-mark") desk.edit(activeFile(desk.current()).text.slice(1), "Fixed");
  else if (!fix.tooManyEdits) editor.apply(fix.edits);
  // The editor's text has only LFs, so a fix to a whole file's line ends cannot come from the language server.
  else if (isOnlyFixOfItsRule) fixAll(desk, checked, finding.code);
  else editor.run(unlistedFix(finding, fix.title));
}

/** Makes the safe fixes of one rule, or of all. */
export async function fixAll(desk: Desk, { format }: FileReport, rule?: string): Promise<void> {
  if (!mayFix(desk)) return;
  const before = desk.current();
  try {
    const { text } = await engineFor("fix").run({
      operation: "fix",
      files: before.files,
      options: { only: activeFile(before).name, output: "json", format: format ?? undefined, select: rule },
    });
    const result: FixResult = JSON.parse(text);
    const [fixed] = result.files;
    // What was typed in the meantime is worth more than the fix.
    if (fixed && desk.current() === before) desk.edit(fixed.text, "Fixed");
  } catch (error) {
    desk.tell((error as Error).message);
  }
}
