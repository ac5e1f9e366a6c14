import type { Budget } from "../limits.js";
import { Refusal } from "../refusal.js";
import { type InputFile, Source } from "./source.js";
import { isZip, unzip } from "./zip.js";

/** Decodes a set of files within the limits. A zip given by name stands for the files in it. */
export function openFiles(files: readonly InputFile[], encoding: string | undefined, budget: Budget): Source[] {
  if (!Array.isArray(files) || !files.every(isInputFile)) {
    throw new Refusal("invalid", "Files must be a list of { name, content }, with a string or Uint8Array as content.");
  }
  return files
    .flatMap((file: InputFile) => {
      budget.allow("fileBytes", file.content.length);
      const unzipped = !file.incidental && isZip(file.content) && unzip(file.name, file.content, budget);
      if (unzipped) return unzipped;
      budget.spend("files");
      budget.spend("inputBytes", file.content.length);
      return file;
    })
    .map((file) => new Source(file, encoding));
}

function isInputFile(file: Partial<InputFile> | null): boolean {
  return typeof file?.name === "string" && (typeof file.content === "string" || ArrayBuffer.isView(file.content));
}
