import type { Source } from "../../../base/source.js";
import { OutlineCursor, spaceIndentOf } from "./lines.js";
import { isListedFileName } from "./names.js";
import type { Kind } from "./records.js";

const HEADING_LINE = /^[ \t\xa0]*--(?:CATEGORY|ORGANIZATION|VOCABULARY)(?:[ \t\xa0]*$|[ \t\xa0]+\/\/)/im;

const knownKinds = new WeakMap<Source, Kind>();

export function hasHeading(text: string): boolean {
  return text.includes("--") && HEADING_LINE.test(text);
}

/** Which kind a Sanctum file is, without parsing it. Names are no guide, so the content decides. */
export function kindOf(source: Source): Kind {
  const kind = knownKinds.get(source) ?? kindOfText(source.text);
  knownKinds.set(source, kind);
  return kind;
}

function kindOfText(text: string): Kind {
  if (hasHeading(text)) return "vocabulary";
  if (!/\.txt/i.test(text)) return "seed";
  for (const line = new OutlineCursor(text, spaceIndentOf(text)?.step); line.advance(); ) {
    if (line.depth === 2 && isListedFileName(text.slice(line.start, line.end).trim())) return "configuration";
  }
  return "seed";
}
