import { Refusal, type Report } from "@lorecheck/core";
import { isLogOfRun, isLorecheckJson, NoRunGiven } from "@lorecheck/core/files";
import type { TextFile } from "../../lib/api.js";
import type { Judgement, RunsQuestion } from "./messages.js";
import { runOperation } from "./run-operation.js";

/** Audits the logs in a set against one of its caves. */
export function judgeRuns(files: readonly TextFile[], asked: RunsQuestion): Judgement {
  const candidates = new Set([...asked.caves, ...asked.strangers]);
  const logs = new Set(
    files.filter(({ name, text }) => candidates.has(name) && isLogOfRun(text)).map(({ name }) => name),
  );
  // A program may print the cave before it runs the jobs.
  const quiet = asked.caves.filter((name) => !logs.has(name));
  const caves = quiet.length > 0 ? quiet : asked.caves;
  const cave = caves.includes(asked.wanted) ? asked.wanted : caves[0];
  for (const name of caves) {
    logs.delete(name);
    if (name !== cave) candidates.delete(name);
  }
  const waiting = { caves, cave, runs: [], unjudged: [...logs] };
  if (cave === undefined) return waiting;
  try {
    const audited = files.filter((file) => candidates.has(file.name) || isLorecheckJson(file));
    const { text } = runOperation({ operation: "cave audit", files: audited, options: { output: "json" } });
    const report: Report = JSON.parse(text);
    return { caves, cave, runs: report.files, unjudged: [] };
  } catch (error) {
    if (error instanceof NoRunGiven) return { ...waiting, unjudged: [] };
    if (error instanceof Refusal) return { ...waiting, refusal: error.message };
    throw error;
  }
}
