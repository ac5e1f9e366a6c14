import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { toWire } from "../src/formats/board/syntax/write.js";
import { boardSample, caveSchedule } from "../src/index.js";
import { logOfBoards, logOfGames } from "./boards.js";
import { courseLikeCave } from "./caves.js";
import { seedFile, vocabularyFile } from "./generators.js";

const LARGE = 10e6;

type Content = string | Buffer;

export interface Workload {
  readonly name: string;
  files(): readonly Content[];
  /** Each is timed with every output. */
  readonly operations: readonly string[];
  /** By `operation?output`: the most that the command may take, as a multiple of the baseline. */
  readonly bounds?: Readonly<Record<string, number>>;
}

const CAVE = ["check", "fix", "cave jobs", "cave schedule", "cave tree", "cave find --search e"];
const SANCTUM = ["check", "fix", "sanctum list", "sanctum generate", "sanctum odds", "sanctum export"];
const BOARD = ["check", "fix", "board decode", "board draw", "board replay", "board places"];

function withItsRun(content: Content): Content[] {
  const jobs = caveSchedule([{ name: "cave", content }]).pools.flatMap((pool) => pool.jobs);
  return [content, ["job,start,end", ...jobs.map(({ index, start, end }) => [index, start, end])].join("\n")];
}

function mapsOf(count: number): string {
  return JSON.stringify(boardSample({ count }).boards);
}

/** `corpus` is the folder of real files. */
export function workloads(corpus: string | undefined): Workload[] {
  const real = (name: string, path: string, operations: string[], filesOf = (it: Buffer): Content[] => [it]) =>
    corpus ? [{ name, operations, files: () => filesOf(readFileSync(join(corpus, path))) }] : [];
  return [
    {
      name: "no file",
      files: () => [],
      operations: ["rules", "explain cave/overloaded", "cave sample", "board sample"],
    },
    ...real("real cave", "cave/real/32-dataZ08.txt", CAVE),
    ...real("real cave and a run", "cave/real/32-dataZ08.txt", ["cave audit"], withItsRun),
    ...real("real seed file", "sanctum/real/maschooldat.txt", SANCTUM),
    ...real("real vocabulary", "sanctum/real/magicguilddat.txt", SANCTUM),
    ...real("real game", "board/games/classic4.soclog.gz", BOARD, (it) => [gunzipSync(it)]),
    { name: "one map", files: () => [mapsOf(1)], operations: ["board encode"] },
    {
      name: "10 MB cave",
      files: () => [courseLikeCave(LARGE)],
      operations: CAVE,
      bounds: { "cave jobs?text": 2.5, "cave schedule?text": 3.5, "cave tree?text": 4 },
    },
    {
      name: "10 MB cave, every flag in capitals",
      files: () => [courseLikeCave(LARGE).replace(/^\w/gm, (flag) => flag.toUpperCase())],
      operations: ["check", "fix"],
      bounds: { "check?text": 2, "fix?text": 3, "fix?diff": 5 },
    },
    {
      name: "10 MB cave, every index mistyped",
      files: () => [courseLikeCave(LARGE).replace(/^(. : \d+)\d/gm, "$1x")],
      operations: ["check"],
    },
    {
      name: "10 MB cave with semicolons",
      files: () => [courseLikeCave(LARGE).replaceAll(":", ";")],
      operations: ["check", "fix"],
    },
    { name: "10 MB cave and a run", files: () => withItsRun(courseLikeCave(0.9 * LARGE)), operations: ["cave audit"] },
    {
      name: "10 MB seed file",
      files: () => [seedFile(43_000)],
      operations: SANCTUM,
      bounds: { "check?text": 3, "sanctum generate?text": 2.5, "sanctum export?markdown": 6 },
    },
    { name: "10 MB vocabulary", files: () => [vocabularyFile(280_000)], operations: SANCTUM },
    {
      name: "10 MB of boards",
      files: () => [logOfBoards(LARGE, toWire)],
      operations: BOARD,
      bounds: { "check?text": 3, "board draw?svg": 1.5, "board decode?text": 8 },
    },
    { name: "10 MB of boards as text", files: () => [logOfBoards(LARGE)], operations: BOARD },
    {
      name: "10 MB of games",
      files: () => [logOfGames(readFileSync("../../examples/board/harbour.soclog"), LARGE)],
      operations: BOARD,
    },
    { name: "10 MB of maps", files: () => [mapsOf(7_000)], operations: ["check", "board encode"] },
  ];
}
