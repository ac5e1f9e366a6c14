import { type InputFile, WORKER_LIMITS } from "@lorecheck/core";
import { isLorecheckJson } from "@lorecheck/core/files";
import { batched, capitalised, LIMITS, OPERATIONS, overLimit } from "@lorecheck/core/host";
import type { Options, TextFile } from "../../lib/api.js";
import type { Output, Question } from "./messages.js";

/** Runs one of the core's operations, within the same limits as the HTTP API. The option `only` picks one file. */
export function runOperation({ operation: name, files, options: { only, ...options } }: Question): Output {
  const operation = OPERATIONS.find((it) => it.name === name);
  if (!operation) throw new Error(`there is no operation "${name}"`);
  const encoding = files.length === 1 && only === undefined ? files[0]?.encoding : undefined;
  const given = Object.entries({ encoding, ...options }).filter(([, value]) => value !== undefined && value !== "");
  const [freshSeed] = crypto.getRandomValues(new Uint32Array(1));
  const rendered = operation.render(
    only === undefined ? inputsOf(files) : oneWithSettings(only, files),
    Object.fromEntries(given.map(([option, value]) => [option, String(value)])),
    { limits: WORKER_LIMITS, freshSeed },
  );
  const text = collect(rendered.chunks);
  const { notes = [] } = rendered.status();
  return { text, notes: notes.map(asSentence) };
}

/** A set is like a folder: a file of no known format is skipped. */
function inputsOf(files: readonly TextFile[]): InputFile[] {
  const isSet = files.length > 1;
  return files.map(({ name, text, bytes, encoding }) => ({
    name,
    // A run has one encoding, so in a set, a file that has its own goes as text.
    content: isSet && encoding ? text : (bytes ?? text),
    incidental: isSet,
  }));
}

/** They go as text, so that no setting reads them otherwise than the editor. */
function oneWithSettings(only: Options[string], files: readonly TextFile[]): InputFile[] {
  return files
    .filter((file) => file.name === only || isLorecheckJson(file))
    .map(({ name, text }) => ({ name, content: text }));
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
