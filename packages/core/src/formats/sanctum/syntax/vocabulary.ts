import type { Budget } from "../../../base/budget.js";
import { Faults } from "../../../base/faults.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import type { FaultKind } from "./faults.js";
import { ContentCursor, commentsIn, trimmed } from "./lines.js";
import { spendOn, spendOnLine } from "./parts.js";
import { type Category, NONE, type Template, type VocabularyFile, type Word } from "./records.js";
import { partsOf } from "./spans.js";

export const HEADINGS: readonly string[] = ["--CATEGORY", "--ORGANIZATION", "--VOCABULARY"];
/** With no comma it can be no word, and no text line that has a slot. */
export const ANY_HEADING = /^--\s?\w[^,]*$/;
/** What follows a word's comma: a mask, perhaps one more comma, and perhaps tags. */
const MASK_AND_TAGS = /^\s*(\d+)\s*(?:,\s*)?(?::(.*))?$/s;

export function parseVocabulary(source: Source, budget: Budget): VocabularyFile {
  const parser = new VocabularyParser(source, budget);
  for (const line = new ContentCursor(source.text); line.advance(); ) if (!line.blank) parser.read(line);
  return parser.finish();
}

export function isWordLine(line: string): boolean {
  return line.includes(",") && MASK_AND_TAGS.test(line.slice(line.indexOf(",") + 1));
}

export function isMask(written: string): boolean {
  return /^\d+$/.test(written) && Number.isSafeInteger(Number(written));
}

export function looksLikeMasks(line: string): boolean {
  return /\d/.test(line) && !/[^\d\s,]/.test(line);
}

class VocabularyParser {
  private readonly source: Source;
  private readonly budget: Budget;
  private readonly faults = new Faults<FaultKind>();
  private readonly categories: Category[] = [];
  private readonly templates: Template[] = [];
  private readonly words: Word[] = [];
  /** Words share few lists of tags, so each list is kept once. */
  private readonly tagLists = new Map<string, readonly string[]>();
  private readonly sectionsWithLines = new Set<string | undefined>();
  /** The open heading, in capitals. */
  private section: string | undefined;
  /** The first line of a pair, while its second is awaited. */
  private firstOfPair: Span | undefined;
  /** A line is missing above, so that text lines stand where mask lines belong. That is one fault. */
  private isOutOfStep = false;
  private skippedLines = 0;

  constructor(source: Source, budget: Budget) {
    this.source = source;
    this.budget = budget;
  }

  read(line: Span): void {
    const { firstOfPair, section } = this;
    const { start, end } = line;
    const content = this.source.slice(line).trim();
    if (ANY_HEADING.test(content)) {
      this.openSection(content, line);
      return;
    }
    spendOnLine(this.budget, line);
    this.sectionsWithLines.add(section);
    if (section === "--VOCABULARY") this.readWord(line);
    else if (section === undefined) this.faults.add("before-first-heading", line);
    else if (!HEADINGS.includes(section)) this.skippedLines++;
    else if (firstOfPair) this.readPair(firstOfPair, { start, end });
    else this.firstOfPair = { start, end };
  }

  finish(): VocabularyFile {
    this.closeSection();
    const { source, faults, categories, templates, words, skippedLines, sectionsWithLines } = this;
    const hasBothParts = sectionsWithLines.has("--ORGANIZATION") && sectionsWithLines.has("--VOCABULARY");
    return {
      kind: "vocabulary",
      source,
      comments: commentsIn(source.text),
      faults,
      hasUnevenIndents: false,
      skippedLines,
      categories,
      templates,
      words,
      isFragment: !hasBothParts && skippedLines === 0,
    };
  }

  private openSection(heading: string, line: Span): void {
    this.closeSection();
    this.section = heading.toUpperCase();
    if (HEADINGS.includes(this.section)) return;
    spendOnLine(this.budget, line);
    this.faults.add("unknown-heading", line);
  }

  private closeSection(): void {
    if (this.firstOfPair && !this.isOutOfStep) {
      this.faults.add(this.section === "--CATEGORY" ? "unpaired-label" : "unpaired-masks", this.firstOfPair);
    }
    this.firstOfPair = undefined;
    this.isOutOfStep = false;
  }

  private readPair(first: Span, second: Span): void {
    spendOn(this.budget, "table");
    this.firstOfPair = undefined;
    if (this.section === "--CATEGORY") this.readCategory(first, second);
    else this.readTemplate(first, second);
  }

  private readCategory(label: Span, keyLine: Span): void {
    const { source } = this;
    const key = trimmed(source.text, keyLine.start, keyLine.end);
    this.categories.push({
      source,
      ...key,
      key: source.slice(key),
      label: source.slice(label).trim(),
      labelLine: label,
    });
  }

  private readTemplate(maskLine: Span, textLine: Span): void {
    const { source } = this;
    const masks: number[] = [];
    let slotCount = -1;
    for (const _ of partsOf(source.text, textLine)) slotCount++;
    for (const part of partsOf(source.text, maskLine)) {
      spendOn(this.budget, "mask");
      const written = source.slice(part).trim();
      if (!isMask(written)) {
        const isSwapped = looksLikeMasks(source.slice(textLine)) && !looksLikeMasks(source.slice(maskLine));
        if (!isSwapped) this.faults.add("invalid-mask", trimmed(source.text, part.start, part.end), slotCount);
        else if (!this.isOutOfStep) this.faults.add("templates-out-of-step", maskLine);
        this.isOutOfStep = isSwapped;
        return;
      }
      masks.push(Number(written));
    }
    this.isOutOfStep = false;
    const { start, end } = maskLine;
    const maskCount = masks.length;
    this.templates.push({ source, start, end, masks: masks.slice(0, slotCount), maskCount, textLine, slotCount });
  }

  private readWord(line: Span): void {
    const { source, words } = this;
    const { start, end } = line;
    const written = source.slice(line);
    const comma = written.indexOf(",");
    const [, digits, tags] = (comma >= 0 && MASK_AND_TAGS.exec(written.slice(comma + 1))) || [];
    const mask = Number(digits);
    if (!Number.isSafeInteger(mask)) this.faults.add("invalid-word", line, words.length);
    else words.push({ source, start, end, mask, textEnd: start + comma, tags: tags ? this.tagsOf(tags) : NONE });
  }

  private tagsOf(written: string): readonly string[] {
    const known = this.tagLists.get(written);
    if (known) return known;
    const parts: string[] = [];
    for (const { start, end } of partsOf(written, { start: 0, end: written.length })) {
      spendOn(this.budget, "tag");
      parts.push(written.slice(start, end).trim().toLowerCase());
    }
    // The copy has no spare room.
    const tags = parts.filter((tag) => tag !== "").slice();
    this.tagLists.set(written, tags);
    return tags;
  }
}
