import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asVersion1, asWire } from "../../../../test/board-logs.js";
import { checkOne, codesIn, filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { boardReplay, WORKER_LIMITS } from "../../../index.js";
import { ReplayResult } from "../results.js";
import { islandGame } from "../rules/shared/pieces.js";
import { classicBoard, island } from "../rules/shared/samples.js";

const HARBOUR = readFileSync(new URL("../../../../../../examples/board/harbour.soclog", import.meta.url), "utf8");
const replay = (text, options) => boardReplay(filesOf(text), options);
const piecesOf = (state) => state.pieces.map(({ kind, player, coord }) => `${kind} ${player} ${coord.toString(16)}`);
const after = (...moves) => piecesOf(replay(islandGame(...moves)));
const boardOf = ({ pieces, robber, pirate, hexes, ports, currentPlayer, dice }) => ({
  pieces,
  robber,
  pirate,
  hexes,
  ports,
  currentPlayer,
  dice,
});
const marked = (text, announced, requested) =>
  text.replace(/^\d\S*?:all:(.*)/gm, announced).replace(/^\d\S*?:f\d:(.*)/gm, requested);
const lineOf = (text, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
const save = (pieces, more = {}) =>
  JSON.stringify({
    savedByVersion: 2400,
    ...more,
    boardInfo: {
      layout2: { game: "isle", boardEncodingFormat: 3, layoutParts: { LH: [771, 5, 5, 773, 4, 9, 1284, 3, 10] } },
    },
    playerSeats: pieces.map((own, seat) => ({
      pieces: own.map(([pieceType, coord]) => ({ coord, pieceType })),
      name: `bot ${seat}`,
      totalVP: seat,
    })),
  });

describe("a recorded log", () => {
  test("gives the last state", () => {
    const state = ReplayResult.parse(replay(HARBOUR));
    expect(piecesOf(state).filter((piece) => !/road|ship/.test(piece))).toEqual([
      "city 1 603",
      "settlement 0 404",
      "settlement 0 607",
      "settlement 0 609",
      "settlement 1 203",
    ]);
    expect(state).toMatchObject({
      game: "harbour",
      currentPlayer: 0,
      firstPlayer: 0,
      dice: 3,
      phase: 20,
      robber: 0x305,
    });
    expect(state.hexes).toContainEqual({ coord: 0x30b, terrain: "ore", dice: 5 });
    expect(state.players[0].production).toContainEqual({ resource: "wheat", pips: 4, blocked: 4 });
    expect(state.players[1].production).toContainEqual({ resource: "sheep", pips: 10, blocked: 0 });
    expect(codesIn(HARBOUR)).toEqual([]);
  });

  test("applies the announcement and not the request", () => {
    const line = lineOf(HARBOUR, "f0:SOCPutPiece");
    expect(replay(HARBOUR, { line })).toMatchObject({ pieces: [], event: expect.stringContaining("is a request") });
    expect(replay(HARBOUR, { line: line + 1 }).event).toBe(
      "Seat 0 (heron) puts a settlement on node 0x404 (sheep 6, wood 5, wheat 9).",
    );
  });

  test("has words for every line", () => {
    const first = lineOf(HARBOUR, "SOCBoardLayout2");
    for (let line = first; line <= HARBOUR.trim().split("\n").length; line++) {
      expect(render("board replay", HARBOUR, { line }).text).toMatch(/This line +[A-Z][^\n]+\.\n/);
    }
  });

  test("refuses a line past the end, or before the layout", () => {
    const count = HARBOUR.trim().split("\n").length;
    expect(() => replay(HARBOUR, { line: count + 1 })).toThrow(`the file has ${count} lines`);
    expect(() => replay(HARBOUR, { line: 4 })).toThrow("no layout yet. The next layout is at line 5.");
    expect(() => replay("1084|isle,3,VS,[2,1,0\n")).toThrow("no layout with land");
  });

  test.each([
    ["on the wire", asWire],
    ["as version 1 wrote it", asVersion1],
    ["with CRLF, a title and blank rows", (text) => `My game\n\n${text}`.replaceAll("\n", "\r\n\r\n")],
    ["with no times", (text) => text.replace(/^\d+:[\d.]+:/gm, "")],
    ["from a spreadsheet", (text) => text.replace(/^\d.*/gm, '"$&",,')],
    ["behind a logger's prefix", (text) => text.replace(/^\d/gm, "12:00:01 INFO [main] $&")],
    [
      "as a bot's traffic",
      (text) => text.replace(/^\d\S*?:all:/gm, "IN - otter - ").replace(/^\d\S*?:f\d:/gm, "OUT - otter - "),
    ],
    ["marked with arrows", (text) => marked(text, "<-- $1", "--> $1")],
    ["as a server logs it", (text) => marked(text, "[System.out] sent $1", "[System.out] got $1")],
    ["as JSON lines", (text) => marked(text, '{"msg":"$1","dir":"in"}', '{"msg":"$1","dir":"out"}')],
    ["as grep colours it", (text) => text.replaceAll("PutPiece", "\x1b[01;31m\x1b[KPutPiece\x1b[m\x1b[K")],
    ["as the traffic of two bots", (text) => asWire(text).replace(/^.+/gm, "IN - heron - $&\nIN - otter - $&")],
  ])("gives the same board %s", (_, convert) => {
    expect(boardOf(replay(convert(HARBOUR)))).toEqual(boardOf(replay(HARBOUR)));
    expect(codesIn(convert(HARBOUR))).toEqual([]);
  });

  test("passes over a move in chat or in a comment", () => {
    const move = "all:SOCPutPiece:game=harbour|playerNumber=1|pieceType=0|coord=503";
    const noise = `all:SOCGameTextMsg:game=harbour|nickname=x|text=${move}\n# ${move}\n1010|harbour\0x\0 1009|harbour,1,0,1283\n`;
    expect(replay(HARBOUR + noise).pieces).toEqual(replay(HARBOUR).pieces);
  });

  test("starts in mid-game from what a joiner is told, and skips what later ones are told", () => {
    const told = (...moves) => islandGame(...moves, "1025|20").replace(/^1/gm, "ob:1");
    const log = `${told("1009|0,1,1028", "1009|0,2,1028")}${told("1009|1,1,1030")}all:1009|isle,1,0,1029\n`;
    expect(piecesOf(replay(log))).toEqual(["city 0 404", "road 1 405"]);
    expect(codesIn(log)).toEqual([]);
  });
});

describe("moves", () => {
  test("an undo takes a piece back, makes a city a settlement, and returns a ship", () => {
    expect(after("1009|0,1,1028", "1009|0,0,1028", "1105|0,0,1028")).toEqual(["settlement 0 404"]);
    expect(after("1009|0,1,1028", "1009|0,2,1028", "1105|0,2,1028", "1105|-1,1,1028")).toEqual(["settlement 0 404"]);
    expect(after("1009|0,3,1030", "1093|0,3,1030,1031")).toEqual(["ship 0 407"]);
    expect(after("1009|0,3,1030", "1093|0,3,1030,1031", "1105|0,3,1031,1030")).toEqual(["ship 0 406"]);
  });

  test("a cancel removes only an opening settlement", () => {
    expect(after("1026|0,5", "1009|0,1,1028", "1025|6", "1044|1")).toEqual([]);
    expect(after("1026|0,20", "1009|0,1,1028", "1044|1")).toEqual(["settlement 0 404"]);
  });

  test("a fortress loses strength, and is replaced by its player's settlement", () => {
    expect(replay(islandGame("1009|2,4,1028", "1095|4,1028,2,0")).fortresses).toEqual([
      { node: 1028, player: 2, strength: 2 },
    ]);
    expect(after("1009|2,4,1028", "1009|2,1,1028")).toEqual(["settlement 2 404"]);
  });

  test("the pirate is a negative hex, and leaves at 0", () => {
    expect(replay(islandGame("1034|0,-775"))).toMatchObject({ robber: null, pirate: 775 });
    expect(replay(islandGame("1034|0,-775", "1034|0,0")).pirate).toBeNull();
  });

  test("holders, scores and the winner come from their messages", () => {
    const state = replay(
      islandGame("1096|4|1|6|3", "1067|2", "1061|t2,9,9", "1025|1000", "1061|3,10,0,5,true,false,false,true"),
    );
    expect(state).toMatchObject({ longestRoad: 3, largestArmy: 2, winner: 1, holdersKnown: true });
    expect(state.players.map(({ score }) => score)).toEqual([3, 10, 0, 5]);
    const inText = replay(`${island()}SOCGameElements:game=isle|e2=25,e3=3,e6=1,e5=2\n`);
    expect(inText).toMatchObject({ firstPlayer: 3, longestRoad: 1, largestArmy: 2, omitted: 0 });
    expect(replay(asVersion1(HARBOUR)).holdersKnown).toBe(false);
  });

  test("older releases number their fields, in decimal", () => {
    const log = `${islandGame("1009|0,3,1030")}SOCMovePiece:game=isle|param1=0|param2=3|param3=1030|param4=1031\n`;
    expect(piecesOf(replay(log))).toEqual(["ship 0 407"]);
  });

  test("a Forgotten Tribe layout that shows later ports is put right by the moves to come", () => {
    const log =
      `${island("PL,[3,2,1541,6", "CE,[1,517")}1025|isle,20\n1090|isle,0,1002,514,2\n1089|isle,0,1001,1541,2\n`.replace(
        /1541/g,
        "1540",
      );
    const edgesAt = (line) => replay(log, { line }).ports.map(({ edge, type, facing }) => [edge, type, facing]);
    expect([2, 3, 4].map(edgesAt)).toEqual([[[514, "ore", 3]], [], [[1540, "ore", 6]]]);
  });

  test("undoing any moves gives back the board before them", () => {
    const edges = fc.uniqueArray(fc.tuple(fc.nat(5), fc.integer({ min: 2049, max: 2060 })), {
      selector: ([, edge]) => edge,
    });
    fc.assert(
      fc.property(edges, (ships) => {
        const puts = ships.map(([player, edge]) => `1009|${player},3,${edge}`);
        expect(after(...puts)).toHaveLength(ships.length);
        const log = islandGame(...puts, ...puts.map((put) => put.replace("1009", "1105")));
        expect(replay(log)).toMatchObject({ pieces: [], errors: 0 });
      }),
      SEEDED,
    );
  });
});

describe("several games", () => {
  const other = (text) => text.replaceAll("isle", "cove");

  test("are kept apart by name, and the one last spoken of is shown", () => {
    const log = `${islandGame("1009|0,1,1028")}${other(islandGame("1009|1,1,1028"))}1009|isle,0,0,1028\n`;
    expect(piecesOf(replay(log))).toEqual(["road 0 404", "settlement 0 404"]);
    expect(piecesOf(replay(log, { line: 4 }))).toEqual(["settlement 1 404"]);
    expect(replay(log, { game: "cove" })).toMatchObject({
      game: "cove",
      event: expect.stringContaining("another game"),
    });
    expect(() => replay(log, { game: "bay" })).toThrow('no layout of game "bay"');
    expect(codesIn(log)).toEqual([]);
  });

  test("are forgotten at a header, and the last that started is shown", () => {
    expect(replay(HARBOUR + HARBOUR).pieces).toEqual(replay(HARBOUR).pieces);
    expect(codesIn(HARBOUR + HARBOUR)).toEqual([]);
    expect(replay(`${HARBOUR}p0:SOCResetBoardAuth:game=harbour|rejoinPN=0|requestingPN=1\n`).line).toBe(
      replay(HARBOUR).line,
    );
  });

  test("moves after a damaged layout are not played on the board before it", () => {
    const log = `${islandGame("1009|0,1,1028")}1084|isle,3,LH,[9,771\n1009|isle,1,1,1028\n`;
    expect(() => replay(log, { line: 4 })).toThrow("1 board message cannot be read");
    expect(codesIn(log)).toEqual(["board/array-count"]);
    expect(render("check", log).text).toContain("1 placement with no sound layout before");
  });

  test("a damaged layout of one game leaves the others as they are", () => {
    const log = `${islandGame("1009|0,1,1028")}1084|cove,3,LH,[5\n1009|isle,1,1,1028\n`;
    expect(codesIn(log)).toEqual(["board/array-count", "board/occupied-place"]);
  });

  test("a catch-up is judged even if a reset ends it, and an announced phase does not end it", () => {
    expect(codesIn(`1021|isle\n${islandGame("1009|0,1,1028", "1009|1,1,1028", "1074|0,0")}`)).toEqual([
      "board/occupied-place",
    ]);
    expect(piecesOf(replay(`ob:${island()}all:1025|isle,990\nob:1009|isle,0,1,1028\n`))).toEqual(["settlement 0 404"]);
  });

  test("are refused past a limit", () => {
    const log = islandGame("1025|20") + other(islandGame("1025|20"));
    const within = (replayedItems) => () => boardReplay(filesOf(log), {}, { ...WORKER_LIMITS, replayedItems });
    expect(within(10)).toThrow("10 hexes and pieces");
    expect(within(20)).not.toThrow();
  });
});

describe("a save", () => {
  test("gives its pieces, seats and progress", () => {
    const state = replay(save([[["CITY", 1028]], [[0, 1029]]], { gameState: 15, elements: { CURRENT_PLAYER: 1 } }));
    expect(piecesOf(state)).toEqual(["city 0 404", "road 1 405"]);
    expect(state).toMatchObject({ line: null, phase: 15, currentPlayer: 1, latestMove: null, errors: 0 });
    expect(state.players[1]).toMatchObject({ name: "bot 1", score: 1 });
    expect(() => replay(save([]), { line: 1 })).toThrow("takes no `line`");
  });

  test("has its pieces judged as a set", () => {
    expect(
      codesIn(
        save([
          [
            ["ROAD", 1028],
            ["ROAD", 1028],
          ],
        ]),
      ),
    ).toEqual(["board/occupied-place"]);
    expect(codesIn(save([[["SETTLEMENT", 1028]], [["SETTLEMENT", 1029]]]))).toEqual(["board/too-close"]);
    expect(codesIn(save([[["SETTLEMENT", 1028]], [["CITY", 1029]]]))).toEqual(["board/crowded-city"]);
    expect(codesIn(save([[["TOWER", 1028]]]))).toEqual(["board/unreadable-move"]);
    expect(replay(save([[["TOWER", 1028]]])).omitted).toBe(1);
  });
});

describe("findings", () => {
  test("point at the coordinate", () => {
    const [diagnostic] = checkOne(islandGame("1009|0,1,1028", "1009|1,1,1029")).diagnostics;
    expect(diagnostic).toMatchObject({ line: 3, column: 15, endColumn: 19 });
    expect(diagnostic.related[0].line).toBe(2);
  });

  test("a move too long to have been sent is not read", () => {
    expect(codesIn(islandGame(`1025|${"1,".repeat(40_000)}`))).toEqual(["board/unreadable-move"]);
  });

  test("fog counts as land and as water", () => {
    const fog = (move) => codesIn(`1084|isle,3,LH,[6,771,8,0,773,8,0\n1009|isle,${move}\n`);
    expect([fog("0,3,772"), fog("0,0,772"), fog("0,1,1028")]).toEqual([[], [], []]);
  });

  test("a classic board has no ships, and edge 0 is off the small one", () => {
    expect(codesIn(`${classicBoard()}1009|meadow,0,3,119\n`)).toEqual(["board/piece-off-board"]);
    expect(codesIn(`${classicBoard()}1009|meadow,0,3,120\n`)).toEqual(["board/ship-on-land"]);
    expect(codesIn(`${classicBoard()}1009|meadow,0,0,0\n`)).toEqual(["board/piece-off-board"]);
  });

  test("an edge must be within the size that the log gives", () => {
    expect(codesIn(`1021|isle,8,8\n1025|isle,0\n${islandGame("1009|0,3,2057")}`)).toEqual(["board/piece-off-board"]);
  });

  test("what stands near a city that had no settlement is not judged", () => {
    expect(codesIn(islandGame("1009|0,2,1028", "1009|1,1,1028", "1009|2,1,1029"))).toEqual([
      "board/city-without-settlement",
    ]);
  });

  test("an empty classic layout may have the numbers that were dealt later", () => {
    expect(codesIn(classicBoard(Array(37).fill(6).join()).replace("RH,119", "RH,-1"))).toEqual([]);
  });
});
