// A link's files are stored nowhere but in the tab's history, so its view too lasts only as long as the tab.

import { View } from "../../lib/share-link.js";

const LINK_VIEWS = "lorecheck/v1/view/";

export function readLinkView(id: string): View | undefined {
  try {
    return View.parse(JSON.parse(sessionStorage.getItem(LINK_VIEWS + id) ?? ""));
  } catch {
    // The view in the link itself is shown instead.
    return undefined;
  }
}

export async function writeLinkView(id: string, view: View): Promise<void> {
  sessionStorage.setItem(LINK_VIEWS + id, JSON.stringify(view));
}
