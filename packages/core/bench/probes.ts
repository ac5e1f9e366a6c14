import { readSync } from "node:fs";
import { checkOperation, warmUp } from "../src/doors.js";
import { WORKER_LIMITS } from "../src/index.js";
import { memoryInUse, milliseconds } from "./measure.js";

/** Bytes in, the finished text report out, as the worker does it. */
export function wholeCheck(content: Uint8Array): string {
  return [...checkOperation.render([{ name: "input", content }], {}, { limits: WORKER_LIMITS }).chunks].join("");
}

/** Into one buffer, so that reading leaves no garbage to be counted. */
function readInput(size: number): Uint8Array {
  const content = new Uint8Array(size);
  for (let filled = 0; filled < size; ) filled += readSync(0, content, filled, size - filled, null);
  return content;
}

const PROBES: Record<string, (content: Uint8Array) => number> = {
  coldCall: (content) => milliseconds(() => wholeCheck(content)),
  firstCall(content) {
    warmUp();
    return milliseconds(() => wholeCheck(content));
  },
  /** All that the process holds, the input and uncollected garbage too, as the check ends. */
  memory(content) {
    gc!();
    wholeCheck(content);
    return memoryInUse();
  },
};

export function runProbe(name: string, size: number): void {
  console.log(PROBES[name]!(readInput(size)));
}
