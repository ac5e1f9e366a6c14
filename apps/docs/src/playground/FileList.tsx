import type { Report } from "@lorecheck/core";
import { counted } from "@lorecheck/core/words";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { OpenFile } from "./open-file.js";

interface Props {
  readonly files: readonly OpenFile[];
  /** The name of the file in the editor. */
  readonly active: string;
  readonly report: Report | undefined;
  /** The names of the logs that have no verdict. */
  readonly unjudged: readonly string[];
  /** Only the files with this in their name or mark are listed. */
  readonly filter: string;
  onPick(name: string): void;
}

interface Mark {
  readonly text: string;
  readonly tone: "error" | "warning" | "faint";
}

function tally(count: number, tone: "error" | "warning"): Mark {
  return { text: counted(count, tone), tone };
}

function marksIn({ files, skippedFiles }: Report, unjudged: readonly string[]): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  for (const { name, needed } of skippedFiles) {
    marks.set(name, needed ? { text: "unreadable", tone: "error" } : { text: "skipped", tone: "faint" });
  }
  for (const { name, counts, unchecked } of files) {
    if (counts.error > 0) marks.set(name, tally(counts.error, "error"));
    else if (unchecked) marks.set(name, { text: "not checked", tone: "warning" });
    else if (counts.warning > 0) marks.set(name, tally(counts.warning, "warning"));
  }
  for (const name of unjudged) marks.set(name, { text: "not judged", tone: "warning" });
  return marks;
}

/** The files of the open set, each with the worst that was found in it. */
export function FileList({ files, active, report, unjudged, filter, onPick }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const marks = report && marksIn(report, unjudged);
  const wanted = filter.trim().toLowerCase();
  const listed = files.filter(({ name }) => `${name} ${marks?.get(name)?.text ?? ""}`.toLowerCase().includes(wanted));
  // `scrollIntoView` would move the page as well.
  useEffect(() => {
    const frame = list.current;
    const shown = frame?.querySelector<HTMLElement>("[aria-current=true]");
    if (!frame || !shown) return;
    const least = shown.offsetTop + shown.offsetHeight - frame.clientHeight;
    frame.scrollTop = Math.min(shown.offsetTop, Math.max(least, frame.scrollTop));
  }, [active, report === undefined, filter]);
  return (
    <nav ref={list} class="files" aria-label="Files">
      {listed.length === 0 && <p class="tone-faint">No file matches.</p>}
      {listed.map(({ name }) => {
        const mark = marks?.get(name);
        return (
          <button key={name} type="button" title={name} aria-current={name === active} onClick={() => onPick(name)}>
            <span class="name">{name}</span> {mark && <small class={`tone-${mark.tone}`}>{mark.text}</small>}
          </button>
        );
      })}
    </nav>
  );
}
