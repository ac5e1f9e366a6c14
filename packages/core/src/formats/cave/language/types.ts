// An artifact type as a thing to rename. Its spellings must stay one type, and join no other.

import type { Budget } from "../../../base/budget.js";
import { Refusal } from "../../../base/refusal.js";
import { rewrite } from "../../../base/rewrite.js";
import { type Edit, replace, type Span } from "../../../base/span.js";
import { quoted } from "../../../base/words.js";
import type { Located, NamedThing, OpenFile } from "../../../contract/language.js";
import { foldName, typesOfSpellings } from "../model/artifact-types.js";
import type { Cave } from "../model/cave.js";
import { link } from "../model/link.js";
import { literalStem } from "../model/literal-types.js";
import { ABSENT } from "../model/number-map.js";
import { recordAt } from "../model/records.js";
import { collapseBlanks } from "../syntax/blanks.js";
import { ARTIFACT, JOB } from "../syntax/layout.js";
import { looksNumeric } from "../syntax/numbers.js";
import { type CaveSyntax, parse } from "../syntax/parse.js";
import { fieldsOf } from "./fields.js";
import { respelled } from "./respelling.js";
import { otherSpellings, placesOfType, type TypePlace, typeSpelled } from "./type-places.js";
import { unreadUse } from "./unread.js";

type TypeEdit = Edit & Located & { readonly row: number };

export function artifactType(file: OpenFile<CaveSyntax, Cave>, { start, end }: Span): NamedThing | undefined {
  const { model: cave, source } = file;
  const chosen = source.slice({ start, end });
  const type = typeSpelled(cave, chosen);
  if (type === ABSENT) return undefined;
  return {
    start,
    end,
    occurrences: () => placesOfType(cave, type),
    rename(typed) {
      const name = readType(typed);
      if (name === chosen) return [];
      const places = [...placesOfType(cave, type)];
      const oldSpellings = new Set(places.map((place) => source.slice(place)));
      const spellings = new Map(Array.from(oldSpellings, (old) => [old, respelled(old, chosen, name)]));
      const edits = places.map((place) => editAt(place, spellings.get(source.slice(place)) ?? name));
      ensureDistinct(cave, type, name, [...spellings.values()]);
      ensureUsesAreRead(cave, [...oldSpellings], places);
      ensureReadsAlike(cave, edits, name, file.budget);
      return edits;
    },
  };
}

function editAt(place: TypePlace, text: string): TypeEdit {
  return { ...replace(place, text), source: place.source, row: place.row };
}

function readType(typed: string): string {
  const name = typed.trim();
  const fault = faultIn(name);
  if (fault) throw new Refusal("invalid", `${quoted(name)} cannot be an artifact type: ${fault}.`);
  return collapseBlanks(name);
}

function faultIn(name: string): string | undefined {
  if (name === "") return "it is empty";
  if (name.includes(":")) return "a colon would end the field";
  if (/(?:^|\s)\/\//.test(name)) return "the slashes would start a comment";
  if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name)) return "it holds a line break or a control character";
  return looksNumeric(name) ? "it would be taken for a number" : undefined;
}

function ensureDistinct(cave: Cave, type: number, name: string, spellings: readonly string[]): void {
  const others = otherSpellings(cave, type);
  const joined = typesOfSpellings([...spellings, ...others]);
  const other = others.find((_, at) => (joined[spellings.length + at] ?? Infinity) < spellings.length);
  if (other === undefined) return;
  throw new Refusal(
    "invalid",
    `${quoted(name)} would be the same type as ${quoted(other)}, which the cave already has. ` +
      "Letter case and plurals do not tell types apart.",
  );
}

/** A broken artifact or job, or the lines that it wraps onto, may have the type where no field can be made out. */
function ensureUsesAreRead(cave: Cave, spellings: readonly string[], places: readonly TypePlace[]): void {
  const { source, table, syntax } = cave;
  const names = new Set(spellings.map((spelling) => literalStem(foldName(spelling))));
  const rowsRenamed = new Set(places.map(({ row }) => row));
  const mistyped = [...syntax.faults.of("mistyped-record")].filter(({ row }) => !rowsRenamed.has(row));
  const wrapped = Array.from(syntax.faults.of("wrapped-record"), (it) => ({ ...it, start: table.endOf(it.row) }));
  for (const stretch of [...mistyped, ...wrapped]) {
    if (!table.is(stretch.row, JOB) && !table.is(stretch.row, ARTIFACT)) continue;
    const text = foldName(source.slice(stretch));
    for (const name of names) if (text.includes(name)) throw unreadUse(cave, stretch, "this type");
  }
}

/** Where something other than colons separates fields, a comma or a space in the name can move them. */
function ensureReadsAlike(cave: Cave, edits: readonly TypeEdit[], name: string, budget: Budget): void {
  const { source } = cave;
  const renamed = link(parse(source.withText(rewrite(source.text, edits).text, false), budget));
  let next = 0;
  for (const row of new Set(edits.map((edit) => edit.row))) {
    const record = recordAt(cave, row);
    const expected = Array.from(fieldsOf(record), (field) =>
      edits[next]?.start === field.start ? edits[next++]?.text : source.slice(field),
    );
    if (row < renamed.table.count && standingOf(renamed, row) === standingOf(cave, row)) {
      const found = Array.from(fieldsOf(recordAt(renamed, row)), (field) => renamed.source.slice(field));
      if (found.join(":") === expected.join(":")) continue;
    }
    throw new Refusal(
      "invalid",
      `Line ${record.line} would be read differently with ${quoted(name)} in it. Give that line colons first.`,
    );
  }
}

/** A broken artifact counts in its pool only if its type can be made out. */
function standingOf({ table, types }: Cave, row: number): "sound" | "counted" | "broken" {
  if (!table.isBroken(row)) return "sound";
  return types.ofArtifact(row) === ABSENT ? "broken" : "counted";
}
