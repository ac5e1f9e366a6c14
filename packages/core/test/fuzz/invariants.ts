import { OPERATIONS } from "../../src/doors.js";
import { boardDecode, caveTree, check, fix, Refusal, sanctumExport, WORKER_LIMITS } from "../../src/index.js";

/** What each format's file means, in a form that a fix must not change. */
const MODELS = { cave: caveTree, sanctum: sanctumExport, board: boardDecode };
const EXTRA_OPTIONS = {
  "cave schedule": { order: "shortest", effort: 500 },
  "sanctum generate": { count: 3, trace: true },
  "board draw": { labels: "hex,node" },
};
const RUNS = OPERATIONS.filter(({ reads }) => reads !== "nothing").flatMap((operation) =>
  operation.outputs.map((output) => ({ operation, output })),
);

function ensure(holds, what) {
  if (!holds) throw new Error(what);
}

/** Only a refusal may be thrown. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Throws if Lorecheck breaks one of its promises on this text. `number` picks which other operation is tried. */
export function holdsFor(text, number) {
  const files = [{ name: "input", content: text }];
  const [report] = check(files, {}, WORKER_LIMITS).files;
  const lines = text.replace(/^\ufeff/, "").split(/\r*\n|\r/);
  for (const { line, column, endLine, endColumn } of report.diagnostics.flatMap((it) => [
    it,
    ...it.related,
    ...(it.fix?.edits ?? []),
  ])) {
    ensure(
      column >= 1 && column <= lines[line - 1]?.length + 1 && endColumn <= lines[endLine - 1]?.length + 1,
      "a span lies outside the file",
    );
    ensure(line < endLine || (line === endLine && column <= endColumn), "a span ends before it starts");
  }
  for (const { message, help = "" } of report.diagnostics) {
    ensure(text.includes("NaN") || !/NaN|undefined|\[object/.test(message + help), `a message is garbled: ${message}`);
  }
  if (report.format) {
    fixHolds(files, report.format, number % 2 === 0);
    runHolds(files, report.format, number);
  }
}

function fixHolds(files, format, align) {
  const [once] = unlessRefused(() => fix(files, { align }))?.files ?? [];
  if (!once?.changed) return;
  const mended = [{ name: "input", content: once.text }];
  const [twice] = unlessRefused(() => fix(mended, { align }))?.files ?? [];
  ensure(twice?.changed === false, "a second fix changes or refuses the file");
  const modelOf = (input) =>
    JSON.stringify(
      unlessRefused(() => MODELS[format](input)),
      (key, value) => (key === "line" ? undefined : value),
    );
  ensure(modelOf(files) === modelOf(mended), "a fix changes the model");
}

function runHolds(files, format, number) {
  // The odds roll thousands of results, so they get fewer turns.
  const runs = RUNS.filter(
    ({ operation: { name } }) =>
      (name === "check" || name.startsWith(format)) && (name !== "sanctum odds" || number % 50 === 0),
  );
  const { operation, output } = runs[Math.floor(number / 50) % runs.length];
  const result = unlessRefused(() =>
    [...operation.render(files, { output, ...EXTRA_OPTIONS[operation.name] }, { limits: WORKER_LIMITS }).chunks].join(
      "",
    ),
  );
  if (result === undefined) return;
  if (output === "json" || output === "sarif") JSON.parse(result);
  if (output === "svg")
    ensure(!/="[^"]*(NaN|Infinity|undefined)/.test(result), "a picture has a coordinate that is no number");
  if (["text", "svg", "html", "github", "markdown"].includes(output))
    ensure(!/[^\P{Cc}\t\n]/u.test(result), "a control character got through");
}
