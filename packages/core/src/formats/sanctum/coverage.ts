// What a check did not look at. A report says this whichever codes are ignored.

import { clipped, counted } from "../../base/words.js";
import type { Analysis } from "../../contract/summary.js";
import { sanctumDetector } from "./detect.js";
import { SANCTUM_CUTOFFS } from "./limits.js";
import type { Grammar } from "./model/grammar.js";
import type { SanctumModel } from "./model/link.js";
import { isNameLike } from "./syntax/names.js";
import type { SanctumFile } from "./syntax/records.js";

type Gaps = Pick<Analysis, "unchecked" | "caveat" | "holdsNoData">;

export function gapsIn(model: SanctumModel, file: SanctumFile): Gaps {
  if (!holdsData(file) && sanctumDetector.detect(file.source.text) === 0) {
    return { holdsNoData: true, unchecked: "nothing in it reads as a table, a word, a template or an entry" };
  }
  if (file.hasUnevenIndents) return { unchecked: "its indents are uneven" };
  const clauses = [...new Set(caveatsOn(model, file))];
  if (clauses.length === 0) return {};
  const more = clauses.splice(SANCTUM_CUTOFFS.caveats.value).length;
  if (more > 0) clauses.push(`${counted(more, "more check")} could not be finished`);
  return { caveat: clauses.join("; ") };
}

function* caveatsOn(model: SanctumModel, file: SanctumFile): Iterable<string> {
  if (file.skippedLines > 0) {
    const cause = file.kind === "vocabulary" ? "under an unknown heading" : "with the wrong indent";
    yield `${counted(file.skippedLines, "line")} ${cause} went unchecked`;
  }
  if (file.kind === "configuration") {
    const count = file.entries.filter((entry) => model.entries.get(entry)?.body === undefined).length;
    if (count > 0) yield `the files of ${counted(count, "entry", "entries")} could not be checked together`;
    return;
  }
  const bodies = model.bodiesOf(file.source);
  if (bodies.length === 0) {
    const why = model.unlistedFiles.has(file)
      ? "that needs both templates and words"
      : "no entry that lists it can run";
    yield `its ${file.kind === "seed" ? "calls" : "masks"} were not checked, since ${why}`;
  }
  for (const body of bodies) if (body.kind === "seed") yield* unfinishedSearches(model, body, file);
  if (bodies.some((body) => model.wordingOf(body).isCutShort)) {
    yield "not all of its articles and commas were checked, since that takes too many steps";
  }
}

function* unfinishedSearches(model: SanctumModel, grammar: Grammar, { source }: SanctumFile): Iterable<string> {
  const { untracked } = model.unsetReadsOf(grammar);
  if (untracked.some((directive) => directive.source === source)) {
    const tables = counted(untracked.length, "table");
    yield `calls to ${tables} may come before a directive sets them: there are too many such tables to check`;
  }
  for (const { name, call, cause } of model.growthOf(grammar).undecided) {
    if (call.source !== source) continue;
    const reason = cause === "directives" ? "directives change the rows that it calls" : "that takes too many steps";
    yield `it is not known whether every roll of ${clipped(name)} ends, since ${reason}`;
  }
}

function holdsData(file: SanctumFile): boolean {
  switch (file.kind) {
    case "configuration":
      return file.entries.some(({ key, files }) => files.length > 0 && isNameLike(key.name));
    case "vocabulary":
      return file.words.length + file.templates.length + file.categories.length > 0;
    case "seed":
      // Any line at all is read as a table's name, so that alone shows nothing.
      return file.tables.some(({ name, rowCount }) => rowCount > 0 && isNameLike(name));
  }
}
