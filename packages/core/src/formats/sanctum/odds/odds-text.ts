import { formatFraction, formatPercent } from "../../../base/fraction.js";
import { lazyMap } from "../../../base/lazy.js";
import { baseName } from "../../../base/paths.js";
import { clipped, counted } from "../../../base/words.js";
import type { Style } from "../../../report/style.js";
import { tableLines } from "../../../report/table.js";
import type { Chance } from "./likeliest.js";
import type { Odds } from "./odds.js";
import type { Use } from "./usage.js";

function heading(text: string, style: Style): string {
  return `${style.paint("strong", text)}\n`;
}

export function chanceLines(results: readonly Chance[]): Iterable<string> {
  const rows = results.map(([text, probability]) => [formatFraction(probability), formatPercent(probability), text]);
  return tableLines(null, () => rows);
}

export function* resultLines(odds: Odds, style: Style): Iterable<string> {
  const { results, isComplete, isProved } = odds;
  const count = counted(results.length, "result");
  if (isComplete) yield heading(`Exact odds of ${count}`, style);
  else if (isProved) yield heading(`The likeliest ${count}: it is proved that no other is likelier`, style);
  else if (results.length > 0)
    yield heading(`The likeliest ${count} found: it is not proved that no other is likelier`, style);
  else yield "This generator is too large to search for its likeliest results.\n";
  yield* chanceLines(results);
  const [ways, distinct] = [odds.ways(), odds.distinct()];
  yield `\nWays to make a result: ${ways?.toLocaleString("en") ?? "endless, or not counted"}\n`;
  yield `Distinct results: ${distinct?.toLocaleString("en") ?? "not counted"}\n`;
}

/** `sampled` describes the sample, if the uses are estimates. */
export function* usageLines(
  uses: (isUsed: boolean) => Iterable<Use>,
  sampled: string | undefined,
  style: Style,
): Iterable<string> {
  const described = ({ kind, table, text }: Use): string =>
    kind === "row" ? `  ${clipped(table ?? "", 30)}: ${clipped(text, 80)}` : `${kind} ${clipped(text, 80)}`;
  const place = ({ file, line }: Use): string => `${baseName(file)}:${line}`;
  const figure = ({ perResult }: Use): string => (perResult < 1e-4 ? perResult.toExponential(1) : perResult.toFixed(5));
  yield `\n${heading(`Uses in one result, ${sampled ? `estimated from ${sampled}` : "on average"}`, style)}`;
  yield* tableLines(null, () => lazyMap(uses(true), (use) => [figure(use), place(use), described(use)]));
  const [firstUnused] = uses(false);
  const never = sampled ? "Never used in the sample" : "Never used";
  const always = sampled ? "Everything was used in the sample." : "Everything can be used.";
  yield `\n${heading(firstUnused ? never : always, style)}`;
  yield* tableLines(null, () => lazyMap(uses(false), (use) => [place(use), described(use)]));
}
