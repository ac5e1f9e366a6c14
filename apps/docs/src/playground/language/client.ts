import { autocompletion } from "@codemirror/autocomplete";
import {
  closeReferencePanel,
  hoverTooltips,
  LSPClient,
  serverCompletionSource,
  type Transport,
} from "@codemirror/lsp-client";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import DOMPurify from "dompurify";
import type { DocumentLink, Range } from "vscode-languageserver";
import type { TextFile } from "../../lib/api.js";
import { COLOURS } from "./colours.js";
import { EDITOR_ACTIONS, type EditFiles, editsFiles, serverStop } from "./commands.js";
import { ServerFiles, uriOf } from "./server-files.js";

/** The first request also waits for the server's script, on however slow a network. */
const TIMEOUT_MS = 600_000;
const STOPPED = "The editor's language server could not be loaded, or has stopped. Reload the page to start it again.";
const TABLE_TAGS = ["table", "thead", "tbody", "tr", "th", "td"];
/** Enough for the server's Markdown, and nothing that loads or leads anywhere. */
const HOVER_MARKUP = {
  ALLOWED_TAGS: ["p", "br", "strong", "em", "code", "pre", "ul", "ol", "li", ...TABLE_TAGS],
  ALLOWED_ATTR: [],
};

export interface Page {
  /** Shows one of the open files in the editor. */
  display(name: string): void;
  readonly editFiles: EditFiles;
}

export interface LanguageClient {
  /** What ties an editor to the server, as the file of this name. */
  extensionFor(name: string): Extension;
  /** To be called once the editor shows one of them. */
  setFiles(files: readonly TextFile[]): void;
  /** Where `file` lists the file called `name`, as the set is at the time of the call. */
  listingsOf(name: string, file: TextFile): Promise<Range[]>;
}

/** Starts the language server in a Web Worker. */
export function startLanguageClient(page: Page): LanguageClient {
  const client = new LSPClient({
    timeout: TIMEOUT_MS,
    workspace: (owner) => new ServerFiles(owner, page.display),
    sanitizeHTML: (html) => DOMPurify.sanitize(html, HOVER_MARKUP),
    // A fault in lorecheck.json is already shown in the place of the findings.
    notificationHandlers: { "window/showMessage": () => true },
  });
  const worker = new Worker(new URL("./server.worker.ts", import.meta.url), { type: "module" });
  const stop = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error(STOPPED));
  });
  stop.catch(() => worker.terminate());
  client.connect(transportTo(worker));
  const features = [
    COLOURS,
    hoverTooltips(),
    // With nothing chosen at first, Enter still ends the line.
    autocompletion({ override: [serverCompletionSource], selectOnOpen: false, icons: false }),
    serverStop.of(stop),
    editsFiles.of(page.editFiles),
    keymap.of([
      ...EDITOR_ACTIONS.map(({ key, run }) => ({ key, run, preventDefault: true })),
      { key: "Escape", run: closeReferencePanel },
    ]),
  ];
  return {
    extensionFor: (name) => [client.plugin(uriOf(name), "lorecheck"), features],
    setFiles: (files) => (client.workspace as ServerFiles).setAll(files),
    async listingsOf(name, file) {
      client.sync();
      const params = { textDocument: { uri: uriOf(file.name) } };
      const links = await Promise.race([
        client.request<object, DocumentLink[] | null>("textDocument/documentLink", params),
        stop,
      ]);
      return links?.filter(({ target }) => target === uriOf(name)).map(({ range }) => range) ?? [];
    },
  };
}

/** The client speaks in JSON texts, and the server in objects. */
function transportTo(worker: Worker): Transport {
  return {
    send: (message) => worker.postMessage(JSON.parse(message)),
    subscribe(handler) {
      worker.onmessage = ({ data }) => handler(JSON.stringify(data));
    },
    unsubscribe() {
      worker.onmessage = null;
    },
  };
}
