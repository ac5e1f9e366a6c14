import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import { skipBlanksBack } from "./blanks.js";
import { commentStartIn, extendLast } from "./comments.js";
import { isNameOf, type MistypedRecord, mistypedRecord } from "./mistyped.js";
import type { RecordReader } from "./record-reader.js";
import { isWrittenInWords, mayBeProse, type RecordStart, readsAsSentence, recordStartOf } from "./record-start.js";
import { continuesRecord } from "./wrapped.js";

/** Reads the lines that do not start with a lower-case flag and a colon: odd records, mistyped ones, and notes. */
export class UnusualLineReader {
  readonly notes: SpanList = new SpanList();
  private readonly source: Source;
  private readonly records: RecordReader;
  private writtenInWords: boolean | undefined;
  /** The latest record that a note has followed. Only a later one can go on in the next line. */
  private rowBeforeNote = -1;
  /** The latest record that goes on in later lines, with those lines. */
  private wrapped: (Span & { readonly row: number }) | undefined;

  constructor(source: Source, records: RecordReader) {
    this.source = source;
    this.records = records;
  }

  /** Gives the start of the line's trailing comment, or -1. */
  read(line: Span): number {
    const { text } = this.source;
    const record = recordStartOf(text, line);
    const content = { start: line.start, end: skipBlanksBack(text, line.start, line.end) };
    if (record && this.isSurelyRecord(line, record)) {
      const { layout, from, split } = record;
      const commentStart = this.records.read(layout, line.start, from, line.end, split);
      if (text[line.start] !== layout.flag)
        this.records.note("uppercase-flag", { start: line.start, end: line.start + 1 });
      if (split) this.records.note("other-separator", content);
      return commentStart;
    }
    const mistyped = record ? this.doubtfulRecord(line, record) : mistypedRecord(text, line);
    // Under a job, `potions : 2 : wands : 1` is the rest of it, but `artifact : 7 : Rope : 2` is not.
    const namesKind = mistyped !== undefined && isNameOf(mistyped.layout, this.source.slice(mistyped.flag));
    if (namesKind || !this.readContinuation(content)) {
      if (mistyped) this.records.addMistyped(mistyped, content);
      else this.addNote(content);
    }
    return commentStartIn(text, line);
  }

  /** Ends the wrapped record in hand, if there is one. */
  close(): void {
    if (this.wrapped) this.records.faults.add("wrapped-record", this.wrapped, this.wrapped.row);
    this.wrapped = undefined;
  }

  private isSurelyRecord(line: Span, record: RecordStart): boolean {
    const { text } = this.source;
    if (!mayBeProse(text, line, record)) return true;
    this.writtenInWords ??= isWrittenInWords(text);
    return this.writtenInWords && !readsAsSentence(text, line);
  }

  /** A line that could be a record or a note counts as a mistyped record, unless it is a sentence with a capital. */
  private doubtfulRecord(line: Span, { layout, split }: RecordStart): MistypedRecord | undefined {
    const { text } = this.source;
    if (text[line.start] !== layout.flag && readsAsSentence(text, line)) return undefined;
    const [start = line.start, end = line.start] = split?.pieces ?? [];
    return { layout, flag: { start: line.start, end: line.start + 1 }, index: { start, end }, type: undefined };
  }

  /** True if the line is the rest of the record above, which is then broken. */
  private readContinuation(line: Span): boolean {
    const { table } = this.records;
    const row = table.count - 1;
    if (row === this.rowBeforeNote) return false;
    if (this.wrapped?.row !== row) this.close();
    const above = this.wrapped ?? { start: table.startOf(row), end: table.endOf(row) };
    if (!continuesRecord(this.source.text, line, above, table.layoutOf(row))) return false;
    table.breakLatest();
    this.wrapped = { start: above.start, end: line.end, row };
    return true;
  }

  private addNote({ start, end }: Span): void {
    const { notes } = this;
    const row = this.records.table.count - 1;
    if (notes.length > 0 && row === this.rowBeforeNote) extendLast(notes, end);
    else notes.push(start, end);
    this.rowBeforeNote = row;
  }
}
