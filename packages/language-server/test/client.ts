import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { serve } from "../src/server.js";

const CAPABILITIES = {
  textDocument: { rename: { prepareSupport: true }, documentSymbol: { hierarchicalDocumentSymbolSupport: true } },
};

/** A client of a server in this process, which has no file system. */
export function connect() {
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toClient)), "0.0.0");
  return clientOn(toClient, toServer);
}

export async function clientOn(input, output, rootUri = null) {
  const connection = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
  const published = new Map();
  const messages = [];
  let version = 0;
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.onNotification("window/showMessage", ({ message }) => messages.push(message));
  connection.listen();
  onTestFinished(() => connection.dispose());
  const { capabilities } = await connection.sendRequest("initialize", {
    processId: null,
    rootUri,
    capabilities: CAPABILITIES,
  });
  await connection.sendNotification("initialized", {});
  const notify = (method, params) => connection.sendNotification(`textDocument/${method}`, params);
  return {
    capabilities,
    connection,
    published,
    messages,
    codes: (uri) => published.get(uri)?.map(({ code }) => code),
    open: (uri, text) =>
      notify("didOpen", { textDocument: { uri, languageId: "plaintext", version: ++version, text } }),
    change: (uri, ...contentChanges) =>
      notify("didChange", { textDocument: { uri, version: ++version }, contentChanges }),
    close: (uri) => notify("didClose", { textDocument: { uri } }),
    ask: (method, uri, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
  };
}

export const at = (line, character) => ({ line, character });
export const range = (line, from, to = from) => ({ start: at(line, from), end: at(line, to) });
export const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
