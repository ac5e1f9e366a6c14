import { visible } from "../text/terminal.js";
import { listed } from "../text/words.js";
import type { Checked } from "./checked.js";
import type { Severity } from "./rule.js";
import { verdict } from "./text.js";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice" };

/** GitHub Actions' workflow commands, which annotate the lines of a pull request. */
export function* renderGithub({ report }: Checked): Iterable<string> {
  for (const { name, diagnostics } of report.files) {
    for (const { code, severity, message, help, line, column, endLine, endColumn } of diagnostics) {
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : "";
      const text = [message, ...(help === undefined ? [] : [`help: ${help}`])].map(escaped).join("%0A");
      const file = escaped(name).replace(/[:,]/g, encodeURIComponent);
      yield `::${COMMANDS[severity]} file=${file},line=${line},endLine=${endLine}${columns},title=${code}::${text}\n`;
    }
  }
  if (report.skipped.length > 0)
    yield `::notice::Skipped, as of no known format: ${escaped(listed(report.skipped, "and", 20))}\n`;
  yield `${verdict(report)}\n`;
}

/** Neither a line end nor the start of another command may come from users' text. */
function escaped(text: string): string {
  return visible(text.replace(/[%\r\n]|::|##\[/g, encodeURIComponent));
}
