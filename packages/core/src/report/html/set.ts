import { folderOf } from "../../base/paths.js";
import { counted, formatCount } from "../../base/words.js";
import { SEVERITIES } from "../../contract/rule.js";
import type { Checked, CheckedFile } from "../checked.js";
import { type FileRow, needsAttention, worstFirst } from "../file-rows.js";
import { REPORT_CUTOFFS } from "../limits.js";
import { type Markup, markup } from "../markup.js";
import type { Style } from "../style.js";
import { fileAsHtml } from "./file.js";

const NOUNS = { error: "error", warning: "warning", info: "note" } as const;

interface Entry extends FileRow {
  readonly id: string;
  /** Without the folder that all the files are in. */
  readonly shortName: string;
  /** Left out for a file that was skipped. */
  readonly file: CheckedFile | undefined;
}

/**
 * An index of the files, worst first, then a section for each. A large set starts folded. A link's target lies inside
 * its section, since a browser unfolds whatever hides a target.
 */
export function* setAsHtml(rows: readonly FileRow[], checked: Checked, style: Style): Iterable<string> {
  const folder = commonFolder(rows);
  const files = new Map(checked.files.map((file) => [file.report, file]));
  const entries = worstFirst(rows).map((row, position) => ({
    ...row,
    id: `file-${position + 1}`,
    shortName: row.name.slice(folder.length),
    file: row.report && files.get(row.report),
  }));
  const isSmall = entries.length <= REPORT_CUTOFFS.openFiles.value;
  const shown = entries.filter((entry) => isSmall || needsAttention(entry));
  const others = entries.slice(shown.length);
  const othersHeading = markup`<summary>${counted(others.length, "file")} with no errors or warnings</summary>`;

  function* sections(entries: readonly Entry[]): Iterable<string> {
    for (const entry of entries) {
      if (entry.file === undefined) continue;
      yield markup`<details class="file"${isSmall && markup` open`}>${sectionHeading(entry)}<div id="${entry.id}">`
        .text;
      yield* fileAsHtml(entry.file, checked, style);
      yield '<p class="faint screen-only"><a href="#files">Back to the list of files</a></p></div></details>\n';
    }
  }

  yield markup`<h2 id="files">Files${folder && ` in ${folder}`}</h2>\n${shown.length > 0 && index(shown)}`.text;
  if (others.length > 0) yield markup`<details class="others">${othersHeading}${index(others)}</details>\n`.text;
  yield markup`<h2${shown.length === 0 && markup` class="screen-only"`}>Details of each file</h2>\n`.text;
  yield* sections(shown);
  if (others.length === 0) return;
  yield markup`<details class="others screen-only">${othersHeading}\n`.text;
  yield* sections(others);
  yield "</details>\n";
}

function index(entries: readonly Entry[]): Markup {
  const headings = ["File", "Errors", "Warnings", "Notes"].map((text) => markup`<th scope="col">${text}</th>`);
  return markup`<table class="index"><thead><tr>${headings}</tr></thead>\n${entries.map(indexRow)}</table>\n`;
}

function indexRow({ id, shortName, file, counts, remarks }: Entry): Markup {
  const name = file ? markup`<a href="#${id}">${shortName}</a>` : shortName;
  const remark = remarks && markup`<small class="${counts ? "faint" : "error"}">${remarks}</small>`;
  const cells = SEVERITIES.map((severity) => {
    const count = counts?.[severity];
    if (!count) return markup`<td class="faint">${count ?? "–"}</td>`;
    return markup`<td><b class="${severity}">${formatCount(count)}</b></td>`;
  });
  return markup`<tr><th scope="row">${name}${remark}</th>${cells}</tr>\n`;
}

function sectionHeading({ shortName, counts }: Entry): Markup {
  const tallies = SEVERITIES.map((severity) => {
    const count = counts?.[severity] ?? 0;
    return count > 0 && markup` <small class="${severity}">${counted(count, NOUNS[severity])}</small>`;
  });
  return markup`<summary>${shortName}${tallies}</summary>`;
}

/** With a slash at its end, or else empty. */
function commonFolder(rows: readonly FileRow[]): string {
  const [first = "", ...others] = rows.map(({ name }) => folderOf(name.slice(0, -1)));
  let length = first.length;
  for (const other of others) {
    let same = 0;
    while (same < length && other[same] === first[same]) same++;
    length = same;
  }
  return folderOf(first.slice(0, length));
}
