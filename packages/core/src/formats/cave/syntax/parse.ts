import { Budget } from "../../../base/budget.js";
import { Source } from "../../../base/source.js";
import type { SpanList } from "../../../base/span-list.js";
import { javaTrimEnd, skipBlanks, skipIndent } from "./blanks.js";
import { Comments } from "./comments.js";
import type { CaveFaults } from "./faults.js";
import { JavaLineCursor } from "./java-lines.js";
import { type JavaCrash, javaCrashOn } from "./java-reader.js";
import { layoutOfFlag } from "./layout.js";
import { RecordReader } from "./record-reader.js";
import type { RecordTable } from "./record-table.js";
import { typicalLines } from "./samples.js";
import { UnusualLineReader } from "./unusual-line-reader.js";

const COLON = 0x3a;
const FIRST_LOWER_CASE = 0x61;
const WORTH_REHEARSING = 1_000_000;

/** A cave file as it is written. `fieldSpans` gives the spans of any record's fields. */
export interface CaveSyntax {
  readonly source: Source;
  readonly comments: Comments;
  readonly table: RecordTable;
  /** Each way in which an artifact type is written, by the number that the table has for it. */
  readonly spellings: readonly string[];
  readonly faults: CaveFaults;
  /** The stretches between records that hold other text. One span serves any number of lines. */
  readonly notes: SpanList;
  /** The first place where the assignment's Java reader throws. */
  readonly javaCrash: JavaCrash | undefined;
  readonly hasUnusualBreak: boolean;
}

/** Reads every line that can be read. It throws only at a limit. */
export function parse(source: Source, budget: Budget): CaveSyntax {
  const { text } = source;
  // Caves come a kind at a time. Having met every kind, the engine need not compile the reader again for each.
  if (text.length > WORTH_REHEARSING) parse(new Source("", typicalLines(text)), new Budget());
  const comments = new Comments(text);
  const records = new RecordReader(source, budget);
  const unusualLines = new UnusualLineReader(source, records);
  const wideEncoding = source.encoding.startsWith("utf-16");
  const line = new JavaLineCursor(text, source.lines);
  let javaCrash: JavaCrash | undefined;

  while (line.advance()) {
    const start = skipIndent(text, line.start, line.end);
    if (start === line.end) continue;
    const end = javaTrimEnd(text, start, line.end);
    const code = text.charCodeAt(start);
    const layout = code >= FIRST_LOWER_CASE ? layoutOfFlag(code) : undefined;
    if (layout === undefined && text.startsWith("//", start)) {
      comments.add(start, line.end);
      continue;
    }

    const colon = skipBlanks(text, start + 1, end);
    const usual = layout !== undefined && colon < end && text.charCodeAt(colon) === COLON;
    const commentStart = usual ? records.read(layout, start, colon + 1, end) : unusualLines.read({ start, end });
    comments.closeBlock();
    if (commentStart >= 0) comments.add(commentStart, line.end);
    if (!usual || !records.ordinary || wideEncoding) javaCrash ??= javaCrashOn(source, line);
  }

  unusualLines.close();
  records.close();
  return {
    source,
    comments,
    table: records.table,
    spellings: records.spellings.names,
    faults: records.faults,
    notes: unusualLines.notes,
    javaCrash,
    hasUnusualBreak: line.metUnusualBreak,
  };
}
