import type { Source } from "../../base/source.js";
import { formatCount } from "../../base/words.js";
import type { SummaryRow } from "../../contract/summary.js";
import type { Checked, CheckedFile } from "../checked.js";
import { excerpt } from "../excerpt.js";
import { adviceOn, type CodeGroup, groupedByCode } from "../findings.js";
import { notListed } from "../hints.js";
import { REPORT_CUTOFFS } from "../limits.js";
import { type Markup, markup } from "../markup.js";
import type { Diagnostic, Range } from "../report.js";
import type { Style } from "../style.js";
import { usageFor } from "../usage.js";
import { withInlineCode } from "./inline-code.js";

/** One file's findings by code, then its summary and picture. */
export function* fileAsHtml(file: CheckedFile, { sources, limit }: Checked, style: Style): Iterable<string> {
  const { report, source, analysis } = file;
  for (const group of groupedByCode(report)) {
    yield groupOpening(group).text;
    for (const diagnostic of group.listed) yield finding(diagnostic, source, sources).text;
    yield groupClosing(group, style).text;
  }
  const rows = analysis.rows(limit).map(summaryRow);
  if (rows.length > 0) yield markup`<table class="contents">${rows}</table>\n`.text;
  if (analysis.picture) {
    yield '<figure tabindex="0">';
    yield* analysis.picture();
    yield "</figure>\n";
  }
}

function groupOpening({ code, total, listed: [first] }: CodeGroup): Markup {
  const isOpen = first?.severity === "error" || total <= REPORT_CUTOFFS.openFindings.value;
  const label = first && `${first.severity === "info" ? "note" : first.severity}: `;
  return markup`<details class="rule ${first?.severity ?? "faint"}"${isOpen && markup` open`}>
<summary>${label}${code}${total > 1 && ` (${formatCount(total)})`}</summary>\n`;
}

function groupClosing({ code, total, listed }: CodeGroup, style: Style): Markup {
  const unlisted = total > listed.length && markup`<p>${withInlineCode(notListed(total - listed.length, style))}</p>`;
  const about = style.ruleUrl
    ? markup`<a href="${style.ruleUrl(code)}">About this rule</a>`
    : markup`About this rule: <code>${usageFor(style).explain(code)}</code>`;
  return markup`${unlisted}<p class="faint screen-only">${about}</p></details>\n`;
}

function finding(diagnostic: Diagnostic, source: Source, sources: Checked["sources"]): Markup {
  const snippet = (from: Source | undefined, range: Range): Markup => {
    if (!from?.text) return markup``;
    const { before, marked, after } = excerpt(from, range);
    const place = markup`<span class="faint">${from !== source && `${from.name}:`}${range.line} │ </span>`;
    return markup`<pre>${place}${before}<mark>${marked}</mark>${after}</pre>`;
  };
  const others = diagnostic.related.map((other) => {
    const from = other.file === source.name ? source : sources.get(other.file);
    return markup`<p class="faint">${other.message}:</p>${snippet(from, other)}`;
  });
  const advice = adviceOn(diagnostic).map(({ label, text }) => markup`<p class="good"><b>${label}:</b> ${text}</p>`);
  return markup`<article><p>${diagnostic.message}</p>${snippet(source, diagnostic)}${others}${advice}</article>\n`;
}

function summaryRow({ label, text, role = "faint" }: SummaryRow): Markup {
  const heading = label ? markup`<th scope="row" class="${role}">${label}</th>` : markup`<td></td>`;
  return markup`<tr>${heading}<td>${text}</td></tr>\n`;
}
