import { caveAudit, check, WORKER_LIMITS } from "@lorecheck/core";
import { OPERATIONS } from "@lorecheck/core/host";
import type { Options, Outcome, TextFile } from "./api.js";

/** What a page says of an example. */
export interface Claims {
  /** Every code that `check` gives for the files, or for an audit that the audit gives. */
  readonly codes: readonly string[];
  /** Texts that the result holds. */
  readonly shows: readonly string[];
}

/** Runs an example as the site is built, and stops the build if it does not do what its page says. */
export function runExample(
  name: string,
  files: readonly TextFile[],
  options: Options,
  { codes, shows }: Claims,
): Outcome {
  // As bytes, which is how the worker gets them, so that an `encoding` applies.
  const inputs = files.map(({ name, text }) => ({ name, content: new TextEncoder().encode(text) }));
  const { format, encoding } = options as { format?: string; encoding?: string };
  const operation = OPERATIONS.find((it) => it.name === name)!;
  const rendered = operation.render(inputs, options, { limits: WORKER_LIMITS });
  const result = [...rendered.chunks].join("");
  const report = name === "cave audit" ? caveAudit(inputs) : undefined;
  const checked = name === "board encode" ? [] : (report ?? check(inputs, { format, encoding })).files;
  const found = [...new Set(checked.flatMap((file) => Object.keys(file.codes)))].sort();
  const problems = [
    ...(found.join() === codes.toSorted().join() ? [] : [`it raises [${found}], not [${codes}]`]),
    ...shows.filter((text) => !result.includes(text)).map((text) => `it does not show "${text}"`),
  ];
  if (problems.length > 0)
    throw new Error(`An example of \`${name}\` is not as its page says: ${problems.join("; ")}.\n\n${result}`);
  return { result, notes: rendered.status().notes ?? [] };
}
