import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import {
  FORMATS,
  formatLimit,
  isDataName,
  judgeStart,
  LIMITS,
  LOCAL_LIMITS,
  overLimit,
  type SkippedFile,
  START_BYTES,
} from "@lorecheck/core/host";

const TOO_LARGE = `it is over the limit of ${formatLimit(LOCAL_LIMITS.fileBytes)} for one file`;

export function readNamedFile(name: string, size: number): Uint8Array | SkippedFile {
  return size > LOCAL_LIMITS.fileBytes ? { name, reason: TOO_LARGE, needed: true } : readFileSync(name);
}

/** For a file that was not asked for by name, and so may be a film or a database. */
export function readFoundFile(name: string, encoding: string | undefined): Uint8Array | SkippedFile {
  const { size } = statSync(name);
  const kind = size > START_BYTES ? judgeStart({ name, content: readStart(name) }, FORMATS, encoding) : undefined;
  if (kind === "binary") return { name, reason: "it is not text", needed: false };
  if (size <= LOCAL_LIMITS.fileBytes) return readFileSync(name);
  return { name, reason: TOO_LARGE, needed: kind === "game data" || isDataName(name, FORMATS) };
}

/** For input whose size is not known beforehand. */
export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LOCAL_LIMITS.fileBytes) throw overLimit(LIMITS.fileBytes, LOCAL_LIMITS);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function readStart(path: string): Uint8Array {
  const start = Buffer.alloc(START_BYTES);
  const file = openSync(path, "r");
  try {
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}
