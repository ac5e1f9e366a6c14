import fc from "fast-check";
import { expect, test } from "vitest";
import { codesIn, filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { boardGeometry, boardPlaces } from "../../../index.js";
import { PlacesResult } from "../results.js";
import { islandGame } from "../rules/shared/pieces.js";
import { classicBoard, island } from "../rules/shared/samples.js";

const places = (text, options) => PlacesResult.parse(boardPlaces(filesOf(text), options)).places;
const GAME = `${island("PL,[3,4,774,5")}1009|isle,2,1,1028\n1009|isle,2,0,1028\n1034|isle,2,773\n`;

test("a node, in either base", () => {
  for (const node of ["0x404", "0X404", "1028", " 1028 ", 1028]) {
    expect(places(GAME, { node })).toMatchObject([
      {
        kind: "node",
        coord: 0x404,
        hexes: [0x303, 0x305, 0x504],
        nodes: [0x204, 0x403, 0x405],
        edges: [0x304, 0x403, 0x404],
        pips: 11,
        piece: { kind: "settlement", player: 2 },
        free: false,
      },
    ]);
  }
  expect(places(classicBoard(), { node: "A7" })[0].coord).toBe(0xa7);
});

test("an edge and a hex, with ports and pieces", () => {
  expect(places(GAME, { edge: "0x404" })).toMatchObject([
    { nodes: [0x404, 0x405], pips: 7, piece: { kind: "road" }, free: null },
  ]);
  expect(places(GAME, { hex: "0x305" })).toMatchObject([
    { pips: 4, piece: { kind: "robber", player: null }, port: null },
  ]);
  const ports = [{ edge: 0x306 }, { node: 0x206 }, { hex: 0x307 }].map((place) => places(GAME, place)[0].port);
  expect(ports).toEqual(["wheat", "wheat", "wheat"]);
});

test("a coordinate that cannot be meant is refused with the cause", () => {
  expect(() => places(GAME, { node: "404" })).toThrow("For the node that a log calls 404, write 0x404.");
  expect(render("board places", classicBoard(), { node: "67" }).notes).toEqual([expect.stringContaining("write 0x67")]);
  expect(() => places(GAME, { node: "0x305" })).toThrow("nodes are on even rows");
  expect(() => places(GAME, { node: "north" })).toThrow("must be a coordinate");
  expect(() => places(GAME, { node: 1028, hex: 773 })).toThrow("one place at a time");
});

test("the ranking has every land node, and a node is free just when a settlement there would pass", () => {
  expect(places(classicBoard())).toHaveLength(54);
  const log = islandGame("1009|2,1,1028");
  const ranked = places(log);
  expect(ranked.map(({ pips }) => pips)).toEqual([11, 8, 7, 7, 4, 4, 4, 4, 4, 4, 3, 3, 3]);
  for (const { coord, free } of ranked) expect(codesIn(`${log}1009|isle,0,1,${coord}\n`).length === 0).toBe(free);
  expect(places(log, { line: 1 }).every(({ free }) => free)).toBe(true);
});

test("text and CSV", () => {
  expect(render("board places", GAME, { node: "0x405" }).text).toMatch(
    /node 0x405 +1029 +7 +wheat 9 \(robber\), sheep 10 +- +too close/,
  );
  expect(render("board places", GAME, { output: "csv" }).text.split("\n")[1]).toBe(
    "node,1028,0x404,11,wood 5; wheat 9; sheep 10,,settlement,2,false,0x303 0x305 0x504,0x204 0x403 0x405,0x304 0x403 0x404",
  );
});

test("in the geometry, touching goes both ways, and at the right distance", () => {
  const DISTANCES = {
    "hex hex": Math.sqrt(3),
    "hex node": 1,
    "edge hex": Math.sqrt(3) / 2,
    "node node": 1,
    "edge node": 0.5,
    "edge edge": Math.sqrt(3) / 2,
  };
  const LISTS = { hex: "hexes", node: "nodes", edge: "edges" };
  const kinds = Object.keys(LISTS);
  const sea = fc.tuple(fc.nat(20), fc.nat(20)).map(([row, column]) => [3, row * 256 + column]);
  const anywhere = fc.oneof(sea, fc.tuple(fc.constant(2), fc.nat(255)));
  fc.assert(
    fc.property(anywhere, fc.constantFrom(...kinds), ([encoding, coord], kind) => {
      const geometry = boardGeometry(encoding);
      fc.pre(geometry.is(kind, coord));
      const from = geometry.point(kind, coord);
      for (const otherKind of kinds) {
        for (const other of geometry.neighbours(kind, coord)[LISTS[otherKind]]) {
          const to = geometry.point(otherKind, other);
          expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(DISTANCES[[kind, otherKind].sort().join(" ")]);
          expect(geometry.neighbours(otherKind, other)[LISTS[kind]]).toContain(coord);
        }
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test("a map has places too, but no lines and no moves", () => {
  const map = (game) => ({
    game,
    comment: "1009|a,0,1,1028",
    hexes: [{ coord: "0x303", terrain: "wood", dice: game.length + 4 }],
  });
  const json = JSON.stringify({ boards: [map("a"), map("bb")] });
  expect(places(json, { node: 1028 })).toMatchObject([{ pips: 5, piece: null }]);
  expect(places(json, { node: 1028, game: "a" })[0].pips).toBe(4);
  expect(render("board places", json).text).toContain('in game "bb"\n');
  expect(() => places(json, { line: 1 })).toThrow("takes no `line`");
});
