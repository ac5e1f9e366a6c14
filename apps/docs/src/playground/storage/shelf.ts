import type { View } from "../../lib/share-link.js";
import { inBrief } from "../file-names.js";
import { freshId, isOwn, type Workspace } from "../workspace.js";
import { readLinkView, writeLinkView } from "./link-views.js";
import {
  deleteSet,
  keyOf,
  type Origin,
  readContents,
  readRevision,
  type Summary,
  writeLatest,
  writeRevision,
  writeView,
} from "./records.js";

const FULL =
  "This browser's storage is full, so your latest changes are not saved. Download your files, or discard a set.";
const BLOCKED =
  "This browser does not let the page store anything, so your work lasts only while it is open. Download your files.";
const STALLED =
  "This browser's storage does not answer, so your sets cannot be listed or saved yet. Download your files.";
const PATIENCE_MS = 5000;
const GONE =
  "This set is no longer in this browser's storage: it was discarded in another tab, or the site's data was cleared.";

/** A set that this tab has had open. */
interface Held {
  readonly workspace: Workspace;
  readonly summary: Summary;
  /** The revisions that the next save takes the place of. */
  revisions: readonly Summary[];
  state: "in a link" | "saving" | "saved" | "failed" | "exported";
}

export interface ShelfListener {
  onChange(): void;
  /** Another tab has changed this set too, so this tab's version goes on under a new id. */
  onSplit(id: string, newId: string): void;
}

/** The user's sets of files, and their views. What the browser will not store is held while the page is open. */
export class Shelf {
  listener: ShelfListener | undefined;
  /** What was open last, in any tab. */
  latest: Origin | undefined;
  hasUnreadable = false;
  private stored: readonly Summary[] = [];
  private views = new Map<string, View>();
  private readonly held = new Map<string, Held>();
  private failure: string | undefined;

