import { holds } from "../../../base/span.js";
import { formatCount } from "../../../base/words.js";
import type { Lexicon } from "../model/lexicon.js";
import type { SanctumModel } from "../model/link.js";
import { type Template, type VocabularyFile, wordText } from "../syntax/records.js";
import { bullets, chance, type Explanation, sampleInWords, shown } from "./hover-text.js";
import { HOVER_CUTOFFS } from "./limits.js";
import { masksIn, pointAt } from "./places.js";
import { sampleOfTemplate } from "./samples.js";

export function explainInVocabulary(
  file: VocabularyFile,
  model: SanctumModel,
  offset: number,
): Explanation | undefined {
  // A fragment that no entry completes is still explained, by itself.
  const bodies = model.bodiesOf(file.source);
  const all = bodies.length > 0 ? bodies : [model.set.bodyOf([file])];
  const [first, ...others] = all.filter((body) => body.kind === "vocabulary");
  if (first === undefined) return undefined;
  const note = others.length > 0 ? `This is for the first of ${others.length + 1} sets of files that it is in.` : "";

  const [mask] = masksIn(file, pointAt(offset));
  if (mask) return { span: mask, paragraphs: [...maskInWords(Number(file.source.slice(mask)), first), note] };
  const template = file.templates.find(({ textLine }) => holds(textLine, offset));
  return template && { span: template.textLine, paragraphs: [...templateInWords(template, first, model), note] };
}

function maskInWords(mask: number, lexicon: Lexicon): string[] {
  const types = lexicon.maskInWords(mask);
  const fitting = lexicon.wordsFitting(mask);
  const firstFew = [...fitting.subarray(0, HOVER_CUTOFFS.hoverRows.value)].flatMap((at) => lexicon.words[at] ?? []);
  return [
    `**Mask ${mask}**${types === String(mask) ? "" : `: ${shown(types)}`}`,
    `Words that fit: ${formatCount(fitting.length)} of ${formatCount(lexicon.words.length)}.`,
    bullets(firstFew, wordText, fitting.length),
  ];
}

function templateInWords(template: Template, lexicon: Lexicon, model: SanctumModel): string[] {
  const { templates } = lexicon;
  const textOf = ({ source, textLine }: Template): string => source.slice(textLine);
  const same = templates.filter((it) => textOf(it) === textOf(template) && it.masks.join() === template.masks.join());
  return [
    `Chance: ${chance(same.length, templates.length)} of each result.`,
    lexicon.lacks ? "" : sampleInWords(sampleOfTemplate(template, lexicon, model)),
  ];
}
