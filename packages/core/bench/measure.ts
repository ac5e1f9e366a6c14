import { execFileSync } from "node:child_process";

export const COMMAND = "../../dist/cli.js";
/** The baseline of whole processes: a script that decodes files, and splits them into trimmed fields. */
export const SPLITTING = `
  let length = 0;
  for (const path of process.argv.slice(1))
    for (const line of new TextDecoder().decode(fs.readFileSync(path)).split("\\n"))
      for (const field of line.split(/[:,]/)) length += field.trim().length;`;

const WARM_UP_RUNS = 3;
const MEASURED_RUNS = 7;
const MB = 1e6;
/** With little room, as in a worker, the engine collects its garbage and does not let it pile up. */
const HEAP_CAP_MB = 96;

/** `LORECHECK_ONLY` is a regular expression that picks the rows of the longer benchmarks. */
export function isWanted(row: string): boolean {
  return new RegExp(process.env.LORECHECK_ONLY ?? "").test(row);
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The median time of each piece of work, over warm runs that take turns so that noise falls on all alike. */
export function interleaved<const Works extends readonly (() => unknown)[]>(
  ...works: Works
): { [At in keyof Works]: number } {
  const runs = Array.from({ length: WARM_UP_RUNS + MEASURED_RUNS }, () => works.map(milliseconds)).slice(WARM_UP_RUNS);
  return works.map((_, at) => median(runs.map((run) => run[at]!))) as { [At in keyof Works]: number };
}

/** `heapUsed + external`, in MB. Typed arrays are outside the heap. */
export function memoryInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MB;
}

/** Runs one of `probes.ts` in a new process, for what only a cold start can show. */
export function inFreshProcess<Result = number>(probe: string, input: Uint8Array, request = "check"): Result {
  const command = [
    "--expose-gc",
    `--max-old-space-size=${HEAP_CAP_MB}`,
    process.argv[1]!,
    "--probe",
    probe,
    String(input.length),
    request,
  ];
  return JSON.parse(execFileSync(process.execPath, command, { input, encoding: "utf8" }));
}

/** Prints a figure, and fails the run if it is past its bound. */
export function show(label: string, value: number, unit: string, bound?: { most: number } | { least: number }): void {
  const met = bound === undefined || ("most" in bound ? value <= bound.most : value >= bound.least);
  const goal = bound && ("most" in bound ? `at most ${bound.most}` : `at least ${bound.least}`);
  const figure = value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
  console.log(
    `  ${label.padEnd(64)} ${figure.padStart(10)} ${unit}${goal ? `  (${goal}${met ? "" : ": MISSED"})` : ""}`,
  );
  if (!met) process.exitCode = 1;
}
