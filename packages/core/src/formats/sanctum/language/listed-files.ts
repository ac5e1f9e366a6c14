// The file names in a configuration.

import { Refusal } from "../../../base/refusal.js";
import type { FileLink, NamedThing, Occurrence } from "../../../contract/language.js";
import type { FileSet } from "../model/file-set.js";
import type { ConfigurationFile, Name } from "../syntax/records.js";

/** A name that may mean several files leads to none. */
export function* links({ entries }: ConfigurationFile, set: FileSet): Iterable<FileLink> {
  for (const name of entries.flatMap(({ files }) => files)) {
    const [file, namesake] = set.resolve(name);
    if (file && !namesake) yield { start: name.start, end: name.end, target: file.source };
  }
}

export function listedFile(name: Name, set: FileSet): NamedThing | undefined {
  const files = set.resolve(name);
  if (files.length === 0) return undefined;
  return {
    start: name.start,
    end: name.end,
    definitions: () => files.map(({ source }) => ({ source, start: 0, end: 0 })),
    *occurrences(): Iterable<Occurrence> {
      for (const other of set.configurations().flatMap(({ entries }) => entries.flatMap((entry) => entry.files))) {
        const { source, start, end } = other;
        if (set.resolve(other).some((file) => files.includes(file))) yield { source, start, end, isDefinition: false };
      }
    },
    rename(): never {
      throw new Refusal("invalid", "This is the name of a file. Rename the file itself, and then change this line.");
    },
  };
}
