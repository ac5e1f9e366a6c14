// What only a new process can show: a first call, and the memory that one request takes.

import { readSync } from "node:fs";
import { GCProfiler } from "node:v8";
import { batched, DEFAULT_OPERATION, LIMITS, OPERATIONS, overLimit, type Rendered, warmUp } from "../src/host.js";
import { Refusal, WORKER_LIMITS } from "../src/index.js";
import { memoryInUse, milliseconds } from "./measure.js";

/** Bytes in, the finished text report out, as the worker does it. */
export function wholeCheck(content: Uint8Array): string {
  return [...DEFAULT_OPERATION.render([{ name: "input", content }], {}, { limits: WORKER_LIMITS }).chunks].join("");
}

/** Runs a request such as `cave tree?output=json`, holding its result as the worker does. */
function answerTo(request: string, content: Uint8Array, onFinished: () => void): string {
  const [name, query] = request.split("?");
  const operation = OPERATIONS.find((it) => it.name === name)!;
  const result: Uint8Array[] = [];
  let rendered: Rendered | undefined;
  let size = 0;
  try {
    const files = operation.reads === "nothing" ? [] : [{ name: "input", content }];
    rendered = operation.render(files, Object.fromEntries(new URLSearchParams(query)), { limits: WORKER_LIMITS });
    for (const batch of batched(rendered.chunks)) {
      size += result[result.push(Buffer.from(batch)) - 1]!.length;
      if (size > WORKER_LIMITS.resultBytes) throw overLimit(LIMITS.resultBytes, WORKER_LIMITS);
    }
    rendered.status();
    return `${size} bytes`;
  } catch (error) {
    if (error instanceof Refusal) return `refused (${error.message.split(/[.,] /)[0]!.slice(0, 70)})`;
    throw error;
  } finally {
    held.push(content, rendered, result);
    onFinished();
  }
}

/** Keeps what a request made alive until it has been measured. */
const held: unknown[] = [];

/** Into one buffer, so that reading leaves no garbage to be counted. */
function readInput(size: number): Uint8Array {
  const content = new Uint8Array(size);
  for (let filled = 0; filled < size; ) {
    const read = readSync(0, content, filled, size - filled, null);
    if (read === 0) throw new Error(`The input ended after ${filled} of ${size} bytes.`);
    filled += read;
  }
  return content;
}

const PROBES: Record<string, (content: Uint8Array, request: string) => unknown> = {
  coldCall: (content) => milliseconds(() => wholeCheck(content)),
  firstCall(content) {
    warmUp();
    return milliseconds(() => wholeCheck(content));
  },
  /** The most that the whole process holds, input and all, after any full collection and as the answer is finished. */
  request(content, request) {
    gc!();
    const profiler = new GCProfiler();
    profiler.start();
    const start = performance.now();
    let atEnd = 0;
    let seconds = 0;
    const answer = answerTo(request, content, () => {
      seconds = (performance.now() - start) / 1000;
      gc!();
      atEnd = memoryInUse();
    });
    const collections = profiler.stop().statistics.filter(({ gcType }) => gcType === "MarkSweepCompact");
    const afterEach = collections.map(
      ({ afterGC: { heapStatistics: it } }) => (it.usedHeapSize + it.externalMemory) / 1e6,
    );
    return { megabytes: Math.max(atEnd, ...afterEach), seconds, answer };
  },
};

export function runProbe(name: string, size: number, request: string): void {
  console.log(JSON.stringify(PROBES[name]!(readInput(size), request)));
}
