import CRC32 from "crc-32";
import { Gunzip } from "fflate";
import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import type { InputFile } from "./input-file.js";
import { FEED_BYTES } from "./zip.js";

/** A gzip member ends with its checksum and its size. */
const TRAILER_BYTES = 8;
const SMALLEST_MEMBER = 20;
const PADDING = [0x00, 0x0a, 0x0d];
const BAD_CHECKSUM = "it is cut short, or fails its checksum";

export type Gunzipped = { readonly damage?: undefined; readonly content: Uint8Array } | { readonly damage: string };

export function isGzip(content: InputFile["content"]): content is Uint8Array {
  return typeof content !== "string" && content[0] === 0x1f && content[1] === 0x8b && content[2] === 8;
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
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const endsAt = (end: number): boolean =>
    end >= SMALLEST_MEMBER && end <= packed.length && view.getInt32(end - TRAILER_BYTES, true) === checksum;
  stream.onmember = (end) => {
    if (!endsAt(end)) throw new Error(BAD_CHECKSUM);
    checksum = 0;
  };
  let damage = BAD_CHECKSUM;
  try {
    feed(stream, packed, () => true);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    damage = error instanceof Error ? error.message : String(error);
  }
  // Tapes and transfers add padding, which the library takes for a damaged member. The trailer may end in zeros too.
  const unpadded = packed.findLastIndex((byte) => !PADDING.includes(byte)) + 1;
  const isWhole = Array.from({ length: TRAILER_BYTES + 1 }, (_, extra) => unpadded + extra).some(endsAt);
  return isWhole ? { content: joined(chunks) } : { damage };
}

/** At least this many bytes of the content, or as many as can be had. */
export function gunzipStart(packed: Uint8Array, bytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    feed(stream, packed, () => size < bytes);
  } catch {
    // What came before the damage still shows what the file is.
  }
  return joined(chunks).subarray(0, bytes);
}

function feed(stream: Gunzip, packed: Uint8Array, wantsMore: () => boolean): void {
  for (let fed = 0; fed < packed.length && wantsMore(); fed += FEED_BYTES) {
    stream.push(packed.subarray(fed, fed + FEED_BYTES));
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const content = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    content.set(chunk, filled);
    filled += chunk.length;
  }
  return content;
}
