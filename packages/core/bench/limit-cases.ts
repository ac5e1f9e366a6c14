// Requests at and far past the worker's limits. Each must end soon, in a result or a refusal, within the memory allowed.

import { gzipSync, zipSync } from "fflate";
import { classicBoard, island, MAP } from "../src/formats/board/rules/shared/samples.js";
import { WORKER_LIMITS } from "../src/index.js";
import { contendedParty, courseLikeCave } from "./caves.js";

const FULL = 10 * 1024 * 1024 - 100;
const CREW = "p:1:Ω\nc:2:Elf:Wren:1:1:1:1\n";
/** Nearly the longest line, of characters that grow in every kind of output. */
const ESCAPED = '"&\u0090\u0090'.repeat(62_000);

export interface LimitCase {
  readonly name: string;
  input(): string | Uint8Array;
  /** Each is an operation's name, then a query string. */
  readonly requests: readonly string[];
}

const lines = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, number) => line(number)).join("");
const filled = (start: string, unit: string): string =>
  start + unit.repeat(Math.floor((FULL - Buffer.byteLength(start)) / Buffer.byteLength(unit)));
const listOf = (board: string): string =>
  `[${Array(Math.floor(WORKER_LIMITS.boardJsonTotal / board.length)).fill(board)}]`;
const jobNeeding = (types: number): string =>
  `${CREW}${lines(types, (at) => `a:${at}:rod${at}:2\n`)}j:1:x:2:1${lines(types, (at) => `:rod${at}:1`)}\n`;
const zipOf = (count: number, content: Uint8Array): Uint8Array =>
  zipSync(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, content])), { level: 1 });

const CAVE = ["check", "fix?align", "cave jobs?output=json", "cave tree", "cave schedule?order=shortest&output=csv"];
const SANCTUM = [
  "check",
  "sanctum generate?count=10000",
  "sanctum odds?output=json",
  "sanctum export",
  "sanctum export?output=seed",
  "sanctum list",
];
const BOARD = ["check?output=html", "board decode?output=json", "board draw?labels=hex,node,edge"];
const GAMES = ["check", "board replay?output=json", "board places?output=json", "board draw"];
const BOARD_JSON = [...BOARD, "board encode"];

