import { type InputFile, isGzip, isZip, Refusal, type Rewrite } from "@lorecheck/core/host";
import type { Input } from "./input.js";
import { note } from "./output.js";
import { replaceFile } from "./replace-file.js";

/** Replaces each file that it can, and says of each what became of it. True if all were written. */
export function writeBack(rewrites: readonly Rewrite[], { files, hasStream }: Input): boolean {
  if (hasStream || files.some(({ content, incidental }) => !incidental && isZip(content))) {
    const wayOut = "Leave it out, or unzip first.";
    throw new Refusal("invalid", `\`--write\` replaces files, so it cannot take a pipe or a zip. ${wayOut}`);
  }
  const rewriteOf = new Map(rewrites.map((rewrite) => [rewrite.name, rewrite]));
  let allWritten = true;
  for (const { name, content } of files) {
    const rewrite = rewriteOf.get(name);
    if (rewrite === undefined) continue;
    const obstacle = write(rewrite, content);
    if (obstacle !== undefined) note(`did not write ${name}, which is as it was: ${obstacle}`);
    else if ("summary" in rewrite) note(`wrote ${name} (${rewrite.summary})`);
    allWritten &&= obstacle === undefined;
  }
  if (rewrites.length === 0) note("no file was changed");
  return allWritten;
}

/** Gives what stood in the way, if anything did. */
function write(rewrite: Rewrite, original: InputFile["content"]): string | undefined {
  if ("obstacle" in rewrite) return rewrite.obstacle;
  if (isGzip(original)) return "it is gzipped; unpack it first";
  return replaceFile(rewrite.name, Buffer.from(original), rewrite.content);
}
