// Version 1 of what the playground keeps in IndexedDB. The manual's page on the playground describes it.
//
// A set's records are never rewritten. Each save adds a revision under a new key and deletes the ones that this tab
// read or wrote before. So no tab can overwrite another's work, and nothing that could not be read is ever deleted.
// A save needs no read first, which lets one that starts as the page closes still finish.

import { createStore, delMany, get, promisifyRequest, set, type UseStore } from "idb-keyval";
import * as z from "zod/mini";
import { View } from "../../lib/share-link.js";
import { type OpenFile, readAs, withText } from "../open-file.js";

const connect = (): UseStore => createStore("lorecheck", "playground");
let connection = connect();

/** A tab that kept its connection would hold up one that upgrades or deletes the database. */
const store: UseStore = (mode, use) =>
  connection(mode, (records) => {
    const { db } = records.transaction;
    db.onversionchange = () => {
      db.close();
      connection = connect();
    };
    return use(records);
  });

const VERSION = "v1/";
const SUMMARIES = `${VERSION}summary/`;
const FILES = `${VERSION}files/`;
const VIEWS = `${VERSION}view/`;
const LATEST = `${VERSION}latest`;

/** Milliseconds since 1970, within what a `Date` can hold. */
const Time = z.number().check(z.gte(0), z.lte(8.64e15));
const Summary = z.object({ id: z.string(), revision: z.string(), title: z.string(), savedAt: Time });
/** One revision of a set, without its files. */
export type Summary = z.infer<typeof Summary>;

export const Origin = z.object({ id: z.string(), example: z.optional(z.string()) });
/** What is needed to open a set again. */
export type Origin = z.infer<typeof Origin>;

const Original = z.object({ bytes: z.instanceof(Uint8Array<ArrayBuffer>), encoding: z.string() });
const StoredFile = z.union([
  z.object({ name: z.string(), text: z.string(), original: z.optional(Original) }),
  z.object({ name: z.string(), text: z.optional(z.undefined()), original: Original }),
]);
type StoredFile = z.infer<typeof StoredFile>;
const StoredFiles = z.array(StoredFile).check(z.minLength(1));

export interface Contents {
  readonly summaries: readonly Summary[];
  /** By a set's id, or an example's name. */
  readonly views: ReadonlyMap<string, View>;
  readonly latest: Origin | undefined;
  /** Whether there are sets that are damaged, or of a later version. */
  readonly hasUnreadable: boolean;
}

export function keyOf({ id, revision }: Summary): string {
  return `${id}/${revision}`;
}

/** All but the files themselves. */
export async function readContents(): Promise<Contents> {
  return store("readonly", async (records) => {
    const [keys, stored, viewKeys, storedViews, latest] = await Promise.all([
      promisifyRequest(records.getAllKeys()),
      promisifyRequest(records.getAll(startingWith(SUMMARIES))),
      promisifyRequest(records.getAllKeys(startingWith(VIEWS))),
      promisifyRequest(records.getAll(startingWith(VIEWS))),
      promisifyRequest(records.get(LATEST)),
    ]);
    const summaries = stored.flatMap((value) => Summary.safeParse(value).data ?? []);
    const views = new Map<string, View>();
    for (const [position, key] of viewKeys.entries()) {
      const { data } = View.safeParse(storedViews[position]);
      if (data) views.set(String(key).slice(VIEWS.length), data);
    }
    const hasUnreadable = summaries.length < stored.length || keys.some((key) => !String(key).startsWith(VERSION));
    return { summaries, views, latest: Origin.safeParse(latest).data, hasUnreadable };
  });
}

/** It fails if they are damaged. */
export async function readRevision(summary: Summary): Promise<OpenFile[]> {
  return Promise.all(StoredFiles.parse(await get(FILES + keyOf(summary), store)).map(fromStored));
}

/** Stores a revision in the place of others. It tells whether the set has yet another, which another tab saved. */
export async function writeRevision(
  summary: Summary,
  files: readonly OpenFile[],
  outdated: readonly Summary[],
): Promise<boolean> {
  return store("readwrite", async (records) => {
    records.put(files.map(toStored), FILES + keyOf(summary));
    records.put(summary, SUMMARIES + keyOf(summary));
    for (const key of keysOf(outdated)) records.delete(key);
    const revisions = records.count(startingWith(`${SUMMARIES}${summary.id}/`));
    await commit(records);
    return revisions.result > 1;
  });
}

export async function deleteSet(id: string, revisions: readonly Summary[]): Promise<void> {
  return delMany([...keysOf(revisions), VIEWS + id], store);
}

export async function writeView(owner: string, view: View): Promise<void> {
  return store("readwrite", (records) => {
    records.put(view, VIEWS + owner);
    return commit(records);
  });
}

export async function writeLatest({ id, example }: Origin): Promise<void> {
  return set(LATEST, { id, example }, store);
}

/** Left to itself, a transaction waits to hear from the page again, which may be gone by then. */
function commit({ transaction }: IDBObjectStore): Promise<void> {
  transaction.commit();
  return promisifyRequest(transaction);
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function keysOf(revisions: readonly Summary[]): string[] {
  return revisions.flatMap((summary) => [SUMMARIES + keyOf(summary), FILES + keyOf(summary)]);
}

function toStored({ name, text, bytes, original }: OpenFile): StoredFile {
  if (!original) return { name, text };
  const kept = { bytes: original.bytes, encoding: original.encoding };
  return bytes ? { name, original: kept } : { name, text, original: kept };
}

async function fromStored({ name, text, original }: StoredFile): Promise<OpenFile> {
  if (!original) return { name, text: text ?? "" };
  const file = await readAs(name, original.bytes, original.encoding);
  return text === undefined ? file : withText(file, text);
}
