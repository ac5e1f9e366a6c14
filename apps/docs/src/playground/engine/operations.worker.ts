// Runs the core's operations off the page's thread, within the same limits as the HTTP API.

import { type InputFile, Refusal, WORKER_LIMITS } from "@lorecheck/core";
import { batched, capitalised, LIMITS, OPERATIONS, overLimit } from "@lorecheck/core/host";
import type { TextFile } from "../../lib/api.js";
import { adviseForThisPage } from "./advice.js";
import type { Output, Question, Reply } from "./messages.js";

adviseForThisPage();
addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(replyTo(data)));

function replyTo(question: Question): Reply {
  try {
    return run(question);
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    return { error: `Lorecheck has a bug: ${String(error)}. Please report it, with the file.` };
  }
}

function run({ operation: name, files, options }: Question): Output {
  const operation = OPERATIONS.find((it) => it.name === name);
  if (!operation) throw new Error(`there is no operation "${name}"`);
  const encoding = files.length === 1 ? files[0]?.encoding : undefined;
  const given = Object.entries({ encoding, ...options }).filter(([, value]) => value !== undefined && value !== "");
  const [freshSeed] = crypto.getRandomValues(new Uint32Array(1));
  const rendered = operation.render(
    inputsOf(files, name !== "fix" && files.length > 1),
    Object.fromEntries(given.map(([option, value]) => [option, String(value)])),
    { limits: WORKER_LIMITS, freshSeed },
  );
  const text = collect(rendered.chunks);
  const { notes = [] } = rendered.status();
  return { text, notes: notes.map(asSentence) };
}

/** A set is like a folder: a file of no known format is skipped. A file to fix is asked for by name instead. */
function inputsOf(files: readonly TextFile[], isSet: boolean): InputFile[] {
  return files.map(({ name, text, bytes, encoding }) => ({
    name,
    // A run has one encoding, so in a set, a file that has its own goes as text.
    content: isSet && encoding ? text : (bytes ?? text),
    incidental: isSet,
  }));
}

function collect(chunks: Iterable<string>): string {
  let text = "";
  for (const batch of batched(chunks)) {
    text += batch;
    if (text.length > WORKER_LIMITS.resultBytes) throw overLimit(LIMITS.resultBytes, WORKER_LIMITS);
  }
  return text;
}

/** A note may start with a file's name, whose case must stay. */
function asSentence(note: string): string {
  return note.replace(/^(?:this|the) /, capitalised).replace(/\p{L}$/u, "$&.");
}
