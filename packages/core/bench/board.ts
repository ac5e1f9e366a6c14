import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Budget } from "../src/base/budget.js";
import { Random } from "../src/base/random.js";
import { Source } from "../src/base/source.js";
import { LOCAL_LIMITS } from "../src/catalogue.js";
import { classicBoard } from "../src/formats/board/rules/shared/samples.js";
import { parseBoards } from "../src/formats/board/syntax/parse.js";
import { toWire } from "../src/formats/board/syntax/write.js";
import { boardReplay } from "../src/index.js";
import { logOfBoards, logOfGames, seaBoard } from "./boards.js";
import { interleaved, show } from "./measure.js";
import { wholeCheck } from "./probes.js";

const MESSAGES = 5000;
const LOG_BYTES = 10e6;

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

  const onlyBoards = logOfBoards(LOG_BYTES);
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
  const content = logOfGames(games, LOG_BYTES);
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
