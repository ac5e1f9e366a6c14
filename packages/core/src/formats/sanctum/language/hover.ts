import { holds } from "../../../base/span.js";
import type { Hover } from "../../../contract/language.js";
import type { SanctumModel } from "../model/link.js";
import type { ConfigurationFile, SanctumFile } from "../syntax/records.js";
import type { Explanation } from "./hover-text.js";
import { explainInSeed, tableInWords } from "./seed-hover.js";
import { explainInVocabulary } from "./vocabulary-hover.js";

export function hover(file: SanctumFile, model: SanctumModel, offset: number): Hover | undefined {
  const found = explain(file, model, offset);
  if (found === undefined) return undefined;
  const markdown = found.paragraphs.filter((it) => it !== "").join("\n\n");
  return { start: found.span.start, end: found.span.end, markdown };
}

function explain(file: SanctumFile, model: SanctumModel, offset: number): Explanation | undefined {
  if (file.kind === "seed") return explainInSeed(file, model, offset);
  return file.kind === "vocabulary" ? explainInVocabulary(file, model, offset) : explainKey(file, model, offset);
}

function explainKey({ entries }: ConfigurationFile, model: SanctumModel, offset: number): Explanation | undefined {
  const entry = entries.find(({ key }) => holds(key, offset));
  const body = entry && model.entries.get(entry)?.body;
  if (entry === undefined || body?.kind !== "seed") return undefined;
  return { span: entry.key, paragraphs: tableInWords(entry.key.name, body, model) };
}
