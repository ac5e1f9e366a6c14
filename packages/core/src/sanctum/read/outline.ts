import type { Budget } from "../../limits.js";
import { type Reporter, SILENT } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { spaceBeforeTab, spaceIndent, unevenIndent } from "../rules/indent.js";
import { type OutlineLine, outline, spaceIndentOf } from "./lines.js";
import { spendOnLine } from "./parts.js";

export interface Outline {
  readonly lines: Iterable<OutlineLine>;
  readonly garbled: boolean;
  /** Silent when the file is garbled, since all else that is found would follow from that. */
  readonly reporter: Reporter;
}

/** Starts on a seed or configuration file, and reports what is wrong with its indents. */
export function readOutline(source: Source, reporter: Reporter, budget: Budget): Outline {
  const indent = spaceIndentOf(source.text);
  if (indent?.uneven) reporter.report(unevenIndent, indent.uneven, () => unevenIndent.details(indent));
  else if (indent) reporter.report(spaceIndent, indent.first, () => spaceIndent.details(source, indent));

  function* lines(): Iterable<OutlineLine> {
    for (const line of outline(source.text, indent)) {
      spendOnLine(budget, line);
      if (line.straySpaces > 0) {
        const spaces = { start: line.lineStart, end: line.lineStart + line.straySpaces };
        reporter.report(spaceBeforeTab, spaces, () => spaceBeforeTab.details(spaces));
      }
      yield line;
    }
  }
  const garbled = indent?.uneven !== undefined;
  return { lines: lines(), garbled, reporter: garbled ? SILENT : reporter };
}
