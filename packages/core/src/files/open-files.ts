import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import { quoted } from "../base/words.js";
import type { Detector } from "../contract/format.js";
import { gunzip, isGzip } from "./gzip.js";
import { type InputFile, isInputFile } from "./input-file.js";
import { judgeStart } from "./judge-start.js";
import { isDataName, type SkippedFile } from "./skipped.js";
import { isZip, unzip } from "./zip.js";

export interface OpenedFiles {
  readonly files: readonly InputFile[];
  readonly skipped: readonly SkippedFile[];
}

/**
 * Takes in a set of files within the limits. A zip that is given by name stands for the files in it, and a gzip for
 * its content.
 */
export function openFiles(given: readonly InputFile[], formats: readonly Detector[], budget: Budget): OpenedFiles {
  if (!Array.isArray(given) || !given.every(isInputFile)) {
    throw new Refusal("invalid", "Files must be a list of { name, content }, with a string or Uint8Array as content.");
  }
  const skipped: SkippedFile[] = [];

  function damaged({ name, incidental }: InputFile, kind: "zip" | "gzip", damage: string): [] {
    if (given.length === 1 && !incidental) {
      const again = kind === "zip" ? "Zip the files again" : "Gzip the file again";
      const wayOut = `${again}. With curl, send the ${kind} with \`--data-binary\`.`;
      throw new Refusal("invalid", `${quoted(name)} is a damaged ${kind} (${damage}). ${wayOut}`);
    }
    skipped.push({ name, reason: `it is a damaged ${kind} (${damage})`, needed: true });
    return [];
  }

  /** One that was not asked for by name is unpacked only if its name and its start both say that it is game data. */
  function gunzipped(file: InputFile): InputFile | [] {
    const { content, incidental } = file;
    if (!isGzip(content) || (incidental && judgeStart(file, formats, undefined) !== "game data")) return file;
    const opened = gunzip(content, budget);
    return opened.damage === undefined ? { ...file, content: opened.content } : damaged(file, "gzip", opened.damage);
  }

  const files = given.flatMap((file: InputFile) => {
    const { content } = file;
    budget.allow(LIMITS.fileBytes, content.length);
    const zip = !file.incidental && isZip(content) ? unzip(file, content, budget) : undefined;
    if (zip === undefined) {
      budget.spend(LIMITS.files);
      const opened = gunzipped(file);
      if (opened === file) budget.spend(LIMITS.inputBytes, content.length);
      return opened;
    }
    if (zip.damage !== undefined) return damaged(file, "zip", zip.damage);
    for (const member of zip.closed) skipped.push({ ...member, needed: isDataName(member.name, formats) });
    return zip.files.flatMap(gunzipped);
  });
  return { files, skipped };
}
