// The Language Server Protocol over a workspace. The caller brings the connection, and the core knows the formats.

import { EDITOR, type NamedThing, Refusal } from "@lorecheck/core/editor";
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  ErrorCodes,
  LSPErrorCodes,
  type RenameParams,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { codeActions, FIX_ALL } from "./code-actions.js";
import { completions, hover } from "./cursor.js";
import { Diagnostics } from "./diagnostics.js";
import { Files, type Target } from "./files.js";
import { NO_FILE_SYSTEM, type ServerHost } from "./host.js";
import { documentsOf } from "./line-ends.js";
import { definitions, highlights, references, rename, thingAt } from "./navigation.js";
import { flattened, folds, formatting, hints, links, outline, semanticTokens, TOKEN_LEGEND } from "./structure.js";

export type { ServerHost };

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  completionProvider: { triggerCharacters: [...new Set(EDITOR.languages.flatMap(({ triggers = [] }) => triggers))] },
  semanticTokensProvider: { legend: TOKEN_LEGEND, full: true, range: true },
  documentLinkProvider: {},
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  inlayHintProvider: true,
  documentFormattingProvider: true,
};

/** Answers on a connection until that ends. */
export function serve(connection: Connection, version: string, host: ServerHost = NO_FILE_SYSTEM): void {
  const files = new Files(connection, host);
  let client: ClientCapabilities = {};
  let isShutDown = false;
  const diagnostics = new Diagnostics(connection, files, host);
  const refresh = (): void => {
    files.session.refresh();
    diagnostics.schedule();
  };

  connection.onInitialize(({ capabilities, clientInfo, workspaceFolders, rootUri }) => {
    client = capabilities;
    files.createDocument = documentsOf(clientInfo?.name);
    files.roots = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map(host.pathOf);
    const renameProvider = client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true;
    return { capabilities: { ...CAPABILITIES, renameProvider }, serverInfo: { name: "lorecheck", version } };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => host.pathOf(uri));
      files.roots = [
        ...files.roots.filter((root) => !gone.includes(root)),
        ...added.map(({ uri }) => host.pathOf(uri)),
      ];
      refresh();
    });
  });
  files.documents.onDidChangeContent(({ document }) => diagnostics.schedule(document.uri));
  files.documents.onDidClose(({ document }) => diagnostics.forget(document.uri));
  files.documents.onDidSave(refresh);
  connection.onDidChangeWatchedFiles(refresh);
  host.watch?.(refresh);
  connection.onShutdown(() => {
    isShutDown = true;
  });

  /** A file that is no game data, or is past a limit, gets no answer. Its findings say which. */
  function onFile<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    answer: (target: Target, params: Params) => Result | undefined,
  ): (params: Params) => Result | null {
    return (params) => {
      if (isShutDown) throw new ResponseError(ErrorCodes.InvalidRequest, "The server has been shut down.");
      try {
        const target = files.target(params.textDocument.uri);
        return (target && answer(target, params)) ?? null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.kind === "too-large" && !("newName" in params)) return null;
        throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
      }
    };
  }

  function onThing<Params extends TextDocumentPositionParams, Result>(
    answer: (thing: NamedThing, target: Target, params: Params) => Result,
  ): (params: Params) => Result | null {
    return onFile((target, params) => {
      const thing = thingAt(target, params.position);
      return thing && answer(thing, target, params);
    });
  }

  const renameThing = onThing((thing, _, { newName }: RenameParams) => rename(thing, newName, files));
  connection.onRenameRequest(
    onFile(({ path }, params) => files.session.withEveryFile(path, () => renameThing(params))),
  );
  connection.onPrepareRename(onThing((thing, { positions }) => positions.rangeOf(thing)));
  connection.onDefinition(onThing((thing) => definitions(thing, files)));
  connection.onReferences(onThing((thing, _, { context }) => references(thing, context.includeDeclaration, files)));
  connection.onDocumentHighlight(onThing(highlights));
  connection.onHover(onFile((target, { position }) => hover(target, position)));
  connection.onCompletion(onFile((target, { position }) => completions(target, position)));
  connection.onCodeAction(onFile((target, params) => codeActions(target, params, files, diagnostics)));
  connection.onFoldingRanges(onFile(folds));
  connection.onDocumentLinks(onFile((target) => links(target, files)));
  connection.onDocumentFormatting(onFile(formatting));
  connection.onDocumentSymbol(
    onFile((target) =>
      client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
        ? outline(target)
        : flattened(outline(target), target.positions.uri),
    ),
  );
  connection.languages.inlayHint.on(onFile((target, { range }) => hints(target, range)));
  connection.languages.semanticTokens.on(onFile((target) => semanticTokens(target)));
  connection.languages.semanticTokens.onRange(onFile((target, { range }) => semanticTokens(target, range)));
  connection.listen();
}
