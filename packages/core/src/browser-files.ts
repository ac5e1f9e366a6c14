// Opening and sorting files without any of the checker, for the playground.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { Budget, limitValues } from "./base/budget.js";
import { LIMITS } from "./base/limits.js";
import { DEFAULT_FILE_NAME } from "./base/source.js";
import { decode } from "./files/decode.js";
import { gunzip, isGzip } from "./files/gzip.js";
import type { SkippedFile } from "./files/skipped.js";
import { isZip, unzip } from "./files/zip.js";
import { isEvidentRun } from "./formats/cave/audit/recognise.js";

export { isLorecheckJson } from "./files/configuration/configurations.js";
export { NoRunGiven } from "./formats/cave/audit/recognise.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** A file's bytes, and what they say in one encoding. */
export interface Reading {
  readonly bytes: Bytes;
  readonly encoding: string;
  /** With the byte order mark, if there is one. */
  readonly text: string;
  /** Whether the text holds all that the bytes do, so that it can be edited and saved in their place. */
  readonly isSound: boolean;
}

export interface OpenedZip {
  readonly members: readonly { readonly name: string; readonly reading: Reading }[];
  readonly skipped: readonly Pick<SkippedFile, "name" | "reason">[];
}

/** UTF-16 and binary data can pass for valid UTF-8, but are thick with NULs. A log's few do no harm. */
const CLOSE_NULS = /\0.?\0.?\0/s;

/** Refuses more bytes than the worker takes, before they are read. */
export function refuseIfTooLarge(bytes: number): void {
  new Budget(limitValues(LIMITS, "worker")).allow(LIMITS.inputBytes, bytes);
}

export function isLogOfRun(text: string): boolean {
  return isEvidentRun(text, new Budget(limitValues(LIMITS, "worker")));
}

/** The files in a zip or gzip, by their bare names and within the worker's limits; or nothing, when it is neither. */
export function openZip(zipName: string, bytes: Bytes): OpenedZip | undefined {
  const budget = new Budget(limitValues(LIMITS, "worker"));
  if (isGzip(bytes)) {
    const opened = gunzip(bytes, budget);
    const name = zipName.replace(/\.gz$/i, "");
    if (opened.damage === undefined)
      return { members: [{ name, reading: readBytes(opened.content as Bytes) }], skipped: [] };
    return { members: [], skipped: [{ name: zipName, reason: `it is a damaged gzip: ${opened.damage}` }] };
  }
  const zip = isZip(bytes) ? unzip({ name: DEFAULT_FILE_NAME, content: bytes }, bytes, budget) : undefined;
  if (zip === undefined) return undefined;
  if (zip.damage !== undefined) {
    return { members: [], skipped: [{ name: zipName, reason: `it is a damaged zip: ${zip.damage}` }] };
  }
  const members = [];
  const skipped: Pick<SkippedFile, "name" | "reason">[] = zip.closed;
  for (const { name, content } of zip.files) {
    const reading = readBytes(content as Bytes);
    // What looks binary under the name of a text file may be UTF-16.
    const isBinary = !reading.isSound && reading.text.includes("\0") && !/\.txt$/i.test(name);
    if (isBinary) skipped.push({ name, reason: "it is not text" });
    else members.push({ name, reading });
  }
  return { members, skipped };
}

/** Decodes as the checker does: by the byte order mark, else by `label`, else as UTF-8. */
export function readBytes(bytes: Bytes, label?: string): Reading {
  const { text, encoding, byteOrderMark } = decode({ name: DEFAULT_FILE_NAME, content: bytes }, label);
  const isSound = decodesWhole(bytes, encoding) && !CLOSE_NULS.test(text);
  return { bytes, encoding, text: byteOrderMark ? `\ufeff${text}` : text, isSound };
}

/** A U+FFFD in the text cannot tell, since the file itself may hold that character. */
function decodesWhole(bytes: Bytes, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
