import { EDITOR, EditorSession, type Located, type Source, type View } from "@lorecheck/core/editor";
import { type Connection, type Location, TextDocuments } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { ServerHost } from "./host.js";
import { type CreateDocument, textAfter } from "./line-ends.js";
import { Positions } from "./positions.js";

/** An open file of game data, as one request sees it. */
export interface Target extends View {
  readonly path: string;
  readonly positions: Positions;
}

/** The editor's open files and the core's session, kept in step. */
export class Files {
  readonly session: EditorSession;
  readonly documents: TextDocuments<TextDocument>;
  roots: readonly string[] = [];
  createDocument: CreateDocument = TextDocument.create;
  private readonly host: ServerHost;
  private readonly openUris = new Map<string, string>();
  private readonly closedPositions = new WeakMap<Source, Positions>();

  constructor(connection: Connection, host: ServerHost) {
    this.host = host;
    this.session = new EditorSession({
      ...EDITOR,
      readSurroundings: (opened) => host.read(opened, this.roots),
      onProblem: (message) => connection.sendNotification("window/showMessage", { type: 1, message }),
    });
    this.documents = new TextDocuments({
      create: (...details) => this.createDocument(...details),
      update: (document, changes, version) =>
        changes.reduce(
          (before, change) => this.createDocument(before.uri, before.languageId, version, textAfter(before, change)),
          document,
        ),
    });
    this.documents.onDidChangeContent(({ document }) => {
      const path = host.pathOf(document.uri);
      this.openUris.set(path, document.uri);
      this.session.set(path, document.getText());
    });
    this.documents.onDidClose(({ document }) => {
      const path = host.pathOf(document.uri);
      this.openUris.delete(path);
      this.session.close(path);
    });
    this.documents.listen(connection);
  }

  /** Nothing for a file that is not open, or is no game data. */
  target(uri: string): Target | undefined {
    const document = this.documents.get(uri);
    const path = this.host.pathOf(uri);
    const view = document && this.session.view(path);
    return document && view && { ...view, path, positions: new Positions(document) };
  }

  /** For any file of the workspace, open or not. */
  positionsIn(source: Source): Positions {
    const path = this.session.pathOf(source);
    const open = this.documents.get(this.openUris.get(path) ?? "");
    if (open) return new Positions(open);
    const positions =
      this.closedPositions.get(source) ?? new Positions(this.createDocument(this.host.uriOf(path), "", 0, source.text));
    this.closedPositions.set(source, positions);
    return positions;
  }

  locationOf(place: Located): Location {
    const positions = this.positionsIn(place.source);
    return { uri: positions.uri, range: positions.rangeOf(place) };
  }
}
