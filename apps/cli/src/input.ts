import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { type InputFile, LOCAL_LIMITS, Refusal } from "@lorecheck/core";
import { DEFAULT_FILE_NAME, overLimit } from "@lorecheck/core/doors";

export const STANDARD_INPUT = "-";

/** Reads files, folders and standard input. A file that is reached twice is read once. */
export async function readPaths(paths: readonly string[]): Promise<InputFile[]> {
  const files = new Map<string, InputFile>();
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) {
      files.set(path, { name: DEFAULT_FILE_NAME, content: await readStream(process.stdin) });
    } else if ((await explained(path, stat(path))).isDirectory()) {
      for await (const name of filesUnder(path)) {
        if (!files.has(resolve(name)))
          files.set(resolve(name), { name, content: await readPath(name), incidental: true });
      }
    } else {
      files.set(resolve(path), { name: path, content: await readPath(path) });
    }
  }
  return [...files.values()];
}

/** Leaves out hidden entries and `node_modules`, and follows no link, so that it stays inside the folder. */
async function* filesUnder(folder: string): AsyncIterable<string> {
  const entries = await explained(folder, readdir(folder, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (/^(\.|node_modules$|__MACOSX$)/.test(entry.name)) continue;
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name));
    else if (entry.isFile()) yield join(folder, entry.name);
  }
}

async function readPath(path: string): Promise<Uint8Array> {
  const info = await explained(path, stat(path));
  if (!info.isFile()) return explained(path, readStream(createReadStream(path)));
  if (info.size > LOCAL_LIMITS.fileBytes)
    throw new Refusal("too-large", `${path}: ${overLimit("fileBytes", LOCAL_LIMITS).message}`);
  return explained(path, readFile(path));
}

/** For input whose size is not known beforehand. */
async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LOCAL_LIMITS.fileBytes) throw overLimit("fileBytes", LOCAL_LIMITS);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Turns a system error into a refusal that names the path. */
export async function explained<Value>(path: string, attempt: Promise<Value>, verb = "read"): Promise<Value> {
  try {
    return await attempt;
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause === undefined ? error : new Refusal("invalid", `Cannot ${verb} ${path}: ${cause}.`);
  }
}
