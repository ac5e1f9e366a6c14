import { holds } from "../../../base/span.js";
import type { NamedThing, OpenFile } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import { Column } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import { fieldAround, isArtifactType, recordAround } from "./fields.js";
import { ownIndex, referredIndex } from "./indices.js";
import { artifactType } from "./types.js";

export function thingAt(file: OpenFile<CaveSyntax, Cave>, offset: number): NamedThing | undefined {
  const record = recordAround(file.model, offset);
  const written = record && fieldAround(record, offset);
  if (!record || !written?.field || written.start === written.end) return undefined;
  let thing: NamedThing | undefined;
  if (written.field.column === Column.Index) thing = ownIndex(record);
  else if (written.field.column === Column.Reference) thing = referredIndex(record);
  else if (isArtifactType(written.field)) thing = artifactType(file, written);
  return thing && holds(thing, offset) ? thing : undefined;
}
