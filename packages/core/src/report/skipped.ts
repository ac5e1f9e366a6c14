import { listed } from "../base/words.js";
import type { SkippedFile } from "../files/skipped.js";
import { REPORT_CUTOFFS } from "./limits.js";

/** One line for each reason, the files that were needed first: `a.png and b.png: it is not text`. */
export function skippedByReason(files: readonly SkippedFile[]): { line: string; needed: boolean }[] {
  return [true, false].flatMap((needed) => {
    const namesByReason = new Map<string, string[]>();
    for (const { name, reason } of files.filter((file) => file.needed === needed)) {
      const names = namesByReason.get(reason) ?? [];
      namesByReason.set(reason, names);
      names.push(name);
    }
    return Array.from(namesByReason, ([reason, names]) => ({
      line: `${listed(names, "and", needed ? names.length : REPORT_CUTOFFS.skippedNamed.value)}: ${reason}`,
      needed,
    }));
  });
}
