import { expect, test } from "vitest";
import { filesOf } from "../../../../test/helpers.js";
import { boardDraw } from "../../../index.js";

const layout = (game) => `1084|${game},3,LH,[6,771,5,5,773,4,6\n`;
const ranksIn = (text, ranks) => boardDraw(filesOf(text), { ranks }).match(/rank \d+, \d+ pips/g);

test("`message` counts a damaged layout, and refuses to draw it", () => {
  const files = filesOf(layout("one") + layout("two").replace("771", "x") + layout("three"));
  expect(boardDraw(files, { message: 3 })).toContain("three:");
  expect(() => boardDraw(files, { message: 2 })).toThrow("Layout 2, at line 2, is damaged");
  expect(() => boardDraw(files, { message: 4 })).toThrow("the file has 3 layouts");
  expect(() => boardDraw(files, { message: 1, line: 1 })).toThrow("by itself");
});

test("nodes with equal pips share a rank, and those that cannot be built on have none", () => {
  expect(ranksIn(layout("isle"), 1)).toEqual(["rank 1, 9 pips", "rank 1, 9 pips"]);
  expect(ranksIn(`${layout("isle")}1009|isle,0,1,1028\n`, 1)).toEqual(Array(3).fill("rank 1, 5 pips"));
});
