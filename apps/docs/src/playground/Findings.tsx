import type { Diagnostic, Report } from "@lorecheck/core";
import { counted } from "@lorecheck/core/words";
import type { JSX } from "preact";
import { Button, Jump, Paged } from "./controls.js";
import type { Judgement } from "./engine/messages.js";
import { inBrief } from "./file-names.js";
import type { Fix } from "./fixes.js";
import { Prose } from "./Prose.js";
import type { GoTo } from "./panels/panel.js";

const SEVERITIES = ["error", "warning", "info"] as const;

interface Props {
  readonly report: Report;
  /** Absent until it is known whether the set has runs. */
  readonly judgement: Judgement | undefined;
  /** The name of the file in the editor, whose findings come first, but for the errors of other files. */
  readonly active: string;
  readonly goTo: GoTo;
  /** Absent while the report is out of date. */
  readonly onFix: ((diagnostic: Diagnostic, fix: Fix) => void) | undefined;
}

interface Finding {
  readonly name: string;
  readonly diagnostic: Diagnostic;
}

/** Why the set's runs have no verdict, if they have none. */
export function whyUnjudged({ unjudged, refusal }: Judgement): string | undefined {
  if (refusal) return `No run was judged. ${refusal}`;
  if (unjudged.length === 0) return undefined;
  const [what, whose] = unjudged.length > 1 ? ["are logs of runs", "their"] : ["is the log of a run", "its"];
  return `${inBrief(unjudged)} ${what}. To get a verdict, add ${whose} cave with "Open files".`;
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

export function Findings({ report, judgement, ...props }: Props): JSX.Element {
  const { active } = props;
  const findings = report.files
    .flatMap(({ name, diagnostics }) => diagnostics.map((diagnostic) => ({ name, diagnostic })))
    .sort(
      (a, b) =>
        Number(b.name === active) - Number(a.name === active) ||
        SEVERITIES.indexOf(a.diagnostic.severity) - SEVERITIES.indexOf(b.diagnostic.severity),
    );
  const isError = ({ diagnostic }: Finding): boolean => diagnostic.severity === "error";
  const total = SEVERITIES.reduce((sum, severity) => sum + report.counts[severity], 0);
  const counts = SEVERITIES.filter((severity) => report.counts[severity] > 0).map((severity) =>
    counted(report.counts[severity], severity === "info" ? "note" : severity),
  );
  const unjudged = judgement ? whyUnjudged(judgement) : "Any runs are still to be judged.";
  const reservations = reservationsOf(report);
  const skipped = report.skippedFiles
    .filter(({ needed }) => !needed)
    .sort((a, b) => Number(b.name === active) - Number(a.name === active))
    .map(({ name, reason }) => `${name} (${reason})`);
  const isShownSkipped = report.skippedFiles.some(({ name }) => name === active);
  const allClear = isShownSkipped ? "No problems found in the other files" : "No problems found";
  const isClear = report.ok && !unjudged && reservations.length === 0 && report.counts.warning === 0;
  return (
    <>
      <p role="status" class={`verdict ${isClear ? "tone-good" : report.ok ? "tone-warning" : "tone-error"}`}>
        {counts.join(", ") || (isClear ? allClear : "No findings, but:")}
        {total > findings.length && <span class="tone-faint"> (only the first ones of each code are listed)</span>}
      </p>
      {unjudged && (judgement || total === 0) && <Reservation text={unjudged} />}
      {judgement && judgement.caves.length > 1 && judgement.runs.length > 0 && (
        <p class="tone-faint">Runs are judged against {judgement.cave}.</p>
      )}
      <Paged items={[...findings.filter(isError), ...reservations, ...findings.filter((it) => !isError(it))]}>
        {(item) => (typeof item === "string" ? <Reservation text={item} /> : <FindingRow {...item} {...props} />)}
      </Paged>
      {judgement && skipped.length > 0 && <p class="tone-faint">Skipped: {inBrief(skipped)}</p>}
    </>
  );
}

function Reservation({ text }: { text: string }): JSX.Element {
  return (
    <p class="tone-warning">
      <Prose text={text} />
    </p>
  );
}

function FindingRow({
  name,
  diagnostic,
  active,
  goTo,
  onFix,
}: Finding & Omit<Props, "report" | "judgement">): JSX.Element {
  // By the second click of a double click, the next finding's button has moved under the pointer.
  const fixOnce = (fix: Fix) => (click: MouseEvent) => click.detail <= 1 && onFix?.(diagnostic, fix);
  return (
    <div class="finding">
      <div>
        <Jump onClick={() => goTo(diagnostic, name)}>
          <b class={`tone-${diagnostic.severity}`}>{diagnostic.severity}</b>{" "}
          <span class="tone-faint">
            {name === active ? "line " : `${name}:`}
            {diagnostic.line}
          </span>{" "}
          <Prose text={diagnostic.message} />
        </Jump>
        <p class="tone-faint">
          {diagnostic.help && <Prose text={`${diagnostic.help} · `} />}
          <a href={`/rules/${diagnostic.code}/`} target="_blank" rel="noreferrer">
            {diagnostic.code}
          </a>
        </p>
        {diagnostic.suggestions?.map((suggestion) => (
          <p key={suggestion.title}>
            <span class="tone-faint">Suggestion:</span> <Prose text={suggestion.title} />{" "}
            {name === active && (
              <Button aria-label={`Apply: ${suggestion.title}`} disabled={!onFix} onClick={fixOnce(suggestion)}>
                Apply
              </Button>
            )}
          </p>
        ))}
      </div>
      {diagnostic.fix && name === active && (
        <Button aria-label={`Fix: ${diagnostic.fix.title}`} disabled={!onFix} onClick={fixOnce(diagnostic.fix)}>
          Fix
        </Button>
      )}
    </div>
  );
}
