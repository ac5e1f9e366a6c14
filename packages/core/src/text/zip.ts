import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import type { Budget } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { InputFile } from "./source.js";
import { quoted } from "./words.js";
import { type ZipEntry, zipEntries } from "./zip-directory.js";

/** Deflate expands at most 1,032-fold, so feeding this much at a time overshoots a stated size by 4 MiB at most. */
const FEED_BYTES = 4096;
const STORED = 0;
const DEFLATED = 8;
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
    const entries: ZipEntry[] = [];
    let packedBytes = 0;
    for (const entry of zipEntries(zip, (bytes) => legacyHookDecode(bytes).replaceAll("\\", "/"))) {
      if (DOCUMENT_PART.test(entry.name)) return undefined;
      if (LITTER.test(entry.name)) continue;
      budget.spend("files");
      budget.spend("inputBytes", entry.size);
      budget.allow("fileBytes", entry.size);
      packedBytes += entry.packed.length;
      if (packedBytes > zip.length) throw new Error("its files overlap");
      entries.push(entry);
    }
    return withoutWrapper(entries.map((entry) => ({ name: entry.name, content: unpack(entry, budget) })));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal(
      "invalid",
      `${quoted(name)} is a damaged zip (${cause}). Zip the files again, and send it with \`curl --data-binary\`.`,
    );
  }
}

/** Sizes in a zip are only its claim, so a file is stopped as soon as it outgrows the size that was paid for. */
function unpack({ name, encrypted, method, checksum, size, packed }: ZipEntry, budget: Budget): Uint8Array {
  if (encrypted || (method !== STORED && method !== DEFLATED))
    throw new Error(`${quoted(name)} is encrypted, or packed in an unusual way`);
  const content = new Uint8Array(size);
  let filled = 0;
  const append = (chunk: Uint8Array): void => {
    budget.allow("fileBytes", filled + chunk.length);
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

function withoutWrapper(files: readonly InputFile[]): InputFile[] {
  const folder = /^[^/]*\//.exec(files[0]?.name ?? "")?.[0] ?? "";
  const wrapper = files.every(({ name }) => name.startsWith(folder)) ? folder.length : 0;
  return files
    .map(({ name, content }) => ({ name: name.slice(wrapper), content, incidental: true }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
