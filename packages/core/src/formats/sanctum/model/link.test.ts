import fc from "fast-check";
import { expect, test } from "vitest";
import { openEditor } from "../../../../test/editor.js";
import { checkOne, SEEDED } from "../../../../test/helpers.js";
import { expectSameAlone, sanctumSets } from "../../../../test/sanctum-editing.js";
import { SANCTUM_RULES } from "../rules/index.js";
import { menu, POND, WEATHER } from "../rules/shared/samples.js";

test.each(SANCTUM_RULES)("a file linked for itself has the findings of the whole set: $code", ({ examples }) => {
  for (const texts of [examples.bad, examples.good]) expectSameAlone(texts);
});

test("so it has in random sets", () => {
  fc.assert(
    fc.property(sanctumSets, (texts) => expectSameAlone(texts)),
    SEEDED,
  );
});

test("so it has where another generator reaches the table that calls one of its own", () => {
  expectSameAlone({
    "a.txt": "SEED\n\tsun\nFAR\n\tfog\n",
    "shared.txt": "NEAR\n\t<FAR>\n",
    "b.txt": "SEED\n\t<NEAR>\nFAR\n\thail\n",
    "one.txt": menu("SEED", "a.txt", "shared.txt"),
    "two.txt": menu("SEED", "b.txt", "shared.txt"),
  });
});

test("the generators that do not bear on a file are left out", () => {
  const { file } = openEditor({ "a.txt": WEATHER, "b.txt": WEATHER, "c.txt": POND, "menu.txt": menu("SEED", "b.txt") });
  const sizes = ({ files, grammars, lexicons, entries }) => [
    files.length,
    grammars.length,
    lexicons.length,
    entries.size,
  ];
  expect(sizes(file.model)).toEqual([1, 1, 0, 0]);
  expect(sizes(file.wholeModel)).toEqual([4, 2, 1, 1]);
});

test("an unrelated file that is past a limit does not keep a file from being checked", () => {
  const { session } = openEditor({ "a.txt": WEATHER, "b.txt": `${WEATHER}${"\t<SEED>\n".repeat(150_000)}` });
  expect(() => session.findings("b.txt")).toThrow("Over the limit");
  expect(session.findings("a.txt")).toEqual([]);
});

test("the keys of an unrelated vocabulary do not hold back the suggestion for a tag", () => {
  const withKey = (key) => `--CATEGORY\nSome\n${key}\n${POND}Newt,2:marsh\nEel,2:harsh\n`;
  const alone = checkOne(withKey("MARSH")).diagnostics;
  expect(alone).toMatchObject([{ code: "sanctum/misspelled-tag", suggestions: [{}] }]);
  expect(checkOne({ input: withKey("MARSH"), other: withKey("HARSH") }).diagnostics).toEqual(alone);
});
