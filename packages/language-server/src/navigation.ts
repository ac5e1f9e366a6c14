// Going from a name to its other places, and changing it in them all.

import { type Located, type NamedThing, Refusal, type Source } from "@lorecheck/core/editor";
import {
  type DocumentHighlight,
  DocumentHighlightKind,
  type Location,
  type Position,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { Files, Target } from "./files.js";
import { first } from "./first.js";

export function thingAt({ language, file, positions }: Target, position: Position): NamedThing | undefined {
  return language.thingAt?.(file, positions.offsetAt(position));
}

export function definitions(thing: NamedThing, files: Files): Location[] {
  const places: Iterable<Located> = thing.definitions?.() ?? [...thing.occurrences()].filter((it) => it.isDefinition);
  return first(places).map((place) => files.locationOf(place));
}

export function references(thing: NamedThing, withDefinitions: boolean, files: Files): Location[] {
  const places = [...thing.occurrences()].filter(({ isDefinition }) => withDefinitions || !isDefinition);
  return first(places).map((place) => files.locationOf(place));
}

export function highlights(thing: NamedThing, { file, positions }: Target): DocumentHighlight[] {
  return first([...thing.occurrences()].filter(({ source }) => source === file.source)).map((place) => ({
    range: positions.rangeOf(place),
    kind: place.isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}

export function rename(thing: NamedThing, name: string, files: Files): WorkspaceEdit {
  const changes = new Map<string, TextEdit[]>();
  for (const edit of thing.rename(name)) {
    const positions = files.positionsIn(edit.source);
    if (!changes.has(positions.uri)) refuseIfAtRisk(edit.source);
    const edits = changes.get(positions.uri) ?? [];
    edits.push(positions.textEditOf(edit));
    changes.set(positions.uri, edits);
  }
  return { changes: Object.fromEntries(changes) };
}

/** The editor opens a closed file to edit it, and knows nothing of the encodings in lorecheck.json. */
function refuseIfAtRisk({ name, text, isUtf8, byteOrderMark, encoding }: Source): void {
  if (text.includes("\ufffd")) {
    throw new Refusal("invalid", `${name} has bytes that cannot be read, which an edit would lose.`);
  }
  if (!isUtf8 && byteOrderMark === null) {
    throw new Refusal("invalid", `Open ${name} as ${encoding} first, or your editor may damage it.`);
  }
}
