import type { Source } from "../../../base/source.js";
import { clipped } from "../../../base/words.js";
import { type JsonFault, jsonFaultInWords } from "../syntax/json-spans.js";
import type { JsonProblem } from "./field-reader.js";

export function syntaxProblemAt({ text }: Source, { start, end, code }: JsonFault): JsonProblem {
  const before = text.slice(0, start).trimEnd();
  const help = /^\s*[[{/]/.test(text)
    ? adviceFor(before.slice(-1), text.slice(start, end))
    : "give it a map, or what `lorecheck board decode --output json` writes";
  // Where the text stops short, the place to show is its last character.
  const span = start === end && before !== "" ? { start: before.length - 1, end: before.length } : { start, end };
  return { ...span, kind: "syntax", message: `this is not valid JSON (${jsonFaultInWords(code)})`, help };
}

/** For the slips of those who are used to Java, JavaScript or Python. */
function adviceFor(previous: string, token: string): string | undefined {
  if (/^(?:None|nil|undefined)\b/.test(token)) return "write null";
  if (previous === "0" && /^x[\da-f]+$/i.test(token)) return `put a hexadecimal number in quotes: "0${clipped(token)}"`;
  if (previous === "," && /^[\]}]/.test(token)) return "remove the comma before this";
  if (/^\/[/*]/.test(token)) return 'JSON has no comments, but any object of a map may have a "comment" key';
  return /^['\u2018\u201c\p{L}]/u.test(token) ? 'keys and words need straight double quotes, as in "wood"' : undefined;
}
