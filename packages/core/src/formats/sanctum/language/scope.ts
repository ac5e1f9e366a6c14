// How far the name of a table reaches. It is one name in all the files of a generator. A file that has the name ties
// together all the generators that list it; a shared file that does not have it ties nothing.

import type { Source } from "../../../base/source.js";
import type { FileSet } from "../model/file-set.js";
import { addTo } from "../model/lists.js";
import { kindOf } from "../syntax/kind.js";
import type { Entry, SeedFile } from "../syntax/records.js";
import { type Mention, mentionOf, mentionsIn } from "./places.js";

export interface Scope {
  /** Every file of the generators, whether it has the name or not. */
  readonly files: ReadonlySet<SeedFile>;
  readonly entries: ReadonlySet<Entry>;
  readonly mentions: readonly Mention[];
}

/** The seed files that an entry lists. An entry that cannot run today counts too, since it may tomorrow. */
export function seedsOf({ files }: Pick<Entry, "files">, set: FileSet): SeedFile[] {
  return files
    .flatMap((name) => set.resolveWithCopies(name))
    .flatMap((file) => (kindOf(file.source) === "seed" && file.syntax.kind === "seed" ? file.syntax : []));
}

/** A file and those that any entry joins it with. */
export function joinedWith(file: SeedFile, set: FileSet): SeedFile[] {
  const entries = entriesBySource(set).get(file.source) ?? [];
  return [...new Set([file, ...entries.flatMap((entry) => seedsOf(entry, set))])];
}

/** `from` is a file that has the name, or an entry whose key it is. */
export function scopeOf(name: string, from: SeedFile | Entry, set: FileSet): Scope {
  const listers = entriesBySource(set);
  const files = new Set<SeedFile>();
  const entries = new Set<Entry>();
  const mentions: Mention[] = [];
  const addEntry = (entry: Entry): void => {
    if (entries.has(entry)) return;
    entries.add(entry);
    if (entry.key.name === name) mentions.push(mentionOf(entry.key, "key"));
    for (const file of seedsOf(entry, set)) files.add(file);
  };
  if ("key" in from) addEntry(from);
  else files.add(from);
  // The loop takes in the files that are added as it goes.
  for (const file of files) {
    const before = mentions.length;
    for (const mention of mentionsNamed(name, file)) mentions.push(mention);
    if (mentions.length > before) for (const entry of listers.get(file.source) ?? []) addEntry(entry);
  }
  return { files, entries, mentions };
}

export function* mentionsNamed(name: string, file: SeedFile): Iterable<Mention> {
  for (const mention of mentionsIn(file)) if (mention.name === name) yield mention;
}

function entriesBySource(set: FileSet): Map<Source, Entry[]> {
  const listers = new Map<Source, Entry[]>();
  for (const entry of set.configurations().flatMap(({ entries }) => entries)) {
    for (const name of entry.files) for (const { source } of set.resolveWithCopies(name)) addTo(listers, source, entry);
  }
  return listers;
}
