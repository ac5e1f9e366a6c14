// Runs operations off the page's thread.

import { Refusal } from "@lorecheck/core";
import { adviseForThisPage, inPageTerms } from "./advice.js";
import { judgeRuns } from "./judge-runs.js";
import { JUDGE_RUNS, type Question, type Reply } from "./messages.js";
import { runOperation } from "./run-operation.js";

adviseForThisPage();
addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(replyTo(data)));

function replyTo(question: Question): Reply {
  try {
    if (question.operation !== JUDGE_RUNS) return runOperation(question);
    return { text: JSON.stringify(judgeRuns(question.files, JSON.parse(String(question.options.asked)))), notes: [] };
  } catch (error) {
    if (error instanceof Refusal) return { error: inPageTerms(error.message), isRefusal: true };
    return { error: `Lorecheck has a bug: ${String(error)}. Please report it, with the file.` };
  }
}
