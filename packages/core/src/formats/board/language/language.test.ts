import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { languageHolds, openEditor } from "../../../../test/editor.js";
import { islandGame } from "../rules/shared/pieces.js";
import { classicBoard, island } from "../rules/shared/samples.js";

const HARBOUR = readFileSync(new URL("../../../../../../examples/board/harbour.soclog", import.meta.url), "utf8");
const hoverIn = (marked) => {
  const { language, file, offset } = openEditor(marked);
  return language.hover(file, offset)?.markdown.replaceAll("\\", "");
};
const marking = (text, before) => text.replace(before, "$&¦");
const SEA = island("PL,[3,4,774,5", "RH,771", "VS,[2,-2,1", "CV,[4,10,5,1028,9", "AL,[2,1,-1", "N1,[1,1029");
const SAVE = `{"savedByVersion": 2400, "gameState": 15, "playerSeats": [{"name": "wren", "pieces": [{"pieceType": "CITY", "coord": 1028}]}],
"boardInfo": {"layout2": {"game": "isle", "boardEncodingFormat": 3, "layoutParts": {"LH": [771, 5, 5]}}}}`;

const MAP = '{"game": "isle", "encoding": 3, "hexes": [{"coord": "0x303", "terrain": "wood", "dice": 5}]}';

test.each([
  [marking(SEA, "10"), 'The board of game "isle", encoding 3'],
  [marking(SEA, "isle,"), "Encoding 3: the sea board."],
  [marking(SEA, "LH,[9"), "LH, of 9 numbers"],
  [marking(SEA, ",77"), "Hex 0x303 (wood 5) [771 in decimal; row 3, column 3]."],
  [marking(SEA, "773,"), "The terrain of hex 0x305: wheat."],
  [marking(SEA, "773,4,"), "The dice number of hex 0x305: 9, which comes up in 4 of 36 rolls."],
  [marking(SEA, "774,"), "The facing of a 2:1 wheat port on edge 0x306 [774 in decimal; row 3, column 6], facing W."],
  [marking(SEA, "RH,"), "The robber is on 0x303, wood 5."],
  [marking(SEA, "VS,[2,"), "Shift down: -2"],
  [marking(SEA, "CV,[4,10,5,1028,"), "A village's dice number: 9"],
  [marking(SEA, "AL,[2,1,"), "N1 (to land area 1, then emptied)"],
  [marking(classicBoard(), "HL,[37,9,6,6"), "A 2:1 wheat port on edge 0x5a [90 in decimal], facing SW."],
  [marking(classicBoard(), "68,6,6,"), "The terrain of cell 5, hex 0x37: wood."],
  [marking(HARBOUR, "305 4 9 504 3 6 506 1 4 703 2 "), "The dice number of hex 0x703: 10"],
  [marking(HARBOUR, "all:SOCSit"), '"heron" takes seat 0.'],
  [marking(HARBOUR, "all:SOCMoveRob"), "Seat 1 (otter) moves the robber to hex 0x305 (wheat 9)."],
  [
    marking(HARBOUR, "f1:SOCMoveRobber:game=harbour|playerNumber=1|coord="),
    "which is 773 in decimal.\n\nSOCMoveRobber is a request",
  ],
  [marking(islandGame("1009|0,3,1030"), "isle,0,"), "Piece type 3: ship.\n\nSeat 0 puts a ship on edge 0x406."],
  [marking(islandGame("1026|2,15"), "isle,2,"), "Phase 15: before the roll."],
  [marking(SAVE, '"coord": '), "Seat 0 (wren) has a city on node 0x404 (wood 5)."],
  [marking(MAP, '"dice": '), "The dice number of hex 0x303: 5"],
  [marking(MAP, '"0x3'), "Hex 0x303 (wood 5)"],
  [marking(SAVE, "[771, "), "The terrain of hex 0x303: wood."],
])("hover %#", (marked, expected) => {
  expect(hoverIn(marked)).toContain(expected);
});

test("a player's name stays text", () => {
  const { language, file, offset } = openEditor(islandGame("1012|¦[x](y)<b>,0,false"));
  expect(language.hover(file, offset).markdown).toContain('\\[x\\](y)&lt;b&gt;" takes seat 0');
});

test("a log's outline has its games and their turns, which fold", () => {
  const { language, file } = openEditor(HARBOUR + HARBOUR);
  const games = [...language.outline(file)];
  expect(games.map(({ name, children }) => [name, children.length])).toEqual([
    ["harbour", 7],
    ["harbour", 7],
  ]);
  expect(games[0].children[5]).toMatchObject({ name: "6. Seat 1 (otter)", detail: "rolled 7" });
  expect([...language.folds(file)]).toHaveLength(16);
});

test("tokens", () => {
  const typesIn = (text) => {
    const { language, file } = openEditor(text);
    return Array.from(
      language.tokens(file, { start: 0, end: text.length }),
      (it) => `${it.type} ${text.slice(it.start, it.end)}`,
    );
  };
  expect(typesIn("# a\nall:SOCBoardLayout2:game=my isle|bef=3|LH={ 303 5 a }\n")).toEqual([
    "comment # a",
    "keyword all:",
    "class SOCBoardLayout2",
    "property game",
    "string my isle",
    "property bef",
    "number 3",
    "property LH",
    "number 303",
    "number 5",
    "number a",
  ]);
  expect(typesIn("1084|isle,3,VS,[2,-2,1\n")).toEqual([
    "class 1084",
    "string isle",
    "number 3",
    "property VS",
    "number 2",
    "number -2",
    "number 1",
  ]);
  expect(typesIn(SAVE).slice(0, 2)).toEqual(['property "savedByVersion"', "number 2400"]);
});

test("the contract holds at every offset", () => {
  for (const text of [SEA, SAVE, MAP, classicBoard(), HARBOUR.slice(0, 1200)]) {
    expect(() =>
      languageHolds(
        text,
        Array.from(text, (_, at) => at),
      ),
    ).not.toThrow();
  }
});
