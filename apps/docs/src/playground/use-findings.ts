import type { Report } from "@lorecheck/core";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { JUDGE_RUNS, type Judgement, type RunsQuestion } from "./engine/messages.js";
import { NAMING_KEYS, useChoice } from "./panels/use-choice.js";
import { type Answer, useAnswer } from "./use-answer.js";
import { activeFile, type Workspace } from "./workspace.js";

const NO_RUNS: Judgement = { caves: [], runs: [], unjudged: [] };

export interface SetRuns {
  readonly answer: Answer<Judgement>;
  chooseCave(name: string): void;
}

export interface SetFindings {
  readonly check: Answer<Report>;
  readonly runs: SetRuns;
  /** The check's report, with the findings in the logs of runs, which it skips. */
  readonly all: Answer<Report>;
}

/** All that is wrong with a set. */
export function useFindings(workspace: Workspace): SetFindings {
  const check = useAnswer<Report>("check", workspace.files, {}, { subject: workspace.id });
  const runs = useRuns(workspace, check);
  const [checked, judgement] = [check.result, runs.answer.result];
  const report = useMemo(() => (checked && judgement ? withRuns(checked, judgement) : checked), [checked, judgement]);
  const awaited = check.current && !runs.answer.current ? runs.answer : check;
  return { check, runs, all: { ...awaited, result: report, notes: check.notes } };
}

/** Judges a set's logs against the cave that was last shown or chosen. */
function useRuns(workspace: Workspace, check: Answer<Report>): SetRuns {
  const [wanted, chooseCave] = useChoice(NAMING_KEYS.cave, "");
  const namesOf = (format: string | null): string[] =>
    check.result?.files.filter((file) => file.format === format).map(({ name }) => name) ?? [];
  const caves = namesOf("cave");
  const strangers = [...namesOf(null), ...(check.result?.skipped ?? [])];
  const asked: RunsQuestion = { caves, strangers, wanted };
  const isWanted = strangers.length > 0 || caves.length > 1;
  const subject = JSON.stringify([workspace.id, caves, strangers]);
  const answer = useAnswer<Judgement>(JUDGE_RUNS, check.files, { asked: JSON.stringify(asked) }, { subject, isWanted });
  const choices = answer.result?.caves ?? caves;
  const shownCave = choices.length > 1 && choices.find((name) => name === activeFile(workspace).name);
  useLayoutEffect(() => {
    if (shownCave) chooseCave(shownCave);
  }, [shownCave]);
  const settled = { ...answer, result: NO_RUNS, error: undefined, busy: false, current: true };
  return { answer: isWanted ? answer : settled, chooseCave };
}

/** What the check made of a log gives way to its judgement, or to the lack of one. */
function withRuns(report: Report, { runs, unjudged }: Judgement): Report {
  const logs = new Set([...runs.map(({ name }) => name), ...unjudged]);
  if (logs.size === 0) return report;
  const files = [...report.files.filter(({ name }) => !logs.has(name)), ...runs];
  const skippedFiles = report.skippedFiles.filter(({ name }) => !logs.has(name));
  const total = (severity: keyof Report["counts"]): number =>
    files.reduce((sum, { counts }) => sum + counts[severity], 0);
  return {
    ...report,
    ok: total("error") === 0 && !files.some(({ unchecked }) => unchecked) && !skippedFiles.some(({ needed }) => needed),
    counts: { error: total("error"), warning: total("warning"), info: total("info") },
    files,
    skipped: skippedFiles.map(({ name }) => name),
    skippedFiles,
  };
}
