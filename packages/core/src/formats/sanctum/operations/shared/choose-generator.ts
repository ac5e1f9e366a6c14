// How the operations find generators: with refusals in the words that `check` has for the same faults.

import type { Source } from "../../../../base/source.js";
import { refuseIfUndecodable } from "../../../../operations/given-files.js";
import type { FileSet } from "../../model/file-set.js";
import type { Generator } from "../../model/generator.js";
import { describeEntryFault } from "../../rules/index.js";
import { findGenerator, findGenerators, type ListedGenerator } from "./generator-finder.js";

export function generatorsIn(set: FileSet): Iterable<ListedGenerator> {
  return findGenerators(set, { refuseIfUndecodable: oncePerFile(refuseIfUndecodable), describeEntryFault });
}

/** Judging a file reads all of it, and one file may hold thousands of generators. */
function oncePerFile(refuseIfFaulty: (source: Source) => void): (source: Source) => void {
  const refusals = new Map<Source, unknown>();
  return (source) => {
    if (!refusals.has(source)) {
      try {
        refuseIfFaulty(source);
        refusals.set(source, undefined);
      } catch (refusal) {
        refusals.set(source, refusal);
      }
    }
    if (refusals.get(source)) throw refusals.get(source);
  };
}

export function chooseGenerator(set: FileSet, fileName: string | undefined, entry: string | undefined): Generator {
  return findGenerator(set, fileName, entry, { refuseIfUndecodable, describeEntryFault });
}
