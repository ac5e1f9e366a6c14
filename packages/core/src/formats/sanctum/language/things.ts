import { holds } from "../../../base/span.js";
import type { Located, NamedThing } from "../../../contract/language.js";
import type { FileSet } from "../model/file-set.js";
import type { ConfigurationFile, Entry, Name, SanctumFile, SeedFile } from "../syntax/records.js";
import { listedFile } from "./listed-files.js";
import { type Mention, mentionsIn, pointAt } from "./places.js";
import { refuseUnsafeRename } from "./rename.js";
import { joinedWith, mentionsNamed, scopeOf, seedsOf } from "./scope.js";

export function thingAt(file: SanctumFile, set: FileSet, offset: number): NamedThing | undefined {
  if (file.kind === "configuration") return inConfiguration(file, set, offset);
  if (file.kind === "vocabulary") return undefined;
  const mention = [...mentionsIn(file, pointAt(offset))].find((it) => holds(it, offset));
  return mention && tableNamed(mention, file, set);
}

function inConfiguration({ entries }: ConfigurationFile, set: FileSet, offset: number): NamedThing | undefined {
  const entry = entries.findLast(({ key }) => key.start <= offset);
  if (entry === undefined) return undefined;
  const name = entry.files.find((it) => holds(it, offset));
  if (name) return listedFile(name, set);
  // The key of a vocabulary entry names nothing.
  return holds(entry.key, offset) && seedsOf(entry, set).length > 0 ? tableNamed(entry.key, entry, set) : undefined;
}

function tableNamed({ name, start, end }: Name, from: SeedFile | Entry, set: FileSet): NamedThing {
  return {
    start,
    end,
    occurrences: () =>
      scopeOf(name, from, set).mentions.map((mention) => ({
        ...placeOf(mention),
        isDefinition: mention.role === "table" || mention.role === "directive",
      })),
    definitions(): Located[] {
      const files = "key" in from ? [...new Set(seedsOf(from, set))] : joinedWith(from, set);
      const mentions = files.flatMap((file) => [...mentionsNamed(name, file)]);
      const role = mentions.some((it) => it.role === "table") ? "table" : "directive";
      return mentions.filter((it) => it.role === role).map(placeOf);
    },
    rename(newName) {
      if (newName === name) return [];
      const scope = scopeOf(name, from, set);
      refuseUnsafeRename(name, newName, scope, set);
      return scope.mentions.map((mention) => ({ ...placeOf(mention), text: newName }));
    },
  };
}

function placeOf({ source, start, end }: Mention): Located {
  return { source, start, end };
}
