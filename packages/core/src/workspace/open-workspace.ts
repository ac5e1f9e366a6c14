import type { Budget } from "../base/budget.js";
import type { Format } from "../contract/format.js";
import { Configurations, isLorecheckJson } from "../files/configuration/configurations.js";
import type { FileSettings } from "../files/configuration/settings.js";
import { decode } from "../files/decode.js";
import { type InputFile, pathOf } from "../files/input-file.js";
import { openFiles } from "../files/open-files.js";
import type { SkippedFile } from "../files/skipped.js";
import type { DocumentCache } from "./document-cache.js";
import { Workspace } from "./workspace.js";

/** What a host that has a file system adds to the files that it passes in. */
export interface FileHost {
  /** Files that it came across, and did not read. */
  readonly skipped?: readonly SkippedFile[];
  /** Those that it found around the files. For each file that it passes in, it has set `excluded`. */
  readonly configurations?: Configurations;
  readonly cache?: DocumentCache | undefined;
  /** Reads, from beside one of its files, those of these names that it has not passed in yet. */
  readListed?(lister: string, names: readonly string[]): readonly (InputFile | SkippedFile)[];
}

export interface OpenedWorkspace {
  readonly workspace: Workspace;
  readonly skipped: readonly SkippedFile[];
  readonly configurations: Configurations;
}

/** Unzips, configures and decodes a request's files. `flags` win over any configuration. */
export function openWorkspace(
  given: readonly InputFile[],
  formats: readonly Format[],
  flags: Omit<FileSettings, "ruleLayers">,
  budget: Budget,
  host: FileHost,
): OpenedWorkspace {
  const opened = openFiles(given, formats, budget);
  const skipped = [...(host.skipped ?? []), ...opened.skipped];
  const configurations = host.configurations ?? new Configurations(budget);
  for (const file of opened.files.filter(isLorecheckJson)) configurations.add(file);

  const workspace = new Workspace(formats, budget);
  let nextId = 0;
  const add = (file: InputFile): void => {
    const path = pathOf(file);
    const configured = configurations.settingsFor(path);
    const encoding = flags.encoding ?? configured.encoding;
    const format = flags.format ?? configured.format;
    const excluded = file.excluded ?? configurations.excludes(path);
    const keepsEncoding = configured.encoding !== undefined && flags.encoding === undefined;
    const source = decode({ ...file, excluded }, encoding);
    const settings = { ...configured, encoding, keepsEncoding, format };
    // Two files of a request may share a path.
    const id = workspace.get(path) ? nextId++ : path;
    const known = host.cache?.find(id, source, settings);
    if (known) workspace.keep(known);
    else workspace.set(id, source, settings);
  };
  for (const file of opened.files) if (!isLorecheckJson(file)) add(file);

  for (const { source, listedFiles } of host.readListed ? workspace.documents : []) {
    for (const file of host.readListed?.(source.name, listedFiles) ?? []) {
      if ("content" in file) add(file);
      else skipped.push(file);
    }
  }
  host.cache?.remember(workspace);
  return { workspace, skipped, configurations };
}
