import type { ExtensionContext } from "vscode";
import {
  DocumentFormattingRequest,
  type DocumentSelector,
  LanguageClient,
  type StaticFeature,
  TransportKind,
} from "vscode-languageclient/node";

/** The formats have no endings of their own, so the server is shown all text that may be one, and judges its content. */
const LANGUAGES = ["plaintext", "log", "json"];

let client: LanguageClient | undefined;

export function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath("dist/server.cjs"), transport: TransportKind.stdio };
  client = new LanguageClient("lorecheck", "Lorecheck", server, { documentSelector: selectorFor(LANGUAGES) });
  client.registerFeature(formattingOfPlainTextOnly(client));
  return client.start();
}

export function deactivate(): Promise<void> | undefined {
  return client?.dispose();
}

/** Other schemes are copies, such as the old side of a diff, or are not files at all. */
function selectorFor(languages: readonly string[]): DocumentSelector {
  return languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
}

/** With a second formatter for JSON, VS Code would format no JSON file until the user had chosen between the two. */
function formattingOfPlainTextOnly(client: LanguageClient): StaticFeature {
  return {
    // At each start of the server, this runs after the client's own features have registered themselves.
    initialize(capabilities): void {
      const formatting = client.getFeature(DocumentFormattingRequest.method);
      formatting.clear();
      formatting.initialize(capabilities, selectorFor(["plaintext"]));
    },
    getState: () => ({ kind: "static" }),
    fillClientCapabilities: () => undefined,
    clear: () => undefined,
  };
}
