import type { Edit, Span } from "@lorecheck/core/editor";
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";

const BYTE_ORDER_MARK = "\ufeff";

/**
 * Between the core's offsets and the protocol's positions in one file. The protocol counts CR CR LF as two line ends
 * where the core counts one, so the core's line numbers are never used.
 */
export class Positions {
  readonly uri: string;
  private readonly document: TextDocument;
  /** The core's text has no byte order mark, but an editor's may. */
  private readonly shift: number;

  constructor(document: TextDocument) {
    this.uri = document.uri;
    this.document = document;
    this.shift = document.getText().startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }

  offsetAt(position: Position): number {
    return Math.max(0, this.document.offsetAt(position) - this.shift);
  }

  positionAt(offset: number): Position {
    return this.document.positionAt(offset + this.shift);
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  textEditOf(edit: Edit): TextEdit {
    return { range: this.rangeOf(edit), newText: edit.text };
  }

  /** Nothing if the editor keeps the mark out of its text. */
  removalOfMark(): TextEdit[] {
    const start = { line: 0, character: 0 };
    return this.shift > 0 ? [{ range: { start, end: { line: 0, character: 1 } }, newText: "" }] : [];
  }
}
