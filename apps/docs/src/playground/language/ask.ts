import { LSPPlugin } from "@codemirror/lsp-client";
import type { EditorView } from "@codemirror/view";

/** Asks about the file in the editor. It gives `undefined` if the text has changed since, as no position then holds. */
export async function ask<Result>(
  view: EditorView,
  method: string,
  paramsOf: (plugin: LSPPlugin) => object,
): Promise<Result | null | undefined> {
  const plugin = LSPPlugin.get(view);
  if (!plugin) return undefined;
  const { doc } = view.state;
  plugin.client.sync();
  const params = { textDocument: { uri: plugin.uri }, ...paramsOf(plugin) };
  const result = await plugin.client.request<object, Result | null>(`textDocument/${method}`, params);
  return view.state.doc === doc ? result : undefined;
}
