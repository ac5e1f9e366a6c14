import type { Diagnostic, Report } from "@lorecheck/core";
import type { JSX } from "preact";
import { Button, Jump, Paged } from "./controls.js";
import { inBrief } from "./file-names.js";
import type { Fix } from "./fixes.js";
import type { GoTo } from "./panels/panel.js";

const SEVERITIES = ["error", "warning", "info"] as const;

interface Props {
  readonly report: Report;
  /** The name of the file in the editor, whose findings come first, but for the errors of other files. */
  readonly active: string;
  readonly goTo: GoTo;
  /** Absent while the report is out of date. */
  readonly onFix: ((diagnostic: Diagnostic, fix: Fix) => void) | undefined;
}

/** Problems with the files that no finding may mention. */
function reservationsOf({ files, skippedFiles }: Report): string[] {
  return [
    ...(files.length === 0 ? ["No file was checked."] : []),
    ...skippedFiles.filter(({ needed }) => needed).map(({ name, reason }) => `${name} was skipped: ${reason}.`),
    ...files.flatMap(({ name, unchecked, caveat }) => [
      ...(unchecked ? [`${name} could not be checked: ${unchecked}.`] : []),
      ...(caveat ? [`${name}: ${caveat}.`] : []),
    ]),
  ];
}

export function Findings({ report, active, goTo, onFix }: Props): JSX.Element {
  const findings = report.files
    .flatMap(({ name, diagnostics }) => diagnostics.map((diagnostic) => ({ name, diagnostic })))
    .sort(
      (a, b) =>
        Number(b.diagnostic.severity === "error") - Number(a.diagnostic.severity === "error") ||
        Number(b.name === active) - Number(a.name === active) ||
        SEVERITIES.indexOf(a.diagnostic.severity) - SEVERITIES.indexOf(b.diagnostic.severity),
    );
  const total = SEVERITIES.reduce((sum, severity) => sum + report.counts[severity], 0);
  const counts = SEVERITIES.filter((severity) => report.counts[severity] > 0).map((severity) => {
    const count = report.counts[severity];
    return `${count.toLocaleString("en")} ${severity === "info" ? "note" : severity}${count > 1 ? "s" : ""}`;
  });
  const reservations = reservationsOf(report);
  const skipped = report.skippedFiles
    .filter(({ needed }) => !needed)
    .sort((a, b) => Number(b.name === active) - Number(a.name === active))
    .map(({ name, reason }) => `${name} (${reason})`);
  const isShownSkipped = report.skippedFiles.some(({ name }) => name === active);
  const allClear = isShownSkipped ? "No problems found in the other files" : "No problems found";
  // By the second click of a double click, the next finding's button has moved under the pointer.
  const fixOnce = (diagnostic: Diagnostic, fix: Fix) => (click: MouseEvent) =>
    click.detail <= 1 && onFix?.(diagnostic, fix);
  return (
    <>
      <p role="status" class={`verdict ${report.ok ? "tone-good" : "tone-error"}`}>
        {counts.join(", ") || (report.ok && reservations.length === 0 ? allClear : "No findings, but:")}
        {total > findings.length && <span class="tone-faint"> (only the first ones of each code are listed)</span>}
      </p>
      {reservations.length > 0 && <Paged items={reservations}>{(text) => <p class="tone-warning">{text}</p>}</Paged>}
      <Paged items={findings}>
        {({ name, diagnostic }) => (
          <div class="finding">
            <div>
              <Jump onClick={() => goTo(diagnostic, name)}>
                <b class={`tone-${diagnostic.severity}`}>{diagnostic.severity}</b>{" "}
                <span class="tone-faint">
                  {name === active ? "line " : `${name}:`}
                  {diagnostic.line}
                </span>{" "}
                {diagnostic.message}
              </Jump>
              <p class="tone-faint">
                {diagnostic.help && `${diagnostic.help} · `}
                <a href={`/rules/${diagnostic.code}/`} target="_blank" rel="noreferrer">
                  {diagnostic.code}
                </a>
              </p>
              {diagnostic.suggestions?.map((suggestion) => (
                <p key={suggestion.title}>
                  <span class="tone-faint">Suggestion:</span> {suggestion.title}{" "}
                  {name === active && (
                    <Button
                      aria-label={`Apply: ${suggestion.title}`}
                      disabled={!onFix}
                      onClick={fixOnce(diagnostic, suggestion)}
                    >
                      Apply
                    </Button>
                  )}
                </p>
              ))}
            </div>
            {diagnostic.fix && name === active && (
              <Button
                aria-label={`Fix: ${diagnostic.fix.title}`}
                disabled={!onFix}
                onClick={fixOnce(diagnostic, diagnostic.fix)}
              >
                Fix
              </Button>
            )}
          </div>
        )}
      </Paged>
      {skipped.length > 0 && <p class="tone-faint">Skipped: {inBrief(skipped)}</p>}
    </>
  );
}
