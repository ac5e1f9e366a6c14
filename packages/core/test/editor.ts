import { EDITOR, EditorSession, openFilesAlone } from "../src/editor.js";
import { ensure } from "./fuzz/ensure.js";

const CURSOR = "¦";

/** Opens one text, or several by name. `file`, `language` and `offset` are of the one with the cursor, or the first. */
export function openEditor(input) {
  const texts = Object.entries(typeof input === "string" ? { input } : input);
  const session = new EditorSession({ ...EDITOR, readSurroundings: openFilesAlone, onProblem: () => undefined });
  for (const [name, text] of texts) session.set(name, text.replace(CURSOR, ""));
  const [name, marked] = texts.find(([, text]) => text.includes(CURSOR)) ?? texts[0];
  return { session, name, offset: marked.indexOf(CURSOR), ...session.view(name) };
}

/** Throws if a language breaks its contract on this text, at any of these offsets. */
export function languageHolds(input, offsets) {
  const { language, file } = openEditor(input);
  if (language === undefined) return;
  const { text } = file.source;
  const whole = { start: 0, end: text.length };
  const isIn = (outer, { start, end }) => outer.start <= start && start <= end && end <= outer.end;
  const isOnOneLine = ({ start, end }) => !/[\r\n]/.test(text.slice(start, end));
  const isInItsFile = (place) => isIn({ start: 0, end: place.source.text.length }, place);
  const isSound = (words) => /NaN|undefined/.test(text) || !/NaN|undefined|\[object/.test(words);

  let lastEnd = 0;
  for (const token of language.tokens(file, whole)) {
    ensure(isIn({ start: lastEnd, end: text.length }, token) && isOnOneLine(token), "a token is out of place");
    lastEnd = token.end;
  }
  const nests = (outer, item) =>
    isIn(outer, item) && isIn(item, item.nameSpan) && (item.children ?? []).every((child) => nests(item, child));
  for (const item of language.outline(file)) ensure(nests(whole, item), "an outline item is out of place");
  for (const span of [...language.folds(file), ...(language.links?.(file) ?? [])]) {
    ensure(isIn(whole, span), "a fold or link lies outside the file");
  }
  for (const hint of language.hints?.(file, whole) ?? [])
    ensure(hint.offset <= text.length && isSound(hint.text), "a hint is wrong");

  for (const offset of offsets.filter((it) => it <= text.length)) {
    const holdsCursor = (span) => isIn(whole, span) && isIn(span, { start: offset, end: offset });
    const hover = language.hover(file, offset);
    ensure(!hover || (holdsCursor(hover) && isSound(hover.markdown)), "a hover is wrong");
    const completions = language.completions?.(file, offset);
    ensure(!completions || (holdsCursor(completions) && isOnOneLine(completions)), "completions are out of place");
    const thing = language.thingAt?.(file, offset);
    if (thing === undefined) continue;
    const places = [...thing.occurrences()];
    ensure(holdsCursor(thing) && places.every(isInItsFile), "a name is out of place");
    ensure(
      places.some(({ source, start }) => source === file.source && start === thing.start),
      "a name is not among its own places",
    );
  }
}
