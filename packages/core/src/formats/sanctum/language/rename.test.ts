import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openEditor } from "../../../../test/editor.js";
import { unlessRefused } from "../../../../test/fuzz/ensure.js";
import { SEEDED } from "../../../../test/helpers.js";
import { edited, meaningOf, NAMES, sanctumSets } from "../../../../test/sanctum-editing.js";
import { menu } from "../rules/shared/samples.js";

const plain = (texts) => Object.fromEntries(Object.entries(texts).map(([name, it]) => [name, it.replace("¦", "")]));
const where = (places) => [...places].map(({ source, start }) => `${source.name}:${source.lineAt(start)}`).sort();

function thingIn(texts) {
  const { language, file, offset } = openEditor(texts);
  return language.thingAt(file, offset);
}

const renamed = (texts, name) => edited(plain(texts), [...thingIn(texts).rename(name)]);

/** The inn and the ship share beasts.txt, and the ship and the farm share moods.txt. */
const SET = {
  "inn.txt": "SEED\n\tThe <BE¦AST>\n",
  "beasts.txt": "BEAST\n\tFox\n\tHare\n",
  "ship.txt": "SHIP\n\t<*BEAST><MOOD> ship\n\t\tBEAST,false\n\t\t\tSeal\n",
  "moods.txt": "MOOD\n\tGlad\n\tGrim\n",
  "farm.txt": "FARM\n\t<MOOD> <BEAST>\nBEAST\n\tOx\n",
  "alone.txt": "SEED\n\t<BEAST>\nBEAST\n\tYak\n",
  "menu.txt":
    menu("SEED", "inn.txt", "beasts.txt") +
    menu("SHIP", "ship.txt", "beasts.txt", "moods.txt") +
    menu("FARM", "farm.txt", "moods.txt"),
  "zoo.txt": menu("BEAST", "beasts.txt"),
};

describe("a table's name", () => {
  test("reaches every generator that shares a file which has it, and no other", () => {
    const thing = thingIn(SET);
    expect(where(thing.occurrences())).toEqual(["beasts.txt:1", "inn.txt:2", "ship.txt:2", "ship.txt:3", "zoo.txt:2"]);
    expect(where(thing.definitions())).toEqual(["beasts.txt:1"]);
    expect(meaningOf(renamed(SET, "ANIMAL"))).toEqual(meaningOf(plain(SET)));
  });

  test("reaches further through each shared file that has it", () => {
    const set = { ...SET, "moods.txt": "MOOD\n\t<BEAST>like\n\tGrim\n" };
    expect(where(thingIn(set).occurrences())).toEqual(expect.arrayContaining(["farm.txt:2", "farm.txt:3"]));
  });

  test("is renamed from a key, also in an entry that lacks a file", () => {
    const set = { ...plain(SET), "zoo.txt": menu("¦BEAST", "beasts.txt", "lost.txt") };
    expect(renamed(set, "ANIMAL")).toEqual({
      ...renamed(SET, "ANIMAL"),
      "zoo.txt": menu("ANIMAL", "beasts.txt", "lost.txt"),
    });
  });

  test("is renamed in each copy of a listed file, so that they stay copies", () => {
    const [owl, hawk] = ["OWL\n\tgrey\n\ttawny\n", "HAWK\n\tgrey\n\ttawny\n"];
    const set = { "menu.txt": menu("OWL¦", "owl.txt"), "x/owl.txt": owl, "y/owl.txt": owl };
    expect(renamed(set, "HAWK")).toMatchObject({ "x/owl.txt": hawk, "y/owl.txt": hawk });
  });

  test("is renamed in padded calls, later definitions and misplaced lines, but not in text or comments", () => {
    const text = (name, cursor = "") =>
      `SEED\n\tOWL < ${name}${cursor} > <OWLS> // <OWL>\n\t\t\t\t<${name}>\n${name} \n\tx\n\t\t${name}\n${name}\n\ty\n`;
    expect(renamed({ input: text("OWL", "¦") }, "HAWK")).toEqual({ input: text("HAWK") });
  });

  test("leads to its directives if it has no table", () => {
    expect(where(thingIn("SEED\n\t<¦MOOD>\n\t\tMOOD,true\n\t\t\tcalm\n").definitions())).toEqual(["input:3"]);
  });
});

