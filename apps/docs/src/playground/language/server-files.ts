import { type LSPClient, LSPPlugin, Workspace, type WorkspaceFile } from "@codemirror/lsp-client";
import { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { TextFile } from "../../lib/api.js";
import { editorText } from "../line-ends.js";

const SCHEME = "file:///";

/** Only `%` is escaped, since the list of references shows these as names. */
export function uriOf(name: string): string {
  return SCHEME + name.replaceAll("%", "%25");
}

export function docOf({ text }: TextFile): Text {
  return Text.of(editorText(text).split("\n"));
}

/**
 * All the page's files, as the server knows them. It gets each as the editor would show it, with no byte order mark
 * and only LFs, so that its positions hold there. One editor shows them in turn.
 */
export class ServerFiles extends Workspace {
  files: WorkspaceFile[] = [];
  private shown: { readonly uri: string; readonly view: EditorView } | undefined;
  private readonly names = new Map<string, string>();
  private readonly onDisplay: (name: string) => void;

  constructor(client: LSPClient, onDisplay: (name: string) => void) {
    super(client);
    this.onDisplay = onDisplay;
  }

  /** To be called once the editor shows one of them. */
  setAll(files: readonly TextFile[]): void {
    this.client.sync();
    this.names.clear();
    for (const { name } of files) this.names.set(uriOf(name), name);
    for (const { uri } of this.files) if (!this.names.has(uri)) this.client.didClose(uri);
    this.files = this.files.filter(({ uri }) => this.names.has(uri));
    for (const file of files) if (uriOf(file.name) !== this.shown?.uri) this.set(uriOf(file.name), docOf(file));
  }

  syncFiles(): ReturnType<Workspace["syncFiles"]> {
    const plugin = this.shown && LSPPlugin.get(this.shown.view);
    const file = plugin && this.getFile(plugin.uri);
    if (!plugin || !file || plugin.unsyncedChanges.empty) return [];
    const update = { file, prevDoc: file.doc, changes: plugin.unsyncedChanges };
    file.doc = plugin.view.state.doc;
    file.version++;
    plugin.clear();
    return [update];
  }

  openFile(uri: string, _languageId: string, view: EditorView): void {
    this.shown = { uri, view };
    this.set(uri, view.state.doc);
  }

  /** The file only leaves the editor, and still bears on the others. */
  closeFile(): void {
    this.shown = undefined;
  }

  override async displayFile(uri: string): Promise<EditorView | null> {
    const name = this.names.get(uri);
    if (name !== undefined) this.onDisplay(name);
    return this.viewOf(uri);
  }

  private viewOf(uri: string): EditorView | null {
    return this.shown?.uri === uri ? this.shown.view : null;
  }

  private set(uri: string, doc: Text): void {
    const known = this.getFile(uri);
    if (!known) {
      const file = { uri, languageId: "", version: 0, doc, getView: () => this.viewOf(uri) };
      this.files.push(file);
      this.client.didOpen(file);
    } else if (!known.doc.eq(doc)) {
      known.doc = doc;
      this.client.notification("textDocument/didChange", {
        textDocument: { uri, version: ++known.version },
        contentChanges: [{ text: doc.toString() }],
      });
    }
  }
}
