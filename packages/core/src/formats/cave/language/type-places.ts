// Where artifact types are written. Artifacts define a type, and jobs use it.

import { itemAt } from "../../../base/item-at.js";
import type { Span } from "../../../base/span.js";
import type { Occurrence } from "../../../contract/language.js";
import { typesOfSpellings } from "../model/artifact-types.js";
import { type Cave, oncePerCave } from "../model/cave.js";
import { ABSENT } from "../model/number-map.js";
import { recordAt } from "../model/records.js";
import { ARTIFACT, JOB } from "../syntax/layout.js";
import { fieldsOf, isArtifactType } from "./fields.js";

export interface TypePlace extends Occurrence {
  readonly row: number;
}

/** The type that a spelling in the file means, or `ABSENT`. */
export function typeSpelled(cave: Cave, spelling: string): number {
  return typesBySpelling(cave).get(spelling) ?? ABSENT;
}

/** Every spelling of every other type. */
export function otherSpellings(cave: Cave, type: number): string[] {
  return [...typesBySpelling(cave)].filter(([, other]) => other !== type).map(([spelling]) => spelling);
}

/** Broken lines may have spellings that the model has not met. A type that only they have is numbered past its own. */
const typesBySpelling = oncePerCave((cave): Map<string, number> => {
  const { source, table, syntax, types } = cave;
  const written = new Set(syntax.spellings);
  for (let row = 0; row < table.count; row++) {
    if (table.isBroken(row)) for (const field of typeFields(cave, row)) written.add(source.slice(field));
  }
  const spellings = [...written];
  const firsts = typesOfSpellings(spellings);
  const typeOf = (id: number): number => (id < types.spellingCount ? types.ofSpelling(id) : itemAt(firsts, id));
  return new Map(spellings.map((spelling, id) => [spelling, typeOf(id)]));
});

/** In file order. */
export function* placesOfType(cave: Cave, type: number): Iterable<TypePlace> {
  const { source, table } = cave;
  for (let row = 0; row < table.count; row++) {
    if (!mayName(cave, row, type)) continue;
    for (const { start, end } of typeFields(cave, row)) {
      if (typeSpelled(cave, source.text.slice(start, end)) !== type) continue;
      yield { start, end, source, row, isDefinition: table.is(row, ARTIFACT) };
    }
  }
}

function* typeFields(cave: Cave, row: number): Iterable<Span> {
  for (const written of fieldsOf(recordAt(cave, row))) {
    if (written.start < written.end && isArtifactType(written.field)) yield written;
  }
}

/** Goes by the table, so that most lines need not be split again. */
function mayName({ table, types }: Cave, row: number, type: number): boolean {
  if (table.is(row, ARTIFACT)) return types.ofArtifact(row) === type || types.ofArtifact(row) === ABSENT;
  for (let at = table.requirementsStartOf(row); at < table.requirementsEndOf(row); at++) {
    if (types.ofRequirement(at) === type) return true;
  }
  return table.is(row, JOB) && table.isBroken(row);
}
