import { capitalised, type Edit, type Finding, type Fix, ignoreEdit } from "@lorecheck/core/editor";
import { type CodeAction, CodeActionKind, type CodeActionParams } from "vscode-languageserver";
import type { Diagnostics } from "./diagnostics.js";
import type { Files, Target } from "./files.js";

export const FIX_ALL: string = `${CodeActionKind.SourceFixAll}.lorecheck`;

/** A selection may hold a whole file's findings, and a menu of them all would help nobody. */
const MOST_FINDINGS = 20;

export function codeActions(
  target: Target,
  params: CodeActionParams,
  files: Files,
  diagnostics: Diagnostics,
): CodeAction[] {
  const { path, positions } = target;
  const { only } = params.context;
  const isWanted = (kind: string): boolean => only?.some((it) => `${kind}.`.startsWith(`${it}.`)) ?? true;
  const { start, end } = positions.spanOf(params.range);
  const findings = files.session.findings(path) ?? [];
  const here = isWanted(CodeActionKind.QuickFix) ? findings.filter((it) => it.start <= end && it.end >= start) : [];

  const actions = here.slice(0, MOST_FINDINGS).flatMap((finding) => {
    const solved = [diagnostics.diagnosticOf(finding, positions)];
    return fixesFor(target, finding).map((fix) => ({
      ...actionOf(target, CodeActionKind.QuickFix, fix),
      diagnostics: solved,
      isPreferred: fix === finding.fix,
    }));
  });
  if (!isWanted(FIX_ALL) || !findings.some(({ fix }) => fix)) return actions;
  const dropsByteOrderMark = findings.some(({ fix }) => fix?.dropsByteOrderMark);
  const fixAll = { title: "fix all that has a safe fix", edits: files.session.fixAll(path), dropsByteOrderMark };
  return [...actions, actionOf(target, FIX_ALL, fixAll)].filter(({ edit }) => edit?.changes?.[positions.uri]?.length);
}

/** The safe fix, then the suggestions, then the ways to silence it. */
function fixesFor({ language, file }: Target, { code, start, end, fix, suggestions = [] }: Finding): Fix[] {
  const marker = language.commentMarker(file);
  const ignoring = (title: string, edit: Edit): Fix => ({ title: `ignore ${code} ${title}`, edits: [edit] });
  const ignores: Fix[] = [];
  if (marker !== undefined && !code.startsWith("text/")) {
    // A finding about the file as a whole has no line.
    if (end > 0) ignores.push(ignoring("on this line", ignoreEdit(file.source, marker, code, start)));
    ignores.push(ignoring("in this file", ignoreEdit(file.source, marker, code)));
  }
  return [...(fix ? [fix] : []), ...suggestions, ...ignores];
}

function actionOf({ positions }: Target, kind: string, { title, edits, dropsByteOrderMark }: Fix): CodeAction {
  const changes = [
    ...(dropsByteOrderMark ? positions.removalOfMark() : []),
    ...Array.from(edits, (edit) => positions.textEditOf(edit)),
  ];
  return {
    title: capitalised(title),
    kind,
    edit: { changes: { [positions.uri]: changes } },
  };
}
