export const CASINGS = ["as-written", "sentence", "title"] as const;

const SPACE = 32;

export interface Finish {
  readonly case: (typeof CASINGS)[number];
  readonly raw: boolean;
}

export const TIDY: Finish = { case: "as-written", raw: false };

/** The last step of a result: blanks collapse as on a web page, and the letter case changes if that was asked for. */
export function finish(result: string, { case: casing, raw }: Finish): string {
  const text = raw ? result : tidied(result);
  if (casing === "as-written") return text;
  // Names that are built a letter at a time come in capitals. In other text, capitals are the author's choice.
  const base = /\p{Ll}/u.test(text) ? text : text.toLowerCase();
  const starts =
    casing === "title" ? /(^|[\s-])(["'(“‘]?\p{Ll})/gu : /(^[^\p{L}\p{N}]*|[.!?]\s{1,8})(["'(“‘]?\p{Ll})/gu;
  return base.replace(starts, (_, before: string, letter: string) => before + letter.toUpperCase());
}

/** Each run of blanks becomes one space. Doing this to a result's pieces first does not change how it is tidied. */
export function collapsed(text: string): string {
  const spaced = text.includes("\t") ? text.replaceAll("\t", " ") : text;
  return spaced.includes("  ") ? spaced.replace(/ {2,}/g, " ") : spaced;
}

function tidied(result: string): string {
  let text = collapsed(result);
  if (text.charCodeAt(0) === SPACE) text = text.slice(1);
  return text.charCodeAt(text.length - 1) === SPACE ? text.slice(0, -1) : text;
}
