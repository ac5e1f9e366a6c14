import { OPERATIONS } from "../../src/host.js";
import { check, WORKER_LIMITS } from "../../src/index.js";
import { ensure, linesOf, unlessRefused } from "./ensure.js";
import { fixHolds, unsafeFixHolds } from "./fix-invariants.js";

const EXTRA_OPTIONS = {
  "cave schedule": { order: "shortest", effort: 500 },
  "sanctum generate": { count: 3, trace: true },
  "board draw": { labels: "hex,node" },
};
const RUNS = OPERATIONS.filter(({ reads }) => reads !== "nothing").flatMap((operation) =>
  operation.outputs.map((output) => ({ operation, output })),
);

/** Throws if Lorecheck breaks one of its promises on this text. `number` picks which other operation is tried. */
export function holdsFor(text, number) {
  const files = [{ name: "input", content: text }];
  const {
    ok,
    files: [report],
  } = check(files, {}, WORKER_LIMITS);
  const lines = linesOf(text);
  for (const { line, column, endLine, endColumn } of report.diagnostics.flatMap((it) => [
    it,
    ...it.related,
    ...(it.fix?.edits ?? []),
    ...(it.suggestions ?? []).flatMap(({ edits }) => edits),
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
    fixHolds(text, report, number % 2 === 0);
    unsafeFixHolds(text);
    // Half a vocabulary is sound, but says itself that it cannot run alone. An ignore comment can hide an error.
    const passed = ok && !report.codes["sanctum/fragment"] && !/lorecheck-ignore/i.test(text);
    runHolds(files, report.format, number, passed);
  }
}

function runHolds(files, format, number, passed) {
  // The odds roll thousands of results, so they get fewer turns.
  const runs = RUNS.filter(
    ({ operation: { name } }) =>
      (name === "check" || name.startsWith(format)) &&
      name !== "cave audit" &&
      (name !== "sanctum odds" || number % 50 === 0),
  );
  const { operation, output } = runs[Math.floor(number / 50) % runs.length];
  const result = unlessRefused(
    () =>
      [...operation.render(files, { output, ...EXTRA_OPTIONS[operation.name] }, { limits: WORKER_LIMITS }).chunks].join(
        "",
      ),
    ({ kind, message }) => {
      // `board encode` takes only JSON.
      const hasNoGame = message.includes("so no game to replay");
      const excused = !passed || kind === "too-large" || hasNoGame || operation.name === "board encode";
      ensure(excused, `\`${operation.name}\` refuses a file that \`check\` passed: ${message.slice(0, 30)}`);
    },
  );
  if (result === undefined) return;
  if (output === "json" || output === "sarif") JSON.parse(result);
  if (output === "svg")
    ensure(!/="[^"]*(NaN|Infinity|undefined)/.test(result), "a picture has a coordinate that is no number");
  if (["text", "svg", "html", "github", "markdown"].includes(output))
    ensure(!/[^\P{Cc}\t\n]/u.test(result), "a control character got through");
}
