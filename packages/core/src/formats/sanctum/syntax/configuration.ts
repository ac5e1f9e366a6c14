import type { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import { commentsIn, trimmed } from "./lines.js";
import { isListedFileName } from "./names.js";
import { type Levels, Outline } from "./outline.js";
import { spendOn } from "./parts.js";
import type { ConfigurationFile, Entry, Name } from "./records.js";

const LEVELS: Levels = {
  deepest: 2,
  keepsBlank: () => false,
  confirms: (content, depth) => depth < 2 || isListedFileName(content),
};

/** Each file name that the configurations list, once. */
export function namesListedIn(configurations: readonly ConfigurationFile[]): string[] {
  const entries = configurations.flatMap((file) => file.entries);
  return [...new Set(entries.flatMap(({ files }) => files.map(({ name }) => name)))];
}

export function parseConfiguration(source: Source, budget: Budget): ConfigurationFile {
  const outline = new Outline(source, LEVELS, budget);
  const entries: Entry[] = [];
  let label: Name | undefined;
  /** Those of the label's latest key. */
  let files: Name[] | undefined;
  const closeLabel = (): void => {
    if (label && !files) outline.faults.add("label-without-key", label);
  };

  while (outline.advance()) {
    const { line } = outline;
    const { depth } = line;
    const { start, end } = trimmed(source.text, line.start, line.end);
    const name = { source, start, end, name: source.text.slice(start, end) };
    if (depth === 0) {
      closeLabel();
      label = name;
      files = undefined;
    } else if (depth === 1 && label) {
      spendOn(budget, "table");
      files = [];
      entries.push({ source, start: label.start, end: label.end, label: label.name, key: name, files });
    } else if (depth === 2 && files) {
      spendOn(budget, "call");
      files.push(name);
    }
  }
  closeLabel();
  const { faults, hasUnevenIndents, skipped } = outline;
  const comments = commentsIn(source.text);
  return { kind: "configuration", source, comments, faults, hasUnevenIndents, skippedLines: skipped.length, entries };
}
