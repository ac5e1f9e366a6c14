import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { languageHolds, openEditor } from "../../test/editor.js";
import { unlessRefused } from "../../test/fuzz/ensure.js";
import { mutant, seedTexts } from "../../test/fuzz/mutate.js";
import { filesOf } from "../../test/helpers.js";
import { rewrite } from "../base/rewrite.js";
import { RULES } from "../catalogue.js";
import { EDITOR, EditorSession, ignoreEdit, openFilesAlone } from "../editor.js";
import { check, fix } from "../index.js";

const TEXTS = seedTexts(fileURLToPath(new URL("../../../../examples", import.meta.url)));
const EXAMPLES = RULES.filter(({ code, examples }) => !code.startsWith("text/") && !examples.operation).map(
  ({ code, examples: { bad } }) => [code, typeof bad === "string" ? { input: bad } : bad],
);
const edited = (text, edits) => rewrite(text, edits, () => undefined).text;
const said = (findings) => findings.map(({ code, message }) => `${code} ${message}`);

test.each(EXAMPLES)("%s is found, fixed and ignored as in the command", (code, texts) => {
  const { session } = openEditor(texts);
  const fixed =
    unlessRefused(
      () => fix(filesOf(texts)).files,
      () => undefined,
    ) ?? [];
  for (const { name, diagnostics } of check(filesOf(texts)).files) {
    const findings = session.findings(name);
    // A cave so small that it may be something else is left alone.
    if (findings === undefined) continue;
    expect(said(findings)).toEqual(said(diagnostics));
    const text = texts[name].replace(/^\ufeff/, "");
    const expected = fixed.find((file) => file.name === name)?.text ?? text;
    expect(edited(text, session.fixAll(name))).toBe(expected.replace(/^\ufeff/, ""));

    const view = session.view(name);
    const marker = view?.language.commentMarker(view.file);
    const finding = findings.find((it) => it.code === code);
    if (!finding || !marker) continue;
    for (const offset of finding.end > 0 ? [finding.start, undefined] : [undefined]) {
      const byteOrderMark = texts[name].slice(0, texts[name].length - text.length);
      const comment = ignoreEdit(view.file.source, marker, code, offset);
      const ignoring = { ...texts, [name]: byteOrderMark + edited(text, [comment]) };
      const left = openEditor(ignoring).session.findings(name);
      expect(left.length).toBeLessThan(findings.length);
      expect(left.filter((it) => it.code !== code)).toEqual([]);
    }
  }
});

test("each language keeps its contract on damaged files", () => {
  for (let number = 0; number < 600; number++) {
    const text = mutant(TEXTS, number);
    const offsets = Array.from({ length: 12 }, (_, at) => (number * 31 + at * 97) % (text.length + 1));
    expect(() => languageHolds(text, offsets), `mutant ${number}`).not.toThrow();
  }
});

test("an edit parses that file alone, and reads no others", () => {
  const formats = EDITOR.formats.map((format) => ({ ...format, parse: vi.fn(format.parse) }));
  const readSurroundings = vi.fn(openFilesAlone);
  const session = new EditorSession({ ...EDITOR, formats, readSurroundings, onProblem: () => undefined });
  const parses = () => formats.flatMap(({ parse }) => parse.mock.calls).length;
  session.set("a.txt", "SEED\n\t<B>\nB\n\tb\n");
  session.set("b.txt", "SEED\n\t<C>\nC\n\tc\n");
  expect([session.findings("a.txt"), session.findings("b.txt")]).toEqual([[], []]);
  session.set("a.txt", "SEED\n\t<B> <X>\nB\n\tb\n");
  expect(session.findings("a.txt")).toMatchObject([{ code: "sanctum/undefined-table" }]);
  expect([parses(), readSurroundings.mock.calls.length]).toEqual([3, 1]);
  session.refresh();
  session.findings("a.txt");
  expect([parses(), readSurroundings.mock.calls.length]).toEqual([3, 2]);
});

test("work across files is refused when the project could not all be read", () => {
  const readSurroundings = (opened) => ({ ...openFilesAlone(opened), isCutShort: true });
  const session = new EditorSession({ ...EDITOR, readSurroundings, onProblem: () => undefined });
  session.set("seed.txt", "SEED\n\t<B>\nB\n\tb\n");
  session.set("cave.txt", "p : 1 : Owls\n");
  expect(() => session.withEveryFile("seed.txt", () => "done")).toThrow("too large to look through");
  expect(session.withEveryFile("cave.txt", () => "done")).toBe("done");
});
