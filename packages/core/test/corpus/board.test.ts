import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CLASSIC_GRID, SEA_GRID } from "../../src/formats/board/model/grid.js";
import { boardDecode, boardDraw, boardEncode, boardGeometry } from "../../src/index.js";
import { checkOne, filesOf } from "../helpers.js";
import { CORPUS, corpusFile, corpusLines, describeCorpus } from "./corpus.js";

const vectors = () => [...corpusLines("board/vectors.jsonl"), ...corpusLines("board/quirks.jsonl")];
const decode = (text) => boardDecode(filesOf(text));
const roundTrip = (text) => boardEncode(filesOf(JSON.stringify(decode(text)))).messages;
const codesOf = (content) => Object.keys(checkOne(content).codes);
const HARMLESS = ["board/numbered-desert", "board/touching-red-numbers"];

describeCorpus("board", () => {
  test("both forms of every vector give JSettlers' own hexes, ports, robber and pirate", () => {
    for (const { setup, stage, wire, text, game, encoding, messageType, hexes, ports, robber, pirate } of vectors()) {
      for (const form of [wire, text]) {
        expect(decode(form).boards, setup).toMatchObject([
          {
            game,
            encoding,
            messageType,
            hexes: hexes.map(({ coord, type, dice }) => ({ coord, terrain: type, dice: dice || null })),
            ports: ports.map(({ type, edge, facing, nodes }) => ({
              type: type === "misc" ? "generic" : type,
              edge,
              facing,
              nodes,
            })),
            robber: robber > 0 ? robber : null,
            pirate: pirate || null,
            setUp: stage === "empty" ? null : expect.any(String),
          },
        ]);
        expect(HARMLESS, setup).toEqual(expect.arrayContaining(codesOf(form)));
      }
      expect(boardDraw(filesOf(wire))).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  test("decoding then encoding gives every server-made message back, in both forms", () => {
    for (const { wire, text } of [...vectors(), ...corpusLines("board/old-releases.jsonl")]) {
      expect(roundTrip(`${wire}\n${text}\n`)).toEqual([
        { wire, log: text },
        { wire, log: text },
      ]);
    }
    const bulk = gunzipSync(corpusFile("board/bulk.txt.gz")).toString();
    expect(roundTrip(bulk).map(({ wire }) => wire)).toEqual(bulk.trim().split("\n"));
  });

  test("no real board raises an error, and only an edited save and a stray robber raise warnings", () => {
    const real = readdirSync(join(CORPUS, "board/real")).map((name) => corpusFile("board/real", name));
    const old = corpusLines("board/old-releases.jsonl").map(({ wire, text }) => `${wire}\n${text}\n`);
    const reports = [gunzipSync(corpusFile("board/bulk.txt.gz")), ...real, ...old].map((content) => checkOne(content));
    expect(reports.filter(({ summary }) => !summary.boards)).toEqual([]);
    const others = reports.flatMap(({ codes }) => Object.entries(codes)).filter(([code]) => !HARMLESS.includes(code));
    expect(others).toEqual([
      ["board/robber-off-land", 1],
      ["board/unusual-counts", 1],
    ]);
  });

  test("odd messages are read as Java reads them, and what it refuses, loses or misreads is reported", () => {
    const lenient = ["trailing newline", "string value"];
    const lossy = /numeric shift|second pipe|two longer|duplicate key|lower-case|bad type|PL not/;
    for (const { note, wire, result, game, encoding, parts, clientHandler } of corpusLines("board/odd.jsonl")) {
      const { diagnostics, summary } = checkOne(wire, { format: "board" });
      // Many of these lines put a robber on a board with no land, which is beside their point.
      const severities = diagnostics
        .filter(({ code }) => code !== "board/misplaced-robber")
        .map(({ severity }) => severity);
      if (lenient.includes(note)) expect(severities, note).not.toContain("error");
      else if (result !== "parsed") expect([severities.includes("error"), summary.boards], note).toEqual([true, 0]);
      if (result !== "parsed") continue;
      expect(severities.some((severity) => severity !== "info") || note === "int32 limits", note).toBe(
        clientHandler !== "accepted" || lossy.test(note) || /unknown|limits/.test(note),
      );
      const [board] = decode(wire).boards;
      const { HL: _, ...unswapped } = parts;
      expect(
        { ...board, parts: Object.fromEntries(board.parts.map(({ key, value }) => [key, value])) },
        note,
      ).toMatchObject({ game, encoding, parts: unswapped });
    }
  });

  test("adjacency agrees with Java's, which stops at the edge of its board", () => {
    for (const record of corpusLines("board/geometry.jsonl")) {
      const grid = record.encoding === 3 ? SEA_GRID : CLASSIC_GRID;
      const within = (ours, theirs = []) =>
        expect(ours, JSON.stringify(record)).toEqual(expect.arrayContaining(theirs));
      // At the rim of the six-player board Java's sums borrow across digits, and name hexes on the far side of the grid.
      if (record.encoding === 2)
        record.hexes &&= record.hexes.filter((hex) => (hex & 15) !== 15 || (record.node & 15) > 12);
      if ("hex" in record) {
        expect(grid.corners(record.hex)).toEqual(record.nodes);
        within(grid.neighbours(record.hex), record.neighbours);
        within(grid.sides(record.hex), record.edges);
      } else if ("edge" in record) {
        expect(grid.ends(record.edge).toSorted()).toEqual(record.nodes.toSorted());
      } else {
        const { hexes, nodes, edges } = boardGeometry(record.encoding).neighbours("node", record.node);
        within(hexes, record.hexes);
        within(edges, record.edges);
        within(nodes, record.nodes);
      }
    }
  });
});
