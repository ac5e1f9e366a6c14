// Learns how a log words its starts and its ends, so that progress, counters and summaries count as other output.

import type { Reading } from "./event-line.js";
import type { LogEvent, Obstacle } from "./log.js";

/** The lines that say "start", or "end", in one way. */
interface Wording {
  readonly isStart: boolean;
  readonly isTimed: boolean;
  /** Where the job stands, and whether it is called one. */
  readonly layout: string;
  /** The words around the job, without the verb. A start and its end often share them. */
  readonly frame: string;
  /** Words in the frame that may change what the verb is said of, as in `Job 51 setup done`. */
  readonly qualifiers: number;
  readonly events: LogEvent[];
}

/** What one line has around its job and its verb. */
export interface Phrase extends Pick<Wording, "layout" | "isTimed"> {
  readonly before: string;
  readonly gap: string;
  readonly after: string;
}

const WORD_BEFORE = / $(?<=(\p{L}+) +)/u;
/** `started again` is a start like any other. */
const WORD_AFTER = /^ +(?!again\b)(\p{Ll}+)/u;
const ASIDE = /\([^()]*\)|\[[^[\]]*\]|"[^"]*"/g;
const QUALIFIER = /(?<!\p{L})(?!(?:job|task|has|is|was|at|in|after|by|time|m?s)\b)\p{Ll}+/gu;
const NAMES = /(?<!\p{L})[\p{Lu}\p{Lo}][\p{L}\s'’-]*?(?=$|[^\p{L}\s'’-]|\s\p{Ll})/gu;

export function phraseOf({ parts, gap, isMarked, isBeforeVerb }: Reading, isTimed: boolean): Phrase {
  return {
    layout: (isBeforeVerb ? "<" : ">") + (isMarked ? "j" : ""),
    isTimed,
    before: WORD_BEFORE.exec(parts.head)?.[1] ?? "",
    gap,
    after: WORD_AFTER.exec(parts.tail)?.[1] ?? "",
  };
}

export class Wordings {
  private readonly byKey = new Map<string, Wording>();
  /** Most lines are written as the one before with the same verb was, and need no more work. */
  private readonly latest = new Map<string, { readonly phrase: Phrase; readonly wording: Wording }>();

  add(event: LogEvent, verb: string, phrase: Phrase): void {
    let latest = this.latest.get(verb);
    if (latest === undefined || !isSame(latest.phrase, phrase)) {
      latest = { phrase, wording: this.wordingOf(event.isStart, verb, phrase) };
      this.latest.set(verb, latest);
    }
    latest.wording.events.push(event);
  }

  private wordingOf(isStart: boolean, verb: string, { layout, isTimed, before, gap, after }: Phrase): Wording {
    const words = [before, gap, after].map(generalised).join("\n");
    const frame = layout + words;
    const key = `${isTimed} ${verb.toLowerCase()} ${frame}`;
    const known = this.byKey.get(key);
    if (known) return known;
    const wording = { isStart, isTimed, layout, frame, qualifiers: words.match(QUALIFIER)?.length ?? 0, events: [] };
    this.byKey.set(key, wording);
    return wording;
  }

  /** Of all the `events` that were added, the real starts and ends; or why the log does not show which those are. */
  sift(events: readonly LogEvent[]): readonly LogEvent[] | Obstacle {
    const all = [...this.byKey.values()];
    const [starts, ends] = [all.filter((it) => it.isStart), all.filter((it) => !it.isStart)];
    if (starts.length <= 1 && ends.length <= 1) return events;
    const realStarts = withoutEchoes(ranked(starts, ends), events);
    if ("reason" in realStarts) return realStarts;
    const realEnds = withoutEchoes(ranked(withoutSummary(ends, events), realStarts), events);
    if ("reason" in realEnds) return realEnds;
    const odd = oddEnd(realStarts, realEnds);
    if (odd)
      return { reason: `a line may or may not be the end of job ${odd.job}: other ends are worded otherwise`, at: odd };
    const real = new Set([...realStarts, ...realEnds].flatMap((wording) => wording.events));
    return events.filter((event) => real.has(event));
  }
}

function isSame(a: Phrase, b: Phrase): boolean {
  if (a === b) return true;
  return (
    a.layout === b.layout && a.isTimed === b.isTimed && a.before === b.before && a.gap === b.gap && a.after === b.after
  );
}

