import { describe, expect, test } from "vitest";
import { codesIn, filesOf } from "../../../../test/helpers.js";
import { boardDecode, boardEncode, boardSample, WORKER_LIMITS } from "../../../index.js";
import { SEA_GRID } from "../model/grid.js";

const COUNT = 100;

describe.each([
  ["classic-4", "Classic, 2-4 players"],
  ["classic-6", "Classic, 5-6 players"],
  ["sea", "Sea board, 2-4 players"],
  ["sea-4", "Sea board, 2-4 players"],
  ["sea-6", "Sea board, 5-6 players"],
])("%s", (setUp, name) => {
  const sample = (output, options = {}) => boardSample({ setUp, seed: 4, count: COUNT, output, ...options });

  test("its boards differ, are the stock set-up, and raise no finding in any form", () => {
    const { boards } = boardDecode(filesOf(sample("wire")));
    expect(boards.map((board) => board.setUp)).toEqual(Array(COUNT).fill(name));
    expect(new Set(boards.map(({ hexes }) => JSON.stringify(hexes))).size).toBe(COUNT);
    expect([sample("wire"), sample("log"), JSON.stringify(sample("json"))].flatMap((text) => codesIn(text))).toEqual(
      [],
    );
  });

  test("the robber is on a desert, and no two golds touch", () => {
    for (const { hexes, robber } of boardDecode(filesOf(sample("wire"))).boards) {
      expect(hexes.find(({ coord }) => coord === robber).terrain).toBe("desert");
      const golds = hexes.filter(({ terrain }) => terrain === "gold").map(({ coord }) => coord);
      expect(golds.flatMap((coord) => SEA_GRID.neighbours(coord)).filter((it) => golds.includes(it))).toEqual([]);
    }
  });

  test("its maps encode to its messages", () => {
    const maps = filesOf(JSON.stringify(sample("json")));
    for (const output of ["wire", "log"]) expect(boardEncode(maps, { output })).toBe(sample(output));
  });

  test("a larger count adds boards, and another seed changes them", () => {
    const first = sample("wire", { count: 2 });
    expect(sample("wire").startsWith(first)).toBe(true);
    expect(sample("wire", { count: 2, seed: 5 })).not.toBe(first);
  });
});

test("a seed keeps giving the same board", () => {
  expect(boardSample({ output: "wire" })).toMatchInlineSnapshot(`
    "1084|sample,1,HL,[37,9,6,65,6,6,1,2,2,10,8,3,3,4,4,6,6,1,0,5,2,5,11,37,5,3,4,3,6,6,4,1,5,99,20,6,98,6,RH,85,NL,[37,-1,-1,-1,-1,-1,6,4,9,-1,-1,5,11,8,5,-1,-1,8,-1,11,10,3,-1,-1,3,4,2,6,-1,-1,10,12,9,-1,-1,-1,-1,-1
    "
  `);
  expect(boardSample({ setUp: "sea", seed: 7, output: "log" })).toMatchInlineSnapshot(`
    "SOCBoardLayout2:game=sample|bef=3|RH=775|LH={ 305 1 6 307 6 0 309 1 a 504 4 5 506 3 b 508 3 2 50a 2 9 703 3 8 705 2 5 707 5 c 709 5 3 70b 5 a 904 4 3 906 3 4 908 2 b 90a 5 4 b05 4 8 b07 1 9 b09 4 6 30f 2 4 50e 7 a 510 5 5 70f 2 3 711 1 9 d0e 4 b d10 5 a d12 6 0 f0d 7 9 f0f 3 6 f03 2 4 f05 1 8 1106 4 5 1108 3 5 }|PL={ 4 3 0 2 0 0 1 0 5 4 0 3 5 204 207 40a 70c a0a c07 c04 903 503 80f c10 100d 1007 3 4 4 5 6 6 1 2 2 6 4 6 3 }|VS={ -2 1 3 0 }
    "
  `);
});

test("a count past the limit is refused", () => {
  expect(() => boardSample({ count: 1001 }, WORKER_LIMITS)).toThrow("1,000 boards in one sample");
});
