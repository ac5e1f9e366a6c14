// As much of a generator's program as an export needs.

import type { Budget } from "../../../base/budget.js";
import { compileSeed } from "../compile/compile-seed.js";
import { LazyVocabularyProgram } from "../compile/compile-vocabulary.js";
import type { ProgramTemplate } from "../compile/program.js";
import { CallGraph } from "../model/call-graph.js";
import type { Grammar } from "../model/grammar.js";
import type { Lexicon } from "../model/lexicon.js";
import { staticTablesOf } from "../static/make-static.js";
import type { StaticTables } from "../static/static-tables.js";
import type { Word } from "../syntax/records.js";
import { EXPORT_LIMITS } from "./limits.js";

/** Its words stay as they were read, since compiling them all would take more memory than writing them out. */
export interface Vocabulary {
  readonly templates: readonly ProgramTemplate[];
  readonly words: readonly Word[];
}

export function vocabularyOf(lexicon: Lexicon): Vocabulary {
  const program = new LazyVocabularyProgram(lexicon, new Set());
  return { templates: lexicon.templates.map((_, at) => program.templateAt(at)), words: lexicon.words };
}

/** Too many rows and calls are refused before they are compiled. */
export function staticTablesFrom(grammar: Grammar, entry: string, budget: Budget): StaticTables {
  let size = 0;
  for (const name of new CallGraph(grammar).reach([entry]))
    for (const row of grammar.rowsOf(name)) size += 1 + row.calls.length;
  budget.allow(EXPORT_LIMITS.exportedRows, size);
  return staticTablesOf(compileSeed(grammar, entry), budget);
}
