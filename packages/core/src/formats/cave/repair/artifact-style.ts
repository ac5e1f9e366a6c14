// How a file writes its artifacts: indent, blanks around colons, column widths, leading zeros and the optional name.

import { CAVE_CUTOFFS } from "../limits.js";
import { type Cave, oncePerCave } from "../model/cave.js";
import { soundRows } from "../model/records.js";
import { indentStart, withPlainSpaces } from "../syntax/blanks.js";
import { ARTIFACT, JOB, type Layout } from "../syntax/layout.js";

const NEW_NAME = "Spare";
const PLAIN_LINE = "a : 1 : Wand : 1";
/** Where the name stands among a line's cells, of which the flag is the first. */
const NAME = 4;

/** The text between two colons. */
interface Cell {
  readonly before: string;
  readonly value: string;
  readonly after: string;
}

type Column = (value: string) => string;

export interface ArtifactStyle {
  line(index: number, type: string, creature: number): string;
  /** Of a line, but for its type. */
  readonly roughLength: number;
}

export const artifactStyleOf: (cave: Cave) => ArtifactStyle = oncePerCave((cave) => {
  const artifacts = samplesOf(cave, ARTIFACT);
  const samples = artifacts.length > 0 ? artifacts : [imitation(samplesOf(cave, JOB).at(-1) ?? cellsOf(PLAIN_LINE))];
  const named = samples.filter((cells) => cells[NAME]?.value);
  // Where most artifacts have a name, the program that reads them may well expect one.
  const isNamed = 2 * named.length > samples.length;
  const models = isNamed ? named : samples.filter((cells) => !cells[NAME]?.value);
  const columns = (models.at(-1) ?? []).map((_, at) => columnLike(models.flatMap((cells) => cells[at] ?? [])));
  const line = (index: number, type: string, creature: number): string => {
    const values = ["a", String(index), type, String(creature), isNamed ? NEW_NAME : ""];
    return columns
      .map((column, at) => column(values[at] ?? ""))
      .join(":")
      .trimEnd();
  };
  return { line, roughLength: line(2 ** 30, "", 2 ** 30).length };
});

/** The last few records of a kind that are written with colons. */
function samplesOf(cave: Cave, layout: Layout): Cell[][] {
  const { source, table } = cave;
  const rows = Int32Array.from(soundRows(cave, layout)).subarray(-CAVE_CUTOFFS.styleSamples.value);
  return Array.from(rows, (row) => {
    const start = indentStart(source.text, table.startOf(row));
    const line = source.text.slice(start, Math.min(table.endOf(row), start + CAVE_CUTOFFS.styleLineLength.value));
    return cellsOf(withPlainSpaces(line)).slice(0, NAME + 2);
  }).filter((cells) => cells.length > layout.required);
}

function cellsOf(line: string): Cell[] {
  return line.split(":").map((text) => {
    const value = text.trim();
    const start = text.indexOf(value);
    return { before: text.slice(0, start), value, after: text.slice(start + value.length) };
  });
}

/** An artifact with the indent and the colons of another kind of record. */
function imitation([flag, index]: readonly Cell[]): Cell[] {
  const cell = { before: index?.before.slice(0, 1) ?? "", value: "x", after: flag?.after ?? "" };
  return [flag ?? cell, cell, cell, cell];
}

/** Writes a value as the last of these cells is written, padded on the side where they are. */
function columnLike(cells: readonly Cell[]): Column {
  const { before = "", value: model = "", after = "" } = cells.at(-1) ?? {};
  const width = before.length + model.length + after.length;
  const isPadded = (side: "before" | "after"): boolean =>
    / {2}/.test(side === "before" ? before : after) ||
    cells.some((it) => it[side] !== cells[0]?.[side] && it.before.length + it.value.length + it.after.length === width);
  const digits = cells.some(({ value }) => /^0\d+$/.test(value)) && /^\d+$/.test(model) ? model.length : 0;
  const [padsAfter, padsBefore] = [isPadded("after"), isPadded("before")];
  return (written) => {
    const value = /^\d+$/.test(written) ? written.padStart(digits, "0") : written;
    if (padsAfter) return `${before}${value}${after.slice(0, 1)}`.padEnd(width);
    if (padsBefore) return `${before.slice(0, 1)}${value}${after}`.padStart(width);
    return before + value + after;
  };
}
