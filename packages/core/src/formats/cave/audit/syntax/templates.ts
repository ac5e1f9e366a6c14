// A few statements print all of a log, so most lines differ from an earlier one only in their digits. What a line says
// is worked out once, as a template, and each line fills one in.

import {
  byIndex,
  type EventLine,
  partsAt,
  plainLine,
  type Reading,
  readEventLine,
  type TimePlace,
  timeIn,
} from "./event-line.js";
import { byIndexOrName } from "./job-names.js";
import type { JobDirectory } from "./log.js";
import { ByShape } from "./shapes.js";
import { type Phrase, phraseOf } from "./wordings.js";

/** A job that a line may mean, with what the line then says of it. */
export interface Mention {
  readonly job: number;
  readonly time: string | undefined;
  readonly isMarked: boolean;
  readonly phrase: Phrase;
  /** What follows the job and its verb. */
  readonly tail: string;
}

export type ReadLine = (text: string) => EventLine<Mention> | undefined;

interface Blanks {
  readonly reading: Reading;
  readonly time: TimePlace | undefined;
  readonly phrase: Phrase;
}

type Template = EventLine<Blanks> | undefined;

export function indexReader(jobs: JobDirectory): ReadLine {
  const templates = new ByShape((line) => templateOf(readEventLine(line, byIndex)));
  return (text) => {
    const line = plainLine(text, jobs);
    return filledIn(templates.get(line), line);
  };
}

/** Digits can decide which job a name means, so here no two lines share a template. */
export function nameReader(jobs: JobDirectory): ReadLine {
  return (text) => {
    const line = plainLine(text, jobs);
    return filledIn(templateOf(readEventLine(line, (_, verb) => byIndexOrName(line, verb, jobs))), line);
  };
}

function templateOf(event: EventLine<Reading> | undefined): Template {
  if (event === undefined) return undefined;
  const { isStart, verb, before, after, sharedName } = event;
  return { isStart, verb, before: blanksIn(before), after: blanksIn(after), sharedName };
}

function blanksIn(reading: Reading | undefined): Blanks | undefined {
  if (reading === undefined) return undefined;
  const time = timeIn(reading.parts);
  return { reading, time, phrase: phraseOf(reading, time !== undefined) };
}

function filledIn(template: Template, line: string): EventLine<Mention> | undefined {
  if (template === undefined) return undefined;
  const { isStart, verb, before, after, sharedName } = template;
  return {
    isStart,
    verb,
    before: before && mentionIn(line, before),
    after: after && mentionIn(line, after),
    sharedName,
  };
}

function mentionIn(line: string, { reading, time, phrase }: Blanks): Mention {
  const parts = reading.places ? partsAt(line, reading.places) : reading.parts;
  const written = time && parts[time.part].slice(time.start, time.end);
  return { job: parts.job, time: written, isMarked: reading.isMarked, phrase, tail: parts.tail };
}
