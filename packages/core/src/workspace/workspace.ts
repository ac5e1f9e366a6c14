import type { Budget } from "../base/budget.js";
import type { Source } from "../base/source.js";
import type { Format } from "../contract/format.js";
import { DEFAULT_SETTINGS, type FileSettings } from "../files/configuration/settings.js";
import { Document, type FileId } from "./document.js";
import { ListedNames } from "./listed-names.js";

/** A set of files that keeps what it has parsed. Setting one file again costs the parse of that file alone. */
export class Workspace {
  readonly formats: readonly Format[];
  /** What the parsed files take of the limits, all together. */
  readonly budget: Budget;
  private readonly byId = new Map<FileId, Document>();
  private resolved: readonly Document[] | undefined;

  constructor(formats: readonly Format[], budget: Budget) {
    this.formats = formats;
    this.budget = budget;
  }

  /** Adds a file, or replaces it in its place. Left out, its settings stay as they were. */
  set(id: FileId, source: Source, settings?: FileSettings): void {
    const kept = settings ?? this.byId.get(id)?.settings ?? DEFAULT_SETTINGS;
    this.keep(new Document(id, source, kept, this.formats, this.budget));
  }

  /** Sets a file that is a document already, with whatever it has parsed. */
  keep(document: Document): void {
    this.byId.get(document.id)?.close();
    this.byId.set(document.id, document);
    this.resolved = undefined;
  }

  get(id: FileId): Document | undefined {
    return this.byId.get(id);
  }

  remove(id: FileId): void {
    this.byId.get(id)?.close();
    this.byId.delete(id);
    this.resolved = undefined;
  }

  /**
   * The files, in the order in which they were added. One that another file lists is read in that file's format if it
   * has none of its own, and is there even if it was excluded.
   */
  get documents(): readonly Document[] {
    this.resolved ??= this.resolve();
    return this.resolved;
  }

  private resolve(): Document[] {
    const all = [...this.byId.values()];
    const isSettled = ({ source, format }: Document): boolean => !source.origin.excluded && format !== undefined;
    if (all.every(isSettled)) return all;
    const listed = new ListedNames(all);
    for (const document of all.filter(isSettled)) listed.addFrom(document);
    return all.flatMap((document) => {
      const format = listed.formatOf(document);
      if (format === undefined) return document.source.origin.excluded ? [] : document;
      return document.format ? document : document.readAs(format);
    });
  }
}
