import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Source } from "../src/base/source.js";
import { EDITOR, EditorSession, openFilesAlone } from "../src/editor.js";
import { decode } from "../src/files/decode.js";
import { kindOf } from "../src/formats/sanctum/syntax/kind.js";
import { check } from "../src/index.js";
import { courseLikeCave } from "./caves.js";
import { interleaved, median, memoryInUse, milliseconds, show } from "./measure.js";

const EDITS = 10_000;
const ROUNDS = 7;
const EXAMPLE_LOG = "../../examples/board/harbour.soclog";

type Texts = ReadonlyMap<string, string>;

export function benchEditor(): void {
  const corpus = process.env.LORECHECK_CORPUS;
  const label = corpus ? "real" : "generated";
  const generatedCaves = new Map([5e3, 2e4, 1e5].map((bytes) => [`${bytes}.txt`, courseLikeCave(bytes)]));
  benchCaves(corpus ? textsIn(join(corpus, "cave/real")) : generatedCaves, label);
  benchSanctumSet(corpus ? textsIn(join(corpus, "sanctum/real")) : generatedSet(100), label);

  showMemory("a cave", new Map([["cave.txt", courseLikeCave(2e4)]]));
  showMemory("a Sanctum set", generatedSet(2));
  showMemory("a log", new Map([["game.soclog", readFileSync(EXAMPLE_LOG, "utf8")]]));
}

function benchCaves(caves: Texts, label: string): void {
  const times = new Map<string, number>();
  const ratios: number[] = [];
  for (const [name, text] of caves) {
    const session = sessionOf(new Map([[name, text]]));
    if (session.findings(name) === undefined) {
      console.log(`  ${name} is not taken for a cave, and is left out`);
      continue;
    }
    const edit = editor(session, name, text);
    const [edited, checked] = interleaved(edit, () => check([{ name, content: text }]));
    times.set(name, edited);
    ratios.push(edited / checked);
  }
  showSpread(`edit to findings, ${times.size} ${label} caves`, times, "ms", 10);
  show("  median of edit / check of that cave", median(ratios), "times");
}

/** Each round checks the whole set and edits every file, so that noise falls on both alike. */
function benchSanctumSet(texts: Texts, label: string): void {
  const files = Array.from(texts, ([name, content]) => ({ name, content }));
  const session = sessionOf(texts);
  const edits = files.map(({ name, content }) => ({
    name,
    edit: editor(session, name, content),
    times: [] as number[],
  }));
  const checks: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    checks.push(milliseconds(() => check(files)));
    for (const { edit, times } of edits) times.push(milliseconds(edit));
  }
  const whole = median(checks);
  show(`baseline: check ${texts.size} ${label} Sanctum files`, whole, "ms");
  const shares = new Map(edits.map(({ name, times }) => [name, (100 * median(times)) / whole]));
  showSpread("edit to findings / baseline", shares, "%", 10);
  const configurations = [...shares].filter(([name]) => kindOf(new Source(name, texts.get(name)!)) === "configuration");
  showSpread("the same, in a configuration", new Map(configurations), "%", 10);
}

function showSpread(label: string, figures: ReadonlyMap<string, number>, unit: string, most: number): void {
  const [name, worst] = [...figures].reduce((a, b) => (b[1] > a[1] ? b : a));
  show(`${label}: median`, median([...figures.values()]), unit);
  show(`  worst, ${name}`, worst, unit, { most });
}

function showMemory(label: string, texts: Texts): void {
  const session = sessionOf(texts);
  const edits = Array.from(texts, ([name, text]) => ({ name, text, edit: editor(session, name, text) }));
  const held: number[] = [];
  for (let count = 1; count <= EDITS; count++) {
    const { name, text, edit } = edits[count % edits.length]!;
    edit();
    const view = count % 3 === 0 ? session.view(name) : undefined;
    view?.language.hover(view.file, (count * 37) % text.length);
    if (count % 1000 > 0) continue;
    // Typed arrays are freed in the background, which a second collection waits for.
    gc!();
    gc!();
    held.push(memoryInUse());
  }
  const gained = Math.max(0, held.at(-1)! - held[0]!);
  show(`memory gained from edit 1,000 to 10,000 of ${label}`, gained, "MB", { most: 1 });
}

function sessionOf(texts: Texts): EditorSession {
  const session = new EditorSession({ ...EDITOR, readSurroundings: openFilesAlone, onProblem: console.error });
  for (const [name, text] of texts) session.set(name, text);
  return session;
}

/** Each call gives the file a text that it never had, and waits for its findings. */
function editor(session: EditorSession, name: string, text: string): () => void {
  let version = 0;
  return () => {
    session.set(name, `${text}\n${(++version).toString(2).replaceAll("0", " ").replaceAll("1", "\n")}`);
    if (session.findings(name) === undefined) throw new Error(`${name} was not taken for game data.`);
  };
}

function textsIn(folder: string): Texts {
  return new Map(
    readdirSync(folder).map((name) => [name, decode({ name, content: readFileSync(join(folder, name)) }).text]),
  );
}

/** As many seed files as vocabulary files, and a configuration that lists them. */
function generatedSet(pairs: number): Texts {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
  const table = (at: number): string => `T${at}\n${lines(12, (row) => `\ta heron ${row} <T${at + 1}>`)}`;
  const seed = `SEED\n\t<T0> and <MOOD>\n\t\tMOOD,true\n\t\t\tcalm\n${lines(20, table)}T20\n\tflies\n`;
  const templates = lines(20, (at) => `1,${2 << (at % 3)}\nThe , , of pond ${at}`);
  const vocabulary = `--ORGANIZATION\n${templates}--VOCABULARY\n${lines(400, (at) => `Reed${at},${1 << (at % 4)}`)}`;
  const texts = new Map<string, string>();
  for (let at = 0; at < pairs; at++) texts.set(`seed${at}.txt`, seed).set(`words${at}.txt`, vocabulary);
  return texts.set(
    "menu.txt",
    lines(pairs, (at) => `Herons ${at}\n\tSEED\n\t\tseed${at}.txt\nPonds ${at}\n\tPOND${at}\n\t\twords${at}.txt`),
  );
}