/** Names and numbers differ from line to line of one wording. */
function generalised(words: string): string {
  return words
    .replace(ASIDE, "")
    .replace(NAMES, "N")
    .replace(/[\d.]+/g, "0")
    .replace(/\s+/g, " ")
    .trim();
}

/** The likeliest first: most like the `partners` of the other verb, then the plainest, then the commonest. */
function ranked(wordings: readonly Wording[], partners: readonly Wording[]): Wording[] {
  const layouts = new Set(partners.map(({ layout }) => layout));
  const frames = new Set(partners.map(({ frame }) => frame));
  const likeness = ({ layout, isTimed, frame }: Wording): number =>
    4 * Number(layouts.has(layout)) + 2 * Number(isTimed) + Number(frames.has(frame));
  return wordings.toSorted(
    (a, b) => likeness(b) - likeness(a) || a.qualifiers - b.qualifiers || b.events.length - a.events.length,
  );
}

/** A summary has the log's last lines to itself, and tells again of a job whose end was as plainly said. */
function withoutSummary(ends: readonly Wording[], events: readonly LogEvent[]): readonly Wording[] {
  const closing = ends.find((it) => it.events.length > 1 && it.events[0] === events.at(-it.events.length));
  if (closing === undefined) return ends;
  const others = ends.filter((wording) => wording !== closing);
  const ended = new Set(others.flatMap((wording) => wording.events.map(({ job }) => job)));
  const isLessExact = !closing.isTimed && others.some(({ isTimed }) => isTimed);
  const retold = closing.events.filter(({ job }) => ended.has(job)).length;
  const isPlainest = others.every(({ qualifiers }) => qualifiers > closing.qualifiers);
  return retold > 0 && (isLessExact || !isPlainest) ? others : ends;
}

/** Drops each wording that tells of a job again. One that would do as well, but gives another run, is an obstacle. */
function withoutEchoes(wordings: readonly Wording[], events: readonly LogEvent[]): Wording[] | Obstacle {
  const told = new Map<number, { event: LogEvent; wording: Wording }>();
  const kept: Wording[] = [];
  let turns: Map<LogEvent, number> | undefined;
  for (const wording of wordings) {
    const echo = wording.events.find(({ job }) => told.has(job));
    const rival = echo && told.get(echo.job)?.wording;
    if (rival === undefined) {
      kept.push(wording);
      for (const event of wording.events) told.set(event.job, { event, wording });
    } else if (mayBeMeant(wording, rival)) {
      turns ??= turnsOf(events);
      for (const event of wording.events) {
        const other = told.get(event.job)?.event;
        const isAsLong = rival.events.length === wording.events.length;
        if (isAsLong && other && turns.get(other) === turns.get(event)) continue;
        const verb = event.isStart ? "starts" : "ends";
        return {
          reason: `lines in two wordings say when job ${event.job} ${verb}, and either may be meant`,
          at: event,
        };
      }
    }
  }
  return kept;
}

/** Whether a wording that is ranked below its rival has as good a claim to be the real one. */
function mayBeMeant(wording: Wording, rival: Wording): boolean {
  if (wording.qualifiers < rival.qualifiers) return true;
  if (wording.layout !== rival.layout || wording.isTimed !== rival.isTimed) return false;
  return wording.frame === rival.frame || wording.events.length === rival.events.length;
}

/** Numbers each stretch of starts, and of ends. Within one, the order changes no verdict. */
function turnsOf(events: readonly LogEvent[]): Map<LogEvent, number> {
  let turn = 0;
  return new Map(events.map((event, at) => [event, event.isStart === events[at - 1]?.isStart ? turn : ++turn]));
}

/** A started job's only end, if it is worded like neither the other ends nor its own start. */
function oddEnd(starts: readonly Wording[], ends: readonly Wording[]): LogEvent | undefined {
  const startFrames = new Map(starts.flatMap(({ events, frame }) => events.map(({ job }) => [job, frame] as const)));
  const usual = ends.find(({ frame }) => frame === starts[0]?.frame) ?? ends[0];
  return ends
    .filter(({ frame }) => frame !== usual?.frame)
    .flatMap(({ events, frame }) => events.filter(({ job }) => (startFrames.get(job) ?? frame) !== frame))[0];
}
