import CRC32 from "crc-32";
import { Gunzip } from "fflate";
import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import type { Detector } from "../contract/format.js";
import type { InputFile } from "./input-file.js";
import { isDataName } from "./skipped.js";
import { FEED_BYTES } from "./zip.js";

/** A gzip member ends with its checksum and its size. */
const TRAILER_BYTES = 8;

export type Gunzipped = { readonly damage?: undefined; readonly content: Uint8Array } | { readonly damage: string };

export function isGzip(content: InputFile["content"]): content is Uint8Array {
  return typeof content !== "string" && content[0] === 0x1f && content[1] === 0x8b && content[2] === 8;
}

/** One that was not asked for by name is unpacked only if it is named like a data file, as `game.soclog.gz` is. */
export function isGzipToOpen(
  file: InputFile,
  formats: readonly Detector[],
): file is InputFile & { content: Uint8Array } {
  return isGzip(file.content) && (!file.incidental || isDataName(file.name.replace(/\.gz$/i, ""), formats));
}

/** Stops as soon as the content passes a limit. Several gzips that were joined give their contents joined. */
export function gunzip(packed: Uint8Array, budget: Budget): Gunzipped {
  const chunks: Uint8Array[] = [];
  let [size, checksum] = [0, 0];
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    budget.allow(LIMITS.fileBytes, size);
    budget.spend(LIMITS.inputBytes, chunk.length);
    checksum = CRC32.buf(chunk, checksum);
    chunks.push(chunk);
  });
  // The library leaves checksums to its caller.
  const endMember = (end: number): void => {
    const stated = new DataView(packed.buffer, packed.byteOffset, packed.length).getInt32(end - TRAILER_BYTES, true);
    if (stated !== checksum) throw new Error("it fails its checksum");
    checksum = 0;
  };
  stream.onmember = endMember;
  try {
    for (let fed = 0; fed < packed.length; fed += FEED_BYTES) {
      stream.push(packed.subarray(fed, fed + FEED_BYTES), fed + FEED_BYTES >= packed.length);
    }
    endMember(packed.length);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return { damage: error instanceof Error ? error.message : String(error) };
  }
  const content = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    content.set(chunk, filled);
    filled += chunk.length;
  }
  return { content };
}
