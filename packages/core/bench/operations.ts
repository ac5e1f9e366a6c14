// Times every operation and output through the command, the library and the worker. It needs the built package.
// `LORECHECK_WORKER_PORT` is that of a local worker.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GivenOptions, OPERATIONS, type Operation, routeOf } from "../src/host.js";
import { Refusal } from "../src/index.js";
import { COMMAND, isWanted, median, milliseconds, SPLITTING, show } from "./measure.js";
import { type Workload, workloads } from "./workloads.js";

const BOUNDED_RUNS = 5;
const COULD_NOT_RUN = 2;

interface Request {
  readonly operation: Operation;
  /** As typed after the operation's name. */
  readonly words: readonly string[];
  readonly options: GivenOptions;
}

export function benchOperations(): void {
  const all = workloads(process.env.LORECHECK_CORPUS);
  const timed = new Set(all.flatMap(({ operations }) => operations.map(operationOf)));
  const untimed = OPERATIONS.find((operation) => !timed.has(operation));
  if (untimed) throw new Error(`No workload has ${untimed.name}.`);
  const folder = mkdtempSync(join(tmpdir(), "lorecheck-"));
  try {
    for (const workload of all) benchWorkload(workload, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function benchWorkload(workload: Workload, folder: string): void {
  const keyOf = ({ operation, options }: Request): string => `${operation.name}?${options.output}`;
  const requests = workload.operations.flatMap(requestsOf).filter((it) => isWanted(`${workload.name}: ${keyOf(it)}`));
  if (requests.length === 0) return;
  const paths = workload.files().map((content, at) => {
    const path = join(folder, `${at}.txt`);
    writeFileSync(path, content);
    return path;
  });
  console.log(` ${workload.name}: ms in the command, library and worker; the command over the baseline`);
  for (const request of requests) {
    const most = workload.bounds?.[keyOf(request)];
    const runs = Array.from({ length: most ? BOUNDED_RUNS : 1 }, () => ({
      baseline: inProcess(["-e", SPLITTING, ...paths]),
      command: inProcess([COMMAND, ...request.operation.name.split(" "), ...request.words, ...paths]),
    }));
    const [baseline, command] = [median(runs.map((it) => it.baseline)), median(runs.map((it) => it.command))];
    const times = [command, inLibrary(request, paths), inWorker(request, paths)];
    const columns = times.map((time) => (Number.isNaN(time) ? "refused" : (time?.toFixed(0) ?? "")).padStart(9));
    const label = keyOf(request).padEnd(30) + columns.join("");
    if (Number.isNaN(command)) console.log(`  ${label}`);
    else show(label, command / baseline, "times", most ? { most } : undefined);
  }
}

function operationOf(line: string): Operation {
  const operation = OPERATIONS.find(({ name }) => line.startsWith(name));
  if (operation === undefined) throw new Error(`${line} names no operation.`);
  return operation;
}

/** A line has an argument, or one flag with its value, or neither. */
function requestsOf(line: string): Request[] {
  const operation = operationOf(line);
  const words = line.slice(operation.name.length).split(" ").filter(Boolean);
  const name = operation.argument ?? words[0]?.slice("--".length);
  return operation.outputs.map((output) => ({
    operation,
    words: [...words, "--output", output],
    options: { ...(name && { [name]: words.at(-1) }), output },
  }));
}

// Each of these gives NaN for a refusal.

function inProcess(args: readonly string[]): number {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { stdio: "ignore" });
  if (status === null) throw new Error(`${args.join(" ")} was killed.`);
  return status === COULD_NOT_RUN ? Number.NaN : performance.now() - start;
}

function inLibrary({ operation, options }: Request, paths: readonly string[]): number {
  const files = paths.map((name) => ({ name, content: readFileSync(name) }));
  try {
    return milliseconds(() => [...operation.render(files, options).chunks].join(""));
  } catch (error) {
    if (error instanceof Refusal) return Number.NaN;
    throw error;
  }
}

function inWorker({ operation, options }: Request, paths: readonly string[]): number | undefined {
  const port = process.env.LORECHECK_WORKER_PORT;
  if (port === undefined) return undefined;
  const { [operation.argument ?? ""]: argument = "", ...query } = options;
  const path = `${routeOf(operation).path}/${argument}?${new URLSearchParams(query as Record<string, string>)}`;
  // A local worker never answers curl's `Expect`, which makes curl wait a second before a large upload.
  const flags = ["-s", "-H", "Expect:", "-o", "/dev/null", "-w", "%{http_code} %{time_total}"];
  const uploads = paths.flatMap((file) => ["-F", `file=@${file}`]);
  const answer = spawnSync("curl", [...flags, ...uploads, `http://127.0.0.1:${port}${path}`], { encoding: "utf8" });
  const [status, seconds] = answer.stdout.split(" ");
  if (status === "400" || status === "413") return Number.NaN;
  if (status !== "200") throw new Error(`The worker answered ${path} with ${status}.`);
  return 1000 * Number(seconds);
}
