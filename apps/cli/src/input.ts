import { createReadStream, type Dirent } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { type InputFile, LOCAL_LIMITS, Refusal } from "@lorecheck/core";
import { DEFAULT_FILE_NAME, filesListedBy, type GivenOptions, overLimit } from "@lorecheck/core/doors";

export const STANDARD_INPUT = "-";

/** Reads files, folders and standard input. A file that is reached twice is read once. */
export async function readPaths(paths: readonly string[], onFile: (name: string) => void): Promise<InputFile[]> {
  const files = new Map<string, InputFile>();
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) {
      files.set(path, { name: DEFAULT_FILE_NAME, content: await readStream(process.stdin) });
    } else if ((await explained(path, stat(path))).isDirectory()) {
      for await (const name of filesUnder(path)) {
        onFile(name);
        if (!files.has(resolve(name)))
          files.set(resolve(name), { name, content: await readPath(name), incidental: true });
      }
    } else {
      onFile(path);
      files.set(resolve(path), { name: path, content: await readPath(path) });
    }
  }
  return [...files.values()];
}

/** Adds the files that a configuration lists, from its own folder. Links are not followed, so none comes from outside it. */
export async function withListedFiles(files: readonly InputFile[], options: GivenOptions): Promise<InputFile[]> {
  const all = [...files];
  const known = new Set(files.map(({ name }) => resolve(name)));
  for (const file of files.filter(({ name, incidental }) => !incidental && name !== DEFAULT_FILE_NAME)) {
    const wanted = new Set(filesListedBy(file, options).map((name) => name.toLowerCase()));
    const folder = dirname(file.name);
    for (const entry of wanted.size > 0 ? await entriesOf(folder) : []) {
      const name = join(folder, entry.name);
      if (!entry.isFile() || !wanted.has(entry.name.toLowerCase()) || known.has(resolve(name))) continue;
      known.add(resolve(name));
      all.push({ name, content: await readPath(name), incidental: true });
    }
  }
  return all;
}

async function entriesOf(folder: string): Promise<Dirent[]> {
  const entries = await explained(folder, readdir(folder, { withFileTypes: true }));
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Leaves out hidden entries and `node_modules`, and follows no link, so that it stays inside the folder. */
async function* filesUnder(folder: string): AsyncIterable<string> {
  for (const entry of await entriesOf(folder)) {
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
