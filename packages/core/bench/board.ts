import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Budget } from "../src/base/budget.js";
import { Random } from "../src/base/random.js";
import { Source } from "../src/base/source.js";
import { LOCAL_LIMITS } from "../src/catalogue.js";
import { TERRAINS } from "../src/formats/board/model/board.js";
import { SEA_GRID } from "../src/formats/board/model/grid.js";
import { classicBoard } from "../src/formats/board/rules/shared/samples.js";
import { parseBoards } from "../src/formats/board/syntax/parse.js";
import { toText, toWire } from "../src/formats/board/syntax/write.js";
import { boardReplay } from "../src/index.js";
import { interleaved, show } from "./measure.js";
import { wholeCheck } from "./probes.js";

const MESSAGES = 5000;
const LOG_BYTES = 10e6;

/** A sound sea board of 35 hexes and 5 ports, about as long as a stock one. */
function seaBoard(random: Random): Parameters<typeof toWire>[0] {
  const rows = [3, 5, 7, 9, 11];
  const coords = rows.flatMap((row) => Array.from({ length: 7 }, (_, at) => row * 256 + 2 * at + 4 + ((row >> 1) & 1)));
  const hexes = coords.flatMap((coord) => [
    coord,
    random.between(1, TERRAINS.indexOf("wood")),
    random.pick([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
  ]);
  const edges = rows.map((_, row) => SEA_GRID.sides(coords[7 * row]!)[4]!);
  const ports = [...edges.map(() => random.below(6)), ...edges, ...edges.map(() => 2)];
  const parts = [
    { key: "RH", value: coords[0]! },
    { key: "LH", value: hexes },
    { key: "PL", value: ports },
    { key: "VS", value: [-2, 1, 3, 0] },
  ];
  return { messageType: 1084, game: "bench", encoding: 3, parts };
}

export function benchBoard(): void {
  const random = new Random(1);
  const lines = Array.from({ length: MESSAGES }, (_, at) =>
    at % 5 === 0 ? classicBoard().trim() : toWire(seaBoard(random)),
  );
  const bytes = Buffer.from(lines.join("\n"));
  const source = new Source("boards", bytes.toString());
  const [baseline, parse, check] = interleaved(
    () => lines.reduce((count, line) => count + line.split(",").map(Number).length, 0),
    () => parseBoards(source, new Budget(LOCAL_LIMITS)),
    () => wholeCheck(bytes),
  );
  show('baseline: split(",").map(Number)', (1000 * MESSAGES) / baseline, "messages/s");
  show("parsing into parts", (1000 * MESSAGES) / parse, "messages/s");
  show("parsing / baseline, by speed", baseline / parse, "times", { least: 1 });
  show("full checks", (1000 * MESSAGES) / check, "messages/s");

  let onlyBoards = "SOC game event log: type=F, version=2500\n";
  while (onlyBoards.length < LOG_BYTES) onlyBoards += `all:${toText(seaBoard(random))}\n`;
  const [ofBoards] = interleaved(() => wholeCheck(Buffer.from(onlyBoards)));
  show("check a 10 MB log of nothing but boards", ofBoards, "ms");

  benchReplay("short games, all moves", readFileSync("../../examples/board/harbour.soclog"));
  const corpus = process.env.LORECHECK_CORPUS;
  if (corpus) {
    const folder = join(corpus, "board/games");
    const logs = readdirSync(folder).filter((name) => name.endsWith(".gz"));
    benchReplay("corpus: real games", Buffer.concat(logs.map((name) => gunzipSync(readFileSync(join(folder, name))))));
  }
}

/** Repeats the games to make a log of 10 MB. */
function benchReplay(name: string, games: Buffer): void {
  const repeated = Buffer.alloc(LOG_BYTES, games);
  const content = repeated.subarray(0, repeated.lastIndexOf("SOC game event log"));
  const [split, replay, check] = interleaved(
    () =>
      content
        .toString()
        .split("\n")
        .map((line) => line.split("|")),
    () => boardReplay([{ name: "log", content }]),
    () => wholeCheck(content),
  );
  show(`${name}: replay 10 MB`, replay, "ms");
  show(`${name}: replay / splitting at line ends and bars`, replay / split, "times", { most: 5 });
  show(`${name}: check / that splitting`, check / split, "times");
}
