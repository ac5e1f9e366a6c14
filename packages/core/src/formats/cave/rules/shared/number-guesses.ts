// Guesses at what was meant where a number belongs and text stands.

import { type Edit, insert, replace, type Span } from "../../../../base/span.js";
import { clipped, quoted } from "../../../../base/words.js";
import type { Fix } from "../../../../contract/rule.js";
import { CAVE_CUTOFFS } from "../../limits.js";
import type { CaveRecord } from "../../model/cave-record.js";
import { findRecord } from "../../model/records.js";
import { Column, CREATURE, JOB, ownerLayoutOf } from "../../syntax/layout.js";
import { withDigitsForLookalikes } from "../../syntax/numbers.js";
import { tryEdit } from "./trial.js";

/** `12 000` is one number, not two fields. */
const SPACED_THOUSANDS = /^\d{1,3}(?:\s\d{3})+$/;

/** The guesses that make the record sound. There are none if its line has another fault too. */
export function guessesFor(record: CaveRecord, span: Span): Fix[] {
  if (span.end - span.start > CAVE_CUTOFFS.rewrittenLineLength.value) return [];
  const asOtherLanguage = foreignEnding(record, span);
  if (asOtherLanguage) return [asOtherLanguage];
  return [lookalikeDigits, missingColon, gluedComment, colonInName].flatMap((guess) => guess(record, span) ?? []);
}

/** A record that ends as a line of a program or script does: in `;`, `# a comment` or a block comment. */
function foreignEnding(record: CaveRecord, span: Span): Fix | undefined {
  const [opening, number = "", mark] =
    /^([\d.]+)\s*(?:;$|;?\s*(#(?=\s|\p{L})|\/\*))/u.exec(record.cave.source.slice(span)) ?? [];
  if (opening === undefined || (mark === undefined && span.end < record.end)) return undefined;
  const end = span.start + opening.length;
  const edit = replace({ start: span.start + number.length, end }, mark === undefined ? "" : " //");
  if (!tryEdit(record, edit)) return undefined;
  const title = mark === undefined ? "remove the semicolon at the end" : `start the comment with // instead of ${mark}`;
  return { title, edits: [edit] };
}

function lookalikeDigits(record: CaveRecord, span: Span): Fix | undefined {
  const written = record.cave.source.slice(span);
  const meant = withDigitsForLookalikes(written);
  const edit = replace(span, meant);
  if (!/\d/.test(written) || !/^[\d.]+$/.test(meant) || !tryEdit(record, edit)) return undefined;
  return { title: `change the ${record.fieldOf(span).name} ${clipped(written)} to ${clipped(meant)}`, edits: [edit] };
}

function missingColon(record: CaveRecord, span: Span): Fix | undefined {
  const written = record.cave.source.slice(span);
  const [opening, number = ""] = /^([\d.]+)[\s;]+(?=[^\s;])/.exec(written) ?? [];
  if (opening === undefined || SPACED_THOUSANDS.test(written)) return undefined;
  const edit = replace({ start: span.start + number.length, end: span.start + opening.length }, " : ");
  if (!linksUp(record, edit)) return undefined;
  return {
    title: `put a colon between ${clipped(number)} and ${quoted(written.slice(opening.length))}`,
    edits: [edit],
  };
}

function gluedComment(record: CaveRecord, span: Span): Fix | undefined {
  const number = /^[\d.]+(?=\/\/)/.exec(record.cave.source.slice(span))?.[0];
  if (number === undefined) return undefined;
  const edit = insert(span.start + number.length, " ");
  return tryEdit(record, edit) && { title: `put a space between ${clipped(number)} and its comment`, edits: [edit] };
}

/** The rest of such a name stands where the party or creature belongs. */
function colonInName(record: CaveRecord, span: Span): Fix | undefined {
  const { cave, layout } = record;
  const rest = cave.source.slice(span);
  const followsName = (layout === CREATURE || layout === JOB) && record.fieldOf(span).column === Column.Reference;
  if (!followsName || !/^\p{L}/u.test(rest) || !record.name) return undefined;
  const edit = replace({ start: record.span("name").end, end: span.start }, ", ");
  if (!linksUp(record, edit)) return undefined;
  const title = `change the name to ${quoted(`${record.name}, ${rest}`)}, since it cannot hold a colon`;
  return { title, edits: [edit] };
}

/** An edit that moves fields along is believed only if the record then has a usual length, and finds its owner. */
function linksUp(record: CaveRecord, edit: Edit): boolean {
  const trial = tryEdit(record, edit);
  if (trial === undefined) return false;
  const { layout, reference, fields } = trial;
  if (layout === CREATURE && fields.length !== layout.required && fields.length !== layout.fields.length) return false;
  return !reference || findRecord(record.cave, reference, ownerLayoutOf(layout)) !== undefined;
}
