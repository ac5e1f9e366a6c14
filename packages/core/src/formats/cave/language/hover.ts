import { holds } from "../../../base/span.js";
import { capitalised, clipped, counted } from "../../../base/words.js";
import type { Hover } from "../../../contract/language.js";
import { markdownText } from "../../../report/markdown.js";
import { CAVE_CUTOFFS } from "../limits.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { findRecord, Job } from "../model/records.js";
import { Column, type Field, ownerLayoutOf, synopsis } from "../syntax/layout.js";
import { describeField } from "./field-words.js";
import { fieldAround, flagOf, recordAround } from "./fields.js";

export function hover(cave: Cave, offset: number): Hover | undefined {
  const record = recordAround(cave, offset);
  if (record === undefined) return undefined;
  const flag = flagOf(record);
  const form = `\`${synopsis(record.layout)}\``;
  if (holds(flag, offset)) {
    const paragraphs = [`**${capitalised(record.layout.kind)}**: ${form}`, ...aboutJob(record)];
    return { start: flag.start, end: flag.end, markdown: paragraphs.join("\n\n") };
  }
  const written = fieldAround(record, offset);
  if (written === undefined) return undefined;
  const { field } = written;
  const paragraphs = field
    ? [describeField(record.layout, field), ...aboutValue(record, field)]
    : [`A field too many, which is ignored. The form is ${form}`];
  return {
    start: Math.min(offset, written.start),
    end: Math.max(offset, written.end),
    markdown: paragraphs.join("\n\n"),
  };
}

function aboutValue(record: CaveRecord, { column }: Field): string[] {
  if (column === Column.Reference) return aboutOwner(record);
  const first = column === Column.Index ? findRecord(record.cave, record.index, record.layout) : undefined;
  const repeat = first && first.row !== record.row ? [`${placed(first)} has this index first.`] : [];
  return [...repeat, ...aboutJob(record)];
}

function aboutOwner(record: CaveRecord): string[] {
  const { owner, reference, layout, cave } = record;
  if (owner) return [placed(owner), fieldList(owner)];
  const { kind } = ownerLayoutOf(layout);
  if (Number.isNaN(reference)) return [];
  if (cave.links.isInDoubt(record.row)) {
    return [`No ${kind} has index ${reference}, unless it is one whose index cannot be read.`];
  }
  if (record instanceof Job) return [`No creature has index ${reference}, so the job cannot run.`];
  const outcome = kind === "party" ? "is in no party" : "lies loose in the cave";
  return [reference === 0 ? `It ${outcome}.` : `No ${kind} has index ${reference}, so it ${outcome}.`];
}

function placed(record: CaveRecord): string {
  return `**${markdownText(capitalised(record.label))}** on line ${record.line}`;
}

function fieldList(record: CaveRecord): string {
  const lines = record.layout.fields.flatMap(({ name, column }) => {
    const value = record.text(name);
    const owner = column === Column.Reference && record.owner ? ` (${record.owner.shortName})` : "";
    return value === null ? [] : [`- ${name}: ${markdownText(clipped(value) + owner)}`];
  });
  return lines.join("\n");
}

function aboutJob(job: CaveRecord): string[] {
  if (!(job instanceof Job)) return [];
  if (job.broken) return ["Whether the job can run is not known, since its line cannot be read in full."];
  const { pool } = job;
  const verdict = verdictOn(job);
  const needs = job.needs();
  if (pool === undefined) return [verdict];
  if (needs.length === 0) return [`${verdict} It needs no artifacts.`];

  const rows = needs.map((it) => ({ requirement: it, lacking: Math.max(0, it.need - pool.held(it.typeId)) }));
  const most = CAVE_CUTOFFS.needsShown.value;
  // What is cut from a long list must not be why the job cannot run.
  if (rows.length > most) rows.sort((a, b) => Math.sign(b.lacking) - Math.sign(a.lacking));
  const table = rows.slice(0, most).map(({ requirement, lacking }) => {
    const type = markdownText(clipped(job.spelling(requirement)));
    return `| ${type} | ${requirement.need} | ${pool.held(requirement.typeId)} | ${lacking || ""} |`;
  });
  return [
    `${verdict} It draws on the pool of ${markdownText(pool.label)}.`,
    ["| Artifact type | Needs | Pool holds | Lacks |", "| --- | --: | --: | --: |", ...table].join("\n"),
    ...(rows.length > most ? [`And ${counted(rows.length - most, "more type")}.`] : []),
  ];
}

function verdictOn(job: Job): string {
  if (!job.judged) return "Whether the job can run is not known, since that depends on a line that cannot be read.";
  if (job.feasible) return "**The job can run.**";
  return job.owner ? "**The job cannot run.**" : `**The job cannot run:** no creature has index ${job.reference}.`;
}
