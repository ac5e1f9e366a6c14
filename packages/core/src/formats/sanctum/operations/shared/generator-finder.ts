// Finds the generator that a request names, and refuses one that cannot run.

import { Refusal } from "../../../../base/refusal.js";
import type { Source } from "../../../../base/source.js";
import { didYouMean } from "../../../../base/suggest.js";
import { waysOut } from "../../../../base/ways-out.js";
import { capitalised, clipped, listed, quoted } from "../../../../base/words.js";
import { OPENING_CUTOFFS } from "../../limits.js";
import { ownEntries } from "../../model/calls.js";
import { type EntryFault, linkEntry } from "../../model/entries.js";
import type { FileSet } from "../../model/file-set.js";
import type { Body, Generator, GeneratorName } from "../../model/generator.js";
import type { ConfigurationFile, DataFile, Entry, SanctumFile } from "../../syntax/records.js";
import { entryNamed, fileNamed, selectorsOf, tableNamed } from "./selection.js";

/** The refusals that the rules word. They are passed in, so that a web page need not bundle the rules. */
export interface Wording {
  refuseIfUndecodable(source: Source): void;
  describeEntryFault(fault: EntryFault, entry: Entry, set: FileSet): { message: string; help?: string | undefined };
}

export interface ListedGenerator extends GeneratorName {
  /** The value of the `entry` option that runs this one and no other. */
  readonly selector: string | null;
  /** The seed or vocabulary files that it runs, as far as they are in the set. */
  uses(): Source[];
  /** Refuses if it cannot run. */
  open(): Generator;
}

/** Every generator in a set. */
export function* findGenerators(set: FileSet, wording: Wording): Iterable<ListedGenerator> {
  const unlisted = new Set(set.unlistedFiles());
  for (const file of set.files()) {
    const { source } = file;
    if (file.kind === "configuration") {
      for (const [entry, selector] of selectorsOf(file.entries)) {
        yield {
          source,
          entry: entry.key.name,
          label: entry.label,
          selector,
          uses: () => entry.files.flatMap((name) => set.resolve(name)[0]?.source ?? []),
          open: () => fromEntry(set, file, entry, wording),
        };
      }
    } else if (unlisted.has(file)) {
      for (const entry of entriesOf(set.bodyOf([file]))) {
        yield {
          source,
          entry,
          label: null,
          selector: entry,
          uses: () => [source],
          open: () => fromFile(set, file, entry ?? undefined, wording),
        };
      }
    }
  }
}

function entriesOf(body: Body): (string | null)[] {
  if (body.kind === "seed") return ownEntries(body);
  return body.lacks ? [] : [null];
}

/** The generator that the options name, or the only one that they can mean. */
export function findGenerator(
  set: FileSet,
  fileName: string | undefined,
  entry: string | undefined,
  wording: Wording,
): Generator {
  const file = fileName === undefined ? obviousFile(set) : fileNamed(set.members, fileName).syntax;
  if (file.kind !== "configuration") return fromFile(set, file, entry, wording);
  const { entries, source } = file;
  const chosen = entry === undefined ? entries[0] : entryNamed(entries, entry);
  if (chosen) return fromEntry(set, file, chosen, wording);
  const keys = entries.map(({ key }) => key.name);
  throw noSuchEntry(source, entry, keys);
}

function obviousFile(set: FileSet): SanctumFile {
  const [askedFor, another] = set.members.filter(({ source }) => !source.incidental);
  if (askedFor && !another) return askedFor.syntax;
  const candidates = [...set.configurations(), ...set.unlistedFiles()];
  if (candidates[0] && candidates.length === 1) return candidates[0];
  const names = candidates.map(({ source }) => clipped(source.name));
  throw invalid(
    `This set has several generators, in ${listed(names, "and", OPENING_CUTOFFS.filesNamed.value)}. ` +
      "Name a file with `generator`; `sanctum list` shows them all.",
  );
}

function fromEntry(set: FileSet, file: ConfigurationFile, entry: Entry, wording: Wording): Generator {
  refuseUnevenIndents(file);
  const { body, faults } = linkEntry(entry, set);
  const [fault] = faults;
  if (body && !fault) {
    refuseUnreadable(body, wording);
    const name = { source: file.source, entry: entry.key.name, label: entry.label };
    return body.kind === "seed" ? { ...name, kind: "seed", body } : { ...name, kind: "vocabulary", body };
  }
  const { message = "", help = "" } = fault ? wording.describeEntryFault(fault, entry, set) : {};
  throw invalid(`Cannot run ${clipped(entry.key.name)}: ${message}. ${capitalised(help).replace(/[^?]$/, "$&.")}`);
}

function fromFile(set: FileSet, file: DataFile, entry: string | undefined, wording: Wording): Generator {
  const { source } = file;
  const name = quoted(source.name);
  const body = set.bodyOf([file]);
  refuseUnreadable(body, wording);
  if (body.kind === "seed") {
    const table = entry === undefined ? body.defaultEntry : tableNamed(body.tables, entry);
    if (table === undefined) throw noSuchEntry(source, entry, [...body.tables.keys()]);
    return { kind: "seed", source, entry: table, label: null, body };
  }
  if (body.lacks) {
    throw body.files.every(({ isFragment }) => isFragment)
      ? invalid(`${name} is a fragment: it has no ${body.lacks}. Run the configuration that lists it.`)
      : invalid(`None of the ${body.lacks} of ${name} can be read; ${waysOut.check} to see why.`);
  }
  if (entry !== undefined) throw invalid(`${name} is a vocabulary file, which has no entries. Leave \`entry\` out.`);
  return { kind: "vocabulary", source, entry: null, label: null, body };
}

function refuseUnreadable({ files }: Body, wording: Wording): void {
  for (const file of files) {
    wording.refuseIfUndecodable(file.source);
    refuseUnevenIndents(file);
  }
}

function refuseUnevenIndents({ source, hasUnevenIndents }: SanctumFile): void {
  if (!hasUnevenIndents) return;
  throw invalid(`${quoted(source.name)} is indented with uneven spaces, so it cannot be read. Indent it with tabs.`);
}

function noSuchEntry({ name }: Source, wanted: string | undefined, known: readonly string[]): Refusal {
  if (wanted === undefined || known.length === 0) {
    return invalid(`${quoted(name)} has no table or entry to start from; ${waysOut.check} to see why.`);
  }
  const names = known.map((it) => clipped(it));
  const choices = listed(names, "and", OPENING_CUTOFFS.entriesNamed.value);
  return invalid(`${quoted(name)} has no entry ${quoted(wanted)}.${didYouMean(wanted, known)} It has ${choices}.`);
}

function invalid(message: string): Refusal {
  return new Refusal("invalid", message);
}
