import { describe, expect, test } from "vitest";
import { openEditor } from "../../../../test/editor.js";
import { menu } from "../rules/shared/samples.js";

const OWLS = "SEED\n\t<*SET>A <OWL> // why\nSET\n\t<*>\n\t\tMOOD,true\n\t\t\tcalm\nOWL\n\t<MOOD> owl\n\tgrey\n\tgrey\n";
const POND =
  "// 1 = describes, 2 = creature\n--CATEGORY\nWet things\nWET\n--ORGANIZATION\n1,2\nThe ,<COMMA> ,\n" +
  "--VOCABULARY\nSlow,1\nNewt,2:wet\nWisp, 3\n";
const SET = { "menu.txt": menu("SEED", "owls.txt", "lost.txt"), "owls.txt": OWLS, "pond.txt": POND };

function ask(input, question) {
  const { language, file, offset } = openEditor(input);
  return language[question](file, offset);
}

function tokensOf(input, within = { start: 0, end: Infinity }) {
  const { language, file } = openEditor(input);
  const end = Math.min(within.end, file.source.text.length);
  return [...language.tokens(file, { ...within, end })].map((it) => `${it.type} ${file.source.slice(it)}`);
}

const hovered = (input) => ask(input, "hover")?.markdown;

describe("tokens", () => {
  test("of a seed file, also on a line with the wrong indent", () => {
    expect(tokensOf("SEED\n\t<*A>x // <B>\n\t\tA,true\n\t\t\t\t<SEED>\nA\n\ta <\n").join("|")).toBe(
      "function SEED|operator <*|function A|operator >|comment // <B>|function A|keyword true|" +
        "operator <|function SEED|operator >|function A",
    );
  });

  test("of a vocabulary file", () => {
    expect(tokensOf(POND).slice(1).join("|")).toBe(
      "keyword --CATEGORY|string Wet things|enumMember WET|keyword --ORGANIZATION|number 1|number 2|operator ,|" +
        "keyword <COMMA>|operator ,|keyword --VOCABULARY|number 1|number 2|enumMember wet|number 3",
    );
  });

  test("of a configuration", () => {
    expect(tokensOf(SET)).toEqual(["class Today's special", "function SEED", "string owls.txt", "string lost.txt"]);
  });

  test("are only those of the lines asked for", () => {
    const start = OWLS.indexOf("true");
    expect(tokensOf(OWLS, { start, end: start + 1 })).toEqual(["function MOOD", "keyword true"]);
  });
});

describe("structure", () => {
  const tree = (items) => items.map(({ name, children = [] }) => (children.length > 0 ? [name, tree(children)] : name));

  test.each([
    [OWLS, ["SEED", ["SET", ["MOOD"]], "OWL"], ["1-2", "3-6", "4-6", "5-6", "7-10"]],
    [
      POND,
      [["--CATEGORY", ["Wet things"]], ["--ORGANIZATION", ["The ,<COMMA> ,"]], "--VOCABULARY"],
      ["2-4", "5-7", "8-11"],
    ],
    [SET, ["Today's special"], ["1-4"]],
  ])("outline and folds %#", (input, outline, folds) => {
    const { language, file } = openEditor(input);
    const lines = ({ start, end }) => `${file.source.lineAt(start)}-${file.source.lineAt(end)}`;
    expect(tree(language.outline(file))).toEqual(outline);
    expect([...language.folds(file)].map(lines)).toEqual(folds);
  });

  test("a configuration leads to the files that are there", () => {
    expect([...ask(SET, "links")].map(({ target }) => target.name)).toEqual(["owls.txt"]);
    const thing = ask({ ...SET, "menu.txt": menu("SEED", "OW¦LS.txt") }, "thingAt");
    expect(thing.definitions()).toMatchObject([{ source: { name: "owls.txt" }, start: 0 }]);
  });
});

