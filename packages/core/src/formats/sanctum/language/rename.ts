// The reasons not to rename a table.

import { Budget } from "../../../base/budget.js";
import { Refusal } from "../../../base/refusal.js";
import { rewrite } from "../../../base/rewrite.js";
import { replace } from "../../../base/span.js";
import { clipped, quoted } from "../../../base/words.js";
import { sanctumDetector } from "../detect.js";
import { ownEntries } from "../model/calls.js";
import type { FileSet } from "../model/file-set.js";
import { DEFAULT_ENTRY, Grammar } from "../model/grammar.js";
import { isNameLike } from "../syntax/names.js";
import { type FileSpan, lineOf } from "../syntax/records.js";
import type { Mention } from "./places.js";
import { mentionsNamed, type Scope, seedsOf } from "./scope.js";

const USES: Record<Mention["role"], string> = {
  table: "is already a table",
  directive: "is already set by a directive",
  call: "is already called",
  key: "is already the key of an entry",
};

export function refuseUnsafeRename(old: string, name: string, scope: Scope, set: FileSet): void {
  const reason =
    unwritable(name) ??
    unreadable(scope, set) ??
    collision(name, scope, set) ??
    lostEntry(old, name, scope, set) ??
    lostFormat(name, scope);
  if (reason) throw new Refusal("invalid", reason);
}

function unwritable(name: string): string | undefined {
  if (name === "COMMA") return "COMMA is built in: <COMMA> stands for a comma in vocabulary files.";
  return isNameLike(name) ? undefined : `${quoted(name)} cannot name a table. Write one word of capitals and digits.`;
}

function unreadable({ files, entries }: Scope, set: FileSet): string | undefined {
  const sources = new Set(Array.from(entries, ({ source }) => source));
  const configurations = set.configurations().filter(({ source }) => sources.has(source));
  const file = [...files, ...configurations].find((it) => it.hasUnevenIndents);
  return file && `The indents of ${file.source.name} are uneven, so its names cannot be told. Correct them first.`;
}

function collision(name: string, { files, entries, mentions }: Scope, set: FileSet): string | undefined {
  const inUse = (role: Mention["role"], place: FileSpan): string =>
    `${clipped(name)} ${USES[role]}, on line ${lineOf(place)} of ${place.source.name}. Choose another name.`;
  const uses = [...files].flatMap((file) => [...mentionsNamed(name, file)]);
  const use = uses.find(({ role }) => role === "table") ?? uses[0];
  if (use) return inUse(use.role, use);
  // The keys of one configuration must differ, whatever files they list.
  const edited = new Set(mentions.map(({ source }) => source));
  const rival = set
    .configurations()
    .flatMap((file) => file.entries)
    .find((entry) => entry.key.name === name && (entries.has(entry) || edited.has(entry.source)));
  return rival && inUse("key", rival.key);
}

/** A file that is run by itself starts from tables that it finds by their names. */
function lostEntry(old: string, name: string, { files, entries }: Scope, set: FileSet): string | undefined {
  const startedByKey = new Set([...entries].flatMap((entry) => (entry.key.name === old ? seedsOf(entry, set) : [])));
  for (const file of files) {
    const grammar = new Grammar([file], new Budget(set.budget.limits));
    if (!grammar.tables.has(old)) continue;
    const { defaultEntry = old, firstTable } = grammar;
    const starts = `Results of ${file.source.name} start from`;
    if (old === DEFAULT_ENTRY && !(startedByKey.has(file) && firstTable === old)) {
      return `${starts} ${old} because of its name, so it must keep that name.`;
    }
    if (name === DEFAULT_ENTRY && defaultEntry !== old) {
      return `${starts} ${clipped(defaultEntry)}, and a table named ${name} would take its place.`;
    }
    const isOwnEntry = entries.size === 0 && old !== defaultEntry && ownEntries(grammar).includes(old);
    if (isOwnEntry && !name.startsWith(DEFAULT_ENTRY)) {
      return `${starts} ${clipped(old)} because its name begins with ${DEFAULT_ENTRY}, so the new name must too.`;
    }
  }
  return undefined;
}

/** A file that has no calls, and that no configuration lists, may be recognised by its names alone. */
function lostFormat(name: string, { files, entries, mentions }: Scope): string | undefined {
  const [file] = files;
  if (file === undefined || entries.size > 0) return undefined;
  const { source } = file;
  const edits = mentions.map((mention) => replace(mention, name)).sort((a, b) => a.start - b.start);
  const { text } = rewrite(source.text, edits);
  if (sanctumDetector.detect(text) > 0 || sanctumDetector.detect(source.text) === 0) return undefined;
  return `With that name, nothing would show that ${source.name} is a seed file, and it would no longer be checked.`;
}
