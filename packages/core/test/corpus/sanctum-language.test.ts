import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decode } from "../../src/files/decode.js";
import { check } from "../../src/index.js";
import { languageHolds, openEditor } from "../editor.js";
import { unlessRefused } from "../fuzz/ensure.js";
import { filesOf } from "../helpers.js";
import { edited, expectSameAlone, meaningOf } from "../sanctum-editing.js";
import { CORPUS, corpusFile, describeCorpus } from "./corpus.js";

const SLOW = { timeout: 300_000 };

function realTexts() {
  const textOf = (name) => decode({ name, content: corpusFile("sanctum/real", name) }).text;
  return Object.fromEntries(readdirSync(join(CORPUS, "sanctum/real")).map((name) => [name, textOf(name)]));
}

describeCorpus("Sanctum in an editor", () => {
  test("each file has the findings that a check of the whole set gives it", SLOW, () => {
    const texts = realTexts();
    expectSameAlone(texts, {});
    const { session } = openEditor(texts);
    const said = (findings) => findings?.map(({ code, message }) => `${code} ${message}`);
    for (const { name, diagnostics } of check(filesOf(texts), { limit: 1000 }).files) {
      expect(said(session.findings(name)), name).toEqual(said(diagnostics));
    }
  });

  test("the language keeps its contract in each file", SLOW, () => {
    for (const [name, text] of Object.entries(realTexts())) {
      const offsets = Array.from({ length: 10 }, (_, at) => Math.floor((at * text.length) / 10));
      expect(() => languageHolds(text, offsets), name).not.toThrow();
    }
  });

  test("renaming every table keeps the findings and the seeded results", SLOW, () => {
    const texts = realTexts();
    const { session } = openEditor(texts);
    const editsByPlace = new Map();
    const refused = [];
    let count = 0;
    for (const name of Object.keys(texts)) {
      const { language, file } = session.view(name);
      for (const table of file.syntax.tables ?? []) {
        // A badly named table would lose its warning.
        if (!/^[A-Z0-9]+$/.test(table.name) || editsByPlace.has(`${name}:${table.start}`)) continue;
        const edits = unlessRefused(
          () => language.thingAt(file, table.start).rename(`${table.name}Q${count++}`),
          () => refused.push(table.name) && [],
        );
        for (const edit of edits) editsByPlace.set(`${edit.source.name}:${edit.start}`, edit);
      }
    }
    expect(new Set(refused)).toEqual(new Set(["SEED"]));
    expect(count).toBeGreaterThan(1000);
    const meaning = meaningOf(texts);
    expect(meaning.results.filter(Array.isArray).length).toBeGreaterThan(400);
    expect(meaningOf(edited(texts, [...editsByPlace.values()]))).toEqual(meaning);
  });
});
