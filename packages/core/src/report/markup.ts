// Builds SVG and HTML from template literals. Whatever is put into one is escaped, unless it is markup itself.

/** Characters that XML forbids even when escaped, and the marks that reorder the text around them. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;
const DECIMALS = 100;

export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Part = Markup | string | number | false | null | undefined | readonly Part[];

export function markup(literals: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(literals.reduce((text, literal, at) => text + written(parts[at - 1]) + literal));
}

function written(part: Part): string {
  if (typeof part === "number") return String(Math.round(part * DECIMALS) / DECIMALS);
  if (typeof part === "string")
    return part.replace(FORBIDDEN, "\ufffd").replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
  if (!part) return "";
  return part instanceof Markup ? part.text : part.map(written).join("");
}
