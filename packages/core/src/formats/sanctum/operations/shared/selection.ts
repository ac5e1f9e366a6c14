// What the options `generator` and `entry` name. A name that fits several things equally well is refused.

import { baseName } from "../../../../base/paths.js";
import { Refusal } from "../../../../base/refusal.js";
import { didYouMean } from "../../../../base/suggest.js";
import { listed, quoted } from "../../../../base/words.js";
import { OPENING_CUTOFFS } from "../../limits.js";
import type { SetMember } from "../../model/file-set.js";
import type { Entry } from "../../syntax/records.js";

/** By its whole path, or else by the end of it, with or without `.txt`. */
export function fileNamed(files: readonly SetMember[], wanted: string): SetMember {
  const path = wanted.replaceAll("\\", "/");
  const parts = path.split("/").length;
  const nameOf = ({ source }: SetMember): string => source.name;
  const endingOf = (file: SetMember): string => nameOf(file).split(/[/\\]/).slice(-parts).join("/");
  const found = [
    named(files, wanted, nameOf),
    named(files, path, endingOf),
    named(files, path, (file) => endingOf(file).replace(/\.txt$/i, "")),
  ].find((matches) => matches.length > 0);
  const file = theOnly(found ?? [], wanted, nameOf, "generator");
  if (file) return file;
  const guess = didYouMean(wanted, files.map(nameOf).map(baseName));
  throw new Refusal(
    "invalid",
    `The set has no Sanctum file ${quoted(wanted)}.${guess} \`sanctum list\` shows its generators.`,
  );
}

export function tableNamed(names: Pick<ReadonlySet<string>, "has" | "keys">, wanted: string): string | undefined {
  return names.has(wanted) ? wanted : theOnly(named([...names.keys()], wanted, String), wanted, quoted, "entry");
}

/** By its key, which means the first entry that has it; or else by its label, or its position as in `#2`. */
export function entryNamed(entries: readonly Entry[], wanted: string): Entry | undefined {
  const key = tableNamed(new Set(entries.map((entry) => entry.key.name)), wanted);
  if (key !== undefined) return entries.find((entry) => entry.key.name === key);
  const selectors = selectorsOf(entries);
  const labelled = named(entries, wanted, ({ label }) => label);
  return (
    theOnly(labelled, wanted, (entry) => quoted(selectors.get(entry) ?? ""), "entry") ??
    entries.find((_, at) => positionName(at) === wanted)
  );
}

/** For each entry, the plainest name by which `entryNamed` finds it. */
export function selectorsOf(entries: readonly Entry[]): Map<Entry, string> {
  const keys = new Set(entries.map(({ key }) => key.name.toLowerCase()));
  const labelCounts = new Map<string, number>();
  for (const { label } of entries) labelCounts.set(label, (labelCounts.get(label) ?? 0) + 1);
  const taken = new Set<string>();
  const selectors = new Map<Entry, string>();
  for (const [at, entry] of entries.entries()) {
    const { key, label } = entry;
    const isLabelOwn = labelCounts.get(label) === 1 && !keys.has(label.toLowerCase());
    const otherName = isLabelOwn ? label : positionName(at);
    selectors.set(entry, taken.has(key.name) ? otherName : key.name);
    taken.add(key.name);
  }
  return selectors;
}

function positionName(at: number): string {
  return `#${at + 1}`;
}

/** The items with this very name, or else those with it in another letter case. */
function named<Item>(items: readonly Item[], wanted: string, nameOf: (item: Item) => string): Item[] {
  const exact = items.filter((item) => nameOf(item) === wanted);
  return exact.length > 0 ? exact : items.filter((item) => nameOf(item).toLowerCase() === wanted.toLowerCase());
}

function theOnly<Item>(
  matches: readonly Item[],
  wanted: string,
  describe: (item: Item) => string,
  option: "generator" | "entry",
): Item | undefined {
  if (matches.length < 2) return matches[0];
  const choices = listed(matches.map(describe), "or", OPENING_CUTOFFS.entriesNamed.value);
  throw new Refusal("invalid", `${quoted(wanted)} may mean ${choices}. Set \`${option}\` to one of those.`);
}
