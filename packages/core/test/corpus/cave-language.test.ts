import { expect, test } from "vitest";
import { decode } from "../../src/files/decode.js";
import { expectSafeRename } from "../cave-renames.js";
import { languageHolds, openEditor } from "../editor.js";
import { corpusFile, corpusLines, describeCorpus } from "./corpus.js";

const PLACES_TRIED = 12;

const texts = () =>
  corpusLines("cave/expected.jsonl").map(({ file }) => [
    file,
    decode({ name: file, content: corpusFile("cave", file) }).text,
  ]);
const spread = (items) => items.filter((_, at) => at % Math.ceil(items.length / PLACES_TRIED) === 0);
const findingsIn = ({ session, name, file }) =>
  session.findings(name).map(({ code, start }) => `${file.source.lineAt(start)} ${code}`);

/** A new number ends a clash of numbers, and a plain new name an odd plural. */
const MAY_END = /(?:duplicate|ambiguous|shared|zero)-index|type-spelling/;

describeCorpus("cave language", () => {
  test("the contract holds in every file", () => {
    for (const [file, text] of texts()) {
      const offsets = Array.from({ length: 60 }, (_, at) => Math.floor((at * text.length) / 60));
      expect(() => languageHolds(text, offsets), file).not.toThrow();
    }
  }, 60_000);

  test("a rename keeps each file's meaning and findings", () => {
    let done = 0;
    for (const [file, text] of texts()) {
      const editor = openEditor(text);
      if (editor.language === undefined) continue;
      const before = findingsIn(editor);
      const tokens = [...editor.language.tokens(editor.file, { start: 0, end: text.length })];
      const indices = tokens.filter(({ type }) => ["class", "variable", "function"].includes(type));
      for (const { start, type } of [...spread(indices), ...spread(tokens.filter((it) => it.type === "type"))]) {
        const after = expectSafeRename(editor, start, type === "type" ? "Trinket" : "987654");
        if (after === undefined) continue;
        const lasting = (findings) => findings.filter((it) => !MAY_END.test(it));
        expect(lasting(findingsIn(after)), file).toEqual(lasting(before));
        expect(findingsIn(after).length, file).toBeLessThanOrEqual(before.length);
        done++;
      }
    }
    expect(done).toBeGreaterThan(500);
  }, 120_000);
});
