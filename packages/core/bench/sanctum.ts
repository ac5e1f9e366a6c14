import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import tracery from "tracery-grammar";
import { generateOperation } from "../src/formats/sanctum/operations/generate.js";
import { check, sanctumGenerate } from "../src/index.js";
import { seedFile, vocabularyFile } from "./generators.js";
import { interleaved, memoryInUse, show } from "./measure.js";

const RESULTS = 50_000;
/** Two vocabularies, and three seed files with directives. */
const REAL_GENERATORS = ["magicguild", "mascot", "fantasyunit", "maschool", "mechamaker"];
const words = (stem: string): string[] => Array.from({ length: 20 }, (_, number) => `${stem}${number}`);

/** Three levels, and eight expansions for each result. */
const GRAMMAR: Record<string, string[]> = {
  SEED: ["<WHO> went to <WHERE> with <NOUN>.", "In <WHERE>, <WHO> found <NOUN>."],
  WHO: ["the <ADJECTIVE> <NOUN>", "a <NOUN> called <ADJECTIVE>"],
  WHERE: ["the <ADJECTIVE> <PLACE>", "the <PLACE> of <NOUN>"],
  ADJECTIVE: words("grey"),
  NOUN: words("heron"),
  PLACE: words("marsh"),
};

export function benchSanctum(): void {
  const tables = Object.entries(GRAMMAR);
  const files = [{ name: "grammar", content: tables.map(([name, rows]) => [name, ...rows].join("\n\t")).join("\n") }];
  const theirs = tracery.createGrammar(
    Object.fromEntries(tables.map(([name, rows]) => [name, rows.map((row) => row.replace(/[<>]/g, "#"))])),
  );
  const [baseline, ours] = interleaved(
    () =>
      Array.from({ length: RESULTS }, () => {
        theirs.clearState();
        return theirs.flatten("#SEED#");
      }),
    () => sanctumGenerate(files, { count: RESULTS }),
  );
  show("baseline: tracery-grammar", (1000 * RESULTS) / baseline, "results/s");
  show("sanctum generate", (1000 * RESULTS) / ours, "results/s");
  show("generate / baseline", baseline / ours, "times", { least: 20 });

  const held: number[] = [];
  let made = 0;
  for (const _ of generateOperation.render(files, { count: 1_000_000 }).chunks) {
    if (++made % 100_000 > 0) continue;
    gc!();
    held.push(memoryInUse());
  }
  show("memory gained from result 100,000 to 1,000,000", Math.max(0, held.at(-1)! - held[0]!), "MB", { most: 1 });

  showGrowth("seed tables", (scale) => seedFile(4_000 * scale));
  showGrowth("masks and words", (scale) => vocabularyFile(4_000 * scale, 2_000 * scale));

  const corpus = process.env.LORECHECK_CORPUS;
  if (corpus) {
    const folder = join(corpus, "sanctum/real");
    const set = readdirSync(folder).map((name) => ({ name, content: readFileSync(join(folder, name)) }));
    const [split, whole] = interleaved(
      () =>
        set.map(({ content }) =>
          content
            .toString()
            .split("\n")
            .map((line) => line.split(",")),
        ),
      () => check(set),
    );
    show(`corpus: check all ${set.length} files as one set`, whole, "ms");
    show("corpus: check / splitting them at line ends and commas", whole / split, "times");
    const release = process.env.LORECHECK_RELEASE;
    if (release) compareWithRelease(folder, release);
  }
}

function showGrowth(what: string, fileOf: (scale: number) => string): void {
  const checkOf = (content: string) => () => check([{ name: "generator", content }]);
  const [small, large] = interleaved(checkOf(fileOf(1)), checkOf(fileOf(10)));
  show(`check: ten times the ${what}`, large / small, "times");
}

/** `release` is the folder of a built copy of 0.1.0. */
function compareWithRelease(folder: string, release: string): void {
  const released: typeof sanctumGenerate = createRequire(import.meta.url)(
    resolve(release, "dist/core/index.js"),
  ).sanctumGenerate;
  for (const stem of REAL_GENERATORS) {
    const name = `${stem}dat.txt`;
    const files = [{ name, content: readFileSync(join(folder, name)) }];
    const [before, now] = interleaved(
      () => released(files, { count: RESULTS }),
      () => sanctumGenerate(files, { count: RESULTS }),
    );
    show(`corpus: generate / 0.1.0, ${name}`, before / now, "times", { least: 2 });
  }
}
