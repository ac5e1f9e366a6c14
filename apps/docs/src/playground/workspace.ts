import { exampleFiles } from "../lib/examples.js";
import type { Shared } from "../lib/share-link.js";
import type { OpenFile } from "./open-file.js";

export interface Workspace extends Shared {
  readonly files: readonly OpenFile[];
  /** Set while it is an example that has not been touched, and so can be replaced without loss. */
  readonly example?: string;
}

export const EXAMPLES: ReadonlyMap<string, readonly string[]> = new Map([
  ["Cave with mistakes to fix", ["cave/muddle.txt"]],
  ["Cave whose jobs compete", ["cave/camp.txt"]],
  ["Cave that can deadlock", ["cave/forge.txt"]],
  ["Cave with runs to judge", ["runs/camp-race.log", "runs/camp-hung.log", "runs/camp-sound.csv", "cave/camp.txt"]],
  ["Sanctum seed file", ["sanctum/omens.txt"]],
  ["Sanctum set", ["sanctum/menu.txt", "sanctum/inn-signs.txt", "sanctum/inn-words.txt", "sanctum/omens.txt"]],
  ["Sea board", ["board/twin-isles.txt"]],
  ["Classic board in a log", ["board/meadow.soclog"]],
  ["Game to replay", ["board/harbour.soclog"]],
]);

export function exampleWorkspace(example = [...EXAMPLES.keys()][0]!): Workspace {
  return { files: exampleFiles(...EXAMPLES.get(example)!), active: 0, example };
}

export function activeFile({ files, active }: Workspace): OpenFile {
  const file = files[active];
  if (!file) throw new Error("No file is open.");
  return file;
}

export function withFile({ files, active }: Workspace, position: number, file: OpenFile): Workspace {
  return { files: files.with(position, file), active };
}

/** Adds files, each in the place of one with its name. An untouched example makes way for them. */
export function withFilesAdded(workspace: Workspace, added: readonly OpenFile[]): Workspace {
  const byName = new Map([...(workspace.example ? [] : workspace.files), ...added].map((file) => [file.name, file]));
  return { files: [...byName.values()], active: [...byName.keys()].indexOf(added[0]!.name) };
}
