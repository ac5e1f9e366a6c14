import type { Output, Question, Reply } from "./messages.js";

/** A run that nobody waits for any more gets this long to end, since a new worker takes a while to warm up. */
const GRACE_MS = 500;
export const CANCELLED = "This was cancelled.";
const STOPPED = "The checker could not be loaded, or has stopped. Your text is still here.";

/** A failure that trying again would only repeat. */
export class Refused extends Error {}

interface Job {
  readonly question: Question;
  resolve(output: Output): void;
  reject(error: Error): void;
}

/** A Web Worker, and the jobs that wait for it. An operation never pauses, so only ending the worker stops one. */
class Engine {
  private worker: Worker | undefined = this.startWorker();
  private running: Job | undefined;
  private waiting: Job[] = [];

  /** It fails with a message that can be shown as it is. `signal` stops this run, and no other. */
  run(question: Question, signal?: AbortSignal): Promise<Output> {
    return new Promise((resolve, reject) => {
      const job = { question, resolve, reject };
      signal?.addEventListener("abort", () => this.abandon(job));
      this.waiting.push(job);
      this.runNext();
    });
  }

  private abandon(job: Job): void {
    job.reject(new Error(CANCELLED));
    this.waiting = this.waiting.filter((other) => other !== job);
    if (job === this.running) setTimeout(() => job === this.running && this.endWorker(CANCELLED), GRACE_MS);
  }

  private runNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.running.question);
  }

  private finish(reply: Reply): void {
    if ("error" in reply) this.running?.reject(new (reply.isRefusal ? Refused : Error)(reply.error));
    else this.running?.resolve(reply);
    this.running = undefined;
    this.runNext();
  }

  private endWorker(error: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ error });
  }

  /** The script is served as immutable, so a later worker starts from the browser's cache, also with no network. */
  private startWorker(): Worker {
    const worker = new Worker(new URL("./operations.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.finish(data);
    worker.onerror = () => worker === this.worker && this.endWorker(STOPPED);
    return worker;
  }
}

const forFindings = new Engine();
const forPanels = new Engine();

/** Findings have a worker of their own, so that they never wait for a panel's heavy run. */
export function engineFor(operation: string): Engine {
  return operation === "check" || operation === "fix" ? forFindings : forPanels;
}
