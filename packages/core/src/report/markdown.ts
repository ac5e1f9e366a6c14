import { visible } from "../base/terminal.js";

const SPECIAL = /[\t&<>\\`*_[\]|~#$@]|:(?=\/\/)|\.(?<=www\.)/gi;
/** Each other special character gets a backslash. */
const REPLACEMENTS: Readonly<Record<string, string>> = { "\t": " ", "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Users' text for a Markdown heading or table cell, with no markup, HTML or link left alive in it. */
export function markdownText(text: string): string {
  const escaped = text.replace(SPECIAL, (character) => REPLACEMENTS[character] ?? `\\${character}`);
  // What this adds, such as `<U+0085>`, is no tag and no link to Markdown.
  return visible(escaped);
}
