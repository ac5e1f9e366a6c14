// Opens the files that the user chose or dropped.

import type { Report } from "@lorecheck/core";
import { engineFor } from "./engine/engine.js";
import { putAside } from "./file-actions.js";
import { inBrief, withDistinctNames } from "./file-names.js";
import { type OpenFile, readFiles } from "./open-file.js";
import { openSet } from "./sets.js";
import type { Desk } from "./use-workspace.js";
import { freshId, isExampleCave, showing, type Workspace, withAdded, withFiles } from "./workspace.js";

/** Enough of a file to tell what kind it is. */
const START_LENGTH = 20_000;

/** New files, and what they turn out to be. */
interface Newcomers {
  /** Game data first, and programs last. */
  readonly files: readonly OpenFile[];
  /** The name of the one to show. */
  readonly first: string;
  readonly hasCave: boolean;
  /** Whether none is game data, but some are logs of runs. */
  readonly areRuns: boolean;
}

export async function openChosen(desk: Desk, chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  try {
    const { files, skipped } = await readFiles(chosen);
    if (files.length === 0) desk.tell("No text file was opened.");
    else {
      const newcomers = await lookAt(withDistinctNames(files), desk.current().files.filter(isExampleCave));
      if (desk.current().example === undefined) addToSet(desk, newcomers);
      else replaceExample(desk, newcomers);
    }
    if (skipped.length > 0) desk.tellAlso(`Not opened, and so not in a download: ${inBrief(skipped)}.`);
  } catch (error) {
    desk.tell(
      error instanceof DOMException
        ? "That cannot be read. To open a folder, zip it or choose the files in it."
        : (error as Error).message,
    );
  }
}

async function lookAt(files: readonly OpenFile[], caves: readonly OpenFile[]): Promise<Newcomers> {
  const report = await reportOnStarts("check", files);
  const data = report?.files.filter(({ format }) => format !== null) ?? [];
  const damaged = report?.skippedFiles.filter(({ needed }) => needed) ?? [];
  const audit = data.length === 0 && caves.length > 0 && (await reportOnStarts("cave audit", withAdded(caves, files)));
  const runs = audit ? audit.files.filter(({ unchecked }) => unchecked === undefined) : [];
  const mayBeData = files.filter(({ name }) => /\.(txt|log|csv)$/i.test(name));
  const byName = new Map(files.map((file) => [file.name, file]));
  const names = new Set([data, runs, damaged, mayBeData, files].flat().map(({ name }) => name));
  const sorted = [...names].flatMap((name) => byName.get(name) ?? []);
  return {
    files: sorted,
    first: sorted[0]?.name ?? "",
    hasCave: data.some(({ format }) => format === "cave"),
    areRuns: runs.length > 0,
  };
}

/** Nothing, if the operation refuses them. Whatever is wrong is reported once they are open. */
async function reportOnStarts(operation: string, files: readonly OpenFile[]): Promise<Report | undefined> {
  const starts = files.map(({ name, text }) => ({ name, text: text.slice(0, START_LENGTH) }));
  try {
    return JSON.parse((await engineFor("check").run({ operation, files: starts, options: { output: "json" } })).text);
  } catch {
    return undefined;
  }
}

function newSet(files: readonly OpenFile[], shown: string): Workspace {
  return showing({ id: freshId(), files, active: 0 }, shown);
}

/** An untouched example makes way, but leaves its cave for runs that come without one. */
function replaceExample(desk: Desk, { files, first, areRuns }: Newcomers): void {
  const cave = areRuns && desk.current().files.find(isExampleCave);
  if (!cave) {
    desk.switchTo(newSet(files, first));
    return;
  }
  desk.switchTo(newSet(withAdded([cave], files), first), {
    text: `${first} is judged against the example's cave, ${cave.name}. Open your own cave, and it takes its place.`,
  });
}

function addToSet(desk: Desk, { files, first, hasCave }: Newcomers): void {
  const before = desk.current();
  const texts = new Map(files.map(({ name, text }) => [name, text]));
  const staying = before.files.filter((file) => !(hasCave && isExampleCave(file)));
  const replaced = before.files.filter(({ name }) => texts.has(name));
  const { remark, undo } = putAside(
    desk,
    replaced.filter(({ name, text }) => texts.get(name) !== text),
  );
  function openApart(): void {
    undo();
    openSet(desk, newSet(files, first));
  }
  const replacing = replaced.length > 0 ? `, in the place of ${inBrief(replaced.map(({ name }) => name))}` : "";
  desk.change(showing(withFiles(before, withAdded(staying, files)), first), {
    text: `Added ${files.length > 1 ? `${files.length} files` : first} to this set${replacing}.${remark}`,
    actions: { Undo: undo, "Open as a new set": openApart },
  });
}
