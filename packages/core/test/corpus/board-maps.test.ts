import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { boardDecode, boardEncode, boardSample } from "../../src/index.js";
import { checkOne, filesOf } from "../helpers.js";
import { corpusFile, corpusLines, describeCorpus } from "./corpus.js";

const decode = (text) => boardDecode(filesOf(text)).boards;
const wiresOf = (...names) => names.flatMap((name) => corpusLines(`board/${name}.jsonl`)).map(({ wire }) => wire);
const current = () => [
  ...wiresOf("vectors", "quirks"),
  ...gunzipSync(corpusFile("board/bulk.txt.gz")).toString().trim().split("\n"),
];
const throughJson = (boards) => decode(boardEncode(filesOf(JSON.stringify({ boards })), { output: "wire" }));
const meaningOf = ({ messageType, game, encoding, hexes, ports, robber, pirate }) =>
  JSON.stringify({ messageType, game, encoding, hexes, ports, robber, pirate });
const SLOW = 120_000;

describeCorpus("maps", () => {
  test("every server-made board comes back the same without its parts, and a classic one with them", {
    timeout: SLOW,
  }, () => {
    const boards = decode([...current(), ...wiresOf("old-releases")].join("\n"));
    const again = throughJson(boards.map(({ parts: _, ...map }) => map));
    expect(again.map(meaningOf)).toEqual(boards.map(meaningOf));
    const classicParts = (all) =>
      all.filter(({ encoding }) => encoding < 3).map(({ parts }) => parts.map((it) => JSON.stringify(it)).sort());
    expect(classicParts(again)).toEqual(classicParts(boards));
  });

  test("encodings, facings and the order of keys are worked out as the server has them", { timeout: SLOW }, () => {
    const boards = decode(current().join("\n")).filter(({ hexes }) => hexes.length > 0);
    const maps = boards.map(({ messageType, game, hexes, ports, robber, pirate, parts }) => ({
      ...{ messageType, game, hexes, robber, pirate },
      ports: ports.map(({ type, edge, facing }) => ({ type, edge, ...(edge === -1 && { facing }) })),
      extraParts: parts.filter(({ key }) => /^(?!HL|NL|LH|PL|RH|PH)..$/.test(key)).toReversed(),
    }));
    const summary = (board) => [meaningOf(board), board.setUp, ...board.parts.map(({ key }) => key)].join();
    expect(throughJson(maps).map(summary)).toEqual(boards.map(summary));
    expect(checkOne(JSON.stringify(maps)).codes).toEqual(checkOne(current().join("\n")).codes);
  });

  test.each(["classic-4", "classic-6", "sea-4", "sea-6"])("a sample of %s has the server's shape", (setUp) => {
    const shapeOf = ({ hexes, ports, parts }) => [
      hexes.map(({ coord }) => coord),
      ports.map(({ edge, facing }) => [edge, facing]),
      parts.map(({ key, value }) => (key === "VS" ? value : key)),
    ];
    const [sample] = decode(boardSample({ setUp, output: "wire" }));
    const real = decode(wiresOf("vectors").join("\n")).find(
      (it) => it.setUp === sample.setUp && it.messageType === 1084,
    );
    expect(shapeOf(sample)).toEqual(shapeOf(real));
  });
});
