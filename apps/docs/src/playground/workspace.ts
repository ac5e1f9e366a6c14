import { exampleFiles } from "../lib/examples.js";
import { UNTITLED } from "./file-names.js";
import type { OpenFile } from "./open-file.js";

/** A set of files that are checked together. */
export interface Workspace {
  /** It stays the same through edits. */
  readonly id: string;
  readonly files: readonly OpenFile[];
  /** The position of the file in the editor. */
  readonly active: number;
  /** The example that it is, until it is touched. */
  readonly example?: string;
  /** The fragment of the share link that it came from, until it is touched. */
  readonly link?: string;
}

export const FIRST_EXAMPLE = "Cave with mistakes to fix";
export const BLANK_EXAMPLE = "Empty file";

export const EXAMPLES: ReadonlyMap<string, readonly OpenFile[]> = new Map([
  [FIRST_EXAMPLE, exampleFiles("cave/muddle.txt")],
  ["Cave whose jobs compete", exampleFiles("cave/camp.txt")],
  ["Cave that can deadlock", exampleFiles("cave/forge.txt")],
  [
    "Cave with runs to judge",
    exampleFiles("runs/camp-race.log", "runs/camp-hung.log", "runs/camp-sound.csv", "cave/camp.txt"),
  ],
  ["Sanctum seed file", exampleFiles("sanctum/omens.txt")],
  [
    "Sanctum set",
    exampleFiles("sanctum/menu.txt", "sanctum/inn-signs.txt", "sanctum/inn-words.txt", "sanctum/omens.txt"),
  ],
  ["Sea board", exampleFiles("board/twin-isles.txt")],
  ["Classic board in a log", exampleFiles("board/meadow.soclog")],
  ["Game to replay", exampleFiles("board/harbour.soclog")],
  [BLANK_EXAMPLE, [{ name: UNTITLED, text: "" }]],
]);

const EXAMPLE_CAVES = exampleFiles("cave/muddle.txt", "cave/camp.txt", "cave/forge.txt");

/** Unlike `randomUUID`, this also works on a page that is served over plain HTTP. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export function exampleWorkspace(example: string, id = freshId()): Workspace {
  const files = EXAMPLES.get(example);
  return files ? { id, files, active: 0, example } : exampleWorkspace(FIRST_EXAMPLE, id);
}

/** Whether the files are in no example or link, and so would be lost if they were not stored. */
export function isOwn({ example, link }: Workspace): boolean {
  return example === undefined && link === undefined;
}

function isAmong(examples: readonly OpenFile[], { name, text, original }: OpenFile): boolean {
  return !original && examples.some((example) => example.name === name && example.text === text);
}

export function isExampleCave(file: OpenFile): boolean {
  return isAmong(EXAMPLE_CAVES, file);
}

/** Whether its text is neither that of a file on disk nor that of an example. */
export function holdsEdits(file: OpenFile): boolean {
  return !file.bytes && file.text.trim() !== "" && !isAmong([...EXAMPLES.values()].flat(), file);
}

export function activeFile({ files, active }: Workspace): OpenFile {
  const file = files[active];
  if (!file) throw new Error("No file is open.");
  return file;
}

/** Shows the file of this name, if there is one. */
export function showing(workspace: Workspace, name: string): Workspace {
  const active = workspace.files.findIndex((file) => file.name === name);
  return active < 0 ? workspace : { ...workspace, active };
}

export function withFiles({ id, active }: Workspace, files: readonly OpenFile[]): Workspace {
  return { id, files, active: Math.min(active, files.length - 1) };
}

export function withActiveFile(workspace: Workspace, file: OpenFile): Workspace {
  return withFiles(workspace, workspace.files.with(workspace.active, file));
}

/** Adds files, each in the place of one with its name. */
export function withAdded(files: readonly OpenFile[], added: readonly OpenFile[]): OpenFile[] {
  return [...new Map([...files, ...added].map((file) => [file.name, file])).values()];
}
