import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../src/formats/sanctum/compile/compile.js";
import { sanctumList } from "../../src/index.js";
import { generatorsOf } from "../static-tables.js";
import { CORPUS, corpusFile } from "./corpus.js";

/** Every seed generator, once for each table that it starts from. */
export function realGenerators() {
  const folder = "sanctum/real";
  const files = readdirSync(join(CORPUS, folder)).map((name) => ({ name, content: corpusFile(folder, name) }));
  const open = generatorsOf(files);
  const found = new Map();
  for (const { file, entry, problem } of sanctumList(files).generators) {
    const generator = problem ? undefined : open({ generator: file, entry: entry ?? undefined });
    if (generator?.kind !== "seed") continue;
    const program = compile(generator);
    const name = `${program.tables[0].rows[0].written.source.name} ${generator.entry}`;
    found.set(name, { name, generator, program });
  }
  return [...found.values()];
}
