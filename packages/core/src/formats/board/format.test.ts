import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkOne, codesIn, filesOf, render, SEEDED } from "../../../test/helpers.js";
import { Budget } from "../../base/budget.js";
import { Source } from "../../base/source.js";
import { boardDecode, boardDraw, boardEncode, check } from "../../index.js";
import { boardFormat } from "./format.js";
import { CLASSIC_GRID, CORNER_POINTS, SEA_GRID, SIDE_POINTS } from "./model/grid.js";
import { decodeOperation } from "./operations/decode.js";
import { DecodeResult } from "./results.js";
import { classicBoard, HEXES, MAP } from "./rules/shared/samples.js";

const SEA = [
  `1084|isle,3,RH,771,PH,1799,${HEXES},PL,[6,0,2,770,517,2,4,PP,[6,1799,1801,2314,2825,2823,2310`,
  "CV,[4,10,5,1028,4,LS,[4,515,0,0,0,CE,[2,774,0,VE,[1,1283,N1,[1,514,E1,[1,770,AL,[3,1,-1,-1,VS,[2,0,0",
].join();
const CLASSIC = classicBoard().trim();
const decode = (text) => DecodeResult.parse(boardDecode(filesOf(text)));

test("only the library limits the boards that it decodes", () => {
  const files = filesOf(classicBoard().repeat(3));
  const limits = { decodedBoards: 2 };
  expect(() => boardDecode(files, {}, limits)).toThrow("Decode the file in pieces");
  expect([...decodeOperation.render(files, {}, { limits }).chunks].join("")).toContain("Board 3");
});

test("parts and JSON are counted over all of a request's files", () => {
  const twice = (content) => ["a.txt", "b.txt"].map((name) => ({ name, content }));
  expect(check(twice(CLASSIC), {}, { boardParts: 6 }).files).toHaveLength(2);
  expect(() => check(twice(CLASSIC), {}, { boardParts: 5 })).toThrow("parts in all board messages");
  expect(check(twice(MAP), {}, { boardJsonTotal: 2 * MAP.length }).files).toHaveLength(2);
  expect(() => check(twice(MAP), {}, { boardJsonTotal: 2 * MAP.length - 1 })).toThrow("JSON of all boards");
});

test("the boards that are damaged below are sound", () => {
  expect(codesIn(`${SEA}\n${CLASSIC}\n`)).toEqual([]);
});

