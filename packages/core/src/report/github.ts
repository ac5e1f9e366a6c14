import { visible } from "../base/terminal.js";
import { listed } from "../base/words.js";
import type { Severity } from "../contract/rule.js";
import type { Checked } from "./checked.js";
import { adviceOn } from "./findings.js";
import { unlistedHint } from "./hints.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { Style } from "./style.js";
import { reservations, tally } from "./verdict.js";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice" };

/**
 * GitHub Actions' workflow commands, which annotate the lines of a pull request. Users' text stands only inside a
 * command, where the runner looks for no other.
 */
export function* renderGithub({ report }: Checked, style: Style): Iterable<string> {
  for (const { name, diagnostics } of report.files) {
    for (const diagnostic of diagnostics) {
      const { code, severity, message, line, column, endLine, endColumn } = diagnostic;
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : "";
      const advice = adviceOn(diagnostic).map(({ label, text }) => `${label}: ${text}`);
      const text = [message, ...advice].map(escaped).join("%0A");
      const file = escaped(name).replace(/[:,]/g, encodeURIComponent);
      yield `::${COMMANDS[severity]} file=${file},line=${line},endLine=${endLine}${columns},title=${code}::${text}\n`;
    }
  }
  for (const file of report.skippedFiles)
    if (file.needed) yield `::error::${escaped(`Skipped ${file.name}: ${file.reason}`)}\n`;
  const others = report.skippedFiles.filter(({ needed }) => !needed).map(({ name }) => name);
  if (others.length > 0)
    yield `::notice::Skipped: ${escaped(listed(others, "and", REPORT_CUTOFFS.skippedNamed.value))}\n`;
  const sentences = [...unlistedHint(report, style), ...reservations(report)];
  if (sentences.length > 0) yield `::notice::${escaped(sentences.join(" "))}\n`;
  yield `${tally(report)}\n`;
}

/** These three are all that the runner decodes in a message. */
function escaped(text: string): string {
  return visible(text.replace(/[%\r\n]/g, encodeURIComponent));
}
