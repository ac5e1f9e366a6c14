// Where an editor's lines end, which its positions are counted from.

import { TextDocument, type TextDocumentContentChangeEvent } from "vscode-languageserver-textdocument";

export type CreateDocument = typeof TextDocument.create;

/** By the protocol, a CR alone ends a line. Neovim departs from that, and says so only by its name. */
export function documentsOf(editor: string | undefined): CreateDocument {
  return editor === "Neovim" ? endingLinesAtLf : TextDocument.create;
}

/** A CR is a character like any other, so CR CR LF is one line end, and a file with only CRs is one line. */
const endingLinesAtLf: CreateDocument = (uri, languageId, version, text) => {
  const document = TextDocument.create(uri, languageId, version, text.replaceAll("\r", " "));
  document.getText = (range) =>
    range ? text.slice(document.offsetAt(range.start), document.offsetAt(range.end)) : text;
  return document;
};

/** The library's own update miscounts lines once an edit parts a CR from its LF, or joins the two. */
export function textAfter(document: TextDocument, change: TextDocumentContentChangeEvent): string {
  return "range" in change
    ? TextDocument.applyEdits(document, [{ range: change.range, newText: change.text }])
    : change.text;
}
