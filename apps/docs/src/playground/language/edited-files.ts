import { ChangeSet } from "@codemirror/state";
import { savedText } from "../line-ends.js";
import { type OpenFile, withText } from "../open-file.js";
import { changesOf, type EditFiles } from "./commands.js";
import { docOf, uriOf } from "./server-files.js";

/** A file after the server's edits, with its own byte order mark and line ends. */
export function withEdits(file: OpenFile, edits: Parameters<EditFiles>[0]): OpenFile {
  const own = edits[uriOf(file.name)];
  if (!own) return file;
  const doc = docOf(file);
  const edited = ChangeSet.of(changesOf(own, doc), doc.length).apply(doc);
  return withText(file, savedText(edited.toString(), file.text));
}
