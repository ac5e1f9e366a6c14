import CRC32 from "crc-32";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import type { Budget } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { InputFile } from "./source.js";
import { quoted } from "./words.js";

/** Deflate expands at most 1,032-fold, so feeding this much at a time overshoots a limit by 4 MiB at most. */
const FEED_BYTES = 4096;
const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_OFFSET = 16;
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$)|\/$/;
/** Word and OpenDocument files are zips too, but not sets of files. */
const DOCUMENT_PART = /^(word\/document\.xml|META-INF\/manifest\.xml)$/;

export function isZip(content: InputFile["content"]): content is Uint8Array {
  if (typeof content === "string" || content[0] !== 0x50 || content[1] !== 0x4b) return false;
  return (content[2] === 3 && content[3] === 4) || (content[2] === 5 && content[3] === 6);
}

/** The files in a zip, without a wrapper folder; or nothing, when the zip is a word processor's document. */
export function unzip(name: string, zip: Uint8Array, budget: Budget): InputFile[] | undefined {
  try {
    const claimed = readDirectory(zip, budget);
    if (claimed.some((entry) => DOCUMENT_PART.test(entry.name))) return undefined;
    const files = inflate(zip, new Map(claimed.map((entry) => [entry.name, entry.size])), budget);
    const checksums = statedChecksums(zip, claimed.length);
    const intact = files.filter(({ content }) => checksums.has(CRC32.buf(content)));
    if (intact.length !== claimed.filter((entry) => !LITTER.test(entry.name)).length) {
      throw new Error("a file is missing or fails its checksum");
    }
    return withoutWrapper(files);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal(
      "invalid",
      `${quoted(name)} is a damaged or encrypted zip (${cause}). Zip the files again, and send it with \`curl --data-binary\`.`,
    );
  }
}

function readDirectory(zip: Uint8Array, budget: Budget): { name: string; size: number }[] {
  const entries: { name: string; size: number }[] = [];
  unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (entries.push({ name, size: originalSize }) > zip.length) throw new Error("its directory is corrupt");
      if (!LITTER.test(name)) {
        budget.spend("files");
        budget.allow("fileBytes", originalSize);
        budget.spend("inputBytes", originalSize);
      }
      return false;
    },
  });
  return entries;
}

/** Sizes in a zip are only its claim, so each file is stopped as soon as it outgrows the size that was paid for. */
function inflate(zip: Uint8Array, sizes: Map<string, number>, budget: Budget): { name: string; content: Uint8Array }[] {
  const files: { name: string; content: Uint8Array }[] = [];
  const reader = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined || LITTER.test(entry.name)) return;
    sizes.delete(entry.name);
    const content = new Uint8Array(size);
    let filled = 0;
    files.push({ name: entry.name, content });
    entry.ondata = (error, chunk): void => {
      if (error) throw error;
      budget.allow("fileBytes", filled + chunk.length);
      if (filled + chunk.length > size) throw new Error("a file unpacks to more than its stated size");
      content.set(chunk, filled);
      filled += chunk.length;
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let fed = 0; fed < zip.length; fed += FEED_BYTES) {
    reader.push(zip.subarray(fed, fed + FEED_BYTES), fed + FEED_BYTES >= zip.length);
  }
  return files;
}

/** fflate neither checks nor shows checksums, so they are picked from the directory at the zip's end. */
function statedChecksums(zip: Uint8Array, count: number): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums: number[] = [];
  for (let at = zip.length - CHECKSUM_OFFSET - 4; at >= 0 && checksums.length < count; at--) {
    if (view.getUint32(at, true) === DIRECTORY_ENTRY) checksums.push(view.getInt32(at + CHECKSUM_OFFSET, true));
  }
  return new Set(checksums);
}

function withoutWrapper(files: readonly InputFile[]): InputFile[] {
  const folder = /^[^/]*\//.exec(files[0]?.name ?? "")?.[0] ?? "";
  const wrapper = files.every(({ name }) => name.startsWith(folder)) ? folder.length : 0;
  return files
    .map(({ name, content }) => ({ name: name.slice(wrapper), content, incidental: true }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
