import { diffArrays } from "diff";

const CONTEXT = 3;
/** A fix keeps lines nearly in step, so the texts are compared a window at a time. Whole, it would be quadratic. */
const WINDOW = 100;

/** A unified diff that `patch -p0` and `git apply -p0` take; nothing when the texts are the same. */
export function* unifiedDiff(name: string, before: string, after: string): Iterable<string> {
  if (before === after) return;
  const label = /^[^\s"\\\p{C}]+$/u.test(name) ? name : JSON.stringify(name);
  yield `--- ${label}\n+++ ${label}\n`;
  let hunk: string[] = [];
  let changed = false;
  let unchanged = 0;
  const next = { before: 1, after: 1 };
  const pass = (lines: readonly string[]): { before: number; after: number } => {
    const counts = {
      before: lines.filter((line) => line[0] !== "+").length,
      after: lines.filter((line) => line[0] !== "-").length,
    };
    next.before += counts.before;
    next.after += counts.after;
    return counts;
  };
  const closed = (): string => {
    const lines = hunk.splice(0, hunk.length - Math.max(0, unchanged - CONTEXT));
    const from = { ...next };
    const counts = pass(lines);
    return `@@ -${from.before},${counts.before} +${from.after},${counts.after} @@\n${lines.join("")}`;
  };

  for (const line of markedLines(before, after)) {
    hunk.push(line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);
    unchanged = line[0] === " " ? unchanged + 1 : 0;
    changed ||= unchanged === 0;
    if (changed && unchanged > 2 * CONTEXT) {
      yield closed();
      changed = false;
    }
    if (!changed && hunk.length > CONTEXT) {
      pass(hunk.slice(0, -CONTEXT));
      hunk = hunk.slice(-CONTEXT);
    }
  }
  if (changed) yield closed();
}

/** Every line of both texts, behind a space, `-` or `+`. */
function* markedLines(before: string, after: string): Iterable<string> {
  const [older, newer] = [windowsOf(before), windowsOf(after)];
  for (;;) {
    const [old, now] = [older.next().value, newer.next().value];
    if (old.length + now.length === 0) return;
    for (const { added, removed, value } of diffArrays(old, now)) {
      for (const line of value) yield (added ? "+" : removed ? "-" : " ") + line;
    }
  }
}

/** Lines as `patch` sees them, each with its LF. After the last come empty windows. */
function* windowsOf(text: string): Generator<string[], never> {
  for (let start = 0; ; ) {
    const lines: string[] = [];
    while (lines.length < WINDOW && start < text.length) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      lines.push(text.slice(start, end));
      start = end;
    }
    yield lines;
  }
}
