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
  /** Of the open files, by URI, the latest edited last. Several URIs may lead to one file. */
  private readonly paths = new Map<string, string>();
  private readonly closedPositions = new WeakMap<Source, Positions>();

  constructor(connection: Connection, host: ServerHost) {
    this.host = host;
    this.session = new EditorSession({
      ...EDITOR,
      readSurroundings: (opened, takesLeftOut) => host.read(opened, takesLeftOut, this.roots),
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
    this.documents.onDidChangeContent(({ document }) => this.take(document));
    this.documents.onDidClose(({ document }) => {
      const path = this.pathOf(document.uri);
      this.paths.delete(document.uri);
      const twin = this.documentAt(path);
      if (twin) this.take(twin);
      else this.session.close(path);
    });
    this.documents.listen(connection);
  }

  /** The path of an open file, with the session given this URI's text of it. */
  pathFor(document: TextDocument): string {
    const path = this.pathOf(document.uri);
    if (this.documentAt(path) !== document) this.take(document);
    return path;
  }

  /** Nothing for a file that is not open, or is no game data. */
  target(uri: string): Target | undefined {
    const document = this.documents.get(uri);
    if (document === undefined) return undefined;
    const path = this.pathFor(document);
    const view = this.session.view(path);
    return view && { ...view, path, positions: new Positions(document) };
  }

  /** For any file of the workspace, open or not. */
  positionsIn(source: Source): Positions {
    const path = this.session.pathOf(source);
    const open = this.documentAt(path);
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

  private pathOf(uri: string): string {
    return this.paths.get(uri) ?? this.host.pathOf(uri);
  }

  private documentAt(path: string): TextDocument | undefined {
    const [uri = ""] = [...this.paths].findLast(([, other]) => other === path) ?? [];
    return this.documents.get(uri);
  }

  private take(document: TextDocument): void {
    const path = this.pathOf(document.uri);
    this.paths.delete(document.uri);
    this.paths.set(document.uri, path);
    this.session.set(path, document.getText());
  }
}