// What stands between « and » is the text that the one finding must mark.
test.each([
  [SEA, "isle,3", "isle,«0»", "unknown-encoding"],
  [SEA, "RH,771", "RH,«1801»", "misplaced-robber"],
  [SEA, "RH,771", "RH,«772»", "invalid-coordinate"],
  [SEA, "RH,771", "«RH»,[1,771", "part-shape"],
  [SEA, "RH,771", "RH,«there»", "invalid-integer"],
  [SEA, "PH,1799", "PH,«-1»", "invalid-coordinate"],
  [SEA, "RH,771", "RH,771,«5»,6", "unknown-key"],
  [SEA, "PH,1799", "PH,«773»", "misplaced-pirate"],
  [SEA, "PH,1799", "PH,«775»", "misplaced-pirate"],
  [SEA, "773,4,9", "«774»,4,9", "invalid-coordinate"],
  [SEA, "773,4,9", "«771»,4,9", "duplicate-hex"],
  [SEA, "773,4,9", "773,«-1»,9", "invalid-terrain"],
  [SEA, "773,4,9", "773,4,«13»", "invalid-dice"],
  [SEA, "773,4,9", "773,8,«9»", "misplaced-number"],
  [SEA, "LH,[9,771,5,5", "«LH»,[8,771,5", "part-length"],
  [SEA, "LH,[9", "LH,«[2147483647»", "array-count"],
  [SEA, "[6,0,2,770", "[6,0,«6»,770", "invalid-port"],
  [SEA, "517,2,4", "517,«1»,4", "invalid-port"],
  [SEA, "517,2,4", "517,2,«1»", "misplaced-port"],
  [SEA, "770,517,2,4", "«772»,517,2,4", "misplaced-port"],
  [SEA, "770,517,2,4", "770,«514»,2,3", "misplaced-port"],
  [SEA, "2314,2825", "«1801»,2825", "broken-route"],
  [SEA, "2314,2825", "«3336»,2825", "broken-route"],
  [SEA, "2823,2310", "2823,«3855»", "broken-route"],
  [SEA, "2823,2310", "2823,«3334»", "broken-route"],
  [SEA, "10,5,1028,4", "10,5,«2569»,4", "misplaced-node"],
  [SEA, "10,5,1028,4", "10,5,1028,«7»", "invalid-dice"],
  [SEA, "LS,[4,515", "LS,[4,«771»", "invalid-coordinate"],
  [SEA, "CE,[2,774", "CE,[2,«770»", "misplaced-edge"],
  [SEA, "VE,[1,1283", "VE,[1,«774»", "misplaced-edge"],
  [SEA, "AL,[3,1,-1,-1", "AL,[3,1,-1,«-2»", "missing-list"],
  [SEA, "VS,[2,0,0", "VS,[2,0,0,«5»", "array-count"],
  [CLASSIC, "RH,119", "RH,«23»", "misplaced-robber"],
  [CLASSIC, "RH,119", "RH,«-1»", "misplaced-robber"],
  [CLASSIC, "[37,9,6", "[37,«10»,6", "invalid-port"],
  [CLASSIC, "[37,9,6", "[37,«13»,6", "invalid-terrain"],
  [CLASSIC, "[37,9,6", "[37,«6»,6", "classic-layout"],
  [CLASSIC, "-1,6,3,8", "-1,6,«-1»,8", "misplaced-number"],
  [CLASSIC, "NL,[37,-1", "NL,[37,«5»", "misplaced-number"],
  [CLASSIC, "NL,[37,-1,", "«NL»,[36,", "part-length"],
])("damage %# gives one finding, at the very number", (board, before, after, code) => {
  const marked = board.replace(before, after);
  const [column, endColumn] = [marked.indexOf("«") + 1, marked.indexOf("»")];
  expect(checkOne(marked.replace(/[«»]/g, "")).diagnostics).toMatchObject([
    { code: `board/${code}`, column, endColumn },
  ]);
});

describe("every form gives the same board, and the same span for a fault", () => {
  const forms = (dice) => [
    `1084|a b,3,RH,771,LH,[3,771,5,${dice}`,
    `12:03.386:!p[1, 2]:SOCBoardLayout2:game=a b|bef=3|RH=771|LH={ 303 5 ${dice.toString(16)} }\r\n`,
    `2020:01:02:03:04:05:678:+0100:SOCBoardLayout2:game=a b|bef=3|RH=771|LH={ 303 5 ${dice.toString(16)} }`,
    `My board\n\nIN - robot 1 - SOCBoardLayout2:game=a b|bef=3|RH=771|LH={ 303 5 ${dice.toString(16)} }`,
    JSON.stringify(
      { boardInfo: { layout2: { game: "a b", boardEncodingFormat: 3, layoutParts: { RH: 771, LH: [771, 5, dice] } } } },
      null,
      2,
    ),
  ];
  test.each([...forms(10).keys()])("%i", (form) => {
    expect(decode(forms(10)[form]).boards).toMatchObject([
      { game: "a b", robber: 771, hexes: [{ coord: 771, terrain: "wood", dice: 10 }], production: [{ pips: 3 }] },
    ]);
    const [{ line, column, endColumn }] = checkOne(forms(7)[form]).diagnostics;
    expect(
      forms(7)
        [form].split("\n")
        [line - 1].slice(column - 1, endColumn - 1),
    ).toBe("7");
  });
});

test("a message quoted in chat is not read, and one that cannot be read is counted", () => {
  const log = `all:SOCGameTextMsg:game=g|text=SOCBoardLayout2:game=g|bef=9\n${SEA}\n1084|g,3,RH\n`;
  expect(decode(log)).toMatchObject({ boards: [{ line: 2 }], omitted: 1 });
  expect(JSON.parse(render("board decode", log, { output: "json" }).text).omitted).toBe(1);
});

