import type { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import type { Group } from "../../../contract/format.js";
import { kindOf } from "../syntax/kind.js";
import type { DataFile, Entry, Kind, SanctumFile } from "../syntax/records.js";
import { CallGraph } from "./call-graph.js";
import { ownEntries } from "./calls.js";
import { type LinkedEntry, linkEntry } from "./entries.js";
import { FileSet, type SetMember } from "./file-set.js";
import type { Body } from "./generator.js";
import type { Grammar } from "./grammar.js";
import { type Growth, ringGrowth } from "./growth.js";
import type { Lexicon } from "./lexicon.js";
import { addTo, joinLists } from "./lists.js";
import { type UnsetReads, unsetReads } from "./unset-reads.js";
import type { Wording } from "./wording/findings.js";
import { wordingOf } from "./wording/wording.js";

/** A file that a configuration lists is checked as part of each entry that lists it, and any other alone. */
export function link(
  files: Group<SanctumFile>,
  budget: Budget,
  isWanted: (source: Source) => boolean = () => true,
): SanctumModel {
  const set = new FileSet(files, budget);
  const wanted = files.filter(({ source }) => isWanted(source));
  const judged = withJoinedSeeds(wanted, set);
  const entries = new Map<Entry, LinkedEntry>();
  const bodies: Body[] = [];
  for (const entry of readableEntries(set)) {
    const listsJudged = entry.files.some((name) => set.resolve(name).some((file) => judged.has(file)));
    if (!listsJudged && !isWanted(entry.source)) continue;
    const linked = linkEntry(entry, set);
    entries.set(entry, linked);
    if (listsJudged && linked.body) bodies.push(linked.body);
  }
  const unlisted = set.unlistedFiles(wanted);
  for (const file of unlisted) bodies.push(set.bodyOf([file]));
  const syntaxes = wanted.map(({ syntax }) => syntax);
  return new SanctumModel(set, syntaxes, bodies, entries, unlisted);
}

function readableEntries(set: FileSet): readonly Entry[] {
  return joinLists(set.configurations(), (file) => (file.hasUnevenIndents ? [] : file.entries));
}

/** What is said of an unreachable table depends on whether other generators reach the tables that it is joined with. */
function withJoinedSeeds(wanted: readonly SetMember[], set: FileSet): Set<SetMember> {
  const seeds = new Set(wanted.filter(({ source }) => kindOf(source) === "seed"));
  const judged = new Set(wanted);
  if (seeds.size === 0 || judged.size === set.members.length) return judged;
  for (const { files } of readableEntries(set)) {
    const joined = files.length > 1 ? files.flatMap((name) => set.resolve(name)) : [];
    if (joined.some((file) => seeds.has(file))) for (const file of joined) judged.add(file);
  }
  return judged;
}

/** The model of one generator's files, which leaves the rest of the set unparsed. */
export function linkGenerator(set: FileSet, body: Body): SanctumModel {
  return new SanctumModel(set, [...new Set<DataFile>(body.files)], [body], new Map(), []);
}

/** What the rules look at: the wanted files, and the entries and bodies that bear on them. */
export class SanctumModel {
  readonly set: FileSet;
  readonly files: readonly SanctumFile[];
  readonly entries: ReadonlyMap<Entry, LinkedEntry>;
  /** The files that no configuration lists. */
  readonly unlistedFiles: ReadonlySet<DataFile>;
  /** Those whose indents could be read. */
  readonly grammars: readonly Grammar[];
  /** Those that have both templates and words. */
  readonly lexicons: readonly Lexicon[];
  private readonly bodiesBySource = new Map<Source, Body[]>();
  private readonly listedKeys = new Map<Body, string[]>();
  private readonly knownGrowth = new Map<Grammar, Growth>();
  private readonly knownUnsetReads = new Map<Grammar, UnsetReads>();
  private readonly knownWording = new Map<Body, Wording>();
  private latestGraph: CallGraph | undefined;

  constructor(
    set: FileSet,
    files: readonly SanctumFile[],
    bodies: readonly Body[],
    entries: ReadonlyMap<Entry, LinkedEntry>,
    unlistedFiles: readonly DataFile[],
  ) {
    const checkable = [...new Set(bodies)].filter((it) => (it.kind === "seed" ? !it.hasUnevenIndents : !it.lacks));
    this.set = set;
    this.files = files;
    this.entries = entries;
    this.unlistedFiles = new Set(unlistedFiles);
    this.grammars = checkable.filter((body) => body.kind === "seed");
    this.lexicons = checkable.filter((body) => body.kind === "vocabulary");
    for (const body of checkable) for (const { source } of body.files) addTo(this.bodiesBySource, source, body);
    for (const [{ key }, { body }] of entries) if (body) addTo(this.listedKeys, body, key.name);
  }

  /** The files of one kind. Those with uneven indents are left out, since all that is found would follow from that. */
  filesOfKind<Wanted extends Kind>(kind: Wanted): Extract<SanctumFile, { kind: Wanted }>[] {
    return this.files.filter(
      (file): file is Extract<SanctumFile, { kind: Wanted }> => file.kind === kind && !file.hasUnevenIndents,
    );
  }

  /** The grammars or lexicons that a file is part of. */
  bodiesOf(source: Source): readonly Body[] {
    return this.bodiesBySource.get(source) ?? [];
  }

  isListed(grammar: Grammar): boolean {
    return this.listedKeys.has(grammar);
  }

  /** The tables that results start from: the keys of the entries that list it, if any do. */
  entryTablesOf(grammar: Grammar): string[] {
    const keys = this.listedKeys.get(grammar);
    return keys ? [...new Set(keys)].filter((name) => grammar.tables.has(name)) : ownEntries(grammar);
  }

  /** Only the latest is kept, since a set may join a large file into very many grammars. */
  graphOf(grammar: Grammar): CallGraph {
    if (this.latestGraph?.grammar !== grammar) this.latestGraph = new CallGraph(grammar);
    return this.latestGraph;
  }

  growthOf(grammar: Grammar): Growth {
    const growth =
      this.knownGrowth.get(grammar) ?? ringGrowth(this.graphOf(grammar), this.entryTablesOf(grammar), this.set.budget);
    this.knownGrowth.set(grammar, growth);
    return growth;
  }

  unsetReadsOf(grammar: Grammar): UnsetReads {
    const reads =
      this.knownUnsetReads.get(grammar) ??
      unsetReads(this.graphOf(grammar), this.entryTablesOf(grammar), this.set.budget);
    this.knownUnsetReads.set(grammar, reads);
    return reads;
  }

  wordingOf(body: Body): Wording {
    const wording =
      this.knownWording.get(body) ??
      wordingOf(body, body.kind === "seed" ? this.entryTablesOf(body) : [], this.set.budget);
    this.knownWording.set(body, wording);
    return wording;
  }
}
