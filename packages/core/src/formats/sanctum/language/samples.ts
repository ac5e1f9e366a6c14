// One result of a few rows or of a template. The same text always gives the same sample.

import { Budget } from "../../../base/budget.js";
import { Random } from "../../../base/random.js";
import { Refusal } from "../../../base/refusal.js";
import type { Generator } from "../model/generator.js";
import { Grammar } from "../model/grammar.js";
import { Lexicon } from "../model/lexicon.js";
import type { SanctumModel } from "../model/link.js";
import { createRoller } from "../run/create-roller.js";
import { finish, TIDY } from "../run/finish.js";
import type { Observer, Roller } from "../run/roller.js";
import { type FileSpan, isActive, type Row, type Table, type Template } from "../syntax/records.js";
import { HOVER_CUTOFFS } from "./limits.js";

const SEED = 1;
/** No file can have a table of this name. */
const STAND_IN = "\n";

export interface Sample {
  readonly text: string;
  /** Set if directives might have made it different in a whole result. */
  readonly isOutOfContext: boolean;
}

/** Nothing, if there are no rows or they run away. */
export function sampleOfRows(rows: readonly Row[], grammar: Grammar, model: SanctumModel): Sample | undefined {
  const [first] = rows;
  if (first === undefined) return undefined;
  const budget = (): Budget => new Budget(model.set.budget.limits);
  const reached = model.graphOf(grammar).reach(rows.flatMap(({ calls }) => calls.map(({ name }) => name)));
  const needsContext = reached.some((name) => grammar.directivesFor(name).length > 0);
  const inResult = needsContext
    ? unlessRefused(() => partOfResult(new Set(rows), grammar, model.entryTablesOf(grammar), budget()))
    : undefined;
  if (inResult !== undefined) return { text: finish(inResult, TIDY), isOutOfContext: false };
  return unlessRefused(() => {
    const table = { ...first, name: STAND_IN, rows, rowCount: rows.length, activeRows: rows.filter(isActive) };
    const files = grammar.files.map((file, at) => (at === 0 ? { ...file, tables: [table, ...file.tables] } : file));
    const body = new Grammar(files, budget());
    return { text: firstResult(rollerOf(body, table, budget())), isOutOfContext: needsContext };
  });
}

export function sampleOfTemplate(template: Template, { files }: Lexicon, model: SanctumModel): Sample | undefined {
  const budget = new Budget(model.set.budget.limits);
  return unlessRefused(() => {
    const withOneTemplate = files.map((file, at) => ({ ...file, templates: at === 0 ? [template] : [] }));
    const body = new Lexicon(withOneTemplate, budget);
    const generator: Generator = { kind: "vocabulary", body, source: template.source, entry: null, label: null };
    return { text: firstResult(createRoller(generator, [], budget)), isOutOfContext: false };
  });
}

/** What one of the rows gave in a whole result, where the directives before it have done their work. */
function partOfResult(
  rows: ReadonlySet<FileSpan>,
  grammar: Grammar,
  entries: readonly string[],
  budget: Budget,
): string | undefined {
  const open: { picked: FileSpan; text: string }[] = [];
  let found: string | undefined;
  const observer: Observer = {
    enter: (_, picked) => open.push({ picked, text: "" }),
    add(text) {
      const latest = open.at(-1);
      if (latest) latest.text += text;
    },
    leave(isThrownAway) {
      const left = open.pop();
      if (left && rows.has(left.picked)) found ??= left.text;
      if (left && !isThrownAway) this.add?.(left.text);
    },
  };
  const random = new Random(SEED);
  const starts = entries.flatMap((name) => grammar.tables.get(name) ?? []);
  const rollers = new Map<Table, Roller>();
  let callsLeft: number = HOVER_CUTOFFS.hoverCalls.value;
  for (let roll = 0; roll < HOVER_CUTOFFS.hoverRolls.value && callsLeft > 0 && found === undefined; roll++) {
    const entry = starts[roll % starts.length];
    if (entry === undefined) break;
    const roller = rollers.get(entry) ?? rollerOf(grammar, entry, budget);
    rollers.set(entry, roller);
    const callsBefore = roller.calls;
    roller.roll(random, observer);
    callsLeft -= roller.calls - callsBefore;
  }
  return found;
}

function rollerOf(body: Grammar, { name, source }: Table, budget: Budget): Roller {
  return createRoller({ kind: "seed", body, entry: name, source, label: null }, [], budget);
}

function firstResult(roller: Roller): string {
  return finish(roller.roll(new Random(SEED)), TIDY);
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
