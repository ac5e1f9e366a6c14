import { useEffect, useRef, useState } from "preact/hooks";
import type { Options, TextFile } from "../lib/api.js";
import { CANCELLED, engineFor, Refused } from "./engine/engine.js";

/** Most runs end sooner, and a line that came and went at each key would shake the page. */
const SLOW_RUN_MS = 400;

export interface Answer<Result> {
  /** The latest result, which stays while a newer one is on its way, and through an error. */
  readonly result: Result | undefined;
  /** The operation's remarks on that result. */
  readonly notes: readonly string[];
  /** Why the latest run gave no result. */
  readonly error: string | undefined;
  /** The files that the result is for. What is asked next, on the strength of it, must be about the same ones. */
  readonly files: readonly TextFile[];
  /** Whether the result is for the files and options as they are now. */
  readonly current: boolean;
  /** Whether a run is under way. */
  readonly busy: boolean;
  /** Absent after a refusal, which would only be repeated. */
  readonly retry: (() => void) | undefined;
  cancel(): void;
}

interface Outcome {
  readonly files: readonly TextFile[];
  readonly question: string;
  readonly error?: Error;
}

interface Asking {
  /** What the files are of. A result for another subject is not shown, even as out of date. */
  readonly subject?: string;
  /** While this is false, nothing is run. */
  readonly isWanted?: boolean;
}

/** Runs an operation whenever the files or options change. An earlier run is dropped, so it can never land late. */
export function useAnswer<Result>(
  operation: string,
  files: readonly TextFile[],
  options: Options,
  { subject, isWanted = true }: Asking = {},
): Answer<Result> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>();
  const [latest, setLatest] = useState<Pick<Answer<Result>, "result" | "notes" | "files"> & Asking>();
  const question = JSON.stringify([operation, options, attempt, subject, isWanted]);
  const run = useRef<AbortController>(null);
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    run.current = controller;
    engineFor(operation)
      .run({ operation, files, options: { output: "json", ...options } }, signal)
      .then(({ text, notes }) => {
        if (signal.aborted) return;
        setLatest({ result: options.output ? text : JSON.parse(text), notes, files, subject });
        setOutcome({ files, question });
      })
      .catch((error: Error) => signal.aborted || setOutcome({ files, question, error }));
    return () => controller.abort();
  }, [files, question]);
  const busy = outcome?.files !== files || outcome.question !== question;
  return {
    ...(latest && latest.subject === subject ? latest : { result: undefined, notes: [], files }),
    error: busy ? undefined : outcome.error?.message,
    current: !busy && outcome.error === undefined,
    busy,
    retry: outcome?.error instanceof Refused ? undefined : () => setAttempt(attempt + 1),
    cancel() {
      run.current?.abort();
      setOutcome({ files, question, error: new Error(CANCELLED) });
    },
  };
}

/** Whether a run has gone on for long enough to tell the user. */
export function useIsSlow(busy: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(() => setSlow(true), SLOW_RUN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);
  return busy && isSlow;
}
