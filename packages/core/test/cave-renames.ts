import { expect } from "vitest";
import { rewrite } from "../src/base/rewrite.js";
import { Refusal } from "../src/editor.js";
import { openEditor } from "./editor.js";

/** What a cave means, by rows, so that no index or type's name is in it. */
function meaningOf({ table, links, types, feasibility }) {
  const typeNumbers = new Map();
  const numbered = (type) => typeNumbers.get(type) ?? typeNumbers.set(type, typeNumbers.size).get(type);
  return Array.from({ length: table.count }, (_, row) => {
    const needs = [];
    for (let at = table.requirementsStartOf(row); at < table.requirementsEndOf(row); at++) {
      needs.push(numbered(types.ofRequirement(at)), table.requiredNumberAt(at));
    }
    const verdict = [feasibility.isJudged(row), feasibility.isFeasible(row)];
    return [table.layoutOf(row).kind, table.isBroken(row), links.ownerOf(row), numbered(types.ofArtifact(row))]
      .concat(verdict, needs)
      .join();
  }).join("\n");
}

/** Renames what is at an offset of an open cave, and expects the same meaning. Gives the new editor, unless refused. */
export function expectSafeRename({ language, file }, offset, name) {
  const thing = language.thingAt(file, offset);
  if (thing === undefined) return undefined;
  let edits = [];
  try {
    edits = [...thing.rename(name)];
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  if (edits.length === 0) return undefined;
  const after = openEditor(rewrite(file.source.text, edits).text);
  expect(meaningOf(after.file.model)).toBe(meaningOf(file.model));
  const renamed = after.language.thingAt(after.file, edits[0].start);
  expect([...renamed.occurrences()].map((place) => after.file.source.slice(place))).toEqual(edits.map((it) => it.text));
  return after;
}
