import { useEffect, useState } from "preact/hooks";
import { call, type Options, type TextFile } from "../lib/api.js";

export interface Answer<Result> {
  /** The latest result, which stays while a newer one is on its way. */
  readonly result: Result | undefined;
  readonly error: string | undefined;
  /** The files that it is for. What is asked next, on the strength of this answer, must be about the same ones. */
  readonly files: readonly TextFile[];
  /** Whether the result or the error is for the files and options as they are now. */
  readonly current: boolean;
  retry(): void;
}

/** Asks the worker whenever the files or options change. An earlier request is dropped, so its answer can never land late. */
export function useAnswer<Result>(operation: string, files: readonly TextFile[], options: Options): Answer<Result> {
  const [attempt, setAttempt] = useState(0);
  const question = JSON.stringify([operation, options, attempt]);
  const [state, setState] = useState<{
    result?: Result;
    error?: string;
    files?: readonly TextFile[];
    question?: string;
  }>({});
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { result: Result } | { error: string }): void => {
      if (!controller.signal.aborted) setState({ ...outcome, files, question });
    };
    call(operation, files, { output: "json", ...options }, controller.signal)
      .then((text) => settle({ result: options.output ? text : JSON.parse(text) }))
      .catch((error: Error) => settle({ error: error.message }));
    return () => controller.abort();
  }, [files, question]);
  return {
    result: state.result,
    error: state.error,
    files: state.files ?? files,
    current: state.files === files && state.question === question,
    retry: () => setAttempt(attempt + 1),
  };
}