test("a line that is nearly a message is an error, and a board with no land has one", () => {
  expect(checkOne(`${SEA}\n1084,g,3\n1084 |g,3\nSOCBoardLayout2|game=g\n1084 boards were made\n`).codes).toEqual({
    "board/cut-short": 3,
  });
  expect(codesIn(SEA.replace(`${HEXES},`, ""))).toEqual(["board/missing-part"]);
});

describe("encode", () => {
  const encode = (boards) => boardEncode(filesOf(JSON.stringify({ boards }, null, 1))).messages;

  test("any parts come back from both forms, in order, with unknown keys kept", () => {
    const int = fc.integer({ min: -(2 ** 31), max: 2 ** 31 - 1 });
    const part = fc.oneof(
      fc.record({ key: fc.constantFrom("LH", "HL", "RH", "ZZ", "__proto__"), value: fc.oneof(int, fc.array(int)) }),
      fc.record({ key: fc.constant("XX"), value: fc.constantFrom("hello", "1.5") }),
    );
    fc.assert(
      fc.property(fc.constantFrom("g", "ñ: a=[1", "007"), int, fc.array(part), (game, encoding, parts) => {
        const [{ wire, log }] = encode([{ game, encoding, parts }]);
        expect(decode(`${wire}\n${log}`).boards.map((board) => [board.game, board.encoding, board.parts])).toEqual(
          Array(2).fill([game, encoding, parts]),
        );
      }),
      SEEDED,
    );
  });

  test("an edit to the parts is what is written, though the fields after them are now out of date", () => {
    const { boards } = decode(SEA);
    boards[0].parts[0].value = 773;
    expect(encode(boards)[0].wire).toBe(SEA.replace("RH,771", "RH,773"));
  });

  test.each([
    [(it) => (it.hexes[1].dice = 12), "boards[0].hexes[1].dice is 12, but `parts` gives 9"],
    [(it) => (it.hexes[0].terrain = "gold"), 'boards[0].hexes[0].terrain is "gold", but `parts` gives "wood"'],
    [(it) => it.hexes.push({ coord: 1286 }), 'boards[0].hexes[3] is {"coord":1286}, but `parts` does not have it'],
    [(it) => it.hexes.pop(), 'boards[0].hexes lacks {"coord":1284,"terrain":"sheep","dice":10}, which `parts` has'],
    [(it) => (it.ports[1].type = "clay"), 'boards[0].ports[1].type is "clay", but `parts` gives "ore"'],
    [(it) => (it.ports = null), "boards[0].ports is null"],
    [(it) => (it.robber = 773), "boards[0].robber is 773, but `parts` gives 771"],
    [(it) => (it.pirate = null), "boards[0].pirate is null, but `parts` gives 1799"],
  ])("edit %# to a field that is worked out from the parts is refused, with or without checksums", (edit, message) => {
    const [board] = decode(SEA).boards;
    edit(board);
    expect(() => encode([board])).toThrow(message);
    expect(() => encode([{ ...board, checksums: undefined }])).toThrow(message);
  });

  test("JSON with no checksums encodes, and so does an edit that is made in both places", () => {
    const { checksums: _, ...board } = decode(SEA).boards[0];
    expect(encode([{ ...board, hexes: board.hexes.toReversed() }])[0].wire).toBe(SEA);
    board.robber = board.parts[0].value = 773;
    expect(encode([board])[0].wire).toBe(SEA.replace("RH,771", "RH,773"));
  });

  test("a board's errors fail the run, and are given at their places in the JSON", () => {
    const json = `{"boards": [{"game": "ok", "encoding": 3, "parts": []},
{"game": "reef", "encoding": 3, "parts": [
{"key": "VS", "value": [1]},
{"key": "LH", "value": [771, 5, 5, 773, 4, 13]}]}]}`;
    expect(boardEncode(filesOf(json))).toMatchObject({
      errorCount: 2,
      errors: [
        { code: "board/part-length", line: 3, column: 9, path: "boards[1].parts[0].key" },
        { code: "board/invalid-dice", line: 4, column: 44, path: "boards[1].parts[1].value[5]" },
      ],
    });
    const { text, failed, rejected, notes } = render("board encode", json);
    expect([text, failed, rejected]).toEqual(["1084|ok,3\n1084|reef,3,VS,[1,1,LH,[6,771,5,5,773,4,13\n", true, true]);
    expect(notes[2]).toContain(
      "input:4:44: error[board/invalid-dice] at boards[1].parts[1].value[5]: 13 is not a dice",
    );
    expect(JSON.parse(render("board encode", json, { output: "json" }).text).errorCount).toBe(2);
    expect(render("board encode", JSON.stringify(decode(SEA))).failed).toBeUndefined();
  });

  test("all errors are counted, and the first 20 listed", () => {
    const boards = Array(30).fill({ game: "reef", encoding: 8, parts: [] });
    const { errorCount, errors } = boardEncode(filesOf(JSON.stringify({ boards })));
    expect([errorCount, errors.length, errors[19].path]).toEqual([30, 20, "boards[19].encoding"]);
  });

  test.each([
    [{ game: "\u6e2f".repeat(22_000), encoding: 3, parts: [] }, "longer than the 65,535 bytes"],
    [{ game: "a,b", encoding: 3, parts: [] }, "line 4, column 12: boards[0].game must not contain a comma"],
    [
      { game: "g", encoding: 3, parts: [{ key: "LH", value: [1, 2.5] }] },
      "line 11, column 7: boards[0].parts[0].value[1] must be an integer",
    ],
    [{ game: "g", encoding: 1, messageType: 1014, parts: [] }, "must be hexLayout and numberLayout"],
    [{ encoding: 3, parts: [] }, "boards[0] has no `game`"],
  ])("board %# is refused with its place", (board, message) => {
    expect(() => encode([board])).toThrow(message);
  });

  test.each(['{"boards": [\n}', "[".repeat(100_000), SEA, ""])(
    "text that is no JSON is refused with its place",
    (text) => {
      expect(() => boardEncode(filesOf(text))).toThrow(/line \d+, column \d+: this is not valid JSON/);
    },
  );
});

