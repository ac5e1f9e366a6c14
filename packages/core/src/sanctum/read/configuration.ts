import type { Budget } from "../../limits.js";
import type { Reporter } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import type { ConfigurationFile, Entry, Name } from "../model/files.js";
import { misplacedLine, strayLine } from "../rules/indent.js";
import { trimmed } from "./lines.js";
import { readOutline } from "./outline.js";
import { spendOn } from "./parts.js";

const PARENTS = ["", "label", "key"];

/** A name that cannot lead out of the configuration's folder. */
export function isBareName(name: string): boolean {
  return !/[/\\:\0]|^\.\.?$/.test(name);
}

/** Each file name that the configurations list, once. */
export function namesListedIn(configurations: readonly ConfigurationFile[]): string[] {
  const entries = configurations.flatMap((file) => file.entries);
  return [...new Set(entries.flatMap(({ files }) => files.map(({ name }) => name)))];
}

export function readConfiguration(source: Source, fileReporter: Reporter, budget: Budget): ConfigurationFile {
  const { lines, garbled, reporter } = readOutline(source, fileReporter, budget);
  const entries: Entry[] = [];
  let label: Name | undefined;
  let entry: Entry | undefined;
  let skipBelow = Number.POSITIVE_INFINITY;
  const closeLabel = (): void => {
    if (label && !entry)
      reporter.report(strayLine, label, () => strayLine.details("this label has no key under it, so it is no entry"));
  };

  for (const line of lines) {
    const { depth } = line;
    if (line.blank || depth > skipBelow) continue;
    skipBelow = Number.POSITIVE_INFINITY;
    const { start, end } = trimmed(source.text, line.start, line.end);
    const name = { source, start, end, name: source.text.slice(start, end) };
    if (depth === 0) {
      closeLabel();
      label = name;
      entry = undefined;
    } else if (depth === 1 && label) {
      spendOn(budget, "table");
      entry = { source, start: label.start, end: label.end, label: label.name, key: name, files: [] };
      entries.push(entry);
    } else if (depth === 2 && entry) {
      spendOn(budget, "call");
      entry.files.push(name);
    } else {
      skipBelow = depth;
      reporter.report(misplacedLine, name, () => misplacedLine.details(depth, PARENTS));
    }
  }
  closeLabel();
  return { kind: "configuration", source, entries, garbled };
}