  /** The newest first. */
  get sets(): Summary[] {
    const unsaved = [...this.held.values()].filter(({ state }) => state !== "saved");
    const outdated = new Set(unsaved.flatMap(({ revisions }) => revisions.map(keyOf)));
    const saved = this.stored.filter((summary) => !outdated.has(keyOf(summary)));
    return [...unsaved.map(({ summary }) => summary), ...saved].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Why work is not being stored. */
  get problem(): string | undefined {
    return this.failure;
  }

  /** Whether closing the page now could lose work. */
  get isAtRisk(): boolean {
    return this.inState("saving", "failed").length > 0;
  }

  summaryOf({ id }: Workspace): Summary | undefined {
    return this.held.get(id)?.summary;
  }

  isSaved({ id }: Workspace): boolean {
    const revision = this.held.get(id)?.summary.revision;
    return this.stored.some((summary) => summary.revision === revision);
  }

  /** Learns what other tabs have stored. If that takes long, it goes on in the background. */
  async refresh(): Promise<void> {
    if (this.failure === STALLED) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => {
        this.failure = STALLED;
        this.listener?.onChange();
        resolve();
      }, PATIENCE_MS);
      this.load().then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  private async load(): Promise<void> {
    try {
      const { summaries, views, latest, hasUnreadable } = await readContents();
      if (this.failure === STALLED) this.failure = undefined;
      this.stored = summaries;
      this.views = new Map([...views, ...this.views]);
      this.latest = latest;
      this.hasUnreadable = hasUnreadable;
    } catch (error) {
      this.fail(error);
    }
    this.listener?.onChange();
  }

  /** The revision of a set that is asked for, or else its newest. It throws, in words for the user, at a damaged one. */
  async read(id: string, revision?: string): Promise<{ workspace: Workspace; take(): void } | undefined> {
    await this.refresh();
    const held = this.held.get(id);
    const revisions = this.sets.filter((other) => other.id === id);
    const summary = revisions.find((other) => other.revision === revision) ?? revisions[0];
    if (held && (held.state !== "saved" || held.summary.revision === summary?.revision)) {
      return { workspace: held.workspace, take: () => undefined };
    }
    if (!summary) return undefined;
    const files = await readRevision(summary).catch(() => {
      throw new Error(`The stored copy of ${summary.title} cannot be read. It is left as it is.`);
    });
    const workspace = { id, files, active: 0 };
    // Only once it is on show may the next save take this revision's place.
    return { workspace, take: () => this.held.set(id, { workspace, summary, revisions: [summary], state: "saved" }) };
  }

  /** Stores a set, if its files have changed. */
  keep(workspace: Workspace): void {
    const held = this.held.get(workspace.id);
    if (workspace.example !== undefined || held?.workspace.files === workspace.files) return;
    if (isOwn(workspace)) this.save(workspace, held?.revisions ?? []);
    else this.held.set(workspace.id, { workspace, summary: summarise(workspace), revisions: [], state: "in a link" });
  }

  /** Tries again to store what could not be. */
  retry(): void {
    for (const { workspace, revisions } of this.inState("failed", "exported")) this.save(workspace, revisions);
  }

  /** Notes that a set that was saved is no longer stored, so that this tab has its only copy. */
  markGone({ id }: Workspace): void {
    const held = this.held.get(id);
    if (held?.state !== "saved" || this.stored.some((summary) => summary.id === id)) return;
    held.state = "failed";
    this.failure = GONE;
    this.listener?.onChange();
  }

  /** Notes that a set was downloaded or shared, so that it is safe even if it cannot be stored. */
  markExported({ id }: Workspace): void {
    const held = this.held.get(id);
    if (held?.state === "failed") held.state = "exported";
  }

  async discard(id: string): Promise<void> {
    const revisions = this.held.get(id)?.revisions ?? [];
    this.held.delete(id);
    this.views.delete(id);
    this.unlist(revisions);
    this.listener?.onChange();
    await deleteSet(id, revisions).then(
      () => {
        this.unlist(revisions);
        this.noteSuccess();
      },
      (error) => this.fail(error),
    );
    this.retry();
    this.listener?.onChange();
  }

  viewOf({ id, example, link }: Workspace): View | undefined {
    return link === undefined ? this.views.get(example ?? id) : (this.views.get(id) ?? readLinkView(id));
  }

  keepView({ id, example, link }: Workspace, view: View): void {
    this.views.set(example ?? id, view);
    const write = link === undefined ? writeView : writeLinkView;
    write(example ?? id, view).catch((error) => this.fail(error));
  }

  /** Makes it the set that a new tab opens. */
  markLatest(workspace: Workspace): void {
    if (workspace.link === undefined) writeLatest(workspace).catch((error) => this.fail(error));
  }

  private async save(workspace: Workspace, outdated: readonly Summary[]): Promise<void> {
    const summary = summarise(workspace);
    const held: Held = { workspace, summary, revisions: [...outdated, summary], state: "saving" };
    this.held.set(workspace.id, held);
    try {
      const hasRival = await writeRevision(summary, workspace.files, outdated);
      this.unlist(held.revisions);
      this.stored = [...this.stored, summary];
      held.revisions = [summary];
      held.state = "saved";
      this.noteSuccess();
      if (hasRival && this.held.get(workspace.id) === held) this.split(held);
    } catch (error) {
      held.state = "failed";
      this.fail(error);
    }
    this.listener?.onChange();
  }

  private split({ workspace, revisions }: Held): void {
    const id = freshId();
    this.held.delete(workspace.id);
    this.save({ ...workspace, id }, revisions).then(() => this.refresh());
    this.listener?.onSplit(workspace.id, id);
  }

  private unlist(revisions: readonly Summary[]): void {
    const keys = new Set(revisions.map(keyOf));
    this.stored = this.stored.filter((summary) => !keys.has(keyOf(summary)));
  }

  private inState(...states: Held["state"][]): Held[] {
    return [...this.held.values()].filter(({ state }) => states.includes(state));
  }

  private noteSuccess(): void {
    if (this.inState("failed", "exported").length === 0) this.failure = undefined;
  }

  private fail(error: unknown): void {
    this.failure = error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    this.listener?.onChange();
  }
}

function summarise(workspace: Workspace): Summary {
  const names = workspace.files.map(({ name }) => name);
  return { id: workspace.id, revision: freshId(), title: inBrief(names, 1), savedAt: Date.now() };
}