describe("draw", () => {
  test("it takes the last board that is not empty, says which line that is, and keeps names as text", () => {
    const log = `${CLASSIC}\n${SEA.replace("isle", "<b>&")}\n1084|g,3\n`;
    const svg = boardDraw(filesOf(log));
    expect(svg).toContain("as sent at line 2");
    expect(svg).toContain("&#60;b&#62;&#38;");
    expect(boardDraw(filesOf(log), { board: 1 }).match(/class="hex"/g)).toHaveLength(19);
    expect(boardDraw(filesOf(log), { board: 3 })).not.toMatch(/NaN|Infinity/);
    expect(() => boardDraw(filesOf(log), { board: 4 })).toThrow("the file has 3 boards");
  });

  test("labels add coordinates", () => {
    expect(boardDraw(filesOf(CLASSIC))).not.toContain(">cc<");
    expect(boardDraw(filesOf(CLASSIC), { labels: "edge" })).toContain(">cc<");
  });

  test.each([
    [CLASSIC_GRID, 0x77],
    [SEA_GRID, 0x707],
    [SEA_GRID, 0x908],
  ])("a hex's corners and sides fall around its centre", (grid, hex) => {
    const { x, y } = grid.hexPoint(hex);
    const around = (offsets) => offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
    expect(grid.corners(hex).map((node) => grid.nodePoint(node))).toEqual(around(CORNER_POINTS));
    expect(grid.sides(hex).map((edge) => grid.edgePoint(edge))).toEqual(around(SIDE_POINTS));
    expect(grid.hexAt({ x, y })).toBe(hex);
  });
});

test("linking and linting again give the same findings, and each rule reports the span that is shown", () => {
  const source = new Source("input", `${SEA.replace("773,4,9", "773,4,13")}\n1084|g,3,RH,x\n`);
  const file = { source, syntax: boardFormat.parse(source, new Budget()) };
  const model = boardFormat.link([file]);
  for (const linked of [model, model, boardFormat.link([file])]) {
    const found = [];
    boardFormat.lint(linked, () => ({ report: ({ code }, span) => found.push(`${code} ${source.slice(span)}`) }));
    expect(found).toEqual(["board/invalid-integer x", "board/invalid-dice 13"]);
  }
});
