import { stat } from "node:fs/promises";
import { fix, type InputFile, Refusal } from "@lorecheck/core";
import { counted, fixNotes, type GivenOptions, isZip } from "@lorecheck/core/doors";
import writeFileAtomic from "write-file-atomic";
import { explained, STANDARD_INPUT } from "./input.js";
import { note } from "./output.js";

/** Replaces each file that `fix` changes, atomically, and says what was done. Nothing is written unless all can be mended. */
export async function writeFixes(
  paths: readonly string[],
  inputs: readonly InputFile[],
  options: GivenOptions,
): Promise<void> {
  const areFiles = await Promise.all(
    paths.map(async (path) => path !== STANDARD_INPUT && !(await stat(path)).isFIFO()),
  );
  if (areFiles.includes(false) || inputs.some(({ content, incidental }) => !incidental && isZip(content))) {
    throw new Refusal(
      "invalid",
      "`--write` replaces files, so it cannot take a pipe or a zip. Leave it out, or unzip first.",
    );
  }
  const { files } = fix(inputs, options);
  const changed = files.filter((file) => file.changed);
  for (const { name, text } of changed) await explained(name, writeFileAtomic(name, text), "write");
  const notes = changed.map(
    ({ name, fixed }) => `wrote ${name} (${fixed > 0 ? `${counted(fixed, "finding")} mended` : "aligned"})`,
  );
  for (const text of [...(notes.length > 0 ? notes : ["nothing to mend"]), ...fixNotes(files)]) note(text);
}
