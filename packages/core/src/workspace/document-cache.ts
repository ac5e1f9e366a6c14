import type { Source } from "../base/source.js";
import type { FileSettings } from "../files/configuration/settings.js";
import type { Document, FileId } from "./document.js";
import type { Workspace } from "./workspace.js";

/** Lets a host that opens the same files again and again parse only those that have changed. */
export class DocumentCache {
  private latest: Workspace | undefined;

  /** The latest workspace's version of a file, if nothing about it has changed. */
  find(id: FileId, source: Source, settings: FileSettings): Document | undefined {
    const document = this.latest?.get(id);
    const isSame = document?.source.text === source.text && factsOf(document) === factsOf({ source, settings });
    return isSame ? document : undefined;
  }

  remember(workspace: Workspace): void {
    this.latest = workspace;
  }
}

function factsOf({ source: { name, origin, decoding }, settings }: Pick<Document, "source" | "settings">): string {
  return JSON.stringify([name, origin, decoding, settings]);
}
