import type { TextFile } from "../lib/api.js";
import { exampleFiles } from "../lib/examples.js";
import type { Shared } from "../lib/share-link.js";

const BYTE_ORDER_MARK = "\ufeff";
const LINE_END = /\r*\n|\r/g;

export interface OpenFile extends TextFile {
  /** The bytes that it came from, kept while some could not be decoded, so that another encoding can be tried. */
  readonly bytes?: Uint8Array;
}

export interface Workspace extends Shared {
  readonly files: readonly OpenFile[];
  /** Set while it is an example that has not been touched, and so can be replaced without loss. */
  readonly example?: string;
}

export const EXAMPLES: ReadonlyMap<string, readonly string[]> = new Map([
  ["Cave with slips to mend", ["cave/muddle.txt"]],
  ["Cave whose jobs compete", ["cave/camp.txt"]],
  ["Sanctum seed file", ["sanctum/omens.txt"]],
  ["Sanctum set", ["sanctum/menu.txt", "sanctum/inn-signs.txt", "sanctum/inn-words.txt", "sanctum/omens.txt"]],
  ["Sea board", ["board/twin-isles.txt"]],
  ["Classic board in a log", ["board/meadow.soclog"]],
]);

export function exampleWorkspace(example = [...EXAMPLES.keys()][0]!): Workspace {
  return { files: exampleFiles(...EXAMPLES.get(example)!), active: 0, example };
}

/** The editor counts lines as the checker does only if each line end is one character. */
export function editorText(saved: string): string {
  return (saved.startsWith(BYTE_ORDER_MARK) ? saved.slice(1) : saved).replace(LINE_END, "\n");
}

/** An edited text with the mark and the kind of line end that its file had. */
export function savedText(edited: string, before: string): string {
  const lineEnd = /\r?\n|\r(?!\r*\n)/.exec(before.slice(0, 100_000))?.[0] ?? "\n";
  return (
    (before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") +
    (lineEnd === "\n" ? edited : edited.replaceAll("\n", lineEnd))
  );
}

export function withFile({ files, active }: Workspace, position: number, file: OpenFile): Workspace {
  return { files: files.with(position, file), active };
}

/** Adds files, each in the place of one with its name. An untouched example makes way for them. */
export function withFilesAdded(workspace: Workspace, added: readonly OpenFile[]): Workspace {
  const byName = new Map([...(workspace.example ? [] : workspace.files), ...added].map((file) => [file.name, file]));
  return { files: [...byName.values()], active: [...byName.keys()].indexOf(added[0]!.name) };
}

/** Unzips and decodes files. The decoder is large, so it is fetched only now. */
export async function readFiles(
  inputs: readonly { name: string; content: Uint8Array }[],
  encoding?: string,
): Promise<OpenFile[]> {
  const { openAsWorkerWould } = await import("@lorecheck/core/files");
  const sources = openAsWorkerWould(inputs, encoding).filter(
    ({ incidental, text }) => !(incidental && text.includes("\0")),
  );
  if (sources.length === 0) throw new Error("There is no text file in what you opened.");
  return sources.map(({ name, text, byteOrderMark, undecoded }) => ({
    name,
    text: (byteOrderMark ? BYTE_ORDER_MARK : "") + text,
    bytes: undecoded,
  }));
}
