import CRC32 from "crc-32";
import { Inflate } from "fflate";
import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import { DEFAULT_FILE_NAME } from "../base/source.js";
import { quoted } from "../base/words.js";
import { type InputFile, pathOf } from "./input-file.js";
import { type ZipEntry, zipEntries } from "./zip-directory.js";

/** Deflate expands at most 1,032-fold, so feeding this much at a time overshoots a stated size by 4 MiB at most. */
export const FEED_BYTES = 4096;
const STORED = 0;
const DEFLATED = 8;
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$)|\/$/;
/** Word and OpenDocument files are zips too, but not sets of files. */
const DOCUMENT_PART = /^(word\/document\.xml|META-INF\/manifest\.xml)$/;

/** A member that cannot be unpacked. */
interface ClosedMember {
  readonly name: string;
  readonly reason: string;
}

export type Unzipped =
  | { readonly damage?: undefined; readonly files: InputFile[]; readonly closed: ClosedMember[] }
  | { readonly damage: string };

export function isZip(content: InputFile["content"]): content is Uint8Array {
  if (typeof content === "string" || content[0] !== 0x50 || content[1] !== 0x4b) return false;
  return (content[2] === 3 && content[3] === 4) || (content[2] === 5 && content[3] === 6);
}

/** The files in a zip; or nothing, when the zip is a word processor's document. */
export function unzip(file: InputFile, zip: Uint8Array, budget: Budget): Unzipped | undefined {
  try {
    const entries = listEntries(zip, budget);
    if (entries === undefined) return undefined;
    const wrapperLength = wrapperOf(entries).length;
    // A zip that has a name stands in its members' names as if it were their folder.
    const [folder, folderPath] = file.name === DEFAULT_FILE_NAME ? ["", ""] : [`${file.name}/`, `${pathOf(file)}/`];
    const files: InputFile[] = [];
    const closed: ClosedMember[] = [];
    for (const entry of entries) {
      const inner = entry.name.slice(wrapperLength);
      const name = folder + inner;
      const reason = whyClosed(entry);
      if (reason) closed.push({ name, reason });
      else files.push({ name, path: folderPath + inner, content: unpack(entry, budget), incidental: true });
    }
    return { files, closed };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return { damage: error instanceof Error ? error.message : String(error) };
  }
}

/** Pays for all the entries before any is unpacked, so that a refusal is quick. */
function listEntries(zip: Uint8Array, budget: Budget): ZipEntry[] | undefined {
  const entries: ZipEntry[] = [];
  let packedBytes = 0;
  for (const entry of zipEntries(zip)) {
    if (DOCUMENT_PART.test(entry.name)) return undefined;
    if (LITTER.test(entry.name)) continue;
    budget.spend(LIMITS.files);
    if (whyClosed(entry) === undefined) {
      budget.spend(LIMITS.inputBytes, entry.size);
      budget.allow(LIMITS.fileBytes, entry.size);
    }
    packedBytes += entry.packed.length;
    if (packedBytes > zip.length) throw new Error("its files overlap");
    entries.push(entry);
  }
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function whyClosed({ encrypted, method }: ZipEntry): string | undefined {
  if (encrypted) return "it is encrypted";
  return method === STORED || method === DEFLATED ? undefined : "it is compressed with a method other than deflate";
}

/** The one folder that holds all the members, if there is one. */
function wrapperOf(entries: readonly ZipEntry[]): string {
  const folder = /^[^/]*\//.exec(entries[0]?.name ?? "")?.[0] ?? "";
  return entries.every(({ name }) => name.startsWith(folder)) ? folder : "";
}

/** Sizes in a zip are only its claim, so a file is stopped as soon as it outgrows the size that was paid for. */
function unpack({ name, method, checksum, size, packed }: ZipEntry, budget: Budget): Uint8Array {
  const content = new Uint8Array(size);
  let filled = 0;
  const append = (chunk: Uint8Array): void => {
    budget.allow(LIMITS.fileBytes, filled + chunk.length);
    if (filled + chunk.length > size) throw new Error(`${quoted(name)} unpacks to more than its stated size`);
    content.set(chunk, filled);
    filled += chunk.length;
  };
  if (method === STORED) append(packed);
  const inflater = new Inflate(append);
  for (let fed = 0; method === DEFLATED && fed < packed.length; fed += FEED_BYTES) {
    inflater.push(packed.subarray(fed, fed + FEED_BYTES), fed + FEED_BYTES >= packed.length);
  }
  if (CRC32.buf(content) !== checksum) throw new Error(`${quoted(name)} fails its checksum`);
  return content;
}
