import type { TextFile } from "../lib/api.js";
import { exampleFiles } from "../lib/examples.js";
import type { Shared } from "../lib/share-link.js";
import { BYTE_ORDER_MARK } from "./line-ends.js";

export interface OpenFile extends TextFile {
  /** The bytes that it came from, kept until it is edited if some could not be decoded, so that encodings can be tried. */
  readonly undecoded?: Uint8Array<ArrayBuffer>;
  /** The encoding that was chosen for them. */
  readonly encoding?: string;
}

/** Editing a file before its encoding is known would lose the bytes that could not be read. */
export function isLocked({ undecoded, bytes }: OpenFile): boolean {
  return undecoded !== undefined && bytes !== undefined;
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

export function withFile({ files, active }: Workspace, position: number, file: OpenFile): Workspace {
  return { files: files.with(position, file), active };
}

/** Adds files, each in the place of one with its name. An untouched example makes way for them. */
export function withFilesAdded(workspace: Workspace, added: readonly OpenFile[]): Workspace {
  const byName = new Map([...(workspace.example ? [] : workspace.files), ...added].map((file) => [file.name, file]));
  return { files: [...byName.values()], active: [...byName.keys()].indexOf(added[0]!.name) };
}

type Bytes = Uint8Array<ArrayBuffer>;

/** Unzips and decodes files. The decoder is large, so it is fetched only now. */
export async function readFiles(inputs: readonly { name: string; content: Bytes }[]): Promise<OpenFile[]> {
  const { openAsWorkerWould } = await import("@lorecheck/core/files");
  const files = inputs.flatMap((input) =>
    openAsWorkerWould([input])
      .filter(({ incidental, text }) => !(incidental && text.includes("\0")))
      .map(({ name, text, byteOrderMark, incidental, undecoded }) => ({
        name,
        text: (byteOrderMark ? BYTE_ORDER_MARK : "") + text,
        bytes: incidental ? (undecoded as Bytes | undefined) : input.content,
        undecoded: undecoded as Bytes | undefined,
      })),
  );
  if (files.length === 0) throw new Error("There is no text file in what you opened.");
  return files;
}

export async function readAs({ name, undecoded }: OpenFile, encoding: string): Promise<OpenFile> {
  const { openAsWorkerWould } = await import("@lorecheck/core/files");
  return { name, text: openAsWorkerWould([{ name, content: undecoded! }], encoding)[0]!.text, undecoded, encoding };
}
