import type { Span } from "../../../base/span.js";
import { clipped, counted } from "../../../base/words.js";
import type { OutlineItem } from "../../../contract/language.js";
import { ContentCursor } from "../syntax/lines.js";
import type { Directive, Entry, Row, SanctumFile, Table, VocabularyFile } from "../syntax/records.js";
import { headingsIn } from "./places.js";

export function outline(file: SanctumFile): OutlineItem[] {
  if (file.kind === "seed") return file.tables.map(tableItem);
  return file.kind === "vocabulary" ? sectionItems(file) : file.entries.map(entryItem);
}

export function* folds(file: SanctumFile): Iterable<Span> {
  if (file.kind !== "seed") {
    yield* outline(file);
    return;
  }
  for (const table of file.tables) {
    yield extentOf(table);
    for (const row of table.rows) {
      if (row.directives.length > 0) yield { start: row.start, end: endOfRow(row) };
      yield* row.directives.map(extentOf);
    }
  }
}

function tableItem(table: Table): OutlineItem {
  const children = table.rows.flatMap(({ directives }) => directives.map(directiveItem));
  const detail = counted(table.rows.length, "row");
  return { ...extentOf(table), name: clipped(table.name), detail, kind: "function", nameSpan: table, children };
}

function directiveItem(directive: Directive): OutlineItem {
  const detail = `${directive.replaces ? "sets" : "adds"} ${counted(directive.rows.length, "row")}`;
  return { ...extentOf(directive), name: clipped(directive.name), detail, kind: "field", nameSpan: directive };
}

function extentOf(table: Table | Directive): Span {
  const last = table.rows.at(-1);
  const ownEnd = "lineEnd" in table ? table.lineEnd : table.end;
  return { start: table.start, end: last ? endOfRow(last) : ownEnd };
}

function endOfRow(row: Row): number {
  const last = row.directives.at(-1);
  return last ? extentOf(last).end : row.end;
}

function entryItem(entry: Entry): OutlineItem {
  const { start, label, key, files } = entry;
  const { end } = files.at(-1) ?? key;
  return { start, end, name: clipped(label), detail: clipped(key.name), kind: "object", nameSpan: entry };
}

function sectionItems({ source, categories, templates }: VocabularyFile): OutlineItem[] {
  const items: OutlineItem[] = [];
  for (const category of categories) {
    const { labelLine, end, label, key } = category;
    const [name, detail] = [clipped(label), clipped(key)];
    items.push({ start: labelLine.start, end, name, detail, kind: "field", nameSpan: category });
  }
  for (const template of templates) {
    const { start, textLine } = template;
    const [name, detail] = [clipped(source.slice(textLine)), clipped(source.slice(template))];
    items.push({ start, end: textLine.end, name, detail, kind: "array", nameSpan: textLine });
  }
  items.sort((a, b) => b.start - a.start);

  const all = [...headingsIn(source, { start: 0, end: source.text.length })];
  return all.map((heading, at) => {
    const { start } = heading;
    // A comment at the end of a section is about the next.
    let end = heading.end;
    for (const line = new ContentCursor(source.text.slice(start, all[at + 1]?.start)); line.advance(); ) {
      if (!line.blank) end = start + line.end;
    }
    const children = items.splice(items.findLastIndex((item) => item.start > end) + 1).reverse();
    return { start, end, name: clipped(source.slice(heading).trim()), kind: "namespace", nameSpan: heading, children };
  });
}