describe("hover", () => {
  test("on a call, a table and a key shows the rows and a sample", () => {
    const said = hovered(OWLS.replace("<OWL>", "¦<OWL>"));
    expect(said).toMatch(
      /^\*\*OWL\*\*: 3 rows\n\n- "&lt;MOOD&gt; owl"\n- "grey"\n- "grey"\n\nSample: "(grey|calm owl)"$/,
    );
    expect(hovered(OWLS.replace("\nOWL", "\nO¦WL"))).toBe(said);
    expect(hovered({ ...SET, "menu.txt": menu("OWL¦", "owls.txt") })).toBe(said);
  });

  test.each([
    ["grey", "gr¦ey", 'Chance: 2 in 3 (66.7%) of each roll of **OWL**.\n\nSample: "grey"'],
    [" owl", " o¦wl", 'Chance: 1 in 3 (33.3%) of each roll of **OWL**.\n\nSample: "calm owl"'],
    [
      "calm",
      "ca¦lm",
      'Chance: 1 in 1 (100%) of each roll of **MOOD**, once this directive has set it.\n\nSample: "calm"',
    ],
    ["<MOOD>", "<MO¦OD>", '**MOOD**: set by 1 directive\n\n- "calm"\n\nSample: "calm"'],
    ["<MOOD>", "<LO¦ST>", "There is no table **LOST**."],
    ["why", "w¦hy", undefined],
  ])("on %s as %s", (old, marked, expected) => {
    expect(hovered(OWLS.replace(old, marked))).toBe(expected);
  });

  test.each([
    ["SEED\n\t<A>\n\t\tA,false\n\t\t\t¦b\nA\n\ta\n", "1 in 2 (50%) of each roll of **A**, if this directive alone"],
    ["SEED\n\t<A>\nA\n\ta\nA\n\t¦b\n", "never picked, since an earlier table"],
    ["SEED\n\t<A>\nA\n\ta\nA¦\n\tb\n", "This table is never used"],
    [`${OWLS}FAR\n\t¦an <MOOD> ox\n`, 'Sample, before any other directive has run: "an ox"'],
    ["SEED\n\t<A¦>\nA\n\t<A><A>\n", "No sample"],
    ["SEED\n\t<A¦>\n\t\tA,false\nA\n\t<A><A>\n", "No sample"],
    [`SEED\n\t<A¦>\nA\n${"\t[x](y) <A\n".repeat(500)}`, '- "\\[x\\](y) &lt;A"\n- and 490 more'],
  ])("in a special case %#", (text, expected) => {
    expect(hovered(text)).toContain(expected);
  });

  test("on a mask names its bits and counts the words that fit", () => {
    const creatures = '**Mask 2**: creature\n\nWords that fit: 2 of 3.\n\n- "Newt"\n- "Wisp"';
    expect(hovered(POND.replace("1,2\n", "1,¦2\n"))).toBe(creatures);
    expect(hovered(POND.replace("1,2\n", "1,2\n, ,\n2¦,\n"))).toBe(creatures);
    expect(hovered(POND.replace(", 3", ", 3¦"))).toContain(
      "**Mask 3**: describes + creature\n\nWords that fit: 1 of 3",
    );
  });

  test("on a template draws on the files that are listed with it", () => {
    const set = {
      "signs.txt": "--ORGANIZATION\n1,2\nThe ¦, ,\n2\nA ,\n",
      "words.txt": "--VOCABULARY\nSlow,1\nNewt,2\n",
      "menu.txt": menu("SIGN", "signs.txt", "words.txt"),
    };
    expect(hovered(set)).toBe('Chance: 1 in 2 (50%) of each result.\n\nSample: "The Slow Newt"');
  });
});

describe("completion", () => {
  /** The line with each item put in. */
  function completed(input) {
    const { language, file, offset } = openEditor(input);
    const found = language.completions(file, offset);
    const { text, lines } = file.source;
    const { start, end } = lines.span(file.source.lineAt(offset));
    return found?.items.map(
      (it) => text.slice(start, found.start) + (it.text ?? it.label) + text.slice(found.end, end),
    );
  }

  test.each([
    ["\tA <¦", "\tA <OWL>"],
    ["\tA <*O¦ hoots <SET>", "\tA <*OWL> hoots <SET>"],
    ["\t<¦hoots", "\t<OWL>hoots"],
    ["\t🦉<O¦X>s // <", "\t🦉<OWL>s // <"],
    ["\t\t\t\t\t<¦>", "\t\t\t\t\t<OWL>"],
    ["\t\t¦", "\t\tOWL,true"],
    ["\t\tO¦X,false", "\t\tOWL,false"],
    ["\t\tOWL, f¦", "\t\tOWL, false"],
  ])("of %j", (line, expected) => {
    for (const lineEnd of ["\n", "\r\r\n"]) {
      expect(completed(`${OWLS}${line}\n`.replaceAll("\n", lineEnd))).toContain(expected);
    }
  });

  test.each(["\t<OWL>¦", "\ta // <¦", "\t1 < 2 or¦", "O¦"])("is not offered at %j", (line) => {
    expect(completed(`${OWLS}${line}\n`)).toBeUndefined();
  });

  test("offers the names of the generator, and no others", () => {
    const set = {
      "inn.txt": "SEED\n  <OWL>\n  <¦\n",
      "owls.txt": OWLS,
      "far.txt": "SEED\n\t<FAR>\nFAR\n\taway\n",
      "menu.txt": menu("SEED", "inn.txt", "owls.txt"),
    };
    expect(completed(set)).toEqual(["  <SEED>", "  <SET>", "  <OWL>", "  <MOOD>"]);
  });

  test("offers a configuration its keys and files, and a vocabulary its escape", () => {
    const withEntry = (...entry) => ({ ...SET, "menu.txt": menu("POND", "pond.txt") + menu(...entry) });
    expect(completed(withEntry("¦", "owls.txt"))).toEqual(["\tSEED", "\tSET", "\tOWL"]);
    expect(completed(withEntry("OWL", "o¦w"))).toEqual(["\t\towls.txt", "\t\tpond.txt"]);
    expect(completed(POND.replace("The", "The<¦"))).toEqual(["The<COMMA> ,<COMMA> ,"]);
  });
});
