import * as z from "zod";
import type { Format } from "../contract/format.js";
import { defineOperation } from "../contract/operation.js";
import { toggle } from "../contract/options.js";
import { FORMATS } from "../formats.js";
import { admitSet } from "../intake/admit-set.js";
import { refusalFor } from "../intake/only-file.js";
import { Budget, type Limits } from "../limits.js";
import { Refusal } from "../refusal.js";
import { unifiedDiff } from "../report/diff.js";
import type { Reporter } from "../report/rule.js";
import { Rewriter } from "../text/rewriter.js";
import { Source } from "../text/source.js";
import type { Edit } from "../text/span.js";
import { counted } from "../text/words.js";
import { formatOption } from "./check.js";

/** Far more than any file needs: a pass leaves only the fixes that overlap, or come before, one that it made. */
const MOST_PASSES = 20;

/** Notes and code that quote a record read as caves. They are not rewritten unless they are given by name. */
const NOT_GAME_DATA = /(?:^|[/\\])readme[^/\\]*$|\.(?:md|markdown|html?|java|[jt]s|py)$/i;

const MendedFile = z.object({
  name: z.string(),
  text: z.string(),
  changed: z.boolean(),
  fixed: z.int().describe("How many findings were mended"),
  errorsLeft: z.int().describe("How many errors have no safe fix"),
});
type MendedFile = z.infer<typeof MendedFile>;

export const FixResult = z.object({ version: z.literal(1), files: z.array(MendedFile) });
export type FixResult = z.infer<typeof FixResult>;

interface Mending {
  readonly source: Source;
  readonly file: MendedFile;
}

export const fixOperation = defineOperation({
  name: "fix",
  summary: "Mend every finding that has one safe reading, and keep all else as it is.",
  reads: "files",
  verbatim: true,
  examples: ["fix cave/muddle.txt --output diff", "fix cave/muddle.txt --align"],
  options: { format: formatOption, align: toggle().describe("Line up the columns of a cave's records too.") },
  run: (sources, { format: name, align }, { limits }): Mending[] =>
    [
      ...admitSet(
        sources,
        FORMATS,
        FORMATS.find((it) => it.name === name),
        limits,
      ),
    ].flatMap(([source, { format, fault }]) => {
      if (source.incidental && (!format || NOT_GAME_DATA.test(source.name))) return [];
      if (!format || fault) throw refusalFor(source, fault!);
      return { source, file: mend(source, format, align, limits) };
    }),
  result: { schema: FixResult, of: (mendings) => ({ version: 1 as const, files: mendings.map(({ file }) => file) }) },
  outputs: {
    text(mendings): Iterable<string> {
      if (mendings.length === 0) throw new Refusal("invalid", "There is no file of a known format to fix.");
      if (mendings.length === 1) return [mendings[0]!.file.text];
      throw new Refusal(
        "invalid",
        `There are ${mendings.length} files to fix, and only one can be printed. Set \`output\` to diff, or give the command \`--write\`.`,
      );
    },
    *diff(mendings): Iterable<string> {
      for (const { source, file } of mendings) {
        if (file.changed)
          yield* unifiedDiff(file.name, (source.byteOrderMark ? "\ufeff" : "") + source.text, file.text);
      }
    },
    json: "result",
  },
  status: (mendings) => ({ notes: fixNotes(mendings.map(({ file }) => file)) }),
});

export function fixNotes(files: readonly MendedFile[]): string[] {
  const errors = files.reduce((sum, { errorsLeft }) => sum + errorsLeft, 0);
  return errors === 0
    ? []
    : [`${counted(errors, "error")} cannot be mended safely; \`check\` lists ${errors === 1 ? "it" : "them"}.`];
}

/** Checks and rewrites until nothing is left to mend. Edits are applied as they are reported, so none is stored. */
function mend(original: Source, format: Format, align: boolean, limits: Limits): MendedFile {
  const budget = (): Budget => new Budget(limits);
  let source = original;
  let fixed = 0;
  let errorsLeft = 0;
  const rewrite = (edit: (apply: (edits: Iterable<Edit>) => boolean) => void): void => {
    const rewriter = new Rewriter(source.text);
    const limit = budget();
    edit((edits) => rewriter.apply(edits, () => limit.allow("resultBytes", rewriter.length)));
    source = new Source({ name: source.name, content: rewriter.finish() });
  };

  for (let pass = 0, before = -1; pass < MOST_PASSES && fixed > before; pass++) {
    before = fixed;
    errorsLeft = 0;
    rewrite((apply) => {
      const reporter: Reporter = {
        report(rule, _span, build): void {
          const fix = rule.fix && build().fix;
          if (fix && apply(fix.edits)) fixed++;
          else if (rule.severity === "error") errorsLeft++;
        },
      };
      format.check([{ source, reporter }], budget());
    });
  }
  if (align) rewrite((apply) => apply(format.align?.(source, budget()) ?? []));
  return {
    name: source.name,
    text: source.text,
    changed: fixed > 0 || source.text !== original.text,
    fixed,
    errorsLeft,
  };
}