describe("a rename is refused", () => {
  const OWLS = "SEED\n\t<OWL¦> <LOST>\n\t\tMOOD,true\n\t\t\tcalm\nOWL\n\tgrey\n";
  test.each([
    [SET, "MOOD", "MOOD is already a table, on line 1 of moods.txt"],
    [{ ...SET, "zoo.txt": menu("APE", "beasts.txt") }, "APE", "APE is already the key of an entry, on line 2 of zoo"],
    [{ ...SET, "zoo.txt": SET["zoo.txt"] + menu("FARM", "farm.txt") }, "FARM", "FARM is already the key"],
    [{ ...SET, "moods.txt": "MOOD\n  Glad\n   <MOOD>\n" }, "APE", "The indents of moods.txt are uneven"],
    [OWLS, "LOST", "LOST is already called, on line 2"],
    [OWLS, "MOOD", "MOOD is already set by a directive, on line 3"],
    [OWLS, "COMMA", "COMMA is built in"],
    ...["", "A B", "A,B", "*A", "A>", "//A", "A\nB", "a.txt", "--VOCABULARY"].map((it) => [OWLS, it, "cannot name"]),
    ["SEED¦\n\t<OWL>\nOWL\n\tgrey\n", "START", "start from SEED because of its name"],
    ["SEEDOWL¦\n\tgrey\n", "OWL", "nothing would show that input is a seed file"],
    [
      { ...plain(SET), "zoo.txt": menu("SEED¦", "inn.txt") + menu("BEAST", "alone.txt", "inn.txt") },
      "START",
      "alone.txt start from SEED",
    ],
    ["START\n\t<OWL¦>\nOWL\n\tgrey\n", "SEED", "start from START, and a table named SEED would take its place"],
    ["SEED\n\t<OWL>\nOWL\n\tgrey\nSEEDB¦\n\t<OWL>\n", "B", "because its name begins with SEED"],
    [{ ...plain(SET), "zoo.txt": menu("BEAST", "¦beasts.txt") }, "b.txt", "Rename the file itself"],
  ])("case %#", (texts, name, reason) => {
    expect(() => [...thingIn(texts).rename(name)]).toThrow(reason);
  });

  test("but not for a name in an unrelated generator, or for a first SEED whose key follows it", () => {
    expect(renamed(SET, "FARM")["beasts.txt"]).toBe("FARM\n\tFox\n\tHare\n");
    const set = { "a.txt": "SEED¦\n\t<OWL>\nOWL\n\tgrey\n", "menu.txt": menu("SEED", "a.txt") };
    expect(renamed(set, "START")["menu.txt"]).toBe(menu("START", "a.txt"));
  });
});

test("in random sets, a rename is refused or keeps every finding and result", () => {
  let done = 0;
  const newName = fc.constantFrom("HAWK", "HAWK", "HAWK", ...NAMES.filter((it) => !it.startsWith("SEED")));
  const fileName = fc.constantFrom("a.txt", "b.txt", "menu.txt");
  fc.assert(
    fc.property(sanctumSets, fileName, fc.nat(), newName, (texts, name, pick, to) => {
      const view = openEditor(texts).session.view(name);
      const written = [...texts[name].matchAll(/\b(?:SEED|OWL|HERON|NEWT)\w*/g)];
      const { 0: old, index } = written[pick % written.length];
      const edits = unlessRefused(
        () => [...(view?.language.thingAt(view.file, index)?.rename(to) ?? [])],
        () => [],
      );
      if (edits.length === 0) return;
      done++;
      const [before, after] = [meaningOf(texts), meaningOf(edited(texts, edits))];
      expect(after.results).toEqual(before.results);
      // What SEED calls counts as reached even in an entry that starts elsewhere.
      if (old !== "SEED") expect(after.findings).toEqual(before.findings);
      for (const edit of edits) expect(edit.source.slice(edit)).toBe(old);
    }),
    SEEDED,
  );
  expect(done).toBeGreaterThan(60);
});