export const LIMIT_CASES: readonly LimitCase[] = [
  {
    name: "a 10 MB cave",
    input: () => courseLikeCave(10e6),
    requests: [...CAVE, "cave find?type=wand", "cave schedule?output=svg", "check?limit=1000&output=html"],
  },
  { name: "one 10 MB name", input: () => `${filled(`${CREW}p:3:`, "x ")}\np:3:y\n`, requests: CAVE },
  { name: "one 10 MB line of colons", input: () => filled(`${CREW}p:3:x`, ":x"), requests: CAVE },
  { name: "one 10 MB line of blanks", input: () => `${filled(`${CREW}p`, "\u00a0 ")}1`, requests: ["check", "fix"] },
  { name: "one 10 MB line of commas", input: () => filled(`${CREW}j,3,x,2,1`, ",a,1"), requests: ["check"] },
  {
    name: "one 10 MB word",
    input: () => filled("", "x"),
    requests: ["check", "check?format=sanctum", "check?format=board", "board encode"],
  },
  {
    name: "ten million line ends",
    input: () => filled(CREW, "\n"),
    requests: ["check", "check?format=sanctum", "check?format=board"],
  },
  { name: "ten million CRs", input: () => `${filled(CREW, "\r")}cat`, requests: ["check"] },
  {
    name: "five million prose lines",
    input: () => filled(CREW, "a\n"),
    requests: ["check", "fix", "check?format=sanctum"],
  },
  { name: "millions of broken records", input: () => filled(CREW, "p:x\n"), requests: ["check"] },
  { name: "millions of near records", input: () => filled(CREW, "p 1\n"), requests: ["check"] },
  {
    name: "299,990 faulty records",
    input: () => CREW + lines(299_990, () => "C;3;a;b;9;1.5;1.0;-1;1,5\n"),
    requests: ["check?limit=1000", "fix?output=diff", "cave tree?sort-creatures=name"],
  },
  {
    name: "149,000 lone workers",
    input: () => lines(149_000, (at) => `c:${at + 1}:a:b:0:1:1:1\nj:${at}:x:${at + 1}:1\n`),
    requests: CAVE,
  },
  {
    name: "149,000 impossible jobs",
    input: () =>
      CREW +
      lines(50_000, (at) => `p:${at + 9}:a\nc:${at + 9}:a:b:${at + 9}:1:1:1\na:1:W:${at + 9}\n`) +
      lines(149_000, () => "j:1:x:2:1:W:1:R:1\n"),
    requests: CAVE,
  },
  {
    name: "90,000 types, each near another",
    input: () => CREW + lines(45_000, (at) => `a:${at}:rod${at}x:2\nj:${at}:x:2:1:rod${at}y:1\n`),
    requests: [...CAVE, "check?limit=1000"],
  },
  {
    name: "a 5 MB type that 100,000 jobs need",
    input: () => `${CREW}a:1:old${" ".repeat(5e6)}rod:2\n${"j:1:x:2:1:old rod:2\n".repeat(100_000)}`,
    requests: CAVE,
  },
  {
    name: "the longest words, all to be escaped",
    input: () => `--ORGANIZATION\n1\n,\n--VOCABULARY\nΩ,1\n${lines(28, (at) => `${at}${ESCAPED},1\n`)}`,
    requests: [...SANCTUM, "sanctum export?output=csv"],
  },
  {
    name: "the longest rows in one directive",
    input: () => `SEED\n\tΩ\n\t\tA,true\n${lines(28, (at) => `\t\t\t${at}${ESCAPED}\n`)}`,
    requests: ["sanctum export", "sanctum export?output=csv", "sanctum export?output=json"],
  },
  {
    name: "the longest names, all to be escaped",
    input: () => filled(CREW, `j:3:${ESCAPED}:2:1\n`),
    requests: [...CAVE, "cave jobs"],
  },
  { name: "300,000 types", input: () => CREW + lines(299_000, (at) => `a:${at}:rod${at}:2\n`), requests: ["check"] },
  {
    name: "one job with 90,000 requirements",
    input: () => jobNeeding(90_000),
    requests: CAVE,
  },
  {
    name: "one job with 22,000 requirements",
    input: () => jobNeeding(22_000),
    requests: [...CAVE, "cave schedule?output=svg"],
  },
  {
    name: "one job with 499,000 unknown requirements",
    input: () => `${CREW}j:1:x:2:1${lines(499_000, (at) => `:rod${at % 90_000}:${at % 2}`)}\n`,
    requests: [...CAVE, "check?limit=1000"],
  },
  {
    name: "one party with 100,000 jobs",
    input: () => contendedParty(1, 100_000, 50),
    requests: ["cave schedule?output=csv"],
  },
  {
    name: "40 jobs that use up the most effort",
    input: () => contendedParty(5578, 40),
    requests: ["cave schedule?order=shortest&effort=10000000", "cave schedule?effort=10000001"],
  },
  {
    name: "a sample at and past the limit",
    input: () => "",
    requests: ["cave sample?parties=2000", "cave sample?parties=1000000000", "cave sample?impossible=100000"],
  },
  {
    name: "a chain of 44,000 tables",
    input: () => `SEED\n${lines(44_000, (at) => `\t<T${at}>\nT${at}\n`)}\t<X>\n\t\tX,true\n\t\t\tΩ\n`,
    requests: SANCTUM,
  },
  {
    name: "66,000 empty tables",
    input: () => `SEED\n\tΩ\n${lines(66_000, (at) => `TABLE${at}\n`)}`,
    requests: SANCTUM,
  },
  {
    name: "299,000 rows",
    input: () => `SEED\n${lines(299_000, (at) => `\trow number ${at} of lots, Ω\n`)}`,
    requests: SANCTUM,
  },
  {
    name: "199,000 undefined calls",
    input: () => `SEED\n${lines(199, (row) => `\t${lines(1000, (at) => `<T${row}X${at}>`)}\n`)}`,
    requests: SANCTUM,
  },
  {
    name: "a chain of 500,000 tables",
    input: () => `SEED\n${lines(500_000, (at) => `\t<T${at}>\nT${at}\n`)}`,
    requests: ["check"],
  },
  {
    name: "57,000 generators in one file",
    input: () => lines(57_000, (at) => `SEED${at}\n\tx\n`),
    requests: ["check", "sanctum list"],
  },
  { name: "three million calls in a row", input: () => filled("SEED\n\t", "<A>"), requests: ["check"] },
  { name: "ten million open brackets", input: () => filled("SEED\n\t", "<"), requests: ["check", "sanctum generate"] },
  {
    name: "33,000 directives",
    input: () => `SEED\n${lines(33_000, (at) => `\t<D${at}>\n\t\tD${at}\n\t\t\t<D${at + 1}>\n`)}`,
    requests: [...SANCTUM, "fix"],
  },
  {
    name: "doubling tables",
    input: () => `SEED\n${lines(15, (at) => `\t<T${at}><T${at}>\nT${at}\n`)}\t<*>\n\t\n`,
    requests: [...SANCTUM, "sanctum generate?trace&count=10000&output=json", "sanctum generate?unique&count=9"],
  },
  {
    name: "299,000 words",
    input: () =>
      `--CATEGORY\nA\nTAG\n--ORGANIZATION\n1,2\n, ,\n--VOCABULARY\n${lines(299_000, (at) => `Ω word ${at},${(at % 80_000) + 1}:tag${at % 24_000}\n`)}`,
    requests: SANCTUM,
  },
  {
    name: "24,000 masks and 200,000 words",
    input: () =>
      `--ORGANIZATION\n${lines(24_000, (at) => `${at + 1}\n,\n`)}--VOCABULARY\n${lines(200_000, (at) => `w,${at + 1}\n`)}`,
    requests: SANCTUM,
  },
  { name: "39,000 entries", input: () => lines(39_000, (at) => `L\n\tK${at}\n\t\tf${at}.txt\n`), requests: SANCTUM },
  { name: "10 MB of boards", input: () => filled("", classicBoard()), requests: BOARD },
  { name: "a million tiny messages", input: () => filled("", "1084|g,3\n"), requests: BOARD },
  {
    name: "the longest messages, all faulty",
    input: () => filled("", `1084|g,3,LH,[30000${",1".repeat(30_000)}\n`),
    requests: [...BOARD, "check?limit=1000"],
  },
  {
    name: "messages of nothing but keys",
    input: () => `1084|g,3${",Z,1".repeat(16_000)}\n`.repeat(Math.floor(WORKER_LIMITS.boardParts / 16_000)),
    requests: BOARD,
  },
  { name: "10 MB of pieces on one node", input: () => filled(island(), "1009|isle,1,1,1028\n"), requests: GAMES },
  {
    name: "99,000 ships",
    input: () => island() + lines(99_000, (at) => `1009|isle,${at % 6},3,${at >> 1}\n`),
    requests: GAMES,
  },
  { name: "500,000 games", input: () => island() + lines(500_000, (at) => `1028|g${at},5\n`), requests: GAMES },
  {
    name: "2,000 games that stay open",
    input: () => lines(2_000, (at) => `${classicBoard()}1028|meadow,5\n`.replaceAll("meadow", `g${at}`)),
    requests: GAMES,
  },
  {
    name: "10 MB of late joiners",
    input: () => filled(island() + lines(9_000, (at) => `1009|isle,0,3,${at}\n`), "1021|isle\n1025|isle,20\n"),
    requests: GAMES,
  },
  { name: "a gzip of 100 MB", input: () => gzipSync(new Uint8Array(100e6), { level: 1 }), requests: ["check"] },
  { name: "the widest board", input: () => "1084|g,3,LH,[6,258,1,2,65533,1,2\n", requests: BOARD },
  { name: "the most maps", input: () => listOf(MAP), requests: BOARD_JSON },
  { name: "the most misspelt maps", input: () => listOf(MAP.replaceAll("coord", "cord")), requests: BOARD_JSON },
  { name: "the most empty maps", input: () => listOf('{"encoding":3,"hexes":[],"game":"sea"}'), requests: BOARD_JSON },
  {
    name: "the longest maps, all faulty",
    input: () => listOf(`{"encoding":3,"hexes":[${Array(10_000).fill('{"coord":1,"terrain":"ore","dice":7}')}]}`),
    requests: [...BOARD_JSON, "check?limit=1000"],
  },
  {
    name: "maps of the most values",
    input: () => listOf(`{"encoding":3,"hexes":[],"production":[${Array(99_000).fill("[]")}]}`),
    requests: BOARD_JSON,
  },
  { name: "the most sample boards", input: () => "", requests: ["board sample?set-up=sea-6&count=1000&output=json"] },
  {
    name: "a 10 MB save",
    input: () => `${filled('{"boardInfo":{},"boards":[', "[],")}[]]}`,
    requests: ["check", "board encode"],
  },
  {
    name: "a zip of 1,000 files",
    input: () => zipOf(1000, Buffer.from(courseLikeCave(8000))),
    requests: ["check?limit=5", "check?output=html&limit=5"],
  },
  {
    name: "a configuration of 3,000 patterns",
    input: () =>
      zipSync({
        "lorecheck.json": Buffer.from(JSON.stringify({ exclude: lines(3000, (at) => `*old*${at}\n`).split("\n") })),
        ...Object.fromEntries(
          Array.from({ length: 999 }, (_, at) => [`${"old".repeat(20)}${at}.txt`, Buffer.from(CREW)]),
        ),
      }),
    requests: ["check"],
  },
  {
    name: "ignore comments on every line",
    input: () => filled(CREW, "// lorecheck-ignore overloaded, zero-index\n"),
    requests: ["check", "fix?unsafe"],
  },
  {
    name: "a guess on every line",
    input: () => CREW + lines(290_000, (at) => `t:${at}:Gold:2:0:1.5\n`),
    requests: ["check?limit=1000", "fix?unsafe", "fix?unsafe&output=diff"],
  },
  {
    name: "100,000 short pools and as many loose artifacts",
    input: () => lines(99_000, (at) => `c:${at + 1}:Elf:E:0:1:1:1\na:${at}:Map:0\nj:${at}:x:${at + 1}:1:Map:2\n`),
    requests: ["check", "fix?unsafe"],
  },
  {
    name: "a ring of 50,000 jobs",
    input: () =>
      `p:1:Ω\n${lines(50_000, (at) => `c:${at + 1}:Elf:E:1:1:1:1\na:${at}:k${at}:1\nj:${at}:x:${at + 1}:1:k${at}:1:k${(at + 1) % 50_000}:1\n`)}`,
    requests: ["cave schedule?output=json"],
  },
  {
    name: "a run of 74,000 overlapping jobs",
    input: () =>
      zipSync({
        "cave.txt": Buffer.from(`${CREW}a:1:Map:2\n${lines(74_000, (at) => `j:${at + 9}:x:2:5:Map:1\n`)}`),
        "run.csv": Buffer.from(`job,start,end\n${lines(74_000, (at) => `${at + 9},0,5\n`)}`),
      }),
    requests: ["cave audit", "cave audit?output=svg"],
  },
  {
    name: "10 MB of capital flags",
    input: () =>
      courseLikeCave(10e6)
        .replace("Wren", "Ωren")
        .replace(/^[pctaj]/gm, (flag) => flag.toUpperCase()),
    requests: ["fix?output=diff"],
  },
  { name: "a zip of 20,000 files", input: () => zipOf(20_000, Buffer.from(CREW)), requests: ["check"] },
  { name: "a zip of 100 MB", input: () => zipOf(10, new Uint8Array(10e6)), requests: ["check"] },
];
