import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { classicBoard } from "../src/formats/board/rules/shared/samples.js";
import { courseLikeCave } from "./caves.js";
import { inFreshProcess, median, show } from "./measure.js";

const PROCESSES = 3;
const FREE_PLAN_MS = 10;

function firstCheck(content: Uint8Array, probe = "firstCall"): number {
  return median(Array.from({ length: PROCESSES }, () => inFreshProcess(probe, content)));
}

/** A first check in a new process, after the warm-up that the worker runs as it starts. */
export function benchFirstCall(): void {
  const samples = { "a 20 kB cave": courseLikeCave(20e3), "a board": classicBoard() };
  for (const [name, text] of Object.entries(samples)) {
    show(name, firstCheck(Buffer.from(text)), "ms", { most: FREE_PLAN_MS });
    show("  with no warm-up", firstCheck(Buffer.from(text), "coldCall"), "ms");
  }
  const corpus = process.env.LORECHECK_CORPUS;
  for (const family of corpus ? ["cave", "sanctum", "board"] : []) benchFolder(family, join(corpus!, family, "real"));
}

function benchFolder(family: string, folder: string): void {
  const files = readdirSync(folder).map((name) => {
    const content = readFileSync(join(folder, name));
    return { name, kilobytes: content.length / 1000, time: firstCheck(content) };
  });
  const slow = files.filter(({ time }) => time > FREE_PLAN_MS).sort((a, b) => a.kilobytes - b.kilobytes);
  show(`${files.length} real ${family} files: median`, median(files.map(({ time }) => time)), "ms");
  show(`  how many take over ${FREE_PLAN_MS} ms`, slow.length, "");
  for (const { name, kilobytes, time } of slow) show(`    ${name}, ${kilobytes.toFixed(1)} kB`, time, "ms");
}
