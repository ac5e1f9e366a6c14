import type { Budget } from "../../../base/budget.js";
import { baseName, folderOf } from "../../../base/paths.js";
import type { Source } from "../../../base/source.js";
import type { ParsedFile } from "../../../contract/format.js";
import { SANCTUM_LIMITS } from "../limits.js";
import { namesListedIn } from "../syntax/configuration.js";
import { kindOf } from "../syntax/kind.js";
import { isBareName } from "../syntax/names.js";
import type { ConfigurationFile, DataFile, Name, SanctumFile } from "../syntax/records.js";
import type { Body } from "./generator.js";
import { Grammar } from "./grammar.js";
import { Lexicon } from "./lexicon.js";
import { addTo } from "./lists.js";
import { TypoFinder } from "./typo-finder.js";

export type SetMember = ParsedFile<SanctumFile>;

/** Comparing two files' folders and names costs about this many of the simplest steps. */
const STEPS_PER_NAMESAKE = 8;

/** Finds the files of a set by name, and joins them. A file's syntax is asked for only when it is needed. */
export class FileSet {
  readonly members: readonly SetMember[];
  readonly budget: Budget;
  private readonly positions = new Map<Source, number>();
  private readonly byName = new Map<string, SetMember[]>();
  private readonly bodies = new Map<string, Body>();
  /** By configuration, and then by name. */
  private readonly resolved = new Map<Source, Map<string, readonly SetMember[]>>();
  private knownListedNames: readonly string[] | undefined;
  private knownListed: ReadonlySet<SetMember> | undefined;
  private typos: TypoFinder | undefined;

  constructor(members: readonly SetMember[], budget: Budget) {
    this.members = members;
    this.budget = budget;
    for (const [position, member] of members.entries()) {
      this.positions.set(member.source, position);
      addTo(this.byName, baseName(member.source.name).toLowerCase(), member);
    }
  }

  /** This parses them all. */
  files(): SanctumFile[] {
    return this.members.map(({ syntax }) => syntax);
  }

  configurations(): ConfigurationFile[] {
    const members = this.members.filter(({ source }) => kindOf(source) === "configuration");
    return members.map(({ syntax }) => syntax).filter((file) => file.kind === "configuration");
  }

  /** The files that a listed name may mean. Copies of one file leave nothing to choose, and count as one. */
  resolve({ name, source }: Pick<Name, "name" | "source">): readonly SetMember[] {
    const byName = this.resolved.get(source) ?? new Map<string, readonly SetMember[]>();
    const known = byName.get(name);
    if (known) return known;
    const all = this.resolveWithCopies({ name, source });
    const found = all.every((other) => other.source.text === all[0]?.source.text) ? all.slice(0, 1) : all;
    this.resolved.set(source, byName.set(name, found));
    return found;
  }

  /** The files of that name beside the configuration, or else any. Case only breaks ties. */
  resolveWithCopies({ name, source }: Pick<Name, "name" | "source">): SetMember[] {
    const namesakes = isBareName(name) ? (this.byName.get(name.toLowerCase()) ?? []) : [];
    this.budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_NAMESAKE * namesakes.length);
    const beside = namesakes.filter((other) => folderOf(other.source.name) === folderOf(source.name));
    const nearest = beside.length > 0 ? beside : this.apartFromCopies(namesakes, source);
    const exact = nearest.filter((other) => baseName(other.source.name) === name);
    return exact.length > 0 ? exact : nearest;
  }

  /** Each file name that the set's configurations list. */
  listedNames(): readonly string[] {
    this.knownListedNames ??= namesListedIn(this.configurations());
    return this.knownListedNames;
  }

  fileNameMeantBy(typo: string): string | undefined {
    this.typos ??= new TypoFinder(this.members.map(({ source }) => baseName(source.name)));
    return this.typos.meantBy(typo);
  }

  /** Whether any configuration lists a file. */
  isListed(member: SetMember): boolean {
    this.knownListed ??= new Set(
      this.configurations().flatMap((file) =>
        namesListedIn([file]).flatMap((name) => this.resolve({ name, source: file.source })),
      ),
    );
    return this.knownListed.has(member);
  }

  /** The seed and vocabulary files that no configuration lists. */
  unlistedFiles(among: readonly SetMember[] = this.members): DataFile[] {
    return among.flatMap((it) => (it.syntax.kind === "configuration" || this.isListed(it) ? [] : it.syntax));
  }

  /** Joins files of one kind. Entries that list the same files share the result. */
  bodyOf(files: readonly DataFile[]): Body {
    const key = files.map(({ source }) => this.positions.get(source)).join();
    const body = this.bodies.get(key) ?? this.join(files);
    this.bodies.set(key, body);
    return body;
  }

  /** A folder with a configuration of the same name is someone else's copy of the project, whose files are its own. */
  private apartFromCopies(files: readonly SetMember[], configuration: Source): SetMember[] {
    const copies = files.length > 0 ? (this.byName.get(baseName(configuration.name).toLowerCase()) ?? []) : [];
    this.budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_NAMESAKE * copies.length);
    const folders = new Set(copies.map(({ source }) => folderOf(source.name)));
    return files.filter(({ source }) => !folders.has(folderOf(source.name)));
  }

  private join(files: readonly DataFile[]): Body {
    const seeds = files.filter((file) => file.kind === "seed");
    const vocabularies = files.filter((file) => file.kind === "vocabulary");
    return seeds.length > 0 ? new Grammar([...new Set(seeds)], this.budget) : new Lexicon(vocabularies, this.budget);
  }
}
